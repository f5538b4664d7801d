"""Eliminations and cancels, and the records of format 1, in which they played otherwise."""

import json
from pathlib import Path

import pytest
from helpers import ROOT, classic, finished_game, narration, run

import royals_rules as royals
from royals_rules.game.events import Answered, CardChosen, RoundBegan, TurnBegan
from royals_rules.game.record import Record, replayed
from royals_rules.language.variant import program_of

OUT = {"eliminate": {"who": "me"}}
STORED = sorted((ROOT / "tests/stored/uncorrected").glob("*.json"))


def events_of(kind, source, players=4):
    return [
        each
        for each in finished_game(royals.load(source), players).events
        if isinstance(each, kind)
    ]


@pytest.mark.parametrize(
    ("when", "steps", "leads"),
    [
        ("setup", [OUT], [2, 3, 4]),
        ("round_start", [OUT], [1, 2, 3]),
        ("round_end", [OUT], [1, 2, 3]),
        ("reveal", [{"eliminate": {"who": "left"}}, OUT], [1, 3, 4]),
        ("reveal", [{"eliminate": {"who": "left"}}], [1, 3, 4]),
    ],
)
def test_nobody_loses_their_lead_to_an_elimination(when, steps, leads):
    trigger = {"when": when, "once": True, "where": "round < 2", "do": steps}
    source = classic(order={"lead": "rotate"}, triggers={"t": trigger})
    assert [each.seat for each in events_of(RoundBegan, source)] == leads


@pytest.mark.parametrize("when", ["before_market", "round_start", "reveal"])
@pytest.mark.parametrize("cancels", range(5))
def test_each_cancel_costs_a_turn(when, cancels):
    trigger = {"when": when, "once": True, "do": [{"cancel": {"who": "left"}}] * cancels}
    source = classic(rounds=1, picks={"count": 3}, turn=[], triggers={"t": trigger})
    turns = [each.seat for each in events_of(TurnBegan, source, 2)]
    assert (turns.count(1), turns.count(2)) == (3, max(3 - cancels, 0))


@pytest.mark.parametrize(
    "step",
    [
        {"ask": {"who": "victim", "options": {"a": [], "b": []}}},
        {"take": {"by": "victim"}},
        {"move": {"from": "victim.hand", "to": "victim.used", "by": "owner"}},
        {"choose_number": {"by": "victim", "max": 3, "as": "n"}},
    ],
)
def test_a_player_who_is_out_is_not_asked(step):
    steps = [
        {"choose_player": {"where": "player.seat == 2", "as": "victim"}},
        {"eliminate": {"who": "victim"}},
        step,
    ]
    source = classic(triggers={"t": {"when": "round_start", "once": True, "do": steps}})
    assert 2 not in [each.seat for each in events_of(Answered | CardChosen, source)]


def test_a_player_who_is_out_finishes_their_turn_and_the_story_names_the_player():
    variant = royals.load(classic(rounds=1, turn=[OUT, {"may": []}]))
    game = finished_game(variant, 4)
    assert sum(answer.decision.question == "may" for answer in game.answers) == 4
    story = narration(variant, game)
    assert sum(f"Seat {seat} is out of the game." in story for seat in range(1, 5)) == 3


@pytest.mark.parametrize("is_carried", [False, True])
def test_no_further_reaction_runs_for_a_player_who_is_out(is_carried):
    where = {"when": "targeted"} | ({"while": "hand"} if is_carried else {})
    reactions = {"fall": where | {"do": [OUT]}, "rent": where | {"do": [{"gain": 7}]}}
    attack = {
        "attack": {"when": "setup", "once": True, "do": [{"lose": {"amount": 1, "who": "left"}}]}
    }
    source = (
        classic(triggers=attack, characters={"maid": {"triggers": reactions}})
        if is_carried
        else classic(triggers=attack | reactions)
    )
    assert royals.Game(source, 3).view(1).counters["points"] == (0, -1, 0)


@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.stem)
def test_a_record_of_format_1_replays_as_it_was_played(stored):
    record, scores = Record.open(stored), json.loads(stored.read_text("utf-8"))["scores"]
    record.save(Path("again.json"), force=False)
    assert list(Record.open(Path("again.json")).replay().scores) == scores
    try:
        corrected = replayed(program_of(record.variant, record.players), record.moves)
    except ValueError:
        corrected = None
    assert corrected is None or list(corrected.scores) != scores


def test_an_old_game_goes_on_as_it_began_and_a_new_one_is_corrected():
    assert len(STORED) == 4
    document = json.loads(STORED[0].read_text("utf-8"))
    Path("old.json").write_text(json.dumps(document | {"moves": [], "scores": None}))
    run("play --resume old.json --bots random", input="1\n" * 50)
    run("watch classic --bots random --save new.json")
    saved = [json.loads(Path(name).read_text("utf-8")) for name in ("old.json", "new.json")]
    assert [(each["format"], each["uncorrected"]) for each in saved] == [(2, True), (2, False)]
