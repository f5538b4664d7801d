# yaml-language-server: $schema=../schemas/variant.schema.json
name: {en: Dim Sum, fa: دیم‌سام}
description:
  en: Keep one dish and pass the rest, over three meals. Dishes score in sets, rolls by majority, and tarts only at the very end.
  fa: در سه وعده، هر بار یک خوراک را نگه می‌دارید و بقیه را رد می‌کنید. خوراک‌ها با جور شدن امتیاز می‌گیرند، رول‌ها با برتری، و شیرینی‌ها فقط در پایان.

players: {min: 2, max: 5}
rounds: 12 - players
hands: {deal: shuffled, sets: 1, size: 12 - players}
market: none
order: {by: []}
match: {games: 3, keep: [sweets, reserve], tiebreak: [count(me.sweets)]}

zones:
  sweets: {name: {en: sweets, fa: شیرینی‌های}, holds: characters}
counters:
  dips: {name: {en: dips, fa: چاشنی}}

triggers:
  pass_on: {when: round_end, once: true, do: [{pass: hand}]}

turn:
  - act
  - if: has(me.used, tongs) and count(me.hand)
    then:
      - may: [play, {move: {from: me.used, to: me.hand, where: card == tongs}}]
        prompt: {en: "Do you use your Tongs to take a second dish?", fa: "با انبرتان خوراک دومی برمی‌دارید؟"}

actions:
  eat:
    with: [worth]
    do:
      - if: me.dips
        then: [{pay: {counter: dips, amount: 1}}, {gain: 3 * worth}]
        else: [{gain: worth}]

characters:
  prawn: {name: {en: Prawn, fa: میگو}, copies: 14, sets: {of: 2, points: 5}}
  duck: {name: {en: Duck, fa: اردک}, copies: 14, sets: {of: 3, points: 10}}
  bun: {name: {en: Bun, fa: نان بخارپز}, copies: 14, sets: [1, 3, 6, 10, 15]}
  roll1: {name: {en: One Roll, fa: یک رول}, copies: 6, stats: {rolls: 1}}
  roll2: {name: {en: Two Rolls, fa: دو رول}, copies: 12, stats: {rolls: 2}}
  roll3: {name: {en: Three Rolls, fa: سه رول}, copies: 8, stats: {rolls: 3}}
  egg:
    name: {en: Egg, fa: تخم‌مرغ}
    copies: 5
    text: {en: "Gain 1 point, or 3 with a dip, which it uses up.", fa: "۱ امتیاز بگیرید، یا با یک چاشنی که مصرف می‌شود ۳."}
    action: [{do: {action: eat, with: {worth: 1}}}]
  pork:
    name: {en: Dumpling, fa: پیراشکی}
    copies: 10
    text: {en: "Gain 2 points, or 6 with a dip, which it uses up.", fa: "۲ امتیاز بگیرید، یا با یک چاشنی که مصرف می‌شود ۶."}
    action: [{do: {action: eat, with: {worth: 2}}}]
  crab:
    name: {en: Crab, fa: خرچنگ}
    copies: 5
    text: {en: "Gain 3 points, or 9 with a dip, which it uses up.", fa: "۳ امتیاز بگیرید، یا با یک چاشنی که مصرف می‌شود ۹."}
    action: [{do: {action: eat, with: {worth: 3}}}]
  sauce:
    name: {en: Sauce, fa: سس}
    copies: 6
    action: [{gain: {counter: dips, amount: 1}}]
  tart:
    name: {en: Tart, fa: شیرینی}
    copies: 10
    text:
      en: Keep it among your sweets. After the last meal the most sweets score 6, and with three or more players the fewest lose 6.
      fa: آن را میان شیرینی‌هایتان نگه دارید. پس از وعدهٔ آخر، بیشترین شیرینی ۶ امتیاز می‌گیرد و با سه بازیکن یا بیشتر، کمترین ۶ امتیاز از دست می‌دهد.
    action: [{move: {from: me.played, to: me.sweets, where: card == tart}}]
  tongs:
    name: {en: Tongs, fa: انبر}
    copies: 4
    description:
      en: In a later round you may play a second card, and put the Tongs back in the hand.
      fa: در دوری دیگر می‌توانید کارت دومی بازی کنید و انبر را به دست برگردانید.

scoring:
  majorities:
    rolls: {of: "total(me.used, card.rolls)", points: [6, 3], ties: split}
    most_sweets: {of: count(me.sweets), points: [6], where: game == 3}
    fewest_sweets: {of: count(me.sweets), points: [-6], fewest: true, where: game == 3 and players > 2}

words:
  rolls: {en: rolls, fa: رول}
  most_sweets: {en: most sweets, fa: بیشترین شیرینی}
  fewest_sweets: {en: fewest sweets, fa: کمترین شیرینی}
  eat: {en: eat, fa: خوردن}
  worth: {en: worth, fa: ارزش}
  pass_on: {en: pass on, fa: رد کردن}

examples:
  a dip triples a crab, and sets and rolls score when the meal ends:
    players: 2
    set: [rounds=3, hands.size=3]
    stacks:
      reserve: [sauce, prawn, roll1, prawn, crab, roll2]
    rounds:
      - play: [sauce, prawn]
      - play: [crab, prawn]
      - play: [roll1, roll2]
    expect:
      counters: {match_points: [12, 11], game: 2}
