"""Plays a variant's scripted examples on the engine."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Status
from royals_rules.game.driver import Driver
from royals_rules.game.view import Decision
from royals_rules.language.layering.layers import Changes
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.example_keys import EXAMPLE, EXAMPLE_ROUND
from royals_rules.language.spelling import closest, listing, suggest, whole_number
from royals_rules.language.variant import Variant, for_an_example, layers_of, program_of
from royals_rules.support.messages import Message, joined
from royals_rules.support.places import Place
from royals_rules.support.problems import VariantError


@dataclass(frozen=True)
class Outcome:
    """How one example went. A failure's `message` is a `Message`, with a key and parameters."""

    title: str
    place: Place
    message: str = ""  # empty if it passed

    def to_dict(self) -> dict[str, Any]:
        """Return the outcome as `--json` prints it."""
        return {
            "file": self.place.source.name,
            "title": self.title,
            "ok": not self.message,
            "message": self.message,
            "line": self.place.line,
        }


class _Failed(Exception):
    """An example does not play as written. `key` is under `scripted` in the catalogues."""

    def __init__(self, place: Place, key: str, /, **parameters: Any) -> None:
        self.place, self.message = place, Message(f"scripted.{key}", **parameters)


class _Comparison(NamedTuple):
    """One thing that an example expects, beside what the game gave."""

    name: str
    node: Node
    expected: Any
    actual: Any


def _shown(value: object) -> str:
    """Return a value as an example would write it."""
    if isinstance(value, Message):
        return value
    return Message("scripted.value", value=str(value).replace("'", ""))


def _word(node: Node) -> str:
    """Return a written answer as the game spells its options."""
    number = whole_number(str(node.value))
    return str(node.value if number is None else number)


def _picks_in(node: Node) -> list[Node]:
    """Return a seat's picks for a round, which are written as one or as a list."""
    return node.items() if isinstance(node.value, list) else [node]


def _describe(decision: Decision) -> str:
    """Return who is asked what, by which rule, and what is on offer."""
    who = Message("scripted.choice" if decision.seat else "scripted.random", seat=decision.seat)
    if decision.zone:
        what = Message("scripted.from_zone", zone=decision.zone)
    elif decision.question == "may":
        what = Message("scripted.yes_or_no")
    else:
        what = Message("scripted.of_a", question=Message(f"scripted.question.{decision.question}"))
    if (site := decision._site) and site.step:
        what = Message("scripted.for_rule", what=what, verb=site.step.verb, rule=site.handler.id)
    return Message("scripted.decision", who=who, what=what, options=joined(decision.options))


