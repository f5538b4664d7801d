from typing import Annotated

from typer import Option

from royals_rules.cli import options as o
from royals_rules.cli import running
from royals_rules.support.files import check_writable
from royals_rules.support.progress import Task
from royals_rules.support.seeds import seed_or_drawn


def watch(
    variant: o.VariantName,
    until: Annotated[
        str | None,
        Option(
            metavar="ID",
            help="Find the first game in which this character's action or this trigger does something.",
        ),
    ] = None,
    games: Annotated[
        int, Option(min=1, metavar="N", help="How many games --until may look through.")
    ] = 10_000,
    players: o.Players = None,
    bots: o.BotNames = "greedy",
    seed: o.Seed = None,
    save: o.Save = None,
    language: o.Language = "en",
    on: o.With = None,
    off: o.Without = None,
    settings: o.Settings = None,
    force: o.Force = False,
    jobs: o.Jobs = None,
    cluster: o.Cluster = None,
) -> None:
    """Narrate one game between bots.

    Example: royals watch spy --until maid --save game.json
    """
    with running.reporting():
        loaded = running.load(variant, on, off, settings)
        w = running.words(loaded, language)
        if save:
            check_writable(save, force)

        from royals_rules.bots.lineup import line_up
        from royals_rules.game.record import Record
        from royals_rules.language.spelling import fold
        from royals_rules.language.variant import program_of
        from royals_rules.play.transcript import show_lines, show_title
        from royals_rules.simulation.arena import Arm
        from royals_rules.simulation.runner import Runner
        from royals_rules.simulation.watch import bot_game, first_game_with
        from royals_rules.wording.narration import narrate

        program, seed, number = program_of(loaded, players), seed_or_drawn(seed), 0
        lineup = line_up(bots, program)
        if until is not None:
            with (
                running.progress_bar() as progress,
                Runner(jobs, cluster, Task(titled=progress)) as runner,
            ):
                number = first_game_with(
                    until, w.rules, Arm(program, lineup, watched=True), seed, runner, games
                )
        driver = bot_game(program, lineup, seed, number)
        record = Record.new(loaded, program.players, 0, str(lineup), seed).of(driver)
        if save:
            record.save(save, force)
            running.note(w("files.wrote", file=save))
        show_title(running.screen(), w, record, number)
        show_lines(running.screen(), narrate(w, driver), fold(until) if until else None)
