# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Bluff, fa: بلوف}
description:
  en: Hands are dealt. On your turn you may claim to hold the Queen, and the others may challenge you.
  fa: دست‌ها پخش می‌شود. در نوبتتان می‌توانید ادعا کنید که ملکه را دارید، و دیگران می‌توانند شما را به چالش بکشند.

hands: {deal: shuffled, sets: players + 1, size: 4}

turn:
  - take
  - act
  - may: [{do: claim}]
    prompt: {en: "Claim that you hold the Queen?", fa: "ادعا می‌کنید که ملکه را در دست دارید؟"}

# A challenge must pay well: it helps the other players too, and each would leave it to the next.
actions:
  claim:
    - offer:
        as: doubter
        prompt: {en: "Do you challenge the claim?", fa: "این ادعا را به چالش می‌کشید؟"}
        do:
          - if: count(me.hand, card == queen)
            then: [{show: {where: card == queen}}, {gain: 2}, {lose: {amount: 2, who: doubter}}]
            else: [{lose: 3}, {gain: {amount: 3, who: doubter}}]
        else: [{gain: 2}]

words:
  claim: {en: Claim the Queen, fa: ادعای ملکه}

examples:
  a true claim costs the doubter, and a bluff is caught:
    players: 2
    deck: [gold, copper, debt]
    stacks:
      reserve: [prince, queen, maid, maid, prince, guard, guard, thief]
    rounds:
      - play: [prince, prince]
        answers: [gold, yes, yes, queen, copper, yes, yes]
    expect:
      scores: [8, -4]

  a bluff that nobody challenges pays:
    players: 3
    deck: [gold, silver, copper, debt]
    stacks:
      reserve: [prince, maid, maid, maid, prince, guard, guard, thief, prince, queen, thief, thief]
    rounds:
      - play: [prince, prince, prince]
        answers: [gold, yes, no, no, silver, no, copper, no]
    expect:
      scores: [5, 2, 1]
