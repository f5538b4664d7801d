"""The trials of a search, kept in a file so that it can go on after an interruption."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from royals_rules.bots.lineup import line_up
from royals_rules.language.standalone import without_looks
from royals_rules.language.variant import Variant, program_of
from royals_rules.support.file_formats import Schema, StoredFormat, array, checksum, record
from royals_rules.support.files import check_writable
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, refuse
from royals_rules.support.seeds import MAX_SEED, seed_or_drawn

FIGURE = {"type": "number", "minimum": -1e30, "maximum": 1e30}  # far from overflowing in a sum
# The parts of a question whose values are too long to show in a message.
_LONG_PARTS = ("rules", "vary", "goal")


def study_format(kind: str, trial: Schema) -> StoredFormat:
    """Return the format of a study whose trials have this schema."""
    seed = {"type": "integer", "minimum": 0, "maximum": MAX_SEED}
    return StoredFormat(
        kind, 1, record(seed=seed, question={"type": "object"}, trials=array(trial))
    )


def rules_checksum(variant: Variant) -> str:
    """Return a checksum of all that affects a search's figures."""
    ignored = ("name", "description", "format", "locked")
    return checksum(
        {key: value for key, value in without_looks(variant).items() if key not in ignored}
    )


def default_bots(stored: StoredFormat, path: Path | None, variant: Variant, players: int) -> str:
    """Return the bots of a study that is under way, or else the usual ones.

    A file never causes an import, so a study of Python bots needs them named again.
    """
    if path and os.path.isfile(path):
        if isinstance(bots := stored.read(path)["question"].get("bots"), str):
            with contextlib.suppress(VariantError):
                line_up(bots, program_of(variant, players), may_import=False)
                return bots
    return "trained"


def _check_same(path: Path, asked: Mapping[str, object], stored: Mapping[str, object]) -> None:
    """Refuse a study that was made for something other than what is asked."""
    for part, value in asked.items():
        if stored.get(part) == value:
            continue
        if part in _LONG_PARTS:
            difference = Message(f"tuning.other_study.{part}")
        elif stored.get(part) is None:
            difference = Message("tuning.other_study.no_flag", flag=part)
        else:
            difference = Message("tuning.other_study.flag", flag=part, value=str(stored.get(part)))
        raise refuse(str(path), "other-study", "tuning.other_study", difference=difference)


@dataclass
class Study:
    """The trials so far. With a `path`, each is written there as soon as it ends."""

    stored: StoredFormat
    path: Path | None
    question: Mapping[str, Any]  # all that a trial's figures depend on, but for the seed
    seed: int
    trials: list[dict[str, Any]] = field(default_factory=list)

    @classmethod
    def open(
        cls, stored: StoredFormat, path: Path | None, question: Mapping[str, Any], seed: int | None
    ) -> Study:
        """Return the study that a file holds, or a new one if there is no file yet."""
        if path:
            check_writable(path, force=True)
        if path is None or not os.path.exists(path):
            return cls(stored, path, question, seed_or_drawn(seed))
        document = stored.read(path)
        _check_same(path, question, document["question"])
        if seed is not None:
            _check_same(path, {"seed": seed}, document)
        return cls(stored, path, question, int(document["seed"]), document["trials"])

    def damaged(self, cause: Message) -> VariantError:
        """Return the error for a file whose trials cannot be right."""
        return self.stored.damaged(str(self.path), cause)

    def add(self, **trial: Any) -> None:
        """Add a trial, and write the file."""
        self.trials.append(trial)
        if self.path:
            document = {"seed": self.seed, "question": self.question, "trials": self.trials}
            self.stored.write(self.path, document, force=True)
