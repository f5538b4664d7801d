"""How good and how quick the `trained` bot is: `python benchmarks/learning.py [PART...]`.

The parts are the functions in PARTS. All use the usual training, and give 95% intervals that
include the spread between trainings. `equilibrium.py` has its distance from perfect play.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations
from statistics import mean, stdev

import royals_rules as royals
from royals_rules.bots.learning.config import USUAL_TRAININGS, TrainingConfig
from royals_rules.bots.learning.training import Training
from royals_rules.bots.learning.training_run import TrainingRun, usual_games
from royals_rules.bots.lineup import Lineup, line_up
from royals_rules.bots.seating import Seating
from royals_rules.bytecode.program import Program
from royals_rules.game.driver import Driver
from royals_rules.language.variant import program_of
from royals_rules.simulation import results
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.job import Job
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import ALPHA, Estimate, critical_value
from royals_rules.support import bundled

MAIN_CASES = [("classic", 4), ("spy", 4), ("balanced", 4), ("classic", 6), ("classic", 2)]
FAMILY = ("billet_match", "boroughs", "corsairs", "dimsum", "putsch")
SEARCH_GAMES = 1200


def shown(wins: Estimate) -> str:
    return f"{wins.value:.1%} ({100 * wins.low:.1f} to {100 * wins.high:.1f})"


def wins_of_first(
    runner: Runner, arm: Arm, games: int, seed: int = 1, alpha: float = ALPHA
) -> Estimate:
    """Return the win rate of the line-up's first bot."""
    sums = runner.run(Job((arm,), seed, games, results.summarise)).sums
    return sums["bot_wins"].rate(0, alpha)


def among_trained(name: str, players: int | None, bot: str) -> Arm:
    """Return a table of trained players at which one side is the bot's."""
    program = program_of(royals.load(name), players)
    return Arm(program, line_up([bot] + ["trained"] * (program.sides - 1), program))


def strength() -> None:
    """The interval of `mcts` allows for the number of variants, by Bonferroni's correction."""
    print("| variant | fair share | one `greedy` | one `mcts:1000` |\n| --- | --- | --- | --- |")
    names = [name for name in bundled.variants() if name not in FAMILY]
    for name in names:
        greedy, search = (among_trained(name, None, bot) for bot in ("greedy", "mcts:1000"))
        with Runner() as runner:
            wins = (
                wins_of_first(runner, greedy, 2400),
                wins_of_first(runner, search, SEARCH_GAMES, alpha=ALPHA / len(names)),
            )
        fair = 1 / greedy.program.sides
        print(f"| `{name}` | {fair:.0%} | {' | '.join(map(shown, wins))} |", flush=True)


def family() -> None:
    """The whole games are too long for so much search."""
    print("| game | one `greedy` | one `mcts:100` |\n| --- | --- | --- |")
    for name in FAMILY:
        wins = (
            royals.simulate(
                name, players=4, bots=[bot, *["trained"] * 3], games=games, seed=1
            ).bots[bot]["win_rate"]
            for bot, games in (("greedy", 2000), ("mcts:100", 300))
        )
        print(f"| `{name}` | {' | '.join(map(shown, wins))} |", flush=True)


def exploitation() -> None:
    """Every line of picks is tried, and the best is played again on other deals."""
    print("| variant | players | challenger | best fixed line |\n| --- | --- | --- | --- |")
    for name, players in MAIN_CASES:
        with Runner() as runner:
            challenger = wins_of_first(runner, among_trained(name, players, "challenger"), 24_000)
            arm = runner.trained(among_trained(name, players, "trained"))
            program = arm.program
            lines = [
                replace(arm, lineup=arm.lineup.with_line(picks, program))
                for picks in permutations(program.characters, program.rounds)
            ]
            best = max(lines, key=lambda line: wins_of_first(runner, line, 1200).value or 0)
            line = wins_of_first(runner, best, 24_000, seed=2)
        print(f"| `{name}` | {players} | {shown(challenger)} | {shown(line)} |", flush=True)


def convergence() -> None:
    games = usual_games(program_of(royals.load("classic"), 4))
    print("| games of training | wins by seat |\n| --- | --- |")
    for amount in (games, 4 * games):
        played = royals.simulate("classic", bots=f"trained:{amount}", games=60_000, seed=1)
        print(f"| {amount:,} | {', '.join(shown(seat['win_rate']) for seat in played.seats)} |")


