"""`royals play`: sets up a session, plays it on the terminal, and keeps its record."""

from __future__ import annotations

import contextlib
import os
import signal
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option

from royals_rules.cli import options, output, progress, running
from royals_rules.cli.process import ENDING_SIGNALS
from royals_rules.support.files import UnwrittenFile, check_writable, free_name, same_file
from royals_rules.support.messages import Message
from royals_rules.support.problems import refuse
from royals_rules.support.progress import Task
from royals_rules.support.seeds import seed_or_drawn
from royals_rules.support.shell import command_line

if TYPE_CHECKING:
    from royals_rules.bots.lineup import Lineup
    from royals_rules.game.record import Record


def _spare_file() -> Path:
    """Return an unused path for a game that has no file to go to: here, or else at home."""
    return free_name((Path() if os.access(".", os.W_OK) else Path.home()) / "royals-game.json")


def _resume_command(file: Path, lineup: Lineup, language: str) -> str:
    """Return the command line that goes on with a saved game."""
    arguments = ["royals", "play", "--resume", str(file)]
    if lineup.has_custom:  # a record never causes an import
        arguments += ["--bots", str(lineup)]
    if language != "en":
        arguments += ["--lang", language]
    return command_line(arguments)


def _saver(file: Path, language: str) -> Callable[[Record], None]:
    """Return what keeps each record in a file. If that fails it warns once, and the game goes on."""
    from royals_rules.game.autosave import Autosave

    autosave, has_failed = Autosave(file), False

    def save(record: Record) -> None:
        nonlocal has_failed
        if not has_failed:
            try:
                autosave.save(record)
            except UnwrittenFile as error:
                has_failed = True
                warning = replace(error.problems[0], severity="warning")
                running.screen(stderr=True, language=language).problem(warning)
                output.note(Message("terminal.saved_later"), language)

    return save


def _saved_at_last(record: Record, file: Path | None) -> Path:
    """Write a record to its file, or else to a spare one, and return which."""
    if file:
        with contextlib.suppress(UnwrittenFile):
            record.save(file, force=True)
            return file
    spare = _spare_file()
    record.save(spare, force=False)
    return spare


def _hang_up(number: int, frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # a second one must not stop the saving
    raise EOFError


@contextlib.contextmanager
def _quitting() -> Iterator[None]:
    """Let a closed terminal end the game as the end of input does."""
    before = {number: signal.signal(number, _hang_up) for number in ENDING_SIGNALS}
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
            autocompletion=options.variant_names,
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
    players: options.Players = None,
    bots: Annotated[
        str | None, Option(metavar="A,B", help="Who takes the other seats.  [default: trained]")
    ] = None,
    seed: options.Seed = None,
    save: options.Save = None,
    resume: Annotated[Path | None, Option(metavar="FILE", help="Go on with a saved game.")] = None,
    language: options.Language = "en",
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    force: options.Force = False,
) -> None:
    """Play against bots, or with several people at one keyboard.

    Example: royals play spy --players 3 --save game.json
    """
    if (variant is None) == (resume is None):
        raise BadParameter("give either a VARIANT or --resume FILE")
    if resume and (players or on or off or settings or seed is not None):
        raise BadParameter("a saved game keeps its own rules, players and seed")
    with running.reporting(language=language):
        from royals_rules.bots.lineup import line_up
        from royals_rules.game.record import Record
        from royals_rules.language.variant import player_count
        from royals_rules.play.session import Session
        from royals_rules.play.terminal import TerminalGame
        from royals_rules.play.transcript import title_of

        if resume:
            record = Record.open(resume)
            record = replace(record, humans=humans or record.humans or 1, bots=bots or record.bots)
        else:
            loaded = running.load(str(variant), on, off, settings, players, language)
            enough = [count for count in loaded.players if count >= (humans or 1)]
            seats = player_count(loaded, players)
            if players is None and enough:
                seats = max(seats, enough[0])
            record = Record.new(loaded, seats, humans or 1, bots or "trained", seed_or_drawn(seed))
        if record.humans > record.players:
            raise refuse(
                "--humans",
                "out-of-range",
                "session.too_many_people",
                people=record.humans,
                seats=record.players,
            )
        lineup = line_up(record.bots, record.program, may_import=bots is not None, trainings=1)
        words, screen, file = (
            running.words(record.variant, language),
            running.screen(),
            save or resume,
        )
        if file:
            check_writable(file, force or bool(resume and same_file(file, resume)))
        keep = _saver(file, language) if file else None
        with progress.progress_bar(language) as on_progress:
            session = Session(record, lineup, on_move=keep, task=Task(on_progress=on_progress))
        screen.paragraph(title_of(words, record), "bold")
        screen.paragraph(words("play.welcome"))
        try:
            with _quitting():
                TerminalGame(screen, words, session).play()
        finally:
            if file or not session.is_over:
                kept = _saved_at_last(session.record, file)
                screen.paragraph(
                    words("files.wrote" if session.is_over else "files.kept", file=kept)
                )
                if not session.is_over:
                    screen.line(f"  {_resume_command(kept, lineup, language)}")
