"""What to call a labelled choice and its answers. The words are under `choice`."""

from royals_rules.support.messages import Message
from royals_rules.wording.variant_names import VariantNames


def choice_name(names: VariantNames, role: str, rule: str, number: int) -> Message:
    """Return a choice by the rule that it is in. `number` counts that rule's choices, from 1."""
    if role == "character":
        where = Message("choice.of_character", character=names.card(rule))
    elif role == "game":
        where = Message("choice.of_turn")
    else:
        where = Message("choice.of_rule", name=names.rule(rule))
    return Message("choice.first" if number == 1 else "choice.later", where=where, number=number)


def answer_name(names: VariantNames, question: str, label: str) -> str:
    """Return an answer as players see it."""
    return Message(f"answers.{label}") if question == "may" else names.rule(label)
