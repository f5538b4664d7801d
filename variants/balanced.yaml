# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Balanced, fa: متعادل}
description:
  en: Classic with even seats, few shared wins and a milder Thief. Practised players always play its Queen.
  fa: همان کلاسیک، با جایگاه‌های برابر، برد مشترک کمتر و دزدی ملایم‌تر. بازیکنان کارکشته همیشه ملکه‌اش را بازی می‌کنند.

# These rules suit a first evening, as `greedy` bots play it. For practised players, see tournament.
order: {ties: random}             # the last Thief has the last word, which favoured the last seat

characters:                       # the values in hand are from `royals tune --bots greedy`
  maid: {hand_value: 3}
  thief:
    hand_value: 2                 # at -2, everyone had to play him
    action:                       # exchanging any two cards in the last round won too often
      - swap: {first: {from: me.pile}, second: {from: opponent.pile, pick: random}}
  queen: {hand_value: 2}          # at +3, new players hardly ever played her

scoring:
  tiebreak: [highest(me.pile)]    # the best single card splits equal totals

examples:
  the crown splits equal totals:
    players: 2
    deck: [crown, gold, debt, copper, silver, debt, copper, silver, debt]
    ties: [p1, p2, p1]
    rounds:
      - {play: [prince, prince], answers: [crown, gold]}
      - {play: [guard, guard], answers: [silver, copper]}
      - {play: [queen, queen], answers: [copper, silver]}
    expect:
      scores: [14, 14]
      winners: [p1]
