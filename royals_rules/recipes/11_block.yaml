# The rule goes on the card that blocks, so no attacker needs changing.
name:
  en: Block an attack
  fa: جلوی حمله را بگیرید
description:
  en: A new score card can be given up to stop an attack.
  fa: با دور انداختن یک کارت امتیاز تازه می‌توان جلوی حمله را گرفت.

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
            prompt: Discard your Moat to block this?
