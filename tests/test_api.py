import copy
import dataclasses
import inspect
import json
import pickle
import pkgutil

import numpy as np
import pytest
from helpers import classic, run_json

import royals_rules as royals


def sample_results():
    """Return one of each thing that the API returns, by the name that the manual gives it."""
    small = {
        "players": 2,
        "games": 200,
        "seed": 1,
        "jobs": 1,
        "bots": "trained:300",
        "trainings": 2,
    }
    game = royals.Game("classic", seed=1)
    results = royals.simulate("classic", **small)
    report = royals.report("classic", **small)
    tiny = royals.load("goofspiel", overrides={"params.prizes": 2})
    return {
        "Comparison": royals.compare("classic", "spy", **small),
        "Decision": game.decision,
        "Estimate": results.seats[0]["win_rate"],
        "Finding": report.findings[0],
        "Game": game,
        "Problem": royals.validate({"extends": "classic", "turn": ["tak"]})[0],
        "Report": report,
        "Results": results,
        "Solution": royals.solve(tiny),
        "Tuning": royals.tune("classic", {"rounds": (2, 3)}, **small),
        "Variant": tiny,
        "VariantError": royals.VariantError([]),
        "View": game.view(1),
    }


def parameters_of(function):
    """Return a function's parameters as a signature writes them, each keyword-only one after `*`."""
    written = []
    for parameter in inspect.signature(function).parameters.values():
        text = str(parameter.replace(annotation=parameter.empty))
        written.append(f"*, {text}" if parameter.kind is parameter.KEYWORD_ONLY else text)
    return written


def members_of(thing):
    """Return the public members of a class or an object, by name, without running properties."""
    names = set(dir(thing))
    if dataclasses.is_dataclass(thing):
        names |= {field.name for field in dataclasses.fields(thing)}
    names -= {*dir(Exception), *dir(tuple)}
    return {
        name: inspect.getattr_static(thing, name, None)
        for name in names
        if not name.startswith("_")
    }


def surface(samples):
    """Return each public name's parameters, or None for what is only read."""
    exported = {name: getattr(royals, name) for name in royals.__all__}
    described = {}
    for name, thing in (exported | samples).items():
        if inspect.isfunction(thing):
            described[name] = parameters_of(thing)
            continue
        described[name] = None
        for member, value in members_of(thing).items():
            described[f"{name}.{member}"] = (
                parameters_of(value) if inspect.isfunction(value) else None
            )
    for name in ("Game", "Problem", "VariantError"):  # which callers make themselves
        described[name] = parameters_of(exported[name])
    return dict(sorted(described.items()))


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    story, tested = royals.watch("classic", seed=1), royals.run_examples("spy")
    pdf = tmp_path_factory.mktemp("api") / "none.pdf"
    return sample_results() | {
        "Cancelled": royals.Cancelled(),
        "Diff": royals.diff("classic", "spy"),
        "ExampleResult": tested.examples[0],
        "ExampleResults": tested,
        "PrintedCards": royals.print_cards("classic", changed_from="classic", out=pdf),
        "Rulebook": royals.rules("classic"),
        "Story": story,
        "StoryLine": story.lines[0],
    }


@pytest.mark.snapshots
def test_the_public_api_changes_only_on_purpose(samples, snapshot):
    lines = [
        name if parameters is None else f"{name}({', '.join(parameters)})"
        for name, parameters in surface(samples).items()
    ]
    assert "\n".join(lines) == snapshot


def test_the_public_api_is_documented(samples):
    things = [getattr(royals, name) for name in royals.__all__] + [*map(type, samples.values())]
    for owner in filter(inspect.isclass, list(things)):
        things += filter(inspect.isfunction, members_of(owner).values())
    assert [thing for thing in things if not thing.__doc__] == []


def test_no_module_can_hide_a_public_name():
    assert not {module.name for module in pkgutil.iter_modules(royals.__path__)} & {*royals.__all__}


