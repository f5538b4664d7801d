"""A comparison as text and tables. Its words are under `comparison` in the catalogues."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from royals_rules.analysis.counts import middle_count
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.names import figure_name
from royals_rules.analysis.records import (
    MENDED,
    MOVES,
    ComparisonRecord,
    MetricChange,
    OverallVerdict,
    Status,
    is_fault,
)
from royals_rules.analysis.summaries.aims import aim_blocks
from royals_rules.analysis.summaries.details import (
    Profile,
    card_and_choice_tables,
    first_evening_blocks,
    habit_blocks,
    warning_blocks,
)
from royals_rules.analysis.summaries.report import fault_blocks, report_summary
from royals_rules.analysis.summaries.summary import Summary, notes_on, scope_of
from royals_rules.simulation.figures import (
    INTERVALS,
    NO_FIGURE,
    counted_players,
    interval,
    number,
    percent,
    point,
)
from royals_rules.simulation.statistics import Estimate
from royals_rules.support.blocks import Block
from royals_rules.support.messages import Message, joined, series
from royals_rules.wording.diff import SAME_RULES
from royals_rules.wording.variant_names import VariantNames

LABEL_A, LABEL_B = Message("comparison.a"), Message("comparison.b")


def what_changed(comparison: ComparisonRecord) -> Block:
    """Return what changed. Of several changes, each says how often it was in play."""
    title = Message("comparison.what_changed")
    if not comparison.changes:
        return Block(title, [SAME_RULES])
    rates = comparison.by_players[middle_count(comparison.by_players)]["changes_in_play"]
    items = []
    for change, rate in zip(comparison.changes, rates, strict=True):
        if len(comparison.changes) > 1 and rate.value != 1:
            change = Message("comparison.change_in_play", change=change, share=percent(rate.value))
        items.append(change)
    return Block(title, items=items)


def _impact_table(comparison: ComparisonRecord) -> Block:
    def row(name: str, shares: Iterable[Estimate]) -> list[Message]:
        every_game = Message("comparison.impact.all")
        cells = [every_game if share.value == 1 else interval(share) for share in shares]
        return [Message(f"comparison.impact.{name}"), *cells]

    columns = comparison.by_players.values()
    rows = [
        row("in_play", (figures["in_play"] for figures in columns)),
        row("winner_changed", (figures["winner_changed"] for figures in columns)),
        row("by_luck", (figures["winner_changed_by_replay"] for figures in columns)),
    ]
    headings = [Message("comparison.impact.heading"), *map(counted_players, comparison.by_players)]
    return Block(headings=headings, rows=rows)


def _open_metrics(comparison: ComparisonRecord) -> list[Message]:
    """Return the metrics that are not settled, each with its numbers of players unless that is all."""
    unclear: list[Message] = []
    for name, metric in METRICS.items():
        counts = [
            players
            for players, figures in comparison.by_players.items()
            if name in figures["metrics"] and figures["metrics"][name]["status"] == Status.OPEN
        ]
        title = metric.in_sentence if unclear else metric.title
        if len(counts) == len(comparison.by_players):
            unclear.append(title)
        elif counts:
            unclear.append(Message("comparison.unclear_at", metric=title, counts=series(counts)))
    return unclear


def reasons(comparison: ComparisonRecord) -> Iterator[Block]:
    """Yield what the verdict rests on, and what is wrong where only B can play."""
    findings = comparison.findings
    if faults := [finding.message for finding in findings if is_fault(finding)]:
        yield Block(Message("verdict.heading.new_faults"), items=faults)
    for code in (MENDED, *MOVES):
        if items := [finding.message for finding in findings if finding.code == code]:
            yield Block(Message(f"verdict.heading.{code}"), items=items)
    # Two variants that play alike have nothing left to settle, however few their games.
    if comparison.verdict != OverallVerdict.NO_CHANGE and (still_open := _open_metrics(comparison)):
        sentence = Message("sentence", clause=joined(still_open, "list.semicolon"))
        yield Block(Message("verdict.heading.open"), [sentence])
    if report := comparison.only_b:
        yield from warning_blocks(report.findings)
        title = Message("verdict.heading.only_b", counts=series(report.by_players))
        yield from fault_blocks(report, title)


def _each(comparison: ComparisonRecord) -> Iterator[Block]:
    """Yield what each difference does, if that was asked for."""
    items = [
        Message(
            "comparison.each.item", change=joined(one.changes, "list.space"), summary=one.summary
        )
        for one in comparison.each or ()
    ]
    if items:
        yield Block(
            Message("comparison.each.title"),
            [Message("comparison.each.about")],
            items,
            numbered=True,
        )


def _measure_tables(comparison: ComparisonRecord) -> Iterator[Block]:
    """Yield how B's own measures changed. One that A cannot have shows B's value alone."""
    names, title = comparison._names_b, Message("summary.own_measures")
    for index, (players, figures) in enumerate(comparison.by_players.items()):
        table = change_table(names, players, figures["measures"])
        only_b = [
            [
                names.measure(id),
                NO_FIGURE,
                interval(figure, names.rules.is_share(id)),
                NO_FIGURE,
                "",
            ]
            for id, figure in figures["b"]["measures"].items()
            if id not in figures["measures"]
        ]
        if rows := [*table.rows, *only_b]:
            yield replace(table, title="" if index else title, rows=rows)


def _opening(comparison: ComparisonRecord) -> Iterator[Block]:
    """Yield what changed, the verdict and its reasons."""
    yield what_changed(comparison)
    yield from warning_blocks(comparison.findings)
    paragraphs, unsettled = [comparison.summary], comparison.unsettled
    if comparison.bots == "greedy" and comparison.findings:
        paragraphs.append(Message("verdict.greedy_caveat"))
    if unsettled:
        paragraphs.append(Message("verdict.to_settle"))
    yield Block(
        Message("verdict.title"), paragraphs, verbatim=unsettled["command"] if unsettled else ""
    )
    yield from aim_blocks(comparison._names_b, comparison.aims, comparison.aims_before)
    yield from reasons(comparison)
    yield from _each(comparison)
    yield from _measure_tables(comparison)
    yield from first_evening_blocks(comparison.first_evening)


def _background(comparison: ComparisonRecord) -> Iterator[Block]:
    """Yield whether the deal shifts, and how B is played."""
    if any(figures["deal_shifted"] for figures in comparison.by_players.values()):
        yield Block(paragraphs=[Message("comparison.deal_shifted")])
    middle = middle_count(comparison.by_players)
    title = Message("habits.title_of_change", players=middle)
    yield from habit_blocks(title, comparison.by_players[middle]["how_to_play"])


def _trust_tables(comparison: ComparisonRecord) -> Iterator[Block]:
    """Yield what a challenger wins against each variant's players, if they were tested."""
    rows = [
        [
            counted_players(players),
            *(interval(trust[side]["challenger"]) if side in trust else "" for side in "ab"),
            number(1 / figures["b"]["sides"], is_share=True),
        ]
        for players, figures in comparison.by_players.items()
        if (trust := figures["trust"])
    ]
    if rows:
        headings = [
            Message("comparison.challenger"),
            LABEL_A,
            LABEL_B,
            Message("report.fair_share"),
        ]
        yield Block(headings=headings, rows=rows)


