"""One small network, which gives a position a value and each option a score.

    hidden   = leaky_relu(sum of size * weights[feature], over the table's features)
    value    = hidden . weights[VALUE_ROW]
    score[o] = hidden . (sum of size * weights[feature], over option o's features)
    policy   = softmax(score)

A feature gets its row of weights when training first meets it. One that it never met counts for
nothing.
"""

from royals_rules.bots.learning.compiled.feature_list import MOST_OPTIONS, Features
from royals_rules.bots.learning.compiled.keys import ROW_BITS
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.lanes import by_sign, filled, total
from royals_rules.engine.native.primitives import multiply_shift
from royals_rules.engine.native.structs import Fixed, Lanes, Rows, Scalar, Span, Struct

NO_ROW, VALUE_ROW = 0, 1  # the first is all zeros, and is never changed
FIRST_FREE_ROW = 2
MOST_ROWS = 1 << 14
LEAK = 0.1  # the slope of a hidden unit below 0
_SCATTER = 0x2545F4914F6CDD1D
_SQUARINGS = 8


class Network(Struct):
    """The weights, and a hash table that leads from a feature's key to its row."""

    slots = Span[int]("q")  # a key plus the number of its row, or 0 if the slot is free
    shift = Scalar[int]()  # 64, less the bits of a slot's number
    weights = Rows()
    rows_used = Scalar[int]()
    grows = Scalar[int]()  # whether a new feature is given a row


class Activations(Struct):
    """What a network made of the last question."""

    hidden = Rows()  # one row
    options = Rows()  # by option: the sum of its features' weights
    scores = Fixed[float]("d", MOST_OPTIONS)
    chances = Fixed[float]("d", MOST_OPTIONS)  # they add up to 1


@inline
def first_slot(key: int, shift: int) -> int:
    """Return where to look for a key first."""
    return multiply_shift(key, _SCATTER, shift)


@inline
def _find_row(network: Network, key: int, is_option: bool) -> int:
    """Look for a key that is not in its first slot, and add it if it is new."""
    slot = first_slot(key, network.shift)
    while network.slots[slot]:
        if not (network.slots[slot] ^ key) >> ROW_BITS:
            return network.slots[slot] ^ key
        slot = (slot + 1) & (len(network.slots) - 1)
    row = network.rows_used
    if not network.grows or row == len(network.weights):
        return NO_ROW
    network.slots[slot] = key | row
    network.rows_used = row + 1
    if is_option:  # so that a new option is neither liked nor disliked
        network.weights[row] = filled(0.0)
    return row


@inline
def _summed(network: Network, features: Features, start: int, end: int, is_option: bool) -> Lanes:
    """Return the sum of the weights of a run of features, and note their rows."""
    keys, sizes, rows = features.keys, features.sizes, features.rows
    slots, shift, weights, summed = network.slots, network.shift, network.weights, filled(0.0)
    for index in range(start, end):
        row = slots[first_slot(keys[index], shift)] ^ keys[index]
        if row >> ROW_BITS:
            row = _find_row(network, keys[index], is_option)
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
def forward(network: Network, features: Features, activations: Activations, options: int) -> None:
    """Work out the scores and chances of the options whose features have been read."""
    summed = _summed(network, features, features.first, features.option_start[0], False)
    hidden = by_sign(summed, summed, summed * filled(LEAK))
    activations.hidden[0] = hidden
    best = -1e30
    for option in range(options):
        start, end = features.option_start[option], features.option_start[option + 1]
        weights = _summed(network, features, start, end, True)
        activations.options[option] = weights
        activations.scores[option] = total(weights * hidden)
        best = max(best, activations.scores[option])
    whole = 0.0
    for option in range(options):
        activations.chances[option] = _exponential(activations.scores[option] - best)
        whole += activations.chances[option]
    for option in range(options):
        activations.chances[option] /= whole


@inline
def drawn_option(activations: Activations, options: int, bits: int) -> int:
    """Return an option by its chance, given 32 random bits."""
    left = (bits & 0xFFFFFFFF) / (1 << 32)
    for option in range(options - 1):
        left -= activations.chances[option]
        if left < 0.0:
            return option
    return options - 1
