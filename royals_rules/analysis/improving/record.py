"""What `improve` returns, as data."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypedDict

from royals_rules.analysis.aims import AimResult
from royals_rules.analysis.records import Finding, MetricChange, VariantFigures
from royals_rules.language.variant import Variant
from royals_rules.wording.variant_names import VariantNames


class ProposalFigures(TypedDict):
    """A proposal's figures at one number of players. `a` is the rules as they are."""

    games: int
    trainings: int
    metrics: dict[str, MetricChange]  # with the play rates, and any take rate that has an aim
    measures: dict[str, MetricChange]
    a: VariantFigures
    b: VariantFigures


@dataclass(frozen=True)
class Contribution:
    """What one edit of a proposal does, roughly: it comes from screenings without that edit."""

    setting: str
    change: str  # in words
    helps: list[str]  # the aims and faults that are worse without it
    costs: list[str]  # the metrics that are noticeably better without it
    message: str


@dataclass(frozen=True)
class Proposal:
    """A few edits, and what they were shown to do."""

    changes: list[str]
    settings: list[str]  # as `--set` takes them
    confirmed: bool  # if not, the search was stopped, and nothing is promised
    mended: list[Finding]  # aims have the code `aim`
    remaining: list[Finding]
    costs: list[Finding]  # metrics that got `worse` or `changed`; `likely` if that is not shown
    edits: list[Contribution]
    aims: list[AimResult]
    aims_before: list[AimResult]
    by_players: dict[int, ProposalFigures] = field(repr=False)
    _variant: Variant = field(repr=False, compare=False)

    @property
    def variant(self) -> Variant:
        """The variant with these changes."""
        return self._variant


@dataclass(frozen=True)
class Conflict:
    """Two aims or faults, of which each change that helped the first upset the second."""

    subjects: list[str]
    message: str


@dataclass(frozen=True)
class ImprovementRecord:
    """The fields of an `Improvement`."""

    variant: str
    seed: int
    bots: str
    players: list[int]
    summary: str
    aims: list[AimResult]  # in the rules as they are
    findings: list[Finding]  # likewise; any `shaky-verdict` comes first
    proposals: list[Proposal]  # the smallest first
    conflicts: list[Conflict]
    trials: int  # screenings
    confirmations: int
    finished: bool  # false if it was stopped, or is still under way
    command: str
    _names: VariantNames = field(repr=False, compare=False)
