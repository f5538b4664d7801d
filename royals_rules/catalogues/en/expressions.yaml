# Problems with expressions, and with the names and types in a variant.
expression:
  type:
    number: a number
    player: a player
    kind: a kind of card
    card: a card
    zone: a zone
    group: a set of players
  # What the parser was waiting for.
  expected:
    else: "`else`"
    closing: "`)`"
    comma_or_closing: "`,` or `)`"
    operand: a number or a name
    name: a name
    operator: an operator
  too_many_parts:
    message: an expression has at most {most} parts
    help: &split split it, keeping part of it in a counter
  too_deep:
    message: an expression has at most {most} levels of brackets, signs and `else`
    help: *split
  wrong_operator:
    message: "{word!q} is not an operator here"
    help: write `{operator}`
  ends_early:
    message: the expression ends where {expected} should be
    help: &complete complete it, or remove what is extra
  unexpected:
    message: "{word!q} stands where {expected} should be"
    help: *complete
    name_help: ids have no spaces, and words are joined by operators such as `==` and `and`
    quote_help: write ids without quotes, as in `card == gold`
  too_large:
    message: numbers stop at {most:,}
    help: use a smaller one
  mismatch:
    message: "{subject} is {given}, but {wanted} is wanted"
    help: write {wanted} here
  # How to get from the type that was written to the type that is wanted.
  convert:
    player_to_number: say what about the player, as in `me.score`
    card_to_number: say what about the card, as in `card.value` or `card == gold`
    kind_to_number: compare it, as in `card == gold`, or take its `.value`
    many_to_number: measure it with `count(…)` or `total(…)`
    player_to_zone: say which of their zones, as in `opponent.pile`
    group_to_player: use `for_each` to do it for each of them, or `opponent` to choose one
    kind_to_player: "find who played it with `choose_player` or `for_each`, and `where: player.character == …`"
    kind_to_card: "to pick a card of that kind, write `where: card == …`"
    kind_to_zone: name the zone, and test the kind after it, as in `count(me.pile, card == gold)`
  player_and_card:
    message: a player cannot equal a card
    help: compare what they played, as in `me.character == queen`
  unknown_name:
    message: "{name!q} means nothing here"
    help: declare it, for example under `params`, or name it with `as` in an earlier step
    whose: say whose, as in `{whose}.{name}`
    forgotten: "a `later` sees no earlier names; keep a number in a counter, or put a card aside in a zone"
    which_card: say which card's, as in `card.{name}`
    no_match: "`{name}` is known only in a match, such as `match: {{games: 3}}`"
  out_of_scope:
    card: "`card` means something in a pick's `where`, in `count(zone, …)` and in `card_lost` and `card_gained` triggers; a card calls itself `this`"
    player: "`player` means something in `choose_player`, `for_each`, `offer`, `bid` and `count(everyone, …)`; did you mean `me`?"
    actor: "`actor` means something in `card_lost`, `card_gained` and `targeted` triggers"
    this: "`this` means something in the `triggers` and the `bonus` of a card, but not inside `later` or a named action; elsewhere, pick the card with `from` and `where`"
    owner: "`owner` goes after `by`, in a pick from a player's zone"
  holder_is_me: in a card's own rules, its holder is `me`
  unknown_fact:
    message: "{type} has no {name!q}"
    help: remove the dot and the word after it
    count_them: to count them, write `count(me.pile, card == {name})`
    neighbour: "`{name}` is always that of `me`; use `for_each` with `as: me`, or `pass` to hand cards round"
    stands_alone: write just `{name}`
  unknown_function:
    message: "{name!q} is not a function"
  too_few_values:
    message: "{name!q} is given too few values"
    help: write it as in {examples}
  too_many_values:
    message: "{name!q} is given too many values"
    help: write it as in {examples}
  nested_aggregates:
    message: "`count`, `total` and their like nest at most {most} deep"
    help: keep the inner one in a counter

typecheck:
  choice_in_expression:
    message: "{word!q} asks for a choice, which an expression cannot do"
    help: "name the player first, with `choose_player: {{as: rival}}`, and use that name"
  deep_steps:
    message: steps nest at most {most} deep
    help: move the inner ones to `actions`
  reserved:
    message: "{name!q} is a word of the language, so it cannot be an id"
    help: choose another, such as {example!q}
  name_taken:
    message: "{name!q} is already {owner}"
    help: choose another name
  id_taken:
    message: "{name!q} is already {owner}"
    help: give one of them another id
  # What has an id, besides the records of `schema.record`.
  owner:
    param: a param
    tag: a tag
    card_fact: a tag, a stat or another fact about a card
  too_many:
    message: a variant has at most {most} {things}, and this has {number:,}
    help: remove some
  things:
    score_cards: kinds of score card
    characters: kinds of character
    counters: counters
    zones: zones of its own
    tags: tags
    stats: stats
    phases: phases
  table_zone_scores:
    message: "{zone!q} belongs to the table, so it has no owner to score for"
    help: "make it `per: player`, or change `scores`"
  table_zone_seen:
    message: "{zone!q} belongs to the table, so it has no owner to see it"
    help: "make it `per: player`, or change `seen_by`"
  not_fixed:
    message: "{subject} is settled before play, so it can read only `players` and params"
    help: to change things during play, use a trigger; `end_game` stops a game early
  no_players:
    message: this allows no number of players
    help: "write a number, a list such as `[4, 6]`, or `{{min: 2, max: 6}}` with `min` not above `max`"
  verbs_elsewhere:
    message: "`verbs` narrows only a trigger with `when: targeted`"
    help: remove `verbs`, or change `when`
  no_verbs:
    message: "`verbs` lists no verb, so the trigger would never run"
    help: "list some, as in `verbs: [steal]`, or remove it to mean them all"
  aimless_verb:
    message: "{verb!q} is not a step that makes a player `targeted`"
    help: use {verbs}
  unfit_while:
    message: "{zone!q} cannot hold {cards}, so this card never lies there"
    help: use {zones}
  unknown_while:
    message: "{zone!q} is not a zone"
  bad_start:
    message: "{zone!q} is not a table zone for score cards"
  circular_priority:
    message: a priority cannot read a {fact}, which is not settled yet
    help: put this under `order.by`
    fact:
      priority: priority
      position: position
  once_for_card_event:
    message: "`once` means the lead alone, but {event!q} runs for the player that it happens to"
    help: remove `once`
  counter_seen_by:
    message: "{name!q} is not a player's, so it has no owner to see it"
    help: "make it `per: player`, or remove `seen_by`"
  counter_holds:
    message: "{name!q} is on each character, so it holds a number"
    help: remove `holds`, or change `per`
  wrong_class:
    message: this must name one of the {cards}
    help: write its id, or `none`
  argument_differs:
    message: "{action!q} gets another sort of thing as {name!q} on line {line}"
    help: give it the same sort in every call, or write a second action
  bad_values:
    message: "{text!q} is not a whole number or a range"
    help: "write one with its lower end first, as in `values: 3..35`"
  value_and_values:
    message: "`values` gives each kind its value, so `value` has no use"
    help: remove one of the two
  own_event:
    message: "{event!q} happens only to a score card, as it moves into or out of a pile"
    help: put this under a score card's `triggers`, or use `card_gained` or `card_lost`
  own_event_while:
    message: "{event!q} says where the card is, so `while` has no use"
    help: remove `while`
  unknown_kept:
    message: "{name!q} is not a counter or a zone"
  open_on_turn:
    message: open picks are shown as they are made, so they cannot wait for their turn
    help: "write `open: false`, or remove `reveal`"
