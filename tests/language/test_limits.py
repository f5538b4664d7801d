"""Each limit, from both sides."""

import json

import pytest
from helpers import classic, errors, queen_does, write

import royals_rules as royals


def many(prefix, count, value):
    return {f"{prefix}{number}": value for number in range(count)}


def file_of(size):
    return write("extends: classic\n#".ljust(size, "x"))


def nodes(count):
    # The mapping, `extends`, its value, `x` and its list are five.
    return write(f"extends: classic\nx: [{', '.join(['0'] * (count - 5))}]")


def nested(depth):
    return write(f"extends: classic\nx: {'[' * (depth - 1)}{']' * (depth - 1)}")


def chain(links):
    for link in range(links):
        path = write(f"extends: {f'{link - 1}.yaml' if link else 'classic'}", f"{link}.yaml")
    return path


def deep_steps(depth):
    step = "draw"
    for _ in range(depth - 1):
        step = {"may": [step]}
    return queen_does(step)


def deep_actions(depth):
    actions = {f"a{n}": [{"do": f"a{n - 1}"} if n else "draw"] for n in range(depth - 1)}
    return queen_does({"do": f"a{depth - 2}"}, actions=actions)


def steps(count):
    # Classic has five besides the Queen's.
    calls, rest = divmod(count - 5, 100)
    return queen_does(*[{"do": "a"}] * calls, *["draw"] * rest, actions={"a": ["draw"] * 99})


def aggregates(depth):
    return queen_does({"gain": "count(everyone, " * depth + "1" + ")" * depth})


def steps_on_a_card(count):
    # Classic has six, and a `later` is one besides its own steps.
    calls, rest = divmod(count - 7, 100)
    later = {"later": {"when": "game_end", "do": [{"do": "a"}] * calls}}
    trigger = {"when": "reveal", "do": [later, *["end_game"] * rest]}
    return classic(
        characters={"queen": {"triggers": {"t": trigger}}}, actions={"a": ["end_game"] * 99}
    )


def steps_in_reactions(count):
    # Classic's `steal` sets off both triggers and its other verbs only `any`, which so counts twice.
    triggers = {
        "any": {"when": "targeted", "do": [{"do": "a"}] * 49},
        "theft": {"when": "targeted", "verbs": ["steal"], "do": ["prevent"] * (count - 6 - 9_800)},
    }
    return classic(triggers=triggers, actions={"a": ["end_game"] * 99})


