"""Loading and validating a variant."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from royals_rules.bytecode.program import Program
from royals_rules.language import checks
from royals_rules.language.compiler.game import compile_rules
from royals_rules.language.layering.layers import Changes, Layered, stack
from royals_rules.language.layering.sources import Files, Layer, VariantSource
from royals_rules.language.rules import Rules, in_language
from royals_rules.language.schema.keys import FORMAT
from royals_rules.language.spelling import listing
from royals_rules.language.typecheck.builder import build_rules
from royals_rules.support.problems import (
    Problem,
    VariantError,
    has_errors,
    misuse,
    refusal,
    tidy,
    whole,
)

_USUAL_PLAYERS = 4


class Variant:
    """Rules that have been layered and checked. Get one from `load`."""

    def __init__(self, top: Layer, changes: Changes, files: Files, source: str) -> None:
        self._top, self._files, self._changes, self._source = top, files, changes, source
        self._programs: dict[int, Program] = {}
        self._layered: Layered = stack(top, changes, files)
        found = self._layered.problems
        self._rules: Rules = build_rules(self._layered.document, Path(top.name).stem, found)
        # With faulty parts left out, a shortage of characters may be a false alarm.
        sound = not has_errors(files.problems + found)
        found += [p for p in checks.errors(self._rules) if sound or p.code != "too-few-characters"]
        if has_errors(files.problems + found):
            raise VariantError(tidy(files.problems + found))

    @property
    def name(self) -> str:
        """The name in English, or else as written."""
        return in_language(self._rules.name)

    @property
    def players(self) -> tuple[int, ...]:
        """The numbers of players that it allows."""
        return self._rules.players

    @property
    def characters(self) -> tuple[str, ...]:
        """The characters' ids."""
        return tuple(self._rules.characters)

    def changed(
        self,
        *,
        with_rules: Iterable[str] = (),
        without_rules: Iterable[str] = (),
        overrides: Mapping[str, Any] | None = None,
    ) -> Variant:
        """This variant with more optional rules or overrides, as `load` takes them."""
        return with_changes(self, _changes(with_rules, without_rules, overrides))

    def to_dict(self) -> dict[str, Any]:
        """The rules after layering, as one variant that stands alone."""
        return {"format": FORMAT, "name": self.name, **self._layered.document.plain()}

    def __repr__(self) -> str:
        return f"<Variant {self.name!r}>"


# What the rest of the package needs of a variant, kept off the public class.


def rules_of(variant: Variant) -> Rules:
    return variant._rules


def layers_of(variant: Variant) -> Layered:
    return variant._layered


def changes_of(variant: Variant) -> Changes:
    return variant._changes


def arguments_of(variant: Variant) -> list[str]:
    """The words that load it on the command line."""
    return [variant._source, *variant._changes.flags()]


def with_changes(variant: Variant, more: Changes) -> Variant:
    return _open(variant._top, variant._changes.plus(more), variant._files, variant._source)


def advice_on(variant: Variant) -> list[Problem]:
    """The warnings and notes on the rules in force."""
    return tidy(variant._files.problems + variant._layered.problems + checks.advice(variant._rules))


def nearest_count(variant: Variant, wanted: int) -> int:
    return min(variant.players, key=lambda count: abs(count - wanted))


def player_count(variant: Variant, players: int | None) -> int:
    allowed, places = variant.players, variant._rules.places
    if players is None:
        return nearest_count(variant, _USUAL_PLAYERS)
    if (players := whole("players", players)) not in allowed:
        message = f"this variant is not for {players} player{'s' * (players != 1)}"
        help = f"play with {listing(map(str, allowed)).replace('`', '')}, or change `players`"
        raise refusal(places.get("players", places[""]), "player-count", message, help)
    return players


def program_of(variant: Variant, players: int | None) -> Program:
    count = player_count(variant, players)
    if count not in variant._programs:
        variant._programs[count] = compile_rules(variant._rules, count)
    return variant._programs[count]


def as_variant(source: Variant | VariantSource) -> Variant:
    return source if isinstance(source, Variant) else open_variant(source)


def _names(rules: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(str, [rules] if isinstance(rules, str | os.PathLike) else rules or ()))


def _changes(on: Iterable[str], off: Iterable[str], overrides: Mapping[str, Any] | None) -> Changes:
    def written(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False, default=str)

    if not isinstance(overrides or {}, Mapping):
        raise misuse("overrides", "this is not a mapping", 'pass one such as {"rounds": 4}')
    return Changes(
        _names(on),
        _names(off),
        tuple(f"{path}={written(value)}" for path, value in (overrides or {}).items()),
    )


def _open(top: Layer | VariantSource, changes: Changes, files: Files, source: str) -> Variant:
    """Every error raised on the way carries the problems that were found before it."""
    # A failed attempt must not leave its problems behind for the next.
    files = files.fork()
    try:
        return Variant(top if isinstance(top, Layer) else files.find(top), changes, files, source)
    except VariantError as error:
        raise VariantError(tidy(files.problems + error.problems)) from None


def open_variant(source: Variant | VariantSource, changes: Changes | None = None) -> Variant:
    if isinstance(source, Variant):
        return with_changes(source, changes or Changes())
    if not isinstance(source, str | os.PathLike | Mapping):
        raise misuse(
            "variant", f"{source!r} is not a variant", "pass a bundled name, a path or a dict"
        )
    name = "<dict>" if isinstance(source, Mapping) else str(source)
    return _open(source, changes or Changes(), Files(), name)


def load(
    source: Variant | VariantSource,
    *,
    with_rules: Iterable[str] = (),
    without_rules: Iterable[str] = (),
    overrides: Mapping[str, Any] | None = None,
) -> Variant:
    """Load a path, a bundled name or a dict. Raises `VariantError` if the rules have errors.

    `with_rules` and `without_rules` are as `--with` and `--without`. `overrides` maps dotted paths
    to values, as `--set` does.
    """
    return open_variant(source, _changes(with_rules, without_rules, overrides))


def _with_each_rule(variant: Variant) -> tuple[list[Problem], list[list[Problem]]]:
    """The errors, and the advice, of each optional rule that is off, once it is switched on."""
    errors, advice, optional = [], [], list(variant._layered.optional)
    for index, id in enumerate(optional):
        if id in variant._layered.enabled:
            continue
        try:
            advice.append(advice_on(with_changes(variant, Changes(on=(id,)))))
        except VariantError as alone:
            try:  # it may build on the rules declared before it
                advice.append(
                    advice_on(with_changes(variant, Changes(on=tuple(optional[: index + 1]))))
                )
            except VariantError as together:
                errors += [problem for problem in alone.problems if problem in together.problems]
    return errors, advice


def find_problems(source: Variant | VariantSource, changes: Changes | None = None) -> list[Problem]:
    try:
        variant = open_variant(source, changes)
    except VariantError as error:
        return error.problems
    errors, others = _with_each_rule(variant)
    own = advice_on(variant)

    def stands(problem: Problem) -> bool:
        # What an optional rule uses is used.
        return (
            problem.code != "unused"
            or problem not in own
            or (not errors and all(problem in advice for advice in others))
        )

    return tidy(
        errors + [problem for advice in [own, *others] for problem in advice if stands(problem)]
    )


def validate(
    source: Variant | VariantSource,
    *,
    with_rules: Iterable[str] = (),
    without_rules: Iterable[str] = (),
    overrides: Mapping[str, Any] | None = None,
) -> list[Problem]:
    """Every error, warning and note, also for optional rules that are off."""
    return find_problems(source, _changes(with_rules, without_rules, overrides))
