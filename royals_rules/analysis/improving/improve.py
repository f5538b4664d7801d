"""Finds small changes that meet a variant's aims and mend its faults, and proves them."""

from __future__ import annotations

import contextlib
import functools
import math
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from royals_rules.analysis.arms import arm_of
from royals_rules.analysis.budget import SCREENING_SIZE
from royals_rules.analysis.counts import Players, player_counts
from royals_rules.analysis.edits.edit import Edits
from royals_rules.analysis.edits.restrictions import Restrictions
from royals_rules.analysis.experiment import Options
from royals_rules.analysis.findings.characters import DOMINANT_LINE
from royals_rules.analysis.improving.asking import checked_effort, texts_of, with_aim
from royals_rules.analysis.improving.confirming import MOST_CONFIRMATIONS, Confirmation, confirm
from royals_rules.analysis.improving.explorer import Explorer
from royals_rules.analysis.improving.needs import Yardstick, reading_of
from royals_rules.analysis.improving.proposals import Narrator
from royals_rules.analysis.improving.record import ImprovementRecord, Proposal
from royals_rules.analysis.improving.summary import improvement_summary
from royals_rules.analysis.improving.trials import STUDY, Trials
from royals_rules.analysis.report import Reporter
from royals_rules.analysis.search.screening import Screen
from royals_rules.analysis.search.study import Study, default_bots, rules_checksum
from royals_rules.bots.lineup import Bots
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.paths import overlap
from royals_rules.language.variant import Variant, arguments_of, as_variant
from royals_rules.simulation.runner import Runner
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.files import attach_partial_result, guarding_inputs
from royals_rules.support.messages import Message
from royals_rules.support.progress import STOPS, CancelToken, OnProgress, Stage, Task
from royals_rules.support.seeds import derived

MOST_PROPOSALS = 3
_SCREENINGS = 110  # for each number of players, at the usual effort
_SCREENINGS_IN_A_CHECK = 25  # about how long one count of a confirmation takes, for the progress
_DIAGNOSIS_SHARE = 0.15  # of the progress
_SCREENING_DEALS, _CHECK_DEALS = 20, 100  # what the seed is derived for


@dataclass(frozen=True)
class Improvement(ImprovementRecord, Shown):
    """What `improve` found."""

    def _blocks(self) -> Iterator[Block]:
        return improvement_summary(self).blocks()

    def _first_screen(self) -> Iterator[Block]:
        return improvement_summary(self).first_screen()


def _is_different(edits: Edits, other: Edits) -> bool:
    """Return whether some edits leave alone at least half of what some others change."""
    shared = sum(any(overlap(each.keys, own.keys) for own in edits) for each in other)
    return shared <= len(other) // 2


def _size(edits: Edits) -> tuple[int, float]:
    return len(edits), sum(edit.size for edit in edits)


