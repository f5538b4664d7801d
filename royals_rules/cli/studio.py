"""The command `royals studio`."""

import contextvars
import threading
import webbrowser
from typing import Annotated

import typer

from royals_rules.cli import options, output, running
from royals_rules.support.messages import Message


def studio(
    target: Annotated[
        str,
        typer.Argument(
            metavar="[FILE or FOLDER]",
            help="A variant to open, or a folder of them.  [default: this folder]",
            show_default=False,
            autocompletion=options.variant_names,
        ),
    ] = ".",
    port: Annotated[
        int,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help="The port to serve on.  [default: a free one]",
            show_default=False,
        ),
    ] = 0,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Change cards, see the verdict, play and print, all in your browser.

    Example: royals studio mine.yaml
    """
    from royals_rules.host.addresses import listen
    from royals_rules.studio import launch

    def announce(address: str, for_one_visit: str) -> None:
        print(address, flush=True)  # alone on its line, and never wrapped, so that it can be copied
        output.note(Message("studio.running", folder=str(folder.path)))
        if not no_browser:
            # With some browsers, the call returns only when they are closed.
            threading.Thread(target=webbrowser.open, args=(for_one_visit,), daemon=True).start()

    with running.reporting():
        folder, first_file = launch.folder_and_file(target)
        with listen(port) as listener:
            launch.check_extra()
            from royals_rules.studio.server import serve

            # Other commands never write a file that they have read. This one is there to.
            contextvars.Context().run(serve, listener, folder, first_file, announce)
