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
    number = whole_number(option)
    return option if number is None else number


class _Scripter:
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
        """Raises IndexError where the record ends."""
        option = self.options.popleft()
        self.driver.answer(option)
        return option

    def shuffle(self, zone: str) -> None:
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

    def phase(self, answers: list[Any], play: list[str | None]) -> None:
        self.driver.resume()
        while decision := self.driver.decision:
            if decision.question == "shuffle":
                self.shuffle(decision.zone)
            elif decision.question == "tie":
                self.example["ties"].append(self.take())
            elif decision.question == "pick":
                play[(decision.seat or 0) - 1] = self.take()
            else:
                answers.append(_written(self.take()))

    def next_round(self) -> None:
        round: dict[str, Any] = {"play": [None] * self.driver.program.players, "answers": []}
        self.example["rounds"].append(round)
        self.phase(round["answers"], round["play"])
        if self.driver.rounds_are_over and self.driver.status is Status.PAUSED:
            self.phase(self.example["end"], [])

    def so_far(self) -> dict[str, Any]:
        driver, seats = self.driver, range(1, self.driver.program.players + 1)
        zones = driver.view(None).zones
        expect = {
            "scores": list(driver.scores),
            "piles": [list(zones[f"p{seat}.pile"]) for seat in seats],
        }
        expect |= {"winners": [f"p{seat}" for seat in driver.winners]} if driver.is_over else {}
        return {key: copy.deepcopy(value) for key, value in self.example.items() if value} | {
            "expect": expect
        }


def as_example(record: Record) -> dict[str, Any] | None:
    """An unfinished game gives its whole rounds; one stopped during the set-up gives None."""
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
