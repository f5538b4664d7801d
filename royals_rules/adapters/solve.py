"""An equilibrium of a small variant, by OpenSpiel's CFR+."""

from __future__ import annotations

import contextlib
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from royals_rules.adapters.tree import MOST_POSITIONS, Policy, Tree, estimate_size, too_large
from royals_rules.bytecode.program import Program
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, as_variant, program_of, rules_of
from royals_rules.simulation.figures import percent
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.extras import need
from royals_rules.support.messages import Message, joined, series
from royals_rules.support.problems import at_least_one
from royals_rules.support.progress import (
    STOPS,
    CancelToken,
    OnProgress,
    Stage,
    Task,
)
from royals_rules.wording.game_state import TableWords
from royals_rules.wording.words import Words

_CHECK_EVERY = 10  # iterations
_WORTH_TELLING = 0.01  # the least share of an opening that is named
_MOST_MARKETS = 12  # rows of the table of openings
_LISTING_SHARE = 0.3  # of the overall progress
_DIGITS_IF_OVERFLOWED = 5.4  # the least size to claim for a game that outgrew its estimate
_DECIMALS = 6


class _Answer(NamedTuple):
    """An option, with the question that it answers."""

    question: str
    option: str


_Mix = dict[_Answer, float]  # how often each answer is given


@dataclass(frozen=True)
class Solution(Shown):
    """What `solve` found. A win is worth 1 and a fair share 0, so a loss in a duel is -1."""

    variant: str
    players: int
    values: list[float]  # by seat
    nash_conv: float  # what all seats together could gain by changing their own play
    converged: bool
    information_states: int
    iterations: int
    opening: list[dict[str, float]]  # by seat: how often its first choice is each option
    _tables: list[Block] = field(repr=False, compare=False)
    _sides: int = field(repr=False)

    def to_frame(self) -> Any:
        """A pandas frame with a row for each seat: its value, and how often it opens with each option."""
        seats = enumerate(zip(self.values, self.opening, strict=True), start=1)
        rows = [{"seat": seat, "value": value, **opening} for seat, (value, opening) in seats]
        return need("pandas", "pandas").DataFrame(rows).fillna(0.0)

    def _blocks(self) -> Iterator[Block]:
        title = Message(
            "solution.title",
            variant=self.variant,
            players=self.players,
            states=Message("solution.states", count=self.information_states),
            iterations=Message("solution.iterations", count=self.iterations),
        )
        notes = [Message("solution.nash_conv", gain=self.nash_conv)]
        if not self.converged:
            notes.append(Message("solution.not_converged"))
        if self.players > 2:
            notes.append(Message("solution.many_players"))
        yield Block(title=title, paragraphs=notes)
        rows = [
            (seat, f"{value:+z.3f}", f"{(1 + value * (self._sides - 1)) / self._sides:.1%}")
            for seat, value in enumerate(self.values, start=1)
        ]
        yield Block(
            headings=[Message(f"solution.headings.{key}") for key in ("seat", "value", "share")],
            rows=rows,
        )
        yield from self._tables


def state_key(name: str) -> tuple[int, int]:
    """The seat and number of an information state, from OpenSpiel's name for it."""
    seat, number = name.rpartition("-")[2].split("/")
    return int(seat), int(number)


def _mix_in_words(table_words: TableWords, mix: _Mix) -> str:
    """Return the answers with their shares, the commonest first; nothing if none is ever given."""
    total = sum(mix.values())
    return series(
        Message(
            "solution.share",
            option=table_words.option_title(*answer),
            share=percent(weight / total),
        )
        for answer, weight in sorted(mix.items(), key=lambda entry: -entry[1])
        if total and weight >= _WORTH_TELLING * total
    )


class _Openings:
    """How each seat makes its first choice under a policy: overall, and by what is in the market."""

    def __init__(self, tree: Tree, policy: Policy, words: Words) -> None:
        self.table_words = TableWords(words, tree.program)
        self.seats = range(1, tree.program.players + 1)
        self.overall: dict[int, _Mix] = {seat: defaultdict(float) for seat in self.seats}
        self.by_market: dict[tuple[str, int], _Mix] = defaultdict(lambda: defaultdict(float))
        for seat in self.seats:
            for node, reach in tree.first_decisions(seat, policy):
                assert node.decision
                market = self._market(tree.examples[seat, node.state].view(seat).zones["market"])
                for option, chance in zip(node.options, policy[seat, node.state], strict=True):
                    answer = _Answer(node.decision.question, option)
                    self.overall[seat][answer] += reach * chance
                    self.by_market[market, seat][answer] += reach * chance

    def _market(self, faces: tuple[str | None, ...]) -> str:
        """Return the market's cards in words, the most valuable first."""
        values = self.table_words.values
        ranked = sorted(map(str, faces), key=lambda face: (-values[face], face))
        return joined(map(self.table_words.words.name, ranked))

    def shares(self) -> list[dict[str, float]]:
        """Return, by seat, how often its first choice is each option."""
        return [
            {answer.option: round(weight, _DECIMALS) for answer, weight in mix.items()}
            for mix in self.overall.values()
        ]

    def blocks(self) -> list[Block]:
        """Return the openings in words, with a table by market if that is short."""
        sentences = [
            Message("solution.opens_with", seat=seat, mix=_mix_in_words(self.table_words, mix))
            for seat, mix in self.overall.items()
            if any(mix.values())
        ]
        if not sentences:
            return []
        markets = sorted({market for market, _ in self.by_market if market})
        rows = (
            [self._row(market) for market in markets] if 1 < len(markets) <= _MOST_MARKETS else []
        )
        headings = [Message("solution.headings.market")]
        headings += [Message("solution.headings.of_seat", seat=seat) for seat in self.seats]
        title = Message("solution.opening")
        return [Block(title=title, paragraphs=sentences, headings=headings, rows=rows)]

    def _row(self, market: str) -> list[str]:
        mixes = (self.by_market[market, seat] for seat in self.seats)
        return [market, *(_mix_in_words(self.table_words, mix) for mix in mixes)]


