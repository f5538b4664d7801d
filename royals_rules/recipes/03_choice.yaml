name:
  en: A choice between two actions
  fa: انتخاب میان دو اقدام
description:
  en: A character takes sure points, or gambles on the top card.
  fa: شخصیتی امتیاز حتمی می‌گیرد، یا روی کارت رویی خطر می‌کند.
words:
  tax: {en: tax, fa: مالیات}
  gamble: {en: gamble, fa: قمار}

extends: classic
characters:
  queen:
    action:
      - one_of:
          tax: [{gain: 2}]
          gamble: [draw]
