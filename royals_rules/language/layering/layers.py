"""Stacks a variant's layers: parents, the file, mixed-in files, optional rules, then `--set`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from royals_rules.language.layering.merging import merge, overwritten_lists
from royals_rules.language.layering.overrides import apply_setting
from royals_rules.language.layering.sources import Files, Layer, looks_like_path
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.json_schema import apply_schema
from royals_rules.language.schema.keys import OPTIONAL_RULE, VARIANT
from royals_rules.language.spelling import fold, suggest
from royals_rules.support import bundled, limits
from royals_rules.support.problems import Problem, refusal
from royals_rules.support.text import quote

_NOT_INHERITED = ("name", "description", "examples")


@dataclass(frozen=True)
class Changes:
    """What `--with`, `--without` and `--set` ask for."""

    on: tuple[str, ...] = ()
    off: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()

    def plus(self, more: Changes) -> Changes:
        on = [rule for rule in self.on if rule not in more.off]
        off = [rule for rule in self.off if rule not in more.on]
        return Changes((*on, *more.on), (*off, *more.off), self.settings + more.settings)

    def flags(self) -> list[str]:
        groups = (("--with", self.on), ("--without", self.off), ("--set", self.settings))
        return [word for flag, values in groups for value in values for word in (flag, value)]


@dataclass
class Layered:
    document: Node  # the rules in force, with no `extends`, optional rules or examples
    optional: dict[str, Node]
    enabled: list[str]
    examples: dict[str, Node]
    problems: list[Problem] = field(default_factory=list)


def _without(document: Node, *keys: str) -> Node:
    return document.holding({k: v for k, v in document.entries().items() if k not in keys})


def _inherit(chain: list[Layer], problems: list[Problem]) -> Node:
    document = chain[0].document.holding({})
    for layer in reversed(chain):
        document = _without(document, *_NOT_INHERITED)
        document = merge(document, _without(layer.document, "extends"), problems)
    return document


def _declared(document: Node) -> dict[str, Node]:
    rules = document.entries().get("optional_rules")
    return rules.entries() if rules else {}


def _mix_in(document: Node, changes: Changes, files: Files) -> tuple[Node, set[str]]:
    """Layer on each `--with` that names a file. Returns the optional rules named, too."""
    named = set()
    for rule in dict.fromkeys(changes.on):
        is_file = rule in bundled.variants() or looks_like_path(rule)
        if fold(rule) not in _declared(document) and is_file:
            own = _without(files.find(rule).document, "extends", *_NOT_INHERITED)
            # It was written for other parents, so what it removes may be gone already.
            document = merge(document, own, [])
        else:
            named.add(fold(rule))
    return document, named | set(map(fold, changes.on)) & set(_declared(document))


def _enabled(optional: dict[str, Node], on: set[str], off: set[str]) -> Iterator[str]:
    for flag, rules, others in (("--with", on, list(bundled.variants())), ("--without", off, [])):
        for rule in sorted(rules - set(optional)):
            message = f"{quote(rule)} is not an optional rule of this variant"
            nothing = "" if optional or others else "it has none, so remove the flag"
            raise refusal(
                f"{flag} {rule}",
                "unknown-rule",
                message,
                suggest(rule, [*optional, *others], nothing),
            )
    for rule in sorted(on & off):
        message = f"{quote(rule)} is switched both on and off"
        raise refusal(
            f"--without {rule}", "conflicting-flags", message, "keep one of the two flags"
        )
    for id, rule_node in optional.items():
        if id in on or (id not in off and OPTIONAL_RULE.filled(rule_node)["enabled"].value is True):
            yield id


def _check_optional(optional: dict[str, Node], problems: list[Problem]) -> None:
    if len(optional) > limits.OPTIONAL_RULES:
        message = f"a variant has at most {limits.OPTIONAL_RULES} optional rules"
        place = list(optional.values())[limits.OPTIONAL_RULES].label
        raise refusal(place, "limit-optional-rules", message, "move some to a file of their own")
    writers: dict[str, str] = {}
    for id, rule in optional.items():
        if "changes" not in rule.entries() and not rule.faulty:
            problems.append(OPTIONAL_RULE.complaint(rule))
        for path, node in overwritten_lists(rule.entries().get("changes")):
            if writers.setdefault(path, id) != id:
                message = f"with both on, {quote(id)} overwrites the {quote(path)} of {quote(writers[path])}"
                help = "a list replaces the one before it; make one of them a trigger, so that they add up"
                problems.append(Problem("rules-overlap", message, help, node.label, "warning"))


def stack(top: Layer, changes: Changes, files: Files) -> Layered:
    problems: list[Problem] = []
    document, named = _mix_in(_inherit(files.chain(top), problems), changes, files)
    early = [text for text in changes.settings if text.startswith("optional_rules")]
    for text in early:
        document = apply_setting(document, text, problems)
    optional = _declared(document)
    _check_optional(optional, problems)
    enabled = list(_enabled(optional, named, set(map(fold, changes.off))))
    document = base = _without(document, "optional_rules")
    for id in enabled:
        if layer := optional[id].entries().get("changes"):
            # Two rules may remove the same thing; a `null` is at fault only if both miss it.
            in_base: list[Problem] = []
            now: list[Problem] = []
            merge(base, layer, in_base)
            document = merge(document, layer, now)
            missed = {problem.place for problem in in_base}
            problems += [problem for problem in now if problem.place in missed]
    for text in changes.settings:
        if text not in early:
            document = apply_setting(document, text, problems)
    document = replace(document, form=VARIANT)
    apply_schema(document, False, problems)
    examples = VARIANT.filled(document)["examples"].entries()
    return Layered(_without(document, "examples"), optional, enabled, examples, problems)
