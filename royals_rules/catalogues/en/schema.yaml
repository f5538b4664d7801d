# Problems with the shape of a value, and the pieces that their sentences are made of.
schema:
  # What to write. Each follows "must be" or "write".
  wanted:
    whole: a whole number
    formula: a number or an expression
    fixed: a number, or an expression of `players` and params
    decimal: a number or a percentage
    path: a path such as `characters.queen`
    flag: "`true` or `false`"
    id: an id
    player: a player, such as `me` or `opponent`
    zone: a zone, such as `market` or `me.pile`
    text: text
    card: a card's id
    character: a character's id
    answer: an answer
    seat: a seat such as `p1`
    rule: a rule's id
    override: "`path=value`"
    picture: a picture's path
    color: a colour
    sheet: a sheet's path
    column: a key of a card
    parent: a bundled variant's name or a path
    step: "a step, such as `take` or `gain: 2`"
    named_card: a card's name from `as`
    card_count: a number, an expression or `all`
    list: a list, each item {item}
    mapping: a mapping from each {key} to {item}
    record: a mapping with keys such as {keys}
    empty: left with no value
    either: "{first}, or {second}"
    count: a number, or a kind of card
    values: a number, or a range such as `3..35`
  # What was written instead.
  given:
    list: a list
    mapping: a mapping of keys
    nothing: "`null`"
  # What the keys of a mapping are.
  mapping_key:
    id: id
    title: title
    figure: figure
    language: language
  # What a record of keys describes.
  record:
    counter: a counter
    measure: a measure
    aim: an aim
    sheet: a sheet
    zone: a zone
    score_card: a score card
    character: a character
    trigger: a trigger
    bonus: a bonus
    swap_side: one side of a swap
    round: a round
    example: an example
    optional_rule: an optional rule
    variant: a variant
    option: an option
    action: a named action
    phase: a phase
    majority: a majority
  # What each required key means. `missing_key` quotes these.
  required:
    file: The sheet's path, from this file's folder.
    priority: Its place in the order of turns; the lowest acts first.
    when: The event that sets it off.
    do: The steps that it runs.
    expect: What must be true afterwards.
    changes: The keys that it sets.
  this: this
  wrong_type:
    message: "{subject} must be {wanted}, not {given}"
    help: write {wanted}
    mapping_help: "write each on an indented line of its own as `{key}: …`, with no `-` before it"
  not_whole:
    message: a whole number is wanted, not {text!q}
    help: write one such as 2 or -1
    range_help: "write one such as 2 or -1; a range of players is `{{min: {low}, max: {high}}}`"
  bad_id:
    message: "{text!q} cannot be an id"
    help: use letters, digits and `_`, and begin with a letter
    example_help: use letters, digits and `_`, and begin with a letter, as in {example!q}
  out_of_range:
    message: "{subject} must be from {low:,} to {high:,}, not {number:,}"
    help: choose a number in that range
  not_the_number:
    message: "{subject} must be {low}, not {number:,}"
    help: choose a number in that range
  newer_format: this file needs a newer royals
  unknown_value:
    message: "{word!q} is not a choice for {name!q}"
  cut_by_comment:
    message: the rest of the line, {rest!q}, was read as a comment
    help: put quotes round the whole text, or a space after `#` if it is a comment
  bad_language:
    message: "{name!q} is not a language code"
    help: use one such as `en` or `fa`; put quotes round a text that has a colon
  unknown_key:
    message: "{name!q} is not a key of {record}"
    further_in: "it belongs further in, under {homes}: check its indentation"
  no_id:
    message: these are the keys of {record}, which has no {key} yet
    help: "indent them under a line of their own, as in `my_rule:`"
  missing_key:
    message: "{subject} needs {keys}"
    help: "add `{name}`: {meaning}"
  or_misspelt: did you mean {name!q}? If not, {otherwise}
