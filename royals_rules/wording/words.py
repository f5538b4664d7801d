"""One language's catalogue of sentences, and the names that a variant gives its things."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from royals_rules.language import markup, names
from royals_rules.language.rules import Named, Rules, Text, Trigger
from royals_rules.language.spelling import suggest
from royals_rules.support.catalogue import catalogue, languages, template
from royals_rules.support.problems import refuse

# `[draw|draws]` in a sentence: the words to the player, and those about them.
_VOICES = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")


def check_language(language: str) -> None:
    """Refuse a language that has no catalogue."""
    if language not in languages():
        help = suggest(str(language), languages())
        raise refuse("--lang", "unknown-value", "argument.language", help=help, language=language)


def capitalised(text: str) -> str:
    """Return the text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


class Words:
    """The words for one variant in one language. Call it with a key to get a sentence.

    With `styles`, an author's bold, italic and icons are kept as `markup` has them.
    `people` has a name for each seat, to say in place of its number. The seat `you` is the reader's.
    """

    def __init__(
        self,
        rules: Rules,
        language: str = "en",
        styles: bool = False,
        people: Sequence[str] = (),
        you: int | None = None,
    ) -> None:
        check_language(language)
        self._people, self.you = people, you
        self._styles = styles
        self.rules, self.language, self.templates = rules, language, catalogue(language)
        self.direction = self.templates["direction"]
        self._digits = str.maketrans("0123456789", self.templates["digits"])

    def __call__(self, key: str, /, **values: object) -> str:
        """Fill in a sentence. A key with `one` and `other` forms goes by `count`."""
        return self.say(key, False, values)

    def say(self, key: str, to_you: bool, values: Mapping[str, object]) -> str:
        """Fill in a sentence that is said to the player, or about them."""
        shown = {
            name: self.number(value) if isinstance(value, int) else value
            for name, value in values.items()
        }
        sentence = template(self.language, key, values.get("count"))
        return (
            _VOICES.sub(r"\1" if to_you else r"\2", sentence).format(**shown).replace(" \n", "\n")
        )

    def number(self, value: int, signed: bool = False) -> str:
        """Write a number in the language's digits. With `signed`, a positive one has a plus."""
        sign = "−" if value < 0 else "+" if signed and value else ""
        text = sign + str(abs(value)).translate(self._digits)
        # In right-to-left text a sign would drift to the wrong side of its digits.
        return f"\u2066{text}\u2069" if sign and self.direction == "rtl" else text

    def seat(self, seat: int) -> str:
        """Return what a seat is called. Seat 0 is any player."""
        if seat == self.you:
            return self("tell.you")
        return self._people[seat - 1] if seat and self._people else self(f"tell.seats.{seat}")

    def whose(self, seat: int) -> str:
        """Return a seat as an owner, as in "your"."""
        return self("whose.you") if seat == self.you else self("whose.other", who=self.seat(seat))

    def of_seats(self, seats: Sequence[int], key: str, /, **values: object) -> str:
        """Fill in a sentence whose subject, `who`, is some seats."""
        return self.say(
            key, self.you in seats, values | {"who": self.joined(map(self.seat, seats))}
        )

    def joined(self, parts: Iterable[str], joint: str = "and") -> str:
        """Return the parts as in "2, 4 and 6". `joint` is `and` or `or`."""
        *first, last = list(parts) or [""]
        return (
            self(f"list.{joint}", first=self("list.comma").join(first), last=last)
            if first
            else last
        )

    def sentence(self, clause: str) -> str:
        """Return a clause with a capital and a full stop. A list or an author's text may bring its own."""
        if clause.endswith("."):
            return capitalised(clause)
        return self("sentence", clause=capitalised(clause))

    def text(self, text: Text) -> str:
        """Return an author's text in this language, with its line breaks and its params put in."""
        written = names.cleaned(text, self.language)
        return names.with_params(written, self._params) if "{" in written else written

    def styled(self, text: Text) -> str:
        """Return a text that may have marks. Without `styles`, an icon becomes its name."""
        icons = list(self.rules.icons)

        def icon(id: str) -> str | None:
            if id not in icons:
                return None
            return markup.icon_mark(icons.index(id)) if self._styles else self.word(id)

        marked = markup.marked(self.text(text), icon)
        return marked if self._styles else markup.MARK.sub("", marked)

    def line(self, text: Text) -> str:
        """Return the same on one line, to be quoted in a sentence."""
        return names.on_one_line(self.text(text))

    @cached_property
    def _params(self) -> dict[str, str]:
        return {id: self.number(value) for id, value in self.rules.params.items()}

    @cached_property
    def _twins(self) -> set[tuple[type, str]]:
        pairs = names.twins(self.rules, self.language)
        return {(type(thing), thing.id) for pair in pairs for thing in pair}

    @property
    def title(self) -> str:
        """The variant's name."""
        return names.on_one_line(names.cleaned(self.rules.name, self.language))

    def name(self, id: str) -> str:
        """Return the name of a kind of card."""
        kind = self.rules.characters.get(id) or self.rules.score_cards[id]
        return self.name_of(kind, capital=True)

    def given_name(self, thing: Named, capital: bool = False) -> str:
        """Return the name of something declared, made from its id if it has none of its own."""
        if isinstance(thing, Trigger) and thing.card:
            thing = replace(thing, id=thing.id.removeprefix(f"{thing.card}."))
        name = names.given_name(self.rules, thing, self.language)
        return capitalised(name) if capital and not thing.has_own_name else name

    def name_of(self, thing: Named, capital: bool = False) -> str:
        """Return that name, with the id after it if another thing of its sort has the same."""
        name = self.given_name(thing, capital)
        is_twin = (type(thing), thing.id) in self._twins
        return self("names.twin", name=name, id=thing.id) if is_twin else name

    def trigger_title(self, trigger: Trigger) -> str:
        """Return a trigger's name as a title, after that of the card that carries it, if any."""
        name = capitalised(self.name_of(trigger))
        if not trigger.card:
            return name
        return self("rules.on_card", card=self.name(trigger.card), rule=name)

    def word(self, id: str) -> str:
        """Return the name of a tag, param, bonus, trigger, action or label."""
        return names.word_for(self.rules, id, self.language)

    def counter(self, id: str) -> str:
        """Return the name of a counter, which may be `points` or one of a match's standings."""
        if id in self.rules.counters:
            return self.name_of(self.rules.counters[id])
        return self("points" if id == "points" else f"standings.{id.rstrip('_')}")

    def moment(self, section: str, event: str) -> str:
        """Return when an event of the round happens, with no word of what the variant lacks."""
        rules = self.rules
        if event in rules.phases:
            return self("events.phase", name=self.name_of(rules.phases[event], capital=True))
        is_lacking = {
            "before_market": not rules.has_market,
            "round_start": rules.nobody_picks,
            "reveal": rules.nobody_picks or rules.reveals_on_turn,
        }
        return self(f"{section}.plain.{event}" if is_lacking.get(event) else f"{section}.{event}")
