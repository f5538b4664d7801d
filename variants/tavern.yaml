# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Tavern, fa: میخانه}
description:
  en: Five optional rules that combine freely, as in `--with tips --with dice`.
  fa: پنج قانون اختیاری که آزادانه با هم ترکیب می‌شوند.

# They combine because each changes keys of its own. Two that both set `turn` would not.
optional_rules:
  tips:
    name: {en: Tips, fa: انعام}
    changes:
      triggers:
        tips: {when: card_gained, where: card == copper, do: [{gain: 1}]}
  dice:
    name: {en: Dice, fa: تاس}
    changes:
      characters:
        queen:
          action:
            - choose_number: {as: roll, min: 1, max: 6, pick: random}
            - gain: roll
  happy_hour:
    name: {en: Happy hour, fa: ساعت خوش}
    changes:
      market: {size: players + 3}
  brawl:
    name: {en: Brawl, fa: دعوا}
    changes:
      order: {ties: random}
  last_orders:
    name: {en: Last orders, fa: سفارش آخر}
    changes:
      triggers:
        last_orders: {when: game_end, where: me.score == lowest(everyone), do: [{may: [draw]}]}

words:
  tips: {en: Tips, fa: انعام}
  last_orders: {en: Last orders, fa: سفارش آخر}

examples:
  tips and dice together:
    players: 2
    with: [tips, dice]
    rounds:
      - {play: [prince, queen], answers: [copper, copper, 6]}
    expect:
      scores: [2, 8]

  the poorest player draws one more:
    players: 2
    with: [last_orders, happy_hour, brawl]
    deck: [gold, copper, debt, debt, debt, copper, copper, debt, ruin, ruin, copper, copper, gold, gold, gold, crown]
    rounds:
      - {play: [prince, prince], answers: [gold, copper]}
      - {play: [guard, guard], answers: [copper, copper]}
      - {play: [queen, queen], answers: [copper, copper]}
    end: [yes]
    expect:
      scores: [7, 10]
