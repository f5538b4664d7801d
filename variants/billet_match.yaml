# yaml-language-server: $schema=../schemas/variant.schema.json
name: {en: Billet-doux, fa: نامهٔ مهر}
description:
  en: Hold one card, draw one, play one. Be the last one in, or hold the highest card, in enough games to win the match.
  fa: یک کارت در دست دارید، یکی می‌کشید و یکی بازی می‌کنید. آخرین نفر بمانید یا بالاترین کارت را نگه دارید، تا با بردهای کافی مسابقه را ببرید.

players: {min: 2, max: 4}
rounds: 6
picks: none
market: none
hands: {deal: shuffled, sets: 1, size: 1}
match: {games: 13, until: me.wins > 12 // players, score: me.wins, lead: winner}
scoring: {tiebreak: [total(me.used)]}

zones:
  aside: {name: {en: set-aside cards, fa: کارت‌های کنارگذاشته}, per: table, holds: characters}
triggers:
  for_two:
    when: setup
    once: true
    where: players == 2
    do: [{move: {from: reserve, to: aside, count: 3}}]

# The last card of the reserve stays unknown, unless the Heir makes someone draw it.
turn:
  - move: {from: reserve, to: me.hand}
  - play
  - if: count(reserve) < 2 or not count(opponents)
    then: [end_round, end_game]

actions:
  retire:
    - move: {from: me.hand, to: me.used, count: all}
    - eliminate: {who: me}
  duel:
    with: [rival]
    text:
      en: Show each other your cards in secret. The lower one retires, and if they are equal nobody does.
      fa: کارت‌هایتان را پنهانی به هم نشان دهید. کارت پایین‌تر کنار می‌کشد، و اگر برابر باشند هیچ‌کس.
    do:
      - show: {to: rival, count: all}
      - show: {from: rival.hand, to: me, count: all}
      - if: total(me.hand) > total(rival.hand)
        then: [{do: {action: retire, by: rival}}]
        else: [{if: total(me.hand) < total(rival.hand), then: [{do: retire}]}]

characters:
  sentry:
    name: {en: Sentry, fa: دیده‌بان}
    hand_value: 1
    copies: 5
    action:
      - choose_player: {as: rival}
      - choose_character: {as: guess, where: card != sentry}
      - if: has(rival.hand, guess)
        then: [{do: {action: retire, by: rival}}]
  confessor:
    name: {en: Confessor, fa: رازدار}
    hand_value: 2
    copies: 2
    action: [{show: {from: opponent.hand, to: me, count: all}}]
  duellist:
    name: {en: Duellist, fa: شمشیرزن}
    hand_value: 3
    copies: 2
    action:
      - choose_player: {as: rival}
      - do: {action: duel, with: {rival: rival}}
    text:
      en: Choose an opponent, and show each other your cards in secret. Whoever holds the lower one retires.
      fa: یک حریف انتخاب کنید و کارت‌هایتان را پنهانی به هم نشان دهید. هر که کارت پایین‌تر دارد کنار می‌کشد.
  chaperone:
    name: {en: Chaperone, fa: ندیمه}
    hand_value: 4
    copies: 2
    action: [{protect: {until: next_turn}}]
  heir:
    name: {en: Heir, fa: ولیعهد}
    hand_value: 5
    copies: 2
    action:
      - choose_player: {as: rival, among: everyone}
      - move: {from: rival.hand, to: rival.used, pick: top, as: dropped}
      - if: dropped == lady
        then: [{eliminate: {who: rival}}]
        else: [{move: {from: reserve, to: rival.hand}}]
    text:
      en: Choose any player, who lays their card face up. If it is the Lady they are out; if not, they draw another.
      fa: بازیکنی دلخواه انتخاب کنید تا کارتش را رو کند و کنار بگذارد. اگر بانو بود بیرون می‌رود، وگرنه کارت دیگری می‌کشد.
  regent:
    name: {en: Regent, fa: نایب‌السلطنه}
    hand_value: 6
    action: [{swap: {first: {from: me.hand}, second: {from: opponent.hand}, count: all}}]
  dowager:
    name: {en: Dowager, fa: مهدعلیا}
    hand_value: 7
    must_play: has(me.hand, heir) or has(me.hand, regent)
  lady:
    name: {en: Lady, fa: بانو}
    hand_value: 8
    action: [{do: retire}]

words:
  for_two: {en: two players, fa: دو بازیکن}
  duel: {en: duel, fa: دوئل}
  rival: {en: rival, fa: رقیب}
  retire: {en: retire, fa: کنار کشیدن}

examples:
  a right guess wins the first game:
    players: 2
    stacks:
      reserve: [sentry, lady, heir, heir, regent, chaperone]
    rounds:
      - answers: [sentry, p2, lady]
    expect:
      counters: {wins: [1, 0], game: 2}

  the chaperone shields until her player's next turn, and the dowager must be played:
    players: 2
    stacks:
      reserve: [chaperone, dowager, sentry, sentry, sentry, lady, heir]
    rounds:
      - answers: [chaperone, dowager]
    expect:
      hands: [[lady], [heir]]
