"""The batch loop: plays whole games without coming back to Python."""

from royals_rules.bots.compiled.answering import (
    IN_PYTHON,
    bot_answer,
    slot_in_seat,
    training_of_game,
)
from royals_rules.bots.compiled.memory import BotMemory
from royals_rules.bots.compiled.registry import BOTS
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Status
from royals_rules.engine.machine import advance, deal_game, restart, score_table
from royals_rules.engine.native.jit import compiled, entry, inline
from royals_rules.engine.native.structs import Link, Scalar, Struct
from royals_rules.engine.state import ASK, RANDOM, SEATS, RuleTables, State
from royals_rules.engine.streams import blend
from royals_rules.simulation.compiled.choices import record_answer, record_holdings
from royals_rules.simulation.compiled.facts import (
    Facts,
    begin_log,
    read_log,
    record_dealings,
    record_measures,
    record_question,
    record_result,
    record_standing,
)

_RANDOM_BOT = BOTS["random"]
_OVER, _STOPPED = Status.OVER.value, Status.STOPPED.value


class Match(Struct):
    """The games of one arm on one thread: how they begin, and who plays them."""

    opening = Link(State)
    game = Link(State)  # the one under way
    bots = Link(BotMemory)
    slots = Scalar[int]()  # bots in the line-up
    rotates = Scalar[int]()
    other_luck = Scalar[int]()  # the same deals, but other luck for chance and the bots
    seed = Scalar[int]("q")


@inline
def _slot_of(match: Match, seat: int, number: int) -> int:
    return slot_in_seat(seat, number * match.rotates, match.slots) if match.slots > 1 else 0


@compiled
def _start(match: Match, tables: RuleTables, facts: Facts, number: int) -> None:
    """Set the table for game `number` of the run."""
    state = match.game
    restart(state, match.opening, tables)
    deal_game(state, tables, match.seed, number)
    for at in range(tables.first_character * SEATS, tables.kinds * SEATS):
        state.times_played[at] = 0
    if match.other_luck:
        for stream in range(R.DEALER):
            state.streams[stream] = blend(state.streams[R.DEALER], stream)
    if match.bots.trainings > 1:
        match.bots.training = training_of_game(number, match.slots, match.bots.trainings)
    for seat in range(tables.players):
        is_random = match.bots.bot[_slot_of(match, seat, number)] == _RANDOM_BOT
        state.policy[seat] = RANDOM if is_random and not state.listening else ASK
    if state.listening:
        begin_log(facts, state, tables)


@compiled
def _play(match: Match, tables: RuleTables, facts: Facts, number: int, game: int) -> int:
    """Go on with game `number` of the run, which is `game` of the batch."""
    state, watched = match.game, match.game.listening
    while not tables.stop:
        if facts.awaits_answer:
            record_answer(facts, state, tables, game)
            facts.awaits_answer = state.is_unsure = 0
        status = advance(state, tables)
        if watched:
            read_log(facts, state, tables, game)
        if status == Status.OVER:
            record_result(facts, state, tables, game)
            if watched:
                record_standing(facts, state, tables, game)
                record_dealings(facts, tables, game)
                record_holdings(facts, state, tables, game)
            if tables.measures:
                record_measures(facts, state, tables, game)
            return status
        if status == Status.ASKING:
            if watched:
                record_question(facts, state, tables, game)
            slot = _slot_of(match, state.asker, number)
            if match.bots.bot[slot] == IN_PYTHON:
                return status
            state.answer = bot_answer(state, tables, match.bots, slot)
        elif status == Status.PAUSED:
            state.listening = 0
            score_table(state, tables)
            state.listening = 1
            record_standing(facts, state, tables, game)
            state.answer = 0
    return _STOPPED


@entry
def play_batch(match: Match, tables: RuleTables, facts: Facts, first: int) -> int:
    """Play the games that `facts` has room for, from game `first` of the run on.

    Returns a `Status`. After ASKING, set the Python bot's answer and call it again.
    """
    while facts.finished < facts.games:
        if not facts.under_way:
            _start(match, tables, facts, first + facts.finished)
        status = _play(match, tables, facts, first + facts.finished, facts.finished)
        facts.under_way = status != Status.OVER
        if facts.under_way:
            return status
        facts.finished += 1
    return _OVER
