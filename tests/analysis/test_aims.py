"""A variant's own measures, its aims, and how reports, comparisons and tests judge by them."""

import pytest
import yaml
from helpers import classic, codes, run, run_json, write
from small_game import faults, sound_but

import royals_rules as royals
from royals_rules.analysis.aims import status_of
from royals_rules.analysis.counts import player_counts
from royals_rules.analysis.metrics import METRICS
from royals_rules.language.aims import AMOUNTS, SHARES
from royals_rules.language.stamp import stamp_of_rules
from royals_rules.language.variant import program_of, rules_of
from royals_rules.simulation.statistics import Estimate

pytestmark = pytest.mark.usefixtures("shallow_search")
GREEDY = {"players": 4, "games": 3000, "bots": "greedy", "seed": 1}
TIEBREAK = {"tiebreak": ["highest(me.pile)"]}
MEASURES = {
    "score": {"value": "me.score"},
    "won_by_seat_one": {"value": "me.seat == 1", "of": "winners"},
    "lead_seat": {"value": "me.seat", "of": "game"},
    "best": {"value": "highest(everyone, player.score)", "of": "game"},
    "winning_score": {"value": "me.score", "of": "winners"},
}
MEASURES = {f"my_{id}": measure for id, measure in MEASURES.items()}


def statuses(result):
    return {(aim.name, aim.players): aim.status for aim in result.aims}


def test_the_language_knows_every_metric():
    assert {*SHARES, *AMOUNTS} == set(METRICS)
    assert {name for name, metric in METRICS.items() if metric.is_share} == set(SHARES)


@pytest.mark.parametrize("parent", ["classic", "misere", "collector", "billet_match"])
def test_measures_agree_with_the_final_scores_and_wins(parent):
    source = {"extends": parent, "measures": MEASURES}
    results = royals.simulate(source, players=4, games=300, bots="random", seed=1)
    value = {id: figure.value for id, figure in results.measures.items()}
    mean = sum(seat["score"].value for seat in results.seats) / 4
    assert value["my_score"] == pytest.approx(mean, abs=1e-5)
    assert value["my_won_by_seat_one"] == pytest.approx(results.seats[0]["win_rate"].value)
    if parent == "classic":
        assert (value["my_lead_seat"], value["my_best"]) == (1, value["my_winning_score"])


def test_they_are_inherited_and_change_neither_play_nor_the_stamp():
    write(yaml.safe_dump(classic(measures=MEASURES, aims={"my_score": {"min": 3}})), "parent.yaml")
    child, plain = royals.load({"extends": "parent.yaml"}), royals.load("classic")
    assert list(rules_of(child).aims) == ["my_score"]
    assert program_of(child, 4).fingerprint == program_of(plain, 4).fingerprint
    assert stamp_of_rules(child) == stamp_of_rules(plain)
    with_them, without = (
        royals.simulate(each, **GREEDY | {"games": 200}) for each in (child, plain)
    )
    assert with_them.seats == without.seats


@pytest.mark.parametrize("written", ["10%", "10 %", "0.1", ".1", "۱۰٪", "۰٫۱", "'0.10'"])
def test_a_bound_is_read_however_it_is_typed(written):
    text = f"extends: classic\naims:\n  play_rate.queen:\n    max: {written}\n"
    assert rules_of(royals.load(text=text)).aims["play_rate.queen"].high == 0.1


def test_set_reaches_an_aim_whose_name_has_a_dot():
    variant = royals.load(classic(aims={"play_rate.queen": {"min": "30%"}}))
    aim = rules_of(variant.changed(overrides={"aims.play_rate.queen.max": "70%"})).aims[
        "play_rate.queen"
    ]
    assert (aim.low, aim.high) == (0.3, 0.7)
    assert not rules_of(variant.changed(overrides={"aims.play_rate.queen": None})).aims


@pytest.mark.parametrize(
    ("keys", "code", "said"),
    [
        ({"aims": {"shared_wins": {"max": 10}}}, "out-of-range", "`10%`"),
        ({"aims": {"margin": {"max": "5%"}}}, "wrong-type", "`%`"),
        ({"aims": {"margin": {"max": "few"}}}, "wrong-type", "`0.25`"),
        ({"aims": {"skil": {"min": 0.5}}}, "unknown-name", "`skill`"),
        ({"aims": {"play_rate.gold": {"min": 0.5}}}, "unknown-name", "`take_rate.gold`"),
        ({"aims": {"skill": {"min": 0.6, "max": 0.5}}}, "conflicting-keys", "swap"),
        ({"aims": {"skill": {"players": [4]}}}, "missing-key", "`min`"),
        ({"aims": {"skill": {"min": 0.5, "players": [8]}}}, "unused", "players"),
        ({"measures": {"skill": {"value": 1}}}, "name-clash", "my_skill"),
        ({"measures": {f"m{n}": {"value": 1} for n in range(33)}}, "limit-measures", "remove"),
        ({"locked": ["characters.quen"]}, "unknown-path", "`queen`"),
    ],
)
def test_a_wrong_aim_is_explained(keys, code, said):
    [problem] = royals.validate(classic(**keys))
    assert problem.code == code and said in problem.help


def test_a_counter_that_only_a_measure_reads_is_not_unused():
    assert not codes(classic(counters={"marks": {}}, measures={"marked": {"value": "me.marks"}}))


