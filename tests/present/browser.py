"""Opens a page in a real browser."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import write

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"


def opened(page, probe):
    """Returns the value of a script in a copy of the page with no security policy, so that a fetch would be tried and seen."""
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("needs Chromium")
    script = f"<script>onload = () => document.body.textContent = JSON.stringify({probe})</script>"
    probed = write(
        re.sub("<meta http-equiv.*>", "", Path(page).read_text("utf-8")) + script, "probed.html"
    )
    as_root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    flags = [
        *QUIET.split(),
        *as_root,
        f"--user-data-dir={Path('browser').resolve()}",
        "--window-size=500,800",
        "--dump-dom",
    ]
    dom = subprocess.run(
        [CHROMIUM, *flags, probed.resolve().as_uri()],
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    ).stdout
    found = re.search("<body>(.*)</body>", dom, re.DOTALL)[1]
    return json.loads(found.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))
