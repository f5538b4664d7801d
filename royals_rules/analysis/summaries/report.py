"""A report as text and tables. Its words are under `report` in the catalogues."""

from __future__ import annotations

import math
from collections.abc import Iterator

from royals_rules.analysis.counts import middle_count
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.names import line_name, rule_name
from royals_rules.analysis.records import ReportFigures, ReportRecord, is_fault
from royals_rules.analysis.summaries.aims import aim_blocks
from royals_rules.analysis.summaries.details import (
    Profile,
    card_and_choice_tables,
    first_evening_blocks,
    habit_blocks,
    shows_characters,
    warning_blocks,
)
from royals_rules.analysis.summaries.summary import Summary, notes_on, scope_of
from royals_rules.simulation.figures import (
    INTERVALS,
    NO_FIGURE,
    counted_players,
    interval,
    number,
    percent,
)
from royals_rules.support.blocks import Block
from royals_rules.support.messages import Message, joined
from royals_rules.wording.variant_names import VariantNames

_MOST_ROUNDS_SHOWN = 6
_MOST_DOUBTS_SHOWN = 3  # in place of findings

Column = dict[str, Message]  # the cells of one number of players, by the title of their row


def _metric_column(figures: ReportFigures) -> Column:
    return {
        METRICS[name].title: interval(estimate, METRICS[name].is_share)
        for name, estimate in figures["metrics"].items()
        if estimate.value is not None
    }


def _measure_column(names: VariantNames, figures: ReportFigures) -> Column:
    return {
        names.measure(id): interval(estimate, names.rules.is_share(id))
        for id, estimate in figures["measures"].items()
    }


def _seat_column(figures: ReportFigures) -> Column:
    return {
        Message("report.seat", seat=seat["seat"]): interval(seat["win_rate"])
        for seat in figures["seats"]
    }


def _challenge_column(figures: ReportFigures) -> Column:
    column: Column = {Message("report.fair_share"): number(1 / figures["sides"], is_share=True)}
    if trust := figures["trust"]:
        column[Message("report.challenger")] = interval(trust["challenger"])
        column[Message("report.search", bot=trust["search_bot"])] = interval(trust["search"])
    if line := figures["best_line"]:
        column[Message("report.line_v_trained")] = interval(line["against_trained"])
        if wins := line["against_adapted"]:
            column[Message("report.line_v_adapted")] = interval(wins)
    return column


def _table(heading: str, columns: dict[int, Column], titles: list[str] | None = None) -> Block:
    """Return a table with a column for each number of players, and a row for each title in use."""
    in_use = dict.fromkeys(title for column in columns.values() for title in column)
    rows = [
        [title, *(column.get(title, NO_FIGURE) for column in columns.values())]
        for title in titles or in_use
        if title in in_use
    ]
    return Block(headings=[heading, *map(counted_players, columns)], rows=rows)


def _headings(*columns: str) -> list[str]:
    """Return the headings of a table whose first column, of names, has none."""
    return ["", *(Message(f"report.heading.{column}") for column in columns)]


def _character_table(names: VariantNames, players: int, figures: ReportFigures) -> Block:
    rows = [
        [
            names.card(id),
            percent(character["play_rate"].value),
            interval(character["win_rate"]),
            interval(character["points_gained"], is_share=False),
            percent(character["idle_rate"].value),
        ]
        for id, character in figures["characters"].items()
    ]
    headings = _headings("played_by", "wins_when_played", "points_gained", "idle")
    return Block(Message("report.characters", players=players), headings=headings, rows=rows)


def _pick_table(names: VariantNames, figures: ReportFigures) -> Block:
    """Return each character's share of the picks in some evenly spaced rounds."""
    rounds = max(len(each["pick_rate_by_round"]) for each in figures["characters"].values())
    shown = range(0, rounds, math.ceil(rounds / _MOST_ROUNDS_SHOWN))
    rows = [
        [names.card(id), *(percent(character["pick_rate_by_round"][at].value) for at in shown)]
        for id, character in figures["characters"].items()
    ]
    headings = [Message("report.heading.round", round=at + 1) for at in shown]
    return Block(headings=[Message("report.heading.picks"), *headings], rows=rows)


