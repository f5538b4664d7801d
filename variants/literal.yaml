# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Literal, fa: موبه‌مو}
description:
  en: Only the Prince takes a card from the market.
  fa: فقط شاهزاده از بازار کارت برمی‌دارد.

# A list replaces the inherited one, so `take` is gone from the turn.
turn: [act]

# A mapping is merged with the inherited one, so the Prince keeps his priority and hand value.
characters:
  prince:
    action: [take]

examples:
  only the prince takes:
    players: 3
    deck: [gold, copper, silver, debt]
    rounds:
      - play: [queen, prince, guard]
        answers: [gold]
    expect:
      piles: [[], [gold], []]
      scores: [2, 3, 0]

  a maid with nobody to rob:
    players: 2
    rounds:
      - play: [maid, thief]
    expect:
      scores: [0, 0]
