"""PDFs and images, through Typst. Users' text goes in as data, so none of it is read as markup."""

from __future__ import annotations

import contextlib
import functools
import json
import shutil
import tempfile
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from royals_rules.present.pages.rendering import TEMPLATES
from royals_rules.support.extras import need
from royals_rules.wording.words import Words

_FONT_FOLDER = Path(__file__).parent / "fonts"
FONTS = {400: _FONT_FOLDER / "Vazirmatn-Regular.ttf", 700: _FONT_FOLDER / "Vazirmatn-Bold.ttf"}
_MOST_GLYPHS_NAMED = 12
_MOST_GLYPHS_TRIED = 2000
_INVISIBLE_CATEGORIES = ("Cf", "Zs")  # Unicode's formatting marks and spaces
_NO_EMOJI_STYLES = dict.fromkeys([0xFE0E, 0xFE0F])  # keyboards add one to a sign such as ♥


@dataclass(frozen=True)
class Document:
    """The content of a file, and warnings about what could not be put in it."""

    content: str | bytes
    warnings: list[str] = field(default_factory=list)


@functools.cache  # Typst keeps all that it has worked out from each copy of a font
def _fonts(installed: bool) -> Any:
    """Return the shipped fonts and Typst's own, and with `installed` this computer's too."""
    typst, folders = need("typst", "pdf"), [str(_FONT_FOLDER)]
    if installed:
        # Of two fonts with one name the first wins, and Typst would put the computer's first.
        found = typst.Fonts(include_embedded_fonts=False).fonts()
        folders += sorted({str(Path(font.path).parent) for font in found if font.path})
    return typst.Fonts(include_system_fonts=False, font_paths=folders)


@contextlib.contextmanager
def compiler_of(
    template: str, data: str, files: Mapping[str, bytes] = {}, installed_fonts: bool = False
) -> Iterator[Any]:
    """Yield Typst's compiler for a template, which can read only the templates and `files`."""
    with tempfile.TemporaryDirectory(prefix="royals-") as folder:
        for source in TEMPLATES.glob("*.typ"):
            shutil.copyfile(source, Path(folder, source.name))
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        yield need("typst", "pdf").Compiler(
            str(Path(folder, template)),
            root=folder,
            font_paths=_fonts(installed_fonts),
            sys_inputs={"data": data},
        )


@functools.cache
def _shipped_letters() -> frozenset[int]:
    with need("fontTools.ttLib", "pdf").TTFont(FONTS[400]) as font:
        return frozenset(font.getBestCmap())


def _missing_glyphs(text: str) -> list[str]:
    """Return the letters of a text that the shipped fonts lack. Typst gives no warning of them."""
    drawn = _shipped_letters()
    others = sorted(
        mark
        for mark in set(text)
        if ord(mark) not in drawn and unicodedata.category(mark) not in _INVISIBLE_CATEGORIES
    )
    if not others:
        return []
    with compiler_of("missing_signs.typ", json.dumps(others[:_MOST_GLYPHS_TRIED])) as compiler:
        missing = json.loads(compiler.query("<missing>", field="value", one=True))
    return [*missing, *others[_MOST_GLYPHS_TRIED:]]


class Typesetting:
    """A template with its content. `files` are the pictures that the content names."""

    def __init__(
        self, template: str, words: Words, content: dict[str, Any], files: Mapping[str, bytes] = {}
    ) -> None:
        setting = {
            "language": words.language.partition("-")[0],
            "rtl": words.direction == "rtl",
            "digits": list(words.templates["digits"]),
        }
        data = json.dumps(content | setting, ensure_ascii=False).translate(_NO_EMOJI_STYLES)
        self._words, self._missing = words, _missing_glyphs(data)
        has_lettering = any(name.endswith(".svg") and b"text" in files[name] for name in files)
        self._job = (template, data, files, bool(self._missing) or has_lettering)

    def _warnings(self, compiler: Any) -> list[str]:
        """Return what the template marked with the label `warning`, and the missing letters."""
        marked = json.loads(compiler.query("<warning>", field="value"))
        warnings = [self._words(f"printing.warning.{key}", name=name) for key, name in marked]
        if named := self._missing[:_MOST_GLYPHS_NAMED]:
            marks = " ".join(f"{mark} (U+{ord(mark):04X})" for mark in named)
            warnings.append(self._words("print.glyphs", marks=marks))
        return list(dict.fromkeys(warnings))

    def pdf(self) -> Document:
        """Return the pages as a PDF."""
        with compiler_of(*self._job) as compiler:
            return Document(compiler.compile(format="pdf"), self._warnings(compiler))

    def images(self, dpi: float) -> tuple[list[bytes], list[str]]:
        """Return each page as a PNG, and the warnings."""
        with compiler_of(*self._job) as compiler:
            pages = compiler.compile(format="png", ppi=dpi)
            return [pages] if isinstance(pages, bytes) else pages, self._warnings(compiler)

    def answer(self) -> Any:
        """Return the value that the template marked with the label `answer`."""
        with compiler_of(*self._job) as compiler:
            return json.loads(compiler.query("<answer>", field="value", one=True))
