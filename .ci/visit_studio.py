"""Starts the studio of some installed `royals` in the current folder, and inserts a recipe."""

import re
import shutil
import signal
import subprocess
import sys

from playwright.sync_api import sync_playwright

command = [sys.argv[1], "studio", "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
    try:
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.set_default_timeout(120_000)
            failures = []
            page.on("response", lambda got: got.status >= 400 and failures.append(got.url))
            page.goto(studio.stdout.readline())
            for name in ("Start a new variant", "Create", "Recipes", "Roll a die", "Insert"):
                page.get_by_role("button", name=name).click()
            page.get_by_role("button", name="Cards", exact=True).click()
            page.get_by_role("img", name=re.compile("Queen.*random")).wait_for()
            assert not failures, failures
    finally:
        studio.send_signal(signal.SIGINT)