LIMITS = [
    ("limit-file-size", 1_000_000, file_of),
    ("limit-nodes", 100_000, nodes),
    ("limit-depth", 50, nested),
    ("limit-extends", 8, chain),
    (
        "limit-optional-rules",
        32,
        lambda n: classic(players=2, optional_rules=many("r", n, {"changes": {}})),
    ),
    ("limit-players", 8, lambda n: classic(players=n)),
    ("limit-rounds", 100, lambda n: classic(rounds=f"{n - 6} + players")),
    ("limit-repeat", 100, lambda n: queen_does({"repeat": {"times": n, "do": "draw"}})),
    ("limit-cards", 500, lambda n: classic(score_cards={"copper": {"copies": n - 22}})),
    (
        "limit-cards",
        500,
        lambda n: classic(
            hands={"deal": "none", "sets": 1}, characters={"queen": {"copies": n - 4}}
        ),
    ),
    ("limit-kinds", 250, lambda n: classic(score_cards=many("k", n - 6, {"value": 1}))),
    ("limit-kinds", 250, lambda n: classic(score_cards={"k": {"values": f"7..{n}"}})),
    ("limit-games", 30, lambda n: classic(match={"games": n})),
    ("limit-phases", 8, lambda n: classic(phases=many("stage", n, {"turn": ["draw"]}))),
    ("limit-stats", 32, lambda n: classic(score_cards={"gold": {"stats": many("s", n, 1)}})),
    (
        "limit-kinds",
        250,
        lambda n: classic(players=2, characters=many("k", n - 5, {"priority": 1, "copies": 0})),
    ),
    ("limit-counters", 32, lambda n: classic(counters=many("c", n, {}))),
    ("limit-zones", 32, lambda n: classic(players=8, zones=many("z", n, {}))),
    ("limit-tags", 32, lambda n: classic(score_cards={"gold": {"tags": list(many("t", n, 0))}})),
    ("limit-step-depth", 16, deep_steps),
    ("limit-step-depth", 64, deep_actions),
    ("limit-steps", 10_000, steps),
    ("limit-steps", 10_000, steps_on_a_card),
    ("limit-steps", 10_000, steps_in_reactions),
    ("limit-picks", 4, lambda n: classic(picks={"count": n})),
    (
        "limit-expression",
        256,
        lambda n: queen_does({"gain": f"max({', '.join(['round'] * (n - 1))})"}),
    ),
    ("limit-expression", 128, lambda n: queen_does({"gain": " + ".join(["round"] * n)})),
    ("limit-expression", 64, lambda n: queen_does({"gain": "(" * n + "round" + ")" * n})),
    ("limit-aggregates", 2, aggregates),
    (
        "limit-options",
        256,
        lambda n: queen_does({"choose_number": {"as": "n", "min": 1, "max": n}}),
    ),
    ("limit-options", 256, lambda n: queen_does({"one_of": many("x", n, [])})),
    ("limit-options", 256, lambda n: queen_does({"ask": {"options": many("x", n, [])}})),
    ("limit-options", 256, lambda n: queen_does({"bid": {"into": "points", "min": 1, "max": n}})),
]


@pytest.mark.parametrize(
    ("code", "most", "make"), LIMITS, ids=[f"{code}-{most}" for code, most, _ in LIMITS]
)
def test_both_sides(code, most, make):
    assert errors(make(most + 1)) == [code]
    if make in (nodes, nested):
        assert errors(make(most)) == ["unknown-key"]  # the file was read to its end
    else:
        assert royals.simulate(make(most), games=3, bots="random,greedy,mcts:4", seed=1).games == 3


def test_the_fewest_players():
    assert (errors(classic(players=1)), errors(classic(players=2))) == (["limit-players"], [])


def test_the_largest_table_plays():
    variant = {
        "players": 8,
        "rounds": 100,
        "zones": many("z", 32, {"scores": True}),
        "score_cards": many("s", 64, {"copies": 4, "value": 1_000_000_000}),
        "characters": many("c", 64, {"priority": 1, "action": ["swap", {"shuffle": "deck"}]}),
        "hands": {"deal": "shuffled", "sets": 4, "size": 32},
        "market": {"size": 256},
        "turn": ["take", "act", {"peek": {"from": "deck", "count": "all"}}, {"give": "all"}],
        "triggers": {"t": {"when": "card_gained", "do": [{"gain": "card.value"}]}},
    }
    results = royals.simulate(variant, games=2, bots="random", seed=1)
    assert max(seat["score"].value for seat in results.seats) == 1_000_000_000


def test_hostile_files_are_refused_by_name():
    bomb = "a0: &a0 [x, x]\n" + "".join(
        f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
    )
    assert errors(write(bomb)) == ["limit-nodes"]
    assert errors(nested(10_000)) == errors(write("- " * 10_000)) == ["limit-depth"]
    assert errors(write("a: &a [*a]")) == ["unknown-alias"]
    calls = {f"a{n}": [{"do": f"a{n - 1}"}] * 2 if n else ["draw"] for n in range(50)}
    assert errors(queen_does({"do": "a49"}, actions=calls)) == ["limit-steps"]
    never_called = {"u": [{"later": {"when": "round_end", "do": [{"do": "a49"}]}}]}
    assert errors(classic(actions=calls | never_called)) == ["limit-steps"]
    assert errors(write(json.dumps(deep_actions(3000)))) == ["limit-step-depth"]
    assert errors(queen_does({"gain": "-" * 10_000 + "1"})) == ["limit-expression"]
