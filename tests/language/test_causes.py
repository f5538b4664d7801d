"""A problem that shows in a parent points at the change that causes it."""

import pytest
from helpers import house_rule, run, run_json, write

import royals_rules as royals
from royals_rules.language.layering import causes

GREEDY = "turn: [take, draw, act]"


def pointed_at(problem):
    start = problem.column - 1
    return problem.file, problem.place.text[start : start + problem.width]


def only(code, source, **flags):
    problems = [each for each in royals.validate(source, **flags) if each.code == code]
    [place] = set(map(pointed_at, problems))
    return place


@pytest.mark.parametrize(
    ("parent", "change", "code", "key"),
    [
        ("classic", GREEDY, "deck-runs-out", "turn"),
        ("classic", "market: {leftovers: discard, size: 11}", "deck-runs-out", "leftovers"),
        ("classic", "triggers: {t: {when: round_end, do: draw}}", "deck-runs-out", "t"),
        ("classic", "hands: {deal: shuffled, size: 2}", "hands-run-out", "deal"),
        ("merchant", "counters: {coins: null}", "unknown-name", "coins"),
        ("base.yaml", "characters: {queen: {priority: 7}, maid: null}", "unknown-name", "maid"),
        ("base.yaml", "params: {length: 0}", "out-of-range", "length"),
        ("base.yaml", "players: {max: 8}", "too-few-characters", "max"),
        ("base.yaml", "rounds: 2", "unused", "rounds"),
    ],
)
def test_the_cause_is_found_among_other_changes(parent, change, code, key):
    write(
        "extends: classic\nparams: {length: 3}\nrounds: length\n"
        "hands: {deal: shuffled, sets: 5, size: 3}\n"
        "characters: {guard: {copies: 0}}\nscoring: {bonuses: {b: 'count(me.hand, card == maid)'}}",
        "base.yaml",
    )
    path = write(f"extends: {parent}\norder: {{ties: random}}\n{change}\npiles: hidden\n")
    assert only(code, path) == ("mine.yaml", key)


def test_both_places_are_shown():
    house_rule(GREEDY)
    [problem] = run_json("validate mine.yaml")["problems"]
    assert (problem["file"], problem["line"]) == ("mine.yaml", 2)
    assert problem["shows_at"]["file"] == "classic.yaml"
    for said in (run("validate mine.yaml").stdout, run("show mine.yaml").stderr):
        assert said.index(GREEDY) < said.index("rounds: 3")


def test_loading_points_at_the_cause_of_an_error():
    with pytest.raises(royals.VariantError) as caught:
        royals.load("merchant").changed(overrides={"rounds": 2, "counters.coins": None})
    assert set(map(pointed_at, caught.value.problems)) == {("--set", "counters.coins=null")}
    assert "keep what this removes" in caught.value.problems[0].help


def test_each_kind_of_layer_can_be_the_cause():
    write(GREEDY, "mixin.yaml")
    assert only("deck-runs-out", "classic", with_rules="mixin.yaml") == ("mixin.yaml", "turn")
    house_rule(f"optional_rules: {{more: {{changes: {{piles: hidden, {GREEDY}}}}}}}")
    assert only("deck-runs-out", "mine.yaml") == ("mine.yaml", "turn")
    write("id,copies\ngold,6\ncopper,0\nsilver,0\n", "cards.csv")
    house_rule("sheets: cards.csv")
    [problem] = royals.validate("mine.yaml")
    assert (problem.file, problem.line) == ("cards.csv", 3)


def test_a_parents_problem_is_not_blamed_on_its_child():
    write(f"extends: classic\n{GREEDY}", "parent.yaml")
    write("extends: parent.yaml\npiles: hidden")
    assert only("deck-runs-out", "mine.yaml") == ("parent.yaml", "turn")
    assert len(run_json("validate parent.yaml mine.yaml")["problems"]) == 1
    write("extends: classic\nrounds: 0", "parent.yaml")
    [problem] = royals.validate("mine.yaml")
    assert (pointed_at(problem), problem.shows_at) == (("parent.yaml", "0"), None)


def test_a_huge_variant_is_blamed_as_a_whole(monkeypatch):
    monkeypatch.setattr(causes, "_MOST_VALUES", 1)
    [problem] = royals.validate(house_rule(GREEDY))
    assert (problem.file, problem.line) == ("mine.yaml", 1)


def test_a_cause_among_many_entries_takes_few_trials(monkeypatch):
    trials, real = [], causes._pruned_layer
    monkeypatch.setattr(causes, "_pruned_layer", lambda *given: trials.append(1) or real(*given))
    words = "".join(f"  w{number}: Word\n" for number in range(500))
    assert only("deck-runs-out", house_rule(f"words:\n{words}{GREEDY}")) == ("mine.yaml", "turn")
    assert len(trials) < 30
