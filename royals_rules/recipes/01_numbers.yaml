name:
  en: Change a number, add a card
  fa: یک عدد را عوض کنید، یک کارت بیفزایید
description:
  en: The Queen is worth less in hand, and a Diamond replaces the Ruins.
  fa: ملکه در دست کمتر می‌ارزد و یک الماس جای ویرانی‌ها را می‌گیرد.
words:
  diamond: {en: diamond, fa: الماس}

extends: classic
characters:
  queen: {hand_value: 1}
score_cards:
  ruin: null
  diamond: {value: 8, copies: 1}
