"""Lays a compiled program out in the machine's memory."""

import numpy as np

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import Program
from royals_rules.engine.ops.common import relink
from royals_rules.engine.state import NO_ANSWER, RuleTables, State

_COPIED = (
    "scoring players sides rounds sign open_picks live_registers first_character "
    "marks_cards shuffles_in_play names_cards"
)


def rule_tables(program: Program) -> RuleTables:
    p = RuleTables()
    for name in _COPIED.split():
        setattr(p, name, getattr(program, name))
    p.code = np.array(program.code, dtype="i")
    p.everyone = (1 << program.players) - 1
    p.zones = len(program.zones)
    p.nodes = len(program.zones) + len(program.cards)
    p.kinds = len(program.kinds)
    p.hands, p.played, p.used = (program.zone(id) for id in ("hand", "played", "used"))
    for seat in range(program.players):
        mates = range(seat % program.sides, program.players, program.sides)
        p.team[seat] = sum(1 << mate for mate in mates)
    for number, kind in enumerate(program.kinds):
        p.value[number], p.priority[number], p.tags[number] = kind.value, kind.priority, kind.tags
    for number, zone in enumerate(program.zones):
        p.owner[number] = zone.owner
        p.counts_for[number] = zone.owner if zone.scores or zone.id == "hand" else R.NOBODY
    return p


def opening(program: Program) -> State:
    """The table before the first shuffle."""
    s = State(tail_bytes=4 * len(program.registers))
    s.answer = NO_ANSWER
    s.picker = R.NOBODY
    s.mixes = len(program.zones)
    for number, value in enumerate(program.registers):
        s.regs[number] = value
    for node in range(len(program.zones) + len(program.cards)):
        s.above[node] = s.below[node] = node
    for number, zone in enumerate(program.zones):
        s.seen[number] = zone.viewers
    for node, card in enumerate(program.cards, start=len(program.zones)):
        s.kind[node], s.seen[node], s.mix[node] = card.kind, card.seen, card.zone
        relink(s, node, card.zone)
    return s
