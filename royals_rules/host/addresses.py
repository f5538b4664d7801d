"""Where a host listens, and how guests find it."""

from __future__ import annotations

import errno
import functools
import ipaddress
import socket
from urllib.parse import urlsplit

from royals_rules.support.extras import need
from royals_rules.support.problems import BriefError, make_problem
from royals_rules.support.system_errors import cause_of

LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"
_LIBRARIES = ("starlette", "uvicorn", "websockets", "segno", "ifaddr")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun", "tap", "wg")
_USUAL_PORTS = {"http": 80, "https": 443}


def check_extra() -> None:
    """Refuse to start if a library is missing."""
    for module in _LIBRARIES:
        need(module, "host")


def listen(port: int, interface: str = LOOPBACK) -> socket.socket:
    """Return a socket, by default one that only this computer can reach. Port 0 is any free one."""
    try:
        return socket.create_server((interface, port))
    except OSError as error:
        key = "port_in_use" if error.errno == errno.EADDRINUSE else "port_refused"
        problem = make_problem(
            "--port", "port-in-use", f"host.errors.{key}", port=str(port), cause=cause_of(error)
        )
        raise BriefError([problem]) from None


def listen_again(last_port: int, interface: str) -> socket.socket:
    """Listen on the port of the last run, where phones will look again, or else on a free one."""
    try:
        return listen(last_port, interface)
    except BriefError:
        return listen(0, interface)


def network_addresses() -> list[str]:
    """Return this computer's IPv4 addresses on its networks, the likeliest for a phone first."""
    found = [
        (
            adapter.nice_name.lower().startswith(_VIRTUAL),
            not address.is_private,
            not str(address).startswith("192.168."),
            str(address),
        )
        for adapter in need("ifaddr", "host").get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
        for address in [ipaddress.ip_address(ip.ip)]
        if not address.is_loopback and not address.is_link_local
    ]
    return [address for *_, address in sorted(found)]


def checked_url(typed: str) -> str:
    """Return a tunnel's or a proxy's address with a slash at its end, or refuse it."""
    try:
        parts = urlsplit(typed.strip())
        is_sound = parts.scheme in _USUAL_PORTS and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if (
        not is_sound
        or parts.query
        or parts.fragment
        or "@" in parts.netloc
        or not typed.strip().isprintable()
        or " " in typed.strip()
    ):
        raise BriefError(
            [make_problem("--public-url", "bad-argument", "host.errors.bad_url", url=typed)]
        )
    return f"{parts.geturl().rstrip('/')}/"


def origin_of(url: str) -> str:
    """Return the `Origin` that a browser sends from a page at an address."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(f':{_USUAL_PORTS[parts.scheme]}')}"


def guests_address(listener: socket.socket, public_url: str) -> tuple[str, bool]:
    """Return where guests find a host, and whether other devices can reach that."""
    interface, port = listener.getsockname()
    if public_url:
        return public_url, True
    shared = network_addresses() if interface == EVERY_INTERFACE else []
    return f"http://{shared[0] if shared else LOOPBACK}:{port}/", bool(shared)


def invitation_link(address: str, key: str) -> str:
    """Return an address with a key. It follows a `#`, so no proxy's log ever holds it."""
    return f"{address}#{key}"


@functools.lru_cache(maxsize=4)
def qr_rows(link: str) -> list[str]:
    """Return a link's QR code, with its margin, as rows of `1` for dark and `0` for light."""
    return [
        "".join(map(str, row))
        for row in need("segno", "host").make(link, micro=False).matrix_iter(border=3)
    ]
