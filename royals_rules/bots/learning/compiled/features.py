"""What the player who is asked can see, as a list of features.

A feature is a key and a size. Seats are counted clockwise from the asker, so that one network
serves them all. A face counts only if the asker has seen it. A number gives two features: its
exact value, as a rule may turn on a counter being just 12, and its size, which carries over to
values that training never met.

Only this and `further_features.py` read the game.
"""

from royals_rules.bots.learning.compiled.further_features import read_further
from royals_rules.bots.learning.compiled.sight import (
    DEPTH_READ,
    EVERY_CARD,
    FROM_THE_TOP,
    UNSEEN_KIND,
    WIDEST_GAP,
    Sight,
    add,
    add_sized,
    bounded,
    feature_key,
    place_of,
    size_of_points,
    squashed,
)
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.ops.common import has, kind_value
from royals_rules.engine.ops.recalling import WORD_BITS
from royals_rules.engine.state import RECALLED, SEATS, RuleTables, State
from royals_rules.support import limits

# The families of features; `further_features.py` has more. Those of the table:
(
    _QUESTION,
    _ROUND,
    _LATENESS,
    _SEAT,
    _LEAD,
    _CARD,
    _NEXT_CARD,
    _CHARACTER,
    _STATUS,
    _GAP,
    _GAP_SIZE,
    _STANDING,
    _COUNTER,
    _COUNTER_SIZE,
    _ANSWER,
    _ANSWER_SIZE,
    _LAST_WORD,
) = range(1, 18)
# Those of an option:
_OPTION, _OPTION_IN_ROUND, _OPTION_SIZE, _RIVAL_CHARACTER, _RIVAL_RANK = range(18, 23)

_COUNTER_STEPS = 64  # a counter that gets larger than this is rounded
_LARGEST_EXACT = 1000


@inline
def _read_stack(sight: Sight, count: int, state: State, zone: int) -> int:
    """Add the known faces near the top of a face-down stack, and its size if it is nearly gone."""
    card, depth = state.below[zone], 0
    while card != zone and depth < DEPTH_READ:
        if has(state.seen[card], state.asker):
            count = add(sight, count, _NEXT_CARD, zone, depth, state.kind[card])
        card, depth = state.below[card], depth + 1
    if card == zone:
        count = add(sight, count, _NEXT_CARD, zone, depth, UNSEEN_KIND)
    return count


@inline
def _read_zone(sight: Sight, count: int, state: State, tables: RuleTables, zone: int) -> int:
    """Add a feature for each card of a zone, and add the values that are known to its owner's."""
    asker, owner = state.asker, tables.owner[zone]
    if owner == R.NOBODY:
        key = feature_key(_CARD, zone, 0, 0)
    else:
        key = feature_key(_CARD, zone - owner, place_of(state, tables, owner), 0)
    # This is the innermost loop of training, so it has no branch that depends on a card.
    keys, sizes, card = sight.keys, sight.sizes, state.below[zone]
    points, best, worst, unseen = 0, -limits.NUMBER, limits.NUMBER, 0
    while card != zone:
        is_seen, kind = state.seen[card] >> asker & 1, state.kind[card]
        keys[count], sizes[count] = key | (kind if is_seen else UNSEEN_KIND), 1.0
        value = kind_value(state, tables, kind) * is_seen
        points += value
        best, worst = max(best, value), min(worst, value)
        unseen |= 1 - is_seen
        count, card = count + 1, state.below[card]
    if tables.counts_for[zone] != R.NOBODY:
        sight.score[owner] += points
        if zone == R.PILES + owner:
            sight.best_card[owner], sight.worst_card[owner] = best, worst
        elif zone == tables.hands + owner:
            sight.hides_cards[owner] = unseen
    return count


@compiled
def _read_cards(sight: Sight, count: int, state: State, tables: RuleTables) -> int:
    """Add the features of the cards, and work out the scores as the asker knows them."""
    for seat in range(tables.players):
        sight.score[seat] = state.regs[R.POINTS + seat]
    for index in range(sight.zones):
        zone = sight.zone[index]
        reading = sight.zone_reading[zone]
        if reading == FROM_THE_TOP:
            count = _read_stack(sight, count, state, zone)
        elif reading == EVERY_CARD or sight.hides_cards[tables.owner[zone]]:
            count = _read_zone(sight, count, state, tables, zone)
    return count


@inline
def _side_score(sight: Sight, tables: RuleTables, seat: int) -> int:
    """Return the known score of a seat's whole side."""
    if tables.sides == tables.players:
        return sight.score[seat]
    score = 0
    for mate in range(tables.players):
        if has(tables.team[seat], mate):
            score += sight.score[mate]
    return score


@inline
def _known_character(state: State, tables: RuleTables, seat: int) -> int:
    """Return the kind that a seat plays this round, or NO_KIND if the asker cannot tell."""
    kind = state.regs[R.CHARACTER + seat]
    if kind == R.NO_KIND and tables.open_picks and has(state.playing, seat):
        return state.kind[state.picks[seat]]
    return kind


