"""The names that a variant gives its things, as parameters that a message can translate."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from royals_rules.language.rules import Rules
from royals_rules.support.catalogue import ENGLISH
from royals_rules.wording.words import Words


class Name(str):
    """A name that reads as English, and knows what the variant calls it in other languages."""

    in_language: Callable[[str], str]


def _name(in_language: Callable[[str], str]) -> Name:
    name = Name(in_language(ENGLISH))
    name.in_language = in_language
    return name


@dataclass(frozen=True)
class VariantNames:
    """Looks up the names in one variant's rules."""

    rules: Rules

    @property
    def title(self) -> Name:
        """The variant's own name."""
        return _name(self._title_in)

    def card(self, id: str) -> Name:
        """Return the name of a character or a score card."""
        return _name(partial(self._card_in, id))

    def rule(self, id: str) -> Name:
        """Return the name of a trigger or a named action."""
        return _name(partial(self._rule_in, id))

    def measure(self, id: str) -> Name:
        """Return the name of one of the variant's measures."""
        return _name(partial(self._measure_in, id))

    def _measure_in(self, id: str, language: str) -> str:
        return Words(self.rules, language).given_name(self.rules.measures[id], capital=True)

    def _title_in(self, language: str) -> str:
        return Words(self.rules, language).title

    def _card_in(self, id: str, language: str) -> str:
        return Words(self.rules, language).name(id)

    def _rule_in(self, id: str, language: str) -> str:
        return Words(self.rules, language).word(id)
