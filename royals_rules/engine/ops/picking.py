"""Picking one card out of a zone."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Find, Question, Reason
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.ops.common import ASKING, decide, give_up, has, kind_value, knows
from royals_rules.engine.ops.recalling import recall_card
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import NO_ANSWER, QUICK, SEATS, RuleTables, State
from royals_rules.support import limits

_BARRED = 1
_PICKED = 2
_KIND_BITS = 64


@inline
def _is_open(state: State, card: int, sifted: int) -> bool:
    """Return whether a card may be picked."""
    return not sifted or state.marks[card] & _BARRED == 0


@inline
def _worth(state: State, tables: RuleTables, card: int) -> int:
    return kind_value(state, tables, state.kind[card])


@performs(Op.UNMARK)
def unmark(state: State, tables: RuleTables, next_pc: int, zone: int) -> int:
    card = state.below[zone]
    while card != zone:
        state.marks[card] = 0
        card = state.below[card]
    return next_pc


@performs(Op.MARK)
def mark(state: State, tables: RuleTables, next_pc: int, card: int) -> int:
    state.marks[card] = _PICKED | _BARRED
    return next_pc


@performs(Op.SIFT)
def sift(
    state: State, tables: RuleTables, next_pc: int, zone: int, peeker: int, marked: int
) -> int:
    card = state.below[zone]
    while card != zone:
        if not (marked and state.marks[card] & _PICKED):
            state.marks[card] = (
                _BARRED if peeker != R.NOBODY and has(state.seen[card], peeker) else 0
            )
        card = state.below[card]
    return next_pc


@performs(Op.BAR)
def bar(state: State, tables: RuleTables, next_pc: int, card: int, passes: int, viewer: int) -> int:
    if not passes and knows(state, viewer, card):
        state.marks[card] |= _BARRED
    return next_pc


@performs(Op.BAR_PICKED)
def bar_picked(state: State, tables: RuleTables, next_pc: int, seat: int) -> int:
    for slot in range(seat, R.SLOTS, SEATS):
        if has(state.playing, slot):
            state.marks[state.picks[slot]] |= _BARRED
    return next_pc


@performs(Op.INSIST)
def insist(state: State, tables: RuleTables, next_pc: int, zone: int, urgent: int) -> int:
    """`urgent` is a row with a flag for each character."""
    flags, has_urgent = urgent - tables.first_character, False
    card = state.below[zone]
    while card != zone:
        has_urgent |= _is_open(state, card, 1) and state.regs[flags + state.kind[card]] != 0
        card = state.below[card]
    card = state.below[zone]
    while has_urgent and card != zone:
        if state.regs[flags + state.kind[card]] == 0:
            state.marks[card] |= _BARRED
        card = state.below[card]
    return next_pc


@inline
def _first_open(state: State, zone: int, sifted: int) -> int:
    """Return the topmost card that may be picked, or else the zone itself."""
    card = state.below[zone]
    while card != zone and not _is_open(state, card, sifted):
        card = state.below[card]
    return card


@performs(Op.ANY_CARD)
def any_card(
    state: State, tables: RuleTables, next_pc: int, result: int, zone: int, sifted: int
) -> int:
    state.regs[result] = _first_open(state, zone, sifted) != zone
    return next_pc


@performs(Op.FIND_CARD)
def find_card(
    state: State,
    tables: RuleTables,
    next_pc: int,
    card: int,
    zone: int,
    how: int,
    sifted: int,
    none: int,
) -> int:
    best = _first_open(state, zone, sifted)
    if best == zone:
        return give_up(state, Reason.NO_CARD, none)
    if how != Find.TOP:
        sign = 1 if how == Find.HIGHEST else -1
        other = state.below[best]
        while other != zone:
            gap = _worth(state, tables, other) - _worth(state, tables, best)
            better = sign * gap > 0
            if _is_open(state, other, sifted) and (better or how == Find.NEWEST):
                best = other
            other = state.below[other]
    state.regs[card] = best
    return next_pc


@inline
def first_alike(state: State, start: int, index: int) -> int:
    """Return the first option from `start` on that has the same face as option `index`."""
    kind = state.kind[state.options[index]]
    while state.kind[state.options[start]] != kind:
        start += 1
    return start


@performs(Op.RANDOM_CARD)
def random_card(
    state: State,
    tables: RuleTables,
    next_pc: int,
    card: int,
    zone: int,
    unseen_by: int,
    sifted: int,
    none: int,
) -> int:
    excluded = 0 if unseen_by == R.NOBODY else 1 << unseen_by
    count = 0
    other = state.below[zone]
    while other != zone:
        state.options[count] = other
        count += _is_open(state, other, sifted) and state.seen[other] & excluded == 0
        other = state.below[other]
    if count == 0:
        return give_up(state, Reason.NO_CARD, none)
    answer = decide(state, R.CHANCE, Question.CARD, count)
    if answer == NO_ANSWER:
        return ASKING
    state.regs[card] = state.options[first_alike(state, 0, answer)]
    if state.recalls:
        recall_card(state, R.CHANCE, state.regs[card])
    return next_pc


@compiled
def _is_on_offer(state: State, count: int, kind: int) -> bool:
    """Return whether one of the first `count` options is a card of a kind."""
    index = 0
    while index < count and state.kind[state.options[index]] != kind:
        index += 1
    return index < count


@inline
def offer_kinds(state: State, tables: RuleTables, zone: int, chooser: int, sifted: int) -> int:
    """Offer the topmost card of each kind the chooser knows, then UNSEEN. Returns how many."""
    count = offered = unseen = 0
    card = state.below[zone]
    while card != zone:
        if _is_open(state, card, sifted):
            if has(state.seen[card], chooser):
                bit = state.kind[card] % _KIND_BITS
                is_repeat = offered >> bit & 1
                if tables.kinds > _KIND_BITS and is_repeat:  # another kind may share that bit
                    is_repeat = int(_is_on_offer(state, count, state.kind[card]))
                state.options[count] = card
                count += 1 - is_repeat
                offered |= 1 << bit
            else:
                unseen = 1
        card = state.below[card]
    state.options[count] = R.UNSEEN
    return count + unseen


@inline
def _stake(tables: RuleTables, seat: int, zone: int) -> int:
    """Return whether points in a zone are for the seat's side (1), against it (-1) or neither."""
    owner = tables.counts_for[zone]
    if owner == R.NOBODY:
        return 0
    return tables.sign if has(tables.team[seat], owner) else -tables.sign


