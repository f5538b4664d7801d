"""A host's web server: one page, its scripts and fonts, and a socket. It has no other route."""

from __future__ import annotations

import asyncio
import contextlib
import ipaddress
import json
import logging
import socket
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from royals_rules.host import limits
from royals_rules.host.addresses import origin_of
from royals_rules.host.felt import Json
from royals_rules.host.hosting import Host
from royals_rules.host.refusal import Refusal
from royals_rules.host.visit import Visit
from royals_rules.present.printing.typesetting import FONTS

SECONDS_BETWEEN_TICKS = 0.05
_SECONDS_BETWEEN_PINGS = 10.0
_STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_FILES = {path.name: path for path in _STATIC.iterdir()} | {
    f"font-{weight}.ttf": path for weight, path in FONTS.items()
}
_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}
PING = "ping"  # a page asks so whether its connection still lives, and gets the same back


def _is_own_origin(origin: str, host_header: str, address: str) -> bool:
    """Return whether a page is ours: at the guests' address, or at one of this computer's numbers."""
    if address and origin == origin_of(address):
        return True
    try:
        name = urlsplit(origin).hostname or ""
        is_this_computer = name == "localhost" or bool(ipaddress.ip_address(name))
    except ValueError:
        return False
    return is_this_computer and origin == f"http://{host_header}"


class _Connection:
    """Carries one visit's messages, within the limits."""

    def __init__(self, host: Host, socket: WebSocket) -> None:
        self._host, self._socket = host, socket
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()
        self._allowance, self._heard_at = float(limits.MESSAGES_AT_ONCE), time.monotonic()
        self._is_too_slow = asyncio.Event()

    def _send(self, frame: Json | None) -> None:
        if self._unsent.qsize() >= limits.FRAMES_UNSENT:
            self._is_too_slow.set()
        else:
            self._unsent.put_nowait(
                None
                if frame is None
                else json.dumps(frame, separators=(",", ":"), ensure_ascii=False)
            )

    async def _write(self) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._unsent.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()

    def _is_too_fast(self) -> bool:
        now = time.monotonic()
        earned = (now - self._heard_at) * limits.MESSAGES_PER_SECOND
        self._allowance, self._heard_at = (
            min(self._allowance + earned, limits.MESSAGES_AT_ONCE) - 1,
            now,
        )
        return self._allowance < 0

    async def _read(self, visit: Visit) -> None:
        while (message := await self._socket.receive())["type"] != "websocket.disconnect":
            text = message.get("text") or ""
            if self._is_too_fast():
                self._host.turn_away(visit, Refusal("too_fast"))
            elif len(text.encode(errors="replace")) > limits.MESSAGE_BYTES:
                self._host.turn_away(visit, Refusal("malformed"))
            elif text == PING:
                self._send({})
            else:
                self._host.hear(visit, text)
            await asyncio.sleep(0)  # a flood must not keep the others waiting

    async def run(self) -> None:
        await self._socket.accept()
        visit = self._host.arrive(self._send)

        def send_off_a_stranger() -> None:
            if not visit.is_known:
                self._send(None)

        timer = asyncio.get_running_loop().call_later(
            limits.SECONDS_TO_SHOW_A_KEY, send_off_a_stranger
        )
        tasks = [
            asyncio.ensure_future(each)
            for each in (self._read(visit), self._write(), self._is_too_slow.wait())
        ]
        try:
            for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                task.result()
        finally:
            timer.cancel()
            for task in tasks:
                task.cancel()
            self._host.depart(visit)


def table_app(find_host: Callable[[WebSocket], Host | None]) -> Starlette:
    """Return the site. `find_host` says which host a socket is for."""

    async def file(request: Request) -> Response:
        if not (path := _FILES.get(request.path_params.get("name", "index.html"))):
            return Response(status_code=404)
        return FileResponse(path, headers=_HEADERS, media_type=_TYPES[path.suffix])

    async def connect(socket: WebSocket) -> None:
        host, headers = find_host(socket), socket.headers
        if host and _is_own_origin(
            headers.get("origin", ""), headers.get("host", ""), host.lobby.address
        ):
            await _Connection(host, socket).run()
        else:
            await socket.close()

    return Starlette(
        routes=[Route("/", file), WebSocketRoute("/socket", connect), Route("/{name}", file)]
    )


def _config(host: Host) -> uvicorn.Config:
    return uvicorn.Config(
        table_app(lambda _: host),
        log_level="error",
        lifespan="off",
        proxy_headers=False,
        server_header=False,
        limit_concurrency=2 * limits.CONNECTIONS,  # with the requests for the page itself
        ws_max_size=limits.MESSAGE_BYTES,
        ws_ping_interval=_SECONDS_BETWEEN_PINGS,
        ws_ping_timeout=_SECONDS_BETWEEN_PINGS,
        timeout_graceful_shutdown=1,
    )


class GuestServer(uvicorn.Server):
    """Serves one host beside another server, to which it leaves the signals."""

    def __init__(self, host: Host) -> None:
        super().__init__(_config(host))

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


def serve(host: Host, listener: socket.socket) -> None:
    """Answer on a socket until Ctrl-C or another signal. Every move has been written by then."""
    server = uvicorn.Server(_config(host))

    async def run() -> None:
        serving = asyncio.ensure_future(server.serve([listener]))
        try:
            while not (server.should_exit or serving.done()):
                host.tick()
                await asyncio.sleep(SECONDS_BETWEEN_TICKS)
        finally:
            logging.disable()  # or each connection that is cut off would be logged as a fault
        await serving

    asyncio.run(run())
