"""What changed between two variants, in the game's words."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import CardKind, Character, Pick, Rules, ScoreCard, Step, Steps
from royals_rules.support.messages import Message, joined
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.rules import ASPECTS, RuleWords
from royals_rules.wording.steps import clauses, is_plain, sequence
from royals_rules.wording.words import Words

SAME_RULES = Message("diff.same_rules")
# A change is told as "new, not old" only if it is short and lies at the end of the clause.
_MOST_WORDS_CHANGED = 3
_MOST_WORDS_AFTER_CHANGE = 1
_PICKS_WITHOUT_A_METHOD = ("all", "named")


class Difference(NamedTuple):
    """One change, as a sentence, and what must happen for it to come into play.

    `role` says that of the thing with this `id`: a `character` acts, a character is `played`, a
    `card` moves, a `trigger` or an `action` runs, or totals are `tied`. With no role, the change
    is part of every game.
    """

    sentence: str
    role: str = ""
    id: str = ""


def _about(role: str, id: str, sentences: Iterable[str]) -> Iterator[Difference]:
    return (Difference(sentence, role, id) for sentence in sentences)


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


def _restated(old: str, new: str) -> Iterator[Message]:
    """Yield the new sentence with the old one after it, if they differ."""
    if old != new:
        yield Message("diff.restated", now=new, was=old[0].lower() + old[1:])


def _replaced_method(old: Step, new: Step) -> str | None:
    """Return how the old step picked its card, if that is all that differs in the arguments."""
    was, now = old.args.get("pick"), new.args.get("pick")
    if not isinstance(was, Pick) or not isinstance(now, Pick):
        return None
    if was.how == now.how or was.how in _PICKS_WITHOUT_A_METHOD:
        return None
    return was.how if old.args | {"pick": replace(was, how=now.how)} == new.args else None


def _title(side: RuleWords, kind: CardKind) -> str:
    """Return a card's name as the subject of a sentence."""
    name = side.words.name(kind.id)
    return Message("diff.the_character", name=name) if isinstance(kind, Character) else name


def _role_of(kind: CardKind) -> str:
    return "played" if isinstance(kind, Character) else "card"


