"""A narrated game, on the terminal."""

from collections.abc import Iterable

from royals_rules.game.record import Record
from royals_rules.present.terminal.screen import Screen
from royals_rules.wording.narration import Line
from royals_rules.wording.words import Words


def bot_names(w: Words, bots: str) -> str:
    """A bot that the catalogue does not know goes by the name that it was given."""
    names = dict.fromkeys(bots.split(","))
    return w.joined(w.templates.get(f"bots.{name.partition(':')[0]}", name) for name in names)


def show_title(screen: Screen, w: Words, record: Record, number: int = 0) -> None:
    title = w("tell.title", name=w.title, players=record.players, seed=record.seed)
    if record.humans < record.players:
        title = w("tell.title_bots", title=title, bots=bot_names(w, record.bots))
    screen.paragraph(
        w("tell.title_game", title=title, number=number + 1) if number else title, "bold"
    )


def show_lines(screen: Screen, lines: Iterable[Line], marked: str | None = None) -> None:
    """What the rule `marked` does stands out."""
    for line in lines:
        if line.is_heading:
            screen.heading(line.text)
        elif marked in line.rules:
            screen.paragraph(line.text, "bold yellow", bullet="* ")
        else:
            screen.paragraph(line.text, bullet="  ")
