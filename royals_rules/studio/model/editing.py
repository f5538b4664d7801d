"""The changes that a form has made, on their way into the text."""

from __future__ import annotations

import contextlib
import copy
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from royals_rules.language.layering.layers import Changes
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.variant import Variant, inherited_by, layers_of, rules_of, with_changes
from royals_rules.studio.background.newest import Newest
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.model.checks import changes_between
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.rewriting import Rewriter
from royals_rules.support.problems import Problem, VariantError

Document = dict[str, Any]
Rewrite = Callable[[Rewriter], None]


def document_of(variant: Variant) -> Document:
    """Return a copy of a variant's layered rules, for a form to change."""
    return dict(layers_of(variant).document.plain())


def ids_in_use(variant: Variant) -> set[str]:
    """Return the ids that a new card cannot have, with those that an optional rule would bring."""
    rules, optional = rules_of(variant), layers_of(variant).optional.values()
    layers = [inherited_by(variant), *(rule.plain().get("changes", {}) for rule in optional)]
    sections = (layer.get(name) or {} for layer in layers for name in ("characters", "score_cards"))
    declared = (rules.kinds, rules.counters, rules.zones, rules.params, rules.tags, rules.actions)
    return {id for section in (*sections, *declared) for id in section}


@dataclass(frozen=True)
class Proposal:
    """What a change would lead to. It has no `text` if the rules could then not be loaded."""

    problems: tuple[Problem, ...]  # those that it brings
    text: str | None = None
    changes: tuple[str, ...] = ()
    card: DrawnCard | None = None


def _proposed(project: Project, rewrite: Rewrite) -> tuple[Proposal, Variant | None]:
    """Return what a rewrite of the present text leads to, and the variant that it makes."""
    text, checker = project.document.text, project.checker
    try:
        before = checker.load(text).variant
        rewriter = Rewriter(before, text)
        rewrite(rewriter)
        after = checker.load(rewriter.text).variant
    except VariantError as error:
        return Proposal(tuple(each for each in error.problems if each.severity == "error")), None
    known = {problem.message for problem in project.checked.problems}
    new = tuple(each for each in checker.problems(after) if each.message not in known)
    return Proposal(new, rewriter.text, changes_between(before, after)), after


def carry_out(project: Project, rewrite: Rewrite) -> None:
    """Rewrite the text, or raise the errors that this would bring."""
    proposal, _ = _proposed(project, rewrite)
    if proposal.text is None:
        raise VariantError(proposal.problems)
    project.replace_text(proposal.text)


def apply_setting(project: Project, setting: str) -> None:
    """Write into the text what a `--set` would change."""
    variant = project.checker.load(project.document.text).variant
    changed = with_changes(variant, Changes(settings=(setting,)))
    carry_out(project, lambda text: text.change(document_of(variant), document_of(changed)))


class Editing:
    """A form changes `wanted` in place. Nothing reaches the text before `apply`."""

    def __init__(self, project: Project) -> None:
        assert project.loaded and project.sound
        self.project, self.variant = project, project.loaded.variant
        self.text = project.sound.text  # that the form stands for
        self._before = document_of(self.variant)
        self.wanted = copy.deepcopy(self._before)
        self._preview = Newest[Proposal]()

    def _rewrite(self, wanted: Document) -> Rewrite:
        """Return the change as it is now, which later changes of the form leave alone."""
        old, new = self._before, copy.deepcopy(wanted)
        return partial(Rewriter.change, old=old, new=new, read_from=self.text)

    def _write(self, wanted: Document) -> None:
        carry_out(self.project, self._rewrite(wanted))
        self._before, self.text = copy.deepcopy(wanted), self.project.document.text

    def preview(self, language: str, card_id: str = "") -> Proposal | None:
        """Return what the change last led to, with one card drawn, and have that brought up to date."""
        project, wanted = self.project, repr(self.wanted)
        if self._preview.was_asked(wanted):
            return self._preview.value
        rewrite, players = self._rewrite(self.wanted), project.players

        def work() -> Proposal:
            proposal, variant = _proposed(project, rewrite)
            if not variant or card_id not in rules_of(variant).kinds:
                return proposal
            card = project.painter.card(variant, card_id, players, language)
            return Proposal(proposal.problems, proposal.text, proposal.changes, card)

        return self._preview.ask(wanted, work)

    def apply(self) -> None:
        """Write the change into the text, or raise the errors that it would bring."""
        self._write(self.wanted)

    def apply_what_works(self) -> None:
        """Write the whole change. If that is refused, write each section that works, and raise."""
        try:
            self.apply()
        except VariantError:
            for name in VARIANT.keys:
                if self.wanted.get(name) != self._before.get(name):
                    with contextlib.suppress(VariantError):
                        self._apply_section(name)
            raise

    def _apply_section(self, name: str) -> None:
        new = {key: value for key, value in self._before.items() if key != name}
        if name in self.wanted:
            new[name] = self.wanted[name]
        self._write(new)
