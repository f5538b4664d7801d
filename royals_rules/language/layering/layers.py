"""Stacks a variant's layers: parents, the file, mixed-in files, optional rules, then `--set`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from royals_rules.language.layering.merging import merge, overwritten_lists
from royals_rules.language.layering.overrides import apply_override
from royals_rules.language.layering.sources import Files, Layer
from royals_rules.language.layering.stale_texts import without_stale_texts
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.json_schema import apply_schema
from royals_rules.language.schema.keys import OPTIONAL_RULE, VARIANT
from royals_rules.language.sheets.layer import as_layer
from royals_rules.language.spelling import fold, suggest
from royals_rules.support import bundled, limits
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem, make_problem, refuse

_LINKS = ("extends", "sheets")
_NOT_INHERITED = ("name", "description", "examples")


@dataclass(frozen=True)
class Changes:
    """What `--with`, `--without` and `--set` ask for."""

    on: tuple[str, ...] = ()
    off: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()

    def plus(self, more: Changes) -> Changes:
        """Return these changes followed by more. Where they disagree, the later one holds."""
        on = [rule for rule in self.on if rule not in more.off]
        off = [rule for rule in self.off if rule not in more.on]
        return Changes((*on, *more.on), (*off, *more.off), self.settings + more.settings)

    def flags(self) -> list[str]:
        """Return the words that ask for these changes on the command line."""
        groups = (("--with", self.on), ("--without", self.off), ("--set", self.settings))
        return [word for flag, values in groups for value in values for word in (flag, value)]


@dataclass
class Layered:
    """A variant after layering, and what was set aside on the way."""

    document: Node  # the rules in force, with no `extends`, optional rules or examples
    optional: dict[str, Node]
    enabled: list[str]
    examples: dict[str, Node]
    problems: list[Problem] = field(default_factory=list)


def _without(document: Node, *keys: str) -> Node:
    kept = {key: node for key, node in document.entries().items() if key not in keys}
    return document.holding(kept)


def _with_sheets(document: Node, layer: Layer, problems: list[Problem]) -> Node:
    """Return the document with the cards of a layer's sheets laid over it."""
    for rows in layer.sheets:
        document = merge(document, as_layer(rows, document, problems), problems)
    return document


def _inherit(chain: list[Layer], problems: list[Problem]) -> Node:
    """Return the layers of a chain of `extends` merged, from the oldest parent down."""
    document = chain[0].document.holding({})
    for layer in reversed(chain):
        parents = _without(document, *_NOT_INHERITED)
        own = _without(layer.document, *_LINKS)
        document = merge(_with_sheets(parents, layer, problems), own, problems)
        document = without_stale_texts(parents, document)
    return document


def inherited(top: Layer, files: Files) -> Node:
    """Return what a layer is laid over: its parents, and its own sheets."""
    _, *parents = files.chain(top)
    return _inherit([replace(top, document=top.document.holding({})), *parents], [])


def _declared(document: Node) -> dict[str, Node]:
    """Return a document's optional rules, by id."""
    rules = document.entries().get("optional_rules")
    return rules.entries() if rules else {}


def _mix_in(document: Node, changes: Changes, files: Files) -> tuple[Node, set[str]]:
    """Lay on each `--with` that names a file. Return the result, and the optional rules named."""
    named = set()
    for rule in dict.fromkeys(changes.on):
        if fold(rule) not in _declared(document) and files.names_a_file(rule):
            layer = files.find(rule)
            own = _without(layer.document, *_LINKS, *_NOT_INHERITED)
            # It was written for other parents, so what it removes may be gone already.
            mixed = merge(_with_sheets(document, layer, files.problems), own, [])
            document = without_stale_texts(document, mixed)
        else:
            named.add(fold(rule))
    # A word may name both a file and an optional rule that one of the files brought in.
    brought_in = set(map(fold, changes.on)) & set(_declared(document))
    return document, named | brought_in


