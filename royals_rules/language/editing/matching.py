"""Decides which entries of a mapping or a list stay, move, change, go or are new."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from royals_rules.language.editing.outline import Part
from royals_rules.language.editing.values import KeyPath, same
from royals_rules.language.spelling import fold

_LAST_KEY = "examples"


@dataclass(slots=True)
class Slot:
    """An entry of the edited mapping or list."""

    key: str | int
    wanted: Any
    old: int | None = None  # the index of the entry whose text it takes
    moved: bool = False
    renamed: bool = False  # it has another key than that entry


def match(part: Part, wanted: Any, path: KeyPath, target: KeyPath) -> list[Slot]:
    """Return the entries that the collection at `path` should have, for an edit of `target`."""
    if isinstance(wanted, dict):
        return _match_keys(part, wanted, is_root=not path)
    if len(path) >= len(target) or target[: len(path)] != path:
        return _match_items(part.data, wanted)
    # The edit names its item, which may be one of several that are alike.
    olds: list[int | None] = [*range(len(part.data)), None]
    if len(wanted) < len(part.data):
        olds.remove(int(target[len(path)]))
    return [Slot(index, item, olds[index]) for index, item in enumerate(wanted)]


def _renamed_lists(part: Part, wanted: dict[str, Any]) -> dict[int, str]:
    """Return the new key of each renamed list, such as an option's steps, by its index.

    A list counts as renamed if its key goes, and a new key with a list stands at the same index.
    """
    old_names, new_names = {entry.name for entry in part.entries}, set(map(fold, wanted))
    return {
        index: key
        for index, (entry, key) in enumerate(zip(part.entries, wanted, strict=False))
        if entry.name is not None and entry.name not in new_names and fold(key) not in old_names
        if isinstance(entry.value.data, list) and isinstance(wanted[key], list)
    }


def _match_keys(part: Part, wanted: dict[str, Any], is_root: bool) -> list[Slot]:
    by_name = {fold(key): value for key, value in wanted.items()}
    inherited = part.inherited or {}
    keeps_merge = inherited.keys() <= by_name.keys()
    renamed = {} if is_root or inherited else _renamed_lists(part, wanted)
    slots = []
    for index, entry in enumerate(part.entries):
        if entry.name is not None and entry.name in by_name:
            slots.append(Slot(entry.name, by_name[entry.name], index))
        elif index in renamed:
            slots.append(Slot(renamed[index], wanted[renamed[index]], index, renamed=True))
        elif entry.name is None and keeps_merge:
            slots.append(Slot("<<", entry.value.data, index))
    written = {fold(str(slot.key)) for slot in slots}
    for key, value in wanted.items():
        name = fold(key)
        is_inherited = keeps_merge and name in inherited and same(inherited[name], value)
        if name not in written and not is_inherited:
            keys = [slot.key for slot in slots] if is_root else []
            slots.insert(
                keys.index(_LAST_KEY) if _LAST_KEY in keys else len(slots), Slot(key, value)
            )
    return slots


def _match_items(held: list[Any], wanted: list[Any]) -> list[Slot]:
    old_tokens = [repr(item) for item in held]
    distinct = dict(zip(old_tokens, held, strict=True))
    new_tokens = [
        next((token for token, old in distinct.items() if same(old, item)), "") for item in wanted
    ]
    slots = [Slot(index, item) for index, item in enumerate(wanted)]
    unused: list[int] = []
    replaced = []
    matcher = SequenceMatcher(None, old_tokens, new_tokens, autojunk=False)
    for tag, old_start, old_end, start, end in matcher.get_opcodes():
        olds = range(old_start, old_end)
        if tag == "equal":
            for slot, old in zip(slots[start:end], olds, strict=True):
                slot.old = old
        else:
            unused += olds
            replaced.append((slots[start:end], olds))

    def take_first(slot: Slot, candidates: list[int]) -> None:
        free = [old for old in candidates if old in unused]
        if slot.old is None and free:
            slot.old = free[0]
            unused.remove(free[0])

    for slot, token in zip(slots, new_tokens, strict=True):
        if slot.old is None:
            take_first(slot, [old for old in unused if old_tokens[old] == token])
            slot.moved = slot.old is not None
    # A step may have been moved and changed at once, so each goes with the likeliest of its verb.
    near = {(slot.key, old) for changed, olds in replaced for slot in changed for old in olds}
    pairs = [
        (slot, old)
        for slot in slots
        for old in unused
        if slot.old is None and _verb(held[old]) == _verb(slot.wanted)
    ]
    pairs.sort(
        key=lambda pair: (
            -_likeness(held[pair[1]], pair[0].wanted),
            (pair[0].key, pair[1]) not in near,
        )
    )
    for slot, old in pairs:
        take_first(slot, [old])
    for changed, olds in replaced:
        for slot in changed:
            take_first(slot, list(olds))
    passed = -1
    for slot in slots:
        if slot.old is not None and not slot.moved:
            stays = [
                each.old
                for each in slots[int(slot.key) + 1 :]
                if each.old is not None and not each.moved
            ]
            slot.moved = slot.old < passed or any(old < slot.old for old in stays)
            passed = passed if slot.moved else slot.old
    return slots


def _verb(item: Any) -> Any:
    """Return what tells a changed step from another step: its first key."""
    return next(iter(item), None) if isinstance(item, dict) else item


def _likeness(old: Any, new: Any) -> float:
    """Return how alike two values are, from 0 to 1. `old` has its scalars as text."""
    old_words, new_words = (re.findall(r"\w+", str(each)) for each in (old, new))
    return SequenceMatcher(None, old_words, new_words, autojunk=False).ratio()
