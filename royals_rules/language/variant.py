"""Loading and validating a variant."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from royals_rules.bytecode.program import Program
from royals_rules.language import checks
from royals_rules.language.art import art_problems
from royals_rules.language.compiler.game import compile_rules
from royals_rules.language.layering.access import FileAccess, PathLike
from royals_rules.language.layering.causes import at_their_causes
from royals_rules.language.layering.layers import Changes, Layered, inherited, stack
from royals_rules.language.layering.sources import Files, Layer, VariantSource, VariantText, name_of
from royals_rules.language.rules import Rules, in_language
from royals_rules.language.schema.keys import FORMAT
from royals_rules.language.sheets.repeats import once_for_each_cause
from royals_rules.language.typecheck.builder import build_rules
from royals_rules.support import bundled
from royals_rules.support.files import note_inputs
from royals_rules.support.messages import series
from royals_rules.support.problems import (
    Problem,
    VariantError,
    bad_argument,
    has_errors,
    refuse,
    tidy,
    whole,
)

_USUAL_PLAYERS = 4


class Variant:
    """Rules that have been layered and checked. Get one from `load`."""

    def __init__(self, top: Layer, changes: Changes, files: Files, source: str) -> None:
        self._top, self._files, self._changes, self._source = top, files, changes, source
        self._programs: dict[tuple[int, bool], Program] = {}
        self._layered: Layered = stack(top, changes, files)
        problems = self._layered.problems
        self._rules: Rules = build_rules(self._layered.document, Path(top.name).stem, problems)
        # With faulty parts left out, a shortage of characters may be a false alarm.
        is_sound = not has_errors(files.problems + problems)
        for problem in checks.errors(self._rules):
            if is_sound or problem.code != "too-few-characters":
                problems.append(problem)
        if has_errors(files.problems + problems):
            raise VariantError(tidy(files.problems + problems))
        start = files.access.folder or Path()
        pictures = (start / art.path for art in self._rules.pictures.values())
        self._inputs = files.paths | {Path(os.path.abspath(path)) for path in pictures}
        note_inputs(self._inputs)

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
        """Return this variant with more optional rules or overrides, as `load` takes them."""
        return open_variant(self, _changes(with_rules, without_rules, overrides))

    def to_dict(self) -> dict[str, Any]:
        """Return the rules after layering, as one variant that stands alone."""
        return {"format": FORMAT, "name": self.name, **self._layered.document.plain()}

    def __repr__(self) -> str:
        return f"<Variant {self.name!r}>"


# What the rest of the package needs of a variant, kept off the public class.


def rules_of(variant: Variant) -> Rules:
    """Return a variant's typed rules."""
    return variant._rules


def layers_of(variant: Variant) -> Layered:
    """Return a variant's layered document, with its optional rules and examples."""
    return variant._layered


def changes_of(variant: Variant) -> Changes:
    """Return the optional rules and overrides that a variant was loaded with."""
    return variant._changes


def access_of(variant: Variant) -> FileAccess:
    """Return the way to any further file that the variant names."""
    return variant._files.access


def inputs_of(variant: Variant) -> set[Path]:
    """Return the files that a variant rests on, with its pictures."""
    return variant._inputs


def path_of(variant: Variant) -> Path | None:
    """Return the variant's own file, if it has one."""
    return variant._top.path


def without_flags(variant: Variant) -> Variant:
    """Return the variant as its file has it, with no optional rule switched and no override."""
    return _open(variant._top, Changes(), variant._files.fork(), variant._source)


def parent_name(variant: Variant) -> str | None:
    """Return the bundled name or the path that loads the variant's parent, if it has one."""
    _, *parents = variant._files.chain(variant._top)
    if not parents:
        return None
    path = parents[0].path
    return path.stem if path and path in bundled.variants().values() else parents[0].name


def inherited_by(variant: Variant) -> dict[str, Any]:
    """Return what a variant's own file is laid over, before any optional rule is applied."""
    return dict(inherited(variant._top, variant._files).plain())


def arguments_of(variant: Variant) -> list[str]:
    """Return the words that load a variant on the command line."""
    return [variant._source, *variant._changes.flags()]


def with_changes(variant: Variant, more: Changes) -> Variant:
    """Return the variant with more optional rules or overrides. Errors stay where they show."""
    changes = variant._changes.plus(more)
    return _open(variant._top, changes, variant._files.fork(), variant._source)


def for_an_example(variant: Variant, more: Changes) -> Variant:
    """Return the variant as one example changes it, without the cost of checking them all again."""
    keys = {key: node for key, node in variant._top.document.entries().items() if key != "examples"}
    top = replace(variant._top, document=variant._top.document.holding(keys))
    files = variant._files.replacing([(variant._top, top)])
    return _open_traced(top, variant._changes.plus(more), files, variant._source)


