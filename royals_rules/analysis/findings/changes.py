"""What two variants' games say of each metric and each fault: shown, ruled out, or still open."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from royals_rules.analysis.aims import AimStatus, status_of
from royals_rules.analysis.findings.cards import DECISIVE_CARD
from royals_rules.analysis.findings.evidence import Excuse, Symptom
from royals_rules.analysis.findings.ranking import Case
from royals_rules.analysis.metrics import Metric
from royals_rules.analysis.metrics.metric import LESS, NEITHER, NOTICEABLE_SHARE
from royals_rules.analysis.names import figure_name
from royals_rules.analysis.plans import Run
from royals_rules.analysis.records import MetricChange, Status
from royals_rules.language.aims import Aim
from royals_rules.simulation.figures import number, point
from royals_rules.simulation.statistics import ALPHA, Estimate, difference_of, estimate, unseen_rate
from royals_rules.support.messages import Message
from royals_rules.wording.variant_names import VariantNames

_MOST_GROWTH = 100  # of a run that is suggested to settle a verdict


@dataclass(frozen=True, kw_only=True)
class Change:
    """How one figure differs between A and B, at one number of players."""

    metric: Metric
    title: str
    in_sentence: str
    players: int
    games: int
    a: Estimate
    b: Estimate
    difference: Estimate  # B minus A
    is_significant: bool
    can_prove: bool
    is_aimed_at: bool = False

    @property
    def size(self) -> float:
        """The difference, in differences that players would just notice."""
        return abs(self.difference.value or 0) / self.metric.noticeable

    def far_end(self, sign: int) -> float:
        """Return the largest rise (1) or fall (-1) that is not ruled out, with that sign."""
        end = self.difference.high if sign > 0 else -self.difference.low
        # Games that all came out alike leave room for a kind of game that has not come up.
        end = max(end, unseen_rate(self.games, ALPHA))
        return sign * (min(end, 1) if self.metric.is_share else end)

    def may_move(self, sign: int) -> bool:
        """Return whether a noticeable rise (1) or fall (-1) is neither shown nor ruled out."""
        if self.difference.value is None or (self.is_significant and self.size >= 1):
            return False
        return not self.can_prove or abs(self.far_end(sign)) >= self.metric.noticeable

    @property
    def status(self) -> Status:
        """What the games say of it."""
        if not self.is_significant or self.size < 1:
            return Status.OPEN if self.may_move(1) or self.may_move(-1) else Status.SAME
        if not self.metric.better:
            return Status.CHANGED
        return (
            Status.BETTER if self.metric.better * (self.difference.value or 0) > 0 else Status.WORSE
        )

    @property
    def growth_to_settle(self) -> int:
        """About how many times as large a run must be to show it or rule it out."""
        half_width = (self.far_end(1) - self.far_end(-1)) / 2 / self.metric.noticeable
        # Showing takes a wider interval than ruling out, as many things are compared.
        needed = self.size / 2 if self.size >= 1 else 1 - self.size
        return min(max(math.ceil((half_width / needed) ** 2), 2), _MOST_GROWTH)

    @property
    def figures(self) -> MetricChange:
        """It as the JSON has it."""
        return MetricChange(
            a=self.a,
            b=self.b,
            difference=self.difference,
            significant=self.is_significant,
            status=self.status.value,
        )

    def under(self, aim: Aim) -> Change:
        """Return the change as an aim judges it: nearer is better, and within it all is alike.

        A step across a bound counts however small, if the far side surely misses the aim.
        """
        if self.a.value is None or self.b.value is None:
            return self
        before, after = aim.miss(self.a.value), aim.miss(self.b.value)
        worse, miss = (self.a, before) if abs(before) > abs(after) else (self.b, after)
        better, noticeable = (
            -int(math.copysign(1, miss)) if miss else NEITHER,
            self.metric.noticeable,
        )
        status = status_of(aim, worse, self.metric.is_share, self.can_prove)
        if status is AimStatus.MISSED and not (before and after):
            noticeable = min(noticeable, abs(miss) / 2)
        metric = replace(self.metric, better=better, noticeable=noticeable)
        return replace(self, metric=metric, is_aimed_at=True)

    def worded(self, key: str, sign: int = 1) -> Message:
        """Return a sentence of the catalogues on it. `sign` says which far end that may name."""
        return Message(
            key,
            metric=self.in_sentence,
            a=point(self.a, self.metric.is_share),
            b=point(self.b, self.metric.is_share),
            far_end=number(self.far_end(sign), self.metric.is_share, signed=True),
            players=self.players,
        )


def _excludes_zero(difference: Estimate) -> bool:
    return difference.value is not None and not difference.low <= 0 <= difference.high


def metric_change(run: Run, metric: Metric, alpha: float, names: VariantNames) -> Change:
    """Return how a metric differs in a run of two arms. It is significant if it passes `alpha`."""
    paired, first = run.together.metrics[metric.name], run.samples[0]
    a, b = (metric.estimate(paired.arm(index), ALPHA) for index in (0, 1))
    return Change(
        metric=replace(metric, noticeable=metric.noticeable_at(a.value or 0), is_relative=False),
        title=figure_name(names, metric.name),
        in_sentence=figure_name(names, metric.name, "in_sentence"),
        players=first.arm.program.players,
        games=first.games,
        a=a,
        b=b,
        difference=metric.difference(paired, ALPHA),
        is_significant=first.can_prove and _excludes_zero(metric.difference(paired, alpha)),
        can_prove=first.can_prove,
    )


def _size_change(before: Case | None, after: Case | None) -> Change:
    """Return how a symptom's size differs. One that is absent or clearly excused counts as harmless."""
    case = after or before
    assert case
    symptom, harmless = case.symptom, case.symptom.threshold.real_above

    def sizes(alpha: float) -> list[Estimate]:
        absent = estimate(harmless, harmless, harmless)
        return [
            each.symptom.size_at(alpha) if each and each.symptom.excuse < Excuse.CLEAR else absent
            for each in (before, after)
        ]

    name, (a, b) = Message(f"fault_name.{symptom.code}"), sizes(ALPHA)
    return Change(
        metric=Metric(name=symptom.code, better=LESS, noticeable=NOTICEABLE_SHARE),
        title=name,
        in_sentence=name,
        players=case.evidence.players,
        games=symptom.games,
        a=a,
        b=b,
        difference=difference_of(a, b),
        is_significant=symptom.can_prove and _excludes_zero(difference_of(*sizes(symptom.alpha))),
        can_prove=symptom.can_prove,
    )


