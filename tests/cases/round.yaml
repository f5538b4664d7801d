# The frame of a round: order, protection, triggers, elimination and scoring.
extends: classic
counters: {clock: {per: table}, turn_at: {}}
turn: [{gain: {amount: 1, counter: clock}}, {set: {counter: turn_at, value: clock}}, take, act]
optional_rules:
  backwards: {changes: {order: {ties: counterclockwise}}}
  by_lot: {changes: {order: {ties: random}}}
  changing: {changes: {characters: {queen: {priority: -me.seat, hand_value: count(me.pile)}}}}
  late: {changes: {characters: {queen: {playable: round > 1}}}}
  no_hand: {changes: {hands: {deal: none}}}
  stay: {changes: {market: {leftovers: stay}}}
  tax: {changes: {characters: {queen: {action: [{for_each: {do: [{lose: {amount: 1, who: player}}]}}]}}}}
  veto: {changes: {characters: {maid: {action: [cancel]}}}}
  coup: {changes: {characters: {prince: {action: [{eliminate: {who: lead}}, {gain: lead.seat}]}}}}
  echo: {changes: {characters: {queen: {action: [{act: opponent.character}]}}}}
  tiebreak: {changes: {rounds: 1, scoring: {tiebreak: [me.seat > 1, -me.seat]}}}
  ledger:
    changes:
      triggers:
        gained: {when: card_gained, do: [{set: {value: me.points * 10 + 2}}, {draw: 0}]}
        lost: {when: card_lost, do: [{set: {value: me.points * 10 + 1}}, draw]}
  levelling:
    changes:
      triggers:
        alms: {when: round_end, where: me.score == lowest(everyone), do: [{gain: 5}]}

examples:
  counterclockwise counts from the lead:
    with: backwards
    rounds: [{play: [queen, queen, queen, queen], answers: [copper, copper, copper, copper]}]
    expect: {counters: {turn_at: [1, 4, 3, 2]}}
  random ties can be scripted:
    with: by_lot
    rounds: [{play: [queen, queen, prince, queen], answers: [copper, copper, copper, copper]}]
    ties: [p4, p2]
    expect: {counters: {turn_at: [4, 3, 1, 2]}}
  priorities and hand values can be expressions:
    with: [changing, tiebreak]
    rounds: [{play: [prince, queen, queen], answers: [copper, copper, copper]}]
    expect: {counters: {turn_at: [3, 2, 1]}, scores: [4, 7, 7], winners: [p2]}
  a character can be played once its condition holds:
    with: late
    rounds:
      - {play: [prince, prince], answers: [copper, copper]}
      - {play: [queen, guard], answers: [copper, copper]}
    expect: {scores: [4, 2]}
  with no hand a player sits out:
    with: no_hand
    rounds: [{play: [null, null]}]
    expect: {counters: {clock: 0}}
  leftovers that stay are topped up:
    with: stay
    deck: [gold, gold, ruin, silver, debt]
    rounds:
      - {play: [prince, prince], answers: [gold, gold]}
      - {play: [queen, queen], answers: [silver, debt]}
    expect: {market: [ruin]}
  protection shields counters, but not from oneself:
    with: tax
    rounds: [{play: [guard, queen, prince], answers: [copper, copper, copper]}]
    expect: {counters: {points: [0, -1, -1]}}
  only a turn still to come can be cancelled:
    with: veto
    rounds: [{play: [prince, maid, queen], answers: [copper, copper, p3]}]
    expect: {scores: [1, 1, 0]}
  an eliminated lead passes the lead on, and the last player stays:
    with: coup
    rounds: [{play: [queen, prince, prince], answers: [copper, copper]}]
    expect: {counters: {points: [0, 2, 3]}, winners: [p3]}
  a borrowed action is the borrower's:
    with: echo
    deck: [gold, copper, silver]
    rounds: [{play: [maid, queen], answers: [gold, copper, p1, p1, gold]}]
    expect: {piles: [[], [copper, gold]]}
  card events go card by card, and set off no more:
    with: ledger
    deck: [gold, silver, ruin, debt, crown]
    rounds: [{play: [prince, thief], answers: [gold, silver, p1, gold, p2, silver]}]
    expect: {counters: {points: [212, 221]}, piles: [[silver, debt], [gold, crown]]}
  a trigger is tested for all before it runs for any:
    with: levelling
    deck: [copper, gold, ruin]
    rounds: [{play: [prince, prince], answers: [copper, gold]}]
    expect: {scores: [6, 3]}
