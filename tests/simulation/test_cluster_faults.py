"""What goes wrong on a real cluster: stale bots, stops, losses and other versions."""

import json
import os
import signal
import sys
import threading
from pathlib import Path

import pytest
from helpers import run, run_json, spawn
from loopback_cluster import Line, client_of, kill, wait_until

import royals_rules as royals
from royals_rules.simulation import cluster as cluster_module
from royals_rules.simulation.remote import connection

distributed = pytest.importorskip("distributed")

ENDLESS = 10**8
BOT = """
import royals_rules as royals
from habits import first

class Steady(royals.Bot):
    def choose(self, view, options):
        import late_habit
        return options[(first.INDEX + late_habit.INDEX + {index}) % len(options)]
"""
LONELY = """
import threading, time
import royals_rules as royals

LOADED_ON = threading.get_ident()

class Lonely(royals.Bot):
    def choose(self, view, options):
        assert threading.get_ident() == LOADED_ON
        return options[0]

class Slow(royals.Bot):
    def choose(self, view, options):
        time.sleep(0.5)
        return options[0]
"""


@pytest.fixture
def put(cluster, tmp_path, monkeypatch):
    """Writes a module here and on the worker, always with the same time of change."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    names = set()

    def forget():
        for name in [name for name in sys.modules if name.partition(".")[0] in names]:
            del sys.modules[name]

    def put(name, text, folders=(tmp_path, cluster.folder)):
        for path in (folder / name for folder in folders):
            path.parent.mkdir(exist_ok=True)
            path.write_text(text)
            os.utime(path, (10**9, 10**9))
        names.add(Path(name).parts[0].removesuffix(".py"))
        forget()

    yield put
    forget()


def test_a_changed_bot_never_gives_old_figures(put, scheduler, tmp_path):
    line = "simulate classic --players 2 --games 20 --seed 1 --bots steady:Steady,random"
    files = {
        "steady.py": BOT,
        "habits/first.py": "INDEX = {index}",
        "late_habit.py": "INDEX = {index}",
    }
    for name, text in files.items():
        put(name, text.format(index=0))
    before = run_json(f"{line} --cluster {scheduler}")
    for name, text in files.items():
        put(name, text.format(index=1), [tmp_path])
        [problem] = run_json(f"{line} --cluster {scheduler}", 1)["problems"]
        assert f"differs from `{tmp_path / name}` here" in problem["message"]
        put(name, text.format(index=1))
        after = run_json(f"{line} --cluster {scheduler}")
        assert before != after == run_json(line)
        before = after


def test_a_bot_that_a_worker_cannot_load(put, scheduler, cluster):
    put("broken.py", LONELY)
    put("broken.py", "class Lonely(", [cluster.folder])
    line = f"simulate classic --games 1 --bots broken:Lonely --cluster {scheduler}"
    assert "a worker cannot load your bot: SyntaxError" in run(line, 1).stderr


def test_python_bots_keep_to_one_thread_of_a_worker(put, scheduler):
    put("lonely.py", LONELY)
    line = f"simulate classic --players 2 --games 120 --bots lonely:Lonely --cluster {scheduler}"
    assert run_json(line)["games"] == 120


@pytest.fixture
def busy(scheduler):
    """Tells whether any thread of the worker is playing or training."""

    def is_busy(dask_worker):
        import sys
        import traceback

        frames = sys._current_frames().values()
        names = {frame.f_code.co_name for top in frames for frame, _ in traceback.walk_stack(top)}
        return bool(names & {"_play_all", "finish"}), dask_worker.state.executing_count

    with client_of(scheduler) as client:
        yield lambda: next(iter(client.run(is_busy).values()))


@pytest.mark.parametrize("bots", ["mcts:10000000", "trained:50000000", "slow:Slow"])
def test_a_cancel_frees_the_workers(bots, scheduler, busy, put):
    put("slow.py", LONELY)
    token = royals.CancelToken()

    def cancel_when_busy():
        try:
            wait_until(lambda: busy()[0], 300)
        finally:
            token.cancel()

    threading.Thread(target=cancel_when_busy).start()
    with pytest.raises(royals.Cancelled):
        royals.simulate("classic", games=ENDLESS, bots=bots, cluster=scheduler, cancel=token)
    wait_until(lambda: busy() == (False, 0), 4)


def test_ctrl_c_frees_the_workers(scheduler, busy):
    process = spawn(f"simulate classic --bots mcts:10000000 --cluster {scheduler}")
    wait_until(lambda: busy()[0], 300)
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=30) == ("", "Interrupted.\n")
    assert process.returncode == 130
    wait_until(lambda: busy() == (False, 0), 4)


@pytest.fixture
def after(monkeypatch):
    """Does something once so many bundles of games have come back."""

    def after(bundles, act):
        result, count = cluster_module._ClusterWorkers.result, iter(range(1, ENDLESS))

        def counted(workers, future):
            parts = result(workers, future)
            if next(count) == bundles:
                act()
            return parts

        monkeypatch.setattr(cluster_module, "_MOST_BUNDLED", 1)
        monkeypatch.setattr(cluster_module._ClusterWorkers, "result", counted)

    return after


def the_one_problem(result, caplog):
    assert [record for record in caplog.records if record.levelname != "DEBUG"] == []
    assert result.stderr.count("error[cluster]") == 1
    return result.stderr


SMALL = "--players 2 --seed 1 --bots greedy --json"


@pytest.mark.parametrize(
    ("command", "bundles", "is_partial"),
    [
        (f"report classic --games {ENDLESS} {SMALL}", 3, lambda it: not it["finished"]),
        (f"compare classic spy --games {ENDLESS} {SMALL}", 3, lambda it: not it["finished"]),
        (f"tune classic --vary rounds=1..5 --games 50 {SMALL}", 3, lambda it: 0 < it["trials"] < 5),
    ],
    ids=["report", "compare", "tune"],
)
def test_a_lost_scheduler_leaves_what_was_finished(
    command, bundles, is_partial, cluster, after, caplog
):
    with Line(cluster.port) as line:
        after(bundles, line.close)
        result = run(f"{command} --cluster {line.address}", 1)
    assert is_partial(json.loads(result.stdout))
    assert "was lost" in the_one_problem(result, caplog)


def test_a_scheduler_that_falls_silent_in_a_training(cluster, monkeypatch, caplog):
    learn = cluster_module.Cluster.learn

    def learn_on_a_dead_line(*arguments):
        line.is_dead = True
        monkeypatch.setattr(connection, "_SILENT_SECONDS", 0.5)
        return learn(*arguments)

    monkeypatch.setattr(cluster_module.Cluster, "learn", learn_on_a_dead_line)
    with Line(cluster.port) as line:
        result = run(f"watch classic --bots trained:50000000 --cluster {line.address}", 1)
    assert "was lost" in the_one_problem(result, caplog)


@pytest.mark.parametrize("machine", ["the scheduler", "the worker at"])
def test_another_dask_is_named(machine, scheduler):
    def pretend(is_on, dask_scheduler=None, dask_worker=None):
        server = dask_scheduler or dask_worker
        other = {"packages": {"distributed": "2020.1.0"}}
        server.handlers["versions"] = (lambda packages=None: other) if is_on else server.versions

    with client_of(scheduler) as client:
        there = client.run_on_scheduler if machine == "the scheduler" else client.run
        there(pretend, True)
        try:
            [problem] = run_json(f"simulate spy --cluster {scheduler}", 1)["problems"]
        finally:
            there(pretend, False)
    assert problem["message"].startswith(machine)
    assert "has dask 2020.1.0" in problem["message"]
    assert f"=={distributed.__version__}" in problem["help"]


def test_losing_the_last_worker_keeps_the_finished_games(cluster, after, monkeypatch, caplog):
    monkeypatch.setattr(connection, "_WORKER_SECONDS", 0.5)
    after(2, lambda: kill(cluster.worker))
    line = f"simulate classic {SMALL}"
    result = run(f"{line} --games {ENDLESS} --csv games.csv --cluster {cluster.address}", 1)
    finished = json.loads(result.stdout)
    assert finished == json.loads(run(f"{line} --games {finished['games']} --csv all.csv").stdout)
    assert Path("games.csv").read_text() == Path("all.csv").read_text()
    assert "all the workers have left" in the_one_problem(result, caplog)
    assert "has no workers" in run(f"{line} --cluster {cluster.address}", 1).stdout
