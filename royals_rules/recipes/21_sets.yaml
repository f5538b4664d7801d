name:
  en: A set that is worth more as it grows
  fa: مجموعه‌ای که هرچه بزرگ‌تر، باارزش‌تر
description:
  en: Coppers and Silvers give bonuses in sets.
  fa: مس‌ها و نقره‌ها در مجموعه پاداش می‌دهند.
words:
  coppers: {en: coppers, fa: مس‌ها}
  silvers: {en: silvers, fa: نقره‌ها}

extends: classic
scoring:
  bonuses:
    coppers: "count(me.pile, card == copper) * count(me.pile, card == copper)"   # 1, 4, 9, …
    silvers: "5 * (count(me.pile, card == silver) // 3)"                         # for each three
