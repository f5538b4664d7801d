"""Finds and reads the files that a variant is made of."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from royals_rules.language.layering.access import FileAccess
from royals_rules.language.reading.decoding import source_of
from royals_rules.language.reading.nodes import Node
from royals_rules.language.reading.reader import read_yaml
from royals_rules.language.reading.writer import NO_WRAPPING
from royals_rules.language.schema.json_schema import apply_schema
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.schema.published import SCHEMA_KEY
from royals_rules.language.sheets import grids
from royals_rules.language.sheets.cards import Row, read_cards
from royals_rules.language.sheets.link import Link
from royals_rules.language.sheets.tables import read_tables
from royals_rules.language.spelling import fold, listing, suggest, typing_slip
from royals_rules.support import bundled, limits
from royals_rules.support.messages import Message, joined
from royals_rules.support.problems import Problem, VariantError, make_problem, refuse
from royals_rules.support.text_files import too_large

VariantSource = str | os.PathLike[str] | Mapping[str, Any]
SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class VariantText:
    """A variant's text, such as an editor holds, and the path where it would lie."""

    text: str
    path: str | None = None


@dataclass(frozen=True)
class Layer:
    """One file, dict or text, read but not yet laid over its parents."""

    document: Node
    name: str  # as problems show it
    path: Path | None
    sheets: tuple[list[Row], ...] = ()  # the cards of each sheet that it names

    @property
    def folder(self) -> Path:
        """The folder that its `extends` starts from."""
        return self.path.parent if self.path else Path()


def name_of(source: VariantSource | VariantText) -> str:
    """Return what problems call a source."""
    if isinstance(source, VariantText):
        return source.path or "<text>"
    return "<dict>" if isinstance(source, Mapping) else os.fspath(source)


def _document(text: str, name: str, folder: Path, problems: list[Problem]) -> Node:
    """Return the document that a text holds, checked as far as one layer can be."""
    node = read_yaml(source_of(text, name, folder), problems)
    if isinstance(node.value, str) and (slip := typing_slip(node.value, node.place)):
        raise VariantError([slip])
    if not isinstance(node.value, dict):
        raise refuse(node.place, "wrong-type", "layering.not_a_mapping")
    node.value.pop(SCHEMA_KEY, None)
    document = VARIANT.read(node, problems)
    apply_schema(document, problems, partial=True)
    return document


@functools.lru_cache(maxsize=64)
def _bundled_document(text: str, name: str, folder: Path) -> tuple[Node, list[Problem]]:
    """Return a bundled variant's document and problems. Nearly every load needs one again."""
    problems: list[Problem] = []
    return _document(text, name, folder, problems), problems


