# The rule goes on the card that blocks, so no attacker needs changing.
name:
  en: Block an attack
  fa: جلوی حمله را بگیرید
description:
  en: A new score card can be given up to stop an attack.
  fa: با دور انداختن یک کارت امتیاز تازه می‌توان جلوی حمله را گرفت.
words:
  moat: {en: moat, fa: خندق}
  block: {en: block, fa: دفاع}

extends: classic
score_cards:
  moat:
    value: 1
    copies: 3
    triggers:
      block:
        when: targeted
        do:
          - may: [prevent, {discard: {card: this}}]
            prompt: {en: "Discard your Moat to block this?", fa: "خندقتان را دور می‌اندازید تا جلویش را بگیرید؟"}
