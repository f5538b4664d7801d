"""A designer's script, written against release 0.1.0. It changes only by the steps in CHANGELOG.md.

It runs in a copy of its folder, whose other files `tests/store_release.py` made with that release.
"""

import csv
import json
import shlex
from pathlib import Path

import pyspiel
from typer.testing import CliRunner

import royals_rules as royals
from royals_rules.cli import app

SMALL = {"players": 2, "games": 60, "seed": 1, "jobs": 1, "cluster": None}
DOCUMENTS = {}  # what `--json` printed, by command


class Timid(royals.Bot):
    def choose(self, view, options):
        assert tuple(options) == view.decision.options
        return "guard" if "guard" in options else self.random.choice(options)


def command(line, status=0, typed=""):
    """Run `royals`, and return what it prints. A process for each would take far longer."""
    result = CliRunner().invoke(app, shlex.split(line), input=typed, catch_exceptions=False)
    assert result.exit_code == status, f"{line}: {result.output}"
    return result.stdout


def document(line, status=0):
    printed = json.loads(command(f"{line} --json", status))
    DOCUMENTS.setdefault(line.split()[0], printed)
    return printed


def stored(name):
    return json.loads(Path(name).read_text("utf-8"))


def load_and_validate():
    mine = royals.load(
        {"extends": "classic", "rounds": 2}, with_rules=["spy"], overrides={"order.ties": "random"}
    )
    assert isinstance(mine, royals.Variant) and "spy" in mine.characters
    assert mine.changed(overrides={"rounds": 4}).to_dict()["rounds"] == 4
    assert "guard" in royals.load("spy", without_rules=["spy"]).characters
    assert royals.validate("spy") == []
    try:
        royals.load({"extends": "classic", "turn": ["tak"]})
    except royals.VariantError as error:
        [problem] = error.problems
    assert isinstance(problem, royals.Problem)
    assert (problem.line, problem.severity) == (3, "error") and "take" in problem.help
    assert problem.to_dict()["code"] == problem.code


def step_through_a_game():
    game = royals.Game("spy", 3, 1, stop_at_chance=True)
    while not game.is_over:
        if game.decision.seat is None:
            assert abs(sum(game.decision.probabilities) - 1) < 1e-9
        else:
            view = game.view(game.decision.seat)
            assert view.decision.options == tuple(game.options) and view.round >= 1
            assert len(view.scores) == len(view.picks) == len(view.counters["points"]) == 3
            assert None not in view.zones[f"p{view.seat}.hand"]
        game.copy().apply(game.options[-1])
        game.apply(game.options[0])
    assert all(game.scores[seat - 1] == max(game.scores) for seat in game.winners)


