"""A card's price, as the rules that make a player pay it."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from royals_rules.support.problems import refuse

Document = dict[str, Any]
_STAT, _BOUGHT = "cost", "bought"
_CAN_BUY = re.compile(rf"count\(market, card\.{_STAT} <= me\.(\w+)\) > 0")


class Price(NamedTuple):
    """So many of a counter."""

    amount: int
    counter: str


def _payment(price: Price) -> dict[str, Any]:
    return {"pay": {"amount": price.amount, "counter": price.counter}}


def _can_pay(price: Price) -> str:
    return f"me.{price.counter} >= {price.amount}"


def first_payment(character: Document) -> Price | None:
    """Return what a character's action begins by paying, if that is a plain number."""
    first = next(iter(character.get("action", [])), None)
    keys = first.get("pay") if isinstance(first, dict) else None
    if not isinstance(keys, dict) or keys.keys() != {"amount", "counter"}:
        return None
    return Price(keys["amount"], keys["counter"]) if type(keys["amount"]) is int else None


def price_to_play(character: Document) -> Price | None:
    """Return that payment, if the character may be played only by a player who can make it."""
    price = first_payment(character)
    return price if price and str(character.get("playable", "")).endswith(_can_pay(price)) else None


def set_price_to_play(character: Document, price: Price | None) -> None:
    """Make a character cost something to play, or nothing."""
    steps, playable = list(character.get("action", [])), str(character.get("playable", 1))
    if old := price_to_play(character):
        steps = steps[1:]
        rest = playable.removesuffix(_can_pay(old)).removesuffix(" and ")
        playable = rest[1:-1] if rest.startswith("(") else rest or "1"
    if price:
        steps.insert(0, _payment(price))
        playable = _can_pay(price) if playable == "1" else f"({playable}) and {_can_pay(price)}"
    character |= {"action": steps, "playable": playable}
    for key, is_default in (("action", not steps), ("playable", playable == "1")):
        if is_default:
            del character[key]


def _purchase(counter: str) -> dict[str, Any]:
    """Return the step that takes a card which the player can afford, if there is one."""
    affordable = f"card.{_STAT} <= me.{counter}"
    take = {"take": {"where": affordable, "as": _BOUGHT}}
    pay = {"pay": {"amount": f"{_BOUGHT}.{_STAT}", "counter": counter}}
    return {"if": f"count(market, {affordable}) > 0", "then": [take, pay]}


def market_counter(document: Document) -> str | None:
    """Return the counter in which a turn pays for the market's cards, if it does."""
    tests = (str(step.get("if")) for step in document.get("turn", []) if isinstance(step, dict))
    return next((match[1] for test in tests if (match := _CAN_BUY.fullmatch(test))), None)


def price_to_take(document: Document, card: Document) -> Price | None:
    """Return what a score card costs to take from the market."""
    counter, amount = market_counter(document), card.get("stats", {}).get(_STAT)
    return Price(amount, counter) if counter and amount is not None else None


def set_price_to_take(document: Document, card: Document, price: Price | None) -> None:
    """Make a score card cost something to take, or nothing. All prices are in one counter."""
    old, turn = market_counter(document), list(document.get("turn", []))
    step = _purchase(old) if old else "take"
    if step not in turn:
        raise refuse("turn", "cannot-edit", "studio.errors.no_plain_take")
    stats = {name: value for name, value in card.pop("stats", {}).items() if name != _STAT}
    if stats := stats | ({_STAT: price.amount} if price else {}):
        card["stats"] = stats
    has_prices = any(_STAT in each.get("stats", {}) for each in document["score_cards"].values())
    if price or not has_prices:
        turn[turn.index(step)] = _purchase(price.counter) if price else "take"
    document["turn"] = turn
