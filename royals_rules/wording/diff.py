"""What changed between two variants, in the game's words."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import (
    Action,
    CardKind,
    Character,
    Named,
    Rules,
    ScoreCard,
    Text,
    Trigger,
)
from royals_rules.support.catalogue import ENGLISH, languages
from royals_rules.support.messages import Message, Translated, joined, worded
from royals_rules.wording.contrasts import Contrasts
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.meaning import contrast
from royals_rules.wording.rules import ASPECTS, RuleWords
from royals_rules.wording.words import Words, capitalised

SAME_RULES = Message("diff.same_rules")
_ORDERED_SECTIONS = (
    "characters",
    "score_cards",
    "tags",
    "counters",
    "own_zones",
    "triggers",
    "actions",
    "bonuses",
    "phases",
    "majorities",
)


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


def _title(side: RuleWords, kind: CardKind) -> str:
    """Return a card's name as the subject of a sentence."""
    name = side.words.name(kind.id)
    return Message("diff.the_character", name=name) if isinstance(kind, Character) else name


def _is_reordered(old: Collection[str], new: Collection[str]) -> bool:
    """Return whether the ids that two sections share come in another order."""
    return [id for id in old if id in new] != [id for id in new if id in old]


def _role_of(kind: CardKind) -> str:
    return "played" if isinstance(kind, Character) else "card"


