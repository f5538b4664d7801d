# The others may count what they see you gain, so it is the secret bid that hides your coins.
name:
  en: Secret coins
  fa: سکه‌های پنهان
description:
  en: Before the first round, everyone secretly sets aside up to 3 coins. Each costs a point, and the biggest hoard scores 5.
  fa: پیش از دور نخست، هر کس پنهانی تا ۳ سکه کنار می‌گذارد. هر سکه یک امتیاز خرج دارد و بزرگ‌ترین گنج ۵ امتیاز می‌گیرد.
words:
  hoarding: {en: hoarding, fa: گنج نهادن}
  hoard_cost: {en: cost of the hoard, fa: خرج گنج}
  biggest_hoard: {en: biggest hoard, fa: بزرگ‌ترین گنج}

extends: classic
counters:
  hoard: {name: {en: "hoarded coins", fa: "سکه‌های گنج"}, seen_by: owner}
triggers:
  hoarding: {when: setup, once: true, do: [{bid: {into: hoard, max: 3}}]}
scoring:
  bonuses: {hoard_cost: -me.hoard}
  majorities:
    biggest_hoard: {of: me.hoard, points: [5]}
