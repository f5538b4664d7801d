"""What `tune` aims for: a weighted mean of metrics, over the numbers of players."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from royals_rules.analysis.experiments import Experiments, arm_of
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.sample import gather_metrics
from royals_rules.bots.lineup import Bots
from royals_rules.language.spelling import suggest
from royals_rules.language.variant import Variant
from royals_rules.simulation.statistics import ALPHA, Estimate, estimate
from royals_rules.support.problems import refusal
from royals_rules.support.seeds import derived
from royals_rules.support.text import quote

DEFAULT_GOALS = ("max:seat_balance", "max:character_variety")
Readings = list[dict[str, Estimate]]  # for each number of players, by metric


def combined(readings: Readings, weights: Mapping[str, float]) -> Estimate:
    """Errors add up within a run, and in squares between runs, which have deals of their own."""
    value, below, above = 0.0, [], []
    for reading in readings:
        own = [(weight, reading[name]) for name, weight in weights.items()]
        middle = sum(weight * (found.value or 0) for weight, found in own)
        ends = [sorted((weight * found.low, weight * found.high)) for weight, found in own]
        value += middle
        below.append(middle - sum(low for low, _ in ends))
        above.append(sum(high for _, high in ends) - middle)
    count = len(readings)
    return estimate(
        value / count, (value - math.hypot(*below)) / count, (value + math.hypot(*above)) / count
    )


@dataclass(frozen=True)
class Goal:
    signs: dict[str, int]  # by metric: 1 to raise it, -1 to lower it

    @classmethod
    def of(cls, texts: Iterable[str]) -> Goal:
        signs: dict[str, int] = {}
        for text in ([texts] if isinstance(texts, str) else list(texts)) or DEFAULT_GOALS:
            way, _, name = text.partition(":")
            flag = f"--goal {text}"
            if way not in ("max", "min"):
                help = "write `max:METRIC` or `min:METRIC`, as in `min:shared_wins`"
                raise refusal(flag, "bad-goal", "this does not say which way", help)
            if name not in METRICS:
                raise refusal(
                    flag, "bad-goal", f"{quote(name)} is not a metric", suggest(name, METRICS)
                )
            if name in signs:
                raise refusal(flag, "bad-goal", f"{quote(name)} is given twice", "keep one")
            signs[name] = 1 if way == "max" else -1
        return cls(signs)

    @property
    def texts(self) -> list[str]:
        return [f"{'max' if sign > 0 else 'min'}:{name}" for name, sign in self.signs.items()]

    @property
    def weights(self) -> dict[str, float]:
        """A just noticeable change counts alike in each metric. Higher is better."""
        total = sum(1 / METRICS[name].matters for name in self.signs)
        return {name: sign / METRICS[name].matters / total for name, sign in self.signs.items()}

    def shown(self, readings: Readings) -> Estimate:
        """A goal of one metric is shown as that metric, even if it is to be lowered."""
        return combined(
            readings, dict.fromkeys(self.signs, 1) if len(self.signs) == 1 else self.weights
        )

    def measure(
        self,
        lab: Experiments,
        variants: Sequence[Variant],
        counts: Sequence[int],
        bots: Bots,
        seed: int,
    ) -> list[Readings]:
        """The readings of each variant and, if there are two, of their difference."""
        is_pair = len(variants) == 2
        found: list[Readings] = [[{} for _ in counts] for _ in range(len(variants) + is_pair)]
        for at, players in enumerate(counts):
            arms, own_seed = (
                [arm_of(each, players, bots) for each in variants],
                derived(seed, players),
            )
            for run in dict.fromkeys(METRICS[name].run for name in self.signs):
                names = [name for name in self.signs if METRICS[name].run == run]
                gather: Callable[..., dict[str, object]] = partial(gather_metrics, names)
                if run == "skill":
                    trial = lab.skill(arms, own_seed)
                else:
                    trial = lab.run(
                        "checking", arms, gather, gather if is_pair else None, seed=own_seed
                    )
                for name in names:
                    for side, sample in enumerate(trial.samples):
                        found[side][at][name] = sample.metric(name)
                    if is_pair:
                        found[2][at][name] = METRICS[name].difference(
                            trial.joint[f"metric:{name}"], ALPHA
                        )
        if lab.interrupted:
            raise KeyboardInterrupt
        return found
