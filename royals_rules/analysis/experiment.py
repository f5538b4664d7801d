"""One variant, or two on the same deals, played at one number of players, look by look."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from royals_rules.analysis.arms import (
    among_random_players,
    arm_of,
    trained_bot,
    with_bots,
    with_trainings,
)
from royals_rules.analysis.budget import FAULT_ALPHA, Budget, RunSize
from royals_rules.analysis.findings.evidence import Evidence
from royals_rules.analysis.lines import BestLine, LineSearch
from royals_rules.analysis.metrics import Metric, RunKind
from royals_rules.analysis.metrics.named import metric_named, place_of
from royals_rules.analysis.plans import Gather, GatherTogether, PlannedRun, Run
from royals_rules.analysis.sample import (
    NO_BINS,
    Sample,
    Totals,
    gather_all,
    gather_metrics,
    gather_scores,
    gather_wins,
    metrics_of,
    score_bins,
)
from royals_rules.analysis.trust import Trust, challenger_arm, search_arm
from royals_rules.bots.lineup import Bots
from royals_rules.bots.scale import measure_aside
from royals_rules.language.aims import PLAY_RATE
from royals_rules.language.variant import Variant, rules_of
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.runner import Runner
from royals_rules.support.progress import Stage, Task
from royals_rules.support.seeds import derived
from royals_rules.support.shell import command_line
from royals_rules.wording.variant_names import VariantNames

NEWCOMER = "greedy"
_PILOT_SIZE = RunSize(share=0, least=200)
_RANDOM_PLAY_SIZE = RunSize(share=0.1, least=1000)
_NEWCOMER_SIZE = RunSize(share=0.06, least=600)
_CHALLENGER_SIZE = RunSize(share=0.2, least=1500)
_SEARCH_SIZE = RunSize(share=0.0125, least=100)
_SKILL_SHARE = 0.5  # of each look's games
_PILOT_DEALS = 4  # what the seed is derived for


@dataclass(frozen=True, kw_only=True)
class Options:
    """The flags that `report`, `compare` and the searches share. None leaves a size to the budget."""

    bots: Bots
    seed: int
    games: int | None = None
    trainings: int | None = None
    comparisons: int = 1  # how many changes are weighed, which then share the error rates


@dataclass
class _GatherAll:
    """Gathers everything, with the bins of scores that a pilot run may have set by then."""

    bins: range = NO_BINS

    def __call__(self, batch: Batch) -> Totals:
        return gather_all(self.bins, batch)


class Experiment:
    """Plans the runs of some variants, and adds up their results in `runs`, by name."""

    def __init__(
        self,
        variants: Sequence[Variant],
        players: int,
        options: Options,
        task: Task,
        figures: Sequence[str] = (),
    ) -> None:
        """`figures` names any rates to compare beyond those of the characters and the aims."""
        self.players, self.options, self._figures = players, options, figures
        self.names = [VariantNames(rules_of(variant)) for variant in variants]
        arms = [arm_of(variant, players, options.bots, options.trainings) for variant in variants]
        for arm in arms:
            measure_aside(arm.program, task)  # the budget would measure too, but cannot be stopped
        self.budget = Budget.of(arms, options.games, options.trainings)
        self.arms = [with_trainings(arm, self.budget.looks[0].trainings) for arm in arms]
        self.runs: dict[str, Run] = {}
        self.looks_planned = 0
        self._gather_main = _GatherAll()

    @property
    def can_look_again(self) -> bool:
        """Whether the budget has another look."""
        return self.looks_planned < len(self.budget.looks)

    @property
    def is_same_play(self) -> bool:
        """Whether the variants compile to the same game, whatever their names and texts."""
        return len({arm.program.fingerprint for arm in self.arms}) == 1

    @property
    def own_figures(self) -> list[Metric]:
        """The measures, play rates and aimed-at take rates that all the variants have."""
        rules = self.names[-1].rules
        play_rates = (f"{PLAY_RATE}.{id}" for id in rules.characters)
        return [
            metric_named(rules, name)
            for name in dict.fromkeys([*rules.measures, *play_rates, *rules.aims, *self._figures])
            if all(place_of(arm.program, name) for arm in self.arms)
        ]

    def _keep(self, name: str, run: Run) -> None:
        if name == "pilot":
            self._gather_main.bins = score_bins(run.samples)
        elif name == "main":
            bins = self._gather_main.bins
            run = replace(run, samples=[replace(sample, bins=bins) for sample in run.samples])
        self.runs[name] = self.runs[name] + run if name in self.runs else run

    def planned(
        self,
        name: str,
        stage: Stage,
        arms: Sequence[Arm],
        games: range | RunSize,
        gather: Gather,
        together: GatherTogether | None = None,
        bots: str = "",
    ) -> PlannedRun:
        """Return a run whose result is added to `runs[name]`. One arm gathers nothing `together`."""
        if isinstance(games, RunSize):
            games = range(min(self.budget.games_in(games, arm) for arm in arms))
        return PlannedRun(
            stage=stage,
            bots=bots,
            arms=arms,
            seed=self.options.seed,
            games=games,
            gather=gather,
            gather_together=together if len(arms) > 1 else None,
            keep=partial(self._keep, name),
        )

    def plan_pilot(self) -> list[PlannedRun]:
        """Plan the short run that finds the range of the scores, for the chart of their spread."""
        pilot = self.planned("pilot", Stage.PILOT, self.arms, _PILOT_SIZE, gather_scores)
        return [replace(pilot, seed=derived(pilot.seed, _PILOT_DEALS))]

    def plan_look(
        self, stage: Stage = Stage.MEASURING, also: GatherTogether | None = None
    ) -> list[PlannedRun]:
        """Plan the next look. `also` gathers more from the main run's games, side by side."""
        look = self.budget.looks[self.looks_planned]
        self.looks_planned += 1
        arms = [with_trainings(arm, look.trainings) for arm in self.arms]
        metrics = [*metrics_of(RunKind.MAIN), *self.own_figures]
        together = partial(_gather_together, metrics, also)
        rivals = [with_trainings(among_random_players(arm), look.trainings) for arm in self.arms]
        paired_skill = partial(gather_metrics, metrics_of(RunKind.SKILL))
        skill_games = look.games[: _skill_games(len(look.games), rivals)]
        plan = [
            self.planned("main", stage, arms, look.games, self._gather_main, together),
            self.planned("skill", Stage.SKILL, rivals, skill_games, gather_wins, paired_skill),
        ]
        if self.looks_planned == 1:  # some faults are told from what random players do
            plan.append(self._plan_other_bots("random_play", "random", _RANDOM_PLAY_SIZE))
        return plan

    def _plan_other_bots(self, name: str, bots: str, size: RunSize) -> PlannedRun:
        arms = [with_bots(arm, bots) for arm in self.arms]
        together = partial(gather_metrics, metrics_of(RunKind.MAIN))
        return self.planned(name, Stage.OTHER_BOTS, arms, size, _GatherAll(), together, bots)

    def plan_second_opinions(self) -> list[PlannedRun]:
        """Plan the games of newcomers and the tests of the trained players, if those play."""
        if not (bot := trained_bot(self.arms[0])):
            return []
        plan = [self._plan_other_bots("newcomers", NEWCOMER, _NEWCOMER_SIZE)]
        for name, rival, size in (
            ("challenger", challenger_arm, _CHALLENGER_SIZE),
            ("search", search_arm, _SEARCH_SIZE),
        ):
            arms = [rival(arm) for arm in self.arms]
            plan.append(self.planned(name, Stage.CHALLENGING, arms, size, gather_wins, bots=bot))
        return plan

    def evidence(self, index: int = 0) -> Evidence:
        """Return what is known of one of the variants, once some of the main run is played."""

        def sample(name: str) -> Sample | None:
            return self.runs[name].samples[index] if name in self.runs else None

        challenger, search = sample("challenger"), sample("search")
        return Evidence(
            names=self.names[index],
            main=self.runs["main"].samples[index],
            alpha=FAULT_ALPHA / len(self.budget.looks),
            aimed_by=self.names[-1].rules,
            random_play=sample("random_play"),
            skill=sample("skill"),
            newcomers=sample("newcomers"),
            trust=Trust(challenger, search) if challenger and search else None,
        )

    def best_line(self, runner: Runner, index: int = 0) -> BestLine | None:
        """Search for the best line against one variant's players, if they are trained."""
        arm, evidence = self.arms[index], self.evidence(index)
        if not trained_bot(arm) or not evidence.random_play:
            return None
        search = LineSearch(runner, arm, self.budget, self.options.seed)
        return search.best_line(evidence.main, evidence.random_play)

    def command(
        self, arguments: Sequence[str], counts: Sequence[int], options: Options | None = None
    ) -> str:
        """Return the command line that plays this at some numbers of players, or with other options."""
        options = options or self.options
        flags = {
            "--players": ",".join(map(str, counts)),
            "--games": options.games,
            "--bots": self.arms[0].lineup,
            "--trainings": options.trainings,
            "--seed": options.seed,
        }
        given = [[flag, str(value)] for flag, value in flags.items() if value is not None]
        return command_line(["royals", *arguments, *(word for pair in given for word in pair)])


def _skill_games(games: int, arms: Sequence[Arm]) -> int:
    """Return a share of a look's games in which the trained player has each seat equally often."""
    sides = math.lcm(*(arm.program.sides for arm in arms))
    return math.ceil(_SKILL_SHARE * games / sides) * sides


def _gather_together(
    metrics: Sequence[Metric], also: GatherTogether | None, *batches: Batch
) -> Totals:
    return Totals(
        also(*batches).statistics if also else {}, gather_metrics(metrics, *batches).metrics
    )
