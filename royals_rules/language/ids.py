"""The words that cannot be ids, and ids that are made from names."""

import re
from collections.abc import Container

from royals_rules.language.spelling import fold
from royals_rules.support.text import numbered, words_joined

# The words of format 1. A word that a later format adds must never join them.
RESERVED = frozenset(
    "players round rounds me left right lead opponent anyone owner actor card player everyone "
    "opponents deck market discard reserve pile hand played used score points seat protected acted "
    "character priority position value count total highest lowest kinds min max abs and or not if "
    "else all unseen true false null p1 p2 p3 p4 p5 p6 p7 p8 move take draw steal give swap peek "
    "shuffle gain lose set protect cancel eliminate take_lead act choose_player choose_card "
    "choose_number choose_character one_of may for_each repeat do end_game".split()
)
_LONGEST_ID = 30


def new_id(name: str, taken: Container[str], otherwise: str, is_a_label: bool = False) -> str:
    """Return an id that is made from a name, and is free. Only a label may be a reserved word."""
    stem = words_joined(re.sub("['\u2019]", "", fold(name).lower()), "_")[:_LONGEST_ID].strip("_")
    if not stem.isidentifier():
        stem = f"{otherwise}_{stem}" if stem and f"_{stem}".isidentifier() else otherwise
    reserved = () if is_a_label else RESERVED
    return next(id for id in numbered(stem, "_") if id not in taken and id not in reserved)
