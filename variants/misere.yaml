# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Misère, fa: وارونه}
description:
  en: The lowest total wins, and the Maid gives a card away.
  fa: کمترین امتیاز برنده است و کنیز یک کارت می‌بخشد.

# The bots need no telling: they play for whichever total wins.
scoring: {winner: lowest}

characters:
  maid:
    action: [give]   # from her own pile to an opponent's; she chooses both

examples:
  the maid is rid of the crown:
    players: 2
    rounds:
      - {play: [prince, maid], answers: [debt, crown, p1, crown]}
      - {play: [queen, queen], answers: [copper, copper]}
      - {play: [guard, guard], answers: [copper, copper]}
    deck: [debt, crown, gold]
    expect:
      scores: [8, 4]
      winners: [p2]
