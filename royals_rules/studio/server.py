"""Runs the studio's web server."""

from __future__ import annotations

import secrets
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI
from nicegui import app, run, ui

from royals_rules.studio.gate import Gate
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.routes import STATIC, add_routes
from royals_rules.studio.storage.folder import Folder
from royals_rules.studio.widgets.live import SECONDS_BETWEEN_TICKS

_TOKEN_BYTES = 24
_SECONDS_TO_RECONNECT = 30  # a tab in the background may be slow to answer
_MOST_MESSAGE_BYTES = 1_100_000


def serve(
    listener: socket.socket, folder: Folder, first_file: str, on_ready: Callable[[str, str], None]
) -> None:
    """Answer on a socket until Ctrl-C. `on_ready` is given the address, and one that works only once.

    NiceGUI keeps its pages in globals, so a process can call this only once.
    """
    studio = Studio(folder)
    token, ticket = (secrets.token_hex(_TOKEN_BYTES) for _ in range(2))
    host, port = listener.getsockname()
    add_routes(studio, first_file)
    app.timer(SECONDS_BETWEEN_TICKS, studio.tick)
    # NiceGUI's pool of processes is never used, and would warn of leaks if the studio were killed.
    app.on_startup(run.reset)
    app.on_startup(lambda: on_ready(*(f"http://{host}:{port}/{each}/" for each in (token, ticket))))
    site = FastAPI(openapi_url=None)
    ui.run_with(
        site,
        mount_path=f"/{token}",
        favicon=STATIC / "icon.svg",
        reconnect_timeout=_SECONDS_TO_RECONNECT,
        binding_refresh_interval=None,
        gzip_middleware_factory=None,
        tailwind=False,
        show_welcome_message=False,
    )
    config = uvicorn.Config(
        Gate(site, token, ticket),
        log_level="error",
        proxy_headers=False,
        server_header=False,
        ws_max_size=_MOST_MESSAGE_BYTES,
        timeout_graceful_shutdown=1,
    )
    studio.engine.start()
    try:
        uvicorn.Server(config).run(sockets=[listener])
    finally:
        studio.worker.close()
        studio.trainer.close()
