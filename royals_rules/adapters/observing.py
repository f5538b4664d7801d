"""What a seat knows: its view as a row of numbers, and its whole memory as text."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields

import numpy as np
from numpy.typing import NDArray

from royals_rules.bytecode.program import Program, Site
from royals_rules.bytecode.signals import Question
from royals_rules.game import events
from royals_rules.game.driver import Driver
from royals_rules.game.secrets import disclose, eyes_of
from royals_rules.game.view import Decision, View, postponable, zone_key
from royals_rules.support.places import Place

_QUESTIONS = [question.name.lower() for question in Question]
# These follow from the other events, so a memory leaves them out.
_UNTOLD = frozenset({"entered", "left", "turns_over", "standing", "scored"})
_TOLD_WITH_THEIR_RULE = frozenset({"postponed", "due"})  # nothing else says which steps are meant


def _one_hot(value: object, among: Iterable[object]) -> list[bool]:
    return [value == each for each in among]


def _asker(site: Site | None) -> tuple[Place | None, str]:
    """Return what tells one of the rules' questions from the others."""
    return (site.place, site.part) if site else (None, "")


def _unused_fields(program: Program) -> set[str]:
    """Return the fields of a view and of its decision that tell nothing under these rules."""
    verbs = [site.step.definition for site in program.sites.values() if site.step]
    is_used = {
        "picked": program.picks > 1,
        "values": any(verb.revalues for verb in verbs),
        "protected_until": program.protected_until,
        "shifts": program.shifts,
        "postponed": program.postponed,
        "counted": any(row.is_secret for row in program.counters.values()),
        "sealed": any(verb.polls for verb in verbs),
    }
    return {name for name in is_used if not is_used[name]}


class Encoder:
    """Turns a `View` into numbers or text. It is given nothing else, so it can tell no secret.

    What the rules have no use for is left out, so a new kind of rule changes no other observation.
    """

    def __init__(self, program: Program) -> None:
        self.seats = range(1, program.players + 1)
        self.kinds = [kind.id for kind in program.kinds]
        self.characters = program.characters
        self.kind_counters = {id for id, row in program.counters.items() if row.holds_kind}
        self.askers = list(
            dict.fromkeys(_asker(site) for site in program.sites.values() if site.step)
        )
        self.picks, self.postponable = program.picks, postponable(program)
        self.unused = _unused_fields(program)
        self.size = len(self.encode(Driver(program, listens=False).view(1)))

    def _parts(self, view: View) -> Iterator[Sequence[float]]:
        """Yield the pieces of the row, in their fixed order."""
        decision = view.decision
        yield from (_one_hot(view.seat, self.seats), _one_hot(view.lead, self.seats), [view.round])
        for faces in view.zones.values():
            copies = Counter(faces)
            yield [copies[kind] for kind in [*self.kinds, None]]
            yield _one_hot(faces[0] if faces else None, self.kinds)
        for id, values in (*view.counters.items(), *view.counted.items()):
            if id in self.kind_counters:
                yield from (_one_hot(value, self.kinds) for value in values)
            else:
                yield [int(value or 0) for value in values]
        yield from (view.scores, view.positions, view.protected, view.waiting, view.eliminated)
        yield from (_one_hot(pick, self.characters) for pick in view.picks)
        yield _one_hot(decision and decision.question, _QUESTIONS)
        yield _one_hot(decision and decision.zone, view.zones)
        yield _one_hot(decision and _asker(decision._site), self.askers)
        yield [int(decision.options[0]) if decision and decision.question == "number" else 0]
        yield from self._optional_parts(view)

    def _optional_parts(self, view: View) -> Iterator[Sequence[float]]:
        """Yield the pieces that only some rules need."""
        if "picked" not in self.unused:
            for picked in view.picked:
                padded = (*picked, *[None] * (self.picks - len(picked)))
                yield from (_one_hot(pick, self.characters) for pick in padded)
        if "values" not in self.unused:
            yield list(view.values.values())
        if "protected_until" not in self.unused:
            yield view.protected_until
        if "shifts" not in self.unused:
            yield view.shifts
        if "postponed" not in self.unused:
            copies = Counter(view.postponed)
            yield [copies[entry] for entry in self.postponable]

    def encode(self, view: View) -> NDArray[np.float32]:
        return np.array([number for part in self._parts(view) for number in part], dtype=np.float32)

    def describe(self, item: object) -> str:
        """Return a view, or a part of one, as Python would write it."""
        if not isinstance(item, View | Decision):
            return repr(item)
        names = (each.name for each in fields(item) if each.repr and each.name not in self.unused)
        parts = (f"{name}={self.describe(getattr(item, name))}" for name in names)
        return f"{type(item).__name__}({', '.join(parts)})"

    def describe_beyond(self, view: View, public: View) -> str:
        """Return the zones and the other fields in which a seat's view differs from the public one."""
        parts = {key: faces for key, faces in view.zones.items() if faces != public.zones[key]}
        for name in (
            each.name for each in fields(view) if each.name not in {"zones", *self.unused}
        ):
            if getattr(view, name) != getattr(public, name):
                parts[name] = getattr(view, name)
        return ", ".join(f"{name}={self.describe(part)}" for name, part in parts.items())