@pytest.mark.parametrize(
    ("bounds", "figure", "status"),
    [
        ({"max": 0.1}, (0.08, 0.07, 0.09), "met"),
        ({"max": 0.1}, (0.095, 0.085, 0.105), "open"),
        ({"max": 0.1}, (0.105, 0.095, 0.115), "open"),
        ({"max": 0.1}, (0.12, 0.11, 0.13), "missed"),
        ({"max": 0}, (0, 0, 0.001), "met"),
        ({"min": 0.3, "max": 0.7}, (0.2, 0.1, 0.25), "missed"),
        ({"min": 0.3}, (None, 0, 1), "open"),
    ],
)
def test_an_aim_is_settled_by_the_whole_interval(bounds, figure, status):
    aim = rules_of(royals.load(classic(aims={"shared_wins": bounds}))).aims["shared_wins"]
    assert status_of(aim, Estimate(*figure), is_share=True, can_prove=True) == status
    assert status_of(aim, Estimate(*figure), is_share=True, can_prove=False) == "open"


def test_the_usual_counts_take_in_an_aim_for_another():
    variant = royals.load(classic(aims={"skill": {"min": 0.5, "players": [3]}}))
    assert player_counts(variant, None) == [2, 3, 4, 6]


def test_a_report_opens_with_the_aims_and_spares_what_is_wanted():
    aims = {
        "shared_wins": {"min": "12%"},
        "play_rate.thief": {"min": "95%"},
        "take_rate.crown": {"max": "5%"},
        "my_score": {"min": 1, "players": [2]},
    }
    assert {("many-ties", "shared_wins"), ("dominant-character", "thief")} <= set(
        faults(royals.report("classic", **GREEDY))
    )
    report = royals.report(classic(measures=MEASURES, aims=aims), **GREEDY)
    assert statuses(report) == {
        ("shared_wins", 4): "met",
        ("play_rate.thief", 4): "met",
        ("take_rate.crown", 4): "missed",
    }
    assert {subject for _, subject in faults(report)}.isdisjoint({"shared_wins", "thief"})
    assert list(report.to_dict()["by_players"]["4"]["measures"]) == list(MEASURES)
    assert [block.title for block in report._first_screen()][1:3] == ["Aims", "Findings"]


def test_an_aim_for_one_side_of_a_play_rate_leaves_the_other_fault():
    report = royals.report(classic(aims={"play_rate.thief": {"min": "30%"}}), **GREEDY)
    assert ("dominant-character", "thief") in faults(report)


@pytest.mark.parametrize(
    ("aim", "status"),
    [
        (None, "better"),
        ({"min": "15%"}, "worse"),
        ({"max": "12%"}, "better"),
        ({"max": "50%"}, "changed"),
    ],
)
def test_the_aims_of_b_outrank_our_taste(aim, status):
    b = classic(scoring=TIEBREAK, aims={"shared_wins": aim} if aim else {})
    comparison = royals.compare("classic", b, **GREEDY)
    assert comparison.by_players[4]["metrics"]["shared_wins"]["status"] == status
    assert (status == "worse") == ("main loss: shared wins" in comparison.summary)


def test_a_small_step_out_of_an_aim_is_a_loss():
    measures = {"last": {"value": "me.score"}}
    a = sound_but(measures=measures)
    mean = royals.simulate(a, **GREEDY | {"players": 3}).measures["last"].value
    gift = {"bonuses": {"gift": "me.seat == 1"}}
    b = sound_but(measures=measures, scoring=gift, aims={"last": {"max": round(mean + 0.15, 2)}})
    change = royals.compare(a, b, **GREEDY | {"players": 3}).by_players[3]["measures"]["last"]
    assert change["difference"].value < 0.05 * mean and change["status"] == "worse"


def test_a_is_given_the_measures_of_b_that_it_can_have():
    measures = {
        "rich": {"value": "me.score > 12"},
        "gems": {"value": "count(me.pile, card == gem)"},
    }
    b = classic(score_cards={"gem": {"value": 4}}, measures=measures)
    a = classic(measures={"rich": {"value": "me.score > 99"}})
    figures = royals.compare(a, b, **GREEDY | {"games": 300}).by_players[4]
    assert list(figures["measures"]) == ["rich"] and figures["measures"]["rich"]["a"].value > 0
    assert list(figures["b"]["measures"]) == ["rich", "gems"]


def test_the_test_command_fails_on_a_missed_aim_and_only_warns_of_an_open_one(monkeypatch):
    monkeypatch.setattr("royals_rules.analysis.budget._GREEDY_GAMES", 200)
    write("extends: classic\naims:\n  shared_wins: {max: 2%, players: [4]}\n")
    line = "test mine.yaml --aims --bots greedy"
    assert "missed aim" in run(line, 1).stdout
    assert "aims" not in run_json("test mine.yaml")
    [missed] = run_json(line, 1)["aims"]
    assert (missed["name"], missed["players"], missed["status"]) == ("shared_wins", 4, "missed")
    assert "open aim" in run(f"{line} --set aims.shared_wins.max=17.5%").stdout


def test_each_difference_is_weighed_by_leaving_it_out():
    b = classic(
        name="Mine",
        order={"ties": "random"},
        scoring=TIEBREAK,
        counters={"marks": {}},
        characters={
            "prince": {"action": [{"gain": {"amount": 1, "counter": "marks"}}], "name": "Heir"}
        },
    )
    each = {tuple(one.paths): one for one in royals.compare("classic", b, each=True, **GREEDY).each}
    action = "characters.prince.action"
    assert set(each) == {
        ("order.ties",),
        ("scoring.tiebreak",),
        (action,),
        (action, "counters.marks"),
    }
    assert "main gain: seat balance" in each["order.ties",].summary
    assert "main gain: shared wins" in each["scoring.tiebreak",].summary
    assert "main gain" not in each[action,].summary


def test_too_many_differences_are_refused_before_any_game():
    with pytest.raises(royals.VariantError, match="one by one"):
        royals.compare("classic", "dimsum", each=True)
