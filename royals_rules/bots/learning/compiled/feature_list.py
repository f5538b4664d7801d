"""The list that a trained player's features are read into, and the ways to add to it."""

from royals_rules.bots.learning.compiled.keys import feature_key
from royals_rules.bytecode import registers as R
from royals_rules.engine.native.jit import inline
from royals_rules.engine.native.structs import Fixed, Scalar, Span, Struct
from royals_rules.engine.state import KINDS, RECALLED, SEATS, ZONES, RuleTables, State
from royals_rules.support import limits

DEPTH_READ = 4  # of a table zone that nobody sees into
WIDEST_GAP = 20  # in units; wider ones share an exact value
MOST_QUEUES = 8  # there is one for each event that `later` steps wait for
MOST_USUAL_KINDS = 62  # of character, for `Features.usual_hand` to have a bit for each
_MOST_COUNTERS = limits.COUNTERS + 3  # with those of a match
_PER_OPTION = 7  # the most features that an option has
MOST_OPTIONS = limits.CARDS + 1
MOST_FURTHER_FEATURES = (
    2 * limits.KINDS + 3 * SEATS + MOST_QUEUES * limits.LATER + R.SLOTS + 2 * limits.CARDS + 8
)
MOST_FEATURES = (
    2 * limits.CARDS
    + SEATS * MOST_USUAL_KINDS
    + (DEPTH_READ + 1) * (limits.ZONES + 2)
    + SEATS * (2 * _MOST_COUNTERS + 8)
    + 2 * limits.COUNTERS * limits.KINDS
    + 2 * RECALLED
    + _PER_OPTION * MOST_OPTIONS
    + MOST_FURTHER_FEATURES
    + 16
)


class Features(Struct):
    """How to read one program's games, and the features last read."""

    unit = Scalar[int]("q")  # of scores, as `Scale` has it
    usual_gap = Scalar[float]("d")
    counters = Scalar[int]()  # how many, `points` aside
    counter_row = Fixed[int]("i", _MOST_COUNTERS)
    counter_size = Fixed[int]("i", _MOST_COUNTERS)  # how many values it has
    counter_scale = Fixed[int]("i", _MOST_COUNTERS)  # the largest size seen in random games
    is_by_seat = Fixed[int]("B", _MOST_COUNTERS)
    counted_offset = Fixed[int]("i", _MOST_COUNTERS)  # from a secret value to the others' count
    zones = Scalar[int]()  # how many are read card by card
    zone = Fixed[int]("i", ZONES)  # the numbers of those
    zone_key = Fixed[int]("q", ZONES * SEATS)  # by zone and asker: a card's key, but for its kind
    stacks = Scalar[int]()  # how many lie face down, so that only their next few cards are read
    stack = Fixed[int]("i", ZONES)
    usual_hand = Scalar[int]("q")  # a bit for each kind of character that every hand has at first
    usual_points = Scalar[int]("q")  # what those are worth
    reads_used = Scalar[int]()  # whether used characters are read even beside a known hand
    hand_bit = Fixed[int]("q", KINDS)  # by kind: its bit there, or else one that is not there

    # For rules that only some variants have.
    reads_further = Scalar[int]()  # whether this one has any
    revalued_kinds = Scalar[int]()  # how many kinds may change in value: all score cards, or none
    first_value = Fixed[int]("i", limits.KINDS)  # by kind
    queues = Scalar[int]()  # of `later` steps
    queue = Fixed[int]("i", MOST_QUEUES)  # the first register of each
    actor = Span[int]("i")  # by address: a register, as `Prompter` has it, or 0
    threat = Span[int]("i")  # likewise

    # The table's features come first, then each option's.
    first = Scalar[int]()  # where they begin; a training keeps earlier decisions' before that
    keys = Span[int]("q")
    sizes = Span[float]("f")
    rows = Span[int]("H")  # of the weights, once a network has looked them up
    option_start = Fixed[int]("i", MOST_OPTIONS + 1)

    score = Fixed[int]("q", SEATS)  # by seat, as far as the asker knows, with the hand's values
    lacking = Scalar[int]("q")  # what the hand last read lacks of `usual_hand`


@inline
def add(features: Features, count: int, family: int, what: int, whose: int, value: int) -> int:
    """Add a feature of size 1, and return the new count."""
    features.keys[count] = feature_key(family, what, whose, value)
    features.sizes[count] = 1.0
    return count + 1


@inline
def add_sized(
    features: Features, count: int, family: int, what: int, whose: int, size: float
) -> int:
    """Add a feature that has a size, and return the new count."""
    add(features, count, family, what, whose, 0)
    features.sizes[count] = size
    return count + 1


@inline
def squashed(size: float) -> float:
    """Return about the size itself while it is small, and never more than 2."""
    return 2.0 * size / (2.0 + abs(size))


@inline
def size_of_points(features: Features, tables: RuleTables, points: int) -> float:
    """Return some points in usual gaps, `squashed`, and signed so that more is better."""
    return 2.0 * (tables.sign * points) / (2.0 * features.usual_gap + abs(points))


@inline
def bounded(value: int, most: int) -> int:
    """Return the value, or the nearest one that is no further from 0 than `most`."""
    return min(max(value, -most), most)


@inline
def in_units(features: Features, points: int) -> int:
    """Return some points as a whole number of units, up to WIDEST_GAP."""
    return bounded(points if features.unit == 1 else int(points / features.unit), WIDEST_GAP)


@inline
def place_of(state: State, tables: RuleTables, seat: int) -> int:
    """Return how many seats clockwise from the asker a seat is."""
    place = seat - state.asker
    return place + tables.players if place < 0 else place
