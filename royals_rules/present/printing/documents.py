"""Blocks as a file: text, Markdown, HTML or PDF. The first block is the title."""

from __future__ import annotations

import base64
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from royals_rules.present.pages.rendering import render
from royals_rules.present.printing import pdf
from royals_rules.present.printing.pdf import Document
from royals_rules.present.terminal.screen import blocks_as_text
from royals_rules.support.blocks import Block, plain
from royals_rules.support.problems import refuse
from royals_rules.support.text import clean
from royals_rules.wording.words import Words

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#&!$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|:(?=//)")


def _text(words: Words, blocks: Sequence[Block]) -> Document:
    return Document(blocks_as_text(blocks, words.number))


def _escaped(text: object) -> str:
    """Return text that Markdown shows as it is."""
    return _MARKUP.sub(r"\\\g<0>", clean(str(text)))


def _markdown_parts(block: Block, level: int) -> Iterator[str]:
    """Yield a block's heading, paragraphs, list and table."""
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


def _markdown(words: Words, blocks: Sequence[Block]) -> Document:
    title, *sections = blocks
    parts = list(_markdown_parts(title, level=1))
    for section in sections:
        parts += _markdown_parts(section, level=2)
    if words.direction == "rtl":
        parts = ['<div dir="rtl">', *parts, "</div>"]
    return Document("\n\n".join(parts) + "\n")


def _html(words: Words, blocks: Sequence[Block]) -> Document:
    fonts = {
        weight: base64.b64encode(path.read_bytes()).decode() for weight, path in pdf.FONTS.items()
    }
    page = render(
        "rulebook.html",
        title=blocks[0].title,
        opening=blocks[0].paragraphs,
        blocks=blocks[1:],
        fonts=fonts,
        language=words.language,
        direction=words.direction,
        digits=words.templates["digits"],
    )
    return Document(page)


def _pdf(words: Words, blocks: Sequence[Block]) -> Document:
    return pdf.typeset("rulebook.typ", words, {"blocks": plain(list(blocks))})


_WRITERS = {".txt": _text, ".md": _markdown, ".html": _html, ".htm": _html, ".pdf": _pdf}


def writer_for(path: Path) -> Callable[[Words, Sequence[Block]], Document]:
    """Return the function that makes the kind of document that a file's ending asks for."""
    if path.suffix.lower() not in _WRITERS:
        raise refuse(str(path), "unknown-format", "commands.rules.unknown_ending")
    return _WRITERS[path.suffix.lower()]
