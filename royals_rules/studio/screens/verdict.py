"""The Verdict: early figures, then the comparison, then what is still wrong and what to try."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from nicegui import ui

from royals_rules.analysis.compare import Comparison
from royals_rules.analysis.counts import player_counts
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.records import Finding, is_fault
from royals_rules.analysis.report import Report
from royals_rules.analysis.summaries.comparison import reasons, what_changed
from royals_rules.analysis.summaries.details import first_evening_blocks, warning_blocks
from royals_rules.analysis.summaries.report import fault_blocks
from royals_rules.present.pages.analysis import summary_of
from royals_rules.simulation.figures import INTERVALS, counted_players
from royals_rules.studio.model.editing import apply_remedy
from royals_rules.studio.model.judging import Analysis, Step
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.screens.addresses import WORKSHOP, address
from royals_rules.studio.screens.frame import broken_notice
from royals_rules.studio.screens.judgement import (
    analysis_progress,
    baseline_title,
    keep_judging,
    parent_title,
    verdict_badge,
)
from royals_rules.studio.screens.remedy import remedy_outcome
from royals_rules.studio.screens.versions import version_list
from royals_rules.studio.widgets.inputs import folded, labelled, menu
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.notices import notice
from royals_rules.studio.widgets.results import blocks, charts
from royals_rules.studio.widgets.tags import bullets, button, link, notify, tag, with_code
from royals_rules.studio.widgets.words import language, said, say
from royals_rules.support.blocks import Block
from royals_rules.support.messages import Message, series, without_commands

_EVERY_COUNT = 0


def _draw_meanings() -> None:
    with tag("ul"):
        for metric in METRICS.values():
            with tag("li"):
                tag("strong", text=f"{said(metric.title)}: ")
                tag("span", text=said(metric.meaning))


class _Verdict:
    def __init__(self, studio: Studio, project: Project) -> None:
        self.studio, self.project = studio, project

    def choose_players(self, count: int) -> None:
        self.project.judges_every_count = count == _EVERY_COUNT
        self.project.chosen_players = count or self.project.chosen_players

    def players_state(self) -> tuple[tuple[int, ...], int]:
        """Return the numbers of players that a verdict could be for, and the one that it is."""
        project = self.project
        if not project.loaded:
            return (), _EVERY_COUNT
        chosen = _EVERY_COUNT if project.judges_every_count else project.players
        return project.loaded.variant.players, chosen

    def draw_players(self, state: tuple[tuple[int, ...], int]) -> None:
        counts, chosen = state
        if not (loaded := self.project.loaded):
            return
        options = {count: said(counted_players(count)) for count in counts}
        if len(spread := player_counts(loaded.variant, None)) > 1:
            options[_EVERY_COUNT] = say("verdict.every_count", counts=series(spread))
        with labelled(say("verdict.players")):
            menu(options, chosen, self.choose_players, data_key="players")

    def baseline_state(self) -> tuple[str | None, list[int], int]:
        """Return the parent's title, the versions' numbers, and the chosen one (0: the parent)."""
        sound, versions = self.project.sound, self.project.versions.all
        if not sound or self.project.document.is_bundled:
            return None, [], 0
        parent = parent_title(sound) if sound.parent else None
        return parent, [each.number for each in versions if each.key], sound.baseline_number

    def draw_baseline(self, state: tuple[str | None, list[int], int]) -> None:
        parent, numbers, chosen = state
        options = {0: parent} if parent else {}
        options |= {number: say("versions.title", number=number) for number in numbers}
        if options:
            with labelled(say("verdict.baseline")):
                menu(options, chosen, self.project.versions.pin, data_key="baseline")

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
                blocks(
                    [
                        analysis.early.metrics,
                        analysis.early.characters,
                        Block(paragraphs=[INTERVALS]),
                    ]
                )

    def run_again(self, plan: Callable[[], None]) -> None:
        self.studio.judge.put_off()
        plan()
        self.project.judge_now()

    def draw_comparison(self, analysis: Analysis, comparison: Comparison) -> None:
        with tag("section", f"panel hero {comparison.verdict}"):
            verdict_badge(comparison.verdict, analysis.is_shaky)
            headline, *rest = comparison.summary.parameters["parts"]
            tag("h2", "large", said(headline))
            for paragraph in rest:
                tag("p", text=said(paragraph))
            if comparison.unsettled and Step.VERDICT not in analysis.to_do:
                settle = partial(self.run_again, analysis.enlarge)
                button(say("verdict.settle"), settle, "play_arrow", "main turns")
            blocks(reasons(comparison))
            folded(said(Message("analysis_page.meanings")), _draw_meanings)
            self.draw_scope(analysis, comparison)

    def draw_scope(self, analysis: Analysis, result: Comparison | Report) -> None:
        """Add what was played, and any doubt about the players."""
        summary = summary_of(result)
        for line in (summary.scope, *summary.notes):
            tag("p", "muted", said(without_commands(line)))
        if warnings := warning_blocks(result.findings):
            with notice("warning"):
                blocks(warnings)
                if analysis.main_step not in analysis.to_do:
                    practise = partial(self.run_again, analysis.practise_longer)
                    button(say("verdict.practise"), practise, "play_arrow", "turns")

    def draw_outcome(self, _: object) -> None:
        analysis = self.project.analysis
        if not analysis:
            return
        if analysis.comparison:
            self.draw_comparison(analysis, analysis.comparison)
        elif analysis.request.baseline:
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
        return analysis, analysis.early, analysis.comparison, is_open, sound.baseline_number

    def apply(self, setting: str, fault: Finding) -> None:
        apply_remedy(self.project, [setting], [fault])
        notify(say("verdict.applied"))
        ui.run_javascript("scrollTo(0, 0)")  # where its verdict will be

    def faults_state(self) -> tuple[Analysis, Report, bool] | None:
        analysis = self.project.analysis
        if not analysis or not analysis.report:
            return None
        return analysis, analysis.report, Step.FAULTS in analysis.to_do

    def draw_faults(self, state: tuple[Analysis, Report, bool] | None) -> None:
        if not state:
            return
        analysis, report, _ = state
        faults = list(filter(is_fault, [*report.findings, *report.more_findings]))
        with tag("section", "panel faults"):
            tag("h2", text=say("verdict.faults"))
            if not analysis.comparison:
                self.draw_scope(analysis, report)
            if not faults:
                blocks(fault_blocks(report))
            for finding in faults:
                with tag("div", "fault"):
                    with_code(said(without_commands(finding.message)), "p")
                    if finding.setting and not self.project.document.is_bundled:
                        apply = partial(self.apply, finding.setting, finding)
                        button(
                            say("verdict.apply"),
                            apply,
                            "auto_fix_high",
                            "main",
                            data_key=finding.setting,
                        )

    def draw_details(self, result: Comparison | Report | None) -> None:
        if not result:
            return
        summary = summary_of(result)
        with tag("section", "panel"):
            if isinstance(result, Comparison):
                self.draw_legend()
                blocks([what_changed(result)])
            blocks([*first_evening_blocks(result.first_evening), *summary.background])
        with tag("section", "panel"):
            tag("h2", text=say("verdict.charts"))
            live(partial(self.project.charts, result, language()), charts)
            folded(say("verdict.tables"), partial(blocks, summary.tables), classes="part")

    def draw(self) -> None:
        project = self.project
        keep_judging(project)
        broken_notice(project)
        with tag("div", "heading"):
            tag("h1", text=say("verdict.heading"))
            with tag("div", "actions"):
                live(self.baseline_state, self.draw_baseline, "stack choice")
                live(self.players_state, self.draw_players, "stack choice")
        with tag("div", "columns"):
            with tag("div", "stack"):
                remedy_outcome(project)
                analysis_progress(self.studio, project)
                live(self.outcome_state, self.draw_outcome)
                live(self.faults_state, self.draw_faults)
                live(lambda: project.analysis.main if project.analysis else None, self.draw_details)
            if not project.document.is_bundled:
                with tag("aside", "stack"):
                    version_list(project)


def verdict_screen(studio: Studio, project: Project) -> None:
    _Verdict(studio, project).draw()
