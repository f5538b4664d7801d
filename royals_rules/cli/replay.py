import textwrap
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from royals_rules.cli import options as o
from royals_rules.cli import running
from royals_rules.support.problems import refusal


def replay(
    file: Annotated[Path, Argument(metavar="RECORD", help="A game saved by `watch` or `play`.")],
    seat: Annotated[
        int | None, Option(min=1, metavar="N", help="Tell only what this seat knew.")
    ] = None,
    as_example: Annotated[
        bool, Option("--as-example", help="Print it as an entry for `examples`.")
    ] = False,
    language: o.Language = "en",
) -> None:
    """Narrate a saved game, or turn it into an example.

    Example: royals replay game.json --seat 2
    """
    from royals_rules.game import scripting
    from royals_rules.game.record import Record
    from royals_rules.language.reading.writer import to_yaml
    from royals_rules.play.transcript import show_lines, show_title
    from royals_rules.wording.narration import REFEREE, narrate

    if seat and as_example:
        raise BadParameter("an example holds the whole game, so it takes no --seat")
    with running.reporting():
        record = Record.open(file)
        w = running.words(record.variant, language)
        if as_example:
            if not (example := scripting.as_example(record)):
                raise refusal(
                    str(file),
                    "not-found",
                    "this game stopped during its set-up",
                    "go on with `royals play --resume`",
                )
            print(textwrap.indent(to_yaml({f"the game of {file.stem}": example}), "  "), end="")
            running.note(w("files.paste"))
            return
        if seat and seat > record.players:
            raise refusal(
                "--seat",
                "out-of-range",
                f"this game has no seat {seat}",
                f"choose from 1 to {record.players}",
            )
        screen, driver = running.screen(), record.replay()
        show_title(screen, w, record)
        show_lines(screen, narrate(w, driver, 1 << seat - 1 if seat else REFEREE))
        if not driver.is_over:
            screen.heading(w("tell.unfinished"))
