"""Puts a search's results into words. They are under `improve` in the catalogues."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from royals_rules.analysis.edits.edit import Edit, Edits, minus
from royals_rules.analysis.findings.changes import Change
from royals_rules.analysis.findings.evidence import Fault, aim_results
from royals_rules.analysis.findings.ranking import Case
from royals_rules.analysis.improving.confirming import Confirmation
from royals_rules.analysis.improving.needs import AIM, UNMET
from royals_rules.analysis.improving.record import Conflict, Contribution, Proposal, ProposalFigures
from royals_rules.analysis.improving.trials import Trials
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.names import figure_name
from royals_rules.analysis.records import Finding, Status
from royals_rules.analysis.summaries.aims import aim_sentence
from royals_rules.language.variant import Variant, rules_of
from royals_rules.simulation.figures import number
from royals_rules.support.messages import Message, joined, series
from royals_rules.wording.diff import differences
from royals_rules.wording.variant_names import VariantNames

_CLEAR_HELP = 0.15  # of a need's penalty


def _changes(before: Variant, after: Variant) -> list[str]:
    return [each.sentence for each in differences(rules_of(before), rules_of(after))]


def _cost_finding(changes: Sequence[Change]) -> Finding:
    """Return the finding that a metric moved, given its changes with the largest first."""
    largest = changes[0]
    moves = (each.worded("verdict.move") for each in sorted(changes, key=lambda each: each.players))
    message = Message("verdict.moved", metric=largest.title, moves=joined(moves, "list.semicolon"))
    is_likely = not any(each.is_significant for each in changes)
    return Finding(
        (Status.WORSE if largest.metric.better else Status.CHANGED).value,
        largest.players,
        largest.metric.name,
        Message("improve.likely_cost", cost=message) if is_likely else message,
        likely=is_likely,
    )


def _costs(changes: Iterable[Change]) -> list[Finding]:
    """Return each metric that seems noticeably worse, and then each that is shown to be different."""
    moved: dict[str, list[Change]] = {}
    for change in sorted(changes, key=lambda each: (not each.metric.better, -each.size)):
        is_loss = change.size >= 1 and change.metric.better * (change.difference.value or 0) < 0
        is_other = change.status is Status.CHANGED and change.metric.name in METRICS
        if is_loss or (is_other and not change.is_aimed_at):
            moved.setdefault(change.metric.name, []).append(change)
    return list(map(_cost_finding, moved.values()))


def _figures(confirmation: Confirmation) -> Iterator[tuple[int, ProposalFigures]]:
    for experiment in confirmation.experiments:
        players, measures = experiment.players, experiment.names[1].rules.measures
        own = {
            each.metric.name: each.figures
            for each in confirmation.weighing.changes
            if each.players == players
        }
        a, b = experiment.runs["main"].samples
        yield (
            players,
            ProposalFigures(
                games=b.games,
                trainings=b.arm.lineup.trainings,
                metrics={name: each for name, each in own.items() if name not in measures},
                measures={name: each for name, each in own.items() if name in measures},
                a=a.figures(),
                b=b.figures(),
            ),
        )


def need_name(names: VariantNames, code: str, subject: str) -> str:
    """Return an aim or a fault inside a sentence."""
    if code == AIM:
        return figure_name(names, subject, "in_sentence")
    name = Message(f"fault_name.{code}")
    if subject not in names.rules.kinds:
        return name
    return Message("improve.fault_of_card", fault=name, card=names.card(subject))


class Narrator:
    """Tells what one search found. `faults` are the cases of the rules as they are, the worst first."""

    def __init__(self, trials: Trials, faults: Sequence[Sequence[Case]]) -> None:
        self.trials, self.base = trials, trials.valid(())
        self.names = VariantNames(rules_of(self.base))
        self._worst = {cases[0].symptom.fault: cases[0] for cases in faults}

    def _name(self, need: Fault) -> str:
        """Return a need inside a sentence."""
        return need_name(self.names, need.code, need.subject)

    def _contribution(
        self, edits: Edits, edit: Edit, costs: Sequence[Finding], unhelped: Container[Fault]
    ) -> Contribution:
        """Return what an edit helps with, and its part in the costs that were confirmed.

        It gets no credit for the `unhelped`, on which the check did not bear the screening out.
        """
        trials, others = self.trials, minus(edits, edit)
        if not trials.is_whole(others):  # the others need it, or the search was stopped
            alone = trials.variant((edit,))
            change = joined(_changes(self.base, alone), "list.space") if alone else edit.setting
            return Contribution(edit.setting, change, [], [], change)
        with_it, without = trials.penalties(edits), trials.penalties(others)
        helps = [
            need
            for need in trials.unmet(others)
            if max(without[need].values()) - max(with_it.get(need, {0: 0}).values()) > _CLEAR_HELP
            and need not in unhelped
        ]
        helps = [need for need in helps if need in trials.yardstick.needs] or helps
        moves = {
            name: fmean(
                trials.readings[edits][count].metrics.get(name, 0)
                - trials.readings[others][count].metrics.get(name, 0)
                for count in trials.counts
            )
            for name in (cost.subject for cost in costs)
            if name in METRICS
        }
        losses = {
            name: move
            for name, move in moves.items()
            if -METRICS[name].better * move >= METRICS[name].noticeable / 2
            and name not in self.names.rules.aims
        }
        change = joined(_changes(trials.valid(others), trials.valid(edits)), "list.space")
        parts: list[str] = [change]
        if helps:
            parts.append(Message("improve.edit.helps", needs=series(map(self._name, helps))))
        if losses:
            told = (
                Message(
                    "improve.edit.loss",
                    metric=METRICS[name].in_sentence,
                    change=number(move, METRICS[name].is_share, signed=True),
                )
                for name, move in losses.items()
            )
            parts.append(Message("improve.edit.costs", costs=series(told)))
        subjects = [need.subject for need in helps]
        return Contribution(
            edit.setting, change, subjects, list(losses), joined(parts, "list.space")
        )

    def _aim_finding(self, need: Fault, confirmation: Confirmation) -> Finding:
        """Return an aim's figure at the count where it is nearest to being missed, or furthest off."""
        results = [each for each in confirmation.aims if each.name == need.subject]
        worst = max(
            results, key=lambda each: max(each._aim.low - each.low, each.high - each._aim.high)
        )
        return Finding(AIM, worst.players, need.subject, aim_sentence(self.names, worst))

    def _mended(self, need: Fault, confirmation: Confirmation) -> Finding:
        if need.code == AIM:
            return self._aim_finding(need, confirmation)
        players = self._worst[need].evidence.players
        cases = {
            each.symptom.fault: each
            for each in confirmation.weighing.faults
            if each.change.players == players
        }
        before = cases[need].before if need in cases else None
        after = next(
            (
                each
                for each in confirmation.cases
                if (each.symptom.fault, each.evidence.players) == (need, players)
            ),
            None,
        )
        message = Message(
            "finding.mended" if after else "finding.mended_alone",
            players=players,
            before=(before or self._worst[need]).symptom.facts,
            now=after and after.symptom.facts,
        )
        return Finding(need.code, players, need.subject, message)

    def _remaining(self, need: Fault, confirmation: Confirmation) -> Finding:
        if need.code == AIM:
            return self._aim_finding(need, confirmation)
        cases = [
            each
            for each in confirmation.cases
            if each.symptom.fault == need and each.evidence.players in confirmation.unsettled[need]
        ]
        worst = max(cases, key=lambda case: case.symptom.value)
        key, players = "remains" if worst.symptom.is_large else "may_remain", worst.evidence.players
        message = Message(f"improve.{key}", players=players, facts=worst.symptom.facts)
        return Finding(
            need.code, players, need.subject, message, likely=not worst.symptom.is_proven
        )

    def proposal(self, edits: Edits, confirmation: Confirmation | None) -> Proposal:
        """Return a proposal. Without a confirmation it has no figures."""
        variant = self.trials.valid(edits)
        costs = _costs(confirmation.weighing.changes) if confirmation else []
        unhelped = set(confirmation.needs) - confirmation.helped if confirmation else set()
        unconfirmed = Proposal(
            changes=_changes(self.base, variant),
            settings=[edit.setting for edit in edits],
            confirmed=False,
            mended=[],
            remaining=[],
            costs=costs,
            edits=[self._contribution(edits, edit, costs, unhelped) for edit in edits],
            aims=[],
            aims_before=[],
            by_players={},
            _variant=variant,
        )
        if not confirmation:
            return unconfirmed
        return replace(
            unconfirmed,
            confirmed=True,
            mended=[self._mended(need, confirmation) for need in confirmation.mended],
            remaining=[self._remaining(need, confirmation) for need in confirmation.unsettled],
            aims=confirmation.aims,
            aims_before=aim_results(each.evidence(0) for each in confirmation.experiments),
            by_players=dict(_figures(confirmation)),
        )

    def conflicts(self, remaining: Iterable[Fault]) -> list[Conflict]:
        """Return the pairs that pull against each other, among the needs that remain and any other.

        That is where each was met by some change, but every change that met the first missed the second.
        """
        trials = self.trials
        found: dict[frozenset[Fault], Conflict] = {}
        unmet = [
            (
                count,
                {
                    need
                    for need, penalty in trials.yardstick.penalties(count, reading).items()
                    if penalty >= UNMET
                },
            )
            for readings in trials.readings.values()
            for count, reading in readings.items()
        ]
        for need in remaining:
            players = trials.unmet(()).get(need)
            at_count = [needs for count, needs in unmet if count == players]
            met = [needs for needs in at_count if need not in needs]
            for other in sorted(set.intersection(*met)) if met else ():
                if any(other not in needs for needs in at_count):
                    message = Message(
                        "improve.conflict", first=self._name(need), second=self._name(other)
                    )
                    found.setdefault(
                        frozenset((need, other)), Conflict([need.subject, other.subject], message)
                    )
        return list(found.values())
