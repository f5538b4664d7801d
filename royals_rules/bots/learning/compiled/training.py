"""Learning by self-play: soft Q-learning with a dueling network and Retrace returns.

With temperature t, the worth of the option taken is

    Q = value + t * (its score - the policy's mean score)

and is moved towards a target. For a seat's last decision that is the game's reward; before it,

    target = next value + trace * min(1, policy's chance / actual chance) * (next target - next Q)

Where nothing moves any more, each option's chance goes as exp(worth / t). That is a logit quantal
response equilibrium, which mixes options of like worth and nears Nash's as t falls. Nothing
promises that training gets there, least of all with more than two sides. docs/bots.md has the papers.
"""

import math

from royals_rules.bots.compiled.line import NOT_IN_LINE
from royals_rules.bots.compiled.memory import advantage, win_share
from royals_rules.bots.learning.compiled.feature_list import MOST_FEATURES, MOST_FURTHER_FEATURES
from royals_rules.bots.learning.compiled.network import LEAK, VALUE_ROW, drawn_option
from royals_rules.bots.learning.compiled.playing import (
    TrainedPlayer,
    consider,
    option_in_line,
    trained_answer,
)
from royals_rules.bots.learning.config import Opponents
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Status
from royals_rules.engine.machine import advance, deal_game, restart
from royals_rules.engine.native.jit import compiled, entry, inline
from royals_rules.engine.native.lanes import by_sign, filled, total
from royals_rules.engine.native.structs import Fixed, Lanes, Link, Rows, Scalar, Span, Struct
from royals_rules.engine.ops.common import has
from royals_rules.engine.state import SEATS, RuleTables, State
from royals_rules.engine.streams import draw, roll

KEPT_DECISIONS = 2048  # a longer game is learnt from in parts
KEPT_FEATURES = 128 * KEPT_DECISIONS + MOST_FURTHER_FEATURES
_EXPLORING = 0.02  # the share of answers that are given at random
_TRACE = 0.87
_FORGETTING = 0.06  # how fast a row's second moment follows its latest gradient
_DAMPING = 0.003  # a gradient smaller than this moves its row less than a whole step
_VALUE_RATE = 0.01  # of the rate: every value depends on that one row, so it must move slowly
# Scores count for little in Q. Without this, the hidden units would serve the value alone.
_SCORE_BOOST = 9.0
_LEAST_OPEN = 0.2
_TOO_SLIGHT = 0.002  # an option whose chance is below this is not worth a gradient
_OVER, _STOPPED = Status.OVER.value, Status.STOPPED.value


class Trainer(Struct):
    """One training under way."""

    opening = Link(State)
    game = Link(State)
    learner = Link(TrainedPlayer)
    rival = Link(TrainedPlayer)  # the finished players, or the one who has the line
    opponents = Scalar[int]()  # an `Opponents`
    seed = Scalar[int]("q")
    fair_share = Scalar[float]("d")  # of the wins
    played = Scalar[int]("q")  # games so far

    # The settings that `TrainingRun` gives, and explains.
    batch = Scalar[int]()
    temperature = Scalar[float]("d")
    rate = Scalar[float]("d")
    margin_weight = Scalar[float]("d")

    # The learner's decisions in this game. Their rows and sizes stay in its `features`.
    decisions = Scalar[int]()
    seat = Fixed[int]("B", KEPT_DECISIONS)
    value = Fixed[float]("d", KEPT_DECISIONS)
    worth = Fixed[float]("d", KEPT_DECISIONS)  # Q of the option taken
    carried = Fixed[float]("d", KEPT_DECISIONS)  # how much of its error goes back to earlier ones
    hidden = Rows()
    slope = Rows()  # how Q changes with each hidden unit's sum
    first_feature = Fixed[int]("i", KEPT_DECISIONS + 1)
    first_option_feature = Fixed[int]("i", KEPT_DECISIONS)
    target = Fixed[float]("d", SEATS)  # while going back through them

    # By row: what has gathered since the weights last changed, and how large that usually is.
    gathered = Scalar[int]()  # decisions
    gradient = Rows()
    second_moment = Span[float]("d")
    moment_weight = Span[float]("d")  # corrects the bias of that running mean, as in Adam


@inline
def _openness(value: float, fair_share: float) -> float:
    """Return how open a game still is for a player, from 1 down to nearly 0.

    The temperature falls with it. Otherwise players would throw points away once they are far
    ahead or behind, as nothing changes their chances much.
    """
    chance = value + fair_share
    doubt = chance * (1.0 - chance) / (fair_share * (1.0 - fair_share))
    return min(max(doubt, _LEAST_OPEN), 1.0)


@compiled
def _remember(trainer: Trainer, seat: int, options: int, taken: int, carried: float) -> None:
    """Keep what is needed to learn from the decision that the learner has just considered."""
    features, activations = trainer.learner.features, trainer.learner.activations
    decision = trainer.decisions
    rows, sizes, kept = features.rows, features.sizes, features.option_start[0]
    trainer.first_feature[decision], trainer.first_option_feature[decision] = features.first, kept
    hidden, value_weights = activations.hidden[0], trainer.learner.network.weights[VALUE_ROW]
    value = total(hidden * value_weights)
    temperature = trainer.temperature * _openness(value, trainer.fair_share)
    slope, above_mean = value_weights, 0.0
    for option in range(options):
        share = (1.0 if option == taken else 0.0) - activations.chances[option]
        if abs(share) > _TOO_SLIGHT:
            share *= temperature
            above_mean += share * activations.scores[option]
            slope = slope + filled(share * _SCORE_BOOST) * activations.options[option]
            for index in range(features.option_start[option], features.option_start[option + 1]):
                # From here on, a size includes how much the option's score counts in Q.
                rows[kept], sizes[kept] = rows[index], share * sizes[index]
                kept += 1
    trainer.hidden[decision] = hidden
    trainer.slope[decision] = by_sign(hidden, slope, slope * filled(LEAK))
    trainer.seat[decision], trainer.carried[decision] = seat, carried
    trainer.value[decision], trainer.worth[decision] = value, value + above_mean
    trainer.first_feature[decision + 1] = features.first = kept
    trainer.decisions = decision + 1


