# yaml-language-server: $schema=../schemas/variant.schema.json
name: {en: Corsairs, fa: دزدان دریایی}
description:
  en: Six days at sea. Low ranks act first by day, high ranks share the booty first at dusk, and those who come home work at night.
  fa: شش روز در دریا. روزها رده‌های پایین زودتر اقدام می‌کنند، غروب رده‌های بالا زودتر از غنیمت برمی‌دارند، و آن‌ها که به خانه برگردند شب‌ها کار می‌کنند.

rounds: 6
market: {size: players, leftovers: discard}
order: {ties: random}

zones:
  den: {name: {en: den, fa: پناهگاه}, holds: characters}

triggers:
  purse: {when: setup, do: [{gain: 10}]}
  load:
    when: setup
    once: true
    text:
      en: Lay out the top of the deck face up, in order, as six markets of one card for each player. Use one each round.
      fa: کارت‌های روی دسته را به ترتیب رو کنید و شش بازار بچینید، در هر کدام یک کارت برای هر بازیکن. هر دور یکی را به کار ببرید.
    do: [{show: {from: deck, count: 6 * players}}]

# A character that is sent to `used` is dead: it gets no booty, and never reaches the den.
phases:
  dusk:
    name: {en: dusk, fa: غروب}
    order: reverse
    text:
      en: If your character is still on board, take a card from the market, and move the character to your den.
      fa: اگر شخصیتتان هنوز روی کشتی است، کارتی از بازار بردارید و شخصیت را به پناهگاهتان ببرید.
    turn:
      - if: count(me.played)
        then:
          - take: 1 + me.character.extra_booty
          - move: {from: me.played, to: me.den, count: all}

characters:
  macaw:
    name: {en: Macaw, fa: طوطی}
    priority: 1
    action: [{move: {from: me.played, to: me.used, count: all}}, play]
  ape:
    name: {en: Ape, fa: میمون}
    priority: 2
    action: [{give: {to: left.pile, where: card == relic, count: all}}]
  cadger:
    name: {en: Cadger, fa: گدا}
    priority: 3
    text:
      en: Take 3 points from the player who acts last, or all that they have.
      fa: از بازیکنی که آخر از همه اقدام می‌کند ۳ امتیاز بگیرید، یا هر چه دارد.
    action:
      - choose_player: {as: top, among: everyone, most: player.position}
      - transfer: {amount: 3, from: top}
  deckhand: {name: {en: Deckhand, fa: جاشو}, priority: 5, stats: {extra_booty: -1}}
  tapster:
    name: {en: Tapster, fa: ساقی}
    priority: 7
    triggers:
      night: {when: round_end, while: den, do: [{gain: 1}]}
  shipwright:
    name: {en: Shipwright, fa: کشتی‌ساز}
    priority: 9
    action: [{lose: me.points // 2}]
    triggers:
      rest: {when: game_end, while: den, do: [{gain: 10}]}
  freedman:
    name: {en: Freedman, fa: آزادشده}
    priority: 12
    triggers:
      night: {when: round_end, while: den, do: [{gain: "count(me.den, card.priority > 12)"}]}
  bruiser:
    name: {en: Bruiser, fa: قلدر}
    priority: 14
    text:
      en: Of the characters on board, the one that acts last is used up, and gets no turn. It may be this one.
      fa: از شخصیت‌های روی کشتی، آن که آخر اقدام می‌کند مصرف می‌شود و نوبتی نمی‌گیرد. ممکن است همین کارت باشد.
    action:
      - choose_player: {as: top, among: everyone, where: count(player.played), most: player.position}
      - move: {from: top.played, to: top.used, count: all}
      - cancel: {who: top}
  cook: {name: {en: Cook, fa: آشپز}, priority: 18, stats: {extra_booty: 1}}
  sea_witch:
    name: {en: Sea Witch, fa: جادوگر دریا}
    priority: 27
    triggers:
      night:
        when: round_end
        while: den
        text:
          en: Each night in your den, gain 2 points if no other den has a Sea Witch. If one has, they are all used up.
          fa: هر شب که در پناهگاه شماست، اگر پناهگاه دیگری جادوگر دریا ندارد ۲ امتیاز بگیرید؛ وگرنه همه‌شان مصرف می‌شوند.
        do:
          - if: count(opponents, has(player.den, this))
            then: [{for_each: {do: [{move: {from: player.den, to: player.used, where: card == this, count: all}}]}}]
            else: [{gain: 2}]
  skipper:
    name: {en: Skipper, fa: ناخدا}
    priority: 29
    action: [{gain: 3}]
    triggers:
      rest: {when: game_end, while: den, do: [{lose: "3 * count(me.pile, card == relic)"}]}

score_cards:
  chest: {name: {en: Chest, fa: صندوق}, value: 5, copies: 4}
  jewel: {name: {en: Jewel, fa: گوهر}, value: 3, copies: 6}
  goods: {name: {en: Goods, fa: کالا}, value: 1, copies: 10}
  relic: {name: {en: Cursed Relic, fa: بت نفرینی}, value: -3, copies: 10}
  map: {name: {en: Map, fa: نقشهٔ گنج}, copies: 8, sets: {of: 3, points: 12}}
  officer:
    name: {en: Officer, fa: افسر}
    copies: 6
    triggers:
      arrest: {when: this_gained, do: [{move: {from: me.played, to: me.used, count: all}}]}
  sabre:
    name: {en: Sabre, fa: شمشیر}
    copies: 6
    triggers:
      stab:
        when: this_gained
        text:
          en: When you get this card, use up a character of your choice from a neighbour's den.
          fa: وقتی این کارت را می‌گیرید، شخصیتی به انتخاب خود را از پناهگاه یکی از دو همسایه‌تان مصرف کنید.
        do:
          - choose_player: {as: foe, where: (player == left or player == right) and count(player.den)}
          - move: {from: foe.den, to: foe.used}

words:
  extra_booty: {en: extra booty, fa: غنیمت اضافه}
  purse: {en: purse, fa: کیسه}
  load: {en: loading, fa: بارگیری}
  night: {en: night, fa: شب}
  rest: {en: rest, fa: استراحت}
  arrest: {en: arrest, fa: بازداشت}
  stab: {en: stab, fa: زخم}

examples:
  the last to act is the first to share, and the macaw's stand-in is the cook:
    players: 2
    deck: [chest, goods]
    rounds:
      - play: [macaw, deckhand]
        answers: [cook, chest, goods]
    expect:
      piles: [[chest, goods], []]
      zones: {p1.den: [cook], p1.used: [macaw]}

  an officer arrests whoever takes him:
    players: 2
    deck: [officer, jewel]
    rounds:
      - play: [tapster, skipper]
        answers: [jewel, officer]
    expect:
      scores: [10, 16]
      zones: {p1.den: [], p2.den: [skipper]}
