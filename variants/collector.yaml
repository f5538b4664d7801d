# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Collector, fa: مجموعه‌دار}
description:
  en: Bonuses for three of a kind, for most gold, and for four different kinds.
  fa: برای سه کارت یکسان، بیشترین طلا و چهار نوع کارت گوناگون پاداش می‌گیرید.

# A bonus is an expression, worked out for each player at the end.
# `count(me.pile, card == gold)` counts the cards in the pile for which the test is true.
scoring:
  bonuses:
    three_of_a_kind: >-
      4 if count(me.pile, card == copper) >= 3 or count(me.pile, card == silver) >= 3
      or count(me.pile, card == gold) >= 3 or count(me.pile, card == debt) >= 3 else 0
    most_gold: >-
      3 if count(me.pile, card == gold) > highest(opponents, count(player.pile, card == gold)) else 0
    variety: 3 if kinds(me.pile) >= 4 else 0

words:
  three_of_a_kind: {en: Three of a kind, fa: سه کارت یکسان}
  most_gold: {en: Most gold, fa: بیشترین طلا}
  variety: {en: Four kinds, fa: چهار نوع}

examples:
  three gold earn two bonuses:
    players: 2
    deck: [gold, copper, debt, gold, silver, debt, gold, crown, debt]
    rounds:
      - {play: [prince, prince], answers: [gold, copper]}
      - {play: [guard, guard], answers: [gold, silver]}
      - {play: [queen, queen], answers: [gold, crown]}
    expect:
      scores: [18, 10]

  the maid completes four kinds:
    players: 2
    deck: [gold, copper, debt, gold, silver, debt, gold, crown, debt]
    rounds:
      - {play: [prince, maid], answers: [gold, copper, p1, gold]}
      - {play: [guard, guard], answers: [gold, silver]}
      - {play: [queen, queen], answers: [debt, crown]}
    expect:
      scores: [4, 16]
