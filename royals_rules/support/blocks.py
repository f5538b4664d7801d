"""A result as blocks of text and tables, which the terminal, a page and a notebook all show."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from typing import Any

from royals_rules.support.extras import need
from royals_rules.support.messages import worded
from royals_rules.support.text import clean

JSON_FORMAT = 1
_ESTIMATE_KEYS = ["value", "low", "high"]


def _escaped(text: object) -> str:
    return escape(clean(str(text)))


@dataclass(frozen=True)
class Block:
    """Some text and a table. Each part may be missing, and they are shown in this order.

    Its texts are messages, which read as English until `in_language` words them.
    """

    title: str = ""
    paragraphs: Sequence[str] = ()
    items: Sequence[str] = ()
    headings: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()
    numbered: bool = False  # whether the items are
    verbatim: str = ""  # a line to be copied, which is never wrapped or translated

    def in_language(self, language: str) -> Block:
        """Return the block with its messages and names worded in a language."""

        def all_worded(texts: Sequence[object]) -> list[str]:
            return [worded(text, language) for text in texts]

        return replace(
            self,
            title=worded(self.title, language),
            paragraphs=all_worded(self.paragraphs),
            items=all_worded(self.items),
            headings=all_worded(self.headings),
            rows=[all_worded(row) for row in self.rows],
        )

    def to_html(self, level: int = 2, as_html: Callable[[object], str] = _escaped) -> str:
        """Return the block as HTML, with its title as a heading of that level.

        `as_html` turns each text into HTML, and must escape it.
        """

        def tagged(tag: str, texts: Sequence[object]) -> str:
            return "".join(f"<{tag}>{as_html(text)}</{tag}>" for text in texts)

        html = tagged(f"h{level}", [self.title]) if self.title else ""
        html += tagged("p", self.paragraphs)
        if self.items:
            list_tag = "ol" if self.numbered else "ul"
            html += f"<{list_tag}>{tagged('li', self.items)}</{list_tag}>"
        if self.rows:
            body = "".join(f"<tr>{tagged('td', row)}</tr>" for row in self.rows)
            head = f"<thead><tr>{tagged('th', self.headings)}</tr></thead>"
            html += f'<div class="table"><table>{head}<tbody>{body}</tbody></table></div>'
        if self.verbatim:
            html += f'<pre dir="ltr">{_escaped(self.verbatim)}</pre>'
        return html


def plain(value: Any) -> Any:
    """Return a value as JSON's own types. Attributes that begin with `_` are left out."""
    if isinstance(value, str):
        return str(value)  # a message becomes its English wording
    if hasattr(value, "__dataclass_fields__"):
        value = {key: inner for key, inner in vars(value).items() if not key.startswith("_")}
    if isinstance(value, dict):
        return {str(key): plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [plain(inner) for inner in value]
    return value


def _estimates(value: Any, path: tuple[Any, ...]) -> Iterator[tuple[tuple[Any, ...], Any]]:
    """Yield each estimate in a JSON document, with the keys that lead to it."""
    if isinstance(value, dict) and list(value) == _ESTIMATE_KEYS:
        yield path, value
    elif isinstance(value, dict | list):
        children = value.items() if isinstance(value, dict) else enumerate(value, start=1)
        for key, inner in children:
            yield from _estimates(inner, (*path, key))


class Shown:
    """What the results of all commands can do."""

    format = JSON_FORMAT

    def _blocks(self) -> Iterator[Block]:
        """Yield the result as text and tables."""
        raise NotImplementedError

    def _first_screen(self) -> Iterator[Block]:
        """Yield what the terminal shows without `--details`."""
        return self._blocks()

    def to_dict(self) -> dict[str, Any]:
        """Return the document that `--json` prints."""
        return {"format": JSON_FORMAT, **plain(self)}

    def to_frame(self) -> Any:
        """Return a pandas frame with a row for each estimate. Needs the `pandas` extra.

        The columns are `players`, `group`, `subject`, `figure`, `value`, `low` and `high`.
        """
        document = self.to_dict()
        only_count = document["players"] if isinstance(document.get("players"), int) else 0
        rows = []
        for players, figures in document.get("by_players", {only_count: document}).items():
            for (group, *rest), estimate in _estimates(figures, ()):
                subject = rest[0] if rest else ""
                figure = ".".join(map(str, rest[1:]))
                rows.append([int(players) or None, group, subject, figure, *estimate.values()])
        columns = ["players", "group", "subject", "figure", *_ESTIMATE_KEYS]
        return need("pandas", "pandas").DataFrame(rows, columns=columns)

    def _repr_html_(self) -> str:
        return "".join(block.to_html(4) for block in self._blocks())
