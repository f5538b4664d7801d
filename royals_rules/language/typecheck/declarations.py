"""Collects the ids that a variant declares, and refuses those that clash."""

from __future__ import annotations

from royals_rules.language.expressions import tree
from royals_rules.language.expressions.resolver import Vocabulary
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import BUILT_IN_ZONES, Text, Zone
from royals_rules.language.schema import keys
from royals_rules.support import limits
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem
from royals_rules.support.text import quote

# The words of format 1. A word that a later format adds must never join them.
RESERVED = frozenset(
    "players round rounds me left right lead opponent anyone owner actor card player everyone "
    "opponents deck market discard reserve pile hand played used score points seat protected acted "
    "character priority position value count total highest lowest kinds min max abs and or not if "
    "else all unseen true false null p1 p2 p3 p4 p5 p6 p7 p8 move take draw steal give swap peek "
    "shuffle gain lose set protect cancel eliminate take_lead act choose_player choose_card "
    "choose_number choose_character one_of may for_each repeat do end_game".split()
)
_MOST = {
    "score_cards": ("limit-kinds", limits.KINDS, "kinds of score card"),
    "characters": ("limit-kinds", limits.KINDS, "kinds of character"),
    "counters": ("limit-counters", limits.COUNTERS, "counters"),
    "zones": ("limit-zones", limits.ZONES, "zones of its own"),
    "tags": ("limit-tags", limits.TAGS, "tags"),
}


def text_of(node: Node | None, otherwise: str = "") -> Text:
    if node and isinstance(node.value, str):
        return {"": node.value}
    entries = node.entries() if node else {}
    found = {
        language: text.value for language, text in entries.items() if isinstance(text.value, str)
    }
    return found or ({"": otherwise} if otherwise else {})


def reserved(word: str, place: Place) -> Problem:
    message = f"{quote(word)} is a word of the language, so it cannot be an id"
    return Problem(
        "reserved-name", message, f"choose another, such as {quote('my_' + word)}", place
    )


class Declarations:
    def __init__(self, top: dict[str, Node], place: Place, problems: list[Problem]) -> None:
        self.problems = problems
        self.vocabulary = Vocabulary()
        self.zones: dict[str, Zone] = {}
        self.actions = list(top["actions"].entries())
        self._owners: dict[tuple[bool, str], str] = {}
        self._identical = keys.HANDS.filled(top["hands"])["deal"].value == "identical"
        self._built_ins(place, top["piles"].value == "hidden")
        for id, node in top["params"].entries().items():
            self._declare(Expr("param", Type.NUMBER, node.label, id), "a param")
        self._cards(top)
        for id, node in top["counters"].entries().items():
            each = keys.COUNTER.filled(node)["per"].value == "player"
            self._declare(
                Expr("counter" if each else "table_counter", Type.NUMBER, node.label, id),
                "a counter",
                each,
            )
        for id, node in top["zones"].entries().items():
            self._own_zone(id, node)
        hidden = any(zone.scores and zone.seen_by != "all" for zone in self.zones.values())
        self.vocabulary.player_facts["score"] = Expr(
            "score", Type.NUMBER, place, "score", hidden=hidden
        )
        for section in ("score_cards", "characters", "counters", "zones"):
            self._limit(section, [node.label for node in top[section].entries().values()])

    def _built_ins(self, place: Place, hidden_piles: bool) -> None:
        groups = (
            (tree.GAME_NUMBERS, Type.NUMBER),
            (tree.SEATS + tree.CHOSEN, Type.PLAYER),
            (tree.GROUPS, Type.GROUP),
        )
        for words, type in groups:
            self.vocabulary.names |= {word: Expr(word, type, place, word) for word in words}
        facts = self.vocabulary.player_facts
        facts |= {word: Expr(word, Type.NUMBER, place, word) for word in tree.PLAYER_FACTS}
        facts["character"] = Expr("character", Type.KIND, place, "character", holds="characters")
        viewers = {
            "deck": "nobody",
            "reserve": "nobody",
            "hand": "owner",
            "pile": "owner" if hidden_piles else "all",
        }
        for id in BUILT_IN_ZONES:
            holds = "characters" if id in ("reserve", "hand", "played", "used") else "score_cards"
            zone = Zone(
                id, {}, place, id in BUILT_IN_ZONES[4:], viewers.get(id, "all"), holds, id == "pile"
            )
            self.zones[id] = zone
            (facts if zone.per_player else self.vocabulary.names)[id] = self._zone_pattern(zone)

    def _zone_pattern(self, zone: Zone) -> Expr:
        hidden = zone.seen_by != "all" and not (zone.id == "hand" and self._identical)
        return Expr("zone", Type.ZONE, zone.place, zone.id, holds=zone.holds, hidden=hidden)

    def _cards(self, top: dict[str, Node]) -> None:
        tags: dict[str, Place] = {}
        for section, record in (("score_cards", keys.SCORE_CARD), ("characters", keys.CHARACTER)):
            for id, node in top[section].entries().items():
                self._declare(Expr("kind", Type.KIND, node.label, id, holds=section), record.what)
                for tag in record.filled(node)["tags"].items():
                    if isinstance(tag.value, str) and not tag.faulty:
                        tags.setdefault(tag.value, tag.place)
        self.vocabulary.tags = [
            tag for tag, place in tags.items() if self._claim(tag, place, "a tag", False)
        ]
        self._limit("tags", list(tags.values()))

    def _own_zone(self, id: str, node: Node) -> None:
        given = {key: value.value for key, value in keys.ZONE.filled(node).items()}
        name = text_of(node.entries().get("name"), node.key_text)
        zone = Zone(
            id,
            name,
            node.label,
            given["per"] == "player",
            given["seen_by"],
            given["holds"],
            given["scores"],
        )
        if not zone.per_player and (zone.scores or zone.seen_by == "owner"):
            key = "scores" if zone.scores else "seen_by"
            message = f"{quote(id)} belongs to the table, so it has no owner to {'score for' if zone.scores else 'see it'}"
            self.problems.append(
                Problem(
                    "conflicting-keys",
                    message,
                    f"make it `per: player`, or change `{key}`",
                    node.entries()[key].place,
                )
            )
        if self._declare(self._zone_pattern(zone), "a zone", zone.per_player):
            self.zones[id] = zone

    def _claim(self, id: str, place: Place, what: str, per_player: bool) -> bool:
        if id in RESERVED:
            self.problems.append(reserved(id, place))
        elif earlier := self._owners.get((per_player, id)):
            self.problems.append(
                Problem(
                    "name-clash",
                    f"{quote(id)} is already {earlier}",
                    "give one of them another id",
                    place,
                )
            )
        else:
            self._owners[per_player, id] = what
            return True
        return False

    def _declare(self, pattern: Expr, what: str, per_player: bool = False) -> bool:
        claimed = self._claim(pattern.name, pattern.place, what, per_player)
        names = self.vocabulary.player_facts if per_player else self.vocabulary.names
        names.setdefault(pattern.name, pattern)
        return claimed

    def owner_of(self, id: str) -> str | None:
        return self._owners.get((False, id))

    def _limit(self, section: str, places: list[Place]) -> None:
        code, most, what = _MOST[section]
        if len(places) > most:
            message = f"a variant has at most {most} {what}, and this has {len(places):,}"
            self.problems.append(Problem(code, message, "remove some", places[most]))