def profiles_of(comparison: ComparisonRecord, players: int) -> list[Profile]:
    """Return the two variants' figures at one number of players."""
    figures = comparison.by_players[players]
    return [
        Profile(LABEL_A, comparison._names_a, figures["a"]),
        Profile(LABEL_B, comparison._names_b, figures["b"]),
    ]


def change_table(names: VariantNames, players: int, changes: dict[str, MetricChange]) -> Block:
    """Return some figures in A and in B, with their differences."""
    rows = []
    for name, change in changes.items():
        is_share = names.rules.is_share(name)
        rows.append(
            [
                figure_name(names, name),
                point(change["a"], is_share),
                point(change["b"], is_share),
                interval(change["difference"], is_share, signed=True),
                Message(f"verdict.label.{change['status']}"),
            ]
        )
    headings = [counted_players(players), LABEL_A, LABEL_B, Message("comparison.difference"), ""]
    return Block(headings=headings, rows=rows)


def character_table(a: Profile, b: Profile, players: int) -> Block:
    """Return how often each character is played. One that both variants have goes by B's name."""
    in_a, in_b = a.figures["characters"], b.figures["characters"]
    rows = [
        [
            (b if id in in_b else a).names.card(id),
            interval(in_a[id]["play_rate"]) if id in in_a else "",
            interval(in_b[id]["play_rate"]) if id in in_b else "",
        ]
        for id in in_a | in_b
    ]
    heading = Message("comparison.played_by", players=players)
    return Block(headings=[heading, LABEL_A, LABEL_B], rows=rows)


def comparison_summary(comparison: ComparisonRecord) -> Summary:
    """Return a comparison in words."""
    by_players = comparison.by_players
    truncated = sum(
        figures["a"]["truncated"] + figures["b"]["truncated"] for figures in by_players.values()
    )
    about_measures = Message("comparison.about_measures", intervals=INTERVALS)
    middle = middle_count(by_players)
    a, b = profiles_of(comparison, middle)
    return Summary(
        title=Message(
            "comparison.title_of_change" if comparison.a == comparison.b else "comparison.title",
            a=comparison._names_a.title,
            b=comparison._names_b.title,
        ),
        scope=scope_of(comparison),
        notes=notes_on(comparison.finished, truncated),
        opening=list(_opening(comparison)),
        background=list(_background(comparison)),
        tables=[
            _impact_table(comparison),
            Block(Message("summary.measures"), [about_measures]),
            *(
                change_table(comparison._names_b, players, figures["metrics"])
                for players, figures in by_players.items()
            ),
            *_trust_tables(comparison),
            character_table(a, b, middle),
            *card_and_choice_tables([a, b], middle),
            *(report_summary(comparison.only_b).tables if comparison.only_b else ()),
        ],
    )
