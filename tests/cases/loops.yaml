# Loops that end early, steps that are each player's own, passing cards, and showing one to one player.
extends: classic
turn: [act]
market: {size: 0}
counters: {actors: {}}
optional_rules:
  hoard: {changes: {characters: {queen: {action: [{repeat: {until: me.score >= 5, do: [draw]}}]}}}}
  few: {changes: {characters: {queen: {action: [{repeat: {times: 2, until: me.score >= 5, do: [draw]}}]}}}}
  nested:
    changes:
      characters:
        queen:
          action:
            - repeat: {times: 2, do: [{repeat: {do: [{gain: 1}, stop, {gain: 100}]}}, {gain: 10}]}
  hot_potato:
    changes:
      characters:
        queen:
          action:
            - repeat: {do: [{offer: {do: [stop], else: [{gain: 1}]}}]}
            - lose: {amount: 5, who: left}
  chain:
    changes:
      characters:
        queen:
          action:
            - for_each: {as: me, where: me.seat != 3, do: [{gain: 10}, {lose: {amount: me.seat, who: left}}]}
  carousel:
    changes:
      triggers:
        deal: {when: setup, do: [draw]}
        noted: {when: card_gained, where: round, do: [{set: {counter: actors, value: actor.seat}}]}
      characters:
        queen: {action: [{pass: pile}]}
        maid: {action: [{eliminate: {who: left}}, {pass: {zone: pile, to: right}}]}
  confidence:
    changes:
      piles: hidden
      triggers: {deal: {when: setup, do: [draw]}}
      characters:
        prince: {action: [{show: {from: me.pile, to: left}}]}
        queen: {action: [{choose_card: {from: opponent.pile, as: loot}}, {gain: loot.value}]}

examples:
  until is tested before each time:
    with: hoard
    deck: [gold, silver, crown]
    rounds: [{play: [queen, prince]}]
    expect: {piles: [[gold, silver], []]}
  times still bounds it:
    with: few
    rounds: [{play: [queen, prince]}]
    expect: {scores: [2, 0]}
  stop ends the innermost loop, at once:
    with: nested
    rounds: [{play: [queen, prince]}]
    expect: {scores: [22, 0]}
  a player whose answer stopped a loop is protected again after it:
    with: hot_potato
    rounds: [{play: [queen, guard], answers: [no, no, yes]}]
    expect: {scores: [2, 0]}
  as me, each has their own left and their own protection:
    with: chain
    rounds: [{play: [queen, guard, prince, prince]}]
    expect: {scores: [6, 10, -2, 10]}
  all pass at once, the protected too:
    with: carousel
    deck: [gold, silver, crown]
    rounds: [{play: [guard, queen, prince]}]
    expect: {piles: [[crown], [gold], [silver]], counters: {actors: 2}}
  the eliminated are passed over:
    with: carousel
    deck: [gold, silver, crown, debt]
    rounds: [{play: [maid, prince, prince, prince]}]
    expect: {piles: [[crown], [silver], [debt], [gold]]}
  a card shown to one player is known to that one alone:
    with: confidence
    deck: [crown, copper, copper]
    rounds: [{play: [prince, queen, queen], answers: [crown, p1, crown, p1, unseen, crown]}]
    expect: {counters: {points: [0, 5, 5]}}
