"""A bot's working memory. It holds what the player knows, and no way to the real game."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question
from royals_rules.engine.knowledge import Knowledge
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.primitives import bit_count
from royals_rules.engine.native.structs import Fixed, Link, Scalar, Span, Struct
from royals_rules.engine.ops.common import has
from royals_rules.engine.ops.results import side_total
from royals_rules.engine.state import RuleTables, State
from royals_rules.support import limits

SETTINGS = limits.ROUNDS  # numbers that each bot of a line-up may keep
TREE_DEPTH = 64
GAVE_UP = -1  # in place of an answer, when the run was stopped


class BotMemory(Struct):
    known = Link(Knowledge)
    world = Link(State)
    trial = Link(State)
    worth = Fixed[float]("d", limits.CARDS + 1)  # by option

    # The line-up: which bot each slot is, and its settings.
    bot = Fixed[int]("i", limits.PLAYERS)
    settings = Fixed[int]("i", limits.PLAYERS * SETTINGS)

    # A search tree: a hash table of nodes, each with a run of edges.
    node_key = Span[int]("q")
    node_edges = Span[int]("i")
    node_visits = Span[int]("i")
    edge_option = Span[int]("i")
    edge_visits = Span[int]("i")
    edge_reward = Span[float]("d")
    node_mask = Scalar[int]()
    nodes_used = Scalar[int]()
    edges_used = Scalar[int]()
    path_edge = Fixed[int]("i", TREE_DEPTH)
    path_seat = Fixed[int]("B", TREE_DEPTH)
    private = Fixed[int]("q", limits.PLAYERS)  # a hash of the answers that only each seat knows


@inline
def option_code(s: State, index: int) -> int:
    """What an option means, the same in every imagined world."""
    option = s.options[index]
    if s.question == Question.PICK or s.question == Question.CARD:
        return R.NO_KIND if option == R.UNSEEN else s.kind[option]
    return option


@inline
def winning_sides(s: State, p: RuleTables) -> int:
    return bit_count(s.regs[R.WINNERS] & ((1 << p.sides) - 1))


@inline
def win_share(s: State, p: RuleTables, seat: int) -> float:
    return 1.0 / winning_sides(s, p) if has(s.regs[R.WINNERS], seat) else 0.0


@compiled
def advantage(s: State, p: RuleTables, seat: int) -> float:
    """How far the seat's side is ahead of the others: halfway between their best and their mean."""
    mine = total = rivals = 0
    best = -limits.PLAYERS * limits.NUMBER
    for side in range(p.sides):
        score = p.sign * side_total(s, p, R.SCORE, side)
        if has(p.team[side], seat):
            mine = score
        elif p.team[side] & s.regs[R.ALIVE]:
            total += score
            rivals += 1
            best = max(best, score)
    return mine - (best + total / rivals) / 2 if rivals else 0.0