def advice_on(variant: Variant, players: int | None = None) -> list[Problem]:
    """Return the warnings and notes on the rules in force, or those that hold for `players`."""
    advice = checks.advice(variant._rules)
    if advice and players and players in variant.players:
        # A rule for other numbers of players would seem idle at this one, and is no fault.
        faults = {(problem.code, problem.place) for problem in advice}
        at_count = checks.advice(replace(variant._rules, players=(players,)))
        advice = [problem for problem in at_count if (problem.code, problem.place) in faults]
    return tidy(variant._files.problems + variant._layered.problems + advice)


def warnings_on(variant: Variant, players: int | None = None) -> list[Problem]:
    """Return the warnings among `advice_on`, each at its cause."""
    warnings = [each for each in advice_on(variant, players) if each.severity == "warning"]
    traced = _traced(warnings, variant._top, variant._changes, variant._files, players)
    return once_for_each_cause(traced)


def _errors_or_advice(
    top: Layer, changes: Changes, files: Files, players: int | None
) -> list[Problem]:
    """Return a variant's errors, or its advice if it has none."""
    try:
        return advice_on(_open(top, changes, files, top.name), players)
    except VariantError as error:
        return error.problems


def _traced(
    problems: list[Problem], top: Layer, changes: Changes, files: Files, players: int | None = None
) -> list[Problem]:
    """Return the problems, with each that shows in a parent moved to the change that causes it."""
    if not problems:
        return []
    check = partial(_errors_or_advice, players=players)
    return tidy(at_their_causes(problems, top, changes, files, check))


def nearest_count(variant: Variant, wanted: int) -> int:
    """Return the allowed number of players that is nearest to the wanted one."""
    return min(variant.players, key=lambda count: abs(count - wanted))


def player_count(variant: Variant, players: int | None) -> int:
    """Return the number of players if it is allowed. None gives the usual one."""
    allowed, places = variant.players, variant._rules.places
    if players is None:
        return nearest_count(variant, _USUAL_PLAYERS)
    if (players := whole("players", players)) not in allowed:
        place = places.get("players", places[""])
        raise refuse(
            place,
            "player-count",
            "loading.player_count",
            count=players,
            allowed=series(allowed, "or"),
        )
    return players


def program_of(variant: Variant, players: int | None, uncorrected: bool = False) -> Program:
    """Return the bytecode for a number of players, compiled on first use. See `compile_rules`."""
    key = player_count(variant, players), uncorrected
    if key not in variant._programs:
        variant._programs[key] = compile_rules(variant._rules, *key)
    return variant._programs[key]


def as_variant(source: Variant | VariantSource) -> Variant:
    """Return a variant as it is, and load anything else."""
    if not isinstance(source, Variant):
        return open_variant(source)
    note_inputs(source._inputs)
    return source


def _names(rules: Iterable[str]) -> tuple[str, ...]:
    """Return a caller's rules as strings. One alone need not be in a list."""
    return tuple(map(str, [rules] if isinstance(rules, str | os.PathLike) else rules or ()))


def _changes(on: Iterable[str], off: Iterable[str], overrides: Mapping[str, Any] | None) -> Changes:
    """Return a Python caller's arguments as the flags would give them."""

    def written(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False, default=str)

    if not isinstance(overrides or {}, Mapping):
        raise bad_argument("overrides", "loading.bad_overrides")
    return Changes(
        on=_names(on),
        off=_names(off),
        settings=tuple(f"{path}={written(value)}" for path, value in (overrides or {}).items()),
    )


def _open(top: Layer, changes: Changes, files: Files, source: str) -> Variant:
    """Build a variant. An error on the way carries the problems that were found before it."""
    try:
        return Variant(top, changes, files, source)
    except VariantError as error:
        raise VariantError(tidy(files.problems + error.problems)) from None


def _open_traced(top: Layer, changes: Changes, files: Files, source: str) -> Variant:
    """Build a variant, or raise its errors, each at its cause."""
    try:
        return _open(top, changes, files, source)
    except VariantError as error:
        traced = _traced(error.problems, top, changes, files)
        raise VariantError(once_for_each_cause(traced)) from None


def open_variant(
    source: Variant | VariantSource | VariantText | None,
    changes: Changes | None = None,
    within: PathLike | None = None,
) -> Variant:
    """Return the variant of any source, with changes. `within` is as for `load`."""
    access = FileAccess.within(within)
    if isinstance(source, Variant):
        if access.folder not in (None, access_of(source).folder):
            raise bad_argument("within", "loading.already_loaded")
        # A failed attempt must not leave its problems behind for the next.
        changes = source._changes.plus(changes or Changes())
        return _open_traced(source._top, changes, source._files.fork(), source._source)
    if not isinstance(source, str | os.PathLike | Mapping | VariantText):
        raise bad_argument("variant", "loading.not_a_variant", value=repr(source))
    files = Files(access)
    try:
        top = files.find(source)
    except VariantError as error:
        raise VariantError(once_for_each_cause(files.problems + error.problems)) from None
    return _open_traced(top, changes or Changes(), files, name_of(source))


