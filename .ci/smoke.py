"""Uses each library once, in the current folder. One process does it all, to import them once."""

from pathlib import Path

from distributed import LocalCluster
from PIL import Image
from typer.testing import CliRunner

import royals_rules as royals
from royals_rules.cli import app

SMALL = "--players 2 --games 100 --bots random --seed 1"


def run(line: str, status: int = 0) -> str:
    """Run a command, require its exit status, and return what it printed."""
    result = CliRunner().invoke(app, line.split(), catch_exceptions=False)
    assert result.exit_code == status, f"royals {line}\n{result.output}"
    return result.output


run("--help")
run("simulate --help")
assert "VARIANT" in run("simulate", status=2)

Image.new("RGB", (60, 40), "red").save("queen.png")
Path("mine.yaml").write_text("extends: spy\ncharacters: {queen: {art: queen.png}}\n")
run("show mine.yaml --sheet cards.xlsx")
Path("sheet.yaml").write_text("extends: spy\nsheets: cards.xlsx\n")
run("validate mine.yaml sheet.yaml")
run("print mine.yaml --lang fa --out cards.pdf")

run(f"report spy {SMALL} --html report.html")
assert "<svg" in Path("report.html").read_text("utf-8")
run(f"tune classic {SMALL} --trials 2 --vary characters.thief.hand_value=-2..3")

here = royals.simulate("spy", games=100, bots="random", seed=1)
assert len(here.to_frame())
with LocalCluster(
    n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
) as local:
    there = royals.simulate(
        "spy", games=100, bots="random", seed=1, cluster=local.scheduler_address
    )
assert there.seats == here.seats

royals.pettingzoo_env("spy").reset(seed=1)
run("solve duel --iterations 2")
