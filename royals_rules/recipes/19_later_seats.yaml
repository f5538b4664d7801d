name:
  en: Help the later seats
  fa: کمک به جایگاه‌های آخر
description:
  en: Those after the second seat start with a point.
  fa: بازیکنان پس از جایگاه دوم با یک امتیاز آغاز می‌کنند.
words:
  head_start: {en: head start, fa: آوانس}

extends: classic
triggers:
  head_start: {when: setup, where: me.seat > 2, do: [{gain: 1}]}
