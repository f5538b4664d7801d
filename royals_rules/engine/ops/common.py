"""What many instructions share: moving a card, walking the seats, asking, and the log."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Signal, Status
from royals_rules.engine import state
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.primitives import lowest_bit
from royals_rules.engine.state import ASK, NO_ANSWER, RANDOM, SEATS, RuleTables, State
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
    return min(max(value, -limits.NUMBER), limits.NUMBER)


@inline
def has(group: int, member: int) -> bool:
    return (group >> member) & 1 != 0


@inline
def first_from(group: int, start: int) -> int:
    """The first seat of a set that is not empty, clockwise from `start` itself."""
    return (start + lowest_bit((group | group << SEATS) >> start)) & (SEATS - 1)


@inline
def knows(s: State, viewer: int, card: int) -> bool:
    return viewer == R.NOBODY or has(s.seen[card], viewer)


@inline
def is_empty(s: State, zone: int) -> bool:
    return s.below[zone] == zone


@inline
def size_of(s: State, zone: int) -> int:
    size = 0
    card = s.below[zone]
    while card != zone:
        size += 1
        card = s.below[card]
    return size


@inline
def value_of(s: State, p: RuleTables, zone: int, viewer: int) -> int:
    total = 0
    card = s.below[zone]
    while card != zone:
        if knows(s, viewer, card):
            total += p.value[s.kind[card]]
        card = s.below[card]
    return total


@compiled
def log(s: State, signal: int, seat: int, subject: int, detail: int, extra: int) -> None:
    at = s.logged
    s.log[at + state.SIGNAL] = signal
    s.log[at + state.ADDRESS] = s.pc
    s.log[at + state.SEAT] = seat
    s.log[at + state.SUBJECT] = subject
    s.log[at + state.DETAIL] = detail
    s.log[at + state.EXTRA] = extra
    s.log[at + state.WITNESSES] = PUBLIC
    s.log[at + state.SLOT] = 0
    s.logged = at + state.ENTRY


@inline
def tell(s: State, signal: int, seat: int, subject: int) -> None:
    if s.listening:
        log(s, signal, seat, subject, 0, 0)


@compiled
def log_card(s: State, signal: int, seat: int, card: int, target: int) -> None:
    """Log a card where it lies, with its place there and who knows it once it is in `target`."""
    zone = s.zone[card]
    log(s, signal, seat, s.kind[card], zone, target)
    slot = 0
    other = s.below[zone]
    while other != card:
        slot += 1
        other = s.below[other]
    s.log[s.logged - state.ENTRY + state.WITNESSES] = s.seen[card] | s.seen[target]
    s.log[s.logged - state.ENTRY + state.SLOT] = slot


@inline
def give_up(s: State, reason: int, address: int) -> int:
    """The step does nothing; go on at `address`."""
    if s.listening:
        log(s, Signal.NOTHING, R.NOBODY, reason, s.regs[R.PROTECTED], 0)
    return address


@inline
def relink(s: State, card: int, target: int) -> None:
    """Put a card at the bottom of a zone, whose viewers see it."""
    above, below = s.above[card], s.below[card]
    s.below[above] = below
    s.above[below] = above
    bottom = s.above[target]
    s.below[bottom] = card
    s.above[card] = bottom
    s.below[card] = target
    s.above[target] = card
    s.zone[card] = target
    s.seen[card] |= s.seen[target]


@inline
def move(s: State, card: int, target: int, mover: int) -> None:
    if s.listening:
        log_card(s, Signal.MOVED, mover, card, target)
    relink(s, card, target)


@inline
def decide(s: State, asker: int, question: int, count: int) -> int:
    """The index of the answer among `s.options`, or NO_ANSWER if the machine must stop for it."""
    answer = s.answer
    if answer != NO_ANSWER:
        s.answer = NO_ANSWER
        return answer
    policy = s.policy[asker]
    if policy >= RANDOM:
        return roll(s, asker, count)
    if policy == ASK and count == 1:
        return 0
    s.asker = asker
    s.question = question
    s.option_count = count
    return NO_ANSWER
