"""What a seat knows: its view as a row of numbers, and its whole memory as text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from royals_rules.bytecode.program import Program, Site
from royals_rules.bytecode.signals import Question
from royals_rules.game.driver import Driver
from royals_rules.game.view import View, zone_key

_QUESTIONS = [question.name.lower() for question in Question]
_UNTOLD = ("entered", "left", "turns_over", "standing", "scored")


def _one_hot(value: object, among: Iterable[object]) -> list[bool]:
    return [value == each for each in among]


def _asker(site: Site | None) -> tuple[int, str]:
    return (id(site.step), site.part) if site else (0, "")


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


def memory(driver: Driver, seat: int) -> str:
    """All that a seat has seen and been asked, in order. It only ever grows, so recall is perfect."""
    lines, eyes = [f"p{seat}"], 1 << seat - 1
    for event in driver.events:
        is_known = event.witnesses & eyes
        if event.what in _UNTOLD or (event.detail == "pick" and not is_known):
            continue
        words = [
            event.what,
            f"p{event.seat}" * bool(event.seat),
            event.subject if is_known else "?",
        ]
        words += [f"{zone_key(event.source)}[{event.slot}]"] if event.source else []
        words += [zone_key(event.target)] if event.target else []
        words += [str(event.amount)] * bool(event.amount) + ["lost"] * (
            event.what == "revealed" and event.total
        )
        words += [_where(event.site)] * (event.what == "answered")
        lines.append(" ".join(filter(None, words)))
    asked = [answer.decision for answer in driver.answers] + [driver.decision]
    lines += [
        f"asked {_where(each._site)} {'/'.join(sorted(each.options))}"
        for each in asked
        if each and each.seat == seat
    ]
    return "\n".join(lines)
