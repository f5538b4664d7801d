"""The blocks that a report and a comparison share: trust, habits, cards and choices."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from royals_rules.analysis.names import answer_name, title_of
from royals_rules.analysis.records import SHAKY, Finding, VariantFigures
from royals_rules.simulation.figures import interval
from royals_rules.support.blocks import Block
from royals_rules.support.messages import Message
from royals_rules.wording.variant_names import VariantNames


class Profile(NamedTuple):
    """One variant's figures at one number of players."""

    label: str  # A or B, or nothing in a report
    names: VariantNames
    figures: VariantFigures


def shows_characters(figures: VariantFigures) -> bool:
    """Return whether any character was played, so that there is something to say of them."""
    return any(character["play_rate"].value for character in figures["characters"].values())


def warning_blocks(findings: Sequence[Finding]) -> list[Block]:
    """Return the warning that the players are in doubt, if there is one."""
    title = Message("trust.title")
    return [Block(title, [finding.message]) for finding in findings if finding.code == SHAKY]


def first_evening_blocks(notes: Sequence[Finding]) -> list[Block]:
    """Return where newcomers differ from practised players, if they do."""
    items = [note.message for note in notes]
    return [Block(Message("first_evening.title"), items=items)] if items else []


def habit_blocks(title: Message, sentences: Sequence[str]) -> list[Block]:
    """Return how good players play, if trained ones played."""
    return [Block(title, items=sentences)] if sentences else []


def _heading(key: str, profile: Profile) -> Message:
    heading = Message(f"details.{key}")
    return (
        Message("details.in_variant", heading=heading, variant=profile.label)
        if profile.label
        else heading
    )


def _score_card_rows(profiles: Sequence[Profile]) -> Iterator[list[str]]:
    """Yield each score card's name, then its take rate in each variant, then its win rate."""
    names = {
        id: profile.names.card(id) for profile in profiles for id in profile.figures["score_cards"]
    }
    for id, name in names.items():
        cards = [profile.figures["score_cards"].get(id) for profile in profiles]
        taken = (interval(card["take_rate"]) if card else "" for card in cards)
        yield [name, *taken, *(interval(card["win_rate"]) if card else "" for card in cards)]


def _choice_rows(profiles: Sequence[Profile]) -> Iterator[list[str]]:
    """Yield each answer of each choice, with how often it is given in each variant."""
    rows: dict[tuple[str, str, int, str], list[str]] = {}
    for column, (_, names, figures) in enumerate(profiles, start=2):
        for choice in figures["choices"]:
            where = choice["role"], choice["rule"], choice["number"]
            for label, rate in choice["answers"].items():
                titles = [title_of(names, choice), answer_name(names, choice["question"], label)]
                row = rows.setdefault((*where, label), titles + [""] * len(profiles))
                row[column] = interval(rate)
    return iter(rows.values())


def card_and_choice_tables(profiles: Sequence[Profile], players: int) -> Iterator[Block]:
    """Yield a table of the score cards and one of the choices, if there are any."""
    if rows := list(_score_card_rows(profiles)):
        headings: list[str] = [
            _heading(key, profile) for key in ("taken", "wins") for profile in profiles
        ]
        title = Message("details.score_cards", players=players)
        yield Block(title, [Message("details.about_cards")], headings=["", *headings], rows=rows)
    if rows := list(_choice_rows(profiles)):
        given = [_heading("given", profile) for profile in profiles]
        headings = ["", Message("details.answer"), *given]
        yield Block(Message("details.choices", players=players), headings=headings, rows=rows)
