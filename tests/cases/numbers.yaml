# Stats, sets, ranges of values, counters of every kind, and a card's own events.
extends: classic
market: none
turn: [act]
counters:
  bribe: {per: character}
  marked: {per: table, holds: characters}
score_cards:
  n: {values: 3..5, copies: 2, stats: {cost: 7}}
  bun: {value: 1, copies: 5, sets: [1, 3, 6]}
  map: {copies: 7, sets: {of: 3, points: 10}}
  idol:
    copies: 2
    triggers:
      joy: {when: this_gained, do: [{gain: 1}]}
      grief: {when: this_lost, do: [{lose: 10}]}
characters:
  prince: {hand_value: 0, action: [{draw: {count: 4}}]}
  guard: {hand_value: 0}
  maid: {hand_value: 0}
  thief: {hand_value: 0}
  queen: {hand_value: 0}
optional_rules:
  one_round: {changes: {rounds: 1}}
  costs: {changes: {triggers: {sum: {when: round_end, do: [{gain: "100 * total(me.pile, card.cost)"}]}}}}
  pairs: {changes: {characters: {guard: {sets: [4]}}}}
  bribes:
    changes:
      characters:
        guard: {action: [{choose_character: {as: role}}, {gain: {counter: bribe, amount: role.priority, on: role}}]}
        queen: {action: [{gain: me.character.bribe}]}
  marking:
    changes:
      characters:
        guard: {action: [{choose_character: {as: role}}, {set: {counter: marked, value: role}}]}
        queen: {action: [{gain: "5 if marked == queen else 1 if marked == none else 2"}]}
  each_card:
    changes:
      characters:
        prince:
          action:
            - draw: {count: 2}
            - for_each: {cards: me.pile, as: c, do: [{set: {counter: points, value: 10 * me.points + c.value}}, draw]}
  any_three: {changes: {scoring: {sets: {of: 3, points: 100}}}}
  bounties:
    changes:
      triggers:
        bounty:
          when: round_end
          once: true
          do:
            - for_each:
                among: characters
                where: not count(everyone, player.character == card)
                do: [{gain: {counter: bribe, amount: card.priority, on: card}}]
  holding: {changes: {triggers: {bonus: {when: round_end, where: "has(me.pile, bun)", do: [{gain: 100}]}}}}

examples:
  a range makes one kind for each value, and a missing stat is 0:
    with: costs
    deck: [n3, n5, n5, gold]
    rounds: [{play: [prince, guard]}]
    expect: {scores: [2116, 0]}
  the last number of a set holds for any more, beside the cards' own values:
    with: one_round
    deck: [bun, bun, bun, bun]
    rounds: [{play: [prince, guard]}]
    expect: {scores: [10, 0]}
  only full sets score:
    with: one_round
    deck: [map, map, map, map, map, map, bun, bun]
    rounds: [{play: [prince, prince]}]
    expect: {scores: [10, 5]}
  sets are not scored before the end:
    deck: [map, map, map, map]
    rounds: [{play: [prince, guard]}]
    expect: {scores: [0, 0]}
  a character counts for a set once it is used, and not in hand:
    with: [one_round, pairs]
    rounds: [{play: [guard, queen]}]
    expect: {scores: [4, 2]}
  a counter on a character:
    with: bribes
    rounds: [{play: [guard, queen], answers: [queen]}]
    expect: {scores: [0, 5], counters: {bribe: [0, 0, 0, 0, 5]}}
  a counter that holds a kind:
    with: marking
    rounds: [{play: [guard, queen], answers: [queen]}]
    expect: {scores: [0, 5], counters: {marked: queen}}
  it holds none at first:
    with: marking
    rounds: [{play: [queen, queen]}]
    expect: {scores: [1, 1], counters: {marked: none}}
  a loop over cards goes top first, and leaves out those that come later:
    with: each_card
    deck: [n3, n4, map, map]
    rounds: [{play: [prince, guard]}]
    expect: {counters: {points: [34, 0]}, piles: [[n3, n4, map, map], []]}
  sets for every kind leave a card's own as they are:
    with: [one_round, any_three]
    deck: [copper, copper, copper, map, map, map, map, gold]
    rounds: [{play: [prince, prince]}]
    expect: {scores: [103, 13]}
  a loop over the characters:
    with: bounties
    rounds: [{play: [guard, queen]}]
    expect: {counters: {bribe: [1, 0, 3, 4, 0]}}
  has:
    with: holding
    deck: [map, map, map, bun]
    rounds: [{play: [prince, guard]}]
    expect: {counters: {points: [100, 0]}}
  only the copy that moves has its own event:
    deck: [idol, idol, map, map]
    rounds: [{play: [prince, maid], answers: [p1, idol]}]
    expect: {scores: [-8, 1]}
