# What `report` finds wrong with a variant, and the verdict of `compare` on a change.

# The sentences round a fault's `facts` and `advice`.
finding:
  fault: With {players} players, {facts}. Try {advice}.
  fault_with_remarks: With {players} players, {facts}. {remarks} Try {advice}.
  newcomers_differ: "It is otherwise on a first evening ({bots} bots): {facts}."
  newcomers_differ_without_command: "It is otherwise on a first evening: {facts}."
  mended: "Before, with {players} players: {before}. Now {now}."
  mended_alone: "Before, with {players} players: {before}. That is gone."
  likely: This is likely, but not proven.
  not_ruled_out: "With {players} players, {fault}: {facts}."
  fault_gone: the fault is gone
  at_a_risk: "{advice}. A cost is not ruled out: {risk}"
  at_a_cost: "{advice}. Its main cost: {loss}"
  other_counts: It shows with {counts} players too.
  proven_remedy: "{remedy} (`{flags}`): then {facts}"
  proven_remedy_without_command: "{remedy}: then {facts}"

# `facts` is a clause that gives the evidence. `advice` follows "Try".
fault:
  seat_bias:
    facts: seat {best_seat} wins {best_wins} and seat {worst_seat} wins {worst_wins}
    team_facts: seat {best_seat}'s team wins {best_wins} and seat {worst_seat}'s team wins {worst_wins}
    advice: "an order of turns that depends less on the seat, such as `order.ties: random`"
    advice_without_command: an order of turns that depends less on the seat, such as drawing lots for ties
    find_rule: finding the rule that treats seats differently, such as one about the `lead`
    find_rule_without_command: finding the rule that treats seats differently, such as one about the lead
  little_skill:
    facts: a trained player wins only {wins} against players who choose at random, where a fair share is {fair}
    advice: giving players more to decide, such as a market to `take` from in place of a blind `draw`
    advice_without_command: giving players more to decide, such as a market to take from in place of a blind draw
  many_ties:
    facts: "{share} of games end in a shared win"
    advice: adding to `scoring.tiebreak`
    advice_without_command: adding a tiebreak
  runaway_leader:
    facts: whoever leads alone after round {round} of {rounds} wins {wins} of the time
    advice: help for those behind, or more points at stake in the later rounds
    in_match: "whoever leads alone after game {round} of {rounds} wins {wins} of the matches"
  wasted_turns:
    facts: "{share} of turns are wasted, as the action changes nothing"
    advice: giving the {character} something to do when there is nothing to act on
  lost_turns:
    facts: "{share} of turns are cancelled"
    advice: more characters, or a milder penalty
  never_on_offer:
    facts: nobody could play the {character} in {games}
    advice: loosening its `playable`, or dealing it
    advice_without_command: a lower price or an easier condition for playing it, or dealing it
  character:
    facts: "{share} of those who could play the {character} do so"
    with_gain: "{share} of those who could play the {character} do so, and its turn gains {points:.1f} points"
    advice: another action or value in hand; `royals improve` can search for one
    advice_without_command: another action or value in hand
  dominant_line:
    beats_adapted: always playing {picks} wins {wins} even against players who have practised against it, where a fair share is {fair}
    followed: good players all play {picks} (at least {share} of each round's picks), and find nothing better even when they know that an opponent will
    then: ", then "
    advice: "weakening the action that it counts on most, or dealing hands at random (`hands.deal: shuffled`)"
    advice_without_command: weakening the action that it counts on most, or dealing hands at random
  decisive_card:
    facts: whoever ends the game with {card} wins {wins} of the time, where a fair share is {fair}
    advice: a value nearer to the other cards'
    of_several: whoever ends the game with the most {card} cards wins {wins} of the time, where a fair share is {fair}
    own_rules: a milder rule on that card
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

# Each fault inside a sentence, by its code.
fault_name:
  decisive-card: a card that decides the game
  dominant-option: an answer that is never worth giving
  seat-bias: uneven seats
  dominant-line: a fixed line that is too good
  dominant-character: a character that is always played
  unplayed-character: a character that is hardly played
  little-skill: too little skill
  many-ties: too many ties
  runaway-leader: a runaway leader
  wasted-turns: too many wasted turns
  rule-never-fires: a rule that does nothing

# Changes that are played to see whether they mend a fault. Each follows "Try".
remedy:
  no_seat_tiebreak: a tiebreak that does not go by seat
  rotate_lead: passing the lead on each round
  draw_lots: drawing lots for tied turns
  head_start: {one: "a point for seat {seat}", other: "{count} points for seat {seat}"}
  handicap: {one: "a point for all but seat {seat}", other: "{count} points for all but seat {seat}"}
  no_copies: leaving it out
  any_change: "this change: “{change}”"
  best_card_tiebreak: letting the best card break ties
  order_tiebreak: letting the last round's order break ties
  value: making it worth {value}
  hand_value: making it worth {value} in hand
  rotate_match_lead: letting each seat lead a game in turn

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
    better: An improvement, and any noticeable loss is ruled out.
    mixed: A trade-off.
    worse: A step back.
    no-change: "No difference that players would notice: the intervals rule one out."
    unclear: Unclear.
    different: The game is different, but not noticeably better or worse.
    identical: "No difference: every measure came out exactly the same."
    decisive_card: "A step back: one card now decides the game."
    unfinished: There is no verdict yet.
  main_gain: "The main gain: {change}."
  main_loss: "The main loss: {change}."
  main_change: "The main change: {change}."
  change: "{metric}, from {a} to {b} with {players} players"
  new: with {players} players, {now}, where before {before}
  new_alone: with {players} players, {now}
  mended: with {players} players, {now}, where before {before}
  mended_alone: with {players} players, it is no longer true that {before}
  open:
    change: "A change of up to {far_end} in {metric} is neither shown nor ruled out: it went from {a} to {b} with {players} players."
    new_fault: "It may bring {fault}: with {players} players, {facts}."
    mended_fault: "It may do away with {fault}: with {players} players, {facts}."
    too_little: Nothing can be told from so few games, or from one set of players.
  to_settle: "A larger run may settle it:"
  greedy_caveat: Greedy bots look only a round ahead; `--bots trained` gives practised play.
  heading:
    better: Better
    worse: Worse
    changed: Different, for you to judge
    new_faults: New faults
    mended: Faults mended
    open: Not settled
    only_b: With {counts} players, where only B can play
  label: {better: better, worse: worse, changed: changed, same: similar, open: unsettled}
  moved: "{metric}: {moves}."
  move: "{a} → {b} with {players} players"
