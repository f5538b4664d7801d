"""Words how far a long call has got."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

from royals_rules.support.messages import Message
from royals_rules.support.progress import Progress, Stage

_LEAST_TO_JUDGE_BY = 0.01  # of the whole run
_MOST_SECONDS_SHOWN = 90  # a longer time is given in minutes


class Status:
    """Says how far a run has got, and how long the rest will take at its pace so far."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._since, self._done_then = clock(), 0.0

    def of(self, progress: Progress) -> Message:
        """Return the percentage, the stage and, once it can be judged, the time left."""
        if progress.stage is Stage.COMPILING:  # which says nothing of the pace of the games
            self._since, self._done_then = self._clock(), progress.overall
        known = {"percent": int(100 * progress.overall), "stage": progress.title}
        done = progress.overall - self._done_then
        if done < _LEAST_TO_JUDGE_BY:
            return Message("terminal.status", **known)
        seconds = (self._clock() - self._since) * (1 - progress.overall) / done
        if seconds > _MOST_SECONDS_SHOWN:
            left = Message("terminal.minutes", count=round(seconds / 60))
        else:
            left = Message("terminal.seconds", count=math.ceil(seconds))
        return Message("terminal.status_with_time", left=left, **known)
