"""Speed as ratios, all from one run: `python benchmarks/speed.py`. Needs the `openspiel` extra.

Each pair is timed in turn, several times, and the best time of each side is kept.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

import pyspiel

import royals_rules as royals
from royals_rules.analysis.experiment import Experiment, Options
from royals_rules.analysis.plans import play_plan
from royals_rules.bots.lineup import line_up
from royals_rules.bots.seating import Seating
from royals_rules.game.driver import Driver
from royals_rules.language.variant import program_of
from royals_rules.simulation.runner import Runner

REPEATS = 5
SIMULATIONS = 1000
GOOFSPIEL = "goofspiel(num_cards=13,players=2,points_order=random)"
Work = Callable[[], int]  # does some work, and returns how many units


def rates(*works: Work) -> list[float]:
    best = [0.0] * len(works)
    for _ in range(REPEATS):
        for index, work in enumerate(works):
            started = time.perf_counter()
            units = work()
            best[index] = max(best[index], units / (time.perf_counter() - started))
    return best


def row(name: str, ratio: float, detail: str) -> None:
    print(f"| {name} | {ratio:.3g} | {detail} |", flush=True)


def against(name: str, ours: float, theirs: float) -> None:
    row(name, ours / theirs, f"{ours:,.0f} and {theirs:,.0f} a second")


def ours(name: str, players: int, bots: str, games: int, jobs: int = 1) -> Work:
    variant = royals.load(name)
    return lambda: (
        royals.simulate(variant, players=players, bots=bots, games=games, seed=1, jobs=jobs).games
    )


def their_games() -> int:
    game = pyspiel.load_game(GOOFSPIEL)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]
    for seed in range(20_000):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return 20_000


def their_search() -> int:
    """MCTSBot needs the turn-based form. Both sides search every real decision of whole games."""
    game = pyspiel.convert_to_turn_based(pyspiel.load_game(GOOFSPIEL))
    bot = pyspiel.MCTSBot(
        game, pyspiel.RandomRolloutEvaluator(1, 1), 2.0, SIMULATIONS, 1000, False, 1, False
    )
    state, simulations = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node() or len(state.legal_actions()) == 1:
            state.apply_action(state.legal_actions()[0])
        else:
            root = bot.mcts_search(state)
            simulations += root.explore_count
            state.apply_action(root.best_child().action)
    return simulations


def our_search() -> int:
    program = program_of(royals.load("goofspiel"), 2)
    seating = Seating(line_up(f"mcts:{SIMULATIONS}", program), program, seed=1)
    searches = 0
    for number in range(10):
        driver = Driver(program, 1, number, listens=False)
        seating.play_out(driver)
        searches += sum(
            bool(decision.seat) and len(decision.options) > 1 for decision, _ in driver.answers
        )
    return searches * SIMULATIONS


def command(*arguments: str, cache: str | None = None) -> tuple[float, int]:
    """The seconds and the peak memory (in kB on Linux) of one command."""
    environment = os.environ | ({"ROYALS_CACHE_DIR": cache} if cache else {})
    # A child starts with its parent's peak, so it is started from a small go-between.
    launcher = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], stdout=s.DEVNULL, stderr=s.DEVNULL); print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", launcher, sys.executable, "-m", "royals_rules", *arguments],
        env=environment,
        capture_output=True,
        check=True,
    )
    return time.perf_counter() - started, int(done.stdout)


def throughput() -> None:
    theirs, classic, goofspiel, greedy = rates(
        their_games,
        ours("classic", 4, "random", 400_000),
        ours("goofspiel", 2, "random", 400_000),
        ours("classic", 4, "greedy", 5000),
    )
    against("random four-player `classic`, against OpenSpiel's Goofspiel", classic, theirs)
    against("random `goofspiel`, against OpenSpiel's", goofspiel, theirs)
    against("`greedy` against `random`", greedy, classic)
    against("search simulations, against `MCTSBot`", *rates(our_search, their_search))
    against(
        "two cores against one",
        *rates(*(ours("goofspiel", 2, "random", 1_000_000, jobs) for jobs in (2, 1))),
    )


def watched() -> int:
    with Runner(jobs=1) as runner:
        options = Options(bots="greedy", seed=1, games=5000)
        experiment = Experiment([royals.load("classic")], 4, options, runner.task)
        play_plan(runner, [*experiment.plan_pilot(), experiment.plan_look()[0]], share=1)
    return experiment.evidence().main.games


def analysis() -> None:
    plain, gathering = rates(ours("classic", 4, "greedy", 5000), watched)
    detail = f"{plain:,.0f} and {gathering:,.0f} games a second"
    row("time of `greedy` play with metrics, against without", plain / gathering, detail)


def growth() -> None:
    short, long = (ours("goofspiel", 2, "random", games) for games in (200_000, 2_000_000))
    # Ten short runs are timed together, so that both sides meet as much of the machine's noise.
    small, large = rates(lambda: sum(short() for _ in range(10)), long)
    row("time for ten times the games", 10 * small / large, "200,000 and 2,000,000 games")
    with tempfile.TemporaryDirectory() as folder:
        for name, flags in (
            ("", ()),
            (", with `--csv`", ("--csv", f"{folder}/games.csv", "--force")),
        ):
            less, more = (
                command("simulate", "goofspiel", "--bots", "random", "--games", games, *flags)[1]
                for games in ("200000", "2000000")
            )
            detail = f"{less // 1024} and {more // 1024} MB"
            row(f"memory for ten times the games{name}", more / less, detail)


def starts() -> None:
    with tempfile.TemporaryDirectory() as cache:
        first, later = (
            command("simulate", "classic", "--bots", "greedy", "--games", "10", cache=cache)[0]
            for _ in range(2)
        )
    print(
        f"\nFirst start {first:.1f} s; later start {later:.1f} s; `validate` {command('validate', 'spy')[0]:.1f} s."
    )


if __name__ == "__main__":
    royals.simulate("classic", bots="greedy", games=2)
    print("| measure | ratio | from |\n| --- | --- | --- |")
    throughput()
    analysis()
    growth()
    starts()
