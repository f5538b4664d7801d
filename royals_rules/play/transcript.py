"""A narrated game, on the terminal."""

from collections.abc import Iterable

from royals_rules.game.record import Record
from royals_rules.present.terminal.screen import Screen
from royals_rules.wording.narration import Passage
from royals_rules.wording.words import Words


def bot_names(words: Words, bots: str) -> str:
    """Return the bots in words. One that the catalogue lacks goes by the name it was given."""
    names = dict.fromkeys(bots.split(","))
    return words.joined(
        words.templates.get(f"bots.{name.partition(':')[0]}", name) for name in names
    )


def show_title(screen: Screen, words: Words, record: Record, number: int = 0) -> None:
    """Show the variant, the players, the seed and the bots, and the game's number if any."""
    title = words("tell.title", name=words.title, players=record.players, seed=record.seed)
    if record.humans < record.players:
        title = words("tell.title_bots", title=title, bots=bot_names(words, record.bots))
    screen.paragraph(
        words("tell.title_game", title=title, number=number + 1) if number else title, "bold"
    )


def show_lines(screen: Screen, passages: Iterable[Passage], marked: str | None = None) -> None:
    """Show a story. What the rule `marked` does stands out."""
    for passage in passages:
        if passage.is_heading:
            screen.heading(passage.text)
        elif marked in passage.rules:
            screen.paragraph(passage.text, "bold yellow", bullet="* ")
        else:
            screen.paragraph(passage.text, bullet="  ")
