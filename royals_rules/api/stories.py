"""`watch` and `replay`: one game, told line by line."""

import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

from royals_rules.api.arguments import FilePath, as_path, changed_variant
from royals_rules.bots.lineup import Bots, line_up
from royals_rules.game import scripting
from royals_rules.game.driver import Driver
from royals_rules.game.record import Record
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.reading.writer import to_yaml
from royals_rules.language.spelling import fold
from royals_rules.language.variant import Variant, program_of, rules_of
from royals_rules.play.transcript import title_of
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.watch import bot_game, check_rule, first_game_with
from royals_rules.support.files import attach_partial_result, check_writable, guarding_inputs
from royals_rules.support.messages import Message
from royals_rules.support.problems import at_least_one, bad_argument, refuse, whole
from royals_rules.support.progress import STOPS, CancelToken, OnProgress, Stage, Task
from royals_rules.support.seeds import seed_or_drawn
from royals_rules.support.text import clean
from royals_rules.wording.narration import REFEREE, narrate
from royals_rules.wording.words import Words

_PREPARING_SHARE = 0.95  # of the progress of `watch`: training, and looking for its game
_TRAINING_SHARE = 0.9  # of that


@dataclass(frozen=True)
class StoryLine:
    """One line of a told game. It `is_marked` if the rule that `until` named did it."""

    text: str
    is_heading: bool = False
    is_marked: bool = False

    def __str__(self) -> str:
        if self.is_heading:
            return f"\n{clean(self.text)}"
        return f"{'*' if self.is_marked else ' '} {clean(self.text)}"


@dataclass(frozen=True)
class Story:
    """One game, told in words. As a string it is what `royals watch` and `royals replay` print."""

    title: str
    lines: list[StoryLine]
    players: int
    seed: int
    is_over: bool
    _record: Record = field(repr=False, compare=False)
    _name: str = field(repr=False, compare=False)  # of its file, or else of its variant

    def as_example(self) -> str:
        """Return the game as YAML to paste under `examples:`, secrets and all.

        An unfinished game gives its whole rounds.
        """
        example = scripting.as_example(self._record)
        if not example:
            raise refuse(self._name, "not-found", "commands.replay.in_set_up")
        title = Message("commands.replay.example_title", name=PurePath(self._name).stem)
        return textwrap.indent(to_yaml({str(title): example}), "  ")

    def __str__(self) -> str:
        return "\n".join([clean(self.title), *map(str, self.lines)])


def _story_lines(
    words: Words, driver: Driver, *, seat: int | None = None, marked_rule: str | None = None
) -> list[StoryLine]:
    """Return a game's lines as one seat knew it, or with nothing hidden."""
    audience = REFEREE if seat is None else 1 << (seat - 1)
    lines = [
        StoryLine(line.text, is_heading=line.is_heading, is_marked=marked_rule in line.rules)
        for line in narrate(words, driver, audience)
    ]
    if not driver.is_over:
        lines.append(StoryLine(words("tell.unfinished"), is_heading=True))
    return lines


@guarding_inputs()
def watch(
    variant: Variant | VariantSource,
    *,
    until: str | None = None,
    games: int = 10_000,
    players: int | None = None,
    bots: Bots = "trained",
    seed: int | None = None,
    save: FilePath | None = None,
    language: str = "en",
    with_rules: Iterable[str] = (),
    without_rules: Iterable[str] = (),
    overrides: Mapping[str, Any] | None = None,
    force: bool = False,
    jobs: int | None = None,
    cluster: str | None = None,
    cancel: CancelToken | None = None,
    on_progress: OnProgress | None = None,
) -> Story:
    """Let bots play one game, and tell it. The arguments are the flags of `royals watch`.

    `until` names a card, trigger or action: the game is then the first of `games` in which
    it does something. `save` keeps the game as a record for `replay`. A stopped call saves nothing.
    """
    variant = changed_variant(variant, with_rules, without_rules, overrides)
    words = Words(rules_of(variant), language)
    if until is not None and not isinstance(until, str):
        raise bad_argument("until", "commands.watch.not_an_id", value=repr(until))
    at_least_one("--games", whole("games", games))
    at_least_one("--jobs", jobs)
    record_path = None if save is None else as_path("save", save)
    if record_path:
        check_writable(record_path, force)
    program, seed = program_of(variant, players), seed_or_drawn(seed)
    lineup, task = line_up(bots, program, trainings=1), Task(cancel, on_progress)

    game_number = 0
    try:
        task.check()
        # With no search, only training could use a cluster.
        address = cluster if until is not None or lineup.trainings else None
        with task.portion(_PREPARING_SHARE), Runner(jobs, address, task) as runner:
            arm = Arm(program, lineup, watched=True)
            if until is not None:
                check_rule(until, words.rules)
            with task.portion(_TRAINING_SHARE if runner.missing_runs([arm]) else 0):
                arm = runner.trained(arm)
            if until is not None:
                game_number = first_game_with(until, arm, seed, runner, games)
        task.report(Stage.PLAYING, 0, 1)
        driver = bot_game(program, arm.lineup, seed, game_number, task=task)
        task.report(Stage.PLAYING, 1, 1)
    except STOPS:
        raise task.stopped(None) from None

    record = Record.new(variant, program.players, 0, str(lineup), seed).of(driver)
    story = Story(
        title=title_of(words, record, game_number),
        lines=_story_lines(words, driver, marked_rule=fold(until) if until else None),
        players=record.players,
        seed=seed,
        is_over=driver.is_over,
        _record=record,
        _name=str(record_path or variant.name),
    )
    if record_path:
        with attach_partial_result(lambda: story):
            record.save(record_path, force)
    return story


def replay(record: FilePath, *, seat: int | None = None, language: str = "en") -> Story:
    """Tell a game that `watch` or `royals play` saved, as `royals replay` does.

    With `seat`, the lines tell only what that seat knew. For `--as-example`, call the result's
    `as_example`.
    """
    path = as_path("record", record)
    saved = Record.open(path)
    words = Words(rules_of(saved.variant), language)
    if seat is not None:
        seat = whole("seat", seat)
        if not 1 <= seat <= saved.players:
            raise refuse(
                "--seat", "out-of-range", "commands.replay.no_seat", seat=seat, most=saved.players
            )
    driver = saved.replay()
    return Story(
        title=title_of(words, saved),
        lines=_story_lines(words, driver, seat=seat),
        players=saved.players,
        seed=saved.seed,
        is_over=driver.is_over,
        _record=saved,
        _name=str(path),
    )
