name:
  en: A pot that grows
  fa: صندوقی که بزرگ می‌شود
description:
  en: Points pile up each round, until a character takes them all.
  fa: هر دور امتیاز جمع می‌شود تا شخصیتی همه را بردارد.
words:
  pot: {en: pot, fa: صندوق}
  grow: {en: grow, fa: رشد صندوق}

extends: classic
counters:
  pot: {per: table}
triggers:
  grow: {when: round_start, once: true, do: [{gain: {amount: 2, counter: pot}}]}
characters:
  guard:
    action:
      - gain: pot
      - set: {counter: pot, value: 0}
