"""The `line:a/b/c` bot: those characters in that order, and otherwise greedy.

With several picks a round, the line names all those of the first round, then those of the second.
"""

from royals_rules.bots.compiled.greedy import choose_greedily
from royals_rules.bots.compiled.memory import BotMemory, option_code
from royals_rules.bots.compiled.registry import bot
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question
from royals_rules.engine.native.jit import inline
from royals_rules.engine.native.primitives import bit_count
from royals_rules.engine.ops.common import slots_of
from royals_rules.engine.state import RuleTables, State

NOT_IN_LINE = -1


@inline
def option_of_kind(state: State, kind: int) -> int:
    """Return the index of the card on offer that is of a kind, or NOT_IN_LINE."""
    for option in range(state.option_count):
        if option_code(state, option) == kind:
            return option
    return NOT_IN_LINE


@inline
def place_in_line(state: State, tables: RuleTables) -> int:
    """Return which of a line's picks the open question is, from 0."""
    picked = bit_count(state.playing & slots_of(1 << state.asker))
    return (state.regs[R.ROUND] - 1) * tables.picks + picked


@bot("line")
def follow_line(memory: BotMemory, tables: RuleTables, settings: int) -> int:
    """Pick the line's next character if it is on offer; else answer as greedy would."""
    state = memory.known.table
    if state.question == Question.PICK:
        option = option_of_kind(state, memory.settings[settings + place_in_line(state, tables)])
        if option != NOT_IN_LINE:
            return option
    return choose_greedily(memory, tables, settings)
