"""Parses an expression. Python's own parser would refuse Persian digits and ids such as `pass`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from royals_rules.language.reading.nodes import Node
from royals_rules.language.spelling import (
    INVISIBLE,
    fold,
    is_other_number,
    not_whole,
    typing_slip,
    whole_number,
)
from royals_rules.support import limits
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import VariantError, refuse

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
# How tightly each operator holds its operands: the higher, the tighter.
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
_LOOSEST, _IF, _NOT, _SIGN = 0, 1, 4, 8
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
    """Yield an expression's numbers, names and symbols, and then `end` for ever."""
    text, whole = str(node.value), node.place
    # A text that was folded over lines or had escapes is shown as a whole.
    start = whole.text.find(text, whole.column - 1, whole.column - 1 + whole.width)
    offset = 0
    while offset < len(text):
        if text[offset].isspace() or text[offset] in INVISIBLE:
            offset += 1
            continue
        if number := _NUMBER.match(text, offset):
            form, end = "number", number.end()
        elif text[offset].isidentifier():
            form, end = "name", offset + 1
            while end < len(text) and (f"a{text[end]}".isidentifier() or text[end] in INVISIBLE):
                end += 1
        else:
            form, end = "symbol", _SYMBOL.match(text, offset).end()  # type: ignore[union-attr]
        word = fold(text[offset:end])
        place = (
            Place(whole.source, whole.line, start + offset + 1, end - offset)
            if start >= 0
            else whole
        )
        yield Syntax(word if form == "symbol" or word in _KEYWORDS else form, place, word)
        offset = end
    last = Place(whole.source, whole.line, whole.column + whole.width - 1)
    while True:
        yield Syntax("end", last)


class _Parser:
    """Reads tokens by precedence climbing, and stops as soon as a limit is passed."""

    def __init__(self, node: Node) -> None:
        self.whole, self.tokens = node.place, _tokens(node)
        self.token = next(self.tokens)
        self.part_count = 0

    def take(self) -> Syntax:
        """Return the current token, and move on to the next."""
        taken, self.token = self.token, next(self.tokens)
        return taken

    def make(self, form: str, token: Syntax, *parts: Syntax) -> Syntax:
        """Return a part of the tree, counted against the limit."""
        self.part_count += 1
        if self.part_count > limits.EXPRESSION_NODES:
            raise refuse(
                self.whole,
                "limit-expression",
                "expression.too_many_parts",
                most=limits.EXPRESSION_NODES,
            )
        return Syntax(form, token.place, token.text, parts)

    def unexpected(self, wanted: str) -> VariantError:
        """Return the error for the current token. `wanted` is a key of `expression.expected`."""
        word, place = self.token.text, self.token.place
        if slip := typing_slip(word, place):
            return VariantError([slip])
        if operator := _OTHER_SPELLINGS.get(word):
            return refuse(
                place, "wrong-operator", "expression.wrong_operator", word=word, operator=operator
            )
        expected = Message(f"expression.expected.{wanted}")
        if not word:
            return refuse(place, "bad-expression", "expression.ends_early", expected=expected)
        help = None
        if word in ("'", '"'):
            help = Message("expression.unexpected.quote_help")
        elif self.token.form == "name":
            help = Message("expression.unexpected.name_help")
        return refuse(
            place,
            "bad-expression",
            "expression.unexpected",
            help=help,
            word=word,
            expected=expected,
        )

    def expect(self, form: str, wanted: str) -> Syntax:
        """Take a token of one form, and refuse any other."""
        if self.token.form != form:
            raise self.unexpected(wanted)
        return self.take()

    def expression(self, floor: int, depth: int) -> Syntax:
        """Read operands for as long as their operators hold tighter than `floor`."""
        if depth > limits.EXPRESSION_BRACKETS + 1:
            raise refuse(
                self.whole,
                "limit-expression",
                "expression.too_deep",
                most=limits.EXPRESSION_BRACKETS,
            )
        left = self.operand(floor, depth)
        compared = None  # the middle of a chain: `1 < x < 3` is `1 < x and x < 3`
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
            self.expect("else", wanted="else")
            return self.make("if", keyword, condition, left, self.expression(_LOOSEST, depth + 1))
        return left

    def operand(self, floor: int, depth: int) -> Syntax:
        """Read a number, a name, a call or a bracket, with any sign before it and dots after it."""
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
            operand = self.expression(_LOOSEST, depth + 1)
            self.expect(")", wanted="closing")
        else:
            name = self.expect("name", wanted="operand")
            if self.token.form == "(":
                operand = self.make("call", name, *self.arguments(depth))
            else:
                operand = self.make("name", name)
        while self.token.form == ".":
            self.take()
            operand = self.make(".", self.expect("name", wanted="name"), operand)
        return operand

    def arguments(self, depth: int) -> list[Syntax]:
        """Read a call's brackets and the values between them."""
        self.take()
        arguments = [self.expression(_LOOSEST, depth + 1)]
        while self.token.form == ",":
            self.take()
            arguments.append(self.expression(_LOOSEST, depth + 1))
        self.expect(")", wanted="comma_or_closing")
        return arguments


def parse(node: Node) -> Syntax:
    """Return the syntax tree of a node's text, or raise `VariantError`."""
    if is_other_number(str(node.value)):
        raise VariantError([not_whole(node.value, node.place)])
    parser = _Parser(node)
    tree = parser.expression(_LOOSEST, depth=1)
    parser.expect("end", wanted="operator")
    return tree
