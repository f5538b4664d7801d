"""What the player who is asked can see, as a list of features.

A feature is a key and a size. Seats are counted clockwise from the asker, so that one network
serves them all. A face counts only if the asker has seen it. A number gives two features: its
exact value, as a rule may turn on a counter being just 12, and its size, which carries over to
values that training never met.

Only this and `further_features.py` read the game.
"""

from royals_rules.bots.learning.compiled import keys as K
from royals_rules.bots.learning.compiled.feature_list import (
    DEPTH_READ,
    Features,
    add,
    add_sized,
    bounded,
    in_units,
    place_of,
    size_of_points,
    squashed,
)
from royals_rules.bots.learning.compiled.further_features import read_further
from royals_rules.bots.learning.compiled.keys import UNSEEN_KIND
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.primitives import lowest_bit
from royals_rules.engine.ops.common import has, kind_value
from royals_rules.engine.ops.hidden_picks import known_of_pick
from royals_rules.engine.ops.recalling import WORD_BITS
from royals_rules.engine.state import RECALLED, SEATS, RuleTables, State
from royals_rules.support import limits

_COUNTER_STEPS = 64  # a counter that gets larger than this is rounded
_LARGEST_EXACT = 1000
_FEW_ROUNDS = 4  # so few that each is learnt by itself


@inline
def _read_stack(features: Features, count: int, state: State, zone: int) -> int:
    """Add the known faces near the top of a face-down stack, and its size if it is nearly gone."""
    card, depth = state.below[zone], 0
    while card != zone and depth < DEPTH_READ:
        if has(state.seen[card], state.asker):
            count = add(features, count, K.NEXT_CARD, zone, depth, state.kind[card])
        card, depth = state.below[card], depth + 1
    if card == zone:
        count = add(features, count, K.NEXT_CARD, zone, depth, UNSEEN_KIND)
    return count


@inline
def _read_zone(features: Features, count: int, state: State, tables: RuleTables, zone: int) -> int:
    """Add a feature for each card of a zone, and add the values that are known to its owner's."""
    # This is the innermost loop of training, so it has no branch that depends on a card.
    keys, sizes, card = features.keys, features.sizes, state.below[zone]
    asker, points = state.asker, 0
    key = features.zone_key[zone * SEATS + asker]
    while card != zone:
        is_seen, kind = state.seen[card] >> asker & 1, state.kind[card]
        keys[count], sizes[count] = key | (kind if is_seen else UNSEEN_KIND) << K.ROW_BITS, 1.0
        points += kind_value(state, tables, kind) * is_seen
        count, card = count + 1, state.below[card]
    if tables.counts_for[zone] != R.NOBODY:
        features.score[tables.counts_for[zone]] += points
    return count


@compiled
def _read_unusual_hand(
    features: Features, count: int, state: State, tables: RuleTables, seat: int
) -> int:
    """Add the cards that a hand has besides the usual ones, and note which usual ones it lacks."""
    zone, lacking, is_known = tables.hands + seat, features.usual_hand, True
    card, place = state.below[zone], place_of(state, tables, seat)
    while card != zone:
        kind, is_seen = state.kind[card], has(state.seen[card], state.asker)
        if is_seen and lacking & features.hand_bit[kind]:
            lacking ^= features.hand_bit[kind]
        elif is_seen:
            count = add(features, count, K.CARD, tables.hands, place, kind)
            features.score[seat] += kind_value(state, tables, kind)
        else:
            count, is_known = add(features, count, K.CARD, tables.hands, place, UNSEEN_KIND), False
        card = state.below[card]
    features.lacking = lacking
    # What has left a hand says nothing more, if that hand is known.
    if is_known and not features.reads_used:
        return count
    return _read_zone(features, count, state, tables, tables.used + seat)


@inline
def _read_hand(features: Features, count: int, state: State, tables: RuleTables, seat: int) -> int:
    """Add how a hand differs from the one that all begin with, which is less to read than all of it."""
    zone, lacking, unusual, seen = tables.hands + seat, features.usual_hand, 0, tables.everyone
    card = state.below[zone]
    while card != zone:
        lacking ^= features.hand_bit[state.kind[card]]
        unusual |= features.hand_bit[state.kind[card]] & lacking
        seen &= state.seen[card]
        card = state.below[card]
    if unusual or features.reads_used or not has(seen, state.asker):
        count = _read_unusual_hand(features, count, state, tables, seat)
        lacking = features.lacking
    place, points = place_of(state, tables, seat), features.usual_points
    while lacking:
        kind = tables.first_character + lowest_bit(lacking)
        count = add(features, count, K.NOT_IN_HAND, 0, place, kind)
        points -= kind_value(state, tables, kind)
        lacking &= lacking - 1
    features.score[seat] += points
    return count


