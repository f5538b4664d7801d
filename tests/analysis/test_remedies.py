"""A remedy is suggested only if it passes the test that any change must."""

import pytest
from helpers import classic
from small_game import faults, sound_but

import royals_rules as royals
from royals_rules.analysis.edits.edit import Edit
from royals_rules.analysis.experiment import Experiment, Options
from royals_rules.analysis.findings.evidence import Fault
from royals_rules.analysis.patch import Patch
from royals_rules.analysis.remedies import RemedyTester
from royals_rules.simulation.runner import Runner

pytestmark = pytest.mark.usefixtures("shallow_search")
BY_SEAT = sound_but(order={"by": [1], "ties": "clockwise"})
SEAT_BIAS = Fault("seat-bias", "seats")
SIZES = {"bots": "trained:1500", "games": 3000, "seed": 1}


def weighed(source, players, values):
    variant = royals.load(source)
    with Runner() as runner:
        experiment = Experiment([variant], players, Options(**SIZES), runner.task)
        return RemedyTester(runner, variant, experiment).weigh(Edit.of(*values), SEAT_BIAS)


@pytest.mark.parametrize(
    "values",
    [
        (("description",), "Mended"),
        (("score_cards",), {"copper": {"value": 2}, "silver": {"value": 1}}),
    ],
    ids=["the same game", "the same game, trained afresh"],
)
def test_a_remedy_that_changes_nothing_fails(values):
    assert weighed("classic", 2, values) is None


def test_a_remedy_that_works_passes_with_the_figures_that_follow():
    proven = weighed(BY_SEAT, 3, (("order", "ties"), "random"))
    assert proven.patch.settings == ("order.ties=random",)
    assert "then seat" in proven.advice


def test_only_a_remedy_that_works_is_suggested():
    # Rotating the lead looks like the cure, but does not even the seats.
    report = royals.report("classic", players=4, **SIZES | {"bots": "trained:6000"})
    [bias] = [each for each in report.findings if each.code == "seat-bias"]
    assert bias.setting == "order.ties=random"
    assert "`--set order.ties=random`" in bias.message


def test_a_remedy_that_goes_too_far_gives_way_to_a_milder_one(monkeypatch):
    tried, screen = [], RemedyTester._screen

    def too_far_at_first(tester, edited):
        if (value := edited.to_dict()["characters"]["thief"]["hand_value"]) == -9:
            return screen(tester, tester.variant)
        tried.append(value)
        shown = {"characters.thief.hand_value": 40 if len(tried) == 1 else 3}
        return screen(tester, tester.variant.changed(overrides=shown))

    weighed_ones = []
    monkeypatch.setattr(RemedyTester, "_screen", too_far_at_first)
    monkeypatch.setattr(RemedyTester, "weigh", lambda _, remedy, fault: weighed_ones.append(remedy))
    source = classic(characters={"thief": {"hand_value": -9}})
    royals.report(source, players=2, **SIZES | {"bots": "trained:4000"})
    too_far, milder = tried
    assert -9 < milder < too_far
    assert f"characters.thief.hand_value={milder}" in [remedy.setting for remedy in weighed_ones]


def test_a_remedy_leaves_what_is_locked():
    report = royals.report(BY_SEAT | {"locked": ["order"]}, **SIZES)
    assert ("seat-bias", "seats") in faults(report)
    assert not any((each.setting or "").startswith("order") for each in report.findings)


@pytest.mark.parametrize(
    ("value", "written"),
    [(-2, "-2"), ([], "[]"), (["highest(me.pile)", "-me.seat"], "[highest(me.pile), -me.seat]")],
)
def test_a_patch_is_what_its_flags_say(value, written):
    path = "scoring.tiebreak" if isinstance(value, list) else "characters.queen.hand_value"
    patch, base = Patch({path: value}), royals.load("classic")
    assert patch.flags == ["--set", f"{path}={written}"]
    assert patch.applied_to(base).to_dict() == base.changed(overrides={path: value}).to_dict()
