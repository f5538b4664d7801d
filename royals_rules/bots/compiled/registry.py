"""The list of compiled bots, and the one call that reaches them all."""

from collections.abc import Callable

from royals_rules.bots.compiled.memory import BotMemory
from royals_rules.engine.native.dispatch import switch_on_index
from royals_rules.engine.native.jit import F, built_by, compiled
from royals_rules.engine.state import RuleTables

BOTS: dict[str, int] = {}  # each bot's code, by its name
_choosers: list[Callable[[BotMemory, RuleTables, int], int]] = []


def bot(name: str) -> Callable[[F], F]:
    """Register a compiled bot. `bots/specs.py` says how its name is written.

    The function gets the memory, the tables, and where its settings start in `memory.settings`.
    It returns the index of an option.
    """

    def register(function: F) -> F:
        BOTS[name] = len(_choosers)
        _choosers.append(function)
        return compiled(function)

    return register


@built_by(switch_on_index(_choosers))
def consult(code: int, memory: BotMemory, tables: RuleTables, settings: int) -> int:
    """Return the answer of the bot that has this code."""
    return _choosers[code](memory, tables, settings)
