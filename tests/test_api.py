import copy
import inspect
import pickle

import pytest
from helpers import classic, run_json

import royals_rules as royals


@pytest.mark.snapshots
def test_the_public_api_is_documented_and_does_not_shrink(snapshot):
    members = {name: getattr(royals, name) for name in royals.__all__}
    for name, found in list(members.items()):
        if inspect.isclass(found):
            members |= {
                f"{name}.{key}": inner
                for key, inner in vars(found).items()
                if inspect.isfunction(inner) and key[0] != "_"
            }
    assert [name for name, found in members.items() if not found.__doc__] == []
    parameters = {
        name: list(inspect.signature(found).parameters)
        for name, found in members.items()
        if inspect.isfunction(found)
    }
    assert (
        "\n".join(f"{name}({', '.join(each)})" for name, each in sorted(parameters.items()))
        == snapshot
    )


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


def test_a_comparison_is_a_frame_too():
    result = royals.compare("classic", "spy", players=[2, 3], games=30, seed=1)
    frame = result.to_frame().query(
        "group == 'metrics' and subject == 'margin' and figure == 'difference'"
    )
    assert frame["value"].tolist() == [
        figures["metrics"]["margin"]["difference"].value for figures in result.by_players.values()
    ]
    assert frame["players"].tolist() == [2, 3]
