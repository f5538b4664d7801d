"""What `playtests` returns, as data. docs/hosting.md explains it."""

from __future__ import annotations

from dataclasses import dataclass, field

from royals_rules.simulation.statistics import Estimate
from royals_rules.wording.variant_names import VariantNames


@dataclass(frozen=True)
class Beside:
    """One figure of people's games, beside the bots'."""

    people: Estimate
    bots: Estimate
    status: str  # `differs`, `alike`, `too-few`, or `bots-played` if it would judge bots' moves too


@dataclass(frozen=True)
class Habit:
    """An option that people take more or less often than trained players."""

    question: str
    role: str  # of the rule that asks
    rule: str
    option: str
    offered: int  # in so many of the people's choices
    people: Estimate  # the share of those in which they took it
    bots: float  # in which trained players would have
    groups: int


@dataclass(frozen=True)
class CountFigures:
    """The games of one version with one number of players."""

    games: int
    finished: int  # which the seats' figures are of
    recorded: int  # finished, and not on paper: the characters' and the measures' are of these
    groups: int
    with_bots: int
    seats: list[Beside]  # their shares of the wins
    characters: dict[str, Beside]  # their shares of the characters that were played
    measures: dict[str, Beside]
    choices: int  # that people made, and that had several options
    habits: list[Habit]


@dataclass(frozen=True)
class Note:
    """What someone wrote after a game."""

    name: str
    began: str
    text: str


@dataclass(frozen=True)
class Version:
    """The games that were played by the same rules."""

    variant: str
    stamp: int
    games: int
    finished: int
    on_paper: int
    groups: int
    minutes: Estimate  # of a finished game
    rating: Estimate
    ratings: int
    hints: int
    undos: int
    confusing: dict[str, int]  # how often each card was named
    notes: list[Note]
    files: list[str]
    by_players: dict[int, CountFigures] = field(repr=False)
    _names: VariantNames = field(repr=False, compare=False)


@dataclass(frozen=True)
class PlaytestsRecord:
    """The fields of a `Playtests`."""

    folder: str
    games: int
    versions: list[Version]  # the one that was played last comes first
    left_out: list[str]  # why a file could not be read
