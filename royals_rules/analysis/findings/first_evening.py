"""Where newcomers, whom `greedy` stands for, meet another game than practised players do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from royals_rules.analysis.findings.changes import Change
from royals_rules.analysis.findings.evidence import Evidence
from royals_rules.analysis.findings.faults import symptoms
from royals_rules.analysis.records import Finding, Status
from royals_rules.simulation.figures import percent
from royals_rules.support.messages import Message

FIRST_EVENING = "first-evening"
_MOST_NOTES = 3
_NOTABLE_PLAY_RATES = 0.4  # apart
_OPPOSITE = {Status.BETTER: Status.WORSE, Status.WORSE: Status.BETTER}


def _note(players: int, subject: str, new: str, practised: str) -> Finding:
    message = Message("first_evening.note", players=players, new=new, practised=practised)
    return Finding(code=FIRST_EVENING, players=players, subject=subject, message=message)


def _faults_of_newcomers(evidence: Evidence) -> Iterator[tuple[float, Finding]]:
    """Yield, with its severity, each fault that newcomers have and practised players have not."""
    practised = symptoms(evidence, evidence.main)
    for fault, new in symptoms(evidence, evidence.newcomers).items():
        known = practised.get(fault)
        if new.is_proven and known and new.is_far_above(known):
            yield new.severity, _note(evidence.players, fault.subject, new.facts, known.facts)


def _characters(evidence: Evidence) -> Iterator[tuple[float, Finding]]:
    """Yield, with the size of the gap, each character that the two play very differently."""
    if not evidence.newcomers:
        return
    for index, id in enumerate(evidence.main.arm.program.characters):
        new, practised = (
            sample.rate("played_by", index) for sample in (evidence.newcomers, evidence.main)
        )
        if new.value is None or practised.value is None:
            continue
        gap = abs(new.value - practised.value)
        if gap >= _NOTABLE_PLAY_RATES and (new.high < practised.low or practised.high < new.low):
            name = evidence.names.card(id)
            facts = Message("fault.character.facts", character=name, share=percent(new.value))
            others = Message("first_evening.share", share=percent(practised.value))
            yield gap, _note(evidence.players, id, facts, others)


def report_notes(all_evidence: Sequence[Evidence], findings: Sequence[Finding]) -> list[Finding]:
    """Return the largest differences that the findings do not already tell, one for each subject."""
    candidates = [
        candidate
        for evidence in all_evidence
        for find in (_faults_of_newcomers, _characters)
        for candidate in find(evidence)
    ]
    told = {(finding.subject, finding.players) for finding in findings}
    notes: dict[str, Finding] = {}
    for _, note in sorted(candidates, key=lambda candidate: -candidate[0]):
        if (note.subject, note.players) not in told:
            notes.setdefault(note.subject, note)
    return list(notes.values())[:_MOST_NOTES]


def comparison_notes(pairs: Iterable[tuple[Change, Change]]) -> list[Finding]:
    """Return the metrics that get better or worse for newcomers, but not for practised players.

    Each pair is one metric's change for those two, in that order.
    """
    notes: dict[str, Finding] = {}
    for new, practised in pairs:
        theirs, ours = new.difference, practised.difference
        is_apart = theirs.high < ours.low or ours.high < theirs.low
        if (
            new.status in _OPPOSITE
            and is_apart
            and practised.status in (_OPPOSITE[new.status], Status.SAME)
        ):
            moves = (each.worded("first_evening.move") for each in (new, practised))
            notes.setdefault(new.metric.name, _note(new.players, new.metric.name, *moves))
    return list(notes.values())[:_MOST_NOTES]
