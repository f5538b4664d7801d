"""What a verb's `describe` can ask for. `wording/steps.py` supplies it, in one language."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, Self

from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick, Steps


@dataclass(frozen=True)
class Clause:
    """A step in words, with no capital and no full stop, and the list that it may lead into."""

    text: str
    items: tuple[Clause, ...] = ()
    are_options: bool = False  # one of the items is done, not each in turn
    sequel: Clause | None = None  # a further sentence of the same step, such as "otherwise, …"


class Phrasing(Protocol):
    """Puts the parts of a step into words: to the player who does it, or about them."""

    def say(self, key: str, /, **values: object) -> str:
        """Return a sentence of the catalogue, filled in."""

    def about_them(self) -> Self:
        """Return a phrasing that speaks about `me`, as in "draws a card"."""

    def known(self, expr: Expr) -> int | None:
        """Return an expression's value, if it is known before the game."""

    def term(self, expr: Expr) -> str:
        """Word a number, a player, a card or a zone, in brackets if it has a condition in it."""

    def atom(self, expr: Expr) -> str:
        """Word the same, in brackets if it has any parts."""

    def truth(self, expr: Expr) -> str:
        """Word a condition."""

    def whose(self, player: Expr) -> str:
        """Word a player as an owner, as in "your"."""

    def noun(self, where: Expr | None, count: object = 1, of: str = "card") -> str:
        """Word the cards, or with `of` the characters, that pass a `where`: "Gold card"."""

    def one(self, noun: str) -> str:
        """Return a noun with "a" or "an"."""

    def filter(self, where: Expr | None, name: str = "player") -> str:
        """Word a `where` on the player called `name`, so that it can follow "each player"."""

    def candidate(self, name: str, role: str = "") -> Self:
        """Return a phrasing inside a test, where `name` is the card or player being tested."""

    def calling(self, name: str, role: str, type: Type = Type.PLAYER) -> Self:
        """Return a phrasing that refers to a bound name by the words `names.<role>`."""

    def alias(self, name: str, phrase: str) -> Self:
        """Return a phrasing that refers to a bound name by these very words."""

    def introduced(self, phrase: str, name: str) -> str:
        """Return a phrase with what `calling` called it, unless its role says that already."""

    def question(self) -> str:
        """Return the step's `prompt`, or nothing if it has none or authors' words are not wanted."""

    def option_text(self, label: str) -> str:
        """Return the author's own words for one of the step's options, if they are wanted."""

    def offered(self) -> Self:
        """Return a phrasing for steps that are on offer only to one who can pay for the first."""

    def is_impossible(self, condition: Expr) -> bool:
        """Return whether what needs this condition is to be left out, as it is never true."""

    def next_moment(self, event: str) -> str:
        """Word the next time that an event of the round happens."""

    def is_singled_out(self, verb: str) -> bool:
        """Return whether some trigger reacts to this verb, and not to every other."""

    def cards(self, pick: Pick, count: object = 1, place: str = "") -> str:
        """Word the cards that a pick finds. `place` stands for its zone, if given."""

    def leading(self, key: str, steps: Steps, /, **values: object) -> Clause:
        """Word a sentence that ends in `{steps}`. Any but one simple step becomes a list."""

    def with_number(self, amount: Expr, word: Callable[[object], str]) -> str:
        """Call `word` with a known amount, or with "N" and then say what N is."""

    def amount_of(self, amount: Expr, counter: str) -> str:
        """Word so much of a counter, as in "2 points for each Gold card in your pile"."""

    def label(self, id: str) -> str:
        """Return the variant's word for a label."""

    def counter_name(self, id: str) -> str:
        """Return the variant's name for a counter."""

    def action_name(self, id: str) -> str:
        """Return the variant's name for a named action."""
