"""What a batch records of each game: arrays whose last axis is the game."""

from royals_rules.bots.compiled.memory import winning_sides
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question, Signal
from royals_rules.engine import state
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.structs import Fixed, Scalar, Span, Struct
from royals_rules.engine.ops.common import has
from royals_rules.engine.state import SEATS, RuleTables, State
from royals_rules.support import limits

SHARE = 840  # a whole win; it divides by any number of sides, so that sums are exact
_EFFECTS = sum(1 << signal for signal in Signal if signal.is_effect)
_OFFERED, _PLAYED = 1, 2
_NESTING = 8 * limits.STEP_DEPTH_EXPANDED


class Facts(Struct):
    games = Scalar[int]()  # the length of the last axis
    finished = Scalar[int]()
    under_way = Scalar[int]()
    scores = Span[float]("d")  # by seat
    shares = Span[float]("d")  # by seat
    cut_short = Span[float]("d")
    plays = Span[float]("d")  # by character
    play_shares = Span[float]("d")  # by character: the shares of those who played it

    # The rest is gathered only for a run that is watched.
    rounds = Span[float]("d")
    decisions = Span[float]("d")
    options = Span[float]("d")
    turns = Span[float]("d")
    wasted_turns = Span[float]("d")
    leaders = Span[float]("d")  # by round: a bit for each side that would win
    round_plays = Span[float]("d")  # by round and character
    holders = Span[float]("d")  # by character: players who were ever offered it
    users = Span[float]("d")  # by character: players who ever played it
    gained = Span[float]("d")  # by character: score gained on its turns
    entered = Span[float]("d")  # by handler
    idle = Span[float]("d")  # by handler: runs that changed nothing
    moved = Span[float]("d")  # by kind

    # Where the reading of the log has got to.
    effects = Scalar[int]()
    depth = Scalar[int]()
    open_handler = Fixed[int]("i", _NESTING)
    effects_before = Fixed[int]("i", _NESTING)
    turn_seat = Scalar[int]()
    turn_character = Scalar[int]()
    effects_before_turn = Scalar[int]()
    action_was_idle = Scalar[int]()
    dealings = Fixed[int]("B", SEATS * limits.KINDS)  # by seat and character: offered or played


@compiled
def record_result(f: Facts, s: State, p: RuleTables, game: int) -> None:
    share = SHARE // winning_sides(s, p)
    f.cut_short[game] = s.cut_short
    for seat in range(p.players):
        won = share * has(s.regs[R.WINNERS], seat)
        f.scores[seat * f.games + game] = s.regs[R.SCORE + seat]
        f.shares[seat * f.games + game] = won
        for round in range(s.regs[R.ROUND]):
            kind = s.history[round * SEATS + seat]
            if kind != R.NO_KIND:
                at = (kind - p.first_character) * f.games + game
                f.plays[at] += 1
                f.play_shares[at] += won


@compiled
def record_standing(f: Facts, s: State, p: RuleTables, game: int) -> None:
    """Note who would win if the game ended now."""
    round = s.regs[R.ROUND]
    if round:
        f.rounds[game] = round
        f.leaders[(round - 1) * f.games + game] = s.regs[R.WINNERS] & ((1 << p.sides) - 1)


@compiled
def record_question(f: Facts, s: State, p: RuleTables, game: int) -> None:
    f.decisions[game] += 1
    f.options[game] += s.option_count
    if s.question == Question.PICK:
        for option in range(s.option_count):
            character = s.kind[s.options[option]] - p.first_character
            f.dealings[s.asker * limits.KINDS + character] |= _OFFERED


@compiled
def record_dealings(f: Facts, p: RuleTables, game: int) -> None:
    for seat in range(p.players):
        for character in range(p.kinds - p.first_character):
            at = seat * limits.KINDS + character
            f.holders[character * f.games + game] += f.dealings[at] != 0
            f.users[character * f.games + game] += f.dealings[at] & _PLAYED != 0
            f.dealings[at] = 0


@inline
def _end_turn(f: Facts, game: int) -> None:
    if f.turn_seat != R.NOBODY:
        f.turns[game] += 1
        f.wasted_turns[game] += f.action_was_idle or f.effects == f.effects_before_turn
    f.turn_seat = R.NOBODY


@inline
def _score_change(f: Facts, s: State, p: RuleTables, at: int) -> int:
    """What a log entry adds to the score of the player whose turn it is."""
    subject, detail, extra = (
        s.log[at + state.SUBJECT],
        s.log[at + state.DETAIL],
        s.log[at + state.EXTRA],
    )
    seat = f.turn_seat
    if s.log[at + state.SIGNAL] == Signal.MOVED:
        return p.value[subject] * ((p.counts_for[extra] == seat) - (p.counts_for[detail] == seat))
    is_points = s.log[at + state.SIGNAL] == Signal.COUNTED and subject == R.POINTS
    return detail if is_points and s.log[at + state.SEAT] == seat else 0


@compiled
def read_log(f: Facts, s: State, p: RuleTables, game: int) -> None:
    characters = p.kinds - p.first_character
    for at in range(0, s.logged, state.ENTRY):
        signal, subject = s.log[at + state.SIGNAL], s.log[at + state.SUBJECT]
        if has(_EFFECTS, signal):
            f.effects += 1
            if signal == Signal.MOVED:
                f.moved[subject * f.games + game] += 1
            if f.turn_seat != R.NOBODY:
                f.gained[f.turn_character * f.games + game] += _score_change(f, s, p, at)
        elif signal == Signal.ENTERED:
            f.open_handler[f.depth] = subject
            f.effects_before[f.depth] = f.effects
            f.depth += 1
            f.entered[subject * f.games + game] += 1
        elif signal == Signal.LEFT:
            f.depth -= 1
            handler = f.open_handler[f.depth]
            if f.effects == f.effects_before[f.depth]:
                f.idle[handler * f.games + game] += 1
                f.action_was_idle |= handler == f.turn_character
        elif signal == Signal.TURN:
            _end_turn(f, game)
            f.turn_seat = s.log[at + state.SEAT]
            f.turn_character = subject - p.first_character
            f.effects_before_turn = f.effects
            f.action_was_idle = 0
        elif signal == Signal.TURNS_OVER:
            _end_turn(f, game)
        elif signal == Signal.REVEALED:
            character = subject - p.first_character
            f.round_plays[((s.regs[R.ROUND] - 1) * characters + character) * f.games + game] += 1
            f.dealings[s.log[at + state.SEAT] * limits.KINDS + character] |= _PLAYED
    s.logged = 0
