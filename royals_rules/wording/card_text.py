"""The rules that are printed on a card, and on the reference cards, as lines."""

from __future__ import annotations

from dataclasses import dataclass

from royals_rules.language.rules import CardKind
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.words import Words


@dataclass(frozen=True)
class CardLine:
    """A paragraph, or an item of a list."""

    text: str  # may hold an author's line breaks
    depth: int = 0  # 0 is a paragraph; 1 and more are items of a list, nested so deep
    marker: str = ""  # "1.", "•" and the like, ready to print
    lead_in: str = ""  # a few words that are set in bold before the text


def card_lines(words: Words, kind: CardKind, players: int | None) -> list[CardLine]:
    """Return all the rules on one card, with what explains a priority or value that varies."""
    return [CardLine(text) for text in RuleWords(words, players).card_paragraphs(kind)]


def reference_lines(words: Words, players: int | None) -> list[CardLine]:
    """Return the round, the other rules and the scoring, to be split over reference cards."""
    wording = RuleWords(words, players)
    texts = [wording.market(), wording.picks(), wording.order(), wording.turn(), *wording.scoring()]
    return [CardLine(text) for text in texts]
