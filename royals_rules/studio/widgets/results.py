"""The library's results on a page, where buttons stand for the commands that they name."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from nicegui import ui

from royals_rules.present.pages.analysis import block_html
from royals_rules.studio.model.charts import Galleries
from royals_rules.studio.widgets.tags import tag, with_code
from royals_rules.studio.widgets.words import language, said, say
from royals_rules.support.blocks import Block
from royals_rules.support.messages import Message, without_commands


def blocks(shown: Iterable[Block]) -> None:
    """Add blocks. The library escapes their text, and the page sanitises them once more."""
    plain = (
        replace(
            block,
            paragraphs=[without_commands(each) for each in block.paragraphs],
            items=[without_commands(each) for each in block.items],
        )
        for block in shown
    )
    ui.html("".join(block_html(block, language()) for block in plain)).classes("prose")


def charts(galleries: Galleries | None) -> None:
    """Add charts, or a bar while they are being drawn."""
    if galleries is None:
        tag("progress", aria_label=say("starting"))
        return
    about = "analysis_page.about_bars" if galleries else "analysis_page.no_charts"
    with_code(said(Message(about)), "p", "muted")
    for heading, gallery in galleries.items():
        tag("h3", text=said(heading))
        with tag("div", "charts"):
            for chart in gallery:
                with tag("figure"):
                    with tag("figcaption"):
                        tag("strong", text=said(chart.title))
                        tag("small", text=said(chart.caption))
                    tag("img", src=chart.picture.link, alt=said(chart.title))
