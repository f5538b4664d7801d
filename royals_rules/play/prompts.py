"""The words for a person's view and question, for any medium to lay out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from royals_rules.bytecode.program import Site
from royals_rules.game.view import Decision, View, zone_key
from royals_rules.wording.game_state import TableWords, names_a_card
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.steps import clause, sequence
from royals_rules.wording.words import capitalised

_UNLISTED_ZONES = ("played", "used")


@dataclass(frozen=True)
class Choice:
    """One option, in words."""

    option: str  # what `Session.answer` takes
    title: str
    detail: str  # what the card or the label does, if anything


@dataclass(frozen=True)
class WordedQuestion:
    """A decision, in words."""

    context: str  # the step that asks, if that helps
    text: str
    choices: tuple[Choice, ...] = ()  # none for a number, whose range is in the text


class PromptWords:
    """Puts views and decisions into words. It gets nothing else, so it can tell no secret."""

    def __init__(self, table_words: TableWords) -> None:
        self.table_words = table_words
        self.words, self.program = table_words.words, table_words.program
        self.rule_words = RuleWords(self.words, self.program.players)

    def heading(self, view: View) -> str:
        """Return the round, and whose view this is."""
        who = self.table_words.seat(view.seat)
        return self.words("play.heading", round=view.round, rounds=self.program.rounds, who=who)

    def seat_summary(self, view: View, seat: int) -> str:
        """Return a seat's name with its score, its pick and its counters."""
        key = "play.you" if seat == view.seat else "play.other"
        who = self.words(key, who=self.table_words.seat(seat))
        facts = self.words("list.comma").join(self._facts(view, seat))
        return capitalised(f"{who} {facts}")

    def _facts(self, view: View, seat: int) -> Iterator[str]:
        """Yield each thing worth saying of a seat."""
        words, index = self.words, seat - 1
        is_partial = any(
            None in view.zones[zone_key(zone)]
            for zone in self.program.zones
            if zone.owner == index and zone.scores
        )
        yield words("play.known_score" if is_partial else "play.score", points=view.scores[index])
        if view.seat not in (0, seat) and (seat - view.seat) % self.program.sides == 0:
            yield words("play.partner")
        if pick := view.picks[index]:
            yield words("play.playing", character=self.table_words.card(pick))
        if view.protected[index]:
            yield words("play.protected")
        if view.eliminated[index]:
            yield words("play.eliminated")
        if view.lead == seat and (words.rules.rotates or seat != 1):
            yield words("play.lead")
        for counter_id, counter in words.rules.counters.items():
            if counter.per_player:
                yield self._counter(counter_id, view.counters[counter_id][index])

    def _counter(self, counter_id: str, value: int) -> str:
        return self.words("play.counter", name=self.words.counter(counter_id), number=value)

    def table_counters(self, view: View) -> Iterator[str]:
        """Yield each counter that belongs to no seat, with its value."""
        for counter_id, counter in self.words.rules.counters.items():
            if not counter.per_player:
                yield capitalised(self._counter(counter_id, view.counters[counter_id][0]))

    def holdings(self, view: View, seat: int) -> dict[str, str]:
        """Return, by zone, the cards that a seat holds. Seat 0 is the table."""
        return {
            zone.id: self._holding(zone.id, faces)
            for zone in self.program.zones
            if zone.owner == seat - 1
            and zone.id not in _UNLISTED_ZONES
            and (faces := view.zones[zone_key(zone)])
        }

    def _holding(self, zone_id: str, faces: tuple[str | None, ...]) -> str:
        """Return a zone's name and its cards, with each run of face-down ones counted."""
        words, key = self.words, f"play.zones.{zone_id}"
        zone = words(key) if key in words.templates else words.name_of(words.rules.zones[zone_id])
        cards = []
        for face, run in groupby(faces):
            if face is None:
                cards.append(words("tell.hidden", count=len(list(run))))
            elif face in words.rules.characters:
                cards += [words.name(face) for _ in run]
            else:
                cards += [self.table_words.card(face, valued=True) for _ in run]
        return words("play.holding", zone=capitalised(zone), cards=words("list.comma").join(cards))

    def question(self, decision: Decision) -> WordedQuestion:
        """Return a decision in words."""
        words, site, options = self.words, decision._site, decision.options
        assert site
        context = self._context(site) if site.step and decision.question != "label" else ""
        key = f"play.ask.{decision.question}"
        if f"{key}_{site.part}" in words.templates:
            key = f"{key}_{site.part}"
        if decision.question == "number":
            return WordedQuestion(context, words(key, low=int(options[0]), high=int(options[-1])))
        zones = {zone_key(zone): zone for zone in self.program.zones}
        zone_name = self.table_words.zone(zones[decision.zone]) if decision.zone else ""
        choices = tuple(self._choice(decision, option) for option in options)
        return WordedQuestion(context, words(key, zone=zone_name), choices)

    def _context(self, site: Site) -> str:
        """Return the step that asks, as a sentence."""
        words, doing = self.words, clause(self.rule_words.phrases, site.step)
        # Only its name tells another player what the answer is for.
        if site.step.args.get("by"):
            name = words("names.quoted", name=words.word(site.step.args["name"]))
            doing = words("steps.called", clause=doing, names=name)
        return words.sentence(words("play.step", clause=doing))

    def _choice(self, decision: Decision, option: str) -> Choice:
        assert decision._site
        rules, detail = self.words.rules, ""
        if decision.question == "label":
            steps = decision._site.step.args["options"][option]
            detail = self.words.sentence(sequence(self.rule_words.phrases, steps))
        elif names_a_card(decision.question, option):
            kind = rules.characters.get(option) or rules.score_cards[option]
            detail = self.rule_words.card_summary(kind)
        return Choice(option, self.table_words.option_title(decision.question, option), detail)

    def reminders(self) -> Iterator[str]:
        """Yield what each card and each trigger does, and how the game is scored."""
        rules = self.words.rules
        for kind in [*rules.characters.values(), *rules.score_cards.values()]:
            yield f"{self.words.name(kind.id)}: {self.rule_words.card_summary(kind)}"
        yield from map(self.rule_words.trigger, rules.triggers.values())
        yield from self.rule_words.scoring()
