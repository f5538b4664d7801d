# At `round_end` the round's character is still in `played`.
name:
  en: Characters come back each round
  fa: شخصیت‌ها هر دور برمی‌گردند
description:
  en: A played character returns to the hand.
  fa: شخصیت بازی‌شده به دست برمی‌گردد.
words:
  come_back: {en: come back, fa: بازگشت}

extends: classic
triggers:
  come_back:
    when: round_end
    do:
      - move: {from: me.played, to: me.hand, count: all}