def _source_or_text(
    source: Variant | VariantSource | None, text: str | None, path: PathLike | None
) -> Variant | VariantSource | VariantText | None:
    """Return what a caller's arguments ask to be loaded, or refuse them if they disagree."""
    if text is None:
        if path is not None:
            raise bad_argument("path", "loading.path_without_text")
        return source
    if source is not None:
        raise bad_argument("text", "loading.source_and_text")
    if not isinstance(text, str):
        raise bad_argument("text", "loading.not_text")
    if path is None:
        return VariantText(text)
    if not isinstance(path, str | os.PathLike):
        raise bad_argument("path", "loading.not_a_path", value=repr(path))
    return VariantText(text, os.fspath(path))


def load(
    source: Variant | VariantSource | None = None,
    *,
    with_rules: Iterable[str] = (),
    without_rules: Iterable[str] = (),
    overrides: Mapping[str, Any] | None = None,
    text: str | None = None,
    path: PathLike | None = None,
    within: PathLike | None = None,
) -> Variant:
    """Load a path, a bundled name, a dict or a `text`. Raises `VariantError` if it has errors.

    `with_rules` and `without_rules` are as `--with` and `--without`. `overrides` maps dotted paths
    to values, as `--set` does. `path` says where a `text` would lie: problems call it that, and
    `extends` starts from there. `within` is a folder that relative paths start from, and outside
    which nothing is read but the bundled variants.
    """
    changes = _changes(with_rules, without_rules, overrides)
    return open_variant(_source_or_text(source, text, path), changes, within)


def _with_each_rule(
    variant: Variant, sound_art: set[Path]
) -> tuple[list[Problem], dict[Variant, list[Problem]]]:
    """Switch on each optional rule that is off. Return all the errors, and each one's advice."""
    errors, advice, optional = [], {}, list(variant._layered.optional)
    for index, id in enumerate(optional):
        if id in variant._layered.enabled:
            continue
        try:
            changed = with_changes(variant, Changes(on=(id,)))
        except VariantError as alone:
            # It may build on the rules declared before it.
            with_earlier = Changes(on=tuple(optional[: index + 1]))
            try:
                changed = with_changes(variant, with_earlier)
            except VariantError as together:
                lasting = [problem for problem in alone.problems if problem in together.problems]
                changes = variant._changes.plus(Changes(on=(id,)))
                errors += _traced(lasting, variant._top, changes, variant._files)
                continue
        advice[changed] = advice_on(changed)
        errors += art_problems(changed._rules, access_of(variant), sound_art)
    return errors, advice


def find_problems(
    source: Variant | VariantSource | VariantText | None,
    changes: Changes | None = None,
    within: PathLike | None = None,
) -> list[Problem]:
    """Return the problems of a variant as it is, and with each of its optional rules on."""
    try:
        return problems_of(open_variant(source, changes, within), sound_art=set())
    except VariantError as error:
        return error.problems


def problems_of(variant: Variant, sound_art: set[Path]) -> list[Problem]:
    """Return those of a loaded variant. The pictures in `sound_art` are skipped, and it grows."""
    errors, advice_by_rule = _with_each_rule(variant, sound_art)
    errors += art_problems(variant._rules, access_of(variant), sound_art)
    own_advice = advice_on(variant)

    def stands(problem: Problem) -> bool:
        if problem.code not in ("unused", "never-runs", "no-effect") or problem not in own_advice:
            return True
        # What an optional rule uses is used.
        return not errors and all(problem in advice for advice in advice_by_rule.values())

    problems, seen = list(errors), set()
    for each, advice in {variant: own_advice, **advice_by_rule}.items():
        new = [problem for problem in advice if stands(problem) and problem not in seen]
        seen.update(new)
        problems += _traced(new, each._top, each._changes, each._files)
    return once_for_each_cause(problems)


def validate(
    source: Variant | VariantSource | None = None,
    *,
    with_rules: Iterable[str] = (),
    without_rules: Iterable[str] = (),
    overrides: Mapping[str, Any] | None = None,
    text: str | None = None,
    path: PathLike | None = None,
    within: PathLike | None = None,
) -> list[Problem]:
    """Return every error, warning and note, also for optional rules that are off.

    The arguments are those of `load`.
    """
    changes = _changes(with_rules, without_rules, overrides)
    return find_problems(_source_or_text(source, text, path), changes, within)
