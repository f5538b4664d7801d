"""What changed between two variants, in the game's words."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from royals_rules.language.declarations import BUILT_IN_ZONES
from royals_rules.language.rules import CardKind, Character, Rules, ScoreCard, Steps
from royals_rules.present.expression_words import zone_name
from royals_rules.present.rule_words import RuleWords
from royals_rules.present.step_words import clauses, sequence
from royals_rules.present.terminal import Screen
from royals_rules.present.words import Words

_ASPECTS = (
    "deal",
    "piles",
    "market",
    "leftovers",
    "picks",
    "order",
    "ties",
    "lead",
    "winner",
    "tiebreak",
    "teams",
)
_OLD_PICK = {
    "random": "a random one",
    "choose": "a chosen one",
    "highest": "the highest",
    "lowest": "the lowest",
    "top": "the top one",
    "newest": "the newest",
}
_SHORT_CHANGE = 3  # words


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
        if len(before) == len(after) and len(changed) == 1:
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

    def kind(self, old: CardKind, new: CardKind) -> Iterator[str]:
        a, b = self.a, self.b
        name = ("The " if isinstance(new, Character) else "") + b.w.name(new.id)

        def number(field: str, wording: str, signed: bool = False) -> Iterator[str]:
            was, now = a.amount(getattr(old, field), signed), b.amount(getattr(new, field), signed)
            if was != now:
                yield f"{name} {wording.format(now)}, not {was}."

        if a.w.name(old.id) != b.w.name(new.id):
            yield f"{a.w.name(old.id)} is now called {b.w.name(new.id)}."
        yield from number("copies", "now has {} copies")
        if isinstance(old, Character) and isinstance(new, Character):
            yield from number("priority", "now has priority {}")
            yield from number("value", "is now worth {} in hand", signed=True)
            yield from self.steps(name, old.action, new.action)
            if (now := b.p.truth(new.playable)) != a.p.truth(old.playable):
                yield f"{name} may now be played {'at any time' if b.p.known(new.playable) else 'only if ' + now}."
        elif isinstance(old, ScoreCard) and isinstance(new, ScoreCard):
            yield from number("value", "is now worth {}")
            if old.start != new.start:
                yield f"{name} now starts in {zone_name(b.w, new.start)}, not {zone_name(a.w, old.start)}."
        yield from (f"{name} is now {b.w.word(tag)}." for tag in new.tags if tag not in old.tags)
        yield from (
            f"{name} is no longer {a.w.word(tag)}." for tag in old.tags if tag not in new.tags
        )
        if old.text != new.text:
            yield f"{name} has a different printed text."

    def kinds(
        self, old: Mapping[str, CardKind], new: Mapping[str, CardKind], article: str
    ) -> Iterator[str]:
        yield from (f"{article}{self.a.w.name(id)} is gone." for id in old if id not in new)
        for id, kind in new.items():
            yield from self.kind(old[id], kind) if id in old else [self.summary(kind)]

    def entries(
        self, what: str, section: str, word: Callable[[RuleWords, str], str]
    ) -> Iterator[str]:
        old, new = (
            {
                id: word(side, id)
                for id in getattr(side.rules, section)
                if section != "zones" or id not in BUILT_IN_ZONES
            }
            for side in (self.a, self.b)
        )
        yield from (f"No longer in play: {text}" for id, text in old.items() if id not in new)
        for id, text in new.items():
            yield from (
                _restated(old[id], text)
                if id in old
                else [f"New {what}: {text}" if what else f"New: {text}"]
            )
        if section == "triggers" and [id for id in old if id in new] != [
            id for id in new if id in old
        ]:
            yield "The special rules apply in a different order."

    def sentences(self) -> Iterator[str]:
        a, b = self.a, self.b
        if a.player_counts() != b.player_counts():
            yield f"The game is now for {b.player_counts()} players, not {a.player_counts()}."
        if (was := a.amount(a.rules.rounds)) != b.amount(b.rules.rounds):
            yield f"The game now has {b.rounds()}, not {was}."
        for aspect in _ASPECTS:
            yield from _restated(getattr(a, aspect)(), getattr(b, aspect)())
        yield from self.steps("On their turn, a player", a.rules.turn, b.rules.turn)
        yield from self.kinds(a.rules.characters, b.rules.characters, "The ")
        yield from self.kinds(a.rules.score_cards, b.rules.score_cards, "")
        yield from self.entries("", "counters", lambda r, id: r.counter(r.rules.counters[id]))
        yield from self.entries("", "zones", lambda r, id: r.zone(r.rules.zones[id]))
        yield from self.entries("rule", "triggers", lambda r, id: r.trigger(r.rules.triggers[id]))
        yield from self.entries("action", "actions", lambda r, id: r.action(r.rules.actions[id]))
        yield from self.entries("", "bonuses", RuleWords.bonus)


def differences(a: Rules, b: Rules) -> list[str]:
    return list(_Differ(a, b).sentences())


def show_differences(screen: Screen, changes: list[str]) -> None:
    for change in changes:
        screen.paragraph(change, bullet="- ")
    if not changes:
        screen.line("The two have the same rules.")
