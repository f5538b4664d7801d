# Stepping through a game, sessions, stored files, scripted examples, the adapters and `solve`.
stepping:
  no_seat: {message: "there is no seat {seat}", help: "seats run from 1 to {players}"}
  not_on_offer: {message: "{option} is not on offer", help: "the options are {options}"}
  game_over: {message: "{option} is not on offer", help: the game is over}

session:
  stale: {message: the game has moved on since this was asked, help: answer the question that is open now}
  not_asked: {message: "no person in seat {seat} is being asked", help: wait for that seat's question}
  too_many_people:
    message: "{people} people cannot share {seats} seats"
    help: lower it, or raise `--players`

stored:
  kind: {record: record, study: study, improve_study: study of `improve`, draft: draft, history: history, forms: file of unfinished forms, result: verdict, paper_game: game on paper, table: table, guests: list of guests}
  any_kind: "{kind}"
  damaged: {message: "this {kind} is damaged: {cause}", help: "name a {kind} as royals wrote it"}
  other_kind: {message: "this file is not a royals {kind}", help: "name a {kind} as royals wrote it"}
  newer:
    message: this {kind} has format {version}, but this royals reads up to {newest}
    help: install a newer royals
  breaks_off: its JSON breaks off at line {line}
  unreadable: its JSON cannot be read
  no_format: it has no `format`
  bad_format: its `format` should be a whole number with no quotes, such as {newest}
  bad_old: it does not hold what format {version} should
  wrong_part: "`{part}` is wrong"
  missing_part: a part of it is missing
  record:
    impossible_move: move {number} is not possible under its rules
    bad_rules: in its rules, {cause}
    edited: its rules have been edited, or their keys put in another order
    too_many_people: it has more people than seats
    wrong_scores: its moves do not lead to its scores

scripted:
  setup: setup
  round: round {number}
  end: the end
  decision: "{who} {what}; on offer: {options}"
  choice: p{seat}'s choice
  random: the random pick
  from_zone: from {zone}
  yes_or_no: of yes or no
  of_a: of a {question}
  question: {pick: pick, card: card, player: player, number: number, character: character, label: label, shuffle: shuffle, tie: tie}
  for_rule: "{what} for {verb!q} in {rule!q}"
  over_early: the game is over before round {number}
  not_at_end: "`end` has answers, but the game has not come to its end"
  unused_entries: "`{list}` has more entries than the game used"
  no_zone: "{zone!q} is not a table zone; there are {zones}"
  too_few: "{zone!q} holds only {copies} {kind!q}"
  none_held: "{zone!q} holds no {kind!q}"
  misspelt: "{zone!q} holds no {kind!q}; did you mean {meant!q}?"
  picks_needed: "{phase}: `play` needs one entry for each of the {seats} seats"
  missing_answer: "{phase}: an answer is missing for {decision}"
  wrong_answer: "{phase}: {answer!q} cannot be {decision}"
  nothing_to_play: "{phase}: p{seat} has nothing to play, so write `null`"
  missing_pick: "{phase}: a pick is missing for {decision}; write each seat's picks as a list"
  too_many_picks: "{phase}: p{seat} has no further pick this round"
  unknown_zone: "{zone!q} is not a zone: {help}"
  eliminated: "{phase}: p{seat} is eliminated, so write `null`"
  unused_answers: "{phase}: nothing more was asked, but {answers} remained"
  shuffle_size: "{phase}: this shuffle of {zone} must list its {size} cards"
  expects_nothing: "`expect` is empty, so the example checks nothing"
  differs: "{differences}"
  difference: "{name}: expected {expected}, but got {actual}"
  value: "{value}"
  undecided: undecided, as the game is not over
  no_counter: not a counter
  problem: "{message} ({help})"
  nobody_picks: "{phase}: nobody picks in this game, so leave `play` out; a card that a step plays is an answer"
  end_of_match: "in a match, the answers for a game's end go with those of its last round"

adapter:
  render_mode: {message: "{mode} is not a mode", help: "use `ansi`, `human` or None"}
  no_agent: {message: "there is no agent {agent}", help: "use one of {agents}"}
  observer: {message: this kind of observation is not offered, help: "ask for one player's whole view, or without recall for its public or its private part"}

solution:
  title: "{variant}: {players} players, {states}, {iterations}"
  states: {one: "{count} information state", other: "{count:,} information states"}
  iterations: {one: "{count} iteration", other: "{count:,} iterations"}
  nash_conv: "NashConv is {gain:.4f}: all seats together could gain that much by changing their own play."
  not_converged: That is not yet an equilibrium; more `--iterations` may help.
  many_players: With more than two players convergence is not promised, and other equilibria may have other values.
  headings: {seat: Seat, value: Value, share: Share of the wins, market: In the market, of_seat: "Seat {seat}"}
  opening: The opening
  opens_with: Seat {seat} opens with {mix}.
  share: "{option} {share}"
  too_large:
    message: this game has {size} positions, and `solve` takes up to {most:,}
    help: most come from {remedy}; `duel` is a small example
  about: about {number:,.0f}
  power_of_ten: about 10^{digits:.0f}
  remedy:
    shuffle: "the shuffles: use fewer cards, or fewer kinds of them"
    pick: "the picks: play fewer rounds, or with fewer characters"
    card: "choosing cards: make the market smaller, or play fewer rounds"
    other: "the actions' choices: give them fewer options"
    fewer_players: "{remedy}, and try `--players 2`"