@inline
def _most_valuable(state: State, tables: RuleTables, count: int, lean: int) -> int:
    """Return the option of the highest value, or with a negative `lean` of the lowest."""
    best, best_worth = 0, -4 * limits.NUMBER
    for index in range(count):
        card = state.options[index]
        worth = 0 if card == R.UNSEEN else lean * _worth(state, tables, card)
        if worth > best_worth:
            best, best_worth = index, worth
    return best


@performs(Op.CHOOSE_CARD)
def choose_card(
    state: State,
    tables: RuleTables,
    next_pc: int,
    card: int,
    zone: int,
    asker: int,
    bound_for: int,
    sifted: int,
    known: int,
    none: int,
) -> int:
    count = offer_kinds(state, tables, zone, asker, sifted)
    if count == 0:
        return give_up(state, Reason.NO_CARD, none)
    lean = 0
    if state.policy[asker] == QUICK and state.answer == NO_ANSWER:
        lean = _stake(tables, asker, bound_for) - _stake(tables, asker, zone)
    answer = (
        _most_valuable(state, tables, count, lean)
        if lean
        else decide(state, asker, Question.CARD, count)
    )
    if answer == NO_ANSWER:
        return ASKING
    state.regs[card] = state.options[answer]
    if state.recalls:
        recall_card(state, asker, state.options[answer])
    return next_pc if state.options[answer] == R.UNSEEN else known
