"""A narrated game: its title, and its passages on the terminal."""

from collections.abc import Iterable

from royals_rules.game.record import Record
from royals_rules.present.terminal.screen import Screen
from royals_rules.wording.narration import Passage
from royals_rules.wording.words import Words


def _bot_names(words: Words, bots: str) -> str:
    """Return the bots in words. One that the catalogue lacks goes by the name it was given."""
    names = dict.fromkeys(bots.split(","))
    return words.joined(
        words.templates.get(f"bots.{name.partition(':')[0]}", name) for name in names
    )


def title_of(words: Words, record: Record, game_number: int = 0) -> str:
    """Return the line that names a game's variant, players, seed and bots."""
    title = words("tell.title", name=words.title, players=record.players, seed=record.seed)
    if record.humans < record.players:
        title = words("tell.title_bots", title=title, bots=_bot_names(words, record.bots))
    if game_number:
        title = words("tell.title_game", title=title, number=game_number + 1)
    return title


def show_lines(screen: Screen, passages: Iterable[Passage]) -> None:
    """Show a story."""
    for passage in passages:
        if passage.is_heading:
            screen.heading(passage.text)
        else:
            screen.paragraph(passage.text, bullet="  ")