class _Solver:
    """OpenSpiel's CFR+ at work on a listed game."""

    def __init__(self, pyspiel: Any, tree: Tree, words: Words, tolerance: float) -> None:
        self.pyspiel, self.tree, self.words, self.tolerance = pyspiel, tree, words, tolerance
        self.game = pyspiel.load_efg_game(tree.text)
        self.cfr = pyspiel.CFRPlusSolver(self.game)
        self.iterations = 0

    def run(self, most_iterations: int, task: Task) -> None:
        """Iterate until the policy is within the tolerance, or `most_iterations` are done."""
        while self.iterations < most_iterations:
            task.report(Stage.SOLVING, self.iterations, most_iterations)
            self.cfr.evaluate_and_update_policy()
            self.iterations += 1
            if self.iterations % _CHECK_EVERY == 0:
                nash_conv = self.nash_conv()
                if nash_conv < self.tolerance:
                    return
                task.offer(partial(self.solution, nash_conv))

    def nash_conv(self) -> float:
        """Return how far the average policy is from an equilibrium."""
        return max(float(self.pyspiel.nash_conv(self.game, self.cfr.average_policy())), 0.0)

    def solution(self, nash_conv: float) -> Solution:
        """Return what the iterations so far have found."""
        policy = {
            state_key(name): [chance for _, chance in sorted(odds)]
            for name, odds in self.cfr.tabular_average_policy().policy_table().items()
        }
        start, average = self.game.new_initial_state(), self.cfr.average_policy()
        values = self.pyspiel.expected_returns(start, average, -1, True)  # to any depth
        openings = _Openings(self.tree, policy, self.words)
        return Solution(
            variant=self.words.title,
            players=self.tree.program.players,
            values=[round(value, _DECIMALS) + 0.0 for value in values],  # never -0.0
            nash_conv=round(nash_conv, _DECIMALS),
            converged=nash_conv < self.tolerance,
            information_states=len(self.tree.examples),
            iterations=self.iterations,
            opening=openings.shares(),
            _tables=openings.blocks(),
            _sides=self.tree.program.sides,
        )


def _list_positions(program: Program, file: str, task: Task) -> Tree:
    """Return the game's tree, or refuse a game that is too large."""
    digits, cause = estimate_size(program)
    if digits <= math.log10(MOST_POSITIONS):
        estimate = round(10**digits)
        task.report(Stage.LISTING, 0, estimate)
        with contextlib.suppress(OverflowError):
            return Tree(program, lambda done: task.report(Stage.LISTING, done, max(estimate, done)))
    raise too_large(program, file, max(digits, _DIGITS_IF_OVERFLOWED), cause)


def solve(
    variant: Variant | VariantSource,
    *,
    players: int | None = None,
    iterations: int = 1000,
    tolerance: float = 0.005,
    cancel: CancelToken | None = None,
    on_progress: OnProgress | None = None,
) -> Solution:
    """Run CFR+ until NashConv is under `tolerance`, or for `iterations`. Needs the `openspiel` extra.

    `cancel` makes it raise `Cancelled`, whose `partial` is the solution so far, or None while the
    positions are still being listed.
    """
    pyspiel, variant = need("pyspiel", "openspiel"), as_variant(variant)
    at_least_one("--iterations", iterations)
    program = program_of(variant, variant.players[0] if players is None else players)
    rules, task = rules_of(variant), Task(cancel, on_progress)
    with task.portion(_LISTING_SHARE):
        tree = _list_positions(program, rules.places[""].source.name, task)
    solver = _Solver(pyspiel, tree, Words(rules), tolerance)
    try:
        solver.run(iterations, task)
    except STOPS:
        raise task.stopped(solver.solution(solver.nash_conv())) from None
    return solver.solution(solver.nash_conv())
