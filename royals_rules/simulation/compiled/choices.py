"""The facts about score cards and labelled choices: what was on offer, and what was chosen."""

from royals_rules.bots.compiled.memory import winning_sides
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.ops.common import has
from royals_rules.engine.state import SEATS, RuleTables, State
from royals_rules.simulation.compiled.facts import SHARE, Facts

_SOURCE, _TARGET = (Op.CHOOSE_CARD.offset(operand) for operand in ("zone", "bound_for"))


@inline
def _owner_of_operand(state: State, tables: RuleTables, offset: int) -> int:
    """Return who owns a zone that the open question's instruction names."""
    at = state.pc + offset
    return tables.owner[state.regs[tables.code[at]] + state.regs[tables.code[at + 1]]]


@compiled
def record_answer(facts: Facts, state: State, tables: RuleTables, game: int) -> None:
    """Count the answer that has just been given, if it is a label or takes a score card."""
    first_answer = facts.first_answer[state.pc]
    if first_answer >= 0:
        for option in range(state.option_count):
            facts.on_offer[(first_answer + state.options[option]) * facts.games + game] += 1
        at = (first_answer + state.options[state.answer]) * facts.games + game
        facts.answers[at] += 1
        facts.sure_answers[at] += not state.is_unsure
    elif state.question == Question.CARD:
        source = _owner_of_operand(state, tables, _SOURCE)
        if source == state.asker or _owner_of_operand(state, tables, _TARGET) != state.asker:
            return
        for option in range(state.option_count):
            card = state.options[option]
            if card != R.UNSEEN and state.kind[card] < tables.first_character:
                at = state.kind[card] * facts.games + game
                facts.offered[at] += 1
                facts.taken[at] += option == state.answer


@inline
def _record_holders(facts: Facts, state: State, tables: RuleTables, kind: int, game: int) -> None:
    """Count who holds a kind of card, and which sides hold the most. Clear its part of `held`."""
    share, at = SHARE // winning_sides(state, tables), kind * facts.games + game
    most = top_holders = top_shares = 0
    for side in range(tables.sides):
        copies, won = 0, share * has(state.regs[R.WINNERS], side)
        for place in range(kind * SEATS + side, kind * SEATS + tables.players, tables.sides):
            facts.keepers[at] += facts.held[place] > 0
            facts.keeper_shares[at] += won * (facts.held[place] > 0)
            copies += facts.held[place]
            facts.held[place] = 0
        if copies > most:
            most, top_holders, top_shares = copies, 0, 0
        if copies == most:
            top_holders, top_shares = top_holders + 1, top_shares + won
    if top_holders < tables.sides:
        facts.top_holders[at], facts.top_shares[at] = top_holders, top_shares


@compiled
def record_holdings(facts: Facts, state: State, tables: RuleTables, game: int) -> None:
    """Count who ends the game with each kind of score card, and what they won."""
    for card in range(tables.zones, tables.nodes):
        owner, kind = tables.owner[state.zone[card]], state.kind[card]
        if owner != R.NOBODY and kind < tables.first_character:
            facts.held[kind * SEATS + owner] += 1
    for kind in range(tables.first_character):
        _record_holders(facts, state, tables, kind, game)