@compiled
def _read_cards(features: Features, count: int, state: State, tables: RuleTables) -> int:
    """Add the features of the cards, and work out the scores as the asker knows them."""
    for seat in range(tables.players):
        features.score[seat] = state.regs[R.POINTS + seat]
        count = _read_hand(features, count, state, tables, seat)
    for index in range(features.stacks):
        count = _read_stack(features, count, state, features.stack[index])
    for index in range(features.zones):
        zone = features.zone[index]
        if state.below[zone] != zone:
            count = _read_zone(features, count, state, tables, zone)
    return count


@inline
def _side_score(features: Features, tables: RuleTables, seat: int) -> int:
    """Return the known score of a seat's whole side."""
    if tables.sides == tables.players:
        return features.score[seat]
    score = 0
    for mate in range(tables.players):
        if has(tables.team[seat], mate):
            score += features.score[mate]
    return score


@inline
def _known_character(state: State, tables: RuleTables, seat: int) -> int:
    """Return the kind that a seat plays this round, or NO_KIND if the asker cannot tell."""
    kind = known_of_pick(state, tables, R.CHARACTER, seat, state.asker)
    if kind == R.NO_KIND and tables.open_picks and has(state.playing, seat):
        return state.kind[state.picks[seat]]
    return kind


@compiled
def _read_players(features: Features, count: int, state: State, tables: RuleTables) -> int:
    """Add each player's character, status and score, and how the asker stands to the best."""
    asker = state.asker
    mine, behind = _side_score(features, tables, asker), -2 * SEATS * limits.NUMBER
    for seat in range(tables.players):
        place, kind = place_of(state, tables, seat), _known_character(state, tables, seat)
        is_waiting, is_in = has(state.regs[R.WAITING], seat), has(state.regs[R.ALIVE], seat)
        if kind != R.NO_KIND:
            count = add(features, count, K.CHARACTER, is_waiting, place, kind)
        if has(state.regs[R.PROTECTED], seat) or not is_in:
            count = add(features, count, K.STATUS, is_in, place, 0)
        if state.last_word[seat] and seat != asker:
            word = state.last_word[seat]
            count = add(features, count, K.LAST_WORD, word >> WORD_BITS, place, word)
        if is_in and not has(tables.team[asker], seat):
            gap = _side_score(features, tables, seat) - mine
            behind = max(behind, tables.sign * gap)
            count = add_sized(
                features, count, K.GAP_SIZE, 0, place, size_of_points(features, tables, gap)
            )
    count = add(features, count, K.GAP, 0, 0, in_units(features, behind))
    return add_sized(features, count, K.STANDING, 0, 0, squashed(behind / features.usual_gap))


@compiled
def _read_counters(features: Features, count: int, state: State, tables: RuleTables) -> int:
    """Add every counter. Another's secret one is read as far as the asker could count it."""
    for index in range(features.counters):
        scale, row = features.counter_scale[index], features.counter_row[index]
        for at in range(features.counter_size[index]):
            place = place_of(state, tables, at) if features.is_by_seat[index] else at
            value = state.regs[row + at + (features.counted_offset[index] if place else 0)]
            steps = value if scale <= _COUNTER_STEPS else value * _COUNTER_STEPS // scale
            count = add(features, count, K.COUNTER, index, place, bounded(steps, _LARGEST_EXACT))
            if value:
                size = squashed(2.0 * value / scale)
                count = add_sized(features, count, K.COUNTER_SIZE, index, place, size)
    return count


