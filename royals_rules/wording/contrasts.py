"""The sentence that sets an old rule, or an old list of steps, against the new one."""

from __future__ import annotations

import difflib
from collections.abc import Iterator
from dataclasses import replace

from royals_rules.language.names import filled
from royals_rules.language.rules import (
    Pick,
    Rules,
    Step,
    Steps,
    Text,
    walk,
)
from royals_rules.language.verbs.phrasing import Clause
from royals_rules.support.messages import Message, joined
from royals_rules.wording.lines import as_list, run_on
from royals_rules.wording.meaning import Meaning, contrast, meaning
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.steps import clauses, is_plain, sequence
from royals_rules.wording.words import Words

# A change is told as "new, not old" only if it is short and lies at the end of the clause.
_MOST_WORDS_CHANGED = 3
_MOST_WORDS_AFTER_CHANGE = 1
_PICKS_WITHOUT_A_METHOD = ("all", "named")


def _contrast(subject: str, old: str, new: str) -> Message:
    """Say what the subject now does, with as little of the old clause as shows the difference."""
    before, after = old.split(), new.split()
    matcher = difflib.SequenceMatcher(a=before, b=after, autojunk=False)
    edits = [edit for edit in matcher.get_opcodes() if edit[0] != "equal"]
    if len(edits) == 1:
        operation, old_start, old_end, _, new_end = edits[0]
        if (
            operation == "replace"
            and old_end - old_start <= _MOST_WORDS_CHANGED
            and len(after) - new_end <= _MOST_WORDS_AFTER_CHANGE
        ):
            replaced = " ".join(before[old_start:old_end])
            return Message("diff.steps.instead", subject=subject, now=new, was=replaced)
    return Message("diff.steps.changed", subject=subject, now=new, was=old)


def _replaced_method(old: Step, new: Step) -> str | None:
    """Return how the old step picked its card, if that is all that differs in the arguments."""
    was, now = old.args.get("pick"), new.args.get("pick")
    if not isinstance(was, Pick) or not isinstance(now, Pick):
        return None
    if was.how == now.how or was.how in _PICKS_WITHOUT_A_METHOD:
        return None
    return was.how if old.args | {"pick": replace(was, how=now.how)} == new.args else None


def _each_step(side: RuleWords, steps: Steps) -> list[str]:
    return [run_on(side.words, clause) for clause in clauses(side.phrases, steps)]


def _as_list(side: RuleWords, steps: Steps) -> str:
    return as_list(
        side.words, [*clauses(side.to_you, steps)] or [Clause(side.to_you.say("steps.nothing"))]
    )


class Contrasts:
    """Compares parts of two variants' typed rules, and words how they differ in one language."""

    def __init__(self, old: Rules, new: Rules, language: str) -> None:
        self.old = RuleWords(Words(old, language), authored=False)
        self.new = RuleWords(Words(new, language), authored=False)

    def meanings(self, old: object, new: object) -> tuple[Meaning, Meaning]:
        """Return what a part of the old rules means, and what a part of the new ones does."""
        return meaning(old, self.old.rules.params), meaning(new, self.new.rules.params)

    def differ(self, old: object, new: object) -> bool:
        """Return whether a part of the old rules and a part of the new ones mean different things."""
        was, now = self.meanings(old, new)
        return was != now

    def reads_differently(self, old: Text, new: Text) -> bool:
        """Return whether an author's text has changed, or a param that it shows."""
        return filled(old, self.old.rules) != filled(new, self.new.rules)

    def quoting(self, sentence: str, old: object, new: object) -> Message:
        """Return a sentence that cannot show a change, followed by the change as it is written."""
        was, now = contrast(*self.meanings(old, new))
        key = "diff.as_written_below" if "\n" in sentence else "diff.as_written"
        return Message(key, sentence=sentence, was=was, now=now)

    def restated(self, was: str, now: str, old: object, new: object) -> Message:
        """Return the new sentence of a rule that has changed, with the old one after it."""
        if was == now:
            return self.quoting(now, old, new)
        if "\n" in was + now:
            return Message("diff.restated_below", now=now, was=was)
        return Message("diff.restated", now=now, was=was[0].lower() + was[1:])

    def steps(self, subject: str, old: Steps, new: Steps) -> Iterator[Message]:
        """Yield one sentence on how a list of steps has changed, if it has."""
        if not self.differ(old, new):
            return
        before, after = _each_step(self.old, old), _each_step(self.new, new)
        if before == after:
            now = _as_list(self.new, new)
            yield self.quoting(Message("diff.steps.subtle", subject=subject, now=now), old, new)
            return
        sentence = self.reworded_steps(subject, old, new)
        alike = difflib.SequenceMatcher(a=before, b=after, autojunk=False).get_matching_blocks()
        old_alike = [old[run.a : run.a + run.size] for run in alike]
        new_alike = [new[run.b : run.b + run.size] for run in alike]
        hides_more = self.differ(old_alike, new_alike)
        yield self.quoting(sentence, old_alike, new_alike) if hides_more else sentence

    def prompts(self, key: str, name: str, old: Steps, new: Steps) -> Iterator[Message]:
        """Yield the sentence `key`, if a question of some steps has a different wording.

        A prompt that went with its step is no news, and nor is the prompt of a new step.
        """
        before, after = list(walk(old)), list(walk(new))
        was, now = ([step.verb for step in steps] for steps in (before, after))
        kept = difflib.SequenceMatcher(a=was, b=now, autojunk=False).get_matching_blocks()
        if any(
            self._is_reworded(before[run.a + index], after[run.b + index])
            for run in kept
            for index in range(run.size)
        ):
            yield Message(key, name=name)

    def _is_reworded(self, old: Step, new: Step) -> bool:
        """Return whether a step's question, or one of its options, has other words."""
        return self.reads_differently(old.prompt, new.prompt) or any(
            self.reads_differently(old.texts.get(label, {}), new.texts.get(label, {}))
            for label in {*old.labels} & {*new.labels}
        )

    def reworded_steps(self, subject: str, old: Steps, new: Steps) -> Message:
        """Return the shortest sentence that sets apart two lists of steps that read differently."""
        before, after = _each_step(self.old, old), _each_step(self.new, new)
        pairs = enumerate(zip(before, after, strict=False))
        changed = [index for index, (was, now) in pairs if was != now]
        if not all(is_plain((step,)) for step in (*old, *new)):
            lists = {"was": _as_list(self.old, old), "now": _as_list(self.new, new)}
            return Message("diff.steps.rewritten", subject=subject, **lists)
        whole = {"was": sequence(self.old.phrases, old), "now": sequence(self.new.phrases, new)}
        if len(before) == len(after) and len(changed) == 1:
            index = changed[0]
            if method := _replaced_method(old[index], new[index]):
                was = Message(f"diff.old_pick.{method}")
                return Message("diff.steps.instead", subject=subject, now=after[index], was=was)
            return _contrast(subject, before[index], after[index])
        if after[: len(before)] == before:
            added = joined(after[len(before) :], "steps.then")
            key = "diff.steps.added" if before else "diff.steps.first"
            return Message(key, subject=subject, now=added)
        if [part for part in before if part in after] == after:
            removed = joined((part for part in before if part not in after), "diff.steps.nor")
            return Message("diff.steps.removed", subject=subject, was=removed)
        return Message("diff.steps.changed", subject=subject, **whole)
