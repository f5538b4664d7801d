# Each metric's name in a table (`title`), its name inside a sentence, and what it means.
metric:
  seat_balance:
    title: Seat balance
    in_sentence: seat balance
    meaning: How even the seats are. It is 100% if all win equally often, and 90% if the best seat wins 30% of games and the worst 20%.
  character_variety:
    title: Character variety
    in_sentence: character variety
    meaning: Whether every character is a real choice. It is near 100% if each is sometimes played and sometimes kept. Of five characters, one that is always or never played takes off a fifth.
  skill:
    title: Skill
    in_sentence: skill
    meaning: How much good play pays. It is 0% if a trained player among random ones wins only its fair share, and 100% if it always wins.
  lead_changes:
    title: Lead changes
    in_sentence: lead changes
    meaning: How many times in a game whoever is ahead is overtaken. Drawing level does not count.
  comeback:
    title: Comebacks
    in_sentence: comebacks
    meaning: The share of wins that go to a player who was behind before the last round.
  shared_wins:
    title: Shared wins
    in_sentence: shared wins
    meaning: The share of games that end with no single winner.
  margin:
    title: Margin
    in_sentence: margin
    meaning: The points by which the winner beats the runner-up; 0 in a shared win.
  wasted_turns:
    title: Wasted turns
    in_sentence: wasted turns
    meaning: The share of turns in which the character's action, or the whole turn, changed nothing.
  lost_turns:
    title: Lost turns
    in_sentence: lost turns
    meaning: The share of characters played whose turn was cancelled.
  options_per_decision:
    title: Options
    in_sentence: options
    meaning: How many options a player has, when there is more than one.
  decisions_per_game:
    title: Decisions
    in_sentence: decisions
    meaning: How many choices with more than one option all players make in a game.
