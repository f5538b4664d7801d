"""A screening: a quick look at changed rules, which is enough to choose by but proves nothing.

It has one set of players, with part of the usual training.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from royals_rules.analysis.arms import among_random_players, arm_of, for_screening, with_bots
from royals_rules.analysis.budget import FAULT_ALPHA
from royals_rules.analysis.findings.evidence import Evidence
from royals_rules.analysis.lines import BestLine, Picks, with_line
from royals_rules.analysis.plans import PlannedRun, Run, play_plan
from royals_rules.analysis.sample import NO_BINS, Sample, gather_all, gather_wins
from royals_rules.bots.lineup import Bots
from royals_rules.bots.scale import measure_aside
from royals_rules.language.variant import Variant, program_of, rules_of
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.runner import Runner
from royals_rules.support.progress import Stage
from royals_rules.support.seeds import derived
from royals_rules.wording.variant_names import VariantNames

SIDE_RUNS = ("skill", "random_play")
_SIDE_RUN_SHARE = 0.4  # of the games


@dataclass(frozen=True, kw_only=True)
class Screen:
    """Screens variants. All of them get the same deals."""

    runner: Runner
    bots: Bots
    seed: int
    games: Mapping[int, int]  # by number of players
    side_runs: Collection[str] = SIDE_RUNS
    lines: Mapping[int, Picks] = field(default_factory=dict)  # to play against the players
    stage: Stage = Stage.TRIALS

    def _arms(self, variant: Variant, players: int) -> dict[str, Arm]:
        measure_aside(program_of(variant, players), self.runner.task)
        main = arm_of(variant, players, self.bots)
        arms = {"main": main}
        if "skill" in self.side_runs:
            arms["skill"] = among_random_players(main)
        if "random_play" in self.side_runs:
            arms["random_play"] = with_bots(main, "random")
        if picks := self.lines.get(players):
            arms["line"] = with_line(main, picks)
        return {name: for_screening(arm) for name, arm in arms.items()}

    def train(self, cases: Iterable[tuple[Variant, int]]) -> None:
        """Train the players of several screenings at once, which keeps more cores busy."""
        arms = [arm for case in cases for arm in self._arms(*case).values()]
        self.runner.weights.train(self.runner.missing_runs(arms))

    def play(self, variant: Variant, players: int, share: float = 0) -> Evidence:
        """Screen a variant at one number of players, in a share of the progress that is left."""
        samples: dict[str, Sample] = {}

        def keep(name: str, run: Run) -> None:
            samples[name] = run.samples[0]

        plan = []
        for name, arm in self._arms(variant, players).items():
            games, sides = self.games[players], arm.program.sides
            fewer = max(round(_SIDE_RUN_SHARE * games / sides), 1) * sides
            planned = PlannedRun(
                stage=self.stage,
                arms=[arm],
                seed=derived(self.seed, players),
                games=range(games if name == "main" else fewer),
                gather=partial(gather_all, NO_BINS) if arm.watched else gather_wins,
                keep=partial(keep, name),
            )
            plan.append(planned)
        play_plan(self.runner, plan, share)
        evidence = Evidence(
            names=VariantNames(rules_of(variant)),
            main=samples["main"],
            alpha=FAULT_ALPHA,
            random_play=samples.get("random_play"),
            skill=samples.get("skill"),
        )
        if line := samples.get("line"):
            return replace(evidence, line=BestLine(self.lines[players], line, line))
        return evidence