class _Differ:
    """Compares two variants by how each part of them is worded."""

    def __init__(self, old: Rules, new: Rules) -> None:
        self.old = RuleWords(Words(old), authored=False)
        self.new = RuleWords(Words(new), authored=False)

    def steps(self, subject: str, old: Steps, new: Steps) -> Iterator[Message]:
        """Yield the shortest sentence that says how a list of steps has changed, if it has."""
        before, after = list(clauses(self.old.phrases, old)), list(clauses(self.new.phrases, new))
        if before == after:
            return
        pairs = enumerate(zip(before, after, strict=False))
        changed = [index for index, (was, now) in pairs if was != now]
        whole = {"was": sequence(self.old.phrases, old), "now": sequence(self.new.phrases, new)}
        if not all(is_plain((step,)) for step in (*old, *new)):
            yield Message("diff.steps.rewritten", subject=subject, **whole)
        elif len(before) == len(after) and len(changed) == 1:
            index = changed[0]
            if method := _replaced_method(old[index], new[index]):
                was = Message(f"diff.old_pick.{method}")
                yield Message("diff.steps.instead", subject=subject, now=after[index], was=was)
            else:
                yield _contrast(subject, before[index], after[index])
        elif after[: len(before)] == before:
            added = joined(after[len(before) :], "steps.then")
            yield Message(
                "diff.steps.added" if before else "diff.steps.first", subject=subject, now=added
            )
        elif [part for part in before if part in after] == after:
            removed = joined((part for part in before if part not in after), "diff.steps.nor")
            yield Message("diff.steps.removed", subject=subject, was=removed)
        else:
            yield Message("diff.steps.changed", subject=subject, **whole)

    def number(
        self, key: str, name: str, old: Expr, new: Expr, signed: bool = False
    ) -> Iterator[Message]:
        """Yield the sentence `key` about a card, if one of its numbers has changed."""
        was, now = self.old.amount(old, signed), self.new.amount(new, signed)
        if was != now:
            yield Message(key, name=name, now=now, was=was)

    def new_kind(self, kind: CardKind) -> Message:
        """Introduce a card that the old variant lacks."""
        new, name = self.new, self.new.words.name(kind.id)
        if isinstance(kind, Character):
            opening = Message(
                "diff.new_character",
                name=name,
                priority=new.amount(kind.priority),
                value=new.amount(kind.value, signed=True),
            )
        else:
            opening = Message(
                "diff.new_score_card",
                name=name,
                value=new.amount(kind.value),
                copies=new.amount(kind.copies),
            )
        text = new.card_text(kind)
        return joined([opening, text], "list.space") if text else opening

    def character(self, name: str, old: Character, new: Character) -> Iterator[Difference]:
        """Yield the changes to a character's value in hand, its action and when it is playable."""
        value = self.number("diff.hand_value", name, old.value, new.value, signed=True)
        yield from _about("", new.id, value)
        yield from _about("character", new.id, self.steps(name, old.action, new.action))
        condition = self.new.phrases.truth(new.playable)
        if condition != self.old.phrases.truth(old.playable):
            key = (
                "diff.always_playable" if self.new.phrases.known(new.playable) else "diff.playable"
            )
            yield Difference(Message(key, name=name, condition=condition))

    def card_face(self, name: str, old: CardKind, new: CardKind) -> Iterator[Message]:
        """Yield the changes to a card that matter only in games where it comes into play."""
        old_words, new_words = self.old.words, self.new.words
        key = "diff.one_copy" if self.new.phrases.known(new.copies) == 1 else "diff.copies"
        yield from self.number(key, name, old.copies, new.copies)
        if old_words.name(old.id) != new_words.name(new.id):
            yield Message("diff.renamed", was=old_words.name(old.id), now=new_words.name(new.id))
        if isinstance(old, Character) and isinstance(new, Character):
            yield from self.number("diff.priority", name, old.priority, new.priority)
        elif isinstance(old, ScoreCard) and isinstance(new, ScoreCard):
            yield from self.number("diff.value", name, old.value, new.value)
            if old.start != new.start:
                was, now = zone_name(old_words, old.start), zone_name(new_words, new.start)
                yield Message("diff.start", name=name, now=now, was=was)
        for tag in new.tags:
            if tag not in old.tags:
                yield Message("diff.tag_added", name=name, tag=new_words.word(tag))
        for tag in old.tags:
            if tag not in new.tags:
                yield Message("diff.tag_removed", name=name, tag=old_words.word(tag))
        if old.text != new.text:
            yield Message("diff.text", name=name)

    def kinds(
        self, old: Mapping[str, CardKind], new: Mapping[str, CardKind]
    ) -> Iterator[Difference]:
        """Yield the cards that are gone, and then those that are new or changed."""
        for id, kind in old.items():
            if id not in new:
                gone = Message("diff.gone", name=_title(self.old, kind))
                yield Difference(gone, _role_of(kind), id)
        for id, kind in new.items():
            if id not in old:
                yield Difference(self.new_kind(kind), _role_of(kind), id)
                continue
            name, earlier = _title(self.new, kind), old[id]
            if isinstance(earlier, Character) and isinstance(kind, Character):
                yield from self.character(name, earlier, kind)
            yield from _about(_role_of(kind), id, self.card_face(name, earlier, kind))

    def entries(
        self, section: str, word: Callable[[RuleWords, str], str], role: str = ""
    ) -> Iterator[Difference]:
        """Yield the changes to one section of the rules, whose entries `word` words by id."""
        old = {id: word(self.old, id) for id in getattr(self.old.rules, section)}
        new = {id: word(self.new, id) for id in getattr(self.new.rules, section)}
        for id, text in old.items():
            if id not in new:
                yield Difference(Message("diff.dropped", text=text), role, id)
        for id, text in new.items():
            if id in old:
                yield from _about(role, id, _restated(old[id], text))
            else:
                yield Difference(Message(f"diff.new.{role or 'entry'}", text=text), role, id)
        kept_before, kept_after = [id for id in old if id in new], [id for id in new if id in old]
        if role == "trigger" and kept_before != kept_after:
            yield Difference(Message("diff.reordered"))

    def all(self) -> Iterator[Difference]:
        """Yield every difference, from the frame of the game down to its special rules."""
        old, new = self.old, self.new
        if (was := old.player_counts()) != new.player_counts():
            yield Difference(Message("diff.players", now=new.player_counts(), was=was))
        if (was := old.amount(old.rules.rounds)) != new.amount(new.rules.rounds):
            yield Difference(Message("diff.rounds", now=new.rounds(), was=was))
        for aspect in ASPECTS:
            role = "tied" if aspect == "tiebreak" else ""
            yield from _about(role, "", _restated(getattr(old, aspect)(), getattr(new, aspect)()))
        yield from _about("", "", self.steps(Message("diff.turn"), old.rules.turn, new.rules.turn))
        yield from self.kinds(old.rules.characters, new.rules.characters)
        yield from self.kinds(old.rules.score_cards, new.rules.score_cards)
        yield from self.entries("counters", lambda side, id: side.counter(side.rules.counters[id]))
        yield from self.entries("own_zones", lambda side, id: side.zone(side.rules.zones[id]))
        yield from self.entries(
            "triggers", lambda side, id: side.trigger(side.rules.triggers[id]), "trigger"
        )
        yield from self.entries(
            "actions", lambda side, id: side.action(side.rules.actions[id]), "action"
        )
        yield from self.entries("bonuses", RuleWords.bonus)


def differences(old: Rules, new: Rules) -> list[Difference]:
    """Return what has changed from one variant's rules to another's."""
    return list(_Differ(old, new).all())
