"""The command `royals new`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from royals_rules.cli import loading, options, output, running
from royals_rules.support import bundled
from royals_rules.support.messages import Message
from royals_rules.support.problems import refuse
from royals_rules.support.shell import command_line

_STARTER = """\
# Write only what is different; everything else comes from the variant named in `extends`.
{head}
# Some changes to try. Remove the `# ` from the start of a change's lines to switch it on.

# rounds: 2

# order:
#   lead: rotate

# characters:
#   {character}:
#     action:
#       - gain: 3

# Then check it with `royals validate`, and see what it does with `royals compare`.
"""


def new(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="The file to write, such as mine.yaml.")
    ],
    parent: Annotated[
        str, typer.Option("--from", metavar="VARIANT", help="The variant to start from.")
    ] = "classic",
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    force: options.Force = False,
) -> None:
    """Write a commented starter file for a house rule.

    Example: royals new mine.yaml --from spy
    """
    from royals_rules.api.variant_writing import write_variant
    from royals_rules.language.reading.writer import to_yaml

    with running.reporting():
        variant = loading.load(parent, on, off, settings)
        parent_is_file = os.path.isfile(parent)
        name = {"name": file.stem.replace("_", " ").capitalize()}
        if parent_is_file and os.path.exists(file) and os.path.samefile(parent, file):
            raise refuse(str(file), "extends-cycle", "commands.new.own_parent")
        if on or off or settings:
            # Flags have no place in a file, so it gets the whole of the rules that they make.
            write_variant(file, loading.document_for(variant, file.parent) | name, force)
        else:
            link = _path_from(file.parent, parent) if parent_is_file else parent
            document = {"extends": link, **name, "format": 1}
            head = to_yaml(document, block=True)
            starter = _STARTER.format(head=head, character=variant.characters[-1])
            write_variant(file, document, force, as_yaml=starter)
        screen = output.screen()
        screen.line(Message("commands.new.wrote", file=str(file)))
        screen.line(command_line(["royals", "validate", str(file)]), indent="  ")
        screen.line(command_line(["royals", "compare", parent, str(file)]), indent="  ")


def _path_from(folder: Path, parent: str) -> str:
    """Return what `extends` must say, in a file in `folder`, to reach the file `parent`."""
    # `..` leads out of where a linked folder really is.
    target = os.path.join(os.path.realpath(os.path.dirname(parent)), os.path.basename(parent))
    try:
        path = os.path.relpath(target, os.path.realpath(folder))
    except ValueError:  # on Windows, no relative path leads to another drive
        path = target
    return f"./{path}" if path in bundled.variants() else path.replace(os.sep, "/")
