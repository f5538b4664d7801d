"""A small game, written out whole. OpenSpiel's solvers then need never call back into Python."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random

from royals_rules.adapters.actions import payoffs
from royals_rules.adapters.observing import memory
from royals_rules.bytecode.program import Program
from royals_rules.game.driver import Driver
from royals_rules.game.view import Decision
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, refuse

Policy = dict[tuple[int, int], list[float]]  # by seat and information state
MOST_POSITIONS = 200_000
_PROBES, _PROBES_IF_HUGE = 300, 3
_SURELY_HUGE = 12  # digits
_MOST_DIGITS_WRITTEN = 9  # a larger size is given as a power of ten
_REPORT_EVERY = 1000  # positions
_CAUSES_WITH_A_REMEDY = ("shuffle", "pick", "card")


def _opening(program: Program, listens: bool) -> Driver:
    """Return a game at its first real choice or chance event."""
    driver = Driver(program, listens=listens)
    driver.resume()
    driver.settle(chance=False)
    return driver


def _after(driver: Driver, option: str) -> Driver:
    """Answer, pass any forced questions, and return the same driver."""
    driver.answer(option)
    driver.settle(chance=False)
    return driver


def estimate_size(program: Program) -> tuple[float, str]:
    """Return log10 of the positions, by Knuth's random probes, and the question that branches most."""
    random, sizes, branching = Random(0), list[int](), Counter[str]()
    while len(sizes) < _PROBES and (len(sizes) < _PROBES_IF_HUGE or min(sizes) < 10**_SURELY_HUGE):
        driver, width, size = _opening(program, listens=False), 1, 1
        while decision := driver.decision:
            width *= len(decision.options)
            size += width
            branching[decision.question] += round(100 * math.log(len(decision.options)))
            _after(driver, random.choice(decision.options))
        sizes.append(size)
    return math.log10(sum(sizes)) - math.log10(len(sizes)), max(
        branching, key=branching.__getitem__, default=""
    )


def too_large(program: Program, file: str, digits: float, cause: str) -> VariantError:
    """Return the error for a game of 10^`digits` positions, most of them due to `cause`."""
    if digits > _MOST_DIGITS_WRITTEN:
        size = Message("solution.power_of_ten", digits=digits)
    else:
        size = Message("solution.about", number=round(10**digits, 1 - int(digits)))
    remedy = Message(f"solution.remedy.{cause if cause in _CAUSES_WITH_A_REMEDY else 'other'}")
    if program.players > 2:
        remedy = Message("solution.remedy.fewer_players", remedy=remedy)
    return refuse(
        file, "too-large", "solution.too_large", size=size, most=MOST_POSITIONS, remedy=remedy
    )


@dataclass
class Node:
    """A position. It has no decision if the game is over."""

    decision: Decision | None
    state: int = 0  # the information state's number among its seat's, from 1
    children: list[Node] = field(default_factory=list)  # in the order of `options`

    @property
    def options(self) -> list[str]:
        """A player's are sorted, as the order on the table may differ within one information state."""
        assert self.decision
        return sorted(self.decision.options) if self.decision.seat else list(self.decision.options)


class Tree:
    """Every position of a game. Raises OverflowError if there are far more than estimated."""

    def __init__(
        self, program: Program, progress: Callable[[int], None] = lambda positions: None
    ) -> None:
        self.program = program
        # Each seat's information states by memory, and a game in each by seat and number.
        self._numbers: list[dict[str, int]] = [{} for _ in range(program.players)]
        self.examples: dict[tuple[int, int], Driver] = {}
        seats = " ".join(f'"{seat}"' for seat in range(1, program.players + 1))
        self._lines = [f'EFG 2 R "royals" {{ {seats} }}']
        top = Node(None)
        waiting = [(top, _opening(program, listens=True))]
        while waiting:
            parent, driver = waiting.pop()
            parent.children.append(node := Node(driver.decision))
            self._lines.append(self._describe(node, driver))
            if len(self._lines) > 2 * MOST_POSITIONS:
                raise OverflowError
            if len(self._lines) % _REPORT_EVERY == 0:
                progress(len(self._lines))
            if node.decision:
                waiting += [
                    (node, _after(driver.copy(), option)) for option in reversed(node.options)
                ]
        self.root = top.children[0]

    def _describe(self, node: Node, driver: Driver) -> str:
        """Return a position as a line of Gambit's format, and number its information state."""
        number, decision = len(self._lines), node.decision
        if decision is None:
            return f't "" {number} "" {{ {" ".join(f"{pay:.15f}" for pay in payoffs(driver))} }}'
        if not decision.seat:
            odds = " ".join(
                f'"{index}" {chance:.17f}' for index, chance in enumerate(decision.probabilities)
            )
            return f'c "" {number} "" {{ {odds} }} 0'
        numbers = self._numbers[decision.seat - 1]
        node.state = numbers.setdefault(memory(driver, decision.seat), len(numbers) + 1)
        self.examples.setdefault((decision.seat, node.state), driver)
        actions = " ".join(f'"{index}"' for index in range(len(decision.options)))
        return f'p "" {decision.seat} {node.state} "{decision.seat}/{node.state}" {{ {actions} }} 0'

    @property
    def text(self) -> str:
        """The whole game in Gambit's format for the extensive form."""
        return "\n".join(self._lines) + "\n"

    def first_decisions(self, seat: int, policy: Policy) -> Iterator[tuple[Node, float]]:
        """Yield where the seat first decides, each with the chance of getting there."""
        waiting = [(self.root, 1.0)]
        while waiting:
            node, reach = waiting.pop()
            if node.decision and node.decision.seat == seat:
                yield node, reach
            elif node.decision:
                asked = node.decision.seat
                odds = policy[asked, node.state] if asked else node.decision.probabilities
                waiting += [
                    (child, reach * chance)
                    for child, chance in zip(node.children, odds, strict=True)
                ]
