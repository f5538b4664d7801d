"""Faults that are planted in a sound game, for the tests and the benchmark."""

from typing import NamedTuple

from small_game import SOUND, sound_but


class Plant(NamedTuple):
    source: dict
    code: str
    subject: str
    players: int = 3
    games: int = 3000


def with_judge(**fields):
    """Return the sound game with one of its characters changed."""
    return sound_but(characters={"judge": SOUND["characters"]["judge"] | fields})


def with_trigger(when, where, *steps):
    """Return the sound game with a trigger called `planted`."""
    return sound_but(triggers={"planted": {"when": when, "where": where, "do": list(steps)}})


def card(value, copies=1):
    return {"planted": {"value": value, "copies": copies}}


LATER = sound_but(
    counters={"owed": {}},
    turn=[
        "take",
        "act",
        {"one_of": {"cash": [{"gain": 1}], "bond": [{"gain": {"amount": 6, "counter": "owed"}}]}},
    ],
    triggers={"payday": {"when": "game_end", "where": "me.owed", "do": [{"gain": "me.owed"}]}},
)
IN_TURN = {
    id: {"priority": round, "action": [{"gain": f"1 + 12 * (round == {round})"}]}
    for round, id in enumerate(["scout", "baker", "smith"], start=1)
}
PLANTS = {
    "a card worth 60": Plant(sound_but(score_cards=card(60)), "decisive-card", "planted"),
    **{
        f"{copies} cards worth 60": Plant(
            sound_but(score_cards=card(60, copies)), "decisive-card", "planted"
        )
        for copies in (2, 3, 5)
    },
    "a card worth -60 that someone must take": Plant(
        sound_but(score_cards=card(-60), market={"size": "players"}), "decisive-card", "planted"
    ),
    "a card worth -60 where the lowest score wins": Plant(
        {"extends": "misere", "score_cards": card(-60)}, "decisive-card", "planted"
    ),
    "a card worth 90 to a team": Plant(
        {"extends": "partners", "score_cards": card(90)}, "decisive-card", "planted", 4
    ),
    "1 point now or 6 later": Plant(LATER, "dominant-option", "cash"),
    "an offer to lose points": Plant(
        sound_but(turn=["take", "act", {"may": [{"lose": 5}]}]), "dominant-option", "turn.1.yes"
    ),
    "a gift to the last seat": Plant(
        with_trigger("setup", "me.seat == 3", {"gain": 4}), "seat-bias", "seats"
    ),
    "turns that go by seat": Plant(
        sound_but(order={"by": [1], "ties": "clockwise"}), "seat-bias", "seats"
    ),
    "a character worth 15 in hand": Plant(with_judge(hand_value=15), "unplayed-character", "judge"),
    "a character worth -15 in hand": Plant(
        with_judge(hand_value=-15), "dominant-character", "judge"
    ),
    "an action whose condition never holds": Plant(
        with_judge(action=[{"gain": "3 * (round > 3)"}]), "rule-never-fires", "judge"
    ),
    "a right round for each character": Plant(
        sound_but(characters=IN_TURN), "dominant-line", "line"
    ),
    "a first round that outweighs the rest": Plant(
        with_trigger("round_end", "round == 1", {"gain": "30 * me.score + 10 * me.position"}),
        "runaway-leader",
        "lead",
    ),
    "a score that is capped, with no tiebreak": Plant(
        with_trigger("game_end", "me.score > 15", {"lose": "me.score - 15"}) | {"scoring": {}},
        "many-ties",
        "shared_wins",
    ),
    "a lottery at the end": Plant(
        sound_but(
            triggers={"lottery": {"when": "game_end", "do": [{"gain": "100 * me.position"}]}},
            order={"by": [1]},
        ),
        "little-skill",
        "skill",
    ),
    "equal characters that cancel out": Plant(
        sound_but(order={"ties": "cancel"}, players=5), "wasted-turns", "lost_turns", 5
    ),
    "ties that go by seat": Plant(
        sound_but(scoring={"tiebreak": ["-me.seat"]}), "seat-bias", "seats", games=10_000
    ),
    "an action that gains 20": Plant(
        with_judge(action=[{"gain": 20}]), "dominant-character", "judge"
    ),
    "an action that loses 9": Plant(
        with_judge(action=[{"lose": 9}]), "unplayed-character", "judge"
    ),
    "a character that is never playable": Plant(
        with_judge(playable="me.score > 99"), "unplayed-character", "judge"
    ),
    "a trigger that is never set off": Plant(
        with_trigger("round_end", "me.score > 99", "draw"), "rule-never-fires", "planted"
    ),
    "a trigger with nothing to act on": Plant(
        with_trigger("setup", "round < 9", "discard"), "rule-never-fires", "planted"
    ),
}
# The line that plants each fault, for those that are not in a trigger or a card called `planted`.
_LINES = {
    "1 point now or 6 later": "turn.3.one_of.bond",
    "an offer to lose points": "turn.3",
    "turns that go by seat": "order.by",
    "a character worth 15 in hand": "characters.judge.hand_value",
    "a character worth -15 in hand": "characters.judge.hand_value",
    "an action whose condition never holds": "characters.judge.action.1",
    "a right round for each character": "characters.scout.action",
    "a lottery at the end": "triggers.lottery",
    "equal characters that cancel out": "order.ties",
    "ties that go by seat": "scoring.tiebreak",
    "an action that gains 20": "characters.judge.action",
    "an action that loses 9": "characters.judge.action",
    "a character that is never playable": "characters.judge.playable",
}


def planted_line(name):
    """Return the path of the line that plants a fault."""
    is_card = PLANTS[name].code == "decisive-card"
    return _LINES.get(name, "score_cards.planted.value" if is_card else "triggers.planted")
