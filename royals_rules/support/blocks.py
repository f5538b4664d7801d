"""A result as blocks of text and tables, which the terminal, a page and a notebook all show."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from royals_rules.support.extras import need
from royals_rules.support.text import clean

JSON_FORMAT = 1


@dataclass(frozen=True)
class Block:
    """Each part may be missing. They are shown in this order."""

    title: str = ""
    paragraphs: Sequence[str] = ()
    items: Sequence[str] = ()
    headings: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()
    numbered: bool = False
    verbatim: str = ""  # a line to be copied, which is never wrapped

    def to_html(self, level: int = 2) -> str:
        def tagged(tag: str, texts: Sequence[object]) -> str:
            return "".join(f"<{tag}>{escape(clean(str(text)))}</{tag}>" for text in texts)

        html = tagged(f"h{level}", [self.title] * bool(self.title)) + tagged("p", self.paragraphs)
        if self.items:
            kind = "ol" if self.numbered else "ul"
            html += f"<{kind}>{tagged('li', self.items)}</{kind}>"
        if self.rows:
            body = "".join(f"<tr>{tagged('td', row)}</tr>" for row in self.rows)
            head = f"<thead><tr>{tagged('th', self.headings)}</tr></thead>"
            html += f'<div class="table"><table>{head}<tbody>{body}</tbody></table></div>'
        return html + tagged("pre", [self.verbatim] * bool(self.verbatim))


def plain(value: Any) -> Any:
    """A value as JSON. Attributes that begin with `_` are left out."""
    if hasattr(value, "__dataclass_fields__"):
        value = {key: inner for key, inner in vars(value).items() if not key.startswith("_")}
    if isinstance(value, dict):
        return {str(key): plain(inner) for key, inner in value.items()}
    return [plain(inner) for inner in value] if isinstance(value, list | tuple) else value


def _estimates(value: Any, path: tuple[Any, ...]) -> Iterator[tuple[tuple[Any, ...], Any]]:
    if isinstance(value, dict) and list(value) == ["value", "low", "high"]:
        yield path, value
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, start=1):
            yield from _estimates(inner, (*path, key))


class Shown:
    """What the results of all commands can do."""

    format = JSON_FORMAT

    def _blocks(self) -> Iterator[Block]:
        raise NotImplementedError

    def to_dict(self) -> dict[str, Any]:
        """The document that `--json` prints."""
        return {"format": JSON_FORMAT, **plain(self)}

    def to_frame(self) -> Any:
        """A pandas frame with a row for each estimate. Needs the `pandas` extra.

        The columns are `players`, `group`, `subject`, `figure`, `value`, `low` and `high`.
        """
        document, rows = self.to_dict(), []
        count = document["players"] if isinstance(document.get("players"), int) else 0
        for players, part in document.get("by_players", {count: document}).items():
            for (group, *rest), found in _estimates(part, ()):
                subject, figure = (rest or [""])[0], ".".join(map(str, rest[1:]))
                rows.append([int(players) or None, group, subject, figure, *found.values()])
        columns = ["players", "group", "subject", "figure", "value", "low", "high"]
        return need("pandas", "pandas").DataFrame(rows, columns=columns)

    def _repr_html_(self) -> str:
        return "".join(block.to_html(4) for block in self._blocks())
