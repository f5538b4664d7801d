"""The seats, zones and cards of a game in progress, as words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from royals_rules.bytecode.program import Program, Zone
from royals_rules.game.driver import Driver
from royals_rules.game.view import zone_key
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.words import Words, capitalised


def names_a_card(question: str, option: str) -> bool:
    return question in ("pick", "card", "character") and option != "unseen"


class TableWords:
    def __init__(self, w: Words, program: Program) -> None:
        self.w, self.program = w, program
        self.values = {kind.id: kind.value for kind in program.kinds}

    def seat(self, seat: int) -> str:
        return self.w(f"tell.seats.{seat}")

    def zone(self, zone: Zone, subject: int = 0) -> str:
        """The zone of the sentence's `subject` is "their" zone."""
        if zone.owner < 0:
            return zone_name(self.w, zone.id)
        is_own = zone.owner + 1 == subject
        whose = (
            self.w("whose.me") if is_own else self.w("whose.other", who=self.seat(zone.owner + 1))
        )
        return zone_name(self.w, zone.id, whose)

    def card(self, id: str, valued: bool = False) -> str:
        w = self.w
        if id in w.rules.characters:
            return w("value.characters", name=w.name(id))
        value = self.values[id]
        return w("tell.valued", name=w.name(id), value=value) if valued and value else w.name(id)

    def cards(self, faces: Iterable[str | None], valued: bool = False) -> str:
        """A face that is not known is None."""
        faces = list(faces)
        known = [self.card(face, valued) for face in faces if face]
        hidden = [self.w("tell.hidden", count=faces.count(None))] * (None in faces)
        return self.w.joined(known + hidden) or self.w("tell.none")

    def option(self, question: str, option: str) -> str:
        """An answer, as it stands in a sentence."""
        w = self.w
        if question in ("player", "tie"):
            return self.seat(int(option[1:]))
        if question == "number":
            return w.number(int(option))
        if question == "label":
            return w("tell.label", name=w.word(option))
        return (
            w(f"answers.{option}") if question == "may" or option == "unseen" else self.card(option)
        )

    def option_title(self, question: str, option: str) -> str:
        """An answer, as it stands in a list."""
        return (
            self.w.name(option)
            if names_a_card(question, option)
            else capitalised(self.option(question, option))
        )

    def _score_parts(self, driver: Driver, seat: int, eyes: int) -> Iterator[str]:
        w, extra = self.w, dict[str, int]()
        for event in driver.events:
            if event.what == "scored" and event.seat == seat:
                extra[event.site.part] = extra.get(event.site.part, 0) + event.amount
        view = driver.view(None)
        for number, zone in enumerate(self.program.zones):
            cards = driver.cards(number)
            if zone.owner + 1 != seat or not cards or not (zone.scores or zone.id == "hand"):
                continue
            faces = [str(face) for face in view.zones[zone_key(zone)]]
            points = extra.get(f"zone:{zone.id}", 0)
            points += sum(self.values[face] for face in faces) if zone.id in ("pile", "hand") else 0
            seen = [
                face if driver.state.seen[card] & eyes == eyes else None
                for card, face in zip(cards, faces, strict=True)
            ]
            yield w(
                "tell.part.zone", points=points, zone=self.zone(zone, seat), cards=self.cards(seen)
            )
        if marker := view.counters["points"][seat - 1]:
            yield w("tell.part.marker", points=marker)
        for id in w.rules.bonuses:
            if bonus := extra.get(f"bonus:{id}"):
                yield w("tell.part.bonus", points=bonus, name=w.word(id))

    def result(self, driver: Driver, eyes: int) -> Iterator[str]:
        """Each final score in its parts, and who won."""
        w, scores, winners = self.w, driver.scores, driver.winners
        for seat, score in enumerate(scores, start=1):
            parts = w("list.semicolon").join(self._score_parts(driver, seat, eyes))
            yield w.sentence(
                w(
                    "tell.total" if parts else "tell.bare_total",
                    who=self.seat(seat),
                    points=score,
                    parts=parts,
                )
            )
        sides = self.program.sides
        totals = [sum(scores[side::sides]) for side in range(sides)]
        for side in range(sides if sides < len(scores) else 0):
            members = w.joined(map(self.seat, range(side + 1, len(scores) + 1, sides)))
            yield w.sentence(w("tell.team_total", who=members, points=totals[side]))
        winning_sides = {(seat - 1) % sides for seat in winners}
        key = "shared" if len(winning_sides) > 1 else "team" if len(winners) > 1 else "alone"
        is_split = w.rules.tiebreak and totals.count(totals[min(winning_sides)]) > len(
            winning_sides
        )
        verdict = w(f"tell.wins.{key}", who=w.joined(map(self.seat, winners)))
        yield w.sentence(w("tell.by_tiebreak", verdict=verdict) if is_split else verdict)