class _Script:
    """One example, and the game that it is played on."""

    def __init__(self, variant: Variant, node: Node) -> None:
        self.given, self.place = EXAMPLE.filled(node), node.label
        self.rounds = [EXAMPLE_ROUND.filled(round) for round in self.given["rounds"].items()]
        flags = [
            tuple(item.value for item in self.given[key].items())
            for key in ("with", "without", "set")
        ]
        if any(flags):
            variant = for_an_example(variant, Changes(*flags))
        stated = self.given["players"].value if "players" in self.given else None
        players = stated or (len(self.rounds[0]["play"].items()) or None if self.rounds else None)
        self.driver = Driver(program_of(variant, players), listens=False, pauses=True)
        self.shuffles, self.ties = (
            deque(self.given["shuffles"].items()),
            deque(self.given["ties"].items()),
        )

    def play(self) -> None:
        """Play the whole example, and fail if any of its answers is left over."""
        driver = self.driver
        for zone_id, cards in {
            "deck": self.given["deck"],
            **self.given["stacks"].entries(),
        }.items():
            self.stack(zone_id, cards)
        self.phase(Message("scripted.setup"), self.given["setup"])
        for number, round in enumerate(self.rounds, start=1):
            if driver.rounds_are_over:
                raise _Failed(
                    self.given["rounds"].items()[number - 1].place, "over_early", number=number
                )
            self.phase(Message("scripted.round", number=number), round["answers"], round["play"])
        if driver.rounds_are_over and not driver.is_over:
            self.phase(Message("scripted.end"), self.given["end"])
        elif unused := self.given["end"].items():
            raise _Failed(unused[0].place, "end_of_match" if driver.program.match else "not_at_end")
        for key, remaining in (("shuffles", self.shuffles), ("ties", self.ties)):
            if remaining:
                raise _Failed(remaining[0].place, "unused_entries", list=key)

    def stack(self, zone_id: str, cards: Node) -> None:
        """Put the listed cards on top of one of the table's zones."""
        program = self.driver.program
        table = [zone.id for zone in program.zones if zone.owner == R.NOBODY]
        if zone_id not in table:
            raise _Failed(cards.label, "no_zone", zone=zone_id, zones=listing(table, "and"))
        kinds = [_word(card) for card in cards.items()]
        if (index := self.driver.stack(program.zone(zone_id), kinds)) is not None:
            kind = kinds[index]
            place, copies = cards.items()[index].place, kinds[:index].count(kind)
            if copies:
                raise _Failed(place, "too_few", zone=zone_id, kind=kind, copies=copies)
            meant = closest(kind, (other.id for other in program.kinds))
            key = "misspelt" if meant and meant != kind else "none_held"
            raise _Failed(place, key, zone=zone_id, kind=kind, meant=meant)

    def phase(self, name: str, answers: Node, play: Node | None = None) -> None:
        """Play to the next pause, with the picks in `play` and other choices in `answers`."""
        driver, remaining = self.driver, deque(answers.items())
        written = dict(enumerate(play.items(), start=1)) if play else {}
        picks = {seat: deque(_picks_in(node)) for seat, node in written.items()}
        if play and len(picks) != driver.program.players * driver.program.has_picks:
            key = "picks_needed" if driver.program.has_picks else "nobody_picks"
            raise _Failed(play.place, key, phase=name, seats=driver.program.players)
        driver.resume()
        while decision := self.next_decision():
            if decision.question == "shuffle":
                self.shuffle(name, decision)
            elif decision.question == "tie":
                if self.ties:
                    self.answer(name, self.ties.popleft())
                else:
                    driver.answer_at(0)
            elif decision.question == "pick":
                self.pick(name, written[decision.seat or 0], picks[decision.seat or 0])
            elif remaining:
                self.answer(name, remaining.popleft())
            else:
                raise _Failed(
                    answers.place, "missing_answer", phase=name, decision=_describe(decision)
                )
        for seat, left in picks.items():
            if left and left[0].value is not None and driver.status is Status.PAUSED:
                key = "nothing_to_play" if driver.seats_in(R.ALIVE)[seat - 1] else "eliminated"
                key = "too_many_picks" if driver.picks_of(seat) else key
                raise _Failed(left[0].place, key, phase=name, seat=seat)
        if remaining:
            raise _Failed(
                remaining[0].place,
                "unused_answers",
                phase=name,
                answers=listing(map(_word, remaining), "and"),
            )

    def next_decision(self) -> Decision | None:
        """Return the open question. In a match, a game's last round runs on into the next game."""
        driver = self.driver
        if driver.program.match and driver.status is Status.PAUSED and driver.rounds_are_over:
            driver.resume()
        return driver.decision

    def pick(self, name: str, written: Node, left: deque[Node]) -> None:
        """Answer a pick with the next of those that are `left` of what was written for the seat."""
        assert self.driver.decision
        if not left:
            decision = _describe(self.driver.decision)
            raise _Failed(written.place, "missing_pick", phase=name, decision=decision)
        self.answer(name, left.popleft())

    def shuffle(self, name: str, decision: Decision) -> None:
        """Play a shuffle in the next listed order, or else leave the cards as they lie."""
        size = self.driver.state.option_count
        if self.driver.is_dealing or not self.shuffles:
            for _ in range(size - 1):
                self.driver.answer_at(0)
            return
        order = self.shuffles.popleft()
        if len(order.items()) != size:
            raise _Failed(order.place, "shuffle_size", phase=name, zone=decision.zone, size=size)
        for card in order.items()[:-1]:
            self.answer(name, card)

    def answer(self, name: str, node: Node) -> None:
        """Give a written answer, and fail if it is not on offer."""
        decision, word = self.driver.decision, "null" if node.value is None else _word(node)
        assert decision
        if word not in decision.options:
            raise _Failed(
                node.place, "wrong_answer", phase=name, answer=word, decision=_describe(decision)
            )
        self.driver.answer(word)

    def comparisons(self) -> Iterator[_Comparison]:
        """Yield each entry of `expect` beside what the game gave."""
        driver, view = self.driver, self.driver.view(None)
        seats = range(1, driver.program.players + 1)
        for key, node in self.given["expect"].entries().items():
            if key == "counters":
                for counter, values in node.entries().items():
                    yield _compare_counter(counter, values, view.counters.get(counter))
            elif key == "zones":
                for zone_key, cards in node.entries().items():
                    yield _compare_zone(zone_key, cards, view.zones)
            elif key == "scores":
                yield _Comparison(key, node, node.plain(), list(driver.scores))
            elif key == "market":
                yield _Comparison(
                    key, node, sorted(node.plain()), sorted(map(str, view.zones[key]))
                )
            elif key == "winners":
                winners = [f"p{seat}" for seat in driver.winners]
                actual = winners if driver.is_over else Message("scripted.undecided")
                yield _Comparison(key, node, sorted(node.plain()), actual)
            else:
                zone = {"piles": "pile", "hands": "hand"}[key]
                held = [sorted(map(str, view.zones[f"p{seat}.{zone}"])) for seat in seats]
                yield _Comparison(key, node, [sorted(cards) for cards in node.plain()], held)

    def check(self) -> None:
        """Fail unless the example expects something, and all of it holds."""
        compared = list(self.comparisons())
        if not compared:
            raise _Failed(self.given["expect"].label, "expects_nothing")
        if wrong := [each for each in compared if each.expected != each.actual]:
            differences = (
                Message(
                    "scripted.difference",
                    name=name,
                    expected=_shown(expected),
                    actual=_shown(actual),
                )
                for name, _, expected, actual in wrong
            )
            raise _Failed(
                wrong[0].node.label, "differs", differences=joined(differences, "list.semicolon")
            )


