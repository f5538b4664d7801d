"""Compiles the two questions that steps share: which player, and which card."""

from __future__ import annotations

from dataclasses import dataclass

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Find, Reason
from royals_rules.language.compiler.assembler import Label, Register, ZoneAt
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import value, zone_at
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick


def candidates(c: Routine, who: Expr) -> Register:
    return c.compute(Op.REACHABLE, c.me, (who.owner or who).form == "opponent")


def choose_among(c: Routine, group: Register, part: str) -> Register:
    seat = c.temp()
    c.emit(Op.CHOOSE_PLAYER, seat, group, c.me, c.nothing, part=part)
    return seat


def player(
    c: Routine, who: Expr, part: str = "who", within: Register | None = None, guarded: bool = True
) -> Register:
    """The seat that a step is aimed at. A chosen one is taken from the set `within`."""
    if who.is_chosen:
        group = candidates(c, who)
        if within:
            c.emit(Op.INTERSECT, group, within)
        return choose_among(c, group, part)
    seat = value(c, who)
    if guarded:
        _guard(c, (c.unit.zone("pile"), seat))
    return seat


def _guard(c: Routine, zone: ZoneAt) -> None:
    if c.unit.has_protection and zone[1] != c.me:
        c.emit(Op.GUARD, zone, c.me, c.nothing)


@dataclass
class End:
    """One end of a move: a zone, or a set of players whose zone it may be until one is chosen."""

    expr: Expr
    zones: Register
    seat: Register
    group: Register | None = None

    @property
    def zone(self) -> ZoneAt:
        return self.zones, self.seat

    def as_group(self, c: Routine) -> Register:
        return self.group or c.compute(Op.ONLY, self.seat)

    def settle(self, c: Routine, part: str) -> None:
        if self.group:
            self.seat, self.group = choose_among(c, self.group, part), None


def end_of(c: Routine, expr: Expr, guarded: bool = True) -> End:
    """`expr` is a zone, or a card that stands for the zone it lies in."""
    if expr.is_chosen:
        return End(expr, c.unit.zone(expr.name), c.constant(0), candidates(c, expr))
    if expr.type is Type.CARD:
        end = End(expr, c.compute(Op.ZONE_OF, value(c, expr)), c.constant(0))
    else:
        end = End(expr, *zone_at(c, expr))
    if guarded and (expr.owner or expr.type is Type.CARD):
        _guard(c, end.zone)
    return end


def may_coincide(a: Expr, b: Expr) -> bool:
    if Type.CARD in (a.type, b.type):
        return True
    owners = {zone.owner.form for zone in (a, b) if zone.owner}
    return a.name == b.name and owners != {"me", "opponent"}


def keep_partnered(c: Routine, end: End, other: End, whole: bool = False) -> None:
    c.emit(
        Op.PARTNERED, end.as_group(c), end.zones, other.as_group(c), other.zones, whole, c.nothing
    )


def sift(
    c: Routine, pick: Pick, zone: ZoneAt, viewer: Register, peeking: bool, marked: bool = False
) -> bool:
    """Bar the cards that may not be picked. Returns whether any might be."""
    if not (pick.where or peeking or marked):
        return False
    c.emit(Op.SIFT, zone, c.me if peeking else c.referee, marked)
    if pick.where:
        with c.each_card(zone) as card, c.naming("card", card):
            c.emit(Op.BAR, card, value(c, pick.where, viewer), viewer)
    return True


def keep_offering(c: Routine, end: End, pick: Pick, peeking: bool = False) -> None:
    """Go on only with sources that have a card to offer, as far as `me` knows."""
    if pick.card:
        return
    if not end.group:
        found = c.compute(Op.ANY_CARD, end.zone, sift(c, pick, end.zone, c.me, peeking))
        c.emit(Op.REQUIRE, found, Reason.NO_CARD, c.nothing)
        return
    c.emit(Op.HOLDERS, end.group, end.zones, c.nothing)
    if pick.where or peeking:
        with c.each_player(end.group) as seat:
            sift(c, pick, (end.zones, seat), c.me, peeking)
            c.emit(Op.KEEP, end.group, seat, c.compute(Op.ANY_CARD, (end.zones, seat), True))
        c.emit(Op.REQUIRE, end.group, Reason.NO_CARD, c.nothing)


def chooser(
    c: Routine, how: str, by: Expr | None, owner: Register | None = None
) -> tuple[Register, Register]:
    """Who is asked, and as whom the options are worked out."""
    if how != "choose":
        return c.constant(R.CHANCE), c.referee
    seat = owner if by and by.form == "owner" else by and player(c, by, "by", guarded=False)
    return seat or c.me, seat or c.me


@dataclass
class Picker:
    """Picks cards one at a time from a settled source."""

    c: Routine
    pick: Pick
    source: End
    part: str = "card"
    peeking: bool = False
    marked: bool = False  # a picked card may stay in the zone, and must not be picked again

    def __post_init__(self) -> None:
        self.asker, self.viewer = chooser(self.c, self.pick.how, self.pick.by, self.source.seat)
        if self.marked:
            self.c.emit(Op.UNMARK, self.source.zone)

    def one(self, card: Register, bound_for: ZoneAt, none: Label, missed: Label) -> None:
        c, pick, zone = self.c, self.pick, self.source.zone
        if pick.card:
            c.emit(Op.COPY, card, value(c, pick.card))
            return
        sifted = sift(c, pick, zone, self.viewer, self.peeking, self.marked)
        if pick.how == "choose":
            known = Label()
            c.emit(
                Op.CHOOSE_CARD,
                card,
                zone,
                self.asker,
                bound_for,
                sifted,
                known,
                none,
                part=self.part,
            )
            self._draw_unseen(card, sifted, none, missed)
            c.mark(known)
        elif pick.how == "random":
            c.emit(Op.RANDOM_CARD, card, zone, c.referee, sifted, none, part=self.part)
        else:
            c.emit(Op.FIND_CARD, card, zone, Find[pick.how.upper()], sifted, none)
        if self.marked:
            c.emit(Op.MARK, card)

    def _draw_unseen(self, card: Register, sifted: bool, none: Label, missed: Label) -> None:
        c, pick = self.c, self.pick
        if c.rules.zones[pick.origin.name].seen_by == "all":
            return
        c.emit(Op.RANDOM_CARD, card, self.source.zone, self.asker, sifted, none, part=self.part)
        if pick.where:
            c.emit(Op.MARK, card)
            with c.naming("card", card):
                c.emit(Op.REQUIRE, value(c, pick.where), Reason.MISSED, missed)
