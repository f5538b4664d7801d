"""The features of rules that only some variants have: what lasts, several picks, and who asks.

All that is read here is public, but for the asker's own picks and the faces that it has seen.
"""

from royals_rules.bots.learning.compiled import keys as K
from royals_rules.bots.learning.compiled.feature_list import (
    MOST_QUEUES,
    Features,
    add,
    add_sized,
    bounded,
    in_units,
    place_of,
    size_of_points,
    squashed,
)
from royals_rules.bots.learning.compiled.keys import UNSEEN_KIND
from royals_rules.bytecode import registers as R
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.ops.common import has, kind_value
from royals_rules.engine.ops.hidden_picks import known_of_pick, knows_pick
from royals_rules.engine.ops.several_turns import turns_to_come
from royals_rules.engine.state import SEATS, RuleTables, State

_EXACT, _SIZE = 0, 1
_UNREVEALED, _TO_COME, _BEGUN_OR_LOST = range(3)  # a pick's turn
_WIDEST_SHIFT = 20


@inline
def _read_values(features: Features, count: int, state: State, tables: RuleTables) -> int:
    """Add how far each score card's value has moved."""
    for kind in range(features.revalued_kinds):
        change = kind_value(state, tables, kind) - features.first_value[kind]
        if change:
            count = add(features, count, K.VALUE, kind, _EXACT, in_units(features, change))
            size = size_of_points(features, tables, change)
            count = add_sized(features, count, K.VALUE, kind, _SIZE, size)
    return count


@inline
def _read_lasting(features: Features, count: int, state: State, tables: RuleTables) -> int:
    """Add each player's further rounds of protection and shift, and the steps that are waiting."""
    for seat in range(tables.players):
        place = place_of(state, tables, seat)
        rounds = state.regs[tables.protected_until + seat] - state.regs[R.ROUND]
        if tables.protected_until and rounds > 0:
            count = add(features, count, K.SHIELD, 0, place, rounds)
        shift = state.regs[tables.shifts + seat]
        if tables.shifts and shift:
            count = add(features, count, K.SHIFT, _EXACT, place, bounded(shift, _WIDEST_SHIFT))
            count = add_sized(features, count, K.SHIFT, _SIZE, place, squashed(0.5 * shift))
    for index in range(features.queues):
        first = features.queue[index] + R.LIST_HEADER
        for at in range(first, first + state.regs[features.queue[index]]):
            steps, seat = state.regs[at] // SEATS, state.regs[at] % SEATS
            what = steps * MOST_QUEUES + index
            count = add(features, count, K.POSTPONED, what, place_of(state, tables, seat), 0)
    return count


@inline
def _read_picks(features: Features, count: int, state: State, tables: RuleTables) -> int:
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
                is_known = knows_pick(state, tables, slot, state.asker)
                kind = state.regs[tables.slot_kinds + slot] if is_known else UNSEEN_KIND
                count = add(features, count, K.PICKED, turn, place, kind)
            elif tables.open_picks or seat == state.asker:
                count = add(
                    features, count, K.PICKED, _UNREVEALED, place, state.kind[state.picks[slot]]
                )
    return count


@inline
def _read_actor(
    features: Features, count: int, state: State, tables: RuleTables, actor: int
) -> int:
    """Add the player who has brought the question about, with what the asker knows of them.

    Their cards are read once more, so that what is learnt about them holds in whichever seat.
    """
    address = state.pc
    count = add(features, count, K.ACTOR, address, K.ACTORS_SEAT, place_of(state, tables, actor))
    gap = size_of_points(features, tables, features.score[actor] - features.score[state.asker])
    count = add_sized(features, count, K.ACTOR, address, K.ACTORS_GAP, gap)
    character = known_of_pick(state, tables, R.CHARACTER, actor, state.asker)
    count = add(features, count, K.ACTOR, address, K.ACTORS_CHARACTER, character)
    for zone in range(R.PILES, tables.zones):
        card = state.below[zone]
        while tables.owner[zone] == actor and card != zone:
            kind = state.kind[card] if has(state.seen[card], state.asker) else UNSEEN_KIND
            count = add(features, count, K.ACTORS_CARD, zone - actor, 0, kind)
            card = state.below[card]
    return count


@compiled
def read_further(features: Features, count: int, state: State, tables: RuleTables) -> int:
    """Add all these features, once the scores have been worked out. Returns the new count."""
    count = _read_values(features, count, state, tables)
    count = _read_lasting(features, count, state, tables)
    if tables.picks > 1:
        count = _read_picks(features, count, state, tables)
    actor, threat = features.actor[state.pc], features.threat[state.pc]
    if actor and state.regs[actor] != state.asker:
        count = _read_actor(features, count, state, tables, state.regs[actor])
    if threat:
        count = add(features, count, K.THREAT, state.regs[threat], 0, 0)
    return count
