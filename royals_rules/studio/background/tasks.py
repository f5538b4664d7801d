"""What the second process is sent to do. Each takes a token and a listener last."""

from __future__ import annotations

import io
import tempfile
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from royals_rules.analysis.compare import Comparison, compare
from royals_rules.analysis.early import EarlyFigures, early_figures
from royals_rules.analysis.improving.improve import Improvement, improve
from royals_rules.analysis.playtests.playtests import Playtests, playtests
from royals_rules.analysis.records import Finding
from royals_rules.analysis.report import Report, report
from royals_rules.api.card_sheets import print_cards
from royals_rules.api.rulebooks import rules
from royals_rules.engine.native import jit
from royals_rules.present.pages.analysis import analysis_page
from royals_rules.studio.storage.snapshot import Snapshot
from royals_rules.support.cores import run_aside
from royals_rules.support.progress import CancelToken, OnProgress, Stage, Task

SEED = 1  # the same rules always get the same verdict, which the command line can repeat


@dataclass(frozen=True)
class Printout:
    """A file to download, and what should be said of it. It is empty if there is nothing to print."""

    content: bytes = field(repr=False)
    notes: list[str]


def load_engine(cancel: CancelToken, on_progress: OnProgress) -> bool:
    """Compile all of the engine, or find it compiled, so that no later call waits for that.

    It pays no heed to the token, which cannot stop a compile. So a stop ends the whole process.
    """
    task, entries = Task(on_progress=on_progress), jit.entries()
    for done, entry in enumerate(entries):
        report_progress = partial(task.report, Stage.COMPILING, done, len(entries))
        run_aside(partial(jit.load, entry), report_progress)
    return True


def measure_early(
    a: Snapshot, b: Snapshot, players: int | None, cancel: CancelToken, on_progress: OnProgress
) -> EarlyFigures:
    """Return the first figures of a change."""
    return early_figures(a.load(), b.load(), players, SEED, Task(cancel, on_progress))


def compare_fully(
    a: Snapshot,
    b: Snapshot,
    options: dict[str, Any],
    cancel: CancelToken,
    on_progress: OnProgress,
) -> Comparison:
    """Return the verdict on a change. `options` are further arguments of `compare`."""
    return compare(a.load(), b.load(), seed=SEED, cancel=cancel, on_progress=on_progress, **options)


def find_faults(
    snapshot: Snapshot,
    first: list[Finding],
    options: dict[str, Any],
    cancel: CancelToken,
    on_progress: OnProgress,
) -> Report:
    """Return what is wrong with a variant, with the remedies that were seen to help."""
    return report(
        snapshot.load(), seed=SEED, first=first, cancel=cancel, on_progress=on_progress, **options
    )


def find_proposals(
    snapshot: Snapshot, options: dict[str, Any], cancel: CancelToken, on_progress: OnProgress
) -> Improvement:
    """Return the changes that meet a variant's aims and mend its faults."""
    found = improve(snapshot.load(), seed=SEED, cancel=cancel, on_progress=on_progress, **options)
    # The studio applies their settings, and a variant need not be sent from process to process.
    return replace(found, proposals=[replace(each, _variant=None) for each in found.proposals])  # type: ignore[arg-type]


def sum_up_playtests(folder: Path, cancel: CancelToken, on_progress: OnProgress) -> Playtests:
    """Return what people's games show."""
    return playtests(folder, cancel=cancel, on_progress=on_progress)


def _zipped(files: Iterable[Path]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for file in files:
            archive.write(file, file.name)
    return content.getvalue()


def make_cards(
    snapshot: Snapshot,
    owned: Snapshot | None,
    options: dict[str, Any],
    cancel: CancelToken,
    on_progress: OnProgress,
) -> Printout:
    """Return the cards as a PDF, or as images in a ZIP file: all, or those that `owned` lacks."""
    is_pdf = options["format"] == "pdf"
    with tempfile.TemporaryDirectory(prefix="royals-") as scratch:
        printed = print_cards(
            snapshot.load(),
            out=Path(scratch, "cards.pdf" if is_pdf else "cards"),
            changed_from=owned.load() if owned else None,
            **options,
        )
        content = b""
        if printed.file:
            content = printed.file.read_bytes() if is_pdf else _zipped(printed.files)
    return Printout(content, [*str(printed).splitlines(), *printed.warnings])


def make_rulebook(
    snapshot: Snapshot, language: str, cancel: CancelToken, on_progress: OnProgress
) -> Printout:
    """Return the rulebook as a PDF."""
    with tempfile.TemporaryDirectory(prefix="royals-") as scratch:
        path = Path(scratch, "rules.pdf")
        book = rules(snapshot.load(), out=path, language=language)
        return Printout(path.read_bytes(), book.warnings)


def make_page(
    result: Report | Comparison, language: str, cancel: CancelToken, on_progress: OnProgress
) -> Printout:
    """Return a report or a verdict as a page that stands alone."""
    return Printout(analysis_page(result, language).html.encode(), [])
