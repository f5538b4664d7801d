"""Says whether a version mended the faults that it was made for."""

from __future__ import annotations

from functools import partial

from royals_rules.analysis.aims import AimStatus
from royals_rules.analysis.improving.needs import AIM
from royals_rules.analysis.improving.proposals import need_name
from royals_rules.analysis.report import Report
from royals_rules.language.variant import rules_of
from royals_rules.studio.model.project import Project
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.tags import icon, tag
from royals_rules.studio.widgets.words import say
from royals_rules.wording.variant_names import VariantNames

_SYMBOLS = {
    "mended": "check_circle",
    "remains": "cancel",
    "open": "help_outline",
    "checking": "hourglass_empty",
}


def outcome_of(report: Report | None, code: str, subject: str) -> str:
    """Return what a report says of a fault or an aim, as a key of the catalogues."""
    if not report:
        return "checking"
    if code == AIM:
        statuses = {each.status for each in report.aims if each.name == subject}
        remains, is_open = AimStatus.MISSED in statuses, AimStatus.OPEN in statuses
    else:
        remains, is_open = (
            any((each.code, each.subject) == (code, subject) for each in findings)
            for findings in ([*report.findings, *report.more_findings], report.not_ruled_out)
        )
    return "remains" if remains else "open" if is_open else "mended"


def _outcomes(project: Project) -> list[tuple[str, str, str]]:
    loaded, analysis = project.loaded, project.analysis
    version = loaded and project.versions.with_rules(loaded.key)
    if not (loaded and version and analysis):
        return []
    aims = rules_of(loaded.variant).aims
    return [
        (code, subject, outcome_of(analysis.report, code, subject))
        for code, subject in version.meant_to_mend
        if code != AIM or subject in aims
    ]


def _draw(project: Project, outcomes: list[tuple[str, str, str]]) -> None:
    if not outcomes or not project.loaded:
        return
    names = VariantNames(rules_of(project.loaded.variant))
    with tag("section", "panel remedy"):
        tag("h2", text=say("remedy.heading"))
        for code, subject, outcome in outcomes:
            with tag("div", f"example {outcome}"):
                icon(_SYMBOLS[outcome])
                key = f"remedy.{'aim' if code == AIM else 'fault'}.{outcome}"
                tag("span", text=say(key, name=need_name(names, code, subject)))


def remedy_outcome(project: Project) -> None:
    """Add a line for each fault and aim that the present version was made for."""
    live(partial(_outcomes, project), partial(_draw, project), role="status")
