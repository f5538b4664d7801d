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
  same_name:
    message: "{id!q} and {other!q} are both called {name!q}"
    help: give one of them another `name`; until then, each is shown with its id after its name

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
    set_size: a set's `of`
    games: "`games`"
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
    help: use `repeat` to do something several times, or `later` to do it again next round
  too_deep:
    message: steps nest at most {most} deep, with each `do` written out
    help: call fewer actions from actions
  too_many_steps:
    message: a variant has at most {most:,} steps, with each `do` written out
    help: use `repeat` in place of copies
    reactions: this trigger counts {copies} times, once for each set of `targeted` triggers that it runs in; give them the same `verbs`

  # ---- Cards that run out
  nobody_takes:
    message: no step ever gives a player a score card
    help: "add `take` to `turn`, as in `turn: [take, act]`, or to a character's action"
  deck_runs_out:
    message: with {players} players the deck cannot fill the market in round {round} of {rounds}
    help: add `copies` of score cards, or play fewer rounds
  hands_run_out:
    message: hands of {size} to play are used up by round {round} of {rounds}, so everyone sits out
    help: play fewer rounds, add characters, or return used ones with a trigger (see `royals show long_reign`)
  too_many_picks:
    message: "{picks} picks a round are more than there are cards for: {causes}"
    help: pick fewer, or {fixes}
    hand:
      cause: a hand of {size} is short in round {round}
      fix: give each hand {needed} characters
    market:
      cause: with {players} players the turns take {needed} cards from a market of {size}
      fix: "write `market: {{size: {each} * players + 1}}`"

  # ---- Secrets and bids
  open_secret:
    message: the others know this hand, so they can tell which card goes to {zone!q}
    help: "add `face_down: true` to keep it secret"
  pointed_at:
    message: the others saw which card was named {name!q}, so moving it keeps no secret
    help: "choose the card in this step, with `from` and `face_down: true`, and drop the `choose_card`"
  repeated_bid:
    message: this trigger runs for each player, so everyone bids again and again, and only the last bids count
    help: "add `once: true`"
  shared_limit:
    message: this limits every bidder by the {name!q} of one player, `me`
    help: for each bidder's own, write `player.{name}`

  # ---- Rules that can never act
  meant:
    all_out:
      message: this can put everyone out at once, and then the last one that it comes to stays in and wins, whatever the scores
      help: "to let the scores decide, spare the best: add `and {test}` to its condition"
    this_gained:
      message: "`card == this` tests the kind, so this runs for every {card!q} in the pile, not just for the one that came"
      help: "to run it for just that copy, write `when: this_gained`"
    this_lost:
      message: a {card!q} that is lost has left the pile, so its own trigger does not run for it
      help: "write `when: this_lost`"
    card_twice:
      message: both sides mean the same card, as the inner `card` hides the outer one
      help: "name the outer one first, as in `choose_card: {{from: market, as: wanted}}`, and then test `count(me.pile, card == wanted)`"
    player_twice:
      message: both sides mean the same player, as the inner `player` hides the outer one
      help: "give the outer one another name, as in `for_each: {{as: rival, do: […]}}`, and compare `player` with `rival`"
  never_runs:
    nothing_aimed:
      message: this trigger never runs, as no step is aimed at another player
      help: add one, such as `steal`; a step inside `targeted`, `card_lost` or `card_gained` does not count
    verbs:
      message: this trigger never runs, as no {listed} is aimed at another player
      help: "`verbs` goes by the verb as written; list {used}, or remove `verbs`"
    never_there:
      message: this trigger never runs, as nothing brings {card!q} to {zone!q}
      help: "`move` the card there, or name the zone that it lies in with `while`"
    not_played:
      message: this trigger never runs, as no character lies in `played` at {event!q}
      help: "write `while: hand` or `while: used`, or use `reveal` or `round_end`"
    not_there_yet:
      message: this trigger never runs, as {card!q} cannot be in {zone!q} as early as `setup`
      help: use a later event, or name the zone that it starts in with `while`
    too_late:
      message: this waits for the next {event!q}, but none can come after it
      help: do it at an earlier moment, or add a round
    no_failure:
      message: "this `else` never runs, as {action!q} has no `fail`"
      help: put a `fail` where the action goes wrong, or remove `else`
  no_effect:
    peek:
      message: "`me` knows these cards already, so this finds nothing"
      help: "name a card with `choose_card`, or let another player see one with `show: {{to: left}}`"
    prompt:
      message: this step asks nothing, so its `prompt` is never shown
      help: remove it, or put the step inside a `may` that has the prompt
    rounds:
      message: protection for {rounds:,} rounds protects nobody
      help: write 1 for this round, or 2 for this round and the next
    shift:
      message: no rule reads a priority, so shifting one changes nothing
      help: add `me.priority` to `order.by`
    bid:
      message: no rule reads {counter!q}, and a bid does nothing by itself
      help: "use it, as in `order: {{by: [-me.{counter}]}}` or `lose: me.{counter}`"
    face_down:
      message: everyone sees {zone!q}, so `face_down` hides nothing
      help: remove it, or move the card between zones that the others do not see
    market:
      message: "this uses the market, but the variant has `market: none`"
      help: "use another zone, as `draw` does; `market: {{size: 0}}` keeps a market that only steps fill"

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
      help: "add `deal: shuffled` or `deal: draft`, or remove it"
    own_action:
      message: inside a character's own action, a bare `act` does nothing
      help: "say whose action, as in `act: left.character`"
    characters_to_play:
      message: nobody picks or plays a character, so their actions are never performed
      help: "add `play` to `turn`, as in `turn: [play]`"
