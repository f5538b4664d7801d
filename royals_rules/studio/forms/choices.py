"""What a menu offers for a key, going by the key's form and its name. Anything else can be typed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from royals_rules.language.expressions.tree import Type
from royals_rules.language.rules import Rules
from royals_rules.language.schema.containers import Key, Record
from royals_rules.language.schema.forms import PLAYER, ZONE, Choice, Form, Id, OpenChoice
from royals_rules.language.schema.keys import MAJORITY, MATCH
from royals_rules.language.schema.step_form import OPTION
from royals_rules.language.schema.verb import VERBS, Verb
from royals_rules.language.variant import Variant, rules_of
from royals_rules.studio.widgets.words import language, say, term
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.words import Words, capitalised

Options = dict[Any, str]  # each value, with its label

_PLAYERS = ("me", "opponent", "anyone", "ahead", "behind", "left", "right", "lead")
# Each expression, with its key under `terms.expressions`.
_CONDITIONS = {
    "round == 1": "first_round",
    "round > 1": "later_round",
    "round == rounds": "last_round",
    "me.score == lowest(everyone)": "lowest_score",
    "me.score == highest(everyone)": "highest_score",
    "me.position == 1": "acts_first",
    "count(me.pile, card.value < 0) > 0": "has_costly_card",
}
_CARD_TESTS = {"card.value < 0": "costly", "card.value > 0": "gainful", "card.value >= 3": "rich"}
_PLAYER_TESTS = {"player.score > me.score": "ahead", "player.score < me.score": "behind"}
_PLAYER_STATISTICS = {"player.score": "score", "count(player.pile)": "cards"}
_BONUSES = {"count(me.pile)": "per_card", "kinds(me.pile)": "per_kind"}
_OF_A_MATCH = {
    "until": {"me.wins >= 2": "two_wins", "me.wins >= 3": "three_wins"},
    "score": {"me.wins": "wins"},
}
_BY_KEY: dict[str, dict[Any, str]] = {
    "until": _CONDITIONS,
    "cannot_win": _CONDITIONS,
    "playable": {1: "always"} | _CONDITIONS,
    "must_play": {0: "never"} | _CONDITIONS,
    "most": _PLAYER_STATISTICS,
    "least": _PLAYER_STATISTICS,
    "by": {"me.priority": "priority", "me.score": "score", "count(me.pile)": "cards"},
    "tiebreak": {
        "highest(me.pile)": "best_card",
        "count(me.pile)": "most_cards",
        "-count(me.pile)": "fewest_cards",
        "-me.position": "earliest_turn",
    },
}


def readable(id: str) -> str:
    """Return an id as a label, for a word that the catalogue does not know yet."""
    return capitalised(id.replace("_", " "))


def verb_title(verb: Verb) -> str:
    return term(f"verbs.{verb.name}", otherwise=readable(verb.name))


def _labelled(expressions: dict[Any, str]) -> Options:
    return {written: term(f"expressions.{key}") for written, key in expressions.items()}


def _named_type(verb: Verb) -> Type:
    """Return what a verb's `as` gives a name to."""
    return verb.chooses or (Type.CARD if "from" in verb.record.keys else Type.PLAYER)


def _names_in(value: Any, wanted: Type) -> Iterator[str]:
    """Yield the names that the steps anywhere in a value give to things of a type."""
    for inner in value if isinstance(value, list) else ():
        yield from _names_in(inner, wanted)
    for key, inner in value.items() if isinstance(value, dict) else ():
        is_naming = key in VERBS and isinstance(inner, dict) and "as" in VERBS[key].record.keys
        if is_naming and _named_type(VERBS[key]) is wanted:
            if name := inner.get("as", VERBS[key].record.keys["as"].default):
                yield str(name)
        yield from _names_in(inner, wanted)


