"""What one player knows, and whole games imagined to fit it."""

from royals_rules.bytecode import registers as R
from royals_rules.engine.machine import copy_game
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.structs import Fixed, Link, Scalar, Struct
from royals_rules.engine.ops.common import has
from royals_rules.engine.ops.hidden_picks import guess_hidden_picks
from royals_rules.engine.ops.polls import reopen_poll
from royals_rules.engine.state import ASKERS, KINDS, QUICK, SEATS, RuleTables, State
from royals_rules.engine.streams import draw, reseed, roll
from royals_rules.support import limits


class Knowledge(Struct):
    """A game with one player's secrets alone left in it. A bot is given this, never the game."""

    table = Link(State)  # unseen faces are sorted, so their places say nothing
    unseen = Scalar[int]()  # how many cards the player has not seen
    cards = Fixed[int]("H", 2 * limits.CARDS)  # the unseen ones, mix after mix
    mix_start = Fixed[int]("H", 2 * limits.CARDS)  # where each one's mix begins in `cards`
    copies = Fixed[int]("H", KINDS)  # scratch, for sorting; all 0 in between


def new_knowledge(opening: State) -> Knowledge:
    """Return the memory for observing games that begin at this opening."""
    known = Knowledge()
    known.table = opening.clone()
    return known


@compiled
def _list_unseen(known: Knowledge, state: State, tables: RuleTables, seat: int) -> None:
    """List the cards whose faces a seat does not know."""
    count = 0
    for zone in range(tables.zones):
        card = state.below[zone]
        while card != zone and not has(state.seen[zone], seat):
            known.cards[count] = card
            count += not has(state.seen[card], seat)
            card = state.below[card]
    known.unseen = count


@compiled
def _sort_mix(known: Knowledge, state: State, tables: RuleTables, start: int) -> int:
    """Gather the mix of the card at `start`, sort its faces, and return where it ends."""
    mix = state.mix[known.cards[start]]
    end = start
    for index in range(start, known.unseen):
        card = known.cards[index]
        if state.mix[card] == mix:
            known.cards[index] = known.cards[end]
            known.cards[end] = card
            known.mix_start[end] = start
            known.copies[state.kind[card]] += 1
            end += 1
    kind = 0
    for index in range(start, end):
        while known.copies[kind] == 0:
            kind += 1
        known.copies[kind] -= 1
        state.kind[known.cards[index]] = kind
    return end


@inline
def _keep_only_counts(state: State, tables: RuleTables, seat: int) -> None:
    """Put what a seat has been able to count in place of the others' secret counters."""
    for index in range(tables.secrets):
        row = tables.secret_row[index]
        for other in range(tables.players):
            if other != seat:
                state.regs[row + other] = state.regs[row + tables.players + other]


@compiled
def observe(known: Knowledge, game: State, tables: RuleTables) -> None:
    """Take in the game as the player who is being asked knows it."""
    state, seat = known.table, game.asker
    copy_game(state, game, tables)
    state.asker, state.question, state.option_count = seat, game.question, game.option_count
    for index in range(game.option_count):
        state.options[index] = game.options[index]
    _list_unseen(known, state, tables, seat)
    start = 0
    while start < known.unseen:
        start = _sort_mix(known, state, tables, start)
    if state.hidden:
        guess_hidden_picks(state, tables, seat)
    _keep_only_counts(state, tables, seat)
    state.sealed = game.sealed
    if game.sealed:
        reopen_poll(state)
    for asker in range(ASKERS):
        state.policy[asker] = QUICK
        if asker != seat:
            state.streams[asker] = 0
    for other in range(tables.players):
        state.regs[R.SCORE + other] = 0
        for slot in range(other, tables.picks * SEATS, SEATS):
            state.picks[slot] *= has(state.playing, slot)
    state.regs[R.WINNERS] = state.pause = 0


@compiled
def imagine(world: State, known: Knowledge, tables: RuleTables) -> None:
    """Deal the unseen faces afresh within each mix, and draw new luck for what is to come."""
    state = known.table
    copy_game(world, state, tables)
    reseed(world, tables, draw(state, state.asker))
    for index in range(1, known.unseen):
        start = known.mix_start[index]
        card = known.cards[index]
        other = known.cards[start + roll(world, R.DEALER, index - start + 1)]
        world.kind[card], world.kind[other] = world.kind[other], world.kind[card]
    if world.hidden:
        guess_hidden_picks(world, tables, state.asker)