class _Differ(Contrasts):
    """Finds the changes in two variants' typed rules, and says each in one language.

    What it finds never depends on the wording, so each language gets the same changes in order.
    """

    def number(
        self, key: str, name: str, old: Expr, new: Expr, signed: bool = False
    ) -> Iterator[Message]:
        """Yield the sentence `key` about a card, if one of its numbers has changed."""
        if self.differ(old, new):
            was, now = self.old.amount(old, signed), self.new.amount(new, signed)
            if was == now:
                was, now = (
                    Message("diff.code", code=side) for side in contrast(*self.meanings(old, new))
                )
            yield Message(key, name=name, now=now, was=was)

    def text(self, key: str, name: str, old: Text, new: Text) -> Iterator[Message]:
        """Yield the sentence `key` about an author's text, if it has changed or gone."""
        if self.reads_differently(old, new):
            yield Message(f"{key}.{'changed' if new else 'dropped'}", name=name)

    def renamed(self, old: Named, new: Named, capital: bool = False) -> Iterator[Message]:
        """Yield the sentence on something's new name, if it has one in English."""
        old_words, new_words = self.old.words, self.new.words
        in_english = (
            Words(old_words.rules).given_name(old, capital),
            Words(new_words.rules).given_name(new, capital),
        )
        if in_english[0] != in_english[1]:
            was, now = old_words.given_name(old, capital), new_words.given_name(new, capital)
            if was == now:
                was, now = in_english
            yield Message("diff.renamed", was=capitalised(was), now=now)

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
        joint = "list.line" if "\n" in text else "list.space"
        return joined([opening, text.removeprefix("\n")], joint) if text else opening

    def character(self, name: str, old: Character, new: Character) -> Iterator[Difference]:
        """Yield the changes to a character's value in hand, its action and when it is playable."""
        value = self.number("diff.hand_value", name, old.value, new.value, signed=True)
        yield from _about("", new.id, value)
        yield from _about("character", new.id, self.steps(name, old.action, new.action))
        if self.differ(old.playable, new.playable):
            condition = self.new.phrases.truth(new.playable)
            known = self.new.phrases.known(new.playable)
            key = {None: "diff.playable", 0: "diff.never_playable"}.get(
                known, "diff.always_playable"
            )
            sentence = Message(key, name=name, condition=condition)
            if condition == self.old.phrases.truth(old.playable):
                sentence = self.quoting(sentence, old.playable, new.playable)
            yield Difference(sentence)
        reworded = self.prompts("diff.prompt.card", name, old.action, new.action)
        yield from _about("character", new.id, reworded)
        if self.differ(old.must_play, new.must_play):
            was, now = self.old.must_play(old), self.new.must_play(new)
            yield Difference(self.card_line(new, was, now, old.must_play, new.must_play))

    def card_line(self, kind: CardKind, was: str, now: str, old: object, new: object) -> Message:
        """Tell the change to one line of a card. `was` or `now` is empty if it has none."""
        name = _title(self.new, kind)
        if not now:
            return Message("diff.line.dropped", name=name, text=was)
        if not was:
            return Message("diff.line.new", name=name, text=now)
        return Message("diff.line.changed", name=name, text=self.restated(was, now, old, new))

    def card_rules(self, old: CardKind, new: CardKind) -> Iterator[Difference]:
        """Yield the changes to the bonus, stats, sets and triggers that a card carries."""
        if (
            isinstance(old, ScoreCard)
            and isinstance(new, ScoreCard)
            and self.differ(old.bonus, new.bonus)
        ):
            was, now = self.old.card_bonus(old), self.new.card_bonus(new)
            yield Difference(self.card_line(new, was, now, old.bonus, new.bonus), "card", new.id)
        for key in ("stats", "sets"):
            parts = getattr(old, key), getattr(new, key)
            if self.differ(*parts):
                was, now = getattr(self.old, key)(old), getattr(self.new, key)(new)
                yield Difference(self.card_line(new, was, now, *parts), _role_of(new), new.id)
        for id, trigger in (old.triggers | new.triggers).items():
            before, after = old.triggers.get(id), new.triggers.get(id)
            if self.differ(before, after):
                was = self.old.trigger(before) if before else ""
                now = self.new.trigger(after) if after else ""
                yield Difference(
                    self.card_line(new, was, now, before, after), "trigger", trigger.id
                )
            elif before and after:
                yield from _about("trigger", trigger.id, self.renamed(before, after))
            if before and after:
                yield from _about("trigger", trigger.id, self.wording_of(before, after))
        if _is_reordered(old.triggers, new.triggers):
            yield Difference(Message("diff.reordered.on_card", name=_title(self.new, new)))

    def wording_of(self, old: Action, new: Action) -> Iterator[Message]:
        """Yield the changes to the author's own words for a trigger, a phase or a named action."""
        words = self.new.words
        name = words.trigger_title(new) if isinstance(new, Trigger) else words.name_of(new)
        yield from self.text("diff.text", name, old.text, new.text)
        yield from self.prompts("diff.prompt.rule", name, old.steps, new.steps)

    def card_face(self, name: str, old: CardKind, new: CardKind) -> Iterator[Message]:
        """Yield the changes to a card that matter only in games where it comes into play."""
        old_words, new_words = self.old.words, self.new.words
        key = "diff.one_copy" if self.new.phrases.known(new.copies) == 1 else "diff.copies"
        yield from self.number(key, name, old.copies, new.copies)
        yield from self.renamed(old, new, capital=True)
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
        yield from self.text("diff.text", name, old.text, new.text)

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
            yield from self.card_rules(earlier, kind)

    def entries(
        self, section: str, word: Callable[[RuleWords, str], str], role: str = ""
    ) -> Iterator[Difference]:
        """Yield the changes to one section of the rules, whose entries `word` words by id."""
        old, new = getattr(self.old.rules, section), getattr(self.new.rules, section)
        for id in old:
            if id not in new:
                yield Difference(Message("diff.dropped", text=word(self.old, id)), role, id)
        for id, entry in new.items():
            text = word(self.new, id)
            if id not in old:
                yield Difference(Message(f"diff.new.{role or 'entry'}", text=text), role, id)
            elif self.differ(old[id], entry):
                yield Difference(self.restated(word(self.old, id), text, old[id], entry), role, id)
            elif isinstance(entry, Named):
                yield from _about(role, id, self.renamed(old[id], entry))
            if id in old and isinstance(entry, Action):
                yield from _about(role, id, self.wording_of(old[id], entry))

    def frame(self) -> Iterator[Difference]:
        """Yield the changes to the rules that every game has."""
        old, new = self.old, self.new
        if old.rules.players != new.rules.players:
            counts = {"now": new.player_counts(), "was": old.player_counts()}
            yield Difference(Message("diff.players", **counts))
        if self.differ(old.rules.rounds, new.rules.rounds):
            was = old.amount(old.rules.rounds)
            sentence = Message("diff.rounds", now=new.rounds(), was=was)
            if was == new.amount(new.rules.rounds):
                sentence = self.quoting(sentence, old.rules.rounds, new.rules.rounds)
            yield Difference(sentence)
        for aspect in ASPECTS:
            parts = old.parts_of(aspect), new.parts_of(aspect)
            if self.differ(*parts):
                sentence = self.restated(getattr(old, aspect)(), getattr(new, aspect)(), *parts)
                yield Difference(sentence, "tied" if aspect == "tiebreak" else "")
        yield from _about("", "", self.steps(Message("diff.turn"), old.rules.turn, new.rules.turn))
        yield from _about(
            "", "", self.prompts("diff.prompt.turn", "", old.rules.turn, new.rules.turn)
        )

    def rewordings(self) -> Iterator[Difference]:
        """Yield the changes to the author's own words for the turns and the scoring."""
        old, new = self.old.rules, self.new.rules
        yield from _about("", "", self.text("diff.order_text", "", old.order_text, new.order_text))
        yield from _about("", "", self.text("diff.text.turn", "", old.turn_text, new.turn_text))
        for id in filter(old.majorities.__contains__, new.majorities):
            texts = old.majorities[id].text, new.majorities[id].text
            yield from _about("", "", self.text("diff.text", self.new.words.word(id), *texts))
        for id, text in new.bonus_texts.items():
            if id in old.bonuses:
                name = self.new.words.word(id)
                yield from _about(
                    "", "", self.text("diff.bonus_text", name, old.bonus_texts[id], text)
                )

    def reorderings(self) -> Iterator[Difference]:
        """Yield the sections that list the same things in another order."""
        for section in _ORDERED_SECTIONS:
            old, new = getattr(self.old.rules, section), getattr(self.new.rules, section)
            if _is_reordered(old, new):
                yield Difference(Message(f"diff.reordered.{section}"))

    def all(self) -> Iterator[Difference]:
        """Yield every difference, from the frame of the game down to its special rules."""
        old, new = self.old, self.new
        yield from self.frame()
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
        yield from self.entries("phases", lambda side, id: side.phase(side.rules.phases[id]))
        yield from self.entries(
            "majorities", lambda side, id: side.majority(side.rules.majorities[id])
        )
        yield from self.rewordings()
        yield from self.reorderings()


def differences(old: Rules, new: Rules) -> list[Difference]:
    """Return what has changed from one variant's rules to another's, in every language."""
    found = {language: list(_Differ(old, new, language).all()) for language in languages()}
    changes = []
    for index, change in enumerate(found[ENGLISH]):
        wordings = {
            language: worded(each[index].sentence, language) for language, each in found.items()
        }
        changes.append(change._replace(sentence=Translated.of(wordings)))
    return changes
