# Problems with how a step is written. What a step does is worded under `steps`, in game.yaml.
verbs:
  # ---- Any step
  unknown:
    message: "{word!q} is not a step"
    help: the steps are listed in docs/language.md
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
