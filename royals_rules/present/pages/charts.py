"""Charts with error bars, as static SVG."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from royals_rules.analysis.compare import Comparison
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.summaries.comparison import verdict
from royals_rules.analysis.summaries.report import Figures
from royals_rules.simulation.statistics import Estimate
from royals_rules.support.extras import need
from royals_rules.wording.words import Words

Spec = dict[str, Any]
Point = tuple[object, str, Estimate]  # its place along the axis, its series, and its figure

# Okabe and Ito's colours, which colour-blind readers can tell apart. Shapes serve in print.
_COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333", "#8c6d31"]
_VERDICT_COLOURS = {
    "better": "#007a58",
    "worse": "#c24a00",
    "changed": "#0072b2",
    "unclear": "#8a8a8a",
}
_WIDTH, _HEIGHT = 290, 170
_LONGEST_LABEL = 22
_CONFIG = {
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
class Chart:
    title: str
    caption: str
    svg: str


def _svg(rows: list[Spec], layers: list[Spec], width: int = _WIDTH, height: int = _HEIGHT) -> str:
    spec = {
        "data": {"values": rows},
        "layer": layers,
        "width": width,
        "height": height,
        "config": _CONFIG,
    }
    return str(need("vl_convert", "html").vegalite_to_svg(spec, allowed_base_urls=[]))


def _label(name: str) -> str:
    """Isolated, so that a Persian name does not reorder what stands round it."""
    return f"\u2068{name[:_LONGEST_LABEL]}{'…' * (len(name) > _LONGEST_LABEL)}\u2069"


def _field(name: str, **more: Any) -> Spec:
    return {"field": name, "type": "quantitative", **more}


def _rates(
    points: Iterable[Point],
    axis: str,
    bars: bool,
    fair: float | None = None,
    among: Iterable[str] = (),
) -> str:
    """Charts with the same series `among` them give each the same colour."""
    rows = [
        {"x": x, "series": _label(name), **vars(found)}
        for x, name, found in points
        if found.value is not None
    ]
    shown = list(dict.fromkeys(row["series"] for row in rows))
    names = list(dict.fromkeys([*map(_label, among), *shown]))
    series: Spec = {"field": "series", "type": "nominal", "scale": {"domain": names}}
    series["legend"] = {"values": shown} if len(names) > 1 else None
    colours = {"range": _COLOURS} if len(names) <= len(_COLOURS) else {"scheme": "tableau20"}
    x = {
        "field": "x",
        "type": "ordinal",
        "title": axis,
        "axis": {"labelAngle": 0, "labelOverlap": "greedy", "labelSeparation": 4},
    }
    place: Spec = {"x": x} | ({"xOffset": {"field": "series", "sort": names}} if bars else {})
    colour = {"color": series | {"scale": {"domain": names, **colours}}}
    height = {"y": _field("value", title=None, axis={"format": ".0%", "tickCount": 5})}
    ends = {"y": _field("low"), "y2": {"field": "high"}}
    layers = [{"mark": "bar" if bars else "line", "encoding": place | height | colour}]
    if not bars:
        dots = {"type": "point", "filled": True, "opacity": 1, "size": 28}
        layers.append({"mark": dots, "encoding": place | height | colour | {"shape": series}})
    layers.append({"mark": {"type": "rule", "strokeWidth": 1.5}, "encoding": place | ends})
    if fair is not None:
        layers.append(
            {
                "mark": {"type": "rule", "strokeDash": [4, 3], "color": "#555"},
                "encoding": {"y": {"datum": fair}},
            }
        )
    return _svg(rows, layers)


def profile_charts(sides: Sequence[tuple[str, Words, Figures]]) -> Iterator[Chart]:
    """The charts of one number of players; `sides` is one variant's figures, or two."""
    fair = 1 / sides[0][2]["sides"]
    seats = [(s["seat"], name, s["win_rate"]) for name, _, f in sides for s in f["seats"]]
    yield Chart(
        "Wins by seat", "The dashed line is a fair share.", _rates(seats, "seat", True, fair)
    )
    cast = [w.name(id) for _, w, figures in sides for id in figures["characters"]]
    for name, w, figures in sides:
        picks = [
            (round, w.name(id), rate)
            for id, found in figures["characters"].items()
            for round, rate in enumerate(found["pick_rate_by_round"], start=1)
        ]
        title = "Picks by round" + f" in {name}" * (len(sides) > 1)
        yield Chart(
            title,
            "Each character's share of the round's picks.",
            _rates(picks, "round", False, among=cast),
        )
    scores = [(b["from"], name, b["share"]) for name, _, f in sides for b in f["score_spread"]]
    caption = "The share of players who end on each score; the end bars hold all beyond them."
    yield Chart("Score spread", caption, _rates(scores, "final score", True))
    lead = [
        (at, name, rate)
        for name, _, f in sides
        for at, rate in enumerate(f["leader_wins"], start=1)
    ]
    caption = "How often the sole leader after a round goes on to win."
    yield Chart("The lead over time", caption, _rates(lead, "round", False, fair))


def difference_charts(result: Comparison) -> Iterator[Chart]:
    for name, metric in METRICS.items():
        rows = [
            {
                "x": f"{count} players",
                "verdict": verdict(metric, found) or "unclear",
                **vars(found["difference"]),
            }
            for count, figures in result.by_players.items()
            if (found := figures["metrics"].get(name))
            and found["difference"].value is not None
            and figures["games"] > 1
        ]
        if not rows:
            continue
        reach = 1.15 * max(
            metric.matters, *(abs(row[end]) for row in rows for end in ("low", "high"))
        )
        scale = {"domain": list(_VERDICT_COLOURS), "range": list(_VERDICT_COLOURS.values())}
        y = {"y": {"field": "x", "type": "ordinal", "title": None}}
        shared = y | {"color": {"field": "verdict", "scale": scale, "legend": None}}
        axis = {"format": "+.1~%" if metric.is_share else "+~f", "tickCount": 5}
        x = _field("value", title=None, scale={"domain": [-reach, reach], "nice": False}, axis=axis)
        words = {"type": "text", "align": "left", "dx": 8, "x": "width"}
        layers: list[Spec] = [
            {
                "mark": {"type": "rule", "color": "#555"},
                "encoding": {"x": {"datum": 0, "type": "quantitative"}},
            },
            {
                "mark": {"type": "rule", "strokeWidth": 2},
                "encoding": shared | {"x": _field("low"), "x2": {"field": "high"}},
            },
            {
                "mark": {"type": "point", "filled": True, "opacity": 1, "size": 45},
                "encoding": shared | {"x": x},
            },
            {"mark": words, "encoding": shared | {"text": {"field": "verdict"}}},
        ]
        yield Chart(metric.title, metric.meaning, _svg(rows, layers, 210, 20 * len(rows)))
