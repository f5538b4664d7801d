# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Long reign, fa: سلطنت دراز}
description:
  en: Six rounds with a larger deck. Used characters return to hand after the third.
  fa: شش دور با دسته‌ای بزرگ‌تر. شخصیت‌های بازی‌شده پس از دور سوم به دست برمی‌گردند.

rounds: 6

score_cards:   # only the copies change; the values are inherited
  copper: {copies: 16}
  silver: {copies: 16}
  gold: {copies: 12}
  crown: {copies: 4}
  debt: {copies: 8}
  ruin: {copies: 4}

# A trigger runs steps when something happens, once for each player.
triggers:
  second_wind:
    when: before_market   # by now the third round's character is among the used ones
    where: round == 4
    do:
      - move: {from: me.used, to: me.hand, count: all}

words:
  second_wind: {en: Second wind, fa: نفس تازه}

examples:
  the prince can be played again in round four:
    players: 2
    rounds:
      - {play: [prince, prince], answers: [copper, copper]}
      - {play: [guard, guard], answers: [copper, copper]}
      - {play: [queen, queen], answers: [copper, copper]}
      - {play: [prince, queen], answers: [copper, copper]}
    expect:
      hands: [[guard, maid, thief, queen], [prince, guard, maid, thief]]
