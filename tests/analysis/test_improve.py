"""`improve` finds small changes, confirms them, and says what it could not do."""

import json
import re
from pathlib import Path

import pytest
import yaml
from helpers import english_in, run, run_json, write
from small_game import faults, saved, sound_but

import royals_rules as royals
from royals_rules.analysis.improving import improve as improving
from royals_rules.analysis.improving.confirming import Confirmation
from royals_rules.api.child_variant import write_child
from royals_rules.support.progress import Interrupted, Stage

pytestmark = pytest.mark.usefixtures("shallow_search")
SIZES = {"games": 9000, "bots": "trained:2500", "seed": 1}
QUICK = SIZES | {"effort": 0.1}
FLAGS = "--games 9000 --bots trained:2500 --seed 1 --effort 0.1"


def short_game(**changes):
    """Return the sound game in two rounds, so that no character is near to always being played."""
    return sound_but(rounds=2, **changes)


GIFT = short_game(
    triggers={"gift": {"when": "setup", "where": "me.seat == 3", "do": [{"gain": 4}]}}
)
FREE_ONLY = {
    "keep": [
        *("characters", "market", "order", "turn", "scoring", "rounds"),
        *(f"score_cards.coin{value}" for value in (0, 1, 3, 5)),
        "score_cards.coin7.copies",
    ]
}


def test_a_fault_is_mended_in_different_ways_and_the_file_extends_the_variant():
    document = run_json(
        f"improve {saved(GIFT, 'gift')} {FLAGS} --out better.yaml --html better.html"
    )
    proposals = document["proposals"]
    sizes = [len(each["settings"]) for each in proposals]
    assert sizes[0] == 1 and sizes == sorted(sizes)
    assert len({each["settings"][0].partition("=")[0] for each in proposals}) == len(proposals)
    first = proposals[0]
    assert [each["code"] for each in first["mended"]] == ["seat-bias"] and not first["remaining"]
    assert first["edits"][0]["helps"] == ["seats"] and first["changes"]
    text = Path("better.yaml").read_text("utf-8")
    assert yaml.safe_load(text)["extends"] == "gift.json" and len(text.splitlines()) < 10
    assert f"# {first['changes'][0]}" in text
    assert not royals.diff(
        "better.yaml", "gift.json", overrides=dict([first["settings"][0].split("=", 1)])
    ).changes
    fresh = royals.report("better.yaml", **SIZES | {"seed": 2})
    assert ("seat-bias", "seats") not in faults(fresh)
    promised = first["by_players"]["3"]["metrics"]["seat_balance"]["b"]["value"]
    assert fresh.by_players[3]["metrics"]["seat_balance"].value == pytest.approx(promised, abs=0.05)
    assert "Proposal 1" in Path("better.html").read_text("utf-8")


def test_a_sound_game_is_left_alone():
    fair = saved(short_game(), "fair")
    result = run(f"improve {fair} {FLAGS} --out better.yaml")
    assert "0 screenings" in result.stdout and "Proposal" not in result.stdout
    assert "was not written" in result.stderr and not Path("better.yaml").exists()


def test_an_aim_is_met_without_touching_what_is_kept():
    result = royals.improve(short_game(), aims="take_rate.coin7<=60%", **FREE_ONLY, **QUICK)
    [proposal] = result.proposals
    [setting], [aim] = proposal.settings, proposal.aims
    assert setting.startswith("score_cards.coin7.value=")
    assert (result.aims[0].status, aim.status) == ("missed", "met")
    for block in result._blocks():
        assert not english_in(
            re.sub(
                r"Coin\d|Scout|Baker|Smith|Judge|<dict>|trained:2500",
                "",
                " ".join(block.in_language("fa").items),
            )
        )


