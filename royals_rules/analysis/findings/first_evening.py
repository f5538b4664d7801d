"""Where newcomers, whom `greedy` stands for, meet another game than practised players do."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from royals_rules.analysis.findings.evidence import Evidence
from royals_rules.analysis.findings.faults import symptoms
from royals_rules.analysis.findings.verdicts import is_slight, verdict_on
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.records import ComparisonFigures, Finding, Verdict
from royals_rules.simulation.figures import percent, point
from royals_rules.support.messages import Message

FIRST_EVENING = "first-evening"
_MOST_NOTES = 3
_NOTABLE_PLAY_RATES = 0.4  # apart
_OPPOSITE = {Verdict.BETTER: Verdict.WORSE, Verdict.WORSE: Verdict.BETTER}


def _note(players: int, subject: str, new: str, practised: str) -> Finding:
    message = Message("first_evening.note", players=players, new=new, practised=practised)
    return Finding(code=FIRST_EVENING, players=players, subject=subject, message=message)


def _faults_of_newcomers(evidence: Evidence) -> Iterator[tuple[float, Finding]]:
    """Yield, with its severity, each fault that newcomers have and practised players have not."""
    practised = symptoms(evidence, evidence.main)
    for fault, new in symptoms(evidence, evidence.newcomers).items():
        known = practised.get(fault)
        if new.holds and known and not known.holds and new.is_far_above(known):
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


def comparison_notes(by_players: Mapping[int, ComparisonFigures]) -> list[Finding]:
    """Return the metrics that get noticeably better or worse for newcomers, but not for the rest."""
    notes: dict[str, Finding] = {}
    for players, figures in by_players.items():
        evening = figures["first_evening"]
        for name, new in evening["metrics"].items() if evening else ():
            metric, practised = METRICS[name], figures["metrics"][name]
            verdict = verdict_on(metric, new)
            if verdict not in _OPPOSITE or is_slight(metric, new):
                continue
            is_opposite = verdict_on(metric, practised) is _OPPOSITE[verdict]
            theirs, ours = new["difference"], practised["difference"]
            is_apart = theirs.high < ours.low or ours.high < theirs.low
            if is_opposite or (is_apart and is_slight(metric, practised)):
                moves = [
                    Message(
                        "first_evening.move",
                        metric=metric.in_sentence,
                        a=point(change["a"], metric.is_share),
                        b=point(change["b"], metric.is_share),
                    )
                    for change in (new, practised)
                ]
                notes.setdefault(name, _note(players, name, *moves))
    return list(notes.values())[:_MOST_NOTES]
