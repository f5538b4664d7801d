"""The `random` bot."""

from royals_rules.bots.compiled.memory import Mind
from royals_rules.bots.compiled.registry import bot, takes_nothing
from royals_rules.engine.state import Rulebook
from royals_rules.engine.streams import roll


@bot("random", takes_nothing(effort=1))
def choose_at_random(mind: Mind, p: Rulebook, settings: int) -> int:
    s = mind.known.table
    return roll(s, s.asker, s.option_count)
