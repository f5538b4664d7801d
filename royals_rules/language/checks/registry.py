"""The lists of checks."""

from collections.abc import Callable, Iterator

from royals_rules.language.rules import Rules
from royals_rules.support.problems import Problem

Check = Callable[[Rules], Iterator[Problem]]
CountCheck = Callable[[Rules, int], Iterator[Problem]]

_ERRORS: list[Check] = []
_ADVICE: list[Check] = []


def error_check(check: Check) -> Check:
    """Register a check that runs whenever a variant is loaded."""
    _ERRORS.append(check)
    return check


def advice_check(check: Check) -> Check:
    """Register a check that gives warnings and notes. It runs only on rules with no errors."""
    _ADVICE.append(check)
    return check


def at_each_count(check: CountCheck) -> Check:
    """Make a check that takes a number of players run for each number allowed."""
    return lambda rules: (problem for players in rules.players for problem in check(rules, players))


def errors(rules: Rules) -> list[Problem]:
    """Return the problems that keep the rules from being played."""
    return [problem for check in _ERRORS for problem in check(rules)]


def advice(rules: Rules) -> list[Problem]:
    """Return the warnings and notes about rules that can be played."""
    return [problem for check in _ADVICE for problem in check(rules)]
