"""Improve: the designer's aims, and the changes that are proven to meet them."""

from __future__ import annotations

from functools import partial

from nicegui import ui

from royals_rules.analysis.aims import AimResult
from royals_rules.analysis.improving.improve import Improvement
from royals_rules.analysis.improving.record import Proposal
from royals_rules.analysis.improving.summary import outcome_blocks, proposal_title
from royals_rules.analysis.summaries.details import warning_blocks
from royals_rules.studio.forms.aims import AimsForm
from royals_rules.studio.forms.direct import DirectForm
from royals_rules.studio.model.editing import apply_remedy
from royals_rules.studio.model.judging import Step
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.screens.addresses import VERDICT, address
from royals_rules.studio.screens.frame import broken_notice, title_of
from royals_rules.studio.screens.judgement import analysis_progress, keep_judging
from royals_rules.studio.screens.library import ask_for_name
from royals_rules.studio.widgets.inputs import folded, switch
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.notices import notice
from royals_rules.studio.widgets.results import blocks
from royals_rules.studio.widgets.tags import bullets, button, tag
from royals_rules.studio.widgets.words import said, say
from royals_rules.support.messages import Message, without_commands


class _Improving:
    def __init__(self, studio: Studio, project: Project) -> None:
        self.studio, self.project = studio, project
        self.no_new_luck = bool(project.analysis and project.analysis.no_new_luck)

    def aim_results(self) -> list[AimResult]:
        project, analysis = self.project, self.project.analysis
        if not analysis or not project.is_checked:
            return []
        result = analysis.report or analysis.improvement or analysis.comparison
        return result.aims if result else []

    def apply(self, proposal: Proposal) -> None:
        apply_remedy(self.project, proposal.settings, proposal.mended)
        ui.navigate.to(address(VERDICT, self.project.name))

    def draw_proposals(self, found: Improvement | None) -> None:
        if not found:
            return
        with tag("section", "panel hero"):
            tag("h2", "large", said(without_commands(found.summary)))
            bullets(each.message for each in found.conflicts)
            if warnings := warning_blocks(found.findings):
                with notice("warning"):
                    blocks(warnings)
            if found.proposals:
                tag("p", "muted", said(Message("improve.about")))
        ui.run_javascript("document.querySelector('.hero')?.scrollIntoView()")
        for number, proposal in enumerate(found.proposals, start=1):
            title = said(proposal_title(number, proposal))
            with tag("article", "panel", aria_label=title, data_key=" ".join(proposal.settings)):
                tag("h2", text=title)
                edits, *outcome = outcome_blocks(found._names, proposal)
                tag("p", text=say("improve.if_taken"))
                bullets(proposal.changes)
                button(say("improve.apply"), partial(self.apply, proposal), "auto_fix_high", "main")
                blocks(outcome)
                folded(say("improve.each_edit"), partial(blocks, [edits]))

    def is_searching(self) -> bool:
        analysis = self.project.analysis
        return bool(
            analysis and analysis is self.studio.judge.current and Step.IMPROVE in analysis.to_do
        )

    def draw_search(self, is_searching: bool) -> None:
        search = None if is_searching else lambda: self.project.find_proposals(self.no_new_luck)
        button(say("improve.search"), search, "travel_explore", "main large")

    def draw(self, has_rules: bool) -> None:
        if not has_rules:
            return
        project, form = self.project, DirectForm(self.project)
        aims = AimsForm(form, self.aim_results)
        with tag("div", "outputs halves"):
            with tag("section", "panel"):
                tag("h2", text=say("improve.aims"))
                tag("p", text=say("improve.about_aims"))
                form.draw(aims.draw_aims)
            with tag("div", "stack"):
                with tag("section", "panel"):
                    tag("h2", text=say("improve.proposals"))
                    tag("p", text=say("improve.about_search"))
                    folded(
                        say("improve.locks"),
                        partial(form.draw, aims.draw_locks),
                        bool(form.editing.wanted.get("locked")),
                    )
                    switch(
                        say("improve.no_new_luck"),
                        self.no_new_luck,
                        partial(setattr, self, "no_new_luck"),
                    )
                    live(self.is_searching, self.draw_search, "actions")
                analysis_progress(self.studio, project)
                live(
                    lambda: project.analysis.improvement if project.analysis else None,
                    self.draw_proposals,
                )


def improve_screen(studio: Studio, project: Project) -> None:
    broken_notice(project)
    with tag("div", "heading"):
        tag("h1", text=say("improve.heading"))
    if project.document.is_bundled:
        with tag("section", "panel"):
            tag("p", text=say("workshop.bundled"))
            button(
                say("workshop.start_own"),
                lambda: ask_for_name(studio, project.name, title_of(project)),
                "add",
                "main",
            )
        return
    keep_judging(project)
    live(lambda: bool(project.loaded), _Improving(studio, project).draw)
