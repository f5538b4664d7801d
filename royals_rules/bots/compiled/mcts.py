"""The `mcts` bot: information-set Monte Carlo tree search.

Each simulation plays in a freshly imagined world. A node stands for one player, the answers that
player could have followed since the root, and the options on offer. So nobody in the tree replies
to a sealed answer. When the table is full, the tree stops growing and the search goes on.

An edge is chosen by UCB1: the highest `mean reward + C * sqrt(ln(node visits) / edge visits)`.
Unseen faces are taken to be equally likely anywhere in their mix, whatever the others have done.
See Cowling, Powley and Whitehouse, "Information Set Monte Carlo Tree Search" (2012).
"""

import math

from royals_rules.bots.compiled.memory import (
    GAVE_UP,
    TREE_DEPTH,
    BotMemory,
    advantage,
    option_code,
    win_share,
)
from royals_rules.bots.compiled.registry import bot
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question, Status
from royals_rules.engine.knowledge import imagine
from royals_rules.engine.machine import advance
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.primitives import bit_count
from royals_rules.engine.ops.common import slots_of
from royals_rules.engine.state import ASK, QUICK, SEATS, RuleTables, State
from royals_rules.engine.streams import blend, roll

_EXPLORATION = 0.5
_MARGIN_WEIGHT = 0.2  # winning by more counts a little, which steadies a short search
_MARGIN_SCALE = 4.0  # in units of scores
_EMPTY = 0
_NO_NODE = -1


@compiled
def _clear_tree(memory: BotMemory, simulations: int) -> None:
    """Empty as much of the table as this many simulations can use."""
    slots = 4
    while slots < 2 * simulations and slots < len(memory.node_key):
        slots *= 2
    for slot in range(slots):
        memory.node_key[slot] = _EMPTY
    memory.node_mask = slots - 1
    memory.nodes_used = memory.edges_used = 0


@compiled
def _node_for(memory: BotMemory, state: State, history: int) -> int:
    """Return the node of the open question, which is added if it is new and there is room."""
    offer = 0
    for option in range(state.option_count):
        offer ^= blend(state.pc, option_code(state, option))
    key = blend(history, offer) | 1
    node = (key >> 1) & memory.node_mask
    while memory.node_key[node] != key:
        if memory.node_key[node] == _EMPTY:
            first = memory.edges_used
            if 2 * memory.nodes_used > memory.node_mask or first + state.option_count > len(
                memory.edge_option
            ):
                return _NO_NODE
            memory.node_key[node] = key
            memory.node_edges[node] = first
            memory.node_visits[node] = 0
            for option in range(state.option_count):
                memory.edge_option[first + option] = option_code(state, option)
                memory.edge_visits[first + option] = 0
                memory.edge_reward[first + option] = 0.0
            memory.nodes_used += 1
            memory.edges_used += state.option_count
        else:
            node = (node + 1) & memory.node_mask
    return node


@compiled
def _select_edge(memory: BotMemory, state: State, node: int) -> int:
    """Return an untried edge, from a random start, or else the best by UCB1."""
    first, count = memory.node_edges[node], state.option_count
    visits = memory.node_visits[node]
    memory.node_visits[node] = visits + 1
    if visits < count:
        edge = roll(state, state.asker, count)
        for _ in range(count):
            if memory.edge_visits[first + edge] == 0:
                break
            edge = edge + 1 if edge + 1 < count else 0
        return first + edge
    reach = _EXPLORATION * math.sqrt(math.log(visits))
    best, best_bound = first, -1.0
    for edge in range(first, first + count):
        tries = max(memory.edge_visits[edge], 1)
        bound = (memory.edge_reward[edge] + reach * math.sqrt(tries)) / tries
        if bound > best_bound:
            best, best_bound = edge, bound
    return best


@inline
def _option_meaning(state: State, code: int) -> int:
    """Return the index of the option that has this `option_code`."""
    for option in range(state.option_count):
        if option_code(state, option) == code:
            return option
    return 0


@inline
def _is_private(state: State, tables: RuleTables, option: int) -> bool:
    """Return whether an option is a card that not everyone knows."""
    card = state.options[option]
    return (
        state.question == Question.CARD and card != R.UNSEEN and state.seen[card] != tables.everyone
    )


@compiled
def _descend(memory: BotMemory, tables: RuleTables) -> int:
    """Play one game down the tree and on to its end. Returns how many edges it used."""
    state = memory.world
    for seat in range(tables.players):
        state.policy[seat] = ASK
        memory.private[seat] = seat
    public = sealed = poll = depth = 0  # `sealed` holds the answers of the poll under way
    status = advance(state, tables)
    while status == Status.ASKING:
        seat = state.asker
        if poll and not (state.sealed and poll == state.polls):
            public, sealed, poll = blend(public, sealed), 0, 0
        node = _node_for(memory, state, blend(public, memory.private[seat]))
        if node != _NO_NODE:
            edge = _select_edge(memory, state, node)
            memory.path_edge[depth] = edge
            memory.path_seat[depth] = seat
            depth += 1
            code = memory.edge_option[edge]
            state.answer = _option_meaning(state, code)
            if state.sealed:
                # Sealed answers come in any order, and one seat may give several.
                own_picks = bit_count(state.playing & slots_of(1 << seat))
                memory.private[seat] = blend(memory.private[seat], code)
                sealed, poll = sealed ^ blend(seat + SEATS * own_picks, code), state.polls
            elif state.unaware or _is_private(state, tables, state.answer):
                memory.private[seat] = blend(memory.private[seat], code)
            else:
                public = blend(public, code)
        if node == _NO_NODE or memory.node_visits[node] == 1 or depth == TREE_DEPTH:
            for other in range(tables.players):
                state.policy[other] = QUICK
        status = advance(state, tables)
    return depth


@inline
def _reward(memory: BotMemory, tables: RuleTables, seat: int) -> float:
    """Return what a finished game is worth to a seat, from 0 to 1."""
    state = memory.world
    ahead = advantage(state, tables, seat) / memory.unit
    margin = 0.5 + 0.5 * ahead / (abs(ahead) + _MARGIN_SCALE)
    return (1 - _MARGIN_WEIGHT) * win_share(state, tables, seat) + _MARGIN_WEIGHT * margin


@bot("mcts")
def search(memory: BotMemory, tables: RuleTables, settings: int) -> int:
    """Return the option that the simulations tried most often."""
    simulations = memory.settings[settings]
    _clear_tree(memory, simulations)
    for _ in range(simulations):
        imagine(memory.world, memory.known, tables)
        depth = _descend(memory, tables)
        if tables.stop:
            return GAVE_UP
        for step in range(depth):
            edge = memory.path_edge[step]
            memory.edge_visits[edge] += 1
            memory.edge_reward[edge] += _reward(memory, tables, memory.path_seat[step])
    # The root's edges are the first ones, in the order of its options.
    best = 0
    for edge in range(1, memory.known.table.option_count):
        more_visits = memory.edge_visits[edge] - memory.edge_visits[best]
        if more_visits > 0 or (
            more_visits == 0 and memory.edge_reward[edge] > memory.edge_reward[best]
        ):
            best = edge
    return best
