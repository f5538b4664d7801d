"""A located problem, and the error that carries problems to the caller."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from royals_rules.support.catalogue import ENGLISH
from royals_rules.support.messages import Message, worded
from royals_rules.support.places import Place, Source

Severity = Literal["error", "warning", "note"]


def worded_place(place: Place, language: str) -> str:
    """Return a place as a language writes it. Only a sheet's cell has words to translate."""
    name, cell = place.source.name, place.source.cell
    if cell is None:
        return str(place)
    file = f"{name} ({cell.tab})" if cell.tab else name
    return Message("place.cell", file=file, row=cell.row, column=cell.letters).in_language(language)


@dataclass(frozen=True)
class Problem:
    """One fault: where it is, what causes it (`message`) and how to mend it (`help`).

    Both texts are `Message`s: English strings that also have a `key` and `parameters`.
    `shows_at` is the place in a parent where it shows, if `place` is a change that causes it.
    """

    code: str
    message: str
    help: str
    place: Place
    severity: Severity = "error"
    shows_at: Place | None = None
    _language: str = field(default=ENGLISH, repr=False, compare=False)

    @property
    def file(self) -> str:
        return self.place.source.name

    @property
    def line(self) -> int:
        return self.place.position[0]

    @property
    def column(self) -> int:
        return self.place.position[1]

    @property
    def width(self) -> int:
        """How many characters to underline, from `column` on."""
        return self.place.width

    @property
    def parameters(self) -> dict[str, Any]:
        """The values that the message is about, by name."""
        return dict(getattr(self.message, "parameters", {}))

    def in_language(self, language: str) -> Problem:
        """Return the problem with its texts worded in a language."""
        message, help = worded(self.message, language), worded(self.help, language)
        return replace(self, message=message, help=help, _language=language)

    def to_dict(self) -> dict[str, Any]:
        """The problem as `--json` prints it."""
        keys = ("file", "line", "column", "severity", "code", "message", "help")
        described = {key: getattr(self, key) for key in keys}
        if self.shows_at:
            file, (line, column) = self.shows_at.source.name, self.shows_at.position
            described["shows_at"] = {"file": file, "line": line, "column": column}
        return described

    def __str__(self) -> str:
        place = worded_place(self.place, self._language)
        severity = Message(f"terminal.severity.{self.severity}").in_language(self._language)
        line = f"{place}: {severity}[{self.code}]: {self.message} ({self.help})"
        return f"{line} → {worded_place(self.shows_at, self._language)}" if self.shows_at else line


class VariantError(Exception):
    """The input is wrong. `problems` says where, why and how to mend it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BriefError(VariantError):
    """An error that has no place to show, so that the terminal gives it one line."""


def make_problem(
    where: Place | str,
    code: str,
    key: str,
    /,
    *,
    help: str | None = None,
    severity: Severity = "error",
    **parameters: Any,
) -> Problem:
    """Return a problem whose texts are `key.message` and `key.help` of the catalogues.

    `help` takes the place of `key.help`. A string as `where` names a file or a flag that has no
    line to show.
    """
    place = Place(Source(where)) if isinstance(where, str) else where
    message = Message(f"{key}.message", **parameters)
    return Problem(code, message, help or Message(f"{key}.help", **parameters), place, severity)


def refuse(where: Place | str, code: str, key: str, /, **parameters: Any) -> VariantError:
    """Return an error of one problem. The arguments are those of `make_problem`."""
    return VariantError([make_problem(where, code, key, **parameters)])


class _Misuse(VariantError, ValueError):
    """A Python caller passed a wrong value."""


def bad_argument(argument: str, key: str, /, **parameters: Any) -> VariantError:
    """Return the error for a Python caller's wrong value, which is a ValueError too."""
    return _Misuse([make_problem(argument, "bad-argument", key, **parameters)])


def at_least_one(flag: str, number: int | None) -> None:
    """Refuse a number of games, cores or the like that is below 1. None passes."""
    if number is not None and whole(flag, number) < 1:
        raise refuse(flag, "out-of-range", "argument.below_one", number=int(number))


def whole(argument: str, value: Any) -> int:
    """Return a caller's whole number as a plain int, whatever kind of integer it was."""
    try:
        return operator.index(value)
    except TypeError:
        raise bad_argument(argument, "argument.not_whole", value=repr(value)) from None


def has_errors(problems: Iterable[Problem]) -> bool:
    """Return whether any problem is an error, not just a warning or a note."""
    return any(problem.severity == "error" for problem in problems)


def tidy(problems: Iterable[Problem]) -> list[Problem]:
    """Return one problem per fault, in reading order."""
    first: dict[tuple[str, Place], Problem] = {}
    for problem in problems:
        first.setdefault((problem.code, problem.shows_at or problem.place), problem)
    return sorted(first.values(), key=lambda problem: (problem.file, problem.line, problem.column))
