"""People's games as text and tables. The words are under `playtests` in the catalogues."""

from __future__ import annotations

from collections.abc import Iterator

from royals_rules.analysis.names import answer_name, rule_name
from royals_rules.analysis.playtests.intervals import FEWEST_GROUPS
from royals_rules.analysis.playtests.record import (
    Beside,
    CountFigures,
    Habit,
    PlaytestsRecord,
    Version,
)
from royals_rules.simulation.figures import INTERVALS, counted_games, interval, percent, point
from royals_rules.simulation.statistics import Estimate
from royals_rules.support import limits
from royals_rules.support.blocks import Block
from royals_rules.support.messages import Message, joined
from royals_rules.wording.variant_names import VariantNames


def _say(key: str, **parameters: object) -> Message:
    return Message(f"playtests.{key}", **parameters)


def _mean(figure: Estimate, is_open: bool) -> Message:
    """Return a mean to one decimal, with its interval unless that says nothing."""
    return _say(
        "mean_alone" if is_open else "mean", value=figure.value, low=figure.low, high=figure.high
    )


def _facts(version: Version) -> Iterator[Message]:
    yield _say(
        "scope", games=counted_games(version.games), groups=_say("groups", count=version.groups)
    )
    if version.on_paper:
        yield _say("on_paper", games=counted_games(version.on_paper))
    if version.finished < version.games:
        yield _say("unfinished", games=counted_games(version.games - version.finished))
    if version.minutes.value is not None:
        yield _say("minutes", mean=_mean(version.minutes, version.minutes.high == limits.NUMBER))
    if version.ratings:
        yield _say(
            "rating",
            mean=_mean(version.rating, version.groups < FEWEST_GROUPS),
            count=version.ratings,
        )
    if version.hints or version.undos:
        yield _say("help", hints=version.hints, undos=version.undos)
    if version.confusing:
        cards = (
            _say("named", card=version._names.card(id), count=count)
            for id, count in version.confusing.items()
        )
        yield _say("confusing", cards=joined(cards))


def _habit(names: VariantNames, habit: Habit) -> Message:
    option, rule = habit.option, habit.rule
    if habit.question == "number":
        what = _say(f"doing.{option}")
    elif habit.question in ("label", "may"):
        what = _say("doing.answer", answer=answer_name(names, habit.question, option))
    else:
        is_worded = habit.question in ("pick", "draft", "take")
        what = _say(f"doing.{habit.question if is_worded else 'card'}", card=names.card(option))
    if habit.role != "game":
        what = _say(
            "doing.under",
            doing=what,
            rule=names.card(rule) if habit.role == "character" else rule_name(names, rule),
        )
    return _say(
        "habit" if habit.groups >= FEWEST_GROUPS else "habit_of_few",
        doing=what,
        people=interval(habit.people),
        offered=habit.offered,
        bots=percent(habit.bots),
        groups=_say("groups", count=habit.groups),
    )


def _table(heading: str, games: int, rows: list[tuple[str, Beside, bool]]) -> Iterator[Block]:
    shown = [
        (
            name,
            interval(each.people, is_share),
            point(each.bots, is_share),
            _say(f"status.{each.status}"),
        )
        for name, each, is_share in rows
        if each.people.value is not None
    ]
    played_by = "people" if heading == "characters" else "tables"  # a seat may have had a bot
    if shown:
        yield Block(
            headings=[
                _say(f"heading.{key}", games=counted_games(games))
                for key in (heading, played_by, "bots", "status")
            ],
            rows=shown,
        )


def _count_blocks(names: VariantNames, players: int, figures: CountFigures) -> Iterator[Block]:
    lines = [_say("with_bots", games=counted_games(figures.with_bots))] if figures.with_bots else []
    if figures.choices:
        lines.append(_say("habits" if figures.habits else "no_habits", count=figures.choices))
    title = _say(
        "with_players",
        players=players,
        games=counted_games(figures.games),
        groups=_say("groups", count=figures.groups),
    )
    yield Block(title, lines, [_habit(names, each) for each in figures.habits])
    yield from _table(
        "seats",
        figures.finished,
        [(_say("seat", seat=seat), each, True) for seat, each in enumerate(figures.seats, start=1)],
    )
    yield from _table(
        "characters",
        figures.recorded,
        [(names.card(id), each, True) for id, each in figures.characters.items()],
    )
    yield from _table(
        "measures",
        figures.recorded,
        [
            (names.measure(id), each, names.rules.is_share(id))
            for id, each in figures.measures.items()
        ],
    )


def version_blocks(version: Version) -> Iterator[Block]:
    """Yield all that is known of one version."""
    title = _say("version", title=version._names.title, stamp=version.stamp)
    yield Block(title, items=list(_facts(version)))
    if version.notes:
        notes = [
            _say(
                "note" if note.name else "nameless_note",
                name=note.name,
                day=note.began[:10],
                text=note.text,
            )
            for note in version.notes
        ]
        yield Block(paragraphs=[_say("notes")], items=notes)
    for players, figures in version.by_players.items():
        yield from _count_blocks(version._names, players, figures)


def playtest_blocks(result: PlaytestsRecord) -> Iterator[Block]:
    """Yield the result in words."""
    if result.left_out:
        yield Block(paragraphs=[_say("left_out")], items=result.left_out)
    for version in result.versions:
        yield from version_blocks(version)
    yield Block(
        paragraphs=[
            _say("about", intervals=INTERVALS)
            if result.versions
            else _say("none", folder=result.folder)
        ]
    )
