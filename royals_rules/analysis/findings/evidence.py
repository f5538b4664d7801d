"""What is known of a variant, and the symptoms that can be read from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from royals_rules.analysis.experiments import trained_bot
from royals_rules.analysis.lines import BestLine
from royals_rules.analysis.sample import Sample
from royals_rules.analysis.trust import Tested, Trust
from royals_rules.language.rules import Rules
from royals_rules.simulation.statistics import Estimate
from royals_rules.support.messages import Message
from royals_rules.wording.variant_names import VariantNames

# A report makes some fifty tests, so each must pass at one in a thousand.
STRICT = 0.001
_NOTABLE_DIFFERENCE = 0.15  # between the sizes of one symptom with two kinds of player


@dataclass
class Evidence:
    """One variant's runs at one number of players. Any but `main` may not have been played."""

    names: VariantNames
    main: Sample
    random_play: Sample | None = None  # random bots in every seat
    strong_play: Sample | None = None  # the strong bot in every seat
    skill: Sample | None = None  # the strong bot among random ones
    line: BestLine | None = None
    ladder: Sequence[Sample] = ()
    newcomers: Sample | None = None  # greedy bots in every seat, if `main` has trained ones
    trust: Trust | None = None
    alpha: float = STRICT  # how often a symptom's interval may miss

    @property
    def players(self) -> int:
        """The number of players in these runs."""
        return self.main.arm.program.players

    @property
    def second_opinion(self) -> Sample | None:
        """The strong bot's games, unless the main run has trained players, who are stronger still."""
        return None if trained_bot(self.main.arm) else self.strong_play

    @property
    def tested(self) -> Tested | None:
        """The main run with the tests of its players, if they are trained and were tested."""
        return Tested(self.names, self.main, self.trust) if self.trust else None

    @property
    def rules(self) -> Rules:
        """The rules that were played."""
        return self.names.rules


class Fault(NamedTuple):
    """What a symptom or a finding is of."""

    code: str
    subject: str  # such as a character's id


@dataclass(frozen=True)
class Remedy:
    """A change that might mend a fault."""

    description: Message  # it follows "Try"
    setting: str  # as `--set` takes it
    milder: Remedy | None = None  # to try if this one goes too far


@dataclass(frozen=True, kw_only=True)
class Threshold:
    """How large a symptom must be to count."""

    real_above: float  # its interval must lie above this
    large_from: float  # and its estimate must reach this


@dataclass(frozen=True, kw_only=True)
class Symptom:
    """How much of a fault one sample shows, which may be too little to count."""

    code: str
    subject: str
    size: Estimate  # from 0, harmless, to 1, with an interval at `Evidence.alpha`
    threshold: Threshold
    rank: float  # among the kinds of fault; the higher, the worse
    facts: Message
    advice: Message  # for when no remedy is known to work
    remedies: Sequence[Remedy] = ()
    culprit: str = (
        ""  # such as the best seat: two samples may have one fault, but the other way round
    )
    needs_every_count: bool = False  # it counts only if it holds at every number of players
    is_excused: bool = False  # it is no fault however large, as with a rule that fires but rarely
    bots: str = ""  # those of the sample; `symptoms` fills it in

    @property
    def fault(self) -> Fault:
        """What this is a symptom of."""
        return Fault(self.code, self.subject)

    @property
    def value(self) -> float:
        """The size, without its interval."""
        return self.size.value or 0.0

    @property
    def seems_large(self) -> bool:
        """Whether it would count if its estimate were sure."""
        return self.value >= self.threshold.large_from and not self.is_excused

    @property
    def holds(self) -> bool:
        """Whether it is both real and large."""
        return self.size.low > self.threshold.real_above and self.seems_large

    @property
    def severity(self) -> float:
        """The rank, plus up to 1 for how far the size is past large."""
        large_from = self.threshold.large_from
        return self.rank + (self.value - large_from) / (1 - large_from)

    def is_denied_by(self, other: Symptom) -> bool:
        """Return whether another sample clearly has less of it, and too little to matter."""
        return other.value < other.threshold.large_from and other.size.high < self.value

    def is_far_above(self, other: Symptom) -> bool:
        """Return whether another sample denies it, and by more than a near miss."""
        least_gap = min(_NOTABLE_DIFFERENCE, self.value / 2)
        return self.is_denied_by(other) and self.value - other.value >= least_gap

    def differs_from(self, other: Symptom) -> bool:
        """Return whether another sample tells a story that is different in a way that matters."""
        is_apart = other.size.high < self.size.low or self.size.high < other.size.low
        return (
            self.is_far_above(other)
            or (other.holds and other.culprit != self.culprit)
            or (is_apart and abs(other.value - self.value) >= _NOTABLE_DIFFERENCE)
        )
