# `pay`, `transfer`, options on condition, `ahead` and `behind`, and actions with arguments.
extends: classic
turn: [act]
counters: {coins: {start: 3}}
actions:
  prove:
    with: [least, judge]
    do:
      - if: me.seat < least
        then: [fail]
      - gain: {amount: 1, who: judge}
optional_rules:
  fee: {changes: {characters: {queen: {action: [{pay: {counter: coins, amount: me.seat + 2, to: left}}, {gain: 1}]}}}}
  shop:
    changes:
      characters:
        queen:
          action:
            - one_of:
                dear: [{pay: {counter: coins, amount: 4}}, {gain: 9}]
                late: {where: me.seat > 1, do: [{gain: 5}]}
  bargain: {changes: {characters: {queen: {action: [{may: [{pay: {counter: coins, amount: me.seat + 2}}, {gain: 1}]}]}}}}
  robbery: {changes: {characters: {queen: {action: [{transfer: {counter: coins, amount: 5, from: left}}]}}}}
  levelling:
    changes:
      triggers: {start: {when: setup, do: [{gain: 10 * me.seat}]}}
      characters: {queen: {action: [{lose: {amount: 1, who: ahead}}, {gain: {amount: 2, who: behind}}]}}
  trial:
    changes:
      characters:
        queen:
          action:
            - do: {action: prove, with: {least: 2, judge: me}, by: left, then: [{gain: 10}], else: [{gain: 20}]}
            - gain: 100

examples:
  a price is paid to another:
    with: fee
    rounds: [{play: [queen, prince]}]
    expect: {scores: [1, 0], counters: {coins: [0, 6]}}
  one who is short pays nothing, and gets nothing:
    with: fee
    rounds: [{play: [prince, queen]}]
    expect: {scores: [0, 0], counters: {coins: 3}}
  with no option on offer nothing is asked:
    with: shop
    rounds: [{play: [queen, queen], answers: [late]}]
    expect: {scores: [0, 5]}
  only those who can pay are asked:
    with: bargain
    rounds: [{play: [queen, queen], answers: [yes]}]
    expect: {scores: [1, 0], counters: {coins: [0, 3]}}
  a transfer moves what there is:
    with: robbery
    rounds: [{play: [queen, prince]}]
    expect: {counters: {coins: [6, 0]}}
  protection stops it:
    with: robbery
    rounds: [{play: [queen, guard]}]
    expect: {counters: {coins: 3}}
  ahead and behind are among the opponents:
    with: levelling
    rounds: [{play: [queen, prince, prince, prince], answers: [p4, p2]}]
    expect: {scores: [10, 22, 30, 39]}
  an action is performed by another, with its arguments:
    with: trial
    rounds: [{play: [queen, prince]}]
    expect: {scores: [111, 0]}
  fail ends the action alone, and else runs:
    with: trial
    rounds: [{play: [prince, queen]}]
    expect: {scores: [0, 120]}
