# The labels of the studio's forms. A key, verb or word that is missing here goes by its own name.
terms:
  verbs:
    gain: Gain points
    lose: Lose points
    set: Set points
    protect: Protect
    cancel: Cancel a turn
    eliminate: Knock out
    take_lead: Take the lead
    one_of: Choose one of several
    may: Do if you wish
    ask: Let someone choose
    offer: Make an offer
    bid: Sealed bid
    move: Move cards
    take: Take
    draw: Draw
    steal: Steal
    give: Give
    discard: Discard
    peek: Peek
    show: Show
    swap: Swap
    shuffle: Shuffle
    pass: Pass cards on
    choose_player: Choose a player
    choose_card: Choose a card
    choose_number: Choose a number, or roll a die
    choose_character: Name a character
    act: Perform an action
    if: If
    do: Run a named action
    end_game: End the game
    prevent: Block
    later: Later
    shift_priority: Shift a priority
    revalue: Change a card's value
    for_each: For each player
    repeat: Repeat
    stop: Stop repeating
    pay: Pay a price
    transfer: Take points or coins from someone
    play: Play a character
    end_round: End the round
    fail: Fail
  # For a verb whose help speaks of how it is written in a file.
  about_verbs:
    gain: Gain points, or coins if the game has them.
    lose: Lose points, or make someone else lose them.
    set: Set points or coins to a number.
    swap: Exchange two cards, such as one from each of two piles.
    move: Move cards from any place to any other.
    shuffle: Shuffle the deck, a pile or a hand.
    pass: Everyone passes their cards to a neighbour.
    if: Do something only in some cases, such as when you are behind.
    repeat: Do something several times.
    later: Do something at a later moment, such as next round.
    one_of: Choose between several things to do.
    may: Something that the player may do, or decline.
    ask: Another player chooses what happens.
    offer: Ask the others in turn, until one says yes.
    bid: Everyone names a number in secret.
    choose_player: Choose a player for the later steps to act on.
    choose_card: Choose a card for the later steps to act on.
    choose_number: Choose a number, or let chance choose it.
    choose_character: Name a character for the later steps to act on.
    act: Perform another character's action.
    do: Run one of the named actions, from Rules.
    prevent: Stop an attack, in a rule that runs when someone targets you.
    for_each: Do something once for each player, or each opponent.
    stop: End the repeat that this step is in.
    pay: Pay points or coins. Whoever cannot pay skips the steps after it.
    transfer: Move points or coins from one player to another.
    play: Play a character from your hand, and perform its action.
    fail: End the named action that this step is in.
  about_keys:
    counters: Numbers that change during a game. A card's “Gain points” step can add to one. To have one count at the end, add a bonus under “Scoring”.
    bonuses: Points that each player gets at the end. Name one, and then choose what it is for.
    params: "A number that you name here can be typed, by that name, in place of any other number."
    measures: Something to work out at the end of each game. Verdicts show it, and an aim can name it.
  keys:
    name: Name
    description: Description
    text: Your own wording
    priority: Priority
    hand_value: Value in hand
    value: Value
    copies: Copies
    action: Action
    tags: Tags
    playable: May be played
    must_play: Must be played
    triggers: Rules that run by themselves
    start: Starts in
    bonus: Bonus at the end
    art: Picture
    color: Colour
    flavor: Flavour text
    rounds: Rounds
    players: Players
    min: Lowest
    max: Highest
    params: Named numbers
    counters: Counters, such as coins
    zones: More places for cards
    hands: Dealing the characters
    deal: Deal
    sets: Sets
    size: Size
    market: Market
    leftovers: Cards that nobody took
    piles: Piles
    picks: Picking characters
    open: Face up
    order: Order of turns
    by: Who chooses
    first: First card
    second: Second card
    ties: Players who tie for a turn
    lead: The lead
    turn: A turn
    actions: Named actions
    scoring: Scoring
    winner: The winner has
    bonuses: Bonuses
    tiebreak: Equal totals go to
    teams: Teams
    cannot_win: Cannot win
    per: There is
    seen_by: Seen by
    holds: Holds
    scores: Its cards score
    when: When
    do: Steps
    steps: Steps
    where: Only for
    once: Only once, for the lead
    while: While the card is in
    verbs: Only against
    amount: How many
    counter: Of what
    who: Who
    options: Options
    as: Call it
    else: Otherwise
    among: Among
    into: Bids go into
    from: From
    to: To
    pick: Chosen how
    card: A card named earlier
    count: How many
    face_down: Face down
    zone: Which cards
    most: Only with the most
    least: Only with the least
    character: Whose action
    if: Condition
    then: Then
    kind: Which card
    times: How many times
    until: Until
    prompt: Your own question
    stats: Named numbers, such as a cost
    values: One kind for each of these values
    reveal: Revealed
    turn_text: Your own wording of a turn
    phases: Further phases of a round
    match: A match of several games
    games: Games
    score: Each player's result
    keep: What carries over
    majorities: Points for having the most
    of: What is compared
    points: Points
    fewest: The fewest comes first
    with: Arguments
    "on": On which character
    cards: For each card in
    measures: Figures of your own, to measure
    aims: Aims
    locked: Locked cards
  keys_of:
    order:
      by: Decided by
      first: Who acts first
    market:
      size: Cards each round
    players:
      min: At least
      max: At most
    counters:
      start: At the start
    picks:
      count: Characters each round
    protect:
      rounds: For how many rounds
    shift_priority:
      amount: By how much
    sets:
      of: Copies in a set
    character:
      sets: Copies score together
    score:
      sets: Copies score together
    option:
      where: Offered only if
    scoring:
      sets: Copies of any one score card score together
    majorities:
      ties: Those who tie
    do:
      by: Performed by
      then: Unless it fails
      else: If it fails
    measures:
      of: Averaged over
  players:
    me: You
    opponent: An opponent of your choice
    anyone: Any player of your choice
    left: The player on your left
    right: The player on your right
    lead: The starting player
    ahead: The opponent with the most points
    behind: The opponent with the fewest points
  whose:
    me: your
    opponent: an opponent's
    anyone: any player's
    left: your left neighbour's
    right: your right neighbour's
    lead: the starting player's
    ahead: the highest-scoring opponent's
    behind: the lowest-scoring opponent's
  zones:
    deck: Deck
    market: Market
    discard: Discard pile
    reserve: Reserve
    pile: Pile
    hand: Hand
    played: Played characters
    used: Used characters
  unset:
    count: One card of each
    any: Not set
    pick: By choice, or off the top of the deck
    where: Any
    character: Your own character
    cannot_win: Everyone can win
    while: As usual
    score: The sum of their scores
  words:
    any:
      choose: By choice
      random: At random
      highest: The highest
      lowest: The lowest
      top: The top one
      newest: The newest
      everyone: Everyone
      characters: Each kind of character
      opponents: Your opponents
      all: All
      left: To the left
      right: To the right
      open: Face up
      hidden: Hidden
      secret: In secret
      owner: Its owner
      nobody: Nobody
      player: One for each player
      table: One for all
      score_cards: Score cards
      characters: Characters
      none: None
      character: One on each character
      numbers: A number
      together: All at once
      on_turn: Each when its turn comes
      next_turn: The player's next turn
      same: As the turns went
      reverse: In reverse
      clockwise: Clockwise
      players: All players
      winners: The winners
      game: The game as a whole
    first:
      lowest: The lowest number, such as priority 1
      highest: The highest number
    leftovers:
      bottom: Go under the deck
      shuffle: Are shuffled into the deck
      discard: Are discarded
      stay: Stay
      accumulate: Stay, and more are added
    ties:
      clockwise: Go clockwise
      counterclockwise: Go counterclockwise
      random: Draw lots
      cancel: All lose their turn
    lead:
      fixed: Stays with one player
      rotate: Passes left each round
    winner:
      highest: The highest total
      lowest: The lowest total
    deal:
      identical: One set each
      shuffled: From shuffled sets
      draft: Drafted, card by card
      none: None
    when:
      setup: Before the first round
      before_market: Before the market is filled
      round_start: At the start of a round
      reveal: When the characters are shown
      round_end: At the end of a round
      game_end: At the end of the game
      card_lost: When you lose a card
      card_gained: When you get a card
      targeted: When someone targets you
      this_gained: When you get this card
      this_lost: When you lose this card
    majority_ties:
      share: Share the places that they fill
      split: Share the best of those places
      all: Each get the best of them
      none: Get nothing
    match_lead:
      fixed: Seat 1 leads every game
      rotate: Each seat in turn
      winner: The last winner
  expressions:
    always: Always
    never: Never
    first_round: It is the first round
    later_round: It is not the first round
    last_round: It is the last round
    lowest_score: You have the lowest score
    highest_score: You have the highest score
    acts_first: You act first
    has_costly_card: You have a card that costs points
    costly: Cards that cost points
    gainful: Cards that give points
    rich: Cards worth 3 or more
    ahead: Players with more points than you
    behind: Players with fewer points than you
    score: Score
    cards: Cards in the pile
    priority: Priority
    per_card: A point for each card in the pile
    per_kind: A point for each kind of card in the pile
    best_card: The best single card
    most_cards: The most cards
    fewest_cards: The fewest cards
    earliest_turn: The earliest turn in the last round
    two_wins: Someone has won two games
    three_wins: Someone has won three games
    wins: Games won
  usual_names: {player: player, choose_player: rival, choose_card: stake, choose_number: roll, choose_character: named}
