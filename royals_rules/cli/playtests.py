"""The command `royals playtests`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from royals_rules.cli import long_work, options, running


def playtests(
    folder: Annotated[Path, Argument(metavar="[FOLDER]", help="Where the games were kept.")] = Path(
        "playtests"
    ),
    language: options.Language = "en",
    html: Annotated[Path | None, Option(metavar="FILE", help="Also write a page.")] = None,
    force: options.Force = False,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Say what people's games show, beside what the bots do.

    Example: royals playtests --html playtests.html
    """
    with running.reporting(as_json, language):
        from royals_rules.analysis.playtests.playtests import playtests

        write_page = long_work.page_writer(html, force, language)
        long_work.work_and_show(
            partial(playtests, folder, jobs=jobs), as_json, write_page, language
        )