@dataclass(frozen=True)
class FaultChange:
    """One fault in A and in B, at one number of players. Either may have nothing to show it in.

    A fault comes or goes only by a change that is shown and noticeable, never by a slip across its
    threshold. Where a metric measures the same thing, it is that metric's change, so the two agree.
    """

    before: Case | None
    after: Case | None
    change: Change

    @classmethod
    def of(cls, before: Case | None, after: Case | None, of_metric: Change | None) -> FaultChange:
        """Return the change of a fault, given that of its metric if it has one."""
        if before and after and after.symptom.code == DECISIVE_CARD:
            # Sizes towards winning and towards losing cannot be compared, so the harmless one is dropped.
            if before.symptom.culprit != after.symptom.culprit:
                is_gone = before.symptom.is_large and after.symptom.is_ruled_out
                before, after = (before, None) if is_gone else (None, after)
        return cls(before, after, of_metric or _size_change(before, after))

    @property
    def symptom(self) -> Symptom:
        """B's symptom, or else A's."""
        case = self.after or self.before
        assert case
        return case.symptom

    @property
    def _was_large(self) -> bool:
        return self.before is not None and self.before.symptom.is_large

    @property
    def _is_large(self) -> bool:
        return self.after is not None and self.after.symptom.is_large

    @property
    def _can_be_a_loss(self) -> bool:
        """Whether it is not just A's fault with a worse metric, which is a loss by itself."""
        return not (self._was_large and self.symptom.metric)

    @property
    def is_new(self) -> bool:
        """Whether B is shown to have brought it, or to have made it noticeably larger."""
        is_proven = self.after is not None and self.after.symptom.is_proven
        return is_proven and self._can_be_a_loss and self.change.status is Status.WORSE

    @property
    def is_mended(self) -> bool:
        """Whether B is shown to have done away with it."""
        return self._was_large and not self._is_large and self.change.status is Status.BETTER

    @property
    def may_be_new(self) -> bool:
        """Whether it is neither shown nor ruled out that B has brought it."""
        if self.is_new or not self._can_be_a_loss or not self.after or self.symptom.is_ruled_out:
            return False
        return self.change.status is Status.WORSE or self.change.may_move(
            -self.change.metric.better
        )

    @property
    def is_likely_new(self) -> bool:
        """Whether B's estimate has it and A's has not, though that is not shown."""
        return self._is_large and not self._was_large and self.may_be_new

    @property
    def may_be_mended(self) -> bool:
        """Whether it is neither shown nor ruled out that B has done away with it."""
        remains = self._is_large and self.symptom.size.low >= self.symptom.threshold.large_from
        if self.is_mended or remains or not self._was_large:
            return False
        return self.change.status is Status.BETTER or self.change.may_move(
            self.change.metric.better
        )

    @property
    def helps(self) -> bool:
        """Whether B is shown to mend it, or to improve its metric."""
        return self.change.status is Status.BETTER if self.symptom.metric else self.is_mended

    @property
    def may_help(self) -> bool:
        """Whether that is neither shown nor ruled out."""
        if self.symptom.metric:
            return self.change.may_move(self.change.metric.better)
        return self.may_be_mended
