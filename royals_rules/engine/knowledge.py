"""What one player knows, and whole games imagined to fit it."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question
from royals_rules.engine.machine import copy_game
from royals_rules.engine.native.jit import compiled
from royals_rules.engine.native.structs import Fixed, Link, Scalar, Struct
from royals_rules.engine.ops.common import has
from royals_rules.engine.state import ASKERS, KINDS, QUICK, RuleTables, State
from royals_rules.engine.streams import draw, reseed, roll
from royals_rules.support import limits


class Knowledge(Struct):
    """A game with one player's secrets alone left in it. A bot is given this, never the game."""

    table = Link(State)  # unseen faces are sorted, so their places say nothing
    unseen = Scalar[int]()
    cards = Fixed[int]("H", 2 * limits.CARDS)  # the unseen ones, mix after mix
    mix_start = Fixed[int]("H", 2 * limits.CARDS)  # where each one's mix begins in `cards`
    copies = Fixed[int]("H", KINDS)


def new_knowledge(opening: State) -> Knowledge:
    known = Knowledge()
    known.table = opening.clone()
    return known


@compiled
def _list_unseen(known: Knowledge, s: State, p: RuleTables, seat: int) -> None:
    count = 0
    for zone in range(p.zones):
        card = s.below[zone]
        while card != zone and not has(s.seen[zone], seat):
            known.cards[count] = card
            count += not has(s.seen[card], seat)
            card = s.below[card]
    known.unseen = count


@compiled
def _sort_mix(known: Knowledge, s: State, p: RuleTables, start: int) -> int:
    """Gather the mix of the card at `start`, sort its faces, and return where it ends."""
    mix = s.mix[known.cards[start]]
    end = start
    for index in range(start, known.unseen):
        card = known.cards[index]
        if s.mix[card] == mix:
            known.cards[index] = known.cards[end]
            known.cards[end] = card
            known.mix_start[end] = start
            known.copies[s.kind[card]] += 1
            end += 1
    kind = 0
    for index in range(start, end):
        while known.copies[kind] == 0:
            kind += 1
        known.copies[kind] -= 1
        s.kind[known.cards[index]] = kind
    return end


@compiled
def observe(known: Knowledge, game: State, p: RuleTables) -> None:
    """Take in the game as the player who is being asked knows it."""
    s, seat = known.table, game.asker
    copy_game(s, game, p)
    s.asker, s.question, s.option_count = seat, game.question, game.option_count
    for index in range(game.option_count):
        s.options[index] = game.options[index]
    _list_unseen(known, s, p, seat)
    start = 0
    while start < known.unseen:
        start = _sort_mix(known, s, p, start)
    if game.question == Question.PICK and not p.open_picks:
        # The others pick again, after this player and without seeing the pick.
        s.to_pick = p.everyone & ~(1 << seat)
        s.playing = 0
    for asker in range(ASKERS):
        s.policy[asker] = QUICK
        if asker != seat:
            s.streams[asker] = 0
    for other in range(p.players):
        s.regs[R.SCORE + other] = 0
        if not has(s.playing, other):
            s.picks[other] = 0
    s.regs[R.WINNERS] = s.pause = 0


@compiled
def imagine(world: State, known: Knowledge, p: RuleTables) -> None:
    """Deal the unseen faces afresh within each mix, and draw new luck for what is to come."""
    s = known.table
    copy_game(world, s, p)
    reseed(world, p, draw(s, s.asker))
    for index in range(1, known.unseen):
        start = known.mix_start[index]
        a = known.cards[index]
        b = known.cards[start + roll(world, R.DEALER, index - start + 1)]
        world.kind[a], world.kind[b] = world.kind[b], world.kind[a]
