"""The result of `tune` as text and a table. Its words are under `tuning` in the catalogues."""

from __future__ import annotations

from collections.abc import Iterator

from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.tuning_record import TuningRecord
from royals_rules.language.variant import rules_of
from royals_rules.simulation.figures import INTERVALS, interval
from royals_rules.support.blocks import Block
from royals_rules.support.messages import Message, series
from royals_rules.wording.variant_names import VariantNames


def _verdict(tuning: TuningRecord) -> Message:
    if not tuning.gain:
        return Message("tuning.verdict.unchecked")
    if not tuning.flags:
        return Message("tuning.verdict.nothing_better")
    if tuning.gain.high < 0:
        return Message("tuning.verdict.ranges_are_worse")
    return Message("tuning.verdict.held" if tuning.held else "tuning.verdict.did_not_hold")


def tuning_blocks(tuning: TuningRecord) -> Iterator[Block]:
    """Yield the goal, the verdict with its flags, and the metrics before and after."""
    title = Message(
        "tuning.title",
        variant=VariantNames(rules_of(tuning._tuned)).title,
        trials=Message("tuning.trials", count=tuning.trials),
        counts=series(tuning.players),
        seed=tuning.seed,
    )
    aims = [
        Message("tuning.raise" if sign > 0 else "tuning.lower", metric=METRICS[name].in_sentence)
        for name, sign in tuning._signs.items()
    ]
    yield Block(title, [Message("tuning.goal", aims=series(aims))])
    yield Block(Message("tuning.result"), [_verdict(tuning)], verbatim=tuning.flags)
    rows = [
        [
            METRICS[name].title,
            interval(values["before"], METRICS[name].is_share),
            interval(values["after"], METRICS[name].is_share),
        ]
        for name, values in tuning.metrics.items()
    ]
    if rows:
        yield Block(
            paragraphs=[Message("tuning.about_table", intervals=INTERVALS)],
            headings=["", Message("tuning.before"), Message("tuning.after")],
            rows=rows,
        )
