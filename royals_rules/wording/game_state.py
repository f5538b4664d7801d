"""The seats, zones and cards of a game in progress, as words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from royals_rules.bytecode.program import Program, Zone
from royals_rules.game.causes import Doer
from royals_rules.game.driver import Driver
from royals_rules.game.events import GameScored, Scored
from royals_rules.game.secrets import disclose
from royals_rules.game.view import zone_key
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.words import Words, capitalised


def names_a_card(question: str, option: str) -> bool:
    """Return whether an answer is the id of a kind of card."""
    return question in ("pick", "card", "character") and option != "unseen"


class TableWords:
    """Names the things on one program's table, in one language."""

    def __init__(self, words: Words, program: Program) -> None:
        self.words, self.program = words, program
        # As printed. Whoever follows a game puts in the new value of a revalued card.
        self.values = {kind.id: kind.value for kind in program.kinds}

    def seat(self, seat: int) -> str:
        return self.words.seat(seat)

    def zone(self, zone: Zone, subject: int = 0, to_you: bool = False) -> str:
        """Return a zone's name. One that belongs to the seat `subject` is “their”, or “your”, zone."""
        if zone.owner < 0:
            return zone_name(self.words, zone.id)
        words, owner = self.words, zone.owner + 1
        own = words.say("whose.me", to_you or owner == words.you, {})
        return zone_name(words, zone.id, own if owner == subject else words.whose(owner))

    def card(self, kind: str, valued: bool = False) -> str:
        """Return a card's name, with a score card's value if `valued`."""
        words = self.words
        if kind in words.rules.characters:
            return words("value.characters", name=words.name(kind))
        value = self.values[kind]
        return (
            words("tell.valued", name=words.name(kind), value=value)
            if valued and value
            else words.name(kind)
        )

    def cards(self, faces: Iterable[str | None], valued: bool = False) -> str:
        """Return a list of cards in words. A face that is not known is None."""
        faces = list(faces)
        names = [self.card(face, valued) for face in faces if face]
        if None in faces:
            names.append(self.words("tell.hidden", count=faces.count(None)))
        return self.words.joined(names) or self.words("tell.none")

    def counted(self, value: int | str) -> str:
        """Return what a counter holds: a number, or a kind of card."""
        if isinstance(value, int):
            return self.words.number(value)
        return self.card(value) if value else self.words("value.none")

    def doer(self, doer: Doer) -> str:
        """Return a player's name, with their character if it is acting."""
        words = self.words
        if not doer.character:
            return self.seat(doer.seat)
        key = "tell.your_actor" if doer.seat == words.you else "tell.actor"
        return words.of_seats([doer.seat], key, character=words.name(doer.character))

    def option(self, question: str, option: str) -> str:
        """Return an answer as it stands in a sentence."""
        words = self.words
        if question in ("player", "tie"):
            return self.seat(int(option[1:]))
        if question == "number":
            return words.number(int(option))
        if question == "label":
            return words("tell.label", name=words.word(option))
        return (
            words(f"answers.{option}")
            if question == "may" or option == "unseen"
            else self.card(option)
        )

    def option_title(self, question: str, option: str) -> str:
        """Return an answer as it stands in a list."""
        return (
            self.words.name(option)
            if names_a_card(question, option)
            else capitalised(self.option(question, option))
        )

    def _scored_cards(self, faces: Sequence[str | None], values: Mapping[str, int]) -> str:
        """Return a list of cards, with the value of each that is not worth what is printed on it."""
        printed = {kind.id: kind.value for kind in self.program.kinds}
        names = [
            self.card(face)
            if values[face] == printed[face]
            else self.words("tell.revalued_card", name=self.card(face), value=values[face])
            for face in faces
            if face
        ]
        if None in faces:
            names.append(self.words("tell.hidden", count=faces.count(None)))
        return self.words.joined(names)

    def extra_points(self, seat: int, added: Counter[str], by_kind: bool) -> Iterator[str]:
        """Yield what was added at the end. Unless `by_kind`, the cards' share names no hidden card."""
        words, unnamed = self.words, 0
        for part, points in added.items():
            sort, _, id = part.partition(":")
            if sort in ("bonus", "majority"):
                yield words("tell.part.bonus", points=points, name=words.word(id))
            elif sort in ("card", "sets") and (by_kind or id in words.rules.characters):
                yield words(f"tell.part.{sort}_bonus", points=points, name=words.name(id))
            elif sort in ("card", "sets"):
                unnamed += points
        if unnamed:
            yield words.of_seats([seat], "tell.part.card_bonuses", points=unnamed)

    def total(self, seat: int, score: int, parts: Iterable[str]) -> str:
        """Return a seat's score as a sentence, with where it came from."""
        words = self.words
        listed = words("list.semicolon").join(parts)
        key = "tell.total" if listed else "tell.bare_total"
        return words.sentence(words.of_seats([seat], key, points=score, parts=listed))

    def game_result(
        self, number: int, scores: Sequence[GameScored], added: Mapping[int, Counter[str]]
    ) -> Iterator[str]:
        """Yield how one game of a match ends. `added` has the parts of each seat's score."""
        words = self.words
        is_open = all(zone.seen_by == "all" for zone in words.rules.zones.values() if zone.scores)
        for each in scores if any(each.score for each in scores) else ():
            parts = list(self.extra_points(each.seat, added[each.seat], is_open))
            known = sum(
                points for part, points in added[each.seat].items() if not part.startswith("zone:")
            )
            if parts and each.score != known:
                parts.append(words("tell.part.rest", points=each.score - known))
            yield self.total(each.seat, each.score, parts)
        winners = [each.seat for each in scores if each.has_won]
        yield words.sentence(
            words.of_seats(winners, "tell.wins_game", count=len(winners), number=number)
        )

    def _match_parts(self, driver: Driver, seat: int, eyes: int) -> Iterator[str]:
        """Yield what a seat has achieved in a match."""
        words, counters = self.words, disclose(driver, eyes).counters
        for word in ("wins", "match_points"):
            id = words.rules.standing_id(word)
            yield words("play.counter", name=words.counter(id), number=counters[id][seat - 1])

    def _score_parts(self, driver: Driver, seat: int, eyes: int) -> Iterator[str]:
        """Yield where a seat's final score came from. The points are public; some faces are not."""
        words, added = self.words, Counter[str]()
        for event in driver.events:
            if isinstance(event, Scored) and event.seat == seat:
                added[event.site.part] += event.points
        view = disclose(driver, eyes)
        values, knows_all = self.values | view.values, True
        for number, zone in enumerate(self.program.zones):
            cards = driver.cards(number)
            if zone.owner + 1 != seat or not cards or not (zone.scores or zone.id == "hand"):
                continue
            points = added[f"zone:{zone.id}"]
            if zone.id in ("pile", "hand"):
                points += sum(values[driver.face(card)] for card in cards)
            faces = view.zones[zone_key(zone)]
            knows_all &= not zone.scores or None not in faces
            names = self._scored_cards(faces, values)
            yield words("tell.part.zone", points=points, zone=self.zone(zone, seat), cards=names)
        if marker := view.counters["points"][seat - 1]:
            yield words.of_seats([seat], "tell.part.marker", points=marker)
        yield from self.extra_points(seat, added, knows_all)

    def result(self, driver: Driver, eyes: int) -> Iterator[str]:
        """Yield each final score in its parts, and who won."""
        words, scores, winners = self.words, driver.scores, driver.winners
        parts_of = self._match_parts if self.program.match else self._score_parts
        for seat, score in enumerate(scores, start=1):
            yield self.total(seat, score, parts_of(driver, seat, eyes))
        sides = self.program.sides
        totals = [sum(scores[side::sides]) for side in range(sides)]
        if sides < len(scores):
            for side in range(sides):
                members = range(side + 1, len(scores) + 1, sides)
                yield words.sentence(
                    words.of_seats(members, "tell.team_total", points=totals[side])
                )
        winning_sides = {(seat - 1) % sides for seat in winners}
        key = "shared" if len(winning_sides) > 1 else "team" if len(winners) > 1 else "alone"
        barred = [
            event.seat
            for event in driver.events
            if event.what == "cannot_win" and not self.program.match
        ]
        for seat in barred:
            yield words.sentence(words.of_seats([seat], "tell.cannot_win"))
        contenders = set(range(sides)) - {(seat - 1) % sides for seat in barred}
        tied_sides = sum(totals[side] == totals[min(winning_sides)] for side in contenders)
        went_to_tiebreak = (words.rules.match or words.rules).tiebreak and tied_sides > len(
            winning_sides
        )
        verdict = words.of_seats(winners, f"tell.wins.{key}")
        yield words.sentence(
            words("tell.by_tiebreak", verdict=verdict) if went_to_tiebreak else verdict
        )
