"""The Verdict: early figures, then the comparison, then what is still wrong and what to try."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from nicegui import ui

from royals_rules.analysis.compare import Comparison
from royals_rules.analysis.experiments import player_counts
from royals_rules.analysis.findings.verdicts import verdict_in_words
from royals_rules.analysis.records import Finding
from royals_rules.analysis.report import Report
from royals_rules.analysis.summaries.comparison import comparison_summary
from royals_rules.analysis.summaries.details import warning_blocks
from royals_rules.analysis.summaries.report import report_summary
from royals_rules.analysis.summaries.summary import Summary
from royals_rules.analysis.trust import SHAKY
from royals_rules.present.pages.analysis import block_html, summary_of
from royals_rules.simulation.figures import INTERVALS, counted_players
from royals_rules.studio.model.charts import Galleries
from royals_rules.studio.model.checks import Loaded
from royals_rules.studio.model.editing import apply_setting
from royals_rules.studio.model.judging import Analysis, Step
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.screens.addresses import WORKSHOP, address
from royals_rules.studio.screens.frame import broken_notice
from royals_rules.studio.screens.judgement import analysis_progress, baseline_title, verdict_badge
from royals_rules.studio.screens.versions import version_list
from royals_rules.studio.widgets.inputs import folded, labelled, menu
from royals_rules.studio.widgets.live import live, watch
from royals_rules.studio.widgets.notices import notice
from royals_rules.studio.widgets.tags import bullets, button, link, notify, tag, with_code
from royals_rules.studio.widgets.words import language, said, say
from royals_rules.support.blocks import Block
from royals_rules.support.messages import Message, series

_EVERY_COUNT = 0


def _blocks(blocks: Iterable[Block]) -> None:
    """Add blocks of the library. It escapes their text, and the page sanitises them once more."""
    ui.html("".join(block_html(block, language()) for block in blocks)).classes("prose")


def _without_flag(finding: Finding) -> str:
    """Return a finding's message, less the `--set` that a button stands for here."""
    message, advice = finding.message, finding.parameters.get("advice")
    if not (finding.setting and isinstance(message, Message) and isinstance(advice, Message)):
        return message
    proven = Message("studio.verdict.proven", **advice.parameters)
    return Message(message.key, **message.parameters | {"advice": proven})


def _draw_charts(galleries: Galleries | None) -> None:
    if galleries is None:
        tag("progress", aria_label=say("starting"))
        return
    about = "analysis_page.about_bars" if galleries else "analysis_page.no_charts"
    with_code(said(Message(about)), "p", "muted")
    for heading, charts in galleries.items():
        tag("h3", text=said(heading))
        with tag("div", "charts"):
            for chart in charts:
                with tag("figure"):
                    with tag("figcaption"):
                        tag("strong", text=said(chart.title))
                        tag("small", text=said(chart.caption))
                    tag("img", src=chart.picture.link, alt=said(chart.title))


