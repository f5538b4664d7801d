"""What a batch records of each game: arrays whose last axis is the game."""

from royals_rules.bots.compiled.memory import winning_sides
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question, Signal
from royals_rules.engine.machine import advance
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.structs import Fixed, Scalar, Span, Struct
from royals_rules.engine.ops.common import has, kind_value
from royals_rules.engine.state import (
    DETAIL,
    ENTRY,
    EXTRA,
    KINDS,
    SEAT,
    SEATS,
    SIGNAL,
    SUBJECT,
    RuleTables,
    State,
)
from royals_rules.support import limits

SHARE = 840  # a whole win; it divides by any number of sides, so that sums are exact
NO_CHOICE, CHOICE_TO_PLAY = -1, -2
_EFFECTS = sum(1 << signal for signal in Signal if signal.is_effect)
_HAS_WORKED = -1  # in place of a count of effects
_OFFERED, _PLAYED = 1, 2
_NESTING = 8 * limits.STEP_DEPTH_EXPANDED


class Fact(Span[float]):
    """An array of facts: by its `axes`, which `Arm.shapes` gives lengths, and then by game."""

    def __init__(self, *axes: str, needs_log: bool = True) -> None:
        super().__init__("d")
        self.axes, self.needs_log = axes, needs_log


class Facts(Struct):
    """What the games of one batch did. Facts that need the log are gathered only if it is watched."""

    games = Scalar[int]()  # the length of the last axis
    finished = Scalar[int]()
    under_way = Scalar[int]()  # whether a game has stopped in the middle, for a Python bot

    scores = Fact("seat", needs_log=False)
    shares = Fact("seat", needs_log=False)  # of the win, out of SHARE
    cut_short = Fact(needs_log=False)
    plays = Fact("character", needs_log=False)
    play_shares = Fact("character", needs_log=False)  # the shares of those who played it
    measured = Fact("measure", "seat", needs_log=False)  # the variant's own measures

    stages = Fact()  # rounds played, or games of a match
    decisions = Fact()  # questions with more than one option
    options = Fact()  # that those questions had
    turns_due = Fact()
    turns = Fact()
    wasted_turns = Fact()
    leaders = Fact("stage")  # a bit for each side that would win if the game ended there
    round_plays = Fact("round", "character")
    holders = Fact("character")  # players who were ever offered it
    users = Fact("character")  # players who ever played it
    gained = Fact("character")  # score gained on its turns
    entered = Fact("handler")  # times that it ran
    idle = Fact("handler")  # runs that changed nothing
    moved = Fact("kind")  # times that such a card moved
    offered = Fact("score_card")  # choices of a card for oneself in which it was an option
    taken = Fact("score_card")  # those in which it was chosen
    keepers = Fact("score_card")  # players who ended the game with one
    keeper_shares = Fact("score_card")
    top_holders = Fact("score_card")  # sides that ended with the most of it, unless all did
    top_shares = Fact("score_card")
    answers = Fact("answer")  # times that a labelled choice was answered so
    on_offer = Fact("answer")  # times that it could have been
    sure_answers = Fact("answer")  # those of them that the bot was not unsure of

    first_answer = Span[int]("i")  # by address: where a choice's answers begin, if it has any
    awaits_answer = Scalar[int]()  # whether a question has been counted, but not yet its answer
    held = Fixed[int]("H", limits.KINDS * SEATS)  # scratch, by kind of score card and seat

    # Where the reading of the log has got to.
    effects = Scalar[int]()  # seen so far in this game
    depth = Scalar[int]()  # how many handlers are running, one inside another
    open_handler = Fixed[int]("i", _NESTING)
    effects_before = Fixed[int]("i", _NESTING)
    turn_seat = Scalar[int]()
    turn_character = Scalar[int]()
    effects_before_turn = Scalar[int]()
    action_was_idle = Scalar[int]()
    values = Fixed[int]("i", KINDS)  # by kind; those of the game itself may have moved on since
    first_values = Fixed[int]("i", KINDS)
    dealings = Fixed[int]("B", SEATS * limits.KINDS)  # by seat and character: offered or played


FACTS = {name: field for name, field in Facts.fields.items() if isinstance(field, Fact)}


@inline
def begin_log(facts: Facts, state: State, tables: RuleTables) -> None:
    """Get ready to read the log of a game that is about to begin."""
    facts.effects = facts.depth = 0
    facts.turn_seat = R.NOBODY
    for kind in range(tables.kinds):
        facts.values[kind] = facts.first_values[kind] = kind_value(state, tables, kind)


@compiled
def record_result(facts: Facts, state: State, tables: RuleTables, game: int) -> None:
    """Note the scores, the winners and the characters of a finished game."""
    share = SHARE // winning_sides(state, tables)
    facts.cut_short[game] = state.cut_short
    for seat in range(tables.players):
        won = share * has(state.regs[R.WINNERS], seat)
        facts.scores[seat * facts.games + game] = state.regs[R.SCORE + seat]
        facts.shares[seat * facts.games + game] = won
    winners = state.regs[R.WINNERS]
    for kind in range(tables.first_character, tables.kinds):
        plays = winning_plays = 0
        for seat in range(SEATS):  # a fixed count, which is unrolled
            plays += state.times_played[kind * SEATS + seat]
            winning_plays += state.times_played[kind * SEATS + seat] * (winners >> seat & 1)
        at = (kind - tables.first_character) * facts.games + game
        facts.plays[at], facts.play_shares[at] = plays, winning_plays * share


