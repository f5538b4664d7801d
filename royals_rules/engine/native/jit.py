"""Decorators that compile plain annotated functions. `NUMBA_DISABLE_JIT=1` leaves them as is."""

import ctypes
import functools
import inspect
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast, get_type_hints

import numba
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import lower_builtin
from numba.core.typing.templates import ConcreteTemplate, infer_global

from royals_rules.engine.native.cache import cached
from royals_rules.engine.native.lowering import WORD, StructType
from royals_rules.engine.native.structs import Struct

F = TypeVar("F", bound=Callable[..., Any])
Builder = Callable[[Any, Any, Any, Any], Any]

_TYPES = {int: types.int64, float: types.float64, bool: types.boolean, type(None): types.none}
# Nothing here allocates, so reference counting is off.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}
_loading = threading.RLock()
_entries: list[Callable[[], Any]] = []


def signature_of(function: Callable[..., Any]) -> Any:
    hints = get_type_hints(function).items()
    found = {name: _TYPES.get(hint) or StructType(hint.__name__) for name, hint in hints}
    return found.pop("return")(*found.values())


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
    """A function that compiled code may call. Its annotations are its one signature."""
    return _compiled(function, inlined=False)


def inline(function: F) -> F:
    """The same, copied into each caller."""
    return _compiled(function, inlined=True)


def entry(function: F) -> F:
    """A compiled function that Python may call too, without the GIL. It is cached on disk.

    It must not return 0, which is how Numba reports an exception from such a function. Other
    compiled code calls it by address, so that it is compiled only once.
    """
    if numba.config.DISABLE_JIT:
        return function
    signature, symbol = signature_of(function), f"royals_{function.__name__}"
    earlier = list(_entries)

    @functools.cache
    def load() -> Any:
        for load_earlier in earlier:
            load_earlier()
        build = numba.cfunc(signature, cache=True, **_OPTIONS)
        source = Path(inspect.getfile(function)).resolve()
        native = cached(function.__name__, source, lambda: build(function))
        binding.add_symbol(symbol, native.address)
        prototype = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_int64] * len(signature.args))
        return native, prototype(native.address)

    @functools.wraps(function)
    def from_python(*values: Any) -> int:
        with _loading:
            _, call = load()
        result = call(*[v.address if isinstance(v, Struct) else v for v in values])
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

    _entries.append(load)
    return cast(F, built_by(from_compiled)(from_python))


def warm_up() -> None:
    """Compile or load every entry now, on the calling thread, where Ctrl-C can reach it."""
    with _loading:
        for load in _entries:
            load()
