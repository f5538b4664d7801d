"""What the headings of a sheet mean: ours, and those that designers commonly write."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable
from typing import NamedTuple

from royals_rules.language.sheets.cells import KEYS, TRANSLATED
from royals_rules.language.spelling import fold

READABLE = ("id", "type", *KEYS)
# Beside an `id`, a column `description` holds the designer's own notes.
PRINTED_DESCRIPTION = "printed_description"
_COMMON = {
    "name": "title, card name, card title, نام, اسم, عنوان, نام کارت, اسم کارت, عنوان کارت",
    "copies": "qty, quantity, count, card count, amount, number of copies, no of copies, "
    "of copies, number of cards, of cards, تعداد, تعداد کارت, تعداد نسخه, شمار",
    "value": "points, point, pts, vp, vps, victory points, point value, score, "
    "امتیاز, امتیازها, امتیاز پیروزی, ارزش",
    "flavor": "flavour, flavour text, flavor text, lore, حال و هوا, فضاسازی, متن داستانی, داستان",
    "description": "description, desc, card description, effect, ability, rules, rules text, "
    "card text, توضیح, توضیحات, شرح, اثر",
    "art": "image, image file, picture, illustration, artwork, تصویر, عکس",
    "type": "card type, نوع, نوع کارت",
    "color": "colour, رنگ",
    "tags": "tag, keywords, برچسب, برچسبها",
    "priority": "اولویت",
    "hand_value": "ارزش در دست, امتیاز در دست",
}
_NAME_IF_NO_OTHER = ("card", "cards", "کارت")  # it may as well hold each card's number
_OURS = {key: key for key in READABLE if key != "description"} | {
    PRINTED_DESCRIPTION: "description"
}
_OURS_IN_LANGUAGE = re.compile(r"(\w+?)_([a-z]{2}(?:_[a-z]{2,4})?)")
_COMMON_IN_LANGUAGE = re.compile(r"(\w+)_(en|fa)")
_STAT = re.compile(r"(?i)stats?\s*[._:]\s*([^\W\d]\w*)")
_LONGEST_HEADING = 200
_ID_RANK = 1000  # above that of any header with no `id`


class Meaning(NamedTuple):
    """The key that a column holds, and within it the language of a text or the name of a stat."""

    key: str
    language: str = ""


@functools.lru_cache(maxsize=4096)
def heading_key(heading: str) -> str:
    """Return a heading in one spelling: `Hand value` is `hand_value`."""
    return re.sub(r"[\W_]+", "_", fold(heading).lower()).strip("_")


_KEY_OF_COMMON = {
    heading_key(each): key for key, headings in _COMMON.items() for each in headings.split(", ")
}


def _look_up(word: str, keys: dict[str, str], in_language: re.Pattern[str]) -> Meaning | None:
    if word in keys:
        return Meaning(keys[word])
    match = in_language.fullmatch(word) if len(word) < _LONGEST_HEADING else None
    if match and keys.get(match[1]) in TRANSLATED:
        return Meaning(keys[match[1]], match[2].replace("_", "-"))
    return None


def our_meaning(heading: str) -> Meaning | None:
    """Return what a heading means if it is one of ours, such as `value` or `name_fa`."""
    if stat := _STAT.fullmatch(fold(heading).strip()):
        return Meaning("stats", stat[1])
    return _look_up(heading_key(heading), _OURS, _OURS_IN_LANGUAGE)


def likely_meaning(heading: str) -> Meaning | None:
    """Return what a heading means if it is ours or a common one, such as `Qty`."""
    common = _look_up(heading_key(heading), _KEY_OF_COMMON, _COMMON_IN_LANGUAGE)
    return common or our_meaning(heading)


def could_be_names(heading: str) -> bool:
    """Return whether a column holds the cards' names, if no other does."""
    return heading_key(heading) in _NAME_IF_NO_OTHER


def heading_for(key: str) -> str:
    """Return our heading for a key."""
    return PRINTED_DESCRIPTION if key == "description" else key


def header_rank(cells: Iterable[str], given: dict[str, str]) -> int:
    """Return how much a row is like a header: 0 if it has no heading for ids or names.

    `given` is what the variant says that some headings mean.
    """
    keys = []
    for cell in filter(None, cells):
        meaning = likely_meaning(given.get(heading_key(cell), cell))
        if meaning or could_be_names(cell):
            keys.append(meaning.key if meaning else "name")
    return _ID_RANK if "id" in keys else len(keys) if "name" in keys else 0


def has_ids(rank: int) -> bool:
    """Return whether a header of this rank has a column of ids."""
    return rank == _ID_RANK
