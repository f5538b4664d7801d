"""The `random` bot."""

from royals_rules.bots.compiled.memory import BotMemory
from royals_rules.bots.compiled.registry import bot, takes_nothing
from royals_rules.engine.state import RuleTables
from royals_rules.engine.streams import roll


@bot("random", takes_nothing(effort=1))
def choose_at_random(mind: BotMemory, p: RuleTables, settings: int) -> int:
    s = mind.known.table
    return roll(s, s.asker, s.option_count)
