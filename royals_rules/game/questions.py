"""Reads the question that the machine has stopped at, and makes the event for its answer."""

from __future__ import annotations

from collections import Counter
from functools import partial

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question
from royals_rules.engine.ops.common import PUBLIC
from royals_rules.game.events import Answered, CardChosen, Event
from royals_rules.game.order import in_known_order
from royals_rules.game.table import Table
from royals_rules.game.view import Decision, zone_key

_CARD_QUESTIONS = (Question.PICK, Question.CARD, Question.SHUFFLE)


def read_question(table: Table) -> tuple[Decision, list[str]]:
    """Return the open decision, and the name of each of the machine's options.

    Chance's decision lists equal names once, so it may have fewer options than the machine. A
    player's may have them in another order.
    """
    state, program = table.state, table.program
    question, site = Question(state.question), program.sites[state.pc]
    values = [state.options[index] for index in range(state.option_count)]
    zone = None
    if question in _CARD_QUESTIONS:
        names = ["unseen" if card == R.UNSEEN else table.face(card) for card in values]
        zone = _zone_asked(table, values[0])
    elif question in (Question.PLAYER, Question.TIE):
        names = [f"p{index + 1}" for index in values]
    elif question is Question.CHARACTER:
        names = [program.kinds[kind].id for kind in values]
    else:
        names = [site.labels[value] if site.labels else str(value) for value in values]
    key = "" if zone is None else zone_key(program.zones[zone])
    decision = partial(Decision, zone=key, _site=site, _is_unnoticed=bool(state.unaware))
    asked = question.name.lower()
    if state.asker < R.CHANCE:
        shown = names if zone is None else in_known_order(program, zone, 1 << state.asker, names)
        return decision(state.asker + 1, asked, tuple(shown), sealed=bool(state.sealed)), names
    copies = Counter(names)
    chances = tuple(count / len(values) for count in copies.values())
    return decision(None, asked, tuple(copies), chances), names


def _zone_asked(table: Table, first_option: int) -> int:
    """Return the zone in which the cards on offer lie."""
    state = table.state
    if first_option != R.UNSEEN:
        return state.zone[first_option]
    # No card is named, so read the instruction: a zone is the sum of two registers.
    operand = state.pc + Op.CHOOSE_CARD.offset("zone")
    return sum(state.regs[register] for register in table.program.code[operand : operand + 2])


def answer_event(table: Table, names: list[str], option: str) -> Event | None:
    """Return the event for answering the open question, with who witnesses the answer."""
    state, decision = table.state, table.decision
    assert decision and decision._site
    site, seat, witnesses = decision._site, decision.seat or 0, PUBLIC
    if decision.question == "card" and option != "unseen":
        card = state.options[names.index(option)]
        zone = state.zone[card]
        source, slot = table.program.zones[zone], table.cards(zone).index(card)
        witnesses = state.seen[card]
        return CardChosen(
            "answered", site, seat, option, source, slot, witnesses=witnesses, unaware=state.unaware
        )
    if decision.sealed:
        witnesses = 1 << state.asker
    elif decision.question == "shuffle":
        witnesses = state.seen[state.zone[state.options[0]]]
        if not witnesses:
            return None  # a shuffle that nobody sees is told only as a whole
    return Answered(
        "answered",
        site,
        seat,
        decision.question,
        option,
        witnesses=witnesses,
        unaware=state.unaware,
    )
