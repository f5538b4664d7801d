"""How far trained players can be trusted: three ways of catching them playing badly.

The thresholds are our judgement, and are listed in the docs.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from royals_rules.analysis.challenges import Table, challenge, challenge_arms, challenge_cost
from royals_rules.analysis.experiments import STRONG, Experiments, RunSize, trained_bot
from royals_rules.analysis.records import Finding, TrustFigures
from royals_rules.analysis.sample import Sample
from royals_rules.bots.learning.course import MOST_GAMES
from royals_rules.bots.learning.lesson import Lesson, usual_games
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.figures import percent
from royals_rules.support.messages import Message, joined
from royals_rules.support.shell import command_line
from royals_rules.wording.variant_names import VariantNames

SHAKY = "shaky-verdict"
_CHALLENGED_TRAININGS = 3
_CHALLENGER_SIZE = RunSize(share=0.6, least=600)
_SEARCH_SIZE = RunSize(share=0.04, least=100)
# A rival wins too much if it is this far above a fair share, or half as much again as one.
_MOST_SURPLUS, _MOST_RELATIVE_SURPLUS = 0.12, 0.5
# Sets of players have different habits if two of them are this far apart.
_WIDEST_PLAY_RATES, _WIDEST_SEAT_WINS = 0.6, 0.25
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


def _rivals(arm: Arm) -> list[tuple[str, Table]]:
    """Return the challenger and the searching bot, each with the table that it meets."""
    bot = trained_bot(arm)
    assert bot
    challenged = min(arm.lineup.trainings, _CHALLENGED_TRAININGS)
    return [
        (bot.replace("trained", "challenger"), Table(bot, _CHALLENGER_SIZE, challenged)),
        (STRONG, Table(bot, _SEARCH_SIZE)),
    ]


def trust_arms(arm: Arm) -> list[Arm]:
    """Return the arms that `check_trust` plays, so that their training can be planned."""
    return [challenge_arms(arm, [rival], table)[0] for rival, table in _rivals(arm)]


def trust_cost(experiments: Experiments, arm: Arm) -> float:
    """Return the cost of the games of `check_trust`."""
    return sum(challenge_cost(experiments, arm, rival, table) for rival, table in _rivals(arm))


def check_trust(experiments: Experiments, arm: Arm) -> Trust:
    """Play a challenger, and a bot that searches, against an arm's trained players."""
    challenger, search = (
        challenge(experiments, arm, [rival], table, experiments.seed)[0]
        for rival, table in _rivals(arm)
    )
    return Trust(challenger, search)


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
        wins = main.measures["seat_wins"].ratios_by_training(seat) or [0.0]
        if max(wins) - min(wins) > _WIDEST_SEAT_WINS:
            ends = {"least": percent(min(wins)), "most": percent(max(wins))}
            yield Message("trust.seat_habits", seat=seat + 1, **ends)
    for index, id in enumerate(program.characters):
        rates = main.measures["played_by"].ratios_by_training(index) or [0.0]
        if max(rates) - min(rates) > _WIDEST_PLAY_RATES:
            ends = {"least": percent(min(rates)), "most": percent(max(rates))}
            yield Message("trust.character_habits", character=names.card(id), **ends)


def _doubts(tested: Tested) -> dict[str, Message]:
    """Return each reason to doubt the players, by its name."""
    names, main, trust = tested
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
        search_bot=STRONG,
        doubts=list(_doubts(tested)),
    )


def _longer_training(arm: Arm) -> str:
    """Return the bot that has had several times this arm's training, and at least the usual."""
    course = arm.lineup.slots[0].setup.course
    assert course
    games = _MORE_TRAINING * Lesson(arm.program, course, 0).games
    if games <= usual_games(arm.program):
        return "trained"
    return f"trained:{min(round(games, 2 - len(str(games))), MOST_GAMES)}"


def shaky_verdict(all_tested: Sequence[Tested], arguments: Sequence[str]) -> Finding | None:
    """Return the warning that the players are in doubt, if they are. `arguments` name the command."""
    doubted = [(tested, doubts) for tested in all_tested if (doubts := _doubts(tested))]
    if not doubted:
        return None
    has_two_variants = any(tested.names is not all_tested[0].names for tested in all_tested)
    reasons = [
        Message(
            "trust.in_variant" if has_two_variants else "trust.with_players",
            players=tested.main.arm.program.players,
            variant=Message(
                "comparison.a" if tested.names is all_tested[0].names else "comparison.b"
            ),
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