def _rule_table(names: VariantNames, players: int, figures: ReportFigures) -> Block:
    rows = [
        [
            rule_name(names, id),
            interval(rule["share_of_games"]),
            interval(rule["per_game"], is_share=False),
            percent(rule["idle_rate"].value),
        ]
        for id, rule in [*figures["triggers"].items(), *figures["actions"].items()]
    ]
    headings = _headings("games_fired", "times_a_game", "idle")
    return Block(Message("report.special_rules", players=players), headings=headings, rows=rows)


def _tables(report: ReportRecord) -> Iterator[Block]:
    """Yield all that follows the findings."""
    names, by_players = report._names, report.by_players.items()
    yield Block(Message("summary.measures"), [INTERVALS])
    metrics = {players: _metric_column(figures) for players, figures in by_players}
    yield _table("", metrics, titles=[metric.title for metric in METRICS.values()])
    seats = {players: _seat_column(figures) for players, figures in by_players}
    yield _table(Message("report.heading.wins"), seats)
    if challenges := {
        players: _challenge_column(each) for players, each in by_players if each["trust"]
    }:
        yield _table(Message("report.heading.one_bot"), challenges)
    lines = [
        Message("report.line", picks=line_name(names, line["picks"], players), players=players)
        for players, figures in by_players
        if (line := figures["best_line"])
    ]
    if lines:
        best_lines = Message("report.best_lines", lines=joined(lines, "list.semicolon"))
        yield Block(paragraphs=[best_lines])
    middle = middle_count(report.by_players)
    details = report.by_players[middle]
    if shows_characters(details):
        yield _character_table(names, middle, details)
        yield _pick_table(names, details)
    yield from card_and_choice_tables([Profile("", names, details)], middle)
    if details["triggers"] or details["actions"]:
        yield _rule_table(names, middle, details)


def fault_blocks(report: ReportRecord, title: str = "") -> Iterator[Block]:
    """Yield the faults that were found. If none was, yield whether they were all ruled out."""
    findings = filter(is_fault, [*report.findings, *report.more_findings])
    if faults := [finding.message for finding in findings]:
        yield Block(title, items=faults, numbered=True)
    elif report.not_ruled_out or not report.finished:
        doubts = [finding.message for finding in report.not_ruled_out[:_MOST_DOUBTS_SHOWN]]
        yield Block(title, [Message("report.nothing_settled")], items=doubts)
    else:
        yield Block(title, [Message("report.nothing_found")])


def _own_measures(report: ReportRecord) -> Iterator[Block]:
    names, by_players = report._names, report.by_players.items()
    if names.rules.measures:
        columns = {players: _measure_column(names, figures) for players, figures in by_players}
        yield _table(Message("summary.own_measures"), columns)


def _background(report: ReportRecord) -> Iterator[Block]:
    has_faults = any(map(is_fault, report.findings))
    if doubts := report.not_ruled_out[0 if has_faults else _MOST_DOUBTS_SHOWN :]:
        yield Block(Message("report.not_ruled_out"), items=[each.message for each in doubts])
    middle = middle_count(report.by_players)
    title = Message("habits.title", players=middle)
    yield from habit_blocks(title, report.by_players[middle]["how_to_play"])


def report_summary(report: ReportRecord) -> Summary:
    """Return a report in words."""
    truncated = sum(figures["truncated"] for figures in report.by_players.values())
    return Summary(
        title=report._names.title,
        scope=scope_of(report),
        notes=notes_on(report.finished, truncated),
        opening=[
            *warning_blocks(report.findings),
            *aim_blocks(report._names, report.aims),
            *fault_blocks(report, Message("report.findings")),
            *_own_measures(report),
            *first_evening_blocks(report.first_evening),
        ],
        background=list(_background(report)),
        tables=list(_tables(report)),
    )
