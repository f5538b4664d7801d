"""How the studio answers a designer, in a real Chromium: `python benchmarks/studio.py`.

It starts with an empty cache, so it also times a first run. Nothing else should be running.
"""

import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

TRIES = 9
VALUES = count(4)  # each edit gives the Queen another one, so that nothing is in any cache
# Notes how long each key takes to reach the screen.
KEY_TIMER = """() => {
  window.delays = [];
  addEventListener("keydown", (event) => requestAnimationFrame(() =>
    setTimeout(() => delays.push(performance.now() - event.timeStamp))), true);
}"""


class Launch:
    """A studio on one file, with a page that shows its workshop."""

    def __init__(self, page: Page, folder: Path) -> None:
        self.page = page
        self.process = subprocess.Popen(
            [sys.executable, "-m", "royals_rules", "studio", "mine.yaml", "--no-browser"],
            cwd=folder,
            env=os.environ | {"ROYALS_CACHE_DIR": str(folder / ".cache")},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        page.goto(self.process.stdout.readline())
        page.locator(".cards img").first.wait_for()
        page.locator(".cm-content").click()
        page.evaluate(KEY_TIMER)

    @property
    def processes(self) -> list[psutil.Process]:
        """The server, and then its worker."""
        server = psutil.Process(self.process.pid)
        return [server, *(each for each in server.children() if "worker" in each.cmdline()[-1])]

    def megabytes(self) -> float:
        return sum(each.memory_info().rss for each in self.processes) / 1e6

    def write(self, text: str) -> None:
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(f"extends: classic\n{text}\n")

    def edit(self) -> int:
        """Change a rule, and return the new number."""
        value = next(VALUES)
        self.write(f"characters: {{queen: {{hand_value: {value}}}}}")
        return value

    def until(self, condition: str) -> None:
        self.page.wait_for_function(f"() => {condition}", timeout=600_000, polling=10)

    def shows(self, part: str, text: str) -> None:
        self.until(f"document.querySelector('{part}')?.textContent.includes('{text}')")

    def redraw(self) -> None:
        value = self.edit()
        self.shows(".changes", f"+{value} ")
        self.until(f"document.querySelector('img[alt$=\"+{value}\"]')?.naturalWidth")

    def underline(self) -> None:
        word = f"nonsense_{next(VALUES)}"
        self.write(f"turn: [{word}]")
        self.shows(".underline-error", word)

    def key_delay(self) -> float:
        """Type a comment, and return the milliseconds that 19 keys in 20 take at most."""
        self.page.evaluate("delays = []")
        self.page.keyboard.type("# the quick brown fox jumps over the lazy dog again", delay=80)
        return statistics.quantiles(self.page.evaluate("delays"), n=20)[-1]

    def interrupt(self) -> None:
        self.process.send_signal(signal.SIGINT)
        self.process.wait()


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def row(measure: str, result: str) -> None:
    print(f"| {measure} | {result} |", flush=True)


def spread(times: list[float]) -> str:
    return f"{statistics.median(times):.2f} s (at most {max(times):.2f})"


def first_run(studio: Launch) -> None:
    studio.edit()
    studio.shows(".strip", "Part 1")
    row("a key to the screen, during the first compile", f"{studio.key_delay():.0f} ms")
    row("Ctrl-C during the first compile", f"{seconds(studio.interrupt):.2f} s")


def waiting(studio: Launch) -> None:
    early = partial(studio.shows, ".outcome", "Early figures")
    row("first figures on a first run, compile included", f"{seconds(early):.0f} s")
    times = {"redraw": [], "early": [], "underline": []}
    for _ in range(TRIES):
        # Each edit lands while the analysis of the one before is still running.
        times["underline"].append(seconds(studio.underline))
        times["redraw"].append(seconds(studio.redraw))
        studio.shows(".outcome", "No verdict yet")
        times["early"].append(times["redraw"][-1] + seconds(early))
    row("an edit to its underline", spread(times["underline"]))
    row("an edit to its card and its sentence", spread(times["redraw"]))
    row("an edit to its first figures", spread(times["early"]))

    studio.write("order: {ties: random}")
    studio.shows(".changes", "random order")
    started, busy = time.perf_counter(), studio.key_delay()
    studio.shows(".outcome", "See why")
    row("an edit to its verdict", f"{time.perf_counter() - started:.0f} s")
    studio.until("!document.querySelector('.strip progress')")
    row("an edit to its remedies", f"{time.perf_counter() - started:.0f} s")
    idle = studio.key_delay()
    row(
        "a key to the screen: in an analysis, against in none",
        f"{busy / idle:.2f} ({busy:.0f} and {idle:.0f} ms)",
    )


def many_edits(studio: Launch) -> None:
    def after(edits: int) -> tuple[float, int]:
        for number in range(edits):
            studio.edit()
            # Some come too soon to be checked, and some late enough to start an analysis.
            time.sleep((0.03, 0.2, 0.7)[number % 3])
        studio.redraw()
        studio.shows(".strip", "Step 2")
        time.sleep(2)
        return studio.megabytes(), studio.processes[1].num_threads()

    (_, one), (first, threads), (later, _) = after(0), after(100), after(200)
    row("the worker's threads after 100 quick edits, against after one", f"{threads} and {one}")
    row(
        "memory after 300 quick edits, against after 100",
        f"{later / first:.2f} ({later:.0f} and {first:.0f} MB)",
    )
    row("Ctrl-C during an analysis", f"{seconds(studio.interrupt):.2f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        (folder / "mine.yaml").write_text("extends: classic\n")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        first_run(Launch(browser.new_page(), folder))
        browser.contexts[0].close()
        studio = Launch(browser.new_page(), folder)
        try:
            waiting(studio)
            many_edits(studio)
        finally:
            studio.process.kill()


if __name__ == "__main__":
    main()
