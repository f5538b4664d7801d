# The text and the problems of `tune`.
tuning:
  title: "{variant}: {trials} with {counts} players, seed {seed}"
  trials: {one: "{count:,} trial", other: "{count:,} trials"}
  goal: "The goal: {aims}."
  raise: raise {metric}
  lower: lower {metric}
  reach: bring {metric} to {target}
  distance: …distance from {target}
  result: Result
  as_a_whole: The change as a whole
  verdict:
    unchecked: This was interrupted, so the best so far has not been checked on fresh deals.
    nothing_better: Nothing tried was clearly better than the rules as they are.
    ranges_are_worse: The rules as they are, which lie outside these ranges, beat the best in them.
    worse: On fresh deals this change was worse than the rules as they are, so keep those.
    held: The gain held on fresh deals.
    did_not_hold: The gain did not hold on fresh deals, so it may be luck. More `--games` would tell.
    did_not_hold_trained: >-
      The gain did not hold on fresh deals with fully trained players, so it may be luck.
      More `--trainings` and `--games` would tell.
  about_table: Averaged over the numbers of players. {intervals}
  before: Before
  after: After
  bad_goal:
    no_way:
      message: this gives neither a direction nor a target
      help: write `max:METRIC`, `min:METRIC` or `METRIC=VALUE`, as in `min:shared_wins`
    way_and_target:
      message: this gives both a direction and a target
      help: keep one, as in `max:comeback` or `comeback=40%`
    not_a_number:
      message: what follows `=` is not a number
      help: write one such as `0.5` or `50%`
    not_a_share:
      message: "{name!q} is not a percentage"
      help: leave out the `%`
    share_out_of_range:
      message: "{name!q} cannot have this value"
      help: write a number from 0 to 1 or a percentage, such as `0.5` or `50%`
    out_of_range:
      message: "{name!q} cannot have this value"
      help: write a number from 0 to {most:,}
    twice: {message: "{name!q} is given twice", help: keep one}
  bad_range:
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
    locked: {message: the variant has locked this path, help: take it out of `locked` first}
    twice: {message: this path is given twice, help: keep one}
  other_study:
    message: this study was made with {difference}
    help: run the command that began it, or give `--study` a new file
    rules: other rules or aims
    vary: other `--vary` ranges
    goal: another `--goal`
    no_flag: "no `--{flag}`"
    flag: "`--{flag} {value}`"
  trial_without_score: a trial with valid rules has no score
  trial_out_of_range: a trial lies outside the ranges
