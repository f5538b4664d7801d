"""Long analyses say how far they have got, and can be stopped."""

import asyncio
import time
from itertools import pairwise

import pytest

import royals_rules as royals
from royals_rules.support.progress import Cancelled, CancelToken, Stage

QUICK = {"players": 2, "games": 200, "seed": 1, "bots": "trained:300", "trainings": 2}
VARY = {"characters.thief.hand_value": (-2, 9)}
FEW_TRIALS = {"trials": 3}
CALLS = {
    "report": lambda **more: royals.report("classic", **QUICK, **more),
    "compare": lambda **more: royals.compare("classic", "spy", **QUICK, **more),
    "tune": lambda **more: royals.tune("classic", VARY, **QUICK | FEW_TRIALS | more),
}
STAGES = {
    "report": {
        "warming up",
        "playing",
        "skill",
        "random",
        "greedy",
        "against trained:300",
        "trying remedies",
    },
    "compare": {"warming up", "playing", "skill", "random", "greedy", "against trained:300"},
    "tune": {"Trials", "checking", "skill", "random"},
}


def test_compare_is_cancelled_from_an_asyncio_task_within_a_second():
    async def main():
        token, under_way, loop = CancelToken(), asyncio.Event(), asyncio.get_running_loop()

        def listen(progress):
            if progress.stage is Stage.MEASURING and progress.done:
                loop.call_soon_threadsafe(under_way.set)

        options = QUICK | {"players": 4, "games": 10**7, "cancel": token, "on_progress": listen}
        work = asyncio.create_task(asyncio.to_thread(royals.compare, "classic", "spy", **options))
        try:
            await asyncio.wait_for(under_way.wait(), 300)
        finally:
            token.cancel()
        cancelled_at = time.monotonic()
        with pytest.raises(Cancelled) as stop:
            await work
        assert time.monotonic() - cancelled_at < 1
        assert not stop.value.partial.finished
        assert 0 < stop.value.partial.by_players[4]["games"] < 10**7
        return await asyncio.to_thread(lambda: "the loop lives on")

    assert asyncio.run(main()) == "the loop lives on"


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.usefixtures("shallow_search")
def test_progress_rises_to_one_and_listening_changes_nothing(name):
    seen = []
    result = CALLS[name](on_progress=seen.append)
    overall = [progress.overall for progress in seen]
    assert (overall[0], overall[-1]) == (0, 1)
    assert all(0 <= later - earlier < 0.8 for earlier, later in pairwise(overall))
    assert len(set(overall)) > 4
    titles = {now.title.removeprefix("2 players: ") for now in seen}
    assert titles - {"Training the players", "Compiling the engine"} == STAGES[name]
    assert seen[0].partial is None
    assert type(seen[-1].partial) is type(result)
    assert result == CALLS[name]()


@pytest.mark.parametrize(
    ("name", "stage"),
    [("report", Stage.SKILL), ("compare", Stage.SKILL), ("tune", Stage.CHECKING)],
)
@pytest.mark.usefixtures("shallow_search")
def test_a_cancelled_call_keeps_what_was_finished(name, stage):
    token = CancelToken()
    with pytest.raises(Cancelled) as stop:
        CALLS[name](cancel=token, on_progress=lambda now: now.stage is stage and token.cancel())
    assert "interrupted" in stop.value.partial._repr_html_()
    with pytest.raises(Cancelled) as stop:
        CALLS[name](cancel=token)
    assert stop.value.partial is None


def test_a_resumed_study_counts_only_the_work_that_is_left():
    CALLS["tune"](trials=5, study="study.json")
    seen = []
    CALLS["tune"](trials=7, study="study.json", on_progress=seen.append)
    trials = {now.done: now.overall for now in seen if now.stage is Stage.TRIALS}
    assert trials == pytest.approx({5: 0, 6: 1 / 22})
    assert next(now.overall for now in seen if now.stage is Stage.CHECKING) >= 2 / 22 - 1e-9
    assert (seen[0].partial.trials, seen[-1].overall) == (5, 1)
