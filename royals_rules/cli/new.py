"""The command `royals new`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from royals_rules.cli import loading, options, output, running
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
    from royals_rules.language.reading.writer import schema_line, to_yaml
    from royals_rules.support.files import write_file

    with running.reporting():
        variant = loading.load(parent, on, off, settings)
        parent_is_file = os.path.isfile(parent)
        name = {"name": file.stem.replace("_", " ").capitalize()}
        if parent_is_file and os.path.exists(file) and os.path.samefile(parent, file):
            raise refuse(str(file), "extends-cycle", "commands.new.own_parent")
        if on or off or settings:
            # Flags have no place in a file, so it gets the whole of the rules that they make.
            text = to_yaml(loading.document_for(variant, file.parent) | name)
        else:
            link = (
                os.path.relpath(parent, file.parent).replace(os.sep, "/")
                if parent_is_file
                else parent
            )
            head = to_yaml({"extends": link, **name, "format": 1}, block=True)
            text = _STARTER.format(head=head, character=variant.characters[-1])
        write_file(file, schema_line() + text, force)
        screen = output.screen()
        screen.line(Message("commands.new.wrote", file=str(file)))
        screen.line(command_line(["royals", "validate", str(file)]), indent="  ")
        screen.line(command_line(["royals", "compare", parent, str(file)]), indent="  ")
