"""Blocks as a file: text, Markdown, HTML or PDF. The first block is the title."""

from __future__ import annotations

import base64
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from royals_rules.language.markup import Span, spans
from royals_rules.present.pages.rendering import render
from royals_rules.present.printing.directions import Directions
from royals_rules.present.printing.pictures import Illustration, for_templates
from royals_rules.present.printing.styles import parts_of
from royals_rules.present.printing.typesetting import FONTS, Document, Typesetting
from royals_rules.support.blocks import Block
from royals_rules.support.problems import refuse
from royals_rules.support.text import clean
from royals_rules.wording.words import Words

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#&!$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|:(?=//)")
_ITEM = re.compile(r"\s*([-•]|\d+[.)]) ")
_MEDIA_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".svg": "image/svg+xml"}
_SPACES_PER_EM = 3
_DEEPEST_INDENT = 24  # spaces


class Book(NamedTuple):
    """A rulebook whose texts still have their marks, and the icons that those stand for."""

    words: Words
    blocks: Sequence[Block]
    icons: dict[int, Illustration]
    stamp: str

    def icon_name(self, number: int) -> str:
        return self.words.word(list(self.words.rules.icons)[number])


def _styled(span: Span, text: str) -> str:
    """Return a span's escaped text in the tags of its style, which Markdown allows too."""
    text = f"<i>{text}</i>" if span.italic else text
    return f"<b>{text}</b>" if span.bold else text


def _as_markdown(book: Book, directions: Directions, text: object) -> str:
    """Return text that Markdown shows as it is, even in a list or a table."""

    def part(span: Span) -> str:
        shown = span.text if span.icon is None else book.icon_name(span.icon)
        return _styled(span, _MARKUP.sub(r"\\\g<0>", shown))

    lines = (line.within(directions.usual) for line in directions.lines(text))
    return "<br>".join("".join(map(part, spans(line))) for line in lines)


def _markdown_parts(block: Block, level: int, escaped: Callable[[object], str]) -> Iterator[str]:
    """Yield a block's heading, paragraphs, list and table."""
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


def _markdown(book: Book) -> Document:
    words, (title, *sections) = book.words, book.blocks
    escaped = partial(_as_markdown, book, Directions(words))
    parts = list(_markdown_parts(title, 1, escaped))
    for section in sections:
        parts += _markdown_parts(section, 2, escaped)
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


def _span_as_html(book: Book, span: Span) -> str:
    if span.icon is None:
        return _styled(span, escape(span.text))
    icon = book.icons[span.icon]
    address = f"data:{_MEDIA_TYPES[Path(icon.name).suffix]};base64,{base64.b64encode(icon.content).decode()}"
    kind = "icon pale" if icon.is_pale else "icon"
    return f'<img class="{kind}" src="{address}" alt="{escape(book.icon_name(span.icon))}">'


def _as_html(book: Book, directions: Directions, text: object) -> str:
    """Return a text as HTML, with its line breaks and the direction of each line."""
    parts = []
    for line in _book_lines(directions, text):
        html = "".join(_span_as_html(book, span) for span in spans(line["text"]))
        if line["direction"] != directions.usual:
            html = f'<bdi dir="{line["direction"]}">{html}</bdi>'
        if line["is_item"] or line["indent"]:
            html = f'<span class="item" style="margin-inline-start: {line["indent"]:.1f}em">{html}</span>'
        parts.append(html)
    return "<br>".join(parts)


def _html(book: Book) -> Document:
    words, (title, *sections) = book.words, book.blocks
    as_html = partial(_as_html, book, Directions(words))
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


def _pdf(book: Book) -> Document:
    directions = Directions(book.words)

    def lines(text: object) -> list[dict[str, Any]]:
        return [
            line | {"text": None, "parts": parts_of(line["text"], line["direction"])}
            for line in _book_lines(directions, text)
        ]

    parts = [
        {
            "title": lines(block.title) if block.title else [],
            "paragraphs": [*map(lines, block.paragraphs)],
            "items": [*map(lines, block.items)],
            "numbered": block.numbered,
            "headings": [*map(lines, block.headings)],
            "rows": [[*map(lines, row)] for row in block.rows],
        }
        for block in book.blocks
    ]
    content = {
        "title": clean(book.blocks[0].title),
        "blocks": parts,
        "icons": {number: for_templates(icon) for number, icon in book.icons.items()},
        "stamp": book.stamp,
    }
    files = {icon.name: icon.content for icon in book.icons.values()}
    return Typesetting("rulebook.typ", book.words, content, files).pdf()


_WRITERS = {".md": _markdown, ".html": _html, ".htm": _html, ".pdf": _pdf}


def writer_for(path: Path) -> Callable[[Book], Document] | None:
    """Return what makes the kind of document that a file's ending asks for; None for plain text."""
    if path.suffix.lower() not in (".txt", *_WRITERS):
        raise refuse(str(path), "unknown-format", "commands.rules.unknown_ending")
    return _WRITERS.get(path.suffix.lower())
