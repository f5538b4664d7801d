# An option that begins with `pay` is offered only to those who can.
name:
  en: A price
  fa: بها
description:
  en: Everyone has 3 coins, and the Prince may pay 2 to draw a card.
  fa: هر کس ۳ سکه دارد و شاهزاده می‌تواند با پرداخت ۲ سکه کارتی بکشد.
words:
  coins: {en: coins, fa: سکه}

extends: classic
counters:
  coins: {start: 3}
characters:
  prince:
    action:
      - may: [{pay: {counter: coins, amount: 2}}, draw]
