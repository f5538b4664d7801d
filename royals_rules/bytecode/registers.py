"""Registers and zones that have the same number in every program."""

from royals_rules.support.limits import PICKS, PLAYERS

ROUND = 0  # from 1; 0 during the set-up
LEAD = 1  # the seat that picks first, and that ties count from

# Sets of players, a bit for each seat.
ALIVE = 2  # not eliminated
PROTECTED = 3
ACTED = 4  # their turn has begun this round
WAITING = 5  # a turn is still to come this round
WINNERS = 6  # set by scoring
WILLING = 7  # the steps under way follow from their own answer, so nothing shields them

# Rows, a register for each seat.
POINTS = 8  # gained by steps, not from cards
CHARACTER = POINTS + PLAYERS  # the kind revealed this round, or NO_KIND
PRIORITY = CHARACTER + PLAYERS
POSITION = PRIORITY + PLAYERS  # in the order of turns, from 1; 0 before the reveal
SCORE = POSITION + PLAYERS  # the whole score, set by scoring

FIRST_FREE = SCORE + PLAYERS

# A pick of the round has a *slot*: its seat, plus PLAYERS for each earlier pick of that seat. So a
# row by slot begins with a row by seat, and with one pick a round it is nothing more.
SLOTS = PICKS * PLAYERS
FIRST_SEATS_SLOTS = sum(1 << slot for slot in range(0, SLOTS, PLAYERS))  # as a set

LIST_HEADER = 2  # a queue or a list in registers has this many before its entries

DECK = 0
MARKET = 1
DISCARD = 2
RESERVE = 3
PILES = 4  # seat 1's pile; the other seats' follow

# Stand-ins for a seat.
NOBODY = -1  # also the viewer who sees every face
CHANCE = PLAYERS
DEALER = PLAYERS + 1

# Stand-ins for a card or a kind. Cards are numbered after the zones, so no card is 0.
NO_CARD = -1
UNSEEN = 0
NO_KIND = -1
