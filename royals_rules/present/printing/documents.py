"""Blocks as a file: text, Markdown, HTML or PDF. The first block is the title."""

from __future__ import annotations

import base64
import io
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from royals_rules.present.pages.rendering import render
from royals_rules.present.printing import pdf
from royals_rules.present.terminal.screen import Screen
from royals_rules.support.blocks import Block, plain
from royals_rules.support.problems import refusal
from royals_rules.support.text import clean
from royals_rules.wording.words import Words

Made = tuple[str | bytes, list[str]]  # the content, and warnings
_MARKUP = re.compile(r"[\\`*_\[\]<>|~#&!$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|:(?=//)")


def _text(w: Words, blocks: Sequence[Block]) -> Made:
    file = io.StringIO()
    Screen(file=file).blocks(blocks, w.number)
    return file.getvalue(), []


def _escaped(text: object) -> str:
    return _MARKUP.sub(r"\\\g<0>", clean(str(text)))


def _markdown_parts(block: Block, level: int) -> Iterator[str]:
    if block.title:
        yield f"{'#' * level} {_escaped(block.title)}"
    yield from map(_escaped, block.paragraphs)
    if block.items:
        marks = (
            f"{number}." if block.numbered else "-" for number in range(1, len(block.items) + 1)
        )
        yield "\n".join(
            f"{mark} {_escaped(item)}" for mark, item in zip(marks, block.items, strict=True)
        )
    if block.rows:
        head, *rows = ([*map(_escaped, row)] for row in [block.headings, *block.rows])
        yield "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])


def _markdown(w: Words, blocks: Sequence[Block]) -> Made:
    parts = [
        part for at, block in enumerate(blocks) for part in _markdown_parts(block, 2 if at else 1)
    ]
    parts = ['<div dir="rtl">', *parts, "</div>"] if w.direction == "rtl" else parts
    return "\n\n".join(parts) + "\n", []


def _html(w: Words, blocks: Sequence[Block]) -> Made:
    fonts = {
        weight: base64.b64encode(path.read_bytes()).decode() for weight, path in pdf.FONTS.items()
    }
    values = {"language": w.language, "direction": w.direction, "digits": w.templates["digits"]}
    return render(
        "rulebook.html",
        title=blocks[0].title,
        opening=blocks[0].paragraphs,
        blocks=blocks[1:],
        fonts=fonts,
        **values,
    ), []


def _pdf(w: Words, blocks: Sequence[Block]) -> Made:
    return pdf.typeset("rulebook.typ", w, {"blocks": plain(list(blocks))})


_WRITERS = {".txt": _text, ".md": _markdown, ".html": _html, ".htm": _html, ".pdf": _pdf}


def writer_for(path: Path) -> Callable[[Words, Sequence[Block]], Made]:
    if path.suffix.lower() not in _WRITERS:
        help = "end the name in `.txt`, `.md`, `.html` or `.pdf`"
        raise refusal(
            str(path), "unknown-format", "the file's ending does not say what to write", help
        )
    return _WRITERS[path.suffix.lower()]
