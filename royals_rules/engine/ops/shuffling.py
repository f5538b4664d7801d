"""Shuffling a zone, one chance event for each card placed."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question, Signal
from royals_rules.engine.native.dispatch import performs
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.ops.common import ASKING, decide, log
from royals_rules.engine.ops.picking import first_alike
from royals_rules.engine.state import NO_ANSWER, RuleTables, State


@compiled
def _forget(s: State, p: RuleTables, zone: int) -> None:
    """Those who do not see the zone lose its faces, and its cards become one mix.

    Which faces a mix holds is always common knowledge. So a card that everyone knew joins
    alone, and any other brings its whole mix along.
    """
    joined = -1
    card = s.below[zone]
    while card != zone:
        mix = s.mix[card]
        if s.seen[card] != p.everyone and mix != joined:
            if joined < 0:
                joined = mix
            for other in range(p.zones, p.nodes):
                if s.mix[other] == mix:
                    s.mix[other] = joined
        card = s.below[card]
    if joined < 0:
        joined = s.mixes
        s.mixes += 1
    card = s.below[zone]
    while card != zone:
        s.mix[card] = joined
        s.seen[card] = s.seen[zone]
        card = s.below[card]


@inline
def _lay_out(s: State, zone: int, size: int) -> None:
    above = zone
    for index in range(size):
        card = s.options[index]
        s.below[above] = card
        s.above[card] = above
        above = card
    s.below[above] = zone
    s.above[zone] = above


@compiled
def _place_first_alike(s: State, placed: int, index: int) -> None:
    """Equal cards keep their order, so a record that lists only faces fixes a named card too."""
    index = first_alike(s, placed, index)
    card = s.options[index]
    for at in range(index, placed, -1):
        s.options[at] = s.options[at - 1]
    s.options[placed] = card


@performs(Op.SHUFFLE)
def shuffle(s: State, p: RuleTables, on: int, zone: int, in_play: int) -> int:
    if in_play and s.shuffled == 0 and s.seen[zone] != p.everyone:
        _forget(s, p, zone)
    size = 0
    card = s.below[zone]
    while card != zone:
        s.options[size] = card
        size += 1
        card = s.below[card]
    for placed in range(s.shuffled, size - 1):
        answer = decide(s, R.DEALER, Question.SHUFFLE, size - placed)
        if answer == NO_ANSWER:
            _lay_out(s, zone, size)
            for index in range(placed, size):
                s.options[index - placed] = s.options[index]
            s.shuffled = placed
            return ASKING
        index = placed + answer
        if in_play and p.names_cards:
            _place_first_alike(s, placed, index)
        else:
            s.options[placed], s.options[index] = s.options[index], s.options[placed]
    _lay_out(s, zone, size)
    s.shuffled = 0
    if s.listening and size:
        log(s, Signal.SHUFFLED, R.NOBODY, 0, zone, 0)
    return on
