"""The compile cache. A tiny entry stands in for the engine, which would take a while each time."""

import os
import subprocess
import sys
from pathlib import Path

import children
from helpers import write

from royals_rules.engine import machine
from royals_rules.engine.native.sources import sources_of

SCRIPT = """
import gc
import os
import sys

# To start sooner. Numba would load SciPy's linear algebra, which no entry uses.
gc.disable()
sys.modules["scipy.linalg"] = None

if "STAMP" in os.environ:  # as in the versions of Numba that go by a file's time of change
    from numba.core.caching import UserProvidedCacheLocator
    UserProvidedCacheLocator.get_source_stamp = lambda _: os.environ["STAMP"]

from royals_rules.support.compiling import on_compile
from elsewhere.constants import FACTOR
from royals_rules.engine.native.jit import entry

@entry
def multiplied(number: int) -> int:
    return FACTOR * number

with on_compile(lambda: print("Compiling", file=sys.stderr)):
    print(multiplied(21))
"""


def start(**environment):
    if not Path("script.py").exists():
        write(SCRIPT, "script.py")
        Path("elsewhere").mkdir()
        write("FACTOR = 2", "elsewhere/constants.py")
    environment = os.environ | {"ROYALS_CACHE_DIR": "cache"} | environment
    return children.start(
        [sys.executable, "script.py"],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def compiles(process, result=42):
    output, notes = process.communicate()
    assert output == f"{result}\n", notes
    return "Compiling" in notes


def test_two_first_runs_together_and_then_a_damaged_cache():
    racers = [start(), start()]
    compiled = [compiles(process) for process in racers]  # each must give the right result
    assert any(compiled)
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


def test_a_change_to_an_imported_file_is_compiled_wherever_it_lies():
    assert compiles(start())
    write("FACTOR = 10", "elsewhere/constants.py")
    assert compiles(start(), result=210)


def test_the_sources_of_the_machine_include_its_instructions_and_constants():
    names = {path.name for path in sources_of(Path(machine.__file__))}
    assert {"turn_order.py", "opcodes.py", "limits.py", "lowering.py"} <= names
    assert "greedy.py" not in names


def test_every_compile_is_announced_and_no_kind_of_processor_evicts_another():
    usual = {"NUMBA_ENABLE_AVX": "1", "STAMP": "1"}
    kinds = [usual, usual | {"NUMBA_CPU_NAME": "generic"}, usual | {"NUMBA_ENABLE_AVX": "0"}]
    together = [start(**kind) for kind in kinds]
    assert [compiles(process) for process in together] == [True] * 3
    assert len({path.parts[1] for path in Path("cache").rglob("*.nbc")}) == 3
    assert not compiles(start(**usual))
    installed_again = usual | {"STAMP": "2"}
    assert compiles(start(**installed_again))
    assert not compiles(start(**installed_again))