class _Improver:
    """Measures a variant, searches and confirms, and can say what is best at any moment."""

    def __init__(
        self,
        reporter: Reporter,
        restrictions: Restrictions,
        study: Study,
        effort: float,
        arguments: Sequence[str],
    ) -> None:
        self.reporter, self.restrictions, self.study = reporter, restrictions, study
        self.runner, self.counts, self.arguments = reporter.runner, reporter.counts, arguments
        self.budget = math.ceil(effort * _SCREENINGS * len(self.counts))
        self.explorer: Explorer | None = None  # set once a need is found
        self.confirmed: dict[Edits, Confirmation] = {}
        self.finished = False

    def play(self) -> None:
        """Find the needs, and then changes that meet them."""
        task = self.runner.task
        offer = functools.partial(task.offer, self.result)
        with task.portion(_DIAGNOSIS_SHARE):
            self.reporter.measure(offer)
        if (yardstick := Yardstick(self.reporter.evidence())).needs:
            trials = Trials(self._screen(), self.restrictions, yardstick, self.study, self.budget)
            trials.begin()
            self.explorer = Explorer(trials, self.restrictions)
            while len(self.confirmed) < MOST_CONFIRMATIONS and self._find_one_more(self.explorer):
                offer()
        self.finished = True
        task.finish(Stage.CHECKING, 0)

    def _screen(self) -> Screen:
        reporter, options = self.reporter, self.reporter.options
        cases = [
            case
            for group in reporter.faults()
            for case in group
            if case.symptom.code == DOMINANT_LINE
        ]
        return Screen(
            runner=self.runner,
            bots=options.bots,
            seed=derived(options.seed, _SCREENING_DEALS),
            games={
                count: each.budget.games_in(SCREENING_SIZE, each.arms[0])
                for count, each in reporter.experiments.items()
            },
            lines={
                case.evidence.players: case.evidence.line.picks
                for case in cases
                if case.evidence.line
            },
        )

    def _offered(self) -> list[Edits]:
        """Return the confirmed edits that no others outdo and that really differ, the smallest first."""
        left = {
            edits: set(each.unsettled) for edits, each in self.confirmed.items() if each.is_good
        }
        offered: list[Edits] = []
        for edits in sorted(left, key=_size):
            is_outdone = any(other < left[edits] for other in left.values())
            is_alike = any(
                not _is_different(edits, other) and not _is_different(other, edits)
                for other in offered
            )
            if not is_outdone and not is_alike:
                offered.append(edits)
        return offered[:MOST_PROPOSALS]

    def _find_one_more(self, explorer: Explorer) -> bool:
        """Search for edits unlike those that have passed, and confirm them. Return whether any were found."""
        trials, offered = explorer.trials, self._offered()
        whole = [edits for edits in offered if not self.confirmed[edits].unsettled]
        if len(whole) == MOST_PROPOSALS:
            return False
        check = _SCREENINGS_IN_A_CHECK * len(self.counts)
        trials.reserve = check * max(MOST_PROPOSALS - len(self.confirmed), 1)

        def is_worth_confirming(edits: Edits) -> bool:
            """Return whether they seem to do more than each that is offered, or as much in another way."""
            unmet = trials.unmet(edits).keys()
            return edits not in self.confirmed and all(
                unmet < left or (not unmet > left and _is_different(edits, other))
                for other in offered
                for left in [self.confirmed[other].unsettled.keys()]
            )

        edits = explorer.explore(
            lambda edits: all(_is_different(edits, other) for other in whole), is_worth_confirming
        )
        if edits:
            with self.runner.task.portion_of_rest(trials.share(check)):
                self._confirm(trials, edits)
        return bool(edits)

    def _confirm(self, trials: Trials, edits: Edits) -> None:
        """Weigh some edits in full. Where the screenings misled, later ones must show more."""
        options, yardstick = self.reporter.options, trials.yardstick
        options = replace(
            options, seed=derived(options.seed, _CHECK_DEALS * (len(self.confirmed) + 1))
        )
        variants = [self.reporter.variant, trials.valid(edits)]
        self.confirmed[edits] = found = confirm(
            self.runner, variants, self.counts, options, yardstick.needs
        )
        readings, expected = (
            {each.players: reading_of(each) for each in found.evidence},
            trials.unmet(edits),
        )
        for need, counts in found.unsettled.items():
            for count in counts if need not in expected else ():
                yardstick.tighten(count, need, trials.readings[edits][count], readings[count])

    def _proposals(self, explorer: Explorer, narrator: Narrator) -> list[Proposal]:
        """Return those that are confirmed. A stopped search that has none gives its best so far."""
        if offered := self._offered():
            return [narrator.proposal(edits, self.confirmed[edits]) for edits in offered]
        best = None if self.finished else explorer.best(lambda edits: edits not in self.confirmed)
        return [narrator.proposal(best, None)] if best else []

    def _outcome(self, proposals: Sequence[Proposal], is_settled: bool) -> str:
        """Return the key of the sentence that sums it up."""
        if not self.finished and not any(each.confirmed for each in proposals):
            return "unconfirmed" if proposals else "stopped"
        if not self.explorer:
            return "sound" if is_settled else "unsettled"
        if not proposals:
            return "nothing"
        return "part" if proposals[0].remaining else "all"

    def result(self) -> Improvement | None:
        """Return what has been found so far, or None if nothing has been played."""
        if not (report := self.reporter.result()):
            return None
        proposals, conflicts = [], []
        if self.explorer:
            trials = self.explorer.trials
            narrator, offered = Narrator(trials, self.reporter.faults()), self._offered()
            proposals = self._proposals(self.explorer, narrator)
            remaining = self.confirmed[offered[0]].unsettled if offered else trials.yardstick.needs
            conflicts = narrator.conflicts(remaining) if self.finished else []
        is_settled = not report.not_ruled_out and not any(each.is_open for each in report.aims)
        return Improvement(
            variant=report.variant,
            seed=report.seed,
            bots=report.bots,
            players=list(self.counts),
            summary=Message(
                f"improve.outcome.{self._outcome(proposals, is_settled)}", count=len(proposals)
            ),
            aims=report.aims,
            findings=[*report.findings, *report.more_findings],
            proposals=proposals,
            conflicts=conflicts,
            trials=self.explorer.trials.spent if self.explorer else 0,
            confirmations=len(self.confirmed),
            finished=self.finished,
            command=self.reporter.experiments[self.counts[0]].command(self.arguments, self.counts),
            _names=report._names,
        )


