"""Plays a session with people who share one keyboard."""

from __future__ import annotations

import contextlib
import sys
from dataclasses import replace

from royals_rules.game.view import Decision, View
from royals_rules.play.entries import command_in, option_in
from royals_rules.play.prompts import PromptWords
from royals_rules.play.questions import worded_question
from royals_rules.play.session import GO_ON, Prompt, Session
from royals_rules.play.transcript import show_lines
from royals_rules.present.terminal.screen import Screen
from royals_rules.wording.game_state import TableWords
from royals_rules.wording.words import Words

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scroll-back too, which would show the last player's cards


class TerminalGame:
    """Shows each person their news, the table and the question, and reads what they type."""

    def __init__(self, screen: Screen, words: Words, session: Session) -> None:
        self.screen, self.words, self.session = screen, words, session
        self.table_words = TableWords(words, session.record.program)
        self.prompt_words = PromptWords(self.table_words)
        # By seat, how many events it has been told: of its own, and of those that all people know.
        self.events_told = dict.fromkeys(session.people, 0)
        self.common_events_told = dict.fromkeys(session.people, 0)
        self.on_screen: View | None = None
        self.has_undone = False  # it is said after the screen has been passed, which clears it
        self.notices: dict[int, str] = {}  # by seat: of an undo that came after a secret

    def play(self) -> None:
        """Play to the end of the game. Quitting raises EOFError, as the end of input does."""
        session = self.session
        session.start()
        if session.is_shared and (readline := sys.modules.get("readline")):
            readline.set_auto_history(False)  # or the up arrow would bring back another's bid
        try:
            while (seat := session.asked_seat) and (prompt := session.prompt(seat)):
                self._hand_over(seat)
                self._show_news(seat)
                self._show_question(seat, prompt)
                self._take_move(seat, prompt)
        finally:
            if session.is_shared:
                with contextlib.suppress(OSError):  # the terminal may have been closed
                    self._clear()
        for notice in set(self.notices.values()):
            self.screen.paragraph(notice, "yellow")
        since = min(self.common_events_told.values())
        show_lines(self.screen, session.story(self.words, *session.people, since=since))

    def _take_move(self, seat: int, prompt: Prompt) -> None:
        """Read entries until one answers the prompt or takes a move back."""
        session, decision = self.session, prompt.decision
        while session.state_number == prompt.state_number:
            entry = self._read_entry("> ")
            command = command_in(entry)
            if command == "help":
                self._show_help(seat, prompt)
            elif command == "undo":
                self._undo(prompt)
            elif prompt.is_empty:  # any entry will do, so it can sound like an answer
                session.answer(seat, GO_ON, prompt.state_number)
            elif command == "hint":
                advice = session.hint(seat, prompt.state_number)
                title = self.table_words.option_title(decision.question, advice)
                self.screen.paragraph(self.words("play.hint", option=title))
            elif option := option_in(entry, decision, self.table_words):
                session.answer(seat, option, prompt.state_number)
            else:
                self.screen.paragraph(self._how_to_answer(decision), "yellow")

    def _how_to_answer(self, decision: Decision) -> str:
        if decision.question == "number":
            low, high = int(decision.options[0]), int(decision.options[-1])
            return self.words("prompts.again_number", low=low, high=high)
        return self.words("prompts.again_yes_or_no" if decision.question == "may" else "play.again")

    def _undo(self, prompt: Prompt) -> None:
        session = self.session
        self.has_undone = session.undo(prompt.state_number)
        if not self.has_undone:
            self.screen.paragraph(self.words("play.nothing_to_undo"), "yellow")
        elif session.saw_too_much:
            who = self.words.joined(map(self.table_words.seat, session.saw_too_much))
            self.notices = dict.fromkeys(
                session.people, self.words("terminal.undone_secret", who=who)
            )
        common = len(session.events(*session.people))
        for seat in session.people:
            self.events_told[seat] = min(self.events_told[seat], len(session.events(seat)))
            self.common_events_told[seat] = min(self.common_events_told[seat], common)

    def _read_entry(self, cue: str) -> str:
        """Return a typed line. `quit` raises EOFError."""
        try:
            entry = input(cue)
        except (EOFError, KeyboardInterrupt):
            print()
            raise
        if not sys.stdin.isatty():
            self.screen.line(entry)
        if command_in(entry) == "quit":
            raise EOFError
        return entry

    def _clear(self) -> None:
        if self.screen.console.is_terminal:
            self.screen.console.clear()
            if not self.screen.console.legacy_windows:
                print(_CLEAR, end="", flush=True)

    def _hand_over(self, seat: int) -> None:
        """If another person's cards are on the screen, clear it and wait for this one."""
        if self.session.is_shared and not (self.on_screen and self.on_screen.seat == seat):
            self._clear()
            self.screen.heading(self.words("play.pass", who=self.table_words.seat(seat)))
            if sys.stdin.isatty():
                self._read_entry(self.words("play.ready") + " ")

    def _show_news(self, seat: int) -> None:
        """Show what a seat has not been told yet, and the table if it has changed."""
        if self.has_undone:
            self.screen.paragraph(self.words("play.undone"), "yellow")
            self.has_undone = False
        if notice := self.notices.pop(seat, None):
            self.screen.paragraph(notice, "yellow")
        show_lines(self.screen, self.session.story(self.words, seat, since=self.events_told[seat]))
        self.events_told[seat] = len(self.session.events(seat))
        self.common_events_told[seat] = len(self.session.events(*self.session.people))
        view = replace(self.session.view(seat), decision=None)
        if view != self.on_screen:
            self._show_table(view)
        self.on_screen = view

    def _show_table(self, view: View) -> None:
        screen, wording = self.screen, self.prompt_words
        screen.heading(wording.heading(view))
        for seat in range(1, self.session.record.players + 1):
            screen.paragraph(
                wording.seat_summary(view, seat), "cyan" if seat == view.seat else "", "  "
            )
            for holding in wording.holdings(view, seat).values():
                screen.paragraph(holding, bullet="      ")
        for zone, holding in wording.holdings(view, seat=0).items():
            screen.paragraph(holding, "bold" if zone == "market" else "", "  ")
        for line in [*wording.table_counters(view), *wording.changes(view)]:
            screen.paragraph(line, bullet="  ")

    def _show_question(self, seat: int, prompt: Prompt) -> None:
        screen = self.screen
        question = worded_question(self.prompt_words, prompt, self.session.view(seat))
        screen.line()
        for sentence in question.context:
            screen.paragraph(sentence, "dim")
        screen.paragraph(question.text, "bold")
        for number, choice in enumerate(question.choices, start=1):
            text = f"{choice.title}: {choice.detail}" if choice.detail else choice.title
            screen.paragraph(text, bullet=f"  {self.words.number(number)}. ")

    def _show_help(self, seat: int, prompt: Prompt) -> None:
        self.screen.paragraph(self.words("play.help"))
        for reminder in self.prompt_words.reminders(self.session.view(seat)):
            self.screen.paragraph(reminder, bullet="  ")
        self._show_question(seat, prompt)
