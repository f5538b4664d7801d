"""Plays a variant's scripted examples on the engine."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Status
from royals_rules.game.driver import Driver
from royals_rules.game.view import Decision
from royals_rules.language.layering.layers import Changes
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema import keys
from royals_rules.language.spelling import closest, listing, whole_number
from royals_rules.language.variant import Variant, layers_of, program_of, with_changes
from royals_rules.support.places import Place
from royals_rules.support.problems import VariantError
from royals_rules.support.text import quote


@dataclass(frozen=True)
class Outcome:
    title: str
    place: Place
    message: str = ""  # empty if it passed

    def to_dict(self) -> dict[str, Any]:
        return {
            "file": self.place.source.name,
            "title": self.title,
            "ok": not self.message,
            "message": self.message,
            "line": self.place.line,
        }


class _Failed(Exception):
    def __init__(self, place: Place, message: str) -> None:
        self.place, self.message = place, message


def _word(node: Node) -> str:
    number = whole_number(str(node.value))
    return str(node.value if number is None else number)


def _describe(decision: Decision) -> str:
    site = decision._site
    who = f"p{decision.seat}'s choice" if decision.seat else "the random pick"
    what = (
        f"from {decision.zone}"
        if decision.zone
        else f"of a {decision.question}".replace("a may", "yes or no")
    )
    rule = f" for {quote(site.step.verb)} in {quote(site.handler.id)}" if site and site.step else ""
    return f"{who} {what}{rule}; on offer: {', '.join(decision.options)}"


class _Script:
    def __init__(self, variant: Variant, node: Node) -> None:
        self.given, self.place = keys.EXAMPLE.filled(node), node.label
        self.rounds = [keys.EXAMPLE_ROUND.filled(round) for round in self.given["rounds"].items()]
        flags = [
            tuple(item.value for item in self.given[key].items())
            for key in ("with", "without", "set")
        ]
        if any(flags):
            variant = with_changes(variant, Changes(*flags))
        stated = self.given["players"].value if "players" in self.given else None
        players = stated or (len(self.rounds[0]["play"].items()) if self.rounds else None)
        self.driver = Driver(program_of(variant, players), listens=False, pauses=True)
        self.shuffles, self.ties = (
            deque(self.given["shuffles"].items()),
            deque(self.given["ties"].items()),
        )

    def play(self) -> None:
        driver = self.driver
        for id, cards in {"deck": self.given["deck"], **self.given["stacks"].entries()}.items():
            self.stack(id, cards)
        self.phase("setup", self.given["setup"])
        for number, round in enumerate(self.rounds, start=1):
            if driver.rounds_are_over:
                raise _Failed(round["play"].place, f"the game is over before round {number}")
            self.phase(f"round {number}", round["answers"], round["play"])
        if driver.rounds_are_over and not driver.is_over:
            self.phase("the end", self.given["end"])
        elif unused := self.given["end"].items():
            raise _Failed(
                unused[0].place, "`end` has answers, but the game has not come to its end"
            )
        for key, left in (("shuffles", self.shuffles), ("ties", self.ties)):
            if left:
                raise _Failed(left[0].place, f"`{key}` has more entries than the game used")

    def stack(self, id: str, cards: Node) -> None:
        program = self.driver.program
        table = [zone.id for zone in program.zones if zone.owner == R.NOBODY]
        if id not in table:
            raise _Failed(
                cards.label, f"{quote(id)} is not a table zone; there are {listing(table, 'and')}"
            )
        kinds = [_word(card) for card in cards.items()]
        if (index := self.driver.stack(program.zone(id), kinds)) is not None:
            kind = kinds[index]
            more = f"only {kinds[:index].count(kind)}" if kind in kinds[:index] else "no"
            meant = closest(kind, (other.id for other in program.kinds))
            hint = f"; did you mean {quote(meant)}?" if meant and meant != kind else ""
            raise _Failed(
                cards.items()[index].place, f"{quote(id)} holds {more} {quote(kind)}{hint}"
            )

    def phase(self, name: str, answers: Node, play: Node | None = None) -> None:
        driver, left = self.driver, deque(answers.items())
        picks = dict(enumerate(play.items(), start=1)) if play else {}
        if play and len(picks) != driver.program.players:
            raise _Failed(
                play.place,
                f"{name}: `play` needs one entry for each of the {driver.program.players} seats",
            )
        driver.resume()
        while decision := driver.decision:
            if decision.question == "shuffle":
                self.shuffle(name, decision)
            elif decision.question == "tie":
                self.answer(name, self.ties.popleft()) if self.ties else driver.answer_at(0)
            elif decision.question == "pick":
                self.answer(name, picks.pop(decision.seat or 0))
            elif left:
                self.answer(name, left.popleft())
            else:
                raise _Failed(
                    answers.place, f"{name}: an answer is missing for {_describe(decision)}"
                )
        for seat, pick in picks.items():
            if pick.value is not None and driver.status is Status.PAUSED:
                why = (
                    "has nothing to play" if driver.seats_in(R.ALIVE)[seat - 1] else "is eliminated"
                )
                raise _Failed(pick.place, f"{name}: p{seat} {why}, so write `null`")
        if left:
            raise _Failed(
                left[0].place,
                f"{name}: nothing more was asked, but {listing(map(_word, left), 'and')} remained",
            )

    def shuffle(self, name: str, decision: Decision) -> None:
        size = self.driver.state.option_count
        if self.driver.is_dealing or not self.shuffles:
            for _ in range(size - 1):
                self.driver.answer_at(0)
            return
        order = self.shuffles.popleft()
        if len(order.items()) != size:
            raise _Failed(
                order.place, f"{name}: this shuffle of {decision.zone} must list its {size} cards"
            )
        for card in order.items()[:-1]:
            self.answer(name, card)

    def answer(self, name: str, node: Node) -> None:
        decision, word = self.driver.decision, "null" if node.value is None else _word(node)
        assert decision
        if word not in decision.options:
            raise _Failed(node.place, f"{name}: {quote(word)} cannot be {_describe(decision)}")
        self.driver.answer(word)

    def comparisons(self) -> Iterator[tuple[str, Node, Any, Any]]:
        expect, view = self.given["expect"].entries(), self.driver.view(None)
        seats = range(1, self.driver.program.players + 1)
        actual = {
            "piles": [sorted(map(str, view.zones[f"p{seat}.pile"])) for seat in seats],
            "hands": [sorted(map(str, view.zones[f"p{seat}.hand"])) for seat in seats],
            "market": sorted(map(str, view.zones["market"])),
            "winners": [f"p{seat}" for seat in self.driver.winners]
            if self.driver.is_over
            else "undecided, as the game is not over",
        }
        for key, node in expect.items():
            if key == "counters":
                for id, values in node.entries().items():
                    found = list(view.counters[id]) if id in view.counters else "not a counter"
                    wanted = values.plain()
                    # One number stands for every seat.
                    yield (
                        id,
                        values,
                        wanted * len(found) if len(wanted) == 1 and id in view.counters else wanted,
                        found,
                    )
            elif key == "scores":
                yield key, node, node.plain(), list(self.driver.scores)
            else:
                yield (
                    key,
                    node,
                    [sorted(each) for each in node.plain()]
                    if key in ("piles", "hands")
                    else sorted(node.plain()),
                    actual[key],
                )

    def check(self) -> None:
        compared = list(self.comparisons())
        if not compared:
            raise _Failed(
                self.given["expect"].label, "`expect` is empty, so the example checks nothing"
            )
        wrong = [
            (node, f"{key}: expected {wanted}, but got {found}".replace("'", ""))
            for key, node, wanted, found in compared
            if wanted != found
        ]
        if wrong:
            raise _Failed(wrong[0][0].label, "; ".join(message for _, message in wrong))


def run_examples(variant: Variant) -> Iterator[Outcome]:
    for node in layers_of(variant).examples.values():
        try:
            script = _Script(variant, node)
            script.play()
            script.check()
            yield Outcome(node.key_text, node.label)
        except _Failed as failure:
            yield Outcome(node.key_text, failure.place, failure.message)
        except VariantError as error:
            yield Outcome(
                node.key_text,
                node.label,
                "; ".join(f"{p.message} ({p.help})" for p in error.problems),
            )
