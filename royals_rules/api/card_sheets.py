"""`print_cards`: a PDF of cards to cut out."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from royals_rules.api.arguments import FilePath, as_path, changed_variant
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.spelling import suggest
from royals_rules.language.variant import Variant, as_variant, nearest_count, player_count, rules_of
from royals_rules.present.printing.cards import PAPER_SIZES, Face, faces, sheets
from royals_rules.support.files import check_writable, write_file
from royals_rules.support.problems import bad_argument, refuse
from royals_rules.wording.words import Words


@dataclass(frozen=True)
class PrintedCards:
    """What `print_cards` made. `cards` and `take_out` give the copies of each card, by name."""

    file: Path | None  # None if there was nothing to print
    players: int
    cards: dict[str, int]
    take_out: dict[str, int]  # of the set of `changed_from`
    warnings: list[str]  # such as text that does not fit its card
    _sentences: list[str] = field(repr=False)

    def __str__(self) -> str:
        return "\n".join(self._sentences)


def _copies_by_name(cards: Counter[Face]) -> dict[str, int]:
    copies = Counter[str]()
    for face, count in cards.items():
        copies[face.name] += count
    return dict(copies)


def _sentences(words: Words, players: int, cards: Counter[Face], spare: Counter[Face]) -> list[str]:
    """Return what to take out of the old set, if anything, and then what was printed."""
    sentences = []
    if spare:
        names = (words("book.copies_of", name=face.name, copies=spare[face]) for face in spare)
        sentences.append(words("print.take_out", cards=words.joined(names)))
    if cards:
        sentences.append(words("print.summary", count=cards.total(), players=players))
    else:
        sentences.append(words("print.nothing"))
    return sentences


def print_cards(
    variant: Variant | VariantSource,
    *,
    out: FilePath,
    players: int | None = None,
    backs: bool = False,
    paper: str = "a4",
    changed_from: Variant | VariantSource | None = None,
    language: str = "en",
    with_rules: Iterable[str] = (),
    without_rules: Iterable[str] = (),
    overrides: Mapping[str, Any] | None = None,
    force: bool = False,
) -> PrintedCards:
    """Write a PDF of cards, markers and a score board. The arguments are the flags of `royals print`.

    `paper` is `a4` or `letter`. With `changed_from`, only the cards that its set lacks are
    printed, and no file is written if it lacks none. Needs the `pdf` extra.
    """
    variant = changed_variant(variant, with_rules, without_rules, overrides)
    words, players = Words(rules_of(variant), language), player_count(variant, players)
    paper = str(paper).lower()
    if paper not in PAPER_SIZES:
        help = suggest(paper, PAPER_SIZES)
        raise bad_argument("paper", "commands.print.unknown_paper", help=help, paper=paper)
    path = as_path("out", out)
    if path.suffix.lower() != ".pdf":
        raise refuse(str(path), "unknown-format", "commands.print.not_pdf")
    check_writable(path, force)

    cards, spare = faces(words, players), Counter[Face]()
    if changed_from:
        old = as_variant(changed_from)
        owned = faces(Words(rules_of(old), language), nearest_count(old, players))
        cards, spare = cards - owned, owned - cards
    warnings = []
    if cards:
        document = sheets(
            words, players, cards, paper=paper, backs=bool(backs), board=not changed_from
        )
        write_file(path, document.content, force)
        warnings = document.warnings
    return PrintedCards(
        file=path if cards else None,
        players=players,
        cards=_copies_by_name(cards),
        take_out=_copies_by_name(spare),
        warnings=warnings,
        _sentences=_sentences(words, players, cards, spare),
    )
