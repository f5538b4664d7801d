"""A value from a file, with the place it came from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from royals_rules.support.places import Place


@dataclass(slots=True)
class Node:
    """`value` is None, text, a list of nodes or a dict of nodes.

    Once a `Form` has said what the text means, it may be a number or a bool too.
    """

    value: Any
    place: Place
    key_place: Place | None = None
    key_text: str = ""  # the key as it was written
    quoted: bool = False
    faulty: bool = False  # already reported, so later stages pass over it
    form: Any = None  # the `Form` that read it, which words any problem with it

    @property
    def label(self) -> Place:
        """Where to point at the entry as a whole."""
        return self.key_place or self.place

    @property
    def size(self) -> int:
        """How many values it has, with its aliases expanded."""
        return 1 + sum(node.size for node in [*self.items(), *self.entries().values()])

    @property
    def is_blank(self) -> bool:
        """Whether the value was left out. Reading the YAML has already given a problem for that."""
        return self.faulty and self.value == ""

    @property
    def rest_of_line(self) -> str:
        """What is written after the value, on its first line."""
        return self.place.text[self.place.column - 1 + self.place.width :]

    def holding(self, value: Any) -> Node:
        """Return a copy of the node with another value."""
        return Node(
            value, self.place, self.key_place, self.key_text, self.quoted, self.faulty, self.form
        )

    def copy(self) -> Node:
        """Return a copy of the node and of all the nodes in it."""
        if isinstance(self.value, dict):
            return self.holding({key: node.copy() for key, node in self.value.items()})
        if isinstance(self.value, list):
            return self.holding([node.copy() for node in self.value])
        return self.holding(self.value)

    def entries(self) -> dict[str, Node]:
        """Return the entries of a sound mapping; anything else has none."""
        return self.value if isinstance(self.value, dict) and not self.faulty else {}

    def items(self) -> list[Node]:
        """Return the items of a sound list; anything else has none."""
        return self.value if isinstance(self.value, list) and not self.faulty else []

    def plain(self) -> Any:
        """Return the value as ordinary dicts and lists, with no places."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value
