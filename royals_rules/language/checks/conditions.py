"""Finds conditions that cannot be true, by working out the range of each part."""

from collections.abc import Iterator

from royals_rules.language.checks.registry import advice_check
from royals_rules.language.expressions.constants import OPERATIONS, clamp, constant, is_fixed
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Rules
from royals_rules.support import limits
from royals_rules.support.problems import Problem

Range = tuple[int, int]
_ANY: Range = (-limits.NUMBER, limits.NUMBER)
_BEFORE_REVEAL = ("setup", "before_market", "round_start", "pick")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}


def _truth(found: Range) -> Range:
    return int(not found[0] <= 0 <= found[1]), int(found != (0, 0))


class _Ranges:
    def __init__(self, rules: Rules, players: int, moment: str) -> None:
        self.rules, self.players = rules, players
        self.revealed = moment not in _BEFORE_REVEAL
        rounds = rules.fixed(rules.rounds, players)
        self.known = rules.known(players) | {"rounds": rounds}
        first = 0 if moment in ("any", "setup", "card_lost", "card_gained") else 1
        self.by_form: dict[str, Range] = {
            "round": (first, 0 if moment == "setup" else rounds),
            "seat": (1, players),
            "position": (0, players * self.revealed),
            "priority": _ANY if self.revealed else (0, 0),
            "acted": (0, int(self.revealed and moment != "reveal")),
            "protected": (0, 1),
            "tag": (0, 1),
            "kinds": (0, limits.KINDS),
        }
        self.narrowed: dict[Expr, Range] = {}
        self.kinds = {
            name: list(getattr(rules, name).values()) for name in ("score_cards", "characters")
        }

    def of(self, expr: Expr) -> Range:
        if not expr.args and (value := constant(expr, self.known)) is not None:
            return value, value
        if expr.form not in OPERATIONS:
            return self.narrowed.get(expr) or self.leaf(expr)
        if expr.form in ("==", "!=") and expr.args[0].type is not Type.NUMBER:
            low, high = self.same(*expr.args)
            return (low, high) if expr.form == "==" else (1 - high, 1 - low)
        if expr.form == "and":
            return self.both(expr)
        return self.operation(expr.form, list(map(self.of, expr.args)))

    def leaf(self, expr: Expr) -> Range:
        if expr.form == "count":
            return 0, self.players if expr.args[0].type is Type.GROUP else limits.CARDS
        if expr.form == "value" and expr.args[0].holds:
            values = [
                0,
                *(
                    self.rules.fixed(kind.value, self.players)
                    for kind in self.kinds[expr.args[0].holds]
                ),
            ]
            return min(values), max(values)
        return self.by_form.get(expr.form, _ANY)

    def same(self, a: Expr, b: Expr) -> Range:
        if a.type is Type.PLAYER:
            return int(a == b), 1
        if (a.holds and b.holds and a.holds != b.holds) or (
            not self.revealed and "character" in (a.form, b.form)
        ):
            return 0, 0
        if a.form == b.form == "kind":
            return int(a == b), int(a == b)
        return 0, 1

    def both(self, expr: Expr) -> Range:
        """Each test of a chain of `and` narrows what the later ones can be."""
        tests, waiting = [], [expr]
        while waiting:
            part = waiting.pop()
            if part.form == "and":
                waiting += reversed(part.args)
            else:
                tests.append(part)
        before, low = dict(self.narrowed), 1
        kinds: dict[Expr, str] = {}
        for test in tests:
            found = _truth(self.of(test))
            is_kind_test = test.form == "==" and test.args[1].form == "kind"
            if not found[1] or (
                is_kind_test
                and kinds.setdefault(test.args[0], test.args[1].name) != test.args[1].name
            ):
                self.narrowed = before
                return 0, 0
            low &= found[0]
            if test.form in _MIRRORED and test.args[0].type is Type.NUMBER:
                self.narrow(test.args[0], test.form, test.args[1])
                self.narrow(test.args[1], _MIRRORED[test.form], test.args[0])
        self.narrowed = before
        return low, 1

    def narrow(self, subject: Expr, comparison: str, other: Expr) -> None:
        if subject.form in OPERATIONS or any(part.form == "and" for part in other.walk()):
            return
        (low, high), (other_low, other_high) = self.of(subject), self.of(other)
        if comparison in ("<", "<=", "=="):
            high = min(high, other_high - (comparison == "<"))
        if comparison in (">", ">=", "=="):
            low = max(low, other_low + (comparison == ">"))
        self.narrowed[subject] = low, high

    def operation(self, form: str, args: list[Range]) -> Range:
        if all(low == high for low, high in args):
            value = clamp(OPERATIONS[form](*(low for low, _ in args)))
            return value, value
        a, b = args[0], args[-1]
        if form in ("min", "max", "negate"):
            ends = [OPERATIONS[form](*values) for values in zip(*args, strict=True)]
        elif form in ("+", "-", "*", "<", "<=", ">", ">="):
            ends = [OPERATIONS[form](x, y) for x in a for y in b]
        elif form in ("==", "!="):
            ends = [0, 1] if a[0] <= b[1] and b[0] <= a[1] else [form == "!="]
        elif form in ("or", "not"):
            ends = [OPERATIONS[form](*values) for values in zip(*map(_truth, args), strict=True)]
        elif form == "%" and b[0] > 0:
            ends = [0, b[1] - 1]
        else:
            ends = [0, limits.NUMBER] if form == "abs" else list(_ANY)
        return clamp(min(ends)), clamp(max(ends))


def _is_switch(expr: Expr) -> bool:
    """A param that is tested on its own is there to be changed."""
    tested = [expr, *(arg for part in expr.walk() if part.form == "and" for arg in part.args)]
    return any(
        is_fixed(part) and any(leaf.form == "param" for leaf in part.walk()) for part in tested
    )


@advice_check
def conditions_can_hold(rules: Rules) -> Iterator[Problem]:
    moments = {reading.moment for reading in rules.readings}
    ranges = {
        moment: [_Ranges(rules, players, moment) for players in rules.players] for moment in moments
    }
    for reading in rules.readings:
        expr = reading.expr
        if (
            reading.is_condition
            and expr.form != "number"
            and all(at.of(expr) == (0, 0) for at in ranges[reading.moment])
            and not _is_switch(expr)
        ):
            early = reading.moment in _BEFORE_REVEAL and any(
                part.form in ("character", "priority", "position") for part in expr.walk()
            )
            help = (
                "nobody has a character until the reveal; use `when: reveal`"
                if early
                else "check its numbers and kinds against the rest of the rules"
            )
            yield Problem(
                "never-true", "this condition can never be true", help, reading.place, "warning"
            )
