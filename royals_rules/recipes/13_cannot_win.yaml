name:
  en: The greediest cannot win
  fa: حریص‌ترین نمی‌برد
description:
  en: Whoever ends with more cards than all the others cannot win.
  fa: هر که در پایان بیش از همه کارت داشته باشد نمی‌تواند ببرد.

extends: classic
scoring:
  cannot_win: count(me.pile) > highest(opponents, count(player.pile))
