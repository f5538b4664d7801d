"""What `report` and `compare` return, as data.

The figures are plain dicts with the keys of the JSON, in its order; docs/metrics.md defines them.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypedDict

from royals_rules.analysis.aims import AimResult
from royals_rules.simulation.results import CharacterFigures, SeatFigures
from royals_rules.simulation.statistics import Estimate
from royals_rules.support.messages import Message
from royals_rules.wording.variant_names import VariantNames


@dataclass(frozen=True)
class Finding:
    """A fault of a variant, or a difference between two. `message` reads as English."""

    code: str
    players: int  # the number at which it is worst
    subject: str
    message: str  # the evidence, and what to try
    setting: str | None = None  # a `--set` that was played, and helped
    likely: bool = False  # whether it is a fault that is large, but not proven

    @property
    def parameters(self) -> dict[str, Any]:
        """The message's parts, by name. A part such as `facts` has a key and parameters too."""
        return dict(getattr(self.message, "parameters", {}))


class Status(StrEnum):
    """What a comparison says of one figure."""

    BETTER = "better"
    WORSE = "worse"
    CHANGED = "changed"  # of a figure for which neither more nor less is better
    SAME = "same"  # a noticeable change is ruled out
    OPEN = "open"  # it is neither shown nor ruled out


# The codes of a comparison's findings, but for those of new faults.
MOVES = (Status.BETTER, Status.WORSE, Status.CHANGED)
MENDED = "mended"  # a fault that A has and B has not
SHAKY = "shaky-verdict"


def is_fault(finding: Finding) -> bool:
    """Return whether a finding is a fault of the variant; in a comparison, a new one of B."""
    return finding.code not in (*MOVES, MENDED, SHAKY)


class OverallVerdict(StrEnum):
    """What a change does, all things weighed."""

    BETTER = "better"
    WORSE = "worse"
    MIXED = "mixed"
    NO_CHANGE = "no-change"
    UNCLEAR = "unclear"


class ScoreCardFigures(TypedDict):
    """One kind of score card."""

    take_rate: Estimate  # of the choices in which a player could take it
    win_rate: Estimate  # of the players who end the game with one
    share_of_games: Estimate  # in which anyone does


class ChoiceFigures(TypedDict):
    """One choice among labels, or between yes and no."""

    role: str  # of the rule that it is in: `character`, `trigger`, `action`, or `game` for the turn
    rule: str
    number: int  # among that rule's choices, from 1
    question: str  # `label` or `may`
    per_game: Estimate
    answers: dict[str, Estimate]
    prompt: str | None  # the author's wording of the question, if it tells the choice apart


class TrustFigures(TypedDict):
    """How trained players stood up to their tests."""

    challenger: Estimate  # its win rate against them
    search: Estimate  # that of `search_bot`
    search_bot: str
    doubts: list[str]  # any of `challenger`, `search` and `habits`


class CharacterDetails(CharacterFigures):
    """All that is measured of one character."""

    play_rate: Estimate
    points_gained: Estimate
    idle_rate: Estimate
    pick_rate_by_round: list[Estimate]


class RuleFigures(TypedDict):
    """How often a trigger or a named action fires."""

    per_game: Estimate
    share_of_games: Estimate
    idle_rate: Estimate


# The share of players whose final score lies in a range.
ScoreBin = TypedDict("ScoreBin", {"from": int, "to": int, "share": Estimate})


class VariantFigures(TypedDict):
    """One variant's figures at one number of players, but for its metrics."""

    sides: int
    truncated: int  # games cut short at the limit of steps
    seats: list[SeatFigures]
    measures: dict[str, Estimate]  # the variant's own
    characters: dict[str, CharacterDetails]
    score_cards: dict[str, ScoreCardFigures]
    choices: list[ChoiceFigures]
    triggers: dict[str, RuleFigures]
    actions: dict[str, RuleFigures]
    leader_wins: list[Estimate]  # by round
    score_spread: list[ScoreBin]


