"""Estimates with error bars, as Vega-Lite specifications."""

from __future__ import annotations

import string
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from royals_rules.simulation.statistics import Estimate
from royals_rules.support.catalogue import template
from royals_rules.support.messages import worded
from royals_rules.support.text import isolated

Spec = dict[str, Any]  # a part of a Vega-Lite specification

# Okabe and Ito's colours, which colour-blind readers can tell apart. Shapes serve in print.
_COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333", "#8c6d31"]
_WIDTH, _HEIGHT = 290, 170
_DIFFERENCES_WIDTH, _ROW_HEIGHT = 210, 20
_BARS_WIDTH = 250
_MARGIN = 1.15  # how much longer an axis of differences is than it need be
_LONGEST_LABEL = 22
_CONFIG: Spec = {
    "font": "sans-serif",
    "view": {"stroke": None},
    "axis": {
        "labelFontSize": 11,
        "titleFontSize": 11,
        "titleFontWeight": "normal",
        "gridColor": "#e8e8e8",
    },
    "legend": {"orient": "bottom", "title": None, "labelFontSize": 11, "columns": 3},
}


@dataclass(frozen=True)
class Point:
    """One bar or dot of `plot_rates`."""

    place: int  # along the axis: a seat, a round or a score
    series: str
    rate: Estimate


@dataclass(frozen=True)
class Bar:
    """One bar of `plot_bars`."""

    name: str
    series: str
    rate: Estimate


@dataclass(frozen=True, kw_only=True)
class DifferenceRow:
    """One row of `plot_differences`."""

    title: str
    difference: Estimate
    label: str
    colour: str


def _spec(rows: list[Spec], layers: list[Spec], language: str, width: int, height: int) -> Spec:
    config = dict(_CONFIG)
    digits = template(language, "digits")
    if digits != string.digits:
        decimal, _, minus, percent = list(template(language, "number_marks"))
        marks = {"decimal": decimal, "minus": minus, "percent": percent}
        config["locale"] = {"number": {"numerals": list(digits), **marks}}
    return {
        "data": {"values": rows},
        "layer": layers,
        "width": width,
        "height": height,
        "config": config,
    }


def _label(name: str, language: str) -> str:
    """Return a name cut to length. A Persian one is isolated, so that it reorders nothing round it."""
    text = worded(name, language)
    if len(text) > _LONGEST_LABEL:
        # The end stays too, as it may be all that tells two names apart.
        text = f"{text[: _LONGEST_LABEL // 2]}…{text[-_LONGEST_LABEL // 2 :]}"
    # Firefox draws no left-to-right label that is isolated.
    is_right_to_left = any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
    return isolated(text) if is_right_to_left else text


def _field(name: str, **more: Any) -> Spec:
    return {"field": name, "type": "quantitative", **more}


def plot_rates(
    points: Iterable[Point],
    language: str,
    *,
    axis: str,
    mark: Literal["bar", "line"],
    fair_share: float | None = None,
    all_series: Iterable[str] = (),
) -> Spec:
    """Draw rates along an axis. Charts with the same `all_series` give each the same colour."""
    rows: list[Spec] = [
        {"x": point.place, "series": _label(point.series, language), **vars(point.rate)}
        for point in points
        if point.rate.value is not None
    ]
    shown = list(dict.fromkeys(row["series"] for row in rows))
    names = list(dict.fromkeys([*(_label(name, language) for name in all_series), *shown]))
    series: Spec = {"field": "series", "type": "nominal", "scale": {"domain": names}}
    series["legend"] = {"values": shown} if len(names) > 1 else None
    colours = {"range": _COLOURS} if len(names) <= len(_COLOURS) else {"scheme": "tableau20"}
    labels = {"labelAngle": 0, "labelOverlap": "greedy", "labelSeparation": 4, "format": "d"}
    place: Spec = {
        "x": {"field": "x", "type": "ordinal", "title": worded(axis, language), "axis": labels}
    }
    if mark == "bar":
        place["xOffset"] = {"field": "series", "sort": names}
    colour = {"color": series | {"scale": {"domain": names, **colours}}}
    height = {"y": _field("value", title=None, axis={"format": ".0%", "tickCount": 5})}
    ends = {"y": _field("low"), "y2": {"field": "high"}}
    layers: list[Spec] = [{"mark": mark, "encoding": place | height | colour}]
    if mark == "line":
        dots = {"type": "point", "filled": True, "opacity": 1, "size": 28}
        layers.append({"mark": dots, "encoding": place | height | colour | {"shape": series}})
    layers.append({"mark": {"type": "rule", "strokeWidth": 1.5}, "encoding": place | ends})
    if fair_share is not None:
        dashed = {"type": "rule", "strokeDash": [4, 3], "color": "#555"}
        layers.append({"mark": dashed, "encoding": {"y": {"datum": fair_share}}})
    return _spec(rows, layers, language, _WIDTH, _HEIGHT)


