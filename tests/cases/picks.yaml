# How cards are picked. Each optional rule gives the Queen one action to try.
extends: spy
optional_rules:
  fussy:
    changes: {characters: {queen: {action: [{steal: {where: card.value > 1, count: 2}}]}}}
  owner:
    changes: {characters: {queen: {action: [{steal: {by: owner}}]}}}
  lowest_only:
    changes: {characters: {queen: {action: [{discard: {count: all, where: card.value == lowest(me.pile)}}]}}}
  bury:
    changes: {characters: {queen: {action: [{move: {from: market, to: market, pick: highest, count: 2}}, {take: {pick: newest}}]}}}
  skip:
    changes: {characters: {queen: {action: [{may: [{take: {where: card == crown, as: prize}}, {gain: prize.value}]}, {gain: 10}]}}}
  forget:
    changes: {characters: {queen: {action: [{shuffle: left.pile}, steal]}}}
  trade:
    changes: {characters: {queen: {action: [{swap: {first: {from: me.pile}, second: {from: discard}, count: all}}]}}}
  half_swap:
    changes: {characters: {queen: {action: [{swap: {first: {from: me.pile}, second: {from: left.pile, where: card == crown}}}]}}}
  look_twice:
    changes: {characters: {queen: {action: [{peek: all}, peek, steal]}}}

examples:
  an unseen card that fails the test is a miss, and is not picked again:
    with: fussy
    deck: [copper, debt, copper, copper, ruin]
    rounds: [{play: [prince, queen], answers: [copper, copper, p1, unseen, copper]}]
    expect: {piles: [[copper, copper], [debt, copper]]}
  the owner chooses by what the owner knows:
    with: owner
    deck: [crown, debt, copper, copper, ruin]
    rounds: [{play: [prince, queen], answers: [copper, copper, p1, crown]}]
    expect: {piles: [[copper], [debt, copper, crown]]}
  with all, the test is made once:
    with: lowest_only
    deck: [crown, debt, copper, gold, ruin]
    rounds: [{play: [prince, queen], answers: [copper, gold]}]
    expect: {piles: [[crown, copper], [gold]]}
  a card moved within its zone is picked once:
    with: [bury]
    deck: [copper, copper, copper, ruin, crown, gold, debt]
    players: 3
    rounds: [{play: [queen, queen, queen], answers: [debt, ruin]}]
    expect: {piles: [[copper, debt, gold], [copper, ruin, crown], [copper]]}
  a name that finds nothing skips only the rest of its own list:
    with: skip
    deck: [copper, copper, copper, copper, ruin]
    rounds: [{play: [prince, queen], answers: [copper, copper, yes]}]
    expect: {counters: {points: [0, 10]}}
  a shuffle makes the others forget:
    with: forget
    deck: [copper, copper, crown, gold, ruin]
    rounds: [{play: [prince, queen], answers: [crown, gold, p1, unseen, crown]}]
    shuffles: [[crown, copper]]
    expect: {piles: [[copper], [copper, gold, crown]]}
  whole zones swap even if one is empty:
    with: trade
    rounds: [{play: [prince, queen], answers: [copper, copper]}]
    expect: {piles: [[copper, copper], []]}
  if the second card misses, neither moves:
    with: half_swap
    deck: [debt, silver, copper, gold, ruin]
    rounds: [{play: [prince, queen], answers: [copper, gold, silver, unseen, debt]}]
    expect: {piles: [[debt, copper], [silver, gold]]}
  nobody is asked when there is nothing new to see:
    with: look_twice
    deck: [crown, silver, copper, gold, ruin]
    rounds: [{play: [prince, queen], answers: [copper, gold, p1, p1, crown]}]
    expect: {piles: [[copper], [silver, gold, crown]]}
