"""From symptoms to findings: only what is both real and large, the worst first."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass

from royals_rules.analysis.findings.evidence import Evidence, Fault, Symptom
from royals_rules.analysis.findings.faults import symptoms
from royals_rules.analysis.findings.remedies import ProvenRemedy
from royals_rules.analysis.findings.verdicts import MENDED
from royals_rules.analysis.records import Finding
from royals_rules.support.messages import Message, joined, series
from royals_rules.support.shell import command_line

MOST_FINDINGS = 3  # that open a report, and have their remedies played
_DISPUTED = 0.5  # what is left of a fault's severity when stronger bots disagree

Prover = Callable[[Evidence, Symptom], ProvenRemedy | None]


@dataclass(frozen=True)
class _Case:
    """A symptom that holds at one number of players."""

    evidence: Evidence
    symptom: Symptom
    severity: float
    remark: Message | None  # on what other bots say


def _cases(evidence: Evidence) -> Iterator[_Case]:
    """Yield each symptom that holds with the main run's bots, or else with the strong ones."""
    in_main = symptoms(evidence, evidence.main)
    in_strong = symptoms(evidence, evidence.second_opinion)
    in_new = symptoms(evidence, evidence.newcomers)
    for fault in in_main | in_strong:
        main, strong = in_main.get(fault), in_strong.get(fault)
        if main and main.holds:
            if (new := in_new.get(fault)) and main.differs_from(new):
                remark = Message("finding.newcomers_differ", bots=new.bots, facts=new.facts)
                yield _Case(evidence, main, main.severity, remark)
            elif strong and strong.holds and strong.culprit != main.culprit:
                remark = Message("finding.weaker_disagree", bots=main.bots, facts=main.facts)
                yield _Case(evidence, strong, strong.severity, remark)
            elif strong and main.is_denied_by(strong):
                remark = Message("finding.stronger_disagree", bots=strong.bots, facts=strong.facts)
                yield _Case(evidence, main, main.severity * _DISPUTED, remark)
            else:
                yield _Case(evidence, main, main.severity, remark=None)
        elif strong and strong.holds:
            if main and strong.is_denied_by(main):
                remark = Message("finding.weaker_disagree", bots=main.bots, facts=main.facts)
            else:
                remark = Message("finding.with_stronger", bots=strong.bots)
            yield _Case(evidence, strong, strong.severity, remark)


def _finding(cases: Sequence[_Case], prove: Prover | None) -> Finding:
    """Return the finding for one fault's cases, of which the first is the worst."""
    worst, *others = cases
    evidence, symptom = worst.evidence, worst.symptom
    remarks = [worst.remark] if worst.remark else []
    if others:
        counts = sorted(case.evidence.players for case in others)
        remarks.append(Message("finding.other_counts", counts=series(counts)))
    advice, setting = symptom.advice, None
    if prove and symptom.bots == evidence.main.bots and (proven := prove(evidence, symptom)):
        setting = proven.remedy.setting
        advice = Message(
            "finding.proven_remedy",
            remedy=proven.remedy.description,
            setting=command_line([setting]),
            facts=proven.remaining.facts,
        )
    message = Message(
        "finding.fault_with_remarks" if remarks else "finding.fault",
        players=evidence.players,
        facts=symptom.facts,
        remarks=joined(remarks, "list.space"),
        advice=advice,
    )
    return Finding(
        code=symptom.code,
        players=evidence.players,
        subject=symptom.subject,
        message=message,
        setting=setting,
    )


def _supported(all_evidence: Sequence[Evidence]) -> list[list[_Case]]:
    """Return the cases of each fault that the evidence supports, worst first."""
    all_cases = [case for evidence in all_evidence for case in _cases(evidence)]
    by_fault: dict[Fault, list[_Case]] = {}
    for case in sorted(all_cases, key=lambda case: -case.severity):
        by_fault.setdefault(case.symptom.fault, []).append(case)
    return [
        cases
        for cases in by_fault.values()
        if len(cases) == len(all_evidence) or not cases[0].symptom.needs_every_count
    ]


def findings(
    all_evidence: Sequence[Evidence], prove: Prover | None = None, first: Container[Fault] = ()
) -> list[Finding]:
    """Return the findings that the evidence supports: any among `first`, and then worst first.

    There is one for each fault, however many numbers of players it shows at.
    """
    ranked = sorted(_supported(all_evidence), key=lambda cases: cases[0].symptom.fault not in first)
    return [
        _finding(cases, prove if position < MOST_FINDINGS else None)
        for position, cases in enumerate(ranked)
    ]


def _only_in(
    having: Mapping[int, Evidence], lacking: Mapping[int, Evidence]
) -> Iterator[tuple[Sequence[_Case], Symptom | None]]:
    """Yield the cases of each fault that one variant has and the other clearly has not.

    With them goes the other variant's symptom, if it has one, where the fault is worst.
    """
    others = {players: symptoms(evidence, evidence.main) for players, evidence in lacking.items()}

    def other(case: _Case) -> Symptom | None:
        return others[case.evidence.players].get(case.symptom.fault)

    def is_lacking(case: _Case) -> bool:
        symptom = other(case)
        return not symptom or (not symptom.holds and symptom.size.high < case.symptom.size.low)

    for cases in _supported(list(having.values())):
        if own := list(filter(is_lacking, cases)):
            yield own, other(own[0])


def new_faults(before: Mapping[int, Evidence], after: Mapping[int, Evidence]) -> list[Finding]:
    """Return the findings that hold after a change, and clearly did not before it."""
    return [_finding(cases, prove=None) for cases, _ in _only_in(after, before)]


def mended_faults(before: Mapping[int, Evidence], after: Mapping[int, Evidence]) -> list[Finding]:
    """Return a finding for each fault that a change has clearly done away with."""
    mended = []
    for (case, *_), left in _only_in(before, after):
        now = left if left and not left.is_excused else None
        players, key = case.evidence.players, "finding.mended" if now else "finding.gone"
        message = Message(key, players=players, before=case.symptom.facts, now=now and now.facts)
        mended.append(Finding(MENDED, players, case.symptom.subject, message))
    return mended
