# The screens of `royals studio`. The labels of keys and verbs are in terms.yaml.
studio:
  title: Royals Studio
  language_name: English
  locale: en-US
  running: The studio is open at this address, for the files in {folder}. Press Ctrl-C to stop it.
  kept_out: This address is not that of the running studio. Open the one that `royals studio` printed. Your unsaved text is kept.
  problem_line: "{cause}: {help}"
  starting: Starting…
  progress: "{percent}%"
  progress_with_time: "{percent}%, about {left} left"
  stop: Stop
  go_on: Go on
  drop: Drop it
  close: Close
  cancel: Cancel
  done: Done
  undo: Undo
  screens:
    label: Screens
    library: Library
    workshop: Workshop
    verdict: Verdict
    table: Table
    print: Print
    choose_first: Open a variant first
    improve: Improve
    playtests: Playtests
  engine:
    loading: Getting the engine ready
    part: Part {part} of {parts}. The first time, it all takes up to a minute.
    stopped: The engine is not ready, so nothing can be played yet.
  file:
    save: Save changes
    saved: Saved
    bundled: Bundled
    not_saved: Not saved, as the file has been changed elsewhere.
    reloaded: The file was changed elsewhere, and now shows as it is there.
    conflict: "{name} was changed elsewhere, and you have unsaved changes here."
    gone: "{name} has been moved or deleted."
    both_kept: Whichever you choose, the other text stays among the versions, under Verdict.
    show_theirs: Show what the file holds now
    keep_mine: Save mine over it
    take_theirs: Use the file's text
    write_again: Write it again
    trouble: There is trouble with {name}, so unsaved work may not be kept.
    unfinished: Unfinished rules
  broken:
    older_cards: The text has an error, so these cards are from before it.
    no_cards: The text has an error. The cards will show once it is mended.
    go_back: Go back to the last text that worked
    older_rules: The text has an error, so this screen uses the rules from before it.
    no_rules: The text has an error, so there are no rules to use.
    mend: Mend it in the workshop

  library:
    heading: Is your house rule any good?
    about: Change a card, let practised players try it thousands of times, then play it and print it.
    new: Start a new variant
    own: Your variants
    bundled: Bundled variants
    empty: There are none in {folder} yet. Start one from any variant below.
    has_errors: This file has errors. Open it to mend them.
    unsaved: Unsaved changes
    parent_unsaved: That variant has unsaved changes. Yours will follow them only once it is saved.
    open: Open
    start: Start from this
    start_title: Start from {name}
    start_about: You get a file of your own, which holds only what you change.
    name: Name of your variant
    usual_name: My variant
    create: Create
    starter_comment: Only what is different stands here.
    cannot_open: This variant cannot be opened
    back: Back to the library

  workshop:
    bundled: A bundled variant stays as it is. To change it, start your own.
    start_own: Start from this
    tabs: {cards: Cards, rules: Rules, recipes: Recipes}
    kinds: {character: Characters, score: Score cards, reference: Reference cards}
    add: {character: Add a character, score: Add a score card}
    change_card: Change {name}
    copies: {one: 1 copy, other: "{count} copies"}
    mend_first: Mend the error in the text first, or go back to the last text that worked.
    text: The file
    text_about: You need not type here. To leave by keyboard, press Esc and then Tab.
    text_label: The variant's YAML
    line: Line {line}
    more_problems: And {count} more.
    changes: What is different from {baseline}
    no_changes: Nothing yet. Click a card to change it.
    examples: "Examples: {passed} passed, {failed} failed"
    passed: "Passed: "
    failed: "Failed: "
    nothing_to_judge: Change a rule, and it is judged here automatically.
    broken_verdict: A text with an error cannot be judged.
    see_figures: See the figures
    see_verdict: See why
  card:
    new: {character: New character, score: New score card}
    change: {character: Change a character, score: Change a score card}
    add: Add the card
    remove: Remove the card
    discard_title: Discard these changes?
    discard_about: They are not in your variant yet.
    discard: Discard
    keep_on: Go on editing
    looks: Looks
    about_art: It is cropped to a wide shape, unless its ground is see-through.
    no_art: No picture
    upload: Upload
    bad_upload: Choose a PNG, JPEG or SVG file of at most {megabytes} MB.
    own_color: Choose a colour
    usual_color: Use the usual colour
    has_own_text: This card has wording of its own, which does not follow its steps. It is under “More options”.
    gone:
      title: This card has been removed
      about: It was removed elsewhere while this form was open.
      theirs: Leave it removed
      mine: Bring it back, as it is here
    outdated:
      title: This card has been changed elsewhere
      about: While this form was open, something that you changed here was changed there too.
      theirs: Drop my changes
      mine: Use my changes
  rules:
    optional: Optional rules
    title_and_description: Name and description
    take_back: Take it back
    not_applied: This change has not been made yet, as the rules would not work. It is kept here until you finish it.
    play_a_match: Play a match
  recipes:
    about: Ready-made rules. Click one to see what it would change.
    for_whom: For which character
    would_change: This would change
    nothing: Your variant has all of this already.
    does_not_fit: This recipe does not fit your variant.
    insert: Insert
    inserted: The recipe is in your variant.
  form:
    less: One less
    more: One more
    other: Something else…
    named: The one called {name}
    whose: "{name}'s"
    character_of: "{whose} character"
    more_options: More options
    item: "{list}, {number}"
    number: "{number}"
    add: Add
    add_step: Add a step
    remove: Remove
    move_up: Move up
    per_count: As many points as the player has {name}
    option_name: Name of this option
    usual_options: {first: First, second: Second, another: Another}
    add_option: Add an option
    new_name: Name of a new one
    which_step: What does this step do?
    groups:
      cards: Cards
      points: Points
      players: Players and turns
      choices: Choices
      conditions: If, later and again
      flow: The rest
    as_below: As set below
    by_number: By how many you have
    full_sets: For each full set
    has_any: You have any {name}
    choose: Choose…
    how_many: How many
    at_least: {own: "You have at least … {name}", shared: "There are at least … {name}"}
    fewer: {own: "You have fewer than … {name}", shared: "There are fewer than … {name}"}

  counter:
    title: Make a counter
    about: A counter is a number that each player keeps, such as coins.
    needed: This step needs a counter.
    name: Its name
    start: Each player starts with
    make: Make it
    coins: Coins
    bid: Bid
  price:
    title: Price
    character: It costs coins to play
    score: It costs coins to take
    amount: It costs
    counter: Paid in
    about_character: Only a player who can pay may play it. To let players earn more, give any card the step “Gain points”, and choose “{counter}” there.
    about_score: Only a player who can pay may take it from the market. To let players earn more, give a character the step “Gain points”, and choose “{counter}” there.
  sheet:
    upload: Add cards from a spreadsheet
    bad_upload: Choose a CSV, TSV or XLSX file of at most {megabytes} MB.
    title: Cards from a spreadsheet
    about: Say what each column holds. One of them must hold the cards' names.
    tab: Tab
    unread: Leave it out
    as_headed: As its heading says
    would_change: This would change
    nothing: This would change no rule.
    does_not_fit: The cards cannot be read like this.
    add: Add the cards
  improve:
    heading: What do you want of your game?
    aims: Your aims
    about_aims: An aim keeps one figure of the game within your bounds. Every verdict then goes by it.
    add_aim: Add an aim
    min: At least
    max: At most
    min_share: At least (%)
    max_share: At most (%)
    about_play_rate: Of the players who could play this character in a game, how many do.
    about_take_rate: How often this card is taken, when a player could take it.
    unmeasured: Not measured yet
    status: {met: Met, missed: Missed, open: Too near to call}
    value: "With {players} players: {value}"
    proposals: Proposals
    about_search: The bots try small changes that meet your aims and mend the game's faults, and check the best ones. It takes a minute or two, or longer for a large game.
    locks: Lock cards that must stay as they are
    no_new_luck: Add no luck to the game
    search: Find improvements
    apply: Take this proposal
    if_taken: "If you take it:"
    each_edit: What each edit does, roughly
  remedy:
    heading: Did the change do its job?
    fault:
      checking: "Still being checked: {name}."
      mended: "Mended: {name}."
      remains: "Not mended: {name}."
      open: "Too near to call: {name}."
    aim:
      checking: "Still being checked: your aim for {name}."
      mended: Your aim for {name} is met.
      remains: Your aim for {name} is still missed.
      open: Your aim for {name} is too near to call.

  verdict:
    heading: Is it any good?
    players: Judged with
    every_count: "{counts} players (slower)"
    labels: {better: Better, worse: Worse, mixed: Mixed, no-change: No difference, unclear: Unclear}
    shaky: "{verdict}, but in doubt"
    none_yet: No verdict yet
    early: Early figures, no verdict yet
    about_early: These come from players with a brief training. They can still move a long way, further than their intervals say, so do not judge by them.
    legend: A is {baseline}. B is your variant as it is now.
    baseline: Compared with
    step: "Step {number} of {steps}: {title}"
    steps:
      early: Getting first figures
      verdict: Working out the verdict
      faults: Looking for faults and remedies
      improve: Looking for improvements
    stopped:
      early: The analysis is stopped.
      verdict: The analysis is stopped.
      faults: The search for faults and remedies is stopped.
      improve: The search for improvements is stopped.
    settle: Settle it with a longer run
    no_change_yet: There is no change to judge yet.
    about_no_change: Meanwhile, the players look for faults in the game as it is.
    to_workshop: Go to the workshop
    faults: What to try next
    practise: Check with more practice
    apply: Apply this change
    applied: The change is in your variant, and is being judged.
    charts: Charts
    tables: All the figures
  versions:
    heading: Versions tried
    about: Pin one, and later changes are compared with it.
    title: Version {number}
    now: Now
    first: As first opened here.
    parent: the parent
    other_parent: This verdict was reached when the parent had other rules.
    scope: Against {against}, with {players} players
    go_back: Go back to this
    went_back: You are back at version {number}.
    pin: Pin
    unpin: Unpin
    came_from: Made from version {number}
    set_aside:
      went_back: Your text, before you went back to an earlier version.
      mine: Your unsaved text, before you took the file's.
      theirs: The file's text, before you saved yours over it.
      other_launch: Unsaved text from another launch of the studio.
      unknown: A text that was set aside.
    own_lines: "It has these lines, which your text lacks now:"
    as_now: Your text is the same now.
    same_text: Your text is the same now, but a file that it rests on has changed since.
    same_rules: You have the text of version {number} again, but the rules stay as they were, as a file that it rests on has changed.
    other_rules: You have the text of version {number} again, but not its rules, as a file that it rests on has changed.

  table:
    invite: Invite friends
    about_invite: Friends on your Wi-Fi can play from their own phones. For that, this computer takes connections from its network until you stop it. Only those with your invitation get in, and they reach the tables alone, not your files or the studio.
    let_in: Let my network in
    far_away: My friends are not on my network
    public_url: The address of your tunnel or proxy
    about_public_url: It must lead to the port that is shown next. The manual's page on hosting explains it.
    use_public_url: Use this address
    is_open: Friends can join, on port {port}.
    close: Stop letting them in
  playtests:
    heading: What did real tables do?
    none: No game has been kept yet. Each game that people play at the table shows here, and so does one on paper that you enter there.
    to_table: Go to the table
    reading: Reading the games, and letting the bots play the same rules
    own_rules: Your rules as they are now
    other_rules: Other rules
    examples: Keep a game as an example
    about_example: An example is a test in your variant, which fails if a later change alters how that game goes.
    add_example: Add as an example
    example_title: game {number} at the table
    example_added: "“{title}” is now among the examples. Save the file to keep it."

  print:
    heading: Take it to the table
    cards: {title: Cards, about: "Sheets to cut out, with markers and a score board.", get: Download the cards}
    rulebook: {title: Rulebook, about: "All the rules in plain words, with a worked round.", get: Download the rulebook}
    report: {title: Report, about: "Pages to keep or to send. The report has the faults of your rules, and the verdict what your change did.", get: Download the report}
    verdict: {get: Download the verdict}
    players: Enough for
    paper: Paper
    papers: {a4: A4, letter: Letter}
    size: Card size
    sizes:
      poker: Poker, {width} × {height} mm
      bridge: Bridge, {width} × {height} mm
      mini: Mini, {width} × {height} mm
      tarot: Tarot, {width} × {height} mm
    backs: Print the backs too
    only_changed: Only new and changed cards
    about_changed: If you have a set of {parent} already.
    making: Making the file
    waiting: The file will be made once the analysis is done.
    format: As
    formats: {pdf: Sheets to print, png: An image of each card, tts: A deck for Tabletop Simulator}
    bleed: Margin for cutting (bleed)
    no_bleed: None
    millimetres: "{width} mm"

  errors:
    bundled: {message: bundled variants are never written, help: start your own from it in the library}
    bundled_folder: {message: this is the folder of the bundled variants, help: start the studio in a folder of your own}
    no_variant: {message: this is not a variant's file, help: "choose a `.yaml`, `.yml` or `.json` file that is not hidden"}
    put_aside: {message: "one of the studio's own files cannot be used: {cause}", help: "it is kept as {file}"}
    from_rule: {message: "{name!q} comes with the optional rule {rule!q}", help: "to be rid of it, switch that rule off under Rules"}
    own_link: {message: "this is a link, and the studio keeps its own files only in a real folder", help: remove the link}
    form_outdated: {message: this part of the rules was changed elsewhere while the form was open, help: "finish the form, and then choose which stays"}
    changed_meanwhile: {message: a file that these rules rest on has just changed, help: try it again}
    other_rules: {message: the rules have changed since this game began, help: "play a new game, and add that one"}
    failed: {message: "the work broke down: {cause}", help: "try it again, or use the command line for this step"}
    process_ended: its process ended, perhaps for want of memory
    form_gone: {message: this was removed elsewhere while the form was open, help: "finish the form, and then choose whether it comes back"}
    in_use: {message: "{name} cannot be removed, as it is used by {users}", help: change those first}
    no_plain_take: {message: "a turn of this game has no plain “Take” step to put a price on", help: "add one under Rules, in “A turn”"}
