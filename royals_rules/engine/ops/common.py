"""What many instructions share: moving a card, walking the seats, asking, and the log."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Signal, Status
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.primitives import lowest_bit
from royals_rules.engine.state import (
    ADDRESS,
    ASK,
    DETAIL,
    ENTRY,
    EXTRA,
    NO_ANSWER,
    RANDOM,
    SEAT,
    SEATS,
    SIGNAL,
    SLOT,
    SUBJECT,
    UNAWARE,
    WITNESSES,
    RuleTables,
    State,
)
from royals_rules.engine.streams import roll
from royals_rules.support import limits

PUBLIC = (1 << SEATS) - 1

# An instruction returns the next address, or one of these to stop the machine.
ASKING = -Status.ASKING
PAUSED = -Status.PAUSED
OVER = -Status.OVER
STOPPED = -Status.STOPPED


@inline
def clamp(value: int) -> int:
    """Return the value, kept within the limit on numbers."""
    return min(max(value, -limits.NUMBER), limits.NUMBER)


@inline
def has(group: int, member: int) -> bool:
    """Return whether a set, which is a bit for each member, has this one."""
    return (group >> member) & 1 != 0


@inline
def first_from(group: int, start: int) -> int:
    """Return the first seat of a set that is not empty, clockwise from `start` itself."""
    return (start + lowest_bit((group | group << SEATS) >> start)) & (SEATS - 1)


@inline
def neighbour_of(state: State, seat: int, clockwise: int) -> int:
    """Return the next seat in one direction that is still in the game."""
    stride = 1 if clockwise else SEATS - 1
    other = (seat + stride) % SEATS
    while not has(state.regs[R.ALIVE], other):
        other = (other + stride) % SEATS
    return other


@inline
def slots_of(seats: int) -> int:
    """Return the set of all the slots of a set of seats."""
    return seats * R.FIRST_SEATS_SLOTS


@inline
def knows(state: State, viewer: int, card: int) -> bool:
    """Return whether a viewer knows a card's face. NOBODY, the referee, knows all."""
    return viewer == R.NOBODY or has(state.seen[card], viewer)


@inline
def is_empty(state: State, zone: int) -> bool:
    return state.below[zone] == zone


@inline
def size_of(state: State, zone: int) -> int:
    """Return how many cards a zone holds."""
    size = 0
    card = state.below[zone]
    while card != zone:
        size += 1
        card = state.below[card]
    return size


@inline
def kind_value(state: State, tables: RuleTables, kind: int) -> int:
    """Return what a card of a kind is worth now."""
    return state.regs[tables.values + kind]


@inline
def value_of(state: State, tables: RuleTables, zone: int, viewer: int) -> int:
    """Return the sum of the values of those cards in a zone that the viewer knows."""
    total = 0
    card = state.below[zone]
    while card != zone:
        if knows(state, viewer, card):
            total += kind_value(state, tables, state.kind[card])
        card = state.below[card]
    return total


@compiled
def log(state: State, signal: int, seat: int, subject: int, detail: int, extra: int) -> None:
    """Add an entry to the log, which all see whole but those who are `state.unaware`."""
    at = state.logged
    state.log[at + SIGNAL] = signal
    state.log[at + ADDRESS] = state.pc
    state.log[at + SEAT] = seat
    state.log[at + SUBJECT] = subject
    state.log[at + DETAIL] = detail
    state.log[at + EXTRA] = extra
    state.log[at + WITNESSES] = PUBLIC
    state.log[at + SLOT] = 0
    state.log[at + UNAWARE] = state.unaware
    state.logged = at + ENTRY


@inline
def tell(state: State, signal: int, seat: int, subject: int) -> None:
    """Log a signal that has no details, if anyone is listening."""
    if state.listening:
        log(state, signal, seat, subject, 0, 0)


@compiled
def log_card(state: State, signal: int, seat: int, card: int, target: int) -> None:
    """Log a card where it lies, with its place there and who knows it once it is in `target`."""
    zone = state.zone[card]
    log(state, signal, seat, state.kind[card], zone, target)
    slot = 0
    other = state.below[zone]
    while other != card:
        slot += 1
        other = state.below[other]
    state.log[state.logged - ENTRY + WITNESSES] = state.seen[card] | state.seen[target]
    state.log[state.logged - ENTRY + SLOT] = slot


@inline
def give_up(state: State, reason: int, address: int) -> int:
    """Log why the step does nothing, and return `address` to go on at."""
    if state.listening:
        log(state, Signal.NOTHING, R.NOBODY, reason, state.regs[R.PROTECTED], 0)
    return address


@inline
def relink(state: State, card: int, target: int) -> None:
    """Put a card at the bottom of a zone, whose viewers see it."""
    above, below = state.above[card], state.below[card]
    state.below[above] = below
    state.above[below] = above
    bottom = state.above[target]
    state.below[bottom] = card
    state.above[card] = bottom
    state.below[card] = target
    state.above[target] = card
    state.zone[card] = target
    state.seen[card] |= state.seen[target]


@inline
def move(state: State, card: int, target: int, mover: int) -> None:
    """Put a card at the bottom of a zone, and log it."""
    if state.listening:
        log_card(state, Signal.MOVED, mover, card, target)
    relink(state, card, target)


@inline
def decide(state: State, asker: int, question: int, count: int) -> int:
    """Return the index of the answer in `state.options`, or NO_ANSWER to stop and ask for it."""
    answer = state.answer
    if answer != NO_ANSWER:
        state.answer = NO_ANSWER
        return answer
    policy = state.policy[asker]
    if policy >= RANDOM:
        return roll(state, asker, count)
    if policy == ASK and count == 1:
        return 0
    state.asker = asker
    state.question = question
    state.option_count = count
    state.sealed = 0
    return NO_ANSWER
