"""What a comparison's figures say: of each metric, and of the change as a whole.

The words are under `verdict` in the catalogues.
"""

from __future__ import annotations

from collections.abc import Mapping

from royals_rules.analysis.metrics import METRICS, Metric
from royals_rules.analysis.records import (
    ComparisonFigures,
    ComparisonRecord,
    Finding,
    MetricChange,
    Verdict,
)
from royals_rules.simulation.figures import point
from royals_rules.support.messages import Message, joined


def verdict_on(metric: Metric, change: MetricChange) -> Verdict | None:
    """Return which way a metric moved, or None if that is not clear."""
    if not change["significant"]:
        return None
    improvement = metric.better * (change["difference"].value or 0)
    if improvement > 0:
        return Verdict.BETTER
    return Verdict.WORSE if improvement < 0 else Verdict.CHANGED


def is_new_fault(finding: Finding) -> bool:
    """Return whether a comparison's finding is a fault of B, and not a verdict on a metric."""
    return finding.code not in list(Verdict)


def _size(metric: Metric, change: MetricChange) -> float:
    """Return the size of a change, in differences that players would just notice."""
    return abs(change["difference"].value or 0) / metric.matters


def _is_slight(metric: Metric, change: MetricChange) -> bool:
    return _size(metric, change) < 1


def _survives_rounding(metric: Metric, change: MetricChange) -> bool:
    """Return whether the two values differ as they are shown."""
    return point(change["a"], metric.is_share) != point(change["b"], metric.is_share)


def _finding(metric: Metric, verdict: Verdict, changes: Mapping[int, MetricChange]) -> Finding:
    """Return the finding that a metric moved one way at these numbers of players."""
    moves = [
        Message(
            "verdict.move",
            a=point(change["a"], metric.is_share),
            b=point(change["b"], metric.is_share),
            players=players,
        )
        for players, change in changes.items()
    ]
    is_slight = all(_is_slight(metric, change) for change in changes.values())
    return Finding(
        code=verdict.value,
        players=max(changes, key=lambda players: _size(metric, changes[players])),
        subject=metric.name,
        message=Message(
            "verdict.moved_slightly" if is_slight else "verdict.moved",
            metric=metric.title,
            moves=joined(moves, "list.semicolon"),
        ),
    )


def verdicts(by_players: Mapping[int, ComparisonFigures]) -> list[Finding]:
    """Return a finding for each metric and each way that it clearly moved, the largest first."""
    findings = []
    for name, metric in METRICS.items():
        for verdict in Verdict:
            changes = {
                players: change
                for players, figures in by_players.items()
                if (change := figures["metrics"].get(name))
                and verdict_on(metric, change) is verdict
                and _survives_rounding(metric, change)
            }
            if changes:
                findings.append(_finding(metric, verdict, changes))

    def size(finding: Finding) -> float:
        change = by_players[finding.players]["metrics"][finding.subject]
        return _size(METRICS[finding.subject], change)

    return sorted(findings, key=size, reverse=True)


def overall_verdict(comparison: ComparisonRecord) -> Message:
    """Return the one sentence that sums up a comparison."""
    changes = [
        (METRICS[name], change)
        for figures in comparison.by_players.values()
        for name, change in figures["metrics"].items()
    ]
    noticeable = {
        verdict_on(metric, change) for metric, change in changes if not _is_slight(metric, change)
    }
    is_better = Verdict.BETTER in noticeable
    is_worse = Verdict.WORSE in noticeable or any(map(is_new_fault, comparison.findings))
    if is_better and is_worse:
        return Message("verdict.overall.trade_off")
    if is_better:
        return Message("verdict.overall.improvement")
    if is_worse:
        return Message("verdict.overall.step_back")
    if comparison.findings:
        return Message("verdict.overall.different")
    if all(change["difference"].low == change["difference"].high == 0 for _, change in changes):
        return Message("verdict.overall.identical")
    return Message("verdict.overall.unclear")