class Files:
    """Reads each file once, and keeps the problems that leave it readable."""

    def __init__(self, access: FileAccess) -> None:
        self.access = access
        self.problems: list[Problem] = []
        self.paths: set[Path] = set()  # of all that were read, sheets too, from any folder
        self._layers: dict[str, Layer] = {}  # by `FileAccess.identity`

    def fork(self) -> Files:
        """Return a copy, which can read on without adding to this one's problems."""
        copy = Files(self.access)
        copy.problems, copy._layers = list(self.problems), dict(self._layers)
        copy.paths = set(self.paths)
        return copy

    def replacing(self, pairs: Iterable[tuple[Layer, Layer]]) -> Files:
        """Return a copy that finds the second layer of each pair in place of the first."""
        copy, stand_ins = self.fork(), {id(old): new for old, new in pairs}
        copy._layers = {key: stand_ins.get(id(old), old) for key, old in self._layers.items()}
        return copy

    def known(self, name: str) -> Layer | None:
        """Return the layer of a path or a bundled name, if it has been read."""
        is_bundled = name in bundled.variants() and not self.access.is_file(name)
        path = bundled.variants()[name] if is_bundled else name
        if not self.access.is_file(path):
            return None
        return self._layers.get(self.access.identity(path, name))

    def names_a_file(self, text: str) -> bool:
        """Return whether a word is a bundled variant's name or is meant as a path."""
        looks_like_path = text.lower().endswith(SUFFIXES) or "/" in text or "\\" in text
        return text in bundled.variants() or looks_like_path or self.access.is_file(text)

    def find(self, source: VariantSource | VariantText) -> Layer:
        """Return the layer of a path, a bundled name, a dict or a text."""
        name = name_of(source)
        if isinstance(source, VariantText):
            return self._from_text(source, name)
        if isinstance(source, Mapping):
            return self._from_dict(source, name)
        if name in bundled.variants() and not self.access.is_file(name):
            return self._read(bundled.variants()[name], f"{name}.yaml")
        if not name or not os.path.lexists(self.access.locate(name, name)):
            folder = os.path.dirname(name)
            nearby = [os.path.join(folder, file) for file in self._variants_in(Path(folder))]
            help = suggest(
                name, [*bundled.variants(), *nearby], Message("layering.missing_variant.help")
            )
            raise refuse(name, "missing-file", "layering.missing_variant", help=help)
        return self._read(Path(name), name)

    def _variants_in(self, folder: Path) -> list[str]:
        return self.access.names_in(folder, SUFFIXES)

    def _from_dict(self, source: Mapping[str, Any], name: str) -> Layer:
        """Return a dict's layer. It is written out as YAML, so that problems have lines to show."""
        try:
            text = yaml.safe_dump(
                dict(source), sort_keys=False, allow_unicode=True, width=NO_WRAPPING
            )
        except (yaml.YAMLError, RecursionError, ValueError):
            raise refuse(name, "wrong-type", "layering.bad_dict") from None
        return self._from_text(VariantText(text), name)

    def _from_text(self, source: VariantText, name: str) -> Layer:
        """Return a text's layer. If it has a path, it stands for any file that is there."""
        if len(source.text.encode(errors="replace")) > limits.FILE_BYTES:
            raise too_large(name)
        if not source.path:
            return self._parse(source.text, name, path=None)
        identity = self.access.identity(source.path, name)
        self.paths.add(Path(identity))
        self._layers[identity] = self._parse(source.text, name, Path(source.path))
        return self._layers[identity]

    def _read(self, path: Path, name: str) -> Layer:
        identity = self.access.identity(path, name)
        self.paths.add(Path(identity))
        if identity not in self._layers:
            self._layers[identity] = self._parse(self.access.read_text(path, name), name, path)
        return self._layers[identity]

    def _parse(self, text: str, name: str, path: Path | None) -> Layer:
        """Return the layer that a text holds, with the cards of its sheets."""
        folder = path.parent if path else Path()
        if path in bundled.variants().values():
            kept, problems = _bundled_document(text, name, folder)
            document = kept.copy()  # later stages mark the nodes that they find fault with
            self.problems += problems
        else:
            document = _document(text, name, folder, self.problems)
        links = document.entries()["sheets"].items() if "sheets" in document.entries() else []
        if len(links) > limits.SHEETS:
            place = links[limits.SHEETS].place
            raise refuse(place, "limit-sheet", "sheets.too_many", most=limits.SHEETS)
        return Layer(document, name, path, tuple(self._sheet(folder, link) for link in links))

    def _sheet(self, folder: Path, item: Node) -> list[Row]:
        """Return the cards of the sheet that an item of `sheets` names."""
        link = Link.of(item)
        written, place = link.path, link.file.place
        path = folder / written.replace("\\", "/")
        located, name = self.access.locate(path, place), os.path.normpath(path)
        if not os.path.lexists(located):
            nearby = self.access.names_in(folder, grids.SUFFIXES)
            help = suggest(written, nearby, Message("sheets.missing.help"))
            raise refuse(place, "missing-file", "sheets.missing", help=help, name=written)
        if not name.lower().endswith(grids.SUFFIXES):
            raise refuse(place, "bad-sheet", "sheets.ending", endings=listing(grids.SUFFIXES))
        self.paths.add(located.absolute())
        return read_cards(
            read_tables(located, name, path.parent, link, self.problems), link, self.problems
        )

    def chain(self, top: Layer) -> list[Layer]:
        """Return the layer, its parent, that one's parent, and so on."""
        chain = [top]
        while (link := chain[-1].document.entries().get("extends")) and link.value is not None:
            if link.faulty:
                raise VariantError([])
            parent = self._parent(chain[-1], link)
            if any(parent is layer for layer in chain):
                circle = joined((layer.name for layer in [*chain, parent]), "layering.cycle.arrow")
                raise refuse(link.place, "extends-cycle", "layering.cycle", files=circle)
            if len(chain) > limits.EXTENDS_CHAIN:
                raise refuse(
                    link.place, "limit-extends", "layering.long_chain", most=limits.EXTENDS_CHAIN
                )
            chain.append(parent)
        return chain

    def _parent(self, child: Layer, link: Node) -> Layer:
        """Return the layer that `link`, the value of the child's `extends`, names."""
        name = link.value.strip()
        if path := bundled.variants().get(fold(name)):
            self._warn_if_hiding(path, child, link)
            return self._read(path, path.name)
        path = child.folder / name.replace("\\", "/")
        is_known = self.access.identity(path, link.place) in self._layers
        if is_known or os.path.exists(self.access.locate(path, link.place)):
            return self._read(path, os.path.normpath(path))
        if slip := typing_slip(name, link.place):
            raise VariantError([slip])
        help: str
        if self.access.is_file(f"{path}.yaml"):
            help = Message("suggestion.did_you_mean", name=f"{name}.yaml")
        else:
            known = [*bundled.variants(), *self._variants_in(child.folder)]
            help = suggest(name, known, Message("layering.missing_parent.help"))
        raise refuse(link.place, "missing-file", "layering.missing_parent", help=help, name=name)

    def _warn_if_hiding(self, bundled_path: Path, child: Layer, link: Node) -> None:
        """Warn if a different file beside the child has the name of its bundled parent."""
        local, access = child.folder / bundled_path.name, self.access
        if not child.path or not access.is_file(local):
            return
        if access.identity(local, link.place) == access.identity(child.path, link.place):
            return
        try:
            same = access.read_text(local, "").split() == access.read_text(bundled_path, "").split()
        except VariantError:
            same = False
        if not same:
            self.problems.append(
                make_problem(
                    link.place,
                    "hidden-parent",
                    "layering.hidden_parent",
                    severity="warning",
                    name=bundled_path.stem,
                    file=bundled_path.name,
                )
            )