def coverage(runs: int = 10) -> None:
    """Each run has trainings of its own. The long-run mean is that of all the other runs."""
    program = program_of(royals.load("classic"), 4)
    with Runner() as runner:
        lineup = replace(line_up("trained", program), trainings=runs * USUAL_TRAININGS)
        [slot] = runner.trained(Arm(program, lineup)).lineup.slots
        figures = []
        for run in range(runs):
            own = replace(slot, weights=slot.weights[run::runs])
            arm = Arm(program, Lineup((own,), rotates=True, trainings=USUAL_TRAININGS))
            sums = runner.run(Job((arm,), run, 10_000, results.summarise)).sums
            measures = [sums[name] for name in ("seat_wins", "picks", "character_wins")]
            figures.append([each.rate(index) for each in measures for index in range(len(each))])
    held = [
        one.low <= mean(other.value for other in alike if other is not one) <= one.high
        for alike in zip(*figures, strict=True)
        for one in alike
    ]
    print(f"{sum(held)} of {len(held)} intervals, from {runs} runs, hold the long-run mean.")


def _bluff_game(seating: Seating, driver: Driver, meek_seat: int = 0) -> Iterator[tuple[str, bool]]:
    """Play a game of `bluff`, and yield each chance to claim or challenge, and if it was taken.

    The player in `meek_seat` is as trained, but never challenges.
    """
    _, challenge = driver.program.choices
    driver.resume()
    driver.settle()
    while decision := driver.decision:
        answer = seating.choose(driver)
        if driver.state.pc in challenge.addresses:
            answer = decision.options.index("no") if decision.seat == meek_seat else answer
            yield "challenge", decision.options[answer] == "yes"
        elif decision.question == "may":
            hand = driver.view(decision.seat).zones[f"p{decision.seat}.hand"]
            yield "truth" if "queen" in hand else "bluff", decision.options[answer] == "yes"
        driver.answer_at(answer)
        driver.settle()


def _over_trainings(figures: Sequence[float]) -> str:
    """Return the mean of a figure from each of the usual trainings, with its interval."""
    middle, half_width = (
        mean(figures),
        critical_value(len(figures)) * stdev(figures) / len(figures) ** 0.5,
    )
    return f"{middle:.1%} ({100 * (middle - half_width):.1f} to {100 * (middle + half_width):.1f})"


def _bluff_habits(program: Program, games: int) -> list[str]:
    """Return the rates of true claims, bluffs and challenges, and the wins that meekness adds."""
    seating = Seating(line_up("trained", program), program, 1)
    figures = defaultdict(lambda: [[] for _ in range(USUAL_TRAININGS)])
    for number in range(games):
        seating.begin(number)
        training, seat = number % USUAL_TRAININGS, number // USUAL_TRAININGS % program.players
        usual, meek = (Driver(program, 1, number, listens=False) for _ in range(2))
        for chance, is_taken in _bluff_game(seating, usual):
            figures[chance][training].append(is_taken)
        list(_bluff_game(seating, meek, seat + 1))
        figures["meek"][training].append(meek.shares[seat] - usual.shares[seat])
    columns = ("truth", "bluff", "challenge", "meek")
    return [_over_trainings([mean(own) for own in figures[name]]) for name in columns]


def _known_to_be_meek(players: int) -> str:
    """Return the wins that the last seat gains if it may not challenge, and all practise so."""
    barred = {"actions.claim.1.offer.where": f"player.seat != {players}"}
    usual, meek = (
        royals.simulate(variant, players=players, bots="trained", games=24_000, seed=1).seats[-1]
        for variant in (royals.load("bluff"), royals.load("bluff", overrides=barred))
    )
    return f"{shown(usual['win_rate'])} → {shown(meek['win_rate'])}"


def bluffing() -> None:
    """A player never challenges: unknown to the others, on the same deals; then known to them."""
    print(
        "| players | claims with a Queen | claims without | challenges "
        "| change in wins of one who never does | wins of a seat that is known never to |"
    )
    print("| --- " * 6 + "|")
    for players in (2, 4):
        habits = _bluff_habits(program_of(royals.load("bluff"), players), 2400)
        print(f"| {players} | {' | '.join(habits)} | {_known_to_be_meek(players)} |", flush=True)


def best_seconds(*works: Callable[[], object]) -> list[float]:
    """Time each piece of work in turn, five times, and return each one's best."""
    best = [float("inf")] * len(works)
    for _ in range(5):
        for index, work in enumerate(works):
            started = time.perf_counter()
            work()
            best[index] = min(best[index], time.perf_counter() - started)
    return best


def speed() -> None:
    classic = royals.load("classic")
    play = partial(royals.simulate, classic, seed=1, jobs=1)
    greedy, trained, training = best_seconds(
        partial(play, bots="greedy", games=5000),
        partial(play, bots="trained", games=25_000),
        lambda: Training(TrainingRun(program_of(classic, 4), TrainingConfig(), 0), None).finish(),
    )
    print(f"`trained` plays {5 * greedy / trained:.1f} times as many games a second as `greedy`.")
    print(f"One training takes {training:.1f} s, as long as {5000 * training / greedy:,.0f} games.")


PARTS = [strength, family, exploitation, convergence, coverage, bluffing, speed]

if __name__ == "__main__":
    for part in PARTS:
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
            print()
