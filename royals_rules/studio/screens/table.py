"""The Table: the page that guests get, with the host's key, and the way to invite them."""

from __future__ import annotations

from functools import partial
from urllib.parse import urlencode

from royals_rules.studio.model.project import Project
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.model.tables import Tables
from royals_rules.studio.screens.frame import broken_notice
from royals_rules.studio.widgets.inputs import folded, labelled, text_input
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.notices import dialog, engine_progress, problem_list
from royals_rules.studio.widgets.tags import button, tag
from royals_rules.studio.widgets.words import language, say
from royals_rules.support.problems import VariantError


def _ask_to_invite(tables: Tables) -> None:
    typed = {"url": ""}

    def invite(on_the_network: bool) -> None:
        tables.let_guests_in(on_the_network, typed["url"])
        window.close()

    def draw_tunnel() -> None:
        with labelled(say("table.public_url"), say("table.about_public_url")):
            text_input("", partial(typed.__setitem__, "url"), dir="ltr", type="url")
        button(say("table.use_public_url"), partial(invite, False))

    with dialog(say("table.invite")) as window:
        with tag("div", "body"):
            tag("p", text=say("table.about_invite"))
            folded(say("table.far_away"), draw_tunnel)
        with tag("footer"):
            tag("span", "spacer")
            button(say("cancel"), window.close)
            button(say("table.let_in"), partial(invite, True), "wifi", "main")


def _draw_door(tables: Tables, is_open: bool) -> None:
    if is_open:
        tag("span", "muted", say("table.is_open", port=str(tables.lobby.guests.port)))
        button(say("table.close"), tables.close_to_guests, "wifi_off")
    else:
        button(say("table.invite"), partial(_ask_to_invite, tables), "group_add", "main")


def _draw(studio: Studio, project: Project, _: object) -> None:
    if not studio.engine.is_ready:
        engine_progress(studio.engine)
    if not studio.engine.is_ready or not project.loaded:
        return
    try:
        tables = studio.tables_of(project)
    except VariantError as error:
        problem_list(error.problems)
        return
    live(lambda: tables.is_open, partial(_draw_door, tables), "actions door")
    query = urlencode({"file": project.name, "lang": language()}, errors="replace")
    tag(
        "iframe",
        src=f"../tables/?{query}#{tables.lobby.guests.host_key}",
        title=say("screens.table"),
    )


def table_screen(studio: Studio, project: Project) -> None:
    engine = studio.engine
    broken_notice(project)
    live(
        lambda: (engine.is_ready, engine.is_loading, bool(project.loaded)),
        partial(_draw, studio, project),
        "stack tables",
    )
