# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Omens, fa: فال}
description:
  en: An omen is turned up each round, and changes that round for everyone.
  fa: هر دور یک کارت فال رو می‌شود و آن دور را برای همه تغییر می‌دهد.

# An event deck is a zone that nobody sees, so it is shuffled. `start` puts cards in it.
zones:
  omens: {name: {en: omen deck, fa: دستهٔ فال}, per: table, seen_by: nobody}
  sky: {name: {en: sky, fa: آسمان}, per: table}

score_cards:
  feast:
    name: {en: Feast, fa: جشن}
    copies: 2
    start: omens
    text: {en: "After the turns, everyone draws a card.", fa: پس از نوبت‌ها همه یک کارت می‌کشند.}
  storm:
    name: {en: Storm, fa: توفان}
    copies: 2
    start: omens
    text: {en: "After the turns, everyone discards their highest card.", fa: پس از نوبت‌ها همه بالاترین کارتشان را دور می‌اندازند.}
  calm:
    name: {en: Calm, fa: آرامش}
    copies: 2
    start: omens
    text: {en: "Nothing happens.", fa: اتفاقی نمی‌افتد.}

triggers:
  new_omen:
    when: before_market
    once: true   # for the table, not for each player
    do:
      - move: {from: sky, to: omens, count: all}
      - move: {from: omens, to: sky}
  feast_day: {when: round_end, where: "count(sky, card == feast)", do: [draw]}
  storm_day: {when: round_end, where: "count(sky, card == storm)", do: [{discard: {pick: highest}}]}

words:
  new_omen: {en: New omen, fa: فال تازه}
  feast_day: {en: Feast day, fa: روز جشن}
  storm_day: {en: Storm day, fa: روز توفان}

examples:
  a feast and then a storm:
    players: 2
    deck: [gold, silver, debt, crown, copper]
    stacks: {omens: [feast, storm]}
    rounds:
      - {play: [prince, prince], answers: [gold, silver]}
      - {play: [guard, guard], answers: [copper, copper]}
    expect:
      piles: [[gold, copper], [copper, copper]]
