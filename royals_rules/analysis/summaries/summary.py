"""The shape that a report's text and a comparison's share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from royals_rules.analysis.records import ComparisonRecord, ReportRecord
from royals_rules.simulation.figures import counted_games
from royals_rules.simulation.results import cut_short_notes
from royals_rules.support.blocks import Block
from royals_rules.support.messages import Message, series


@dataclass(frozen=True, kw_only=True)
class Summary:
    """A result in words. A page puts its charts before the `tables`."""

    title: str
    scope: Message  # what was played
    notes: Sequence[str]  # on what was not played to its end
    opening: Sequence[Block]  # the findings or the verdict
    background: Sequence[Block]  # what else is told in sentences
    tables: Sequence[Block]

    def _heading(self) -> Block:
        return Block(Message("summary.heading", title=self.title, scope=self.scope), self.notes)

    def first_screen(self) -> Iterator[Block]:
        """Yield what the terminal shows without `--details`."""
        yield from (self._heading(), *self.opening)
        if self.tables:
            yield Block(paragraphs=[Message("summary.details")])

    def blocks(self) -> Iterator[Block]:
        """Yield all of it."""
        yield from (self._heading(), *self.opening, *self.background, *self.tables)


def scope_of(result: ReportRecord | ComparisonRecord) -> Message:
    """Return what was played: how many games, by how many players, which bots and which seed."""
    sizes = {figures["games"] for figures in result.by_players.values()}
    sets = {figures["trainings"] for figures in result.by_players.values()}
    games = counted_games(max(sizes))
    if len(sizes) > 1:
        games = Message("summary.up_to", games=games)
    return Message(
        "summary.scope_of_several" if len(result.by_players) > 1 else "summary.scope",
        games=games,
        counts=series(result.by_players),
        bots=Message(
            "summary.trained" if len(sets) == 1 else "summary.trained_up_to",
            bots=result.bots,
            count=result.trainings,
        )
        if result.trainings
        else result.bots,
        seed=result.seed,
    )


def notes_on(finished: bool, truncated: int) -> list[str]:
    """Return notes that the call was stopped and that games were cut short, where they were."""
    notes: list[str] = [] if finished else [Message("summary.unfinished")]
    return notes + cut_short_notes(truncated)
