# Every sentence that a player reads. To add a language, copy this folder under its code and
# translate the values. `{name}` is filled in; a key with `one` and `other` goes by `count`.
# In `[draw|draws]`, the first is said to the player, as on a card, and the second about them.
direction: ltr
digits: "0123456789"
number_marks: ".,-%"  # the decimal point, the mark between thousands, minus and per cent
sentence: "{clause}."
brackets: "({inner})"
points: points
standings: {game: game, wins: games won, match_points: total score}
list:
  space: " "
  comma: ", "
  semicolon: "; "
  and: "{first} and {last}"
  or: "{first} or {last}"
  range: "{first} to {last}"
  head: "{clause}:"
  joints: " ,:"  # what is dropped from the end of a sentence that leads into a list
  number: "{number}."
  bullet: •
  lead_in: "{name}."
  line: "\n"

# ---- Expressions
# A key that ends in `_tested` is for conditions.
whose: {me: "[your|their]", me_tested: "[your|their]", you: your, relative: whose, other: "{who}'s", each: "each player's"}
names:
  card: the card
  character: the character
  player: that player
  relative: who
  tested: the one in question
  actor: the mover
  this: this card
  attacker: the attacker
  bidder: the bidder
  chosen_card: that card
  chosen_player: the chosen player
  chosen_number: the chosen number
  chosen_character: the chosen character
  that_character: that character
  # Where a role would fit two things, they get letters.
  letters: {thing: A B C D E F G H J K L M, number: X Y Z W V U T S}
  lettered: {player: "player {letter}", card: "card {letter}", kind: "character {letter}", number: "{letter}"}
  quoted: “{name}”
  known_as: "{who} ({name})"
  twin: "{name} ({id})"
  argument: the {name}
nouns:
  card: {one: card, other: cards}
  character: character
  a: a {noun}
  an: an {noun}
  vowels: a e i o u
  tag: "{tag} {noun}"
  "==": "{kind} {noun}"
  "!=": "{noun} other than {kind}"
  worth: "{noun} with a value {amount}"
  one_kind: "{noun} of one kind ({kinds})"
  where: "{noun} (where {condition})"
  like: "{noun} of the same kind as {card}"
zones:
  deck: the deck
  market: the market
  discard: the discard pile
  reserve: the reserve
  pile: "{whose} pile"
  hand: "{whose} hand"
  played: "{whose} played characters"
  used: "{whose} used characters"
  packet: "{whose} packet"
  table: the {name}
  player: "{whose} {name}"
  box: the box
value:
  players: the number of players
  round: the round number
  rounds: the number of rounds
  me: "[yourself|the player]"
  me_tested: "[you|the player]"
  left: "[your|the] left-hand neighbour"
  right: "[your|the] right-hand neighbour"
  lead: the lead
  opponent: an opponent
  anyone: any player
  owner: its owner
  everyone: all players
  opponents: "[your|their] opponents"
  characters: the {name}
  score_cards: "{name}"
  table_counter: the {name}
  counter: "{whose} {name}"
  score: "{whose} score"
  points: "{whose} score marker"
  seat: "{whose} seat number"
  character: "{whose} character"
  priority: "{whose} priority"
  position: "{whose} place in the order"
  value: the value of {a}
  "+": "{a} plus {b}"
  "-": "{a} minus {b}"
  "*": "{a} times {b}"
  "//": "{a} divided by {b}, rounded down"
  "%": what is left over when {a} is divided by {b}
  negate: the negative of {a}
  abs: "{a} without its sign"
  min: {one: "the smaller of {values}", other: "the smallest of {values}"}
  max: {one: "the larger of {values}", other: "the largest of {values}"}
  if: "{a} if {condition}, otherwise {b}"
  only_if: "{a} if {condition}"
  truth: 1 if {condition}, otherwise 0
  stat: the {name} of {a}
  card_priority: the priority of {a}
  character_counter: the {name} on {a}
  ahead: the opponent with the best score
  behind: the opponent with the worst score
  none: none
  game: the number of this game
  wins: "{whose} number of games won"
  match_points: "{whose} total over all the games"
cards:
  count: the number of {cards} in {among}
  kinds: the number of different kinds in {among}
  total: the total value of {among}
  highest: the highest value in {among}
  lowest: the lowest value in {among}
  total_of: the sum, over each card in {among}, of {measure}
  highest_of: the highest, over each card in {among}, of {measure}
  lowest_of: the lowest, over each card in {among}, of {measure}
  total_stat: the total {name} in {among}
  highest_stat: the highest {name} in {among}
  lowest_stat: the lowest {name} in {among}
players:
  count: {everyone: "the number of players{filter}", opponents: "the number of opponents{filter}"}
  total: the total score of {among}
  highest: the highest score among {among}
  lowest: the lowest score among {among}
  total_of: the sum, over {among}, of {measure}
  highest_of: the highest, among {among}, of {measure}
  lowest_of: the lowest, among {among}, of {measure}
filter:
  player: " for whom {condition}"
  whose: " {condition}"
  in_game: " still in the game"
quantity:
  "==": exactly {number}
  "!=": more or fewer than {number}
  "<": fewer than {number}
  ">": more than {number}
  "<=": at most {number}
  ">=": at least {number}
compare:
  "==": equal to {b}
  "!=": other than {b}
  "<": below {b}
  ">": above {b}
  "<=": no more than {b}
  ">=": at least {b}
