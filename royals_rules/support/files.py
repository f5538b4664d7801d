"""Writes users' files: whole or not at all, never over an old one unasked, and never over an input."""

import contextlib
import errno
import os
import shutil
import stat
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, make_problem, refuse
from royals_rules.support.scratch import flush, scratch_in
from royals_rules.support.system_errors import cause_of
from royals_rules.support.text import words_joined

_LONGEST_STEM = 48  # characters, each of up to four bytes


class UnwrittenFile(VariantError):
    """A file could not be written. `partial` is what the call had worked out, or None."""

    partial: Any = None


def unwritable(path: Path | str, cause: str | OSError) -> UnwrittenFile:
    """Return the error for a file that cannot be written."""
    if isinstance(cause, OSError):
        cause = cause_of(cause)
    problem = make_problem(str(path), "unwritable-file", "output.unwritable", cause=cause)
    return UnwrittenFile([problem])


@contextlib.contextmanager
def attach_partial_result(result: Callable[[], Any]) -> Iterator[None]:
    """Let the error carry a call's result, if a file cannot be written inside."""
    try:
        yield
    except UnwrittenFile as error:
        error.partial = result()
        raise


def same_file(one: Path, other: Path) -> bool:
    """Return whether two paths lead to one file, which need not exist yet."""
    try:
        return os.path.realpath(one) == os.path.realpath(other) or os.path.samefile(one, other)
    except (OSError, ValueError):
        return False


@dataclass
class _Call:
    """The files that one command, or one call from Python, rests on and means to write."""

    inputs: set[Path] = field(default_factory=set)
    outputs: set[Path] = field(default_factory=set)


_call: ContextVar[_Call | None] = ContextVar("call", default=None)


@contextlib.contextmanager
def guarding_inputs() -> Iterator[None]:
    """Refuse any output that is an input of the work inside, as soon as both are known.

    Put it round each command, and on each public function that writes a file.
    """
    token = _call.set(_Call())
    try:
        yield
    finally:
        _call.reset(token)


def _keep_apart(outputs: Iterable[Path], inputs: set[Path]) -> None:
    for output in filter(os.path.exists, outputs):
        if any(same_file(output, each) for each in inputs):
            raise refuse(str(output), "output-is-input", "output.is_input")


def note_inputs(paths: Iterable[Path]) -> None:
    """Say that the call under way rests on these files."""
    if call := _call.get():
        new = set(paths) - call.inputs
        _keep_apart(call.outputs, new)
        call.inputs |= new


def check_writable(path: Path, force: bool) -> None:
    """Refuse a path that cannot be written, so that this is known before any long work."""
    if call := _call.get():
        _keep_apart([path], call.inputs)
        call.outputs.add(path)
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise unwritable(path, Message("output.not_a_file"))
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        is_loop = error.errno == errno.ELOOP
        raise unwritable(path, Message("output.link_loop") if is_loop else error) from None
    except ValueError as error:
        raise unwritable(path, str(error)) from None
    if os.path.lexists(path) and not force:
        raise refuse(str(path), "file-exists", "output.exists")
    folder = os.path.dirname(os.path.realpath(path))
    if not os.path.isdir(path.parent) or not os.path.isdir(folder):
        raise unwritable(path, Message("output.no_folder"))
    if not os.access(folder, os.W_OK):
        raise unwritable(path, Message("output.read_only"))


def file_stem(title: str, joiner: str) -> str:
    """Return a title's words as a file's name, without its ending. It may be empty.

    Titles that differ only in case or in the form of their accents give the same one.
    """
    encoding = sys.getfilesystemencoding()  # an old locale's lacks most letters
    folded = unicodedata.normalize("NFKC", title).casefold()
    writable = folded.encode(encoding, "replace").decode(encoding)
    return words_joined(writable, joiner)[:_LONGEST_STEM].strip(joiner)


def free_name(path: Path) -> Path:
    """Return the first of `games-1.csv`, `games-2.csv` and so on that is not taken."""
    paths = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(each for each in paths if not os.path.lexists(each))


def _put_in_place(scratch: Path, path: Path, force: bool) -> None:
    """Give a finished file its name, or else another, which the error tells."""
    real = Path(os.path.realpath(path))
    try:
        check_writable(path, force)
        if real.exists():
            shutil.copymode(real, scratch)
        os.replace(scratch, real)
    except (OSError, VariantError) as error:
        (problem,) = (
            error if isinstance(error, VariantError) else unwritable(path, error)
        ).problems
        spare = free_name(real if path.is_symlink() else path)
        try:
            os.rename(scratch, spare)
        except OSError:
            raise UnwrittenFile([problem]) from None
        kept = make_problem(
            str(path), problem.code, "output.kept", fault=problem.message, file=str(spare)
        )
        raise UnwrittenFile([kept]) from None


@contextlib.contextmanager
def new_file(path: Path, force: bool) -> Iterator[Path]:
    """Yield a scratch file beside `path`, which takes its place if all goes well."""
    check_writable(path, force)
    folder = Path(os.path.realpath(path)).parent
    try:
        with scratch_in(folder) as scratch:
            yield scratch
            flush(scratch)
            _put_in_place(scratch, path, force)
        flush(folder)
    except OSError as error:
        raise unwritable(path, error) from None


def write_file(path: Path, content: str | bytes, force: bool) -> None:
    """Write text, as UTF-8, or bytes to a file, whole or not at all."""
    with new_file(path, force) as scratch:
        scratch.write_bytes(
            content.encode(errors="replace") if isinstance(content, str) else content
        )
