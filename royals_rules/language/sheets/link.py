"""An item of a variant's `sheets`: which file it names, and how that is to be read."""

from __future__ import annotations

from dataclasses import dataclass, field

from royals_rules.language.reading.nodes import Node
from royals_rules.language.reading.writer import on_one_line
from royals_rules.language.sheets.headings import (
    READABLE,
    heading_key,
    likely_meaning,
)
from royals_rules.language.spelling import suggest
from royals_rules.support.problems import VariantError, refuse


@dataclass(frozen=True)
class Link:
    """A sheet, in the short form or the long one."""

    file: Node
    tab: Node | None = None
    columns: dict[str, Node] = field(default_factory=dict)  # by `heading_key`

    @classmethod
    def of(cls, item: Node) -> Link:
        """Return the link that an item is. Any fault of its form has been reported."""
        keys = item.entries()
        columns = keys["columns"].entries() if "columns" in keys else {}
        parts = [item, *keys.values(), *columns.values()]
        if any(part.faulty for part in parts) or (
            isinstance(item.value, dict) and "file" not in keys
        ):
            raise VariantError([])
        for node in columns.values():
            if node.value is not None and not likely_meaning(str(node.value)):
                help = suggest(str(node.value), READABLE)
                raise refuse(
                    node.place, "unknown-key", "sheets.no_such_key", help=help, name=node.value
                )
        by_heading = {heading_key(heading): node for heading, node in columns.items()}
        return cls(keys.get("file", item), keys.get("tab"), by_heading)

    @property
    def path(self) -> str:
        """The file's path, as it was written."""
        return str(self.file.value).strip()

    @property
    def given(self) -> dict[str, str]:
        """What some headings stand for. It is nothing for a column that is not to be read."""
        return {heading: node.value or "" for heading, node in self.columns.items()}

    def long_form(self, tab: str = "", columns: dict[str, str | None] | None = None) -> str:
        """Return the key `sheets`, as it would be written with a tab or with more columns."""
        known = {node.key_text: node.value for node in self.columns.values()}
        keys = {"tab": tab or (self.tab and self.tab.value), "columns": known | (columns or {})}
        item = {"file": self.path} | {key: value for key, value in keys.items() if value}
        return f"sheets: {on_one_line([item])}"
