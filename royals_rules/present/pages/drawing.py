"""Draws charts in a process of its own, which runs this file.

vl-convert's JavaScript engine ends its whole process if it cannot reserve memory, as under
`ulimit -v`. This imports nothing of the package, so that it starts quickly.
"""

import contextlib
import json
import subprocess
import sys
from typing import Any

_MOST_SECONDS = 300


def drawn(specs: list[dict[str, Any]]) -> list[str] | None:
    """Return each Vega-Lite specification as SVG, or None if they cannot be drawn here."""
    try:
        finished = subprocess.run(
            [sys.executable, "-P", __file__],
            input=json.dumps(specs).encode(),
            capture_output=True,
            check=True,
            timeout=_MOST_SECONDS,
        )
        return list(json.loads(finished.stdout))
    except (OSError, ValueError, subprocess.SubprocessError):
        return None


def _draw_standard_input() -> None:
    with contextlib.suppress(ImportError):  # Windows has no core files
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    import vl_convert

    specs = json.load(sys.stdin)
    json.dump(
        [vl_convert.vegalite_to_svg(spec, allowed_base_urls=[]) for spec in specs], sys.stdout
    )


if __name__ == "__main__":
    _draw_standard_input()
