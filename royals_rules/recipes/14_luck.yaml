name:
  en: Push your luck
  fa: بختتان را بیازمایید
description:
  en: A character may draw a card, and a bad one costs the best.
  fa: شخصیتی می‌تواند کارتی بکشد، و کارت بد به بهای بهترین کارتش تمام می‌شود.

extends: classic
characters:
  prince:
    action:
      - may:
          - draw: {as: drawn}
          - if: drawn.value < 0
            then: [{discard: {pick: highest}}]
