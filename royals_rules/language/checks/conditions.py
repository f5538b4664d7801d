"""Finds conditions that cannot be true, by working out the range of each part."""

from collections.abc import Iterator

from royals_rules.language.checks.registry import advice_check
from royals_rules.language.expressions.constants import OPERATIONS, clamp, constant, is_fixed
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Reading, Rules
from royals_rules.language.schema.keys import CARD_EVENTS, TARGETED
from royals_rules.support import limits
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem, make_problem

Range = tuple[int, int]  # the lowest and highest value; for a condition, 0 is false and 1 true
_ANY: Range = (-limits.NUMBER, limits.NUMBER)
_BEFORE_REVEAL = ("setup", "before_market", "round_start", "pick")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}


def _truth(span: Range) -> Range:
    """Return the range of a number's being true, which is its not being 0."""
    return int(not span[0] <= 0 <= span[1]), int(span != (0, 0))


class _Ranges:
    """Works out what values expressions can have, at one player count and moment of the game."""

    def __init__(self, rules: Rules, players: int, moment: str, revalued: list[Expr]) -> None:
        self.rules, self.players = rules, players
        self.revealed = moment not in _BEFORE_REVEAL or rules.has_play_steps
        rounds = rules.fixed(rules.rounds, players)
        self.known = rules.known(players) | {"rounds": rounds}
        first = 0 if moment in ("any", "setup", *CARD_EVENTS, TARGETED) else 1
        self.by_form: dict[str, Range] = {
            "round": (first, 0 if moment == "setup" else rounds),
            "seat": (1, players),
            "position": (0, players * rules.picks_per_round(players) * self.revealed),
            "priority": _ANY if self.revealed else (0, 0),
            "acted": (0, int(self.revealed and moment != "reveal")),
            "protected": (0, 1),
            "tag": (0, 1),
            "has": (0, 1),
            "game": (1, rules.fixed(rules.match.games, players) if rules.match else 1),
            "kinds": (0, limits.KINDS),
        }
        self.narrowed: dict[Expr, Range] = {}
        self.values = {
            holds: self.value_range(holds, new_values)
            for holds, new_values in (("score_cards", revalued), ("characters", []))
        }

    def value_range(self, holds: str, new_values: list[Expr]) -> Range:
        """Return the range of the values of a class of cards, which may be given `new_values`."""
        values = [
            self.rules.fixed(kind.value, self.players)
            for kind in getattr(self.rules, holds).values()
        ]
        for expr in new_values:
            if (value := constant(expr, self.known)) is None:
                return _ANY
            values.append(value)
        return min([0, *values]), max([0, *values])

    def of(self, expr: Expr) -> Range:
        """Return a range that holds every value that the expression can have."""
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
        """Return the range of something that is read from the game, not worked out."""
        if expr.form == "count":
            return 0, self.players if expr.args[0].type is Type.GROUP else limits.CARDS
        if expr.form == "has" and expr.args[1].holds not in ("", expr.args[0].holds):
            return 0, 0
        if expr.form == "value" and expr.args[0].holds:
            return self.values[expr.args[0].holds]
        return self.by_form.get(expr.form, _ANY)

    def same(self, left: Expr, right: Expr) -> Range:
        """Return the range of `left == right`, for players, cards or kinds."""
        if left.type is Type.PLAYER:
            return int(left == right), 1
        if "none" in (left.form, right.form):
            return 0, 1
        if (left.holds and right.holds and left.holds != right.holds) or (
            not self.revealed and "character" in (left.form, right.form)
        ):
            return 0, 0
        if left.form == right.form == "kind":
            return int(left == right), int(left == right)
        return 0, 1

    def both(self, expr: Expr) -> Range:
        """Return the range of a chain of `and`. Each test narrows what the later ones can be."""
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
            truth = _truth(self.of(test))
            is_kind_test = test.form == "==" and test.args[1].form == "kind"
            if not truth[1] or (
                is_kind_test
                and kinds.setdefault(test.args[0], test.args[1].name) != test.args[1].name
            ):
                self.narrowed = before
                return 0, 0
            low &= truth[0]
            if test.form in _MIRRORED and test.args[0].type is Type.NUMBER:
                self.narrow(test.args[0], test.form, test.args[1])
                self.narrow(test.args[1], _MIRRORED[test.form], test.args[0])
        self.narrowed = before
        return low, 1

    def narrow(self, subject: Expr, comparison: str, other: Expr) -> None:
        """Note what `subject` can still be, given that the comparison is true."""
        if subject.form in OPERATIONS or any(part.form == "and" for part in other.walk()):
            return
        (low, high), (other_low, other_high) = self.of(subject), self.of(other)
        if comparison in ("<", "<=", "=="):
            high = min(high, other_high - (comparison == "<"))
        if comparison in (">", ">=", "=="):
            low = max(low, other_low + (comparison == ">"))
        self.narrowed[subject] = low, high

    def operation(self, form: str, args: list[Range]) -> Range:
        """Return the range of an operation on these ranges."""
        if all(low == high for low, high in args):
            value = clamp(OPERATIONS[form](*(low for low, _ in args)))
            return value, value
        left, right = args[0], args[-1]
        if form in ("min", "max", "negate"):
            ends = [OPERATIONS[form](*values) for values in zip(*args, strict=True)]
        elif form in ("+", "-", "*", "<", "<=", ">", ">="):
            ends = [OPERATIONS[form](one, other) for one in left for other in right]
        elif form in ("==", "!="):
            ends = [0, 1] if left[0] <= right[1] and right[0] <= left[1] else [form == "!="]
        elif form in ("or", "not"):
            ends = [OPERATIONS[form](*values) for values in zip(*map(_truth, args), strict=True)]
        elif form == "%" and right[0] > 0:
            ends = [0, right[1] - 1]
        else:
            ends = [0, limits.NUMBER] if form == "abs" else list(_ANY)
        return clamp(min(ends)), clamp(max(ends))


def _is_switch(expr: Expr) -> bool:
    """Return whether it tests a param on its own, which is there to be changed."""
    tested = [expr, *(arg for part in expr.walk() if part.form == "and" for arg in part.args)]
    return any(
        is_fixed(part) and any(leaf.form == "param" for leaf in part.walk()) for part in tested
    )


def _reads_too_early(reading: Reading) -> bool:
    """Return whether it asks about a player's character before characters are revealed."""
    return reading.moment in _BEFORE_REVEAL and any(
        part.form in ("character", "priority", "position") for part in reading.expr.walk()
    )


@advice_check
def conditions_can_hold(rules: Rules) -> Iterator[Problem]:
    """Warn of each condition that is false at every player count."""
    moments = {reading.moment for reading in rules.readings}
    revalued = [step.args["worth"] for step in rules.all_steps() if step.definition.revalues]
    ranges = {
        moment: [_Ranges(rules, players, moment, revalued) for players in rules.players]
        for moment in moments
    }
    for reading in rules.readings:
        expr = reading.expr
        if (
            reading.is_condition
            and expr.form != "number"
            and all(at_count.of(expr) == (0, 0) for at_count in ranges[reading.moment])
            and not _is_switch(expr)
        ):
            help = Message("checks.never_true.too_early") if _reads_too_early(reading) else None
            yield make_problem(
                reading.place, "never-true", "checks.never_true", help=help, severity="warning"
            )
