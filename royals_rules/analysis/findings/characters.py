"""What can be wrong with the choice of a character: too obvious, or the same in every game."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from statistics import median

from royals_rules.analysis.findings.evidence import (
    Evidence,
    Excuse,
    Symptom,
    Threshold,
    excuse_above,
    shortfall,
)
from royals_rules.analysis.lines import following
from royals_rules.analysis.names import line_name
from royals_rules.analysis.sample import Sample
from royals_rules.language.aims import PLAY_RATE
from royals_rules.simulation.figures import counted_games, percent
from royals_rules.simulation.statistics import estimate, unseen_rate
from royals_rules.support.messages import Message

DOMINANT_LINE = "dominant-line"
_NEVER_ON_OFFER = Threshold(real_above=0.8, large_from=0.95)
_RARELY_PLAYED = Threshold(real_above=0.88, large_from=0.95)  # of those who keep the character
_ALWAYS_PLAYED = Threshold(real_above=0.88, large_from=0.97)
# Of the way from a fair share of the wins to all of them.
_WINNING_LINE = Threshold(real_above=0.08, large_from=0.2)
_FOLLOWED_LINE = Threshold(real_above=0.8, large_from=0.9)  # of the picks of each round
_HOLDS_ITS_OWN = -0.04  # a line's edge, if it does about as well as anything else
# A character that even random players can hardly play, or must play, is no choice at all.
_HARDLY_A_CHOICE = 0.9
_NOTABLE_GAIN = 3  # points more than the median character's turn gains


def _never_on_offer(evidence: Evidence, sample: Sample, id: str) -> Symptom:
    """Return the symptom of a character that nobody could ever play."""
    name, games = evidence.names.card(id), counted_games(sample.games)
    return Symptom(
        code="unplayed-character",
        subject=id,
        size_at=lambda alpha: estimate(1, 1 - unseen_rate(sample.games, alpha), 1),
        threshold=_NEVER_ON_OFFER,
        rank=1.5,
        facts=Message("fault.never_on_offer.facts", character=name, games=games),
        advice=Message("fault.never_on_offer.advice"),
        lies_in=(f"{id}.playable", "hands", id),
    )


def _rarely_played(evidence: Evidence, sample: Sample, index: int) -> Symptom:
    """Return how often those who could play a character keep it."""
    id, by_lot = sample.arm.program.characters[index], evidence.random_play
    name, share = evidence.names.card(id), percent(sample.value("played_by", index))
    return Symptom(
        code="unplayed-character",
        subject=id,
        size_at=shortfall(partial(sample.rate, "played_by", index)),
        threshold=_RARELY_PLAYED,
        rank=0.7,
        facts=Message("fault.character.facts", character=name, share=share),
        advice=Message("fault.character.advice"),
        lies_in=(id,),
        excuse=excuse_above(shortfall(partial(by_lot.rate, "played_by", index)), _HARDLY_A_CHOICE)
        if by_lot
        else Excuse.UNSURE,
        is_forced=True,
    )


def _always_played(evidence: Evidence, sample: Sample, index: int) -> Symptom:
    """Return how often those who could play a character do. It is worse the more that gains."""
    program = sample.arm.program
    id, by_lot = program.characters[index], evidence.random_play
    gains = [program.sign * sample.value("gained", at) for at in range(len(program.characters))]
    excess = max(round(gains[index] - median(gains)), 0)
    return Symptom(
        code="dominant-character",
        subject=id,
        size_at=partial(sample.rate, "played_by", index),
        threshold=_ALWAYS_PLAYED,
        # With no notable gain, it may be played only because another is never worth playing.
        rank=0.5 + (excess / (excess + _NOTABLE_GAIN) if excess >= _NOTABLE_GAIN else 0),
        facts=Message(
            "fault.character.with_gain" if excess >= _NOTABLE_GAIN else "fault.character.facts",
            character=evidence.names.card(id),
            share=percent(sample.value("played_by", index)),
            points=sample.value("gained", index),
        ),
        advice=Message("fault.character.advice"),
        lies_in=(id,),
        excuse=excuse_above(partial(by_lot.rate, "played_by", index), _HARDLY_A_CHOICE)
        if by_lot
        else Excuse.UNSURE,
        is_forced=True,
    )


def _unless_wanted(symptom: Symptom, least: float, most: float) -> Symptom:
    """Excuse a symptom if an aim allows its size in so many words, or asks for nearly as much."""
    is_asked_for = least > symptom.threshold.real_above and symptom.value <= most
    is_wanted = is_asked_for or symptom.value <= most < math.inf
    return replace(symptom, excuse=Excuse.CLEAR, is_forced=False) if is_wanted else symptom


def character_choice(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield, for each character, how near it is to never being played and to always being played."""
    program = sample.arm.program
    for index, id in enumerate(program.characters if program.plays_characters else ()):
        if sample.statistics["played_by"].ratio(index) is not None:
            rarely, always = (
                each(evidence, sample, index) for each in (_rarely_played, _always_played)
            )
            aim = evidence.aims.get(f"{PLAY_RATE}.{id}")
            yield _unless_wanted(rarely, 1 - aim.high, 1 - aim.low) if aim else rarely
            yield _unless_wanted(always, aim.low, aim.high) if aim else always
        elif any(program.kinds[card.kind].id == id for card in program.cards):
            yield _never_on_offer(evidence, sample, id)


def dominant_line(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield how far the best fixed line holds against players who have practised against it.

    It may beat them. Or it may be so good that they all follow it, and cannot do better.
    """
    line = evidence.line
    if not line or not (adapted := line.against_adapted) or sample is not evidence.main:
        return
    figures = {
        "picks": line_name(
            evidence.names, line.picks, evidence.players, "fault.dominant_line.then"
        ),
        "wins": percent(adapted.value("wins")),
        "fair": percent(1 / sample.arm.program.sides),
        "share": percent(following(sample, line.picks).value),
    }
    symptom = Symptom(
        code=DOMINANT_LINE,
        subject="line",
        size_at=partial(adapted.metric, "skill"),
        threshold=_WINNING_LINE,
        rank=1.8,
        facts=Message("fault.dominant_line.beats_adapted", **figures),
        advice=Message("fault.dominant_line.advice"),
        lies_in=line.picks,
    )
    is_forced = evidence.random_play and (
        (following(evidence.random_play, line.picks).value or 0) >= _HARDLY_A_CHOICE
    )
    if not is_forced and _HOLDS_ITS_OWN < symptom.value < _WINNING_LINE.large_from:
        symptom = replace(
            symptom,
            size_at=partial(following, sample, line.picks),
            threshold=_FOLLOWED_LINE,
            facts=Message("fault.dominant_line.followed", **figures),
        )
    yield symptom
