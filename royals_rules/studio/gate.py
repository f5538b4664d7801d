"""Lets in only the browser that was given this launch's address.

The token is the first part of every path, so pages, pictures and the socket all carry it. Unlike a
cookie, it is never sent to another server on this computer.

The browser is launched with a ticket in its place, as anyone here can read a command line. That
leads to the token once.
"""

from __future__ import annotations

import re
import secrets
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from royals_rules.support import limits, messages
from royals_rules.support.catalogue import languages

MOST_BODY_BYTES = limits.ART_BYTES + 10_000  # a picture, and the form round it
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?", re.ASCII)
_ONLY_READ = ("GET", "HEAD")
# Vue compiles its templates in the page, and so needs the two `unsafe` sources.
_PAGE_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self' ws://{host}; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def _begins_with(scope: Scope, secret: str) -> bool:
    given = scope["path"].removeprefix("/").partition("/")[0]
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class Gate:
    """ASGI middleware in front of everything."""

    def __init__(self, app: ASGIApp, token: str, ticket: str) -> None:
        self.app, self._token = app, token
        self._ticket: str | None = ticket

    def _has_ticket(self, scope: Scope) -> bool:
        return scope.get("method") == "GET" and bool(
            self._ticket and _begins_with(scope, self._ticket)
        )

    def _refusal(self, scope: Scope, headers: Headers) -> HTTPStatus | None:
        """Return why a request is not let in, if it is not."""
        hosts, origins = headers.getlist("host"), headers.getlist("origin")
        if len(hosts) != 1 or not _LOOPBACK.fullmatch(hosts[0]):
            return HTTPStatus.FORBIDDEN
        # A browser names the origin of all but a plain read.
        is_a_read = scope.get("method") in _ONLY_READ
        if origins != [f"http://{hosts[0]}"] and (origins or not is_a_read):
            return HTTPStatus.FORBIDDEN
        if not _begins_with(scope, self._token) and not self._has_ticket(scope):
            return HTTPStatus.FORBIDDEN
        if "transfer-encoding" in headers:
            return HTTPStatus.LENGTH_REQUIRED
        if int(headers.get("content-length", 0)) > MOST_BODY_BYTES:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        headers = Headers(scope=scope)

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = MutableHeaders(scope=message)
                policy = _PAGE_POLICY.format(host=headers["host"])
                added.setdefault("content-security-policy", policy)
                added["referrer-policy"] = "same-origin"
                added["x-content-type-options"] = "nosniff"
            await send(message)

        refusal = self._refusal(scope, headers)
        if not refusal and self._has_ticket(scope):
            self._ticket = None
            await RedirectResponse(f"/{self._token}/")(scope, receive, send_with_policy)
        elif not refusal:
            await self.app(scope, receive, send_with_policy)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(_explained(refusal), refusal)(scope, receive, send)


def _explained(refusal: HTTPStatus) -> str:
    """Return what to tell someone who is kept out, such as from a tab of an earlier launch."""
    if refusal is not HTTPStatus.FORBIDDEN:
        return refusal.phrase
    return "\n\n".join(map(messages.Message("studio.kept_out").in_language, languages()))
