"""Compiles the final scores, and who wins by them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.language.compiler.assembler import Register, fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import keep_as_me, negation, value
from royals_rules.language.expressions.constants import is_fixed
from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import CardKind, Majority, Sets

_SCORE = fixed(R.SCORE)


@contextmanager
def _each_copy(routine: Routine, kind: str, zone: str) -> Iterator[Register]:
    """Repeat the body for each card of a kind in one of the zones of `me`."""
    with routine.scoped(), routine.each_card((routine.unit.zone(zone), routine.me)) as card:
        face = routine.compute(Op.KIND_OF, card, routine.referee)
        with routine.only_if(routine.compute(Op.EQUAL, face, routine.unit.kind(kind))):
            yield card


def _set_points(routine: Routine, kind: CardKind, sets: Sets) -> Register:
    """Emit what the copies of a kind that `me` has collected score together."""
    zones = [zone.id for zone in routine.rules.zones.values() if zone.scores]
    copies = routine.compute(Op.COPY, routine.constant(0))
    # A game that is scored in the middle of a round has characters that are not yet used.
    for zone in (*zones, "used", "played"):
        with _each_copy(routine, kind.id, zone):
            routine.emit(Op.ADD, copies, copies, routine.constant(1))
    if sets.of:
        full = routine.compute(Op.DIVIDE, copies, value(routine, sets.of))
        return routine.compute(Op.MULTIPLY, full, value(routine, sets.points[0]))
    points = routine.compute(Op.COPY, routine.constant(0))
    for fewer, each in enumerate(sets.points):
        with (
            routine.scoped(),
            routine.only_if(routine.compute(Op.LESS, routine.constant(fewer), copies)),
        ):
            routine.emit(Op.COPY, points, value(routine, each))
    return points


def _place_points(
    routine: Routine, majority: Majority, better: Register, equal: Register
) -> Register:
    """Emit the points of a player who is behind `better` others, and one of `equal` who tie."""
    points = routine.compute(Op.COPY, routine.constant(0))
    places = equal if majority.ties == "share" else routine.constant(1)
    end = routine.compute(Op.ADD, better, places)
    for place, each in enumerate(majority.points[: routine.unit.players]):
        with (
            routine.scoped(),
            routine.only_if(routine.compute(Op.LESS, better, routine.constant(place + 1))),
            routine.only_if(routine.compute(Op.LESS, routine.constant(place), end)),
        ):
            routine.emit(Op.ADD, points, points, value(routine, each))
    if majority.ties == "all":
        return points
    if majority.ties == "none":
        return routine.compute(
            Op.MULTIPLY, points, routine.compute(Op.EQUAL, equal, routine.constant(1))
        )
    # Dividing rounds down, and a share rounds towards 0.
    is_loss = routine.compute(Op.LESS, points, routine.constant(0))
    lift = routine.compute(
        Op.MULTIPLY, is_loss, routine.compute(Op.SUBTRACT, equal, routine.constant(1))
    )
    return routine.compute(Op.DIVIDE, routine.compute(Op.ADD, points, lift), equal)


def _majority(routine: Routine, majority: Majority) -> None:
    """Emit the ranking of the players who take part in a majority, and their points."""
    amounts, group = keys_by_seat(routine, majority.of), routine.compute(Op.COPY, routine.living())
    keep_as_me(routine, group, majority.where)
    with routine.each_player(group) as seat:
        mine = routine.compute(Op.LOAD, amounts, seat)
        better, equal = (routine.compute(Op.COPY, routine.constant(0)) for _ in range(2))
        with routine.each_player(group) as other:
            theirs = routine.compute(Op.LOAD, amounts, other)
            is_better = routine.compute(
                Op.LESS, *((theirs, mine) if majority.fewest else (mine, theirs))
            )
            routine.emit(Op.ADD, better, better, is_better)
            routine.emit(Op.ADD, equal, equal, routine.compute(Op.EQUAL, mine, theirs))
        with routine.only_if(routine.constant(1) if majority.fewest else mine):
            points = _place_points(routine, majority, better, equal)
            routine.emit(Op.GAIN, _SCORE, seat, points, part=f"majority:{majority.id}")


def _extra_points(routine: Routine) -> None:
    """Emit what BASE_SCORES leaves out. `part` names each piece, for a score's breakdown."""
    rules = routine.rules
    scoring_zones = [zone.id for zone in rules.zones.values() if zone.scores]

    def add(points: Register, part: str) -> None:
        routine.emit(Op.GAIN, _SCORE, routine.me, points, part=part)

    for zone in scoring_zones:
        if zone != "pile":
            with routine.scoped():
                where = routine.unit.zone(zone), routine.me
                add(routine.compute(Op.TOTAL, where, routine.referee), f"zone:{zone}")
    for character in rules.characters.values():
        if not is_fixed(character.value):
            with _each_copy(routine, character.id, "hand"):
                add(value(routine, character.value), "zone:hand")
    for kind in rules.score_cards.values():
        for zone in scoring_zones:
            if kind.bonus:
                with _each_copy(routine, kind.id, zone) as card, routine.naming("this", card):
                    add(value(routine, kind.bonus), f"card:{kind.id}")
    for card_kind in rules.kinds.values():
        if card_kind.sets:
            with routine.scoped():
                add(_set_points(routine, card_kind, card_kind.sets), f"sets:{card_kind.id}")
    for id, bonus in rules.bonuses.items():
        with routine.scoped():
            add(value(routine, bonus), f"bonus:{id}")


def keys_by_seat(routine: Routine, key: Expr) -> Register:
    """Return a row of registers with the key's value for every seat, the eliminated too."""
    row = routine.temp(routine.unit.players)
    for seat in range(routine.unit.players):
        with routine.scoped(me=routine.constant(seat)):
            routine.emit(Op.COPY, row + seat, value(routine, key))
    return row


def _qualify(routine: Routine, cannot_win: Expr) -> None:
    """Emit the narrowing of the contenders to those who may win."""
    group = routine.compute(Op.COPY, routine.living())
    with routine.each_player(group) as seat, routine.scoped(me=seat):
        routine.emit(Op.KEEP, group, seat, negation(routine, value(routine, cannot_win)))
    routine.emit(Op.QUALIFY, group)


def score_game(routine: Routine) -> None:
    """Emit the final scores and the tiebreaks."""
    rules = routine.rules
    routine.emit(Op.BASE_SCORES)
    for seat in range(routine.unit.players):
        with routine.scoped(me=routine.constant(seat)):
            _extra_points(routine)
    for majority in rules.majorities.values():
        with routine.scoped():
            _majority(routine, majority)
    if rules.cannot_win:
        _qualify(routine, rules.cannot_win)
    routine.emit(Op.CONTEST, _SCORE, routine.unit.sign, not rules.cannot_win)
    for key in rules.tiebreak:
        with routine.scoped():
            routine.emit(Op.CONTEST, keys_by_seat(routine, key), 1, False)
