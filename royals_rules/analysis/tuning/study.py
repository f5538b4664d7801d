"""The trials of a search, kept in a file so that it can go on after an interruption."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from royals_rules.support.file_formats import StoredFormat, array, record
from royals_rules.support.files import check_writable
from royals_rules.support.problems import refusal
from royals_rules.support.seeds import MAX_SEED, seed_or_drawn

_FORMAT = StoredFormat(
    "study",
    1,
    record(
        seed={"type": "integer", "minimum": 0, "maximum": MAX_SEED},
        question={"type": "object"},
        trials=array(
            record(
                values=array({"type": "integer"}),
                score={"type": ["number", "null"]},
                noise={"type": "number"},
            )
        ),
    ),
)
_PARTS = {"rules": "other rules", "vary": "other `--vary` ranges", "goal": "another `--goal`"}


@dataclass(frozen=True)
class Attempt:
    values: tuple[int, ...]
    score: float | None  # None if the rules have errors with these values
    noise: float = 0.0


@dataclass
class Study:
    """`question` holds all that a trial's score depends on, but for the seed."""

    path: Path | None
    question: dict[str, Any]
    seed: int
    attempts: list[Attempt] = field(default_factory=list)

    @classmethod
    def open(cls, path: Path | None, question: dict[str, Any], seed: int | None) -> Study:
        if path:
            check_writable(path, force=True)
        if path is None or not os.path.exists(path):
            return cls(path, question, seed_or_drawn(seed))
        stored = _FORMAT.read(path)
        theirs = stored["question"] | {"seed": stored["seed"]}
        for key, ours in (question | ({} if seed is None else {"seed": seed})).items():
            if theirs.get(key) != ours:
                message = (
                    f"this study was made with {_PARTS.get(key, f'`--{key} {theirs.get(key)}`')}"
                )
                help = "run the command that began it, or give `--study` a new file"
                raise refusal(str(path), "other-study", message, help)
        attempts = [
            Attempt(tuple(map(int, trial["values"])), trial["score"], trial["noise"])
            for trial in stored["trials"]
        ]
        for attempt in attempts:
            ranges = zip(attempt.values, question["vary"], strict=False)
            if len(attempt.values) != len(question["vary"]) or not all(
                low <= value <= high for value, (_, low, high) in ranges
            ):
                raise _FORMAT.damaged(path, "a trial lies outside the ranges")
        return cls(path, question, int(stored["seed"]), attempts)

    def add(self, attempt: Attempt) -> None:
        self.attempts.append(attempt)
        if self.path:
            trials = [vars(attempt) for attempt in self.attempts]
            document = {"seed": self.seed, "question": self.question, "trials": trials}
            _FORMAT.write(self.path, document, force=True)
