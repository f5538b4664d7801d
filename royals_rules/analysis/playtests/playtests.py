"""Sums up the games that people have played."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from royals_rules.analysis.playtests.figures import count_figures
from royals_rules.analysis.playtests.games import Playtest, by_version, groups_of, read_playtests
from royals_rules.analysis.playtests.intervals import amount
from royals_rules.analysis.playtests.record import Note, PlaytestsRecord, Version
from royals_rules.analysis.playtests.summary import playtest_blocks
from royals_rules.bots.lineup import line_up
from royals_rules.game.playtest_folder import USUAL_FOLDER, PaperGame
from royals_rules.game.table_notes import HIGHEST_RATING, LOWEST_RATING
from royals_rules.language.variant import program_of, rules_of
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.job import Job
from royals_rules.simulation.results import results_of, summarise
from royals_rules.simulation.runner import Runner
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.files import note_inputs
from royals_rules.support.messages import Message
from royals_rules.support.problems import refuse
from royals_rules.support.progress import STOPS, CancelToken, OnProgress, Task
from royals_rules.wording.variant_names import VariantNames
from royals_rules.wording.words import Words

_BOTS_GAMES, _BOTS_SEED = 8_000, 1


@dataclass(frozen=True)
class Playtests(PlaytestsRecord, Shown):
    """What `playtests` found."""

    def _blocks(self) -> Iterator[Block]:
        return playtest_blocks(self)


def _is_finished(playtest: Playtest) -> bool:
    return isinstance(playtest.game, PaperGame) or playtest.game.replay().is_over


def _version(stamp: int, playtests: Sequence[Playtest], runner: Runner) -> Version:
    variant, groups, task = playtests[-1].variant, groups_of(playtests), runner.task
    rules, by_players = rules_of(variant), {}
    counts = sorted({each.game.players for each in playtests})
    for players in counts:
        program = program_of(variant, players)
        arm = Arm(program, line_up("trained", program))
        with task.portion(1 / len(counts)):
            bots = results_of(
                Words(rules),
                arm,
                _BOTS_SEED,
                runner.run(Job((arm,), _BOTS_SEED, _BOTS_GAMES, summarise)),
            )
        with task.quietly():
            by_players[players] = count_figures(
                variant,
                [each for each in playtests if each.game.players == players],
                groups,
                bots,
                task,
            )
    finished = list(filter(_is_finished, playtests))
    feedback = [(each, said) for each in playtests for said in each.notes.feedback]
    ratings = [(groups[each.file], float(said.rating)) for each, said in feedback if said.rating]
    return Version(
        variant=variant.name,
        stamp=stamp,
        games=len(playtests),
        finished=len(finished),
        on_paper=sum(isinstance(each.game, PaperGame) for each in playtests),
        groups=len(set(groups.values())),
        minutes=amount(
            [(groups[each.file], each.notes.minutes) for each in finished if each.notes.minutes],
            low=0,
        ),
        rating=amount(ratings, low=LOWEST_RATING, high=HIGHEST_RATING),
        ratings=len(ratings),
        hints=sum(sum(each.notes.hints) for each in playtests),
        undos=sum(each.notes.undos for each in playtests),
        confusing=dict(
            Counter(said.card for _, said in feedback if said.card in rules.kinds).most_common()
        ),
        notes=[
            Note(
                (each.notes.names[said.seat - 1] or "") if said.seat else "",
                each.notes.began,
                said.note,
            )
            for each, said in feedback
            if said.note
        ],
        files=[each.file.name for each in playtests],
        by_players=by_players,
        _names=VariantNames(rules),
    )


def playtests(
    folder: str | os.PathLike[str] = USUAL_FOLDER,
    *,
    jobs: int | None = None,
    cancel: CancelToken | None = None,
    on_progress: OnProgress | None = None,
) -> Playtests:
    """Sum up a folder's games by the version of their rules, beside what trained players do."""
    path, task = Path(folder), Task(cancel, on_progress)
    if not path.is_dir():
        raise refuse(str(folder), "missing-file", "playtests.no_folder")
    try:
        games, problems = read_playtests(path, task)
        note_inputs(each.file for each in games)
        stamped, versions = by_version(games), []
        with Runner(jobs, None, task) as runner:
            for stamp, own in stamped.items():
                with task.portion(1 / len(stamped)):
                    versions.append(_version(stamp, own, runner))
    except STOPS:
        raise task.stopped(None) from None
    left_out: list[str] = [
        Message("playtests.unreadable", file=Path(each.file).name, cause=each.message)
        for each in problems
    ]
    return Playtests(str(folder), len(games), versions, left_out)
