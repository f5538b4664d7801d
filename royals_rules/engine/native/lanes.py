"""Arithmetic on a whole row of floats at once, with the processor's vector instructions.

Every lane gets one plain IEEE operation, and sums are taken in a fixed order. So the bits are the
same on every processor, and without the compiler. Never change a row in place, as with `+=`:
without the compiler it is a view of the array that it came from.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core.imputils import lower_builtin
from numba.core.typing.templates import ConcreteTemplate, infer_global

from royals_rules.engine.native.jit import built_by
from royals_rules.engine.native.lowering import LANES_TYPE, VECTOR
from royals_rules.engine.native.structs import LANES, Lanes

_INDEX = ir.IntType(32)


def _define_operator(function: Any, instruction: str) -> None:
    cases = [LANES_TYPE(LANES_TYPE, LANES_TYPE)]
    members = {"key": function, "cases": cases}
    infer_global(function)(type(f"lanes_{instruction}", (ConcreteTemplate,), members))

    @lower_builtin(function, LANES_TYPE, LANES_TYPE)
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return getattr(builder, instruction)(*values)


_define_operator(operator.add, "fadd")
_define_operator(operator.sub, "fsub")
_define_operator(operator.mul, "fmul")


def _picked(builder: Any, vector: Any, lanes: list[int]) -> Any:
    """Build the vector of some lanes of another."""
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, len(lanes))(lanes))


def _build_filled(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    single = builder.fptrunc(values[0], ir.FloatType())
    return _picked(builder, builder.insert_element(VECTOR(None), single, _INDEX(0)), [0] * LANES)


@built_by(_build_filled)
def filled(value: float) -> Lanes:
    """Return a row that has the value in every lane."""
    return np.full(LANES, value, np.float32)


def _build_total(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    vector, width = values[0], LANES
    while width > 1:
        width //= 2
        halves = (list(range(start, start + width)) for start in (0, width))
        vector = builder.fadd(*[_picked(builder, vector, half) for half in halves])
    return builder.fpext(builder.extract_element(vector, _INDEX(0)), ir.DoubleType())


@built_by(_build_total)
def total(row: Lanes) -> float:
    """Return the sum of the lanes, by adding the two halves again and again."""
    while len(row) > 1:
        row = row[: len(row) // 2] + row[len(row) // 2 :]
    return float(row[0])


def _build_by_sign(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", values[0], VECTOR(None)), *values[1:])


@built_by(_build_by_sign)
def by_sign(row: Lanes, if_positive: Lanes, otherwise: Lanes) -> Lanes:
    """Return, lane by lane, one value where the row is above 0 and another where it is not."""
    return np.where(row > 0, if_positive, otherwise)
