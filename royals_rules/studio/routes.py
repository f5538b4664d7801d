"""The addresses that the studio answers, all under the launch's token."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, cast
from urllib.parse import quote

from fastapi import Request
from nicegui import app, ui
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.websockets import WebSocket

from royals_rules.host.hosting import Host
from royals_rules.host.server import table_app
from royals_rules.present.printing.typesetting import FONTS
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.screens import addresses
from royals_rules.studio.screens.frame import frame, refusal_page
from royals_rules.studio.screens.improving import improve_screen
from royals_rules.studio.screens.library import library_screen
from royals_rules.studio.screens.playtests import playtests_screen
from royals_rules.studio.screens.printing import print_screen
from royals_rules.studio.screens.table import table_screen
from royals_rules.studio.screens.verdict import verdict_screen
from royals_rules.studio.screens.workshop import workshop_screen
from royals_rules.studio.widgets.words import speak
from royals_rules.support.catalogue import ENGLISH, languages, template
from royals_rules.support.problems import VariantError

STATIC = Path(__file__).parent / "static"
_SCREENS: dict[str, Callable[[Studio, Project], None]] = {
    addresses.WORKSHOP: workshop_screen,
    addresses.VERDICT: verdict_screen,
    addresses.IMPROVE: improve_screen,
    addresses.TABLE: table_screen,
    addresses.PLAYTESTS: playtests_screen,
    addresses.PRINT: print_screen,
}
_FOR_GOOD = {"cache-control": "private, max-age=31536000, immutable"}
_INERT = {"content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'"}


def _add_page(studio: Studio, language: str, screen: str) -> None:
    @ui.page(f"/{language}/{screen}", language=cast(Any, template(language, "studio.locale")))
    def page(file: str = "") -> Response | None:
        speak(language)
        try:
            project = studio.open(file) if file else None
        except VariantError as error:
            refusal_page(error.problems)
            return None
        if screen == addresses.LIBRARY:
            with frame(screen, project):
                library_screen(studio)
        elif project:
            with frame(screen, project):
                _SCREENS[screen](studio, project)
        else:
            return RedirectResponse(addresses.LIBRARY)
        return None


def _preferred_language(request: Request) -> str:
    """Return the first of the browser's languages that has a catalogue."""
    asked = request.headers.get("accept-language", "").split(",")
    codes = (each.strip().lower().partition(";")[0].partition("-")[0] for each in asked)
    return next((code for code in codes if code in languages()), ENGLISH)


def add_routes(studio: Studio, first_file: str) -> None:
    """Add every page and file. The bare address leads to `first_file`, or else to the library."""
    for language in languages():
        for screen in (addresses.LIBRARY, *_SCREENS):
            _add_page(studio, language, screen)
    app.add_static_files("/static", STATIC)

    def find_host(socket: WebSocket) -> Host | None:
        tables = studio.tables.get(socket.query_params.get("file", ""))
        return tables.host if tables else None

    app.mount("/tables", table_app(find_host))
    for sheet in sorted(STATIC.glob("*.css")):
        ui.add_head_html(f'<link rel="stylesheet" href="../static/{sheet.name}">', shared=True)
    ui.add_head_html('<script src="../static/studio.js"></script>', shared=True)

    @app.get("/")
    def home(request: Request) -> Response:
        screen = addresses.WORKSHOP if first_file else addresses.LIBRARY
        where = addresses.address(screen, first_file)
        return RedirectResponse(f"{_preferred_language(request)}/{where}")

    @app.get("/fonts/{weight}")
    def font(weight: int) -> Response:
        if weight not in FONTS:
            return Response(status_code=404)
        return FileResponse(FONTS[weight], headers=_FOR_GOOD)

    @app.get("/files/{key}")
    async def file(key: str) -> Response:
        served = studio.files.get(key)
        if not served:
            return Response(status_code=404)
        headers = _FOR_GOOD | _INERT
        if served.download_name:
            name = quote(served.download_name, errors="replace")
            headers["content-disposition"] = f"attachment; filename*=UTF-8''{name}"
        return Response(served.content, headers=headers, media_type=served.media_type)