truth:
  always: always
  never: never
  and: "{a} and {b}"
  or: "{a} or {b}"
  compare: "{a} is {comparison}"
  count_of: the count of {counter}
  beyond_all:
    ">": "{a} is higher than every opponent's"
    ">=": "{a} is at least as high as every opponent's"
    "<": "{a} is lower than every opponent's"
    "<=": "{a} is at least as low as every opponent's"
  round:
    "==": it is round {number}
    "!=": it is not round {number}
    "<": it is before round {number}
    ">": it is after round {number}
    "<=": it is round {number} or earlier
    ">=": it is round {number} or later
  last_round: {is: it is the last round, is_not: it is not the last round}
  same: {is: "{a} is {b}", is_not: "{a} is not {b}"}
  same_kind: {is: "{a} is of the same kind as {b}", is_not: "{a} is not of the same kind as {b}"}
  tag: {is: "{a} is marked {tag}", is_not: "{a} is not marked {tag}"}
  protected: {is: "{a} is protected", is_not: "{a} is not protected"}
  acted: {is: "{a} has begun their turn", is_not: "{a} has not begun their turn"}
  holds: {is: "{a} holds {card}", is_not: "{a} does not hold {card}"}
  any: {is: "{a} has any {name}", is_not: "{a} has no {name}"}
  has: "{a} has {quantity} {name}"
  extreme_score: {lowest: "{a} has the lowest score (ties count)", highest: "{a} has the highest score (ties count)"}
  lies: {is: "there is {card} in {zone}", is_not: "there is no {card} in {zone}"}
  cards: {one: "there is {quantity} {cards} in {zone}", other: "there are {quantity} {cards} in {zone}"}
  number: {is: "{a} is not 0", is_not: "{a} is 0"}
  you:
    same: {is: "you are {b}", is_not: "you are not {b}"}
    protected: {is: you are protected, is_not: you are not protected}
    acted: {is: you have begun your turn, is_not: you have not begun your turn}
    holds: {is: "you hold {card}", is_not: "you do not hold {card}"}
    any: {is: "you have any {name}", is_not: "you have no {name}"}
    has: you have {quantity} {name}
    extreme_score: {lowest: you have the lowest score (ties count), highest: you have the highest score (ties count)}
    cards: you have {quantity} {cards} in {zone}
    won: {one: "you have won {quantity} game", other: "you have won {quantity} games"}
  won: {one: "{a} has won {quantity} game", other: "{a} has won {quantity} games"}
  opponent_left: {is: an opponent is still in the game, is_not: no opponent is left}

# ---- Steps. One that holds other steps ends in `{steps}`, where a list may take its place.
picks:
  named: "{card}"
  whole: every card from {zone}
  all: every {card} from {zone}
  any: {one: "{a_card} from {zone}", other: "{count} {card} from {zone}"}
  choose: {one: "{a_card} of [your|their] choice from {zone}", other: "{count} {card} of [your|their] choice from {zone}"}
  chosen_by: {one: "{a_card}, chosen by {by}, from {zone}", other: "{count} {card}, chosen by {by}, from {zone}"}
  random: {one: "a random {card} from {zone}", other: "{count} random {card} from {zone}"}
  highest: {one: "the highest {card} from {zone}", other: "the {count} highest {card} from {zone}"}
  lowest: {one: "the lowest {card} from {zone}", other: "the {count} lowest {card} from {zone}"}
  top: {one: "the top {card} from {zone}", other: "the top {count} {card} from {zone}"}
  newest: {one: "the newest {card} from {zone}", other: "the {count} newest {card} from {zone}"}
amounts:
  points: {one: "{count} point", other: "{count} points"}
  counter: {one: "{count} on their {name} counter", other: "{count} {name}"}
  labelled: "{name}"
  per_card: "{amount} for each {card} in {zone}"
  equal_to: "{name} equal to {value}"
  one_of_own: "{number} of [your|their] {name}"
  one_of_theirs: "{number} of the {name}"
