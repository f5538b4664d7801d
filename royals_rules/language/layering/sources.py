"""Finds and reads the files that a variant is made of."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from royals_rules.language.reading.decoding import source_of
from royals_rules.language.reading.nodes import Node
from royals_rules.language.reading.reader import read_yaml
from royals_rules.language.schema.json_schema import apply_schema
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.spelling import fold, suggest, typing_slip
from royals_rules.support import bundled, limits
from royals_rules.support.problems import Problem, VariantError, refusal
from royals_rules.support.text import quote
from royals_rules.support.text_files import read_text, too_large

VariantSource = str | os.PathLike[str] | Mapping[str, Any]
SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Layer:
    document: Node
    name: str  # as problems show it
    path: Path | None


def looks_like_path(text: str) -> bool:
    return text.lower().endswith(SUFFIXES) or "/" in text or "\\" in text or os.path.isfile(text)


def _beside(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir() if path.suffix in SUFFIXES)
    except (OSError, ValueError):
        return []


class Files:
    """Reads each file once, and keeps the problems that leave it readable."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._layers: dict[str, Layer] = {}

    def fork(self) -> Files:
        twin = Files()
        twin.problems, twin._layers = list(self.problems), dict(self._layers)
        return twin

    def find(self, source: VariantSource) -> Layer:
        """A path, a bundled name or a dict."""
        if isinstance(source, Mapping):
            return self._from_dict(source)
        name = os.fspath(source)
        if name in bundled.variants() and not os.path.isfile(name):
            return self._read(bundled.variants()[name], f"{name}.yaml")
        if not os.path.lexists(name):
            folder = os.path.dirname(name)
            nearby = [os.path.join(folder, file) for file in _beside(Path(folder))]
            help = suggest(
                name, [*bundled.variants(), *nearby], "check the path, or see `royals list`"
            )
            raise refusal(name, "missing-file", "there is no such file or bundled variant", help)
        return self._read(Path(name), name)

    def _from_dict(self, source: Mapping[str, Any]) -> Layer:
        try:
            text = yaml.safe_dump(dict(source), sort_keys=False, allow_unicode=True, width=1 << 20)
        except (yaml.YAMLError, RecursionError, ValueError):
            message = "the dict holds something that a variant file cannot"
            raise refusal(
                "<dict>", "wrong-type", message, "use dicts, lists, text and whole numbers"
            ) from None
        if len(text.encode()) > limits.FILE_BYTES:
            raise too_large("<dict>")
        return self._parse(text, "<dict>", None)

    def _read(self, path: Path, name: str) -> Layer:
        real = os.path.realpath(path)
        if real not in self._layers:
            self._layers[real] = self._parse(read_text(path, name), name, path)
        return self._layers[real]

    def _parse(self, text: str, name: str, path: Path | None) -> Layer:
        node = read_yaml(source_of(text, name), self.problems)
        if not isinstance(node.value, dict):
            message, help = (
                "a variant is made of `key: value` lines",
                "start with `extends: classic`",
            )
            slip = typing_slip(node.value, node.place) if isinstance(node.value, str) else None
            raise VariantError([slip or Problem("wrong-type", message, help, node.place)])
        document = VARIANT.read(node, self.problems)
        apply_schema(document, True, self.problems)
        return Layer(document, name, path)

    def chain(self, top: Layer) -> list[Layer]:
        """The file, its parent, and so on."""
        chain = [top]
        while (link := chain[-1].document.entries().get("extends")) and link.value is not None:
            if link.faulty:
                raise VariantError([])
            parent = self._parent(chain[-1], link)
            if any(parent is layer for layer in chain):
                circle = " → ".join(layer.name for layer in [*chain, parent])
                help = "let one of them extend `classic`"
                raise refusal(
                    link.place, "extends-cycle", f"these files extend each other: {circle}", help
                )
            if len(chain) > limits.EXTENDS_CHAIN:
                message = f"a chain of `extends` has at most {limits.EXTENDS_CHAIN} links"
                raise refusal(
                    link.place,
                    "limit-extends",
                    message,
                    "flatten a parent with `royals show --yaml`",
                )
            chain.append(parent)
        return chain

    def _parent(self, child: Layer, link: Node) -> Layer:
        folder, text = child.path.parent if child.path else Path(), link.value.strip()
        if path := bundled.variants().get(fold(text)):
            self._warn_if_hiding(path, folder, child, link)
            return self._read(path, path.name)
        path = folder / text.replace("\\", "/")
        if not os.path.exists(path):
            help = suggest(
                text,
                [*bundled.variants(), *_beside(folder)],
                "give a name from `royals list`, or a path from this file",
            )
            if os.path.isfile(f"{path}.yaml"):
                help = f"did you mean {quote(text + '.yaml')}?"
            missing = Problem(
                "missing-file",
                f"{quote(text)} is neither a bundled variant nor a file",
                help,
                link.place,
            )
            raise VariantError([typing_slip(text, link.place) or missing])
        return self._read(path, os.path.normpath(path))

    def _warn_if_hiding(self, path: Path, folder: Path, child: Layer, link: Node) -> None:
        local = folder / path.name
        if not child.path or not local.is_file() or local.samefile(child.path):
            return
        try:
            same = read_text(local, "").split() == read_text(path, "").split()
        except VariantError:
            same = False
        if not same:
            message = f"this is the bundled {quote(path.stem)}, not the different {quote(path.name)} beside this file"
            help = f"to use yours, write `extends: ./{path.name}`"
            self.problems.append(Problem("hidden-parent", message, help, link.place, "warning"))
