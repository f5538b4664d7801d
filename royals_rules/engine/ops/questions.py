"""Choosing a player, a number or a kind of character."""

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question, Reason
from royals_rules.engine.native.jit import inline
from royals_rules.engine.ops.common import ASKING, decide, first_from, give_up
from royals_rules.engine.ops.recalling import recall_answer
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import NO_ANSWER, RuleTables, State
from royals_rules.support import limits


@inline
def _settle(
    state: State,
    tables: RuleTables,
    next_pc: int,
    result: int,
    asker: int,
    question: int,
    count: int,
) -> int:
    """Ask for one of the options, and put it in the register `result`."""
    answer = decide(state, asker, question, count)
    if answer == NO_ANSWER:
        return ASKING
    state.regs[result] = state.options[answer]
    if state.recalls:
        recall_answer(state, asker, question, answer, 0 if tables.hides_ranges else count)
    return next_pc


@inline
def offer_seats(state: State, group: int, start: int) -> int:
    """Offer the seats of a set, clockwise from `start`. Returns how many."""
    count = 0
    while group:
        seat = first_from(group, start)
        state.options[count] = seat
        count += 1
        group &= ~(1 << seat)
    return count


@inline
def offer_numbers(state: State, low: int, high: int) -> int:
    """Offer the numbers from `low` to `high`, up to the limit. Returns how many."""
    count = min(high - low + 1, limits.NUMBER_OPTIONS)
    for index in range(count):
        state.options[index] = low + index
    return count


@performs(Op.CHOOSE_PLAYER)
def choose_player(
    state: State, tables: RuleTables, next_pc: int, seat: int, group: int, asker: int, none: int
) -> int:
    if group == 0:
        return give_up(state, Reason.NO_PLAYER, none)
    return _settle(
        state, tables, next_pc, seat, asker, Question.PLAYER, offer_seats(state, group, 0)
    )


@performs(Op.CHOOSE_NUMBER)
def choose_number(
    state: State,
    tables: RuleTables,
    next_pc: int,
    result: int,
    low: int,
    high: int,
    asker: int,
    question: int,
    none: int,
) -> int:
    if low > high:
        return give_up(state, Reason.NO_OPTION, none)
    return _settle(state, tables, next_pc, result, asker, question, offer_numbers(state, low, high))


@performs(Op.CHOOSE_KIND)
def choose_kind(
    state: State, tables: RuleTables, next_pc: int, result: int, allowed: int, asker: int, none: int
) -> int:
    count = 0
    for kind in range(tables.first_character, tables.kinds):
        if state.regs[allowed + kind - tables.first_character]:
            state.options[count] = kind
            count += 1
    if count == 0:
        return give_up(state, Reason.NO_OPTION, none)
    return _settle(state, tables, next_pc, result, asker, Question.CHARACTER, count)


@performs(Op.CHOOSE_LABEL)
def choose_label(
    state: State,
    tables: RuleTables,
    next_pc: int,
    result: int,
    offered: int,
    last: int,
    asker: int,
    question: int,
    none: int,
) -> int:
    count = 0
    for label in range(last + 1):
        state.options[count] = label
        count += state.regs[offered + label] != 0
    if count == 0:
        return give_up(state, Reason.NO_OPTION, none)
    return _settle(state, tables, next_pc, result, asker, question, count)
