"""What a glance at a file tells, however faulty it is: whether it is a variant, and what it names."""

import contextlib
import functools
import os
import re
from collections.abc import Iterator
from pathlib import Path

from royals_rules.language.layering.sources import SUFFIXES
from royals_rules.language.reading.decoding import source_of
from royals_rules.language.reading.nodes import Node
from royals_rules.language.reading.reader import read_yaml
from royals_rules.language.schema.keys import SHEET_LINK, VARIANT
from royals_rules.language.schema.published import SCHEMA_KEY
from royals_rules.language.sheets.cards import read_cards
from royals_rules.language.sheets.link import Link
from royals_rules.language.sheets.tables import read_tables
from royals_rules.language.spelling import closest, fold
from royals_rules.support import bundled, limits
from royals_rules.support.problems import VariantError
from royals_rules.support.text_files import read_text

_SCHEMA_NAME = r"variant(-\w+)?\.schema\.json"
_SCHEMA_LINK = re.compile(rf"""^(#.*|\W*)\$schema(=|["']?\s*:).*\b{_SCHEMA_NAME}""", re.MULTILINE)
# A key of the top level, and the first word after it, in YAML or JSON that cannot be read.
_YAML_ENTRY = re.compile(r"""^["']?(\w+)["']?[ \t]*:[ \t]*["']?([^\s"']*)""", re.MULTILINE)
_JSON_ENTRY = re.compile(
    r"""(?:\A\s*\{\s*|^(?: {1,2}|\t))"(\w+)"\s*:\s*"?([^\s"]*)""", re.MULTILINE
)
# A file with none of these words need not be parsed, which is slow for large data.
_ANY_SIGN = re.compile(r"extends|characters|score_cards|optional_rules|\.schema\.json")
_KEYS_JUDGED = 50
# The keys that other programs' files are not likely to have.
_TELLING_KEYS = {"score_cards", "optional_rules"}
# Those that say nothing about a game.
_COMMON_KEYS = {
    *("extends", "name", "description", "format", "examples", "params", "sheets"),
    *("actions", "triggers", "words", "zones", "counters", "order"),
}


class Glance:
    """The top level of a file, as far as it can be made out."""

    def __init__(self, path: str) -> None:
        self.path, self.text = Path(path), ""
        with contextlib.suppress(VariantError):
            self.text = read_text(self.path, path)

    @functools.cached_property
    def document(self) -> Node | None:
        """All that it holds, if that is YAML or JSON."""
        try:
            return read_yaml(source_of(self.text, self.path.name), [])
        except VariantError:
            return None

    @functools.cached_property
    def values(self) -> dict[str, object]:
        """The value of each key of the top level."""
        values: dict[str, object]
        if self.document:
            values = {key: node.value for key, node in self.document.entries().items()}
        else:
            entry = _JSON_ENTRY if self.text.lstrip().startswith("{") else _YAML_ENTRY
            values = dict(entry.findall(self.text))
        values.pop(SCHEMA_KEY, None)
        return values

    @property
    def parent(self) -> str:
        """What it extends, as written, or nothing."""
        link = self.values.get("extends")
        return link.strip() if isinstance(link, str) else ""

    @property
    def _says_it_is_one(self) -> bool:
        """Whether it names the schema of variants, or a bundled parent."""
        return fold(self.parent) in bundled.variants() or bool(_SCHEMA_LINK.search(self.text))

    @property
    def _parent_file(self) -> Path | None:
        """The file that it extends, unless that is a bundled variant."""
        is_file = self.parent and fold(self.parent) not in bundled.variants()
        return self._from_here(self.parent) if is_file else None

    def _from_here(self, written: str) -> Path:
        return self.path.parent / written.strip().replace("\\", "/")

    def is_something_else(self) -> bool:
        """Return whether it is plainly no variant: a schema, or mostly keys that no variant has."""
        if self.path.name.endswith(".schema.json"):
            return True
        if self._says_it_is_one or self.values.keys() & _TELLING_KEYS:
            return False
        keys = list(self.values)[:_KEYS_JUDGED]
        foreign = [key for key in keys if not closest(key, VARIANT.keys)]
        return len(foreign) > 1 and 2 * len(foreign) >= len(keys)

    def is_a_variant(self, links_left: int = limits.EXTENDS_CHAIN) -> bool:
        """Return whether there is good reason to take it for a variant, wherever it lies."""
        if not _ANY_SIGN.search(self.text) or self.is_something_else():
            return False
        if self._says_it_is_one or self.values.keys() & _TELLING_KEYS:
            return True
        game_keys = self.values.keys() & (VARIANT.keys.keys() - _COMMON_KEYS)
        if not (parent := self._parent_file):
            return len(game_keys) > 1 and "characters" in game_keys
        if game_keys:
            return True
        if os.path.isfile(parent) and links_left:
            return Glance(str(parent)).is_a_variant(links_left - 1)
        # The parent is gone, or misspelt. Other programs' files have `extends` too.
        meant = closest(self.parent, bundled.variants())
        is_slip = meant is not None and abs(len(meant) - len(self.parent)) <= 1
        could_be_ours = is_slip or self.parent.lower().endswith(SUFFIXES)
        return could_be_ours and self.values.keys() <= VARIANT.keys.keys()

    def _own_files(self) -> Iterator[Path]:
        """Yield the sheets and the pictures that it names, and those that its sheets name."""
        if not self.document:
            return
        yield from map(self._from_here, _art_in(self.document))
        links = self.document.entries().get("sheets")
        for item in (links.items() or [links])[: limits.SHEETS] if links else []:
            with contextlib.suppress(VariantError):
                link = Link.of(SHEET_LINK.read(item, []))
                sheet = self._from_here(link.path)
                yield sheet
                tables = read_tables(sheet, sheet.name, sheet.parent, link, [])
                for row in read_cards(tables, link, []):
                    yield from (sheet.parent / art for art in _art_in(row.node))

    def files(self, links_left: int = limits.EXTENDS_CHAIN) -> Iterator[Path]:
        """Yield every file that it is made of, but for itself, whether that exists or not."""
        yield from self._own_files()
        if (parent := self._parent_file) and links_left:
            yield parent
            yield from Glance(str(parent)).files(links_left - 1)


def _art_in(node: Node) -> Iterator[str]:
    """Yield the path of each picture that is named in or under a mapping."""
    for key, child in node.entries().items():
        named = child.entries().values() if key in ("icons", "backs") else [child] * (key == "art")
        yield from (
            each.value.strip().replace("\\", "/") for each in named if isinstance(each.value, str)
        )
        yield from _art_in(child)
