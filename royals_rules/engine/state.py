"""A game in progress (`State`), and the compiled rules that it is played by (`RuleTables`).

Seats count from 0 here. A set of seats is a number with a bit for each.
"""

from royals_rules.bytecode.registers import SLOTS
from royals_rules.engine.native.structs import Fixed, Scalar, Span, Struct, Tail
from royals_rules.support import limits

SEATS = limits.PLAYERS
ASKERS = SEATS + 2  # the seats, chance and the dealer
ZONES = 5 + SEATS * (5 + limits.ZONES)  # the table's five; each seat's four, packet and custom ones
NODES = ZONES + 2 * limits.CARDS  # zones, then score cards and characters
KINDS = 2 * limits.KINDS  # of score cards and of characters
NODE_BYTES = 8  # at any other size, following a list of cards is slower

# Policies: who answers an asker's questions.
ASK_ALWAYS = 0  # the outside, even when there is one option
ASK = 1  # the outside, unless there is one option
RANDOM = 2  # the machine, at random
QUICK = 3  # at random, but cards by their value: the policy of a bot's imagined games

# Where the machine pauses.
BETWEEN_ROUNDS = 1
BETWEEN_TURNS = 2

NO_ANSWER = -1
RECALLED = 8

# The places in an entry of the log. `Signal` says what its subject and details are. WITNESSES are
# the seats that know the subject, and SLOT is a card's place in its zone, from the top. The UNAWARE
# do not even learn that it happened.
SIGNAL, ADDRESS, SEAT, SUBJECT, DETAIL, EXTRA, WITNESSES, SLOT, UNAWARE = range(9)
ENTRY = 9  # the length of an entry
# No instruction logs more than a move of every card and a few entries for each seat.
LOG_HEADROOM = ENTRY * (2 * limits.CARDS + 4 * SEATS)
LOG_SIZE = 2 * LOG_HEADROOM


class State(Struct):
    """One game. The order of the fields matters, as `copy_game` copies runs of them.

    Zones and cards are nodes of circular lists: a zone links to its top card and its bottom one.
    """

    # The open question and the listener. A copy for search leaves these behind.
    asker = Scalar[int]()  # a seat, CHANCE or DEALER
    question = Scalar[int]()  # a `Question`
    option_count = Scalar[int]()
    sealed = Scalar[int]()  # whether the answer is kept from the others until its poll is over
    is_unsure = Scalar[int]()  # set by a bot whose answer was not clearly its favourite
    listening = Scalar[int]()  # whether instructions write to the log
    logged = Scalar[int]()  # how many numbers of the log are in use
    log = Span[int]("i")
    options = Fixed[int]("i", limits.CARDS + 1)  # cards, seats, numbers or kinds, by the question
    times_played = Fixed[int]("i", KINDS * SEATS)  # by kind and seat; a batch clears it

    # Answers that were given, for players who take them into account. A copy leaves these too.
    recalls = Scalar[int]()  # whether instructions note answers here
    recalled = Scalar[int]()  # how many since the turn or the round began; the last few are kept
    recalled_address = Fixed[int]("i", RECALLED)  # of the instruction that asked
    recalled_question = Fixed[int]("B", RECALLED)
    recalled_asker = Fixed[int]("B", RECALLED)
    recalled_answer = Fixed[int]("i", RECALLED)  # a seat, a number or a kind
    recalled_extra = Fixed[int]("i", RECALLED)  # who knew a card; for a number, its range's size
    last_word = Fixed[int]("q", SEATS)  # by seat: its latest label, number or name of a character

    # By node. Needed only by rules that shuffle in play, or that pick among some cards of a zone.
    mix = Fixed[int]("i", NODES)  # cards that were shuffled together share a number
    marks = Fixed[int]("B", NODES)  # whether the step under way has barred or picked the card

    # From here on, all that is in use is copied.
    streams = Fixed[int]("q", ASKERS)  # where each asker's random numbers have got to
    policy = Fixed[int]("B", ASKERS)
    pc = Scalar[int]()  # the address of the instruction to perform
    answer = Scalar[int]()  # an index into `options` that has yet to be used, or NO_ANSWER
    pause = Scalar[int]()  # BETWEEN_ROUNDS, BETWEEN_TURNS, or 0 for nowhere
    steps = Scalar[int]()  # taken so far, in programs that could reach the limit
    mixes = Scalar[int]()  # the next unused number for a mix
    shuffled = Scalar[int]()  # cards placed by the shuffle under way
    unaware = Scalar[int]()  # the seats that do not know that a hidden card's trigger is running
    polls = Scalar[int]()  # how many have begun
    polled = Scalar[int]()  # the seats that the latest one asks
    to_ask = Scalar[int]()  # those of them that it has yet to come to
    asked = Scalar[int]()  # the seat that it has come to, or NOBODY
    playing = Scalar[int]("q")  # the slots that have been picked this round
    to_act = Scalar[int]("q")  # with several picks: those whose turn is neither begun nor lost
    losing = Scalar[int]("q")  # and a slot for each turn that was lost before the order was fixed
    hidden = Scalar[int]("q")  # the slots whose picks have yet to be turned up
    begun = Scalar[int]("q")  # those whose turn has begun, unless the round has been ended
    in_phase = Scalar[int]("q")  # those of them that the phase under way has yet to come to
    protected_for_round = Scalar[int]()  # the seats that stay protected until the round ends
    protected_until_turn = Scalar[int]()  # and those that do until their next turn
    lead_fell = Scalar[int]()  # whether the lead has passed this round, from a player put out
    turn = Scalar[int]()  # turns begun or skipped this round
    in_turn = Scalar[int]()  # whether a player's turn is under way
    last_round = Scalar[int]()  # whether the game ends after this round, early
    cut_short = Scalar[int]()  # whether it ended at the limit of steps
    order = Fixed[int]("B", SLOTS)  # the slots, in this round's order of turns
    picks = Fixed[int]("H", SLOTS)  # by slot: the card picked, for those that are `playing`
    bids = Fixed[int]("i", SEATS)  # by seat: its sealed number in the latest poll

    # By node. The first four are interleaved; `seen` does not fit in NODE_BYTES.
    below = Fixed[int]("H", NODES, stride=NODE_BYTES)  # the next card down, or a zone's top card
    above = Fixed[int]("H", NODES, stride=NODE_BYTES, column=2)  # or its bottom card
    zone = Fixed[int]("H", NODES, stride=NODE_BYTES, column=4)  # where a card lies
    kind = Fixed[int]("H", NODES, stride=NODE_BYTES, column=6)  # a card's face
    seen = Fixed[int]("B", NODES)  # who knows a card's face, or sees into a zone

    regs = Tail("i")  # those of `bytecode.registers`, counters, handlers' own, then constants


