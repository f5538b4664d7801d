# Problems with how a step is written. What a step does is worded under `steps`, in game.yaml.
verbs:
  # ---- Any step
  unknown:
    message: "{word!q} is not a step"
    help: the steps are listed in docs/verbs.md
    no_colon: put a colon after the verb, as in {example!q}
    stray_key: line `{word}` up under `{verb}`, with no `-` before it
  crowded:
    message: a step has one verb, but this has {words}
    help: remove it; only {verbs} has keys beside it, and some verbs a `prompt`
    second_verb: start each step on a line of its own, with `-`
    own_key: indent it further, under `{verb}`, or write {example!q}
    prompt: "put it among the keys of `{verb}`, as in `{verb}: {{prompt: …}}`"
  needs_keys:
    message: "{verb!q} needs more than its name"
    help: write it as in `{example}`

  # ---- Picks
  nobody_chooses:
    message: nobody chooses when the pick is {how!q}
    help: "remove `by`, or write `pick: choose`"
  no_owner:
    message: there is no player's zone here, so there is no `owner`
    help: name a player, such as `left`
  card_is_named:
    message: "`card` already says which card, so {extra!q} has no use"
    help: remove `{extra}`
  no_source:
    message: this does not say where the card comes from
    help: "add `from`, as in `from: me.pile`"

  # ---- Cards
  classes: {score_cards: score cards, characters: characters}
  wrong_class:
    message: "{cards} cannot go to {zone!q}, which is for {holds}"
    help: use a zone for {cards}, such as `{example}`
  not_each_players:
    message: "{name!q} is not a zone that each player has"
  whole_zones:
    message: "`count: all` exchanges whole zones, so {extra!q} has no use"
    help: remove `{extra}`

  # ---- Counters
  unknown_counter:
    message: "{name!q} is not a counter"
    help: declare it under `counters`
  table_counter:
    message: "{name!q} belongs to the table, not to a player"
    help: remove `who`
  bid_into_table:
    message: "{name!q} belongs to the table, but each player needs a counter for their own bid"
    help: "make it `per: player`, or name another counter"

  # ---- Steps that run other steps
  not_a_character:
    message: only a character has an action
    help: "name one, as in `act: left.character`"
  nothing_to_prevent:
    message: "`prevent` stops a step that is aimed at a player, and here there is none"
    help: "write it in a trigger with `when: targeted`, and not in a `later` or a named action; `protect` shields a player for the round"
  nothing_to_stop:
    message: "`stop` ends a `repeat`, and here there is none"
    help: "put it straight in one; `end_game` ends the game, and `prevent` stops another player's step"
  endless:
    message: this `repeat` does not say when it ends
    help: "add `times: 2` or `until`, or put a `stop` among its steps"
  not_a_score_card:
    message: only a score card can be given a new value
    help: "name one, as in `kind: gold`; a character's `hand_value` may be an expression"
  label_count:
    message: "a choice has from 1 to {most} labels"
    help: "write each as `label: [steps]`"
  unknown_action:
    message: "{name!q} is not a named action"
    help: declare it under `actions`

  # ---- Answering a step's question by its id, through an adapter
  not_on_offer:
    message: action {action} is not on offer
    help: use one of {offered}
  # ---- Prices, calls and loops
  holds_a_kind:
    message: "{name!q} holds a kind of card, not a number"
    help: "give it one with `set`, as in `set: {{counter: {name}, value: none}}`"
  needs_on:
    message: "each character has its own {name!q}, and this does not say whose"
    help: "add `on`, as in `on: me.character`"
  needless_on:
    message: "{name!q} is not on a character"
    help: "remove `on`, or make it `per: character`"
  not_a_players_counter:
    message: "{name!q} is not a counter that each player has"
    help: change it with `gain` and `lose`
  two_durations:
    message: "`rounds` and `until` both say how long this lasts"
    help: remove one of the two
  not_playable:
    message: only a character can be played
    help: "pick it from a zone for characters, such as `me.hand`"
  cards_and_players:
    message: "`cards` goes through cards, and `among` through players"
    help: remove one, or put one `for_each` inside another
  unknown_argument:
    message: "{action!q} has no argument {name!q}"
    help: "list it in the action, as in `with: [{name}]`"
  missing_argument:
    message: "{action!q} needs a value for {name!q}"
    help: "write `do: {{action: {action}, with: {{{name}: …}}}}`"
  nothing_to_fail:
    message: "`fail` ends a named action, and here there is none"
    help: put these steps under `actions`, and run them with `do`; `stop` ends a `repeat`
