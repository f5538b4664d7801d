"""The peers' own test suites judge the engine."""

import pickle
import sys
from random import Random

import numpy as np
import pytest
from grammar import random_variant
from helpers import BUNDLED, random_game, run, run_json, scrambled

import royals_rules as royals
from royals_rules.adapters.observing import Encoder, memory
from royals_rules.game.record import moves_of, replayed

pyspiel = pytest.importorskip("pyspiel")
pettingzoo_test = pytest.importorskip("pettingzoo.test")

SOURCES = [*BUNDLED, *map(random_variant, range(8))]
IDS = [
    source if isinstance(source, str) else f"generated-{at}" for at, source in enumerate(SOURCES)
]


def goofspiel(prizes):
    return royals.load("goofspiel", overrides={"params.prizes": prizes})


@pytest.mark.filterwarnings("ignore::UserWarning")  # its advice against observations with a mask
@pytest.mark.parametrize("name", BUNDLED)
def test_pettingzoo_accepts_it(name):
    pettingzoo_test.api_test(royals.pettingzoo_env(name), num_cycles=100)
    pettingzoo_test.seed_test(lambda: royals.pettingzoo_env(name), num_cycles=50)


def test_the_environment_plays_the_engines_game():
    env, game = (
        royals.pettingzoo_env("merchant", 3, render_mode="ansi"),
        royals.Game("merchant", 3, seed=4),
    )
    env.reset(seed=4)
    names, random, rewards = env.unwrapped.action_names, Random(1), {}
    assert names == royals.pettingzoo_env("merchant", 6).unwrapped.action_names
    with pytest.raises(royals.VariantError, match="not on offer"):
        env.step(names.index("gold"))
    for agent in env.agent_iter():
        observation, rewards[agent], is_over, _, _ = env.last()
        if is_over:
            env.step(None)
            continue
        assert agent == f"player_{game.decision.seat}"
        offered = [
            names[id].removeprefix("number+") for id in np.flatnonzero(observation["action_mask"])
        ]
        assert sorted(offered) == sorted(game.options)
        index = random.randrange(len(offered))
        game.apply(offered[index])
        env.step(np.flatnonzero(observation["action_mask"])[index])
    assert tuple(seat for seat in (1, 2, 3) if rewards[f"player_{seat}"] > 0) == game.winners
    assert sum(rewards.values()) == pytest.approx(0)
    assert f"Seat 1 scores {game.scores[0]}" in env.render()


@pytest.mark.parametrize("source", SOURCES, ids=IDS)
def test_openspiel_accepts_it(source):
    variant = royals.load(source)
    pyspiel.random_sim_test(
        royals.openspiel_game(variant, variant.players[0]),
        num_sims=2,
        serialize=True,
        verbose=False,
    )


def test_openspiel_loads_it_by_name_and_its_algorithms_run():
    from open_spiel.python.algorithms import cfr, exploitability, mcts

    game = royals.openspiel_game(goofspiel(2))
    solver = cfr.CFRPlusSolver(pickle.loads(pickle.dumps(game)))
    for _ in range(30):
        solver.evaluate_and_update_policy()
    assert exploitability.nash_conv(game, solver.average_policy()) < 0.05
    spy = pyspiel.load_game("royals(variant=spy,players=3)")
    pyspiel.random_sim_test(spy, num_sims=1, serialize=False, verbose=False)
    state = spy.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    random = np.random.RandomState(1)
    assert (
        mcts.MCTSBot(spy, 2, 5, mcts.RandomRolloutEvaluator(1, random), random_state=random).step(
            state
        )
        in state.legal_actions()
    )


def endings(state):
    return (
        1
        if state.is_terminal()
        else sum(endings(state.child(action)) for action in state.legal_actions())
    )


@pytest.mark.parametrize(("prizes", "games", "uniform"), [(3, 216, 4 / 3), (4, 13_824, 215 / 144)])
def test_goofspiel_has_its_published_values(prizes, games, uniform):
    from open_spiel.python import policy
    from open_spiel.python.algorithms import exploitability

    game = royals.openspiel_game(goofspiel(prizes))
    assert endings(game.new_initial_state()) == games
    assert exploitability.nash_conv(game, policy.UniformRandomPolicy(game)) == pytest.approx(
        uniform
    )


