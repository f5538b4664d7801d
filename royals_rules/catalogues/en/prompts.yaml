# What `play` says of a question's cause, and of lasting effects. The usual questions are under `play` in game.yaml.
prompts:
  # More ways to type an answer, split by `|`.
  spellings: {"yes": "y", "no": "n"}
  attack: "{who} is about to do this to you: {clause}"
  asked_by: "{who} asks you"
  asked_by_under: "{who} asks you, under “{rule}”"
  asked_by_card: "the {card} card asks you"
  asked_by_rule: "the rule “{rule}” asks you"
  may: Do you want to {steps}?
  # A question in the words of the step's verb. Any that is not here is asked as under `play.ask`.
  verbs:
    take: {card: "Which card do you take from {zone}?", player_from: "Whom do you take from?"}
    draw: {card: "Which card do you draw from {zone}?"}
    steal: {card: "Which card do you steal from {zone}?", player_from: "Whom do you steal from?"}
    give: {card: "Which card do you give from {zone}?", player_to: "Whom do you give it to?"}
    discard: {card: "Which card do you discard from {zone}?"}
    swap: {card: "Which card do you exchange from {zone}?"}
    show: {card: "Which card do you show from {zone}?", player_to: "Whom do you show it to?"}
    peek: {player_from: "Whose card do you look at?"}
    act: {player: "Whose action do you perform?"}
    ask: {player: "Whom do you ask?"}
    protect: {player: "Whom do you protect?"}
    cancel: {player: "Who loses their turn?"}
    eliminate: {player: "Whom do you put out of the game?"}
    choose_player: {player: "Whom do you choose?"}
    play: {card: "Which card do you play from {zone}?"}
    pay: {player: "Whom do you pay?"}
    transfer: {player_from: "Whom do you take from?", player_to: "Who gets it?"}
  accept: Do you accept?
  done_by: "{who} {steps}"
  done_by_long: "{who} does this: {steps}"
  if_nobody: "if nobody else says yes, {outcome}"
  sealed: "this bid is sealed: nobody learns it until all have bid, and then it is your “{name}”"
  number: Which number do you choose?
  bid: What do you bid?
  draft: "hands are being drafted: you keep one card in secret, and pass the rest to {who}"
  keep: Which character do you keep?
  picked: you have picked {characters}
  pick_of: Which character do you play? (pick {number} of {picks})
  nothing_to_answer: You have nothing to answer, but the others must not know that. Take a moment, then press Enter.
  again_number: That is not on offer. Type a number from {low} to {high}, or “help”.
  again_yes_or_no: Type “yes” or “no”, or “help”.
  before_rounds: The table before the first round, as {who} knows it
  packet: packet
  protected_until: protected until the end of round {round}
  shift: priority {amount} at the next reveal
  values: "Changed values: {cards}"
  changed_value: "{name} {value} (was {before})"
  now_worth: Now worth {value}.
  waiting: {one: "waiting for {who}: {clause}", other: "waiting for {who}, {count} times: {clause}"}
  secret_bid: "this bid stays secret: it becomes your “{name}”"
