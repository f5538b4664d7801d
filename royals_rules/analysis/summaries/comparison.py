"""A comparison as a verdict, text and tables."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from royals_rules.analysis.findings.ranking import Finding
from royals_rules.analysis.metrics import METRICS, Metric
from royals_rules.analysis.summaries.report import UNFINISHED, Figures, middle, scope
from royals_rules.simulation.figures import INTERVALS, interval, percent, point
from royals_rules.simulation.results import cut_short
from royals_rules.support.blocks import Block
from royals_rules.support.messages import series
from royals_rules.wording.diff import SAME_RULES

if TYPE_CHECKING:
    from royals_rules.analysis.compare import Comparison

_VERDICTS = {"better": "Better", "worse": "Worse", "changed": "Different, for you to judge"}


def verdict(metric: Metric, found: Figures) -> str:
    if not found["significant"]:
        return ""
    lean = metric.better * found["difference"].value
    return "better" if lean > 0 else "worse" if lean < 0 else "changed"


def _is_slight(metric: Metric, found: Figures) -> bool:
    return bool(abs(found["difference"].value) < metric.matters)


def _shows(metric: Metric, found: Figures) -> bool:
    """A difference may be real, and still vanish in rounding."""
    return point(found["a"], metric.is_share) != point(found["b"], metric.is_share)


def verdicts(by_players: dict[int, Figures]) -> list[Finding]:
    """One for each metric and direction, the largest first."""
    ranked = []
    for name, metric in METRICS.items():
        cases = {
            n: each["metrics"][name] for n, each in by_players.items() if name in each["metrics"]
        }
        for code in _VERDICTS:
            own = {
                n: found
                for n, found in cases.items()
                if verdict(metric, found) == code and _shows(metric, found)
            }
            if not own:
                continue
            sizes = {n: abs(found["difference"].value) / metric.matters for n, found in own.items()}
            moves = "; ".join(
                f"{point(found['a'], metric.is_share)} → {point(found['b'], metric.is_share)} with {n} players"
                for n, found in own.items()
            )
            slight = ", slightly" * all(_is_slight(metric, found) for found in own.values())
            most = max(sizes, key=sizes.__getitem__)
            ranked.append(
                (sizes[most], Finding(code, most, name, f"{metric.title}{slight}: {moves}."))
            )
    return [finding for _, finding in sorted(ranked, key=lambda pair: -pair[0])]


def _headline(result: Comparison) -> str:
    noticed = {
        verdict(METRICS[name], found)
        for figures in result.by_players.values()
        for name, found in figures["metrics"].items()
        if found["significant"] and not _is_slight(METRICS[name], found)
    }
    is_worse = "worse" in noticed or any(each.code not in _VERDICTS for each in result.findings)
    if "better" in noticed:
        return (
            "A trade-off: some things got better, and some worse."
            if is_worse
            else "An improvement: something got better, and nothing noticeably worse."
        )
    if is_worse:
        return "A step back: something got worse, and nothing noticeably better."
    if result.findings:
        return "The game is different, but not noticeably better or worse."
    changes = [
        found["difference"]
        for each in result.by_players.values()
        for found in each["metrics"].values()
    ]
    if all(change.low == change.high == 0 for change in changes):
        return "No difference: every measure came out exactly the same."
    return "No difference can be seen with this many games."


def _reach(result: Comparison) -> Block:
    counts = result.by_players
    titles = {
        "in_play": "The change was in play",
        "winner_changed": "The winner changed",
        "winner_changed_by_replay": "…and in a replay of A",
    }
    rows = [
        [
            title,
            *("all" if each[key].value == 1 else interval(each[key]) for each in counts.values()),
        ]
        for key, title in titles.items()
    ]
    return Block(headings=["Share of games", *(f"{count} players" for count in counts)], rows=rows)


def _unclear(result: Comparison) -> Iterator[str]:
    for name, metric in METRICS.items():
        cases = {n: each["metrics"].get(name) for n, each in result.by_players.items()}
        counts = [n for n, found in cases.items() if found and not found["significant"]]
        if counts:
            yield metric.title.lower() + f" (with {series(counts)})" * (len(counts) < len(cases))


def _table(players: int, figures: Figures) -> Block:
    rows = []
    for name, found in figures["metrics"].items():
        metric = METRICS[name]
        a, b = (point(found[side], metric.is_share) for side in "ab")
        change = interval(found["difference"], metric.is_share, signed=True)
        rows.append((metric.title, a, b, change, verdict(metric, found)))
    return Block(headings=(f"{players} players", "A", "B", "Difference", ""), rows=rows)


def _characters(result: Comparison, players: int) -> Block:
    sides = [result.by_players[players][side]["characters"] for side in "ab"]
    names = {id: w.name(id) for w, side in zip(result._words, sides, strict=True) for id in side}
    rows = [
        [name, *(interval(side[id]["play_rate"]) if id in side else "" for side in sides)]
        for id, name in names.items()
    ]
    return Block(headings=(f"Played by, {players} players", "A", "B"), rows=rows)


def comparison_blocks(result: Comparison) -> Iterator[Block]:
    counts = result.by_players
    usual = counts[middle(counts)]
    truncated = sum(each[side]["truncated"] for each in counts.values() for side in "ab")
    title = f"{result.a} (A) against {'the change' if result.a == result.b else result.b} (B)"
    notes = [UNFINISHED] * (not result.finished) + cut_short(truncated)
    yield Block(f"{title}: {scope(counts, result.bots, result.seed)}", notes)
    changes = [
        change
        + f" [in {percent(rate.value)} of games]" * (rate.value < 1 and len(result.changes) > 1)
        for change, rate in zip(result.changes, usual["changes_in_play"], strict=True)
    ]
    yield Block("What changed", [SAME_RULES] * (not changes), changes)
    yield _reach(result)
    if any(each["deal_shifted"] for each in counts.values()):
        shifted = "The change shifts the deal itself: other cards come up, so the winner would often change anyway. The verdict allows for that."
        yield Block(paragraphs=[shifted])
    caveat = ["Greedy bots look only a round ahead; `--bots mcts:100` gives a second opinion."]
    yield Block(
        "Verdict",
        [_headline(result), *caveat * (result.bots == "greedy" and bool(result.findings))],
    )
    for code, heading in _VERDICTS.items():
        if own := [each.message for each in result.findings if each.code == code]:
            yield Block(heading, items=own)
    if new := [each.message for each in result.findings if each.code not in _VERDICTS]:
        yield Block("New faults", items=new)
    if unclear := "; ".join(_unclear(result)):
        yield Block("Could not be told apart with this many games", [f"{unclear.capitalize()}."])
    yield Block("Measures", [f"{INTERVALS} A verdict takes more, as many things are compared."])
    yield from (_table(count, figures) for count, figures in counts.items())
    yield _characters(result, middle(counts))
