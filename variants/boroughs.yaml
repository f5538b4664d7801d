# yaml-language-server: $schema=../schemas/variant.schema.json
name: {en: Boroughs, fa: محله‌ها}
description:
  en: Draft a secret role each round, gather gold, and build a town of seven districts before the others.
  fa: در هر دور نقشی پنهان برمی‌دارید، سکه جمع می‌کنید و می‌کوشید پیش از دیگران شهری با هفت محله بسازید.

players: {min: 4, max: 6}
rounds: 30
hands: {deal: none, sets: 1}
picks: {reveal: on_turn}
market: none

counters:
  gold: {name: {en: gold, fa: سکه}, start: 2}
  slain: {name: {en: slain role, fa: نقش کشته‌شده}, per: table, holds: characters}
  robbed: {name: {en: robbed role, fa: نقش دزدزده}, per: table, holds: characters}
zones:
  plans: {name: {en: plans, fa: نقشه‌های}, seen_by: owner}
  drawn: {name: {en: drawn cards, fa: کارت‌های کشیدهٔ}, seen_by: owner}
  roles: {name: {en: roles on offer, fa: نقش‌های پیشنهادی}, holds: characters, seen_by: owner}

triggers:
  start: {when: setup, do: [{draw: {count: 4, to: me.plans}}]}
  gather:
    when: round_start
    do: [{move: {from: me.used, to: reserve, count: all}}]
  deal:
    when: round_start
    once: true
    text:
      en: Shuffle all eight roles, and forget who was slain or robbed. With four players lay two face up, and with five one, but never the Monarch. The lead takes all the rest but one as their roles on offer.
      fa: هر هشت نقش را بُر بزنید و نقش کشته‌شده و دزدزده را فراموش کنید. با چهار بازیکن دو نقش و با پنج بازیکن یک نقش را رو کنید، اما هرگز شهریار را. سردست همهٔ بقیه جز یکی را برمی‌دارد.
    do:
      - set: {counter: slain, value: none}
      - set: {counter: robbed, value: none}
      - shuffle: reserve
      - move: {from: reserve, to: me.used, where: card != monarch, count: 6 - players}
      - move: {from: reserve, to: me.roles, count: players + 1}
  draft:
    when: round_start
    text:
      en: From the lead on, each player secretly keeps one of the roles on offer, and passes the rest left. The last puts what is left aside, face down.
      fa: از سردست به بعد، هر بازیکن پنهانی یکی از نقش‌ها را نگه می‌دارد و بقیه را به چپ می‌دهد. نفر آخر باقی‌مانده را به پشت کنار می‌گذارد.
    do:
      - move: {from: me.roles, to: me.hand, face_down: true, prompt: {en: "Which role do you keep?", fa: "کدام نقش را نگه می‌دارید؟"}}
      - if: left == lead
        then: [{move: {from: me.roles, to: reserve, count: all}}]
        else: [{move: {from: me.roles, to: left.roles, count: all}}]
  seventh:
    when: card_gained
    where: count(me.pile) == 7
    text:
      en: Whoever builds a seventh district scores 2 points, or 4 if they are the first, and that round is the last.
      fa: هر که محلهٔ هفتمش را بسازد ۲ امتیاز می‌گیرد، و اگر نخستین نفر باشد ۴؛ و آن دور، دور آخر است.
    do: [{gain: "2 if count(opponents, count(player.pile) > 6) else 4"}, end_game]

turn:
  - if: me.character != slain
    then:
      - if: me.character == robbed
        then:
          - choose_player: {as: thief, where: player.character == cutpurse}
          - pay: {counter: gold, amount: me.gold, to: thief}
      - one_of:
          gold: [{gain: {counter: gold, amount: 2}}]
          plans:
            - draw: {count: 2, to: me.drawn}
            - move: {from: me.drawn, to: me.plans, face_down: true}
            - move: {from: me.drawn, to: deck}
      - act
      - do: build
turn_text:
  en: If your role is the slain one, you get no turn. If it is the robbed one, first give the Cutpurse all your gold. Then take 2 gold, or else draw two districts, keep one in your plans and put the other under the deck. Perform your role's action. Then you may build.
  fa: اگر نقش شما کشته شده نوبتی ندارید. اگر دزدزده است، نخست همهٔ سکه‌هایتان را به جیب‌بر بدهید. سپس ۲ سکه بگیرید، یا دو محله بکشید، یکی را میان نقشه‌هایتان نگه دارید و دیگری را زیر دسته بگذارید. اقدام نقشتان را انجام دهید. سپس می‌توانید بسازید.

actions:
  build:
    text:
      en: You may move a district from your plans to your pile, and pay its value in gold. You cannot have two of one name.
      fa: می‌توانید یک محله را از نقشه‌هایتان به اندوخته ببرید و به اندازهٔ ارزشش سکه بپردازید. دو محلهٔ هم‌نام نمی‌توانید داشته باشید.
    do:
      - may:
          - move: {from: me.plans, to: me.pile, as: built, where: "card.value <= me.gold and not has(me.pile, card)"}
          - pay: {counter: gold, amount: built.value}
        prompt: {en: "Do you build a district?", fa: "محله‌ای می‌سازید؟"}
  raze:
    text:
      en: You may put a district from any town of fewer than seven under the deck, for 1 gold less than its value. A living Abbot's town is safe.
      fa: می‌توانید با پرداخت یک سکه کمتر از ارزش یک محله، آن را از هر شهری که کمتر از هفت محله دارد زیر دسته بگذارید. شهر راهبِ زنده در امان است.
    do:
      - may:
          - choose_player: {as: foe, among: everyone, where: count(player.pile) < 7 and (player.character != abbot or slain == abbot)}
          - move: {from: foe.pile, to: deck, as: lost, where: card.value - 1 <= me.gold}
          - pay: {counter: gold, amount: lost.value - 1}
        prompt: {en: "Do you raze a district?", fa: "محله‌ای را ویران می‌کنید؟"}

