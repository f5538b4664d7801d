"""What a verb's `describe` can ask for. `wording/steps.py` supplies it, in one language."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Protocol, Self

from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Pick, Steps


class Phrasing(Protocol):
    """Puts the parts of a step into words."""

    def say(self, key: str, /, **values: object) -> str:
        """Return a sentence of the catalogue, filled in."""

    def known(self, expr: Expr) -> int | None:
        """Return an expression's value, if it is known before the game."""

    def value(self, expr: Expr) -> str:
        """Word a number, a player, a card or a zone."""

    def term(self, expr: Expr) -> str:
        """Word a number, in brackets if it has an "if" in it."""

    def truth(self, expr: Expr) -> str:
        """Word a condition."""

    def whose(self, player: Expr) -> str:
        """Word a player as an owner, as in "their"."""

    def filter(self, where: Expr | None, member: str, name: str = "") -> str:
        """Word a `where` so that it can follow a `member`, which is `card` or `player`."""

    def calling(self, name: str, role: str) -> Self:
        """Return a phrasing that refers to a bound name by the words `names.<role>`."""

    def called(self, name: str) -> str:
        """Return the words that refer to a name which was given to `calling`."""

    def question(self) -> str:
        """Return the step's `prompt`, or nothing if it has none or authors' words are not wanted."""

    def is_singled_out(self, verb: str) -> bool:
        """Return whether some trigger reacts to this verb, and not to every other."""

    def cards(self, pick: Pick, count: object = 1) -> str:
        """Word the cards that a pick finds."""

    def sequence(self, steps: Steps) -> str:
        """Word a list of steps."""

    def nested(self, steps: Steps) -> str:
        """Word a list of steps, in brackets if its end would be unclear."""

    def with_number(self, amount: Expr, word: Callable[[object], str]) -> str:
        """Call `word` with a known amount, or with "N" and then say what N is."""

    def joined(self, parts: Iterable[str], joint: str) -> str:
        """Return the parts as a series; `joint` is `and` or `or`."""

    def label(self, id: str) -> str:
        """Return the variant's word for a label."""

    def counter_name(self, id: str) -> str:
        """Return the variant's name for a counter."""

    def action_name(self, id: str) -> str:
        """Return the variant's name for a named action."""
