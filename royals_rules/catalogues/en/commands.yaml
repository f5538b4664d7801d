# What the commands and their Python functions say, and the terminal's own words.
# A problem has a `message`, which gives the cause, and a `help`, which gives the fix.
terminal:
  severity: {error: error, warning: warning, note: note}
  help: "help: {help}"
  shows_at: "which changes what happens here:"
  short_error: "error: {message}; {help}"
  interrupted: Interrupted.
  starting: Starting
  status: "{percent}%  {stage}"
  status_with_time: "{percent}%  {stage}; about {left} left"
  seconds: "{count} s"
  minutes: "{count} min"
  took: Took {seconds:.1f} s.
  wrote: Wrote {file}.
  no_output: "error: standard output cannot be written: {cause}"
  saved_later: The game goes on, and is saved when it ends or you quit.
  undone_secret: A choice was taken back after hidden cards, picks or bids had been seen by {who}.

commands:
  simulate:
    rows_and_json: "`--csv -` and `--json` both need standard output; give `--csv` a file"
  not_a_path: {message: "{value} is not a file's name", help: pass a string or a path}
  not_variants:
    message: "{value} is not a variant"
    help: pass a bundled name, a path, a folder or a dict, or a list of them
  empty_folder: {message: this folder has no variant files, help: "they end in {endings}"}

  list:
    headings: {variant: Variant, players: Players, description: What is different}

  new:
    own_parent: {message: a file cannot start from itself, help: choose another name}
    wrote: "Wrote {file}. Edit it, then run:"

  print:
    unknown_paper: {message: "{paper!q} is not a size of paper"}

  replay:
    in_set_up: {message: this game stopped during its set-up, help: go on with `royals play --resume`}
    no_seat: {message: "this game has no seat {seat}", help: "choose from 1 to {most}"}
    example_title: the game of {name}
    example_with_seat: an example holds the whole game, so it takes no --seat

  rules:
    unknown_ending:
      message: the file's ending does not say what to write
      help: end the name in `.txt`, `.md`, `.html` or `.pdf`

  show:
    one_form: give only one of --yaml, --handlers, --sheet and --json
    title: "{name}: {players} players, {rounds}"
    compiled: Compiled for {players} players.
    switched_on: "on"
    switched_off: "off"
    headings:
      key: Key
      rule: Rule
      character: Character
      id: Id
      priority: Priority
      in_hand: In hand
      copies: Copies
      action: Action
      score_card: Score card
      value: Value
      start: Starts in
      optional_rule: Optional rule
      now: Now

  test:
    no_examples: "{file} has no examples."
    failed: "failed: {title}"
    failure: "{place}: failed: {title}: {why}"
    summary: "Examples: {passed} passed, {failed} failed."
    summary_with_errors: "Examples: {passed} passed, {failed} failed; some files have errors."

  tune:
    same_file: --out and --study need different files
    name: "{name}, tuned"

  validate:
    line: "{file}: {verdict}"
    valid: valid
    schema: "{file}: a schema, passed over"
    no_files: name a FILE to check
    no_repository: {message: git cannot tell what is to be committed here, help: "run this in a git repository, or leave out `--commit`"}
    not_added: {message: "this needs {file!q}, which is not in the commit", help: "add it with `git add`"}
    error: {one: "{count} error", other: "{count} errors"}
    warning: {one: "{count} warning", other: "{count} warnings"}
    note: {one: "{count} note", other: "{count} notes"}

  watch:
    not_an_id: {message: "{value} is not an id", help: "pass the id of a character, a trigger or an action"}
    no_action: {message: "{id!q} has no action to wait for"}
    unknown_rule: {message: "{id!q} is not a character, a trigger or a named action"}
    never_happened:
      message: "{id!q} did nothing in {games:,} games"
      help: loosen its condition, or try `--bots random` or more `--games`
