# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Secret goals, fa: هدف‌های پنهان}
description:
  en: Each player holds a hidden goal card that scores at the end.
  fa: هر بازیکن یک کارت هدف پنهان دارد که در پایان بازی امتیاز می‌آورد.

# `seen_by: owner` keeps a secret, from the bots too.
zones:
  goals: {name: {en: goal deck, fa: دستهٔ هدف}, per: table, seen_by: nobody}
  goal: {name: {en: goal, fa: هدف}, seen_by: owner}

score_cards:
  miser:
    name: {en: Miser, fa: خسیس}
    copies: 3
    start: goals
    text: {en: "Score 2 for each Copper.", fa: برای هر مس ۲ امتیاز بگیرید.}
  gambler:
    name: {en: Gambler, fa: قمارباز}
    copies: 3
    start: goals
    text: {en: "Score 4 for each negative card.", fa: برای هر کارت منفی ۴ امتیاز بگیرید.}
  hoarder:
    name: {en: Hoarder, fa: محتکر}
    copies: 3
    start: goals
    text: {en: "Score 4 if you have four cards or more.", fa: با چهار کارت یا بیشتر ۴ امتیاز بگیرید.}

triggers:
  deal_goals: {when: setup, do: [{draw: {from: goals, to: me.goal}}]}

scoring:
  bonuses:
    miser: 2 * count(me.pile, card == copper) if count(me.goal, card == miser) else 0
    gambler: 4 * count(me.pile, card.value < 0) if count(me.goal, card == gambler) else 0
    hoarder: 4 if count(me.goal, card == hoarder) and count(me.pile) >= 4 else 0

words:
  deal_goals: {en: Secret goals, fa: هدف‌های پنهان}
  miser: {en: Miser, fa: خسیس}
  gambler: {en: Gambler, fa: قمارباز}
  hoarder: {en: Hoarder, fa: محتکر}

examples:
  the miser and the gambler:
    players: 2
    stacks: {goals: [miser, gambler]}
    deck: [copper, debt, gold]
    rounds:
      - {play: [prince, prince], answers: [copper, debt]}
      - {play: [guard, guard], answers: [copper, copper]}
      - {play: [queen, queen], answers: [copper, copper]}
    expect:
      scores: [11, 7]
