# What `report` finds wrong with a variant, and the verdict of `compare` on a change.

# The sentences round a fault's `facts` and `advice`.
finding:
  fault: With {players} players, {facts}. Try {advice}.
  fault_with_remarks: With {players} players, {facts}. {remarks} Try {advice}.
  stronger_disagree: "Stronger bots ({bots}) disagree: {facts}."
  weaker_disagree: "Weaker bots ({bots}) disagree: {facts}."
  newcomers_differ: "It is otherwise on a first evening ({bots} bots): {facts}."
  newcomers_differ_without_command: "It is otherwise on a first evening: {facts}."
  mended: "With {players} players, {before}. Now {now}."
  gone: "With {players} players, {before}. That is gone."
  with_stronger: This is with stronger bots ({bots}).
  other_counts: It shows with {counts} players too.
  proven_remedy: "{remedy} (`--set {setting}`): then {facts}"
  proven_remedy_without_command: "{remedy}: then {facts}"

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
    advice_without_command: another action or value in hand
  dominant_line:
    facts: always playing {picks} wins {against_greedy} against greedy bots and {against_strong} against stronger ones, where a fair share is {fair}
    beats_adapted: always playing {picks} wins {wins} even against players who have practised against it, where a fair share is {fair}
    followed: good players all play {picks} (at least {share} of each round's picks), and find nothing better even when they know that an opponent will
    then: ", then "
    advice: "weakening the action that it counts on most, or dealing hands at random (`hands.deal: shuffled`)"
  decisive_card:
    facts: whoever ends the game with {card} wins {wins} of the time, where a fair share is {fair}
    advice: a value nearer to the other cards', or more copies of it
    own_rules: a milder rule on that card, or more copies of it
  dominant_option:
    facts: at {choice}, “{answer}” is never worth choosing (it is given {share} of the time)
    in_use: at {choice}, “{answer}” is given {share} of the time
    advice: making that answer pay more, or the others less, or doing without the choice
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
  card_value: making it worth {value}
  hand_value: making it worth {value} in hand

# Reasons to doubt the trained players.
trust:
  title: Take this with care
  shaky: "The trained players have not mastered this game, so what follows may change with more practice. {reasons} To check, run `{command}`."
  shaky_without_command: "The trained players have not mastered this game, so what follows may change with more practice. {reasons}"
  with_players: With {players} players, {doubts}.
  in_variant: In {variant} with {players} players, {doubts}.
  challenger: a challenger who practised against them wins {wins}, where a fair share is {fair}
  search: a bot that searches wins {wins} against them, where a fair share is {fair}
  seat_habits: sets of players who trained apart play differently, so that seat {seat} wins from {least} to {most}
  character_habits: sets of players who trained apart play differently, using the {character} from {least} to {most} of the time

first_evening:
  title: On a first evening
  note: "With {players} new players, {new}. With practised ones, {practised}."
  share: "{share} do"
  move: "the figure for {metric} goes from {a} to {b}"

verdict:
  title: Verdict
  overall:
    improvement: "An improvement: something got better, and nothing is seen to be noticeably worse."
    trade_off: "A trade-off: some things got better, and some worse."
    step_back: "A step back: something got worse, and nothing is seen to be noticeably better."
    different: The game is different, but not noticeably better or worse.
    identical: "No difference: every measure came out exactly the same."
    no_change: "No difference that players would notice: the intervals rule one out."
    decisive_card: "A step back: one card now decides the game."
    unclear: "Unclear: nothing is surely better or worse, but a noticeable change is not ruled out."
    unfinished: There is no verdict yet.
  still_open: "The largest that may hide here is {change} in {metric}, with {players} players. This should settle it:"
  still_open_without_command: "The largest that may hide here is {change} in {metric}, with {players} players."
  greedy_caveat: Greedy bots look only a round ahead; `--bots trained` gives practised play.
  heading:
    better: Better
    worse: Worse
    changed: Different, for you to judge
    new_faults: New faults
    mended: Faults mended
    unclear: Could not be told apart with this many games
  label: {better: better, worse: worse, changed: changed, unclear: unclear}
  moved: "{metric}: {moves}."
  moved_slightly: "{metric}, slightly: {moves}."
  move: "{a} → {b} with {players} players"
