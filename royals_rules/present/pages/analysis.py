"""Self-contained HTML pages."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from royals_rules.present.pages.rendering import render
from royals_rules.support.blocks import Block
from royals_rules.support.text import clean

if TYPE_CHECKING:
    from royals_rules.analysis.compare import Comparison
    from royals_rules.analysis.report import Report

_FLAG_OR_KEY = re.compile(r"`((?:--|royals |[a-z]+\.)[^`<]*)`")


def _html(block: Block) -> str:
    """Flags and keys are set as code. The text is escaped first, so a name can open no tag."""
    return _FLAG_OR_KEY.sub(r"<code>\1</code>", block.to_html())


def analysis_page(result: Report | Comparison) -> str:
    from royals_rules.analysis.metrics import METRICS
    from royals_rules.analysis.report import Report
    from royals_rules.present.pages.charts import difference_charts, profile_charts

    galleries = (
        {}
        if isinstance(result, Report)
        else {"The differences, B less A": list(difference_charts(result))}
    )
    for count, figures in result.by_players.items():
        if isinstance(result, Report):
            sides = [("", result._words, figures)]
        else:
            sides = [
                (name, w, figures[name.lower()])
                for name, w in zip("AB", result._words, strict=True)
            ]
        galleries[f"With {count} players"] = list(profile_charts(sides))
    head, *blocks = result._blocks()
    tables_begin = [block.title for block in blocks].index("Measures")
    title, _, scope = head.title.rpartition(": ")
    return render(
        "analysis.html",
        title=title,
        notes=[scope, *head.paragraphs],
        opening=map(_html, blocks[:tables_begin]),
        galleries=galleries,
        tables=map(_html, blocks[tables_begin:]),
        metrics=METRICS.values(),
        command=clean(result.command),
    )