def _where(site: Site | None) -> str:
    """Return a rule's line and column, and which of its questions is meant."""
    return f"{site.place.line}:{site.place.column}{site.part}" if site and site.place else ""


def _numbers(event: events.Event) -> tuple[object, object]:
    """Return the two values that a memory keeps of an event."""
    if isinstance(event, events.RoundBegan):
        return event.number, 0
    if isinstance(event, events.Revealed):
        return event.priority, int(event.loses_turn)
    if isinstance(event, events.Counted):
        return event.change, f"{event.value} {event.character}" if event.character else event.value
    if isinstance(event, events.GameScored):
        return event.score, int(event.has_won)
    if isinstance(event, events.DidNothing):
        return event.protected, 0
    if isinstance(event, events.Protected):
        return event.last_round, 0
    if isinstance(event, events.Shifted):
        return event.amount, 0
    if isinstance(event, events.Revalued):
        return event.value, 0
    return 0, 0


class _Recollection:
    """Follows which cards a seat knows. It cannot tell apart unknown cards that lie side by side."""

    def __init__(self, program: Program, seat: int) -> None:
        self.eyes = eyes_of(seat)
        self.known: dict[str, list[bool]] = defaultdict(list)  # by zone, from the top
        for card in program.cards:
            zone = program.zones[card.zone]
            self.known[zone_key(zone)].append(bool((card.seen | zone.viewers) & self.eyes))

    def line(self, event: events.Event) -> str | None:
        """Return what the seat remembers of one of the referee's events, if anything."""
        if not (known := disclose([event], self.eyes)):
            return None
        subject = known[0].subject
        line = f"{event.what} {event.seat} {'?' if subject is None else subject}"
        if isinstance(event, events.CardEvent):
            return f"{line} {self._follow_card(event, is_shown=subject is not None)}"
        if isinstance(event, events.Answered):
            # A sealed answer is told when it is opened, so nobody knows who has answered yet.
            is_sealed = subject is None and event.seat
            return None if is_sealed else f"{line} {_where(event.site)}"
        if event.what in _TOLD_WITH_THEIR_RULE:
            return f"{line} {_where(event.site)}"
        if isinstance(event, events.Veiled):
            cards = self.known[zone_key(event.zone)]
            if not event.keepers & self.eyes:
                cards[:] = [False] * len(cards)
            return f"{line} {zone_key(event.zone)}"
        if isinstance(event, events.Shuffled):
            cards = self.known[zone_key(event.zone)]
            cards[:] = [bool(event.zone.viewers & self.eyes)] * len(cards)
            return f"{line} {zone_key(event.zone)}"
        if isinstance(event, events.Restocked):
            is_seen = event.zone.owner >= 0 or bool(event.zone.viewers & self.eyes)
            self.known[zone_key(event.zone)] = [is_seen] * event.size
            return None
        first, second = _numbers(known[0])
        return f"{line} {first} {second}" if first or second else line

    def _follow_card(self, event: events.CardEvent, is_shown: bool) -> str:
        """Return where a card lay among those that the seat knows, and note what became of it."""
        source, slot = zone_key(event.source), event.slot
        assert slot is not None
        cards = self.known[source]
        place = f"{source}[{sum(cards[:slot])}{'' if cards[slot] else '?'}]"
        if isinstance(event, events.CardChosen):
            return f"{place} {_where(event.site)}"
        cards[slot] |= is_shown
        if isinstance(event, events.Moved):
            target = zone_key(event.target)
            self.known[target].append(cards.pop(slot))
            return f"{place} {target}"
        return place


def memory(driver: Driver, seat: int) -> str:
    """Return all that a seat has seen and been asked. It only ever grows, so recall is perfect."""
    recollection = _Recollection(driver.program, seat)
    told = (event for event in driver.events if event.what not in _UNTOLD)
    lines = [line for event in told if (line := recollection.line(event))]
    asked = [answer.decision for answer in driver.answers] + [driver.decision]
    lines += [
        f"asked {_where(decision._site)} {'/'.join(sorted(decision.options))}"
        for decision in asked
        if decision and decision.seat == seat
    ]
    return "\n".join([f"p{seat}", *lines])
