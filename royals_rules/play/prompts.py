"""The words for a person's view, for any medium to lay out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from royals_rules.game.view import View, postponable, zone_key
from royals_rules.language.schema.keys import EVENTS
from royals_rules.wording.game_state import TableWords
from royals_rules.wording.lines import as_text, one_after_another
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.sequence_of_play import ending_rules, special_rules
from royals_rules.wording.steps import clause
from royals_rules.wording.words import capitalised

_EVENTS_IN_PLAY = [event for event in EVENTS if event != "game_end"]


class PromptWords:
    """Puts views into words. It gets nothing else, so it can tell no secret."""

    def __init__(self, table_words: TableWords) -> None:
        self.table_words = table_words
        self.words, self.program = table_words.words, table_words.program
        self.rule_words = RuleWords(self.words, self.program.players)
        self._first_values = {kind.id: kind.value for kind in self.program.kinds}
        self._postponable = postponable(self.program)
        rules = self.words.rules
        # A pick is told beside its seat, and what has left a hand that all know needs no list.
        self.unlisted_zones = {rules.box}
        if not rules.nobody_picks:
            is_evident = rules.deal == "identical" and not any(
                kind.sets for kind in rules.characters.values()
            )
            self.unlisted_zones |= {"played", "used"} if is_evident else {"played"}

    def heading(self, view: View) -> str:
        """Return the round, and whose view this is."""
        who = self.table_words.seat(view.seat)
        key = "play.heading" if view.round else "prompts.before_rounds"
        heading = self.words(key, round=view.round, rounds=self.program.rounds, who=who)
        if not self.program.match:
            return heading
        [game] = view.counters[self.words.rules.standing_id("game")]
        return self.words("play.in_match", heading=heading, number=game)

    def seat_summary(self, view: View, seat: int) -> str:
        """Return a seat's name with its score, its pick and its counters."""
        key = "play.you" if seat == view.seat else "play.other"
        who = self.words(key, who=self.table_words.seat(seat))
        facts = self.words("list.comma").join(self.seat_facts(view, seat))
        return capitalised(f"{who} {facts}")

    def seat_facts(self, view: View, seat: int) -> Iterator[str]:
        """Yield each thing worth saying of a seat."""
        words, index = self.words, seat - 1
        is_partial = any(
            None in view.zones[zone_key(zone)]
            for zone in self.program.zones
            if zone.owner == index and zone.scores
        )
        if self.rule_words.has_scores:
            yield words(
                "play.known_score" if is_partial else "play.score", points=view.scores[index]
            )
        if view.seat not in (0, seat) and (seat - view.seat) % self.program.sides == 0:
            yield words("play.partner")
        if picked := view.picked[index]:
            yield words("play.playing", character=self.table_words.cards(picked))
        if (last_round := view.protected_until[index]) > view.round:
            yield words("prompts.protected_until", round=last_round)
        elif view.protected[index]:
            yield words("play.protected")
        if shift := view.shifts[index]:
            yield words("prompts.shift", amount=words.number(shift, signed=True))
        if view.eliminated[index]:
            yield words("play.eliminated")
        if view.lead == seat and (words.rules.rotates or seat != 1):
            yield words("play.lead")
        for id, row in self.program.counters.items():
            if row.per == "player" and id != "points":
                yield self._counter(view, id, index)

    def _counter(self, view: View, id: str, index: int, name: str = "") -> str:
        """Return one value of a counter, after its name or after the one that is given."""
        value = view.counters[id][index]
        return self.words(
            "play.secret_counter" if value is None else "play.counter",
            name=name or self.words.counter(id),
            number=self.table_words.counted(view.counted[id][index] if value is None else value),
        )

    def table_counters(self, view: View) -> Iterator[str]:
        """Yield each counter that belongs to no seat, with its values."""
        words = self.words
        for id, counter in words.rules.counters.items():
            if counter.per == "table":
                yield capitalised(self._counter(view, id, 0))
            elif counter.per == "character":
                counts = words("list.comma").join(
                    self._counter(view, id, index, words.name(character))
                    for index, character in enumerate(self.program.characters)
                )
                yield capitalised(
                    words("play.on_characters", name=words.counter(id), counts=counts)
                )

    def holdings(self, view: View, seat: int) -> dict[str, str]:
        """Return, by zone, the cards that a seat holds. Seat 0 is the table."""
        return {
            zone.id: self._holding(zone.id, faces, view.values)
            for zone in self.program.zones
            if zone.owner == seat - 1
            and zone.id not in self.unlisted_zones
            and (faces := view.zones[zone_key(zone)])
        }

    def _holding(self, zone_id: str, faces: tuple[str | None, ...], values: dict[str, int]) -> str:
        """Return a zone's name and its cards, with each run of face-down ones counted."""
        words, cards = self.words, []
        for face, run in groupby(faces):
            if face is None:
                cards.append(words("tell.hidden", count=len(list(run))))
            elif face in words.rules.characters or not (values[face] or self._first_values[face]):
                cards += [words.name(face) for _ in run]
            else:
                cards += [
                    words("tell.valued", name=words.name(face), value=values[face]) for _ in run
                ]
        zone = self.zone_title(zone_id)
        return words("play.holding", zone=zone, cards=words("list.comma").join(cards))

    def zone_title(self, zone_id: str) -> str:
        """Return a zone's name as a heading, which does not say whose it is."""
        words = self.words
        key = "prompts.packet" if zone_id == words.rules.packet else f"play.zones.{zone_id}"
        name = words(key) if key in words.templates else words.name_of(words.rules.zones[zone_id])
        return capitalised(name)

    def changes(self, view: View) -> Iterator[str]:
        """Yield the values that have changed, and the steps that are waiting."""
        words = self.words
        changed = [
            words("prompts.changed_value", name=words.name(kind), value=value, before=before)
            for kind, value in view.values.items()
            if value != (before := self._first_values[kind])
        ]
        if changed:
            yield words("prompts.values", cards=words("list.comma").join(changed))
        for entry, count in Counter(view.postponed).items():
            doing = clause(self.rule_words.phrases, self._postponable[entry].step)
            who = self.table_words.seat(entry.seat)
            yield words.sentence(words("prompts.waiting", who=who, count=count, clause=doing))

    def card_summary(self, id: str, view: View) -> str:
        """Return a card's numbers as they are now, and its text."""
        kind, value = self.words.rules.kinds[id], view.values.get(id)
        if value is None or value == self._first_values[id]:
            return self.rule_words.card_summary(kind)
        worth = self.words("prompts.now_worth", value=value)
        return one_after_another([worth, self.rule_words.card_text(kind)])

    def reminders(self, view: View) -> Iterator[str]:
        """Yield what each card, trigger and named action does, and how the game is scored."""
        rules = self.words.rules
        for id in [*rules.characters, *rules.score_cards]:
            yield f"{self.words.name(id)}: {self.card_summary(id, view)}"
        wording = self.rule_words
        for rule in [
            *special_rules(wording, *_EVENTS_IN_PLAY, *rules.phases),
            *map(wording.phase_rule, rules.phases.values()),
            *ending_rules(wording),
        ]:
            yield as_text(self.words, rule)
