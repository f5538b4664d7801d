"""A located problem, and the error that carries problems to the caller."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Source:
    """A file, or a flag, that rules were read from."""

    name: str
    lines: tuple[str, ...] = field(default=(), repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of one line. Lines and columns count characters, from 1."""

    source: Source
    line: int = 1
    column: int = 1
    width: int = 1

    @property
    def text(self) -> str:
        lines = self.source.lines
        return lines[self.line - 1] if self.line <= len(lines) else ""

    def __str__(self) -> str:
        if not self.source.lines:
            return self.source.name
        return f"{self.source.name}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    """One fault: where it is, what causes it (`message`) and how to mend it (`help`)."""

    code: str
    message: str
    help: str
    place: Place
    severity: Severity = "error"

    @property
    def file(self) -> str:
        return self.place.source.name

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    def to_dict(self) -> dict[str, Any]:
        """The problem as `--json` prints it."""
        keys = ("file", "line", "column", "severity", "code", "message", "help")
        return {key: getattr(self, key) for key in keys}

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}[{self.code}]: {self.message} ({self.help})"


class VariantError(Exception):
    """The input is wrong. `problems` says where, why and how to mend it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(where: Place | str, code: str, message: str, help: str) -> VariantError:
    """An error of one problem. A string names a file or flag that has no line to show."""
    place = Place(Source(where)) if isinstance(where, str) else where
    return VariantError([Problem(code, message, help, place)])


class _Misuse(VariantError, ValueError):
    pass


def misuse(call: str, message: str, help: str) -> VariantError:
    """A Python caller passed a wrong value, so this is a ValueError too."""
    return _Misuse(refusal(call, "bad-argument", message, help).problems)


def whole(argument: str, value: Any) -> int:
    """A caller's whole number as a plain int, whatever kind of integer it was."""
    try:
        return operator.index(value)
    except TypeError:
        raise misuse(argument, f"{value!r} is not a whole number", "pass an int") from None


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def tidy(problems: Iterable[Problem]) -> list[Problem]:
    """One problem per fault, in reading order."""
    first: dict[tuple[str, Place], Problem] = {}
    for problem in problems:
        first.setdefault((problem.code, problem.place), problem)
    return sorted(first.values(), key=lambda problem: (problem.file, problem.line, problem.column))


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run. `partial` is the result of what was finished, or None."""

    def __init__(self, partial: Any) -> None:
        super().__init__()
        self.partial = partial