def plot_bars(bars: Sequence[Bar], language: str, *, fair_share: float | None = None) -> Spec:
    """Draw a rate for each of some named things, as bars that lie on their sides."""
    rows: list[Spec] = [
        {
            "name": _label(bar.name, language),
            "series": _label(bar.series, language),
            **vars(bar.rate),
        }
        for bar in bars
        if bar.rate.value is not None
    ]
    names = list(dict.fromkeys(_label(bar.series, language) for bar in bars))
    place: Spec = {
        "y": {"field": "name", "type": "nominal", "title": None, "sort": None},
        "yOffset": {"field": "series", "sort": names},
    }
    colour: Spec = {"field": "series", "scale": {"domain": names, "range": _COLOURS}}
    if len(names) == 1:
        colour["legend"] = None
    axis = {"format": ".0%", "tickCount": 5}
    length = _field("value", title=None, scale={"domain": [0, 1]}, axis=axis)
    ends = {"x": _field("low"), "x2": {"field": "high"}}
    layers: list[Spec] = [
        {"mark": "bar", "encoding": place | {"x": length, "color": colour}},
        {"mark": {"type": "rule", "strokeWidth": 1.5}, "encoding": place | ends},
    ]
    if fair_share is not None:
        dashed = {"type": "rule", "strokeDash": [4, 3], "color": "#555"}
        layers.append({"mark": dashed, "encoding": {"x": {"datum": fair_share}}})
    height = (_ROW_HEIGHT + 4) * len({row["name"] for row in rows})
    return _spec(rows, layers, language, _BARS_WIDTH, height)


def plot_differences(
    rows: Sequence[DifferenceRow], language: str, *, least_reach: float, is_share: bool
) -> Spec:
    """Draw differences about a line at 0, on an axis that goes at least `least_reach` each way."""
    values = [
        {
            "x": _label(row.title, language),
            "label": worded(row.label, language),
            "colour": row.colour,
            **vars(row.difference),
        }
        for row in rows
    ]
    ends = [abs(end) for row in rows for end in (row.difference.low, row.difference.high)]
    reach = _MARGIN * max(least_reach, *ends)
    each_row = {
        "y": {"field": "x", "type": "ordinal", "title": None, "sort": None},
        "color": {"field": "colour", "type": "nominal", "scale": None},
    }
    axis = {"format": "+.1~%" if is_share else "+~f", "tickCount": 5, "labelSeparation": 6}
    value = _field("value", title=None, scale={"domain": [-reach, reach], "nice": False}, axis=axis)
    layers: list[Spec] = [
        {
            "mark": {"type": "rule", "color": "#555"},
            "encoding": {"x": {"datum": 0, "type": "quantitative"}},
        },
        {
            "mark": {"type": "rule", "strokeWidth": 2},
            "encoding": each_row | {"x": _field("low"), "x2": {"field": "high"}},
        },
        {
            "mark": {"type": "point", "filled": True, "opacity": 1, "size": 45},
            "encoding": each_row | {"x": value},
        },
        {
            "mark": {"type": "text", "align": "left", "dx": 8, "x": "width"},
            "encoding": each_row | {"text": {"field": "label"}},
        },
    ]
    return _spec(values, layers, language, _DIFFERENCES_WIDTH, _ROW_HEIGHT * len(rows))
