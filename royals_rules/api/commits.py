"""Finds the variants that a git commit may break, for the pre-commit hook."""

import os
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

from royals_rules.language.layering.glance import Glance
from royals_rules.language.layering.sources import SUFFIXES
from royals_rules.support import bundled
from royals_rules.support.problems import Problem, make_problem, refuse

_HOME = "variants"  # in this folder, a file is taken for a variant unless it is plainly not one


def _git(*arguments: str) -> list[str]:
    """Return the paths that a git command lists."""
    try:
        done = subprocess.run(["git", *arguments], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        raise refuse("--commit", "bad-argument", "commands.validate.no_repository") from None
    return [os.fsdecode(name) for name in done.stdout.split(b"\0") if name]


def _real(paths: Iterable[str | Path]) -> set[str]:
    """Return the paths in one spelling, whatever links lead to them."""
    return {os.path.normcase(os.path.realpath(path)) for path in paths if "\0" not in str(path)}


def _is_variant(name: str) -> bool:
    """Return whether a file of the repository is to be checked as a variant."""
    if not name.lower().endswith(SUFFIXES):
        return False
    glance = Glance(name)
    if Path(name).parts[0] == _HOME and not Path(name).name.startswith("."):
        return not glance.is_something_else()
    return glance.is_a_variant()


class Commit:
    """What is about to be committed in the repository of the current folder."""

    def __init__(self) -> None:
        # pre-commit sets these when it checks commits that are made already, as before a push.
        first, last = (os.environ.get(f"PRE_COMMIT_{end}_REF") for end in ("FROM", "TO"))
        span = f"{first}...{last}" if first and last else "--cached"
        self._tracked = _git("ls-files", "-z")
        self._changed = _git("diff", "--name-only", "--no-renames", "--relative", "-z", span, "--")
        self._untracked = _real(_git("ls-files", "--others", "--exclude-standard", "-z"))

    def variants(self, names: list[str]) -> list[str]:
        """Return the variants among these names, and those made of any file that changes.

        A folder or a bundled name is kept as it is.
        """
        named = [
            name
            for name in names
            if os.path.isdir(name) or name in bundled.variants() or _is_variant(name)
        ]
        changed, seen = _real([*names, *self._changed]), set(map(os.path.normpath, named))
        return named + [
            name
            for name in self._tracked
            if os.path.normpath(name) not in seen
            and _is_variant(name)
            and _real(Glance(name).files()) & changed
        ]

    def left_out(self, name: str) -> Iterator[Problem]:
        """Yield a problem for each file of a variant that is here, but would not be in a clone."""
        for path in dict.fromkeys(Glance(name).files()):
            if _real([path]) & self._untracked:
                file = os.path.normpath(path)
                yield make_problem(name, "missing-file", "commands.validate.not_added", file=file)
