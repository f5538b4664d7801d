"""Compiles a variant's measures, to run once a game is over."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Handler, MeasureRow, Measuring
from royals_rules.language.compiler.assembler import FIXED, Assembler, fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.unit import Unit
from royals_rules.language.compiler.values import value


def compile_measures(unit: Unit, first_address: int, first_register: int) -> Measuring | None:
    """Return their code and registers. These follow the game's own, which stay as they are."""
    if not unit.rules.measures:
        return None
    unit.assembler = assembler = Assembler(banks={FIXED: first_register})
    rows = assembler.reserve(FIXED, len(unit.rules.measures) * unit.players)
    routine = Routine(unit, "measures", Handler("game", "measures"))
    routine.has_final_scores = True
    for index, measure in enumerate(unit.rules.measures.values()):
        for seat in range(unit.players):
            me = fixed(R.LEAD) if measure.of == "game" else routine.constant(seat)
            with routine.scoped(me=me):
                result = value(routine, measure.value)
                routine.emit(Op.COPY, rows + index * unit.players + seat, result)
    routine.emit(Op.HALT)
    return Measuring(
        code=assembler.link(count_steps=False, first_address=first_address).code,
        registers=[0] * (assembler.live_registers - first_register) + list(assembler.constants),
        rows=[
            MeasureRow(id, measure.of == "winners", measure.value.is_condition)
            for id, measure in unit.rules.measures.items()
        ],
    )
