"""Writes the commands that royals suggests, so that the user's own shell reads them as meant."""

import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable

# PowerShell takes a comma for a list, and cuts a word such as `-x.yaml` at its dot.
_BARE_ON_WINDOWS = re.compile(r"(?!-[^-].*[.:])[\w+=:./\\-]+")
# What cmd.exe or PowerShell would act on even between double quotes.
_LIVE_IN_QUOTES = re.compile('["%$`“”„]|\\\\$')
_SINGLE_QUOTE = re.compile("['‘’‚‛]")  # PowerShell takes the curly ones for quotes too


def _for_cmd(word: str) -> str:
    """Quote a word for cmd.exe, and for the C library that then splits the line."""

    def quoted(part: str) -> str:
        return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", part).replace('"', '""') + '"'

    return "^%".join(map(quoted, word.split("%")))


def _for_powershell(word: str) -> str:
    return "'" + _SINGLE_QUOTE.sub(r"\g<0>\g<0>", word) + "'"


def _for_windows(word: str) -> str:
    """Quote a word so that both shells read it alike, or failing that, for the one in use."""
    if _BARE_ON_WINDOWS.fullmatch(word):
        return word
    if not _LIVE_IN_QUOTES.search(word):
        return f'"{word}"'
    # cmd.exe hands its `PROMPT` on to programs, and PowerShell has none.
    return _for_cmd(word) if "PROMPT" in os.environ else _for_powershell(word)


def _quoter() -> Callable[[str], str]:
    # Git Bash and its kin set `MSYSTEM`.
    return _for_windows if sys.platform == "win32" and "MSYSTEM" not in os.environ else shlex.quote


def command_line(words: Iterable[str]) -> str:
    """Return a command, or a part of one, as it would be typed."""
    return " ".join(map(_quoter(), words))
