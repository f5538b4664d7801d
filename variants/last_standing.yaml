# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Last standing, fa: آخرین بازمانده}
description:
  en: From the second round on, the one player with the lowest score is out.
  fa: از دور دوم به بعد، بازیکنی که به‌تنهایی کمترین امتیاز را دارد حذف می‌شود.

rounds: 4

# `where` is tested for everyone before the steps run for anyone, so only one player goes.
# If the lowest score is shared, nobody is below all their opponents, and all stay.
triggers:
  knockout:
    when: round_end
    where: round >= 2 and me.score < lowest(opponents)
    do:
      - eliminate: {who: me}

words:
  knockout: {en: Knockout, fa: حذف}

examples:
  the game ends when one is left:
    players: 2
    deck: [gold, copper, debt]
    rounds:
      - {play: [prince, prince], answers: [gold, copper]}
      - {play: [queen, guard], answers: [copper, copper]}
    expect:
      scores: [8, 5]
      winners: [p1]

  an eliminated player sits out:
    players: 3
    deck: [gold, debt, silver, ruin]
    rounds:
      - {play: [prince, prince, prince], answers: [gold, debt, silver]}
      - {play: [guard, guard, guard], answers: [copper, copper, copper]}
      - {play: [queen, null, queen], answers: [copper, copper]}
    expect:
      winners: [p1]
