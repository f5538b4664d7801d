# Matches: what is added up, what carries over, who leads, and when it ends.
extends: classic
market: none
rounds: 1
turn: [{gain: {counter: coins, amount: 1}}, {gain: {counter: dust, amount: 1}}, act]
characters:
  prince: {hand_value: 0}
  guard: {hand_value: 0}
  maid: {hand_value: 0, action: [{eliminate: {who: me}}]}
  thief: {hand_value: 0, action: [{gain: 10 * game}]}
  queen: {hand_value: 0}
counters: {coins: {}, dust: {}, leader: {per: table}}
triggers:
  note: {when: setup, once: true, do: [{set: {counter: leader, value: lead.seat}}]}
match: {games: 3}
optional_rules:
  by_wins: {changes: {match: {score: me.wins}}}
  first_to_two: {changes: {match: {until: me.wins >= 2}}}
  savings: {changes: {match: {keep: [coins]}}}
  collection: {changes: {match: {keep: [pile]}, characters: {prince: {action: [draw]}}}}
  rotating: {changes: {match: {lead: rotate}}}
  winner_leads: {changes: {match: {lead: winner}}}
  golf: {changes: {scoring: {winner: lowest}}}

examples:
  final scores add up:
    rounds: &two_small_one_large [{play: [queen, guard]}, {play: [queen, guard]}, {play: [guard, thief]}]
    expect: {scores: [4, 30], winners: [p2], counters: {wins: [2, 1]}}
  a written score decides instead:
    with: by_wins
    rounds: *two_small_one_large
    expect: {scores: [2, 1], winners: [p1]}
  the lowest sum wins if the lowest score does:
    with: golf
    rounds: *two_small_one_large
    expect: {winners: [p1], counters: {wins: [1, 2]}}
  a written score is won by the highest even so:
    with: [golf, by_wins]
    rounds: *two_small_one_large
    expect: {winners: [p2]}
  until ends it early, and a shared game is a win for both:
    with: first_to_two
    rounds: [{play: [queen, queen]}, {play: [guard, queen]}]
    expect: {winners: [p2], counters: {wins: [1, 2], game: 2}}
  only what is kept carries over:
    with: savings
    rounds: [{play: [queen, guard]}, {play: [queen, guard]}]
    expect: {counters: {coins: 2, dust: 0, points: 0, game: 3}}
  a kept pile scores in every game:
    with: collection
    deck: [crown]
    rounds: [{play: [prince, guard]}, {play: [guard, guard]}]
    expect: {piles: [[crown], []], counters: {match_points: [10, 0]}}
  one who was put out is back for the next game:
    rounds: [{play: [maid, guard]}, {play: [queen, guard]}]
    expect: {counters: {wins: [1, 1]}}
  the lead stays with seat 1:
    rounds: [{play: [guard, guard, queen]}]
    expect: {counters: {leader: 1}}
  or rotates:
    with: rotating
    rounds: [{play: [guard, guard, queen]}]
    expect: {counters: {leader: 2}}
  or goes to the winner:
    with: winner_leads
    rounds: [{play: [guard, guard, queen]}]
    expect: {counters: {leader: 3}}
