"""The `mcts` bot: information-set Monte Carlo tree search.

Each simulation plays in a freshly imagined world. A node stands for one player, the answers that
player could have followed since the root, and the options on offer. So nobody in the tree replies
to a secret pick. When the table is full, the tree stops growing and the search goes on.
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
from royals_rules.bots.compiled.registry import Setup, bot
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question, Status
from royals_rules.engine.knowledge import imagine
from royals_rules.engine.machine import advance
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.state import ASK, QUICK, RuleTables, State
from royals_rules.engine.streams import blend, roll

DEFAULT_SIMULATIONS = 1000
MAX_SIMULATIONS = 100_000_000
_EXPLORATION = 0.5
_MARGIN_WEIGHT = 0.2  # winning by more counts a little, which steadies a short search
_MARGIN_SCALE = 4.0
_EMPTY = 0
_NO_NODE = -1


def _set_up(argument: str | None, characters: dict[str, int]) -> Setup:
    text = str(DEFAULT_SIMULATIONS) if argument is None else argument
    if not text.isdecimal() or len(text) > 9 or not 1 <= int(text) <= MAX_SIMULATIONS:
        raise ValueError(f"give from 1 to {MAX_SIMULATIONS:,} simulations, as in `mcts:500`")
    return Setup([int(text)], effort=15 * int(text), tree_size=int(text))


@compiled
def _clear_tree(mind: BotMemory, simulations: int) -> None:
    slots = 4
    while slots < 2 * simulations and slots < len(mind.node_key):
        slots *= 2
    for slot in range(slots):
        mind.node_key[slot] = _EMPTY
    mind.node_mask = slots - 1
    mind.nodes_used = mind.edges_used = 0


@compiled
def _node_for(mind: BotMemory, s: State, history: int) -> int:
    """The node of the open question; it is added if it is new and there is room."""
    offer = 0
    for option in range(s.option_count):
        offer ^= blend(s.pc, option_code(s, option))
    key = blend(history, offer) | 1
    node = (key >> 1) & mind.node_mask
    while mind.node_key[node] != key:
        if mind.node_key[node] == _EMPTY:
            first = mind.edges_used
            if 2 * mind.nodes_used > mind.node_mask or first + s.option_count > len(
                mind.edge_option
            ):
                return _NO_NODE
            mind.node_key[node] = key
            mind.node_edges[node] = first
            mind.node_visits[node] = 0
            for option in range(s.option_count):
                mind.edge_option[first + option] = option_code(s, option)
                mind.edge_visits[first + option] = 0
                mind.edge_reward[first + option] = 0.0
            mind.nodes_used += 1
            mind.edges_used += s.option_count
        else:
            node = (node + 1) & mind.node_mask
    return node


@compiled
def _select_edge(mind: BotMemory, s: State, node: int) -> int:
    """Untried edges first, from a random start; then by UCB1."""
    first, count = mind.node_edges[node], s.option_count
    visits = mind.node_visits[node]
    mind.node_visits[node] = visits + 1
    if visits < count:
        edge = roll(s, s.asker, count)
        for _ in range(count):
            if mind.edge_visits[first + edge] == 0:
                break
            edge = edge + 1 if edge + 1 < count else 0
        return first + edge
    reach = _EXPLORATION * math.sqrt(math.log(visits))
    best, best_bound = first, -1.0
    for edge in range(first, first + count):
        tries = max(mind.edge_visits[edge], 1)
        bound = (mind.edge_reward[edge] + reach * math.sqrt(tries)) / tries
        if bound > best_bound:
            best, best_bound = edge, bound
    return best


@inline
def _option_meaning(s: State, code: int) -> int:
    for option in range(s.option_count):
        if option_code(s, option) == code:
            return option
    return 0


@inline
def _is_private(s: State, p: RuleTables, option: int) -> bool:
    card = s.options[option]
    return s.question == Question.CARD and card != R.UNSEEN and s.seen[card] != p.everyone


@compiled
def _descend(mind: BotMemory, p: RuleTables) -> int:
    """Play one game down the tree and on to its end. Returns how many edges it used."""
    s = mind.world
    for seat in range(p.players):
        s.policy[seat] = ASK
        mind.private[seat] = seat
    public = secret_picks = picks_round = depth = 0
    status = advance(s, p)
    while status == Status.ASKING:
        seat, is_secret = s.asker, s.question == Question.PICK and not p.open_picks
        if picks_round and not (is_secret and picks_round == s.regs[R.ROUND]):
            public, secret_picks, picks_round = blend(public, secret_picks), 0, 0
        node = _node_for(mind, s, blend(public, mind.private[seat]))
        if node != _NO_NODE:
            edge = _select_edge(mind, s, node)
            mind.path_edge[depth] = edge
            mind.path_seat[depth] = seat
            depth += 1
            code = mind.edge_option[edge]
            s.answer = _option_meaning(s, code)
            if is_secret:
                secret_picks, picks_round = secret_picks ^ blend(seat, code), s.regs[R.ROUND]
            elif _is_private(s, p, s.answer):
                mind.private[seat] = blend(mind.private[seat], code)
            else:
                public = blend(public, code)
        if node == _NO_NODE or mind.node_visits[node] == 1 or depth == TREE_DEPTH:
            for other in range(p.players):
                s.policy[other] = QUICK
        status = advance(s, p)
    return depth


@inline
def _reward(s: State, p: RuleTables, seat: int) -> float:
    lead = advantage(s, p, seat)
    margin = 0.5 + 0.5 * lead / (abs(lead) + _MARGIN_SCALE)
    return (1 - _MARGIN_WEIGHT) * win_share(s, p, seat) + _MARGIN_WEIGHT * margin


@bot("mcts:N", _set_up)
def search(mind: BotMemory, p: RuleTables, settings: int) -> int:
    simulations = mind.settings[settings]
    _clear_tree(mind, simulations)
    for _ in range(simulations):
        imagine(mind.world, mind.known, p)
        depth = _descend(mind, p)
        if p.stop:
            return GAVE_UP
        for step in range(depth):
            edge = mind.path_edge[step]
            mind.edge_visits[edge] += 1
            mind.edge_reward[edge] += _reward(mind.world, p, mind.path_seat[step])
    # The root's edges are the first ones, in the order of its options.
    best = 0
    for edge in range(1, mind.known.table.option_count):
        lead = mind.edge_visits[edge] - mind.edge_visits[best]
        if lead > 0 or (lead == 0 and mind.edge_reward[edge] > mind.edge_reward[best]):
            best = edge
    return best
