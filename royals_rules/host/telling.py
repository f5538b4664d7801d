"""What an audience is told of one table's game. All that a page learns of a game comes from here."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from royals_rules.game.events import Peeked
from royals_rules.game.rewinding import Playback
from royals_rules.game.secrets import REFEREE, disclose, eyes_of, spectator
from royals_rules.game.table import Table as Position
from royals_rules.host.felt import Json, card_faces, felt
from royals_rules.host.table import Table
from royals_rules.language.variant import rules_of
from royals_rules.play.prompts import PromptWords
from royals_rules.play.questions import worded_question
from royals_rules.play.session import GO_ON
from royals_rules.support.messages import Message
from royals_rules.support.text import isolated
from royals_rules.wording.game_state import TableWords, names_a_card
from royals_rules.wording.narration import GrowingStory, Passage
from royals_rules.wording.words import Words, capitalised

_MOST_EVENTS_SHOWN = 250  # of one move's consequences, one at a time


def seat_names(table: Table, language: str) -> list[str]:
    """Return the name of whoever has each seat."""
    return [
        name
        or Message("host.bot" if name is None else "host.nameless", seat=seat).in_language(language)
        for seat, name in enumerate(table.notes.names, start=1)
    ]


class Moments:
    """The game as it stood after each of its latest events, to show them one at a time."""

    def __init__(self) -> None:
        self._playback: Playback | None = None
        self._followed: object = None
        self._events = 0
        self.latest: dict[int, Position] = {}  # by the number of events

    def follow(self, table: Table) -> None:
        """Note the moments since the last call. After an undo there are none."""
        self.latest = {}
        if not table.session:
            return
        game, is_all_bots = table.session.game, not table.record.humans
        if not self._playback:
            self._playback, self._events = Playback(game, 0), 0
        elif self._followed != table.rewinds:
            self._playback, self._events = Playback(game, len(game.events)), len(game.events)
        first = (
            self._events
            if is_all_bots
            else max(self._events, len(game.events) - _MOST_EVENTS_SHOWN)
        )
        self.latest = {
            at: self._playback.at(game, at).without_history()
            for at in range(first + 1, len(game.events) + 1)
        }
        self._followed, self._events = table.rewinds, len(game.events)


@dataclass(frozen=True)
class Audience:
    """Some seats, who are told what all of them know. With none it is a watcher."""

    seats: tuple[int, ...]
    language: str


class Telling:
    """Words one state of a game for one audience. Make a new one when the table has changed."""

    def __init__(self, table: Table, audience: Audience, earlier: Telling | None) -> None:
        assert table.session
        self._table, self._session, self._game = table, table.session, table.session.game
        self._seats, self._language = audience.seats, audience.language
        self._names = [isolated(name) for name in seat_names(table, audience.language)]
        self._eyes = eyes_of(*self._seats) if self._seats else spectator(len(table.seats))
        if not table.record.humans:
            self._eyes = REFEREE  # bots have no secrets to keep
        self._rewinds = table.rewinds
        is_alike = earlier and (earlier._names, earlier._rewinds) == (self._names, self._rewinds)
        self._wording: PromptWords = (
            earlier._wording
            if earlier and is_alike
            else PromptWords(self._table_words(self._names))
        )
        self._story: GrowingStory = (
            earlier._story
            if earlier and is_alike
            else GrowingStory(self._to_the_reader(), self._eyes)
        )
        self.cards: Json = earlier.cards if earlier else card_faces(self._wording)

    def _table_words(self, people: Sequence[str], you: int | None = None) -> TableWords:
        rules = rules_of(self._session.record.variant)
        return TableWords(Words(rules, self._language, people=people, you=you), self._game.program)

    def _to_the_reader(self) -> TableWords:
        """Return words that say "you" to an audience of one seat."""
        return self._table_words(self._names, self._seats[0] if len(self._seats) == 1 else None)

    @cached_property
    def felt(self) -> Json:
        """The table now. At the end, the seats' cards are turned over."""
        known = felt(self._wording, disclose(self._game, self._eyes))
        if not self._game.is_over:
            return known
        return known | {"seats": felt(self._wording, disclose(self._game, REFEREE))["seats"]}

    @cached_property
    def _passages(self) -> list[Passage]:
        """The story without the final scores. Their numbers are the referee's, and must not leave."""
        return self._story.so_far(self._game.events)

    def _lines(self) -> Iterator[Json]:
        begin = 0
        for passage in self._passages:
            line: Json = {"text": passage.text} | ({"heading": True} if passage.is_heading else {})
            looks = [
                each
                for each in self._game.events[begin : passage.until]
                if isinstance(each, Peeked) and (each.seat,) == self._seats
            ]
            if faces := [
                each.subject for each in disclose(list(looks), self._eyes) if each.subject
            ]:
                line["peek"] = faces
            begin = passage.until
            yield line

    @cached_property
    def story(self) -> list[Json]:
        return list(self._lines())

    def steps(self, first_line: int, moments: Moments) -> list[Json | None]:
        """Return the table after each line from one on, as far as that is still known."""
        games = (moments.latest.get(passage.until) for passage in self._passages[first_line:])
        return [felt(self._wording, disclose(game, self._eyes)) if game else None for game in games]

    @cached_property
    def result(self) -> Json | None:
        """How each score came about, and who won."""
        if not self._game.is_over:
            return None
        *parts, verdict = self._to_the_reader().result(self._game, REFEREE)
        words = self._wording.words
        return {
            "verdict": verdict,
            "parts": parts,
            "scores": [words("host.final_score", points=score) for score in self._game.scores],
            "winners": self._game.winners,
        }

    def sealed(self, seat: int) -> list[str]:
        """Return what the one seat that is this audience has answered in the open poll."""
        decision, title_of = self._game.decision, self._wording.table_words.option_title
        return [
            title_of(decision.question, each)
            for each in self._session.held.get(seat, ())
            if decision
        ]

    def question(self, seat: int) -> Json | None:
        """Return the open question of the one seat that is this audience."""
        prompt, game = self._table.prompt(seat), self._session.game_at_question(seat)
        if not prompt or not game:
            return None
        people = list(self._names)
        people[seat - 1] = Message("host.you", name=people[seat - 1]).in_language(self._language)
        wording, decision = PromptWords(self._table_words(people)), prompt.decision
        worded, title_of = (
            worded_question(wording, prompt, game.view(seat)),
            wording.table_words.option_title,
        )
        options = [
            {
                "option": choice.option,
                "title": capitalised(choice.title),
                "detail": choice.detail,
                "is_card": names_a_card(decision.question, choice.option),
            }
            for choice in worded.choices
        ]
        if prompt.is_empty:
            options = [{"option": GO_ON, "title": wording.words("host.page.go_on")}]
        elif decision.question == "number":
            options = [
                {"option": each, "title": wording.words.number(int(each))}
                for each in decision.options
            ]
        return {
            "context": worded.context,
            "text": worded.text,
            "kind": decision.question,
            "zone": decision.zone,
            "options": options,
            "hint": self._table.hints.get(seat),
            "chosen": [
                {"title": title_of(asked.question, option), "zone": asked.zone, "option": option}
                for asked, option in self._session.chosen_so_far(seat)
            ],
        }
