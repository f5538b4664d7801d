"""What to call a figure, a rule, a line of picks, and a labelled choice and its answers.

The words are under `choice`.
"""

from collections.abc import Callable, Sequence
from functools import partial

from royals_rules.analysis.records import ChoiceFigures
from royals_rules.bytecode.program import Choice, Program
from royals_rules.language.rules import Rules, Trigger, in_language
from royals_rules.support.catalogue import ENGLISH
from royals_rules.support.messages import Message, joined, series, worded
from royals_rules.wording.variant_names import Name, VariantNames
from royals_rules.wording.words import Words


def _translatable(wording: Callable[[str], str]) -> Name:
    name = Name(wording(ENGLISH))
    name.in_language = wording
    return name


def _trigger_title(rules: Rules, trigger: Trigger, language: str) -> str:
    return Words(rules, language).trigger_title(trigger)


def figure_name(names: VariantNames, name: str, form: str = "title") -> str:
    """Return the name of a figure that an aim may name. `form` may also be `in_sentence`."""
    rate, _, card = name.partition(".")
    if card:
        return Message(f"figure_name.{rate}.{form}", card=names.card(card))
    if name not in names.rules.measures:
        return Message(f"metric.{name}.{form}")
    return Message(f"figure_name.measure.{form}", name=names.measure(name))


def rule_name(names: VariantNames, id: str) -> str:
    """Return the name of a trigger or a named action, with that of any card that carries it."""
    trigger = names.rules.all_triggers.get(id)
    if not trigger or not trigger.card:
        return names.rule(id)
    return _translatable(partial(_trigger_title, names.rules, trigger))


def line_name(names: VariantNames, picks: Sequence[str], players: int, between: str = "") -> str:
    """Return a line's characters, round by round. `between` is the key of what parts the rounds."""
    count, rounds = names.rules.picks_per_round(players), [names.card(id) for id in picks]
    if count == 1:
        return joined(rounds, between) if between else joined(rounds)
    together = (series(rounds[at : at + count]) for at in range(0, len(picks), count))
    return joined(together, "fault.dominant_line.then")


def _prompt_in(rules: Rules, prompt: str, language: str) -> str:
    """Return a prompt on one line, with its params put in."""
    return Words(rules, language).line({language: worded(prompt, language)})


def prompt_of(program: Program, choice: Choice) -> str | None:
    """Return the author's wording of a choice's question, if no other choice has the same."""
    prompts = [program.sites[other.addresses[0]].step.prompt for other in program.choices]
    own = program.sites[choice.addresses[0]].step.prompt
    if not own or prompts.count(own) > 1:
        return None
    return _translatable(partial(in_language, own))


def choice_name(
    names: VariantNames, role: str, rule: str, number: int, prompt: str | None = None
) -> Message:
    """Return a choice by its prompt, or else by its rule and its `number` there, from 1."""
    if prompt:
        return Message(
            "choice.prompted", prompt=_translatable(partial(_prompt_in, names.rules, prompt))
        )
    if role == "character":
        where = Message("choice.of_character", character=names.card(rule))
    elif role == "game":
        where = Message("choice.of_turn")
    else:
        where = Message("choice.of_rule", name=rule_name(names, rule))
    return Message("choice.first" if number == 1 else "choice.later", where=where, number=number)


def title_of(names: VariantNames, choice: ChoiceFigures) -> Message:
    """Return the name of the choice that some figures are of."""
    return choice_name(names, choice["role"], choice["rule"], choice["number"], choice["prompt"])


def answer_name(names: VariantNames, question: str, label: str) -> str:
    """Return an answer as players see it."""
    return Message(f"answers.{label}") if question == "may" else names.rule(label)
