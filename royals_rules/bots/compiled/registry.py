"""The list of compiled bots, and the one call that reaches them all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from numba.core import cgutils

from royals_rules.bots.compiled.memory import BotMemory
from royals_rules.engine.native.jit import F, built_by, compiled, signature_of
from royals_rules.engine.native.lowering import WORD
from royals_rules.engine.state import RuleTables


@dataclass(frozen=True)
class Setup:
    settings: Sequence[int] = ()
    effort: int = 1  # roughly, in random games, what playing one game costs
    tree_size: int = 0


@dataclass(frozen=True)
class CompiledBot:
    code: int
    usage: str
    choose: Callable[[BotMemory, RuleTables, int], int]
    # From what follows the colon and the characters' kind numbers. Raises ValueError with a fix.
    set_up: Callable[[str | None, dict[str, int]], Setup]


BOTS: dict[str, CompiledBot] = {}


def takes_nothing(effort: int) -> Callable[[str | None, dict[str, int]], Setup]:
    def set_up(argument: str | None, characters: dict[str, int]) -> Setup:
        if argument is not None:
            raise ValueError("write it with nothing after its name")
        return Setup(effort=effort)

    return set_up


def bot(usage: str, set_up: Callable[[str | None, dict[str, int]], Setup]) -> Callable[[F], F]:
    """The function gets the mind, the rulebook and where its settings start; it returns an index."""

    def register(function: F) -> F:
        BOTS[usage.partition(":")[0]] = CompiledBot(len(BOTS), usage, function, set_up)
        return compiled(function)

    return register


def _build_consult(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    code, *arguments = values
    answer = cgutils.alloca_once(builder, WORD)
    for found in BOTS.values():
        with builder.if_then(builder.icmp_signed("==", code, WORD(found.code))):
            call = context.get_function(found.choose, signature_of(found.choose))
            builder.store(call(builder, arguments), answer)
    return builder.load(answer)


@built_by(_build_consult)
def consult(code: int, mind: BotMemory, p: RuleTables, settings: int) -> int:
    return list(BOTS.values())[code].choose(mind, p, settings)
