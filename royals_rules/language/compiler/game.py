"""Compiles the frame of a game: the deal, the round and the scoring."""

from __future__ import annotations

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Handler, Program, Site
from royals_rules.bytecode.signals import Ties
from royals_rules.language.compiler.assembler import Instruction, Label, Register, fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.unit import Unit, run_trigger
from royals_rules.language.compiler.values import negation, value
from royals_rules.language.expressions.constants import is_fixed
from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Rules
from royals_rules.language.schema.keys import CARD_EVENTS
from royals_rules.support import limits


def _event(c: Routine, event: str) -> None:
    for trigger in c.unit.triggers(event):
        handler = Handler("trigger", trigger.id)
        with c.scoped(site=Site(handler, trigger.place)):
            lead = c.compute(Op.COPY, fixed(R.LEAD))
            if trigger.once:
                with c.scoped(me=lead):
                    run_trigger(c, trigger)
                continue
            group = c.compute(Op.COPY, c.living())
            if not c.unit.constant(trigger.where):
                with c.each_player(group) as seat, c.scoped(me=seat):
                    c.emit(Op.KEEP, group, seat, value(c, trigger.where))
            with c.each_player(group, lead) as seat, c.scoped(me=seat), c.handler(handler):
                c.steps(trigger.steps)


def _setup(c: Routine) -> None:
    layout = c.unit.layout
    filled = {card.zone for card in layout.cards}
    for number, zone in enumerate(layout.zones):
        if not zone.viewers and number in filled:
            c.emit(Op.SHUFFLE, (c.constant(number), c.constant(0)), False)
    if c.rules.deal == "shuffled":
        c.emit(Op.DEAL, c.rules.fixed(c.rules.hand_size, c.unit.players))
    _event(c, "setup")


def _kind(c: Routine, id: str) -> Register:
    return c.constant(c.unit.layout.kind_number[id])


def _picks(c: Routine) -> None:
    limited = [kind for kind in c.rules.characters.values() if not c.unit.constant(kind.playable)]
    if not limited:
        c.emit(Op.PICK, False)
        return
    hand = c.unit.zone("hand"), c.me
    with c.loop(Op.NEXT_PICKER, c.me):
        c.emit(Op.SIFT, hand, c.referee, False)
        for kind in limited:
            with (
                c.scoped(),
                c.only_if(negation(c, value(c, kind.playable, c.me))),
                c.each_card(hand) as card,
            ):
                same = c.compute(Op.SAME_KIND, c.compute(Op.KIND_OF, card, c.me), _kind(c, kind.id))
                c.emit(Op.BAR, card, negation(c, same), c.me)
        c.emit(Op.PICK, True)


def _priorities(c: Routine) -> None:
    changing = [kind for kind in c.rules.characters.values() if not is_fixed(kind.priority)]
    if not changing:
        return
    with c.each_player(c.living()) as seat, c.scoped(me=seat):
        played = c.compute(Op.LOAD, fixed(R.CHARACTER), seat)
        for kind in changing:
            with c.scoped(), c.only_if(c.compute(Op.EQUAL, played, _kind(c, kind.id))):
                c.emit(Op.STORE, fixed(R.PRIORITY), seat, value(c, kind.priority))


def _row_of(c: Routine, key: Expr) -> Register:
    """The key's value for every seat, the eliminated too."""
    if key.form == "priority" and key.args[0].form == "me":
        return fixed(R.PRIORITY)
    row = c.temp(c.unit.players)
    for seat in range(c.unit.players):
        with c.scoped(me=c.constant(seat)):
            c.emit(Op.COPY, row + seat, value(c, key))
    return row


def _order(c: Routine) -> None:
    rules = c.rules
    sign = 1 if rules.first == "lowest" else -1
    if len(rules.order_by) == 1 and rules.ties != "random":
        c.emit(Op.ORDER, _row_of(c, rules.order_by[0]), sign, Ties[rules.ties.upper()])
        return
    ranks = c.temp(c.unit.players)
    c.emit(Op.RANK, ranks, ranks, 0, True)
    for key in rules.order_by:
        with c.scoped():
            c.emit(Op.RANK, ranks, _row_of(c, key), sign, False)
    if rules.ties == "random":
        c.emit(Op.BREAK_TIES, ranks)
    c.emit(
        Op.ORDER, ranks, 1, Ties.CLOCKWISE if rules.ties == "random" else Ties[rules.ties.upper()]
    )


def _market(c: Routine) -> None:
    with c.scoped(me=fixed(R.LEAD)):
        c.emit(Op.FILL_MARKET, value(c, c.rules.market_size), c.rules.leftovers == "accumulate")


