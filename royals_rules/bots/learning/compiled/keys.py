"""A feature's key: its family and three numbers, packed into one word."""

from royals_rules.engine.native.jit import inline
from royals_rules.engine.state import KINDS

UNSEEN_KIND = KINDS
ROW_BITS = 16  # a key leaves its lowest bits free, for the number of its row

# The families, of which there is room for 31. Those of the table:
QUESTION, ROUND, LATENESS, SEAT, LEAD, CARD, NOT_IN_HAND, NEXT_CARD = range(1, 9)
CHARACTER, STATUS, GAP, GAP_SIZE, STANDING, COUNTER, COUNTER_SIZE = range(9, 16)
ANSWER, ANSWER_SIZE, LAST_WORD = range(16, 19)
# Those of an option:
OPTION, OPTION_IN_ROUND, OPTION_SIZE, RIVAL_CHARACTER, RIVAL_RANK = range(19, 24)
# Those of rules that only some variants have:
VALUE, SHIELD, SHIFT, POSTPONED, PICKED, ACTOR, ACTORS_CARD, THREAT = range(24, 32)
ACTORS_SEAT, ACTORS_GAP, ACTORS_CHARACTER = range(3)


@inline
def feature_key(family: int, what: int, whose: int, value: int) -> int:
    """Return a feature's key."""
    key = ((family << 20 | what & 0xFFFFF) << 11 | whose & 0x7FF) << 11 | value & 0x7FF
    return key << ROW_BITS
