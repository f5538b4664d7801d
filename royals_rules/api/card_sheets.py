"""`print_cards`: cards to cut out, as a PDF or as images."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from royals_rules.api.arguments import FilePath, as_path, changed_variant
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.spelling import suggest
from royals_rules.language.variant import Variant, as_variant, nearest_count, player_count, rules_of
from royals_rules.present.printing.cards import Face, Marker, faces, markers
from royals_rules.present.printing.folders import check_folder, write_folder
from royals_rules.present.printing.images import card_images
from royals_rules.present.printing.layout import PrintJob, on_paper
from royals_rules.present.printing.pictures import Pictures, pictures_of
from royals_rules.present.printing.rulebook import stamp
from royals_rules.present.printing.sizes import Size, bleed_width, card_size, paper_size
from royals_rules.present.printing.tabletop import Sheet, instructions, tabletop_sheets
from royals_rules.support.files import check_writable, guarding_inputs, write_file
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem, VariantError, bad_argument, refuse
from royals_rules.wording.words import Words

# Each format, with the sentence that sums up what it wrote.
_FORMATS = {"pdf": "print.summary", "png": "printing.images", "tts": "printing.tts.summary"}


@dataclass(frozen=True)
class PrintedCards:
    """What `print_cards` made. `cards`, `take_out` and `markers` give the copies of each, by name."""

    file: Path | None  # the PDF or the folder; None if there was nothing to print
    players: int
    cards: dict[str, int]
    take_out: dict[str, int]  # of the set of `changed_from`
    warnings: list[str]  # such as text that does not fit its card
    markers: dict[str, int]
    files: list[Path]  # all that were written
    sheets: list[Sheet]  # for `tts`: each one's `face`, `back`, `width`, `height` and `number`
    _sentences: list[str] = field(repr=False)

    def __str__(self) -> str:
        return "\n".join(self._sentences)


def _copies_by_name(things: Counter[Face] | Counter[Marker]) -> dict[str, int]:
    return dict(Counter(each.name for each in things.elements()))


def _listed(words: Words, things: Counter[Face] | Counter[Marker]) -> str:
    copies = _copies_by_name(things)
    return words.joined(words("book.copies_of", name=name, copies=copies[name]) for name in copies)


def _sentences(job: PrintJob, format: str, players: int, spare: Counter[Face]) -> list[str]:
    """Return what to take out of the old set, if anything, and then what was printed."""
    words, sentences = job.words, []
    if spare:
        sentences.append(words("print.take_out", cards=_listed(words, spare)))
    if job.markers and not job.has_board:
        sentences.append(words("printing.markers", markers=_listed(words, job.markers)))
    if job.cards:
        sentences.append(words(_FORMATS[format], count=job.cards.total(), players=players))
        if words.rules.backs and not job.has_backs:
            sentences.append(words("printing.no_backs"))
    elif not job.markers:
        sentences.append(words("print.nothing"))
    return sentences


def _check_output(path: Path, format: str, force: bool) -> None:
    """Refuse an unknown format, or a path that does not suit it."""
    if format not in _FORMATS:
        help = suggest(format, _FORMATS, Message("printing.unknown_format.help"))
        raise bad_argument("--format", "printing.unknown_format", help=help, format=format)
    if format == "pdf":
        if path.suffix.lower() != ".pdf":
            raise refuse(str(path), "unknown-format", "printing.not_pdf")
        check_writable(path, force)
    else:
        check_folder(path)
        if path.suffix.lower() in (".pdf", ".png") and not path.is_dir():
            raise refuse(str(path), "unknown-format", "printing.needs_folder", format=format)


def _pictures(variant: Variant, size: Size, has_backs: bool) -> tuple[Pictures, list[Problem]]:
    return pictures_of(
        variant, size, ["characters", "score_cards", "icons", *["backs"] * has_backs]
    )


def _owned(
    old: Variant, language: str, players: int, size: Size, has_backs: bool
) -> tuple[Counter[Face], Counter[Marker]]:
    """Return the cards and markers of a set that was printed before. Its art may be gone by now."""
    words, count = Words(rules_of(old), language, styles=True), nearest_count(old, players)
    pictures, _ = _pictures(old, size, has_backs)
    return faces(words, count, size, pictures), markers(words, count)


def _write(
    job: PrintJob, format: str, paper: Size, path: Path, force: bool
) -> tuple[list[Path], list[str], list[Sheet]]:
    """Write a job, and return its files, its warnings and its sheets for Tabletop Simulator."""
    if not job.cards and not job.markers:
        return [], [], []
    if format == "pdf":
        document = on_paper(job, paper)
        write_file(path, document.content, force)
        return [path], document.warnings, []
    folder, sheets = tabletop_sheets(job) if format == "tts" else (card_images(job), [])
    return write_folder(path, folder.files, force), folder.warnings, sheets


@guarding_inputs()
def print_cards(
    variant: Variant | VariantSource,
    *,
    out: FilePath,
    players: int | None = None,
    backs: bool = False,
    paper: str = "a4",
    size: str = "poker",
    bleed: float = 0,
    format: str = "pdf",
    changed_from: Variant | VariantSource | None = None,
    language: str = "en",
    with_rules: Iterable[str] = (),
    without_rules: Iterable[str] = (),
    overrides: Mapping[str, Any] | None = None,
    force: bool = False,
) -> PrintedCards:
    """Write cards, markers and a score board. The arguments are the flags of `royals print`.

    `paper` is `a4` or `letter`. `size` is `poker`, `bridge`, `mini`, `tarot` or `WxH`, which like
    `bleed` is in millimetres. `format` is `pdf`, or `png` or `tts`, for which `out` is a folder.
    With `changed_from`, only the cards and markers that its set lacks are printed, and nothing is
    written if it lacks none. Needs the `pdf` extra.
    """
    variant = changed_variant(variant, with_rules, without_rules, overrides)
    words, players = Words(rules_of(variant), language, styles=True), player_count(variant, players)
    page, card, bleed = paper_size(paper), card_size(size), bleed_width(bleed)
    path, format = as_path("out", out), str(format).lower()
    _check_output(path, format, force)

    is_for_screen = format == "tts"
    has_backs = bool(backs) or is_for_screen
    pictures, problems = _pictures(variant, card, has_backs)
    if problems:
        raise VariantError(problems)
    cards, pieces, spare = (
        faces(words, players, card, pictures),
        markers(words, players),
        Counter[Face](),
    )
    if changed_from:
        owned, owned_pieces = _owned(as_variant(changed_from), language, players, card, has_backs)
        cards, pieces, spare = cards - owned, pieces - owned_pieces, owned - cards
    job = PrintJob(
        words,
        cards,
        pieces,
        has_board=not changed_from,
        has_backs=has_backs,
        size=card,
        bleed=0 if is_for_screen else bleed,
        stamp=stamp(variant, words),
    )
    files, warnings, sheets = _write(job, format, page, path, force)
    if bleed and sheets:
        warnings.append(words("printing.warning.no_bleed"))
    return PrintedCards(
        file=path if files else None,
        players=players,
        cards=_copies_by_name(cards),
        take_out=_copies_by_name(spare),
        warnings=warnings,
        markers=_copies_by_name(pieces),
        files=files,
        sheets=sheets,
        _sentences=_sentences(job, format, players, spare) + instructions(words, sheets),
    )
