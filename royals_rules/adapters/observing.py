"""What a seat knows: its view as a row of numbers, and its whole memory as text."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from royals_rules.bytecode.program import Program, Site, Zone
from royals_rules.bytecode.signals import Question
from royals_rules.game.driver import Driver
from royals_rules.game.events import Event
from royals_rules.game.view import View, zone_key
from royals_rules.support.places import Place

_QUESTIONS = [question.name.lower() for question in Question]
_UNTOLD = ("entered", "left", "turns_over", "standing", "scored")


def _one_hot(value: object, among: Iterable[object]) -> list[bool]:
    return [value == each for each in among]


def _asker(site: Site | None) -> tuple[Place | None, str]:
    return (site.place, site.part) if site else (None, "")


class Encoder:
    """It is given a `View`, so it cannot encode anything else."""

    def __init__(self, program: Program) -> None:
        self.seats = range(1, program.players + 1)
        self.kinds = [kind.id for kind in program.kinds]
        self.characters = program.characters
        self.askers = list(
            dict.fromkeys(_asker(site) for site in program.sites.values() if site.step)
        )
        self.size = len(self.encode(Driver(program, listens=False).view(1)))

    def _parts(self, view: View) -> Iterator[Sequence[float]]:
        decision = view.decision
        yield from (_one_hot(view.seat, self.seats), _one_hot(view.lead, self.seats), [view.round])
        for faces in view.zones.values():
            copies = Counter(faces)
            yield [copies[kind] for kind in [*self.kinds, None]]
            yield _one_hot(faces[0] if faces else None, self.kinds)
        yield from view.counters.values()
        yield from (view.scores, view.positions, view.protected, view.waiting, view.eliminated)
        yield from (_one_hot(pick, self.characters) for pick in view.picks)
        yield _one_hot(decision and decision.question, _QUESTIONS)
        yield _one_hot(decision and decision.zone, view.zones)
        yield _one_hot(decision and _asker(decision._site), self.askers)
        yield [int(decision.options[0]) if decision and decision.question == "number" else 0]

    def encode(self, view: View) -> NDArray[np.float32]:
        return np.array([number for part in self._parts(view) for number in part], dtype=np.float32)


def _where(site: Site | None) -> str:
    return f"{site.place.line}:{site.place.column}{site.part}" if site and site.place else ""


class _Recollection:
    """Follows which cards a seat knows. It cannot tell apart unknown cards that lie side by side."""

    def __init__(self, program: Program, seat: int) -> None:
        self.eyes = 1 << seat - 1
        self.known: dict[Zone | None, list[bool]] = defaultdict(list)
        for card in program.cards:
            zone = program.zones[card.zone]
            self.known[zone].append(bool((card.seen | zone.viewers) & self.eyes))

    def place(self, event: Event) -> str:
        """Where the event's card lay. It then notes what the event changed."""
        assert event.source
        cards, where = self.known[event.source], zone_key(event.source)
        if event.what == "shuffled":
            cards[:] = [bool(event.source.viewers & self.eyes)] * len(cards)
            return where
        where += f"[{sum(cards[: event.slot])}{'?' * (not cards[event.slot])}]"
        cards[event.slot] |= event.what != "answered" and bool(event.witnesses & self.eyes)
        if event.target:
            self.known[event.target].append(cards.pop(event.slot))
            where += f" {zone_key(event.target)}"
        return where

    def line(self, event: Event) -> str:
        line = f"{event.what} {event.seat} {event.subject if event.witnesses & self.eyes else '?'}"
        if event.source:
            line += f" {self.place(event)}"
        if event.what == "answered":
            line += f" {_where(event.site)}"
        return f"{line} {event.amount} {event.total}" if event.amount or event.total else line


def memory(driver: Driver, seat: int) -> str:
    """All that a seat has seen and been asked, in order. It only ever grows, so recall is perfect."""
    recollection = _Recollection(driver.program, seat)
    lines = [
        recollection.line(event)
        for event in driver.events
        if event.what not in _UNTOLD
        and (event.detail != "pick" or event.witnesses & recollection.eyes)
    ]
    asked = [answer.decision for answer in driver.answers] + [driver.decision]
    lines += [
        f"asked {_where(each._site)} {'/'.join(sorted(each.options))}"
        for each in asked
        if each and each.seat == seat
    ]
    return "\n".join([f"p{seat}", *lines])
