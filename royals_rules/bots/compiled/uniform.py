"""The `random` bot."""

from royals_rules.bots.compiled.memory import BotMemory
from royals_rules.bots.compiled.registry import bot
from royals_rules.engine.state import RuleTables
from royals_rules.engine.streams import roll


@bot("random")
def choose_at_random(memory: BotMemory, tables: RuleTables, settings: int) -> int:
    """Return any option, each equally often."""
    state = memory.known.table
    return roll(state, state.asker, state.option_count)
