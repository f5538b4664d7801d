name:
  en: The same steps in two places
  fa: گام‌های یکسان در دو جا
description:
  en: The Prince and the Guard share one action, which drops a bad card.
  fa: شاهزاده و نگهبان اقدام مشترکی دارند که کارت بدی را دور می‌اندازد.
words:
  tidy_up: {en: tidy up, fa: خانه‌تکانی}

extends: classic
actions:
  tidy_up:
    - discard: {where: card.value < 0, pick: lowest}
characters:
  prince: {action: [{do: tidy_up}]}
  guard: {action: [protect, {do: tidy_up}]}
