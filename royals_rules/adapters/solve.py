"""An equilibrium of a small variant, by OpenSpiel's CFR+."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from royals_rules.adapters.tree import MOST_POSITIONS, Policy, Tree, estimate_size, too_large
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, as_variant, program_of, rules_of
from royals_rules.simulation.figures import percent
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.extras import need
from royals_rules.support.messages import series
from royals_rules.support.problems import at_least_one
from royals_rules.support.progress import Interrupted, TitledProgress
from royals_rules.support.text import counted
from royals_rules.wording.game_state import TableWords
from royals_rules.wording.words import Words

_CHECK_EVERY = 10  # iterations
_WORTH_TELLING = 0.01
_MOST_MARKETS = 12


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
        size = f"{counted(self.information_states, 'information state')}, {counted(self.iterations, 'iteration')}"
        notes = [
            f"NashConv is {self.nash_conv:.4f}: all seats together could gain that much by changing their own play."
        ]
        notes += ["That is not yet an equilibrium; more `--iterations` may help."] * (
            not self.converged
        )
        notes += [
            "With more than two players convergence is not promised, and other equilibria may have other values."
        ] * (self.players > 2)
        yield Block(f"{self.variant}: {self.players} players, {size}", notes)
        rows = [
            (seat, f"{value:+z.3f}", f"{(1 + value * (self._sides - 1)) / self._sides:.1%}")
            for seat, value in enumerate(self.values, start=1)
        ]
        yield Block(headings=("Seat", "Value", "Share of the wins"), rows=rows)
        yield from self._tables


def state_key(name: str) -> tuple[int, int]:
    """The seat and number of an information state, from OpenSpiel's name for it."""
    seat, number = name.rpartition("-")[2].split("/")
    return int(seat), int(number)


def _mix(t: TableWords, weights: dict[tuple[str, str], float]) -> str:
    total = sum(weights.values())
    ranked = sorted(weights.items(), key=lambda pair: -pair[1])
    return series(
        f"{t.option_title(*answer)} {percent(weight / total)}"
        for answer, weight in ranked
        if weight >= _WORTH_TELLING * total
    )


def _openings(tree: Tree, policy: Policy, w: Words) -> tuple[list[dict[str, float]], list[Block]]:
    t, seats = TableWords(w, tree.program), range(1, tree.program.players + 1)
    mixes: dict[tuple[str | None, int], dict[tuple[str, str], float]] = defaultdict(
        lambda: defaultdict(float)
    )
    for seat in seats:
        for node, reach in tree.first_decisions(seat, policy):
            assert node.decision
            shown = tree.examples[seat, node.state].view(seat).zones["market"]
            market = ", ".join(
                w.name(face) for face in sorted(map(str, shown), key=lambda id: (-t.values[id], id))
            )
            for option, chance in zip(node.options, policy[seat, node.state], strict=True):
                for key in (None, market):
                    mixes[key, seat][node.decision.question, option] += reach * chance
    overall = [
        {option: round(weight, 6) for (_, option), weight in mixes[None, seat].items()}
        for seat in seats
    ]
    said = [
        f"Seat {seat} opens with {_mix(t, mixes[None, seat])}."
        for seat in seats
        if any(mixes[None, seat].values())
    ]
    markets = sorted({key for key, _ in mixes if key})
    rows = [
        [
            market,
            *(
                _mix(t, mixes[market, seat]) if any(mixes[market, seat].values()) else ""
                for seat in seats
            ),
        ]
        for market in markets
    ]
    headings = ["In the market", *(f"Seat {seat}" for seat in seats)]
    return overall, [
        Block(
            "The opening",
            said,
            headings=headings,
            rows=rows if 1 < len(rows) <= _MOST_MARKETS else [],
        )
    ] * bool(said)


def solve(
    variant: Variant | VariantSource,
    *,
    players: int | None = None,
    iterations: int = 1000,
    tolerance: float = 0.005,
    progress: TitledProgress | None = None,
) -> Solution:
    """Run CFR+ until NashConv is under `tolerance`, or for `iterations`. Needs the `openspiel` extra."""
    pyspiel, variant = need("pyspiel", "openspiel"), as_variant(variant)
    at_least_one("--iterations", iterations)
    program, rules = (
        program_of(variant, variant.players[0] if players is None else players),
        rules_of(variant),
    )
    tell = progress or (lambda title, done, total: None)
    digits, cause = estimate_size(program)
    try:
        if 10 ** min(digits, 99) > MOST_POSITIONS:
            raise OverflowError
        tree = Tree(
            program, lambda done: tell("Listing positions", done, max(round(10**digits), done))
        )
    except OverflowError:
        raise too_large(program, rules.places[""].source.name, max(digits, 5.4), cause) from None
    game = pyspiel.load_efg_game(tree.text)
    solver, done, stopped = pyspiel.CFRPlusSolver(game), 0, False
    try:
        while done < iterations:
            tell("Solving", done, iterations)
            solver.evaluate_and_update_policy()
            done += 1
            if (
                done % _CHECK_EVERY == 0
                and pyspiel.nash_conv(game, solver.average_policy()) < tolerance
            ):
                break
    except KeyboardInterrupt:
        stopped = True
    average = solver.average_policy()
    table = solver.tabular_average_policy().policy_table()
    policy = {
        state_key(name): [chance for _, chance in sorted(odds)] for name, odds in table.items()
    }
    distance = max(pyspiel.nash_conv(game, average), 0.0)
    values = pyspiel.expected_returns(game.new_initial_state(), average, -1, True)
    opening, tables = _openings(tree, policy, Words(rules))
    result = Solution(
        Words(rules).title,
        program.players,
        [round(value, 6) + 0.0 for value in values],
        round(distance, 6),
        distance < tolerance,
        len(tree.examples),
        done,
        opening,
        tables,
        program.sides,
    )
    if stopped:
        raise Interrupted(result)
    return result
