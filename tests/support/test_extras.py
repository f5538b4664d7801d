"""What an extra leaves out on some computers, and what a user there is told."""

import platform
import sys
import tomllib

import pytest
from helpers import ROOT
from packaging.requirements import Requirement

from royals_rules.support.extras import LEFT_OUT, MissingExtra, need

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
COMPUTERS = [*LEFT_OUT, ("darwin", "arm64"), ("win32", "AMD64"), ("linux", "x86_64")]


def applies(requirement, system, machine):
    marker = requirement.marker
    return not marker or marker.evaluate({"sys_platform": system, "platform_machine": machine})


@pytest.mark.parametrize("computer", COMPUTERS)
def test_the_messages_know_what_the_markers_leave_out(computer):
    lines = [line for extra in PROJECT["optional-dependencies"].values() for line in extra]
    left_out = {each.name for each in map(Requirement, lines) if not applies(each, *computer)}
    _, packages = LEFT_OUT.get(computer, ("", {}))
    assert left_out == set(packages.values())


@pytest.mark.parametrize("computer", COMPUTERS)
def test_only_intel_macs_are_held_to_an_older_numba(computer):
    bounds = [each for each in map(Requirement, PROJECT["dependencies"]) if each.name == "numba"]
    allowed = all("0.63" in each.specifier for each in bounds if applies(each, *computer))
    assert allowed == (computer != ("darwin", "x86_64"))


def test_nobody_is_told_to_install_an_extra_that_would_not_help(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")
    with pytest.raises(MissingExtra) as caught, monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        need("pyspiel", "openspiel")
    assert "no ready-made package for Intel Macs" in str(caught.value)
    assert ".[openspiel]" not in str(caught.value)
