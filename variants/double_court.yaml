# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Double court, fa: دربار دوگانه}
description:
  en: Two characters a round, for two or three players.
  fa: هر دور دو شخصیت، برای دو یا سه بازیکن.

players: [2, 3]

# Each picked card has its own place in the order, and its own turn.
picks: {count: 2}
market: {size: 2 * players + 1}

# Three rounds use six characters, so each hand has eight.
characters:
  prince: {copies: 2}
  guard: {copies: 2}
  maid: {copies: 2}

examples:
  four turns in a round:
    players: 2
    deck: [crown, gold, silver, copper, debt]
    rounds:
      - play: [[prince, queen], [guard, guard]]
        answers: [crown, gold, silver, copper]
    expect:
      piles: [[crown, copper], [gold, silver]]
      scores: [8, 5]
