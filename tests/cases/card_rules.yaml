# Triggers on cards, `targeted` and `prevent`, `bonus` and `must_play`.
extends: classic
turn: [act]
market: {size: 0}
counters: {trail: {per: table}, reactions: {}}
zones: {vault: {scores: true}, shelf: {}, sky: {per: table}}
score_cards:
  token: {copies: 4}
  omen: {start: sky}
triggers:
  deal: {when: setup, do: [{draw: 2}]}
optional_rules:
  order:
    changes:
      triggers:
        first: {when: round_end, once: true, do: [{set: {counter: trail, value: trail * 10 + 9}}]}
        coup: {when: reveal, where: me.seat == 2, do: [take_lead]}
      score_cards:
        omen: {triggers: {mark: {when: round_end, while: sky, do: [{set: {counter: trail, value: trail * 10 + 5 + me.seat}}]}}}
        token: {triggers: {mark: {when: round_end, do: [{set: {counter: trail, value: trail * 10 + me.seat}}]}}}
        gold: {triggers: {mark: {when: round_end, do: [{set: {counter: trail, value: trail * 10 + 4}}]}}}
  purge:
    changes:
      score_cards:
        token: {triggers: {purge: {when: round_end, do: [{gain: 5}, {discard: {count: all}}]}}}
  encore: {changes: {characters: {prince: {triggers: {encore: {when: round_end, do: [{gain: 7}, {move: {card: this, to: me.hand}}]}}}}}}
  count: {changes: {triggers: {noticed: {when: targeted, do: [{gain: {amount: 1, counter: reactions}}]}}}}
  wall: {changes: {triggers: {wall: {when: targeted, verbs: [steal, swap, lose], where: me.seat == 2, do: [prevent, {gain: 10}]}}}}
  shields:
    changes:
      score_cards:
        token: {triggers: {shield: {when: targeted, do: [{may: [prevent, {discard: {card: this}}]}]}}}
  greed: {changes: {characters: {queen: {action: [{steal: {count: 2, as: loot}}, {gain: 50}]}}}}
  carry: {changes: {characters: {queen: {action: [{move: {from: left.pile, to: me.pile, pick: top}}]}}}}
  pointing: {changes: {characters: {queen: {action: [{choose_player: {as: rival}}, {peek: {from: deck}}]}}}}
  revenge:
    changes:
      triggers:
        revenge: {when: targeted, do: [{steal: {from: actor.pile, pick: top}}]}
        lost: {when: card_lost, do: [{gain: {amount: 1, counter: trail}}, {lose: {amount: 1, who: actor}}]}
  set_bonus:
    changes:
      rounds: 1
      score_cards: {token: {bonus: 10 * me.seat + this.value}}
      characters:
        queen: {action: [{move: {from: me.pile, to: me.vault, pick: top}}]}
        guard: {action: [{move: {from: me.pile, to: me.shelf, pick: top}}]}
  duty: {changes: {characters: {queen: {must_play: me.seat == 1, playable: round > 1}}}}

examples:
  cards run after the variant's triggers, from the lead, top card first:
    with: order
    deck: [token, copper, gold, token, token, token]
    rounds: [{play: [prince, prince, prince]}]
    expect: {counters: {trail: 9742331}}
  a copy that has left is passed over:
    with: purge
    deck: [token, token]
    rounds: [{play: [prince, prince]}]
    expect: {scores: [5, 2]}
  a character's triggers run while it is played:
    with: encore
    rounds: [{play: [prince, guard]}]
    expect: {scores: [9, 2], zones: {p1.used: [], p1.hand: [prince, guard, maid, thief, queen]}}
  a step targets a player once, whatever its count:
    with: [count, greed]
    rounds: [{play: [queen, prince, prince], answers: [p3, copper, copper]}]
    expect: {counters: {reactions: [0, 0, 1]}}
  a swap targets each side but my own:
    with: count
    rounds:
      - {play: [thief, prince, prince], answers: [p2, copper, p3, copper]}
      - {play: [prince, thief, queen], answers: [p2, copper, p3, copper]}
    expect: {counters: {reactions: [0, 1, 2]}}
  a protected player is not targeted:
    with: [count, carry]
    rounds: [{play: [queen, guard]}]
    expect: {counters: {reactions: 0}}
  naming a player does not target them:
    with: [count, pointing]
    rounds: [{play: [queen, prince], answers: [p2, copper]}]
    expect: {counters: {reactions: 0}}
  a prevented step has found nothing:
    with: [wall, greed]
    rounds: [{play: [queen, prince, prince], answers: [p2]}]
    expect: {scores: [2, 12, 2]}
  preventing the second side stops the whole swap:
    with: wall
    deck: [gold, gold]
    rounds: [{play: [thief, prince], answers: [p1, gold, p2]}]
    expect: {piles: [[gold, gold], [copper, copper]]}
  verbs go by the verb as written:
    with: [wall, carry]
    rounds: [{play: [queen, prince]}]
    expect: {scores: [3, 1]}
  after a prevent no other trigger is asked:
    with: [shields, carry]
    deck: [gold, gold, token, token]
    rounds: [{play: [queen, prince], answers: [yes]}]
    expect: {piles: [[gold, gold], [token]], zones: {discard: [token]}}
  each copy is asked in turn:
    with: [shields, carry]
    deck: [gold, gold, token, token]
    rounds: [{play: [queen, prince], answers: [no, no]}]
    expect: {piles: [[gold, gold, token], [token]]}
  a reaction sets off no events, nor does a card event:
    with: [revenge, carry]
    deck: [gold, silver, copper, debt]
    rounds: [{play: [queen, prince]}]
    expect: {piles: [[silver, copper], [debt, gold]], counters: {trail: 1, points: [-1, 0]}}
  a swap is off if a reaction takes its first card away:
    with: revenge
    deck: [gold, silver, copper, debt]
    rounds: [{play: [thief, prince], answers: [p1, gold, p2]}]
    expect: {piles: [[silver], [copper, debt, gold]]}
  a bonus counts in the zones that score:
    with: set_bonus
    deck: [token, token, token, token]
    rounds: [{play: [queen, guard]}]
    expect: {scores: [24, 25]}
  a character that must be played is only a duty while it is playable:
    with: duty
    rounds: [{play: [prince, prince]}, {play: [queen, guard]}, {play: [guard, queen]}]
    expect: {counters: {points: [2, 2]}}
