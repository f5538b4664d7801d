"""Compiles the two questions that steps share: which player, and which card."""

from __future__ import annotations

from dataclasses import dataclass

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Find, Reason
from royals_rules.language.compiler.assembler import FIXED, Label, Register, ZoneAt
from royals_rules.language.compiler.calls import Aim, reactions
from royals_rules.language.compiler.picks import bar_all_but_urgent, bar_unplayable, limits_play
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import keep_best, value, zone_at
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick


def candidates(routine: Routine, who: Expr, among: Op = Op.REACHABLE) -> Register:
    """Return the group that `opponent` or its like may be chosen from."""
    word = who.owner or who
    group = routine.compute(among, routine.me, word.form != "anyone")
    if word.form in ("ahead", "behind"):
        player = Expr("bound", Type.PLAYER, word.place, "player")
        score = Expr("score", Type.NUMBER, word.place, "score", args=(player,))
        is_highest = (word.form == "ahead") == (routine.rules.winner == "highest")
        ranked = routine.compute(Op.PLAYERS, routine.me, True)
        keep_best(routine, ranked, score, 1 if is_highest else -1, routine.me)
        routine.emit(Op.INTERSECT, group, ranked)
    return group


def choose_among(routine: Routine, group: Register, part: str) -> Register:
    """Ask `me` for one player of a group, and return the seat."""
    seat = routine.temp()
    routine.emit(Op.CHOOSE_PLAYER, seat, group, routine.me, routine.nothing, part=part)
    return seat


def player(
    routine: Routine,
    who: Expr,
    part: str = "who",
    within: Register | None = None,
    guarded: bool = True,
) -> Register:
    """Return the seat that a step is aimed at. A chosen one is taken from the group `within`.

    If `guarded`, the step does nothing when a player who is named outright is protected, and the
    player may react. A player who is chosen is never a protected one, whatever `guarded` says.
    """
    if who.is_chosen:
        group = candidates(routine, who)
        if within:
            routine.emit(Op.INTERSECT, group, within)
        seat = choose_among(routine, group, part)
    else:
        seat = _kept(routine, value(routine, who))
        if guarded:
            _guard(routine, (routine.unit.zone("pile"), seat))
    if guarded and reactions(routine) and seat != routine.me:
        Aim(routine).at((routine.unit.zone("pile"), seat))
    return seat


def addressee(routine: Routine, who: Expr, part: str) -> Register:
    """Return the seat of a player who is only asked or told something, and so may be protected."""
    if who.is_chosen:
        return choose_among(routine, candidates(routine, who, Op.PLAYERS), part)
    return routine.me if who.form == "me" else routine.compute(Op.COPY, value(routine, who))


def require_askable(routine: Routine, seat: Register) -> None:
    """End the step if the player to be asked is out. `me` finishes what they have begun."""
    if routine.unit.minds_eliminated and seat != routine.me:
        is_me = routine.compute(Op.EQUAL, seat, routine.me)
        can_answer = routine.compute(Op.MAX, is_me, routine.is_in_game(seat))
        routine.emit(Op.REQUIRE, can_answer, Reason.ELIMINATED, routine.nothing)


def _kept(routine: Routine, seat: Register) -> Register:
    """Return a seat in a register that no reaction changes, as it might change the lead's."""
    return routine.compute(Op.COPY, seat) if seat.bank == FIXED and reactions(routine) else seat


def _guard(routine: Routine, zone: ZoneAt) -> None:
    """End the step if the zone's owner is protected from `me`."""
    if routine.unit.has_protection and zone[1] != routine.me:
        routine.emit(Op.GUARD, zone, routine.me, routine.nothing)


@dataclass
class End:
    """One end of a move: a zone, or a set of players whose zone it may be until one is chosen."""

    expr: Expr
    zones: Register  # the first zone with its id
    seat: Register
    group: Register | None = None  # the candidates, until one is chosen

    @property
    def zone(self) -> ZoneAt:
        return self.zones, self.seat

    @property
    def may_be_a_players(self) -> bool:
        """Whether the zone could have an owner."""
        return bool(self.expr.owner) or self.expr.type is Type.CARD

    def as_group(self, routine: Routine) -> Register:
        """Return the candidates, or a group of just the one seat."""
        return self.group or routine.compute(Op.ONLY, self.seat)

    def settle(self, routine: Routine, part: str) -> None:
        """Ask for the player, if that is still open."""
        if self.group:
            self.seat, self.group = choose_among(routine, self.group, part), None


def end_of(routine: Routine, expr: Expr, guarded: bool = True) -> End:
    """Return one end of a move. `expr` is a zone, or a card that stands for its zone."""
    if expr.is_chosen:
        return End(
            expr, routine.unit.zone(expr.name), routine.constant(0), candidates(routine, expr)
        )
    if expr.type is Type.CARD:
        end = End(expr, routine.compute(Op.ZONE_OF, value(routine, expr)), routine.constant(0))
    else:
        zones, seat = zone_at(routine, expr)
        end = End(expr, zones, _kept(routine, seat))
    if guarded and end.may_be_a_players:
        _guard(routine, end.zone)
    return end


def may_coincide(first: Expr, second: Expr) -> bool:
    """Return whether the two ends of a move might turn out to be one zone."""
    if Type.CARD in (first.type, second.type):
        return True
    owners = {zone.owner.form for zone in (first, second) if zone.owner}
    return first.name == second.name and owners != {"me", "opponent"}


