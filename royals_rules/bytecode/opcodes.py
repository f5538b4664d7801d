"""The instruction set: each opcode with its operands and its effect.

An operand is written `name:type`, and a bare name is a register whose value is read.

    :out    a register that the instruction writes, or the first of a row
    :n      a plain number
    :zone   two registers, whose sum is a zone: the first seat's zone, and a seat
    :to     an address

`viewer` is the seat as whom faces are read, or NOBODY for the true ones. `asker` is a seat or
CHANCE. An instruction that asks may stop the machine, and runs again when the answer has come.
"""

from enum import Enum


class Op(Enum):
    code: int
    operands: tuple[tuple[str, str], ...]
    width: int

    def __new__(cls, operands: str = "") -> "Op":
        op = object.__new__(cls)
        op._value_ = op.code = len(cls.__members__)
        parts = (operand.partition(":") for operand in operands.split())
        op.operands = tuple((name, form or "value") for name, _, form in parts)
        op.width = 1 + sum(2 if form == "zone" else 1 for _, form in op.operands)
        return op

    def offset(self, operand: str) -> int:
        """How many words after the opcode an operand lies."""
        before = self.operands[: [name for name, _ in self.operands].index(operand)]
        return 1 + sum(2 if form == "zone" else 1 for _, form in before)

    # Numbers. Results stop at the limit, and dividing by 0 gives 0.
    COPY = "result:out value"
    ADD = "result:out a b"
    SUBTRACT = "result:out a b"
    MULTIPLY = "result:out a b"
    DIVIDE = "result:out a b"
    REMAINDER = "result:out a b"
    MIN = "result:out a b"
    MAX = "result:out a b"
    EQUAL = "result:out a b"
    LESS = "result:out a b"
    SAME_KIND = "result:out a b"  # "no kind" equals nothing
    LOAD = "result:out row:out seat"
    STORE = "row:out seat value"
    MEMBER = "result:out group seat"  # is the seat in the set?

    # Flow.
    JUMP = "target:to"
    UNLESS = "condition target:to"
    COUNT_DOWN = "left:out body:to done:to"
    SWITCH = "index"  # to the index-th of the JUMPs that follow
    CALL = "link:out target:to"
    RETURN = "link"
    ACT = "link:out performer:out me kind card table:to"  # call the kind's action
    END_ACT = "link"
    ENTER = "handler:n me"  # tell the log that a trigger or named action begins
    LEAVE = ""
    STEP = ""  # count a step, and cut the game short at the limit
    HALT = ""

    # Reading cards.
    KIND_OF = "result:out card viewer"
    VALUE_OF = "result:out kind"
    HAS_TAG = "result:out kind tag:n"
    ZONE_OF = "result:out card"
    COUNT = "result:out zone:zone"
    TOTAL = "result:out zone:zone viewer"
    KINDS = "result:out zone:zone viewer"
    NEXT_CARD = "card:out body:to done:to"  # start with the zone in `card`

    # Picking a card. With `sifted`, only cards that SIFT and BAR let through.
    UNMARK = "zone:zone"  # nothing has been picked in this step
    MARK = "card"
    SIFT = "zone:zone peeker marked:n"  # bar what is marked, or the peeker has seen
    BAR = "card passes viewer"  # bar a card that the viewer knows to fail
    ANY_CARD = "result:out zone:zone sifted:n"
    FIND_CARD = "card:out zone:zone how:n sifted:n none:to"
    RANDOM_CARD = "card:out zone:zone unseen_by sifted:n none:to"
    CHOOSE_CARD = "card:out zone:zone asker bound_for:zone sifted:n known:to none:to"
    REQUIRE = "condition reason:n none:to"

    # Changing cards. `queue` collects moves for the card triggers; 0 is no queue.
    MOVE = "card target:zone me queue:out"
    EXCHANGE = "first second me queue:out"
    EXCHANGE_ALL = "first:zone second:zone me queue:out"
    NEXT_MOVE = "queue:out card:out loser:out gainer:out body:to done:to"
    PEEK = "card me"
    SHUFFLE = "zone:zone in_play:n"

    # Sets of players.
    PLAYERS = "group:out me opponents:n"
    REACHABLE = "group:out me opponents:n"  # the same, less the protected
    ONLY = "group:out seat"
    INTERSECT = "group:out other"
    KEEP = "group:out seat condition"
    HOLDERS = "group:out zones none:to"  # keep those whose zone has a card
    PARTNERED = "group:out zones others other_zones whole:n none:to"  # ... another zone to match
    NEXT_PLAYER = "seat:out group:out start body:to done:to"  # clockwise from `start`
    NEIGHBOUR = "seat:out me clockwise:n"
    GUARD = "zone:zone me none:to"  # jump if the zone's owner is protected from `me`

    # Other questions.
    CHOOSE_PLAYER = "seat:out group asker none:to"
    CHOOSE_NUMBER = "result:out low high asker question:n none:to"
    CHOOSE_KIND = "result:out allowed:out asker none:to"  # `allowed`: a flag for each character

    # Changing players.
    GAIN = "row:out seat amount"
    SET = "row:out seat value"
    PROTECT = "seat"
    CANCEL = "seat"
    ELIMINATE = "seat"
    TAKE_LEAD = "seat"
    END_GAME = ""

    # The round.
    DEAL = "size:n"
    NEXT_ROUND = "body:to done:to"
    FILL_MARKET = "size accumulate:n"
    NEXT_PICKER = "seat:out body:to done:to"
    PICK = "sifted:n"  # unsifted, it asks every player in turn
    REVEAL = ""
    RANK = "ranks:out keys:out sign:n first:n"  # split equal ranks by one more key
    BREAK_TIES = "ranks:out"
    ORDER = "keys:out sign:n ties:n"
    NEXT_TURN = "me:out body:to done:to"
    CLEAR_TABLE = "leftovers:n rotate:n"  # `leftovers`: the zone they go to

    # The result.
    BASE_SCORES = ""  # points, piles and fixed hand values
    CONTEST = "keys:out sign:n first:n"  # narrow the winners to the best sides
