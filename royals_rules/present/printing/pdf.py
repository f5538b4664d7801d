"""PDFs, through Typst. Users' text goes in as data, so none of it is read as markup."""

from __future__ import annotations

import json
import unicodedata
from pathlib import Path
from typing import Any

from royals_rules.present.pages.rendering import TEMPLATES
from royals_rules.support.extras import need
from royals_rules.wording.words import Words

_FONT_FOLDER = Path(__file__).parent / "fonts"
FONTS = {400: _FONT_FOLDER / "Vazirmatn-Regular.ttf", 700: _FONT_FOLDER / "Vazirmatn-Bold.ttf"}
_MOST_NAMED = 12


def _missing_glyphs(text: str) -> list[str]:
    """Typst says nothing of these."""
    with need("fontTools.ttLib", "pdf").TTFont(FONTS[400]) as font:
        drawn = font.getBestCmap()
    return sorted(
        mark
        for mark in set(text)
        if ord(mark) not in drawn and unicodedata.category(mark) not in ("Cf", "Zs")
    )


def typeset(template: str, w: Words, content: dict[str, Any]) -> tuple[bytes, list[str]]:
    """The PDF, and warnings. A template marks text that does not fit with the label `overflow`."""
    setting = {
        "language": w.language.partition("-")[0],
        "rtl": w.direction == "rtl",
        "digits": list(w.templates["digits"]),
    }
    data = json.dumps(content | setting, ensure_ascii=False)
    compiler = need("typst", "pdf").Compiler(
        str(TEMPLATES / template), font_paths=[str(_FONT_FOLDER)], sys_inputs={"data": data}
    )
    document = compiler.compile(format="pdf")
    cut = dict.fromkeys(json.loads(compiler.query("<overflow>", field="value")))
    warnings = [w("print.overflow", name=name) for name in cut]
    if missing := _missing_glyphs(data):
        marks = " ".join(f"{mark} (U+{ord(mark):04X})" for mark in missing[:_MOST_NAMED])
        warnings.append(w("print.glyphs", marks=marks))
    return document, warnings
