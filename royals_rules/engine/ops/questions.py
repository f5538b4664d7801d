"""Choosing a player, a number or a kind of character."""

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question, Reason
from royals_rules.engine.native.dispatch import performs
from royals_rules.engine.native.jit import inline
from royals_rules.engine.ops.common import ASKING, decide, first_from, give_up
from royals_rules.engine.state import NO_ANSWER, RuleTables, State
from royals_rules.support import limits


@inline
def _settle(s: State, on: int, result: int, asker: int, question: int, count: int) -> int:
    answer = decide(s, asker, question, count)
    if answer == NO_ANSWER:
        return ASKING
    s.regs[result] = s.options[answer]
    return on


@inline
def offer_seats(s: State, group: int, start: int) -> int:
    count = 0
    while group:
        seat = first_from(group, start)
        s.options[count] = seat
        count += 1
        group &= ~(1 << seat)
    return count


@performs(Op.CHOOSE_PLAYER)
def choose_player(
    s: State, p: RuleTables, on: int, seat: int, group: int, asker: int, none: int
) -> int:
    if group == 0:
        return give_up(s, Reason.NO_PLAYER, none)
    return _settle(s, on, seat, asker, Question.PLAYER, offer_seats(s, group, 0))


@performs(Op.CHOOSE_NUMBER)
def choose_number(
    s: State,
    p: RuleTables,
    on: int,
    result: int,
    low: int,
    high: int,
    asker: int,
    question: int,
    none: int,
) -> int:
    if low > high:
        return give_up(s, Reason.NO_OPTION, none)
    count = min(high - low + 1, limits.NUMBER_OPTIONS)
    for index in range(count):
        s.options[index] = low + index
    return _settle(s, on, result, asker, question, count)


@performs(Op.CHOOSE_KIND)
def choose_kind(
    s: State, p: RuleTables, on: int, result: int, allowed: int, asker: int, none: int
) -> int:
    count = 0
    for kind in range(p.first_character, p.kinds):
        if s.regs[allowed + kind - p.first_character]:
            s.options[count] = kind
            count += 1
    if count == 0:
        return give_up(s, Reason.NO_OPTION, none)
    return _settle(s, on, result, asker, Question.CHARACTER, count)