steps:
  then: ", then "
  and_then: "; then "
  then_by: ", then by "
  called: "{clause} (call it {name})"
  called_player: "{clause} (call them {name})"
  or_skip: "{clause} (if there is none, [skip|skips] the rest of this list)"
  and_so_on: and so on, as the rulebook says
  nothing: "[do|does] nothing"
  n: "N"
  where_n: "{clause} (N is {value})"
  move: "[move|moves] {cards} to {target}"
  take: "[take|takes] {cards}"
  draw: "[draw|draws] {cards}"
  draw_top: {one: "[draw|draws] a card", other: "[draw|draws] {count} cards"}
  steal: "[steal|steals] {cards}"
  give: "[give|gives] {cards} to {target}"
  discard: "[discard|discards] {cards}"
  peek: "secretly [look|looks] at {cards} (not one [you|they] already know)"
  swap: "[exchange|exchanges] {first} with {second}"
  swap_all: "[exchange|exchanges] all of {first} with all of {second}"
  swap_anyone: "[choose|chooses] any two piles and a card in each, and [exchange|exchanges] the two cards"
  swap_opponent: "[choose|chooses] two opponents' piles and a card in each, and [exchange|exchanges] the two cards"
  shuffle: "[shuffle|shuffles] {zone}"
  own_counter: "{whose} {name}"
  table_counter: the {name}
  gain: {me: "[gain|gains] {amount}", another: "[make|makes] {who} gain {amount}", counter: "[add|adds] {number} to {counter}"}
  lose: {me: "[lose|loses] {amount}", another: "[make|makes] {who} lose {amount}", counter: "[take|takes] {number} from {counter}"}
  set: "[set|sets] {counter} to {number}"
  protect: {me: "[protect yourself|is protected] until the round ends", other: "[protect|protects] {who} until the round ends"}
  cancel: {me: "[lose your|loses their] turn", other: "[make|makes] {who} lose their turn"}
  eliminate: {me: "[drop|is] out of the game", other: "[put|puts] {who} out of the game"}
  take_lead: "[become|becomes] the lead"
  end_game: "[make|makes] this round the last"
  act: {me: "[perform your|performs their] character's action", other: "[perform|performs] the action of {character}"}
  choosing: {choose: "[choose|chooses] {thing}", random: "[pick|picks] at random {thing}", by: "[have|has] {by} choose {thing}"}
  choose_player:
    opponents: an opponent{filter}
    everyone: a player{filter}
    most: "{who}, namely one for whom {measure} is highest"
    least: "{who}, namely one for whom {measure} is lowest"
    most_score: "{who} with the highest score"
    least_score: "{who} with the lowest score"
  choose_card: "[point|points] to {cards}"
  choose_number: a number from {low} to {high}
  one_of: "[choose|chooses] one"
  option: "{label}: {steps}"
  may: "[you may|if they wish,] {steps}"
  if: if {condition}, {steps}
  else: otherwise, {steps}
  for_each: for {who}, {steps}
  each_their_own: "{who}, in turn, {steps}"
  repeat: "[do|does] this {how_often}: {steps}"
  times: {one: once, other: "{count} times"}
  again_and_again: again and again
  until: "{how_often}, until {condition}"
  stop: "[stop|stops] repeating"
  do: "[perform|performs] “{name}”"
  show: "[show|shows] everyone {cards}"
  show_to: "[show|shows] {cards} to {target} only"
  show_me: privately [look|looks] at {cards}
  pass:
    left: "[have|has] every player pass all of {zone} to the left, at the same moment"
    right: "[have|has] every player pass all of {zone} to the right, at the same moment"
  face_down: "{clause} (face down)"
  counts_as:
    take: "{clause} (this counts as taking)"
    draw: "{clause} (this counts as drawing)"
    steal: "{clause} (this counts as stealing)"
    discard: "{clause} (this counts as discarding)"
  each: {everyone: "each player{filter}", opponents: "each opponent{filter}"}
  ask: "[have|has] {who} choose which of these [you do|is done]"
  offer:
    plain: "[ask|asks] {who} in turn for a yes or a no, until one says yes"
    quoted: "[ask|asks] {who} in turn “{question}” until one says yes"
    taker: one
    taken: if {who} does, {steps}
    refused: if nobody does, {steps}
  bid:
    all: "[have|has] {who} secretly bid from {low} to {high}, and keep that number as their {name}"
    some: "[have|has] {who} secretly bid from {low} to {high}, and keep that number as their {name} (everyone else's becomes 0)"
  prevent: "[prevent|prevents] it"
  later: "{when}, {steps}"
  protect_for:
    me: "[protect yourself|is protected] for {rounds} rounds (counting this one)"
    another: "[protect|protects] {who} for {rounds} rounds (counting this one)"
  shift_priority:
    lower: "[lower|lowers] {whose} priority by {amount} for the next reveal only"
    raise: "[raise|raises] {whose} priority by {amount} for the next reveal only"
    add: "[add|adds] {amount} to {whose} priority for the next reveal only"
  revalue:
    kind: "[make|makes] every {kind} worth {worth} from now on"
    like: "[make|makes] every card of the same kind as {kind} worth {worth} from now on"
  pay: "[pay|pays] {amount}"
  pay_to: "[pay|pays] {amount} to {who}"
  or_skip_unpaid: "{clause}, or if [you|they] cannot, [skip|skips] the rest"
  transfer:
    take: "[take|takes] {amount} from {giver}"
    give: "[give|gives] {amount} to {taker}"
    move: "[move|moves] {amount} from {giver} to {taker}"
  play: "[play|plays] {pick}"
  end_round: "[end|ends] the round: nobody else takes a turn in it"
  fail: this action fails, and ends at once
  do_by: "[have|has] {who} perform “{name}”"
  do_with: "{clause}, with {value} as the {name}"
  if_fails: if it fails, {steps}
  if_succeeds: unless it fails, {steps}
  option_if: "{label} (only if {condition})"
  each_card: each card in {zone}
  each_character: each kind of character
  each_card_if: "{cards}, if {condition}"
  their_own: "{who} {steps}"
  protect_until_turn:
    me: "[protect yourself until your|is protected until their] next turn"
    other: "[protect|protects] {who} until that player's next turn"
# What a step of each verb does to the player whom it is aimed at, after "targets you to".
targeting:
  quoted: “{verb}”
  move: move a card
  take: take a card
  draw: draw a card
  steal: steal a card
  give: give a card
  discard: discard a card
  peek: secretly look at a card
  show: show a card
  swap: exchange cards
  shuffle: shuffle cards
  gain: add to a score or a count
  lose: take from a score or a count
  set: set a score or a count
  cancel: cancel a turn
  eliminate: put a player out
  shift_priority: change a priority
  play: play a card
  transfer: take or give points or a count
next_events:
  before_market: before the market is next filled
  round_start: before characters are next picked
  reveal: when characters are next revealed
  round_end: when a round next ends
  game_end: when the game ends
  plain:  # for a game with no market, or no picks
    before_market: before the next round
    round_start: when a round next begins
    reveal: just before the next round of turns
