"""Parses an expression. Python's own parser would refuse Persian digits and ids such as `pass`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.forms import not_whole
from royals_rules.language.spelling import (
    INVISIBLE,
    fold,
    is_other_number,
    typing_slip,
    whole_number,
)
from royals_rules.support import limits
from royals_rules.support.places import Place
from royals_rules.support.problems import VariantError, refusal
from royals_rules.support.text import quote

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_BINDING = {
    "or": 2,
    "and": 3,
    **dict.fromkeys(COMPARISONS, 5),
    "+": 6,
    "-": 6,
    "*": 7,
    "//": 7,
    "%": 7,
}
_IF, _NOT, _SIGN = 1, 4, 8
_KEYWORDS = ("and", "or", "not", "if", "else")
_OTHER_SPELLINGS = {
    "=": "==", "===": "==", "is": "==", "/": "//", "÷": "//", "&&": "and", "&": "and", "||": "or",
    "|": "or", "!": "not", "<>": "!=", "≠": "!=", "=>": ">=", "≥": ">=", "=<": "<=", "≤": "<=",
    "\u00d7": "*", "x": "*", "\u2013": "-", "\u2014": "-", "AND": "and", "OR": "or", "،": ",",
}  # fmt: skip
_SYMBOL = re.compile(r"===|[=!<>]=|=>|=<|<>|//|&&|\|\||\*\*|.", re.DOTALL)
_NUMBER = re.compile(r"\d(?:\w|[.\u066b]\d)*")


@dataclass(frozen=True)
class Syntax:
    """`form` is `number`, `name`, `.`, `call`, `if`, `not`, `negate` or a binary operator."""

    form: str
    place: Place
    text: str = ""
    parts: tuple[Syntax, ...] = ()


def _tokens(node: Node) -> Iterator[Syntax]:
    text, whole = str(node.value), node.place
    # A text that was folded over lines or had escapes is shown as a whole.
    start = whole.text.find(text, whole.column - 1, whole.column - 1 + whole.width)
    at = 0
    while at < len(text):
        if text[at].isspace() or text[at] in INVISIBLE:
            at += 1
            continue
        if number := _NUMBER.match(text, at):
            form, end = "number", number.end()
        elif text[at].isidentifier():
            form, end = "name", at + 1
            while end < len(text) and (f"a{text[end]}".isidentifier() or text[end] in INVISIBLE):
                end += 1
        else:
            form, end = "symbol", _SYMBOL.match(text, at).end()  # type: ignore[union-attr]
        word = fold(text[at:end])
        place = Place(whole.source, whole.line, start + at + 1, end - at) if start >= 0 else whole
        yield Syntax(word if form == "symbol" or word in _KEYWORDS else form, place, word)
        at = end
    last = Place(whole.source, whole.line, whole.column + whole.width - 1)
    while True:
        yield Syntax("end", last)


class _Parser:
    def __init__(self, node: Node) -> None:
        self.whole, self.tokens = node.place, _tokens(node)
        self.token = next(self.tokens)
        self.nodes = 0

    def take(self) -> Syntax:
        taken, self.token = self.token, next(self.tokens)
        return taken

    def too_large(self, what: str) -> VariantError:
        help = "split it, keeping part of it in a counter"
        return refusal(self.whole, "limit-expression", f"an expression has at most {what}", help)

    def make(self, form: str, token: Syntax, *parts: Syntax) -> Syntax:
        self.nodes += 1
        if self.nodes > limits.EXPRESSION_NODES:
            raise self.too_large(f"{limits.EXPRESSION_NODES} parts")
        return Syntax(form, token.place, token.text, parts)

    def unexpected(self, wanted: str) -> VariantError:
        word, place = self.token.text, self.token.place
        if slip := typing_slip(word, place):
            return VariantError([slip])
        if right := _OTHER_SPELLINGS.get(word):
            return refusal(
                place,
                "wrong-operator",
                f"{quote(word)} is not an operator here",
                f"write `{right}`",
            )
        found = f"{quote(word)} stands" if word else "the expression ends"
        help = "ids have no spaces, and words are joined by operators such as `==` and `and`"
        if word in ("'", '"'):
            help = "write ids without quotes, as in `card == gold`"
        elif self.token.form != "name":
            help = "complete it, or remove what is extra"
        return refusal(place, "bad-expression", f"{found} where {wanted} should be", help)

    def expect(self, form: str, wanted: str) -> Syntax:
        if self.token.form != form:
            raise self.unexpected(wanted)
        return self.take()

    def expression(self, floor: int, depth: int) -> Syntax:
        if depth > limits.EXPRESSION_BRACKETS + 1:
            raise self.too_large(
                f"{limits.EXPRESSION_BRACKETS} levels of brackets, signs and `else`"
            )
        left = self.operand(floor, depth)
        compared = None
        while _BINDING.get(self.token.form, 0) > floor:
            operator = self.take()
            right = self.expression(_BINDING[operator.form], depth)
            if compared and operator.form in COMPARISONS:
                left = self.make(
                    "and", operator, left, self.make(operator.form, operator, compared, right)
                )
            else:
                left = self.make(operator.form, operator, left, right)
            compared = right if operator.form in COMPARISONS else None
        if floor < _IF and self.token.form == "if":
            keyword, condition = self.take(), self.expression(_IF, depth)
            self.expect("else", "`else`")
            return self.make("if", keyword, condition, left, self.expression(0, depth + 1))
        return left

    def operand(self, floor: int, depth: int) -> Syntax:
        if self.token.form == "not" and floor <= _NOT:
            return self.make("not", self.take(), self.expression(_NOT, depth + 1))
        if self.token.form in ("-", "+"):
            sign, inner = self.take(), self.expression(_SIGN, depth + 1)
            return self.make("negate", sign, inner) if sign.form == "-" else inner
        if self.token.form == "number":
            if whole_number(self.token.text) is None:
                raise VariantError([not_whole(self.token.text, self.token.place)])
            return self.make("number", self.take())
        if self.token.form == "(":
            self.take()
            found = self.expression(0, depth + 1)
            self.expect(")", "`)`")
        else:
            name = self.expect("name", "a number or a name")
            found = (
                self.make("call", name, *self.arguments(depth))
                if self.token.form == "("
                else self.make("name", name)
            )
        while self.token.form == ".":
            self.take()
            found = self.make(".", self.expect("name", "a name"), found)
        return found

    def arguments(self, depth: int) -> list[Syntax]:
        self.take()
        found = [self.expression(0, depth + 1)]
        while self.token.form == ",":
            self.take()
            found.append(self.expression(0, depth + 1))
        self.expect(")", "`,` or `)`")
        return found


def parse(node: Node) -> Syntax:
    if is_other_number(str(node.value)):
        raise VariantError([not_whole(node.value, node.place)])
    parser = _Parser(node)
    tree = parser.expression(0, 1)
    parser.expect("end", "an operator")
    return tree
