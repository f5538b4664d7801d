"""Expressions, or steps, get the same words only if they mean the same.

Random rules are never alike, so each is set against its near neighbours: the same parts in
other brackets, or with one part changed. Those that read alike must agree in random worlds.
"""

import copy
import json
from collections import defaultdict
from functools import cache
from itertools import product
from random import Random

import pytest
from grammar import Grammar, random_variant

from royals_rules.language.expressions.constants import OPERATIONS
from royals_rules.language.expressions.tree import AGGREGATES, Expr, Type
from royals_rules.language.reading.decoding import source_of
from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import Pick, walk
from royals_rules.language.schema.json_schema import apply_schema
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.schema.verb import VERBS
from royals_rules.language.typecheck.arguments import Context
from royals_rules.language.typecheck.declarations import Declarations
from royals_rules.language.variant import as_variant, rules_of
from royals_rules.language.verbs.calling import Argument
from royals_rules.support.catalogue import languages
from royals_rules.support.places import Place
from royals_rules.wording.lines import Rule, as_text
from royals_rules.wording.meaning import written
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.steps import clauses, sequence
from royals_rules.wording.words import Words

PLACE, WORLDS = Place(source_of("", "test")), range(40)
TESTS = ("condition", "where", "wheres", "until")  # the arguments that are only true or false
SEED = 14
SHAPES = [
    *(f"{{}} {sign} {{}}" for sign in "+ - * // % == < >= and or".split()),
    *("min({}, {})", "max({}, {})", "{} if {} else 0", "{} if me.acted else {}"),
    *("-{}", "not {}", "abs({})", "count(me.pile, {})", "count(opponents, {})"),
    *("total(me.pile, {})", "highest(everyone, {})", "count(me.pile, card.value > {})"),
]


def node(data):
    if isinstance(data, dict):
        return Node({key: node(inner) for key, inner in data.items()}, PLACE)
    if isinstance(data, list):
        return Node([node(inner) for inner in data], PLACE)
    return Node(str(data), PLACE)


@pytest.fixture(scope="module")
def table():
    """Return a way to read steps, or None for faulty ones, and the wording in each language."""
    data, problems = random_variant(0) | {"triggers": {}}, []
    for kind in [*data["characters"].values(), *data["score_cards"].values()]:
        kind.pop("triggers", None)
    declared = Declarations(VARIANT.filled(VARIANT.read(node(data), [])), PLACE, problems)

    def read(steps, may_be_malformed=True):
        problems.clear()
        document = VARIANT.read(node({"turn": steps}), problems)
        if may_be_malformed:
            apply_schema(document, problems, partial=True)
        typed = Context(declared, []).steps(document.entries()["turn"])
        return None if problems or len(typed) != len(steps) else typed

    rules = rules_of(as_variant(data))
    return read, [RuleWords(Words(rules, language)) for language in languages()]


def worth(expr, world, names):
    """Work an expression out in a world whose every fact is drawn at random."""
    form = expr.form
    if form in ("number", "param"):
        return expr.value if form == "number" else names["knob"]
    if form == "bound" and expr.name in names:
        return names[expr.name]
    if form in AGGREGATES:
        members = worth(expr.args[0], world, names)
        if form == "kinds":
            return len(set(members))
        each = [
            worth(expr.args[1], world, names | {expr.args[0].member: member})
            if expr.args[1:]
            else 1
            for member in members
        ]
        folds = {"count": lambda each: sum(map(bool, each)), "highest": max, "lowest": min}
        return folds.get(form, sum)(each or [0])
    values = [worth(arg, world, names) for arg in expr.args]
    if form in OPERATIONS:
        result = OPERATIONS[form](*values)
        return result if expr.type is not Type.NUMBER else int(result)
    if form == "has":
        return values[1] in values[0]
    if form == "kind":
        return expr.name
    return fact(world, form, expr.name, expr.type, *values)


@cache
def fact(world, form, name, type, *whose):
    random = Random(f"{world} {form} {name} {whose}")
    if type is Type.NUMBER:
        return random.randint(*(0, 1) if form in ("tag", "protected", "acted") else (-2, 3))
    pool = "abc" if type in (Type.PLAYER, Type.GROUP) else ("one", "two", "ace", "bee")
    is_many = type in (Type.ZONE, Type.GROUP)
    return tuple(random.choices(pool, k=random.randint(0, 4))) if is_many else random.choice(pool)


