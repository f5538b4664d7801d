"""`run_examples`: plays the scripted games that variants carry."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from royals_rules import scripted_games
from royals_rules.api.folders import variant_files
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, load
from royals_rules.support.blocks import JSON_FORMAT
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, VariantError, bad_argument, tidy
from royals_rules.support.text import clean

Source = Variant | VariantSource


@dataclass(frozen=True)
class ExampleResult:
    """How one example went. If it failed, `message` says why and `line` says where."""

    title: str
    message: str
    _place: Place

    @property
    def ok(self) -> bool:
        """Whether it passed."""
        return not self.message

    @property
    def file(self) -> str:
        """The file that holds it."""
        return self._place.source.name

    @property
    def line(self) -> int:
        """The line that failed, or else the line of its title."""
        return self._place.line

    def to_dict(self) -> dict[str, Any]:
        """Return the example as `royals test --json` prints it."""
        return {key: getattr(self, key) for key in ("file", "title", "ok", "message", "line")}


@dataclass(frozen=True)
class ExampleResults:
    """How the examples of some variants went."""

    examples: list[ExampleResult]
    problems: list[Problem]  # of the variants that could not be loaded
    without_examples: list[str]  # the variants that loaded but have none

    @property
    def failed(self) -> list[ExampleResult]:
        """The examples that did not pass."""
        return [example for example in self.examples if not example.ok]

    @property
    def ok(self) -> bool:
        """Whether every variant loaded and every example passed."""
        return not self.failed and not self.problems

    @property
    def summary(self) -> str:
        """How many passed and failed, in a sentence."""
        key = "commands.test.summary_with_errors" if self.problems else "commands.test.summary"
        failed = len(self.failed)
        return Message(key, passed=len(self.examples) - failed, failed=failed)

    def to_dict(self) -> dict[str, Any]:
        """Return the document that `royals test --json` prints."""
        return {
            "format": JSON_FORMAT,
            "ok": self.ok,
            "examples": [example.to_dict() for example in self.examples],
            "problems": [problem.to_dict() for problem in self.problems],
        }

    def __str__(self) -> str:
        failures = [
            Message("commands.test.failure", place=each._place, title=each.title, why=each.message)
            for each in self.failed
        ]
        return "\n".join(clean(str(line)) for line in [*self.problems, *failures, self.summary])


def _each_variant(sources: Source | Iterable[Source]) -> list[Source]:
    """Return one source or several as a list, with each folder replaced by its files."""
    if isinstance(sources, Variant | str | os.PathLike | Mapping):
        sources = [sources]
    if not isinstance(sources, Iterable):
        raise bad_argument("variants", "commands.not_variants", value=repr(sources))
    variants: list[Source] = []
    for source in sources:
        if isinstance(source, Variant | Mapping):
            variants.append(source)
        elif isinstance(source, str) or (isinstance(source, os.PathLike) and os.path.isdir(source)):
            variants += variant_files(
                source if isinstance(source, str) else os.path.join(source, "")
            )
        elif isinstance(source, os.PathLike):
            variants.append(source)
        else:
            raise bad_argument("variants", "commands.not_variants", value=repr(source))
    return variants


def results_of_examples(
    sources: Source | Iterable[Source], open_source: Callable[[Source], Variant]
) -> ExampleResults:
    """Load each source with `open_source` and play its examples. A faulty one stops no other."""
    examples: list[ExampleResult] = []
    problems: list[Problem] = []
    without_examples = []
    for source in _each_variant(sources):
        try:
            variant = open_source(source)
            outcomes = list(scripted_games.run_examples(variant))
        except VariantError as error:
            problems += error.problems
            continue
        examples += [ExampleResult(each.title, each.message, each.place) for each in outcomes]
        if not outcomes:
            is_named = isinstance(source, str | os.PathLike)
            without_examples.append(str(source) if is_named else variant.name)
    return ExampleResults(examples, tidy(problems), without_examples)


def run_examples(
    variants: Source | Iterable[Source],
    *,
    with_rules: Iterable[str] = (),
    without_rules: Iterable[str] = (),
    overrides: Mapping[str, Any] | None = None,
) -> ExampleResults:
    """Play the `examples` of a variant, a folder or a list of them, as `royals test` does.

    A failed example, or a variant with errors, is in the result and raises nothing. The keywords
    change each variant, as they do in `load`.
    """
    # Every variant needs the names, so an iterator must not be used up by the first.
    on, off = (
        tuple(names) if isinstance(names, Iterator) else names
        for names in (with_rules, without_rules)
    )
    return results_of_examples(
        variants, lambda source: load(source, with_rules=on, without_rules=off, overrides=overrides)
    )
