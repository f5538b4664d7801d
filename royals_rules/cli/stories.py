"""Shows a told game, for `watch` and `replay`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from royals_rules.cli import output

if TYPE_CHECKING:
    from royals_rules.api.stories import Story


def show_story(story: Story) -> None:
    """Print a game's title and lines, with the marked ones standing out."""
    screen = output.screen()
    screen.paragraph(story.title, "bold")
    for line in story.lines:
        if line.is_heading:
            screen.heading(line.text)
        elif line.is_marked:
            screen.paragraph(line.text, "bold yellow", bullet="* ")
        else:
            screen.paragraph(line.text, bullet="  ")
