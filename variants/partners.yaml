# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Partners, fa: یارها}
description:
  en: Two teams, for four or six players.
  fa: دو تیم، برای چهار یا شش بازیکن.

players: [4, 6]

# Odd seats play against even ones. Totals are added, and `opponent` never means a teammate.
scoring: {teams: 2}

examples:
  the better pair wins, not the best player:
    players: 4
    deck: [crown, gold, ruin, silver, debt, copper, copper, copper, copper, debt, copper, copper, copper, copper]
    rounds:
      - {play: [prince, prince, prince, prince], answers: [crown, gold, ruin, silver]}
      - {play: [guard, guard, guard, guard], answers: [copper, copper, copper, copper]}
      - {play: [queen, queen, queen, queen], answers: [copper, copper, copper, copper]}
    expect:
      scores: [9, 7, 2, 6]
      winners: [p2, p4]
