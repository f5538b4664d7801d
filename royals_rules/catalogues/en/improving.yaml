# The text and the problems of `improve`.
improve:
  scope:
    one: "{count:,} screening with {counts} players, {bots}, seed {seed}"
    other: "{count:,} screenings with {counts} players, {bots}, seed {seed}"
  outcome:
    sound: "Nothing needs to change: every aim is met, and every fault that is looked for was ruled out."
    unsettled: No fault was found and no aim is missed, so nothing is proposed. Some of them were too near to call.
    all:
      one: This proposal meets every aim and mends every fault.
      other: Each of these {count} proposals meets every aim and mends every fault.
    part: Nothing that was tried does it all. What follows does part of it; more `--effort`, or fewer kept rules, may find more.
    part_without_command: Nothing that was tried does it all. What follows does part of it.
    nothing: No change that was tried helps without bringing a fault or missing an aim. More `--effort`, or fewer kept rules, may find one.
    nothing_without_command: No change that was tried helps without bringing a fault or missing an aim.
    unconfirmed: The best change so far has not been confirmed, so it may be luck.
    stopped: Nothing had been found yet.
  conflict: "Two things pull against each other: each change that settled {first} left {second} unsettled."
  proposal: "Proposal {number}: {edits}"
  unconfirmed: "The best so far, not confirmed: {edits}"
  edits: {one: "{count} edit", other: "{count} edits"}
  edit:
    helps: "It helps with {needs}."
    costs: "Its rough cost: {costs}."
    loss: "{metric} {change}"
  fault_of_card: "{fault} ({card})"
  heading: {mended: "It mends:", remaining: "It leaves:", costs: "It costs, or changes:"}
  no_costs: No metric got noticeably worse.
  likely_cost: "{cost} This is likely, but not proven."
  remains: With {players} players, {facts}.
  may_remain: With {players} players, {facts}. That is too near to call.
  about: The figures are from a check on fresh deals, with players trained anew. What each edit does is a rough guess from the screening.
  about_table: A is the rules as they are, and B the proposal. {intervals}
  name: "{name}, improved"
  nothing_written: "{file} was not written, as there is no confirmed proposal."
  bad_aim:
    message: this is not an aim
    help: write a figure and a bound, as in `shared_wins<=10%` or `play_rate.queen>=0.3`, with quotes round it
  bad_effort: {message: this is not an effort, help: "give a number above 0 and up to {most}; 1 is the usual"}
  same_file: --out, --study and --html need different files
  take_needs_out: --take needs --out
  no_such_proposal:
    message: there is no proposal {number}, as only {count} passed
    help: "choose one of those, with `--seed {seed}` to get the same again"
