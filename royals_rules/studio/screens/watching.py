"""A game of bots, shown a line at a time."""

from __future__ import annotations

from functools import partial

from royals_rules.studio.model.games import Screening
from royals_rules.studio.screens.felt import Felt
from royals_rules.studio.screens.game_page import GamePage, draw_story
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.tags import button, tag
from royals_rules.studio.widgets.words import language, say


class Watching(GamePage):
    """Bots' game, a line at a time."""

    def draw(self, screening: Screening) -> None:
        live(lambda: screening.shown, partial(self._draw_line, screening))

    def _draw_line(self, screening: Screening, shown: int) -> None:
        story, view = screening.story(language()), screening.view(language())
        rounds = [at for at, passage in enumerate(story, start=1) if passage.is_heading]
        next_round = next((at for at in rounds if at > shown), len(story))

        def go(key: str, line: int, symbol: str, classes: str = "") -> None:
            is_a_move = line != shown and 1 <= line <= len(story)
            action = partial(screening.go_to, line, language()) if is_a_move else None
            button(say(f"table.{key}"), action, symbol, f"turns {classes}", data_arrow=key)

        result = self.result() if shown == len(story) else None
        with tag("div", "game"):
            self.draw_heading(view.round)
            Felt(self.wording, self.pictures, view, people=0, result=result).draw()
            with tag("section", "prompt", aria_live="polite"):
                with tag("div", "actions"):
                    go("back", shown - 1, "chevron_left")
                    go("next", shown + 1, "chevron_right", "main")
                    go("next_round", next_round, "fast_forward", "bare")
                    go("to_end", len(story), "last_page", "bare")
                with tag("div", "question"):
                    tag("p", "muted", say("table.line", line=shown, lines=len(story)))
                    tag("h2", text=story[shown - 1].text)
            draw_story(story[:shown], new=1)
