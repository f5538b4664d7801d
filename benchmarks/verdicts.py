"""Whether the verdicts are right: `python benchmarks/verdicts.py [PART...]`."""

import random
import sys
from collections import Counter
from typing import Any, NamedTuple

import royals_rules as royals

Source = dict[str, Any]
GAMES = 3000

# A small game with no fault of its own: a later turn pays more, but has less to take from.
SOUND: Source = {
    "players": 3,
    "rounds": 3,
    "market": {"size": "players + 1"},
    "order": {"ties": "random"},
    "turn": ["take", "act"],
    "characters": {
        "scout": {"priority": 1},
        "baker": {"priority": 2, "action": [{"gain": 2}]},
        "smith": {"priority": 3, "action": [{"gain": 4}]},
        "judge": {"priority": 4, "action": [{"gain": 5}]},
    },
    "score_cards": {f"coin{value}": {"value": value, "copies": 3} for value in (0, 1, 3, 5, 7)},
    "scoring": {"tiebreak": ["-me.position"]},
}


class Plant(NamedTuple):
    """A variant with one fault, and the finding that should open its report."""

    source: Source
    code: str
    subject: str
    players: int = 3
    games: int = GAMES


def sound_but(**changes: Any) -> Source:
    """Return the sound game with these sections replaced or, if they are mappings, added to."""
    return SOUND | {
        key: SOUND.get(key, {}) | change if isinstance(change, dict) else change
        for key, change in changes.items()
    }


def with_judge(**fields: Any) -> Source:
    """Return the sound game with one of its characters changed."""
    return sound_but(characters={"judge": SOUND["characters"]["judge"] | fields})


def with_trigger(when: str, where: str, *steps: Any) -> Source:
    """Return the sound game with a trigger called `planted`."""
    return sound_but(triggers={"planted": {"when": when, "where": where, "do": list(steps)}})


def one_card(value: int) -> Source:
    """Return a score card called `planted`, of which there is one copy."""
    return {"planted": {"value": value, "copies": 1}}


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
    "a card worth 60": Plant(sound_but(score_cards=one_card(60)), "decisive-card", "planted"),
    "a card worth -60 that someone must take": Plant(
        sound_but(score_cards=one_card(-60), market={"size": "players"}), "decisive-card", "planted"
    ),
    "a card worth -60 where the lowest score wins": Plant(
        {"extends": "misere", "score_cards": one_card(-60)}, "decisive-card", "planted"
    ),
    "a card worth 90 to a team": Plant(
        {"extends": "partners", "score_cards": one_card(90)}, "decisive-card", "planted", 4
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


def faults_in(source: Source, players: int, games: int = GAMES) -> list[tuple[str, str]]:
    """Return the code and subject of each fault that briefly trained players find, worst first."""
    report = royals.report(source, players=players, games=games, bots="trained:2500", seed=1)
    return [(each.code, each.subject) for each in report.findings if each.code != "shaky-verdict"]


def planted() -> None:
    """Print, for each planted fault, whether it opens the report, and then the findings."""
    print(f"the sound game: {faults_in(SOUND, 3) or 'nothing found'}")
    for name, (source, code, subject, players, games) in PLANTS.items():
        found = faults_in(source, players, games)
        outcome = "first" if found[:1] == [(code, subject)] else "NOT FIRST"
        print(f"{name}: {outcome} ({', '.join(' '.join(fault) for fault in found)})", flush=True)


def classic_in_order(seed: int) -> Source:
    """Return `classic` with its score cards in another order, so that it is learnt afresh."""
    rules = royals.load("classic").to_dict()
    cards = list(rules["score_cards"].items())
    random.Random(seed).shuffle(cards)
    return rules | {"score_cards": dict(cards)}


def reordered(orders: int = 20) -> None:
    """Print the verdicts on a change that changes nothing."""
    verdicts = Counter(
        str(royals.compare("classic", classic_in_order(seed), players=4, seed=seed).verdict)
        for seed in range(orders)
    )
    print(f"`classic` against {orders} other orders of its cards: {dict(verdicts)}", flush=True)


def lots(runs: int = 8) -> None:
    """Print how often drawing lots for ties is found to even the seats."""
    found = 0
    for seed in range(runs):
        before = classic_in_order(seed)
        after = before | {"order": {"ties": "random"}}
        findings = royals.compare(before, after, players=4, seed=seed).findings
        found += ("better", "seat_balance") in [(each.code, each.subject) for each in findings]
    print(f"Drawing lots evens the seats in {found} of {runs} runs, each trained afresh.")


PARTS = [planted, reordered, lots]

if __name__ == "__main__":
    for part in PARTS:
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
