# Problems that the checks in language/checks/ find in rules that are well formed.
checks:
  # ---- Conditions and hidden cards
  never_true:
    message: this condition can never be true
    help: check its numbers and kinds against the rest of the rules
    too_early: "nobody has a character until the reveal; use `when: reveal`"
  reads_hidden:
    message: this reads a card that may be hidden, so a real table would need a referee
    help: bots play it correctly; at a real table, show the card or let someone check
  compares_hidden:
    message: "`pick: {how}` compares cards that may be hidden, so a real table would need a referee"
    help: bots play it correctly; at a real table, show the card or let someone check
  similar_id:
    message: "{id!q} is a new score card, not a change to {meant!q}"
    help: did you mean {meant!q}? If not, give it both `value` and `copies`

  # ---- Sizes
  numbers:
    rounds: "`rounds`"
    market_size: the market's `size`
    picks: the `count` of `picks`
    sets: "`sets`"
    hand_size: a hand's `size`
    copies: "`copies`"
    times: "`times`"
  number: "{number:,}"
  number_at_count: "{number:,} with {players} players"
  too_low:
    message: "{what} must be at least {low}, but is {actual}"
    help: raise it
  too_high:
    message: "{what} must be at most {high}, but is {actual}"
    help: lower it
  too_many_numbers:
    message: "{verb!q} offers at most {most} values, not {offered:,}"
    help: narrow `min` and `max`
  cards: {score_cards: score cards, characters: character cards}
  too_many_cards:
    message: a game has at most {most} {cards}, but this has {total:,} with {players} players
    help: use fewer `copies`
  no_characters:
    message: there are no characters to play
    help: add some under `characters`
    none_declared: "add some under `characters`, or start with `extends: classic`"
  short_deal:
    message: dealing {size} each to {players} players takes {needed} characters, but there are {total}
    help: raise `hands.sets`, or lower `hands.size`
  uneven_teams:
    message: "{players} players do not make {teams} equal teams"
    help: "allow only counts that do, as in `players: [{example}]`"

  # ---- Steps that do not end
  cycle:
    message: "this would never end: {circle}"
    help: use `repeat` to do something several times
  too_deep:
    message: steps nest at most {most} deep, with each `do` written out
    help: call fewer actions from actions
  too_many_steps:
    message: a variant has at most {most:,} steps, with each `do` written out
    help: use `repeat` in place of copies

  # ---- Cards that run out
  nobody_takes:
    message: no step ever gives a player a score card
    help: "add `take` to `turn`, as in `turn: [take, act]`, or to a character's action"
  deck_runs_out:
    message: with {players} players the deck cannot fill the market in round {round} of {rounds}
    help: add `copies` of score cards, or play fewer rounds
  hands_run_out:
    message: hands of {size} are empty in round {round} of {rounds}, so everyone sits out
    help: play fewer rounds, add characters, or return used ones with a trigger (see `royals show long_reign`)

  # ---- What is never used
  unused:
    param:
      message: the param {id!q} is never used
      help: put it in an expression, or remove it
    counter:
      message: the counter {id!q} is never used
      help: "change it with `gain: {{amount: 1, counter: {id}}}`, or remove it"
    zone:
      message: the zone {id!q} is never used
      help: "`move` cards to it, or remove it"
    action:
      message: the action {id!q} is never used
      help: "run it with `do: {id}`, or remove it"
    characters:
      message: the characters' actions are never performed
      help: "add `act` to `turn`, as in `turn: [take, act]`"
    hand_key:
      message: "`{name}` has no effect while everyone gets an identical hand"
      help: "add `deal: shuffled`, or remove it"
    own_action:
      message: inside a character's own action, a bare `act` does nothing
      help: "say whose action, as in `act: left.character`"