events:
  setup: before the first round
  before_market: before the market is filled each round
  round_start: each round, before characters are picked
  reveal: when characters are revealed
  round_end: at the end of each round
  game_end: at the end of the game
  # By what the rule says of the player who moves the card.
  card_lost:
    unnamed: when {card} leaves {pile}
    anyone: when any player moves {card} out of {pile}
    another: when another player moves {card} out of {pile}
  card_gained:
    unnamed: when {card} enters {pile}
    anyone: when any player moves {card} into {pile}
    another: when another player moves {card} into {pile}
  targeted: when another player targets you to {aims}
  targeted_at_all: when another player targets you
  phase: just before your part in “{name}”
  plain:
    before_market: before each round
    round_start: at the start of each round
    reveal: each round, just before the first turn

# ---- The parts of a variant
rules:
  rounds: {one: "{count} round", other: "{count} rounds"}
  piles:
    all: Each player keeps the score cards they collect face up, in their pile.
    owner: Each player keeps the score cards they collect face down, in a pile that only they may look at.
  market:
    fill: {one: "Turn up {count} card from the deck as the market.", other: "Turn up {count} cards from the deck as the market."}
    top_up: {one: "Fill the market from the deck until it has {count} card.", other: "Fill the market from the deck until it has {count} cards."}
    add: {one: "Add {count} card from the deck to the market.", other: "Add {count} cards from the deck to the market."}
    varies: "{sentence} N is {value}."
    none: There is no market.
  leftovers:
    bottom: Cards left in the market go under the deck.
    shuffle: Cards left in the market are shuffled into the deck.
    discard: Cards left in the market are discarded.
    stay: Cards left in the market stay there.
    accumulate: Cards left in the market stay there, and pile up.
  picks:
    secret: Everyone secretly picks a character from their hand, and all are revealed together.
    open: Clockwise from the lead, each player picks a character from their hand and shows it.
    on_turn: Everyone secretly picks a character from their hand, and lays it face down. It is turned up when its turn comes.
    none: Nobody picks a character.
  picked: {one: one character, other: "{count} characters"}
  several_picks:
    secret: Everyone secretly picks {characters} from their hand, and all are revealed together. Each of them gives its player a turn of its own.
    open: Clockwise from the lead, each player picks a character from their hand and shows it, round and round until each has picked {characters}. Each of them gives its player a turn of its own.
    on_turn: Everyone secretly picks {characters} from their hand, and lays them face down. Each is turned up when its own turn comes.
  order:
    lowest: Players take turns in order of {keys}, lowest first.
    highest: Players take turns in order of {keys}, highest first.
    mixed: Players take turns in order of {keys}.
    lowest_key: "{key} (lowest first)"
    highest_key: "{key} (highest first)"
    none: All players are tied in the order of turns.
  ties:
    clockwise: Tied players go clockwise from the lead.
    counterclockwise: Tied players go counterclockwise from the lead.
    random: Tied players go in a random order.
    cancel: Tied players all lose their turn.
  lead:
    fixed: Seat 1 is the lead.
    rotate: Seat 1 is the lead at first, and after each round the lead passes to the left.
  turn: on your turn, {steps}
  winner: {highest: The highest total wins., lowest: The lowest total wins.}
  tiebreak: Equal totals are split by {keys}; players still level share the win.
  higher_first: "{keys}, higher first"
  lower_first: "{keys}, lower first"
  no_tiebreak: Players with equal totals share the win.
  teams: Players form {teams} teams, seated in turn round the table; teammates are not opponents, and add their totals together.
  cannot_win:
    player: A player cannot win if {condition}, unless that is true of every player.
    team: A player is barred if {condition}. A team cannot win if all its players still in the game are barred, unless every player is.
  anyone_can_win: Nobody is barred from winning.
  no_teams: Everyone plays for themselves.
  bonus: "Bonus “{name}”: {rule}"
  scores: at the end, score {amount}
  scores_if: at the end, if {condition}, score {amount}
  counter:
    player: Each player keeps count of their {name}, starting at {start}.
    table: Keep count of the {name} for the whole table, starting at {start}.
    character: Keep count of the {name} on each character, starting at {start}.
    secret: They keep it secret.
  zone:
    player: Each player has a place for {holds} called their {name}, {seen}.
    table: The table has a place for {holds} called the {name}, {seen}.
    score_cards: score cards
    characters: characters
    all: kept face up
    owner: which only they may look at
    nobody: kept face down
    scores: Its cards count towards their score.
  action: to perform “{name}”, {steps}
  trigger:
    plain: "{when}, {who} {steps}"
    plain_if: "{when}, {who} {steps} if {condition}"
    long: "{when}, {who} does this"
    long_if: "{when}, {who} does this if {condition}"
    you: "{when}, {steps}"
    if: "{when}, if {condition}"
    as_lead: "{when} (if you are the lead)"
  who: {each: each player, lead: the lead}
  on_card: "{card} ({rule})"
  carried: "{whereabouts}, {when}"
  while:
    hand: while you hold this card
    played: in the round in which you play this card
    used: while this card lies used before you
    zone: while this card is in {zone}
  must_play: You must play this card if {condition}.
  must_always_play: You must play this card as soon as you can.
  character: Priority {priority}, {value} in hand.
  score_card: Worth {value}.
  no_action: No action.
  never_playable: This card cannot be played.
  playable: You may play this card only if {condition}.
  tags: "Marked: {tags}."
  action_with: to perform “{name}”, given {given}, {steps}
  note:
    player: Each player notes one {card} as their {name}, at first {start}.
    table: Note one {card} as the {name} for the whole table, at first {start}.
  goes_round:
    clockwise: Players take their turns clockwise from the lead.
    counterclockwise: Players take their turns counterclockwise from the lead.
    random: Players take their turns in a random order.
  phase:
    same: in the order of their turns
    reverse: in the reverse order of their turns
    clockwise: clockwise from the lead
    alone: Those who took a turn go again, {order}.
    steps: those who took a turn go again, {order}. When it is you
  in_hand: "{value} in hand."
  stat: "{name} {number}"
  sets:
    full: At the end, each set of {size} of these scores {points}.
    by_number: At the end, {copies} or more of these together score {points}.
  majority:
    of: At the end, compare {measure} with the others'.
    most:
      one: Whoever has the most scores {points}, but nobody scores for having none.
      other: From the most down, players score {points}, but nobody scores for having none.
    fewest: {one: "Whoever has the least scores {points}.", other: "From the least up, players score {points}."}
    ties:
      share: Those who tie share the points of the places that they fill, dropping fractions.
      split: Those who tie share the points of the best place that they fill, dropping fractions.
      all: Those who tie each score the best place that they fill.
      none: Those who tie score nothing.
    where: You take part only if {condition}.
  match:
    none: There is just one game.
    games: {one: "Play {count} game.", other: "Play {count} games, and score each."}
    until: After each game, any one of you ends the match if {condition}.
    afresh: Set up afresh for each game, with everyone back in.
    keep: Set up afresh for each game, with everyone back in, but keep {kept}.
    kept_counter: the count of {name}
    lead:
      fixed: Seat 1 leads every game at first.
      rotate: The seats take it in turn to lead a new game.
      winner: A game's winner leads the next; of several, the first clockwise from the lead.
    score: Your result is {score}, and the highest result wins the match.
    highest: The highest total over all the games wins the match.
    lowest: The lowest total over all the games wins the match.
    at_most: {one: "Play {count} game.", other: "Play up to {count} games, and score each."}
  deal:
    identical: Each player takes one full set of characters as their hand.
    shuffled: "Shuffle {sets}, and deal each player a secret hand of {count}; the rest lie face down as the reserve."
    none: "Nobody is dealt a hand. Shuffle {sets} into a face-down reserve."
    draft: "Shuffle {sets}, and deal each player a secret packet of {count}; the rest lie face down as the reserve. Everyone at once secretly keeps one card of their packet for their hand, and passes the rest to the left, until all are kept."
    sets: {one: one set of characters, other: "{count} sets of characters"}
    sets_that_vary: "the sets of characters (how many: {count})"

