"""The instruction set: each opcode with its operands and its effect.

An operand is written `name:type`, and a bare name is a register whose value is read.

    :out    a register that the instruction writes, or the first of a row
    :n      a plain number
    :zone   two registers, whose sum is a zone: the first seat's zone, and a seat
    :to     an address: `none` if there is nothing to act on, `body` and `done` for a loop

`viewer` is the seat as whom faces are read, or NOBODY for the true ones. `asker` is a seat or
CHANCE. An instruction that asks may stop the machine, and runs again when the answer has come.
"""

from enum import Enum


class Op(Enum):
    """An opcode. Its value lists its operands."""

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
        """Return how many words after the opcode an operand lies."""
        before = self.operands[: [name for name, _ in self.operands].index(operand)]
        return 1 + sum(2 if form == "zone" else 1 for _, form in before)

    # Numbers: each works out what its name says. Results stop at the limit, and dividing by 0 gives 0.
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
    LOAD = "result:out row:out seat"  # from a row of registers, by seat
    STORE = "row:out seat value"  # into such a row, with no log
    MEMBER = "result:out group seat"  # is the seat in the set?

    # Flow.
    JUMP = "target:to"
    UNLESS = "condition target:to"  # jump if the condition is 0
    COUNT_DOWN = "left:out body:to done:to"  # take 1 from `left` and loop, until it is 0
    SWITCH = "index"  # to the index-th of the JUMPs that follow
    CALL = "link:out target:to"  # jump, and keep the way back in `link`
    RETURN = "link"  # jump back to `link`
    ACT = "link:out performer:out me kind card table:to"  # call the kind's action
    END_ACT = "link"  # tell the log that the action ends, and return
    ENTER = "handler:n me"  # tell the log that a trigger or named action begins
    LEAVE = ""  # tell it that this has ended
    # As ENTER, for a card's trigger. If the card is hidden, only `me` knows what follows.
    ENTER_CARD = "unaware:out handler:n me card"
    OWN_UP = "card me"  # if that card is still hidden, show it: what follows is public
    LEAVE_CARD = "unaware"  # as LEAVE, for those who knew that it began
    NOTIFY = "signal:n seat"  # tell it a `Signal` that has only a seat
    STEP = ""  # count a step, and cut the game short at the limit
    HALT = ""  # the game is over

    # Reading cards.
    KIND_OF = "result:out card viewer"  # NO_KIND if the viewer has not seen the card
    VALUE_OF = "result:out kind"  # 0 for NO_KIND
    HAS_TAG = "result:out kind tag:n"  # false for NO_KIND
    ZONE_OF = "result:out card"  # where the card lies now
    COUNT = "result:out zone:zone"  # how many cards the zone holds
    TOTAL = "result:out zone:zone viewer"  # the values of the faces that the viewer knows
    KINDS = "result:out zone:zone viewer"  # how many different faces the viewer knows
    NEXT_CARD = "card:out body:to done:to"  # start with the zone in `card`

    # Picking a card. With `sifted`, only cards that SIFT and BAR let through.
    UNMARK = "zone:zone"  # nothing has been picked in this step
    MARK = "card"  # this card has been picked, and is barred from now on
    SIFT = "zone:zone peeker marked:n"  # bar what is marked, or the peeker has seen
    BAR = "card passes viewer"  # bar a card that the viewer knows to fail
    BAR_PICKED = "seat"  # bar the characters that the seat has picked this round
    INSIST = "zone:zone urgent:out"  # if an open card's flag in the row is set, bar the others
    ANY_CARD = "result:out zone:zone sifted:n"  # whether there is a card to pick
    FIND_CARD = "card:out zone:zone how:n sifted:n none:to"  # the one that a `Find` names
    # Among those that a seat has not seen, or all.
    RANDOM_CARD = "card:out zone:zone unseen_by sifted:n none:to"
    # Go to `known` if a face was chosen, and on if UNSEEN was. `bound_for` guides the QUICK policy.
    CHOOSE_CARD = "card:out zone:zone asker bound_for:zone sifted:n known:to none:to"
    REQUIRE = "condition reason:n none:to"  # if false, log the `Reason` and give up the step

    # Changing cards. `queue` collects moves for the card triggers; 0 is no queue.
    MOVE = "card target:zone me queue:out"  # to the bottom of the target
    EXCHANGE = "first second me queue:out"  # two cards change zones
    EXCHANGE_ALL = "first:zone second:zone me queue:out"  # two zones change contents
    # Loop over the queue, and empty it.
    NEXT_MOVE = "queue:out card:out loser:out gainer:out body:to done:to"
    PEEK = "card me"  # `me` learns the face
    SHOW = "card me"  # everyone does
    SHUFFLE = "zone:zone in_play:n"  # `in_play`: those who cannot see in forget its cards
    VEIL = "zone:zone other:zone chooser"  # so do those who see into neither, but for the chooser
    PASS = "zones clockwise:n queue:out"  # each seat's zone gives its cards to its neighbour's

    # Cards that have triggers. A list's first two registers must be 0 to begin with.
    LIST_CARDS = "listed:out zone:zone me may_ask"  # add the zone's cards, to be run for `me`
    NEXT_LISTED = "listed:out card:out zone:out me:out body:to done:to"

    # What lasts.
    POSTPONE = "queue:out steps:n me"  # queue the `later` step of that number
    NEXT_DUE = "queue:out steps:out me:out body:to done:to"  # as many as the second register says
    PROTECT_FOR = "seat rounds"
    KEEP_PROTECTED = ""  # protect again those whose protection outlasts the round
    SHIFT = "seat amount"  # add to the seat's priority at the next reveal
    APPLY_SHIFTS = ""
    REVALUE = "kind value me"

    # Sets of players.
    # Those still in the game, or just the opponents among them.
    PLAYERS = "group:out me opponents:n"
    REACHABLE = "group:out me opponents:n"  # the same, less the protected
    ONLY = "group:out seat"  # the set of one seat
    INTERSECT = "group:out other"  # keep those who are in the other set too
    KEEP = "group:out seat condition"  # drop the seat unless the condition holds
    HOLDERS = "group:out zones none:to"  # keep those whose zone has a card
    PARTNERED = "group:out zones others other_zones whole:n none:to"  # ... another zone to match
    NEXT_PLAYER = "seat:out group:out start body:to done:to"  # clockwise from `start`
    NEIGHBOUR = "seat:out me clockwise:n"  # the next player who is still in the game
    GUARD = "zone:zone me none:to"  # jump if the zone's owner is protected from `me`
    # The zone's owner, if that is another player whom the step has not `met` yet; else NOBODY.
    AIM = "seat:out met:out zone:zone me"
    PREVENT = "prevented:out me"

    # Other questions.
    CHOOSE_PLAYER = "seat:out group asker none:to"  # one seat of the set
    # Labels are asked as numbers too.
    CHOOSE_NUMBER = "result:out low high asker question:n none:to"
    CHOOSE_KIND = "result:out allowed:out asker none:to"  # `allowed`: a flag for each character

    # Polls: questions that several players answer as if at once.
    POLL = "group"  # begin one
    NEXT_ASKED = "seat:out start body:to done:to"  # loop over its players, clockwise from `start`
    SEAL_NUMBER = "low high"  # ask that player for a number that the others do not learn
    UNSEAL = "row:out"  # set each seat's counter to its number, or to 0 if it was not asked

    # Changing players.
    GAIN = "row:out seat amount"  # add to a seat's counter
    SET = "row:out seat value"  # set it
    PROTECT = "seat"  # until the table is cleared
    CANCEL = "seat"  # the seat loses its turn, if that is still to come
    ELIMINATE = "seat"  # unless it is the last seat; the lead moves on if need be
    TAKE_LEAD = "seat"  # unless the seat is out of the game
    END_GAME = ""  # this round is the last

    # The round.
    DEAL = "size:n zones"  # so many characters each, from the reserve
    NEXT_ROUND = "body:to done:to"  # begin a round and its poll, if one is left; it may pause
    FILL_MARKET = "size accumulate:n"  # up to `size` cards, or with `accumulate` so many more
    PICK = "sifted:n"  # ask the poll's player for a character; unsifted, each of them in turn
    REVEAL = ""  # turn up the picks, and note their priorities
    FOCUS = "seat pick:n"  # with several picks: the seat's character is that pick's for now
    RANK = "ranks:out keys:out sign:n first:n"  # split equal ranks by one more key
    BREAK_TIES = "ranks:out"  # chance splits the ranks that are still equal
    ORDER = "keys:out sign:n ties:n"  # put the turns in order, with `Ties` for equal keys
    NEXT_TURN = "me:out body:to done:to"  # loop over the turns that have not been lost
    CLEAR_TABLE = "leftovers:n rotate:n"  # `leftovers`: the zone they go to

    # The result.
    BASE_SCORES = ""  # points, piles and fixed hand values
    QUALIFY = "group"  # only these may win, unless there are none
    CONTEST = "keys:out sign:n first:n"  # narrow the winners to the best sides

    # New opcodes go last: trainings are seeded by the code, and so by these numbers.

    # More about cards.
    STAT_OF = "result:out kind stat:n"  # 0 for NO_KIND
    PRIORITY_OF = "result:out kind"  # 0 unless it is a character with a fixed one
    COUNTER_ON = "result:out row:out kind"  # 0 unless it is a character
    HOLDS = "result:out zone:zone kind viewer"  # whether the viewer knows of that kind in it
    PLAY = "card me"  # face up to the seat's played cards; it becomes that seat's character

    # More about players.
    CHOOSE_LABEL = "result:out offered:out last asker question:n none:to"  # a flag for each label
    COUNT_SECRETLY = "row:out seat number sets:n is_seen:n"  # GAIN, or SET, for a secret counter
    KEEP_BIDS = "row:out"  # UNSEAL for such a counter, which opens nothing
    PROTECT_UNTIL_TURN = "seat"

    # Other shapes of a round.
    ALL_PLAY = ""  # in place of the picks: everyone who is still in gets a turn
    OF_PICK = "result:out row:out seat viewer"  # LOAD what goes with a pick that may be hidden
    TURN_UP_PICKS = ""  # those that are still hidden
    BEGIN_PHASE = ""
    NEXT_IN_PHASE = "me:out order:n body:to done:to"  # loop over the turns taken, in a `PhaseOrder`
    END_ROUND = ""  # no other turn begins, in a phase either

    # Matches.
    TALLY = "wins:out points:out"  # add the scored game to these rows
    CLEAR_AWAY = ""  # put the cards and the round back as they were before the deal


# What the whole table would notice. A hidden card is shown before its trigger does any of these.
NOTICED = frozenset(
    Op[name]
    for name in "ACT MOVE EXCHANGE EXCHANGE_ALL PASS PEEK SHOW SHUFFLE VEIL POSTPONE PROTECT PROTECT_FOR "
    "SHIFT REVALUE PREVENT POLL CANCEL ELIMINATE TAKE_LEAD END_GAME PLAY COUNT_SECRETLY "
    "PROTECT_UNTIL_TURN END_ROUND".split()
)
