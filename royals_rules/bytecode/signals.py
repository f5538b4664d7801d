"""What the machine tells the outside: why it stopped, what it asks and what happened."""

from enum import IntEnum


class Status(IntEnum):
    """Why the machine stopped."""

    ASKING = 1  # a question is open
    PAUSED = 2  # between rounds or turns, as `State.pause` asked
    OVER = 3
    LOG_FULL = 4  # read the log, empty it and go on
    STOPPED = 5  # another thread set `RuleTables.stop`


class Question(IntEnum):
    """What is asked for."""

    PICK = 0  # the round's character
    CARD = 1
    PLAYER = 2
    NUMBER = 3
    CHARACTER = 4  # a kind of character, not a card
    LABEL = 5
    MAY = 6  # yes or no
    SHUFFLE = 7  # which card lies next
    TIE = 8  # who goes first among equals


EFFECT = True  # it changes the game, or what someone knows of it
NOTICE = False  # it only tells how the game is going on
UNTIL_TURN = -1  # in place of the last round of a protection


class Signal(IntEnum):
    """An entry of the log. Each has a seat, a subject, two details and who saw the subject.

    A rule that gives no EFFECT has done nothing, which is what "idle" and "wasted" mean.
    """

    is_effect: bool

    def __new__(cls, is_effect: int) -> "Signal":
        number = len(cls.__members__)
        signal = int.__new__(cls, number)
        signal._value_, signal.is_effect = number, bool(is_effect)
        return signal

    ROUND = NOTICE  # subject: its number; seat: the lead
    MOVED = EFFECT  # subject: the kind; details: source zone, target zone
    PEEKED = EFFECT  # subject: the kind; detail: its zone
    SHUFFLED = EFFECT  # detail: the zone
    REVEALED = NOTICE  # subject: the kind; details: priority, whether the turn is lost
    TURN = NOTICE  # a turn begins; subject: the kind
    ENTERED = NOTICE  # an action or a trigger begins; subject: the handler
    LEFT = NOTICE  # the last handler entered has ended
    COUNTED = EFFECT  # subject: the counter's register; details: the change, the new value
    PROTECTED = EFFECT  # detail: its last round, if that is a later one, or UNTIL_TURN
    CANCELLED = EFFECT  # the seat loses its turn
    ELIMINATED = EFFECT
    LEADS = EFFECT  # the seat becomes the lead
    LAST_ROUND = EFFECT  # the game will end after this round
    NOTHING = NOTICE  # a step did nothing; subject: a Reason; detail: the protected players
    TURNS_OVER = NOTICE
    CUT_SHORT = NOTICE  # the game reached the limit of steps
    SHOWN = EFFECT  # to everyone; subject: the kind; detail: its zone
    VEILED = NOTICE  # details: a zone, and the only seats that keep track of its cards
    BID = EFFECT  # a sealed bid is opened; subject: the counter's register; detail: the bid
    PREVENTED = EFFECT  # the seat stops the step that was aimed at it
    MIGHT_REACT = NOTICE  # for all that the others know, the seat holds a card that asks it now
    POSTPONED = EFFECT  # steps are set for later
    DUE = NOTICE  # such steps begin
    SHIFTED = EFFECT  # detail: what is added to the seat's next priority
    REVALUED = EFFECT  # subject: the kind; detail: its new value
    CANNOT_WIN = NOTICE
    PERFORMS = NOTICE  # the steps that follow, of the same rule, are this seat's own
    PLAYED = NOTICE  # a step has made a card the seat's character; subject: the kind
    TURNED_UP = NOTICE  # a hidden pick is shown; subject: the kind; detail: its zone
    PHASE = NOTICE  # a seat's part in a phase begins; subject: its character
    ROUND_ENDED = EFFECT  # early
    COUNTED_SECRETLY = EFFECT  # as COUNTED; in place of a slot it has what the others `Saw`
    GAME = NOTICE  # a game of a match begins; seat: the lead
    GAME_SCORED = NOTICE  # details: the seat's score, and whether it won
    RESTOCKED = NOTICE  # a zone is set up afresh; subject: its size; detail: the zone


class Reason(IntEnum):
    """Why a step did nothing."""

    NO_PLAYER = 0
    NO_CARD = 1
    NO_PARTNER = 2  # no second zone to move or swap with
    PROTECTED = 3
    MISSED = 4  # a card drawn unseen failed the pick's `where`
    NO_OPTION = 5
    TOO_LATE = 6  # the turn to be cancelled has begun
    TOO_MANY = 7  # steps are waiting for that event already
    ELIMINATED = 8  # the player who would be asked is out
    CANNOT_PAY = 9
    TOO_DEEP = 10  # too many cards have been played by each other


class Find(IntEnum):
    """Which card of a zone FIND_CARD takes."""

    TOP = 0
    NEWEST = 1
    HIGHEST = 2
    LOWEST = 3


class Ties(IntEnum):
    """What ORDER does with players whose keys are equal."""

    CLOCKWISE = 0
    COUNTERCLOCKWISE = 1
    CANCEL = 2


class PhaseOrder(IntEnum):
    """The order of the players in a phase."""

    SAME = 0
    REVERSE = 1
    CLOCKWISE = 2


class Saw(IntEnum):
    """What the others learn when a secret counter changes."""

    NOTHING = 0
    CHANGE = 1
    VALUE = 2
