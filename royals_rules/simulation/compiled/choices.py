"""The facts about score cards and labelled choices: what was on offer, and what was chosen."""

from royals_rules.bots.compiled.memory import winning_sides
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.ops.common import has
from royals_rules.engine.state import RuleTables, State
from royals_rules.simulation.compiled.facts import NO_CHOICE, SHARE, Facts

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
    if first_answer != NO_CHOICE:
        at = (first_answer + state.answer) * facts.games + game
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


@compiled
def record_holdings(facts: Facts, state: State, tables: RuleTables, game: int) -> None:
    """Count who ends the game with each kind of score card, and what they won."""
    share = SHARE // winning_sides(state, tables)
    for kind in range(tables.first_character):
        facts.kept_by[kind] = 0
    for card in range(tables.zones, tables.nodes):
        owner, kind = tables.owner[state.zone[card]], state.kind[card]
        if owner == R.NOBODY or kind >= tables.first_character:
            continue
        if not has(facts.kept_by[kind], owner):
            facts.kept_by[kind] |= 1 << owner
            at = kind * facts.games + game
            facts.keepers[at] += 1
            facts.keeper_shares[at] += share * has(state.regs[R.WINNERS], owner)
