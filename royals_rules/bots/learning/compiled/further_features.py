"""The features of rules that only some variants have: what lasts, several picks, and who asks.

All that is read here is public, but for the asker's own picks and the faces that it has seen.
"""

from royals_rules.bots.learning.compiled.sight import (
    MOST_QUEUES,
    UNSEEN_KIND,
    WIDEST_GAP,
    Sight,
    add,
    add_sized,
    bounded,
    place_of,
    size_of_points,
    squashed,
)
from royals_rules.bytecode import registers as R
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.ops.common import has, kind_value
from royals_rules.engine.ops.several_turns import turns_to_come
from royals_rules.engine.state import SEATS, RuleTables, State

# These follow the families of `features.py`.
_VALUE, _SHIELD, _SHIFT, _POSTPONED, _PICKED, _ACTOR, _ACTORS_CARD, _THREAT = range(23, 31)
_EXACT, _SIZE = 0, 1
_UNREVEALED, _TO_COME, _BEGUN_OR_LOST = range(3)  # a pick's turn
_SEAT, _GAP, _CHARACTER = range(3)  # of the actor
_WIDEST_SHIFT = 20


@inline
def _read_values(sight: Sight, count: int, state: State, tables: RuleTables) -> int:
    """Add how far each score card's value has moved."""
    for kind in range(sight.revalued_kinds):
        change = kind_value(state, tables, kind) - sight.first_value[kind]
        if change:
            exact = bounded(int(change / sight.unit), WIDEST_GAP)
            count = add(sight, count, _VALUE, kind, _EXACT, exact)
            size = size_of_points(sight, tables, change)
            count = add_sized(sight, count, _VALUE, kind, _SIZE, size)
    return count


@inline
def _read_lasting(sight: Sight, count: int, state: State, tables: RuleTables) -> int:
    """Add each player's further rounds of protection and shift, and the steps that are waiting."""
    for seat in range(tables.players):
        place = place_of(state, tables, seat)
        rounds = state.regs[tables.protected_until + seat] - state.regs[R.ROUND]
        if tables.protected_until and rounds > 0:
            count = add(sight, count, _SHIELD, 0, place, rounds)
        shift = state.regs[tables.shifts + seat]
        if tables.shifts and shift:
            count = add(sight, count, _SHIFT, _EXACT, place, bounded(shift, _WIDEST_SHIFT))
            count = add_sized(sight, count, _SHIFT, _SIZE, place, squashed(0.5 * shift))
    for index in range(sight.queues):
        first = sight.queue[index] + R.LIST_HEADER
        for at in range(first, first + state.regs[sight.queue[index]]):
            steps, seat = state.regs[at] // SEATS, state.regs[at] % SEATS
            what = steps * MOST_QUEUES + index
            count = add(sight, count, _POSTPONED, what, place_of(state, tables, seat), 0)
    return count


@inline
def _read_picks(sight: Sight, count: int, state: State, tables: RuleTables) -> int:
    """Add every pick of the round that the asker knows, and whether its turn is still to come."""
    to_come = turns_to_come(state)
    for seat in range(tables.players):
        place, is_revealed = (
            place_of(state, tables, seat),
            state.regs[R.CHARACTER + seat] != R.NO_KIND,
        )
        for slot in range(seat, tables.picks * SEATS, SEATS):
            if not has(state.playing, slot):
                break
            if is_revealed:
                turn = _TO_COME if has(to_come, slot) else _BEGUN_OR_LOST
                count = add(
                    sight, count, _PICKED, turn, place, state.regs[tables.slot_kinds + slot]
                )
            elif tables.open_picks or seat == state.asker:
                count = add(
                    sight, count, _PICKED, _UNREVEALED, place, state.kind[state.picks[slot]]
                )
    return count


@inline
def _read_actor(sight: Sight, count: int, state: State, tables: RuleTables, actor: int) -> int:
    """Add the player who has brought the question about, with what the asker knows of them.

    Their cards are read once more, so that what is learnt about them holds in whichever seat.
    """
    address = state.pc
    count = add(sight, count, _ACTOR, address, _SEAT, place_of(state, tables, actor))
    gap = size_of_points(sight, tables, sight.score[actor] - sight.score[state.asker])
    count = add_sized(sight, count, _ACTOR, address, _GAP, gap)
    count = add(sight, count, _ACTOR, address, _CHARACTER, state.regs[R.CHARACTER + actor])
    for zone in range(R.PILES, tables.zones):
        card = state.below[zone]
        while tables.owner[zone] == actor and card != zone:
            kind = state.kind[card] if has(state.seen[card], state.asker) else UNSEEN_KIND
            count = add(sight, count, _ACTORS_CARD, zone - actor, 0, kind)
            card = state.below[card]
    return count


@compiled
def read_further(sight: Sight, count: int, state: State, tables: RuleTables) -> int:
    """Add all these features, once the scores have been worked out. Returns the new count."""
    count = _read_values(sight, count, state, tables)
    count = _read_lasting(sight, count, state, tables)
    if tables.picks > 1:
        count = _read_picks(sight, count, state, tables)
    actor, threat = sight.actor[state.pc], sight.threat[state.pc]
    if actor and state.regs[actor] != state.asker:
        count = _read_actor(sight, count, state, tables, state.regs[actor])
    if threat:
        count = add(sight, count, _THREAT, state.regs[threat], 0, 0)
    return count
