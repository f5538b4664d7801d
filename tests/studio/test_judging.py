"""One analysis runs at a time, and its result goes to the rules that it measured."""

from types import SimpleNamespace

import pytest
from analysis.small_game import PRACTISED, faults, with_card

import royals_rules as royals
from royals_rules.analysis import early
from royals_rules.studio.background.jobs import Ending, Job
from royals_rules.studio.model import judging, project
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.storage.folder import Folder
from royals_rules.support.progress import Task
from studio.driving import until


class SlowWorker:
    """Its jobs never end by themselves, and end only some ticks after they were stopped."""

    def __init__(self):
        self.started, self._ticks = [], 0

    def start(self, task):
        assert not self.running, "a second job began before the first had ended"
        self.started.append(SimpleNamespace(task=task, job=Job(cancel=lambda: None)))
        return self.started[-1].job

    @property
    def running(self):
        return [each for each in self.started if each.job.is_running]

    def tick(self):
        self._ticks += 1
        for each in self.running:
            if each.job.stopped_at and self._ticks % 5 == 0:
                each.job.hear(Ending())


@pytest.fixture
def studio(tmp_path, monkeypatch):
    monkeypatch.setattr("royals_rules.studio.model.studio.Worker", SlowWorker)
    monkeypatch.setattr("royals_rules.studio.model.engine.Engine.is_ready", True)
    monkeypatch.setattr(judging, "_SECONDS_TO_SETTLE", 0)
    monkeypatch.setattr(project, "_SECONDS_AFTER_A_KEY", 0)
    monkeypatch.setattr(project, "_SECONDS_BETWEEN_LOOKS", 0)
    return Studio(Folder(tmp_path))


def ticking(studio, *projects):
    def tick():
        for each in (*projects, studio):
            each.tick()

    return tick


def opened_with(studio, name, text):
    (studio.folder.path / name).write_text(text)
    return studio.open(name)


def judged_text(studio):
    wanted = [each for each in studio.worker.running if each.job.is_wanted]
    return wanted and wanted[0].task.args[1].text


def test_a_hundred_quick_edits_leave_one_analysis(studio):
    mine = opened_with(studio, "mine.yaml", "extends: classic\n")
    tick = ticking(studio, mine)
    for value in range(4, 104):
        mine.type(f"extends: classic\ncharacters: {{queen: {{hand_value: {value}}}}}\n")
        until(lambda: mine.is_checked, tick) if value % 4 == 0 else tick()
    until(lambda: judged_text(studio) == mine.document.text, tick)
    assert len(studio.worker.started) > 5 and len(studio.worker.running) == 1
    assert len(studio.judge._kept) <= 8


def test_a_comment_or_a_colour_does_not_restart_the_analysis(studio):
    mine = opened_with(studio, "mine.yaml", "extends: classic\nrounds: 2\n")
    tick = ticking(studio, mine)
    until(lambda: judged_text(studio), tick)
    mine.type(mine.document.text + "characters: {queen: {color: red}}  # at last\n")
    until(lambda: mine.is_checked, tick)
    assert len(studio.worker.started) == 1 and studio.worker.started[0].job.is_wanted


def test_an_analysis_goes_on_after_anothers_but_not_after_a_stop(studio):
    mine = opened_with(studio, "mine.yaml", "extends: classic\nrounds: 2\n")
    until(lambda: judged_text(studio), ticking(studio, mine))
    other = opened_with(studio, "other.yaml", "extends: classic\nrounds: 1\n")
    tick = ticking(studio, mine, other)
    until(lambda: judged_text(studio) == other.document.text, tick)
    studio.judge.stop()
    until(lambda: judged_text(studio) == mine.document.text, tick)
    studio.judge.stop()
    until(lambda: not studio.worker.running, tick)
    tick()
    assert studio.judge.current is None


def test_a_changed_parent_is_noticed_and_never_judged_as_the_old_one(studio):
    parent = studio.folder.path / "parent.yaml"
    parent.write_text("extends: classic\nronds: 2\n")
    mine = opened_with(studio, "mine.yaml", "extends: parent.yaml\npiles: hidden\n")
    tick = ticking(studio, mine)
    until(lambda: mine.is_broken, tick)
    parent.write_text("extends: classic\nrounds: 2\n")
    until(lambda: mine.analysis, tick)
    request = mine.analysis.request
    parent.write_text("extends: classic\nrounds: 1 \n")
    with pytest.raises(royals.VariantError, match="has just changed"):
        request.edited.load()
    until(lambda: mine.analysis.request != request, tick)


def test_early_figures_come_from_briefly_trained_players(monkeypatch):
    lineups, play_plan = [], early.play_plan

    def noting(runner, plan, share):
        lineups.extend(arm.lineup for planned in plan for arm in planned.arms)
        play_plan(runner, plan, share)

    monkeypatch.setattr(early, "play_plan", noting)
    variants = royals.load("classic"), royals.load("spy")
    figures = early.early_figures(*variants, players=4, seed=1, task=Task())
    assert [each.trainings for each in lineups] == [4, 4]
    assert all(each.slots[0].setup.config.games < 20_000 for each in lineups)
    assert [str(row[0]) for row in figures.characters.rows][-1] == "Spy"
    assert all(len(row) == 3 for row in figures.metrics.rows)  # and so no word on which is better


def test_the_fault_that_a_change_brings_comes_first(shallow_search):
    variant = with_card(60, order={"ties": "clockwise"}, scoring={"bonuses": {"gift": "me.seat"}})
    sizes = PRACTISED | {"games": 400}
    usual = royals.report(variant, **sizes)
    last = [*usual.findings, *usual.more_findings][-1]
    assert (last.code, last.subject) != faults(usual)[0]
    focused = royals.report(variant, first=[last], **sizes)
    assert faults(focused)[0] == (last.code, last.subject)
