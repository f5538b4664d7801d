"""What a comparison's figures say: of each metric, and of the change as a whole.

The words are under `verdict` in the catalogues.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from royals_rules.analysis.findings.cards import DECISIVE_CARD
from royals_rules.analysis.metrics import METRICS, Metric
from royals_rules.analysis.records import (
    ComparisonFigures,
    ComparisonRecord,
    Finding,
    MetricChange,
    OverallVerdict,
    Verdict,
)
from royals_rules.analysis.trust import SHAKY
from royals_rules.simulation.figures import number, point
from royals_rules.simulation.statistics import ALPHA, unseen_rate
from royals_rules.support.messages import Message, joined

MENDED = "mended"  # the code of a fault that A has and B has not
_MOST_GROWTH = 100  # of a run that is suggested to settle a verdict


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
    return finding.code not in (*Verdict, MENDED, SHAKY)


def _size(metric: Metric, change: MetricChange) -> float:
    """Return the size of a change, in differences that players would just notice."""
    return abs(change["difference"].value or 0) / metric.matters


def is_slight(metric: Metric, change: MetricChange) -> bool:
    """Return whether a change is too small for players to notice."""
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
    are_slight = all(is_slight(metric, change) for change in changes.values())
    return Finding(
        code=verdict.value,
        players=max(changes, key=lambda players: _size(metric, changes[players])),
        subject=metric.name,
        message=Message(
            "verdict.moved_slightly" if are_slight else "verdict.moved",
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


class Change(NamedTuple):
    """One metric's change at one number of players."""

    metric: Metric
    players: int
    figures: MetricChange
    games: int  # of the main run

    @property
    def far_end(self) -> float:
        """The largest difference that is not ruled out, with its sign."""
        difference = self.figures["difference"]
        # Games that all came out alike leave room for a kind of game that has not come up.
        end = max(difference.high, difference.low, unseen_rate(self.games, ALPHA), key=abs)
        return min(max(end, -1), 1) if self.metric.is_share else end

    @property
    def clear_verdict(self) -> Verdict | None:
        """Which way it moved, if that is both sure and noticeable."""
        return (
            None if is_slight(self.metric, self.figures) else verdict_on(self.metric, self.figures)
        )

    @property
    def is_measured(self) -> bool:
        """Whether both variants had something to measure."""
        return self.figures["difference"].value is not None

    @property
    def is_open(self) -> bool:
        """Whether a noticeable change is neither shown nor ruled out."""
        return (
            self.is_measured and not self.clear_verdict and abs(self.far_end) >= self.metric.matters
        )

    @property
    def is_nearly_shown(self) -> bool:
        """Whether all of its interval is noticeably better or worse, and yet it is not sure."""
        difference, matters = self.figures["difference"], self.metric.matters
        is_large = difference.low >= matters or difference.high <= -matters
        return bool(self.metric.better) and is_large and not self.figures["significant"]

    @property
    def growth_to_settle(self) -> int:
        """About how many times as large a run must be to show it or rule it out."""
        value = self.figures["difference"].value or 0
        reach = abs(self.far_end - value)
        # Showing takes a wider interval than ruling out, as many things are compared.
        needed = max(abs(value) / 2, self.metric.matters - abs(value))
        return min(max(math.ceil((reach / needed) ** 2), 2), _MOST_GROWTH)


def _changes(by_players: Mapping[int, ComparisonFigures]) -> list[Change]:
    return [
        Change(METRICS[name], players, change, figures["games"])
        for players, figures in by_players.items()
        for name, change in figures["metrics"].items()
    ]


def least_settled_change(by_players: Mapping[int, ComparisonFigures]) -> Change:
    """Return the change that could be most noticeable, of those that are open if any is."""
    return max(
        (change for change in _changes(by_players) if change.is_measured),
        key=lambda change: (
            change.is_open,
            bool(change.metric.better),
            abs(change.far_end) / change.metric.matters,
        ),
    )


def overall_verdict(
    by_players: Mapping[int, ComparisonFigures], findings: Sequence[Finding], trainings: int
) -> OverallVerdict:
    """Return what a change does, from its metrics and from the faults that it brings or mends."""
    codes = {finding.code for finding in findings}
    if DECISIVE_CARD in codes:
        return OverallVerdict.WORSE
    clear = {change.clear_verdict for change in _changes(by_players)}
    is_better = Verdict.BETTER in clear or MENDED in codes
    is_worse = Verdict.WORSE in clear or any(map(is_new_fault, findings))
    if trainings == 1 and (is_better or is_worse):
        return OverallVerdict.UNCLEAR  # a fault may be only the habit of one set of players
    if is_better and is_worse:
        return OverallVerdict.MIXED
    if is_better or is_worse:
        return OverallVerdict.BETTER if is_better else OverallVerdict.WORSE
    largest = least_settled_change(by_players)
    if Verdict.CHANGED in clear and not (largest.is_open and largest.metric.better):
        return OverallVerdict.MIXED
    return OverallVerdict.UNCLEAR if largest.is_open else OverallVerdict.NO_CHANGE


def needs_another_look(comparison: ComparisonRecord) -> bool:
    """Return whether the verdict is unclear, or leaves out a gain or loss that is nearly shown."""
    return comparison.verdict == OverallVerdict.UNCLEAR or any(
        change.is_nearly_shown for change in _changes(comparison.by_players)
    )


def verdict_in_words(comparison: ComparisonRecord) -> list[Message]:
    """Return the sentence that sums up a comparison and, if it is unclear, what is still open."""
    changes = _changes(comparison.by_players)
    codes = {finding.code for finding in comparison.findings}
    if not comparison.finished:
        return [Message("verdict.overall.unfinished")]
    if unsettled := comparison.unsettled:
        metric = METRICS[unsettled["metric"]]
        still_open = Message(
            "verdict.still_open",
            metric=metric.in_sentence,
            players=unsettled["players"],
            change=number(unsettled["change"], metric.is_share, signed=True),
        )
        return [Message("verdict.overall.unclear"), still_open]
    if comparison.verdict == OverallVerdict.NO_CHANGE:
        differences = [change.figures["difference"] for change in changes]
        is_exact = all(each.value is None or each.low == each.high == 0 for each in differences)
        return [Message("verdict.overall.identical" if is_exact else "verdict.overall.no_change")]
    if comparison.verdict == OverallVerdict.MIXED:
        has_gain = MENDED in codes or any(
            change.clear_verdict is Verdict.BETTER for change in changes
        )
        return [Message("verdict.overall.trade_off" if has_gain else "verdict.overall.different")]
    if DECISIVE_CARD in codes:
        return [Message("verdict.overall.decisive_card")]
    is_better = comparison.verdict == OverallVerdict.BETTER
    return [Message("verdict.overall.improvement" if is_better else "verdict.overall.step_back")]