class _Verdict:
    def __init__(self, studio: Studio, project: Project) -> None:
        self.studio, self.project = studio, project

    def choose_players(self, count: int) -> None:
        self.project.judges_every_count = count == _EVERY_COUNT
        self.project.chosen_players = count or self.project.chosen_players

    def draw_players(self, state: tuple[Loaded | None, int]) -> None:
        loaded, chosen = state
        if not loaded:
            return
        options = {count: said(counted_players(count)) for count in loaded.variant.players}
        if len(spread := player_counts([loaded.variant], None)) > 1:
            options[_EVERY_COUNT] = say("verdict.every_count", counts=series(spread))
        with labelled(say("verdict.players")):
            menu(options, chosen, self.choose_players, data_key="players")

    def players_state(self) -> tuple[Loaded | None, int]:
        project = self.project
        is_one = project.loaded and not project.judges_every_count
        return project.loaded, project.players if is_one else _EVERY_COUNT

    def draw_legend(self) -> None:
        assert self.project.sound
        tag("p", "muted", say("verdict.legend", baseline=baseline_title(self.project.sound)))

    def draw_early(self, analysis: Analysis) -> None:
        assert self.project.sound
        with tag("section", "panel hero"):
            tag("span", "badge", say("verdict.early" if analysis.early else "verdict.none_yet"))
            tag("h2", text=said(Message("comparison.what_changed")))
            bullets(self.project.sound.changes)
            if analysis.early:
                with notice("note"):
                    tag("span", text=say("verdict.about_early"))
                self.draw_legend()
                _blocks([analysis.early.table(), Block(paragraphs=[INTERVALS])])

    def settle(self, analysis: Analysis) -> None:
        analysis.enlarge()
        self.studio.judge.stop()
        self.project.judge_now()

    def draw_comparison(self, analysis: Analysis, comparison: Comparison) -> None:
        summary, warnings = comparison_summary(comparison), warning_blocks(comparison.findings)
        with tag("section", f"panel hero {comparison.verdict}"):
            verdict_badge(comparison.verdict, analysis.is_shaky)
            sentence, *rest = verdict_in_words(comparison)
            tag("h2", "large", said(sentence))
            for paragraph in rest:
                tag("p", text=said(paragraph))
            if comparison.unsettled and Step.VERDICT not in analysis.to_do:
                button(say("verdict.settle"), partial(self.settle, analysis), "play_arrow", "main")
            self.draw_scope(summary, warnings)
        with tag("section", "panel"):
            self.draw_legend()
            is_verdict = Message("verdict.title")
            _blocks(
                each
                for each in summary.opening
                if each not in warnings and each.title != is_verdict
            )

    def draw_scope(self, summary: Summary, warnings: list[Block]) -> None:
        for line in (summary.scope, *summary.notes):
            tag("p", "muted", said(line))
        if warnings:
            with notice("warning"):
                _blocks(warnings)

    def draw_outcome(self, _: object) -> None:
        analysis = self.project.analysis
        if not analysis:
            return
        if analysis.comparison:
            self.draw_comparison(analysis, analysis.comparison)
        elif analysis.question.baseline:
            self.draw_early(analysis)
        else:
            with tag("section", "panel hero"):
                tag("h2", "large", say("verdict.no_change_yet"))
                tag("p", text=say("verdict.about_no_change"))
                link(say("verdict.to_workshop"), address(WORKSHOP, self.project.name))

    def outcome_state(self) -> object:
        analysis, sound = self.project.analysis, self.project.sound
        if not analysis or not sound:
            return None
        is_open = Step.VERDICT in analysis.to_do
        return analysis, analysis.early, id(analysis.comparison), is_open, sound.baseline_number

    def apply(self, setting: str) -> None:
        apply_setting(self.project, setting)
        notify(say("verdict.applied"))

    def draw_faults(self, report: Report | None) -> None:
        if not report:
            return
        faults = [finding for finding in report.findings if finding.code != SHAKY]
        with tag("section", "panel faults"):
            tag("h2", text=say("verdict.faults"))
            if not (self.project.analysis and self.project.analysis.comparison):
                self.draw_scope(report_summary(report), warning_blocks(report.findings))
            if not faults:
                tag("p", text=said(Message("report.nothing_found")))
            for finding in faults:
                with tag("div", "fault"):
                    with_code(said(_without_flag(finding)), "p")
                    if finding.setting and not self.project.document.is_bundled:
                        apply = partial(self.apply, finding.setting)
                        button(say("verdict.apply"), apply, "auto_fix_high", "main")

    def main_result(self) -> Comparison | Report | None:
        analysis = self.project.analysis
        if not analysis:
            return None
        return analysis.comparison if analysis.question.baseline else analysis.report

    def draw_details(self, result: Comparison | Report | None) -> None:
        if not result:
            return
        with tag("section", "panel"):
            tag("h2", text=say("verdict.charts"))
            live(partial(self.project.charts, result, language()), _draw_charts)
            folded(
                say("verdict.tables"), lambda: _blocks(summary_of(result).tables), classes="part"
            )

    def draw(self) -> None:
        project = self.project

        def look_for_faults(analysis: Analysis | None) -> None:
            if analysis and not analysis.question.baseline:
                project.judge_now()

        look_for_faults(watch(lambda: project.analysis, look_for_faults))
        broken_notice(project)
        with tag("div", "heading"):
            tag("h1", text=say("verdict.heading"))
            live(self.players_state, self.draw_players, "choice")
        with tag("div", "columns"):
            with tag("div", "stack"):
                analysis_progress(self.studio, project)
                live(self.outcome_state, self.draw_outcome)
                live(
                    lambda: project.analysis.report if project.analysis else None, self.draw_faults
                )
                live(self.main_result, self.draw_details)
            if not project.document.is_bundled:
                with tag("aside", "stack"):
                    version_list(project)


def verdict_screen(studio: Studio, project: Project) -> None:
    _Verdict(studio, project).draw()
