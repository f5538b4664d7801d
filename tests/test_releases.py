"""Programs written for a release go on running, and the files that it wrote go on opening."""

import json
import re
import runpy
import shutil

import pytest
from helpers import ROOT
from store_release import flags, json_keys, rules_of

RELEASES = ["0.1.0"]
# What CHANGELOG.md says is gone. The program's report is by `greedy` bots, who now get no line.
REMOVED_KEYS = re.compile(r"report\.by_players\.2\.(ladder|stronger_bots|best_line\.)")


@pytest.fixture(params=RELEASES)
def release(request):
    return ROOT / f"tests/stored/release-{request.param}"


def promised(release, what):
    return json.loads((release / "promises.json").read_text("utf-8"))[what]


def test_its_program_runs_and_opens_its_files_and_finds_its_json_keys(release, tmp_path):
    pytest.importorskip("pyspiel")
    shutil.copytree(release, tmp_path, dirs_exist_ok=True)
    documents = runpy.run_path("program.py", run_name="__main__")["DOCUMENTS"]
    missing = {*promised(release, "json_keys")} - {*json_keys(documents)}
    assert sorted(key for key in missing if not REMOVED_KEYS.match(key)) == []


def test_its_commands_and_flags_are_all_there(release):
    assert sorted({*promised(release, "flags")} - {*flags()}) == []


def test_its_bundled_variants_keep_their_rules(release):
    variants = promised(release, "variants")
    assert {name: rules_of(name) for name in variants} == variants
