"""Arguments and flags that several commands take."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from royals_rules.bots.learning.config import USUAL_TRAININGS
from royals_rules.support import bundled
from royals_rules.support.seeds import MAX_SEED


def variant_names(incomplete: str) -> list[str]:
    """Return the bundled names and nearby files that could finish a word, for the shell."""
    nearby = [str(path) for path in Path(incomplete + "_").parent.glob("*.y*ml")]
    return [name for name in [*bundled.variants(), *nearby] if name.startswith(incomplete)]


VariantName = Annotated[
    str,
    Argument(
        metavar="VARIANT",
        help="A file, or a name from `royals list`.",
        autocompletion=variant_names,
    ),
]
First = Annotated[
    str, Argument(metavar="A", help="The variant before the change.", autocompletion=variant_names)
]
Second = Annotated[
    str | None,
    Argument(
        metavar="[B]",
        help="The variant after it; A if left out. Flags change B.",
        autocompletion=variant_names,
    ),
]
Paths = Annotated[list[str], Argument(metavar="FILE...", help="Files, folders or bundled names.")]

With = Annotated[
    list[str] | None,
    Option("--with", metavar="RULE", help="Switch on an optional rule, or mix in a variant."),
]
Without = Annotated[
    list[str] | None, Option("--without", metavar="RULE", help="Switch off an optional rule.")
]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="PATH=VALUE", help="Change one value, as in rounds=4."),
]

Players = Annotated[
    int | None, Option(metavar="N", help="How many play.  [default: 4, or the nearest allowed]")
]
SomePlayers = Annotated[
    str | None,
    Option(
        "--players",
        metavar="N",
        help="How many play: a number, a list such as 2,4, or a range such as 2-6."
        "  [default: the fewest, a middle number and the most]",
    ),
]
GamesEach = Annotated[
    int | None,
    Option(
        "--games",
        min=1,
        metavar="N",
        help="Games at each number of players.  [default: as many as it takes, within a budget]",
    ),
]
Games = Annotated[int, Option(min=1, metavar="N", help="How many games to play.")]
BotNames = Annotated[
    str,
    Option(
        "--bots",
        metavar="A,B",
        help="trained[:GAMES], challenger, greedy, mcts[:N], random, line:a/b/c or module:Class.",
    ),
]
StudyBots = Annotated[
    str | None,
    Option(
        "--bots",
        metavar="A,B",
        help="As for `simulate`.  [default: trained, or those of the study]",
    ),
]
Study = Annotated[
    Path | None, Option(metavar="FILE", help="Keep the trials here, and go on from those it has.")
]
Trainings = Annotated[
    int | None,
    Option(
        metavar="N",
        help=f"How many sets of trained players share the games.  [default: {USUAL_TRAININGS}]",
    ),
]
SomeTrainings = Annotated[
    int | None,
    Option(
        "--trainings",
        metavar="N",
        help="How many sets of trained players share the games."
        f"  [default: {USUAL_TRAININGS}, and more as needed]",
    ),
]
Details = Annotated[bool, Option("--details", help="Print the tables too.")]
FixedSeats = Annotated[
    bool, Option("--fixed-seats", help="Do not rotate the bots through the seats.")
]
Seed = Annotated[
    int | None,
    Option(min=0, max=MAX_SEED, metavar="S", help="Repeat a run exactly.  [default: drawn]"),
]
Jobs = Annotated[
    int | None, Option(min=1, metavar="J", help="How many cores to use.  [default: all]")
]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play on a dask scheduler's workers.")
]

Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
Force = Annotated[bool, Option("--force", help="Allow a file to be overwritten.")]
Language = Annotated[str, Option("--lang", metavar="en|fa", help="The language.")]
Html = Annotated[Path | None, Option(metavar="FILE", help="Also write a page with charts.")]
Save = Annotated[Path | None, Option(metavar="FILE", help="Keep the game as a record.")]
