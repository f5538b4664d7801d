"""What is known of a variant, and the symptoms that can be read from it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from royals_rules.analysis.aims import AimResult, status_of
from royals_rules.analysis.lines import BestLine
from royals_rules.analysis.metrics import Metric, RunKind
from royals_rules.analysis.metrics.named import metric_named
from royals_rules.analysis.sample import FEWEST_GAMES, Sample
from royals_rules.analysis.trust import Tested, Trust
from royals_rules.language.aims import Aim
from royals_rules.language.rules import Rules
from royals_rules.simulation.statistics import ALPHA, Estimate, estimate
from royals_rules.support.messages import Message
from royals_rules.wording.variant_names import VariantNames

_NOTABLE_DIFFERENCE = 0.15  # between the sizes of one symptom with two kinds of player
_EVEN_ODDS = 0.5
_EXCUSE_ALPHA = 0.001

Size = Callable[[float], Estimate]  # given how often its interval may miss


@dataclass(frozen=True)
class Evidence:
    """One variant's runs at one number of players. Any but `main` may not have been played."""

    names: VariantNames
    main: Sample
    alpha: float  # how often luck may prove a fault, at one look
    random_play: Sample | None = None  # random bots in every seat
    skill: Sample | None = None  # a trained player among random ones
    line: BestLine | None = None
    newcomers: Sample | None = None  # greedy bots in every seat, if `main` has trained ones
    trust: Trust | None = None
    aimed_by: Rules | None = None  # the rules whose aims count, if not those that were played

    @property
    def players(self) -> int:
        """The number of players in these runs."""
        return self.main.arm.program.players

    @property
    def tested(self) -> Tested | None:
        """The main run with the tests of its players, if they are trained and were tested."""
        return Tested(self.names, self.main, self.trust) if self.trust else None

    @property
    def rules(self) -> Rules:
        """The rules that were played."""
        return self.names.rules

    @property
    def aims(self) -> dict[str, Aim]:
        """The aims that hold at this number of players."""
        aims = (self.aimed_by or self.rules).aims
        return {name: aim for name, aim in aims.items() if aim.holds_for(self.players)}

    def figure(self, metric: Metric, alpha: float = ALPHA) -> Estimate | None:
        """Return a metric, a card's rate or a measure, if it was gathered."""
        sample = self.skill if metric.run is RunKind.SKILL else self.main
        return sample.figure(metric, alpha) if sample else None

    def aim_results(self, alpha: float = ALPHA) -> list[AimResult]:
        """Return how each aim fares, of those whose figures were gathered."""
        results = []
        for name, aim in self.aims.items():
            metric = metric_named(self.aimed_by or self.rules, name)
            if (figure := self.figure(metric)) and (tested := self.figure(metric, alpha)):
                status = status_of(aim, tested, metric.is_share, self.main.can_prove)
                results.append(AimResult.of(aim, self.players, figure, status))
        return results


def aim_results(all_evidence: Iterable[Evidence], alpha: float = ALPHA) -> list[AimResult]:
    """Return how each aim fares at each number of players, aim by aim."""
    results = [result for each in all_evidence for result in each.aim_results(alpha)]
    names = [result.name for result in results]
    return sorted(results, key=lambda result: (names.index(result.name), result.players))


class Fault(NamedTuple):
    """What a symptom or a finding is of."""

    code: str
    subject: str  # such as a character's id


@dataclass(frozen=True, kw_only=True)
class Threshold:
    """How large a symptom must be to count."""

    real_above: float  # its interval must lie above this
    large_from: float  # and its estimate must reach this


class Excuse(IntEnum):
    """Whether a symptom is no fault however large, as with a character that must be played."""

    NONE = 0
    UNSURE = 1  # only an estimate says so
    NARROW = 2  # it is sure, but only just holds, as with a rule that fired in a few games
    CLEAR = 3


def excuse_above(share_at: Size, least: float) -> Excuse:
    """Return how surely a share is above the least that excuses a symptom."""
    share = share_at(_EXCUSE_ALPHA)
    if share.value is None or share.value <= least:
        return Excuse.NONE
    return Excuse.CLEAR if share.low > least else Excuse.UNSURE


