# Every sentence that a player reads. To add a language, copy this folder under its code and
# translate the values. `{name}` is filled in; a key with `one` and `other` goes by `count`.
direction: ltr
digits: "0123456789"
number_marks: ".,-%"  # the decimal point, the mark between thousands, minus and per cent
sentence: "{clause}."
brackets: "({inner})"
points: points
list:
  space: " "
  comma: ", "
  semicolon: "; "
  and: "{first} and {last}"
  or: "{first} or {last}"
  range: "{first} to {last}"

# ---- Expressions
whose: {me: their, relative: whose, other: "{who}'s"}
names:
  card: the card
  player: that player
  actor: the mover
  owner: the pile's owner
  this: this card
  holder: the holder
  target: the target
  attacker: the attacker
  asked: the asked player
  taker: the taker
  bidder: the bidder
  chosen_card: that card
  chosen_player: the chosen player
  chosen_number: the chosen number
  chosen_character: the chosen character
  quoted: “{name}”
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
  counter: "{whose} count of {name}"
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
  tag: {is: "{a} is marked {tag}", is_not: "{a} is not marked {tag}"}
  protected: {is: "{a} is protected", is_not: "{a} is not protected"}
  acted: {is: "{a} has begun their turn", is_not: "{a} has not begun their turn"}
  holds: {is: "there is a card{filter} in {zone}", is_not: "there is no card{filter} in {zone}"}
  number: {is: "{a} is not 0", is_not: "{a} is 0"}

# ---- Steps, as what a player does
picks:
  named: "{card}"
  all: every card{filter} from {zone}
  choose: {one: "a card of their choice{filter} from {zone}", other: "{count} cards of their choice{filter} from {zone}"}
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
  and_then: "; then "
  then_by: ", then by "
  called: "{clause} (call it {names})"
  nothing: does nothing
  n: "N"
  where_n: "{clause}, where N is {value}"
  move: moves {cards} to {target}
  take: takes {cards}
  draw: draws {cards}
  steal: steals {cards}
  give: gives {cards} to {target}
  discard: discards {cards}
  peek: secretly looks at {cards} (not one they already know)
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
    most: "{who}, namely one for whom {measure} is highest"
    least: "{who}, namely one for whom {measure} is lowest"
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
  show: shows everyone {cards}
  show_to: shows only {target} {cards}
  show_me: privately looks at {cards}
  pass:
    left: has every player pass all of {zone} to the left, at the same moment
    right: has every player pass all of {zone} to the right, at the same moment
  each_their_own: "has {who} do this in turn, for themselves: {steps}"
  again_and_again: again and again, {steps}
  until: until {condition}, {clause}
  stop: stops repeating
  face_down: "{clause} (face down)"
  counts_as:
    take: "{clause} (this counts as taking)"
    draw: "{clause} (this counts as drawing)"
    steal: "{clause} (this counts as stealing)"
    discard: "{clause} (this counts as discarding)"
  known_as: "{who} ({name})"
  each: {everyone: "each player{filter}", opponents: "each opponent{filter}"}
  ask: "has {who} choose one of these, and carries it out: {options}"
  offer:
    plain: asks {who} in turn for a yes or a no, until one ({name}) says yes
    quoted: asks {who} in turn “{question}” until one ({name}) says yes
    taken: "{asking}; if one does, {steps}"
    or_else: "{asking}; if one does, {steps}; if nobody does, {otherwise}"
  bid:
    all: has {who} secretly bid from {low} to {high}, and sets each bidder's {name} to the number named
    some: has {who} secretly bid from {low} to {high}, and sets each bidder's {name} to the number named and everyone else's to 0
  prevent: prevents it
  later: "{when}, {steps}"
  protect_for: {me: "is protected for {rounds} rounds (counting this one)", another: "protects {who} for {rounds} rounds (counting this one)"}
  shift_priority:
    lower: lowers {whose} priority by {amount} for the next reveal only
    raise: raises {whose} priority by {amount} for the next reveal only
    add: adds {amount} to {whose} priority for the next reveal only
  revalue:
    kind: makes every {kind} worth {worth} from now on
    like: makes every card of the same kind as {kind} worth {worth} from now on