@compiled
def record_measures(facts: Facts, state: State, tables: RuleTables, game: int) -> None:
    """Work out the variant's measures of a finished game, and note them."""
    state.pc = tables.measuring
    advance(state, tables)
    for at in range(tables.measures * tables.players):
        facts.measured[at * facts.games + game] = state.regs[tables.measure_rows + at]


@compiled
def record_standing(facts: Facts, state: State, tables: RuleTables, game: int) -> None:
    """Note who would win if the game ended now."""
    if state.regs[R.ROUND]:
        facts.stages[game] = stage = state.regs[tables.game if tables.game else R.ROUND]
        sides = state.regs[R.WINNERS] & ((1 << tables.sides) - 1)
        facts.leaders[(stage - 1) * facts.games + game] = sides


@compiled
def record_question(facts: Facts, state: State, tables: RuleTables, game: int) -> None:
    """Count an open question, and note which characters a pick offers."""
    facts.awaits_answer = 1
    facts.decisions[game] += 1
    facts.options[game] += state.option_count
    if state.question == Question.PICK or facts.first_answer[state.pc] == CHOICE_TO_PLAY:
        for option in range(state.option_count):
            if state.options[option] != R.UNSEEN:
                character = state.kind[state.options[option]] - tables.first_character
                facts.dealings[state.asker * limits.KINDS + character] |= _OFFERED


@compiled
def record_dealings(facts: Facts, tables: RuleTables, game: int) -> None:
    """Add up who was offered and who played each character, and clear that for the next game."""
    for seat in range(tables.players):
        for character in range(tables.kinds - tables.first_character):
            at = seat * limits.KINDS + character
            facts.holders[character * facts.games + game] += facts.dealings[at] != 0
            facts.users[character * facts.games + game] += facts.dealings[at] & _PLAYED != 0
            facts.dealings[at] = 0


@inline
def _end_turn(facts: Facts, game: int) -> None:
    """Count the turn that was under way, if any."""
    if facts.turn_seat != R.NOBODY:
        facts.turns[game] += 1
        facts.wasted_turns[game] += (
            facts.action_was_idle or facts.effects == facts.effects_before_turn
        )
    facts.turn_seat = R.NOBODY


@inline
def _score_change(facts: Facts, state: State, tables: RuleTables, at: int) -> int:
    """Return what a log entry adds to the score of the player whose turn it is."""
    subject, detail, extra = (
        state.log[at + SUBJECT],
        state.log[at + DETAIL],
        state.log[at + EXTRA],
    )
    seat = facts.turn_seat
    if state.log[at + SIGNAL] == Signal.MOVED:
        return facts.values[subject] * (
            (tables.counts_for[extra] == seat) - (tables.counts_for[detail] == seat)
        )
    is_points = state.log[at + SIGNAL] == Signal.COUNTED and subject == R.POINTS
    return detail if is_points and state.log[at + SEAT] == seat else 0


@inline
def _count_play(facts: Facts, state: State, tables: RuleTables, at: int, game: int) -> None:
    """Count the character that a log entry reveals or plays, if it has one."""
    character = state.log[at + SUBJECT] - tables.first_character
    if character >= 0:
        row = max(state.regs[R.ROUND] - 1, 0) * (tables.kinds - tables.first_character)
        facts.round_plays[(row + character) * facts.games + game] += 1
        facts.dealings[state.log[at + SEAT] * limits.KINDS + character] |= _PLAYED


@compiled
def read_log(facts: Facts, state: State, tables: RuleTables, game: int) -> None:
    """Add the log's entries to the facts, and empty it."""
    for at in range(0, state.logged, ENTRY):
        signal, subject = state.log[at + SIGNAL], state.log[at + SUBJECT]
        if signal == Signal.PREVENTED:
            # The reaction has worked, but the action that it stopped has changed nothing by that.
            facts.effects_before[facts.depth - 1] = _HAS_WORKED
        elif has(_EFFECTS, signal):
            facts.effects += 1
            if signal == Signal.REVALUED:
                facts.values[subject] = state.log[at + DETAIL]
            if signal == Signal.MOVED:
                facts.moved[subject * facts.games + game] += 1
            if facts.turn_seat != R.NOBODY and facts.turn_character >= 0:
                facts.gained[facts.turn_character * facts.games + game] += _score_change(
                    facts, state, tables, at
                )
        elif signal == Signal.ENTERED:
            facts.open_handler[facts.depth] = subject
            facts.effects_before[facts.depth] = facts.effects
            facts.depth += 1
            facts.entered[subject * facts.games + game] += 1
        elif signal == Signal.LEFT:
            facts.depth -= 1
            handler = facts.open_handler[facts.depth]
            if facts.effects == facts.effects_before[facts.depth]:
                facts.idle[handler * facts.games + game] += 1
                facts.action_was_idle |= handler == facts.turn_character
        elif signal == Signal.TURN:
            _end_turn(facts, game)
            facts.turn_seat = state.log[at + SEAT]
            facts.turn_character = subject - tables.first_character
            facts.effects_before_turn = facts.effects
            facts.action_was_idle = 0
        elif signal == Signal.TURNS_OVER:
            _end_turn(facts, game)
        elif signal == Signal.REVEALED:
            facts.turns_due[game] += 1
            _count_play(facts, state, tables, at, game)
        elif signal == Signal.PLAYED:
            _count_play(facts, state, tables, at, game)
            if state.log[at + SEAT] == facts.turn_seat:
                facts.turn_character = subject - tables.first_character
        elif signal == Signal.GAME:
            record_dealings(facts, tables, game)
            for kind in range(tables.kinds):
                facts.values[kind] = facts.first_values[kind]
    state.logged = 0