@dataclass(frozen=True, kw_only=True)
class Symptom:
    """How much of a fault one sample shows, which may be too little to count."""

    code: str
    subject: str
    size_at: Size  # from 0, harmless, to 1
    threshold: Threshold
    rank: float  # among the kinds of fault; the higher, the worse
    facts: Message
    advice: Message  # for when no remedy is known to work
    lies_in: Sequence[str]  # ids and top keys of the rules that may cause it, the likeliest first
    metric: str = ""  # the one that measures the same thing, if any
    culprit: str = ""  # such as the best seat: two samples may have a fault the other way round
    needs_every_count: bool = False  # it counts only if it holds at every number of players
    excuse: Excuse = Excuse.NONE
    is_forced: bool = False  # any excuse is that the rules leave no choice, which mends nothing
    can_prove: bool = True  # `symptoms` clears it if the sample cannot, and fills in the next two
    alpha: float = ALPHA
    games: int = 0

    @cached_property
    def size(self) -> Estimate:
        """The size, with its 95% interval."""
        return self.size_at(ALPHA)

    @property
    def fault(self) -> Fault:
        """What this is a symptom of."""
        return Fault(self.code, self.subject)

    @property
    def value(self) -> float:
        """The size, without its interval."""
        return self.size.value or 0.0

    @property
    def is_large(self) -> bool:
        """Whether its estimate makes it a fault, which is then either proven or likely."""
        is_enough = self.games >= FEWEST_GAMES and not self.excuse
        return is_enough and self.value >= self.threshold.large_from

    @property
    def is_proven(self) -> bool:
        """Whether it is both large and real."""
        return self.is_large and self.can_prove and self._is_real(self.alpha)

    @property
    def is_likely(self) -> bool:
        """Whether it is large, but not proven."""
        return self.is_large and not self.is_proven

    @property
    def is_ruled_out(self) -> bool:
        """Whether it is surely no fault."""
        is_small = self.size.high < self.threshold.large_from
        return self.can_prove and (is_small or self.excuse > Excuse.UNSURE)

    @property
    def is_beyond_noise(self) -> bool:
        """Whether luck is an unlikely cause of it, even if that is not proven."""
        return self._is_real(_EVEN_ODDS)

    def _is_real(self, alpha: float) -> bool:
        return self.size_at(alpha).low > self.threshold.real_above

    @property
    def severity(self) -> float:
        """The rank, plus up to 1 for how far the size is past large."""
        large_from = self.threshold.large_from
        return self.rank + (self.value - large_from) / (1 - large_from)

    def is_far_above(self, other: Symptom) -> bool:
        """Return whether another sample has clearly less of it, and too little to matter."""
        is_less = (
            other.value < other.threshold.large_from
            and other.size_at(other.alpha).high < self.value
        )
        return is_less and self.value - other.value >= min(_NOTABLE_DIFFERENCE, self.value / 2)

    def differs_from(self, other: Symptom) -> bool:
        """Return whether another sample tells a story that is different in a way that matters."""
        ours, theirs = self.size_at(self.alpha), other.size_at(other.alpha)
        is_apart = theirs.high < ours.low or ours.high < theirs.low
        return (
            self.is_far_above(other)
            or (other.is_proven and other.culprit != self.culprit)
            or (is_apart and abs(other.value - self.value) >= _NOTABLE_DIFFERENCE)
        )


def rescaled(size_at: Size, scale: Callable[[float], float]) -> Size:
    """Return a size that is a rising or a falling function of another."""

    def rescaled_at(alpha: float) -> Estimate:
        size = size_at(alpha)
        value = None if size.value is None else scale(size.value)
        return estimate(value, *sorted((scale(size.low), scale(size.high))))

    return rescaled_at


def shortfall(share_at: Size) -> Size:
    """Return 1 minus a share."""
    return rescaled(share_at, lambda share: 1 - share)
