"""Plays whole games without coming back to Python."""

from royals_rules.bots.compiled.memory import SETTINGS, BotMemory
from royals_rules.bots.compiled.registry import BOTS, consult
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Status
from royals_rules.engine.knowledge import observe
from royals_rules.engine.machine import advance, copy_game, deal_game, score_table
from royals_rules.engine.native.jit import compiled, entry, inline
from royals_rules.engine.native.structs import Link, Scalar, Struct
from royals_rules.engine.state import ASK, RANDOM, RuleTables, State
from royals_rules.engine.streams import blend
from royals_rules.simulation.compiled.facts import (
    Facts,
    read_log,
    record_dealings,
    record_question,
    record_result,
    record_standing,
)

IN_PYTHON = -1  # in place of a compiled bot's code
_RANDOM_BOT = BOTS["random"].code
_OVER, _STOPPED = Status.OVER.value, Status.STOPPED.value


class Match(Struct):
    opening = Link(State)
    game = Link(State)
    mind = Link(BotMemory)
    slots = Scalar[int]()  # bots in the line-up
    rotates = Scalar[int]()
    other_luck = Scalar[int]()
    seed = Scalar[int]("q")


@entry
def bot_answer(s: State, p: RuleTables, mind: BotMemory, slot: int) -> int:
    """What the bot in a slot answers, plus 2: an entry may not return 0, and GAVE_UP is -1."""
    observe(mind.known, s, p)
    answer = consult(mind.bot[slot], mind, p, slot * SETTINGS)
    s.streams[s.asker] = mind.known.table.streams[s.asker]
    return answer + 2


@inline
def _slot_of(match: Match, seat: int, number: int) -> int:
    return (seat + number * match.rotates) % match.slots if match.slots > 1 else 0


@compiled
def _start(match: Match, p: RuleTables, f: Facts, number: int) -> None:
    s = match.game
    copy_game(s, match.opening, p)
    deal_game(s, p, match.seed, number)
    if match.other_luck:
        for stream in range(R.DEALER):
            s.streams[stream] = blend(s.streams[R.DEALER], stream)
    for seat in range(p.players):
        is_random = match.mind.bot[_slot_of(match, seat, number)] == _RANDOM_BOT
        s.policy[seat] = RANDOM if is_random and not s.listening else ASK
    f.effects = f.depth = 0
    f.turn_seat = R.NOBODY


@compiled
def _play(match: Match, p: RuleTables, f: Facts, number: int, game: int) -> int:
    """Go on with game `number` of the run, which is `game` of the batch."""
    s, watched = match.game, match.game.listening
    while not p.stop:
        status = advance(s, p)
        if watched:
            read_log(f, s, p, game)
        if status == Status.OVER:
            record_result(f, s, p, game)
            if watched:
                record_standing(f, s, p, game)
                record_dealings(f, p, game)
            return status
        if status == Status.ASKING:
            if watched:
                record_question(f, s, p, game)
            slot = _slot_of(match, s.asker, number)
            if match.mind.bot[slot] == IN_PYTHON:
                return status
            s.answer = bot_answer(s, p, match.mind, slot) - 2
        elif status == Status.PAUSED:
            s.listening = 0
            score_table(s, p)
            s.listening = 1
            record_standing(f, s, p, game)
            s.answer = 0
    return _STOPPED


@entry
def play_batch(match: Match, p: RuleTables, f: Facts, first: int) -> int:
    """Returns a `Status`. After ASKING, set the Python bot's answer and call it again."""
    while f.finished < f.games:
        if not f.under_way:
            _start(match, p, f, first + f.finished)
        status = _play(match, p, f, first + f.finished, f.finished)
        f.under_way = status != Status.OVER
        if f.under_way:
            return status
        f.finished += 1
    return _OVER
