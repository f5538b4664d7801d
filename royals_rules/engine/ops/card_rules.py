"""Cards that carry triggers: finding the copies, and keeping a hidden one's secret."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Signal
from royals_rules.engine.native.jit import inline
from royals_rules.engine.ops.common import STOPPED, has, tell
from royals_rules.engine.ops.moving import show
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import NODES, SEATS, RuleTables, State

# A list is its length, how much has been read, and then an entry for each card. It holds every
# card of a zone, whatever the face, as a bot's imagined games give the hidden ones other faces.
_READ = 1


@inline
def _append(state: State, listed: int, node: int, zone: int, me: int) -> None:
    state.regs[listed + R.LIST_HEADER + state.regs[listed]] = (node * NODES + zone) * SEATS + me
    state.regs[listed] += 1


@performs(Op.LIST_CARDS)
def list_cards(
    state: State, tables: RuleTables, next_pc: int, listed: int, zone: int, me: int, may_ask: int
) -> int:
    """If a hidden card might ask its holder, the zone itself is listed before its cards."""
    card = state.below[zone]
    while may_ask and card != zone and state.seen[card] == tables.everyone:
        card = state.below[card]
    if may_ask and card != zone:
        _append(state, listed, zone, zone, me)
    card = state.below[zone]
    while card != zone:
        _append(state, listed, card, zone, me)
        card = state.below[card]
    return next_pc


@performs(Op.NEXT_LISTED)
def next_listed(
    state: State,
    tables: RuleTables,
    next_pc: int,
    listed: int,
    card: int,
    zone: int,
    me: int,
    body: int,
    done: int,
) -> int:
    if tables.stop:
        return STOPPED
    while state.regs[listed + _READ] < state.regs[listed]:
        entry = state.regs[listed + R.LIST_HEADER + state.regs[listed + _READ]]
        state.regs[listed + _READ] += 1
        node, seat = entry // SEATS // NODES, entry % SEATS
        if not has(state.regs[R.ALIVE], seat):
            continue
        if node < tables.zones:
            tell(state, Signal.MIGHT_REACT, seat, 0)
        else:
            state.regs[card], state.regs[zone], state.regs[me] = node, entry // SEATS % NODES, seat
            return body
    return done


@performs(Op.ENTER_CARD)
def enter_card(
    state: State, tables: RuleTables, next_pc: int, unaware: int, handler: int, me: int, card: int
) -> int:
    if state.seen[card] != tables.everyone:
        state.unaware = tables.everyone & ~(state.seen[card] & 1 << me)
    state.regs[unaware] = state.unaware
    tell(state, Signal.ENTERED, me, handler)
    return next_pc


@performs(Op.OWN_UP)
def own_up(state: State, tables: RuleTables, next_pc: int, card: int, me: int) -> int:
    if state.unaware:
        state.unaware = 0
        show(state, tables, next_pc, card, me)
    return next_pc


@performs(Op.LEAVE_CARD)
def leave_card(state: State, tables: RuleTables, next_pc: int, unaware: int) -> int:
    state.unaware = unaware
    tell(state, Signal.LEFT, R.NOBODY, 0)
    state.unaware = 0
    return next_pc
