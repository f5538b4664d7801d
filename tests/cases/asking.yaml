# Asking other players: `ask`, `offer`, `bid` and `show`.
extends: classic
turn: [act]
counters: {price: {start: 9}, reactions: {}}
triggers:
  noticed: {when: targeted, do: [{gain: {amount: 1, counter: reactions}}]}
optional_rules:
  ransom:
    changes:
      characters:
        queen:
          action:
            - ask:
                who: opponent
                as: victim
                options:
                  pay: [{lose: {amount: 2, who: victim}}, {gain: 2}]
                  refuse: [{lose: {amount: 5, who: right}}]
            - lose: {amount: 10, who: left}
  myself: {changes: {characters: {queen: {action: [{ask: {options: {a: [{gain: 1}], b: [{gain: 2}]}}}]}}}}
  dare:
    changes:
      characters:
        queen:
          action:
            - offer: {as: taker, where: player.seat != 4, do: [{lose: {amount: 1, who: taker}}], else: [{gain: 3}]}
  open_dare: {changes: {characters: {queen: {action: [{offer: {among: everyone, do: [{gain: {amount: 1, who: player}}]}}]}}}}
  auction: {changes: {characters: {queen: {action: [{bid: {into: price, max: player.seat, where: player.seat != 4}}]}}}}
  floor: {changes: {characters: {queen: {action: [{bid: {into: price, min: 2, max: player.seat, among: opponents}}]}}}}
  early_bid: {changes: {triggers: {early: {when: round_start, once: true, do: [{bid: {into: price, max: 3}}]}}}}
  display:
    changes:
      hands: {deal: shuffled}
      characters:
        queen:
          action:
            - show: {from: left.hand, pick: top, count: 2}
            - move: {from: left.hand, to: me.used}
  tit_for_tat:
    changes:
      triggers:
        sting: {when: card_gained, do: [{lose: {amount: 1, who: left}}]}
      characters:
        queen: {action: [{offer: {do: [draw]}}]}

examples:
  a protected player is asked, and pays, but only for what follows:
    with: ransom
    rounds: [{play: [queen, guard, prince], answers: [p2, pay]}]
    expect: {scores: [2, -2, 0], counters: {reactions: 0}}
  an answer lays only the one who gave it open:
    with: ransom
    rounds: [{play: [queen, prince, guard], answers: [p2, refuse]}]
    expect: {scores: [0, -10, 0], counters: {reactions: [0, 1, 0]}}
  without who it asks me:
    with: myself
    rounds: [{play: [queen, prince], answers: [b]}]
    expect: {scores: [2, 0]}
  an offer goes clockwise until it is taken:
    with: dare
    rounds: [{play: [guard, queen, prince, prince, prince], answers: [no, no, yes]}]
    expect: {scores: [-1, 0, 0, 0, 0], counters: {reactions: 0}}
  an offer that nobody takes:
    with: dare
    rounds: [{play: [queen, prince, prince], answers: [no, no]}]
    expect: {scores: [3, 0, 0]}
  an offer to everyone begins with me:
    with: open_dare
    rounds: [{play: [prince, queen], answers: [yes]}]
    expect: {scores: [0, 1]}
  bids go clockwise from me, and those left out get 0:
    with: auction
    rounds: [{play: [guard, queen, prince, prince], answers: [2, 3, 1]}]
    expect: {counters: {price: [1, 2, 3, 0], reactions: 0}, scores: [0, 0, 0, 0]}
  a max below the min bids the min:
    with: floor
    rounds: [{play: [prince, queen, prince], answers: [3, 2]}]
    expect: {counters: {price: [2, 0, 3]}}
  everyone still picks after a bid:
    with: early_bid
    rounds: [{play: [queen, guard], answers: [3, 1]}]
    expect: {counters: {price: [3, 1]}, zones: {p1.used: [queen], p2.used: [guard]}}
  shown cards can be chosen by name:
    with: display
    stacks: {reserve: [queen, prince, prince, guard, guard, maid, thief, queen, maid, thief]}
    rounds: [{play: [queen, queen], answers: [thief, prince]}]
    expect: {zones: {p1.used: [queen, thief], p2.used: [queen, prince]}}
  consent does not reach into the triggers that a step sets off:
    with: tit_for_tat
    rounds: [{play: [queen, guard], answers: [yes]}]
    expect: {scores: [1, 0]}