# ---- A game, told. `who` is a seat, or a seat's character.
bots: {trained: trained, challenger: challenger, random: random, greedy: greedy, mcts: searching, line: fixed-line}
answers: {"yes": "yes", "no": "no", unseen: a face-down card}
tell:
  title: "{name}: {players} players, seed {seed}"
  title_bots: "{title}, {bots} bots"
  title_game: "{title}, game {number}"
  seats: {0: a player, 1: seat 1, 2: seat 2, 3: seat 3, 4: seat 4, 5: seat 5, 6: seat 6, 7: seat 7, 8: seat 8}
  actor: "{who}'s {character}"
  you: you
  your_actor: your {character}
  valued: "{name} ({value})"
  hidden: {one: a face-down card, other: "{count} face-down cards"}
  none: nothing
  label: “{name}”
  under_rule: "{rule}: {sentence}"
  round: Round {number}
  round_led: Round {number}, with {who} as the lead
  to_hand: "{who} [are|is] dealt {cards}"
  to_market: the market gets {cards}
  to_deck: "left over, and put back in the deck: {cards}"
  to_discard: "left over, and discarded: {cards}"
  is_shuffled: "{source} is shuffled"
  picks: "{who} secretly [pick|picks] {character}"
  picks_openly: "{who} [show|shows] {character}"
  reveal: "revealed, in order of play: {order}"
  shows: "{whose} {character}"
  shows_in_vain: "{whose} {character} (who loses the turn)"
  sits_out: "{who} [sit|sits] this round out"
  takes: "{who} [take|takes] {cards} from the market"
  draws: "{who} [draw|draws] {cards}"
  steals: "{who} [steal|steals] {cards} from {other}"
  gives: "{who} [give|gives] {cards} to {other}"
  discards: "{who} [discard|discards] {cards}"
  moves: "{who} [move|moves] {cards} from {source} to {target}"
  exchanges: "{who} [exchange|exchanges] {cards} from {source} with {others} from {target}"
  passes: "{who} [pass|passes] {cards} from {source} to {other}"
  is_shown: "{who} [are|is] privately shown {cards} from {source}"
  peeks: "{who} [look|looks] at {cards} in {source}"
  points: "{who} [point|points] to {cards} in {source}"
  shuffles: "{who} [shuffle|shuffles] {source}"
  borrows: "{who} [perform|performs] the action of {character}"
  chooses: "{who} [choose|chooses] {thing}"
  draws_lots: "{who} [get|gets] {thing} by chance"
  declines: "{who} [decline|declines]"
  gains: "{who} [gain|gains] {amount}"
  loses: "{who} [lose|loses] {amount}"
  is_set: "{who} now [have|has] {name} at {number}"
  table_counter: the {name} now stands at {number}
  protected: "{who} [are|is] protected for this round"
  cancelled: "{who} [lose|loses] [your|their] turn"
  eliminated: "{who} [are|is] out of the game"
  leads: "{who} [become|becomes] the lead"
  last_round: "{who} [make|makes] this round the last"
  shown: "{who} [show|shows] {cards} from {source}"
  targets: "{who} [target|targets] {other}"
  prevented: "{who} [stop|stops] {other}"
  offered: {"yes": "{who} [say|says] yes to {other}", "no": "{who} [say|says] no to {other}"}
  accepts: "{who} [accept|accepts]"
  answers: "{who}, asked “{question}”, [answer|answers] {thing}"
  bids_secretly: "{who} secretly [bid|bids] {number}"
  bid: "{who} [bid|bids] {number}"
  bids: "the bids are opened: {bids}"
  bids_asked: "“{question}” The bids are opened: {bids}"
  draft: the hands are drafted
  drafts: "{who} [keep|keeps] {cards}"
  postponed: "{who} will do this {when}: {steps}"
  due: "{rule}, from earlier"
  due_from_turn: From an earlier turn
  protected_until: "{who} [are|is] protected until the end of round {number}"
  shifted:
    lower: "{whose} priority will be {number} lower at the next reveal"
    raise: "{whose} priority will be {number} higher at the next reveal"
  revalued: "{name} is now worth {now}, not {was}"
  revalued_card: "{name} at {value}"
  cannot_win: "{who} cannot win"
  cut_short: the game has run too long, so it is scored as it stands
  nothing: "{who} [do|does] nothing: {reason}"
  because:
    no_player: there is nobody to choose
    no_card: there is no card that will do
    empty_market: the market is empty
    empty_deck: the deck is empty
    no_partner: there is no second place to use
    one_pile: only one pile has cards
    all_protected: the others are protected, or have nothing for it
    protected: that player is protected
    missed: the face-down card turns out not to qualify
    no_option: there is nothing to choose
    eliminated: the player who would answer is out of the game
    too_late: that player has no turn to lose
    too_many: too much is set for later already
    cannot_pay: "[you|they] cannot pay"
    too_deep: too many cards have played one another
  standings: "scores so far: {scores}"
  score: "{who} [have|has] {points}"
  secret_score: "[yours|{who}'s] is hidden"
  unfinished: The record ends here, before the end of the game.
  final: Final scores
  total: "{who} [score|scores] {points}: {parts}"
  bare_total: "{who} [score|scores] {points}"
  part:
    zone: "{points} in {zone} ({cards})"
    marker: "{points} on [your|their] score marker"
    bonus: "{points} for “{name}”"
    card_bonus: "{points} as the bonus on {name}"
    sets_bonus: "{points} for sets of {name}"
    rest: "{points} from cards and the score marker"
    card_bonuses: "{points} as bonuses on [your|their] cards"
  team_total: "{who} have {points} together"
  wins: {alone: "{who} [win|wins]", team: "{who} win as a team", shared: "{who} share the win"}
  by_tiebreak: "{verdict}, on the tiebreak"
  plays: "{who} [play|plays] {cards}"
  plays_from: "{who} [play|plays] {cards} from {source}"
  pays: "{who} [pay|pays] {amount}"
  order: "the order of play is {order}"
  turned_up: "{who} [turn|turns] up {cards}"
  phase: "{name}:"
  round_ended: "{who} [end|ends] the round"
  protected_until_turn: "{who} [are|is] protected until [your|their] next turn"
  on_character: the {name} on {character} now stands at {number}
  counts_secretly: "{who} secretly [count|counts] [your|their] {name} anew"
  noted:
    is_set: "{who} now [have|has] {number} as [your|their] {name}"
    table_counter: the {name} is now {number}
  why: {amount: "{amount} ({why})", test: "as {condition}", action: "for “{name}”"}
  game: Game {number}
  wins_game: {one: "{who} [win|wins] game {number}", other: "{who} win game {number}"}
  final_of_match: The result of the match
  draws_character: "{who} [draw|draws] {cards} from the reserve"