def _round(c: Routine) -> None:
    rules = c.rules
    _event(c, "before_market")
    _market(c)
    _event(c, "round_start")
    with c.scoped():
        _picks(c)
        c.emit(Op.REVEAL)
        _priorities(c)
        _order(c)
    _event(c, "reveal")
    with (
        c.loop(Op.NEXT_TURN, c.me, times=c.unit.players),
        c.scoped(site=Site(Handler("game", "turn"))),
    ):
        c.steps(rules.turn)
    _event(c, "round_end")
    leftovers = {"bottom": R.DECK, "shuffle": R.DECK, "discard": R.DISCARD}.get(
        rules.leftovers, R.MARKET
    )
    c.emit(Op.CLEAR_TABLE, leftovers, rules.rotates)
    if rules.leftovers == "shuffle":
        c.emit(Op.SHUFFLE, (c.unit.zone("deck"), c.constant(0)), True)


def _extra_points(c: Routine, score: Register) -> None:
    """What BASE_SCORES leaves out. The site's `part` names each piece, for a score's breakdown."""
    rules = c.rules
    for zone in rules.zones.values():
        if zone.scores and zone.id != "pile":
            with c.scoped():
                total = c.compute(Op.TOTAL, (c.unit.zone(zone.id), c.me), c.referee)
                c.emit(Op.GAIN, score, c.me, total, part=f"zone:{zone.id}")
    for kind in rules.characters.values():
        if not is_fixed(kind.value):
            with c.scoped(), c.each_card((c.unit.zone("hand"), c.me)) as card:
                with c.only_if(
                    c.compute(Op.EQUAL, c.compute(Op.KIND_OF, card, c.referee), _kind(c, kind.id))
                ):
                    c.emit(Op.GAIN, score, c.me, value(c, kind.value), part="zone:hand")
    for id, bonus in rules.bonuses.items():
        with c.scoped():
            c.emit(Op.GAIN, score, c.me, value(c, bonus), part=f"bonus:{id}")


def _scoring(c: Routine, sign: int) -> None:
    c.emit(Op.BASE_SCORES)
    for seat in range(c.unit.players):
        with c.scoped(me=c.constant(seat)):
            _extra_points(c, fixed(R.SCORE))
    c.emit(Op.CONTEST, fixed(R.SCORE), sign, True)
    for key in c.rules.tiebreak:
        with c.scoped():
            c.emit(Op.CONTEST, _row_of(c, key), 1, False)
    c.emit(Op.HALT)


def _opening_registers(unit: Unit) -> list[int]:
    registers = [0] * unit.assembler.live_registers + list(unit.assembler.constants)
    registers[R.ALIVE] = unit.layout.everyone
    registers[R.CHARACTER : R.CHARACTER + limits.PLAYERS] = [R.NO_KIND] * limits.PLAYERS
    for id, counter in unit.rules.counters.items():
        for seat in range(unit.players if counter.per_player else 1):
            registers[unit.counters[id].index + seat] = unit.rules.fixed(
                counter.start, unit.players
            )
    return registers


def compile_rules(rules: Rules, players: int) -> Program:
    unit, scoring = Unit(rules, players), Label()
    sign = 1 if rules.winner == "highest" else -1
    c = Routine(unit, "game", Handler("game", "round"))
    _setup(c)
    with c.loop(Op.NEXT_ROUND, times=unit.rounds):
        _round(c)
    _event(c, "game_end")
    c.mark(scoring)
    # Scoring may interrupt a game, so it has registers of its own.
    scorer = Routine(unit, "scoring", Handler("game", "scoring"))
    _scoring(scorer, sign)
    c.code += unit.assembler.sections.pop()
    code, sites, addresses = unit.assembler.link(count_steps=c.most_steps > limits.STEPS_PER_GAME)
    used = [
        item
        for section in unit.assembler.sections
        for item in section
        if isinstance(item, Instruction)
    ]
    names_cards = any(pick.name for step in rules.all_steps() for pick in step.picks())
    return Program(
        players=players,
        sides=min(rules.teams or players, players),
        rounds=unit.rounds,
        sign=sign,
        open_picks=rules.open_picks,
        code=code,
        sites=sites,
        scoring=addresses[scoring],
        registers=_opening_registers(unit),
        live_registers=unit.assembler.live_registers,
        counters={
            id: (row.index, id == "points" or rules.counters[id].per_player)
            for id, row in unit.counters.items()
        },
        kinds=unit.layout.kinds,
        first_character=len(rules.score_cards),
        zones=unit.layout.zones,
        cards=unit.layout.cards,
        handlers=list(unit.handlers),
        most_steps=c.most_steps,
        marks_cards=any(item.op in (Op.SIFT, Op.MARK) for item in used),
        shuffles_in_play=any(item.op is Op.SHUFFLE and item.operands[1] for item in used),
        names_cards=names_cards or any(unit.triggers(event) for event in CARD_EVENTS),
    )
