"""Blocks of memory with named fields, which read the same in Python and in compiled code.

Numba's own records cost a wrap-around test on each index and give small unsigned types that
overflow differently without the compiler. Here every field reads as a plain int or float.
`lowering.py` teaches Numba these classes.
"""

from __future__ import annotations

import ctypes
import struct
import weakref
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

LANES = 32
Lanes = NDArray[np.float32]  # a row of so many floats; `lanes.py` has its arithmetic
ROW_CODE = "V"
_CODES = "bBhHiqfdP" + ROW_CODE
_CACHE_LINE = 64


class Array(Protocol[T]):
    """How an array field reads."""

    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __len__(self) -> int: ...


class Field:
    """One named part of a block. `code` is its element's type, as the `struct` module spells it."""

    name: str
    offset: int

    def __init__(self, code: str, size: int) -> None:
        if code not in _CODES:
            raise TypeError(f"compiled code cannot read elements of type {code}")
        self.code, self.size = code, size

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name


class Scalar(Field, Generic[T]):
    """One number. A `shared` one may be written by another thread."""

    def __init__(self, code: str = "i", shared: bool = False) -> None:
        super().__init__(code, struct.calcsize(code))
        self.shared = shared
        self._format = struct.Struct(code)

    def __get__(self, instance: Struct, owner: type) -> T:
        return cast(T, self._format.unpack_from(instance.memory, self.offset)[0])

    def __set__(self, instance: Struct, value: T) -> None:
        self._format.pack_into(instance.memory, self.offset, value)


class Fixed(Field, Generic[T]):
    """An array inside the block. Arrays with a `stride` interleave, each at its `column`."""

    def __init__(self, code: str, length: int, stride: int = 0, column: int = 0) -> None:
        self.length, self.column = length, column
        self.stride = stride or struct.calcsize(code)
        super().__init__(code, 0 if column else self.stride * length)

    def __get__(self, instance: Struct, owner: type) -> Array[T]:
        item = struct.calcsize(self.code)
        end = self.offset + self.stride * (self.length - 1) + item if self.length else None
        view: Any = memoryview(instance.memory)[self.offset : end]
        view = instance.__dict__[self.name] = view.cast(self.code)[:: self.stride // item]
        return cast(Array[T], view)


class Tail(Fixed[int]):
    """The last field: an array that fills whatever is left of the block."""

    def __init__(self, code: str) -> None:
        super().__init__(code, 0)


class Span(Field, Generic[T]):
    """An array kept elsewhere, usually by numpy, and read as one flat row."""

    def __init__(self, code: str) -> None:
        super().__init__(code, 16)

    def __get__(self, instance: Struct, owner: type) -> Array[T]:
        return cast(Array[T], instance.__dict__[self.name])

    def __set__(self, instance: Struct, values: Any) -> None:
        flat = values.reshape(-1)
        if flat.dtype != self.code or not values.flags.c_contiguous:
            raise TypeError(f"{self.name} needs a contiguous array of type {self.code}")
        instance.__dict__[self.name] = flat.data
        struct.pack_into("Pq", instance.memory, self.offset, flat.ctypes.data, flat.size)


class Rows(Span[Lanes]):
    """An array of `Lanes`, kept elsewhere. `new_rows` makes one."""

    def __init__(self) -> None:
        super().__init__(ROW_CODE)

    def __set__(self, instance: Struct, values: Any) -> None:
        if values.dtype != "f" or values.shape[1:] != (LANES,) or not values.flags.c_contiguous:
            raise TypeError(f"{self.name} needs contiguous rows of {LANES} floats")
        instance.__dict__[self.name] = values
        struct.pack_into("Pq", instance.memory, self.offset, values.ctypes.data, len(values))


def new_rows(count: int) -> Any:
    """Return rows of zeros that each begin on a cache line, where they are read fastest."""
    floats = np.zeros((count + 1) * LANES, np.float32)
    start = -floats.ctypes.data % _CACHE_LINE // floats.itemsize
    return floats[start : start + count * LANES].reshape(count, LANES)


def size_of_item(code: str) -> int:
    """Return the bytes of one element."""
    return 4 * LANES if code == ROW_CODE else struct.calcsize(code)


class Link(Field, Generic[T]):
    """Another block."""

    def __init__(self, target: type[T]) -> None:
        super().__init__("P", 8)
        self.target = target

    def __get__(self, instance: Struct, owner: type) -> T:
        return cast(T, instance.__dict__[self.name])

    def __set__(self, instance: Struct, value: T) -> None:
        instance.__dict__[self.name] = value
        struct.pack_into("P", instance.memory, self.offset, cast(Struct, value).address)


class Struct:
    """Subclasses list their fields, which lie in that order after the block's own length."""

    classes: ClassVar[dict[str, type[Struct]]] = {}
    at: ClassVar[weakref.WeakValueDictionary[int, Struct]] = weakref.WeakValueDictionary()
    fields: ClassVar[dict[str, Field]]
    size: ClassVar[int]

    def __init_subclass__(cls) -> None:
        cls.fields = {name: field for name, field in vars(cls).items() if isinstance(field, Field)}
        end = table = 8
        for field in cls.fields.values():
            if isinstance(field, Fixed) and field.column:
                field.offset = table + field.column
                continue
            alignment = field.size if isinstance(field, Scalar) else 8
            table = field.offset = -(-end // alignment) * alignment
            end = field.offset + field.size
        cls.size = end
        Struct.classes[cls.__name__] = cls

    def __init__(self, tail_bytes: int = 0) -> None:
        self.memory = bytearray(self.size + tail_bytes)
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(self.memory))
        struct.pack_into("q", self.memory, 0, len(self.memory))

    def published(self) -> int:
        """Return the block's address, by which `Struct.at` finds it for as long as it lives."""
        Struct.at[self.address] = self
        return self.address

    def clone(self) -> Self:
        """Return a copy that shares the spans and links of this one."""
        twin = type(self)(len(self.memory) - self.size)
        twin.memory[:] = self.memory
        for name, value in self.__dict__.items():
            if isinstance(self.fields.get(name), Span | Link):
                twin.__dict__[name] = value
        return twin
