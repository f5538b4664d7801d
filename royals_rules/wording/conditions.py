"""Conditions as a person would say them: "you hold the Queen"."""

from __future__ import annotations

from dataclasses import replace
from typing import Protocol

from royals_rules.language.expressions.syntax import COMPARISONS
from royals_rules.language.expressions.tree import PLAYER_FACTS, Expr, Type
from royals_rules.wording.words import Words

_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_OTHER_JOINT = {"and": "or", "or": "and"}
_BEYOND_ALL = {(">", "highest"), (">=", "highest"), ("<", "lowest"), ("<=", "lowest")}


class Parts(Protocol):
    """Words the parts of a condition. `Phrases`, which comes here for conditions, supplies it."""

    @property
    def words(self) -> Words: ...
    @property
    def to_you(self) -> bool: ...
    def say(self, key: str, /, **values: object) -> str: ...
    def known(self, expr: Expr) -> int | None: ...
    def value(self, expr: Expr) -> str: ...
    def term(self, expr: Expr) -> str: ...
    def atom(self, expr: Expr) -> str: ...
    def noun(self, where: Expr | None, count: object = 1) -> str: ...
    def one(self, noun: str) -> str: ...


def is_named(expr: Expr, name: str) -> bool:
    """Return whether an expression is just this bound name, or `me`."""
    return expr.form in ("bound", "me") and expr.name == name


def measure_of(aggregate: Expr) -> Expr | None:
    """Return what a `count`, a `total` or their like works out for each member, if anything."""
    return aggregate.args[1] if len(aggregate.args) > 1 else None


def is_simple_card_test(test: Expr) -> bool:
    """Return whether a test is of just the tag, the kind or the value of `card`."""
    if test.form == "tag":
        return is_named(test.args[0], "card")
    if test.form not in COMPARISONS:
        return False
    subject, other = test.args
    if subject.form == "value":
        return is_named(subject.args[0], "card")
    return is_named(subject, "card") and other.form == "kind"


def only_kind(test: Expr | None) -> Expr | None:
    """Return the kind that a test asks `card` to be, if that is all that it asks."""
    is_so = test and test.form == "==" and is_named(test.args[0], "card")
    return test.args[1] if test and is_so and test.args[1].form == "kind" else None


def joined_by(joint: str, test: Expr) -> list[Expr]:
    """Return the tests that a chain of `and`, or of `or`, is made of."""
    if test.form != joint:
        return [test]
    return [part for side in test.args for part in joined_by(joint, side)]


def begins_with(test: Expr, name: str) -> bool:
    """Return whether a test's words begin with the named player, and mention them only there."""
    if sum(is_named(part, name) for part in test.walk()) != 1:
        return False
    while test.form == "not":
        test = test.args[0]
    subject = test.args[0] if test.form in COMPARISONS else test
    if subject.form in (*PLAYER_FACTS, "counter", "wins"):
        is_a_digit = subject is not test and subject.form in ("protected", "acted")
        return not is_a_digit and is_named(subject.args[0], name)
    return is_named(subject, name)


def truth(phrases: Parts, test: Expr, holds: bool = True) -> str:
    """Word a condition as a clause, or with `holds` false its opposite."""
    form, sense = test.form, "is" if holds else "is_not"
    if (number := phrases.known(test)) is not None:
        return phrases.say("truth.always" if bool(number) == holds else "truth.never")
    if form == "not":
        return truth(phrases, test.args[0], not holds)
    if form == "or" and holds and (clause := _of_any_one_kind(phrases, test)):
        return clause
    if form in _OTHER_JOINT:
        joint = form if holds else _OTHER_JOINT[form]
        left, right = (_side(phrases, arg, joint, holds) for arg in test.args)
        return phrases.say(f"truth.{joint}", a=left, b=right)
    if form in COMPARISONS:
        return _comparison(phrases, form if holds else _OPPOSITES[form], *test.args)
    if form == "tag":
        card, tag = phrases.atom(test.args[0]), phrases.words.word(test.name)
        return phrases.say(f"truth.tag.{sense}", a=card, tag=tag)
    if form in ("protected", "acted"):
        return _about(phrases, test.args[0], f"{form}.{sense}")
    if _counts_cards(test):
        return _presence(phrases, test, sense)
    if form == "count" and test.args[0].form == "opponents" and not measure_of(test):
        return phrases.say(f"truth.opponent_left.{sense}")
    if form == "has":
        return _has(phrases, test.args[0], test.args[1], sense)
    if form == "counter":
        return _about(phrases, test.args[0], f"any.{sense}", name=phrases.words.counter(test.name))
    return phrases.say(f"truth.number.{sense}", a=phrases.term(test))


def _side(phrases: Parts, test: Expr, joint: str, holds: bool) -> str:
    """Word one side of an "and" or an "or", in brackets if it is joined the other way."""
    while test.form == "not":
        test, holds = test.args[0], not holds
    text = truth(phrases, test, holds)
    is_joined_otherwise = test.form == (_OTHER_JOINT[joint] if holds else joint)
    return phrases.say("brackets", inner=text) if is_joined_otherwise else text


def _is_you(phrases: Parts, player: Expr | None) -> bool:
    return bool(phrases.to_you and player and player.form == "me")


def _about(phrases: Parts, subject: Expr, key: str, **values: object) -> str:
    """Word a clause whose verb must agree with its subject, who may be "you"."""
    if _is_you(phrases, subject):
        return phrases.say(f"truth.you.{key}", **values)
    return phrases.say(f"truth.{key}", a=phrases.atom(subject), **values)


def _counts_cards(expr: Expr) -> bool:
    return expr.form == "count" and expr.args[0].type is Type.ZONE


