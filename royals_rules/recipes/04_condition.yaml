# `then` and `else` line up under `if`.
name:
  en: Only in some cases
  fa: فقط در بعضی حالت‌ها
description:
  en: A character waits for the second round, and gives more to whoever is behind.
  fa: شخصیتی تا دور دوم صبر می‌کند و به بازیکن عقب‌مانده بیشتر می‌دهد.

extends: classic
characters:
  queen:
    playable: round > 1
    action:
      - if: me.score == lowest(everyone)
        then: [{gain: 4}]
        else: [{gain: 1}]