@compiled
def _read_players(sight: Sight, count: int, state: State, tables: RuleTables) -> int:
    """Add each player's character, status and score, and how the asker stands to the best."""
    asker = state.asker
    mine, behind = _side_score(sight, tables, asker), -2 * SEATS * limits.NUMBER
    for seat in range(tables.players):
        place, kind = place_of(state, tables, seat), _known_character(state, tables, seat)
        is_waiting, is_in = has(state.regs[R.WAITING], seat), has(state.regs[R.ALIVE], seat)
        if kind != R.NO_KIND:
            count = add(sight, count, _CHARACTER, is_waiting, place, kind)
        if has(state.regs[R.PROTECTED], seat) or not is_in:
            count = add(sight, count, _STATUS, is_in, place, 0)
        if state.last_word[seat] and seat != asker:
            word = state.last_word[seat]
            count = add(sight, count, _LAST_WORD, word >> WORD_BITS, place, word)
        if is_in and not has(tables.team[asker], seat):
            gap = _side_score(sight, tables, seat) - mine
            behind = max(behind, tables.sign * gap)
            count = add(sight, count, _GAP, 0, place, bounded(int(gap / sight.unit), WIDEST_GAP))
            count = add_sized(sight, count, _GAP_SIZE, 0, place, size_of_points(sight, tables, gap))
    exact = bounded(int(behind / sight.unit), WIDEST_GAP)
    count = add(sight, count, _GAP, 0, 0, exact)
    return add_sized(sight, count, _STANDING, 0, 0, squashed(behind / sight.usual_gap))


@compiled
def _read_counters(sight: Sight, count: int, state: State, tables: RuleTables) -> int:
    """Add every counter of every player, and of the table."""
    for index in range(sight.counters):
        scale, seats = sight.counter_scale[index], sight.counter_seats[index]
        for seat in range(seats):
            value = state.regs[sight.counter_row[index] + seat]
            place = place_of(state, tables, seat) if seats > 1 else 0
            steps = value if scale <= _COUNTER_STEPS else value * _COUNTER_STEPS // scale
            count = add(sight, count, _COUNTER, index, place, bounded(steps, _LARGEST_EXACT))
            if value:
                size = squashed(2.0 * value / scale)
                count = add_sized(sight, count, _COUNTER_SIZE, index, place, size)
    return count


@compiled
def _read_answers(sight: Sight, count: int, state: State, tables: RuleTables) -> int:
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
            count = add_sized(sight, count, _ANSWER_SIZE, address, place, size)
        elif question == Question.CARD and has(state.recalled_extra[at], state.asker):
            size = size_of_points(sight, tables, kind_value(state, tables, answer))
            count = add_sized(sight, count, _ANSWER_SIZE, address, place, size)
        elif question == Question.CARD:
            answer = UNSEEN_KIND
        count = add(sight, count, _ANSWER, address, place, answer)
    return count


@inline
def _read_rival(sight: Sight, count: int, state: State, tables: RuleTables, seat: int) -> int:
    """Add the features of a player who is on offer."""
    address, rank = state.pc, 0
    count = add(sight, count, _OPTION, address, 0, place_of(state, tables, seat))
    if sight.best_card[seat] >= sight.worst_card[seat]:
        best, worst = sight.best_card[seat], sight.worst_card[seat]
        count = add_sized(
            sight, count, _OPTION_SIZE, address, 1, size_of_points(sight, tables, best)
        )
        count = add_sized(
            sight, count, _OPTION_SIZE, address, 2, size_of_points(sight, tables, worst)
        )
    if seat == state.asker:
        return count
    for other in range(tables.players):
        is_ahead = tables.sign * (sight.score[other] - sight.score[seat]) > 0
        rank += is_ahead and other != state.asker
    gap = size_of_points(sight, tables, sight.score[seat] - sight.score[state.asker])
    is_waiting, kind = has(state.regs[R.WAITING], seat), _known_character(state, tables, seat)
    count = add_sized(sight, count, _OPTION_SIZE, address, 0, gap)
    count = add(sight, count, _RIVAL_RANK, address, has(tables.team[state.asker], seat), rank)
    return add(sight, count, _RIVAL_CHARACTER, address, is_waiting, kind)


@inline
def _read_option(sight: Sight, count: int, state: State, tables: RuleTables, index: int) -> int:
    """Add the features of one option."""
    address, question, option = state.pc, state.question, state.options[index]
    if question == Question.PLAYER:
        return _read_rival(sight, count, state, tables, option)
    if question == Question.PICK:
        option = state.kind[option]
        count = add(sight, count, _OPTION_IN_ROUND, 0, state.regs[R.ROUND], option)
    elif question == Question.CARD and option == R.UNSEEN:
        option = UNSEEN_KIND
    elif question == Question.CARD:
        option = state.kind[option]
        size = size_of_points(sight, tables, kind_value(state, tables, option))
        count = add_sized(sight, count, _OPTION_SIZE, address, 0, size)
    elif question == Question.NUMBER:
        along = 2.0 * index / (state.option_count - 1) - 1.0
        count = add_sized(sight, count, _OPTION_SIZE, address, 0, along)
        count = add_sized(sight, count, _OPTION_SIZE, address, 1, along * along)
    return add(sight, count, _OPTION, address, 0, option)


@compiled
def look(sight: Sight, state: State, tables: RuleTables) -> None:
    """Fill `sight` with the features of the open question, which has several options."""
    round = state.regs[R.ROUND]
    count = add(sight, 0, _QUESTION, state.pc, 0, 0)
    count = add(sight, count, _ROUND, round, state.last_round, 0)
    count = add_sized(sight, count, _LATENESS, 0, 0, round / tables.rounds)
    count = add(sight, count, _SEAT, 0, state.asker, 0)
    if state.regs[R.LEAD]:
        count = add(sight, count, _LEAD, 0, place_of(state, tables, state.regs[R.LEAD]), 0)
    count = _read_cards(sight, count, state, tables)
    count = _read_players(sight, count, state, tables)
    count = _read_counters(sight, count, state, tables)
    count = _read_answers(sight, count, state, tables)
    if sight.reads_further:
        count = read_further(sight, count, state, tables)
    for index in range(state.option_count):
        sight.option_start[index] = count
        count = _read_option(sight, count, state, tables, index)
    sight.option_start[state.option_count] = count
