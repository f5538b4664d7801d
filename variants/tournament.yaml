# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Tournament, fa: تورنمنت}
description:
  en: Classic for practised players, with even seats, few shared wins, and no character that must be played.
  fa: همان کلاسیک برای بازیکنان کارکشته، با جایگاه‌های برابر، برد مشترک کمتر و بدون شخصیتی که همه ناچار باشند بازی‌اش کنند.

# Each change answers something that `royals report classic` finds. No action changes.
order: {ties: random}             # the last Thief has the last word, which favoured the last seat

characters:
  prince: {hand_value: 1}         # so that first pick is sometimes worth its price
  thief: {hand_value: 3}          # at -2, everyone had to play him

scoring:
  tiebreak: [highest(me.pile)]    # the best single card splits equal totals

examples:
  a thief kept in hand is worth three:
    players: 2
    deck: [crown, gold, debt, copper, silver, debt, copper, silver, debt]
    ties: [p1, p2, p1]
    rounds:
      - {play: [prince, prince], answers: [crown, gold]}
      - {play: [guard, guard], answers: [silver, copper]}
      - {play: [queen, queen], answers: [copper, silver]}
    expect:
      hands: [[maid, thief], [maid, thief]]
      scores: [14, 14]
      winners: [p1]
