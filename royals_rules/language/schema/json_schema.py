"""The JSON Schema of values that have been read, and problems from applying it."""

import functools
from dataclasses import replace
from typing import Any

from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.containers import MapOf
from royals_rules.language.schema.forms import Schema
from royals_rules.language.schema.keys import CHANGES, CHARACTER, FORMAT, VARIANT, needs_priorities
from royals_rules.language.schema.step_form import step_schema
from royals_rules.language.spelling import closest
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem


def schema(partial: bool = True) -> Schema:
    """Return the schema. A partial one is for a layer; the other is for rules after layering."""
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Royals variant, format {FORMAT}",
        **VARIANT.schema(partial),
        "$defs": {"step": step_schema(), "changes": CHANGES.schema(partial=True)},
    }


@functools.cache
def _validator(partial: bool) -> Any:
    import jsonschema

    return jsonschema.Draft202012Validator(schema(partial))


def _or_misspelt(problem: Problem, node: Node, parent: Node) -> Problem:
    """Add to the help of an entry that lacks a key, if it may be another entry misspelt."""
    if problem.code == "missing-key" and isinstance(parent.form, MapOf):
        others = [id for id, other in parent.entries().items() if other is not node]
        if meant := closest(node.key_text, others):
            return replace(
                problem, help=Message("schema.or_misspelt", name=meant, otherwise=problem.help)
            )
    return problem


def apply_schema(document: Node, problems: list[Problem], *, partial: bool) -> None:
    """Report each value that the schema refuses, and mark it so that it is reported once."""
    for error in list(_validator(partial).iter_errors(document.plain())):
        node, parent, inside_fault = document, document, False
        for part in error.absolute_path:
            inside_fault |= node.faulty
            if node.value[part].form is None:
                break
            node, parent = node.value[part], node
        if (
            error.validator == "required"
            and node.form is CHARACTER
            and not needs_priorities(document)
        ):
            continue
        if not node.faulty and not inside_fault:
            problem = node.form.helped(node.form.complaint(node), node)
            problems.append(_or_misspelt(problem, node, parent))
            # An entry that only lacks a key can still be checked further.
            node.faulty = error.validator != "required"
