"""Random numbers (wyrand). Each seat, chance and the dealer draw from a stream of their own."""

from royals_rules.bytecode.registers import CHANCE, DEALER
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.primitives import fold, wrapping_add
from royals_rules.engine.state import RuleTables, State

_STRIDE = 0x2D358DCCAA6C78A5
_SALT = 0x8BB84B93962EACC9 - (1 << 64)


@inline
def blend(key: int, value: int) -> int:
    """Return a well-mixed hash of two numbers."""
    joined = wrapping_add(fold(key ^ _SALT, _STRIDE), value)
    return fold(joined ^ _STRIDE, joined ^ _SALT)


@inline
def draw(state: State, stream: int) -> int:
    """Return the next 64 random bits of a stream."""
    position = wrapping_add(state.streams[stream], _STRIDE)
    state.streams[stream] = position
    return fold(position, position ^ _SALT)


@inline
def roll(state: State, stream: int, count: int) -> int:
    """Return one of `count` indices. A forced one draws nothing, so it may be asked or skipped alike."""
    if count == 1:
        return 0
    return ((draw(state, stream) & 0xFFFFFFFF) * count) >> 32


@compiled
def reseed(state: State, tables: RuleTables, key: int) -> None:
    """Start every stream afresh from one key."""
    for seat in range(tables.players):
        state.streams[seat] = blend(key, seat)
    state.streams[CHANCE] = blend(key, CHANCE)
    state.streams[DEALER] = blend(key, DEALER)
