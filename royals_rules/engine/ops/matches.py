"""Between the games of a match: adding up the result, and setting the table afresh."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Signal
from royals_rules.engine.native.jit import compiled
from royals_rules.engine.ops.common import clamp, log, relink, size_of
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import RuleTables, State


@performs(Op.TALLY)
def tally(state: State, tables: RuleTables, next_pc: int, wins: int, points: int) -> int:
    for seat in range(tables.players):
        score, has_won = state.regs[R.SCORE + seat], state.regs[R.WINNERS] >> seat & 1
        state.regs[wins + seat] += has_won
        state.regs[points + seat] = clamp(state.regs[points + seat] + score)
        if state.listening:
            log(state, Signal.GAME_SCORED, seat, 0, score, has_won)
    return next_pc


@compiled
def _place_for(state: State, tables: RuleTables, kind: int) -> int:
    """Return where the next copy of a kind goes. `state.options` has the copies of each seat."""
    if tables.in_each_hand[kind] and not tables.is_kept[tables.hands]:
        for seat in range(tables.players):
            if state.options[seat] < tables.in_each_hand[kind]:
                state.options[seat] += 1
                return tables.hands + seat
    return tables.box if tables.is_kept[tables.home[kind]] else tables.home[kind]


@compiled
def _put_back(state: State, tables: RuleTables, kind: int) -> None:
    """Put the cards of one kind where they start, but for those in a zone that is kept."""
    for seat in range(tables.players):
        state.options[seat] = 0
    for card in range(tables.zones, tables.nodes):
        zone = state.zone[card]
        if state.kind[card] == kind and tables.is_kept[zone] and tables.owner[zone] != R.NOBODY:
            state.options[tables.owner[zone]] += 1
    for card in range(tables.zones, tables.nodes):
        if state.kind[card] == kind:
            state.mix[card] = tables.home[kind]
            if not tables.is_kept[state.zone[card]]:
                zone = _place_for(state, tables, kind)
                state.seen[card] = tables.everyone if tables.owner[zone] != R.NOBODY else 0
                relink(state, card, zone)


@performs(Op.CLEAR_AWAY)
def clear_away(state: State, tables: RuleTables, next_pc: int) -> int:
    for kind in range(tables.kinds):
        _put_back(state, tables, kind)
    for zone in range(tables.zones):
        if state.listening and not tables.is_kept[zone]:
            log(state, Signal.RESTOCKED, R.NOBODY, size_of(state, zone), zone, 0)
    for seat in range(tables.players):
        state.regs[R.CHARACTER + seat] = R.NO_KIND
        state.regs[R.PRIORITY + seat] = state.regs[R.POSITION + seat] = 0
        state.last_word[seat] = 0
    state.regs[R.ROUND] = state.regs[R.ACTED] = state.regs[R.WAITING] = state.regs[R.PROTECTED] = 0
    state.protected_for_round = state.protected_until_turn = state.last_round = 0
    state.playing = state.to_act = state.losing = state.begun = state.recalled = 0
    return next_pc