# ---- Playing
play:
  # Each command's spellings, split by `|`.
  commands: {help: "help|?", hint: hint, undo: undo, quit: "quit|exit"}
  welcome: "Answer with a number or a name. You can also type: help, hint, undo, quit."
  help: "Type an option's number or name. “hint” asks a bot that knows only what you know, “undo” takes back the last choice, and “quit” keeps the game for later. The cards and rules:"
  again: That is not one of the options. Type a number or a name from the list, or “help”.
  hint: "A searching bot would choose: {option}"
  undone: The last choice is taken back.
  nothing_to_undo: There is nothing to take back.
  pass: Pass the keyboard to {who}.
  ready: Press Enter when only they can see the screen.
  heading: The table in round {round} of {rounds}, as {who} knows it
  you: "{who} (you):"
  other: "{who}:"
  score: score {points}
  known_score: score {points} plus hidden cards
  playing: playing {character}
  partner: on your team
  protected: protected
  eliminated: out of the game
  lead: lead
  counter: "{name} {number}"
  holding: "{zone}: {cards}"
  zones: {deck: deck, market: market, discard: discarded, reserve: reserve, pile: pile, hand: hand, played: played, used: used}
  ask:
    pick: Which character do you play?
    card: Which card from {zone}?
    player: Which player?
    player_from: From whom?
    player_to: To whom?
    player_first: Whose card is the first of the two?
    player_second: Whose card is the second?
    player_by: Who shall choose?
    number: Choose a number from {low} to {high}.
    character: Which character do you name?
    label: Which do you choose?
    may: Do you want to?
  secret_counter: "{name} secret ({number} by what all have seen)"
  on_characters: "{name}: {counts}"
  in_match: "{heading} (game {number})"
