"""What may follow a compiled bot's name, as in `mcts:500`, and what that sets up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from royals_rules.bots.compiled.memory import SETTINGS
from royals_rules.bots.learning.config import MOST_GAMES, Opponents, TrainingConfig
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import Program
from royals_rules.language.spelling import fold, suggest
from royals_rules.support import limits
from royals_rules.support.messages import Message

DEFAULT_SIMULATIONS = 1000
MAX_SIMULATIONS = 100_000_000
GREEDY_EFFORT = 50
_TRAINED_EFFORT = 8
_EFFORT_PER_SIMULATION = 15


@dataclass(frozen=True)
class Setup:
    """What one bot of a line-up needs."""

    settings: Sequence[int] = ()  # numbers that the compiled bot reads
    effort: int = 1  # roughly, in random games, what playing one game costs
    tree_size: int = 0  # nodes that its search may add
    weighs_points: bool = True  # so it needs to know the scale of the points
    config: TrainingConfig | None = (
        None  # if it is trained; `settings` is then a line of picks to keep to
    )


@dataclass(frozen=True)
class Spec:
    """How a bot is written after `--bots`."""

    usage: str
    # From what follows the colon, if there is one. Raises ValueError with the fix.
    set_up: Callable[[str | None, Program], Setup]


def _takes_nothing(setup: Setup) -> Callable[[str | None, Program], Setup]:
    def set_up(argument: str | None, program: Program) -> Setup:
        if argument is not None:
            raise ValueError(Message("bot.takes_nothing"))
        return setup

    return set_up


def _count(text: str, most: int, help_key: str) -> int:
    """Return a count from 1 to `most`, or raise ValueError with the help."""
    is_number = text.isdecimal() and len(text) <= len(str(most))
    if not is_number or not 1 <= int(text) <= most:
        raise ValueError(Message(help_key, most=most))
    return int(text)


def _set_up_search(argument: str | None, program: Program) -> Setup:
    simulations = DEFAULT_SIMULATIONS
    if argument is not None:
        simulations = _count(argument, MAX_SIMULATIONS, "bot.simulations")
    return Setup([simulations], effort=_EFFORT_PER_SIMULATION * simulations, tree_size=simulations)


def _set_up_line(argument: str | None, program: Program) -> Setup:
    characters = program.characters
    picks = [fold(id) for id in (argument or "").split("/")]
    if not argument or len(picks) > limits.ROUNDS * program.picks:
        raise ValueError(Message("bot.line", example="/".join(characters[:3])))
    for id in picks:
        if id not in characters:
            suggestion = suggest(id, characters)
            raise ValueError(Message("bot.not_a_character", name=id, suggestion=suggestion))
    kinds = list(program.kinds_of(picks))
    return Setup(kinds + [R.NO_KIND] * (SETTINGS - len(kinds)), effort=GREEDY_EFFORT)


def _set_up_trained(opponents: Opponents) -> Callable[[str | None, Program], Setup]:
    def set_up(argument: str | None, program: Program) -> Setup:
        games = None if argument is None else _count(argument, MOST_GAMES, "bot.training_games")
        return Setup(effort=_TRAINED_EFFORT, config=TrainingConfig(games, opponents))

    return set_up


SPECS = {
    "trained": Spec("trained[:GAMES]", _set_up_trained(Opponents.SELF_PLAY)),
    "challenger": Spec("challenger[:GAMES]", _set_up_trained(Opponents.FINISHED_PLAYERS)),
    "greedy": Spec("greedy", _takes_nothing(Setup(effort=GREEDY_EFFORT))),
    "line": Spec("line:a/b/c", _set_up_line),
    "mcts": Spec("mcts:N", _set_up_search),
    "random": Spec("random", _takes_nothing(Setup(effort=1, weighs_points=False))),
}
