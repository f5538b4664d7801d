"""Single processor operations that Python spells differently, each written both ways."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils

from royals_rules.engine.native.jit import built_by
from royals_rules.engine.native.lowering import WORD, offset

_ALL_BITS = (1 << 64) - 1
_SIGN = 1 << 63


def _signed(bits: int) -> int:
    """Return the low 64 bits as a signed number."""
    return ((bits & _ALL_BITS) ^ _SIGN) - _SIGN


@built_by(lambda context, builder, signature, values: builder.add(*values))
def wrapping_add(a: int, b: int) -> int:
    """Return the sum, wrapped round to 64 bits."""
    return _signed(a + b)


def _build_fold(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    wide = ir.IntType(128)
    product = builder.mul(*[builder.zext(value, wide) for value in values])
    return builder.trunc(builder.xor(product, builder.lshr(product, wide(64))), WORD)


@built_by(_build_fold)
def fold(a: int, b: int) -> int:
    """Return the two halves of the 128-bit product, xor-ed."""
    product = (a & _ALL_BITS) * (b & _ALL_BITS)
    return _signed(product ^ (product >> 64))


def _build_multiply_shift(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.lshr(builder.mul(values[0], values[1]), values[2])


@built_by(_build_multiply_shift)
def multiply_shift(a: int, b: int, shift: int) -> int:
    """Return the low 64 bits of the product, less the lowest `shift` of those."""
    return (a * b & _ALL_BITS) >> shift


@built_by(lambda context, builder, signature, values: builder.cttz(values[0], cgutils.true_bit))
def lowest_bit(bits: int) -> int:
    """Return the index of the lowest set bit; there must be one."""
    return (bits & -bits).bit_length() - 1


@built_by(lambda context, builder, signature, values: builder.ctpop(values[0]))
def bit_count(bits: int) -> int:
    """Return how many bits are set."""
    return (bits & _ALL_BITS).bit_count()


def build_copy(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """Build a copy of a run of bytes from one block to the same place in another."""
    target, source, start, size = values
    ends = [offset(builder, block, start) for block in (target, source)]
    cgutils.raw_memcpy(builder, *ends, size, 1)
    return context.get_dummy_value()
