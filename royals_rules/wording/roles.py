"""How a sentence refers to the players, cards and numbers that the rules have named."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.wording.words import Words

# A role is a key under `names`: how a bound name is referred to, as in "the chosen player".
ROLE_OF_TYPE = {
    Type.CARD: "chosen_card",
    Type.PLAYER: "chosen_player",
    Type.NUMBER: "chosen_number",
    Type.KIND: "chosen_character",
}
_NAMES_THAT_ARE_ROLES = ("card", "player", "actor")


@dataclass(frozen=True)
class Roles:
    """Who is spoken to, and what each name is called, at one point of the rules."""

    words: Words
    to_you: bool = False  # `me` is "you", and steps are orders; else `me` is spoken about
    names: Mapping[str, str] = field(default_factory=dict)  # how each bound name is referred to
    labels: tuple[tuple[Type, str], ...] = ()  # the phrases that a reader must be told of first

    def say(self, key: str, /, **values: object) -> str:
        """Return a sentence of the catalogue, to the player or about them."""
        return self.words.say(key, self.to_you, values)

    def about_them(self) -> Self:
        """Return phrases that speak about `me`."""
        return replace(self, to_you=False)

    def alias(self, name: str, phrase: str) -> Self:
        """Return phrases that refer to a bound name by these words."""
        return replace(self, names={**self.names, name: phrase})

    def _is_taken(self, phrase: str, name: str) -> bool:
        return any(other == phrase for known, other in self.names.items() if known != name)

    def calling(self, name: str, role: str, type: Type = Type.PLAYER) -> Self:
        """Return phrases that refer to a bound name by its role, or by a label if that is taken."""
        phrase = self.say(f"names.{role}")
        if name in self.words.rules.words or self._is_taken(phrase, name):
            return self.labelling(name, type)
        return self.alias(name, phrase)

    def labelling(self, name: str, type: Type) -> Self:
        """Return phrases that refer to a bound name by the author's word, or as "player A"."""
        phrase = self.say("names.quoted", name=self.words.word(name))
        if name not in self.words.rules.words or self._is_taken(phrase, name):
            letters = self.say(f"names.letters.{'number' if type is Type.NUMBER else 'thing'}")
            used = sum(other is type for other, _ in self.labels)
            lap, index = divmod(used, len(letters.split()))
            letter = letters.split()[index] + (self.words.number(lap + 1) if lap else "")
            phrase = self.say(f"names.lettered.{type.value}", letter=letter)
        return replace(self.alias(name, phrase), labels=(*self.labels, (type, phrase)))

    def candidate(self, name: str, role: str = "") -> Self:
        """Return phrases inside a test, where `name` is the card or the player being tested."""
        phrase = self.say(f"names.{role or name}")
        if self._is_taken(phrase, name):
            phrase = self.say("names.tested")
        return self.alias(name, phrase)

    def label_of(self, name: str) -> str:
        """Return what a name is called, if that is a label and not a role."""
        phrase = self.names.get(name, "")
        return phrase if any(phrase == label for _, label in self.labels) else ""

    def introduced(self, phrase: str, name: str) -> str:
        """Return a phrase with the label that it goes by from now on, if it has one."""
        label = self.label_of(name)
        return self.say("names.known_as", who=phrase, name=label) if label else phrase

    def bound(self, expr: Expr) -> str:
        """Word a bound name. Its step may be worded apart from the one that bound it."""
        is_this_card = expr.name == "this" and expr.type is Type.CARD
        is_a_role = is_this_card or expr.name in _NAMES_THAT_ARE_ROLES
        role = expr.name if is_a_role else ROLE_OF_TYPE[expr.type]
        return self.names.get(expr.name) or self.say(f"names.{role}")
