"""The `line:a/b/c` bot: those characters round by round, and otherwise greedy."""

from royals_rules.bots.compiled.greedy import choose_greedily
from royals_rules.bots.compiled.memory import BotMemory, option_code
from royals_rules.bots.compiled.registry import bot
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question
from royals_rules.engine.native.jit import inline
from royals_rules.engine.state import RuleTables, State

NOT_IN_LINE = -1


@inline
def option_of_kind(state: State, kind: int) -> int:
    """Return the index of the card on offer that is of a kind, or NOT_IN_LINE."""
    for option in range(state.option_count):
        if option_code(state, option) == kind:
            return option
    return NOT_IN_LINE


@bot("line")
def follow_line(memory: BotMemory, tables: RuleTables, settings: int) -> int:
    """Pick this round's character of the line if it is on offer; else answer as greedy would."""
    state = memory.known.table
    if state.question == Question.PICK:
        option = option_of_kind(state, memory.settings[settings + state.regs[R.ROUND] - 1])
        if option != NOT_IN_LINE:
            return option
    return choose_greedily(memory, tables, settings)
