"""Compiles the picking of characters, and the order of the turns that follows from it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Ties
from royals_rules.language.compiler.assembler import Register, ZoneAt, fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.unit import Unit
from royals_rules.language.compiler.values import negation, value
from royals_rules.language.expressions.constants import is_fixed
from royals_rules.language.expressions.tree import Expr
from royals_rules.support import limits


def pick_and_order(routine: Routine) -> None:
    """Emit the picks, their reveal and the sorting of the turns."""
    with routine.scoped():
        if routine.rules.nobody_picks:
            routine.emit(Op.ALL_PLAY)
        else:
            _picks(routine)
            routine.emit(Op.REVEAL)
            _priorities(routine)
        if routine.unit.shifts:
            routine.emit(Op.APPLY_SHIFTS)
        _order(routine)


def _picks(routine: Routine) -> None:
    """Emit the picking of characters: all of a player's at once, or if open, one at a time."""
    unit = routine.unit
    passes = unit.picks if routine.rules.open_picks else 1
    for number in range(passes):
        # A round begins with the poll for its picks, so a new one is rarely needed.
        if number or unit.has_polls:
            routine.emit(Op.POLL, routine.living())
        if unit.picks == 1 and not limits_play(unit):
            routine.emit(Op.PICK, False)
            return
        with routine.loop(Op.NEXT_ASKED, routine.me, fixed(R.LEAD)):
            for _ in range(unit.picks // passes):
                hand = unit.zone("hand"), routine.me
                routine.emit(Op.SIFT, hand, routine.referee, False)
                bar_unplayable(routine, hand)
                if unit.picks > 1:
                    routine.emit(Op.BAR_PICKED, routine.me)
                bar_all_but_urgent(routine, hand)
                routine.emit(Op.PICK, True)


def limits_play(unit: Unit) -> bool:
    """Return whether `playable` or `must_play` can ever bar a character."""
    kinds = unit.rules.characters.values()
    return not all(unit.constant(k.playable) and unit.constant(k.must_play) == 0 for k in kinds)


def bar_unplayable(routine: Routine, hand: ZoneAt) -> None:
    """Emit the barring of the characters that `me` may not play now."""
    unit, kinds = routine.unit, routine.rules.characters.values()
    for kind in kinds:
        if unit.constant(kind.playable):
            continue
        with (
            routine.scoped(),
            routine.only_if(negation(routine, value(routine, kind.playable, routine.me))),
            routine.each_card(hand) as card,
        ):
            face = routine.compute(Op.KIND_OF, card, routine.me)
            same = routine.compute(Op.SAME_KIND, face, unit.kind(kind.id))
            routine.emit(Op.BAR, card, negation(routine, same), routine.me)


def bar_all_but_urgent(routine: Routine, hand: ZoneAt) -> None:
    """Emit the barring of the others, if `me` holds a character that must be played."""
    unit, kinds = routine.unit, routine.rules.characters.values()
    if any(unit.constant(kind.must_play) != 0 for kind in kinds):
        with routine.scoped():
            urgent = routine.temp(len(kinds))
            for index, kind in enumerate(kinds):
                with routine.scoped():
                    must = value(routine, kind.must_play, routine.me)
                    routine.emit(Op.COPY, urgent + index, must)
            routine.emit(Op.INSIST, hand, urgent)


@contextmanager
def _focused(routine: Routine, pick: int) -> Iterator[None]:
    """Let one of the picks of `me` be that player's character, for the body."""
    if routine.unit.picks > 1:
        routine.emit(Op.FOCUS, routine.me, pick)
    yield
    if routine.unit.picks > 1:
        routine.emit(Op.FOCUS, routine.me, 0)


def _priorities(routine: Routine) -> None:
    """Emit the working out of the priorities that vary in play."""
    unit = routine.unit
    changing = [kind for kind in routine.rules.characters.values() if not is_fixed(kind.priority)]
    if not changing:
        return
    with routine.each_player(routine.living()) as seat, routine.scoped(me=seat):
        for pick in range(unit.picks):
            row = unit.slot_priorities + pick * limits.PLAYERS
            with _focused(routine, pick):
                played = routine.compute(Op.LOAD, fixed(R.CHARACTER), seat)
                for kind in changing:
                    with (
                        routine.scoped(),
                        routine.only_if(routine.compute(Op.EQUAL, played, unit.kind(kind.id))),
                    ):
                        routine.emit(Op.STORE, row, seat, value(routine, kind.priority))


def _keys_by_slot(routine: Routine, key: Expr) -> Register:
    """Return a row of registers with the key's value for each pick of each seat."""
    unit = routine.unit
    if key.form == "priority" and key.args[0].form == "me":
        return unit.slot_priorities
    row = routine.temp(unit.slots)
    for pick in range(unit.picks):
        for seat in range(unit.players):
            with routine.scoped(me=routine.constant(seat)), _focused(routine, pick):
                routine.emit(Op.COPY, row + (pick * limits.PLAYERS + seat), value(routine, key))
    return row


def _order(routine: Routine) -> None:
    """Emit the sorting of the picks into the order of their turns."""
    rules = routine.rules
    sign = 1 if rules.first == "lowest" else -1
    if len(rules.order_by) == 1 and rules.ties != "random":
        routine.emit(
            Op.ORDER, _keys_by_slot(routine, rules.order_by[0]), sign, Ties[rules.ties.upper()]
        )
        return
    ranks = routine.temp(routine.unit.slots)
    routine.emit(Op.RANK, ranks, ranks, 0, True)
    for key in rules.order_by:
        with routine.scoped():
            routine.emit(Op.RANK, ranks, _keys_by_slot(routine, key), sign, False)
    if rules.ties == "random":
        routine.emit(Op.BREAK_TIES, ranks)
    routine.emit(
        Op.ORDER, ranks, 1, Ties.CLOCKWISE if rules.ties == "random" else Ties[rules.ties.upper()]
    )
