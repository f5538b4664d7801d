"""The part of a card's dialog that gives it a price."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from royals_rules.language.editing import prices
from royals_rules.language.editing.prices import Price
from royals_rules.language.spelling import whole_number
from royals_rules.studio.forms.choices import Choices
from royals_rules.studio.forms.counters import add_counter
from royals_rules.studio.model.editing import Editing
from royals_rules.studio.model.uses import uses_of
from royals_rules.studio.widgets.inputs import labelled, menu, number_input, switch
from royals_rules.studio.widgets.tags import tag
from royals_rules.studio.widgets.words import say

_USUAL_PRICE, _USUAL_PURSE = 2, 3


def _whole_box(value: int, put: Callable[[int], object]) -> None:
    """Add a box for a number from 0. What is none yet changes nothing."""

    def take(typed: str) -> None:
        if (number := whole_number(typed)) is not None and number >= 0:
            put(number)

    number_input(str(value), take, shows=lambda typed: whole_number(typed) in (value, None))


class PriceFields:
    """A character costs something to play, and a score card to take from the market."""

    def __init__(
        self,
        editing: Editing,
        choices: Choices,
        kind: str,
        card: dict[str, Any],
        changed: Callable[[], object],
    ) -> None:
        self._editing, self._choices, self._kind = editing, choices, kind
        self._card, self._changed = card, changed

    @property
    def _price(self) -> Price | None:
        if self._kind == "character":
            return prices.price_to_play(self._card)
        return prices.price_to_take(self._editing.wanted, self._card)

    def _put(self, price: Price | None) -> None:
        if self._kind == "character":
            prices.set_price_to_play(self._card, price)
        else:
            prices.set_price_to_take(self._editing.wanted, self._card, price)

    def _set(self, price: Price) -> None:
        self._put(price)
        self._changed()

    def _flip(self, has_price: bool) -> None:
        editing, wanted = self._editing, self._editing.wanted
        try:
            if has_price and (paid := prices.first_payment(self._card)):
                self._card["action"] = self._card["action"][1:]  # or it would be paid twice
                self._put(paid)
            elif has_price:
                known = prices.market_counter(wanted) or next(iter(self._choices.purses()), None)
                counter = known or add_counter(editing, say("counter.coins"), _USUAL_PURSE)
                self._put(Price(_USUAL_PRICE, counter))
            else:
                self._put(None)
        finally:
            for id in list(wanted.get("counters", {})):
                if id not in self._choices.rules.counters and not any(uses_of(wanted, id)):
                    del wanted["counters"][id]  # it was made only for this price
            self._changed()

    def draw(self) -> None:
        price, purses = self._price, self._choices.purses()
        switch(say(f"price.{self._kind}"), bool(price), self._flip)
        if not price or price.counter not in purses:
            return
        counter = self._editing.wanted["counters"][price.counter]
        with tag("div", "fields"):
            with labelled(say("price.amount")):
                _whole_box(price.amount, lambda amount: self._set(Price(amount, price.counter)))
            with labelled(say("price.counter")):
                menu(purses, price.counter, lambda id: self._set(Price(price.amount, id)))
            if isinstance(start := counter.get("start", 0), int):
                with labelled(say("counter.start")):
                    _whole_box(start, lambda number: counter.update(start=number))
        tag("small", text=say(f"price.about_{self._kind}", counter=purses[price.counter]))
