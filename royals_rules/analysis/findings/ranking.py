"""From symptoms to findings: only what is both real and large, the worst first."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from royals_rules.analysis.challenges import Line
from royals_rules.analysis.sample import Sample
from royals_rules.simulation.statistics import Estimate, estimate
from royals_rules.support.messages import series
from royals_rules.wording.words import Words

# A report makes some fifty tests, so each must pass at one in a thousand.
STRICT = 0.001
MOST_FINDINGS = 3
_DISPUTED = 0.5  # what is left of a finding's rank when other bots disagree


@dataclass(frozen=True)
class Finding:
    """`players` is the count at which it is worst. `message` has the evidence and what to try."""

    code: str
    players: int
    subject: str
    message: str
    setting: str | None = None  # a `--set` that was played, and helped


@dataclass(frozen=True)
class Evidence:
    """The runs at one number of players. Any but `main` may be missing."""

    w: Words
    main: Sample
    blind: Sample | None = None  # random play
    strong: Sample | None = None
    skill: Sample | None = None
    line: Line | None = None

    @property
    def players(self) -> int:
        return self.main.arm.program.players


class Remedy(NamedTuple):
    words: str
    setting: str  # as `--set` takes it


@dataclass(frozen=True)
class Symptom:
    """`size` runs from 0, harmless, to 1, and has a STRICT interval."""

    code: str
    subject: str
    size: Estimate
    real_above: float  # the interval must lie above this
    large_from: float  # and the estimate must reach this
    rank: float  # among the kinds of fault
    facts: str
    advice: str  # for when no remedy is known to work
    remedies: Sequence[Remedy] = ()
    everywhere: bool = False  # it counts only if it holds at every number of players
    bots: str = field(default="", compare=False)

    @property
    def value(self) -> float:
        return self.size.value or 0.0

    @property
    def holds(self) -> bool:
        return self.size.low > self.real_above and self.value >= self.large_from

    @property
    def severity(self) -> float:
        return self.rank + (self.value - self.large_from) / (1 - self.large_from)

    def is_denied_by(self, other: Symptom) -> bool:
        """Whether the other run clearly has less of it, and too little to matter."""
        return other.value < other.large_from and other.size.high < self.value


def shortfall(found: Estimate) -> Estimate:
    return estimate(None if found.value is None else 1 - found.value, 1 - found.high, 1 - found.low)


# It looks at `main` or at `strong`, and yields a symptom whether or not that is large.
Finder = Callable[[Evidence, Sample], Iterable[Symptom]]
_FINDERS: list[Finder] = []


def finder(function: Finder) -> Finder:
    _FINDERS.append(function)
    return function


def symptoms(evidence: Evidence, sample: Sample | None) -> dict[tuple[str, str], Symptom]:
    if sample is None:
        return {}
    found = (symptom for find in _FINDERS for symptom in find(evidence, sample))
    return {(each.code, each.subject): replace(each, bots=sample.bots) for each in found}


def _weighed(evidence: Evidence) -> Iterator[tuple[Symptom, float, str]]:
    """Each symptom that holds, its severity, and what the other bots say."""
    weak, strong = symptoms(evidence, evidence.main), symptoms(evidence, evidence.strong)
    for key in weak | strong:
        for own, other, kind in ((weak, strong, "Stronger"), (strong, weak, "Weaker")):
            if key in own and own[key].holds:
                found, second = own[key], other.get(key)
                if second and found.is_denied_by(second):
                    dissent = f" {kind} bots ({second.bots}) disagree: {second.facts}."
                    yield found, found.severity * (_DISPUTED if own is weak else 1), dissent
                elif own is strong:
                    yield found, found.severity, f" This is with stronger bots ({found.bots})."
                else:
                    yield found, found.severity, ""
                break


class _Case(NamedTuple):
    severity: float
    evidence: Evidence
    symptom: Symptom
    aside: str


Prover = Callable[[Evidence, Symptom], tuple[Remedy, Symptom] | None]


def _finding(cases: list[_Case], prove: Prover | None) -> Finding:
    _, evidence, symptom, aside = cases[0]
    others = sorted(case.evidence.players for case in cases[1:])
    also = f" It shows with {series(others)} players too." if others else ""
    advice, setting = symptom.advice, None
    if prove and symptom.bots == evidence.main.bots and (proven := prove(evidence, symptom)):
        (words, setting), left = proven
        advice = f"{words} (`--set {shlex.quote(setting)}`): then {left.facts}"
    message = f"With {evidence.players} players, {symptom.facts}.{aside}{also} Try {advice}."
    return Finding(symptom.code, evidence.players, symptom.subject, message, setting)


def findings(evidence: Sequence[Evidence], prove: Prover | None = None) -> list[Finding]:
    """One for each fault, however many numbers of players it shows at."""
    cases = [
        _Case(severity, each, symptom, aside)
        for each in evidence
        for symptom, severity, aside in _weighed(each)
    ]
    faults: dict[tuple[str, str], list[_Case]] = {}
    for case in sorted(cases, key=lambda case: -case.severity):
        faults.setdefault((case.symptom.code, case.symptom.subject), []).append(case)
    standing = [
        own for own in faults.values() if len(own) == len(evidence) or not own[0].symptom.everywhere
    ]
    return [
        _finding(own, prove if rank < MOST_FINDINGS else None) for rank, own in enumerate(standing)
    ]
