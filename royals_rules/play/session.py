"""A game with people in the first seats and bots in the rest. It knows no screen or keyboard."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from royals_rules.bots.lineup import Lineup, line_up
from royals_rules.bots.seating import Seating
from royals_rules.game.causes import Cause, cause_of
from royals_rules.game.driver import Driver
from royals_rules.game.events import Event
from royals_rules.game.record import Record, moves_of, replayed
from royals_rules.game.rewinding import has_learnt_a_secret, rewound
from royals_rules.game.secrets import disclose, eyes_of, spectator
from royals_rules.game.view import Decision, View
from royals_rules.language.variant import rules_of
from royals_rules.play import passing
from royals_rules.support.messages import joined
from royals_rules.support.problems import bad_argument, refuse
from royals_rules.support.progress import Task
from royals_rules.wording.narration import Passage, narrate
from royals_rules.wording.words import Words

_SEARCHING_ADVISER = "mcts:2000"  # gives the hints at a table that has no trained bot
GO_ON = "go_on"  # the question and the only option of a person who has nothing to answer


@dataclass(frozen=True)
class Prompt:
    """A question for a person. Their move must carry its `state_number`."""

    state_number: int
    decision: Decision
    cause: Cause

    @property
    def is_empty(self) -> bool:
        """Whether the person is asked only so that the others cannot tell that they were not."""
        return self.decision.question == GO_ON


class Session:
    """Call `start`, then `answer` each `prompt` until `is_over`. Use it from one thread at a time.

    `record` is always the game as far as it is safe to keep, and `on_move` is given each new one.
    What takes `seats` tells only what all of them know; with none, what a spectator knows. Trained bots
    learn when the session is made, or at the first hint if no bot has a seat; `task` hears of it.

    With several people, each who might hold a card that reacts gets a prompt, empty if they do not.
    Until it is answered, everyone sees the game as it would stand if the card had asked.
    """

    def __init__(
        self,
        record: Record,
        lineup: Lineup,
        on_move: Callable[[Record], None] | None = None,
        task: Task | None = None,
    ) -> None:
        self.record, self._on_move = record, on_move
        self.people = range(1, record.humans + 1)  # their seats
        self.state_number = 0  # rises with each move and each undo, so none is ever used twice
        self.is_shared = record.humans > 1
        self.saw_too_much: tuple[int, ...] = ()  # the people who know secrets from the last undo
        self._rules = rules_of(record.variant)
        self._choices: list[int] = []  # the places among the moves of those that can be undone
        self._driver = replayed(record.program, record.moves, self._note_choice)
        # A record does not say who has had an empty prompt, so the latest ones come again.
        self.events_dealt_with = passing.after_last_open_answer(self._driver)
        self._shown: Driver = self._driver  # during an empty prompt, the game at its event
        self._lineup, self._task = lineup, task
        self._bots: Seating | None = None
        if record.humans < record.players:
            self._bots = Seating(
                lineup, record.program, record.seed, first_seat=record.humans, task=task
            )

    @cached_property
    def _adviser(self) -> Seating:
        """The table's own kind of trained bot, or else one that searches."""
        program, name = self.record.program, _SEARCHING_ADVISER
        for slot in self._lineup.slots:
            if slot.setup.config:
                name = slot.name
        return Seating(line_up(name, program, trainings=1), program, 0, task=self._task)

    def start(self) -> None:
        """Deal, and let the bots play until a person is asked."""
        self._play_on()

    @property
    def is_over(self) -> bool:
        return self._shown.is_over

    @property
    def asked_seat(self) -> int | None:
        """The seat of the person whom the game waits for, if any."""
        decision = self._decision()
        return decision.seat if decision else None

    @property
    def event_count(self) -> int:
        """How many events a spectator knows of. For some seats, count their `events`."""
        return len(self.events())

    @property
    def can_undo(self) -> bool:
        """Whether a person has made a choice that could be taken back."""
        return bool(self._choices)

    def view(self, *seats: int) -> View:
        """Return the table as these seats know it."""
        return disclose(self._shown, self._eyes(*seats))

    def events(self, *seats: int) -> list[Event]:
        """Return all that has happened, as these seats know it."""
        eyes = self._eyes(*seats)
        return disclose(self._shown.events, eyes)

    def story(self, words: Words, *seats: int, since: int = 0) -> list[Passage]:
        """Return what happened after the first `since` of these seats' `events`, as they are told it."""
        eyes = self._eyes(*seats)
        # The referee's numbers would show how many events these seats were unaware of.
        known = [at for at, event in enumerate(self._shown.events, 1) if not event.unaware & eyes]
        passages = (
            passage._replace(until=bisect_left(known, passage.until) + 1)
            for passage in narrate(words, self._shown, eyes)
        )
        return [passage for passage in passages if passage.until > since]

    def prompt(self, seat: int) -> Prompt | None:
        """Return the open question, if it is for the person in this seat."""
        decision = disclose(self._decision(), self._eyes(seat))
        return self._prompt_in(self._shown, decision) if decision else None

    def _prompt_in(self, game: Driver, decision: Decision) -> Prompt:
        return Prompt(self.state_number, decision, cause_of(game, self._rules, game.events))

    def answer(self, seat: int, option: str, state_number: int) -> None:
        """Make a person's move, and play on until a person is asked again."""
        options = self._open_decision(seat, state_number).options
        if option not in options:
            raise bad_argument(
                "answer", "stepping.not_on_offer", option=repr(option), options=joined(options)
            )
        self._take(option)

    def _take(self, option: str) -> None:
        self.events_dealt_with = len(self._shown.events)
        if self._shown is self._driver:
            self._note_choice(self._driver)
            self._driver.answer(option)
        self._shown = self._driver
        self.state_number += 1
        self._keep()
        self._play_on()

    def hint(self, seat: int, state_number: int) -> str:
        """Return the option that a good player would most likely take, knowing only what the seat knows."""
        options = self._open_decision(seat, state_number).options
        if len(options) == 1:
            return options[0]
        if not self._lineup.trainings:
            return self._driver.option_names[self._adviser.choose(self._driver.copy())]
        chances = self._adviser.chances(self._driver)
        return self._driver.option_names[chances.index(max(chances))]

    def undo(self, state_number: int) -> bool:
        """Take back the last choice that any person made. Return whether there was one.

        With several people it passes over what a hidden card asked, as going back to it would show it.
        """
        self._refuse_if_stale(state_number)
        if not self._choices:
            return False
        self._go_back_to(self._choices[-1])
        return True

    def _go_back_to(self, place: int) -> None:
        """Take back all moves from this place among them on."""
        self._choices = [each for each in self._choices if each < place]
        self._driver = replayed(self.record.program, moves_of(self._driver)[:place])
        self.saw_too_much = tuple(
            seat for seat in self.people if has_learnt_a_secret(seat, self._driver, self._shown)
        )
        self._shown, self.events_dealt_with = self._driver, len(self._driver.events)
        self.state_number += 1
        self._play_on()

    def _eyes(self, *seats: int) -> int:
        """Return the audience of these seats, refusing any that the game does not have."""
        players = self.record.players
        for seat in seats:
            if not 1 <= seat <= players:
                raise bad_argument("seat", "stepping.no_seat", seat=seat, players=players)
        return eyes_of(*seats) if seats else spectator(players)

    def _refuse_if_stale(self, state_number: int) -> None:
        if state_number != self.state_number:
            raise refuse("move", "stale-move", "session.stale")

    def _open_decision(self, seat: int, state_number: int) -> Decision:
        """Return the decision that a move answers, refusing a move that is late or out of turn."""
        self._refuse_if_stale(state_number)
        prompt = self.prompt(seat)
        if prompt is None:
            raise bad_argument("seat", "session.not_asked", seat=seat)
        return prompt.decision

    def _decision(self) -> Decision | None:
        """Return what a person is asked now, if anything."""
        if self._shown is not self._driver:
            return Decision(self._shown.events[-1].seat, GO_ON, (GO_ON,))
        return self._driver.decision if self._asks_a_person(self._driver) else None

    def _asks_a_person(self, driver: Driver) -> bool:
        """Return whether a game's open question is one to put to a person."""
        decision = driver.decision
        if not decision or decision.seat not in self.people:
            return False
        if len(decision.options) > 1:
            return True
        if decision._is_unnoticed or not self.is_shared:
            return False
        return passing.is_forced_in_secret(driver, self._rules)

    def _note_choice(self, driver: Driver) -> None:
        """Note the move that is about to be made, if it is one that `undo` goes back to."""
        assert driver.decision
        if self._asks_a_person(driver) and not (self.is_shared and driver.decision._is_unnoticed):
            self._choices.append(len(driver.answers))

    def _play_on(self) -> None:
        """Play chance, forced moves and the bots, until a person is asked or the game ends."""
        driver = self._driver
        # Luck depends on the moves so far, so neither `undo` nor a break changes it.
        open_moves = sum(not answer.decision._is_unnoticed for answer in driver.answers)
        driver.reseed(self.record.seed, open_moves)
        while (decision := driver.decision) and not self._asks_a_person(driver):
            # What a hidden card does by itself may yet lead to a real question.
            if not decision._is_unnoticed and self._empty_turn() is not None:
                break
            self._move_unasked(decision)
        if (event_index := self._empty_turn()) is not None:
            self._shown = rewound(driver, event_index + 1)
        self._keep()

    def _move_unasked(self, decision: Decision) -> None:
        """Make a move of chance, a forced one or a bot's."""
        if not decision.seat:
            self._driver.roll()
        elif len(decision.options) == 1:
            self._driver.answer_at(0)
        else:
            assert self._bots
            self._driver.answer_at(self._bots.choose(self._driver))

    def _empty_turn(self) -> int | None:
        """Return the index of the event for which a person is owed an empty prompt, if any."""
        if not self.is_shared:
            return None
        return passing.empty_turn(self._driver, self._rules, self.people, self.events_dealt_with)

    def _keep(self) -> None:
        """Bring the record up to date."""
        self.record = self.record.of(self._driver)
        if self._on_move:
            self._on_move(self.record)
