# `later`, lasting protection, `shift_priority`, `revalue` and `cannot_win`.
extends: classic
turn: [act]
counters: {trail: {per: table}}
characters:
  maid: {action: [{lose: {amount: 1, who: left}}], copies: 3}
optional_rules:
  wages:
    changes:
      triggers:
        doubled: {when: round_end, do: [{gain: me.points}]}
      characters:
        queen: {action: [{repeat: {times: 2, do: [{later: {when: round_end, do: [{gain: 3}]}}]}}]}
  chain:
    changes:
      characters:
        queen: {action: [{later: {when: round_end, do: [{later: {when: round_end, do: [{gain: round}]}}]}}]}
  queue:
    changes:
      characters:
        queen: {action: [{later: {when: round_start, do: [{set: {counter: trail, value: trail * 10 + me.seat}}]}}]}
        guard: {action: [{later: {when: round_start, do: [{set: {counter: trail, value: trail * 10 + 7}}]}}]}
        thief: {priority: 9, action: [{eliminate: {who: left}}]}
  will: {changes: {characters: {queen: {action: [{later: {when: game_end, do: [{gain: 100}]}}]}}}}
  fort: {changes: {characters: {guard: {action: [{protect: {rounds: 2}}]}}}}
  haste:
    changes:
      turn: [{set: {value: me.position * 100 + me.priority}}, act]
      characters:
        queen: {action: [{shift_priority: -1}, {shift_priority: -2}]}
        maid: {action: []}
  boom: {changes: {characters: {queen: {action: [{draw: {as: drawn}}, {revalue: {kind: drawn, value: drawn.value + 10}}]}, prince: {action: [draw]}}}}
  shame: {changes: {rounds: 1, scoring: {cannot_win: me.character == queen}}}
  pairs: {changes: {players: 4, scoring: {teams: 2}}}

examples:
  later runs before the event's triggers, as often as it was set, and then no more:
    with: wages
    rounds: [{play: [queen, prince]}, {play: [prince, guard]}]
    expect: {scores: [24, 0]}
  set during its event, it waits for the next:
    with: chain
    rounds: [{play: [queen, prince]}, {play: [prince, guard]}]
    expect: {scores: [2, 0]}
  if the event never comes it is dropped:
    with: chain
    set: rounds=1
    rounds: [{play: [queen, queen]}]
    expect: {counters: {points: 0}}
  the oldest goes first, and those of the eliminated are dropped:
    with: queue
    rounds: [{play: [queen, queen, guard, thief, queen]}, {play: [prince, prince, prince, prince, null]}]
    expect: {counters: {trail: 712}}
  it can wait for the end of the game:
    with: will
    rounds: [{play: [queen, prince]}, {play: [prince, guard]}, {play: [guard, maid]}]
    expect: {counters: {points: [100, 0]}}
  protection for two rounds covers the next and no more:
    with: fort
    rounds: [{play: [guard, maid]}, {play: [prince, maid]}, {play: [queen, maid]}]
    expect: {counters: {points: [1, 0]}}
  shifts add up at the next reveal:
    with: haste
    rounds: [{play: [queen, guard]}, {play: [maid, prince]}]
    expect: {counters: {points: [100, 201]}}
  and only then:
    with: haste
    rounds: [{play: [queen, guard]}, {play: [maid, prince]}, {play: [maid, maid]}]
    expect: {counters: {points: [103, 203]}}
  a new value holds for every copy:
    with: boom
    deck: [copper, copper, copper, gold, gold]
    rounds: [{play: [queen, prince]}]
    expect: {scores: [13, 13]}
  the best score loses if it cannot win:
    with: shame
    rounds: [{play: [queen, prince]}]
    expect: {scores: [10, 9], winners: [p2]}
  unless nobody can:
    with: shame
    set: "characters.queen.action=[{gain: me.seat}]"
    rounds: [{play: [queen, queen]}]
    expect: {winners: [p2]}
  one player who may win is enough for a team:
    with: [shame, pairs]
    rounds: [{play: [queen, prince, prince, prince]}]
    expect: {winners: [p1, p3]}
  a team is barred if all its players are:
    with: [shame, pairs]
    rounds: [{play: [queen, prince, queen, prince]}]
    expect: {winners: [p2, p4]}
