# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Auction, fa: مزایده}
description:
  en: Sealed bids of coins decide the order of turns, and are paid.
  fa: پیشنهادهای سربستهٔ سکه ترتیب نوبت‌ها را تعیین می‌کنند و پرداخت می‌شوند.

counters:
  coins: {name: {en: coins, fa: سکه}, start: 6}
  price: {name: {en: bid, fa: پیشنهاد}}

triggers:
  sealed_bids:
    when: round_start
    once: true
    do:
      - bid:
          into: price
          max: player.coins
          prompt: {en: "How many coins do you bid?", fa: "چند سکه پیشنهاد می‌دهید؟"}
  payment: {when: round_start, do: [{lose: {amount: me.price, counter: coins}}]}

# The highest bid goes first; priority splits equal bids.
order: {by: [-me.price, me.priority]}

scoring:
  bonuses: {savings: me.coins // 2}

words:
  sealed_bids: {en: Sealed bids, fa: پیشنهادهای سربسته}
  payment: {en: Payment, fa: پرداخت}
  savings: {en: Savings, fa: پس‌انداز}

examples:
  the higher bid goes before the prince, and both are paid:
    players: 2
    deck: [crown, copper, debt]
    rounds:
      - play: [prince, guard]
        answers: [1, 4, crown, copper]   # the bids come first, from the lead
    expect:
      piles: [[copper], [crown]]
      counters: {coins: [5, 2]}