@inline
def _push_rows(trainer: Trainer, start: int, end: int, push: Lanes) -> None:
    """Add to the gradient of each of a run of kept features, by its size."""
    rows, sizes = trainer.learner.features.rows, trainer.learner.features.sizes
    gradient = trainer.gradient
    for index in range(start, end):
        gradient[rows[index]] = gradient[rows[index]] + filled(sizes[index]) * push


@compiled
def _gather(trainer: Trainer, has_target: int) -> None:
    """Go back through the kept decisions, and add their errors to the gradient.

    `has_target` is the set of seats whose `target` is known: none, in the middle of a game.
    """
    for decision in range(trainer.decisions - 1, -1, -1):
        seat = trainer.seat[decision]
        error = trainer.target[seat] - trainer.worth[decision] if has(has_target, seat) else 0.0
        trainer.target[seat] = trainer.value[decision] + trainer.carried[decision] * error
        has_target |= 1 << seat
        first_option = trainer.first_option_feature[decision]
        push = trainer.slope[decision] * filled(error)
        _push_rows(trainer, trainer.first_feature[decision], first_option, push)
        push = trainer.hidden[decision] * filled(error)
        _push_rows(trainer, first_option, trainer.first_feature[decision + 1], push)
        trainer.gradient[VALUE_ROW] = trainer.gradient[VALUE_ROW] + push
    trainer.gathered += trainer.decisions
    trainer.decisions = trainer.learner.features.first = 0


@compiled
def _update(trainer: Trainer) -> None:
    """Move each row that has a gradient, by a step that is scaled by that row's second moment."""
    network = trainer.learner.network
    for row in range(VALUE_ROW, network.rows_used):
        gradient = trainer.gradient[row]
        square = total(gradient * gradient)
        if square > 0.0:
            moment, weight = trainer.second_moment[row], trainer.moment_weight[row]
            moment += _FORGETTING * (square - moment)
            weight += _FORGETTING * (1.0 - weight)
            rate = trainer.rate * (_VALUE_RATE if row == VALUE_ROW else 1.0)
            step = rate / (math.sqrt(moment / weight) + _DAMPING)
            network.weights[row] = network.weights[row] + filled(step) * gradient
            trainer.second_moment[row], trainer.moment_weight[row] = moment, weight
            trainer.gradient[row] = filled(0.0)
    trainer.gathered = 0


@inline
def _learners_answer(trainer: Trainer, tables: RuleTables, demanded: int) -> int:
    """Return the learner's answer, which is now and then a random one, and remember it."""
    state, activations = trainer.game, trainer.learner.activations
    kept_features = trainer.learner.features.first
    if trainer.decisions == KEPT_DECISIONS or kept_features + MOST_FEATURES > KEPT_FEATURES:
        _gather(trainer, 0)
    options = consider(state, tables, trainer.learner)
    bits = draw(state, state.asker)
    if demanded != NOT_IN_LINE:
        taken = demanded
    elif (bits >> 32 & 0xFFFF) < _EXPLORING * (1 << 16):
        taken = roll(state, state.asker, options)
    else:
        taken = drawn_option(activations, options, bits)
    chance = activations.chances[taken]
    actual = (1.0 - _EXPLORING) * chance + _EXPLORING / options
    _remember(trainer, state.asker, options, taken, _TRACE * min(chance / actual, 1.0))
    return taken


@inline
def _reward(trainer: Trainer, tables: RuleTables, seat: int) -> float:
    """Return what a finished game pays a seat, beyond a fair share."""
    state, margin = trainer.game, -1.0
    if tables.team[seat] & state.regs[R.ALIVE]:
        ahead = advantage(state, tables, seat)
        margin = ahead / (abs(ahead) + trainer.learner.features.usual_gap)
    won = win_share(state, tables, seat) - trainer.fair_share
    return (1.0 - trainer.margin_weight) * won + trainer.margin_weight * 0.5 * margin


@entry
def train(trainer: Trainer, tables: RuleTables, games: int) -> int:
    """Play and learn until `games` have been played in all. Returns OVER, or STOPPED."""
    state = trainer.game
    while trainer.played < games:
        restart(state, trainer.opening, tables)
        deal_game(state, tables, trainer.seed, trainer.played)
        special_side = tables.team[trainer.played % tables.sides]
        while advance(state, tables) == Status.ASKING and not tables.stop:
            is_special = has(special_side, state.asker)
            if trainer.opponents == Opponents.FINISHED_PLAYERS and not is_special:
                state.answer = trained_answer(state, tables, trainer.rival) - 1
                continue
            demanded = NOT_IN_LINE
            if trainer.opponents == Opponents.FIXED_LINE and is_special:
                demanded = option_in_line(trainer.rival, state, tables)
            state.answer = _learners_answer(trainer, tables, demanded)
        if tables.stop:
            return _STOPPED
        for seat in range(tables.players):
            trainer.target[seat] = _reward(trainer, tables, seat)
        _gather(trainer, tables.everyone)
        if trainer.gathered >= trainer.batch:
            _update(trainer)
        trainer.played += 1
    return _OVER
