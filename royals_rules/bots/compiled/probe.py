"""Plays a game at random to see how large it is, and how large its numbers get."""

from royals_rules.bytecode.signals import Status
from royals_rules.engine.machine import advance
from royals_rules.engine.native.jit import entry
from royals_rules.engine.native.structs import Scalar, Span, Struct
from royals_rules.engine.state import RuleTables, State
from royals_rules.engine.streams import roll


class Probe(Struct):
    """What the games so far have shown."""

    decisions = Scalar[int]("q")  # questions with more than one option
    options = Scalar[int]("q")  # that those questions had
    largest = Span[int]("i")  # by register: the largest size seen at a decision


@entry
def probe_game(state: State, tables: RuleTables, probe: Probe) -> int:
    """Play a game that has been dealt to its end, and return the last `Status`."""
    status = advance(state, tables)
    while status == Status.ASKING:
        probe.decisions += 1
        probe.options += state.option_count
        for register in range(len(probe.largest)):
            probe.largest[register] = max(probe.largest[register], abs(state.regs[register]))
        state.answer = roll(state, state.asker, state.option_count)
        status = advance(state, tables)
    return status
