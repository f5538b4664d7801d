"""A result's charts as pictures. They are those of the pages that `--html` writes."""

from __future__ import annotations

from dataclasses import dataclass

from royals_rules.analysis.records import ComparisonRecord, ReportRecord
from royals_rules.present.pages.analysis import galleries_of
from royals_rules.present.pages.drawing import drawn
from royals_rules.studio.model.served import Served, ServedFiles


@dataclass(frozen=True)
class DrawnChart:
    """A picture, and the messages that go above it."""

    title: str
    caption: str
    picture: Served


Galleries = dict[str, list[DrawnChart]]  # by heading


def drawn_charts(
    result: ReportRecord | ComparisonRecord, language: str, files: ServedFiles
) -> Galleries:
    """Return the charts, or none if they cannot be drawn on this computer."""
    galleries = galleries_of(result, language)
    pictures = drawn([chart.spec for charts in galleries.values() for chart in charts])
    if pictures is None:
        return {}
    served = (files.add(svg.encode(), "image/svg+xml") for svg in pictures)
    return {
        heading: [DrawnChart(chart.title, chart.caption, next(served)) for chart in charts]
        for heading, charts in galleries.items()
    }
