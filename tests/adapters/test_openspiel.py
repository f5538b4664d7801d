"""OpenSpiel's own tests and solvers judge the engine."""

import pickle
from random import Random

import numpy as np
import pytest
from grammar import random_variant
from helpers import BUNDLED, run, run_json, scrambled

import royals_rules as royals
from royals_rules.adapters.tree import Tree
from royals_rules.language.variant import program_of
from royals_rules.support.progress import Cancelled, CancelToken, Stage

pyspiel = pytest.importorskip("pyspiel")

SOURCES = [*BUNDLED, *map(random_variant, range(4))]
IDS = [
    source if isinstance(source, str) else f"generated-{at}" for at, source in enumerate(SOURCES)
]


def goofspiel(prizes):
    return royals.load("goofspiel", overrides={"params.prizes": prizes})


@pytest.mark.parametrize("source", SOURCES, ids=IDS)
def test_openspiel_accepts_it(source):
    variant = royals.load(source)
    pyspiel.random_sim_test(
        royals.openspiel_game(variant, variant.players[0]),
        num_sims=1,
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


def test_goofspiel_has_its_published_values():
    from open_spiel.python import policy
    from open_spiel.python.algorithms import exploitability

    game = royals.openspiel_game(goofspiel(3))
    assert endings(game.new_initial_state()) == 216
    assert exploitability.nash_conv(game, policy.UniformRandomPolicy(game)) == pytest.approx(4 / 3)


@pytest.mark.slow
def test_the_listed_tree_of_a_larger_goofspiel_has_its_published_values():
    game = pyspiel.load_efg_game(Tree(program_of(goofspiel(4), 2)).text)
    assert endings(game.new_initial_state()) == 13_824
    assert pyspiel.nash_conv(game, pyspiel.UniformRandomPolicy(game)) == pytest.approx(215 / 144)


@pytest.mark.parametrize(
    ("prizes", "states"), [(3, 114), pytest.param(4, 7304, marks=pytest.mark.slow)]
)
def test_solve_reaches_the_value_of_goofspiel(prizes, states):
    found = run_json(f"solve goofspiel --set params.prizes={prizes} --tolerance 0.01")
    assert found["nash_conv"] < 0.01
    assert found["values"] == pytest.approx([0, 0], abs=0.005)
    assert found["information_states"] == states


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


@pytest.mark.parametrize(("stage", "done"), [(Stage.LISTING, 0), (Stage.SOLVING, 12)])
def test_solve_can_be_cancelled_and_keeps_what_it_has(stage, done):
    token, reports = CancelToken(), []

    def listen(progress):
        reports.append(progress)
        if (progress.stage, progress.done) == (stage, done):
            token.cancel()

    with pytest.raises(Cancelled) as stop:
        royals.solve(goofspiel(3), tolerance=0, cancel=token, on_progress=listen)
    if stage is Stage.LISTING:
        assert stop.value.partial is None
    else:
        assert (stop.value.partial.iterations, stop.value.partial.converged) == (12, False)
        assert reports[-1].partial.iterations == 10
        assert 0 == reports[0].overall < reports[-1].overall < 1


def test_openspiel_writes_a_playthrough():
    from open_spiel.python.algorithms import generate_playthrough

    royals.openspiel_game("spy")
    text = generate_playthrough.playthrough("royals(variant=spy,players=2)", None, seed=1)
    assert 'PublicObservationString() = "View(seat=0' in text
    assert 'PrivateObservationString(1) = "p2.pile=' in text
    assert "IsTerminal() = True" in text


@pytest.mark.parametrize("name", ["spy", "secret_goals", "auction"])
def test_the_public_observer_tells_nobody_a_secret(name):
    from open_spiel.python.observation import make_observation

    game, random = royals.openspiel_game(name, 3), Random(1)
    kind = pyspiel.IIGObservationType(
        perfect_recall=False, public_info=True, private_info=pyspiel.PrivateInfoType.NONE
    )
    public, state, secrets = make_observation(game, kind), game.new_initial_state(), 0

    def observed(state, player):
        public.set_from(state, player)
        return public.string_from(state, player), public.tensor.tobytes()

    while not state.is_terminal():
        for seat in () if state.is_chance_node() else (1, 2, 3):
            twin = state.clone()
            twin.position.driver = scrambled(state.position.driver, seat, random)
            assert observed(twin, seat % 3) == observed(state, seat - 1)
            secrets += twin.observation_string(seat % 3) != state.observation_string(seat % 3)
        state.apply_action(random.choice(state.legal_actions()))
    assert secrets
