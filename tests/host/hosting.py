"""Starts `royals host` as a user would, and plays at it through a browser or a socket."""

import json
import os
import subprocess
import sys
import tempfile
from urllib.parse import urlsplit

from children import TIED, at_the_end
from websockets.sync.client import connect

from host.parties import Page

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
# Presses what a person would next, and returns whether that was an answer.
PRESS_NEXT = """(choice) => {
  const armed = (selector) => [...document.querySelectorAll(`main:not([inert]) ${selector}:not([aria-disabled])`)];
  document.querySelector("dialog .main:not([aria-disabled])")?.click();
  if (document.querySelector("dialog")) return false;
  armed(".stepping .prompt .quiet")[0]?.click();
  const options = armed(".prompt .option");
  options[choice % options.length]?.click();
  return options.length > 0;
}"""


class Hosting:
    """A running `royals host`."""

    def __init__(self, folder, *arguments):
        self.folder, self._arguments = folder, arguments
        self._errors = tempfile.TemporaryFile("w+", encoding="utf-8")
        self.start()
        at_the_end(self.kill)

    def start(self):
        self.process = subprocess.Popen(
            [*TIED, sys.executable, "-m", "royals_rules", "host", *map(str, self._arguments)],
            cwd=self.folder,
            env=os.environ | {"PYTHONUTF8": "1"},
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        self.said = ""
        while "Games are kept" not in self.said:
            line = self.process.stdout.readline()
            assert line, self.errors()
            self.said += line
        self.own, self.invitation = (
            line for line in self.said.splitlines() if line.startswith("http")
        )
        self.port = urlsplit(self.own).port

    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Caller(Page):
    """A guest with a socket, and no browser."""

    def __init__(self, link, origin=None):
        super().__init__()
        parts = urlsplit(link)
        opening = connect(
            f"ws://{parts.netloc}/socket", origin=origin or f"http://{parts.netloc}", proxy=None
        )
        self.socket = opening.__enter__()
        at_the_end(self.socket.close)
        self.do("hello", keys=[parts.fragment], language="en")

    def do(self, request, **arguments):
        self.socket.send(json.dumps({"do": request, **arguments}))

    def until(self, part):
        """Read frames until one has this part, and return that."""
        while True:
            self.take(json.loads(self.socket.recv(timeout=60)))
            if self.frames[-1].get(part):
                return self[part]
