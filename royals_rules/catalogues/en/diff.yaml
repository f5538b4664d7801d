# What changed between two variants. `now` is from the new one, and `was` from the old.
diff:
  same_rules: The two have the same rules.
  players: The game is now for {now} players, not {was}.
  rounds: The game now has {now}, not {was}.
  restated: "{now} (Before: {was})"
  new: {trigger: "New rule: {text}", action: "New action: {text}", entry: "New: {text}"}
  dropped: "No longer in play: {text}"
  # For a change that the sentence before it cannot show.
  as_written: "{sentence} As written, it is now `{now}`, not `{was}`."
  code: "`{code}`"
  reordered:
    triggers: The special rules apply in a different order.
    on_card: "{name} has its rules in a different order."
    characters: The characters are listed in a different order.
    score_cards: The score cards are listed in a different order.
    tags: The tags are listed in a different order.
    counters: The counters are listed in a different order.
    own_zones: The zones are listed in a different order.
    actions: The named actions are listed in a different order.
    bonuses: The bonuses are listed in a different order.
    phases: The phases come in a different order.
    majorities: The majorities are listed in a different order.

  # ---- Cards
  the_character: The {name}
  new_character: "New character: the {name} (priority {priority}, {value} in hand)."
  new_score_card: "New score card: {name} (worth {value}, copies: {copies})."
  gone: "{name} is gone."
  renamed: "{was} is now called {now}."
  one_copy: "{name} now has {now} copy, not {was}."
  copies: "{name} now has {now} copies, not {was}."
  priority: "{name} now has priority {now}, not {was}."
  hand_value: "{name} is now worth {now} in hand, not {was}."
  value: "{name} is now worth {now}, not {was}."
  start: "{name} now starts in {now}, not {was}."
  never_playable: "{name} can no longer be played."
  playable: "{name} may now be played only if {condition}."
  always_playable: "{name} may now be played at any time."
  tag_added: "{name} is now {tag}."
  tag_removed: "{name} is no longer {tag}."
  line:
    new: "{name} has a new rule. {text}"
    changed: "{name} has a changed rule. {text}"
    dropped: "{name} no longer has this rule. {text}"
  prompt:
    card: "{name} asks its question in different words."
    rule: “{name}” asks its question in different words.
    turn: A question of each turn is asked in different words.
  text:
    changed: "{name} has a different printed text."
    dropped: "{name} no longer has its own text, so its printed text is made from the rules."
    turn:
      changed: The turn has a different printed text.
      dropped: The turn no longer has its own text, so its printed text is made from the rules.
  order_text:
    changed: The order of turns has a different printed text.
    dropped: The order of turns no longer has its own text, so its printed text is made from the rules.
  bonus_text:
    changed: The bonus “{name}” has a different printed text.
    dropped: The bonus “{name}” no longer has its own text, so its printed text is made from the rules.

  # ---- Steps. The subject is a character, or `turn`.
  turn: On their turn, a player
  steps:
    changed: "{subject} now {now} (before: {was})."
    instead: "{subject} now {now}, not {was}."
    first: "{subject} now {now}."
    added: "{subject} now also {now}."
    removed: "{subject} no longer {was}."
    nor: ", and no longer "
    rewritten: "{subject} now does this:{now}\nBefore:{was}"
    subtle: "{subject} does this in a different way:{now}"
  old_pick:
    random: a random one
    choose: a chosen one
    highest: the highest
    lowest: the lowest
    top: the top one
    newest: the newest
  # ---- For sentences that end in a list
  restated_below: "{now}\nBefore: {was}"
  as_written_below: "{sentence}\nAs written, it is now `{now}`, not `{was}`."
