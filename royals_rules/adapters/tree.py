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
from royals_rules.support.problems import VariantError, refusal

Policy = dict[tuple[int, int], list[float]]  # by seat and information state
MOST_POSITIONS = 200_000
_PROBES, _PROBES_IF_HUGE = 300, 3
_SURELY_HUGE = 12  # digits
_REMEDIES = {
    "shuffle": "the shuffles: use fewer cards, or fewer kinds of them",
    "pick": "the picks: play fewer rounds, or with fewer characters",
    "card": "choosing cards: make the market smaller, or play fewer rounds",
}


def _opening(program: Program, listens: bool) -> Driver:
    driver = Driver(program, listens=listens)
    driver.resume()
    driver.settle(chance=False)
    return driver


def _after(driver: Driver, option: str) -> Driver:
    driver.answer(option)
    driver.settle(chance=False)
    return driver


def estimate_size(program: Program) -> tuple[float, str]:
    """The logarithm of the number of positions, by Knuth's random probes, and what branches most."""
    random, sizes, blame = Random(0), list[int](), Counter[str]()
    while len(sizes) < _PROBES and (len(sizes) < _PROBES_IF_HUGE or min(sizes) < 10**_SURELY_HUGE):
        driver, width, size = _opening(program, listens=False), 1, 1
        while decision := driver.decision:
            width *= len(decision.options)
            size += width
            blame[decision.question] += round(100 * math.log(len(decision.options)))
            _after(driver, random.choice(decision.options))
        sizes.append(size)
    return math.log10(sum(sizes)) - math.log10(len(sizes)), max(
        blame, key=blame.__getitem__, default=""
    )


def too_large(program: Program, file: str, digits: float, cause: str) -> VariantError:
    size = (
        f"about 10^{digits:.0f}"
        if digits > 9
        else f"about {round(10**digits, 1 - int(digits)):,.0f}"
    )
    message = f"this game has {size} positions, and `solve` takes up to {MOST_POSITIONS:,}"
    fewer = ", and try `--players 2`" * (program.players > 2)
    remedy = _REMEDIES.get(cause, "the actions' choices: give them fewer options")
    return refusal(
        file, "too-large", message, f"most come from {remedy}{fewer}; `duel` is a small example"
    )


@dataclass
class Node:
    decision: Decision | None
    state: int = 0  # the information state's number among its seat's, from 1
    children: list[Node] = field(default_factory=list)  # in the order of `options`

    @property
    def options(self) -> list[str]:
        """A player's are sorted, as the order on the table may differ within one information state."""
        assert self.decision
        return sorted(self.decision.options) if self.decision.seat else list(self.decision.options)


class Tree:
    """Raises OverflowError if the game turns out far larger than its estimate."""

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
            if len(self._lines) % 1000 == 0:
                progress(len(self._lines))
            if node.decision:
                waiting += [
                    (node, _after(driver.copy(), option)) for option in reversed(node.options)
                ]
        self.root = top.children[0]

    def _describe(self, node: Node, driver: Driver) -> str:
        """One line of Gambit's format for games in extensive form."""
        number, decision = len(self._lines), node.decision
        if decision is None:
            return f't "" {number} "" {{ {" ".join(f"{pay:.15f}" for pay in payoffs(driver))} }}'
        if not decision.seat:
            odds = " ".join(
                f'"{index}" {chance:.17f}' for index, chance in enumerate(decision.probabilities)
            )
            return f'c "" {number} "" {{ {odds} }} 0'
        known = self._numbers[decision.seat - 1]
        node.state = known.setdefault(memory(driver, decision.seat), len(known) + 1)
        self.examples.setdefault((decision.seat, node.state), driver)
        actions = " ".join(f'"{index}"' for index in range(len(decision.options)))
        return f'p "" {decision.seat} {node.state} "{decision.seat}/{node.state}" {{ {actions} }} 0'

    @property
    def text(self) -> str:
        return "\n".join(self._lines) + "\n"

    def first_decisions(self, seat: int, policy: Policy) -> Iterator[tuple[Node, float]]:
        """Where the seat first decides, each with the chance of getting there."""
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
