"""Blocks as a file: text, Markdown, HTML or PDF. The first block is the title."""

from __future__ import annotations

import base64
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

from royals_rules.present.pages.rendering import render
from royals_rules.present.printing.directions import Directions
from royals_rules.present.printing.typesetting import FONTS, Document, Typesetting
from royals_rules.present.terminal.screen import blocks_as_text
from royals_rules.support.blocks import Block
from royals_rules.support.problems import refuse
from royals_rules.support.text import clean
from royals_rules.wording.words import Words

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#&!$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|:(?=//)")
_ITEM = re.compile(r"\s*([-•]|\d+[.)]) ")
_SPACES_PER_EM = 3
_DEEPEST_INDENT = 24  # spaces


def _text(words: Words, blocks: Sequence[Block]) -> Document:
    return Document(blocks_as_text(blocks, words.number))


def _as_markdown(directions: Directions, text: object) -> str:
    """Return text that Markdown shows as it is, even in a list or a table."""
    lines = (line.within(directions.usual) for line in directions.lines(text))
    return "<br>".join(_MARKUP.sub(r"\\\g<0>", line) for line in lines)


def _markdown_parts(block: Block, level: int, directions: Directions) -> Iterator[str]:
    """Yield a block's heading, paragraphs, list and table."""
    escaped = partial(_as_markdown, directions)
    if block.title:
        yield f"{'#' * level} {escaped(block.title)}"
    yield from map(escaped, block.paragraphs)
    if block.items:
        marks = (
            f"{number}." if block.numbered else "-" for number in range(1, len(block.items) + 1)
        )
        yield "\n".join(
            f"{mark} {escaped(item)}" for mark, item in zip(marks, block.items, strict=True)
        )
    if block.rows:
        head, *rows = ([*map(escaped, row)] for row in [block.headings, *block.rows])
        yield "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])


def _markdown(words: Words, blocks: Sequence[Block]) -> Document:
    title, *sections = blocks
    directions = Directions(words)
    parts = list(_markdown_parts(title, 1, directions))
    for section in sections:
        parts += _markdown_parts(section, 2, directions)
    if words.direction == "rtl":
        parts = ['<div dir="rtl">', *parts, "</div>"]
    return Document("\n\n".join(parts) + "\n")


def _book_lines(directions: Directions, text: object) -> list[dict[str, Any]]:
    """Return the lines of a text for a page, each with its indent in ems."""
    return [
        {
            "text": line.lstrip(),
            "direction": direction,
            "indent": min(len(line) - len(line.lstrip()), _DEEPEST_INDENT) / _SPACES_PER_EM,
            "is_item": bool(_ITEM.match(line)),
        }
        for line, direction in directions.lines(text)
    ]


def _as_html(directions: Directions, text: object) -> str:
    """Return a text as HTML, with its line breaks and the direction of each line."""
    parts = []
    for line in _book_lines(directions, text):
        html = escape(line["text"])
        if line["direction"] != directions.usual:
            html = f'<bdi dir="{line["direction"]}">{html}</bdi>'
        if line["is_item"] or line["indent"]:
            html = f'<span class="item" style="margin-inline-start: {line["indent"]:.1f}em">{html}</span>'
        parts.append(html)
    return "<br>".join(parts)


def _html(words: Words, blocks: Sequence[Block]) -> Document:
    as_html = partial(_as_html, Directions(words))
    title, *sections = blocks
    fonts = {weight: base64.b64encode(path.read_bytes()).decode() for weight, path in FONTS.items()}
    page = render(
        "rulebook.html",
        title=clean(title.title),
        heading=as_html(title.title),
        sections=[each.to_html(as_html=as_html) for each in [replace(title, title=""), *sections]],
        fonts=fonts,
        language=words.language,
        direction=words.direction,
        digits=words.templates["digits"],
    )
    return Document(page)


def _pdf(words: Words, blocks: Sequence[Block]) -> Document:
    lines = partial(_book_lines, Directions(words))
    parts = [
        {
            "title": lines(block.title) if block.title else [],
            "paragraphs": [*map(lines, block.paragraphs)],
            "items": [*map(lines, block.items)],
            "numbered": block.numbered,
            "headings": [*map(lines, block.headings)],
            "rows": [[*map(lines, row)] for row in block.rows],
        }
        for block in blocks
    ]
    content = {"title": clean(blocks[0].title), "blocks": parts}
    return Typesetting("rulebook.typ", words, content).pdf()


_WRITERS = {".txt": _text, ".md": _markdown, ".html": _html, ".htm": _html, ".pdf": _pdf}


def writer_for(path: Path) -> Callable[[Words, Sequence[Block]], Document]:
    """Return the function that makes the kind of document that a file's ending asks for."""
    if path.suffix.lower() not in _WRITERS:
        raise refuse(str(path), "unknown-format", "commands.rules.unknown_ending")
    return _WRITERS[path.suffix.lower()]
