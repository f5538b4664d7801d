"""Whether printing again and again takes more memory: `python benchmarks/printing.py`."""

import tempfile
from pathlib import Path

import psutil

import royals_rules as royals
from royals_rules.support import bundled

if __name__ == "__main__":
    megabytes = []
    with tempfile.TemporaryDirectory() as folder:
        for name in list(bundled.variants())[:24]:
            for language in ("en", "fa"):
                royals.print_cards(name, out=Path(folder, "a.pdf"), language=language, force=True)
            megabytes.append(psutil.Process().memory_info().rss // 2**20)
    print(f"MB after each variant, in both languages: {megabytes}")
    print(f"After 24, against after 12: {megabytes[-1] / megabytes[11]:.2f}")
