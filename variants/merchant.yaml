# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Merchant, fa: بازرگان}
description:
  en: Earn a coin each round. The Merchant spends coins to draw as many cards, and keeps the best.
  fa: هر دور یک سکه می‌گیرید. بازرگان با هر سکه یک کارت می‌کشد و بهترینشان را نگه می‌دارد.

# A counter is a number that changes in play; a zone is one more place for cards.
counters:
  coins: {name: {en: coins, fa: سکه}}
zones:
  stall: {name: {en: stall, fa: بساط}, per: table}

triggers:
  wages: {when: round_start, do: [{gain: {amount: 1, counter: coins}}]}

characters:
  merchant:
    name: {en: Merchant, fa: بازرگان}
    priority: 6
    hand_value: 1
    text:   # printed in place of the sentences made from the steps
      en: Spend any number of coins to turn up as many cards from the deck, and keep the best. The rest go under the deck.
      fa: هر چند سکه که می‌خواهید خرج کنید، به همان تعداد کارت از دسته رو کنید و بهترینشان را نگه دارید. بقیه زیر دسته می‌روند.
    action:
      - choose_number: {as: spent, max: me.coins}
      - lose: {amount: spent, counter: coins}
      - draw: {count: spent, to: stall}
      - take: {from: stall, pick: highest}
      - move: {from: stall, to: deck, count: all}

words:
  wages: {en: Wages, fa: دستمزد}

examples:
  two coins buy a look at two cards:
    players: 2
    deck: [copper, copper, copper, copper, copper, copper, debt, crown]
    rounds:
      - {play: [prince, prince], answers: [copper, copper]}
      - {play: [merchant, guard], answers: [copper, copper, 2]}
    expect:
      piles: [[copper, copper, crown], [copper, copper]]
      counters: {coins: [0, 2]}
