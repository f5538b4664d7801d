# Every sentence that a player reads. To add a language, copy this file under its code and
# translate the values. `{name}` is filled in; a key with `one` and `other` goes by `count`.
direction: ltr
digits: "0123456789"
sentence: "{clause}."
brackets: "({inner})"
points: points
list:
  comma: ", "
  and: "{first} and {last}"
  or: "{first} or {last}"
  range: "{first} to {last}"

# ---- Expressions
whose: {me: their, relative: whose, other: "{who}'s"}
names:
  card: the card
  player: that player
  actor: the player who moved it
  chosen_card: that card
  chosen_player: the chosen player
  chosen_number: the chosen number
  chosen_character: the chosen character
  later: "{name} no. {number}"
zones:
  deck: the deck
  market: the market
  discard: the discard pile
  reserve: the reserve
  pile: "{whose} pile"
  hand: "{whose} hand"
  played: "{whose} played characters"
  used: "{whose} used characters"
  table: the {name}
  player: "{whose} {name}"
value:
  players: the number of players
  round: the round number
  rounds: the number of rounds
  me: the player
  left: the left-hand neighbour
  right: the right-hand neighbour
  lead: the lead
  opponent: an opponent
  anyone: any player
  owner: its owner
  everyone: all players
  opponents: their opponents
  characters: the {name}
  score_cards: "{name}"
  table_counter: the {name}
  counter: the number of {whose} {name}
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
  negate: minus {a}
  abs: "{a} without its sign"
  min: the smallest of {values}
  max: the largest of {values}
  if: "{a} if {condition}, otherwise {b}"
  only_if: "{a} if {condition}"
  truth: 1 if {condition}, otherwise 0
cards:
  count: the number of cards in {among}{filter}
  kinds: the number of different kinds in {among}
  total: the total value of {among}
  highest: the highest value in {among}
  lowest: the lowest value in {among}
  total_of: the sum, over each card in {among}, of {measure}
  highest_of: the highest, over each card in {among}, of {measure}
  lowest_of: the lowest, over each card in {among}, of {measure}
players:
  count: the count of {among}{filter}
  total: the total score of {among}
  highest: the highest score among {among}
  lowest: the lowest score among {among}
  total_of: the sum, over {among}, of {measure}
  highest_of: the highest, among {among}, of {measure}
  lowest_of: the lowest, among {among}, of {measure}
filter:
  card: " for which {condition}"
  player: " for whom {condition}"
  whose: " {condition}"
  tag: " marked {tag}"
  "==": " showing {kind}"
  "!=": " other than {kind}"
  worth: " with a value {amount}"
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
  round: it is round {number}
  last_round: it is the last round
  same: {is: "{a} is {b}", is_not: "{a} is not {b}"}
  tag: {is: "{a} is {tag}", is_not: "{a} is not {tag}"}
  protected: {is: "{a} is protected", is_not: "{a} is not protected"}
  acted: {is: "{a} has begun their turn", is_not: "{a} has not begun their turn"}
  holds: {is: "there is a card{filter} in {zone}", is_not: "there is no card{filter} in {zone}"}
  number: {is: "{a} is not 0", is_not: "{a} is 0"}

# ---- Steps, as what a player does
picks:
  named: "{card}"
  all: every card{filter} from {zone}
  choose: {one: "a card{filter} of their choice from {zone}", other: "{count} cards{filter} of their choice from {zone}"}
  chosen_by: {one: "a card{filter}, chosen by {by}, from {zone}", other: "{count} cards{filter}, chosen by {by}, from {zone}"}
  random: {one: "a random card{filter} from {zone}", other: "{count} random cards{filter} from {zone}"}
  highest: {one: "the highest card{filter} from {zone}", other: "the {count} highest cards{filter} from {zone}"}
  lowest: {one: "the lowest card{filter} from {zone}", other: "the {count} lowest cards{filter} from {zone}"}
  top: {one: "the top card{filter} from {zone}", other: "the top {count} cards{filter} from {zone}"}
  newest: {one: "the newest card{filter} from {zone}", other: "the {count} newest cards{filter} from {zone}"}
amounts:
  points: {one: "{count} point", other: "{count} points"}
  counter: {one: "{count} on their {name} counter", other: "{count} {name}"}
