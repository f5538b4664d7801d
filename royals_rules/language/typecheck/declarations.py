"""Collects the ids that a variant declares, and refuses those that clash."""

from __future__ import annotations

from dataclasses import dataclass, replace

from royals_rules.language.expressions import tree
from royals_rules.language.expressions.resolver import Vocabulary
from royals_rules.language.expressions.tree import Expr, ExprForm, Type
from royals_rules.language.ids import RESERVED
from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import BUILT_IN_ZONES, Text, Zone
from royals_rules.language.schema import keys
from royals_rules.support import limits
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, make_problem

_PLAYERS_ZONES = ("pile", "hand", "played", "used")
_CHARACTER_ZONES = ("reserve", "hand", "played", "used")


@dataclass(frozen=True)
class _Limit:
    """How many of a thing a variant may have, and the code of the problem if it has more."""

    code: str
    most: int


_SECTION_LIMITS = {
    "score_cards": _Limit("limit-kinds", limits.KINDS),
    "characters": _Limit("limit-kinds", limits.KINDS),
    "counters": _Limit("limit-counters", limits.COUNTERS),
    "zones": _Limit("limit-zones", limits.ZONES),
    "phases": _Limit("limit-phases", limits.PHASES),
}
_TAG_LIMIT = _Limit("limit-tags", limits.TAGS)
_STAT_LIMIT = _Limit("limit-stats", limits.STATS)
_COUNTER_FORMS: dict[str, ExprForm] = {
    "player": "counter",
    "table": "table_counter",
    "character": "character_counter",
}


def text_of(node: Node | None, otherwise: str = "") -> Text:
    """Return a name or a text by language, or `otherwise` if none was written."""
    if node and isinstance(node.value, str):
        return {"": node.value}
    entries = node.entries() if node else {}
    by_language = {
        language: text.value for language, text in entries.items() if isinstance(text.value, str)
    }
    return by_language or ({"": otherwise} if otherwise else {})


def name_of(node: Node) -> Text:
    """Return an entry's `name`, or else its id as it was written."""
    return text_of(node.entries().get("name"), node.key_text)


def reserved(word: str, place: Place) -> Problem:
    """Return the problem of an id that is a word of the language."""
    return make_problem(
        place, "reserved-name", "typecheck.reserved", name=word, example=f"my_{word}"
    )


def _parameters(action: Node) -> dict[str, Place]:
    """Return the names in an action's `with`."""
    names = keys.ACTION.mapping.filled(action)["with"].items()
    return {name.value: name.place for name in names if not name.faulty}


def _keeps_a_stack(top: dict[str, Node]) -> bool:
    """Return whether a match carries over a zone that cards start in."""
    starts = {
        keys.SCORE_CARD.filled(card)["start"].value
        for card in top["score_cards"].entries().values()
    }
    kept = keys.MATCH.filled(top["match"])["keep"].items() if "match" in top else []
    return any(item.value in (*starts, "reserve") for item in kept)


