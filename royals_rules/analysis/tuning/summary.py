"""The result of `tune` as text and a table. Its words are under `tuning` in the catalogues."""

from __future__ import annotations

from collections.abc import Iterator

from royals_rules.analysis.names import figure_name
from royals_rules.analysis.tuning.objective import Objective
from royals_rules.analysis.tuning.record import BeforeAndAfter, TuningRecord
from royals_rules.language.variant import rules_of
from royals_rules.simulation.figures import INTERVALS, interval, number
from royals_rules.support.blocks import Block
from royals_rules.support.messages import Message, series
from royals_rules.wording.variant_names import VariantNames


def _verdict(tuning: TuningRecord) -> Message:
    if not tuning.gain:
        return Message("tuning.verdict.unchecked")
    if not tuning.flags:
        return Message("tuning.verdict.nothing_better")
    if tuning.gain.high < 0:
        if tuning._ranges_hold_the_rules:
            return Message("tuning.verdict.worse")
        return Message("tuning.verdict.ranges_are_worse")
    if tuning.held:
        return Message("tuning.verdict.held")
    if tuning.trainings:
        return Message("tuning.verdict.did_not_hold_trained")
    return Message("tuning.verdict.did_not_hold")


def _wish(objective: Objective, names: VariantNames) -> Message:
    """Return an aim as in "raise seat balance"."""
    metric = figure_name(names, objective.metric.name, "in_sentence")
    if objective.target is None:
        return Message("tuning.raise" if objective.sign > 0 else "tuning.lower", metric=metric)
    return Message(
        "tuning.reach", metric=metric, target=number(objective.target, objective.metric.is_share)
    )


def _rows(tuning: TuningRecord, names: VariantNames) -> Iterator[list[str]]:
    """Yield a row for each metric, and under it one for the distance from its target."""

    def cells(figures: BeforeAndAfter, is_share: bool) -> list[str]:
        return [interval(figures["before"], is_share), interval(figures["after"], is_share)]

    for name, figures in tuning.metrics.items():
        objective = tuning._objectives[name]
        is_share = objective.metric.is_share
        yield [figure_name(names, name), *cells(figures, is_share)]
        if objective.target is not None:
            title = Message("tuning.distance", target=number(objective.target, is_share))
            yield [title, *cells(tuning.distances[name], is_share)]


def tuning_blocks(tuning: TuningRecord) -> Iterator[Block]:
    """Yield the goal, the verdict with its flags, and the metrics before and after."""
    names = VariantNames(rules_of(tuning._tuned))
    title = Message(
        "tuning.title",
        variant=names.title,
        trials=Message("tuning.trials", count=tuning.trials),
        counts=series(tuning.players),
        seed=tuning.seed,
    )
    objectives = [_wish(objective, names) for objective in tuning._objectives.values()]
    yield Block(title, [Message("tuning.goal", aims=series(objectives))])
    yield Block(Message("tuning.result"), [_verdict(tuning)], verbatim=tuning.flags)
    if tuning.flags and tuning.summary:
        yield Block(Message("tuning.as_a_whole"), [tuning.summary])
    if rows := list(_rows(tuning, names)):
        yield Block(
            paragraphs=[Message("tuning.about_table", intervals=INTERVALS)],
            headings=["", Message("tuning.before"), Message("tuning.after")],
            rows=rows,
        )
