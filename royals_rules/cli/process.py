"""The process round a command: standard streams that may be closed or full, and signals to end."""

import contextlib
import io
import os
import signal
import sys
from collections.abc import Iterator
from typing import Literal, NoReturn, TextIO

from royals_rules.cli.running import FAILED, INTERRUPTED
from royals_rules.support.messages import Message

ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]


class _OutputFailed(OSError):
    """Standard output takes no more."""


class _Terminated(BaseException):
    """A signal has asked the process to end."""


class _Input(io.TextIOWrapper):
    """Standard input, which has ended if it cannot be read."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        try:
            return super().readline(size)
        except OSError:
            return ""


class _Notes(io.TextIOWrapper):
    """Standard error. A note that cannot be written must not cost the result."""

    def write(self, text: str, /) -> int:
        try:
            super().write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        """Send the rest nowhere, or Python would complain of it on leaving."""
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), self.fileno())


class _Results(_Notes):
    """Standard output, whose failure ends the command."""

    def _give_up(self, error: OSError) -> None:
        super()._give_up(error)
        if isinstance(error, BrokenPipeError | _OutputFailed):
            raise error
        raise _OutputFailed(error.errno, error.strerror)


def _wrapped(
    stream: TextIO | None, kind: type[io.TextIOWrapper], mode: Literal["r", "w"]
) -> TextIO:
    """Return a standard stream in UTF-8. One that was closed leads nowhere."""
    if stream is None:
        return open(os.devnull, mode, encoding="utf-8", errors="replace")
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    return kind(
        stream.buffer,
        encoding="utf-8",
        errors="replace",
        line_buffering=stream.line_buffering,
        write_through=stream.write_through,
    )


def _terminate(number: int, frame: object) -> None:
    handler = signal.getsignal(signal.SIGTERM)
    if callable(handler) and handler is not _terminate:
        # A web server has taken it over. An exception would end only the task that is running.
        handler(signal.SIGTERM, None)
        return
    signal.signal(number, signal.SIG_DFL)  # a second one does not wait for the tidying
    raise _Terminated(number)


def _leave_now(status: int) -> NoReturn:
    """Leave without waiting for threads: a user's bot may never return."""
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError):
            stream.flush()
    os._exit(status)


@contextlib.contextmanager
def as_process() -> Iterator[None]:
    """Run the command line so that a failing stream ends in one line, and a signal tidies up."""
    sys.stdin = _wrapped(sys.stdin, _Input, "r")
    sys.stdout = _wrapped(sys.stdout, _Results, "w")
    sys.stderr = _wrapped(sys.stderr, _Notes, "w")
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) is signal.SIG_DFL:  # `nohup` has it ignored
            signal.signal(number, _terminate)
    try:
        try:
            yield
        except SystemExit as stop:
            if stop.code == INTERRUPTED:
                _leave_now(INTERRUPTED)
            sys.stdout.flush()
            raise
    except _Terminated as stop:
        signal.raise_signal(stop.args[0])  # now as the system takes it, for whoever waits on us
        _leave_now(FAILED)
    except BrokenPipeError:
        _leave_now(FAILED)
    except _OutputFailed as error:
        print(Message("terminal.no_output", cause=str(error.strerror)), file=sys.stderr)
        _leave_now(FAILED)
