"""How a trained player answers."""

from royals_rules.bots.compiled.line import NOT_IN_LINE, option_of_kind, place_in_line
from royals_rules.bots.compiled.memory import SETTINGS
from royals_rules.bots.learning.compiled.feature_list import Features
from royals_rules.bots.learning.compiled.features import read_features
from royals_rules.bots.learning.compiled.network import Activations, Network, drawn_option, forward
from royals_rules.bytecode.signals import Question
from royals_rules.engine.native.jit import entry, inline
from royals_rules.engine.native.structs import Fixed, Link, Struct
from royals_rules.engine.state import RuleTables, State
from royals_rules.engine.streams import draw

_CLEARLY = 2.0  # a clear favourite is this many times as likely as any other option


class TrainedPlayer(Struct):
    """One network, with the scratch memory of the thread that uses it."""

    network = Link(Network)
    features = Link(Features)
    activations = Link(Activations)
    line = Fixed[int]("h", SETTINGS)  # by pick of a game: the kind that it must be, or NO_KIND


@inline
def option_in_line(player: TrainedPlayer, state: State, tables: RuleTables) -> int:
    """Return the option that the player's line demands, or NOT_IN_LINE."""
    if state.question != Question.PICK:
        return NOT_IN_LINE
    return option_of_kind(state, player.line[place_in_line(state, tables)])


@entry
def consider(state: State, tables: RuleTables, player: TrainedPlayer) -> int:
    """Leave the chance of each option in the player's `activations`, and return how many there are."""
    read_features(player.features, state, tables)
    forward(player.network, player.features, player.activations, state.option_count)
    return state.option_count


@entry
def trained_answer(state: State, tables: RuleTables, player: TrainedPlayer) -> int:
    """Return the option that the player takes, counting from 1."""
    if state.option_count == 1:
        return 1
    option = option_in_line(player, state, tables)
    if option == NOT_IN_LINE:
        options = consider(state, tables, player)
        option = drawn_option(player.activations, options, draw(state, state.asker))
        chances, rivals = player.activations.chances, 0
        for other in range(options):
            rivals += _CLEARLY * chances[other] > chances[option]
        state.is_unsure = rivals > 1  # the option itself is always counted
    return 1 + option
