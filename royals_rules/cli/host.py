"""The command `royals host`."""

from __future__ import annotations

import contextlib
import hashlib
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from royals_rules.cli import loading, options, output, progress, running
from royals_rules.support.files import file_stem
from royals_rules.support.messages import Message
from royals_rules.support.progress import Task

if TYPE_CHECKING:
    from royals_rules.host.lobby import Lobby

# Two rows of a QR code to a line, by whether each is dark.
_HALF_BLOCKS = {("0", "0"): " ", ("1", "0"): "▀", ("0", "1"): "▄", ("1", "1"): "█"}


def _own_folder(out: Path, variant: str) -> Path:
    """Return where a variant's tables are kept while they are being played."""
    source = (
        os.path.relpath(os.path.realpath(variant), os.path.realpath(out))
        if os.path.isfile(variant)
        else variant
    )
    digest = hashlib.sha256(os.fsencode(source)).hexdigest()[:8]
    return out / ".host" / f"{file_stem(Path(variant).stem, '_')}-{digest}"


def _announce(lobby: Lobby, lan: bool, language: str) -> None:
    from royals_rules.host import addresses

    def say(key: str, **parameters: object) -> None:
        output.screen(language=language).line(
            Message(f"host.terminal.{key}", **parameters),
            "bold" if key in ("own", "invitation") else "",
        )

    link = addresses.invitation_link(lobby.address, lobby.guests.invitation)
    own_address = f"http://{addresses.LOOPBACK}:{lobby.guests.port}/"
    say("own")
    # Each is alone on its line, and never wrapped, so that it can be copied.
    print(addresses.invitation_link(own_address, lobby.guests.host_key))
    say("invitation")
    print(link)
    if lobby.is_reachable:
        rows = addresses.qr_rows(link)
        for upper, lower in zip(rows[::2], [*rows[1::2], "0" * len(rows)], strict=False):
            line = "".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
            output.screen().console.print(
                line, style="#000000 on #ffffff", no_wrap=True, crop=False
            )
    else:
        say("no_network" if lan else "only_here")
    say("running", folder=str(lobby.playtests.path))
    print(end="", flush=True)


def host(
    variant: options.VariantName,
    players: Annotated[
        int | None,
        Option(metavar="N", help="Seats at every table.  [default: whoever opens one chooses]"),
    ] = None,
    port: Annotated[
        int | None,
        Option(
            min=0,
            max=65535,
            metavar="N",
            help="The port to serve on.  [default: as last time, or a free one]",
        ),
    ] = None,
    lan: Annotated[bool, Option("--lan", help="Let in the phones on your network.")] = False,
    public_url: Annotated[
        str | None,
        Option(metavar="URL", help="The address of your own tunnel or proxy, for the invitation."),
    ] = None,
    out: Annotated[Path, Option(metavar="FOLDER", help="Where the games are kept.")] = Path(
        "playtests"
    ),
    language: options.Language = "en",
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
) -> None:
    """Let friends play from their own phones, and keep their games.

    Example: royals host mine.yaml --lan
    """
    with running.reporting(language=language):
        from royals_rules.host import addresses

        addresses.check_extra()
        public_url = addresses.checked_url(public_url) if public_url is not None else ""
        loaded = loading.load(variant, on, off, settings, players, language)

        from royals_rules.game.playtest_folder import PlaytestFolder
        from royals_rules.host.hosting import Host
        from royals_rules.host.lobby import Lobby
        from royals_rules.host.players import Trainer
        from royals_rules.host.server import serve
        from royals_rules.host.store import Store
        from royals_rules.language.variant import program_of

        program = program_of(loaded, players)
        interface = addresses.EVERY_INTERFACE if lan else addresses.LOOPBACK
        store = Store(_own_folder(out, variant))
        listener = (
            addresses.listen_again(store.guests().port, interface)
            if port is None
            else addresses.listen(port, interface)
        )
        with listener, store.locked(), contextlib.closing(Trainer()) as trainer:
            with progress.progress_bar(language) as on_progress:
                trainer.bots_for(program, Task(on_progress=on_progress))
            lobby = Lobby(loaded, players or 0, store, PlaytestFolder(out), trainer)
            lobby.serve_at(listener, public_url)
            lobby.settle()
            _announce(lobby, lan, language)
            serve(Host(lobby), listener)
