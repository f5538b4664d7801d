"""No output destroys an input, and no failure to write one loses a result."""

import errno
import io
import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from helpers import run, run_json, write

import royals_rules as royals
from royals_rules.support import bundled

FEW = "--players 2 --games 10 --bots random --seed 1"
TUNE = f"tune mine.yaml --vary rounds=2..3 --trials 1 {FEW}"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'
BOT = "from royals_rules import Bot\nclass First(Bot):\n  def choose(self, _, all): return all[0]\n"
# Each way to write a file, with the ending that it needs.
WRITERS = {
    f"simulate mine.yaml {FEW} --csv": ".csv",
    f"report mine.yaml {FEW} --html": ".html",
    f"compare mine.yaml classic {FEW} --html": ".html",
    f"{TUNE} --out": ".yaml",
    "watch mine.yaml --bots random --save": ".json",
    "play mine.yaml --bots random --save": ".json",
    "rules mine.yaml --out": ".md",
    "print mine.yaml --out": ".pdf",
    "print classic --changed-from mine.yaml --out": ".pdf",
    "show mine.yaml --sheet": ".csv",
    "new --from mine.yaml": ".yaml",
}


@pytest.fixture(autouse=True)
def a_variant_of_many_files(in_a_scratch_folder):
    write("extends: classic\n", "parent.yaml")
    write("id,value\ngold,6\n", "cards.csv")
    write(PICTURE, "queen.svg")
    write("extends: parent.yaml\nsheets: [cards.csv]\ncharacters: {queen: {art: queen.svg}}\n")


@pytest.fixture
def no_games(monkeypatch):
    monkeypatch.setattr("royals_rules.simulation.runner.Runner.run", lambda *_, **__: 1 / 0)


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def refused_as_input(line):
    before = contents()
    assert "error[output-is-input]" in run(f"{line} --force", 1).stderr
    assert contents() == before


@pytest.mark.parametrize(("line", "ending"), WRITERS.items())
def test_no_command_writes_over_a_parent(line, ending, no_games):
    os.symlink("parent.yaml", f"out{ending}")
    refused_as_input(f"{line} out{ending}")


@pytest.mark.parametrize("file", ["mine.yaml", "cards.csv", "queen.svg", "more.yaml", "own_bot.py"])
def test_every_kind_of_input_is_safe_by_every_kind_of_path(file, no_games, monkeypatch, tmp_path):
    write("rounds: 2\n", "more.yaml")
    write(BOT, "own_bot.py")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "own_bot", raising=False)
    os.link(file, "hard")
    os.symlink(".", "here")
    for path in (file, "hard", f"here/{file}"):
        refused_as_input(f"simulate mine.yaml --with more.yaml --bots own_bot:First --csv {path}")
    if file == "own_bot.py":  # which is imported only after the page's path has been checked
        refused_as_input(f"report mine.yaml --bots own_bot:First --html {file}")


def test_a_bundled_variant_is_safe(monkeypatch):
    copy = Path(shutil.copy(bundled.variants()["classic"], "bundled.yaml")).absolute()
    monkeypatch.setattr(bundled, "variants", lambda: {"classic": copy})
    refused_as_input("simulate classic --csv bundled.yaml")


def test_a_folder_of_images_spares_the_art():
    from PIL import Image

    Image.new("RGB", (9, 9)).save("character-queen.png")
    write("extends: classic\ncharacters: {queen: {art: character-queen.png}}\n")
    refused_as_input("print mine.yaml --changed-from classic --format png --out .")


def test_a_variant_loaded_earlier_keeps_its_files_safe_but_no_others(monkeypatch, tmp_path):
    variant, sheet = royals.load("mine.yaml"), tmp_path / "cards.csv"
    os.mkdir("elsewhere")
    monkeypatch.chdir("elsewhere")
    os.symlink(sheet, "book.md")
    os.symlink(sheet, "cards.pdf")
    for call in (
        lambda: royals.simulate(variant, games=1, bots="random", csv=sheet, force=True),
        lambda: royals.watch(variant, bots="random", save=sheet, force=True),
        lambda: royals.rules(variant, out="book.md", force=True),
        lambda: royals.print_cards(variant, out="cards.pdf", force=True),
    ):
        with pytest.raises(royals.VariantError, match="output-is-input"):
            call()
    royals.simulate("classic", games=1, bots="random", csv=sheet, force=True)
    assert sheet.read_text().startswith("game,seat")


def test_a_game_is_resumed_into_its_own_file_by_any_path():
    run("play mine.yaml --bots random --save game.json", input="")
    before = contents()
    run(f"play --resume game.json --save {Path('game.json').absolute().as_posix()}", input="1\n")
    assert contents()["game.json"] != before["game.json"]


@pytest.mark.parametrize(("line", "ending"), [*WRITERS.items(), (f"{TUNE} --study", ".json")])
def test_a_loop_of_links_is_refused(line, ending, no_games):
    os.symlink(f"loop{ending}", f"loop{ending}")
    more = "--study study.json" if line.endswith("--out") and line.startswith("tune") else ""
    assert "lead round in a circle" in run(f"{line} loop{ending} {more} --force", 1).stderr


@pytest.fixture
def held_open(monkeypatch):
    """Refuse to replace any file, as Windows does while Excel has it open."""

    def replace(source, target, replace=os.replace):
        if Path(target).stem == "held":
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", replace)


def test_a_csv_that_is_held_open_is_kept_under_another_name(held_open):
    write("old", "held.csv")
    write("older", "held-1.csv")
    done = run(f"simulate classic {FEW} --csv held.csv --force --json", 1)
    assert json.loads(done.stdout)["games"] == 10
    assert "Access is denied; it is kept as `held-2.csv`" in done.stderr
    assert len(Path("held-2.csv").read_text().splitlines()) == 21
    assert (contents()["held.csv"], contents()["held-1.csv"]) == (b"old", b"older")


def test_a_story_and_a_search_outlive_their_files(held_open):
    assert "Final" in run("watch classic --bots random --save held.json", 1).stdout
    assert royals.replay("held-1.json").is_over
    assert run_json(f"{TUNE} --study held.json", 1)["trials"] == 1
    assert run_json(f"{TUNE} --out held.yaml", 1)["trials"] == 1


def test_a_game_outlives_its_file(held_open):
    done = run("play classic --bots random --save held.json", input="1\n" * 99)
    assert done.stderr.count("warning[unwritable-file]") == 1
    assert "Wrote royals-game-1.json" in done.stdout
    assert royals.replay("royals-game-1.json").is_over


def test_a_run_goes_on_when_the_disk_fills():
    class Small(io.StringIO):
        def write(self, text):
            if self.tell() > 100:
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().write(text)

    with pytest.raises(royals.VariantError, match="No space") as caught:
        royals.simulate("classic", games=5000, bots="random", csv=Small())
    assert caught.value.partial.games == 5000


def test_a_dash_sends_the_rows_to_standard_output():
    to_file, piped = (run(f"simulate classic {FEW} --csv {name}") for name in ("./-", "-"))
    assert piped.stdout == Path("-").read_text()
    assert to_file.stdout in piped.stderr
    assert "both need standard output" in run("simulate classic --csv - --json", 2).stderr
