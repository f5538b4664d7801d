"""Losing track of a zone's cards: by a shuffle, or because one of them leaves face down."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question, Signal
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.ops.common import ASKING, decide, is_empty, log
from royals_rules.engine.ops.picking import first_alike
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import NO_ANSWER, RuleTables, State


@compiled
def _forget(state: State, tables: RuleTables, zone: int, keepers: int) -> None:
    """All but the `keepers` lose the faces of a zone, and its cards become one mix.

    Which faces a mix holds is always common knowledge. So a card that everyone knew joins
    alone, and any other brings its whole mix along.
    """
    joined = -1
    card = state.below[zone]
    while card != zone:
        mix = state.mix[card]
        if state.seen[card] != tables.everyone and mix != joined:
            if joined < 0:
                joined = mix
            for other in range(tables.zones, tables.nodes):
                if state.mix[other] == mix:
                    state.mix[other] = joined
        card = state.below[card]
    if joined < 0:
        joined = state.mixes
        state.mixes += 1
    card = state.below[zone]
    while card != zone:
        state.mix[card] = joined
        state.seen[card] &= keepers
        card = state.below[card]


@performs(Op.VEIL)
def veil(
    state: State, tables: RuleTables, next_pc: int, zone: int, other: int, chooser: int
) -> int:
    keepers = (state.seen[zone] | state.seen[other] | 1 << chooser) & tables.everyone
    if keepers != tables.everyone and not is_empty(state, zone):
        _forget(state, tables, zone, keepers)
        if state.listening:
            log(state, Signal.VEILED, R.NOBODY, 0, zone, keepers)
    return next_pc


@inline
def _lay_out(state: State, zone: int, size: int) -> None:
    """Link a zone's cards in the order that they have in `state.options`."""
    above = zone
    for index in range(size):
        card = state.options[index]
        state.below[above] = card
        state.above[card] = above
        above = card
    state.below[above] = zone
    state.above[zone] = above


@compiled
def _place_first_alike(state: State, placed: int, index: int) -> None:
    """Equal cards keep their order, so a record that lists only faces fixes a named card too."""
    index = first_alike(state, placed, index)
    card = state.options[index]
    for at in range(index, placed, -1):
        state.options[at] = state.options[at - 1]
    state.options[placed] = card


@performs(Op.SHUFFLE)
def shuffle(state: State, tables: RuleTables, next_pc: int, zone: int, in_play: int) -> int:
    """Place the cards from the top down, a chance event each. Stopping to ask keeps those already placed."""
    if in_play and state.shuffled == 0 and state.seen[zone] != tables.everyone:
        _forget(state, tables, zone, state.seen[zone])
    size = 0
    card = state.below[zone]
    while card != zone:
        state.options[size] = card
        size += 1
        card = state.below[card]
    for placed in range(state.shuffled, size - 1):
        answer = decide(state, R.DEALER, Question.SHUFFLE, size - placed)
        if answer == NO_ANSWER:
            _lay_out(state, zone, size)
            for index in range(placed, size):
                state.options[index - placed] = state.options[index]
            state.shuffled = placed
            return ASKING
        index = placed + answer
        if in_play and tables.names_cards:
            _place_first_alike(state, placed, index)
        else:
            state.options[placed], state.options[index] = (
                state.options[index],
                state.options[placed],
            )
    _lay_out(state, zone, size)
    state.shuffled = 0
    if state.listening and size:
        log(state, Signal.SHUFFLED, R.NOBODY, 0, zone, 0)
    return next_pc
