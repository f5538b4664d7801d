"""The compiled code and the memory that a line-up's bots need."""

from collections.abc import Callable
from functools import partial

import numpy as np

from royals_rules.bots.compiled.answering import shifted_answer
from royals_rules.bots.compiled.memory import SETTINGS, BotMemory
from royals_rules.bots.compiled.probe import probe_game
from royals_rules.bots.learning.compiled.playing import TrainedPlayer, trained_answer
from royals_rules.bots.learning.weights import new_activations, new_features, new_player
from royals_rules.bots.lineup import Lineup
from royals_rules.bots.scale import Scale, scale_of
from royals_rules.bytecode.program import Program
from royals_rules.engine import loader
from royals_rules.engine.knowledge import new_knowledge
from royals_rules.engine.native import jit
from royals_rules.engine.state import SEATS, RuleTables
from royals_rules.support import limits
from royals_rules.support.cores import load_aside
from royals_rules.support.progress import Task

_MOST_NODES = 1 << 19
_EDGES_PER_NODE = 4


def load_bots(lineup: Lineup, task: Task) -> None:
    """Compile or load the code of a line-up's bots, in a way that the task can stop."""
    entries: list[Callable[..., int]] = [shifted_answer, probe_game]
    if lineup.trainings:
        entries.append(trained_answer)
    for entry in entries:
        if not jit.is_loaded(entry):
            load_aside(partial(jit.load, entry), task)


class Equipment:
    """What one thread needs for a line-up's compiled bots. Trained ones must have their weights."""

    def __init__(self, lineup: Lineup, program: Program, tables: RuleTables) -> None:
        self.memory = memory = BotMemory()
        opening = loader.opening(program)
        opening.recalls = False  # nobody in an imagined game listens to answers
        memory.known = new_knowledge(opening)
        memory.world, memory.trial = opening.clone(), opening.clone()
        for number, slot in enumerate(lineup.slots):
            memory.bot[number] = slot.code
            for index, value in enumerate(slot.setup.settings):
                memory.settings[number * SETTINGS + index] = value
        self._make_tree(max(slot.setup.tree_size for slot in lineup.slots))
        self.trained: dict[tuple[int, int], TrainedPlayer] = {}  # by training and slot
        if any(slot.setup.weighs_points for slot in lineup.slots):
            scale = scale_of(program, tables)
            memory.unit = scale.unit
            if lineup.trainings:
                self._seat_trained(lineup, program, scale)

    def _make_tree(self, largest_search: int) -> None:
        memory = self.memory
        nodes = min(4 << largest_search.bit_length(), _MOST_NODES)
        edges = nodes * _EDGES_PER_NODE + limits.CARDS + 1
        memory.node_key = np.zeros(nodes, "q")
        memory.node_edges, memory.node_visits = np.zeros(nodes, "i"), np.zeros(nodes, "i")
        memory.edge_option, memory.edge_visits = np.zeros(edges, "i"), np.zeros(edges, "i")
        memory.edge_reward = np.zeros(edges, "d")

    def _seat_trained(self, lineup: Lineup, program: Program, scale: Scale) -> None:
        features, activations = new_features(program, scale), new_activations()
        addresses = np.zeros(lineup.trainings * SEATS, "q")
        for number, slot in enumerate(lineup.slots):
            assert slot.weights or not slot.setup.config, "the line-up must be trained first"
            for training, weights in enumerate(slot.weights):
                player = new_player(weights.network(), features, activations, slot.setup.settings)
                self.trained[training, number] = player
                addresses[training * SEATS + number] = player.published()
        self.memory.trained_entry = jit.address_of(trained_answer)
        self.memory.trained_players, self.memory.trainings = addresses, lineup.trainings