characters:
  killer:
    name: {en: Killer, fa: آدم‌کش}
    priority: 1
    action:
      - choose_character: {as: victim, where: card != killer}
      - set: {counter: slain, value: victim}
  cutpurse:
    name: {en: Cutpurse, fa: جیب‌بر}
    priority: 2
    action:
      - choose_character: {as: victim, where: card.priority > 2 and card != slain}
      - set: {counter: robbed, value: victim}
  conjurer:
    name: {en: Conjurer, fa: شعبده‌باز}
    priority: 3
    action:
      - one_of:
          exchange: [{swap: {first: {from: me.plans}, second: {from: opponent.plans}, count: all}}]
          redraw:
            text:
              en: Put any of your plans under the deck, and draw as many.
              fa: هر چند نقشه که می‌خواهید زیر دسته بگذارید و همان تعداد بکشید.
            do:
              - choose_number: {as: n, max: count(me.plans)}
              - move: {from: me.plans, to: deck, count: n, face_down: true}
              - draw: {count: n, to: me.plans}
  monarch:
    name: {en: Monarch, fa: شهریار}
    priority: 4
    action: [{gain: {counter: gold, amount: "count(me.pile, card.noble)"}}]
    triggers:
      crown: {when: round_end, do: [take_lead]}
  abbot:
    name: {en: Abbot, fa: راهب}
    priority: 5
    action: [{gain: {counter: gold, amount: "count(me.pile, card.holy)"}}]
  trader:
    name: {en: Trader, fa: سوداگر}
    priority: 6
    action: [{gain: {counter: gold, amount: "1 + count(me.pile, card.trade)"}}]
  mason:
    name: {en: Mason, fa: معمار}
    priority: 7
    action: [{draw: {count: 2, to: me.plans}}, {do: build}, {do: build}]
  general:
    name: {en: General, fa: سردار}
    priority: 8
    action: [{gain: {counter: gold, amount: "count(me.pile, card.army)"}}, {do: raze}]

score_cards:
  manor: {name: {en: Manor, fa: عمارت}, values: 3..5, copies: 4, tags: noble}
  manor3: {copies: 5}
  manor5: {copies: 3}
  temple: {name: {en: Temple, fa: نیایشگاه}, values: [1..3, 5], copies: 3, tags: holy}
  temple5: {copies: 2}
  fort: {name: {en: Fort, fa: دژ}, values: [1..3, 5], copies: 3, tags: army}
  fort5: {copies: 2}
  shop: {name: {en: Shop, fa: دکان}, values: 1..5, copies: 3, tags: trade}
  shop1: {copies: 5}
  shop2: {copies: 4}
  shop5: {copies: 2}
  depot: {name: {en: Depot, fa: انبار}, value: 2, copies: 3, tags: trade}

scoring:
  bonuses:
    sorts:
      value: 3 if count(me.pile, card.noble) and count(me.pile, card.holy) and count(me.pile, card.trade) and count(me.pile, card.army) else 0
      text:
        en: A town with districts of all four sorts scores 3 points.
        fa: شهری که از هر چهار گونه محله دارد ۳ امتیاز می‌گیرد.
  tiebreak: [me.priority]

words:
  noble: {en: noble, fa: اشرافی}
  holy: {en: holy, fa: دینی}
  trade: {en: trade, fa: بازرگانی}
  army: {en: army, fa: نظامی}
  gold: {en: gold, fa: سکه}
  plans: {en: plans, fa: نقشه}
  exchange: {en: exchange, fa: تعویض}
  redraw: {en: redraw, fa: دوباره کشیدن}
  build: {en: build, fa: ساختن}
  raze: {en: raze, fa: ویران کردن}
  sorts: {en: all sorts, fa: همه‌گونه}
  start: {en: first plans, fa: نقشه‌های نخست}
  gather: {en: gather the roles, fa: جمع کردن نقش‌ها}
  deal: {en: deal the roles, fa: پخش نقش‌ها}
  draft: {en: draft, fa: برداشتن نقش}
  seventh: {en: seventh district, fa: محلهٔ هفتم}
  crown: {en: crown, fa: تاج}

examples:
  the slain get no turn, and the robbed hand over their gold:
    players: 4
    deck: [shop1, shop1, shop1, shop1]
    shuffles:
      - [conjurer, abbot, killer, cutpurse, monarch, trader, mason, general]
    rounds:
      - play: [killer, cutpurse, monarch, trader]
        answers: [killer, cutpurse, monarch, trader, gold, monarch, "yes", shop1, gold, trader, "no", p2, gold, "no"]
    expect:
      counters: {gold: [3, 6, 2, 3], slain: monarch}
      piles: [[shop1], [], [], []]
