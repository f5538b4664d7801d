"""The lists of checks."""

from collections.abc import Callable, Iterator

from royals_rules.language.rules import Rules
from royals_rules.support.problems import Problem

Check = Callable[[Rules], Iterator[Problem]]
CountCheck = Callable[[Rules, int], Iterator[Problem]]

_ERRORS: list[Check] = []
_ADVICE: list[Check] = []


def error_check(check: Check) -> Check:
    """Runs whenever a variant is loaded."""
    _ERRORS.append(check)
    return check


def advice_check(check: Check) -> Check:
    """Gives warnings and notes, and runs only on rules that have no errors."""
    _ADVICE.append(check)
    return check


def at_each_count(check: CountCheck) -> Check:
    return lambda rules: (problem for players in rules.players for problem in check(rules, players))


def errors(rules: Rules) -> list[Problem]:
    return [problem for check in _ERRORS for problem in check(rules)]


def advice(rules: Rules) -> list[Problem]:
    return [problem for check in _ADVICE for problem in check(rules)]
