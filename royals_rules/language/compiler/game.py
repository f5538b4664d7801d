"""Compiles the frame of a game: the deal, the round and the scoring."""

from __future__ import annotations

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Handler, Program, Site
from royals_rules.bytecode.signals import Ties
from royals_rules.language.compiler.assembler import Instruction, Label, Register, fixed
from royals_rules.language.compiler.calls import run_trigger
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.unit import Unit
from royals_rules.language.compiler.values import negation, value
from royals_rules.language.expressions.constants import is_fixed
from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Rules
from royals_rules.language.schema.keys import CARD_EVENTS
from royals_rules.support import limits


def _event(routine: Routine, event: str) -> None:
    """Emit the triggers of an event: each for the lead alone, or for each player in turn."""
    for trigger in routine.unit.triggers(event):
        handler = Handler("trigger", trigger.id)
        with routine.scoped(site=Site(handler, trigger.place)):
            lead = routine.compute(Op.COPY, fixed(R.LEAD))
            if trigger.once:
                with routine.scoped(me=lead):
                    run_trigger(routine, trigger)
                continue
            group = routine.compute(Op.COPY, routine.living())
            if not routine.unit.constant(trigger.where):
                with routine.each_player(group) as seat, routine.scoped(me=seat):
                    routine.emit(Op.KEEP, group, seat, value(routine, trigger.where))
            with (
                routine.each_player(group, lead) as seat,
                routine.scoped(me=seat),
                routine.handler(handler),
            ):
                routine.steps(trigger.steps)


def _setup(routine: Routine) -> None:
    """Emit the opening shuffles, the deal and the `setup` event."""
    layout = routine.unit.layout
    filled = {card.zone for card in layout.cards}
    for number, zone in enumerate(layout.zones):
        if not zone.viewers and number in filled:
            routine.emit(Op.SHUFFLE, (routine.constant(number), routine.constant(0)), False)
    if routine.rules.deal == "shuffled":
        routine.emit(Op.DEAL, routine.rules.fixed(routine.rules.hand_size, routine.unit.players))
    _event(routine, "setup")


def _picks(routine: Routine) -> None:
    """Emit the picking of characters, barring those that are not `playable`."""
    limited = [
        kind
        for kind in routine.rules.characters.values()
        if not routine.unit.constant(kind.playable)
    ]
    if not limited:
        routine.emit(Op.PICK, False)
        return
    hand = routine.unit.zone("hand"), routine.me
    with routine.loop(Op.NEXT_PICKER, routine.me):
        routine.emit(Op.SIFT, hand, routine.referee, False)
        for kind in limited:
            with (
                routine.scoped(),
                routine.only_if(negation(routine, value(routine, kind.playable, routine.me))),
                routine.each_card(hand) as card,
            ):
                same = routine.compute(
                    Op.SAME_KIND,
                    routine.compute(Op.KIND_OF, card, routine.me),
                    routine.unit.kind(kind.id),
                )
                routine.emit(Op.BAR, card, negation(routine, same), routine.me)
        routine.emit(Op.PICK, True)


def _priorities(routine: Routine) -> None:
    """Emit the working out of the priorities that vary in play."""
    changing = [kind for kind in routine.rules.characters.values() if not is_fixed(kind.priority)]
    if not changing:
        return
    with routine.each_player(routine.living()) as seat, routine.scoped(me=seat):
        played = routine.compute(Op.LOAD, fixed(R.CHARACTER), seat)
        for kind in changing:
            with (
                routine.scoped(),
                routine.only_if(routine.compute(Op.EQUAL, played, routine.unit.kind(kind.id))),
            ):
                routine.emit(Op.STORE, fixed(R.PRIORITY), seat, value(routine, kind.priority))


def _row_of(routine: Routine, key: Expr) -> Register:
    """Return a row of registers with the key's value for every seat, the eliminated too."""
    if key.form == "priority" and key.args[0].form == "me":
        return fixed(R.PRIORITY)
    row = routine.temp(routine.unit.players)
    for seat in range(routine.unit.players):
        with routine.scoped(me=routine.constant(seat)):
            routine.emit(Op.COPY, row + seat, value(routine, key))
    return row


def _order(routine: Routine) -> None:
    """Emit the sorting of the players into their order of turns."""
    rules = routine.rules
    sign = 1 if rules.first == "lowest" else -1
    if len(rules.order_by) == 1 and rules.ties != "random":
        routine.emit(Op.ORDER, _row_of(routine, rules.order_by[0]), sign, Ties[rules.ties.upper()])
        return
    ranks = routine.temp(routine.unit.players)
    routine.emit(Op.RANK, ranks, ranks, 0, True)
    for key in rules.order_by:
        with routine.scoped():
            routine.emit(Op.RANK, ranks, _row_of(routine, key), sign, False)
    if rules.ties == "random":
        routine.emit(Op.BREAK_TIES, ranks)
    routine.emit(
        Op.ORDER, ranks, 1, Ties.CLOCKWISE if rules.ties == "random" else Ties[rules.ties.upper()]
    )


