"""The result of `improve` as text and tables. Its words are under `improve` in the catalogues."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from royals_rules.analysis.improving.needs import AIM
from royals_rules.analysis.improving.record import ImprovementRecord, Proposal
from royals_rules.analysis.records import is_fault
from royals_rules.analysis.summaries.aims import aim_blocks
from royals_rules.analysis.summaries.comparison import change_table
from royals_rules.analysis.summaries.details import warning_blocks
from royals_rules.analysis.summaries.summary import Summary, notes_on
from royals_rules.language.layering.layers import Changes
from royals_rules.simulation.figures import INTERVALS
from royals_rules.support.blocks import Block
from royals_rules.support.messages import Message, series
from royals_rules.support.shell import command_line
from royals_rules.wording.variant_names import VariantNames


def proposal_title(number: int, proposal: Proposal) -> Message:
    """Return a proposal's heading."""
    edits = Message("improve.edits", count=len(proposal.settings))
    return Message(
        "improve.proposal" if proposal.confirmed else "improve.unconfirmed",
        number=number,
        edits=edits,
    )


def outcome_blocks(names: VariantNames, proposal: Proposal) -> Iterator[Block]:
    """Yield what a proposal changes, settles, leaves and costs."""
    yield Block(items=[edit.message for edit in proposal.edits])
    for block in aim_blocks(names, proposal.aims, proposal.aims_before):
        yield replace(block, title="")
    mended = [each for each in proposal.mended if each.code != AIM]  # the table has those
    for key, findings in (
        ("mended", mended),
        ("remaining", proposal.remaining),
        ("costs", proposal.costs),
    ):
        if findings:
            yield Block(
                paragraphs=[Message(f"improve.heading.{key}")],
                items=[each.message for each in findings],
            )
    if proposal.confirmed and not proposal.costs:
        yield Block(paragraphs=[Message("improve.no_costs")])


def _opening(result: ImprovementRecord) -> Iterator[Block]:
    yield from warning_blocks(result.findings)
    yield Block(paragraphs=[result.summary], items=[each.message for each in result.conflicts])
    if not any(proposal.confirmed for proposal in result.proposals):
        yield from aim_blocks(result._names, result.aims)
        if faults := [each.message for each in result.findings if is_fault(each)]:
            yield Block(Message("report.findings"), items=faults, numbered=True)
    for number, proposal in enumerate(result.proposals, start=1):
        first, *rest = outcome_blocks(result._names, proposal)
        yield from (replace(first, title=proposal_title(number, proposal)), *rest)
        yield Block(verbatim=command_line(Changes(settings=tuple(proposal.settings)).flags()))
    if any(proposal.confirmed for proposal in result.proposals):
        yield Block(paragraphs=[Message("improve.about")])


def _tables(result: ImprovementRecord) -> Iterator[Block]:
    for number, proposal in enumerate(result.proposals, start=1):
        if proposal.confirmed:
            yield Block(
                proposal_title(number, proposal),
                [Message("improve.about_table", intervals=INTERVALS)],
            )
        for players, figures in proposal.by_players.items():
            yield change_table(result._names, players, figures["metrics"] | figures["measures"])


def improvement_summary(result: ImprovementRecord) -> Summary:
    """Return the result in words."""
    return Summary(
        title=result._names.title,
        scope=Message(
            "improve.scope",
            count=result.trials,
            counts=series(result.players),
            bots=result.bots,
            seed=result.seed,
        ),
        notes=notes_on(result.finished, truncated=0),
        opening=list(_opening(result)),
        background=[],
        tables=list(_tables(result)),
    )
