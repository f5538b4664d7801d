# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Relics, fa: یادگارها}
description:
  en: Three score cards have rules of their own.
  fa: سه کارت امتیاز قانون خودشان را دارند.

score_cards:
  chalice:                      # triples the next card that you get
    name: {en: Chalice, fa: جام}
    copies: 3
    triggers:
      triple:
        when: card_gained
        where: card != chalice
        do: [{gain: 2 * card.value}, {discard: {card: this}}]
  pearl:                        # worth more in a set
    name: {en: Pearl, fa: مروارید}
    value: 1
    copies: 6
    bonus: "count(me.pile, card == pearl)"
  orchard:                      # pays each round
    name: {en: Orchard, fa: باغ}
    copies: 3
    triggers:
      harvest: {when: round_end, do: [{gain: 1}]}

words:
  triple: {en: Triple, fa: سه‌برابر}
  harvest: {en: Harvest, fa: برداشت}

examples:
  a tripled crown and a pair of pearls:
    players: 2
    set: rounds=2
    deck: [chalice, pearl, debt, crown, pearl, debt]
    rounds:
      - {play: [prince, prince], answers: [chalice, pearl]}
      - {play: [guard, guard], answers: [crown, pearl]}
    expect:
      piles: [[crown], [pearl, pearl]]
      scores: [18, 9]                    # with 3 each for the characters in hand

  an orchard pays each round:
    players: 2
    deck: [orchard, copper, debt, copper, copper, debt]
    rounds:
      - {play: [prince, prince], answers: [orchard, copper]}
      - {play: [guard, guard], answers: [copper, copper]}
    expect:
      counters: {points: [2, 0]}
