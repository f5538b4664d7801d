# Majorities. Each player begins by saying how many rolls they have.
rounds: 1
picks: none
market: none
turn: []
counters: {rolls: {}}
triggers:
  claim: {when: setup, once: true, do: [{bid: {into: rolls, max: 5}}]}
scoring:
  majorities:
    most: {of: me.rolls, points: [7, 4, 1]}
optional_rules:
  split: {changes: {scoring: {majorities: {most: {ties: split}}}}}
  all: {changes: {scoring: {majorities: {most: {ties: all}}}}}
  none: {changes: {scoring: {majorities: {most: {ties: none}}}}}
  fewest: {changes: {scoring: {majorities: {most: {fewest: true, points: [-5]}}}}}
  not_first: {changes: {scoring: {majorities: {most: {where: me.seat > 1}}}}}

examples:
  places go by amount, and 0 never scores:
    with: []
    players: 3
    setup: [1, 3, 0]
    rounds: [{}]
    expect: {scores: [4, 7, 0]}
  those who tie share the places that they fill:
    with: []
    players: 4
    setup: [3, 3, 1, 0]
    rounds: [{}]
    expect: {scores: [5, 5, 1, 0]}
  or only the best of them:
    with: split
    players: 4
    setup: [3, 3, 1, 0]
    rounds: [{}]
    expect: {scores: [3, 3, 1, 0]}
  or each gets it:
    with: all
    players: 4
    setup: [3, 3, 1, 0]
    rounds: [{}]
    expect: {scores: [7, 7, 1, 0]}
  or nobody does:
    with: none
    players: 4
    setup: [3, 3, 1, 0]
    rounds: [{}]
    expect: {scores: [0, 0, 1, 0]}
  for the fewest 0 counts, and shares round towards 0:
    with: fewest
    players: 3
    setup: [0, 2, 0]
    rounds: [{}]
    expect: {scores: [-2, 0, -2]}
  one who takes no part fills no place:
    with: not_first
    players: 3
    setup: [5, 2, 1]
    rounds: [{}]
    expect: {scores: [0, 7, 4]}
