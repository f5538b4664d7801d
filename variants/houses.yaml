# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Houses, fa: خاندان‌ها}
description:
  en: Each player is dealt a house card with a lasting power.
  fa: به هر بازیکن یک کارت خاندان با توانی ماندگار داده می‌شود.

zones:
  houses: {name: {en: house deck, fa: دستهٔ خاندان}, per: table, seen_by: nobody}
  house: {name: {en: house, fa: خاندان}}

triggers:
  birthright: {when: setup, do: [{move: {from: houses, to: me.house}}]}

score_cards:
  bankers:
    name: {en: Bankers, fa: صرافان}
    copies: 2
    start: houses
    triggers:
      power: {when: round_end, while: house, do: [{gain: 1}]}
  smiths:
    name: {en: Smiths, fa: مسگران}
    copies: 2
    start: houses
    triggers:
      power: {when: card_gained, while: house, where: card == copper, do: [{gain: 3}]}
  judges:
    name: {en: Judges, fa: قاضیان}
    copies: 2
    start: houses
    triggers:
      power: {when: targeted, while: house, verbs: [steal, swap], do: [prevent]}

words:
  birthright: {en: Birthright, fa: تبار}
  power: {en: House power, fa: توان خاندان}

examples:
  each house has its power:
    players: 3
    deck: [gold, silver, copper, debt]
    stacks: {houses: [judges, bankers, smiths]}
    rounds:
      - play: [prince, guard, maid]
        answers: [gold, silver, copper, p1]   # the Judges stop the Maid
    expect:
      scores: [3, 3, 4]
