"""The upload of a sheet of cards, and the dialog that matches its columns."""

from __future__ import annotations

from functools import partial

from nicegui import run, ui

from royals_rules.language.sheets.headings import heading_for
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.sheets import SUFFIXES, UploadedSheet
from royals_rules.studio.widgets.inputs import labelled, menu, upload_button
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.notices import dialog, proposal_preview
from royals_rules.studio.widgets.tags import button, tag
from royals_rules.studio.widgets.words import say, term
from royals_rules.support import limits
from royals_rules.support.text import isolated

_KEYS = (
    *("name", "value", "copies", "priority", "hand_value"),
    *("description", "flavor", "tags", "color", "art"),
)
_CELLS_SHOWN, _LONGEST_SHOWN = 3, 24


def _draw_columns(sheet: UploadedSheet) -> None:
    table = sheet.tables[sheet.tab]
    keys = {None: say("sheet.unread")} | {heading_for(key): term(f"keys.{key}") for key in _KEYS}
    with tag("div", "fields"):
        for heading in table.header:
            held, cells = sheet.columns[heading.text], table.texts_under(heading)[:_CELLS_SHOWN]
            sample = " · ".join(isolated(text[:_LONGEST_SHOWN]) for text in cells)
            with labelled(heading.text, sample):
                options = keys if held in keys else keys | {held: say("sheet.as_headed")}
                menu(options, held, partial(sheet.match, heading.text))


def _open(sheet: UploadedSheet) -> None:
    def add() -> None:
        sheet.add()
        window.close()

    def cancel() -> None:
        sheet.discard()
        window.close()

    with dialog(say("sheet.title"), "wide", on_close=cancel) as window:
        with tag("div", "body"):
            tag("p", text=say("sheet.about"))
            if len(sheet.tables) > 1:
                with labelled(say("sheet.tab")):
                    menu({tab: tab for tab in sheet.tables}, sheet.tab, sheet.choose_tab)
            live(lambda: (sheet.tab, dict(sheet.columns)), lambda _: _draw_columns(sheet))
            live(sheet.preview, partial(proposal_preview, "sheet"), role="status")
        with tag("footer"):
            tag("span", "spacer")
            button(say("cancel"), cancel)
            button(say("sheet.add"), add, "check", "main")


def sheet_button(project: Project) -> None:
    """Add the button that takes a sheet."""
    client = ui.context.client

    async def take(title: str, content: bytes) -> None:
        sheet = await run.io_bound(UploadedSheet, project, title, content)
        if sheet:
            with client:
                _open(sheet)

    refusal = say("sheet.bad_upload", megabytes=limits.WORKBOOK_BYTES // 1_000_000)
    with tag("div", "actions"):
        upload_button(say("sheet.upload"), SUFFIXES, limits.WORKBOOK_BYTES, take, refusal)
