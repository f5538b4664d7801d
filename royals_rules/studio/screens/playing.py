"""A game under way. All that it draws comes from the session, for the seat that has the screen."""

from __future__ import annotations

from functools import partial

from royals_rules.play.questions import worded_question
from royals_rules.play.session import GO_ON, Prompt
from royals_rules.studio.screens.felt import Felt, Offer, Result
from royals_rules.studio.screens.game_page import GamePage, draw_story
from royals_rules.studio.widgets.inputs import menu
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.tags import button, notify, on_click, tag
from royals_rules.studio.widgets.words import say
from royals_rules.wording.game_state import names_a_card
from royals_rules.wording.words import capitalised

_MOST_NUMBER_BUTTONS = 16


class Playing(GamePage):
    """People's game. With several, a seat's cards are sent only after its player says so."""

    def draw(self) -> None:
        self._at_screen = 0 if self.session.is_shared else 1  # the seat whose player is there
        self._hint: tuple[int, str] | None = None  # with the number of the state that it is for
        self._lines_read: dict[int, int] = {}  # of the story, by seat
        live(self._state, self._draw_state)

    def _state(self) -> object:
        """Return what is shown. A shared screen is first taken from a seat that is not asked."""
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
        result = self.result() if session.is_over else None
        with tag("div", "game"):
            self.draw_heading(view.round)
            Felt(self.wording, self.pictures, view, len(session.people), offer, result).draw()
            with tag("section", "prompt", aria_live="polite"):
                if prompt:
                    self._draw_question(prompt, hint)
                elif result:
                    self._draw_end(story[-1].text, result)
                elif asked:
                    self._draw_curtain(asked)
            draw_story(story, new=len(story) - self._lines_read.get(self._at_screen, 0))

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

    def _draw_end(self, outcome: str, result: Result) -> None:
        words, seat_name = self.words, self.wording.table_words.seat
        with tag("div", "question"):
            tag("h2", text=outcome)
            for seat, score in sorted(enumerate(result.scores, start=1), key=lambda each: -each[1]):
                total = words("tell.bare_total", who=seat_name(seat), points=score)
                tag("p", text=words.sentence(total))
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
