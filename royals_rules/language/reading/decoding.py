"""From text to clean lines."""

import re

from royals_rules.language.spelling import INVISIBLE, name_character
from royals_rules.support.places import Place, Source
from royals_rules.support.problems import refusal
from royals_rules.support.text_files import LINE_BREAK

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def source_of(text: str, name: str) -> Source:
    """Split into lines, less what cannot be seen at a line's start or on a blank one."""
    lines = (line.lstrip(INVISIBLE) for line in LINE_BREAK.split(text))
    source = Source(name, tuple("" if line.isspace() else line for line in lines))
    for number, line in enumerate(source.lines, start=1):
        if found := _UNPRINTABLE.search(line):
            message = f"this line holds an unprintable {name_character(found[0])}"
            place = Place(source, number, found.start() + 1)
            raise refusal(place, "control-character", message, "delete it, or retype the line")
    return source