files:
  wrote: Wrote {file}.
  kept: "The game so far is in {file}. To go on:"
  paste: Paste this at the end of the variant's examples.

# ---- The rulebook
book:
  summary_without_picks: A card game for {players} players, in {rounds}. {winner}
  stamp: Rules version {code}
  summary: A card game for {players} players, in {rounds}. Each round everyone plays {characters} from their hand. {winner}
  for_players: The game is for {players} players.
  components: What you need
  set_each: One set of characters for each player; a set has all those listed under “The characters”.
  score_cards: The score cards in the table below.
  markers: A score marker for each player, and a score board or a pencil and paper.
  counter_markers: Something to count {name} with.
  kind_markers: Something to note the {name} with.
  heading: {card: Score card, value: Value, copies: Copies, text: Text, character: Character, priority: Priority, in_hand: In hand at the end, action: Action}
  copies_of: "{name} (×{copies})"
  set_up: Setting up
  seats: Number the seats clockwise, from 1.
  all_cards: the score cards
  stack: Shuffle {cards}, and stack them face down as {zone}.
  lay_out: Lay out {cards} face up in {zone}.
  start_at_zero: Put every score marker on 0. It counts points gained or lost, apart from the cards.
  round: A round
  used: Each played character stays face up in front of its player, as used; it does not return to the hand unless a rule says so.
  lead_passes: The lead passes to the left.
  characters: The characters
  details:
    title: Good to know
    mandatory: Actions must be performed, as far as they can be. One that finds nothing to act on does nothing. A choice is the acting player's, unless the rule says otherwise, and “any” player or pile includes their own.
    sit_out: A player who has no character to play sits the round out.
    short_deck: If the deck runs out, play on with the cards there are.
    skipped: If there is nothing to choose, the rest of that list of steps is skipped.
    random: For a random card, choose the player first, then take one of their cards blind.
    hidden: Everyone sees a card taken from the market, and may remember it, even in a face-down pile. Choosing from another's pile, you may take a card that you know, or else a random one of those you do not. A card that is moved blind is seen only by its new owner.
    peek: A card that is looked at or shown stays where it is. Whoever looks secretly lets nobody else see it.
    queue: A card that is moved to a face-down stack goes to the bottom.
    protect: Other players cannot take from, add to, look at, show or shuffle a protected player's cards, change their points, counters or priority, or cost them their turn or their place in the game. Nor can they choose that player as the one a rule is about. Protection never stops a player's own steps.
    must_play: A player who holds any characters that must be played picks only among those, unless none of them may be played.
    short_hand: A player with too few characters picks as many as they can.
    each_pick: Whether a character may or must be played is settled before each pick.
    own_ties: A player's own tied characters go in the order in which they were picked.
    own_ties_stand: Only ties between different players cost turns. A player's own tied characters go in the order in which they were picked.
    current_pick: A player's character, priority and place are those of their card that is acting, or else of their next, or else of their last. A player who loses a turn loses only their next one of that round.
    face_down: A card that is moved face down is seen only by whoever chose it, and by those who may look where it came from or where it goes. Mix the cards that it is taken from, so that nobody else can tell which it was.
    asked_though_protected: Protection does not keep a player from being asked a question, or from bidding.
    consent: A player who chooses an option, or says yes to an offer, is not protected from what follows from that answer.
    consent_and_reactions: A player who chooses an option, or says yes to an offer, is not targeted by what follows from that answer.
    bid: Bids are made at once, in a closed hand or on paper, and opened together. A player whose highest bid would be below the lowest bids the lowest. Bidding costs nothing unless a rule says so.
    later: What is put off until a later moment happens once, before the other rules of that moment, in the order in which it was put off. If it is put off during that very moment, it waits for the next; if none comes, it is dropped. At most 256 things can wait for one moment.
    shift: Changes to a player's priority add up, count for each character that they next reveal, and then end.
    revalue: A new value holds for every card of that kind, wherever it lies, in place of the printed one. Write it down.
    card_rules: A rule on a card applies once for each copy that lies where it says. Such rules come after the other rules of that moment, clockwise from the lead and from the top card down. A card that has left its place by then is passed over.
    hidden_card_rules: A hidden card is shown to everyone as soon as its rule does anything.
    unseen_reaction: A player who chooses not to use a hidden card says nothing, and does not show it. Give everyone who might hold one a moment to think.
    targeted: A player is targeted when another is about to take from, add to, look at, show or shuffle their cards, change their points, counters or priority, or cost them their turn or their place in the game. That is after the player is chosen and before any card is, and once however many cards are meant. A protected player is not targeted, and nobody is by a rule that answers a targeting or the move of a card. What is prevented does nothing at all, and the attacker does not choose again.
    borrow: While performing another character's action, a player cannot borrow yet another. Only a player whose character has an action can be chosen to borrow from.
    eliminate: A player who is out takes no more turns and is passed over. Only a side with a player left can win, and the game ends after the round in which one side is left.
    triggers: A rule for each player goes clockwise from the lead. Settle whom it applies to before anyone carries it out.
    own_pile: A card that is taken, drawn or stolen goes to the player's own pile. Unless a rule says otherwise, it is drawn from the top of the deck, and stolen from a pile.
    useful_choice: Where a step needs a player, choose one for whom it can do something, as far as you know.
    pile_order: Keep the cards of each place in order. A card that arrives goes to the bottom, so the top card has lain there longest, and the newest is at the bottom.
    true_values: The highest or lowest card goes by true values, seen or not. Of several that are equal, it is the one that has lain there longest.
    once_each: No card is picked twice in one step. If there are too few, use those that there are.
    unseen: Choosing among cards that you cannot see, you may pick one that you know, or else a random one of the others. If that one is not of the sort that the rule asks for, you miss.
    exchange: An exchange is between two different places. Of two cards, both move or neither; whole places are exchanged even if one is empty.
    last_player: The last player in the game cannot be put out. If a rule would put out everyone who is left, the last one that it comes to stays in.
    out_rules: A player who is put out finishes a turn that they have begun, and is then asked nothing more. The lead passes from them to the left at once, and not again when that round ends. The rules on their cards, and what they put off for later, no longer happen; other rules on cards entering or leaving their pile still do. The number of players still counts their seat.
    out_of_team: The score of a player who is out still counts for their team.
    cut_short: A game that has run 100,000 steps ends there, and is scored as it stands.
    trigger_order: Rules for the same moment happen in the order in which they are listed.
    lead_rules: What a rule has the lead do is the lead's own step, so others' protection holds against it.
    card_events: A rule on a card entering or leaving a pile happens after the step that moved it, card by card, with leaving before entering. Cards that such a rule moves set off no more rules.
    score: During play, a player's score is their score marker plus the values of their cards that count. It leaves out bonuses and the characters in hand.
    public_counters: Everyone may know every count.
    fixed_order: Priorities and the order of turns are worked out once, when the characters are revealed.
    no_character: Before the reveal, or when sitting out, a player has no character, and their priority and place are 0. At the end of the game, those of the last round count.
    character_value: The value of a character is what it is worth in hand, or 0 if that changes in play.
    empty: The highest or lowest of nothing is 0.
    by_zero: Dividing by 0 gives 0, with nothing left over.
    # Each is printed if the variant uses that verb.
    of_verb:
      lose: Points and counts may go below 0.
      cancel: Only a turn that has not begun can be lost.
      end_game: A round that is made the last is still played to its end.
      offer: Players are asked clockwise, beginning at the seat of the one who asks.
      show: A card that is shown to one player is seen by nobody else. Protection does not keep a player from being shown one.
      shuffle: Once face-down cards are shuffled, nobody who may not look at them knows which is which.
      pass: When all players pass cards, each passes only what they had before. Protection does not stop it, and it targets nobody.
      for_each: Steps for each player go clockwise, beginning at the seat of the one whose rule it is. Settle whom they apply to first. Steps that each player does in turn are that player's own.
      repeat: Steps are repeated 100 times at most. An “until” is tested before each time.
      stop: To stop repeating, leave the innermost repetition at once, and go on with what follows it.
      pay: A price is paid in full or not at all. What begins with a price may be chosen only by one who can pay it.
      transfer: A player who has less than is to be taken or given hands over what they have.
      play: A character that is played is laid face up in front of its player, and its action is performed at once.
      end_round: When a round is ended, the turn under way is finished, and the rules for the end of the round still happen.
    secret_counters: Keep a secret count behind a screen or on paper. Say aloud what it gains or loses, unless the amount is itself a secret.
    hidden_picks: To find whose turn is next, call out the priorities in order; whoever has that one turns it up. Picks that get no turn are turned up when the round ends.
    ahead: The best or worst score is judged by what the acting player knows, who also chooses among equals.
    each_card: Steps for each card go from the top down, over the cards that lay there at the start.
  scoring: The end of the game
  ends: The game ends after {rounds}, unless a rule ends it sooner.
  zone_counts: The cards in their {name} count too.
  team_tiebreak: A team adds up its players' numbers for that, too.
  card_bonuses: A score card with a bonus adds it once for each copy among the cards that count.
  special: Special rules
  drop_rule: "Drop this rule: {text}"
  optional: Optional rules
  rule_off: "{name}. {text}"
  rule_on: "{name} (part of the rules above). {text}"
  to_switch_off: "To play without it:"
  leave_out: Leave out “{name}”.
  worked: A first round, as an example
  worked_goes_on: And so the round goes on.
  worked_intro: "There are {players} players, and we can see all their cards."
  total:
    all: Each player adds up {parts}.
    pile: the score cards in their pile
    marker: their score marker
    hand: what each character still in their hand is worth
  card_sets: Cards that score as sets add that too.
  character_sets: Played characters count for a set, and those in hand do not.
  last_standing: The last player in the game wins. If several are left at the end, they share the win.
  match: The match
  summary_of_match: "{summary} Several games make a match."
  sets: "{sets}; a set has all those listed under “The characters”."
  at_most: at most {rounds}

# ---- Printing
print:
  game: Royals
  character_back: Character
  score_back: Score card
  reference_back: Reference
  priority: "Priority: {value}."
  in_hand: "In hand at the end: {value}"
  round: Each round
  board: Score board
  summary: {one: "{count} card, for {players} players. Print at actual size, not fitted to the page.", other: "{count} cards, for {players} players. Print at actual size, not fitted to the page."}
  take_out: "Take out of your old set: {cards}."
  nothing: There are no new cards, so no file is written.
  glyphs: "Warning: the shipped font lacks {marks}. Another font on this computer may stand in; check the PDF."
