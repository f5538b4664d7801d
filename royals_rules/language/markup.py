"""The marks in an author's text: `**bold**`, `*italic*` and `{icon:coin}`.

Such a text is built into sentences and cut into lines before it is shown. So its marks become single
characters of Unicode's last private plane, which are taken out of all that authors write.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from royals_rules.language.spelling import fold

MARK = re.compile("[\U00100000-\U0010ffff]")
_BOLD, _ITALIC, _STAR = "\U00100000", "\U00100001", "\U00100002"  # the first two switch on and off
_FIRST_ICON = 0x100003
_ICON = re.compile(r"\{\s*icon\s*:\s*([^{}\s]+)\s*\}")
_OPENS, _CLOSES = r"(?<![\w*)\]%\u200c])", r"(?![\w*(\u200c])"
_IN_BOLD = re.compile(rf"{_OPENS}\*\*(?=\*?[^\s*])((?:[^*\n]|\*(?!\*))++(?<=\S)\*?)\*\*{_CLOSES}")
_IN_ITALIC = re.compile(rf"{_OPENS}\*(?=\S)([^*\n]++)(?<=\S)\*{_CLOSES}")


class Span(NamedTuple):
    """A stretch of a line in one style. An icon has no text, but its number among the `icons`."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: int | None = None


def icon_mark(number: int) -> str:
    """Return the character that stands for one of the `icons`."""
    return chr(_FIRST_ICON + number)


def icons_named(text: str) -> list[str]:
    """Return the ids of the icons that a written text asks for."""
    return [fold(id) for id in _ICON.findall(text)]


def marked(text: str, icon: Callable[[str], str | None]) -> str:
    """Return a written text with its marks as characters. `icon` gives what an id becomes."""
    text = _ICON.sub(lambda found: icon(fold(found[1])) or found[0], text.replace("\\*", _STAR))
    text = _IN_BOLD.sub(rf"{_BOLD}\1{_BOLD}", text)
    return _IN_ITALIC.sub(rf"{_ITALIC}\1{_ITALIC}", text).replace(_STAR, "*")


def spans(line: str) -> Iterator[Span]:
    """Yield the stretches of a marked line."""
    bold = italic = False
    for part in filter(None, re.split(f"({MARK.pattern})", line)):
        bold, italic = bold != (part == _BOLD), italic != (part == _ITALIC)
        if not MARK.match(part):
            yield Span(part, bold, italic)
        elif ord(part) >= _FIRST_ICON:
            yield Span("", icon=ord(part) - _FIRST_ICON)
