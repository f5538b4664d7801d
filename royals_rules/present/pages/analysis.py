"""A report, a comparison, some proposals or people's games as one self-contained HTML page."""

from __future__ import annotations

import re
from typing import NamedTuple

from royals_rules.analysis.improving.record import ImprovementRecord
from royals_rules.analysis.improving.summary import improvement_summary, proposal_title
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.playtests.record import PlaytestsRecord
from royals_rules.analysis.playtests.summary import playtest_blocks
from royals_rules.analysis.records import ComparisonRecord, ReportRecord
from royals_rules.analysis.summaries.comparison import comparison_summary, profiles_of
from royals_rules.analysis.summaries.details import Profile
from royals_rules.analysis.summaries.report import report_summary
from royals_rules.analysis.summaries.summary import Summary
from royals_rules.present.pages.charts import Chart, difference_charts, profile_charts
from royals_rules.present.pages.drawing import drawn
from royals_rules.present.pages.rendering import render
from royals_rules.support.blocks import Block
from royals_rules.support.catalogue import ENGLISH, template
from royals_rules.support.messages import Message, worded
from royals_rules.support.text import clean

# With the brackets, marks of direction and stops around it, which must stay on its line.
_FLAG_OR_KEY = re.compile(r"(\(?\u2066?)`((?:--|royals |[a-z]+\.)[^`<]*)`(\u2069?[).,:;،؛]*)")
_AS_CODE = r'<span class="flag">\1<code>\2</code>\3</span>'

Result = ReportRecord | ComparisonRecord | ImprovementRecord
Galleries = dict[Message, list[Chart]]  # by heading


class Page(NamedTuple):
    """A page's text, and whether its charts could be drawn."""

    html: str
    has_charts: bool


def block_html(block: Block, language: str) -> str:
    """Return a block with flags and keys set as code. It is escaped first, so names open no tag."""
    return _FLAG_OR_KEY.sub(_AS_CODE, block.in_language(language).to_html())


def _report_galleries(report: ReportRecord, language: str) -> Galleries:
    galleries: Galleries = {}
    for players, figures in report.by_players.items():
        charts = profile_charts([Profile("", report._names, figures)], language)
        galleries[Message("analysis_page.with_players", players=players)] = list(charts)
    return galleries


def _comparison_galleries(comparison: ComparisonRecord, language: str) -> Galleries:
    galleries = {
        Message("analysis_page.differences"): list(
            difference_charts(comparison.by_players, language)
        )
    }
    for players in comparison.by_players:
        charts = profile_charts(profiles_of(comparison, players), language)
        galleries[Message("analysis_page.with_players", players=players)] = list(charts)
    return galleries | (_report_galleries(comparison.only_b, language) if comparison.only_b else {})


def summary_of(result: Result) -> Summary:
    """Return a result of any kind in words."""
    if isinstance(result, ReportRecord):
        return report_summary(result)
    if isinstance(result, ImprovementRecord):
        return improvement_summary(result)
    return comparison_summary(result)


def galleries_of(result: Result, language: str) -> Galleries:
    """Return a result's charts in one language, under their headings."""
    if isinstance(result, ReportRecord):
        return _report_galleries(result, language)
    if isinstance(result, ImprovementRecord):
        return {
            proposal_title(number, each): list(difference_charts(each.by_players, language))
            for number, each in enumerate(result.proposals, start=1)
            if each.confirmed
        }
    return _comparison_galleries(result, language)


def _playtests_page(result: PlaytestsRecord, language: str) -> Page:
    html = render(
        "blocks.html",
        language=language,
        direction=template(language, "direction"),
        title=Message("playtests.title").in_language(language),
        blocks=[block.in_language(language).to_html() for block in playtest_blocks(result)],
    )
    return Page(html, has_charts=True)  # it lacks none


def analysis_page(result: Result | PlaytestsRecord, language: str = ENGLISH) -> Page:
    """Return the page: the findings, then the charts, then the tables."""
    if isinstance(result, PlaytestsRecord):
        return _playtests_page(result, language)
    summary, galleries = summary_of(result), galleries_of(result, language)
    pictures = drawn([chart.spec for charts in galleries.values() for chart in charts])
    svgs = iter(pictures or ())
    illustrated = {
        heading: list(zip(charts, svgs, strict=False)) for heading, charts in galleries.items()
    }
    lack = [Message("analysis_page.no_charts")] if pictures is None else []
    html = render(
        "analysis.html",
        language=language,
        direction=template(language, "direction"),
        worded=lambda text: worded(text, language),
        say=lambda key: Message(f"analysis_page.{key}").in_language(language),
        title=worded(summary.title, language),
        notes=[summary.scope, *summary.notes, *lack],
        opening=[block_html(block, language) for block in (*summary.opening, *summary.background)],
        galleries={} if lack else illustrated,
        tables=[block_html(block, language) for block in summary.tables],
        metrics=METRICS.values(),
        command=clean(result.command),
    )
    return Page(html, has_charts=not lack)