@compiled
def _read_answers(features: Features, count: int, state: State, tables: RuleTables) -> int:
    """Add the latest answers of this turn that the asker heard, and what chance has rolled."""
    for number in range(max(state.recalled - RECALLED, 0), state.recalled):
        at = number % RECALLED
        address, question = state.recalled_address[at], state.recalled_question[at]
        answer, asker = state.recalled_answer[at], state.recalled_asker[at]
        place = place_of(state, tables, asker) if asker < SEATS else SEATS
        if question == Question.PLAYER:
            answer = place_of(state, tables, answer)
        elif question == Question.NUMBER:
            size = squashed(answer / max(state.recalled_extra[at], 1))
            count = add_sized(features, count, K.ANSWER_SIZE, address, place, size)
        elif question == Question.CARD and has(state.recalled_extra[at], state.asker):
            size = size_of_points(features, tables, kind_value(state, tables, answer))
            count = add_sized(features, count, K.ANSWER_SIZE, address, place, size)
        elif question == Question.CARD:
            answer = UNSEEN_KIND
        count = add(features, count, K.ANSWER, address, place, answer)
    return count


@inline
def _read_rival(features: Features, count: int, state: State, tables: RuleTables, seat: int) -> int:
    """Add the features of a player who is on offer."""
    address, rank = state.pc, 0
    count = add(features, count, K.OPTION, address, 0, place_of(state, tables, seat))
    card, best, worst = state.below[R.PILES + seat], -limits.NUMBER, limits.NUMBER
    while card != R.PILES + seat:
        value = kind_value(state, tables, state.kind[card]) * has(state.seen[card], state.asker)
        card, best, worst = state.below[card], max(best, value), min(worst, value)
    if best >= worst:
        size = size_of_points(features, tables, best)
        count = add_sized(features, count, K.OPTION_SIZE, address, 1, size)
        size = size_of_points(features, tables, worst)
        count = add_sized(features, count, K.OPTION_SIZE, address, 2, size)
    if seat == state.asker:
        return count
    for other in range(tables.players):
        is_ahead = tables.sign * (features.score[other] - features.score[seat]) > 0
        rank += is_ahead and other != state.asker
    gap = size_of_points(features, tables, features.score[seat] - features.score[state.asker])
    is_waiting, kind = has(state.regs[R.WAITING], seat), _known_character(state, tables, seat)
    count = add_sized(features, count, K.OPTION_SIZE, address, 0, gap)
    count = add(features, count, K.RIVAL_RANK, address, has(tables.team[state.asker], seat), rank)
    return add(features, count, K.RIVAL_CHARACTER, address, is_waiting, kind)


@inline
def _read_option(
    features: Features, count: int, state: State, tables: RuleTables, index: int
) -> int:
    """Add the features of one option."""
    address, question, option = state.pc, state.question, state.options[index]
    if question == Question.PLAYER:
        return _read_rival(features, count, state, tables, option)
    if question == Question.PICK:
        option = state.kind[option]
        count = add(features, count, K.OPTION_IN_ROUND, 0, state.regs[R.ROUND], option)
    elif question == Question.CARD and option == R.UNSEEN:
        option = UNSEEN_KIND
    elif question == Question.CARD:
        option = state.kind[option]
        size = size_of_points(features, tables, kind_value(state, tables, option))
        count = add_sized(features, count, K.OPTION_SIZE, address, 0, size)
    elif question == Question.NUMBER:
        along = 2.0 * index / (state.option_count - 1) - 1.0
        count = add_sized(features, count, K.OPTION_SIZE, address, 0, along)
        count = add_sized(features, count, K.OPTION_SIZE, address, 1, along * along)
    return add(features, count, K.OPTION, address, 0, option)


@compiled
def read_features(features: Features, state: State, tables: RuleTables) -> None:
    """Read the features of the open question, which has several options."""
    round = state.regs[R.ROUND]
    count = add(features, features.first, K.QUESTION, state.pc, 0, 0)
    count = add(features, count, K.ROUND, round, state.last_round, 0)
    if tables.rounds > _FEW_ROUNDS:
        count = add_sized(features, count, K.LATENESS, 0, 0, round / tables.rounds)
    count = add(features, count, K.SEAT, 0, state.asker, 0)
    if state.regs[R.LEAD]:
        count = add(features, count, K.LEAD, 0, place_of(state, tables, state.regs[R.LEAD]), 0)
    count = _read_cards(features, count, state, tables)
    count = _read_players(features, count, state, tables)
    if features.counters:
        count = _read_counters(features, count, state, tables)
    if state.recalled:
        count = _read_answers(features, count, state, tables)
    if features.reads_further:
        count = read_further(features, count, state, tables)
    for index in range(state.option_count):
        features.option_start[index] = count
        count = _read_option(features, count, state, tables, index)
    features.option_start[state.option_count] = count