def _compare_counter(counter: str, node: Node, values: tuple[object, ...] | None) -> _Comparison:
    """Compare a counter's values, which are None if the variant has no such counter."""
    expected = [_word(item) if item.value is not None else "none" for item in node.items()]
    if values is None:
        return _Comparison(counter, node, expected, Message("scripted.no_counter"))
    if len(expected) == 1:
        expected = expected * len(values)  # one number stands for every seat
    return _Comparison(counter, node, expected, [str(value) or "none" for value in values])


def _compare_zone(key: str, node: Node, zones: dict[str, tuple[str | None, ...]]) -> _Comparison:
    """Compare the cards of the zone that has this key in a view."""
    if key not in zones:
        raise _Failed(node.label, "unknown_zone", zone=key, help=suggest(key, zones))
    return _Comparison(key, node, sorted(node.plain()), sorted(map(str, zones[key])))


def run_examples(variant: Variant) -> Iterator[Outcome]:
    """Play each of a variant's examples, and yield how it went."""
    for node in layers_of(variant).examples.values():
        try:
            script = _Script(variant, node)
            script.play()
            script.check()
            yield Outcome(node.key_text, node.label)
        except _Failed as failure:
            yield Outcome(node.key_text, failure.place, failure.message)
        except VariantError as error:
            causes = (
                Message("scripted.problem", message=problem.message, help=problem.help)
                for problem in error.problems
            )
            yield Outcome(node.key_text, node.label, joined(causes, "list.semicolon"))