def test_solve_reaches_the_value_of_goofspiel():
    found = run_json("solve goofspiel --set params.prizes=4 --tolerance 0.01")
    assert found["nash_conv"] < 0.01
    assert found["values"] == pytest.approx([0, 0], abs=0.005)
    assert found["information_states"] == 7304


def test_solve_tells_a_known_mix_in_plain_words():
    # Seat 1 wins with tails on tails, draws with heads on heads, and else loses.
    bonus = "(me.seat == 2) + (me.seat == 1 and me.character == left.character) * (1 + (me.character == tails))"
    source = {
        "players": 2,
        "rounds": 1,
        "characters": {"heads": {"priority": 1}, "tails": {"priority": 1}},
        "scoring": {"bonuses": {"x": bonus}},
    }
    found = royals.solve(source, tolerance=0.001)
    assert found.values == pytest.approx([-1 / 3, 1 / 3], abs=0.002)
    assert found.opening[0] == pytest.approx({"heads": 2 / 3, "tails": 1 / 3}, abs=0.005)
    assert "Seat 1 opens with Heads 67% and Tails 33%." in found._repr_html_()


def test_solve_warns_with_more_players_and_refuses_a_large_game():
    assert "not promised" in run("solve goofspiel --set params.prizes=2 --set players=3").stdout
    assert (
        "not yet an equilibrium"
        in run("solve goofspiel --set params.prizes=3 --iterations 2").stdout
    )
    for line, said in (
        ("classic --players 4", "fewer cards"),
        ("goofspiel --set params.prizes=5", "fewer rounds"),
    ):
        [problem] = run_json(f"solve {line}", 1)["problems"]
        assert (problem["code"], said in problem["help"]) == ("too-large", True)


@pytest.mark.parametrize(
    "source", ["spy", "draft", "secret_goals", *map(random_variant, range(6))], ids=range(9)
)
def test_permuting_what_a_player_has_not_seen_changes_no_observation(source):
    random, encoder = Random(1), None
    for driver in random_game(royals.load(source), 3, 1):
        if driver.decision and (seat := driver.decision.seat):
            encoder = encoder or Encoder(driver.program)
            twin = scrambled(driver, seat, random)
            assert (encoder.encode(twin.view(seat)) == encoder.encode(driver.view(seat))).all()


def views(program, moves, seat):
    driver = replayed(program, ())
    for _, option in moves:
        driver.answer(option)
        if driver.decision.seat:
            yield driver.view(seat)


@pytest.mark.parametrize("name", ["spy", "dealt", "secret_goals"])
def test_another_history_is_the_same_information_state_just_if_it_looked_the_same(name):
    """Exchanges two outcomes of the shuffles, or changes a secret pick, and plays the same moves."""
    random, alike, unlike = Random(1), 0, 0
    variant = royals.load(name)
    stops = [
        driver.copy()
        for driver in random_game(variant, 3, 1)
        if driver.decision and driver.decision.question == "pick"
    ]
    for driver in stops[1:6]:
        seat, moves = driver.decision.seat, moves_of(driver)
        shuffled = [
            at for at, answer in enumerate(driver.answers) if answer.decision.question == "shuffle"
        ]
        for _ in range(40):
            other, (a, b) = list(moves), random.sample(shuffled, 2)
            other[a], other[b] = other[b], other[a]
            if seat > 1:
                other[-1] = (seat - 1, random.choice(driver.answers[-1].decision.options))
            try:
                games = [replayed(driver.program, each) for each in (moves, other)]
            except ValueError:
                continue
            looks_alike = list(views(driver.program, moves, seat)) == list(
                views(driver.program, other, seat)
            )
            assert (memory(games[0], seat) == memory(games[1], seat)) == looks_alike
            alike, unlike = (
                alike + (looks_alike and other != list(moves)),
                unlike + (not looks_alike),
            )
    assert alike > 10
    assert unlike > 3


@pytest.mark.parametrize(
    ("module", "line", "extra"),
    [
        ("pyspiel", "solve duel", "openspiel"),
        ("typst", "print spy --out cards.pdf", "pdf"),
        ("vl_convert", "report spy --html page.html", "html"),
        ("jinja2", "rules spy --out book.html", "html"),
    ],
)
def test_a_missing_extra_is_one_line(module, line, extra, monkeypatch):
    royals.Game("spy")
    monkeypatch.setitem(sys.modules, module, None)
    [said] = [each for each in run(line, 1).stderr.splitlines() if "Compiling" not in each]
    assert f'pip install ".[{extra}]"' in said
