"""How a trained player answers."""

from royals_rules.bots.compiled.line import NOT_IN_LINE, option_of_kind, place_in_line
from royals_rules.bots.compiled.memory import SETTINGS
from royals_rules.bots.learning.compiled.features import look
from royals_rules.bots.learning.compiled.network import Network, Thought, drawn_option, think
from royals_rules.bots.learning.compiled.sight import Sight
from royals_rules.bytecode.signals import Question
from royals_rules.engine.native.jit import entry, inline
from royals_rules.engine.native.structs import Fixed, Link, Struct
from royals_rules.engine.state import RuleTables, State
from royals_rules.engine.streams import draw

_CLEARLY = 2.0  # a clear favourite is this many times as likely as any other option


class TrainedPlayer(Struct):
    """One network, with the scratch memory of the thread that uses it."""

    network = Link(Network)
    sight = Link(Sight)
    thought = Link(Thought)
    line = Fixed[int](
        "b", SETTINGS
    )  # for each pick of a game: the kind that it must be, or NO_KIND


@inline
def option_in_line(player: TrainedPlayer, state: State, tables: RuleTables) -> int:
    """Return the option that the player's line demands, or NOT_IN_LINE."""
    if state.question != Question.PICK:
        return NOT_IN_LINE
    return option_of_kind(state, player.line[place_in_line(state, tables)])


@entry
def consider(state: State, tables: RuleTables, player: TrainedPlayer) -> int:
    """Leave the chance of each option in the player's `thought`, and return how many there are."""
    look(player.sight, state, tables)
    think(player.network, player.sight, player.thought, state.option_count)
    return state.option_count


@entry
def trained_answer(state: State, tables: RuleTables, player: TrainedPlayer) -> int:
    """Return the option that the player takes, counting from 1."""
    if state.option_count == 1:
        return 1
    option = option_in_line(player, state, tables)
    if option == NOT_IN_LINE:
        options = consider(state, tables, player)
        option = drawn_option(player.thought, options, draw(state, state.asker))
        chances, rivals = player.thought.chances, 0
        for other in range(options):
            rivals += _CLEARLY * chances[other] > chances[option]
        state.is_unsure = rivals > 1  # the option itself is always counted
    return 1 + option
