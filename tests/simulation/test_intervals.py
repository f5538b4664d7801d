"""Over 200 seeds, the intervals hold values that are known exactly."""

from functools import cache, partial
from statistics import mean, stdev

import pytest

import royals_rules as royals
from royals_rules.analysis.arms import arm_of
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.plans import PlannedRun, play_plan
from royals_rules.analysis.sample import gather_metrics
from royals_rules.simulation.runner import Runner
from royals_rules.support.progress import Stage


def dice(faces, bonus="0", rounds=1):
    """Each player rolls a die, and the highest total wins. Nobody's choice matters."""
    roll = [
        {"choose_number": {"as": "roll", "min": 1, "max": faces, "pick": "random"}},
        {"gain": "roll"},
    ]
    characters = {id: {"priority": 1} for id in "abcd"}
    return royals.load(
        {
            "rounds": rounds,
            "characters": characters,
            "turn": roll,
            "scoring": {"bonuses": {"extra": bonus}},
        }
    )


@cache
def variant(name):
    return {
        "fair": dice(6),
        "rare ties": dice(250),
        "biased": dice(6, "me.seat == 1"),
        "uneven hands": dice(6).changed(
            overrides={f"characters.{id}.playable": "me.seat == 1" for id in "cd"}
        ),
        "coins": dice(2, rounds=2),
    }[name]


def intervals(names, players, metric, games, seeds):
    arms = [arm_of(variant(name), players, "random,random") for name in names]
    gather, runs = partial(gather_metrics, [METRICS[metric]]), []
    same = {"arms": arms, "gather": gather, "gather_together": gather, "keep": runs.append}
    plan = [
        PlannedRun(stage=Stage.MEASURING, seed=seed, games=range(games), **same)
        for seed in range(seeds)
    ]
    play_plan(Runner(jobs=1), plan, share=1)
    if len(arms) == 1:
        return [run.samples[0].metric(metric) for run in runs]
    return [METRICS[metric].difference(run.together.metrics[metric], 0.05) for run in runs]


CASES = [
    (["fair"], 2, "seat_balance", 1),
    (["fair"], 6, "seat_balance", 1),
    (["biased"], 2, "seat_balance", 1 - 11 / 36),
    (["fair"], 2, "shared_wins", 1 / 6),
    (["rare ties"], 2, "shared_wins", 1 / 250),
    (["fair"], 2, "margin", 35 / 18),
    (["fair"], 2, "skill", 0),
    (["uneven hands"], 2, "character_variety", 1 - (0.25**4 + 0.5**4) / 2),
    (["coins"], 2, "comeback", 1 / 16),
    (["fair", "biased"], 2, "seat_balance", -11 / 36),
    (["fair", "coins"], 4, "seat_balance", 0),
    (["fair", "biased"], 2, "shared_wins", -1 / 36),
]


@pytest.mark.parametrize(("names", "players", "metric", "truth"), CASES)
def test_an_interval_holds_the_truth_and_halves_with_four_times_the_games(
    names, players, metric, truth
):
    found = list(intervals(names, players, metric, 500, 200))
    assert sum(each.low <= truth <= each.high for each in found) >= 180
    wider, narrower = (
        mean(each.high - each.low for each in some)
        for some in (found, intervals(names, players, metric, 2000, 40))
    )
    # Holding the truth is easy if the interval is huge. Seat balance allows for every pair of
    # seats, so it is wider than its own spread needs.
    needed = 2 * 1.96 * stdev(each.value for each in found)
    assert wider <= needed * (2.5 if metric == "seat_balance" else 1.35)
    assert narrower / wider == pytest.approx(0.5, abs=0.1)
