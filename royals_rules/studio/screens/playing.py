"""A game under way. All that it draws comes from the session, for the seat that has the screen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from royals_rules.language.variant import rules_of
from royals_rules.play.prompts import PromptWords
from royals_rules.play.questions import worded_question
from royals_rules.play.session import GO_ON, Prompt, Session
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.model.examples import add_example
from royals_rules.studio.model.games import Screening
from royals_rules.studio.model.project import Project
from royals_rules.studio.screens.felt import Felt, Offer
from royals_rules.studio.widgets.inputs import menu
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.notices import dialog
from royals_rules.studio.widgets.tags import button, notify, on_click, tag
from royals_rules.studio.widgets.words import isolated, language, say
from royals_rules.wording.game_state import TableWords, names_a_card
from royals_rules.wording.narration import Passage
from royals_rules.wording.words import Words, capitalised

_MOST_LINES = 300  # of the story
_MOST_NUMBER_BUTTONS = 16


def _story(passages: Sequence[Passage], new: int) -> None:
    """Add the story so far, with its last `new` lines marked."""
    with tag("aside", "panel story"):
        tag("h2", text=say("table.story"))
        with tag("div", "scroller", tabindex=0, role="log"), tag("div"):
            shown = passages[-_MOST_LINES:]
            for index, passage in enumerate(shown):
                classes = "new" if index >= len(shown) - new else ""
                tag("h3" if passage.is_heading else "p", classes, passage.text)


class _Game:
    """What playing and watching have in common."""

    def __init__(
        self, project: Project, session: Session, pictures: Mapping[str, DrawnCard]
    ) -> None:
        self.project, self.session, self.pictures = project, session, pictures
        self.words = Words(rules_of(session.record.variant), language())
        self.wording = PromptWords(TableWords(self.words, session.record.program))

    def _save(self) -> None:
        notify(say("table.saved", name=isolated(self.project.table.save())))

    def _add_example(self) -> None:
        title = add_example(self.project, self.session.record, language())
        notify(say("table.example_added", title=title))

    def _leave(self) -> None:
        if self.session.is_over:
            self.project.table.clear()
            return

        def leave() -> None:
            window.close()
            self.project.table.clear()

        with dialog(say("table.leave_title")) as window:
            with tag("div", "body"):
                tag("p", text=say("table.leave_about"))
            with tag("footer"):
                tag("span", "spacer")
                button(say("cancel"), window.close)
                button(say("table.leave"), leave, "", "main")

    def draw_heading(self, round: int) -> None:
        rounds = self.session.record.program.rounds
        with tag("div", "heading"):
            title = say("table.round", round=round, rounds=rounds) if round else say("table.set_up")
            tag("h1", text=title)
            with tag("div", "actions"):
                button(say("table.save"), self._save, "save_alt")
                # An example tells every secret, so it waits for the end of the game.
                if self.session.is_over and not self.project.document.is_bundled:
                    button(say("table.add_example"), self._add_example, "playlist_add")
                button(say("table.new_game"), self._leave, "refresh")


class Playing(_Game):
    """People's game. With several, a seat's cards are sent only after its player says so."""

    def draw(self) -> None:
        self._at_screen = 0 if self.session.is_shared else 1  # the seat whose player is there
        self._hint: tuple[int, str] | None = None  # with the number of the state that it is for
        self._lines_read: dict[int, int] = {}  # of the story, by seat
        live(self._state, self._draw_state)

    def _state(self) -> object:
        if self.session.is_shared and self.session.asked_seat != self._at_screen:
            self._at_screen = 0
        return self.session.state_number, self._at_screen, self._hint

    def _answer(self, prompt: Prompt, option: str) -> None:
        session, seat = self.session, self._at_screen
        if prompt.state_number == session.state_number:  # a double click is one move
            self._lines_read[seat] = len(session.story(self.words, seat))
            session.answer(seat, option, prompt.state_number)
            self.project.table.keep()

    def _ask_for_hint(self, prompt: Prompt) -> None:
        self._hint = prompt.state_number, self.session.hint(self._at_screen, prompt.state_number)

    def _undo(self, state_number: int) -> None:
        session = self.session
        if state_number == session.state_number and session.undo(state_number):
            self.project.table.keep()
            who = self.words.joined(map(self.wording.table_words.seat, session.saw_too_much))
            notify(
                self.words("terminal.undone_secret", who=who) if who else self.words("play.undone")
            )

    def _sit_down(self, seat: int) -> None:
        self._at_screen = seat

    def _draw_state(self, _: object) -> None:
        session, asked = self.session, self.session.asked_seat
        is_asked = asked == self._at_screen
        seats = [self._at_screen] if is_asked else list(session.people)
        view, story = session.view(*seats), session.story(self.words, *seats)
        prompt = session.prompt(self._at_screen) if is_asked else None
        hint = self._hint[1] if self._hint and self._hint[0] == session.state_number else None
        offer = Offer(prompt.decision, partial(self._answer, prompt), hint) if prompt else None
        self.draw_heading(view.round)
        with tag("div", "columns"):
            with tag("div", "stack"):
                Felt(self.wording, self.pictures, view, len(session.people), offer).draw()
                with tag("section", "prompt", aria_live="polite"):
                    if prompt:
                        self._draw_question(prompt, hint)
                    elif asked:
                        self._draw_curtain(asked)
                    else:
                        self._draw_end(story)
            _story(story, new=len(story) - self._lines_read.get(self._at_screen, 0))

    def _draw_undo(self) -> None:
        undo = partial(self._undo, self.session.state_number)
        button(say("undo"), undo if self.session.can_undo else None, "undo", "quiet turns")

    def _draw_curtain(self, seat: int) -> None:
        who = self.wording.table_words.seat(seat)
        with tag("div", "question"):
            tag("h2", text=say("table.pass", who=who))
            tag("p", "muted", say("table.pass_about"))
        with tag("div", "actions"):
            sit = partial(self._sit_down, seat)
            button(say("table.sit", who=who), sit, "visibility", "main", data_key="move")

    def _draw_end(self, story: Sequence[Passage]) -> None:
        with tag("div", "question"):
            tag("h2", text=story[-1].text)
            seat_name = self.wording.table_words.seat
            scores = (
                self.words.sentence(
                    self.words("tell.bare_total", who=seat_name(seat), points=score)
                )
                for seat, score in enumerate(self.session.record.replay().scores, start=1)
            )
            tag("p", text=" ".join(scores))
        with tag("div", "actions"):
            button(say("table.play_again"), self._play_again, "replay", "main", data_key="move")
            self._draw_undo()

    def _play_again(self) -> None:
        self.project.play(self.session.record.players, self.session.record.humans)

    def _draw_question(self, prompt: Prompt, hint: str | None) -> None:
        decision, table_words = prompt.decision, self.wording.table_words
        question = worded_question(self.wording, prompt, self.session.view(self._at_screen))
        answer = partial(self._answer, prompt)
        with tag("div", "question"):
            for sentence in question.context:
                tag("p", "muted", sentence)
            tag("h2", text=question.text)
            if hint:
                advice = table_words.option_title(decision.question, hint)
                tag("p", "hint", say("table.hint_is", option=advice))
        with tag("div", "actions"):
            if prompt.is_empty:
                button(say("go_on"), partial(answer, GO_ON), "", "main", data_key="move")
            elif decision.question == "number":
                self._draw_numbers(prompt, hint)
            for choice in question.choices:
                is_on_table = bool(decision.zone) and names_a_card(decision.question, choice.option)
                classes = "option hinted" if choice.option == hint else "option"
                element = tag(
                    "button", classes, type="button", data_key="move", title=choice.detail
                )
                with on_click(element, partial(answer, choice.option)):
                    tag("strong", text=capitalised(choice.title))
                    if choice.detail and not is_on_table:
                        tag("small", text=choice.detail)
            tag("span", "spacer")
            if not prompt.is_empty:
                button(say("table.hint"), partial(self._ask_for_hint, prompt), "lightbulb", "quiet")
            self._draw_undo()

    def _draw_numbers(self, prompt: Prompt, hint: str | None) -> None:
        options, answer = prompt.decision.options, partial(self._answer, prompt)
        if len(options) <= _MOST_NUMBER_BUTTONS:
            for option in options:
                classes = "option hinted" if option == hint else "option"
                label = self.words.number(int(option))
                button(label, partial(answer, option), "", classes, data_key="move")
            return
        numbers = {option: self.words.number(int(option)) for option in options}
        chosen = [hint or options[0]]
        menu(numbers, chosen[0], chosen.append, aria_label=say("table.number"), data_key="move")
        button(say("done"), lambda: answer(chosen[-1]), "check", "main")


class Watching(_Game):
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
            button(say(f"table.{key}"), action, symbol, f"turns {classes}")

        self.draw_heading(view.round)
        with tag("div", "columns"):
            with tag("div", "stack"):
                Felt(self.wording, self.pictures, view, people=0).draw()
                with tag("section", "prompt", aria_live="polite"):
                    with tag("div", "question"):
                        tag("p", "muted", say("table.line", line=shown, lines=len(story)))
                        tag("h2", text=story[shown - 1].text)
                    with tag("div", "actions"):
                        go("back", shown - 1, "chevron_left")
                        go("next", shown + 1, "chevron_right", "main")
                        go("next_round", next_round, "fast_forward", "quiet")
                        go("to_end", len(story), "last_page", "quiet")
            _story(story[:shown], new=1)
