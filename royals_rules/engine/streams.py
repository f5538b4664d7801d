"""Random numbers (wyrand). Each seat, chance and the dealer draw from a stream of their own."""

from royals_rules.bytecode.registers import CHANCE, DEALER
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.primitives import fold, wrapping_add
from royals_rules.engine.state import RuleTables, State

_STRIDE = 0x2D358DCCAA6C78A5
_SALT = 0x8BB84B93962EACC9 - (1 << 64)


@inline
def blend(key: int, value: int) -> int:
    """A well-mixed hash of two numbers."""
    joined = wrapping_add(fold(key ^ _SALT, _STRIDE), value)
    return fold(joined ^ _STRIDE, joined ^ _SALT)


@inline
def draw(s: State, stream: int) -> int:
    position = wrapping_add(s.streams[stream], _STRIDE)
    s.streams[stream] = position
    return fold(position, position ^ _SALT)


@inline
def roll(s: State, stream: int, count: int) -> int:
    """One of `count` options. A forced one draws nothing, so it may be asked or skipped alike."""
    if count == 1:
        return 0
    return ((draw(s, stream) & 0xFFFFFFFF) * count) >> 32


@compiled
def reseed(s: State, p: RuleTables, key: int) -> None:
    for seat in range(p.players):
        s.streams[seat] = blend(key, seat)
    s.streams[CHANCE] = blend(key, CHANCE)
    s.streams[DEALER] = blend(key, DEALER)
