"""The runs that `report`, `compare` and `tune` are made of."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from royals_rules.analysis.sample import Sample, gather_all, gather_metrics, metrics_of, score_bins
from royals_rules.bots.lineup import Bots, line_up
from royals_rules.language.variant import Variant, player_count, program_of
from royals_rules.simulation import results
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.job import Job, Part, Sums
from royals_rules.simulation.runner import Runner
from royals_rules.support.problems import at_least_one, refusal
from royals_rules.support.progress import Interrupted, Stage

STRONG = "mcts:100"
_GREEDY_EFFORT = 50
_PILOT_GAMES = 200
# The size of a run as a share of the main one's, and its least size.
SKILL_GAMES = (0.15, 200)


def player_counts(variants: Sequence[Variant], players: int | Iterable[int] | None) -> list[int]:
    """Those asked for; or else the smallest, a middle and the largest that all allow."""
    if players is not None:
        asked = list(players) if isinstance(players, Iterable) else [players]
        if counts := {player_count(variant, count) for variant in variants for count in asked}:
            return sorted(counts)
    shared = sorted(set.intersection(*(set(variant.players) for variant in variants)))
    if not shared:
        message = "the two variants have no number of players in common"
        raise refusal("--players", "player-count", message, "change `players` in one of them")
    return sorted({shared[0], shared[len(shared) // 2], shared[-1]})


def arm_of(variant: Variant, players: int, bots: Bots) -> Arm:
    program = program_of(variant, players)
    return Arm(program, line_up(bots, program), watched=True)


def challenge(arm: Arm, challenger: str, others: str) -> Arm:
    """One side is the challenger's, and it moves round the table from game to game."""
    bots = [challenger] + [others] * (arm.program.sides - 1)
    return Arm(arm.program, line_up(bots, arm.program))


def default_games(games: int | None, usual: int, arm: Arm) -> int:
    """Slower bots play fewer games, unless a number is given."""
    at_least_one("--games", games)
    return int(games or 0) or min(
        max(usual * _GREEDY_EFFORT // arm.lineup.effort, usual // 20), usual
    )


def _each_arm(
    each: Callable[[Batch], Sums], both: Callable[..., Sums] | None, arms: int, *batches: Batch
) -> Sums:
    sums = dict(both(*batches)) if both else {}
    for index, batch in enumerate(batches[:arms]):
        sums |= {f"{index}/{name}": found for name, found in each(batch).items()}
    return sums


@dataclass(frozen=True)
class Trial:
    """Some variants on the same deals: a sample of each, and sums that are about them together."""

    samples: list[Sample]
    joint: Sums

    @property
    def games(self) -> int:
        return self.samples[0].games


@dataclass
class Experiments:
    """Ctrl-C ends the run under way, which keeps its games; the next run then raises it."""

    runner: Runner
    seed: int
    games: int
    interrupted: bool = False

    def scaled(self, size: tuple[float, int], arm: Arm) -> int:
        """A multiple of the sides, so that a challenger sits in each seat equally often."""
        share, least = size
        sides = arm.program.sides
        return -(-max(round(share * self.games), least) // sides) * sides

    def command(self, words: Sequence[str], counts: Sequence[int], bots: str) -> str:
        """The command line that repeats these runs."""
        players = ["--players", str(counts[0])] if len(counts) == 1 else []
        flags = ["--games", str(self.games), "--bots", bots, "--seed", str(self.seed)]
        return shlex.join(["royals", *words, *players, *flags])

    def _play(self, job: Job, title: str) -> Part:
        if self.interrupted:
            raise KeyboardInterrupt
        try:
            return self.runner.run(job, Stage.MEASURING, players=job.arms[0].program.players)
        except Interrupted as stop:
            self.interrupted = True
            if not stop.partial.games:
                raise KeyboardInterrupt from None
            part: Part = stop.partial
            return part

    def run(
        self,
        title: str,
        arms: Sequence[Arm],
        each: Callable[[Batch], Sums],
        both: Callable[..., Sums] | None = None,
        *,
        games: int | None = None,
        seed: int | None = None,
        beside: Sequence[Arm] = (),
    ) -> Trial:
        """`each` gathers from each arm. `both` gathers from them together, and from those `beside`."""
        summarise = partial(_each_arm, each, both, len(arms))
        seed = self.seed if seed is None else seed
        part = self._play(Job((*arms, *beside), seed, games or self.games, summarise), title)
        own: list[Sums] = [{} for _ in arms]
        for key, found in part.sums.items():
            index, slash, name = key.partition("/")
            if slash:
                own[int(index)][name] = found
        samples = [Sample(arm, part.games, sums) for arm, sums in zip(arms, own, strict=True)]
        return Trial(samples, part.sums)

    def watch(
        self,
        arms: Sequence[Arm],
        both: Callable[..., Sums] | None = None,
        beside: Sequence[Arm] = (),
    ) -> Trial:
        """The main run. A short one goes first, to find the range of the scores."""
        pilot = self.run("warming up", arms, results.summarise, games=min(self.games, _PILOT_GAMES))
        bins = score_bins(*(sample.sums["seat_scores"] for sample in pilot.samples))
        trial = self.run("playing", arms, partial(gather_all, bins), both, beside=beside)
        return Trial([replace(sample, bins=bins) for sample in trial.samples], trial.joint)

    def glance(self, arm: Arm, bots: str, size: tuple[float, int]) -> Sample:
        """The same variant, with other bots in every seat."""
        other = replace(arm, lineup=line_up(bots, arm.program))
        gather = partial(gather_all, range(0))
        return self.run(bots, [other], gather, games=self.scaled(size, arm)).samples[0]

    def skill(self, arms: Sequence[Arm], seed: int | None = None) -> Trial:
        gather = partial(gather_metrics, metrics_of("skill"))
        rivals = [challenge(arm, STRONG, "random") for arm in arms]
        games = self.scaled(SKILL_GAMES, arms[0])
        both = gather if len(arms) == 2 else None
        return self.run("skill", rivals, gather, both, games=games, seed=seed)
