"""Teaches Numba to read and write the blocks of `structs.py` as plain loads and stores."""

import operator
import struct
from typing import Any

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.core.imputils import lower_builtin, lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_global
from numba.extending import infer_getattr, models, register_model

from royals_rules.engine.native.structs import (
    LANES,
    ROW_CODE,
    Fixed,
    Link,
    Scalar,
    Span,
    Struct,
    Tail,
    size_of_item,
)

WORD = ir.IntType(64)
VECTOR = ir.VectorType(ir.FloatType(), LANES)
BYTES = ir.IntType(8).as_pointer()


class StructType(types.Type):
    """The type of a block: its address, named after its class."""

    def __init__(self, name: str) -> None:
        super().__init__(name)

    @property
    def fields(self) -> dict[str, Any]:
        return Struct.classes[self.name].fields


class ArrayType(types.Type):
    """One array field: an address, and a length that only bounds checks read."""

    def __init__(self, name: str, code: str, stride: int) -> None:
        self.code, self.stride = code, stride
        super().__init__(name)


class LanesType(types.Type):
    """The type of a row of floats that is held in vector registers."""


LANES_TYPE = LanesType("lanes")


@register_model(LanesType)
class LanesModel(models.PrimitiveModel):
    """How LLVM holds such a row."""

    def __init__(self, manager: Any, lanes: LanesType) -> None:
        super().__init__(manager, lanes, VECTOR)


register_model(StructType)(models.OpaqueModel)


@register_model(ArrayType)
class ArrayModel(models.StructModel):
    """How LLVM holds an array field."""

    def __init__(self, manager: Any, array: ArrayType) -> None:
        super().__init__(manager, array, [("start", types.voidptr), ("length", types.int64)])


def _number(code: str) -> Any:
    """Return the type that an element reads as."""
    return {"f": types.float64, "d": types.float64, ROW_CODE: LANES_TYPE}.get(code, types.int64)


def _stored(code: str) -> Any:
    """Return the type that an element has in memory."""
    floats = {"f": ir.FloatType(), "d": ir.DoubleType(), ROW_CODE: VECTOR}
    return floats.get(code) or ir.IntType(8 * struct.calcsize(code))


def _alignment(code: str) -> int | None:
    """Return what an element's address is a multiple of, if that is less than its size."""
    return 4 if code == ROW_CODE else None


def offset(builder: Any, address: Any, distance: Any) -> Any:
    """Return an address moved on by some bytes."""
    return builder.gep(address, [WORD(distance) if isinstance(distance, int) else distance])


def _tag(builder: Any, access: Any, name: str) -> None:
    """Tell LLVM that different fields never overlap, so it can keep them in registers."""
    add = builder.module.add_metadata
    field = add([name, add(["royals"]), WORD(0)])
    access.set_metadata("tbaa", add([field, field, WORD(0)]))


def load(builder: Any, address: Any, code: str, name: str, shared: bool = False) -> Any:
    """Read an element, widened to a whole word."""
    pointer = builder.bitcast(address, _stored(code).as_pointer())
    if shared:
        value = builder.load_atomic(pointer, "monotonic", struct.calcsize(code))
    else:
        value = builder.load(pointer, align=_alignment(code))
        _tag(builder, value, name)
    if code in ("d", "q", "P", ROW_CODE):
        return value
    if code == "f":
        return builder.fpext(value, ir.DoubleType())
    return builder.zext(value, WORD) if code.isupper() else builder.sext(value, WORD)


def _store(builder: Any, address: Any, code: str, name: str, value: Any) -> None:
    """Write an element, narrowed to its size in memory."""
    if code == "f":
        value = builder.fptrunc(value, _stored(code))
    elif code not in ("d", "q", ROW_CODE):
        value = builder.trunc(value, _stored(code))
    pointer = builder.bitcast(address, value.type.as_pointer())
    _tag(builder, builder.store(value, pointer, align=_alignment(code)), name)


def field_type(block: StructType, name: str) -> Any:
    """Return the type of a block's field, or None if it has no such field."""
    field = block.fields.get(name)
    if isinstance(field, Scalar):
        return _number(field.code)
    if isinstance(field, Link):
        return StructType(field.target.__name__)
    if isinstance(field, Fixed | Span):
        stride = field.stride if isinstance(field, Fixed) else size_of_item(field.code)
        return ArrayType(f"{block.name}.{name}", field.code, stride)
    return None


@infer_getattr
class Fields(AttributeTemplate):
    """Types `block.field`."""

    key = StructType

    def generic_resolve(self, block: StructType, name: str) -> Any:
        return field_type(block, name)


@lower_getattr_generic(StructType)
def get_field(context: Any, builder: Any, block: StructType, base: Any, name: str) -> Any:
    """Build a read of `block.field`."""
    field, tag = block.fields[name], f"{block.name}:{name}"
    address = offset(builder, base, field.offset)
    if isinstance(field, Scalar):
        return load(builder, address, field.code, tag, field.shared)
    if isinstance(field, Link):
        return builder.inttoptr(load(builder, address, "P", tag), BYTES)
    if isinstance(field, Span):
        length = load(builder, offset(builder, address, 8), "q", tag)
        address = builder.inttoptr(load(builder, address, "P", tag), BYTES)
    elif isinstance(field, Tail):
        room = builder.sub(load(builder, base, "q", tag), WORD(field.offset))
        length = builder.udiv(room, WORD(field.stride))
    else:
        length = WORD(field.length)
    return cgutils.make_anonymous_struct(builder, [address, length])


@lower_setattr_generic(StructType)
def _set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    block, given = signature.args
    field = block.fields[name]
    value = context.cast(builder, values[1], given, _number(field.code))
    address = offset(builder, values[0], field.offset)
    _store(builder, address, field.code, f"{block.name}:{name}", value)


@infer_global(operator.getitem)
@infer_global(operator.setitem)
@infer_global(len)
class Items(AbstractTemplate):
    """Types `len(array)`, `array[index]` and assignment to it."""

    def generic(self, given: Any, keywords: Any) -> Any:
        array = given[0]
        if not isinstance(array, ArrayType):
            return None
        item = _number(array.code)
        by_count = [types.int64(array), item(array, types.int64)]
        return [*by_count, types.none(array, types.int64, item)][len(given) - 1]


def _item_address(context: Any, builder: Any, array: ArrayType, value: Any, index: Any) -> Any:
    """Return where an item lies, after a check of its bounds if those are on."""
    if config.BOUNDSCHECK:
        outside = builder.icmp_unsigned(">=", index, builder.extract_value(value, 1))
        with cgutils.if_unlikely(builder, outside):
            context.call_conv.return_user_exc(builder, IndexError, (f"outside {array.name}",))
    return offset(builder, builder.extract_value(value, 0), builder.mul(index, WORD(array.stride)))


def get_item(context: Any, builder: Any, array: ArrayType, value: Any, index: Any) -> Any:
    """Build a read of `array[index]`."""
    address = _item_address(context, builder, array, value, index)
    return load(builder, address, array.code, array.name)


@lower_builtin(operator.getitem, ArrayType, types.int64)
def _get_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return get_item(context, builder, signature.args[0], *values)


@lower_builtin(operator.setitem, ArrayType, types.int64, LanesType)
@lower_builtin(operator.setitem, ArrayType, types.int64, types.Number)
def _set_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array = signature.args[0]
    address = _item_address(context, builder, array, values[0], values[1])
    _store(builder, address, array.code, array.name, values[2])
    return context.get_dummy_value()


@lower_builtin(len, ArrayType)
def _length(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.extract_value(values[0], 1)
