# Several picks a round, drafts and moves that are face down.
extends: classic
picks: {count: 2}
counters: {trail: {per: table}, seen: {}}
turn: [{set: {counter: trail, value: trail * 100 + me.seat * 10 + me.priority}}, act]
characters:
  maid: {action: []}
  thief: {action: []}
optional_rules:
  twins: {changes: {characters: {guard: {priority: 1, action: [{gain: me.position}]}}}}
  clash: {changes: {order: {ties: cancel}}}
  by_lot: {changes: {order: {ties: random}}}
  veto: {changes: {characters: {prince: {action: [{cancel: {who: left}}]}}}}
  early_veto: {changes: {triggers: {veto: {when: round_start, once: true, do: [{cancel: {who: left}}]}}}}
  watch: {changes: {turn: [{set: {counter: seen, value: me.seen * 10 + left.priority}}]}}
  by_key: {changes: {order: {by: [me.character == queen, -me.priority]}}}
  varying: {changes: {characters: {queen: {priority: me.seat - 1}}}}
  haste: {changes: {triggers: {haste: {when: setup, where: me.seat == 2, do: [{shift_priority: -3}]}}}}
  duty: {changes: {characters: {queen: {must_play: true}}}}
  face_up: {changes: {picks: open}}
  draft: {changes: {picks: {count: 1}, hands: {deal: draft, size: 3}, rounds: 1}}
  fist:
    changes:
      picks: {count: 1}
      zones: {fist: {holds: characters, seen_by: owner}}
      triggers:
        hide: {when: setup, once: true, do: [{move: {from: me.hand, to: me.fist, face_down: true}}]}
      characters:
        queen: {action: [{move: {from: left.fist, to: me.used}}]}

examples:
  each card has its own place in the order:
    rounds: [{play: [[queen, prince], [maid, thief]]}]
    expect: {counters: {trail: 11232415}, zones: {p1.used: [queen, prince]}}
  a short hand picks what it can:
    set: "turn=[]"
    rounds:
      - play: [[queen, prince], [queen, prince]]
      - play: [[maid, thief], [maid, thief]]
      - play: [[guard], guard]
    expect: {hands: [[], []]}
  my own tied cards go in the order picked:
    with: twins
    rounds: [{play: [[prince, guard], [guard, prince]]}]
    expect: {scores: [2, 3]}
  ties cancel only between players:
    with: [twins, clash]
    rounds: [{play: [[prince, guard], [maid, queen], [thief, queen]]}]
    expect: {counters: {trail: 11112334}}
  random ties are drawn between players:
    with: by_lot
    rounds: [{play: [[maid, queen], [maid, queen]]}]
    ties: [p2, p1]
    expect: {counters: {trail: 23131525}}
  cancel skips the next turn only:
    with: veto
    rounds: [{play: [[prince, queen], [thief, maid]]}]
    expect: {counters: {trail: 112415}}
  so it does before the picks:
    with: early_veto
    rounds: [{play: [[prince, queen], [thief, maid]]}]
    expect: {counters: {trail: 112415}}
  a player's priority is that of their next card, else their last:
    with: watch
    rounds: [{play: [[prince, queen], [thief, maid]]}]
    expect: {counters: {seen: [34, 55]}}
  the keys of the order are read for each card:
    with: by_key
    rounds: [{play: [[queen, prince], [maid, thief]]}]
    expect: {counters: {trail: 24231115}}
  so are priorities that vary:
    with: varying
    rounds: [{play: [[maid, queen], [thief, queen]]}]
    expect: {counters: {trail: 10211324}}
  a shift moves both cards:
    with: haste
    rounds: [{play: [[maid, queen], [thief, queen]]}]
    expect: {counters: {trail: 21221315}}
  a duty is tested before each pick:
    with: duty
    rounds: [{play: [[queen, prince], [queen, maid]]}]
    expect: {counters: {trail: 11231525}}
  the short word for open picks keeps their count:
    with: face_up
    rounds: [{play: [[queen, prince], [maid, thief]]}]
    expect: {counters: {trail: 11232415}}
  a draft passes the packets left:
    with: draft
    players: 3
    stacks: {reserve: [queen, queen, queen, maid, maid, maid, prince, guard, thief]}
    setup: [queen, maid, thief, guard, queen, maid, maid, prince, queen]
    expect: {hands: [[queen, guard, maid], [maid, queen, prince], [thief, maid, queen]]}
  a card that was put face down is unseen:
    with: fist
    setup: [thief]
    rounds: [{play: [prince, queen], answers: [unseen, thief]}]
    expect: {zones: {p2.used: [queen, thief], p1.fist: []}}
