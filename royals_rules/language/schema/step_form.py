"""The form of a list of steps."""

from __future__ import annotations

from collections.abc import Container
from itertools import pairwise

from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.containers import TEXT, Either, Key, ListOf, Record
from royals_rules.language.schema.forms import NUMBER, Form, Schema
from royals_rules.language.schema.guesses import Guess, guessed_help
from royals_rules.language.schema.verb import PROMPT, VERBS, Verb
from royals_rules.language.spelling import closest, fold, listing, suggest, typing_slip
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, make_problem
from royals_rules.support.text import quote

# Steps that no one verb stands for.
_WRONG_VERBS = (
    Guess("prompt|question", "stray_prompt"),
    Guess("bluff|claim|lie", "bluff"),
    Guess("extra_turn|play_again|again", "extra_turn"),
    Guess("draft", "draft"),
    Guess("redirect|reflect", "redirect"),
    Guess("win|win_game", "win"),
)


def _verbs_with_keys_beside() -> list[Verb]:
    return [verb for verb in VERBS.values() if verb.keys_beside]


def _verb_with_keys_beside(keys: Container[str]) -> Verb | None:
    """Return the verb among a step's keys whose own keys stand beside it, if there is one."""
    return next((verb for verb in _verbs_with_keys_beside() if verb.name in keys), None)


def _help_for_unknown_verb(word: str) -> str:
    """Return advice that fits what the author seems to have meant."""
    first, _, rest = word.partition(" ")
    if first in VERBS and rest:
        return Message("verbs.unknown.no_colon", example=VERBS[first].example)
    for verb in _verbs_with_keys_beside():
        if word in verb.record.keys:
            return Message("verbs.unknown.stray_key", word=word, verb=verb.name)
    if help := guessed_help(_WRONG_VERBS, word):
        return help
    meant = next((verb.name for verb in VERBS.values() if word in verb.synonyms), word)
    return suggest(meant, VERBS, Message("verbs.unknown.help"))


def _unknown_verb(word: str, place: Place) -> Problem:
    """Return the problem of a word that stands where a verb should."""
    return typing_slip(word, place) or make_problem(
        place, "unknown-verb", "verbs.unknown", help=_help_for_unknown_verb(word), word=word
    )


def _wrong_beside(verb: Verb) -> list[Guess]:
    """Return the guesses whose help holds for a key beside a verb, as it does among its keys."""
    return [guess for guess in verb.record.wrong_keys if guess.advice]


def _is_steps(node: Node) -> bool:
    """Return whether a value looks like steps, and not like a player or a text."""
    if isinstance(node.value, dict):
        return any(key in VERBS for key in node.value)
    return not isinstance(node.value, str) or fold(node.value) in VERBS or node.is_blank


def _key_inside(verb: Verb, child: Node) -> Problem | None:
    """Return the problem of a key among the steps or the labels of a verb that has no keys."""
    given = child.entries() if verb.always_asks_me else {}
    holds_a_prompted_step = any(key in VERBS and VERBS[key].has_prompt_beside for key in given)
    for key, node in given.items():
        # A label may be called `who` or `prompt`, and then has steps.
        if key == "by" or (key == "who" and not _is_steps(node)):
            help = guessed_help(verb.record.wrong_keys, key)
        elif key == PROMPT.name and not _is_steps(node) and not holds_a_prompted_step:
            help = Message("guesses.prompt_beside", verb=verb.name)
        else:
            continue
        return make_problem(
            node.label,
            "unknown-key",
            "schema.unknown_key",
            help=help,
            name=key,
            record=quote(verb.name),
        )
    return None


def _crowded_step(verb: Verb, extra: str, place: Place) -> Problem:
    """Return the problem of a key that stands beside a verb that allows none there."""
    if extra in VERBS and extra not in verb.record.keys:
        help = Message("verbs.crowded.second_verb")
    elif extra not in verb.record.keys and (guessed := guessed_help(_wrong_beside(verb), extra)):
        help = guessed
    elif extra == PROMPT.name:
        help = Message("verbs.crowded.prompt", verb=verb.name)
    elif closest(extra, verb.record.keys):
        help = Message("verbs.crowded.own_key", verb=verb.name, example=verb.example)
    else:
        names = [other.name for other in _verbs_with_keys_beside()]
        help = Message("verbs.crowded.help", verbs=listing(names))
    words = listing([verb.name, extra], "and")
    return make_problem(place, "crowded-step", "verbs.crowded", help=help, words=words)


