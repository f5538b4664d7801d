# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Bluff, fa: بلوف}
description:
  en: Hands are dealt. On your turn you may claim to hold the Queen, and the others may challenge you.
  fa: دست‌ها پخش می‌شود. در نوبتت می‌توانی ادعا کنی که ملکه را داری، و دیگران می‌توانند تو را به چالش بکشند.

hands: {deal: shuffled, sets: players + 1, size: 4}

turn:
  - take
  - act
  - may: [{do: claim}]
    prompt: {en: "Claim that you hold the Queen?", fa: "ادعا می‌کنی که ملکه را در دست داری؟"}

actions:
  claim:
    - offer:
        as: doubter
        prompt: {en: "Do you challenge the claim?", fa: "این ادعا را به چالش می‌کشی؟"}
        do:
          - if: count(me.hand, card == queen)
            then: [{show: {where: card == queen}}, {gain: 2}, {lose: {amount: 3, who: doubter}}]
            else: [{lose: 2}, {gain: {amount: 1, who: doubter}}]
        else: [{gain: 2}]

words:
  claim: {en: Claim the Queen, fa: ادعای ملکه}
