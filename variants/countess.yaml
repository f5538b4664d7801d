# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Countess, fa: کنتس}
description:
  en: The Countess must be played by whoever leads on points, and the Herald makes you act early next round.
  fa: هر کس در امتیاز جلو باشد باید کنتس را بازی کند، و جارچی نوبت دور بعدتان را جلو می‌اندازد.

rounds: 4

characters:
  countess:
    name: {en: Countess, fa: کنتس}
    priority: 8
    hand_value: 3
    must_play: me.score > highest(opponents)
  herald:
    name: {en: Herald, fa: جارچی}
    priority: 6
    hand_value: 1
    action:
      - gain: 1
      - shift_priority: -4      # at the next reveal only

examples:
  the herald's maid goes before the prince:
    players: 2
    deck: [copper, silver, debt, crown, gold, debt]
    rounds:
      - {play: [herald, guard], answers: [silver, copper]}
      - {play: [maid, prince], answers: [crown, p2, silver, gold]}
    expect:
      piles: [[copper, crown, silver], [gold]]

  whoever is ahead plays the countess:
    players: 2
    deck: [crown, copper, debt, gold, silver, debt]
    rounds:
      - {play: [prince, guard], answers: [crown, copper]}
      - {play: [countess, prince], answers: [gold, silver]}
    expect:
      scores: [7, 4]
