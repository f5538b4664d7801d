# The text, tables and pages of `simulate`, `report` and `compare`.
# Findings and verdicts are in findings.yaml, and the names of the metrics in metrics.yaml.

figure:
  none: –
  whole: "{value:.0f}"
  bound: "{value:z,.10g}"
  amount: "{value:z,.2f}"
  signed_amount: "{value:+z,.2f}"
  share: "{value:z.1f}"  # the number in a percentage
  signed_share: "{value:+z.1f}"
  percent: "{number}%"
  interval: "{value} ({low}–{high})"
  interval_with_signs: "{value} ({low} to {high})"
  too_few_games: "{value} (too few games)"
  about_intervals: Brackets hold 95% intervals.
  games: {one: "{count:,} game", other: "{count:,} games"}
  players: "{count} players"

# `simulate`
results:
  title: "{variant}: {games}, {players} players, {bots}, seed {seed}"
  fair_share: A fair share of the wins is {share}. {intervals}
  shared_wins: "Shared wins: {share}"
  trainings:
    one: One set of players was trained, so the intervals leave out how much trainings differ.
    other: "{count} sets of players were trained apart, and the intervals include how much they differ."
  cut_short: "{games} reached {steps:,} steps; such a game is cut short and scored as it stands."
  heading:
    seat: Seat
    bot: Bot
    measure: Measure
    character: Character
    wins: Wins
    score: Average score
    picks: Share of picks
    wins_when_played: Wins when played

# Both `report` and `compare`
summary:
  heading: "{title}: {scope}"
  scope: "{games} with {counts} players, {bots}, seed {seed}"
  scope_without_command: "{games} with {counts} players"
  scope_of_several_without_command: "{games} with each of {counts} players"
  scope_of_several: "{games} with each of {counts} players, {bots}, seed {seed}"
  trained: {one: "{bots} (1 set of players)", other: "{bots} ({count} sets of players)"}
  up_to: up to {games}
  trained_up_to: "{bots} (up to {count} sets of players)"
  details: "`--details` prints the tables."
  unfinished: This was interrupted, so it covers only what was finished.
  measures: Measures
  own_measures: Your measures

report:
  findings: Findings
  nothing_found: "Nothing found: every fault that is looked for was ruled out."
  nothing_settled: No fault was found, but some were not ruled out. More games and trainings would tell.
  not_ruled_out: Neither found nor ruled out
  seat: Seat {seat}
  fair_share: A fair share
  search: "{bot} v trained"
  line_v_trained: Best line v trained
  line_v_adapted: Best line v adapted
  challenger: Challenger v trained
  best_lines: "The best fixed line of picks found: {lines}."
  line: "{picks} with {players} players"
  characters: Characters, with {players} players
  special_rules: Special rules, with {players} players
  heading:
    wins: Wins
    one_bot: One bot's wins
    played_by: Played by
    wins_when_played: Wins when played
    points_gained: Points gained
    idle: Idle
    picks: Share of picks
    round: Round {round}
    games_fired: Games it fired in
    times_a_game: Times a game

comparison:
  title: "{a} (A) against {b} (B)"
  title_of_change: "{a} (A) against the change (B)"
  a: A
  b: B
  what_changed: What changed
  each:
    title: Which change did what
    about: Each is weighed by leaving it out of B.
    item: "{change} {summary}"
    needed: It cannot be left out, as the rules would have errors.
    too_many:
      message: the two differ in {count} places, and at most {most} are weighed one by one
      help: compare versions that are nearer to each other
  change_in_play: "{change} [in {share} of games]"
  impact:
    heading: Share of games
    in_play: The change was in play
    winner_changed: The winner changed
    by_luck: …and in a replay of A
    all: all
  deal_shifted: "The change shifts the deal itself: other cards come up, so the winner would often change anyway. The verdict allows for that."
  unclear_at: "{metric} (with {counts})"
  about_measures: "{intervals} A verdict takes more, as many things are compared."
  challenger: A challenger's wins
  difference: Difference
  played_by: Played by, {players} players
  no_common_count:
    message: the two variants have no number of players in common
    help: change `players` in one of them

details:
  score_cards: Score cards, with {players} players
  about_cards: Winners tend to end with the better cards; that alone does not show that a card made them win.
  taken: Taken when on offer
  wins: Its holders win
  in_variant: "{variant}: {heading}"
  choices: Choices, with {players} players
  answer: Answer
  given: Given

choice:
  first: the choice in {where}
  later: choice {number} in {where}
  of_character: the {character}'s action
  of_rule: “{name}”
  of_turn: a turn
  prompted: the question “{prompt}”

habits:
  title: How good players play, with {players} players
  title_of_change: How good players play B, with {players} players
  the: the {name}
  pick: the {character} ({share})
  opening: They open with {picks}.
  opening_of_several: Their picks in the first round are mostly {picks}.
  in_round: the {character} for round {round}
  saved: They usually save {characters}.
  unplayed: They hardly ever play {characters}.
  cards: "They want {most} most, and take it {most_share} of the times that they can; {least} they take only {least_share} of the time."
  sure_answer: At {choice}, they nearly always answer “{answer}” ({share}).
  mixed_answer: At {choice}, they vary their answer, and give “{answer}” most ({share}).

analysis_page:
  differences: The differences, B minus A
  with_players: With {players} players
  no_charts: "The page has no charts: they could not be drawn, perhaps for a limit on memory."
  about_bars: The thin bars are 95% intervals.
  meanings: What the measures mean
  command: To get this again

chart:
  axis: {seat: seat, round: round, score: final score, game: game}
  seats: {title: Wins by seat, caption: The dashed line is a fair share.}
  picks:
    title: Picks by round
    title_in: Picks by round in {variant}
    caption: Each character's share of the round's picks.
  scores:
    title: Score spread
    caption: The share of players who end on each score; the end bars hold all beyond them.
  taken:
    title: Score cards taken
    caption: How often each is taken, when a player could take it or another.
  keeper_wins:
    title: Wins by score card
    caption: How often those who end the game with one win. The dashed line is a fair share.
  answers: {title: "Answers to {choice}", caption: How often each is given.}
  front_runner:
    title: Staying ahead
    caption: How often the only player who is ahead after a round goes on to win.
    in_match: How often the only one who is ahead after each game goes on to win the match.
