# What `report` finds wrong with a variant, and the verdict of `compare` on a change.

# The sentences round a fault's `facts` and `advice`.
finding:
  fault: With {players} players, {facts}. Try {advice}.
  fault_with_remarks: With {players} players, {facts}. {remarks} Try {advice}.
  stronger_disagree: "Stronger bots ({bots}) disagree: {facts}."
  weaker_disagree: "Weaker bots ({bots}) disagree: {facts}."
  with_stronger: This is with stronger bots ({bots}).
  other_counts: It shows with {counts} players too.
  proven_remedy: "{remedy} (`--set {setting}`): then {facts}"

# `facts` is a clause that gives the evidence. `advice` follows "Try".
fault:
  seat_bias:
    facts: seat {best_seat} wins {best_wins} and seat {worst_seat} wins {worst_wins}
    team_facts: seat {best_seat}'s team wins {best_wins} and seat {worst_seat}'s team wins {worst_wins}
    advice: "an order of turns that depends less on the seat, such as `order.ties: random`"
    find_rule: finding the rule that treats seats differently, such as one about the `lead`
  little_skill:
    facts: a strong bot wins only {wins} against players who choose at random, where a fair share is {fair}
    advice: giving players more to decide, such as a market to `take` from in place of a blind `draw`
  many_ties:
    facts: "{share} of games end in a shared win"
    advice: adding to `scoring.tiebreak`
  runaway_leader:
    facts: whoever leads alone after round {round} of {rounds} wins {wins} of the time
    advice: help for those behind, or more points at stake in the later rounds
  wasted_turns:
    facts: "{share} of turns are wasted, as the action changes nothing"
    advice: giving the {character} something to do when there is nothing to act on
  lost_turns:
    facts: "{share} of turns are cancelled"
    advice: more characters, or a milder penalty
  never_on_offer:
    facts: nobody could play the {character} in {games}
    advice: loosening its `playable`, or dealing it
  character:
    facts: "{share} of those who could play the {character} do so"
    with_gain: "{share} of those who could play the {character} do so, and its turn gains {points:.1f} points"
    advice: another action or value in hand; `royals tune` can search with `--vary {vary}`
  dominant_line:
    facts: always playing {picks} wins {against_greedy} against greedy bots and {against_strong} against stronger ones, where a fair share is {fair}
    then: ", then "
    advice: "weakening the action that it counts on most, or dealing hands at random (`hands.deal: shuffled`)"
  dead_rule:
    named: the rule “{name}”
    action: the {character}'s action
    works_at_random: "{facts}, though it does with random players"
    idle:
      facts: "{rule} never changed anything in {games}"
      advice: checking that its steps have something to act on
    never_ran:
      facts: "{rule} never came into play in {games}"
      advice: loosening its condition, or removing it

# Changes that are played to see whether they mend a fault. Each follows "Try".
remedy:
  no_seat_tiebreak: a tiebreak that does not go by seat
  rotate_lead: passing the lead on each round
  draw_lots: drawing lots for tied turns
  head_start: a point for seat {seat}
  best_card_tiebreak: letting the best card break ties
  order_tiebreak: letting the last round's order break ties
  hand_value: making it worth {value} in hand

verdict:
  title: Verdict
  overall:
    improvement: "An improvement: something got better, and nothing noticeably worse."
    trade_off: "A trade-off: some things got better, and some worse."
    step_back: "A step back: something got worse, and nothing noticeably better."
    different: The game is different, but not noticeably better or worse.
    identical: "No difference: every measure came out exactly the same."
    unclear: No difference can be seen with this many games.
  greedy_caveat: Greedy bots look only a round ahead; `--bots mcts:100` gives a second opinion.
  heading:
    better: Better
    worse: Worse
    changed: Different, for you to judge
    new_faults: New faults
    unclear: Could not be told apart with this many games
  label: {better: better, worse: worse, changed: changed, unclear: unclear}
  moved: "{metric}: {moves}."
  moved_slightly: "{metric}, slightly: {moves}."
  move: "{a} → {b} with {players} players"
