"""Long calls report their progress, stop at a token, and share the cores."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import royals_rules as royals
from royals_rules.simulation.job import BatchPlayer
from royals_rules.support.cores import core_count
from royals_rules.support.progress import Cancelled, CancelToken, Stage, Task


def test_nested_portions_add_up_to_the_whole():
    seen = []
    task = Task(on_progress=lambda progress: seen.append(progress.overall))
    with task.portion(0.5):
        task.report(Stage.PLAYING, 1, 2)
    with task.portion(0.5):
        with task.portion(0.2):
            task.report(Stage.PLAYING, 0, 2)
        task.report(Stage.PLAYING, 1, 2)
        task.finish(Stage.PLAYING, 2)
    assert seen == pytest.approx([0.25, 0.5, 0.8, 1])


def test_a_cancelled_run_keeps_its_first_games():
    token, reports = CancelToken(), []

    def listen(progress):
        reports.append(progress)
        if progress.partial:
            token.cancel()

    with pytest.raises(Cancelled) as stop:
        royals.simulate("classic", games=10**7, seed=1, on_progress=listen, cancel=token)
    assert (reports[-1].stage, reports[-1].total) == (Stage.PLAYING, 10**7)
    partial = stop.value.partial
    assert 0 < reports[-1].partial.games <= partial.games < 10**7
    whole = royals.simulate("classic", games=partial.games, seed=1)
    assert partial.to_dict() == whole.to_dict()


def test_a_token_stops_a_search_in_the_middle_of_its_first_game():
    royals.simulate("classic", games=1)
    token = CancelToken()
    threading.Timer(0.1, token.cancel).start()
    with pytest.raises(Cancelled) as stop:
        royals.simulate("classic", bots="mcts:100000000", cancel=token)
    assert stop.value.partial is None
    assert royals.simulate("classic", games=10).games == 10  # the threads are free again


def test_concurrent_runs_share_one_thread_for_each_core(monkeypatch):
    threads, play = set(), BatchPlayer.play

    def noting_the_thread(player, first, games):
        threads.add(threading.get_ident())
        return play(player, first, games)

    monkeypatch.setattr(BatchPlayer, "play", noting_the_thread)
    with ThreadPoolExecutor(4) as callers:
        runs = [callers.submit(royals.simulate, "classic", games=1000, seed=1) for _ in range(4)]
    assert len({str(run.result().to_dict()) for run in runs}) == 1
    assert 1 <= len(threads) <= core_count()