def sense(part, knob, aliases=None, is_test=False):
    """Return what some steps, or a part of one, do: without names, and with expressions worked out."""
    aliases = aliases or {}
    if isinstance(part, Expr):
        values = []
        for world in WORLDS:
            names = {name: worth(who, world, {}) for name, who in aliases.items()}
            values.append(worth(part, world, names | {"knob": knob}))
        return [*map(bool, values)] if is_test else values
    if isinstance(part, Argument):
        part = {part.name: part.value}
    if isinstance(part, Pick):
        part = vars(part)
    if isinstance(part, dict):
        if part.get("name") and part.get("who") and not part["who"].is_chosen:
            aliases = aliases | {part["name"]: part["who"]}
        return {
            key: part["name"] == "me"
            if key == "name"
            else sense(inner, knob, aliases, key in TESTS)
            for key, inner in part.items()
        }
    if isinstance(part, list):
        always = [True] * len(WORLDS)  # an option with no `where`
        return [
            always if is_test and inner is None else sense(inner, knob, aliases, is_test)
            for inner in part
        ]
    if isinstance(part, tuple):
        return [
            (
                "move" if "face_down" in step.args and "to" in step.args else step.verb,
                bool(step.binds) and step is not part[-1],  # the rest may be skipped
                sense(step.args, knob, aliases),
            )
            for step in part
        ]
    return part


def confusions(things, wordings, meaning):
    """Return the words, in any of the wordings, that stand for things with different meanings."""
    alike = defaultdict(list)
    for thing in things:
        for index, wording in enumerate(wordings):
            alike[index, wording(thing)].append(thing)
    return {
        words: group
        for (_, words), group in alike.items()
        if group[1:] and len({json.dumps(meaning(thing)) for thing in group}) > 1
    }


def nestings():
    """Yield each shape inside each place of each other, with the same leaves in the same order."""
    for outer, inner in product(SHAPES, repeat=2):
        places = outer.count("{}")
        for place in range(places):
            nested = outer.format(*(f"({inner})" if at == place else "{}" for at in range(places)))
            yield nested.format("me.seat", "pot", "left.score")


def test_different_expressions_get_different_words(table):
    read, wordings = table
    grammar, knob = Grammar(SEED), wordings[0].rules.params["knob"]
    texts = {*nestings(), *(grammar.number({}, depth) for depth in (0, 1, 1, 2) * 200)}
    numbers = [
        steps[0].args["amount"]
        for text in sorted(texts)
        if (steps := read([{"gain": text}], False))
    ]
    assert len(numbers) > 1200
    for wording in wordings:
        you, they = wording.to_you, wording.phrases
        as_numbers = [
            you.value,
            they.value,
            lambda number, you=you: you.amount_of(number, "points"),
        ]
        found = confusions(numbers, as_numbers, lambda number: sense(number, knob))
        found |= confusions(
            numbers, [you.truth, they.truth], lambda test: sense(test, knob, {}, True)
        )
        assert {words: [*map(written, group)] for words, group in found.items()} == {}


def slots(part, path=()):
    """Yield the path to every value inside some steps."""
    if isinstance(part, dict | list):
        for key in part if isinstance(part, dict) else range(len(part)):
            yield (*path, key)
            yield from slots(part[key], (*path, key))


def at(data, path):
    for key in path:
        data = data[key]
    return data


def kind_of_slot(path):
    """Return a key with what holds it, such as `steal` and `from`."""
    return tuple(key for key in path[-2:] if isinstance(key, str))


def neighbours(steps, donors, random):
    """Yield steps with one part dropped, taken from a donor, or moved out of its list."""
    for *path, key in slots(steps):
        for change in ("drop", "replace", "move out"):
            mutant = copy.deepcopy(steps)
            holder = at(mutant, path)
            if change == "drop":
                del holder[key]
            elif change == "replace" and isinstance(key, str):
                holder[key] = random.choice(donors[kind_of_slot([*path, key])])
            elif change == "move out" and path and isinstance(key, int):
                mutant.insert(path[0] + 1, holder.pop(key))
            else:
                continue
            yield mutant


def test_different_steps_get_different_words(table):
    read, wordings = table
    grammar, knob = Grammar(SEED), wordings[0].rules.params["knob"]
    lists = [grammar.steps({}, 1) for _ in range(60)]
    verbs = [verb for verb in VERBS if verb not in ("prevent", "stop", "fail")]
    lists += [[grammar.step(verb, {}, {}, 1, ("chore",))] for verb in verbs]
    donors = defaultdict(list)
    for steps in lists:
        for path in slots(steps):
            donors[kind_of_slot(path)].append(at(steps, path))
    layouts = [
        layout
        for wording in wordings
        for layout in (
            lambda steps, it=wording: as_text(it.words, Rule(tuple(clauses(it.to_you, steps)))),
            lambda steps, it=wording: sequence(it.phrases, steps),
        )
    ]
    seen, tried = set(), 0
    for steps in lists:
        near = [each for each in neighbours(steps, donors, grammar.random) if each != steps]
        near = grammar.random.sample(near, min(len(near), 25))
        family = list(filter(None, map(read, [steps, *near])))
        assert list(confusions(family, layouts, lambda steps: sense(steps, knob))) == []
        seen |= {step.verb for steps in family for step in walk(steps)}
        tried += len(family)
    assert seen >= set(verbs)
    assert tried > 400