class LineFigures(TypedDict):
    """The best fixed picks that were found, and their win rates."""

    picks: list[str]
    against_trained: Estimate
    against_adapted: Estimate | None  # played only if the line might be dominant


class NewcomerFigures(VariantFigures):
    """The figures with newcomers in every seat."""

    bots: str
    games: int
    metrics: dict[str, Estimate]


class ReportFigures(VariantFigures):
    """A report's figures at one number of players."""

    games: int
    trainings: int
    metrics: dict[str, Estimate]
    # With other bots than trained ones, these are None or empty.
    best_line: LineFigures | None
    trust: TrustFigures | None
    first_evening: NewcomerFigures | None
    how_to_play: list[str]


class MetricChange(TypedDict):
    """One metric in both variants."""

    a: Estimate
    b: Estimate
    difference: Estimate  # B minus A
    significant: bool  # even allowing for how many things are compared
    status: str  # a `Status`


class ImpactFigures(TypedDict):
    """How far a change reaches, as shares of the games."""

    in_play: Estimate
    winner_changed: Estimate
    winner_changed_by_replay: Estimate  # when A plays the same deals with other luck
    changes_in_play: list[Estimate]  # for each of the comparison's `changes`


class NewcomerChanges(TypedDict):
    """What the change does with newcomers in every seat."""

    bots: str
    games: int
    metrics: dict[str, MetricChange]


class Unsettled(TypedDict):
    """The largest change that an unclear comparison has not ruled out."""

    metric: str  # or `play_rate.ID`, or the code of a fault
    players: int
    change: float  # the far end of its interval
    games: int  # of a run that may settle it
    trainings: int
    command: str


class ComparisonFigures(ImpactFigures):
    """A comparison's figures at one number of players."""

    games: int
    trainings: int
    deal_shifted: bool
    metrics: dict[str, MetricChange]
    measures: dict[str, MetricChange]  # those of B that A can be given too
    a: VariantFigures
    b: VariantFigures
    # With other bots than trained ones, these are None or empty.
    trust: dict[str, TrustFigures] | None  # under `a` and `b`
    first_evening: NewcomerChanges | None
    how_to_play: list[str]  # B


@dataclass(frozen=True)
class LeftOut:
    """What one of several differences does: B against B without it."""

    changes: list[str]  # in words; several, if they only work together
    paths: list[str]
    verdict: str | None  # an `OverallVerdict`; None if the rules have errors without it
    summary: Message
    findings: list[Finding]


@dataclass(frozen=True)
class ReportRecord:
    """The fields of a `Report`."""

    variant: str
    seed: int
    bots: str
    aims: list[AimResult]
    findings: list[Finding]  # any `shaky-verdict`, and then the worst three
    more_findings: list[Finding]
    not_ruled_out: list[Finding]  # faults that seem too small to count, but may not be
    by_players: dict[int, ReportFigures] = field(repr=False)
    finished: bool  # false if it was stopped, or is still under way
    command: str
    trainings: int  # the most at any number of players
    first_evening: list[Finding]  # where newcomers meet another game
    _names: VariantNames = field(repr=False, compare=False)


@dataclass(frozen=True)
class ComparisonRecord:
    """The fields of a `Comparison`."""

    a: str
    b: str
    seed: int
    bots: str
    changes: list[str]
    aims: list[AimResult]  # B's, in B
    aims_before: list[AimResult]  # B's, in A
    findings: list[Finding]  # any `shaky-verdict`; figures that moved; new faults; mended ones
    by_players: dict[int, ComparisonFigures] = field(repr=False)
    finished: bool  # false if it was stopped, or is still under way
    command: str
    verdict: str  # an `OverallVerdict`
    summary: Message  # that in words, with the main gain and the main loss
    unsettled: Unsettled | None  # if that is `unclear`
    trainings: int  # the most at any number of players
    first_evening: list[Finding]  # where the change does something else for newcomers
    only_b: ReportRecord | None  # on the numbers of players that A does not allow
    each: list[LeftOut] | None  # with `--each`
    _names_a: VariantNames = field(repr=False, compare=False)
    _names_b: VariantNames = field(repr=False, compare=False)