@guarding_inputs()
def improve(
    variant: Variant | VariantSource,
    *,
    aims: Iterable[str] = (),
    keep: Iterable[str] = (),
    no_new_luck: bool = False,
    effort: float = 1,
    study: str | os.PathLike[str] | None = None,
    players: Players = None,
    games: int | None = None,
    bots: Bots | None = None,
    trainings: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    cancel: CancelToken | None = None,
    on_progress: OnProgress | None = None,
) -> Improvement:
    """Look for small changes that meet a variant's aims and mend its faults, and confirm them.

    `aims` are further ones, such as `shared_wins<=10%`, and `keep` has paths that must not change.
    `bots` are `trained`, unless the `study` was begun with others. `on_progress` is given a
    `Progress` now and then. If `cancel` stops the call, it raises `Cancelled`, whose `partial` is
    the best so far. The other arguments are `royals improve`'s flags.
    """
    variant, keep, effort = as_variant(variant), texts_of(keep), checked_effort(effort)
    variant = functools.reduce(with_aim, texts_of(aims), variant)
    counts, path = player_counts(variant, players), Path(study) if study else None
    restrictions = Restrictions(variant, counts, keep, no_new_luck)
    bots = default_bots(STUDY, path, variant, counts[0]) if bots is None else bots
    question = {
        "rules": rules_checksum(variant),
        "players": counts,
        "games": games and int(games),
        "bots": str(arm_of(variant, counts[0], bots, trainings).lineup),
    }
    opened, task = Study.open(STUDY, path, question, seed), Task(cancel, on_progress)
    options = Options(bots=bots, seed=opened.seed, games=games, trainings=trainings)
    arguments = [
        *("improve", *arguments_of(variant)),
        *(word for each in keep for word in ("--keep", each)),
        *["--no-new-luck"] * no_new_luck,
        *["--effort", f"{effort:g}"] * (effort != 1),
    ]
    with Runner(jobs, cluster, task) as runner:
        reporter = Reporter(runner, variant, counts, options)
        improver = _Improver(reporter, restrictions, opened, effort, arguments)
        with contextlib.suppress(*STOPS), attach_partial_result(improver.result):
            improver.play()
    result = improver.result()
    if result is None or not result.finished:
        raise task.stopped(result)
    return result