class StepForm(Form):
    """One step: a verb's name alone, or a mapping that holds a verb."""

    wanted = Message("schema.wanted.step")

    def convert(self, node: Node, problems: list[Problem]) -> None:
        if isinstance(node.value, str):
            node.value = fold(node.value)
        elif isinstance(node.value, dict) and node.value:
            if verb := _verb_with_keys_beside(node.value):
                verb.record.convert(node, problems)
                node.form = verb.record
            else:
                self.convert_verb(node, problems)

    def convert_verb(self, node: Node, problems: list[Problem]) -> None:
        """Read a mapping that should have a verb as its only key."""
        word, *others = sorted(node.value, key=lambda key: key not in VERBS)
        child, beside = node.value[word], {}
        if word in VERBS and VERBS[word].has_prompt_beside and PROMPT.name in others:
            others.remove(PROMPT.name)
            beside[PROMPT.name] = PROMPT.form.read(node.value[PROMPT.name], problems)
        if word not in VERBS:
            problem = _unknown_verb(word, child.label)
        elif others:
            problem = _crowded_step(VERBS[word], others[0], node.value[others[0]].label)
        elif inside := _key_inside(VERBS[word], child):
            problem = inside
        else:
            node.value = {word: VERBS[word].form.read(child, problems), **beside}
            return
        problems.append(problem)
        node.faulty = True

    def schema(self, partial: bool) -> Schema:
        return {"$ref": "#/$defs/step"}

    def complaint(self, node: Node) -> Problem:
        if not isinstance(node.value, str):
            return super().complaint(node)
        if verb := VERBS.get(node.value):
            return make_problem(
                node.place, "missing-key", "verbs.needs_keys", verb=verb.name, example=verb.example
            )
        return _unknown_verb(node.value, node.place)


def step_schema() -> Schema:
    """Return the JSON Schema of one step, from the verbs' records."""
    verbs = {name: verb for name, verb in VERBS.items() if not verb.keys_beside}
    mapping: Schema = {
        "type": "object",
        "minProperties": 1,
        "maxProperties": 1,
        "properties": {
            name: {"description": verb.help, **verb.form.schema(False)}
            for name, verb in verbs.items()
        },
        "additionalProperties": False,
    }
    prompted = [name for name, verb in verbs.items() if verb.has_prompt_beside]
    mapping = {
        "if": {"type": "object", "required": [PROMPT.name]},
        "then": {
            "minProperties": 2,
            "maxProperties": 2,
            "properties": {name: mapping["properties"][name] for name in prompted}
            | {PROMPT.name: {"description": PROMPT.help, **PROMPT.form.schema(False)}},
            "additionalProperties": False,
        },
        "else": mapping,
    }
    for verb in _verbs_with_keys_beside():
        mapping = {
            "if": {"type": "object", "required": [verb.name]},
            "then": verb.record.schema(False),
            "else": mapping,
        }
    bare = {"enum": [name for name, verb in verbs.items() if verb.stands_alone]}
    return {"if": {"type": "string"}, "then": bare, "else": mapping}


def _is_split_from(step: Node, following: Node) -> bool:
    """Return whether a key that must stand beside a step's verb begins the next step instead."""
    verb = _verb_with_keys_beside(step.entries())
    if verb is None or not isinstance(following.value, dict) or verb.name in following.value:
        return False
    first_key = next(iter(following.value), None)
    return any(key.required and key.name == first_key for key in verb.keys)


class _Steps(ListOf):
    """A list of steps."""

    def convert(self, node: Node, problems: list[Problem]) -> None:
        super().convert(node, problems)
        for step, following in pairwise(node.items()):
            # The stray key has been reported, so its absence from the step need not be.
            if _is_split_from(step, following):
                step.faulty = True


STEPS = _Steps(StepForm())


def steps_key(name: str, help: str, required: bool = True) -> Key:
    """Return a key that holds a list of steps."""
    return Key(name, STEPS, help, required=required)


class StepsOrRecord(Either):
    """A list of steps, or a record that has them under `do`.

    One step may be written without its list, so a mapping may be either. It is the record if it has
    a key that only the record has, or if its `do` holds steps and calls no action.
    """

    mapping: Record

    def __init__(self, what: str, *keys: Key) -> None:
        super().__init__(Record(what, steps_key("do", Message("schema.required.do")), *keys), STEPS)

    def read(self, node: Node, problems: list[Problem]) -> Node:
        given = node.entries()
        has_own_key = bool(given.keys() & self.mapping.keys.keys() - {"do"})
        inner = given["do"].value if "do" in given else ""
        holds_steps = isinstance(inner, list) or (
            isinstance(inner, dict) and "action" not in inner and any(key in VERBS for key in inner)
        )
        has_other_verb = any(key in VERBS for key in given.keys() - {"do"})
        is_record = (has_own_key or holds_steps) and not has_other_verb
        return (self.mapping if is_record else STEPS).read(node, problems)

    def as_record(self, node: Node) -> dict[str, Node]:
        """Return the keys of a value that has been read. A list of steps is its `do`."""
        return self.mapping.filled(node) if isinstance(node.value, dict) else {"do": node}


OWN_WORDING = Key(
    "text", TEXT, "Your own wording, shown in place of the sentences made from the steps."
)
OPTION = StepsOrRecord(
    Message("schema.record.option"),
    Key("where", NUMBER, "It is offered only while this is true.", synonyms=("condition",)),
    OWN_WORDING,
)
