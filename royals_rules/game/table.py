"""Reads the machine's state: cards, registers, scores and winners. It hides nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import Program
from royals_rules.bytecode.signals import Status
from royals_rules.engine.ops.common import clamp, has
from royals_rules.engine.state import SEATS, RuleTables, State
from royals_rules.game.view import Decision, Postponed


class Table:
    """A game as it stands, as the referee sees it. `Driver` adds the means to move it on."""

    program: Program
    tables: RuleTables
    state: State
    status: Status | None  # why the machine last stopped; None before it has run
    decision: Decision | None  # the open question

    def cards(self, zone: int) -> list[int]:
        """Return the cards of a zone, from the top."""
        below, cards = self.state.below, []
        card = below[zone]
        while card != zone:
            cards.append(card)
            card = below[card]
        return cards

    def face(self, card: int) -> str:
        """Return the id of a card's kind."""
        return self.program.kinds[self.state.kind[card]].id

    def seats_in(self, register: int) -> tuple[bool, ...]:
        """Return, by seat, whether it is in the set that a register holds."""
        group = self.state.regs[register]
        return tuple(has(group, index) for index in range(self.program.players))

    def row(self, register: int) -> tuple[int, ...]:
        """Return, by seat, the values of the row that begins at a register."""
        return tuple(self.state.regs[register + index] for index in range(self.program.players))

    def scoring_cards(self) -> list[list[int]]:
        """Return, by seat, the cards that count towards its running score."""
        by_seat: list[list[int]] = [[] for _ in range(self.program.players)]
        for number, zone in enumerate(self.program.zones):
            if zone.scores:
                by_seat[zone.owner] += self.cards(number)
        return by_seat

    def running_score(self, seat: int, cards: Iterable[int]) -> int:
        """Return a seat's points plus the values of `cards`: all its scoring cards, or some."""
        registers, kind_of, values = self.state.regs, self.state.kind, self.program.values
        points = registers[R.POINTS + seat - 1]
        return clamp(points + sum(registers[values + kind_of[card]] for card in cards))

    @property
    def values(self) -> dict[str, int]:
        """What each kind of score card is worth now."""
        program = self.program
        kinds = enumerate(program.kinds[: program.first_character], start=program.values)
        return {kind.id: self.state.regs[register] for register, kind in kinds}

    def optional_row(self, register: int) -> tuple[int, ...]:
        """Return a row that the program may not have, in which case it is all 0."""
        return self.row(register) if register else (0,) * self.program.players

    def postponed(self) -> Iterator[Postponed]:
        """Yield the steps that are waiting, event by event and oldest first."""
        registers = self.state.regs
        for event, queue in self.program.postponed.items():
            for index in range(registers[queue]):
                number, seat_index = divmod(registers[queue + R.LIST_HEADER + index], SEATS)
                yield Postponed(event, seat_index + 1, number + 1)

    def picks_of(self, seat: int) -> list[int]:
        """Return the cards that a seat has picked this round, in the order picked."""
        slots = range(seat - 1, self.program.has_picks * self.program.picks * SEATS, SEATS)
        return [self.state.picks[slot] for slot in slots if has(self.state.playing, slot)]

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat: the final scores, or before the end the true running scores."""
        if self.is_over:
            return self.row(R.SCORE)
        by_seat = enumerate(self.scoring_cards(), start=1)
        return tuple(self.running_score(seat, cards) for seat, cards in by_seat)

    @property
    def is_over(self) -> bool:
        return self.status is Status.OVER

    @property
    def rounds_are_over(self) -> bool:
        """Between rounds: whether no other follows in this game."""
        played = self.state.regs[R.ROUND]
        was_last = played == self.program.rounds or bool(played and self.state.last_round)
        return self.is_over or was_last

    @property
    def is_dealing(self) -> bool:
        """Whether the open question is of a shuffle that begins the game, or a match's first."""
        registers, match = self.state.regs, self.program.match
        has_begun = registers[R.ROUND] or (match and registers[match.game] > 1)
        return not has_begun and self.program.sites[self.state.pc].step is None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that share the win; none before the end."""
        won = self.seats_in(R.WINNERS) if self.is_over else ()
        return tuple(seat for seat, has_won in enumerate(won, start=1) if has_won)

    @property
    def shares(self) -> tuple[float, ...]:
        """By seat: its side's share of the win."""
        winners = self.winners
        sides = {(seat - 1) % self.program.sides for seat in winners}
        return tuple(
            1 / len(sides) if seat in winners else 0.0
            for seat in range(1, self.program.players + 1)
        )
