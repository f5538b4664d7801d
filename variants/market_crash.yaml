# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Market crash, fa: سقوط بازار}
description:
  en: News after each round changes what gold and silver are worth.
  fa: خبری که پس از هر دور می‌رسد ارزش طلا و نقره را تغییر می‌دهد.

zones:
  rumours: {name: {en: news deck, fa: دستهٔ خبر}, per: table, seen_by: nobody}
  news: {name: {en: news, fa: خبر}, per: table}

# You see the news before you pick, and it takes effect after the turns.
triggers:
  fresh_news:
    when: before_market
    once: true
    do:
      - move: {from: news, to: discard, count: all}
      - move: {from: rumours, to: news}

score_cards:
  crash:
    name: {en: Crash, fa: سقوط}
    copies: 2
    start: rumours
    triggers:
      prices: {when: round_end, while: news, do: [{revalue: {kind: gold, value: 0}}]}
  gold_rush:
    name: {en: Gold rush, fa: تب طلا}
    copies: 2
    start: rumours
    triggers:
      prices: {when: round_end, while: news, do: [{revalue: {kind: gold, value: 5}}]}
  silver_boom:
    name: {en: Silver boom, fa: رونق نقره}
    copies: 2
    start: rumours
    triggers:
      prices: {when: round_end, while: news, do: [{revalue: {kind: silver, value: silver.value + 1}}]}

words:
  fresh_news: {en: Fresh news, fa: خبر تازه}
  prices: {en: New prices, fa: قیمت‌های تازه}

examples:
  gold crashes, and then silver booms:
    players: 2
    deck: [gold, silver, debt, gold, silver, debt]
    stacks: {rumours: [crash, silver_boom]}
    rounds:
      - {play: [prince, prince], answers: [gold, silver]}
      - {play: [guard, guard], answers: [gold, silver]}
    expect:
      scores: [0, 6]
