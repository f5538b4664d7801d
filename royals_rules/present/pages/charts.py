"""The charts of a report and of a comparison. Their words are under `chart` in the catalogues."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from royals_rules.analysis.improving.record import ProposalFigures
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.names import answer_name, title_of
from royals_rules.analysis.records import ComparisonFigures, Status
from royals_rules.analysis.summaries.details import Profile, shows_characters
from royals_rules.present.pages.plotting import (
    Bar,
    DifferenceRow,
    Point,
    Spec,
    plot_bars,
    plot_differences,
    plot_rates,
)
from royals_rules.simulation.figures import counted_players
from royals_rules.support.messages import Message

_MOST_CHOICES = 8
_STATUS_COLOURS = {
    Status.BETTER: "#007a58",
    Status.WORSE: "#c24a00",
    Status.CHANGED: "#0072b2",
    Status.SAME: "#555555",
    Status.OPEN: "#8a8a8a",
}


@dataclass(frozen=True)
class Chart:
    """A picture, already in one language, and the messages that go above it."""

    title: Message
    caption: Message
    spec: Spec


def _seat_chart(profiles: Sequence[Profile], fair_share: float, language: str) -> Chart:
    points = [
        Point(seat["seat"], profile.label, seat["win_rate"])
        for profile in profiles
        for seat in profile.figures["seats"]
    ]
    axis = Message("chart.axis.seat")
    spec = plot_rates(points, language, axis=axis, mark="bar", fair_share=fair_share)
    return Chart(Message("chart.seats.title"), Message("chart.seats.caption"), spec)


def _pick_chart(profile: Profile, all_characters: Sequence[str], language: str) -> Chart:
    points = [
        Point(round, profile.names.card(id), rate)
        for id, character in profile.figures["characters"].items()
        for round, rate in enumerate(character["pick_rate_by_round"], start=1)
    ]
    axis = Message("chart.axis.round")
    spec = plot_rates(points, language, axis=axis, mark="line", all_series=all_characters)
    key = "chart.picks.title_in" if profile.label else "chart.picks.title"
    return Chart(Message(key, variant=profile.label), Message("chart.picks.caption"), spec)


def _score_chart(profiles: Sequence[Profile], language: str) -> Chart:
    points = [
        Point(score_bin["from"], profile.label, score_bin["share"])
        for profile in profiles
        for score_bin in profile.figures["score_spread"]
    ]
    spec = plot_rates(points, language, axis=Message("chart.axis.score"), mark="bar")
    return Chart(Message("chart.scores.title"), Message("chart.scores.caption"), spec)


def _front_runner_chart(profiles: Sequence[Profile], fair_share: float, language: str) -> Chart:
    points = [
        Point(round, profile.label, rate)
        for profile in profiles
        for round, rate in enumerate(profile.figures["leader_wins"], start=1)
    ]
    is_match = any(profile.names.rules.match for profile in profiles)
    axis = Message("chart.axis.game" if is_match else "chart.axis.round")
    spec = plot_rates(points, language, axis=axis, mark="line", fair_share=fair_share)
    caption = Message("chart.front_runner.in_match" if is_match else "chart.front_runner.caption")
    return Chart(Message("chart.front_runner.title"), caption, spec)


def _card_charts(profiles: Sequence[Profile], fair_share: float, language: str) -> Iterator[Chart]:
    """Yield how often each score card is taken, and how often those who end with it win."""
    cards = [
        (profile.names.card(id), profile.label, card)
        for profile in profiles
        for id, card in profile.figures["score_cards"].items()
    ]
    taken = [Bar(name, label, card["take_rate"]) for name, label, card in cards]
    wins = [Bar(name, label, card["win_rate"]) for name, label, card in cards]
    for key, bars, line in (("taken", taken, None), ("keeper_wins", wins, fair_share)):
        if any(bar.rate.value is not None for bar in bars):
            spec = plot_bars(bars, language, fair_share=line)
            yield Chart(Message(f"chart.{key}.title"), Message(f"chart.{key}.caption"), spec)


def _choice_charts(profiles: Sequence[Profile], language: str) -> Iterator[Chart]:
    """Yield how often each answer is given, for the first few choices that were ever asked."""
    bars: dict[Message, list[Bar]] = {}
    for label, names, figures in profiles:
        for choice in figures["choices"]:
            if choice["per_game"].value:
                name = title_of(names, choice)
                bars.setdefault(name, []).extend(
                    Bar(answer_name(names, choice["question"], answer), label, rate)
                    for answer, rate in choice["answers"].items()
                )
    for name, answers in list(bars.items())[:_MOST_CHOICES]:
        title = Message("chart.answers.title", choice=name)
        yield Chart(title, Message("chart.answers.caption"), plot_bars(answers, language))


def profile_charts(profiles: Sequence[Profile], language: str) -> Iterator[Chart]:
    """Yield the charts of one number of players, for one variant or for two."""
    fair_share = 1 / profiles[0].figures["sides"]
    all_characters = [
        profile.names.card(id) for profile in profiles for id in profile.figures["characters"]
    ]
    yield _seat_chart(profiles, fair_share, language)
    for profile in profiles:
        if shows_characters(profile.figures):
            yield _pick_chart(profile, all_characters, language)
    if any(
        seat["score"].high or seat["score"].low
        for profile in profiles
        for seat in profile.figures["seats"]
    ):
        yield _score_chart(profiles, language)
    yield _front_runner_chart(profiles, fair_share, language)
    yield from _card_charts(profiles, fair_share, language)
    yield from _choice_charts(profiles, language)


def difference_charts(
    by_players: Mapping[int, ComparisonFigures | ProposalFigures], language: str
) -> Iterator[Chart]:
    """Yield a chart for each metric, with its difference at each number of players."""
    for name, metric in METRICS.items():
        rows = []
        for players, figures in by_players.items():
            change = figures["metrics"].get(name)
            if not change or change["difference"].value is None or figures["games"] < 2:
                continue
            rows.append(
                DifferenceRow(
                    title=counted_players(players),
                    difference=change["difference"],
                    label=Message(f"verdict.label.{change['status']}"),
                    colour=_STATUS_COLOURS[Status(change["status"])],
                )
            )
        if rows:
            spec = plot_differences(
                rows, language, least_reach=metric.noticeable, is_share=metric.is_share
            )
            yield Chart(metric.title, metric.meaning, spec)
