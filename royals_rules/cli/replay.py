"""The command `royals replay`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from royals_rules.cli import options, output, running
from royals_rules.cli.stories import show_story
from royals_rules.support.messages import Message


def replay(
    file: Annotated[Path, Argument(metavar="RECORD", help="A game saved by `watch` or `play`.")],
    seat: Annotated[
        int | None, Option(min=1, metavar="N", help="Tell only what this seat knew.")
    ] = None,
    as_example: Annotated[
        bool, Option("--as-example", help="Print it as an entry for `examples`.")
    ] = False,
    language: options.Language = "en",
) -> None:
    """Narrate a saved game, or turn it into an example.

    Example: royals replay game.json --seat 2
    """
    if seat and as_example:
        raise BadParameter(Message("commands.replay.example_with_seat"))
    with running.reporting(language=language):
        from royals_rules.api.stories import replay

        story = replay(file, seat=seat, language=language)
        if as_example:
            print(story.as_example(), end="")
            output.note(Message("files.paste").in_language(language))
        else:
            show_story(story)
