"""The trials of a search, kept in a file so that it can go on after an interruption."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypedDict

from royals_rules.support.file_formats import StoredFormat, array, record
from royals_rules.support.files import check_writable
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, refuse
from royals_rules.support.seeds import MAX_SEED, seed_or_drawn

_MOST_SCORE = 1e30  # past any real one, and far from overflowing in the sampler's sums
_FORMAT = StoredFormat(
    "study",
    1,
    record(
        seed={"type": "integer", "minimum": 0, "maximum": MAX_SEED},
        question={"type": "object"},
        trials=array(
            record(
                values=array({"type": "integer"}),
                score={"type": ["number", "null"], "minimum": -_MOST_SCORE, "maximum": _MOST_SCORE},
                noise={"type": "number", "minimum": 0, "maximum": _MOST_SCORE},
            )
        ),
    ),
)
# The parts of a question whose values are too long to show in a message.
_LONG_PARTS = ("rules", "vary", "goal")

Values = tuple[int, ...]  # one for each parameter


class SearchSettings(TypedDict):
    """All that a trial's score depends on, but for the seed, as the file has it."""

    rules: str  # their checksum
    vary: list[list[Any]]  # each parameter's path, lowest value and highest value
    goal: list[str]
    players: list[int]
    games: int
    bots: str


@dataclass(frozen=True)
class Trial:
    """One set of values that was tried."""

    values: Values
    score: float | None  # None if the rules have errors with these values
    noise: float = 0.0  # about the score's standard error


def _check_same(path: Path, asked: Mapping[str, object], stored: Mapping[str, object]) -> None:
    """Refuse a study that was made for something other than what is asked."""
    for part, value in asked.items():
        if stored.get(part) == value:
            continue
        if part in _LONG_PARTS:
            difference = Message(f"tuning.other_study.{part}")
        else:
            difference = Message("tuning.other_study.flag", flag=part, value=str(stored.get(part)))
        raise refuse(str(path), "other-study", "tuning.other_study", difference=difference)


def stored_bots(path: Path | None) -> str | None:
    """Return the bots that a study was begun with, if there is one at the path."""
    if path is None or not os.path.isfile(path):
        return None
    bots = _FORMAT.read(path)["question"].get("bots")
    return bots if isinstance(bots, str) else None


def _is_in_ranges(values: Values, question: SearchSettings) -> bool:
    return len(values) == len(question["vary"]) and all(
        low <= value <= high for value, (_, low, high) in zip(values, question["vary"], strict=True)
    )


@dataclass
class Study:
    """The trials so far. With a `path`, each is written there as soon as it ends."""

    path: Path | None
    question: SearchSettings
    seed: int
    trials: list[Trial] = field(default_factory=list)

    @classmethod
    def open(cls, path: Path | None, question: SearchSettings, seed: int | None) -> Study:
        """Return the study that a file holds, or a new one if there is no file yet."""
        if path:
            check_writable(path, force=True)
        if path is None or not os.path.exists(path):
            return cls(path, question, seed_or_drawn(seed))
        stored = _FORMAT.read(path)
        _check_same(path, question, stored["question"])
        if seed is not None:
            _check_same(path, {"seed": seed}, stored)
        trials = [
            Trial(tuple(map(int, trial["values"])), trial["score"], trial["noise"])
            for trial in stored["trials"]
        ]
        if not all(_is_in_ranges(trial.values, question) for trial in trials):
            raise _FORMAT.damaged(path, Message("tuning.trial_out_of_range"))
        return cls(path, question, int(stored["seed"]), trials)

    def damaged(self, cause: Message) -> VariantError:
        """Return the error for a file whose trials cannot be right."""
        return _FORMAT.damaged(str(self.path), cause)

    def add(self, trial: Trial) -> None:
        """Add a trial, and write the file."""
        self.trials.append(trial)
        if self.path:
            trials = [vars(trial) for trial in self.trials]
            document = {"seed": self.seed, "question": self.question, "trials": trials}
            _FORMAT.write(self.path, document, force=True)
