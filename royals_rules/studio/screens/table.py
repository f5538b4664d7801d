"""The Table: the choice of a game, and then that game."""

from __future__ import annotations

from functools import partial

from royals_rules.play.session import Session
from royals_rules.simulation.figures import counted_players
from royals_rules.studio.background.newest import Newest
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.model.checks import Loaded
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.screens.frame import broken_notice
from royals_rules.studio.screens.playing import Playing
from royals_rules.studio.screens.watching import Watching
from royals_rules.studio.storage.snapshot import rules_key
from royals_rules.studio.widgets.inputs import labelled, menu
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.notices import engine_progress, notice, problem_list, progress
from royals_rules.studio.widgets.tags import button, icon, tag
from royals_rules.studio.widgets.words import language, said, say


class _Table:
    def __init__(self, studio: Studio, project: Project) -> None:
        self.studio, self.project, self.table = studio, project, project.table
        self.people = 2  # for a game at one screen

    def choose_players(self, count: int) -> None:
        self.project.chosen_players = count

    def choose_people(self, count: int) -> None:
        self.people = count

    def draw_way(self, key: str, symbol: str) -> None:
        icon(symbol)
        tag("h2", text=say(f"table.ways.{key}.title"))
        tag("p", text=say(f"table.ways.{key}.about"))

    def draw_choice(self, loaded: Loaded, players: int) -> None:
        play = partial(self.project.play, players)
        self.people = min(self.people, players)
        with tag("div", "heading"):
            tag("h1", text=say("table.heading"))
            with tag("div", "choice"), labelled(say("table.seats")):
                counts = {count: said(counted_players(count)) for count in loaded.variant.players}
                menu(counts, players, self.choose_players, data_key="players")
        with tag("div", "ways"):
            with tag("section", "panel way"):
                self.draw_way("alone", "smart_toy")
                button(say("table.ways.alone.start"), partial(play, 1), "play_arrow", "main turns")
            with tag("section", "panel way"):
                self.draw_way("together", "groups")
                with labelled(say("table.people")):
                    people = {
                        n: say("table.count_of_people", count=n) for n in range(2, players + 1)
                    }
                    menu(people, self.people, self.choose_people)
                start = say("table.ways.together.start")
                button(start, lambda: play(self.people), "play_arrow", "main turns")
            with tag("section", "panel way"):
                self.draw_way("watch", "visibility")
                button(say("table.ways.watch.start"), partial(play, 0), "play_arrow", "main turns")

    def draw_game(self, session: Session, loaded: Loaded) -> None:
        record, painting = session.record, Newest[dict[str, DrawnCard]]()
        # A stored game's rules could name any path, so its art comes from the variant instead.
        paint = partial(
            self.studio.painter.kinds, record.variant, record.players, language(), loaded.variant
        )
        played_key = rules_key(record.variant)

        def draw_age(is_older: bool) -> None:
            if is_older:
                with notice("note"):
                    tag("span", text=say("table.older_rules"))

        def draw(pictures: dict[str, DrawnCard] | None) -> None:
            if not pictures:
                tag("progress", aria_label=say("starting"))
            elif self.table.screening:
                Watching(self.project, session, pictures).draw(self.table.screening)
            else:
                Playing(self.project, session, pictures).draw()

        live(lambda: (self.project.loaded or loaded).key != played_key, draw_age)
        live(partial(painting.ask, session, paint), draw)

    def state(self) -> object:
        table, engine, loaded = self.table, self.studio.engine, self.project.loaded
        if table.is_preparing:
            return engine.is_ready, engine.is_loading
        if not loaded:
            return None
        # Only what is shown counts, since drawing the buttons anew could lose a click on one.
        return table.session or (loaded.variant.players, self.project.players)

    def draw_state(self, _: object) -> None:
        table, engine, loaded = self.table, self.studio.engine, self.project.loaded
        if table.is_preparing and not engine.is_ready:
            engine_progress(engine)
        elif table.is_preparing:
            progress(say("table.preparing"), lambda: table.job, table.stop)
        elif loaded and table.session:
            self.draw_game(table.session, loaded)
        elif loaded:
            self.draw_choice(loaded, self.project.players)


def table_screen(studio: Studio, project: Project) -> None:
    screen = _Table(studio, project)
    broken_notice(project)
    live(lambda: project.table.problems, problem_list)
    live(screen.state, screen.draw_state)
