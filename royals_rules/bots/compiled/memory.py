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

SETTINGS = limits.ROUNDS * limits.PICKS  # numbers that each bot of a line-up may keep
TREE_DEPTH = 64
GAVE_UP = -1  # in place of an answer, when the run was stopped


class BotMemory(Struct):
    """What the compiled bots of one line-up work with, on one thread."""

    known = Link(Knowledge)
    world = Link(State)  # an imagined game
    trial = Link(State)  # a copy of it, to try an option in
    worth = Fixed[float]("d", limits.CARDS + 1)  # by option
    eliminations = Fixed[int]("i", limits.CARDS + 1)  # by option: worlds in which it was fatal

    # The line-up: which bot each slot is, and its settings.
    bot = Fixed[int]("i", limits.PLAYERS)
    settings = Fixed[int]("i", limits.PLAYERS * SETTINGS)

    unit = Scalar[float]("d")  # of scores, as `Scale` has it

    # Trained bots are compiled apart, so that other runs need not wait for them.
    trained_entry = Scalar[int]("q")  # the address of `trained_answer`
    trained_players = Span[int]("q")  # by training and slot: the address of a `TrainedPlayer`
    trainings = Scalar[int]()
    training = Scalar[int]()  # whose players sit at this game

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
def option_code(state: State, index: int) -> int:
    """Return what an option means, which is the same in every imagined world."""
    option = state.options[index]
    if state.question == Question.PICK or state.question == Question.CARD:
        return R.NO_KIND if option == R.UNSEEN else state.kind[option]
    return option


@inline
def winning_sides(state: State, tables: RuleTables) -> int:
    """Return how many sides share the win of a scored table."""
    return bit_count(state.regs[R.WINNERS] & ((1 << tables.sides) - 1))


@inline
def win_share(state: State, tables: RuleTables, seat: int) -> float:
    """Return a seat's share of that win, from 0 to 1."""
    return 1.0 / winning_sides(state, tables) if has(state.regs[R.WINNERS], seat) else 0.0


@compiled
def advantage(state: State, tables: RuleTables, seat: int) -> float:
    """Return how far the seat's side is ahead of halfway between the others' best and their mean."""
    mine = total = rivals = 0
    best = -limits.PLAYERS * limits.NUMBER
    for side in range(tables.sides):
        score = tables.result_sign * side_total(state, tables, R.SCORE, side)
        if has(tables.team[side], seat):
            mine = score
        elif tables.team[side] & state.regs[R.ALIVE]:
            total += score
            rivals += 1
            best = max(best, score)
    return mine - (best + total / rivals) / 2 if rivals else 0.0
