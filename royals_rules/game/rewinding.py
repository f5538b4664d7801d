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
