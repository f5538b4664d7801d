"""Mistakes that a newcomer makes, and exactly what they are told."""

import pytest
from helpers import house_rule, run, run_json, write


def action(*lines):
    return "characters:\n  queen:\n    action:\n" + "\n".join(f"      {line}" for line in lines)


def guard(trigger):
    return f"characters:\n  guard:\n    triggers:\n      watch: {trigger}"


MISTAKES = {
    "misspelt verb": action("- stael: {pick: random}"),
    "another word for a verb": action("- add: 2"),
    "no colon after a verb": action("- gain 2"),
    "a verb with nothing": action("- gain"),
    "words for a number": action("- gain: two"),
    "units after a number": action("- gain: 2 points"),
    "keys beside a verb": action("- steal:", "    pick: random", "  count: 2"),
    "two verbs in a step": action("- gain: 1", "  draw: 1"),
    "then as a step": action("- if: round == 1", "- then: [draw]"),
    "a question for someone else": action("- may: {by: left, do: [draw]}"),
    "misspelt choice": action("- steal: {pick: best}"),
    "a player for a zone": action("- steal: {from: opponent}"),
    "a zone with no owner": action("- steal: {from: pile}"),
    "a score with no owner": action("- gain: score"),
    "a player as a number": action("- gain: left + 1"),
    "a card for a player": action("- cancel: {who: maid}"),
    "a player as a card": action("- gain: left == maid"),
    "a card as a count": action("- gain: me.gold"),
    "a choice in a sum": action("- gain: opponent.score"),
    "everyone as a target": action("- lose: {amount: 1, who: opponents}"),
    "a score card into a hand": action("- take: {to: me.hand}"),
    "an undeclared counter": action("- gain: {amount: 1, counter: coins}"),
    "a name used too early": action("- gain: n", "- choose_number: {as: n, max: 3}"),
    "quotes round an id": action("- take: {where: card == 'gold'}"),
    "an unclosed bracket": action("- gain: (1 + round"),
    "an unclosed brace": action("- steal: {pick: random", "- draw"),
    "a new character with no priority": "characters:\n  jester: {hand_value: 1}",
    "a misspelt character": "characters:\n  quen: {hand_value: 1}",
    "a misspelt score card": "score_cards:\n  glod: {value: 4}",
    "removing what is not there": "characters:\n  made: null",
    "a list of characters": "characters:\n  - jester",
    "a key at the wrong depth": "characters:\n  queen: {}\npriority: 2",
    "a line out of step": "characters:\n  queen:\n    priority: 1\n     hand_value: 2",
    "a space in an id": "characters:\n  tax man: {priority: 1}",
    "a reserved id": "counters: {score: {}}",
    "a range of players": "players: 2-4",
    "a comma in a text": "name: {en: Rich, richer}",
    "a colon in a text": "description: Rule: be kind",
    "a misspelt event": "triggers:\n  t: {when: end_of_round, do: [draw]}",
    "a character before the reveal": "triggers:\n  t: {when: round_start, where: me.character == maid, do: [draw]}",
    "too many rounds for the hands": "rounds: 6\nplayers: 2",
    "a block outside a reaction": action("- prevent"),
    "this outside a card": action("- discard: {card: this}"),
    "a zone that cannot hold the card": guard("{when: reveal, while: pile, do: [draw]}"),
    "a zone with its owner": guard("{when: reveal, while: me.hand, do: [draw]}"),
    "a played card before the picks": guard("{when: round_start, do: [draw]}"),
    "a bid into the pot": "counters: {pot: {per: table}}\n" + action("- bid: {into: pot, max: 3}"),
    "too many picks": "picks: {count: 2}",
    "a secret that everyone can follow": "zones: {fist: {holds: characters, seen_by: owner}}\n"
    + action("- move: {from: me.hand, to: me.fist}"),
    "playing alone": "players: 1",
    "several at once": "Rounds: 2\npiles: secret\n" + action("- stael", "- gain: me.scor"),
}


@pytest.mark.snapshots
@pytest.mark.parametrize("mistake", MISTAKES)
def test_message(mistake, snapshot):
    assert run(f"validate --strict {house_rule(MISTAKES[mistake])}", 1).stdout == snapshot


@pytest.mark.parametrize("mistake", [name for name in MISTAKES if name != "several at once"])
def test_one_fault_gives_one_problem(mistake):
    assert len(run_json(f"validate --strict {house_rule(MISTAKES[mistake])}", 1)["problems"]) == 1


def test_a_problem_points_into_the_parent_or_the_flag_that_holds_it():
    write("extends: classic\nrounds: many\n", "parent.yaml")
    [problem] = run_json(f"validate {write('extends: parent.yaml')}", 1)["problems"]
    assert (problem["file"], problem["line"], problem["column"]) == ("parent.yaml", 2, 9)
    [problem] = run_json("validate classic --set market.size=plyers", 1)["problems"]
    assert (problem["file"], problem["column"], problem["help"]) == (
        "--set",
        13,
        "did you mean `players`?",
    )
