"""The results of a simulation, for the terminal."""

from royals_rules import limits
from royals_rules.present.figures import interval
from royals_rules.present.terminal import Screen
from royals_rules.present.words import Words
from royals_rules.simulation.results import Figures, Results

_BAR_WIDTH = 16


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def show_seats(screen: Screen, seats: list[Figures]) -> None:
    best = max(seat["win_rate"].value or 0 for seat in seats) or 1
    rows = [
        (
            number,
            interval(seat["win_rate"]),
            "█" * round(_BAR_WIDTH * (seat["win_rate"].value or 0) / best),
            interval(seat["score"], percent=False),
        )
        for number, seat in enumerate(seats, start=1)
    ]
    screen.table(("Seat", "Wins", "", "Average score"), rows)


def show_results(screen: Screen, results: Results, words: Words) -> None:
    bots = ", ".join(results.bots)
    screen.line(
        f"{results.variant}: {counted(results.games, 'game')}, {results.players} players, {bots}, seed {results.seed}",
        "bold",
    )
    screen.line(
        f"A fair share of the wins is {1 / results.sides:.1%}. Brackets hold 95% intervals."
    )
    show_seats(screen, results.seats)
    if len(results.bots) > 1:
        rows = [
            (name, interval(bot["win_rate"]), interval(bot["score"], percent=False))
            for name, bot in results.bots.items()
        ]
        screen.table(("Bot", "Wins", "Average score"), rows)
    rows = [
        (words.name(id), interval(found["pick_rate"]), interval(found["win_rate"]))
        for id, found in results.characters.items()
    ]
    screen.table(("Character", "Share of picks", "Wins when played"), rows)
    screen.line()
    screen.line(f"Shared wins: {interval(results.shared_wins)}")
    if results.truncated:
        screen.paragraph(
            f"{counted(results.truncated, 'game')} reached {limits.STEPS_PER_GAME:,} steps and were cut short; they are scored as they stood.",
            "yellow",
        )
