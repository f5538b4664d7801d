"""Looks back: at a game as it stood at one of its events, and at what was learnt since then."""

from __future__ import annotations

from collections import Counter

from royals_rules.bytecode.signals import Status
from royals_rules.engine.state import LOG_HEADROOM, LOG_SIZE
from royals_rules.game.driver import Driver
from royals_rules.game.events import BidOpened, Peeked, Revealed, Shown
from royals_rules.game.secrets import disclose, eyes_of


class _Rewound(Driver):
    """A game that goes no further than a given number of events."""

    _LOG_START = LOG_SIZE - LOG_HEADROOM  # any entry fills the log, which stops the machine
    event_count = 0

    def _stops_for(self, status: Status) -> bool:
        return len(self.events) >= self.event_count or super()._stops_for(status)


def rewound(driver: Driver, event_count: int) -> Driver:
    """Return the game just after that many events. It is only to be looked at."""
    earlier = _Rewound(driver.program)
    earlier.event_count = event_count
    earlier.resume()
    for answer in driver.answers:
        if not earlier.decision:
            break
        earlier.answer(answer.option)
    return earlier


class Playback:
    """Follows a game from behind, event by event. Ask it for ever later moments."""

    def __init__(self, driver: Driver, event_count: int) -> None:
        self._game = _Rewound(driver.program)
        self.at(driver, event_count)

    def at(self, driver: Driver, event_count: int) -> Driver:
        """Return the game, which has gone on to `driver`, just after that many events."""
        game = self._game
        game.event_count = event_count = min(event_count, len(driver.events))
        while len(game.events) < event_count and not game.is_over:
            is_last = len(game.events) + 1 == event_count
            if not game.decision:
                game.resume()
            elif is_last and driver.events[event_count - 1].what == "answered":
                break  # an answer runs on to the next event, which may be a secret one
            else:
                game.answer(driver.answers[len(game.answers)].option)
        return game


def _faces_known(seat: int, driver: Driver) -> Counter[str]:
    return Counter(face for zone in driver.view(seat).zones.values() for face in zone if face)


def has_learnt_a_secret(seat: int, earlier: Driver, later: Driver) -> bool:
    """Return whether a seat saw a hidden card, or another's pick or bid, between two points."""
    eyes = eyes_of(seat)
    for event in disclose(later.events[len(earlier.events) :], eyes):
        was_sealed = isinstance(event, BidOpened) or (
            isinstance(event, Revealed) and not later.program.open_picks
        )
        if was_sealed and event.seat != seat:
            return True
        is_look = isinstance(event, Peeked) or (isinstance(event, Shown) and event.seat != seat)
        if is_look and event.subject:
            return True
    return bool(_faces_known(seat, later) - _faces_known(seat, earlier))