def measure():
    told = []

    def progress(now):
        told.append((now.title.upper(), now.overall))

    def was_told():
        return bool(told) and not told.clear()

    results = royals.simulate(
        "classic",
        bots=[Timid, "mcts:5"],
        fixed_seats=True,
        csv="g.csv",
        on_progress=progress,
        **SMALL,
    )
    wins = results.seats[0]["win_rate"]
    assert isinstance(results, royals.Results) and wins.low < wins.value < wins.high and was_told()
    with open("g.csv", newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert list(rows[0]) == ["game", "seat", "bot", "score", "win"]
    assert abs(sum(float(row["win"]) for row in rows[::2]) / results.games - wins.value) < 1e-5
    assert "value" in results.to_frame() and "<table" in results._repr_html_()

    report = royals.report("classic", bots="greedy", on_progress=progress, **SMALL)
    assert report.finished and all(finding.message for finding in report.findings) and was_told()
    comparison = royals.compare("classic", "spy", bots="greedy", on_progress=progress, **SMALL)
    assert comparison.changes and len(comparison.to_frame()) and was_told()
    path, goals = "characters.thief.hand_value", ["max:seat_balance"]
    tuning = royals.tune(
        "classic",
        {path: (-2, -1)},
        goals=goals,
        trials=2,
        bots="greedy",
        on_progress=progress,
        **SMALL,
    )
    assert tuning.best[path] in (-2, -1) and tuning.to_dict()["trials"] == 2 and was_told()


def keep_what_ctrl_c_leaves():
    def press(now):
        if now.done:
            raise KeyboardInterrupt

    try:
        royals.simulate("classic", games=10**7, bots="greedy", jobs=1, on_progress=press)
    except KeyboardInterrupt as stop:
        partial = stop.partial
    assert 0 < partial.games < 10**7


def use_the_adapters():
    env = royals.pettingzoo_env("spy", players=3, render_mode="ansi")
    env.reset(seed=1)
    rewards = []
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        rewards.append(reward)
        is_done = terminated or truncated
        env.step(None if is_done else env.action_space(agent).sample(observation["action_mask"]))
    assert abs(sum(rewards)) < 1e-9 and env.render() and "gold" in env.unwrapped.action_names

    small = royals.load("goofspiel", overrides={"params.prizes": 2})
    game = royals.openspiel_game(small, players=2)
    assert abs(pyspiel.nash_conv(game, pyspiel.UniformRandomPolicy(game)) - 1) < 1e-9
    assert pyspiel.load_game("royals(variant=spy,players=3)").num_players() == 3
    solution = royals.solve(small, players=2, iterations=200, tolerance=0.01)
    assert solution.converged and abs(solution.values[0]) < 0.01


def run_the_commands():
    flags = "--players 2 --games 60 --seed 1 --jobs 1 --bots greedy"
    Path("bad.yaml").write_text("extends: classic\nturn: [tak]\n")
    assert not document("validate bad.yaml --strict", 1)["ok"]
    assert document("test spy")["ok"]
    assert document("diff classic --with spy")["changes"]
    assert document("show spy --without spy --set rounds=2")["rounds"] == 2
    assert "spy" in [variant["id"] for variant in document("list")["variants"]]
    assert document(f"simulate spy {flags} --fixed-seats --csv g.csv --force")["games"] == 60
    assert document(f"report classic {flags}")["finished"]
    assert document(f"compare classic spy {flags}")["finished"]
    assert document(f"tune classic --vary rounds=2..3 --goal max:margin {flags}")["trials"] == 2
    assert document("solve goofspiel --set params.prizes=2 --tolerance 0.01")["converged"]
    assert "properties" in json.loads(command("schema"))
    assert "Spy" in command("rules spy --players 3 --lang en")
    assert "Maid" in command("watch spy --until maid --bots greedy --seed 1 --save watched.json")
    command("print spy --changed-from classic --backs --paper letter --out cards.pdf")
    assert Path("cards.pdf").read_bytes().startswith(b"%PDF")
    command("simulate spy --no-such-flag", 2)


def open_the_files():
    command("validate starter.yaml tuned.yaml --strict")
    command("test starter.yaml")
    assert royals.simulate("tuned.yaml", bots="greedy", **SMALL).games == 60

    # A record is refused unless its moves lead to its scores.
    assert "win" in command("replay finished.json --seat 2")
    assert "expect" in command("replay finished.json --as-example")
    begun = stored("unfinished.json")
    command("replay unfinished.json --lang fa")
    command("play --resume unfinished.json --save ended.json", typed="1\n" * 50)
    ended = stored("ended.json")
    assert begun["scores"] is None and len(ended["scores"]) == 3
    assert ended["moves"][: len(begun["moves"])] == begun["moves"]

    trials = stored("study.json")["trials"]
    search = "--vary characters.queen.hand_value=-20..20 --players 2 --games 40 --study study.json"
    assert document(f"tune starter.yaml {search} --trials 4")["trials"] == 4
    assert stored("study.json")["trials"][:3] == trials


def main():
    load_and_validate()
    step_through_a_game()
    measure()
    keep_what_ctrl_c_leaves()
    use_the_adapters()
    run_the_commands()
    open_the_files()


if __name__ == "__main__":
    main()
