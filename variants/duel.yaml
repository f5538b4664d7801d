# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Duel, fa: دوئل}
description:
  en: Royals for two, with three characters and five score cards; small enough to solve exactly.
  fa: رویالز دونفره با سه شخصیت و پنج کارت امتیاز؛ آن‌قدر کوچک که بتوان آن را کامل حل کرد.

# The size of a game is the product of its choices, and of the ways to shuffle the deck.
players: 2
rounds: 2

characters:
  prince: null
  thief: null

# The first round's leftover card comes up again, so five cards fill two markets of three.
score_cards:
  copper: {copies: 2}
  gold: {copies: 2}
  crown: {copies: 1}
  silver: null
  debt: null
  ruin: null

examples:
  the leftover comes back:
    deck: [crown, gold, copper, gold, copper]
    rounds:
      - {play: [guard, maid], answers: [crown, gold]}
      - {play: [queen, guard], answers: [gold, copper]}
    expect:
      scores: [10, 9]
      winners: [p1]