def test_aims_that_pull_against_each_other_are_named():
    aims = ["take_rate.coin7<=25%", "decisions_per_game>=0", "best>=10"]
    source = short_game(measures={"best": {"value": "me.score"}})
    mean = royals.simulate(source, **SIZES).measures["best"].value
    aims[-1] = f"best>={mean - 0.3:.2f}"
    result = royals.improve(source, aims=aims, **FREE_ONLY, **QUICK)
    assert not result.proposals and "No change that was tried helps" in result.summary
    assert [each.subjects for each in result.conflicts] == [["take_rate.coin7", "best"]]


def test_what_only_the_screening_liked_is_not_offered(monkeypatch):
    real = improving.confirm
    monkeypatch.setattr(
        improving, "confirm", lambda runner, pair, *more: real(runner, pair[:1] * 2, *more)
    )
    result = royals.improve(GIFT, **QUICK)
    assert result.confirmations > 0 and result.proposals == []


def test_no_edit_gets_credit_for_what_the_check_does_not_bear_out(monkeypatch):
    assert any(edit.helps for edit in royals.improve(GIFT, **QUICK).proposals[0].edits)
    monkeypatch.setattr(Confirmation, "helped", set())
    monkeypatch.setattr(Confirmation, "is_good", True)
    assert not any(edit.helps for edit in royals.improve(GIFT, **QUICK).proposals[0].edits)


def test_a_stopped_search_promises_nothing_and_its_study_goes_on_to_the_same_end():
    def interrupt(now):
        if now.stage is Stage.CHECKING:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stop:
        royals.improve(GIFT, study="study.json", on_progress=interrupt, **QUICK)
    [best] = stop.value.partial.proposals
    assert best.settings and not (best.confirmed or best.mended or best.by_players)
    begun, seen = json.loads(Path("study.json").read_text())["trials"], []
    resumed = royals.improve(
        GIFT, study="study.json", effort=0.1, games=9000, on_progress=seen.append
    )
    assert json.loads(Path("study.json").read_text())["trials"][: len(begun)] == begun
    assert resumed.to_dict() == royals.improve(GIFT, jobs=1, **QUICK).to_dict()
    overall = [each.overall for each in seen]
    assert overall == sorted(overall) and overall[-1] == 1
    with pytest.raises(royals.VariantError, match="other rules or aims"):
        royals.improve(GIFT, aims=["skill>=0.5"], study="study.json", **QUICK)


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        ("--aim shared_wins", 1, "`shared_wins<=10%`"),
        ("--aim shared_wins<=10", 1, "did you mean `10%`"),
        ("--aim shard_wins<=10%", 1, "did you mean `shared_wins`"),
        ("--keep characters.quen", 1, "did you mean `queen`"),
        ("--set locked=[ronds]", 1, "did you mean `rounds`"),
        ("--effort 0", 1, "above 0"),
        ("--effort nan", 1, "above 0"),
        ("--take 2", 2, "needs --out"),
        ("--out a.yaml --study a.yaml", 2, "different files"),
    ],
)
def test_bad_flags(flags, status, said):
    assert said in " ".join(run(f"improve classic {flags}", status).stderr.split())


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("spy", {"overrides": {"characters.spy.hand_value": 3, "characters.queen.action": []}}),
        ("spy", {"without_rules": ["spy"], "overrides": {"characters.guard.priority": 9}}),
        ("classic", {"with_rules": ["auction"], "overrides": {"score_cards.ruin": None}}),
        ("mine.yaml", {"overrides": {"aims.play_rate.queen.max": "70%", "rounds": 3}}),
    ],
)
def test_a_written_child_has_the_same_rules_wherever_it_lies(name, changes):
    write("extends: tavern\nname: Mine\nrounds: 2\n")
    changed, out = royals.load(name, **changes), Path("elsewhere/child.yaml")
    out.parent.mkdir()
    write_child(changed, out, "improve.name", ["one\u2028rounds: 1\nand two"], force=False)
    child, ignored = royals.load(out).to_dict(), {"name": "", "description": ""}
    assert child | ignored == changed.to_dict() | ignored
    assert "extends" in yaml.safe_load(out.read_text("utf-8"))