def _market(routine: Routine) -> None:
    """Emit the filling of the market."""
    with routine.scoped(me=fixed(R.LEAD)):
        routine.emit(
            Op.FILL_MARKET,
            value(routine, routine.rules.market_size),
            routine.rules.leftovers == "accumulate",
        )


def _round(routine: Routine) -> None:
    """Emit one round, from the market to the clearing of the table."""
    rules = routine.rules
    _event(routine, "before_market")
    _market(routine)
    _event(routine, "round_start")
    with routine.scoped():
        _picks(routine)
        routine.emit(Op.REVEAL)
        _priorities(routine)
        _order(routine)
    _event(routine, "reveal")
    with (
        routine.loop(Op.NEXT_TURN, routine.me, times=routine.unit.players),
        routine.scoped(site=Site(Handler("game", "turn"))),
    ):
        routine.steps(rules.turn)
    _event(routine, "round_end")
    leftovers = {"bottom": R.DECK, "shuffle": R.DECK, "discard": R.DISCARD}.get(
        rules.leftovers, R.MARKET
    )
    routine.emit(Op.CLEAR_TABLE, leftovers, rules.rotates)
    if rules.leftovers == "shuffle":
        routine.emit(Op.SHUFFLE, (routine.unit.zone("deck"), routine.constant(0)), True)


def _extra_points(routine: Routine, score: Register) -> None:
    """Emit what BASE_SCORES leaves out. `part` names each piece, for a score's breakdown."""
    rules = routine.rules
    for zone in rules.zones.values():
        if zone.scores and zone.id != "pile":
            with routine.scoped():
                total = routine.compute(
                    Op.TOTAL, (routine.unit.zone(zone.id), routine.me), routine.referee
                )
                routine.emit(Op.GAIN, score, routine.me, total, part=f"zone:{zone.id}")
    for kind in rules.characters.values():
        if not is_fixed(kind.value):
            with (
                routine.scoped(),
                routine.each_card((routine.unit.zone("hand"), routine.me)) as card,
            ):
                with routine.only_if(
                    routine.compute(
                        Op.EQUAL,
                        routine.compute(Op.KIND_OF, card, routine.referee),
                        routine.unit.kind(kind.id),
                    )
                ):
                    routine.emit(
                        Op.GAIN, score, routine.me, value(routine, kind.value), part="zone:hand"
                    )
    for id, bonus in rules.bonuses.items():
        with routine.scoped():
            routine.emit(Op.GAIN, score, routine.me, value(routine, bonus), part=f"bonus:{id}")


def _scoring(routine: Routine, sign: int) -> None:
    """Emit the final scores and the tiebreaks. `sign` is 1 if the highest score wins."""
    routine.emit(Op.BASE_SCORES)
    for seat in range(routine.unit.players):
        with routine.scoped(me=routine.constant(seat)):
            _extra_points(routine, fixed(R.SCORE))
    routine.emit(Op.CONTEST, fixed(R.SCORE), sign, True)
    for key in routine.rules.tiebreak:
        with routine.scoped():
            routine.emit(Op.CONTEST, _row_of(routine, key), 1, False)
    routine.emit(Op.HALT)


def _opening_registers(unit: Unit) -> list[int]:
    """Return what each register holds before the game begins."""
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
    """Return the program that plays these rules with this many players."""
    unit, scoring = Unit(rules, players), Label()
    sign = 1 if rules.winner == "highest" else -1
    routine = Routine(unit, "game", Handler("game", "round"))
    _setup(routine)
    with routine.loop(Op.NEXT_ROUND, times=unit.rounds):
        _round(routine)
    _event(routine, "game_end")
    routine.mark(scoring)
    # Scoring may interrupt a game, so it has registers of its own.
    scorer = Routine(unit, "scoring", Handler("game", "scoring"))
    _scoring(scorer, sign)
    routine.code += unit.assembler.sections.pop()
    linked = unit.assembler.link(count_steps=routine.most_steps > limits.STEPS_PER_GAME)
    instructions = [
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
        code=linked.code,
        sites=linked.sites,
        scoring=linked.addresses[scoring],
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
        most_steps=routine.most_steps,
        marks_cards=any(item.op in (Op.SIFT, Op.MARK) for item in instructions),
        shuffles_in_play=any(item.op is Op.SHUFFLE and item.operands[1] for item in instructions),
        names_cards=names_cards or any(unit.triggers(event) for event in CARD_EVENTS),
    )
