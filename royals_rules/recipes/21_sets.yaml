name:
  en: A set that is worth more as it grows
  fa: مجموعه‌ای که هرچه بزرگ‌تر، باارزش‌تر
description:
  en: Coppers and Silvers give bonuses in sets.
  fa: مس‌ها و نقره‌ها در مجموعه پاداش می‌دهند.

extends: classic
score_cards:
  copper: {sets: [0, 2, 5, 9]}          # for one, two, three, and four or more
  silver: {sets: {of: 3, points: 5}}    # for each three
