name:
  en: Break ties
  fa: شکستن تساوی
description:
  en: Equal totals go to the best card, and then to the fewest cards.
  fa: در امتیاز برابر، بهترین کارت و سپس کمترین شمار کارت می‌برد.

extends: classic
scoring:
  tiebreak:
    - highest(me.pile)
    - -count(me.pile)     # the higher number wins, so this favours fewer cards
