# Phases, `end_round`, a reveal in turn, and games with no picks.
extends: classic
turn: [act]
counters: {clock: {per: table}, at: {}}
actions:
  stamp: [{gain: {counter: clock, amount: 1}}, {set: {counter: at, value: clock}}]
optional_rules:
  same: {changes: {phases: {dusk: {turn: [{do: stamp}]}}}}
  reverse: {changes: {phases: {dusk: {order: reverse, turn: [{do: stamp}]}}}}
  clockwise: {changes: {phases: {dusk: {order: clockwise, turn: [{do: stamp}]}}}}
  night: {changes: {phases: {night: {turn: [{gain: me.at}]}}}}
  bell: {changes: {triggers: {bell: {when: dusk, do: [{gain: 10 * clock}]}}}}
  cancelling: {changes: {characters: {prince: {action: [{cancel: {who: left}}]}}}}
  curfew:
    changes:
      characters: {guard: {action: [end_round, {gain: 1}]}}
      triggers: {late: {when: round_end, do: [{gain: 10}]}}
  in_turn: {changes: {picks: {reveal: on_turn}}}
  guessing:
    changes:
      characters:
        guard: {action: [{choose_player: {as: foe, where: player.character != queen}}, {gain: foe.seat}]}
  no_picks: {changes: {picks: none, turn: [{do: stamp}, play]}}
  forced: {changes: {characters: {queen: {must_play: true}}}}

examples:
  a phase goes in the order of the turns:
    with: same
    rounds: [{play: [queen, prince, guard]}]
    expect: {counters: {at: [3, 1, 2]}}
  or in reverse:
    with: reverse
    rounds: [{play: [queen, prince, guard]}]
    expect: {counters: {at: [1, 3, 2]}}
  or clockwise from the lead:
    with: clockwise
    rounds: [{play: [queen, prince, guard]}]
    expect: {counters: {at: [1, 2, 3]}}
  one phase is over before the next begins:
    with: [same, night]
    rounds: [{play: [guard, prince]}]
    expect: {scores: [2, 1]}
  a phase's event comes just before each player's part:
    with: [same, bell]
    rounds: [{play: [guard, prince, prince]}]
    expect: {scores: [20, 0, 10]}
  one who was cancelled has no part in it:
    with: [same, cancelling]
    rounds: [{play: [prince, queen, guard]}]
    expect: {counters: {at: [1, 0, 2]}}
  end_round finishes the turn, skips the rest and the phases, and keeps round_end:
    with: [same, curfew]
    rounds: [{play: [queen, guard]}]
    expect: {scores: [10, 11], counters: {clock: 0}}
  it holds for that round only:
    with: curfew
    rounds: [{play: [prince, guard]}, {play: [queen, prince]}]
    expect: {scores: [22, 21]}
  a chooser does not know a pick whose turn is to come:
    with: [in_turn, guessing]
    rounds: [{play: [guard, queen, prince], answers: [p2]}]
    expect: {scores: [2, 2, 0]}
  with no picks each plays on their turn, clockwise:
    with: no_picks
    players: 3
    rounds: [{answers: [queen, prince, queen]}]
    expect: {scores: [2, 0, 2], counters: {at: [1, 2, 3]}, zones: {p1.used: [queen]}}
  play keeps to must_play:
    with: [no_picks, forced]
    players: 2
    rounds: [{answers: [queen, queen]}, {answers: [prince, guard]}]
    expect: {hands: [[guard, maid, thief], [prince, maid, thief]]}
