"""Hosts a game with some installed `royals`, and makes a move as a guest."""

import shutil
import signal
import subprocess
import sys

from playwright.sync_api import sync_playwright

command = [sys.argv[1], "host", "duel", "--players", "2"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
    try:
        invitation = [host.stdout.readline() for _ in range(4)][-1]
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.set_default_timeout(120_000)
            failures = []
            page.on("response", lambda got: got.status >= 400 and failures.append(got.url))
            page.goto(invitation)
            page.get_by_label("Your name").fill("Guest")
            for name in ("Join", "Open a table", "Start the game"):
                page.get_by_role("button", name=name).click()
            page.locator(".option").first.click()
            page.get_by_role("log").get_by_text("You secretly pick").wait_for()
            assert not failures, failures
    finally:
        host.send_signal(signal.SIGINT)
