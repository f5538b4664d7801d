"""A game in which every seat has a screen of its own, so that sealed questions are put to all at once."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from royals_rules.bots.seating import Seating
from royals_rules.bytecode.program import DRAFT
from royals_rules.game.driver import Answer, Driver
from royals_rules.game.record import Record, replayed
from royals_rules.game.rewinding import has_learnt_a_secret
from royals_rules.game.view import Decision
from royals_rules.play.session import Prompt, Session
from royals_rules.support.seeds import derived

_BOTS_LUCK = 1  # what the seed is derived for


def _is_put_to_all(decision: Decision | None) -> bool:
    """Return whether a question is one of a poll's: a sealed one, or a draft's."""
    return bool(
        decision and (decision.sealed or (decision._site and decision._site.handler == DRAFT))
    )


def _is_in_a_poll(game: Driver) -> bool:
    """Return whether the open question belongs to the same poll as the last answer."""
    if not (
        game.answers
        and _is_put_to_all(game.decision)
        and _is_put_to_all(last := game.answers[-1].decision)
    ):
        return False
    since = list(takewhile(lambda event: event.what != "answered", reversed(game.events)))
    # In a draft the card that was kept moves at once, and the packets only when all have chosen.
    return not since if last.sealed else sum(event.what != "veiled" for event in since) == 1


class SimultaneousSession(Session):
    """Every seat is asked as a person is, and `bots` can answer for any. So they can change places.

    The machine asks a poll's seats one by one. Here each seat's answers are `held` until all are
    in, and it is asked in a copy of the game in which the others have answered anyhow.
    """

    def __init__(
        self, record: Record, bots: Seating, held: dict[int, list[str]], events_dealt_with: int = 0
    ) -> None:
        self._poll_starts: dict[int, int] = {}  # by the place of each of a poll's later answers
        super().__init__(replace(record, humans=record.players), bots.lineup)
        self.bots, self.held = bots, held
        self.events_dealt_with = max(self.events_dealt_with, events_dealt_with)
        self._questions: dict[int, Driver | None] = {}  # by seat: the game at its open question

    @property
    def game(self) -> Driver:
        """The referee's game, as far as it is shown. It holds every secret."""
        return self._shown

    def game_at_question(self, seat: int) -> Driver | None:
        """Return the game in which a seat's open question is asked, if it has one."""
        if seat not in self._questions:
            self._questions[seat] = self._reach_question(seat)
        return self._questions[seat]

    def _reach_question(self, seat: int) -> Driver | None:
        decision = self._decision()
        if not _is_put_to_all(decision):
            return self._shown if decision and decision.seat == seat else None
        game, own = self._driver.copy(), list(self.held.get(seat, ()))
        while True:
            assert game.decision
            is_asked = game.decision.seat == seat and self._asks_a_person(game)
            if is_asked and not own:
                return game
            game.answer(own.pop(0) if is_asked else game.decision.options[0])
            if not _is_in_a_poll(game):
                return None

    @property
    def asked_seats(self) -> list[int]:
        """The seats that the game waits for."""
        return [seat for seat in self.people if self.game_at_question(seat)]

    def prompt(self, seat: int) -> Prompt | None:
        game = self.game_at_question(seat)
        if game is None or game is self._shown:
            return super().prompt(seat) if game else None
        assert game.decision
        return self._prompt_in(game, game.decision)

    def chosen_so_far(self, seat: int) -> list[Answer]:
        """Return a seat's answers to the earlier parts of its open question."""
        game = self.game_at_question(seat)
        if not game or not game.decision or not game.decision._site:
            return []
        step = game.decision._site.step
        if _is_put_to_all(game.decision):
            poll = game.answers[len(self._driver.answers) :]
            return [each for each in poll if each.decision.seat == seat]

        def is_a_part(answer: Answer) -> bool:
            site = answer.decision._site
            return answer.decision.seat == seat and bool(step and site and site.step is step)

        return list(takewhile(is_a_part, reversed(game.answers)))[::-1]

    def _take(self, option: str) -> None:
        self._questions.clear()
        super()._take(option)

    def choose(self, seat: int, option: str) -> None:
        """Answer a seat's open question with one of its options."""
        prompt = self.prompt(seat)
        assert prompt and option in prompt.decision.options
        if not _is_put_to_all(prompt.decision):
            self._take(option)
            return
        self.held.setdefault(seat, []).append(option)
        del self._questions[seat]
        if not self.asked_seats:
            held, self.held = self.held, {}
            while any(held.values()):
                assert self.asked_seat
                self._take(held[self.asked_seat].pop(0))

    def asks_again_unnoticed(self, seat: int, option: str) -> bool:
        """Return whether, after an answer, a hidden card would put another question to this seat."""
        if self._shown is not self._driver:
            return False
        game = self._driver.copy()
        game.answer(option)
        after = game.decision
        return bool(after and after.seat == seat and after._is_unnoticed and len(after.options) > 1)

    def bots_choice(self, seat: int, is_a_hint: bool = False) -> str:
        """Return what a bot takes at a seat's open question or, as a hint, most likely would."""
        prompt, game = self.prompt(seat), self.game_at_question(seat)
        assert prompt and game
        if len(prompt.decision.options) == 1:
            return prompt.decision.options[0]
        game = game.copy()
        if is_a_hint:
            chances = self.bots.chances(game)
            return game.option_names[chances.index(max(chances))]
        noticed = sum(not each.decision._is_unnoticed for each in game.answers)
        game.reseed(derived(self.record.seed, _BOTS_LUCK), noticed)
        return game.option_names[self.bots.choose(game)]

    def _last_choice_of(self, seat: int) -> int | None:
        answers = self._driver.answers
        return next(
            (at for at in reversed(self._choices) if answers[at].decision.seat == seat), None
        )

    def can_undo_for(self, seat: int) -> bool:
        """Return whether a seat has made a choice that could be taken back."""
        return bool(self.held.get(seat)) or self._last_choice_of(seat) is not None

    def is_undo_free(self, seat: int) -> bool:
        """Return whether nothing has come of a seat's last choice: it is held, or a question's earlier part."""
        if self.held.get(seat):
            return True
        place, game = self._last_choice_of(seat), self._driver
        since = 0 if place is None else len(game.answers) - place
        is_a_part = 0 < since <= len(self.chosen_so_far(seat))
        return is_a_part and all(event.what == "answered" for event in game.events[-since:])

    def _undo_place(self, seat: int) -> int:
        place = self._last_choice_of(seat)
        assert place is not None
        return self._poll_starts.get(place, place)

    def would_know_too_much(self, seat: int) -> list[int]:
        """Return the seats that have seen a secret since a seat's last choice."""
        earlier = replayed(self.record.program, self.record.moves[: self._undo_place(seat)])
        return [each for each in self.people if has_learnt_a_secret(each, earlier, self._shown)]

    def undo_for(self, seat: int) -> None:
        """Take back a seat's held answers, or else its last choice and all since. A poll begins anew."""
        self._questions.clear()
        if not self.held.pop(seat, None):
            self.held, place = {}, self._undo_place(seat)
            self._poll_starts = {at: start for at, start in self._poll_starts.items() if at < place}
            self._go_back_to(place)

    def _note_choice(self, driver: Driver) -> None:
        super()._note_choice(driver)
        self._note_poll(driver)

    def _move_unasked(self, decision: Decision) -> None:
        self._note_poll(self._driver)
        super()._move_unasked(decision)

    def _note_poll(self, driver: Driver) -> None:
        if _is_in_a_poll(driver):
            place = len(driver.answers)
            self._poll_starts[place] = self._poll_starts.get(place - 1, place - 1)
