"""The CSV of `simulate`: a row for each game and seat."""

import contextlib
import csv
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TextIO

from royals_rules.simulation.arena import Batch
from royals_rules.simulation.compiled.facts import SHARE
from royals_rules.support.files import new_file, unwritable
from royals_rules.support.problems import bad_argument

CsvTarget = str | os.PathLike[str] | TextIO
RowWriter = Callable[[Batch], None]
_HEADINGS = ("game", "seat", "bot", "score", "win")


def _rows_of(batch: Batch) -> Iterator[tuple[object, ...]]:
    names = [slot.name for slot in batch.arm.lineup.slots]
    columns = (values.T.tolist() for values in (batch.slots, batch["scores"], batch["shares"]))
    for number, game in enumerate(zip(*columns, strict=True), start=batch.first + 1):
        for seat, (slot, score, share) in enumerate(zip(*game, strict=True), start=1):
            yield number, seat, names[slot], int(score), f"{share / SHARE:.12g}"


@contextlib.contextmanager
def _writing(stream: TextIO, name: str, line_end: str) -> Iterator[RowWriter]:
    """Yield what writes a batch's rows. A failure waits for the end, so that the run is not lost."""
    writer = csv.writer(stream, lineterminator=line_end)
    failures: list[OSError] = []

    def write(rows: Iterable[Iterable[object]]) -> None:
        if failures:
            return
        try:
            writer.writerows(rows)
            stream.flush()
        except BrokenPipeError:  # the reader has had enough
            raise
        except OSError as error:
            failures.append(error)

    writer.writerow(_HEADINGS)  # it waits in the buffer for the first rows
    yield lambda batch: write(_rows_of(batch))
    if failures:
        raise unwritable(name, failures[0])


@contextlib.contextmanager
def csv_rows(target: CsvTarget | None, force: bool) -> Iterator[RowWriter | None]:
    """Yield what writes a batch's rows to a path or an open file, or None if none are wanted."""
    if target is None:
        yield None
    elif isinstance(target, str | os.PathLike):
        with (
            new_file(Path(target), force) as scratch,
            scratch.open("w", encoding="utf-8", newline="") as file,
            _writing(file, str(target), "\r\n") as write,
        ):
            yield write
    elif hasattr(target, "write"):
        # An open file turns this into the system's own line end.
        with _writing(target, str(getattr(target, "name", "csv")), "\n") as write:
            yield write
    else:
        raise bad_argument("csv", "commands.not_a_path", value=repr(target))
