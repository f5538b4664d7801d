"""Finds a game as it stood at one of its events, although no question stopped it there."""

from __future__ import annotations

from royals_rules.bytecode.signals import Status
from royals_rules.engine.state import LOG_HEADROOM, LOG_SIZE
from royals_rules.game.driver import Driver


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
