"""A game's events as sentences, for those who have seen only some of the cards."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from royals_rules.game.driver import Driver
from royals_rules.game.events import Event
from royals_rules.wording.game_state import TableWords
from royals_rules.wording.words import Words, capitalised

REFEREE = 0  # as `eyes`: every face is known
_IN_RUNS = ("moved", "peeked", "revealed", "standing")
_SHORT_MOVES = {
    ("market", "own"): "takes",
    ("deck", "own"): "draws",
    ("other", "own"): "steals",
    ("own", "other"): "gives",
    ("own", "discard"): "discards",
}


class Line(NamedTuple):
    text: str
    is_heading: bool
    until: int  # how many events have happened by its end
    rules: frozenset[str] = (
        frozenset()
    )  # the characters, triggers and actions that it is the effect of


class _Actor(NamedTuple):
    seat: int
    name: str
    rule: str = ""  # the trigger that is running, by name
    ids: frozenset[str] = frozenset()


Events = Sequence[Event]
_Teller = Callable[["_Narrator", Events], str | None]
TELLERS: dict[str, _Teller] = {}


def _tells(*events: str) -> Callable[[_Teller], _Teller]:
    def register(function: _Teller) -> _Teller:
        TELLERS.update(dict.fromkeys(events, function))
        return function

    return register


class _Narrator:
    def __init__(self, t: TableWords, eyes: int) -> None:
        self.t, self.w, self.eyes = t, t.w, eyes
        self.actors = [_Actor(0, "")]
        self.out: set[int] = set()
        self.previous: Event | None = None

    @property
    def actor(self) -> _Actor:
        return self.actors[-1]

    def says(self, key: str, seat: int = 0, **values: object) -> str:
        """A sentence about the actor, or about another `seat`."""
        who = self.t.seat(seat) if seat and seat != self.actor.seat else self.actor.name
        sentence = self.w.sentence(self.w(f"tell.{key}", who=who, **values))
        return (
            self.w("tell.under_rule", rule=self.actor.rule, sentence=sentence)
            if self.actor.rule
            else sentence
        )

    @_tells("round")
    def round(self, events: Events) -> str:
        has_lead = self.w.rules.rotates or events[0].seat != 1
        return self.w(
            "tell.round_led" if has_lead else "tell.round",
            number=events[0].amount,
            who=self.t.seat(events[0].seat),
        )

    @_tells("turn")
    def turn(self, events: Events) -> None:
        seat, character = events[0].seat, self.w.name(str(events[0].subject))
        self.actors[1:] = [
            _Actor(seat, self.w("tell.actor", who=self.t.seat(seat), character=character))
        ]

    @_tells("entered")
    def entered(self, events: Events) -> str | None:
        event, actor = events[0], self.actor
        ids = actor.ids | {event.subject or ""}
        if event.detail == "trigger":
            name = capitalised(self.w.name_of(self.w.rules.triggers[str(event.subject)]))
            self.actors.append(_Actor(event.seat, self.t.seat(event.seat), name, ids))
            return None
        self.actors.append(actor._replace(ids=ids))
        if event.detail == "character" and event.site.step.args["kind"]:
            return self.says("borrows", character=self.t.cards([event.subject]))
        return None

    @_tells("left", "turns_over")
    def left(self, events: Events) -> None:
        del self.actors[-1 if events[0].what == "left" else 1 :]

    @_tells("scored")
    def scored(self, events: Events) -> None:
        """Final scores are told together, at the end."""

    @_tells("moved")
    def moved(self, events: Events) -> str | None:
        first, t, me = events[0], self.t, self.actor.seat
        assert first.source and first.target
        if first.site.step is None:
            return self.dealt(events)
        cards = t.cards(event.subject for event in events if event.source == first.source)
        source, target = t.zone(first.source, me), t.zone(first.target, me)
        if others := [event.subject for event in events if event.source != first.source]:
            return self.says(
                "exchanges", cards=cards, source=source, others=t.cards(others), target=target
            )
        ends = first.source, first.target
        kinds = [z.id if z.id != "pile" else "own" if z.owner + 1 == me else "other" for z in ends]
        other = next((t.seat(z.owner + 1) for z in ends if z.owner >= 0 and z.owner + 1 != me), "")
        is_plain = all(zone.id not in ("own", "other") for zone in ends)
        key = _SHORT_MOVES.get((kinds[0], kinds[1]), "moves") if is_plain else "moves"
        return self.says(key, cards=cards, source=source, target=target, other=other)

    def dealt(self, events: Events) -> str | None:
        """The moves that the round itself makes."""
        target = events[0].target
        assert target
        if target.id in ("played", "used"):
            return None
        cards = self.t.cards((event.subject for event in events), valued=target.id == "market")
        return self.says(f"to_{target.id}", target.owner + 1, cards=cards)

    @_tells("peeked")
    def peeked(self, events: Events) -> str:
        assert events[0].source
        cards = self.t.cards(event.subject for event in events)
        return self.says(
            "peeks", cards=cards, source=self.t.zone(events[0].source, self.actor.seat)
        )

    @_tells("shuffled")
    def shuffled(self, events: Events) -> str:
        assert events[0].source
        key = "shuffles" if events[0].site.step else "is_shuffled"
        return self.says(key, source=self.t.zone(events[0].source, self.actor.seat))

    @_tells("revealed")
    def revealed(self, events: Events) -> str:
        w, t = self.w, self.t
        shown = [
            w(
                "tell.shows_in_vain" if event.total else "tell.shows",
                who=t.seat(event.seat),
                character=w.name(str(event.subject)),
            )
            for event in events
        ]
        resting = set(range(1, t.program.players + 1)) - self.out - {event.seat for event in events}
        sitting_out = [self.says("sits_out", seat) for seat in sorted(resting)]
        return " ".join([self.says("reveal", order=w("list.comma").join(shown)), *sitting_out])

    @_tells("standing")
    def standing(self, events: Events) -> str:
        w = self.w
        scores = (
            w(
                "tell.score" if event.subject is not None else "tell.secret_score",
                who=self.t.seat(event.seat),
                points=event.amount,
            )
            for event in events
        )
        return self.says("standings", scores=w("list.comma").join(scores))

    @_tells("counted")
    def counted(self, events: Events) -> str:
        event, w = events[0], self.w
        name = w.counter(str(event.subject))
        if not event.seat:
            return self.says("table_counter", name=name, number=event.total)
        if event.site.step.verb == "set":
            return self.says("is_set", event.seat, name=name, number=event.total)
        amount = w(
            "amounts.points" if event.subject == "points" else "amounts.counter",
            count=abs(event.amount),
            name=name,
        )
        return self.says("gains" if event.amount > 0 else "loses", event.seat, amount=amount)

    @_tells("protected", "cancelled", "eliminated", "leads", "last_round", "cut_short")
    def befell(self, events: Events) -> str:
        if events[0].what == "eliminated":
            self.out.add(events[0].seat)
        return self.says(events[0].what, events[0].seat)

    @_tells("nothing")
    def nothing(self, events: Events) -> str | None:
        event, before = events[0], self.previous
        step = event.site.step
        ran_out = before and before.changes_something and before.site.step is step
        if self.actor.rule or (ran_out and event.subject == "no_card"):
            return None
        reason = str(event.subject)
        origins = [pick.origin for pick in step.picks()]
        if (
            reason == "no_partner"
            and step.verb == "swap"
            and {zone.name for zone in origins} == {"pile"}
        ):
            reason = "one_pile"
        if (
            reason == "no_card"
            and origins
            and origins[0].name in ("market", "deck")
            and not step.picks()[0].where
            and step.verb != "peek"
        ):
            reason = f"empty_{origins[0].name}" if step.verb != "swap" else reason
        others_protected = event.amount & ~(1 << self.actor.seat - 1)
        aims = [*origins, *(step.args.get(key) for key in ("to", "who", "zone"))]
        chooses = step.verb == "choose_player" or any(aim and aim.is_chosen for aim in aims)
        if (
            others_protected
            and chooses
            and reason in ("no_player", "no_card", "no_partner", "one_pile")
        ):
            reason = "all_protected"
        return self.says("nothing", reason=self.w(f"tell.because.{reason}"))

    @_tells("answered")
    def answered(self, events: Events) -> str | None:
        event, w = events[0], self.w
        answer, step = event.subject, event.site.step
        if event.detail == "pick":
            is_news = answer and (self.eyes != REFEREE or w.rules.open_picks)
            key = "picks_openly" if w.rules.open_picks else "picks"
            return self.says(key, event.seat, character=self.t.cards([answer])) if is_news else None
        if event.detail == "may":
            return self.says("declines") if answer == "no" else None
        if step is None or not (step.verb.startswith("choose_") or event.detail == "label"):
            return None  # what follows shows the answer
        if event.detail == "card":
            if not event.source:
                return None  # `unseen`, which the next event turns into a card
            zone = self.t.zone(event.source, self.actor.seat)
            return self.says("points", cards=self.t.cards([answer]), source=zone)
        if step.verb == "choose_card" or event.site.part == "by":
            return None
        return self.says(
            "chooses" if event.seat else "draws_lots",
            event.seat,
            thing=self.t.option(event.detail, str(answer)),
        )


def _run_of(numbered: tuple[int, Event]) -> object:
    """Events with the same key, one after another, are told in one sentence."""
    index, event = numbered
    if event.what not in _IN_RUNS:
        return index
    is_swap = event.site.step and event.site.step.verb == "swap"
    ends = frozenset((event.source, event.target)) if is_swap else (event.source, event.target)
    return event.what, id(event.site.step), ends


def narrate(w: Words, driver: Driver, eyes: int = REFEREE) -> Iterator[Line]:
    """`eyes` has a bit for each seat that is told; a face is named only if all of them know it."""
    narrator = _Narrator(TableWords(w, driver.program), eyes)
    for _, run in groupby(
        enumerate((event.seen_by(eyes) for event in driver.events), start=1), _run_of
    ):
        numbers, events = zip(*run, strict=True)
        if text := TELLERS[events[0].what](narrator, events):
            rules = narrator.actor.ids if events[0].changes_something else frozenset()
            yield Line(text, events[0].what == "round", numbers[-1], rules)
        narrator.previous = events[-1]
    if driver.is_over:
        end = len(driver.events) + 1
        yield Line(w("tell.final"), True, end)
        yield from (Line(text, False, end) for text in narrator.t.result(driver, eyes))
