"""How a long call says how far it has got, and how it is stopped."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError

POLL_SECONDS = 0.05  # how often a waiting call looks at its token; Windows takes Ctrl-C only then


class CancelToken:
    """Pass one to a long call as `cancel`. Any thread may then stop that call."""

    def __init__(self) -> None:
        self._event = threading.Event()

    def cancel(self) -> None:
        """Make the call raise `Cancelled` soon. This returns at once."""
        self._event.set()

    @property
    def is_cancelled(self) -> bool:
        """Whether `cancel` has been called."""
        return self._event.is_set()


class Cancelled(Exception):
    """A `CancelToken` stopped a call. `partial` is the result of what was finished, or None."""

    def __init__(self, partial: Any = None) -> None:
        super().__init__()
        self.partial = partial


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a call. `partial` is the result of what was finished, or None."""

    def __init__(self, partial: Any = None) -> None:
        super().__init__()
        self.partial = partial


class Aborted(VariantError):
    """A call lost what it runs on. `partial` is the result of what was finished, or None."""

    partial: Any = None


STOPS = (Cancelled, KeyboardInterrupt, Aborted)  # the ways in which a call ends early


class Stage(StrEnum):
    """What a long call is doing. Each has its words under `progress` in the catalogues."""

    COMPILING = "compiling"  # the engine, on the first run
    TRAINING = "training"  # players who learn the variant
    PLAYING = "playing"  # the games of `simulate`
    LOOKING = "looking"  # for the game that `watch --until` wants
    PILOT = "pilot"  # a short run that finds the range of the scores
    MEASURING = "measuring"  # the main run of `report` and `compare`
    OTHER_BOTS = "other_bots"  # the same rules, with `bots` in every seat
    SKILL = "skill"  # a trained player among random ones
    CHALLENGING = "challenging"  # one bot against a table of `bots`
    REMEDIES = "remedies"  # changes that might mend a fault
    TRIALS = "trials"  # the screenings of `improve` and `tune`
    CHECKING = "checking"  # their results, on fresh deals
    LISTING = "listing"  # the positions that `solve` works on
    SOLVING = "solving"


@dataclass(frozen=True)
class Progress:
    """How far a long call has got. Its `on_progress` is given one of these now and then."""

    stage: Stage
    done: int  # games, trials or iterations of this stage
    total: int  # of this stage; 0 if that is not known
    overall: float  # of the whole call, from 0 to 1; it never falls
    players: int | None = None  # if the call covers several numbers of players
    bots: str = ""  # for the stages that name some
    partial: Any = None  # the call's result so far, once there is one

    @property
    def title(self) -> str:
        """The stage in a few words."""
        doing = Message(f"progress.{self.stage}", bots=self.bots)
        if self.players is None:
            return doing
        return Message("progress.with_players", players=self.players, doing=doing)


OnProgress = Callable[[Progress], None]


class Task:
    """One long call: its token, its listener, and its place in the whole of its work.

    The call hands out the work with `portion`, which nests. Whatever runs inside a portion reports
    only its own `done` and `total`, and the overall figure follows.
    """

    def __init__(
        self,
        cancel: CancelToken | None = None,
        on_progress: OnProgress | None = None,
    ) -> None:
        self.token, self._on_progress = cancel, on_progress
        self._start, self._size = 0.0, 1.0  # of the current portion, within the whole call
        self._handed_out = 0.0  # the share of the current portion that inner ones have had
        self._overall = 0.0
        self._partial: Any = None
        self._is_quiet = False
        self._failure: VariantError | None = None

    def check(self) -> None:
        """Raise `Cancelled` if the token says to stop."""
        if self.token and self.token.is_cancelled:
            raise Cancelled

    def abort(self, failure: VariantError) -> Aborted:
        """Return what to raise so that the call ends as after Ctrl-C, but with these problems."""
        self._failure = failure
        return Aborted(failure.problems)

    def stopped(self, partial: Any) -> Cancelled | Interrupted | Aborted:
        """Return what to raise after one of `STOPS`, carrying what was finished."""
        if self._failure:
            aborted = Aborted(self._failure.problems)
            aborted.partial = partial
            return aborted
        if self.token and self.token.is_cancelled:
            return Cancelled(partial)
        return Interrupted(partial)

    @contextlib.contextmanager
    def portion(self, share: float) -> Iterator[None]:
        """Give the next `share` of the current portion to the work inside."""
        start, size, handed_out = self._start, self._size, self._handed_out
        share = min(share, 1 - handed_out)
        self._start, self._size, self._handed_out = start + size * handed_out, size * share, 0.0
        try:
            yield
        finally:
            self._start, self._size, self._handed_out = start, size, handed_out + share

    def portion_of_rest(self, share: float) -> contextlib.AbstractContextManager[None]:
        """Give a share of what is left of the current portion to the work inside."""
        return self.portion(share * (1 - self._handed_out))

    @contextlib.contextmanager
    def quietly(self) -> Iterator[None]:
        """Report nothing of the work inside, but for compiling. It can still be stopped."""
        was_quiet, self._is_quiet = self._is_quiet, True
        try:
            yield
        finally:
            self._is_quiet = was_quiet

    def offer(self, make_partial: Callable[[], Any]) -> None:
        """Set the result so far, for later reports. It is made only if someone listens."""
        if self._on_progress:
            self._partial = make_partial()

    def report(
        self, stage: Stage, done: int, total: int, players: int | None = None, bots: str = ""
    ) -> None:
        """Tell the listener how far the rest of the current portion has got, then `check`."""
        if self._on_progress and (not self._is_quiet or stage is Stage.COMPILING):
            share = self._handed_out + (1 - self._handed_out) * (done / total if total else 0)
            self._overall = min(max(self._overall, self._start + self._size * share), 1.0)
            self._on_progress(
                Progress(stage, done, total, self._overall, players, bots, self._partial)
            )
        self.check()

    def finish(self, stage: Stage, total: int, players: int | None = None, bots: str = "") -> None:
        """Tell `on_progress` that a stage is done. Its work is kept, so this never raises a stop."""
        if self._on_progress and not self._is_quiet:
            self._overall = min(max(self._overall, self._start + self._size), 1.0)
            self._on_progress(
                Progress(stage, total, total, self._overall, players, bots, self._partial)
            )
