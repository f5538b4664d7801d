"""What can be wrong with one score card, or with one answer of a labelled choice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial

from royals_rules.analysis.arms import trained_bot
from royals_rules.analysis.findings.evidence import (
    Evidence,
    Excuse,
    Symptom,
    Threshold,
    excuse_above,
    rescaled,
    shortfall,
)
from royals_rules.analysis.names import answer_name, choice_name, prompt_of
from royals_rules.analysis.sample import Sample
from royals_rules.simulation.figures import percent
from royals_rules.support.messages import Message

DECISIVE_CARD = "decisive-card"
# Of the way from a fair share of the wins to all of them, or to none.
_DECISIVE = Threshold(real_above=0.75, large_from=0.9)
# Losers are left with the bad cards, so even a mildly bad one rarely wins. It takes more to blame it.
_FATAL = Threshold(real_above=0.93, large_from=0.99)
# Random players get their cards by lot, so with them a card must go this much of the way by itself.
_DECISIVE_BY_LOT, _FATAL_BY_LOT = 0.5, 0.8
_SEVERAL_BY_LOT = 0.75  # whoever has the most of any good card often wins, so several must do more
_RARELY_KEPT = 0.02  # of games; a card that turns up less often is a curiosity
_CURRENCY = (
    1 / 3
)  # of the cards that score; a kind with more copies is simply what the game is about
# Of the way from being given as often as any other answer to never being given.
_NEVER_WORTH_GIVING = Threshold(real_above=0.6, large_from=0.8)
_EVER_MEANT = 0.01  # an answer that players are this often sure of has its uses
_RARELY_ASKED = 0.02  # times a game


def _way_to(extreme: float, fair: float, wins: float) -> float:
    """Return how much of the way from a fair share to an extreme some wins are."""
    return (wins - fair) / (extreme - fair)


def _fair_share(sample: Sample, index: int) -> float:
    """Return what the sides with the most of a card would win together, if it did nothing."""
    return sample.value("top_holders", index) / sample.arm.program.sides


def _only_marks_the_outcome(
    evidence: Evidence, index: int, extreme: float, has_several: bool
) -> Excuse:
    """Return whether a card goes to those who would win or lose anyway, as random play shows."""
    if not (by_lot := evidence.random_play):
        return Excuse.UNSURE
    if not (fair := _fair_share(by_lot, index)):
        return Excuse.NONE
    way = rescaled(partial(by_lot.rate, "top_wins", index), partial(_way_to, extreme, fair))
    if not extreme:
        return excuse_above(shortfall(way), 1 - _FATAL_BY_LOT)
    return excuse_above(shortfall(way), 1 - (_SEVERAL_BY_LOT if has_several else _DECISIVE_BY_LOT))


def decisive_card(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield, for each score card, how nearly ending the game with the most of it settles who wins."""
    program = sample.arm.program
    copies = Counter(card.kind for card in program.cards if card.kind < program.first_character)
    scoring = sum(count for kind, count in copies.items() if program.kinds[kind].value)
    for index, kind in enumerate(program.kinds[: program.first_character]):
        fair, wins = _fair_share(sample, index), sample.value("top_wins", index)
        if not fair or sample.value("kept", index) < _RARELY_KEPT:
            continue
        extreme, card = float(wins >= fair), evidence.rules.score_cards[kind.id]
        has_rules, has_several = bool(card.triggers or card.bonus or card.sets), copies[index] > 1
        is_currency = has_several and copies[index] > _CURRENCY * (scoring or copies.total())
        yield Symptom(
            code=DECISIVE_CARD,
            subject=kind.id,
            size_at=rescaled(
                partial(sample.rate, "top_wins", index), partial(_way_to, extreme, fair)
            ),
            threshold=_DECISIVE if extreme else _FATAL,
            rank=3.0,
            facts=Message(
                "fault.decisive_card.of_several" if has_several else "fault.decisive_card.facts",
                card=evidence.names.card(kind.id),
                wins=percent(wins),
                fair=percent(fair),
            ),
            advice=Message(f"fault.decisive_card.{'own_rules' if has_rules else 'advice'}"),
            lies_in=(card.entry,),
            culprit=str(extreme),
            is_forced=is_currency,
            excuse=Excuse.CLEAR
            if is_currency
            else _only_marks_the_outcome(evidence, index, extreme, has_several),
        )


def _neglect(answers: int, share: float) -> float:
    """Return how much of the way from an even split to never an answer's share is."""
    return max(1 - answers * share, 0)


def dominant_option(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield, for each answer, how near it is to never being given.

    Trained players give any answer now and then, when the game is decided. So one that they are
    sometimes sure of is left alone, however rare. Bots that do not look ahead cannot tell what
    an answer is worth.
    """
    names, choices = evidence.names, sample.arm.program.choices
    looks_ahead = trained_bot(sample.arm) or sample.arm.lineup.searches
    uses = Counter(label for choice in choices for label in choice.labels)
    for choice in choices:
        role, rule, labels = choice.handler.role, choice.handler.id, len(choice.labels)
        prompt = prompt_of(sample.arm.program, choice)
        for index, label in enumerate(choice.labels, start=choice.first_answer):
            if sample.value("on_offer", index) < _RARELY_ASKED:
                continue
            given = sample.value("chosen", index)
            if_meant = excuse_above(partial(sample.rate, "sure_answers", index), _EVER_MEANT)
            excuse = if_meant if looks_ahead else Excuse.CLEAR
            is_unique = uses[label] == 1 and not choice.is_yes_or_no
            yield Symptom(
                code="dominant-option",
                subject=label if is_unique else f"{rule}.{choice.number}.{label}",
                size_at=rescaled(partial(sample.rate, "chosen", index), partial(_neglect, labels)),
                threshold=_NEVER_WORTH_GIVING,
                rank=1.5,
                facts=Message(
                    "fault.dominant_option.facts"
                    if _neglect(labels, given) >= _NEVER_WORTH_GIVING.large_from and not excuse
                    else "fault.dominant_option.in_use",
                    answer=answer_name(names, "may" if choice.is_yes_or_no else "label", label),
                    choice=choice_name(names, role, rule, choice.number, prompt),
                    share=percent(given),
                ),
                advice=Message("fault.dominant_option.advice"),
                lies_in=(rule,),
                excuse=excuse,
            )