class RuleTables(Struct):
    """A `Program` as the machine reads it. Games share it, and only `stop` ever changes."""

    stop = Scalar[int](shared=True)  # set by another thread, to end all play at once
    code = Span[int]("i")
    scoring = Scalar[int]()  # the address of the routine that scores the table as it stands
    measuring = Scalar[int]()  # likewise of the one that works out the variant's measures
    measures = Scalar[int]()  # how many those are
    measure_rows = Scalar[int]()  # the first of their registers, by measure and seat
    players = Scalar[int]()
    everyone = Scalar[int]()  # the set of all seats
    sides = Scalar[int]()  # teams, or else players
    rounds = Scalar[int]()
    sign = Scalar[int]()  # 1 if the highest score wins, -1 if the lowest
    result_sign = Scalar[int]()  # the same for the final scores, which in a match are its results
    picks = Scalar[int]()  # characters that each player picks in a round
    open_picks = Scalar[int]()  # whether characters are picked face up
    hidden_order = Scalar[int]()  # for a reveal in turn: 1 if the lowest acts first, else -1
    hides_ranges = Scalar[int]()  # whether the numbers on offer to a player may tell a secret
    uncorrected = Scalar[int]()  # whether to play as the first release did, for its records
    live_registers = Scalar[int]()  # how many can change; constants follow them
    zones = Scalar[int]()  # how many there are, and so the number of the first card
    nodes = Scalar[int]()  # zones and cards together
    kinds = Scalar[int]()
    first_character = Scalar[int]()  # kinds below this are score cards

    # The first seat's zones; the other seats' follow each.
    hands = Scalar[int]()
    played = Scalar[int]()
    used = Scalar[int]()

    # The first registers of rows.
    values = Scalar[int]()  # by kind; a character's is its value in hand, if that is fixed
    slot_kinds = Scalar[int]()  # by slot: the kind revealed
    slot_priorities = Scalar[int]()
    protected_until = Scalar[int]()  # by seat: a round; this row is 0 if the rules have none
    shifts = Scalar[int]()  # by seat: what is added to its next priority; likewise

    # What the rules need, so that the others do not pay for it.
    marks_cards = Scalar[int]()  # `State.marks` is used
    shuffles_in_play = Scalar[int]()  # `State.mix` changes
    names_cards = Scalar[int]()  # a rule can tell two cards of one kind apart

    team = Fixed[int]("B", SEATS)  # a seat's side, as a set of seats
    priority = Fixed[int]("i", KINDS)  # by kind
    tags = Fixed[int]("q", KINDS)  # a bit for each tag
    owner = Fixed[int]("b", ZONES)  # a seat, or NOBODY
    counts_for = Fixed[int]("b", ZONES)  # whose final score the zone's cards add to
    stats = Span[int]("i")  # stat after stat, by kind
    secrets = Scalar[int]()  # how many counters only their owners see
    secret_row = Fixed[int]("i", limits.COUNTERS)  # the first register of each

    # For a match.
    game = Scalar[int]()  # the register that holds the game's number, or 0 if there is no match
    box = Scalar[int]()  # the zone for cards whose first place is a kept one
    is_kept = Fixed[int]("B", ZONES)
    home = Fixed[int]("H", KINDS)  # by kind: the zone that it starts in, or else the reserve
    in_each_hand = Fixed[int]("H", KINDS)  # how many copies each hand starts with
