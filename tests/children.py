"""The processes that tests start: they heed signals, and none outlives its test or the test run."""

import shutil
import signal
import subprocess

# With this before its command, Linux kills a child if the tests themselves are killed.
TIED = ["setpriv", "--pdeathsig", "KILL"] if shutil.which("setpriv") else []
_to_end = []


def let_children_heed_signals():
    """A child inherits an ignored signal, as in a script's background job, but not a handler."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_IGN:
            handler = signal.default_int_handler if name == "SIGINT" else lambda *_: None
            signal.signal(getattr(signal, name), handler)


def at_the_end(action):
    _to_end.append(action)


def start(command, **options):
    process = subprocess.Popen([*TIED, *command], **options)
    at_the_end(lambda: (process.kill(), process.wait()))
    return process


def end_all():
    while _to_end:
        _to_end.pop()()
