# Help for wrong spellings that come naturally. Each `Guess` in language/ names one of these.
guesses:
  # ---- Asking
  always_asks_me: "it always asks `me`; let another player decide with `ask: {{who: left, options: {{…}}}}`, or ask them in turn with `offer`"
  may_else: "for steps on either answer, write `one_of: {{yes: […], no: […]}}`"
  public_answer: "everyone hears this answer; only a `bid`, a pick and a card moved `face_down` are secret"
  option_list: "give each option a label, as in `{{safe: [{{gain: 1}}], bold: [draw]}}`"
  do_list: "this `do` runs a named action; steps go straight in their list, as in `may: [draw]`"
  ask_then: "give each answer its steps, as in `ask: {{who: left, options: {{yes: […], no: […]}}}}`"
  offer_who: "narrow those who are asked, as in `where: player == left`, or use `ask` for one player"
  prompt_beside: "line `prompt` up with `{verb}`, as in `{{{verb}: …, prompt: …}}`"
  stray_prompt: "it belongs to the step that asks, with no `-` before it, as in `{{may: [draw], prompt: …}}`"
  asks_nothing: this step asks nothing; put `prompt` on one that does, such as `may` or `ask`
  bluff: "write a claim with `may`, and its challenge with `offer` (see `royals show bluff`)"

  # ---- Bids
  auction: "use the step `bid` in a trigger (see `royals show auction`)"
  bid_into: "each bid goes to a counter of its player's, as in `into: price`"
  bid_is_sealed: bids are always sealed; for open ones, use `choose_number` with `by`, in a `for_each`
  bid_pays_nothing: a bid only fills its counter; pay it, and reward it, in the steps after it (see `royals show auction`)
  bare_counter: "name just the counter, as in `into: {name}`"
  secret_number: "everyone hears this number; for secret ones, use `bid: {{into: price, max: 3}}`"

  # ---- Rules on cards
  reaction: "give the card `triggers: {{block: {{when: targeted, while: hand, do: [{{may: [prevent]}}]}}}}`"
  card_trigger: "a card's own rules go under `triggers`, each with an id: `triggers: {{income: {{when: round_end, do: […]}}}}`"
  passive: "a lasting power is one of the card's `triggers`, which runs at an event, such as `round_end`, `while` the card lies in a zone"
  ability: write `action` for what it does on its turn, or `triggers` for what it does at an event
  score_card_action: "a score card has no turn; give it `triggers`, as in `triggers: {{income: {{when: round_end, do: […]}}}}`, or a `bonus`"
  never_played: only a character is held in hand and played; a score card has a `value`, a `bonus` and `triggers`
  character_bonus: use `hand_value`, which may be an expression, or `scoring.bonuses`
  changing_value: "give it a `bonus`, which is worked out at the end, or change it in play with `revalue: {{kind: gold, value: 5}}`"
  trigger_list: "give each trigger an id in place of its `-`, as in `triggers: {{income: {{when: round_end, do: […]}}}}`"
  optional_trigger: "to let the player decline, write `do: [{{may: […], prompt: …}}]`"
  card_once: "it runs once for each copy; to use the card up, move it away, as in `move: {{card: this, to: …}}`"
  bare_zone: "name just the zone, as in `while: {name}`; its owner is then `me`"
  one_zone: name one zone, and write another trigger for each of the others
  while_condition: "name the zone that the card lies in, as in `while: hand`; a condition goes under `where`"
  while_off_card: move the trigger under the card's own `triggers`; a condition goes under `where`
  this_card: "write `{{card: this}}` after the verb; a value alone says how many cards"
  from_zone: "write `{{from: {zone}}}` after the verb; a value alone says how many cards"
  show_to: "only `me` peeks; let another player see a card with `show: {{to: left}}`"
  bare_prevent: "write just `prevent`; the trigger's `verbs` say which steps it stops"
  redirect: a step cannot be turned on another player; `prevent` it, and aim a step of your own at `actor`

  # ---- Other steps
  act_for_another: "name just the character; to have others perform it, put the step in a `for_each` with `as: me`"

  # ---- Events
  robbed: "use `targeted` with `verbs: [steal]` for the moment before, or `card_lost` for the moment after"
  played: use `reveal`, or put the steps in the character's `action`
  lost: use `card_lost`, which happens when a card has left a pile
  turn_event: there is no event for a turn; put the steps in `turn`, or in a character's `action`
  next_round_trigger: "use `round_start` for every round, or the step `later: {{when: round_start, do: […]}}` for just the next"

  # ---- Effects that last
  next_round: use `round_start`; the steps run at the next one
  later_event: "`later` waits only for an event of the round, or `game_end`; set a counter, and test it in a trigger"
  later_rounds: "it waits for the next such event, as in `when: round_start`; to wait longer, put one `later` inside another"
  protect_rounds: "write `protect: {{rounds: {number}}}`"
  protect_from: "it stops every step; to stop only some, write a trigger with `when: targeted`, `verbs` and `prevent`"
  priority_counter: "change a priority with `shift_priority: -3`"
  value_counter: "change what a card is worth with `revalue: {{kind: {kind}, value: 5}}`"
  revalue_keys: "write it as in `revalue: {{kind: gold, value: 5}}`"
  counter_of: "name just the counter, as in `counter: {name}`, and its player under `who`"
  extra_turn: "there are no extra turns; repeat the steps of `turn`, or give everyone two with `picks: {{count: 2}}`"

  # ---- Players, picks and hands
  solo: there is no solo play; a game has at least 2 players, and `royals play` gives the other seats to bots
  pick_count: "write `picks: {{count: {number}}}`"
  secret_picks: "picks are secret unless you write `open: true`"
  fixed_picks: everyone picks the same fixed number, which is `count`
  draft: "write `hands: {{deal: draft}}`"
  draft_passing: in a draft everyone keeps one card and passes the rest left; that cannot be changed
  deal: "write `hands: {{deal: {deal}}}`"
  hand_size: "write `hands: {{deal: shuffled, size: {number}}}`"

  # ---- Winning
  can_win: "say who cannot, as in `cannot_win: count(me.pile) < 3`"
  win: no step wins the game; give enough points with `gain`, and then use `end_game`
  match_games: "write `match: {{games: {number}}}`"
  on_turn: "write `picks: {{reveal: on_turn}}`"
  protect_until: "write `rounds: 2` for this round and the next, or `until: next_turn`"
  moves_cards: "this moves cards, as many as `count` says; move points with `transfer: {{amount: 2, from: left}}`"