def test_a_path_a_name_and_a_dict_load_alike(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: classic\n")
    changes = {"with_rules": ["spy"], "overrides": {"rounds": 2}}
    loaded = [
        royals.load(source, **changes).to_dict() | {"name": "", "description": ""}
        for source in (tmp_path / "mine.yaml", "classic", classic())
    ]
    assert loaded[0] == loaded[1] == loaded[2]
    assert (loaded[0]["rounds"], loaded[0]["piles"]) == (2, "hidden")


def test_errors_carry_located_problems():
    with pytest.raises(royals.VariantError) as error:
        royals.load(classic(turn=["tak"]))
    [problem] = pickle.loads(pickle.dumps(error.value)).problems
    assert (problem.file, problem.line, problem.help) == ("<dict>", 3, "did you mean `take`?")
    game = royals.Game("classic", seed=1)
    for wrong in (
        lambda: game.apply("king"),
        lambda: game.view(9),
        lambda: royals.simulate("classic", games=0),
    ):
        with pytest.raises(royals.VariantError):
            wrong()


def test_a_copy_goes_its_own_way():
    game = royals.Game("spy", players=2, seed=1)
    twin, before = copy.deepcopy(game), game.view(1)
    while not twin.is_over:
        twin.apply(twin.options[0])
    assert game.view(1) == before
    while not game.is_over:
        game.apply(game.options[0])
    assert game.scores == twin.scores


def test_the_command_prints_what_the_function_returns():
    results = royals.simulate("spy", games=50, seed=1)
    assert results.to_dict() == run_json("simulate spy --games 50 --seed 1")
    frame = results.to_frame().set_index(["group", "subject", "figure"])
    assert frame.loc["seats", 2, "win_rate"].to_dict() == {
        "players": 4,
        **vars(results.seats[1]["win_rate"]),
    }
    assert "<td>Maid</td>" in results._repr_html_()


@pytest.mark.usefixtures("shallow_search")
def test_a_comparison_is_a_frame_too():
    result = royals.compare("classic", "spy", players=[2, 3], games=30, seed=1, bots="greedy")
    frame = result.to_frame().query(
        "group == 'metrics' and subject == 'margin' and figure == 'difference'"
    )
    assert frame["value"].tolist() == [
        figures["metrics"]["margin"]["difference"].value for figures in result.by_players.values()
    ]
    assert frame["players"].tolist() == [2, 3]


@pytest.mark.parametrize(
    "call",
    [
        lambda: royals.load(None),
        lambda: royals.load("classic", overrides=["rounds=2"]),
        lambda: royals.simulate("classic", games=1e3),
        lambda: royals.simulate("classic", seed="a"),
        lambda: royals.simulate("classic", bots=royals.Bot()),
        lambda: royals.Game("classic", players="3"),
        lambda: royals.Game("classic").view("p1"),
        lambda: royals.report("classic", players=2.0),
        lambda: royals.tune("classic", {"rounds": (1.5, 3)}),
        lambda: royals.tune("classic", {"rounds": range(1, 4)}),
    ],
)
def test_an_argument_of_the_wrong_type(call):
    with pytest.raises(royals.VariantError):
        call()


@pytest.mark.usefixtures("shallow_search")
def test_numpy_integers_and_loaded_variants_are_taken():
    variant = royals.load(royals.load("classic"), overrides={"rounds": np.int64(2)})
    assert royals.validate(variant) == []
    report = royals.report(
        variant, players=np.arange(2, 3), games=np.int64(40), seed=np.int64(1), bots="greedy"
    )
    assert json.dumps(report.to_dict()) == json.dumps(
        royals.report(variant, players=2, games=40, seed=1, bots="greedy").to_dict()
    )


def test_two_bot_classes_of_one_name_are_counted_apart():
    def taking(index):
        class Taker(royals.Bot):
            def choose(self, view, options):
                return options[index]

        return Taker

    first, last = royals.simulate(
        "classic", players=2, games=100, bots=[taking(0), taking(-1)], seed=1
    ).bots.values()
    assert abs(first["win_rate"].value - last["win_rate"].value) > 0.3


def test_a_game_and_an_environment_survive_pickling():
    game, env = royals.Game("spy", seed=1), royals.pettingzoo_env("spy")
    env.reset(seed=1)
    for _ in range(12):
        game.apply(game.options[0])
        env.step(env.last()[0]["action_mask"].argmax())
        twin, other = pickle.loads(pickle.dumps((game, env)))
        assert twin.view(1) == game.view(1)
        assert (other.last()[0]["observation"] == env.last()[0]["observation"]).all()
        game, env = twin, other


@pytest.mark.usefixtures("shallow_search")
def test_a_tuning_and_a_solution_are_frames_too():
    tuning = royals.tune("classic", {"rounds": (2, 3)}, players=2, games=20, bots="greedy", seed=1)
    assert tuning.to_frame().set_index("group").loc["after", "value"] == tuning.after.value
    solution = royals.solve(royals.load("goofspiel", overrides={"params.prizes": 2}))
    assert solution.to_frame()["value"].tolist() == solution.values
