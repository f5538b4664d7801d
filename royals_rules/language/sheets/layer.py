"""Makes a sheet's cards a layer of a variant."""

from __future__ import annotations

from royals_rules.language.ids import RESERVED, new_id
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.json_schema import apply_schema
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.sheets.cards import Row
from royals_rules.language.sheets.cells import RECORDS
from royals_rules.language.spelling import fold
from royals_rules.support.problems import Problem

_HAVE_IDS = (*RECORDS, "params", "counters", "zones")


def _names(card: Node) -> set[str]:
    """Return a card's names, in all their languages."""
    name = card.entries().get("name")
    texts = (name.entries().values() or [name]) if name else []
    return {fold(text.value).casefold() for text in texts if isinstance(text.value, str)}


def _tag(type: Node, taken: set[str]) -> Node:
    """Return a designer's own type as a tag."""
    word = new_id(type.value, (), otherwise="type", is_a_label=True)
    return type.holding(f"{word}_type" if word in taken or word in RESERVED else word)


def as_layer(rows: list[Row], under: Node, problems: list[Problem]) -> Node:
    """Return the document that these cards lay over `under`, checked as far as one layer can be."""
    parts = {key: under.entries()[key].entries() for key in _HAVE_IDS if key in under.entries()}
    known = parts.get("score_cards", {}) | parts.get("characters", {})
    by_name = {name: id for id, card in known.items() for name in _names(card)}
    taken = {row.id for row in rows}.union(*parts.values())
    sections: dict[str, Node] = {}

    def put(section: str, id: str, node: Node) -> None:
        sections.setdefault(section, Node({}, node.label, key_text=section)).value[id] = node

    for row in rows:
        id, keys = row.id, dict(row.node.value)
        names = set() if row.has_own_id else _names(row.node)
        if same := next((by_name.pop(name) for name in sorted(names) if name in by_name), None):
            id = same
            if names <= _names(known[id]):
                del keys["name"]  # it would replace the name in the other languages
        is_character = id in parts.get("characters", {})
        section = row.section or ("characters" if is_character else "score_cards")
        if section == "characters" and "value" in keys:
            points = keys.pop("value")
            keys |= {row.points_key: points} if row.points_key else {}
        if row.types:
            tags = keys.get("tags") or (known[id].entries().get("tags") if id in known else None)
            new = [_tag(type, taken) for type in row.types]
            keys["tags"] = Node([*(tags.items() if tags else []), *new], new[0].place)
            for tag, type in zip(new, row.types, strict=True):
                if tag.value.replace("_", " ") != fold(type.value).lower():
                    put("words", tag.value, Node(type.value, type.place, quoted=True))
        put(section, id, row.node.holding(keys))
    document = VARIANT.read(Node(sections, under.place), problems)
    apply_schema(document, problems, partial=True)
    return document
