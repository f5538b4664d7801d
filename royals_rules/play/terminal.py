"""People at one keyboard, with bots in the other seats."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import replace

from royals_rules.bots.lineup import Lineup, line_up
from royals_rules.bots.seating import Seating
from royals_rules.game.record import Record, moves_of, replayed
from royals_rules.game.view import Decision, View
from royals_rules.play.prompts import Asker, command_in
from royals_rules.play.transcript import show_lines
from royals_rules.present.terminal.screen import Screen
from royals_rules.wording.game_state import TableWords
from royals_rules.wording.narration import narrate
from royals_rules.wording.words import Words

_ADVISER = "mcts:2000"
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scroll-back too, which would show the last player's cards


class Sitting:
    """`record` is always the game as far as it is safe to keep. `on_move` is told of each new one."""

    def __init__(
        self,
        screen: Screen,
        w: Words,
        record: Record,
        lineup: Lineup,
        on_move: Callable[[Record], None],
    ) -> None:
        self.screen, self.w, self.record, self.on_move = screen, w, record, on_move
        self.driver = record.replay()
        self.asker = Asker(TableWords(w, record.program))
        self.bots = Seating(lineup, record.program, record.seed)
        # The first bot takes the first free seat.
        self.bots.begin(-record.humans % len(lineup.slots))
        self.told = dict.fromkeys(range(1, record.humans + 1), 0)  # how many events each has heard
        self.on_screen: View | None = None
        self._draw_luck()

    def _draw_luck(self) -> None:
        """Luck depends on the moves so far, so neither `undo` nor a break changes it."""
        self.driver.reseed(self.record.seed, len(self.driver.answers))

    def _keep(self) -> None:
        self.record = self.record.of(self.driver)
        self.on_move(self.record)

    def _is_human(self, decision: Decision) -> bool:
        return decision.seat in self.told and len(decision.options) > 1

    def play(self) -> None:
        """Returns at the end of the game. Quitting raises EOFError, as the end of input does."""
        while True:
            self.driver.settle()
            decision = self.driver.decision
            if decision and not self._is_human(decision):
                self.driver.answer_at(self.bots.choose(self.driver))
                continue
            self._keep()
            if not decision:
                break
            if option := self._ask(decision):
                self.driver.answer(option)
                self._keep()
            self._draw_luck()
        if len(self.told) > 1:
            self._clear()
        self._tell(sum(1 << seat - 1 for seat in self.told), min(self.told.values()))

    def _tell(self, eyes: int, since: int) -> None:
        show_lines(
            self.screen, (line for line in narrate(self.w, self.driver, eyes) if line.until > since)
        )

    def _clear(self) -> None:
        if self.screen.console.is_terminal:
            self.screen.console.clear()
            if not self.screen.console.legacy_windows:
                print(_CLEAR, end="", flush=True)

    def _entry(self, prompt: str) -> str:
        try:
            entry = input(prompt)
        except (EOFError, KeyboardInterrupt):
            print()
            raise
        if not sys.stdin.isatty():
            self.screen.line(entry)
        if command_in(entry) == "quit":
            raise EOFError
        return entry

    def _hand_over(self, seat: int) -> None:
        if len(self.told) > 1 and not (self.on_screen and self.on_screen.seat == seat):
            self._clear()
            self.screen.heading(self.w("play.pass", who=self.asker.t.seat(seat)))
            if sys.stdin.isatty():
                self._entry(self.w("play.ready") + " ")

    def _ask(self, decision: Decision) -> str | None:
        """None after an `undo`."""
        screen, w, seat = self.screen, self.w, decision.seat or 0
        self._hand_over(seat)
        self._tell(1 << seat - 1, self.told[seat])
        self.told[seat] = len(self.driver.events)
        view = replace(self.driver.view(seat), decision=None)
        if view != self.on_screen:
            self.asker.show_table(screen, view)
        self.on_screen = view
        self.asker.show_question(screen, decision)
        while True:
            entry = self._entry("> ")
            command = command_in(entry)
            if command == "help":
                self._help(decision)
            elif command == "hint":
                screen.paragraph(
                    w(
                        "play.hint",
                        option=self.asker.t.option_title(decision.question, self._hint(decision)),
                    )
                )
            elif command == "undo":
                if self._undo():
                    return None
            elif option := self.asker.read(decision, entry):
                return option
            else:
                screen.paragraph(w("play.again"), "yellow")

    def _help(self, decision: Decision) -> None:
        r, rules = self.asker.r, self.w.rules
        self.screen.paragraph(self.w("play.help"))
        for kind in [*rules.characters.values(), *rules.score_cards.values()]:
            self.screen.paragraph(f"{self.w.name(kind.id)}: {r.card_summary(kind)}", bullet="  ")
        for text in [*map(r.trigger, rules.triggers.values()), *r.scoring()]:
            self.screen.paragraph(text, bullet="  ")
        self.asker.show_question(self.screen, decision)

    def _hint(self, decision: Decision) -> str:
        program = self.record.program
        return decision.options[
            Seating(line_up(_ADVISER, program), program, 0).choose(self.driver.copy())
        ]

    def _undo(self) -> bool:
        own = [
            at for at, answer in enumerate(self.driver.answers) if self._is_human(answer.decision)
        ]
        self.screen.paragraph(self.w("play.undone" if own else "play.nothing_to_undo"), "yellow")
        if own:
            self.driver = replayed(self.record.program, moves_of(self.driver)[: own[-1]])
            self.told = {
                seat: min(heard, len(self.driver.events)) for seat, heard in self.told.items()
            }
        return bool(own)
