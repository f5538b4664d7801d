"""The `line:a/b/c` bot: those characters round by round, and otherwise greedy."""

from royals_rules.bots.compiled.greedy import choose_greedily
from royals_rules.bots.compiled.memory import BotMemory, option_code
from royals_rules.bots.compiled.registry import bot
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question
from royals_rules.engine.state import RuleTables


@bot("line")
def follow_line(memory: BotMemory, tables: RuleTables, settings: int) -> int:
    """Pick this round's character of the line if it is on offer; else answer as greedy would."""
    state = memory.known.table
    if state.question == Question.PICK:
        for option in range(state.option_count):
            if option_code(state, option) == memory.settings[settings + state.regs[R.ROUND] - 1]:
                return option
    return choose_greedily(memory, tables, settings)
