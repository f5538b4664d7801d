"""One small network, which gives a position a value and each option a score.

    hidden   = leaky_relu(sum of size * weights[feature], over the table's features)
    value    = hidden . weights[VALUE_ROW]
    score[o] = hidden . (sum of size * weights[feature], over option o's features)
    policy   = softmax(score)

A feature gets its row of weights when training first meets it. One that it never met counts for
nothing.
"""

from royals_rules.bots.learning.compiled.sight import MOST_OPTIONS, Sight
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.lanes import by_sign, filled, total
from royals_rules.engine.native.primitives import fold
from royals_rules.engine.native.structs import Fixed, Lanes, Rows, Scalar, Span, Struct

NO_ROW, VALUE_ROW = 0, 1  # the first is all zeros, and is never changed
FIRST_FREE_ROW = 2
MOST_ROWS = 1 << 14
ROW_BITS = 16
LEAK = 0.1  # the slope of a hidden unit below 0
_SCATTER = 0x2545F4914F6CDD1D
_SQUARINGS = 8


class Network(Struct):
    """The weights, and a hash table that leads from a feature's key to its row."""

    slots = Span[int]("q")  # a key above ROW_BITS bits of row, or 0 if the slot is free
    weights = Rows()
    rows_used = Scalar[int]()
    grows = Scalar[int]()  # whether a new feature is given a row


class Thought(Struct):
    """What a network made of the last question. Rows and sizes go with the features of `Sight`."""

    rows = Span[int]("i")
    hidden = Rows()  # one row
    options = Rows()  # by option: the sum of its features' weights
    scores = Fixed[float]("d", MOST_OPTIONS)
    chances = Fixed[float]("d", MOST_OPTIONS)  # they add up to 1


@inline
def first_slot(key: int, slots: int) -> int:
    """Return where to look for a key first, in a table whose size is a power of 2."""
    return fold(key, _SCATTER) >> 20 & (slots - 1)


@inline
def _find_row(network: Network, key: int, slot: int, is_option: bool) -> int:
    """Go on looking for a key from a slot that holds another, and add it if it is new."""
    while network.slots[slot]:
        if network.slots[slot] >> ROW_BITS == key:
            return network.slots[slot] & (1 << ROW_BITS) - 1
        slot = (slot + 1) & (len(network.slots) - 1)
    row = network.rows_used
    if not network.grows or row == len(network.weights):
        return NO_ROW
    network.slots[slot] = key << ROW_BITS | row
    network.rows_used = row + 1
    if is_option:  # so that a new option is neither liked nor disliked
        network.weights[row] = filled(0.0)
    return row


@inline
def _summed(network: Network, sight: Sight, thought: Thought, start: int, end: int) -> Lanes:
    """Return the sum of the weights of a run of features, and note their rows."""
    keys, sizes, rows = sight.keys, sight.sizes, thought.rows
    slots, weights, summed = network.slots, network.weights, filled(0.0)
    for index in range(start, end):
        slot = first_slot(keys[index], len(slots))
        row = slots[slot] ^ keys[index] << ROW_BITS
        if row >> ROW_BITS:
            row = _find_row(network, keys[index], slot, start > 0)
        rows[index] = row
        summed = summed + filled(sizes[index]) * weights[row]
    return summed


@inline
def _exponential(power: float) -> float:
    """Return nearly e to a power that is at most 0. The system's `exp` differs between machines."""
    result = max(1.0 + power / (1 << _SQUARINGS), 0.5)
    for _ in range(_SQUARINGS):
        result *= result
    return result


@compiled
def think(network: Network, sight: Sight, thought: Thought, options: int) -> None:
    """Work out the scores and chances of the options that `sight` has looked at."""
    summed = _summed(network, sight, thought, 0, sight.option_start[0])
    hidden = by_sign(summed, summed, summed * filled(LEAK))
    thought.hidden[0] = hidden
    best = -1e30
    for option in range(options):
        start, end = sight.option_start[option], sight.option_start[option + 1]
        weights = _summed(network, sight, thought, start, end)
        thought.options[option] = weights
        thought.scores[option] = total(weights * hidden)
        best = max(best, thought.scores[option])
    whole = 0.0
    for option in range(options):
        thought.chances[option] = _exponential(thought.scores[option] - best)
        whole += thought.chances[option]
    for option in range(options):
        thought.chances[option] /= whole


@inline
def drawn_option(thought: Thought, options: int, bits: int) -> int:
    """Return an option by its chance, given 32 random bits."""
    left = (bits & 0xFFFFFFFF) / (1 << 32)
    for option in range(options - 1):
        left -= thought.chances[option]
        if left < 0.0:
            return option
    return options - 1
