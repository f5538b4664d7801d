"""The changes that a form has made, on their way into the text."""

from __future__ import annotations

import contextlib
import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from royals_rules.analysis.records import Finding
from royals_rules.language.document_changes import ABSENT, changed_values, value_in, with_values
from royals_rules.language.layering.layers import Changes
from royals_rules.language.paths import Keys
from royals_rules.language.rules import in_language
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.variant import Variant, inherited_by, layers_of, rules_of, with_changes
from royals_rules.studio.background.newest import Newest
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.model.checks import changes_between
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.rewriting import Outdated, Rewriter
from royals_rules.studio.model.uses import DECLARING, uses_of
from royals_rules.studio.storage.unfinished import Unfinished
from royals_rules.support.catalogue import catalogue, languages
from royals_rules.support.messages import Translated, series
from royals_rules.support.problems import Problem, VariantError, refuse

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
    is_outdated: bool = False  # the problem is that the text has changed meanwhile


def proposed(project: Project, rewrite: Rewrite) -> tuple[Proposal, Variant | None]:
    """Return what a rewrite of the present text leads to, and the variant that it makes."""
    text, checker = project.document.text, project.checker
    try:
        before = checker.load(text).variant
        rewriter = Rewriter(before, text, project.typed_text)
        rewrite(rewriter)
        after = checker.load(rewriter.text).variant
    except VariantError as error:
        errors = tuple(each for each in error.problems if each.severity == "error")
        return Proposal(errors, is_outdated=isinstance(error, Outdated)), None
    known = {problem.message for problem in project.checked.problems}
    new = tuple(each for each in checker.problems(after) if each.message not in known)
    return Proposal(new, rewriter.text, changes_between(before, after)), after


def carry_out(project: Project, rewrite: Rewrite) -> None:
    """Rewrite the text, or raise the errors that this would bring."""
    proposal, _ = proposed(project, rewrite)
    if proposal.text is None:
        raise (Outdated if proposal.is_outdated else VariantError)(proposal.problems)
    project.edit_text(proposal.text)


def apply_settings(project: Project, *settings: str) -> None:
    """Write into the text what some `--set`s would change."""
    project.finish_edit()
    variant = project.checker.load(project.document.text).variant
    changed = with_changes(variant, Changes(settings=settings))
    carry_out(project, lambda text: text.change(document_of(variant), document_of(changed)))


def apply_remedy(project: Project, settings: Sequence[str], faults: Iterable[Finding]) -> None:
    """Do the same, and note for the new version which faults it is meant to mend."""
    apply_settings(project, *settings)
    project.meant_to_mend = [[each.code, each.subject] for each in faults]


def _title(document: Document, keys: Keys) -> str:
    """Return what the forms call a top key, or an entry of one."""
    entry = value_in(document, keys) if keys[1:] else None
    name = entry.get("name") if isinstance(entry, dict) else None

    def in_one(language: str) -> str:
        if keys[1:] and keys[0] != "aims":
            return (
                in_language(name, language)
                if isinstance(name, dict)
                else name or keys[1].replace("_", " ")
            )
        return catalogue(language).get(f"terms.keys.{keys[0]}", keys[0])

    return Translated.of({language: in_one(language) for language in languages()})


def _still_in_use(old: Document, new: Document) -> Iterator[VariantError]:
    """Yield an error for each thing that is removed, and that other rules use."""
    for section in DECLARING:
        for id in old.get(section, {}).keys() - new.get(section, {}).keys():
            if users := list(dict.fromkeys(_title(new, keys) for keys in uses_of(new, id))):
                name = _title(old, (section, id))
                yield refuse(
                    id, "cannot-edit", "studio.errors.in_use", name=name, users=series(users)
                )


class Editing:
    """A form changes `wanted` in place. Nothing reaches the text before `apply`."""

    def __init__(self, project: Project, unfinished: Unfinished | None = None) -> None:
        assert project.loaded and project.sound
        self.project, self.variant = project, project.loaded.variant
        self.text = project.sound.text  # that the form stands for
        self._before = document_of(self.variant)
        self.wanted = copy.deepcopy(self._before)
        if unfinished:
            self.text, self._before = unfinished.text, unfinished.before
            self.wanted = copy.deepcopy(unfinished.wanted)
        self._preview = Newest[Proposal]()

    @property
    def unapplied(self) -> set[str]:
        """The top keys under which the form has something that the text lacks."""
        return {keys[0] for keys, _ in changed_values(self._before, self.wanted)}

    def unfinished(self, kind: str = "", id: str = "") -> Unfinished:
        """Return what would bring the form back as it is now."""
        return Unfinished(kind, id, self.text, self._before, copy.deepcopy(self.wanted))

    def follow(self) -> None:
        """Make the form stand for the present text, with its own changes laid over that.

        An entry that it has changed, and that has gone meanwhile, comes back whole.
        """
        self.text = self.project.document.text
        self.variant = self.project.checker.load(self.text).variant
        now = document_of(self.variant)
        own = [
            (keys[:2], value_in(self.wanted, keys[:2]))
            if any(value_in(now, keys[:depth]) is ABSENT for depth in range(2, len(keys)))
            else (keys, value)
            for keys, value in changed_values(self._before, self.wanted)
        ]
        self._before, self.wanted = now, with_values(now, own)

    def _rewrite(self, wanted: Document) -> Rewrite:
        """Return the change as it is now, which later changes of the form leave alone."""
        old, new = self._before, copy.deepcopy(wanted)
        return partial(Rewriter.change, old=old, new=new, read_from=self.text)

    def _write(self, wanted: Document) -> None:
        try:
            carry_out(self.project, self._rewrite(wanted))
        except VariantError as error:
            raise next(_still_in_use(self._before, wanted), error) from None
        self._before, self.text = copy.deepcopy(wanted), self.project.document.text

    def preview(self, language: str, card_id: str = "") -> Proposal | None:
        """Return what the change last led to, with one card drawn, and have that brought up to date."""
        project, wanted = self.project, repr(self.wanted)
        if self._preview.was_asked(wanted):
            return self._preview.value
        rewrite, players = self._rewrite(self.wanted), project.players

        def work() -> Proposal:
            proposal, variant = proposed(project, rewrite)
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
