"""Makes one problem of a cause that touches many rows of a sheet."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from royals_rules.support.messages import Message, joined
from royals_rules.support.problems import Problem, tidy

# Whatever these cells hold, one change mends them all.
_ONE_CAUSE = ("missing-key", "missing-file", "bad-id", "duplicate-key", "unknown-key", "same-name")
_MOST_CAUSES = 5  # of one code in one column; with more, the column is not what it was taken for
_ROWS_LISTED = 10


def row_numbers(rows: list[int]) -> Message:
    """Return the numbers of some rows, cut short if they are many."""
    return joined([*rows[:_ROWS_LISTED], *["…"] * (len(rows) > _ROWS_LISTED)])


def _as_one(problems: list[Problem]) -> Problem:
    first, *others = problems
    rows = sorted({each.line for each in others} - {first.line})
    if not rows:
        return first
    help = Message("sheets.also_in", help=first.help, count=len(rows), rows=row_numbers(rows))
    return replace(first, help=help)


def once_for_each_cause(problems: list[Problem]) -> list[Problem]:
    """Return the problems tidied, with those that a sheet's column repeats made one."""
    kept, columns = [], defaultdict(list)
    for problem in tidy(problems):
        if cell := problem.place.source.cell:
            column = 0 if problem.code in ("missing-key", "unread-cells") else cell.column
            kind = problem.code, getattr(problem.message, "key", "")
            columns[problem.file, cell.tab, column, kind].append(problem)
        else:
            kept.append(problem)
    for alike in columns.values():
        causes = defaultdict(list)
        for problem in alike:
            causes[problem.message].append(problem)
        is_one = alike[0].code in _ONE_CAUSE or len(causes) > _MOST_CAUSES
        kept += [_as_one(alike)] if is_one else map(_as_one, causes.values())
    return tidy(kept)