steps:
  then: ", then "
  nothing: does nothing
  n: "N"
  where_n: "{clause}, where N is {value}"
  move: moves {cards} to {target}
  take: takes {cards}
  draw: draws {cards}
  steal: steals {cards}
  give: gives {cards} to {target}
  discard: discards {cards}
  peek: secretly looks at {cards}
  swap: exchanges {first} with {second}
  swap_all: exchanges all of {first} with all of {second}
  swap_anyone: chooses any two piles and a card in each, and exchanges the two cards
  swap_opponent: chooses two opponents' piles and a card in each, and exchanges the two cards
  shuffle: shuffles {zone}
  gain: {me: "gains {amount}", other: "makes {who} gain {amount}", table: "adds {number} to the {name}"}
  lose: {me: "loses {amount}", other: "makes {who} lose {amount}", table: "takes {number} from the {name}"}
  set: {me: "sets their {name} to {number}", other: "sets {whose} {name} to {number}", table: "sets the {name} to {number}"}
  protect: {me: is protected until the round ends, other: "protects {who} until the round ends"}
  cancel: {me: loses their turn, other: "makes {who} lose their turn"}
  eliminate: {me: is out of the game, other: "puts {who} out of the game"}
  take_lead: becomes the lead
  end_game: makes this round the last
  act: {me: "performs their character's action", other: "performs the action of {character}"}
  choosing: {choose: "chooses {thing}", random: "picks at random {thing}", by: "has {by} choose {thing}"}
  choose_player:
    opponents: an opponent{filter}
    everyone: a player{filter}
    most: "{who} for whom {measure} is highest"
    least: "{who} for whom {measure} is lowest"
    most_score: "{who} with the highest score"
    least_score: "{who} with the lowest score"
  choose_card: points to {cards}
  choose_number: a number from {low} to {high}
  choose_character: a character{filter}
  one_of: "chooses one: {options}"
  option: “{label}” ({steps})
  may: if they wish, {steps}
  if: if {condition}, {then}
  if_else: if {condition}, {then}, and otherwise {otherwise}
  for_each: {everyone: "for each player{filter}, {steps}", opponents: "for each opponent{filter}, {steps}"}
  repeat: {one: "once, {steps}", other: "{count} times over, {steps}"}
  do: performs “{name}”
events:
  setup: before the first round
  before_market: before the market is filled each round
  round_start: each round, before characters are picked
  reveal: when characters are revealed
  round_end: at the end of each round
  game_end: at the end of the game
  card_lost: when a card leaves a pile
  card_gained: when a card enters a pile

# ---- The parts of a variant
rules:
  rounds: {one: "{count} round", other: "{count} rounds"}
  deal:
    identical: Each player takes one full set of characters as their hand.
    shuffled: "Shuffle sets of characters together (how many: {sets}) and deal each player a secret hand of {count}; the rest lie face down as the reserve."
    none: "Nobody is dealt a hand. Shuffle sets of characters (how many: {sets}) into a face-down reserve."
  piles:
    all: Each player keeps the score cards they collect face up, in their pile.
    owner: Each player keeps the score cards they collect face down, in a pile that only they may look at.
  market:
    fill: {one: "Turn up {count} card from the deck as the market.", other: "Turn up {count} cards from the deck as the market."}
    top_up: {one: "Fill the market from the deck until it has {count} card.", other: "Fill the market from the deck until it has {count} cards."}
    add: {one: "Add {count} card from the deck to the market.", other: "Add {count} cards from the deck to the market."}
    varies: "{sentence} N is {value}."
  leftovers:
    bottom: Cards left in the market go under the deck.
    shuffle: Cards left in the market are shuffled into the deck.
    discard: Cards left in the market are discarded.
    stay: Cards left in the market stay there.
    accumulate: Cards left in the market stay there, and pile up.
  picks:
    secret: Everyone secretly picks a character from their hand, and all are revealed together.
    open: Clockwise from the lead, each player picks a character from their hand and shows it.
  order:
    lowest: Players take turns in order of {keys}, lowest first.
    highest: Players take turns in order of {keys}, highest first.
    none: All players are tied in the order of turns.
  ties:
    clockwise: Tied players go clockwise from the lead.
    counterclockwise: Tied players go counterclockwise from the lead.
    random: Tied players go in a random order.
    cancel: Tied players all lose their turn.
  lead:
    fixed: Seat 1 is the lead.
    rotate: Seat 1 is the lead at first, and after each round the lead passes to the left.
  turn: On their turn, a player {steps}.
  winner: {highest: The highest total wins., lowest: The lowest total wins.}
  tiebreak: Equal totals are split by {keys}, higher first; players still level share the win.
  no_tiebreak: Players with equal totals share the win.
  teams: Players form {teams} teams, seated in turn round the table; teammates are not opponents, and add their totals together.
  no_teams: Everyone plays for themselves.
  bonus: "Bonus “{name}”: a player scores {value}."
  counter:
    player: Each player keeps count of their {name}, starting at {start}.
    table: Keep count of the {name} for the whole table, starting at {start}.
  zone:
    player: Each player has a place for {holds} called their {name}, {seen}.
    table: The table has a place for {holds} called the {name}, {seen}.
    score_cards: score cards
    characters: characters
    all: kept face up
    owner: which only they may look at
    nobody: kept face down
    scores: Its cards count towards their score.
  action: "“{name}”: the player {steps}."
  trigger: "{when}, {who}{condition} {steps}"
  who: {each: each player, lead: the lead, owner: its owner}
  only_if: ", if {condition},"
  no_action: No action.
  playable: May be played only if {condition}.
  tags: "Marked: {tags}."
