name:
  en: Keep a card, and pass the rest
  fa: یک کارت نگه دارید و بقیه را رد کنید
description:
  en: Score cards come from packets that go round, and not from a market.
  fa: کارت‌های امتیاز به‌جای بازار از بسته‌هایی می‌آیند که دست‌به‌دست می‌شوند.
words:
  packet: {en: packet, fa: بسته}
  deal: {en: deal, fa: پخش}
  keep: {en: keep, fa: نگه داشتن}
  hand_on: {en: hand on, fa: رد کردن}

extends: classic
piles: hidden
zones:
  packet: {seen_by: owner}
market: {size: 0}
turn: [act]
triggers:
  deal: {when: setup, do: [{draw: {count: rounds, to: me.packet}}]}
  keep: {when: round_start, do: [{take: {from: me.packet, face_down: true}}]}
  hand_on: {when: round_start, once: true, do: [{pass: packet}]}
