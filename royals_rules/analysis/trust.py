"""How far trained players can be trusted: three ways of catching them playing badly.

The thresholds are our judgement, and are listed in the docs.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import pstdev
from typing import NamedTuple

from royals_rules.analysis.arms import trained_bot, with_challenger, with_trainings
from royals_rules.analysis.records import SHAKY, Finding, TrustFigures
from royals_rules.analysis.sample import Sample
from royals_rules.bots.learning.config import MOST_GAMES
from royals_rules.bots.learning.training_run import TrainingRun, usual_games
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.figures import percent
from royals_rules.support.messages import Message, joined
from royals_rules.support.shell import command_line
from royals_rules.wording.variant_names import VariantNames

_SEARCH_BOT = "mcts:100"
_CHALLENGED_TRAININGS = 3
# A rival wins too much if it is this far above a fair share, or half as much again as one.
_MOST_SURPLUS, _MOST_RELATIVE_SURPLUS = 0.12, 0.5
# Sets of players have different habits if a figure's standard deviation among them is above this.
_PLAY_RATE_SPREAD, _SEAT_WINS_SPREAD = 0.2, 0.08
_GAMES_TO_SHOW_A_HABIT = 100  # for each set
_MORE_TRAINING = 4


@dataclass(frozen=True)
class Trust:
    """The runs that test one variant's trained players, at one number of players."""

    challenger: Sample
    search: Sample


class Tested(NamedTuple):
    """A variant's main run, and the tests of its players."""

    names: VariantNames
    main: Sample
    trust: Trust
    label: str = ""  # A or B, or nothing in a report


def challenger_arm(arm: Arm) -> Arm:
    """Return a few sets of an arm's trained players, each with a challenger in one seat."""
    bot = str(trained_bot(arm))
    challenged = range(min(arm.lineup.trainings, _CHALLENGED_TRAININGS))
    return with_trainings(
        with_challenger(arm, bot.replace("trained", "challenger"), bot), challenged
    )


def search_arm(arm: Arm) -> Arm:
    """Return an arm's trained players, with a bot that searches in one seat."""
    return with_challenger(arm, _SEARCH_BOT, str(trained_bot(arm)))


def _wins_too_much(rival: Sample) -> bool:
    fair, wins = 1 / rival.arm.program.sides, rival.rate("wins")
    most = fair + min(_MOST_SURPLUS, _MOST_RELATIVE_SURPLUS * fair)
    return (wins.value or 0) > most and wins.low > fair


def _different_habits(names: VariantNames, main: Sample) -> Iterator[Message]:
    """Yield each figure on which the sets of players are far apart."""
    program = main.arm.program
    if main.games < _GAMES_TO_SHOW_A_HABIT * main.arm.lineup.trainings:
        return
    for seat in range(program.sides):
        wins = main.statistics["seat_wins"].ratios_by_training(seat) or [0.0]
        if pstdev(wins) > _SEAT_WINS_SPREAD:
            ends = {"least": percent(min(wins)), "most": percent(max(wins))}
            yield Message("trust.seat_habits", seat=seat + 1, **ends)
    for index, id in enumerate(program.characters):
        rates = main.statistics["played_by"].ratios_by_training(index) or [0.0]
        if pstdev(rates) > _PLAY_RATE_SPREAD:
            ends = {"least": percent(min(rates)), "most": percent(max(rates))}
            yield Message("trust.character_habits", character=names.card(id), **ends)


def _doubts(tested: Tested) -> dict[str, Message]:
    """Return each reason to doubt the players, by its name."""
    names, main, trust, _ = tested
    fair, doubts = percent(1 / main.arm.program.sides), {}
    for name, rival in (("challenger", trust.challenger), ("search", trust.search)):
        if _wins_too_much(rival):
            doubts[name] = Message(f"trust.{name}", wins=percent(rival.value("wins")), fair=fair)
    if habit := next(_different_habits(names, main), None):
        doubts["habits"] = habit
    return doubts


def trust_figures(tested: Tested) -> TrustFigures:
    """Return what the tests of the players showed."""
    return TrustFigures(
        challenger=tested.trust.challenger.rate("wins"),
        search=tested.trust.search.rate("wins"),
        search_bot=_SEARCH_BOT,
        doubts=list(_doubts(tested)),
    )


def _longer_training(arm: Arm) -> str:
    """Return the bot that has had several times this arm's training, and at least the usual."""
    config = arm.lineup.slots[0].setup.config
    assert config
    games = _MORE_TRAINING * TrainingRun(arm.program, config, 0).games
    if games <= usual_games(arm.program):
        return "trained"
    return f"trained:{min(round(games, 2 - len(str(games))), MOST_GAMES)}"


def shaky_verdict(all_tested: Sequence[Tested], arguments: Sequence[str]) -> Finding | None:
    """Return the warning that the players are in doubt, if they are. `arguments` name the command."""
    doubted = [(tested, doubts) for tested in all_tested if (doubts := _doubts(tested))]
    if not doubted:
        return None
    reasons = [
        Message(
            "trust.in_variant" if tested.label else "trust.with_players",
            players=tested.main.arm.program.players,
            variant=tested.label,
            doubts=joined(doubts.values(), "list.semicolon"),
        )
        for tested, doubts in doubted
    ]
    first, first_doubts = doubted[0]
    players = first.main.arm.program.players
    bots = _longer_training(first.main.arm)
    flags = ["--players", str(players), "--bots", bots]
    message = Message(
        "trust.shaky",
        reasons=joined(reasons, "list.space"),
        command=command_line(["royals", *arguments, *flags]),
        bots=bots,
    )
    return Finding(code=SHAKY, players=players, subject=next(iter(first_doubts)), message=message)
