"""Starts a studio as a user would, and watches what a real browser does with it."""

import contextlib
import functools
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import psutil
import pytest
from children import TIED, at_the_end
from playwright.sync_api import expect, sync_playwright

COMMAND = [sys.executable, "-m", "royals_rules"]
QUICK = [sys.executable, str(Path(__file__).with_name("quick_studio.py"))]
PATIENCE = 300  # seconds; a busy machine may be compiling the engine meanwhile
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@contextlib.contextmanager
def chromium():
    """Yield a browser. Without one the test is skipped, but never in CI."""
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path and not os.environ.get("CI"):
        pytest.skip("needs Chromium")
    expect.set_options(timeout=PATIENCE * 1000 / 5)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield browser
        browser.close()


class Server:
    """A running `royals studio`."""

    def __init__(self, folder, *flags, command=COMMAND, is_shared=False, **environment):
        self.folder, self._errors = Path(folder), tempfile.TemporaryFile("w+", encoding="utf-8")
        # NiceGUI acts differently if it sees that it is under pytest.
        inherited = {name: value for name, value in os.environ.items() if "PYTEST" not in name}
        self.process = subprocess.Popen(
            [*TIED, *command, "studio", *map(str, flags or ["--no-browser"])],
            cwd=folder,
            env=inherited | environment,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        if not is_shared:
            at_the_end(self.kill)
        self.address = self.process.stdout.readline().strip()
        assert self.address.startswith("http://127.0.0.1:"), self.errors()
        self.port = urlsplit(self.address).port

    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def at(self, screen, file="", language="en"):
        return f"{self.address}{language}/{screen}?{urlencode({'file': file})}"

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def workers(self):
        """Return its second process, in a list, if that is running."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            with contextlib.suppress(psutil.Error):
                found += [child] * any("worker" in word for word in child.cmdline())
        return found

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Watched:
    """A browser's page, with all that it complained of and all that it asked for."""

    def __init__(self, context):
        self.page, self.complaints, self.requests = context.new_page(), [], []
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("console", self._on_console)
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("dialog", lambda dialog: self.complaints.append(dialog.message))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("websocket", lambda socket: self.requests.append(socket.url))

    def _on_console(self, message):
        if message.type in ("error", "warning"):
            self.complaints.append(message.text)

    def strays(self, server):
        """Return the requests that went to any other place than the studio, with its token."""
        home = server.address.removeprefix("http://")
        return [url for url in self.requests if not url.partition("://")[2].startswith(home)]


def button(scope, name, exact=True):
    return scope.get_by_role("button", name=name, exact=exact)


def go(page, screen):
    page.get_by_role("navigation").get_by_role("link", name=screen).click()
    page.locator(f".{screen.lower()}-screen").wait_for()


def type_at_end(page, text):
    page.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text(text)


def until(condition, tick=lambda: None):
    """Wait for something that happens in the background, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        tick()
        time.sleep(0.01)
    return value


def save(page):
    button(page, "Save changes").click()
    page.get_by_text("Saved", exact=True).wait_for()


def downloaded(page, label):
    with page.expect_download() as download:
        button(page, label).click()
    return download.value.path()


def press_twice(page, control, gap):
    """Press the mouse on a control, and again on that spot some milliseconds later."""
    control.hover()
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The events carry their own times, so a busy machine cannot lengthen the gap.
    session, began = page.context.new_cdp_session(page), time.time()
    for count, after in ((1, 0), (2, gap / 1000)):
        time.sleep(max(began + after - time.time(), 0))
        for kind in ("mousePressed", "mouseReleased"):
            event = {"x": spot[0], "y": spot[1], "button": "left", "clickCount": count}
            session.send(
                "Input.dispatchMouseEvent", event | {"type": kind, "timestamp": began + after}
            )
    page.wait_for_timeout(600)


def hold_enter(page, control):
    """Hold Enter down on a control, for longer than a double press takes."""
    control.focus()
    for _ in range(20):
        page.keyboard.down("Enter")
        page.wait_for_timeout(40)
    page.keyboard.up("Enter")
    page.wait_for_timeout(600)


# Each way to press a control more than was meant, by name.
DOUBLE_PRESSES = {
    **{f"{gap} ms": functools.partial(press_twice, gap=gap) for gap in (150, 300, 450)},
    "Enter held": hold_enter,
}
