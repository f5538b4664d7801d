"""The compile cache. A tiny entry stands in for the engine, which would take a while each time."""

import os
import subprocess
import sys
from pathlib import Path

from helpers import write

SCRIPT = """
from royals_rules.engine.jit import entry

@entry
def double(number: int) -> int:
    return 2 * number

print(double(21))
"""


def start(**environment):
    if not Path("script.py").exists():
        write(SCRIPT, "script.py")
    environment = os.environ | {"ROYALS_CACHE_DIR": "cache"} | environment
    return subprocess.Popen(
        [sys.executable, "script.py"],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def compiles(process):
    output, notes = process.communicate()
    assert output == "42\n", notes
    return "Compiling" in notes


def test_two_first_runs_together_and_then_a_damaged_cache():
    assert any(compiles(process) for process in (start(), start()))
    assert not compiles(start())
    [machine_code] = Path("cache").rglob("*.nbc")
    data = machine_code.read_bytes()
    machine_code.write_bytes(data[:200] + bytes(200) + data[400:])
    assert compiles(start())
    assert not compiles(start())


def test_a_home_that_cannot_be_written_to(tmp_path):
    # Nothing can be made inside a file, even by root.
    home = str(write("", "home").resolve())
    nowhere = {
        "ROYALS_CACHE_DIR": "",
        "HOME": home,
        "XDG_CACHE_HOME": home,
        "TMPDIR": str(tmp_path),
    }
    assert compiles(start(**nowhere))
    assert not compiles(start(**nowhere))
