# All bid at once. `bid` only fills a counter; the steps after it say who wins and who pays.
name:
  en: A sealed bid
  fa: پیشنهاد سربسته
description:
  en: After each round, all bid points at once for the top card of the deck.
  fa: پس از هر دور، همه هم‌زمان برای کارت رویی دسته امتیاز پیشنهاد می‌دهند.
words:
  price: {en: price, fa: قیمت}
  sale: {en: sale, fa: حراج}
  pay: {en: pay, fa: پرداخت}

extends: classic
counters:
  price: {}
triggers:
  sale:
    when: round_end
    once: true
    do:
      - bid: {into: price, max: 4, prompt: {en: "How many points for the top card of the deck?", fa: "برای کارت روی دسته چند امتیاز می‌دهید؟"}}
  pay:
    when: round_end
    where: me.price > highest(opponents, player.price)
    do: [{lose: me.price}, draw]
