"""What a menu offers for a key, going by the key's form and its name. Anything else can be typed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from royals_rules.language.expressions.tree import Type
from royals_rules.language.rules import Rules, in_language
from royals_rules.language.schema.containers import Key, Record
from royals_rules.language.schema.forms import PLAYER, ZONE, Choice, Form, Id, OpenChoice
from royals_rules.language.schema.keys import MAJORITY, MATCH, MEASURE
from royals_rules.language.schema.step_form import OPTION
from royals_rules.language.schema.verb import VERBS, Verb
from royals_rules.language.variant import Variant, rules_of
from royals_rules.studio.widgets.words import language, say, term
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.words import Words, capitalised

Options = dict[Any, str]  # each value, with its label

COUNTER_KEYS = ("counter", "into")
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
_MEASURED = {"me.score": "score", "count(me.pile)": "cards"}
# The keys that hold a condition, each with any options that come before the usual ones.
_CONDITION_KEYS: dict[str, dict[Any, str]] = {
    "if": {},
    "until": {},
    "cannot_win": {},
    "playable": {1: "always"},
    "must_play": {0: "never"},
}
_BY_KEY: dict[str, dict[Any, str]] = {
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


def names_in(value: Any) -> Iterator[tuple[str, Type]]:
    """Yield the names that the steps anywhere in a value give, each with the type of what it names."""
    for inner in value if isinstance(value, list) else ():
        yield from names_in({inner: {}} if isinstance(inner, str) else inner)
    for key, inner in value.items() if isinstance(value, dict) else ():
        if key in VERBS and (naming := VERBS[key].record.keys.get("as")):
            if (
                name := inner.get("as", naming.default)
                if isinstance(inner, dict)
                else naming.default
            ):
                yield str(name), _named_type(VERBS[key])
        yield from names_in(inner)


class Threshold(str):
    """An option that is a comparison, but for the number that ends it."""


class Choices:
    """The menus of one form. `scope` is the part of `document` whose steps' names are on offer.

    The counters come from `document`, so one is on offer before the rules that have it work.
    """

    def __init__(
        self, variant: Callable[[], Variant], document: dict[str, Any], scope: Any
    ) -> None:
        self._variant, self._document, self._scope = variant, document, scope

    @property
    def rules(self) -> Rules:
        return rules_of(self._variant())

    @property
    def _words(self) -> Words:
        return Words(self.rules, language())

    def state(self) -> object:
        """Return what changes whenever a menu would."""
        rules = self.rules
        declared = (rules.kinds, rules.zones, rules.actions, rules.phases)
        names = [(id, each.name) for section in declared for id, each in section.items()]
        return names, repr(self._document.get("counters")), list(names_in(self._scope))

    def label(self, id: str, entry: Any = None) -> str:
        """Return what to call an id in the page's language: its entry's `name`, or its word."""
        name = entry.get("name") if isinstance(entry, dict) else None
        name = in_language(name, language()) if isinstance(name, dict) else name
        return capitalised(name or term(f"usual_names.{id}") or self._words.word(id))

    def names(self) -> set[str]:
        """Return the names that steps have given."""
        return {name for name, _ in names_in(self._scope)}

    def to_begin_with(self, record: Record, name: str, key: Key, example: Any) -> Any:
        """Return a new step's value for a key: the example's, unless that names what is not there."""
        if key.name == "as":
            return name
        options = self.of(key, key.form, record) if key.name in ("kind", "action") else {}
        return example if example in list(options) else next(iter(options), example)

    def _named(self, wanted: Type) -> Options:
        names = (name for name, named in names_in(self._scope) if named is wanted)
        return {
            name: say("form.named", name=self.label(name)) for name in names if name not in _PLAYERS
        }

    def _counters(self, *per: str) -> Options:
        """Return the name of each counter or, with `per`, of each number that is kept so."""
        return {
            id: self.label(id, each)
            for id, each in self._document.get("counters", {}).items()
            if not per
            or (each.get("per", "player") in per and each.get("holds", "numbers") == "numbers")
        }

    def purses(self) -> Options:
        """Return the name of each number that every player keeps."""
        return self._counters("player")

    def _players(self) -> Options:
        return {id: term(f"players.{id}") for id in _PLAYERS} | self._named(Type.PLAYER)

    def _zones(self) -> Options:
        words, zones = self._words, self.rules.zones
        owners = {id: term(f"whose.{id}") for id in _PLAYERS}
        owners |= {
            name: say("form.whose", name=self.label(name)) for name in self._named(Type.PLAYER)
        }
        options = {
            id: zone_name(words, id)
            for id, zone in zones.items()
            if not zone.per_player and id != self.rules.box
        }
        for id in (id for id, zone in zones.items() if zone.per_player):
            # Each further zone, with each owner, would make the menu too long to read.
            shown = owners if id == "pile" else list(owners)[:2]
            options |= {f"{owner}.{id}": zone_name(words, id, owners[owner]) for owner in shown}
        return {written: capitalised(label) for written, label in options.items()}

    def _ids(self, key: Key) -> Options:
        """Return the declared things that a key of this name refers to."""
        rules, words = self.rules, self._words
        points = {"points": capitalised(words.counter("points"))}
        if key.name in COUNTER_KEYS:
            return points | self._counters() if key.name == "counter" else self.purses()
        if key.name == "keep":
            zones = (id for id in rules.zones if id not in (rules.packet, rules.box))
            return (
                self._counters()
                | points
                | {
                    id: term(f"zones.{id}") or words.name_of(rules.zones[id], capital=True)
                    for id in zones
                }
            )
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
            kinds = {f"card == {id}": self._words.name(id) for id in self.rules.score_cards}
            return _labelled(_CARD_TESTS) | kinds
        if "among" in record.keys:
            return _labelled(_PLAYER_TESTS)
        if record is OPTION.mapping:
            return self._conditions()
        return _labelled({1: "always"}) | self._conditions() if "when" in record.keys else {}

    def _own_counters(self) -> Options:
        return {f"me.{id}": name for id, name in self.purses().items()}

    def _conditions(self) -> Options:
        options = _labelled(_CONDITIONS)
        for whose, counters in (("own", self._own_counters()), ("shared", self._counters("table"))):
            for counter, name in counters.items():
                options[Threshold(f"{counter} >= ")] = say(f"form.at_least.{whose}", name=name)
                options[Threshold(f"{counter} < ")] = say(f"form.fewer.{whose}", name=name)
        return options | {
            f"{mine} > 0": say("form.has_any", name=name)
            for mine, name in self._own_counters().items()
        }

    def _bonuses(self) -> Options:
        """Return what a player may score at the end: each of their counters, and their cards."""
        scored = {
            mine: say("form.per_count", name=name) for mine, name in self._own_counters().items()
        }
        return scored | _labelled(_BONUSES)

    def of(self, key: Key, form: Form, record: Record) -> Options:
        """Return the options for a key of a record, or for an item of it that has this form."""
        rules, words = self.rules, self._words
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
        if key.name in _CONDITION_KEYS:
            return _labelled(_CONDITION_KEYS[key.name]) | self._conditions()
        if record is MEASURE and key.name == "value":
            return _labelled(_MEASURED) | self._own_counters() | self._conditions()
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
