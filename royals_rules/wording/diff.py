"""What changed between two variants, in the game's words."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from royals_rules.language.rules import CardKind, Character, Rules, ScoreCard, Steps
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.rules import ASPECTS, RuleWords
from royals_rules.wording.steps import clauses, is_plain, sequence
from royals_rules.wording.words import Words

_OLD_PICK = {
    "random": "a random one",
    "choose": "a chosen one",
    "highest": "the highest",
    "lowest": "the lowest",
    "top": "the top one",
    "newest": "the newest",
}
_SHORT_CHANGE = 3  # words
SAME_RULES = "The two have the same rules."


class Difference(NamedTuple):
    """`role` is what must happen for it to come into play: a `character` acts, a character is
    `played`, a `card` moves, a `trigger` or an `action` runs, or totals are `tied`. With no role
    it is part of every game."""

    sentence: str
    role: str = ""
    id: str = ""


def _about(role: str, id: str, sentences: Iterable[str]) -> Iterator[Difference]:
    return (Difference(sentence, role, id) for sentence in sentences)


def _contrast(old: str, new: str) -> str:
    """`new`, followed by as little of `old` as shows the difference."""
    before, after = old.split(), new.split()
    edits = [
        edit
        for edit in difflib.SequenceMatcher(a=before, b=after, autojunk=False).get_opcodes()
        if edit[0] != "equal"
    ]
    if (
        len(edits) == 1
        and edits[0][0] == "replace"
        and edits[0][2] - edits[0][1] <= _SHORT_CHANGE
        and len(after) - edits[0][4] <= 1
    ):
        return f"{new}, not {' '.join(before[edits[0][1] : edits[0][2]])}"
    return f"{new} (before: {old})"


def _restated(old: str, new: str) -> Iterator[str]:
    if old != new:
        yield f"{new} (Before: {old[0].lower()}{old[1:]})"


class _Differ:
    def __init__(self, a: Rules, b: Rules) -> None:
        self.a, self.b = (RuleWords(Words(rules), authored=False) for rules in (a, b))

    def steps(self, subject: str, old: Steps, new: Steps) -> Iterator[str]:
        before, after = list(clauses(self.a.p, old)), list(clauses(self.b.p, new))
        if before == after:
            return
        changed = [
            index
            for index, pair in enumerate(zip(before, after, strict=False))
            if pair[0] != pair[1]
        ]
        if not all(is_plain((step,)) for step in (*old, *new)):
            yield f"{subject} now does this: {sequence(self.b.p, new)} (before: {sequence(self.a.p, old)})."
        elif len(before) == len(after) and len(changed) == 1:
            at = changed[0]
            was, now = old[at].args.get("pick"), new[at].args.get("pick")
            if (
                was
                and now
                and was.how != now.how
                and was.how in _OLD_PICK
                and old[at].args | {"pick": replace(was, how=now.how)} == new[at].args
            ):
                yield f"{subject} now {after[at]}, not {_OLD_PICK[was.how]}."
            else:
                yield f"{subject} now {_contrast(before[at], after[at])}."
        elif after[: len(before)] == before:
            yield f"{subject} now {'also ' * bool(before)}{', then '.join(after[len(before) :])}."
        elif [part for part in before if part in after] == after:
            yield f"{subject} no longer {', and no longer '.join(part for part in before if part not in after)}."
        else:
            yield f"{subject} now {sequence(self.b.p, new)} (before: {sequence(self.a.p, old)})."

    def summary(self, kind: CardKind) -> str:
        b = self.b
        if isinstance(kind, Character):
            numbers = (
                f"priority {b.amount(kind.priority)}, {b.amount(kind.value, signed=True)} in hand"
            )
            return f"New character: the {b.w.name(kind.id)} ({numbers}). {b.card_text(kind)}"
        return f"New score card: {b.w.name(kind.id)} (worth {b.amount(kind.value)}, copies: {b.amount(kind.copies)}). {b.card_text(kind)}".strip()

    def kind(self, old: CardKind, new: CardKind) -> Iterator[Difference]:
        a, b, id = self.a, self.b, new.id
        name = ("The " if isinstance(new, Character) else "") + b.w.name(id)
        in_play = "played" if isinstance(new, Character) else "card"

        def number(field: str, wording: str, signed: bool = False) -> Iterator[str]:
            was, now = a.amount(getattr(old, field), signed), b.amount(getattr(new, field), signed)
            if was != now:
                yield f"{name} {wording.format(now)}, not {was}."

        others = list(
            number(
                "copies", "now has {} copy" if b.p.known(new.copies) == 1 else "now has {} copies"
            )
        )
        if a.w.name(id) != b.w.name(id):
            others.append(f"{a.w.name(id)} is now called {b.w.name(id)}.")
        if isinstance(old, Character) and isinstance(new, Character):
            others += number("priority", "now has priority {}")
            yield from _about("", id, number("value", "is now worth {} in hand", signed=True))
            yield from _about("character", id, self.steps(name, old.action, new.action))
            if (now := b.p.truth(new.playable)) != a.p.truth(old.playable):
                when = "at any time" if b.p.known(new.playable) else f"only if {now}"
                yield Difference(f"{name} may now be played {when}.")
        elif isinstance(old, ScoreCard) and isinstance(new, ScoreCard):
            others += number("value", "is now worth {}")
            if old.start != new.start:
                now, was = zone_name(b.w, new.start), zone_name(a.w, old.start)
                others.append(f"{name} now starts in {now}, not {was}.")
        others += [f"{name} is now {b.w.word(tag)}." for tag in new.tags if tag not in old.tags]
        others += [
            f"{name} is no longer {a.w.word(tag)}." for tag in old.tags if tag not in new.tags
        ]
        if old.text != new.text:
            others.append(f"{name} has a different printed text.")
        yield from _about(in_play, id, others)

    def kinds(
        self, old: Mapping[str, CardKind], new: Mapping[str, CardKind], article: str, role: str
    ) -> Iterator[Difference]:
        for id in old:
            if id not in new:
                yield Difference(f"{article}{self.a.w.name(id)} is gone.", role, id)
        for id, kind in new.items():
            if id in old:
                yield from self.kind(old[id], kind)
            else:
                yield Difference(self.summary(kind), role, id)

    def entries(
        self, section: str, word: Callable[[RuleWords, str], str], role: str = ""
    ) -> Iterator[Difference]:
        old, new = (
            {id: word(side, id) for id in getattr(side.rules, section)} for side in (self.a, self.b)
        )
        opening = {"trigger": "New rule", "action": "New action"}.get(role, "New")
        for id, text in old.items():
            if id not in new:
                yield Difference(f"No longer in play: {text}", role, id)
        for id, text in new.items():
            said = _restated(old[id], text) if id in old else [f"{opening}: {text}"]
            yield from _about(role, id, said)
        kept_before, kept_after = [id for id in old if id in new], [id for id in new if id in old]
        if role == "trigger" and kept_before != kept_after:
            yield Difference("The special rules apply in a different order.")

    def all(self) -> Iterator[Difference]:
        a, b = self.a, self.b
        if (was := a.player_counts()) != b.player_counts():
            yield Difference(f"The game is now for {b.player_counts()} players, not {was}.")
        if (was := a.amount(a.rules.rounds)) != b.amount(b.rules.rounds):
            yield Difference(f"The game now has {b.rounds()}, not {was}.")
        for aspect in ASPECTS:
            role = "tied" if aspect == "tiebreak" else ""
            yield from _about(role, "", _restated(getattr(a, aspect)(), getattr(b, aspect)()))
        yield from _about("", "", self.steps("On their turn, a player", a.rules.turn, b.rules.turn))
        yield from self.kinds(a.rules.characters, b.rules.characters, "The ", "played")
        yield from self.kinds(a.rules.score_cards, b.rules.score_cards, "", "card")
        yield from self.entries("counters", lambda r, id: r.counter(r.rules.counters[id]))
        yield from self.entries("own_zones", lambda r, id: r.zone(r.rules.zones[id]))
        yield from self.entries(
            "triggers", lambda r, id: r.trigger(r.rules.triggers[id]), "trigger"
        )
        yield from self.entries("actions", lambda r, id: r.action(r.rules.actions[id]), "action")
        yield from self.entries("bonuses", RuleWords.bonus)


def differences(a: Rules, b: Rules) -> list[Difference]:
    return list(_Differ(a, b).all())
