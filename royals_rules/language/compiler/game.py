"""Compiles the frame of a game: the deal and the round."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import DRAFT, Handler, Program, Site
from royals_rules.bytecode.signals import PhaseOrder
from royals_rules.language.compiler.assembler import Instruction, Label, fixed
from royals_rules.language.compiler.match import MatchWriter
from royals_rules.language.compiler.measures import compile_measures
from royals_rules.language.compiler.picks import pick_and_order
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.scoring import score_game
from royals_rules.language.compiler.triggers import player_event, round_event
from royals_rules.language.compiler.unit import NO_QUEUE, Unit
from royals_rules.language.compiler.values import value
from royals_rules.language.rules import Phase, Rules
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


def _unless_carried_over(routine: Routine, zone: str) -> AbstractContextManager[None]:
    """Skip the body in the later games of a match that keeps a zone."""
    if not (routine.rules.match and zone in routine.rules.match.keep):
        return nullcontext()
    return routine.only_if(
        routine.compute(Op.EQUAL, routine.standings["game"], routine.constant(1))
    )


def _setup(routine: Routine) -> None:
    """Emit the opening shuffles, the deal and the `setup` event."""
    layout = routine.unit.layout
    filled = {card.zone for card in layout.cards}
    for number, zone in enumerate(layout.zones):
        if not zone.viewers and number in filled:
            with _unless_carried_over(routine, zone.id):
                routine.emit(Op.SHUFFLE, (routine.constant(number), routine.constant(0)), False)
    size = routine.rules.fixed(routine.rules.hand_size, routine.unit.players)
    with _unless_carried_over(routine, "hand"):
        if routine.rules.deal == "shuffled":
            routine.emit(Op.DEAL, size, routine.unit.zone("hand"))
        elif routine.rules.deal == "draft":
            _draft(routine, size)
    round_event(routine, "setup")


def _market(routine: Routine) -> None:
    """Emit the filling of the market."""
    if not routine.rules.has_market:
        return
    with routine.scoped(me=fixed(R.LEAD)):
        routine.emit(
            Op.FILL_MARKET,
            value(routine, routine.rules.market_size),
            routine.rules.leftovers == "accumulate",
        )


def _turns(routine: Routine) -> None:
    """Emit each player's turn."""
    with (
        routine.loop(Op.NEXT_TURN, routine.me, times=routine.unit.players * routine.unit.picks),
        routine.scoped(site=Site(Handler("game", "turn"))),
    ):
        routine.steps(routine.rules.turn)


def _phase(routine: Routine, phase: Phase) -> None:
    """Emit a further pass over the players who took a turn."""
    unit, order = routine.unit, PhaseOrder[phase.order.upper()]
    with routine.scoped(site=Site(Handler("phase", phase.id), phase.place)):
        routine.emit(Op.BEGIN_PHASE)
        with routine.loop(Op.NEXT_IN_PHASE, routine.me, order, times=unit.players * unit.picks):
            player_event(routine, unit.triggers(phase.id))
            with routine.only_if(routine.is_in_game(routine.me)):
                routine.steps(phase.steps)


def _turn_up_picks(routine: Routine) -> None:
    if routine.rules.reveals_on_turn:
        routine.emit(Op.TURN_UP_PICKS)


def _phases_of_a_round(rules: Rules) -> list[Callable[[Routine], None]]:
    """Return what writes each part of a round, in order."""
    return [
        partial(round_event, event="before_market"),
        _market,
        partial(round_event, event="round_start"),
        pick_and_order,
        partial(round_event, event="reveal"),
        _turns,
        *(partial(_phase, phase=phase) for phase in rules.phases.values()),
        _turn_up_picks,
        partial(round_event, event="round_end"),
        _clear_table,
    ]


def _clear_table(routine: Routine) -> None:
    """Emit the clearing of the played characters and of the market."""
    rules = routine.rules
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
    for id, row in unit.counter_rows.items():
        numbers = unit.first_values(id)
        registers[row.first : row.first + len(numbers)] = numbers
    return registers


def compile_rules(rules: Rules, players: int, uncorrected: bool = False) -> Program:
    """Return the program that plays these rules with this many players.

    `uncorrected` is for records of format 1 alone. In their games, a lead who was put out cost the
    next seat its lead; two cancels before the picks cost one turn; and a player who was out was
    still asked, and finished the triggers of a card.
    """
    unit, scoring = Unit(rules, players, uncorrected), Label()
    match = MatchWriter(unit, rules.match) if rules.match else None
    routine = Routine(unit, "game", Handler("game", "round"))
    with match.each_game(routine) if match else nullcontext():
        _setup(routine)
        with routine.loop(Op.NEXT_ROUND, times=unit.rounds):
            for write in _phases_of_a_round(rules):
                write(routine)
        round_event(routine, "game_end")
    routine.mark(scoring)
    # Scoring may interrupt a game, so it has registers of its own.
    scorer = Routine(unit, "scoring", Handler("game", "scoring"))
    (match.score if match else score_game)(scorer)
    scorer.emit(Op.HALT)
    routine.code += unit.assembler.sections.pop()
    linked = unit.assembler.link(count_steps=routine.most_steps > limits.STEPS_PER_GAME)
    instructions = [
        item
        for section in unit.assembler.sections
        for item in section
        if isinstance(item, Instruction)
    ]
    names_cards = any(
        step.args.get("cards") or any(pick.name for pick in step.picks())
        for step in rules.all_steps()
    ) or any(trigger.card or trigger.when in CARD_EVENTS for trigger in rules.all_triggers.values())
    registers = _opening_registers(unit)
    program = Program(
        players=players,
        sides=min(rules.teams or players, players),
        rounds=unit.rounds,
        sign=unit.sign,
        picks=unit.picks,
        open_picks=rules.open_picks,
        code=linked.code,
        sites=linked.sites,
        prompters=linked.prompters,
        scoring=linked.addresses[scoring],
        registers=registers,
        live_registers=unit.assembler.live_registers,
        counters=unit.counter_rows,
        kinds=unit.layout.kinds,
        first_character=len(rules.score_cards),
        zones=unit.layout.zones,
        cards=unit.layout.cards,
        handlers=list(unit.handlers),
        most_steps=routine.most_steps,
        marks_cards=any(item.op in (Op.SIFT, Op.MARK) for item in instructions),
        shuffles_in_play=bool(match)
        or rules.reveals_on_turn
        or any(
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
        has_picks=not rules.nobody_picks,
        used_cards_count=rules.used_cards_count,
        hidden_order=rules.reveals_on_turn * (1 if rules.first == "lowest" else -1),
        hides_ranges=any(
            rules.reads_secret(end)
            for step in rules.all_steps()
            for end in (step.number_range if step.definition.chooses else None) or ()
        ),
        stats=unit.layout.stats,
        match=match.for_engine if match else None,
    )
    return replace(program, measuring=compile_measures(unit, len(linked.code), len(registers)))
