"""What playing a game and watching one have in common."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from royals_rules.language.variant import rules_of
from royals_rules.play.prompts import PromptWords
from royals_rules.play.session import Session
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.model.examples import add_example
from royals_rules.studio.model.project import Project
from royals_rules.studio.screens.felt import Result
from royals_rules.studio.widgets.notices import confirm
from royals_rules.studio.widgets.tags import button, notify, tag
from royals_rules.studio.widgets.words import isolated, language, say
from royals_rules.wording.game_state import TableWords
from royals_rules.wording.narration import Passage
from royals_rules.wording.words import Words

_MOST_LINES = 300  # of the story


def draw_story(passages: Sequence[Passage], new: int) -> None:
    """Add the story so far, with its last `new` lines marked."""
    with tag("aside", "panel story"):
        tag("h2", text=say("table.story"))
        with tag("div", "scroller", tabindex=0, role="log"), tag("div"):
            shown = passages[-_MOST_LINES:]
            for index, passage in enumerate(shown):
                classes = "new" if index >= len(shown) - new else ""
                tag("h3" if passage.is_heading else "p", classes, passage.text)


class GamePage:
    """A game's words and pictures, and its heading."""

    def __init__(
        self, project: Project, session: Session, pictures: Mapping[str, DrawnCard]
    ) -> None:
        self.project, self.session, self.pictures = project, session, pictures
        self.words = Words(rules_of(session.record.variant), language())
        self.wording = PromptWords(TableWords(self.words, session.record.program))

    def result(self) -> Result:
        ended = self.session.record.replay()
        return Result(ended.scores, ended.winners)

    def _save(self) -> None:
        notify(say("table.saved", name=isolated(self.project.table.save())))

    def _add_example(self) -> None:
        title = add_example(self.project, self.session.record, language())
        notify(say("table.example_added", title=title))

    def _leave(self) -> None:
        if self.session.is_over:
            self.project.table.clear()
            return
        title, about = say("table.leave_title"), say("table.leave_about")
        confirm(title, about, say("cancel"), say("table.leave"), self.project.table.clear)

    def draw_heading(self, round: int) -> None:
        rounds = self.session.record.program.rounds
        with tag("div", "heading"):
            title = say("table.round", round=round, rounds=rounds) if round else say("table.set_up")
            tag("h1", text=title)
            with tag("div", "actions"):
                button(say("table.save"), self._save, "", "quiet", title=say("table.about_save"))
                # An example tells every secret, so it waits for the end of the game.
                if self.session.is_over and not self.project.document.is_bundled:
                    about = say("table.about_example")
                    button(say("table.add_example"), self._add_example, "", "quiet", title=about)
                button(say("table.new_game"), self._leave, "", "quiet")
