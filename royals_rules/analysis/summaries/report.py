"""A report as text and tables."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from royals_rules.analysis.experiments import STRONG
from royals_rules.analysis.metrics import METRICS
from royals_rules.simulation.figures import INTERVALS, NO_FIGURE, interval, percent
from royals_rules.simulation.results import cut_short
from royals_rules.support.blocks import Block
from royals_rules.support.messages import series
from royals_rules.support.text import counted
from royals_rules.wording.words import Words

if TYPE_CHECKING:
    from royals_rules.analysis.report import Report

Figures = dict[str, Any]
UNFINISHED = "This was interrupted, so it covers only what was finished."
_MOST_ROUNDS_SHOWN = 6


def scope(by_players: dict[int, Figures], bots: str, seed: int) -> str:
    """What was played."""
    games = {figures["games"] for figures in by_players.values()}
    many = f"{'up to ' * (len(games) > 1)}{counted(max(games), 'game')}"
    each = "each of " * (len(by_players) > 1)
    return f"{many} with {each}{series(by_players)} players, {bots}, seed {seed}"


def middle(by_players: dict[int, Figures]) -> int:
    return list(by_players)[len(by_players) // 2]


def _by_count(
    report: Report, heading: str, rows: Sequence[tuple[str, Callable[[Figures], str]]]
) -> Block:
    def cell(show: Callable[[Figures], str], figures: Figures) -> str:
        try:
            return show(figures)
        except (LookupError, TypeError):  # a seat or a run that this count does not have
            return NO_FIGURE

    counts = report.by_players
    cells = [[title, *(cell(show, figures) for figures in counts.values())] for title, show in rows]
    headings = [heading, *(f"{count} players" for count in counts)]
    return Block(headings=headings, rows=[row for row in cells if set(row[1:]) != {NO_FIGURE}])


def _at(*path: Any, is_share: bool = True) -> Callable[[Figures], str]:
    def show(found: Any) -> str:
        for key in path:
            found = found[key]
        return interval(found, is_share)

    return show


def _characters(w: Words, players: int, figures: Figures) -> Iterator[Block]:
    characters = figures["characters"]
    rows = [
        [
            w.name(id),
            percent(found["play_rate"].value),
            interval(found["win_rate"]),
            interval(found["points_gained"], percent=False),
            percent(found["idle_rate"].value),
        ]
        for id, found in characters.items()
    ]
    headings = ["", "Played by", "Wins when played", "Points gained", "Idle"]
    yield Block(f"Characters, with {players} players", headings=headings, rows=rows)
    rounds = len(figures["leader_wins"])
    shown = range(0, rounds, -(-rounds // _MOST_ROUNDS_SHOWN))
    rows = [
        [w.name(id), *(percent(found["pick_rate_by_round"][at].value) for at in shown)]
        for id, found in characters.items()
    ]
    yield Block(headings=["Share of picks", *(f"Round {at + 1}" for at in shown)], rows=rows)
    rules = [
        (
            w.word(id),
            interval(found["share_of_games"]),
            interval(found["per_game"], percent=False),
            percent(found["idle_rate"].value),
        )
        for section in ("triggers", "actions")
        for id, found in figures[section].items()
    ]
    if rules:
        headings = ["", "Games it fired in", "Times a game", "Idle"]
        yield Block(f"Special rules, with {players} players", headings=headings, rows=rules)


def report_blocks(report: Report) -> Iterator[Block]:
    w, counts = report._words, report.by_players
    truncated = sum(figures["truncated"] for figures in counts.values())
    notes = [UNFINISHED] * (not report.finished) + cut_short(truncated)
    yield Block(f"{report.variant}: {scope(counts, report.bots, report.seed)}", notes)
    yield Block(
        "Findings",
        ["Nothing found: no fault is both clear and large enough to matter."]
        * (not report.findings),
        [finding.message for finding in report.findings],
        numbered=True,
    )
    yield Block("Measures", [INTERVALS])
    rows = [(m.title, _at("metrics", name, is_share=m.is_share)) for name, m in METRICS.items()]
    yield _by_count(report, "", rows)
    seats = [(f"Seat {seat + 1}", _at("seats", seat, "win_rate")) for seat in range(max(counts))]
    yield _by_count(report, "Wins", seats)
    rungs = enumerate(next(iter(counts.values()))["ladder"])
    yield _by_count(
        report,
        "One bot's wins",
        [
            ("A fair share", lambda figures: f"{1 / figures['sides']:.1%}"),
            *(
                (f"{rung['bot']} v {rung['against']}", _at("ladder", at, "win_rate"))
                for at, rung in rungs
            ),
            ("Best line v greedy", _at("best_line", "against_greedy")),
            (f"Best line v {STRONG}", _at("best_line", "against_strong")),
        ],
    )
    lines = [
        f"{', '.join(map(w.name, figures['best_line']['picks']))} with {count} players"
        for count, figures in counts.items()
        if figures["best_line"]
    ]
    if lines:
        yield Block(paragraphs=[f"The best fixed line of picks found: {'; '.join(lines)}."])
    yield from _characters(w, middle(counts), counts[middle(counts)])
    if report.more_findings:
        yield Block("Lesser findings", items=[finding.message for finding in report.more_findings])
