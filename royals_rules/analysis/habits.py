"""How good players play a variant, in a few plain sentences. They are under `habits`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from royals_rules.analysis.arms import trained_bot
from royals_rules.analysis.names import answer_name, title_of
from royals_rules.analysis.records import CharacterDetails, VariantFigures
from royals_rules.analysis.sample import Sample
from royals_rules.simulation.figures import percent
from royals_rules.support.messages import Message, series
from royals_rules.wording.variant_names import VariantNames

_RARELY, _MOSTLY, _NEARLY_ALWAYS = 0.15, 0.6, 0.9
_MOST_NAMED = 3  # in one sentence
_MOST_CHOICES = 3
_FEWEST_GAMES = 50  # that show a habit


def _opening(names: VariantNames, figures: VariantFigures, count: int) -> Iterator[Message]:
    """Yield what they pick in the first round, if they have a choice. Each picks `count`."""
    rates = {
        id: character["pick_rate_by_round"][0].value or 0
        for id, character in figures["characters"].items()
    }
    usual = [id for id in sorted(rates, key=lambda id: -rates[id]) if rates[id] >= _RARELY]
    if usual and len(rates) > 1:
        picks = [
            Message("habits.pick", character=names.card(id), share=percent(rates[id]))
            for id in usual[:_MOST_NAMED]
        ]
        if count == 1:
            yield Message("habits.opening", picks=series(picks, "or"))
        else:
            yield Message("habits.opening_of_several", picks=series(picks))


def _favourite_round(character: CharacterDetails) -> int | None:
    """Return the round, from 1, in which most of a character's picks fall, if there is one."""
    rates = [rate.value or 0 for rate in character["pick_rate_by_round"]]
    if not any(rates) or max(rates) < _MOSTLY * sum(rates):
        return None
    return 1 + rates.index(max(rates))


def _characters(names: VariantNames, figures: VariantFigures) -> Iterator[Message]:
    """Yield which characters they save for later, and which they hardly play."""
    unplayed, saved = [], []
    for id, character in figures["characters"].items():
        play_rate, round = character["play_rate"].value, _favourite_round(character)
        if play_rate is not None and play_rate < _RARELY:
            unplayed.append(names.card(id))
        elif round and round > 1:
            saved.append(Message("habits.in_round", character=names.card(id), round=round))
    if saved:
        yield Message("habits.saved", characters=series(saved[:_MOST_NAMED]))
    if unplayed:
        named = [Message("habits.the", name=name) for name in unplayed[:_MOST_NAMED]]
        yield Message("habits.unplayed", characters=series(named, "or"))


def _score_cards(names: VariantNames, figures: VariantFigures) -> Iterator[Message]:
    """Yield the card that they want most and the one that they want least."""
    rates = {
        id: rate
        for id, card in figures["score_cards"].items()
        if (rate := card["take_rate"].value) is not None
    }
    if len(rates) > 1:
        least, *_, most = sorted(rates, key=rates.__getitem__)
        yield Message(
            "habits.cards",
            most=names.card(most),
            most_share=percent(rates[most]),
            least=names.card(least),
            least_share=percent(rates[least]),
        )


def _choices(names: VariantNames, figures: VariantFigures) -> Iterator[Message]:
    """Yield their usual answer at the choices that come up most."""
    asked = [choice for choice in figures["choices"] if choice["per_game"].value]
    asked.sort(key=lambda choice: -(choice["per_game"].value or 0))
    for choice in asked[:_MOST_CHOICES]:
        rates = {label: rate.value or 0 for label, rate in choice["answers"].items()}
        usual = max(rates, key=rates.__getitem__)
        yield Message(
            "habits.sure_answer" if rates[usual] >= _NEARLY_ALWAYS else "habits.mixed_answer",
            choice=title_of(names, choice),
            answer=answer_name(names, choice["question"], usual),
            share=percent(rates[usual]),
        )


def how_to_play(names: VariantNames, sample: Sample) -> list[str]:
    """Return sentences on the habits of a run's players, if they are trained and played enough."""
    if not trained_bot(sample.arm) or sample.games < _FEWEST_GAMES:
        return []
    figures = sample.figures()
    parts = (partial(_opening, count=sample.arm.program.picks), _characters, _score_cards, _choices)
    return [sentence for part in parts for sentence in part(names, figures)]
