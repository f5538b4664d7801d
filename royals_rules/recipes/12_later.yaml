name:
  en: A reward that comes later, or an effect that lasts
  fa: پاداشی که دیرتر می‌رسد، یا اثری که می‌ماند
description:
  en: The Prince draws next round, and the Guard protects for two rounds.
  fa: شاهزاده دور بعد کارت می‌کشد و نگهبان دو دور در امان نگه می‌دارد.

extends: classic
characters:
  prince:
    action:
      - later: {when: round_start, do: [draw]}
      - shift_priority: 2
  guard:
    action:
      - protect: {rounds: 2}
