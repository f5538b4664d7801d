"""PDFs, through Typst. Users' text goes in as data, so none of it is read as markup."""

from __future__ import annotations

import json
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from royals_rules.present.pages.rendering import TEMPLATES
from royals_rules.support.extras import need
from royals_rules.wording.words import Words

_FONT_FOLDER = Path(__file__).parent / "fonts"
FONTS = {400: _FONT_FOLDER / "Vazirmatn-Regular.ttf", 700: _FONT_FOLDER / "Vazirmatn-Bold.ttf"}
_MOST_GLYPHS_NAMED = 12
_INVISIBLE_CATEGORIES = ("Cf", "Zs")  # Unicode's formatting marks and spaces


@dataclass(frozen=True)
class Document:
    """The content of a file, and warnings about what could not be put in it."""

    content: str | bytes
    warnings: list[str] = field(default_factory=list)


def _missing_glyphs(text: str) -> list[str]:
    """Return the letters of a text that the font lacks. Typst gives no warning of them."""
    with need("fontTools.ttLib", "pdf").TTFont(FONTS[400]) as font:
        drawn = font.getBestCmap()
    return sorted(
        mark
        for mark in set(text)
        if ord(mark) not in drawn and unicodedata.category(mark) not in _INVISIBLE_CATEGORIES
    )


def typeset(template: str, words: Words, content: dict[str, Any]) -> Document:
    """Return a template as a PDF. A template marks text that does not fit with the label `overflow`."""
    setting = {
        "language": words.language.partition("-")[0],
        "rtl": words.direction == "rtl",
        "digits": list(words.templates["digits"]),
    }
    data = json.dumps(content | setting, ensure_ascii=False)
    compiler = need("typst", "pdf").Compiler(
        str(TEMPLATES / template), font_paths=[str(_FONT_FOLDER)], sys_inputs={"data": data}
    )
    pdf = compiler.compile(format="pdf")
    overflowing = dict.fromkeys(json.loads(compiler.query("<overflow>", field="value")))
    warnings = [words("print.overflow", name=name) for name in overflowing]
    if missing := _missing_glyphs(data):
        marks = " ".join(f"{mark} (U+{ord(mark):04X})" for mark in missing[:_MOST_GLYPHS_NAMED])
        warnings.append(words("print.glyphs", marks=marks))
    return Document(pdf, warnings)
