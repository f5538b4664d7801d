"""Turns a record into an entry for a variant's `examples`."""

from __future__ import annotations

import copy
from collections import Counter, deque
from typing import Any

from royals_rules.bytecode.signals import Status
from royals_rules.game.driver import Driver
from royals_rules.game.record import Record
from royals_rules.language.spelling import whole_number


def _written(option: str) -> str | int:
    """Return an option as YAML has it: a number as a number."""
    number = whole_number(option)
    return option if number is None else number


class _Scripter:
    """Replays a record, and files each move under the key that an example has for it."""

    def __init__(self, record: Record) -> None:
        self.driver = Driver(record.program, listens=False, pauses=True)
        self.options = deque(option for _, option in record.moves)
        flags = record.flags
        self.example: dict[str, Any] = {
            "players": record.players,
            "with": list(flags.on),
            "without": list(flags.off),
            "set": list(flags.settings),
            "deck": [],
            "stacks": {},
            **{key: [] for key in ("shuffles", "ties", "setup", "rounds", "end")},
        }

    def take(self) -> str:
        """Play the next move and return it. Raises IndexError where the record ends."""
        option = self.options.popleft()
        self.driver.answer(option)
        return option

    def shuffle(self, zone: str) -> None:
        """Play a whole shuffle, and note the order that it leaves."""
        driver = self.driver
        faces, is_deal = Counter(driver.view(None).zones[zone]), driver.is_dealing
        order = [self.take() for _ in range(faces.total() - 1)]
        order += map(str, faces - Counter(order))
        if not is_deal:
            self.example["shuffles"].append(order)
        elif zone == "deck":
            self.example["deck"] = order
        else:
            self.example["stacks"][zone] = order

    def phase(self, answers: list[Any], play: list[Any]) -> None:
        """Play to the next pause, noting the picks in `play` and other choices in `answers`."""
        self.driver.resume()
        while decision := self.driver.decision:
            if decision.question == "shuffle":
                self.shuffle(decision.zone)
            elif decision.question == "tie":
                self.example["ties"].append(self.take())
            elif decision.question == "pick":
                index, pick = (decision.seat or 0) - 1, self.take()
                has_several = self.driver.program.picks > 1
                play[index] = [*(play[index] or ()), pick] if has_several else pick
            else:
                answers.append(_written(self.take()))

    def next_round(self) -> None:
        """Play a round, and after the last one the end of the game."""
        program = self.driver.program
        play: list[Any] = [None] * program.players
        entry: dict[str, Any] = (
            {"play": play, "answers": []} if program.has_picks else {"answers": []}
        )
        self.example["rounds"].append(entry)
        self.phase(entry["answers"], play)
        if self.driver.rounds_are_over and self.driver.status is Status.PAUSED:
            self.phase(entry["answers"] if program.match else self.example["end"], [])

    def so_far(self) -> dict[str, Any]:
        """Return the example up to here, expecting the table as it stands."""
        driver, seats = self.driver, range(1, self.driver.program.players + 1)
        zones = driver.view(None).zones
        expect = {
            "scores": list(driver.scores),
            "piles": [list(zones[f"p{seat}.pile"]) for seat in seats],
        }
        if driver.is_over:
            expect["winners"] = [f"p{seat}" for seat in driver.winners]
        filled = {key: copy.deepcopy(value) for key, value in self.example.items() if value}
        return filled | {"expect": expect}


def as_example(record: Record) -> dict[str, Any] | None:
    """Return a record's whole rounds as an example, or None if it stops during the set-up."""
    scripter, example = _Scripter(record), None
    try:
        scripter.phase(scripter.example["setup"], [])
        while example := scripter.so_far():
            if scripter.driver.is_over:
                break
            scripter.next_round()
    except IndexError:
        pass
    return example
