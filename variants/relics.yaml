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
