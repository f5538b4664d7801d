"""Picking one card out of a zone."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Find, Question, Reason
from royals_rules.engine.native.dispatch import performs
from royals_rules.engine.native.jit import inline
from royals_rules.engine.ops.common import ASKING, decide, give_up, has, knows
from royals_rules.engine.state import NO_ANSWER, QUICK, RuleTables, State
from royals_rules.support import limits

_BARRED = 1
_PICKED = 2


@inline
def _is_open(s: State, card: int, sifted: int) -> bool:
    return not sifted or s.marks[card] & _BARRED == 0


@performs(Op.UNMARK)
def unmark(s: State, p: RuleTables, on: int, zone: int) -> int:
    card = s.below[zone]
    while card != zone:
        s.marks[card] = 0
        card = s.below[card]
    return on


@performs(Op.MARK)
def mark(s: State, p: RuleTables, on: int, card: int) -> int:
    s.marks[card] = _PICKED | _BARRED
    return on


@performs(Op.SIFT)
def sift(s: State, p: RuleTables, on: int, zone: int, peeker: int, marked: int) -> int:
    card = s.below[zone]
    while card != zone:
        if not (marked and s.marks[card] & _PICKED):
            s.marks[card] = _BARRED if peeker != R.NOBODY and has(s.seen[card], peeker) else 0
        card = s.below[card]
    return on


@performs(Op.BAR)
def bar(s: State, p: RuleTables, on: int, card: int, passes: int, viewer: int) -> int:
    if not passes and knows(s, viewer, card):
        s.marks[card] |= _BARRED
    return on


@inline
def _first_open(s: State, zone: int, sifted: int) -> int:
    """The topmost card that may be picked, or the zone itself."""
    card = s.below[zone]
    while card != zone and not _is_open(s, card, sifted):
        card = s.below[card]
    return card


@performs(Op.ANY_CARD)
def any_card(s: State, p: RuleTables, on: int, result: int, zone: int, sifted: int) -> int:
    s.regs[result] = _first_open(s, zone, sifted) != zone
    return on


@performs(Op.FIND_CARD)
def find_card(
    s: State, p: RuleTables, on: int, card: int, zone: int, how: int, sifted: int, none: int
) -> int:
    best = _first_open(s, zone, sifted)
    if best == zone:
        return give_up(s, Reason.NO_CARD, none)
    if how != Find.TOP:
        sign = 1 if how == Find.HIGHEST else -1
        other = s.below[best]
        while other != zone:
            better = sign * (p.value[s.kind[other]] - p.value[s.kind[best]]) > 0
            if _is_open(s, other, sifted) and (better or how == Find.NEWEST):
                best = other
            other = s.below[other]
    s.regs[card] = best
    return on


@inline
def first_alike(s: State, start: int, index: int) -> int:
    """The first option from `start` on that has the same face as option `index`."""
    kind = s.kind[s.options[index]]
    while s.kind[s.options[start]] != kind:
        start += 1
    return start


@performs(Op.RANDOM_CARD)
def random_card(
    s: State, p: RuleTables, on: int, card: int, zone: int, unseen_by: int, sifted: int, none: int
) -> int:
    excluded = 0 if unseen_by == R.NOBODY else 1 << unseen_by
    count = 0
    other = s.below[zone]
    while other != zone:
        s.options[count] = other
        count += _is_open(s, other, sifted) and s.seen[other] & excluded == 0
        other = s.below[other]
    if count == 0:
        return give_up(s, Reason.NO_CARD, none)
    answer = decide(s, R.CHANCE, Question.CARD, count)
    if answer == NO_ANSWER:
        return ASKING
    s.regs[card] = s.options[first_alike(s, 0, answer)]
    return on


@inline
def offer_kinds(s: State, zone: int, chooser: int, sifted: int) -> int:
    """Offer the topmost card of each kind the chooser knows, then UNSEEN. Returns how many."""
    count = offered = unseen = 0
    card = s.below[zone]
    while card != zone:
        if _is_open(s, card, sifted):
            if has(s.seen[card], chooser):
                kind = s.kind[card] % limits.KINDS
                s.options[count] = card
                count += 1 - (offered >> kind & 1)
                offered |= 1 << kind
            else:
                unseen = 1
        card = s.below[card]
    s.options[count] = R.UNSEEN
    return count + unseen


@inline
def _stake(p: RuleTables, seat: int, zone: int) -> int:
    """Whether points in the zone are for the seat's side (1), against it (-1) or neither."""
    owner = p.counts_for[zone]
    if owner == R.NOBODY:
        return 0
    return p.sign if has(p.team[seat], owner) else -p.sign


@inline
def _most_valuable(s: State, p: RuleTables, count: int, lean: int) -> int:
    best, best_worth = 0, -4 * limits.NUMBER
    for index in range(count):
        card = s.options[index]
        worth = 0 if card == R.UNSEEN else lean * p.value[s.kind[card]]
        if worth > best_worth:
            best, best_worth = index, worth
    return best


@performs(Op.CHOOSE_CARD)
def choose_card(
    s: State,
    p: RuleTables,
    on: int,
    card: int,
    zone: int,
    asker: int,
    bound_for: int,
    sifted: int,
    known: int,
    none: int,
) -> int:
    count = offer_kinds(s, zone, asker, sifted)
    if count == 0:
        return give_up(s, Reason.NO_CARD, none)
    lean = 0
    if s.policy[asker] == QUICK and s.answer == NO_ANSWER:
        lean = _stake(p, asker, bound_for) - _stake(p, asker, zone)
    answer = _most_valuable(s, p, count, lean) if lean else decide(s, asker, Question.CARD, count)
    if answer == NO_ANSWER:
        return ASKING
    s.regs[card] = s.options[answer]
    return on if s.options[answer] == R.UNSEEN else known