class Choices:
    """The menus of one form. `scope` is the part of the rules whose steps' names are on offer.

    `variant` is called for each menu, so a counter that was just added is on offer.
    """

    def __init__(self, variant: Callable[[], Variant], scope: Any) -> None:
        self._variant, self._scope = variant, scope

    @property
    def _rules(self) -> Rules:
        return rules_of(self._variant())

    @property
    def _words(self) -> Words:
        return Words(self._rules, language())

    def _named(self, wanted: Type) -> Options:
        names = (name for name in _names_in(self._scope, wanted) if name not in _PLAYERS)
        return {name: say("form.named", name=name) for name in names}

    def _players(self) -> Options:
        return {id: term(f"players.{id}") for id in _PLAYERS} | self._named(Type.PLAYER)

    def _zones(self) -> Options:
        words, zones = self._words, self._rules.zones
        owners = {id: term(f"whose.{id}") for id in _PLAYERS}
        owners |= {name: say("form.whose", name=name) for name in self._named(Type.PLAYER)}
        options = {
            id: zone_name(words, id)
            for id, zone in zones.items()
            if not zone.per_player and id != self._rules.box
        }
        for id in (id for id, zone in zones.items() if zone.per_player):
            # Each further zone, with each owner, would make the menu too long to read.
            shown = owners if id == "pile" else list(owners)[:2]
            options |= {f"{owner}.{id}": zone_name(words, id, owners[owner]) for owner in shown}
        return {written: capitalised(label) for written, label in options.items()}

    def _ids(self, key: Key) -> Options:
        """Return the declared things that a key of this name refers to."""
        rules, words = self._rules, self._words
        if key.name in ("counter", "into"):
            return {id: capitalised(words.counter(id)) for id in ("points", *rules.counters)}
        if key.name == "keep":
            zones = (id for id in rules.zones if id not in (rules.packet, rules.box))
            kept = {id: capitalised(words.counter(id)) for id in (*rules.counters, "points")}
            return kept | {
                id: term(f"zones.{id}") or words.name_of(rules.zones[id], capital=True)
                for id in zones
            }
        if key.name == "action":
            return {id: words.name_of(each, capital=True) for id, each in rules.actions.items()}
        if key.name == "verbs":
            return {name: verb_title(verb) for name, verb in VERBS.items() if verb.aims}
        if key.name in ("zone", "while", "start"):
            return {
                id: term(f"zones.{id}") or words.name_of(zone, capital=True)
                for id, zone in rules.zones.items()
                if zone.per_player != (key.name == "start") and id != rules.box
            }
        return {}

    def _tests(self, record: Record) -> Options:
        """Return conditions for a `where`, whose subject is told by the keys beside it."""
        if "from" in record.keys:
            kinds = {f"card == {id}": self._words.name(id) for id in self._rules.score_cards}
            return _labelled(_CARD_TESTS) | kinds
        if "among" in record.keys:
            return _labelled(_PLAYER_TESTS)
        if record is OPTION.mapping:
            return self._conditions()
        return _labelled({1: "always"}) | self._conditions() if "when" in record.keys else {}

    def _own_counters(self) -> Options:
        """Return the name of each number that every player keeps, by its expression."""
        counters = self._rules.counters.items()
        return {
            f"me.{id}": self._words.counter(id)
            for id, each in counters
            if each.per_player and each.holds == "numbers"
        }

    def _conditions(self) -> Options:
        counted = {
            f"{mine} > 0": say("form.has_any", name=name)
            for mine, name in self._own_counters().items()
        }
        return _labelled(_CONDITIONS) | counted

    def _bonuses(self) -> Options:
        """Return what a player may score at the end: each of their counters, and their cards."""
        scored = {
            mine: say("form.per_count", name=name) for mine, name in self._own_counters().items()
        }
        return scored | _labelled(_BONUSES)

    def of(self, key: Key, form: Form, record: Record) -> Options:
        """Return the options for a key of a record, or for an item of it that has this form."""
        rules, words = self._rules, self._words
        if isinstance(form, Choice):
            phases = rules.phases if isinstance(form, OpenChoice) else {}
            context = (
                "majority_ties"
                if record is MAJORITY
                else f"match_{key.name}"
                if record is MATCH
                else key.name
            )
            return {
                word: term(f"words.{context}.{word}", f"words.any.{word}") or readable(word)
                for word in form.words
            } | {id: words.name_of(phase, capital=True) for id, phase in phases.items()}
        if record is MATCH and key.name in _OF_A_MATCH:
            return _labelled(_OF_A_MATCH[key.name])
        if record is MAJORITY and key.name == "of":
            counted = {mine: capitalised(name) for mine, name in self._own_counters().items()}
            return (
                _labelled({"count(me.pile)": "cards"})
                | counted
                | {f"count(me.pile, card == {id})": words.name(id) for id in rules.score_cards}
            )
        if key.name == "if":
            return self._conditions()
        if key.name == "on":
            mine = {"me.character": term("unset.character")}
            return mine | {id: words.name(id) for id in rules.characters} | self._named(Type.KIND)
        if form.is_like(PLAYER):
            return self._players()
        if form.is_like(ZONE):
            return self._zones()
        if isinstance(form, Id):
            return self._ids(key)
        if key.name == "where":
            return self._tests(record)
        if key.name == "bonuses":
            return self._bonuses()
        if key.name == "card":
            return self._named(Type.CARD)
        if key.name == "kind":
            return {id: words.name(id) for id in rules.score_cards} | self._named(Type.CARD)
        if key.name == "character":
            theirs = {
                f"{id}.character": capitalised(say("form.character_of", whose=term(f"whose.{id}")))
                for id in _PLAYERS[1:]
            }
            return theirs | {id: words.name(id) for id in rules.characters}
        return _labelled(_BY_KEY.get(key.name, {}))
