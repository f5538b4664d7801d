"""Decorators that compile plain annotated functions. `NUMBA_DISABLE_JIT=1` leaves them as is."""

import ctypes
import functools
import inspect
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast, get_type_hints

import numba
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import lower_builtin
from numba.core.typing.templates import ConcreteTemplate, infer_global

from royals_rules.engine.native.cache import cached
from royals_rules.engine.native.lowering import LANES_TYPE, WORD, StructType
from royals_rules.engine.native.sources import sources_of
from royals_rules.engine.native.structs import Lanes, Struct

F = TypeVar("F", bound=Callable[..., Any])
Builder = Callable[[Any, Any, Any, Any], Any]

_TYPES: dict[Any, Any] = {
    Lanes: LANES_TYPE,
    int: types.int64,
    float: types.float64,
    bool: types.boolean,
    type(None): types.none,
}
# Nothing here allocates, so reference counting is off.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}
_loading = threading.RLock()


class _Entry(NamedTuple):
    source: Path
    load: Callable[[], Any]


_entries: dict[Callable[..., int], _Entry] = {}
_uncompiled: dict[int, Callable[..., int]] = {}  # by `address_of`, when there is no compiler
_loaded: dict[Callable[..., int], Any] = {}  # the machine code of each entry that has some


def signature_of(function: Callable[..., Any]) -> Any:
    """Return Numba's signature for a function's annotations."""
    hints = get_type_hints(function).items()
    numba_types = {name: _TYPES.get(hint) or StructType(hint.__name__) for name, hint in hints}
    return numba_types.pop("return")(*numba_types.values())


def built_by(build: Builder) -> Callable[[F], F]:
    """In compiled code, a call of the function becomes what `build` writes in LLVM."""

    def register(function: F) -> F:
        signature = signature_of(function)
        members = {"key": function, "cases": [signature]}
        template = type(function.__name__, (ConcreteTemplate,), members)
        infer_global(function, types.Function(template))
        lower_builtin(function, *signature.args)(build)
        return function

    return register


def _compiled(function: F, inlined: bool) -> F:
    @functools.cache
    def result() -> Any:
        options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "forceinline": inlined}
        dispatcher = numba.njit(signature_of(function), **options, **_OPTIONS)(function)
        return next(iter(dispatcher.overloads.values()))

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        context.add_linking_libs([result().library])
        return context.call_internal(builder, result().fndesc, signature, values)

    return built_by(call)(function)


def compiled(function: F) -> F:
    """Let compiled code call a function. Its annotations are its one signature."""
    return _compiled(function, inlined=False)


def inline(function: F) -> F:
    """Let compiled code call a function, which is copied into each caller."""
    return _compiled(function, inlined=True)


def entry(function: F) -> F:
    """A compiled function that Python may call too, without the GIL. It is cached on disk.

    It must not return 0, which is how Numba reports an exception from such a function. Other
    compiled code calls it by address, so that it is compiled only once.
    """
    if numba.config.DISABLE_JIT:
        return function
    signature, symbol = signature_of(function), f"royals_{function.__name__}"
    source = Path(inspect.getfile(function)).resolve()
    earlier = list(_entries.values())

    @functools.cache
    def load_native() -> Any:
        # It may call any entry of the files that it imports, and those must be there first.
        for other in earlier:
            if other.source in sources_of(source):
                other.load()
        build = numba.cfunc(signature, cache=True, **_OPTIONS)
        native = cached(function.__name__, source, lambda: build(function))
        binding.add_symbol(symbol, native.address)
        prototype = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_int64] * len(signature.args))
        _loaded[from_python] = prototype(native.address)
        return native  # kept here, as its machine code goes when it does

    @functools.wraps(function)
    def from_python(*values: Any) -> int:
        if from_python not in _loaded:
            load(from_python)
        words = [value.address if isinstance(value, Struct) else value for value in values]
        result = _loaded[from_python](*words)
        if not result:
            raise RuntimeError(f"the compiled `{function.__name__}` failed")
        return int(result)

    def from_compiled(context: Any, builder: Any, _: Any, values: Any) -> Any:
        prototype = ir.FunctionType(WORD, [value.type for value in values])
        callee = cgutils.get_or_insert_function(builder.module, prototype, symbol)
        result = builder.call(callee, values)
        with cgutils.if_unlikely(builder, cgutils.is_null(builder, result)):
            context.call_conv.return_user_exc(builder, RuntimeError, (f"{symbol} failed",))
        return result

    _entries[from_python] = _Entry(source, load_native)
    return cast(F, built_by(from_compiled)(from_python))


def entries() -> list[Callable[..., int]]:
    """Return the entries of the modules imported so far, each after those that it calls."""
    return list(_entries)


def is_loaded(function: Callable[..., int]) -> bool:
    """Return whether an entry can be called with no wait."""
    return function in _loaded or bool(numba.config.DISABLE_JIT)


def load(function: Callable[..., int]) -> None:
    """Compile an entry now, or load it from the cache. Its first call would do this too."""
    if not is_loaded(function):
        with _loading:
            _entries[function].load()


def address_of(function: Callable[..., int]) -> int:
    """Return the number by which `call_by_address` reaches an entry, which this loads."""
    load(function)
    if numba.config.DISABLE_JIT:
        _uncompiled[id(function)] = function
        return id(function)
    return int(_entries[function].load().address)


def call_uncompiled(address: int, *arguments: Any) -> int:
    """Call the entry at an address, when there is no compiler."""
    return _uncompiled[address](*arguments)