def keep_partnered(routine: Routine, end: End, other: End, whole: bool = False) -> None:
    """Keep only the candidates of `end` that leave a different zone for `other`."""
    routine.emit(
        Op.PARTNERED,
        end.as_group(routine),
        end.zones,
        other.as_group(routine),
        other.zones,
        whole,
        routine.nothing,
    )


def sift(
    routine: Routine,
    pick: Pick,
    zone: ZoneAt,
    viewer: Register,
    peeking: bool,
    marked: bool = False,
) -> bool:
    """Bar the cards that may not be picked, and return whether any might be barred."""
    if not (pick.where or peeking or marked):
        return False
    routine.emit(Op.SIFT, zone, routine.me if peeking else routine.referee, marked)
    if pick.where:
        with routine.each_card(zone) as card, routine.naming("card", card):
            routine.emit(Op.BAR, card, value(routine, pick.where, viewer), viewer)
    return True


def keep_offering(routine: Routine, end: End, pick: Pick, peeking: bool = False) -> None:
    """Go on only with sources that have a card to offer, as far as `me` knows."""
    if pick.card:
        return
    if not end.group:
        has_card = routine.compute(
            Op.ANY_CARD, end.zone, sift(routine, pick, end.zone, routine.me, peeking)
        )
        routine.emit(Op.REQUIRE, has_card, Reason.NO_CARD, routine.nothing)
        return
    routine.emit(Op.HOLDERS, end.group, end.zones, routine.nothing)
    if pick.where or peeking:
        with routine.each_player(end.group) as seat:
            sift(routine, pick, (end.zones, seat), routine.me, peeking)
            routine.emit(
                Op.KEEP, end.group, seat, routine.compute(Op.ANY_CARD, (end.zones, seat), True)
            )
        routine.emit(Op.REQUIRE, end.group, Reason.NO_CARD, routine.nothing)


def chooser(
    routine: Routine, how: str, by: Expr | None, owner: Register | None = None
) -> tuple[Register, Register]:
    """Return who is asked, and as whom the options are worked out."""
    if how != "choose":
        return routine.constant(R.CHANCE), routine.referee
    if by is None:
        seat = routine.me
    elif by.form == "owner":
        seat = owner or routine.me
    else:
        seat = player(routine, by, "by", guarded=False)
    require_askable(routine, seat)
    return seat, seat


@dataclass
class Picker:
    """Picks cards one at a time from a settled source."""

    routine: Routine
    pick: Pick
    source: End
    part: str = "card"
    peeking: bool = False
    marked: bool = False  # a picked card may stay in the zone, and must not be picked again
    plays: bool = False  # only a character that `me` may play now can be picked

    def __post_init__(self) -> None:
        self.asker, self.viewer = chooser(
            self.routine, self.pick.how, self.pick.by, self.source.seat
        )
        if self.marked:
            self.routine.emit(Op.UNMARK, self.source.zone)

    def veil(self, bound_for: ZoneAt) -> None:
        """Make those who see neither the source nor `bound_for` lose track of the source's cards."""
        self.routine.emit(Op.VEIL, self.source.zone, bound_for, self.asker)

    def one(self, card: Register, bound_for: ZoneAt, if_none: Label, if_missed: Label) -> None:
        """Emit the pick of one card into the register `card`.

        It jumps to `if_none` if no card qualifies, and to `if_missed` if a card that was picked
        unseen turns out not to. `bound_for` is the zone that the card will go to.
        """
        routine, pick, zone = self.routine, self.pick, self.source.zone
        if pick.card:
            routine.emit(Op.COPY, card, value(routine, pick.card))
            return
        sifted = sift(routine, pick, zone, self.viewer, self.peeking, self.marked)
        if self.plays and limits_play(routine.unit):
            if not sifted:
                routine.emit(Op.SIFT, zone, routine.referee, False)
            sifted = True
            bar_unplayable(routine, zone)
            if pick.origin.name == "hand" and zone[1] == routine.me:
                bar_all_but_urgent(routine, zone)
        if pick.how == "choose":
            known = Label()
            routine.emit(
                Op.CHOOSE_CARD,
                card,
                zone,
                self.asker,
                bound_for,
                sifted,
                known,
                if_none,
                part=self.part,
            )
            self._draw_unseen(card, sifted, if_none, if_missed)
            routine.mark(known)
        elif pick.how == "random":
            routine.emit(
                Op.RANDOM_CARD, card, zone, routine.referee, sifted, if_none, part=self.part
            )
        else:
            routine.emit(Op.FIND_CARD, card, zone, Find[pick.how.upper()], sifted, if_none)
        if self.marked:
            routine.emit(Op.MARK, card)

    def _draw_unseen(self, card: Register, sifted: bool, if_none: Label, if_missed: Label) -> None:
        """Emit what follows the answer `unseen`: a random one of the cards not known."""
        routine, pick = self.routine, self.pick
        if routine.rules.zones[pick.origin.name].seen_by == "all":
            return
        routine.emit(
            Op.RANDOM_CARD, card, self.source.zone, self.asker, sifted, if_none, part=self.part
        )
        if pick.where:
            routine.emit(Op.MARK, card)
            with routine.naming("card", card):
                routine.emit(Op.REQUIRE, value(routine, pick.where), Reason.MISSED, if_missed)
