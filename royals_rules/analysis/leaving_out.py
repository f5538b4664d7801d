"""Which change did that: weighs each difference between two variants by leaving it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from royals_rules.analysis.experiment import Experiment, Options
from royals_rules.analysis.patch import with_measures_of
from royals_rules.analysis.records import LeftOut
from royals_rules.analysis.weighing import weigh
from royals_rules.language.aims import DESIGN_KEYS
from royals_rules.language.document_changes import changed_values, value_in, with_values
from royals_rules.language.layering.merging import written_out
from royals_rules.language.paths import Found, Keys
from royals_rules.language.schema.containers import MapOf, Record
from royals_rules.language.stamp import is_wording
from royals_rules.language.variant import Variant, layers_of, load, program_of, rules_of
from royals_rules.simulation.runner import Runner
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, refuse
from royals_rules.wording.diff import differences

MOST_DIFFERENCES = 20
_NO_RULES = ("name", "description", "format", "words", "icons", "backs", "players", *DESIGN_KEYS)


@dataclass(frozen=True)
class Omission:
    """B without one of its differences from A."""

    paths: Sequence[Keys]
    variant: Variant | None  # None if the rules have errors without them


def _document(found: Found) -> Any:
    """Return a document with its empty sections written, so that each key in one is a difference."""
    assert found.node
    node = written_out(found.node, found.keys)
    if not isinstance(node.value, dict):
        return node.plain()
    return {
        key: _document(child)
        for key, child in found.children.items()
        if child.node and (key in node.value or isinstance(child.node.form, Record | MapOf))
    }


class _Pair:
    """The documents of A and B, between which values can be put back."""

    def __init__(self, a: Variant, b: Variant) -> None:
        self.old, self.new = (_document(Found(layers_of(each).document)) for each in (a, b))
        changed = (keys for keys, _ in changed_values(self.old, self.new))
        self.paths = [keys for keys in changed if keys[0] not in _NO_RULES]

    def without(self, paths: Sequence[Keys]) -> Variant | None:
        """Return B with A's values at some paths. It is None if that has errors."""
        document = with_values(self.new, ((keys, value_in(self.old, keys)) for keys in paths))
        try:
            return load({key: document[key] for key in document if key not in DESIGN_KEYS})
        except VariantError:
            return None

    def with_its_uses(self, path: Keys) -> Omission:
        """Return B without a difference, and without as few others as need it."""
        if variant := self.without([path]):
            return Omission([path], variant)
        paths = list(self.paths)
        for other in self.paths:
            fewer = [each for each in paths if each != other]
            if other != path and self.without(fewer):
                paths = fewer
        return (
            Omission(paths, variant) if (variant := self.without(paths)) else Omission([path], None)
        )


def omissions(a: Variant, b: Variant, counts: Sequence[int]) -> list[Omission]:
    """Return B without each difference that has a part in play."""

    def play(variant: Variant) -> list[bytes]:
        return [program_of(variant, count).fingerprint for count in counts]

    pair = _Pair(a, b)
    pair.paths = [keys for keys in pair.paths if not _is_wording(a, b, keys)]
    if len(pair.paths) > MOST_DIFFERENCES:
        raise refuse(
            "--each",
            "limit-differences",
            "comparison.each.too_many",
            count=len(pair.paths),
            most=MOST_DIFFERENCES,
        )
    found = {tuple(each.paths): each for each in map(pair.with_its_uses, pair.paths)}
    return [each for each in found.values() if not each.variant or play(each.variant) != play(b)]


def _is_wording(a: Variant, b: Variant, keys: Keys) -> bool:
    """Return whether a path leads to a name, a text or a look, or into one."""
    for variant in (a, b):
        node = layers_of(variant).document
        for key in keys:
            if key not in node.entries():
                break
            node = node.entries()[key]
            if is_wording(node):
                return True
    return False


def weigh_each(
    runner: Runner,
    b: Variant,
    left_out: Sequence[Omission],
    counts: Sequence[int],
    options: Options,
) -> Iterator[LeftOut]:
    """Yield what each difference adds to B without it."""
    options = replace(options, comparisons=len(left_out))
    for done, omission in enumerate(left_out):
        paths = [".".join(keys) for keys in omission.paths]
        if omission.variant is None:
            yield LeftOut(paths, paths, None, Message("comparison.each.needed"), [])
            continue
        variants = [with_measures_of(omission.variant, b), b]
        with runner.task.portion_of_rest(1 / (len(left_out) - done)):
            weighing = weigh(
                runner, [Experiment(variants, count, options, runner.task) for count in counts]
            )
        changes = [each.sentence for each in differences(*map(rules_of, variants))]
        yield LeftOut(changes, paths, weighing.verdict.value, weighing.summary, weighing.findings())
