"""Compiles the frame of a game: the deal and the round."""

from __future__ import annotations

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import DRAFT, Handler, Program, Site
from royals_rules.language.compiler.assembler import Instruction, Label, fixed
from royals_rules.language.compiler.picks import pick_and_order
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.scoring import score_game
from royals_rules.language.compiler.triggers import round_event
from royals_rules.language.compiler.unit import NO_QUEUE, Unit
from royals_rules.language.compiler.values import value
from royals_rules.language.rules import Rules
from royals_rules.language.schema.keys import CARD_EVENTS
from royals_rules.support import limits


def _draft(routine: Routine, size: int) -> None:
    """Emit a draft: each player keeps one card of their packet, and passes the rest left."""
    packets, hands = routine.unit.zone(routine.rules.packet), routine.unit.zone("hand")
    with routine.scoped(site=Site(DRAFT)):
        routine.emit(Op.DEAL, size, packets)
        with routine.loop(Op.COUNT_DOWN, routine.compute(Op.COPY, routine.constant(size))):
            with routine.each_player(routine.living()) as seat:
                packet, hand = (packets, seat), (hands, seat)
                card, chosen, done = routine.temp(), Label(), Label()
                routine.emit(Op.VEIL, packet, hand, seat)
                routine.emit(Op.CHOOSE_CARD, card, packet, seat, hand, False, chosen, done)
                routine.mark(chosen)
                routine.emit(Op.MOVE, card, hand, seat, NO_QUEUE)
                routine.mark(done)
            routine.emit(Op.PASS, packets, True, NO_QUEUE)


def _setup(routine: Routine) -> None:
    """Emit the opening shuffles, the deal and the `setup` event."""
    layout = routine.unit.layout
    filled = {card.zone for card in layout.cards}
    for number, zone in enumerate(layout.zones):
        if not zone.viewers and number in filled:
            routine.emit(Op.SHUFFLE, (routine.constant(number), routine.constant(0)), False)
    size = routine.rules.fixed(routine.rules.hand_size, routine.unit.players)
    if routine.rules.deal == "shuffled":
        routine.emit(Op.DEAL, size, routine.unit.zone("hand"))
    elif routine.rules.deal == "draft":
        _draft(routine, size)
    round_event(routine, "setup")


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
    round_event(routine, "before_market")
    _market(routine)
    round_event(routine, "round_start")
    pick_and_order(routine)
    round_event(routine, "reveal")
    with (
        routine.loop(Op.NEXT_TURN, routine.me, times=routine.unit.players * routine.unit.picks),
        routine.scoped(site=Site(Handler("game", "turn"))),
    ):
        routine.steps(rules.turn)
    round_event(routine, "round_end")
    leftovers = {"bottom": R.DECK, "shuffle": R.DECK, "discard": R.DISCARD}.get(
        rules.leftovers, R.MARKET
    )
    routine.emit(Op.CLEAR_TABLE, leftovers, rules.rotates)
    if routine.unit.protected_until:
        routine.emit(Op.KEEP_PROTECTED)
    if rules.leftovers == "shuffle":
        routine.emit(Op.SHUFFLE, (routine.unit.zone("deck"), routine.constant(0)), True)


def _values_row(unit: Unit) -> int:
    """Return where the cards' values begin. If they never change, they follow the constants."""
    assembler = unit.assembler
    return unit.values.index if unit.values else assembler.live_registers + len(assembler.constants)


def _opening_registers(unit: Unit) -> list[int]:
    """Return what each register holds before the game begins."""
    registers = [0] * unit.assembler.live_registers + list(unit.assembler.constants)
    values = slice(_values_row(unit), _values_row(unit) + len(unit.layout.kinds))
    registers[values] = [kind.value for kind in unit.layout.kinds]
    registers[R.ALIVE] = unit.layout.everyone
    registers[R.CHARACTER : R.CHARACTER + limits.PLAYERS] = [R.NO_KIND] * limits.PLAYERS
    for id, counter in unit.rules.counters.items():
        for seat in range(unit.players if counter.per_player else 1):
            registers[unit.counters[id].index + seat] = unit.rules.fixed(
                counter.start, unit.players
            )
    return registers


def compile_rules(rules: Rules, players: int, uncorrected: bool = False) -> Program:
    """Return the program that plays these rules with this many players.

    `uncorrected` is for records of format 1 alone. In their games, a lead who was put out cost the
    next seat its lead; two cancels before the picks cost one turn; and a player who was out was
    still asked, and finished the triggers of a card.
    """
    unit, scoring = Unit(rules, players, uncorrected), Label()
    sign = 1 if rules.winner == "highest" else -1
    routine = Routine(unit, "game", Handler("game", "round"))
    _setup(routine)
    with routine.loop(Op.NEXT_ROUND, times=unit.rounds):
        _round(routine)
    round_event(routine, "game_end")
    routine.mark(scoring)
    # Scoring may interrupt a game, so it has registers of its own.
    scorer = Routine(unit, "scoring", Handler("game", "scoring"))
    score_game(scorer, sign)
    routine.code += unit.assembler.sections.pop()
    linked = unit.assembler.link(count_steps=routine.most_steps > limits.STEPS_PER_GAME)
    instructions = [
        item
        for section in unit.assembler.sections
        for item in section
        if isinstance(item, Instruction)
    ]
    names_cards = any(pick.name for step in rules.all_steps() for pick in step.picks()) or any(
        trigger.card or trigger.when in CARD_EVENTS for trigger in rules.all_triggers.values()
    )
    return Program(
        players=players,
        sides=min(rules.teams or players, players),
        rounds=unit.rounds,
        sign=sign,
        picks=unit.picks,
        open_picks=rules.open_picks,
        code=linked.code,
        sites=linked.sites,
        prompters=linked.prompters,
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
        shuffles_in_play=any(
            item.op is Op.VEIL or (item.op is Op.SHUFFLE and item.operands[1])
            for item in instructions
        ),
        names_cards=names_cards,
        values=_values_row(unit),
        slot_kinds=unit.slot_kinds.index,
        slot_priorities=unit.slot_priorities.index,
        protected_until=unit.protected_until.index if unit.protected_until else 0,
        shifts=unit.shifts.index if unit.shifts else 0,
        postponed={event: agenda.queue.index for event, agenda in unit.agendas.items()},
        uncorrected=uncorrected,
    )
