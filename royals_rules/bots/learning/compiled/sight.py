"""The list that a trained player's features are read into, and the ways to add to it."""

from royals_rules.bytecode import registers as R
from royals_rules.engine.native.jit import inline
from royals_rules.engine.native.structs import Fixed, Scalar, Span, Struct
from royals_rules.engine.state import KINDS, RECALLED, SEATS, ZONES, RuleTables, State
from royals_rules.support import limits

UNSEEN_KIND = KINDS
DEPTH_READ = 4  # of a table zone that nobody sees into
WIDEST_GAP = 20  # in units; wider ones share an exact value
MOST_QUEUES = 8  # there is one for each event that `later` steps wait for
_PER_OPTION = 7  # the most features that an option has
MOST_OPTIONS = limits.CARDS + 1
MOST_FURTHER_FEATURES = (
    2 * limits.KINDS + 3 * SEATS + MOST_QUEUES * limits.LATER + R.SLOTS + 2 * limits.CARDS + 8
)
MOST_FEATURES = (
    2 * limits.CARDS
    + (DEPTH_READ + 1) * (limits.ZONES + 2)
    + SEATS * (2 * limits.COUNTERS + 8)
    + 2 * RECALLED
    + _PER_OPTION * MOST_OPTIONS
    + MOST_FURTHER_FEATURES
    + 16
)

# How a zone is read.
EVERY_CARD = 0
FROM_THE_TOP = 1  # a face-down stack: only the few cards that come next
IF_HAND_IS_HIDDEN = 2  # what has left a hand says nothing more, if that hand is known


class Sight(Struct):
    """How to read one program's games, and the features last read."""

    unit = Scalar[int]("q")  # of scores, as `Scale` has it
    usual_gap = Scalar[float]("d")
    counters = Scalar[int]()  # how many, `points` aside
    counter_row = Fixed[int]("i", limits.COUNTERS)
    counter_seats = Fixed[int]("i", limits.COUNTERS)  # 1 for a counter of the table
    counter_scale = Fixed[int]("i", limits.COUNTERS)  # the largest size seen in random games
    zones = Scalar[int]()  # how many are read
    zone = Fixed[int]("i", ZONES)  # the numbers of those
    zone_reading = Fixed[int]("B", ZONES)  # by a zone's number

    # For rules that only some variants have.
    reads_further = Scalar[int]()  # whether this one has any
    revalued_kinds = Scalar[int]()  # how many kinds may change in value: all score cards, or none
    first_value = Fixed[int]("i", limits.KINDS)  # by kind
    queues = Scalar[int]()  # of `later` steps
    queue = Fixed[int]("i", MOST_QUEUES)  # the first register of each
    actor = Span[int]("i")  # by address: a register, as `Prompter` has it, or 0
    threat = Span[int]("i")  # likewise

    # The table's features come first, then each option's.
    keys = Span[int]("q")
    sizes = Span[float]("d")
    option_start = Fixed[int]("i", MOST_OPTIONS + 1)

    # By seat, as far as the asker knows.
    score = Fixed[int]("q", SEATS)  # with the values of the characters in hand
    best_card = Fixed[int]("q", SEATS)  # the values in the pile, where an unseen card has 0
    worst_card = Fixed[int]("q", SEATS)
    hides_cards = Fixed[int]("B", SEATS)  # whether the hand has a face that is not known


@inline
def feature_key(family: int, what: int, whose: int, value: int) -> int:
    """Return a feature's key, of 47 bits. There is room for 31 families."""
    return ((family << 20 | what & 0xFFFFF) << 11 | whose & 0x7FF) << 11 | value & 0x7FF


@inline
def add(sight: Sight, count: int, family: int, what: int, whose: int, value: int) -> int:
    """Add a feature of size 1, and return the new count."""
    sight.keys[count] = feature_key(family, what, whose, value)
    sight.sizes[count] = 1.0
    return count + 1


@inline
def add_sized(sight: Sight, count: int, family: int, what: int, whose: int, size: float) -> int:
    """Add a feature that has a size, and return the new count."""
    add(sight, count, family, what, whose, 0)
    sight.sizes[count] = size
    return count + 1


@inline
def squashed(size: float) -> float:
    """Return about the size itself while it is small, and never more than 2."""
    return 2.0 * size / (2.0 + abs(size))


@inline
def size_of_points(sight: Sight, tables: RuleTables, points: int) -> float:
    """Return the size of some points, signed so that more is better."""
    return squashed(tables.sign * points / sight.usual_gap)


@inline
def bounded(value: int, most: int) -> int:
    return min(max(value, -most), most)


@inline
def place_of(state: State, tables: RuleTables, seat: int) -> int:
    """Return how many seats clockwise from the asker a seat is."""
    place = seat - state.asker
    return place + tables.players if place < 0 else place
