"""A game in progress (`State`), and the compiled rules that it is played by (`RuleTables`)."""

from royals_rules.engine.native.structs import Fixed, Scalar, Span, Struct, Tail
from royals_rules.support import limits

SEATS = limits.PLAYERS
ASKERS = SEATS + 2  # the seats, chance and the dealer
ZONES = 4 + SEATS * (4 + limits.ZONES)
NODES = ZONES + 2 * limits.CARDS
KINDS = 2 * limits.KINDS

# Who answers an asker's questions.
ASK_ALWAYS = 0  # the outside, even when there is one option
ASK = 1
RANDOM = 2
QUICK = 3  # at random, but cards by their value: the policy of a bot's imagined games

# Where the machine pauses.
BETWEEN_ROUNDS = 1
BETWEEN_TURNS = 2

NO_ANSWER = -1

# An entry of the log.
SIGNAL, ADDRESS, SEAT, SUBJECT, DETAIL, EXTRA, WITNESSES, SLOT = range(8)
ENTRY = 8
# No instruction logs more than a move of every card and a few entries for each seat.
LOG_HEADROOM = ENTRY * (2 * limits.CARDS + 4 * SEATS)
LOG_SIZE = 2 * LOG_HEADROOM


class State(Struct):
    """Zones and cards are nodes of circular lists: a zone links to its top card and its bottom."""

    # The open question and the listener. A copy for search leaves these behind.
    asker = Scalar[int]()
    question = Scalar[int]()
    option_count = Scalar[int]()
    listening = Scalar[int]()
    logged = Scalar[int]()
    log = Span[int]("i")
    options = Fixed[int]("i", limits.CARDS + 1)
    history = Fixed[int]("b", limits.ROUNDS * SEATS)  # the kind played, by round and seat

    # Needed only by rules that shuffle in play, or that pick among some cards of a zone.
    mix = Fixed[int]("i", NODES)  # cards that were shuffled together share a number
    marks = Fixed[int]("B", NODES)

    streams = Fixed[int]("q", ASKERS)
    policy = Fixed[int]("B", ASKERS)
    pc = Scalar[int]()
    answer = Scalar[int]()
    pause = Scalar[int]()
    steps = Scalar[int]()
    mixes = Scalar[int]()
    shuffled = Scalar[int]()  # cards placed by the shuffle under way
    picker = Scalar[int]()
    to_pick = Scalar[int]()
    playing = Scalar[int]()  # who has picked this round
    turn = Scalar[int]()  # turns begun or skipped this round
    in_turn = Scalar[int]()
    last_round = Scalar[int]()
    cut_short = Scalar[int]()
    order = Fixed[int]("B", SEATS)
    picks = Fixed[int]("H", SEATS)

    below = Fixed[int]("H", NODES, stride=8)
    above = Fixed[int]("H", NODES, stride=8, column=2)
    zone = Fixed[int]("H", NODES, stride=8, column=4)
    kind = Fixed[int]("B", NODES, stride=8, column=6)
    seen = Fixed[int]("B", NODES, stride=8, column=7)  # for a zone: who sees into it

    regs = Tail("i")


class RuleTables(Struct):
    stop = Scalar[int](shared=True)
    code = Span[int]("i")
    scoring = Scalar[int]()
    players = Scalar[int]()
    everyone = Scalar[int]()
    sides = Scalar[int]()
    rounds = Scalar[int]()
    sign = Scalar[int]()
    open_picks = Scalar[int]()
    live_registers = Scalar[int]()
    zones = Scalar[int]()
    nodes = Scalar[int]()
    kinds = Scalar[int]()
    first_character = Scalar[int]()
    hands = Scalar[int]()
    played = Scalar[int]()
    used = Scalar[int]()
    marks_cards = Scalar[int]()
    shuffles_in_play = Scalar[int]()
    names_cards = Scalar[int]()
    team = Fixed[int]("B", SEATS)  # a seat's side, as a set of seats
    value = Fixed[int]("i", KINDS)
    priority = Fixed[int]("i", KINDS)
    tags = Fixed[int]("q", KINDS)
    owner = Fixed[int]("b", ZONES)
    counts_for = Fixed[int]("b", ZONES)  # whose final score the zone's cards add to
