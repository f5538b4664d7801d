"""Leduc poker, written in the language, against OpenSpiel's own."""

import pytest

import royals_rules as royals

pyspiel = pytest.importorskip("pyspiel")

MOST = 13  # chips that one player can stake; each chip won is 1/26 more chance of the win
LEDUC = """
players: 2
rounds: 2
picks: none
market: none
hands: {deal: none, sets: 1}
characters:
  jack: {stats: {rank: 1}, copies: 2}
  queen: {stats: {rank: 2}, copies: 2}
  king: {stats: {rank: 3}, copies: 2}
zones: {board: {per: table, holds: characters}}
counters: {stake: {start: 1}, strength: {start: 1}}
triggers:
  deal: {when: setup, do: [{move: {from: reserve, to: me.hand}}]}
  flop: {when: round_start, once: true, where: round == 2, do: [{move: {from: reserve, to: board}}]}
  showdown:
    when: game_end
    where: me.strength and left.strength
    do:
      - for_each:
          cards: me.hand
          do: [{set: {counter: strength, value: "card.rank + 3 * has(board, card)"}}]
  payout:
    when: game_end
    once: true
    do:
      - choose_number: {as: roll, min: -12, max: 13, pick: random}
      - if: roll <= left.stake * (me.strength > left.strength) - me.stake * (me.strength < left.strength)
        then: [{gain: 1}]
        else: [{gain: {amount: 1, who: left}}]
turn:
  - one_of:
      check: []
      bet: [{do: raise}, {do: {action: answer, by: left}}, end_round]
actions:
  raise: [{set: {counter: stake, value: left.stake + 2 * round}}]
  call: [{set: {counter: stake, value: left.stake}}]
  fold: [{set: {counter: strength, value: 0}}, end_game]
  answer:
    - one_of:
        fold: [{do: fold}]
        call: [{do: call}]
        raise: [{do: raise}, {do: {action: last_answer, by: left}}]
  last_answer: [{one_of: {fold: [{do: fold}], call: [{do: call}]}}]
"""


def random_payoff(state):
    """The first player's expected payoff, if every choice is made at random."""
    if state.is_terminal():
        return state.returns()[0]
    if state.is_chance_node():
        outcomes = state.chance_outcomes()
    else:
        outcomes = [(action, 1 / len(state.legal_actions())) for action in state.legal_actions()]
    return sum(chance * random_payoff(state.child(action)) for action, chance in outcomes)


@pytest.mark.slow
def test_random_play_pays_what_it_does_in_openspiel():
    ours = royals.openspiel_game(royals.load(text=LEDUC), 2).new_initial_state()
    theirs = pyspiel.load_game("leduc_poker").new_initial_state()
    assert MOST * random_payoff(ours) == pytest.approx(random_payoff(theirs), abs=1e-9)


@pytest.mark.slow
def test_solve_finds_its_value():
    found = royals.solve(royals.load(text=LEDUC), tolerance=0.005 / MOST, iterations=5000)
    assert found.information_states == 288
    assert MOST * found.values[0] == pytest.approx(-0.0856, abs=0.005)
