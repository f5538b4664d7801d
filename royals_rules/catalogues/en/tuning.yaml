# The text and the problems of `tune`.
tuning:
  title: "{variant}: {trials} with {counts} players, seed {seed}"
  trials: {one: "{count:,} trial", other: "{count:,} trials"}
  goal: "The goal: {aims}."
  raise: raise {metric}
  lower: lower {metric}
  result: Result
  verdict:
    unchecked: This was interrupted, so the best so far has not been checked on fresh deals.
    nothing_better: Nothing tried was clearly better than the rules as they are.
    ranges_are_worse: The rules as they are, which lie outside these ranges, beat the best in them.
    held: The gain held on fresh deals.
    did_not_hold: The gain did not hold on fresh deals, so it may be luck. More `--games` would tell.
  about_table: Averaged over the numbers of players. {intervals}
  before: Before
  after: After
  bad_goal:
    no_way:
      message: this does not say which way
      help: write `max:METRIC` or `min:METRIC`, as in `min:shared_wins`
    unknown: {message: "{name!q} is not a metric"}
    twice: {message: "{name!q} is given twice", help: keep one}
  bad_range:
    no_key: {message: "{parent!q} has no {name!q}"}
    no_top_key: {message: "a variant has no {name!q}"}
    end_there: end the path there
    no_range:
      message: this gives no range of whole numbers
      help: write `path=LOW..HIGH`, as in `characters.queen.hand_value=0..4`
    nothing: {message: there is nothing to vary, help: "add one such as `--vary rounds=2..4`"}
    not_a_pair:
      message: "{value} is not a pair"
      help: give the lowest and the highest value, as in (0, 4)
    not_a_range:
      message: "{low}..{high} is not a range"
      help: put the lower end first, and keep both within {limit:,}
    twice: {message: this path is given twice, help: keep one}
  other_study:
    message: this study was made with {difference}
    help: run the command that began it, or give `--study` a new file
    rules: other rules
    vary: other `--vary` ranges
    goal: another `--goal`
    flag: "`--{flag} {value}`"
  trial_out_of_range: a trial lies outside the ranges
