"""Who plays a variant in each kind of run."""

from __future__ import annotations

import math
from dataclasses import replace

from royals_rules.bots.learning.config import MOST_TRAININGS, Opponents
from royals_rules.bots.learning.training_run import usual_games
from royals_rules.bots.lineup import Bots, Slot, line_up
from royals_rules.bytecode.program import Program
from royals_rules.language.variant import Variant, program_of
from royals_rules.simulation.arena import Arm

_BRIEF_SHARE, _SCREENING_SHARE = 1 / 6, 1 / 4  # of the usual games of training


def arm_of(variant: Variant, players: int, bots: Bots, trainings: int | None = None) -> Arm:
    """Return a variant with its players, set to gather every fact."""
    program = program_of(variant, players)
    return Arm(program, line_up(bots, program, trainings=trainings), watched=True)


def trained_bot(arm: Arm) -> str | None:
    """Return the name of the bot in every seat, if it is one that learnt by self-play."""
    config = arm.lineup.slots[0].setup.config
    is_trained = config and config.opponents is Opponents.SELF_PLAY and len(arm.lineup.names) == 1
    return arm.lineup.names[0] if is_trained else None


def with_trainings(arm: Arm, numbers: range) -> Arm:
    """Return the arm with these sets of trained players, if it has any."""
    if not arm.lineup.trainings:
        return arm
    lineup = replace(arm.lineup, first_training=numbers.start, trainings=len(numbers))
    return replace(arm, lineup=lineup)


def with_bots(arm: Arm, bots: str) -> Arm:
    """Return the arm with other bots in every seat."""
    return replace(arm, lineup=line_up(bots, arm.program, trainings=arm.lineup.trainings or None))


def with_challenger(arm: Arm, challenger: str, others: str) -> Arm:
    """Return an arm in which one side is the challenger's, moving round from game to game."""
    bots = [challenger] + [others] * (arm.program.sides - 1)
    return Arm(arm.program, line_up(bots, arm.program, trainings=arm.lineup.trainings or None))


def briefly_trained_bot(program: Program) -> str:
    """Return the name of the trained bot that has had a small part of the usual training."""
    return f"trained:{math.ceil(_BRIEF_SHARE * usual_games(program))}"


def among_random_players(arm: Arm) -> Arm:
    """Return the arm that measures `skill`: one of its trained players, or a briefly trained one."""
    if not trained_bot(arm):
        return with_challenger(arm, briefly_trained_bot(arm.program), "random")
    random = line_up("random", arm.program).slots * (arm.program.sides - 1)
    return Arm(arm.program, replace(arm.lineup, slots=(arm.lineup.slots[0], *random)))


def for_screening(arm: Arm) -> Arm:
    """Return the arm with one set of players who have had part of its training.

    They learn from nothing, as players who came from other rules would keep their old habits. Their
    number is one that no full run has.
    """

    def shortened(slot: Slot) -> Slot:
        if not (config := slot.setup.config):
            return slot
        # A training that was asked to be short is not cut further than a usual one would be.
        usual = usual_games(arm.program)
        full = config.games or usual
        games = min(full, math.ceil(_SCREENING_SHARE * max(full, usual)))
        return replace(slot, setup=replace(slot.setup, config=replace(config, games=games)))

    lineup = replace(arm.lineup, slots=tuple(map(shortened, arm.lineup.slots)))
    return with_trainings(replace(arm, lineup=lineup), range(MOST_TRAININGS, MOST_TRAININGS + 1))
