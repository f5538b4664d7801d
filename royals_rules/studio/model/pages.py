"""Makes a result fit to leave the studio: under today's names, with a command that repeats it."""

from __future__ import annotations

import json
from dataclasses import replace

from royals_rules.analysis.compare import Comparison
from royals_rules.analysis.report import Report
from royals_rules.language.standalone import without_looks
from royals_rules.language.variant import rules_of
from royals_rules.studio.model.checks import Loaded
from royals_rules.studio.model.project import Project
from royals_rules.support.file_formats import checksum
from royals_rules.support.files import write_file
from royals_rules.support.messages import without_commands
from royals_rules.support.shell import command_line
from royals_rules.wording.variant_names import VariantNames

_FIRST_FLAG = " --players "


def _file_of(project: Project, loaded: Loaded) -> str:
    """Return the name of a file that has some rules. If none has, one is written."""
    snapshot, document = loaded.snapshot, project.document
    is_saved = snapshot.name == project.name and snapshot.text == document.stored.text
    if snapshot.text is None or (is_saved and not document.conflict):
        return snapshot.name
    rules, folder = without_looks(loaded.variant), document.folder
    path = folder.own_file(project.name, f"{checksum(rules)[:8]}.rules")
    folder.prepare_own_folder()
    write_file(path, json.dumps(rules, ensure_ascii=False, indent=2), force=True)
    return folder.name_of(path)


def _with_files(command: str, verb: str, files: list[str]) -> str:
    return command_line(["royals", verb, *files]) + _FIRST_FLAG + command.rpartition(_FIRST_FLAG)[2]


def for_a_page(project: Project, result: Comparison | Report) -> Comparison | Report:
    """Return a result of a project's present rules, which may have been played under other names."""
    assert project.sound and project.loaded
    names, file = VariantNames(rules_of(project.loaded.variant)), _file_of(project, project.loaded)
    findings = [replace(each, message=without_commands(each.message)) for each in result.findings]
    if isinstance(result, Report):
        command = _with_files(result.command, "report", [file])
        return replace(
            result, variant=str(names.title), _names=names, findings=findings, command=command
        )
    baseline = project.sound.baseline
    assert baseline
    before, files = VariantNames(rules_of(baseline.variant)), [_file_of(project, baseline), file]
    unsettled = result.unsettled
    if unsettled:
        unsettled = unsettled | {"command": _with_files(unsettled["command"], "compare", files)}
    return replace(
        result,
        a=str(before.title),
        b=str(names.title),
        _names_a=before,
        _names_b=names,
        findings=findings,
        unsettled=unsettled,
        command=_with_files(result.command, "compare", files),
    )
