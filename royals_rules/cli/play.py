import contextlib
import os
import shlex
import signal
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from royals_rules.cli import options as o
from royals_rules.cli import running
from royals_rules.support.files import check_writable
from royals_rules.support.problems import refusal
from royals_rules.support.seeds import seed_or_drawn


def _free_name() -> Path:
    """For a game that is broken off with no `--save`: here, or else in the home folder."""
    folder = Path() if os.access(".", os.W_OK) else Path.home()
    return next(
        path for n in count(1) if not os.path.lexists(path := folder / f"royals-game-{n}.json")
    )


def _hang_up(number: int, frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # a second one must not stop the saving
    raise EOFError


@contextlib.contextmanager
def _quitting() -> Iterator[None]:
    """A closed terminal ends the game as the end of input does."""
    numbers = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
    before = {number: signal.signal(number, _hang_up) for number in numbers}
    try:
        with contextlib.suppress(EOFError):
            yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def play(
    variant: Annotated[
        str | None,
        Argument(
            metavar="[VARIANT]",
            help="A file, or a name from `royals list`.",
            autocompletion=o.variant_names,
        ),
    ] = None,
    humans: Annotated[
        int | None,
        Option(
            min=1,
            metavar="N",
            help="How many people play; they take the first seats.  [default: 1]",
        ),
    ] = None,
    players: o.Players = None,
    bots: Annotated[
        str | None, Option(metavar="A,B", help="Who takes the other seats.  [default: greedy]")
    ] = None,
    seed: o.Seed = None,
    save: o.Save = None,
    resume: Annotated[Path | None, Option(metavar="FILE", help="Go on with a saved game.")] = None,
    language: o.Language = "en",
    on: o.With = None,
    off: o.Without = None,
    settings: o.Settings = None,
    force: o.Force = False,
) -> None:
    """Play against bots, or with several people at one keyboard.

    Example: royals play spy --players 3 --save game.json
    """
    if (variant is None) == (resume is None):
        raise BadParameter("give either a VARIANT or --resume FILE")
    if resume and (players or on or off or settings or seed is not None):
        raise BadParameter("a saved game keeps its own rules, players and seed")
    with running.reporting():
        from royals_rules.bots.lineup import line_up
        from royals_rules.game.record import Record
        from royals_rules.language.variant import player_count
        from royals_rules.play.session import Sitting
        from royals_rules.play.transcript import show_title

        if resume:
            record = Record.open(resume)
            record = replace(record, humans=humans or record.humans or 1, bots=bots or record.bots)
        else:
            loaded = running.load(str(variant), on, off, settings)
            enough = [count for count in loaded.players if count >= (humans or 1)]
            seats = player_count(loaded, players)
            seats = enough[0] if players is None and enough and seats < enough[0] else seats
            record = Record.new(loaded, seats, humans or 1, bots or "greedy", seed_or_drawn(seed))
        if record.humans > record.players:
            message = f"{record.humans} people cannot share {record.players} seats"
            raise refusal("--humans", "out-of-range", message, "lower it, or raise `--players`")
        lineup = line_up(record.bots, record.program, may_import=bots is not None)
        w, screen, file = running.words(record.variant, language), running.screen(), save or resume
        if file:
            check_writable(file, force or file == resume)

        sitting = Sitting(
            screen, w, record, lineup, lambda now: now.save(file, force=True) if file else None
        )
        show_title(screen, w, record)
        screen.paragraph(w("play.welcome"))
        try:
            with _quitting():
                sitting.play()
        finally:
            if file or not sitting.driver.is_over:
                kept = file or _free_name()
                sitting.record.save(kept, force=bool(file))
                screen.paragraph(
                    w("files.wrote" if sitting.driver.is_over else "files.kept", file=kept)
                )
                if not sitting.driver.is_over:
                    words = [
                        "royals",
                        "play",
                        "--resume",
                        str(kept),
                        *["--lang", language] * (language != "en"),
                    ]
                    screen.line(f"  {shlex.join(words)}")