class Declarations:
    """A variant's zones and actions, and the vocabulary that its expressions may use."""

    def __init__(self, top: dict[str, Node], place: Place, problems: list[Problem]) -> None:
        self.problems = problems
        self.vocabulary = Vocabulary()
        self.zones: dict[str, Zone] = {}
        self.phases = list(top["phases"].entries())
        self.parameters = {id: _parameters(node) for id, node in top["actions"].entries().items()}
        self.calls: list[tuple[str, dict[str, Expr]]] = []  # each `do` so far, with its arguments
        self.reveals_on_turn = keys.PICKS.filled(top["picks"])["reveal"].value == "on_turn"
        # What has each id. Ids that follow a player and a dot are kept apart from the others.
        self._owners: dict[str, str] = {}
        self._per_player_owners: dict[str, str] = {}
        self._hands_are_identical = keys.HANDS.filled(top["hands"])["deal"].value == "identical"
        self._built_ins(place, hidden_piles=top["piles"].value == "hidden")
        for id, node in top["params"].entries().items():
            self._declare(
                Expr("param", Type.NUMBER, node.label, id), Message("typecheck.owner.param")
            )
        self._cards(top)
        for id, node in top["counters"].entries().items():
            self._counter(id, node)
        for id, node in top["zones"].entries().items():
            self._own_zone(id, node)
        is_draft = keys.HANDS.filled(top["hands"])["deal"].value == "draft"
        self.packet = self._unnamed_zone("packet", place, "owner") if is_draft else ""
        self.box = self._unnamed_zone("box", place, "nobody") if _keeps_a_stack(top) else ""
        self._later_words(place, has_match="match" in top)
        hidden = any(zone.scores and zone.seen_by != "all" for zone in self.zones.values())
        self.vocabulary.player_facts["score"] = Expr(
            "score", Type.NUMBER, place, "score", hidden=hidden
        )
        for section, limit in _SECTION_LIMITS.items():
            self._check_limit(
                limit, section, [node.label for node in top[section].entries().values()]
            )

    def _built_ins(self, place: Place, hidden_piles: bool) -> None:
        """Declare the names and the zones that every variant has."""
        groups = (
            (tree.GAME_NUMBERS, Type.NUMBER),
            (tree.SEATS, Type.PLAYER),
            (tree.GROUPS, Type.GROUP),
        )
        for words, type in groups:
            self.vocabulary.names |= {word: Expr(word, type, place, word) for word in words}
        facts = self.vocabulary.player_facts
        facts |= {word: Expr(word, Type.NUMBER, place, word) for word in tree.PLAYER_FACTS}
        facts["character"] = Expr("character", Type.KIND, place, "character", holds="characters")
        for word in ("character", "priority", "position"):
            facts[word] = replace(facts[word], hidden=self.reveals_on_turn)
        self._card_fact(Expr("value", Type.NUMBER, place, "value"))
        self._card_fact(Expr("card_priority", Type.NUMBER, place, "priority"))
        viewers = {
            "played": "owner" if self.reveals_on_turn else "all",
            "deck": "nobody",
            "reserve": "nobody",
            "hand": "owner",
            "pile": "owner" if hidden_piles else "all",
        }
        for id in BUILT_IN_ZONES:
            zone = Zone(
                id=id,
                name={},
                place=place,
                per_player=id in _PLAYERS_ZONES,
                seen_by=viewers.get(id, "all"),
                holds="characters" if id in _CHARACTER_ZONES else "score_cards",
                scores=id == "pile",
            )
            self.zones[id] = zone
            names = facts if zone.per_player else self.vocabulary.names
            names[id] = self._zone_pattern(zone)

    def _zone_pattern(self, zone: Zone) -> Expr:
        """Return what a zone's id means in an expression."""
        is_known_hand = zone.id == "hand" and self._hands_are_identical and not self.reveals_on_turn
        hidden = zone.seen_by != "all" and not is_known_hand
        return Expr("zone", Type.ZONE, zone.place, zone.id, holds=zone.holds, hidden=hidden)

    def _cards(self, top: dict[str, Node]) -> None:
        """Declare the score cards, the characters, their tags and their stats."""
        tags: dict[str, Place] = {}
        stats: dict[str, Place] = {}
        for section, record in (("score_cards", keys.SCORE_CARD), ("characters", keys.CHARACTER)):
            for id, node in top[section].entries().items():
                self._declare(Expr("kind", Type.KIND, node.label, id, holds=section), record.what)
                for tag in record.filled(node)["tags"].items():
                    if isinstance(tag.value, str) and not tag.faulty:
                        tags.setdefault(tag.value, tag.place)
                for stat, number in record.filled(node)["stats"].entries().items():
                    stats.setdefault(stat, number.label)
        self.stats = list(stats)
        self.tags = [
            tag
            for tag, place in tags.items()
            if self._claim(tag, place, Message("typecheck.owner.tag"), per_player=False)
        ]
        for id in self.tags:
            self._card_fact(Expr("tag", Type.NUMBER, tags[id], id))
        for stat, place in stats.items():
            self._card_fact(Expr("stat", Type.NUMBER, place, stat))
        self._check_limit(_TAG_LIMIT, "tags", list(tags.values()))
        self._check_limit(_STAT_LIMIT, "stats", list(stats.values()))

    def _own_zone(self, id: str, node: Node) -> None:
        """Declare one of the variant's own zones."""
        given = {key: value.value for key, value in keys.ZONE.filled(node).items()}
        zone = Zone(
            id=id,
            name=name_of(node),
            place=node.label,
            per_player=given["per"] == "player",
            seen_by=given["seen_by"],
            holds=given["holds"],
            scores=given["scores"],
        )
        if not zone.per_player and (zone.scores or zone.seen_by == "owner"):
            place = node.entries()["scores" if zone.scores else "seen_by"].place
            key = "typecheck.table_zone_scores" if zone.scores else "typecheck.table_zone_seen"
            self.problems.append(make_problem(place, "conflicting-keys", key, zone=id))
        if self._declare(self._zone_pattern(zone), keys.ZONE.what, zone.per_player):
            self.zones[id] = zone

    def _unnamed_zone(self, id: str, place: Place, seen_by: str) -> str:
        """Declare a zone that no rule can name, such as a draft's packets, and return its id."""
        while id in self.zones:
            id += "_"
        self.zones[id] = Zone(id, {}, place, seen_by == "owner", seen_by, holds="characters")
        return id

    def _later_words(self, place: Place, has_match: bool) -> None:
        """Declare the words that give way to a variant's own ids."""
        names, facts = self.vocabulary.names, self.vocabulary.player_facts
        for word in tree.CHOSEN:
            names.setdefault(word, Expr(word, Type.PLAYER, place, word))
        names.setdefault("none", Expr("none", Type.KIND, place, "none"))
        for standing in tree.STANDINGS if has_match else ():
            pattern = Expr(standing, Type.NUMBER, place, standing)
            (names if standing == "game" else facts).setdefault(standing, pattern)

    def _counter(self, id: str, node: Node) -> None:
        """Declare a counter."""
        given = {key: value.value for key, value in keys.COUNTER.filled(node).items()}
        holds = "" if given["holds"] == "numbers" else given["holds"]
        pattern = Expr(
            _COUNTER_FORMS[given["per"]],
            Type.KIND if holds else Type.NUMBER,
            node.label,
            id,
            holds=holds,
            hidden=given["seen_by"] == "owner",
        )
        if given["per"] != "character":
            self._declare(pattern, keys.COUNTER.what, given["per"] == "player")
        elif self._claim(id, node.label, keys.COUNTER.what, per_player=False):
            self._card_fact(pattern)
        for key, is_wrong in (
            ("seen_by", pattern.hidden and given["per"] != "player"),
            ("holds", holds and given["per"] == "character"),
        ):
            if is_wrong:
                place = node.entries()[key].place
                self.problems.append(
                    make_problem(place, "conflicting-keys", f"typecheck.counter_{key}", name=id)
                )

    def _card_fact(self, pattern: Expr) -> None:
        """Add a word that may follow a card and a dot, or report that it is taken."""
        if self.vocabulary.card_facts.setdefault(pattern.name, pattern) is not pattern:
            owner = Message("typecheck.owner.card_fact")
            self.problems.append(
                make_problem(
                    pattern.place,
                    "name-clash",
                    "typecheck.id_taken",
                    name=pattern.name,
                    owner=owner,
                )
            )

    def _claim(self, id: str, place: Place, what: str, per_player: bool) -> bool:
        """Give an id to `what` and return True, or report why it cannot have it."""
        owners = self._per_player_owners if per_player else self._owners
        if id in RESERVED:
            self.problems.append(reserved(id, place))
        elif id in owners:
            self.problems.append(
                make_problem(place, "name-clash", "typecheck.id_taken", name=id, owner=owners[id])
            )
        else:
            owners[id] = what
            return True
        return False

    def _declare(self, pattern: Expr, what: str, per_player: bool = False) -> bool:
        """Add a name to the vocabulary. Return whether its id was free."""
        claimed = self._claim(pattern.name, pattern.place, what, per_player)
        names = self.vocabulary.player_facts if per_player else self.vocabulary.names
        names.setdefault(pattern.name, pattern)
        return claimed

    def owner_of(self, id: str) -> str | None:
        """Return what has an id, such as "a counter", or None if it is free."""
        return self._owners.get(id)

    def _check_limit(self, limit: _Limit, section: str, places: list[Place]) -> None:
        """Report the first of a section's entries that is past its limit."""
        if len(places) > limit.most:
            self.problems.append(
                make_problem(
                    places[limit.most],
                    limit.code,
                    "typecheck.too_many",
                    most=limit.most,
                    things=Message(f"typecheck.things.{section}"),
                    number=len(places),
                )
            )
