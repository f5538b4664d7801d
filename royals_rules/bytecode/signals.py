"""What the machine tells the outside: why it stopped, what it asks and what happened."""

from enum import IntEnum


class Status(IntEnum):
    ASKING = 1
    PAUSED = 2
    OVER = 3
    LOG_FULL = 4
    STOPPED = 5


class Question(IntEnum):
    PICK = 0  # the round's character
    CARD = 1
    PLAYER = 2
    NUMBER = 3
    CHARACTER = 4
    LABEL = 5
    MAY = 6
    SHUFFLE = 7  # which card lies next
    TIE = 8  # who goes first among equals


class Signal(IntEnum):
    """An entry of the log. Each has a seat, a subject, two details and who saw the subject."""

    ROUND = 0  # subject: its number; seat: the lead
    MOVED = 1  # subject: the kind; details: source zone, target zone
    PEEKED = 2  # subject: the kind; detail: its zone
    SHUFFLED = 3  # detail: the zone
    REVEALED = 4  # subject: the kind; details: priority, whether the turn is lost
    TURN = 5  # subject: the kind
    ENTERED = 6  # subject: the handler
    LEFT = 7
    COUNTED = 8  # subject: the counter's register; details: the change, the new value
    PROTECTED = 9
    CANCELLED = 10
    ELIMINATED = 11
    LEADS = 12
    LAST_ROUND = 13
    NOTHING = 14  # subject: a Reason; detail: the protected players
    TURNS_OVER = 15
    CUT_SHORT = 16

    @property
    def is_effect(self) -> bool:
        """Whether it changes the game, or what someone knows of it."""
        return (
            Signal.MOVED <= self <= Signal.SHUFFLED or Signal.COUNTED <= self <= Signal.LAST_ROUND
        )


class Reason(IntEnum):
    """Why a step did nothing."""

    NO_PLAYER = 0
    NO_CARD = 1
    NO_PARTNER = 2
    PROTECTED = 3
    MISSED = 4
    NO_OPTION = 5
    TOO_LATE = 6


class Find(IntEnum):
    TOP = 0
    NEWEST = 1
    HIGHEST = 2
    LOWEST = 3


class Ties(IntEnum):
    CLOCKWISE = 0
    COUNTERCLOCKWISE = 1
    CANCEL = 2
