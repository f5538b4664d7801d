"""From symptoms to findings: one for each fault, the worst first."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from royals_rules.analysis.findings.evidence import Evidence, Fault, Symptom
from royals_rules.analysis.findings.faults import symptoms, symptoms_by_count
from royals_rules.analysis.records import Finding
from royals_rules.support.messages import Message, joined, series


@dataclass(frozen=True)
class Case:
    """A symptom at one number of players."""

    evidence: Evidence
    symptom: Symptom


def cases_in(all_evidence: Sequence[Evidence]) -> list[Case]:
    """Return every symptom of the main runs, large or not."""
    found = symptoms_by_count(all_evidence)
    return [
        Case(each, symptom) for each in all_evidence for symptom in found[each.players].values()
    ]


def by_fault(cases: Iterable[Case], first: Container[Fault] = ()) -> list[list[Case]]:
    """Group cases by fault. Any among `first` come first, and what may be mere noise comes last."""

    def weight(case: Case) -> tuple[bool, bool, float]:
        return case.symptom.fault in first, case.symptom.is_beyond_noise, case.symptom.severity

    groups: dict[Fault, list[Case]] = {}
    for case in sorted(cases, key=weight, reverse=True):
        groups.setdefault(case.symptom.fault, []).append(case)
    # A fault that is proven anywhere is told where it is.
    return [sorted(group, key=lambda case: case.symptom.is_likely) for group in groups.values()]


def finding_of(cases: Sequence[Case], advice: Message | None = None) -> Finding:
    """Return the finding for one fault's cases, which is told by the first of them."""
    evidence, symptom, remarks = cases[0].evidence, cases[0].symptom, []
    new = symptoms(evidence, evidence.newcomers).get(symptom.fault)
    if new and evidence.newcomers and symptom.differs_from(new):
        bots = evidence.newcomers.bots
        remarks.append(Message("finding.newcomers_differ", bots=bots, facts=new.facts))
    if counts := sorted(case.evidence.players for case in cases[1:]):
        remarks.append(Message("finding.other_counts", counts=series(counts)))
    if symptom.is_likely:
        remarks.insert(0, Message("finding.likely"))
    message = Message(
        "finding.fault_with_remarks" if remarks else "finding.fault",
        players=evidence.players,
        facts=symptom.facts,
        remarks=joined(remarks, "list.space"),
        advice=advice or symptom.advice,
    )
    return Finding(
        symptom.code, evidence.players, symptom.subject, message, likely=symptom.is_likely
    )


def not_ruled_out(cases: Sequence[Case]) -> list[Finding]:
    """Return a finding for each fault that is found nowhere, and yet not ruled out everywhere."""
    found = {case.symptom.fault for case in cases if case.symptom.is_large}
    doubts = (
        case for case in cases if case.symptom.fault not in found and not case.symptom.is_ruled_out
    )
    findings = []
    for case, *_ in by_fault(doubts):
        symptom, players = case.symptom, case.evidence.players
        message = Message(
            "finding.not_ruled_out",
            fault=Message(f"fault_name.{symptom.code}"),
            players=players,
            facts=symptom.facts,
        )
        findings.append(Finding(symptom.code, players, symptom.subject, message))
    return findings
