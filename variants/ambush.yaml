# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Ambush, fa: کمین}
description:
  en: An opponent who takes a cursed Idol out of your pile loses 3 points.
  fa: حریفی که بت نفرین‌شده را از اندوختهٔ شما بیرون ببرد ۳ امتیاز از دست می‌دهد.

params: {penalty: 3}   # try others with `--set params.penalty=5`

score_cards:
  idol:
    name: {en: Idol, fa: بت}
    value: 2
    copies: 4
    tags: [cursed]
    text:              # your own words for the printed card; they change no rule
      en: Cursed. Whoever takes it out of another player's pile pays the penalty.
      fa: نفرین‌شده. هر کس آن را از اندوختهٔ دیگری بیرون ببرد جریمه می‌شود.

# In a card trigger, `me` owns the pile, `card` is what moved and `actor` is who moved it.
triggers:
  curse:
    when: card_lost
    where: card.cursed and actor != me
    do:
      - lose: {amount: penalty, who: actor}

words:
  cursed: {en: cursed, fa: نفرین‌شده}
  curse: {en: The curse, fa: نفرین}
  penalty: {en: penalty, fa: جریمه}

examples:
  the maid walks into it:
    players: 2
    deck: [idol, copper, debt]
    rounds:
      - {play: [prince, maid], answers: [idol, copper, p1, idol]}
    expect:
      piles: [[], [copper, idol]]
      scores: [0, 0]
