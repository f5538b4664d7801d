"""A game with no fault of its own, which players learn in a moment."""

import json

from helpers import write

PRACTISED = {"games": 1500, "bots": "trained:1500", "seed": 1}
SOUND = {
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


def sound_but(**changes):
    """Return the sound game with these sections replaced or, if they are mappings, added to."""
    return SOUND | {
        key: SOUND.get(key, {}) | change if isinstance(change, dict) else change
        for key, change in changes.items()
    }


def with_card(value, **changes):
    return sound_but(score_cards={"odd": {"value": value, "copies": 1}}, **changes)


def saved(source, name):
    return str(write(json.dumps(source), f"{name}.json"))


def faults(result):
    """Return the code and subject of each finding, but for the warning about the players."""
    return [(each.code, each.subject) for each in result.findings if each.code != "shaky-verdict"]


def arguments(command):
    return command.removeprefix("royals ")