def _require_known(
    flag: str, rules: set[str], optional: dict[str, Node], also_allowed: list[str]
) -> None:
    """Refuse a flag that names no optional rule. `also_allowed` is what else to suggest."""
    if unknown := rules - set(optional):
        rule, known = min(unknown), [*optional, *also_allowed]
        help = suggest(rule, known) if known else Message("layering.unknown_rule.has_none")
        raise refuse(
            f"{flag} {rule}", "unknown-rule", "layering.unknown_rule", help=help, rule=rule
        )


def _enabled(optional: dict[str, Node], on: set[str], off: set[str]) -> Iterator[str]:
    """Yield the ids of the optional rules that are on, in the order of their declaration."""
    _require_known("--with", on, optional, also_allowed=list(bundled.variants()))
    _require_known("--without", off, optional, also_allowed=[])
    if on & off:
        rule = min(on & off)
        raise refuse(f"--without {rule}", "conflicting-flags", "layering.on_and_off", rule=rule)
    for id, rule_node in optional.items():
        if id in on or (id not in off and OPTIONAL_RULE.filled(rule_node)["enabled"].value is True):
            yield id


def _check_optional(optional: dict[str, Node], problems: list[Problem]) -> None:
    """Report optional rules that are too many, change nothing, or replace the same list."""
    if len(optional) > limits.OPTIONAL_RULES:
        place = list(optional.values())[limits.OPTIONAL_RULES].label
        raise refuse(
            place, "limit-optional-rules", "layering.too_many_rules", most=limits.OPTIONAL_RULES
        )
    first_writer: dict[str, str] = {}  # of each list, by its path
    for id, rule in optional.items():
        if "changes" not in rule.entries() and not rule.faulty:
            problems.append(OPTIONAL_RULE.complaint(rule))
        for path, node in overwritten_lists(rule.entries().get("changes")):
            earlier = first_writer.setdefault(path, id)
            if earlier != id:
                problems.append(
                    make_problem(
                        node.label,
                        "rules-overlap",
                        "layering.rules_overlap",
                        severity="warning",
                        rule=id,
                        path=path,
                        earlier=earlier,
                    )
                )


def _apply_optional(base: Node, rules: list[Node], problems: list[Problem]) -> Node:
    """Return the base with the changes of each optional rule laid over it in turn."""
    document = base
    for rule in rules:
        if layer := rule.entries().get("changes"):
            # Two rules may remove the same thing; a `null` is at fault only if both miss it.
            on_base: list[Problem] = []
            on_document: list[Problem] = []
            merge(base, layer, on_base)
            document = without_stale_texts(document, merge(document, layer, on_document))
            missed = {problem.place for problem in on_base}
            problems += [problem for problem in on_document if problem.place in missed]
    return document


def _overridden(base: Node, settings: list[str], problems: list[Problem]) -> Node:
    """Return the base with some `--set`s, which together are one layer."""
    document = base
    for text in settings:
        document = apply_override(document, text, problems)
    return without_stale_texts(base, document) if settings else base


def stack(top: Layer, changes: Changes, files: Files) -> Layered:
    """Lay all of a variant's layers over each other, and check the result against the schema."""
    problems: list[Problem] = []
    document, switched_on = _mix_in(_inherit(files.chain(top), problems), changes, files)
    # An override of an optional rule must come before that rule is applied.
    early = [text for text in changes.settings if text.startswith("optional_rules")]
    document = _overridden(document, early, problems)
    optional = _declared(document)
    _check_optional(optional, problems)
    enabled = list(_enabled(optional, on=switched_on, off=set(map(fold, changes.off))))
    base = _without(document, "optional_rules")
    document = _apply_optional(base, [optional[id] for id in enabled], problems)
    late = [text for text in changes.settings if text not in early]
    document = _overridden(document, late, problems)
    document = replace(document, form=VARIANT)
    apply_schema(document, problems, partial=False)
    return Layered(
        document=_without(document, "examples"),
        optional=optional,
        enabled=enabled,
        examples=VARIANT.filled(document)["examples"].entries(),
        problems=problems,
    )