# What a step of each verb does to the player whom it is aimed at, after "targets them to".
aims:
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
next_events:
  before_market: before the market is next filled
  round_start: before characters are next picked
  reveal: when characters are next revealed
  round_end: when a round next ends
  game_end: when the game ends
# For a trigger on a card, by whether its steps refer to the player who moved the other card.
holder_events:
  named:
    card_lost: when a player (the mover) moves a card out of {pile}
    card_gained: when a player (the mover) moves a card into {pile}
  unnamed:
    card_lost: when a card is moved out of {pile}
    card_gained: when a card is moved into {pile}
events:
  setup: before the first round
  before_market: before the market is filled each round
  round_start: each round, before characters are picked
  reveal: when characters are revealed
  round_end: at the end of each round
  game_end: at the end of the game
  card_lost: when a player (the mover) moves a card out of a pile
  card_gained: when a player (the mover) moves a card into a pile
  targeted: when {attacker} targets {who} to {aims}
  targeted_at_all: when {attacker} targets {who}
  attacker: {named: another player (the attacker), unnamed: another player}

# ---- The parts of a variant
rules:
  rounds: {one: "{count} round", other: "{count} rounds"}
  deal:
    identical: Each player takes one full set of characters as their hand.
    shuffled: "Shuffle the sets of characters together (how many: {sets}), and deal each player a secret hand of {count}; the rest lie face down as the reserve."
    none: "Nobody is dealt a hand. Shuffle sets of characters (how many: {sets}) into a face-down reserve."
    draft: "Shuffle the sets of characters together (how many: {sets}), and deal each player a secret packet of {count}; the rest lie face down as the reserve. Everyone at once secretly keeps one card of their packet for their hand, and passes the rest to the left, until all are kept."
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
  picked: {one: one character, other: "{count} characters"}
  several_picks:
    secret: Everyone secretly picks {characters} from their hand, and all are revealed together. Each of them gives its player a turn of its own.
    open: Clockwise from the lead, each player picks a character from their hand and shows it, round and round until each has picked {characters}. Each of them gives its player a turn of its own.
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
  turn: On their turn, a player {steps}.
  long_turn: "On their turn, a player does this: {steps}."
  winner: {highest: The highest total wins., lowest: The lowest total wins.}
  tiebreak: Equal totals are split by {keys}, higher first; players still level share the win.
  no_tiebreak: Players with equal totals share the win.
  teams: Players form {teams} teams, seated in turn round the table; teammates are not opponents, and add their totals together.
  cannot_win:
    player: A player cannot win if {condition}, unless that is true of every player.
    team: A player is barred if {condition}. A team cannot win if all its players still in the game are barred, unless every player is.
  anyone_can_win: Nobody is barred from winning.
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
  action: "Whoever performs “{name}” does this: {steps}."
  trigger:
    plain: "{when}, {who} {steps}"
    plain_if: "{when}, {who} {steps} if {condition}"
    long: "{when}, {who} does this: {steps}"
    long_if: "{when}, {who} does this if {condition}: {steps}"
  who: {each: each player, lead: the lead, owner: the pile's owner, holder: the holder, target: the target, any_target: someone (the target)}
  on_card: "{card} ({rule})"
  carried: "{whereabouts}: {rule}"
  while:
    hand: while in hand
    pile: while in a pile
    played: in the round in which it is played
    used: while it lies used
    player: while in a player's {name}
    table: while in {zone}
  must_play: A player must play it if {condition}.
  must_always_play: Must be played as soon as it can be.
  card_bonus: "Bonus for the holder at the end: {value}."
  character: Priority {priority}, {value} in hand.
  score_card: Worth {value}.
  no_action: No action.
  playable: May be played only if {condition}.
  tags: "Marked: {tags}."

# ---- A game, told. `who` is a seat, or a seat's character.
bots: {trained: trained, challenger: challenger, random: random, greedy: greedy, mcts: searching, line: fixed-line}
answers: {"yes": "yes", "no": "no", unseen: a face-down card}
tell:
  title: "{name}: {players} players, seed {seed}"
  title_bots: "{title}, {bots} bots"
  title_game: "{title}, game {number}"
  seats: {1: seat 1, 2: seat 2, 3: seat 3, 4: seat 4, 5: seat 5, 6: seat 6, 7: seat 7, 8: seat 8}
  actor: "{who}'s {character}"
  valued: "{name} ({value})"
  hidden: {one: a face-down card, other: "{count} face-down cards"}
  none: nothing
  label: “{name}”
  under_rule: "{rule}: {sentence}"
  round: Round {number}
  round_led: Round {number}, with {who} as the lead
  to_hand: "{who} is dealt {cards}"
  to_market: the market gets {cards}
  to_deck: "left over, and put back in the deck: {cards}"
  to_discard: "left over, and discarded: {cards}"
  is_shuffled: "{source} is shuffled"
  picks: "{who} secretly picks {character}"
  picks_openly: "{who} shows {character}"
  reveal: "revealed, in order of play: {order}"
  shows: "{who}'s {character}"
  shows_in_vain: "{who}'s {character} (who loses the turn)"
  sits_out: "{who} sits this round out"
  takes: "{who} takes {cards} from the market"
  draws: "{who} draws {cards}"
  steals: "{who} steals {cards} from {other}"
  gives: "{who} gives {cards} to {other}"
  discards: "{who} discards {cards}"
  moves: "{who} moves {cards} from {source} to {target}"
  exchanges: "{who} exchanges {cards} from {source} with {others} from {target}"
  peeks: "{who} looks at {cards} in {source}"
  points: "{who} points to {cards} in {source}"
  shuffles: "{who} shuffles {source}"
  borrows: "{who} performs the action of {character}"
  chooses: "{who} chooses {thing}"
  draws_lots: "{who} gets {thing} by chance"
  declines: "{who} declines"
  gains: "{who} gains {amount}"
  loses: "{who} loses {amount}"
  is_set: "{who} now has {name} at {number}"
  table_counter: the {name} now stands at {number}
  protected: "{who} is protected for this round"
  cancelled: "{who} loses their turn"
  eliminated: "{who} is out of the game"
  leads: "{who} becomes the lead"
  last_round: "{who} makes this round the last"
  shown: "{who} shows {cards} from {source}"
  targets: "{who} targets {other}"
  prevented: "{who} stops {other}"
  offered: {"yes": "{who} says yes to {other}", "no": "{who} says no to {other}"}
  accepts: "{who} accepts"
  answers: "{who}, asked “{question}”, answers {thing}"
  bids_secretly: "{who} secretly bids {number}"
  bid: "{who} bids {number}"
  bids: "the bids are opened: {bids}"
  bids_asked: "“{question}” The bids are opened: {bids}"
  draft: the hands are drafted
  drafts: "{who} keeps {cards}"
  postponed: "{who} will do this {when}: {steps}"
  due: "{rule}, from earlier"
  due_from_turn: From an earlier turn
  protected_until: "{who} is protected until the end of round {number}"
  shifted:
    lower: "{seat_name}'s priority will be {number} lower at the next reveal"
    raise: "{seat_name}'s priority will be {number} higher at the next reveal"
  revalued: "{name} is now worth {now}, not {was}"
  revalued_card: "{name} at {value}"
  cannot_win: "{who} cannot win"
  cut_short: the game has run too long, so it is scored as it stands
  nothing: "{who} does nothing: {reason}"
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
    too_late: that player has no turn to lose
    too_many: too much is set for later already
  standings: "scores so far: {scores}"
  score: "{who} has {points}"
  secret_score: "{who}'s is hidden"
  unfinished: The record ends here, before the end of the game.
  final: Final scores
  total: "{who} scores {points}: {parts}"
  bare_total: "{who} scores {points}"
  part:
    zone: "{points} in {zone} ({cards})"
    marker: "{points} on their score marker"
    bonus: "{points} for “{name}”"
    card_bonus: "{points} as the bonus on {name}"
    card_bonuses: "{points} as bonuses on their cards"
  team_total: "{who} have {points} together"
  wins: {alone: "{who} wins", team: "{who} win as a team", shared: "{who} share the win"}
  by_tiebreak: "{verdict}, on the tiebreak"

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
  zones: {deck: deck, market: market, discard: discarded, reserve: reserve, pile: pile, hand: hand}
  step: "now: {clause}"
  ask:
    pick: Which character do you play?
    card: Which card from {zone}?
    player: Which player?
    player_from: From whom?
    player_to: To whom?
    player_first: Whose card is the first of the two?
    player_second: Whose card is the second?
    player_by: Who shall choose?
    number: Type a number from {low} to {high}.
    character: Which character do you name?
    label: Which do you choose?
    may: Do you want to?
files:
  wrote: Wrote {file}.
  kept: "The game so far is in {file}. To go on:"
  paste: Paste this at the end of the variant's examples.

# ---- The rulebook
book:
  summary: A card game for {players} players, in {rounds}. Each round everyone plays {characters} from their hand. {winner}
  for_players: The game is for {players} players.
  components: What you need
  set_each: One set of characters for each player; a set has all those listed under “The characters”.
  sets: "Sets of characters (how many: {sets}); a set has all those listed under “The characters”."
  score_cards: The score cards in the table below.
  markers: A score marker for each player, and a score board or a pencil and paper.
  counter_markers: Something to count {name} with.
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
    sit_out: A player who has no character to play sits the round out. If the deck runs out, play on with the cards there are.
    skipped: If there is nothing to choose or take, the rest of that action is skipped.
    random: For a random card, choose the player first, then take one of their cards blind.
    hidden: Everyone sees a card taken from the market, and may remember it, even in a face-down pile. Choosing from another's pile, you may take a card that you know, or else a random one of those you do not. A card that is moved blind is seen only by its new owner.
    peek: A card that is looked at or shown stays where it is. Whoever looks secretly lets nobody else see it.
    queue: A card that is moved to a face-down stack goes to the bottom.
    protect: Other players cannot take from, add to, look at or shuffle a protected player's cards, change their points or counters, or cost them their turn or their place in the game.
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
    later: What is put off until a later moment happens once, before the other rules of that moment, in the order in which it was put off. If it is put off during that very moment, it waits for the next; if none comes, it is dropped.
    shift: Changes to a player's priority add up, count for each character that they next reveal, and then end.
    revalue: A new value holds for every card of that kind, wherever it lies, in place of the printed one. Write it down.
    card_rules: A rule on a card applies once for each copy that lies where it says. Such rules come after the other rules of that moment, clockwise from the lead and from the top card down. A card that has left its place by then is passed over.
    hidden_card_rules: A hidden card is shown to everyone as soon as its rule does anything.
    unseen_reaction: A player who chooses not to use a hidden card says nothing, and does not show it. Give everyone who might hold one a moment to think.
    targeted: A player is targeted when another is about to take from, add to, look at, show or shuffle their cards, change their points, counters or priority, or cost them their turn or their place in the game. That is after the player is chosen and before any card is, and once however many cards are meant. A protected player is not targeted, and nobody is by a rule that answers a targeting or the move of a card. What is prevented does nothing at all, and the attacker does not choose again.
    borrow: While performing another character's action, a player cannot borrow yet another.
    eliminate: A player who is out takes no more turns and is passed over. Only a side with a player left can win, and the game ends after the round in which one side is left.
    triggers: A rule for each player goes clockwise from the lead. Settle whom it applies to before anyone carries it out.
  scoring: The end of the game
  ends: The game ends after {rounds}, unless a rule ends it sooner.
  total: Each player adds up the score cards in their pile, their score marker, and what each character still in their hand is worth.
  zone_counts: The cards in their {name} count too.
  card_bonuses: A score card with a bonus adds it once for each copy among the cards that count.
  special: Special rules
  drop_rule: "Drop this rule: {text}"
  optional: Optional rules
  rule_off: "{name}. {text}"
  rule_on: "{name} (part of the rules above). {text}"
  to_switch_off: "To play without it:"
  leave_out: Leave out “{name}”.
  worked: A first round, as an example
  worked_intro: "There are {players} players, and we can see all their cards."

# ---- Printing
print:
  game: Royals
  character_back: Character
  score_back: Score card
  reference_back: Reference
  priority: "Priority: {value}."
  in_hand: "In hand at the end: {value}"
  round: Each round
  scoring: Rules and scoring
  board: Score board
  summary: {one: "{count} card, for {players} players. Print at actual size, not fitted to the page.", other: "{count} cards, for {players} players. Print at actual size, not fitted to the page."}
  take_out: "Take out of your old set: {cards}."
  nothing: There are no new cards, so no file is written.
  overflow: "Warning: the text of “{name}” does not fit even in the smallest type, and is cut off. Give it a shorter name or text."
  glyphs: "Warning: the shipped font lacks {marks}. Another font on this computer may stand in; check the PDF."
