"""Lays a compiled program out in the machine's memory."""

import numpy as np

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import MatchRules, Program
from royals_rules.engine.ops.common import relink
from royals_rules.engine.state import ASK, NO_ANSWER, RANDOM, RuleTables, State

_COPIED = (
    "scoring players sides rounds sign picks open_picks uncorrected live_registers first_character "
    "marks_cards shuffles_in_play names_cards result_sign hidden_order hides_ranges "
    "values slot_kinds slot_priorities protected_until shifts"
)


def rule_tables(program: Program) -> RuleTables:
    """Return a program's code and constants, as the machine reads them."""
    tables = RuleTables()
    for name in _COPIED.split():
        setattr(tables, name, getattr(program, name))
    measuring = program.measuring.code if program.measuring else []
    tables.code = np.array(program.code + measuring, dtype="i")
    tables.measuring, tables.measure_rows = len(program.code), len(program.registers)
    tables.measures = len(program.measures)
    tables.everyone = (1 << program.players) - 1
    tables.zones = len(program.zones)
    tables.nodes = len(program.zones) + len(program.cards)
    tables.kinds = len(program.kinds)
    tables.hands, tables.played, tables.used = (
        program.zone(id) for id in ("hand", "played", "used")
    )
    for seat in range(program.players):
        mates = range(seat % program.sides, program.players, program.sides)
        tables.team[seat] = sum(1 << mate for mate in mates)
    for number, kind in enumerate(program.kinds):
        tables.priority[number], tables.tags[number] = kind.priority, kind.tags
    for number, zone in enumerate(program.zones):
        tables.owner[number] = zone.owner
        tables.counts_for[number] = zone.owner if zone.scores or zone.id == "hand" else R.NOBODY
    tables.stats = np.array(program.stats, dtype="i")
    for row in program.counters.values():
        if row.is_secret:
            tables.secret_row[tables.secrets] = row.first
            tables.secrets += 1
    if program.match:
        _note_match(tables, program, program.match)
    return tables


def _note_match(tables: RuleTables, program: Program, match: MatchRules) -> None:
    """Tell the machine where the cards go back to between games."""
    tables.game, tables.box = match.game, match.box
    for zone in match.kept:
        tables.is_kept[zone] = True
    for card in program.cards:
        tables.home[card.kind] = R.RESERVE if card.kind >= program.first_character else card.zone
        tables.in_each_hand[card.kind] += card.zone == tables.hands


def opening(program: Program) -> State:
    """Return the table as it is before the first shuffle."""
    registers = program.registers + (program.measuring.registers if program.measuring else [])
    state = State(tail_bytes=4 * len(registers))
    state.answer = NO_ANSWER
    state.asked = R.NOBODY
    state.recalls = True
    state.mixes = len(program.zones)
    for number, value in enumerate(registers):
        state.regs[number] = value
    for node in range(len(program.zones) + len(program.cards)):
        state.above[node] = state.below[node] = node
    for number, zone in enumerate(program.zones):
        state.seen[number] = zone.viewers
    for node, card in enumerate(program.cards, start=len(program.zones)):
        state.kind[node], state.seen[node], state.mix[node] = card.kind, card.seen, card.zone
        relink(state, node, card.zone)
    return state


def opening_for_bots(program: Program) -> State:
    """Return an opening that stops only for players' real choices, and draws all luck itself."""
    state = opening(program)
    for seat in range(program.players):
        state.policy[seat] = ASK
    state.policy[R.CHANCE] = state.policy[R.DEALER] = RANDOM
    return state
