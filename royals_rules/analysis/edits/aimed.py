"""Which edits to try for a fault or a missed aim: first those that the games point to."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from statistics import median

from royals_rules.analysis.aims import AimResult
from royals_rules.analysis.edits.edit import Edit, Number
from royals_rules.analysis.edits.general import ADDED, added_steps, general_edits
from royals_rules.analysis.findings.evidence import Evidence, Symptom
from royals_rules.analysis.findings.faults import symptoms
from royals_rules.analysis.metrics import METRICS
from royals_rules.language.aims import PLAY_RATE, TAKE_RATE
from royals_rules.language.variant import Variant, rules_of
from royals_rules.support.messages import Message

_FAR_OUT = 3  # points; a character that is so far from the others is first put level with them


def _edit(path: str, value: object, key: str) -> Edit:
    return Edit.of(tuple(path.split(".")), value, description=Message(f"remedy.{key}"))


def _tiebreaks() -> Iterator[Edit]:
    yield _edit("scoring.tiebreak", ["highest(me.pile)"], "best_card_tiebreak")
    yield _edit("scoring.tiebreak", ["-me.position"], "order_tiebreak")


class Suggester:
    """Suggests edits of one variant. The evidence may be of it with some edits made."""

    def __init__(self, variant: Variant) -> None:
        self.rules, self.document = rules_of(variant), variant.to_dict()
        self.general = general_edits(variant)

    def _card_number(self, section: str, id: str, key: str, values: Sequence[int]) -> list[Edit]:
        """Return the edits that give a card's plain number each of some values."""
        card = self.document.get(section, {}).get(id)
        if card is None or type(was := card.get(key, 0)) is not int or "values" in card:
            return []
        number = Number(was, was, describe=lambda value: Message(f"remedy.{key}", value=value))
        return Edit.of_number((section, id, key), number).at(values)

    def _gift(self, seat: int, to_others: bool, points: Sequence[int], sign: int) -> list[Edit]:
        """Return the edits that give some points to a seat, or to all but that one."""
        id, test = (f"not_seat_{seat}", "!=") if to_others else (f"seat_{seat}", "==")
        if id in self.rules.bonuses:
            return []
        number = Number(
            was=0,
            now=1,
            least=1,
            write=lambda points: f"{sign * points} * (me.seat {test} {seat})",
            describe=lambda count: Message(
                "remedy.handicap" if to_others else "remedy.head_start", seat=seat, count=count
            ),
        )
        return Edit.of_number(("scoring", "bonuses", id), number, ADDED).at(points)

    def _even_seats(self, evidence: Evidence, symptom: Symptom) -> Iterator[Edit]:
        rules, main = evidence.rules, evidence.main
        if any(part.form == "seat" for key in rules.tiebreak for part in key.walk()):
            yield _edit("scoring.tiebreak", [], "no_seat_tiebreak")
            yield from _tiebreaks()
        if rules.match and rules.match.lead == "fixed":
            yield _edit("match.lead", "rotate", "rotate_match_lead")
        if rules.ties in ("clockwise", "counterclockwise") and not rules.nobody_picks:
            yield _edit("order.ties", "random", "draw_lots")
        if not rules.rotates:
            yield _edit("order.lead", "rotate", "rotate_lead")
        seats = sorted(
            range(main.arm.program.sides), key=lambda seat: main.value("seat_wins", seat)
        )
        scores = [main.value("seat_scores", seat) for seat in seats]
        gifts = [
            (abs(scores[at] - median(scores[1:] if at == 0 else scores[:-1])), seats[at], bool(at))
            for at in ((0, -1) if len(seats) > 2 else (0,))
        ]
        for gap, seat, to_others in sorted(gifts, reverse=True):
            yield from self._gift(seat + 1, to_others, [max(round(gap), 1)], main.arm.program.sign)

    def _fewer_ties(self, evidence: Evidence, symptom: Symptom) -> Iterator[Edit]:
        if not self.rules.tiebreak and not self.rules.match:
            yield from _tiebreaks()

    def _tamer_card(self, evidence: Evidence, symptom: Symptom) -> Iterator[Edit]:
        """Yield the edit that brings a card's value within the others', and then its removal."""
        program, id = evidence.main.arm.program, symptom.subject
        kinds = {
            program.kinds[card.kind]
            for card in program.cards
            if card.kind < program.first_character
        }
        values = {kind.id: kind.value for kind in kinds}
        if others := [value for other, value in values.items() if other != id]:
            tamer = min(max(values.get(id, 0), min(others)), max(others))
            yield from self._card_number("score_cards", id, "value", [tamer])
        if id in self.document["score_cards"]:
            description = Message("remedy.no_copies")
            yield Edit.of(("score_cards", id, "copies"), 0, 2 * ADDED, description)

    def _play_rate(self, evidence: Evidence, id: str, way: int) -> Iterator[Edit]:
        """Yield the edits that have a character played more often (1) or less (-1)."""
        program, sample = evidence.main.arm.program, evidence.random_play or evidence.main
        kinds, index = program.kinds[program.first_character :], program.characters.index(id)
        # What playing each character gains over keeping it, in points.
        worth = [sample.value("gained", at) - kind.value for at, kind in enumerate(kinds)]
        others = worth[:index] + worth[index + 1 :] or worth
        to_level, step = round(worth[index] - median(others)), -way * program.sign
        changes = [step, 2 * step, 4 * step]
        if to_level * step >= _FAR_OUT:
            # Random players make nothing of acting first, so the level is only roughly known.
            changes[:0] = [to_level + more * step for more in (0, 2, -2, 4, -4)]
        values = [kinds[index].value + change for change in changes]
        yield from self._card_number("characters", id, "hand_value", values)
        # The same can be had by a step that gains or loses points.
        action = self.document["characters"][id].get("action", [])
        added = added_steps(("characters", id, "action"), action, max(abs(changes[0]), 2))
        yield from (edit for edit in added if edit.number)

    def _about(self, names: Sequence[str]) -> list[Edit]:
        """Return the general edits under any of some ids or top keys, those of the first first."""
        paths = [name.split(".") for name in names]
        return [
            edit
            for first, *rest in paths
            for edit in self.general
            if first in edit.keys[:2] and all(key in edit.keys for key in rest)
        ]

    def for_symptom(self, evidence: Evidence, symptom: Symptom) -> tuple[list[Edit], list[Edit]]:
        """Return the edits that its games point to, and those of the rules in which it may lie."""
        by_code: dict[str, Callable[[Evidence, Symptom], Iterator[Edit]]] = {
            "seat-bias": self._even_seats,
            "many-ties": self._fewer_ties,
            "decisive-card": self._tamer_card,
            "dominant-character": lambda *_: self._play_rate(evidence, symptom.subject, -1),
            "unplayed-character": lambda *_: self._play_rate(evidence, symptom.subject, 1),
        }
        suggest = by_code.get(symptom.code)
        return list(suggest(evidence, symptom) if suggest else ()), self._about(symptom.lies_in)

    def for_aim(self, evidence: Evidence, result: AimResult) -> tuple[list[Edit], list[Edit]]:
        """Return the same for an aim."""
        aim, (rate, _, id) = result._aim, result.name.partition(".")
        value = result.value or 0
        way = 1 if value - aim.low < aim.high - value else -1
        if rate == PLAY_RATE:
            return list(self._play_rate(evidence, id, way)), self._about([id])
        if rate == TAKE_RATE:
            now = evidence.rules.fixed(evidence.rules.score_cards[id].value, evidence.players)
            values = [now + way * evidence.main.arm.program.sign * step for step in (1, 2, 4)]
            return self._card_number("score_cards", id, "value", values), self._about(
                [id, "market"]
            )
        if measure := self.rules.measures.get(result.name):
            return [], self._about([part.name for part in measure.value.walk() if part.name])
        for symptom in symptoms(evidence, evidence.main).values():
            if symptom.metric == result.name:
                pointed_to, related = self.for_symptom(evidence, symptom)
                return pointed_to if way == METRICS[result.name].better else [], related
        return [], self._about(["rounds", "market", "order"])
