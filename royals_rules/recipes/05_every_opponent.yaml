name:
  en: Something happens to every opponent
  fa: چیزی برای همهٔ حریفان پیش می‌آید
description:
  en: A new character gets a card from each opponent who is ahead.
  fa: شخصیتی تازه از هر حریفی که جلوتر است کارتی می‌گیرد.
words:
  tax_collector: {en: tax collector, fa: باج‌گیر}

extends: classic
characters:
  tax_collector:
    priority: 6
    action:
      - for_each:
          among: opponents
          where: player.score > me.score
          do:
            - steal: {from: player.pile, by: owner}   # each picks what to hand over
