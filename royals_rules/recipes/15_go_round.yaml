# With `as: me`, each player does the steps as their own. `stop` ends the `repeat`.
name:
  en: Go round until somebody gives in
  fa: بچرخد تا یکی کوتاه بیاید
description:
  en: Players pay into a pot in turn, until one takes it with the leftover card.
  fa: بازیکنان به نوبت در صندوق می‌ریزند تا یکی آن را با کارت باقی‌مانده بردارد.
words:
  pot: {en: pot, fa: صندوق}
  leftover: {en: leftover, fa: کارت مانده}
  pay: {en: pay, fa: پرداخت}
  accept: {en: accept, fa: پذیرفتن}

extends: classic
counters:
  pot: {per: table}
triggers:
  leftover:
    when: round_end
    once: true
    do:
      - repeat:
          do:
            - for_each:
                as: me
                do:
                  - one_of:
                      pay: [{lose: 1}, {gain: {amount: 1, counter: pot}}]
                      accept: [take, {gain: pot}, {set: {counter: pot, value: 0}}, stop]
