"""The example in a rulebook: the first round of a game between bots."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle, islice

from royals_rules.bots.lineup import line_up
from royals_rules.bots.seating import Seating
from royals_rules.bytecode.program import Program
from royals_rules.bytecode.signals import Status
from royals_rules.game.driver import Driver
from royals_rules.language.variant import Variant, nearest_count, program_of
from royals_rules.support.blocks import Block
from royals_rules.wording.narration import narrate
from royals_rules.wording.words import Words

_PLAYERS = 3
_GAMES_TRIED = 30  # to find a first round worth telling
_BOTS = ("mcts:30", "greedy")  # they take the games in turn
# Steps times players. These bots think to a game's end, so a longer one is played at random.
_LONG_GAME = 5_000
_MOST_EVENTS = 1_000  # of one try
_MOST_EVENTS_IN_ALL = 5_000
_MOST_LINES = 60


class _FirstRound(Driver):
    """A game that stops after its first round, or sooner if that is too long to tell."""

    @property
    def is_whole(self) -> bool:
        """Whether the round has been played to its end."""
        return self.is_over or (bool(self.events) and self.events[-1].what == "standing")

    def _stops_for(self, status: Status) -> bool:
        return super()._stops_for(status) or len(self.events) > _MOST_EVENTS

    def _run(self) -> Status:
        status = super()._run()
        ends = (at for at, event in enumerate(self.events) if event.what == "standing")
        if (end := next(ends, None)) is not None:
            del self.events[end + self.program.players :]
            return Status.PAUSED
        return Status.PAUSED if len(self.events) > _MOST_EVENTS else status


def _first_rounds(program: Program) -> Iterator[_FirstRound]:
    """Yield the first round of one game after another, until there has been enough play."""
    events = 0
    names = ("random",) if program.most_steps * program.players > _LONG_GAME else _BOTS
    for seed, lineup in enumerate(cycle([line_up(bots, program) for bots in names])):
        game = _FirstRound(program, seed)
        Seating(lineup, program, seed).play_out(game)
        yield game
        events += len(game.events)
        if events > _MOST_EVENTS_IN_ALL:
            return


def _interest(game: _FirstRound) -> tuple[bool, int]:
    """Return how much a round teaches: more for variety, less for steps that do nothing."""
    events = game.events
    shown = {event.subject for event in events if event.what in ("revealed", "played")}
    effects = {event.site.handler for event in events if event.changes_something}
    idle = sum(event.what == "nothing" for event in events)
    return game.is_whole, len(shown) + len(effects) - idle


def worked_round(variant: Variant, words: Words, players: int | None) -> Block:
    """Return the first round of a bot game in which many different things happen."""
    count = players or nearest_count(variant, _PLAYERS)
    games = _first_rounds(program_of(variant, count))
    game = max(islice(games, _GAMES_TRIED), key=_interest)
    told = (line for line in narrate(words, game) if line.until <= len(game.events))
    lines = [line.text for line in told if not line.is_heading]
    if len(lines) > _MOST_LINES or not game.is_whole:
        lines[_MOST_LINES:] = [words("book.worked_goes_on")]
    intro = words("book.worked_intro", players=count)
    return Block(words("book.worked"), [intro], lines, numbered=True)
