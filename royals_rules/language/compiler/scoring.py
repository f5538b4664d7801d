"""Compiles the final scores, and who wins by them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.language.compiler.assembler import Register, fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import negation, value
from royals_rules.language.expressions.constants import is_fixed
from royals_rules.language.expressions.tree import Expr

_SCORE = fixed(R.SCORE)


@contextmanager
def _each_copy(routine: Routine, kind: str, zone: str) -> Iterator[Register]:
    """Repeat the body for each card of a kind in one of the zones of `me`."""
    with routine.scoped(), routine.each_card((routine.unit.zone(zone), routine.me)) as card:
        face = routine.compute(Op.KIND_OF, card, routine.referee)
        with routine.only_if(routine.compute(Op.EQUAL, face, routine.unit.kind(kind))):
            yield card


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
    for id, bonus in rules.bonuses.items():
        with routine.scoped():
            add(value(routine, bonus), f"bonus:{id}")


def _keys_by_seat(routine: Routine, key: Expr) -> Register:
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


def score_game(routine: Routine, sign: int) -> None:
    """Emit the final scores and the tiebreaks. `sign` is 1 if the highest score wins."""
    rules = routine.rules
    routine.emit(Op.BASE_SCORES)
    for seat in range(routine.unit.players):
        with routine.scoped(me=routine.constant(seat)):
            _extra_points(routine)
    if rules.cannot_win:
        _qualify(routine, rules.cannot_win)
    routine.emit(Op.CONTEST, _SCORE, sign, not rules.cannot_win)
    for key in rules.tiebreak:
        with routine.scoped():
            routine.emit(Op.CONTEST, _keys_by_seat(routine, key), 1, False)
    routine.emit(Op.HALT)
