format: 1
name: Starter, tuned
players: {min: 2, max: 6}
rounds: 3
market: {size: players + 1, leftovers: bottom}
turn: [take, act]
characters:
  prince:
    name: {en: Prince, fa: شاهزاده}
    priority: 1
    hand_value: 2
  maid:
    name: {en: Maid, fa: کنیز}
    priority: 3
    hand_value: 2
    action:
      - steal: {pick: random}
  thief:
    name: {en: Thief, fa: دزد}
    priority: 4
    hand_value: -2
    action: [swap]
  queen:
    name: {en: Queen, fa: ملکه}
    priority: 5
    hand_value: 3
    action:
      - {gain: 2}
  spy:
    name: {en: Spy, fa: جاسوس}
    priority: 2
    hand_value: 1
    action: [peek]
score_cards:
  copper:
    name: {en: Copper, fa: مس}
    value: 1
    copies: 8
  silver:
    name: {en: Silver, fa: نقره}
    value: 2
    copies: 8
  gold:
    name: {en: Gold, fa: طلا}
    value: 3
    copies: 6
  crown:
    name: {en: Crown, fa: تاج}
    value: 5
    copies: 2
  debt:
    name: {en: Debt, fa: بدهی}
    value: -1
    copies: 4
  ruin:
    name: {en: Ruin, fa: ویرانی}
    value: -2
    copies: 2
piles: hidden
triggers:
  secret_card:
    when: setup
    do: [draw]
words:
  secret_card: {en: Secret card, fa: کارت مخفی}
