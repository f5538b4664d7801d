"""A real scheduler and real workers, on loopback."""

import shutil
import sys

import pytest
from helpers import ROOT, run, run_json
from loopback_cluster import await_workers, free_port, worker

import royals_rules as royals

distributed = pytest.importorskip("distributed")


def test_the_cluster_gives_the_same_bytes_even_if_a_worker_is_lost(scheduler, monkeypatch):
    line = "simulate spy --seed 1 --games 1200 --bots greedy,mcts:5 --json"
    local = run(line).stdout
    with worker(scheduler) as doomed:
        await_workers(scheduler, 2)
        assert run(f"{line} --cluster {scheduler}").stdout == local

        for other in (
            "compare duel --set rounds=2",
            "report duel",
            "improve classic --effort 0.03",
        ):
            small = (
                f"{other} --players 2 --games 100 --seed 1 --bots trained:200 --trainings 2 --json"
            )
            assert run(f"{small} --cluster {scheduler}").stdout == run(small).stdout

        with monkeypatch.context() as cold:
            cold.setattr("royals_rules.bots.learning.store._folder", lambda: None)
            cold.setattr(
                "royals_rules.analysis.budget._GAMES_A_TRAINING", 20
            )  # so it takes every look
            for other in ("compare duel --set rounds=2", "report classic"):
                looks = f"{other} --players 2 --seed 1 --bots trained:100 --json"
                here = run(looks).stdout
                assert run(f"{looks} --cluster {scheduler}").stdout == here
            learning = "simulate spy --seed 1 --games 200 --bots trained:300,challenger:300 --trainings 2 --json"
            assert run(f"{learning} --cluster {scheduler}").stdout == run(learning).stdout

        def lose_a_worker(now):
            if 0 < now.done < now.total / 2:
                doomed.kill()

        results = royals.simulate(
            "spy", games=12_000, bots="greedy", seed=2, cluster=scheduler, on_progress=lose_a_worker
        )
        assert doomed.poll() is not None
        assert results == royals.simulate("spy", games=12_000, bots="greedy", seed=2)


def test_a_worker_with_another_release_is_refused(scheduler, tmp_path):
    other = shutil.copytree(ROOT / "royals_rules", tmp_path / "other" / "royals_rules")
    (other / "support" / "limits.py").write_text(
        (other / "support" / "limits.py").read_text() + "# another release\n"
    )
    with worker(scheduler, PYTHONPATH=str(other.parent)):
        await_workers(scheduler, 2)
        [problem] = run_json(f"simulate spy --cluster {scheduler}", 1)["problems"]
    assert "has royals" in problem["message"]
    assert "install the same royals" in problem["help"]


def test_an_unreachable_scheduler(monkeypatch):
    monkeypatch.setattr("royals_rules.simulation.remote.connection._CONNECT_SECONDS", 1)
    assert (
        "no scheduler answers" in run(f"simulate spy --cluster 127.0.0.1:{free_port()}", 1).stderr
    )


def test_a_missing_extra_is_one_line(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    [line] = run(f"simulate spy --cluster 127.0.0.1:{free_port()}", 1).stderr.splitlines()
    assert 'pip install ".[cluster]"' in line