def _presence(phrases: Parts, count: Expr, sense: str) -> str:
    """Word whether a zone has any card of some sort."""
    zone, where = count.args[0], measure_of(count)
    noun = phrases.noun(where)
    if not zone.owner or zone.name != "hand":
        card = phrases.one(noun) if sense == "is" else noun
        return phrases.say(f"truth.lies.{sense}", card=card, zone=phrases.value(zone))
    card = phrases.value(kind) if (kind := only_kind(where)) else phrases.one(noun)
    return _about(phrases, zone.owner, f"holds.{sense}", card=card)


def _has(phrases: Parts, zone: Expr, card: Expr, sense: str) -> str:
    """Word whether a zone has a kind, or a card of the same kind as another."""
    if card.form == "kind":
        noun = phrases.say("nouns.==", noun=phrases.noun(None), kind=phrases.words.name(card.name))
    else:
        noun = phrases.say("nouns.like", noun=phrases.noun(None), card=phrases.atom(card))
    if zone.owner and zone.name == "hand":
        held = phrases.atom(card) if card.type is Type.KIND else phrases.one(noun)
        return _about(phrases, zone.owner, f"holds.{sense}", card=held)
    lying = phrases.one(noun) if sense == "is" else noun
    return phrases.say(f"truth.lies.{sense}", card=lying, zone=phrases.value(zone))


def _comparison(phrases: Parts, form: str, left: Expr, right: Expr) -> str:
    """Word a comparison of two numbers, players or kinds."""
    if left.type is not Type.NUMBER:
        sense = "is" if form == "==" else "is_not"
        are_cards = Type.CARD in (left.type, right.type) and right.form not in ("kind", "none")
        key = "same_kind" if are_cards else "same"
        return _about(phrases, left, f"{key}.{sense}", b=phrases.atom(right))
    if left.form == "round" and form in ("==", "!=") and right.form == "rounds":
        return phrases.say(f"truth.last_round.{'is' if form == '==' else 'is_not'}")
    number = phrases.known(right)
    if number is not None and (clause := _against_number(phrases, form, left, number)):
        return clause
    if (form, right.form) in _BEYOND_ALL and _is_each_opponents(left, right):
        return phrases.say(f"truth.beyond_all.{form}", a=_subject(phrases, left))
    if form == "==" and left.form == "score" and _is_extreme_score(right):
        return _about(phrases, left.args[0], f"extreme_score.{right.form}")
    comparison = phrases.say(f"compare.{form}", b=phrases.term(right))
    return phrases.say("truth.compare", a=_subject(phrases, left), comparison=comparison)


def _is_extreme_score(number: Expr) -> bool:
    """Return whether a number is the lowest or the highest of all players' scores."""
    if number.form not in ("lowest", "highest") or number.args[0].form != "everyone":
        return False
    measure = number.args[1]
    return measure.form == "score" and is_named(measure.args[0], "player")


def _subject(phrases: Parts, number: Expr) -> str:
    """Word a number so that "is" can follow it, as it cannot follow "your coins"."""
    text = phrases.term(number)
    return phrases.say("truth.count_of", counter=text) if number.form == "counter" else text


def _against_number(phrases: Parts, form: str, left: Expr, number: int) -> str:
    """Word the round, a counter or a count of cards against a number. Others give nothing."""
    if left.form == "round":
        return phrases.say(f"truth.round.{form}", number=number)
    if left.form == "counter" and abs(number) != 1:  # its name has no singular
        name = phrases.words.counter(left.name)
        quantity = phrases.say(f"quantity.{form}", number=number)
        return _about(phrases, left.args[0], "has", quantity=quantity, name=name)
    if left.form == "wins":
        quantity = phrases.say(f"quantity.{form}", number=number)
        return _about(phrases, left.args[0], "won", quantity=quantity, count=number)
    if not _counts_cards(left):
        return ""
    return _so_many(phrases, form, number, phrases.noun(measure_of(left), number), left.args[0])


def _so_many(phrases: Parts, form: str, number: int, cards: str, zone: Expr) -> str:
    return phrases.say(
        "truth.you.cards" if _is_you(phrases, zone.owner) else "truth.cards",
        count=number,
        quantity=phrases.say(f"quantity.{form}", number=number),
        cards=cards,
        zone=phrases.value(zone),
    )


def _of_any_one_kind(phrases: Parts, either: Expr) -> str:
    """Word an `or` of counts that differ only in the kind that they count. Others give nothing."""
    shapes, kinds = set(), []
    for test in joined_by("or", either):
        if test.form not in (">", ">=", "==") or not _counts_cards(count := test.args[0]):
            return ""
        kind, number = only_kind(measure_of(count)), phrases.known(test.args[1])
        if kind is None or number is None:
            return ""
        shapes.add((test.form, number, count.args[0]))
        kinds.append(phrases.words.name(kind.name))
    if len(shapes) > 1:
        return ""
    [(form, number, zone)] = shapes
    which = phrases.words.joined(kinds, "or")
    cards = phrases.say("nouns.one_kind", noun=phrases.noun(None, number), kinds=which)
    return _so_many(phrases, form, number, cards, zone)


def _is_each_opponents(mine: Expr, best: Expr) -> bool:
    """Return whether `best` measures, of each opponent, just what `mine` does of `me`."""
    members, measure = best.args
    people = [part for part in mine.walk() if part.type in (Type.PLAYER, Type.GROUP)]
    if members.form != "opponents" or {part.form for part in people} != {"me"}:
        return False

    def theirs(part: Expr) -> Expr:
        if part.form == "me":
            return replace(part, form="bound", name="player")
        return replace(part, args=tuple(map(theirs, part.args)))

    return theirs(mine) == measure
