"""The form of a list of steps."""

from __future__ import annotations

from itertools import pairwise

from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.containers import ListOf
from royals_rules.language.schema.forms import Form, Schema
from royals_rules.language.schema.verb import VERBS
from royals_rules.language.spelling import closest, fold, listing, suggest, typing_slip
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem
from royals_rules.support.text import quote

_BRANCHES = ("then", "else")
# What other rule books and programming languages call the verbs.
_OTHER_WORDS = {
    "add": "gain", "score": "gain", "get": "gain", "earn": "gain", "pay": "lose", "subtract": "lose",
    "exchange": "swap", "trade": "swap", "look": "peek", "spy": "peek", "block": "protect",
    "skip": "cancel", "kill": "eliminate", "when": "if", "pick": "take", "rob": "steal",
}  # fmt: skip


def _unknown_verb(word: str, place: Place) -> Problem:
    first, _, rest = word.partition(" ")
    if first in VERBS and rest:
        help = f"put a colon after the verb, as in {quote(VERBS[first].example)}"
    elif word in _BRANCHES:
        help = f"line `{word}` up under `if`, with no `-` before it"
    else:
        help = suggest(
            _OTHER_WORDS.get(word, word), VERBS, "the steps are listed in docs/language.md"
        )
    return typing_slip(word, place) or Problem(
        "unknown-verb", f"{quote(word)} is not a step", help, place
    )


class StepForm(Form):
    wanted = "a step, such as `take` or `gain: 2`"

    def convert(self, node: Node, problems: list[Problem]) -> None:
        if isinstance(node.value, str):
            node.value = fold(node.value)
        elif isinstance(node.value, dict) and "if" in node.value:
            VERBS["if"].record.convert(node, problems)
            node.form = VERBS["if"].record
        elif isinstance(node.value, dict) and node.value:
            self.convert_verb(node, problems)

    def convert_verb(self, node: Node, problems: list[Problem]) -> None:
        word, *others = sorted(node.value, key=lambda key: key not in VERBS)
        child = node.value[word]
        if word not in VERBS:
            problems.append(_unknown_verb(word, child.label))
            node.faulty = True
        elif others:
            extra, verb = others[0], VERBS[word]
            if extra in VERBS and extra not in verb.record.keys:
                help = "start each step on a line of its own, with `-`"
            elif closest(extra, verb.record.keys):
                help = f"indent it further, under `{word}`, or write {quote(verb.example)}"
            else:
                help = "remove it; only `if` has keys beside it"
            message = f"a step has one verb, but this has {listing([word, extra], 'and')}"
            problems.append(Problem("crowded-step", message, help, node.value[extra].label))
            node.faulty = True
        elif word in ("may", "one_of") and "by" in child.entries():
            message = f"{quote(word)} always asks `me`, so it has no `by`"
            help = "let another player decide with `choose_number: {as: answer, max: 1, by: left}`, then `if: answer`"
            problems.append(Problem("unknown-key", message, help, child.value["by"].label))
            node.faulty = True
        else:
            node.value = {word: VERBS[word].form.read(child, problems)}

    def schema(self, partial: bool) -> Schema:
        return {"$ref": "#/$defs/step"}

    def complaint(self, node: Node) -> Problem:
        if not isinstance(node.value, str):
            return super().complaint(node)
        if verb := VERBS.get(node.value):
            message = f"{quote(verb.name)} needs more than its name"
            return Problem(
                "missing-key", message, f"write it as in {quote(verb.example)}", node.place
            )
        return _unknown_verb(node.value, node.place)


def step_schema() -> Schema:
    verbs = {name: verb for name, verb in VERBS.items() if name != "if"}
    with_arguments = {
        "type": "object",
        "minProperties": 1,
        "maxProperties": 1,
        "properties": {
            name: {"description": verb.help, **verb.form.schema(False)}
            for name, verb in verbs.items()
        },
        "additionalProperties": False,
    }
    mapping = {
        "if": {"type": "object", "required": ["if"]},
        "then": VERBS["if"].record.schema(False),
        "else": with_arguments,
    }
    bare = {"enum": [name for name, verb in verbs.items() if verb.stands_alone]}
    return {"if": {"type": "string"}, "then": bare, "else": mapping}


class _Steps(ListOf):
    def convert(self, node: Node, problems: list[Problem]) -> None:
        super().convert(node, problems)
        for step, following in pairwise(node.items()):
            # A `then` written as a step of its own has been reported, and is why `if` lacks one.
            if (
                "if" in step.entries()
                and isinstance(following.value, dict)
                and list(following.value)[:1] == ["then"]
                and "if" not in following.value
            ):
                step.faulty = True


STEPS = _Steps(StepForm())
