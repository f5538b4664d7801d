"""Keeps whole comparisons and reports, so that a verdict is never worked out twice.

A stored result is its JSON, with each sentence in every language. It holds no class and no key of
the catalogues, so a later release can still show it.
"""

from __future__ import annotations

import contextlib
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

from royals_rules.analysis.aims import AimResult
from royals_rules.analysis.compare import Comparison
from royals_rules.analysis.records import Finding
from royals_rules.analysis.report import Report
from royals_rules.language.rules import Rules
from royals_rules.simulation.statistics import Estimate
from royals_rules.studio.storage.folder import Folder, is_bundled
from royals_rules.support.catalogue import ENGLISH, languages
from royals_rules.support.file_formats import StoredFormat, checksum, record
from royals_rules.support.messages import Translatable, Translated, without_commands, worded
from royals_rules.support.problems import VariantError
from royals_rules.wording.variant_names import VariantNames

RESULT = StoredFormat("result", 1, record(checksum={"type": "string"}, result={"type": "object"}))
_SENTENCE = "in each language"  # no id has a space
_FINDINGS = ("findings", "more_findings", "not_ruled_out", "first_evening")


class StoredSentence(Translated):
    """A sentence from a file. Of its parameters it has only the bots, and its parts if it has any."""

    parameters: dict[str, Any]


def _stored(value: Any) -> Any:
    if isinstance(value, Translatable):
        plain, known = without_commands(value), getattr(value, "parameters", {})
        return {
            _SENTENCE: {language: worded(plain, language) for language in languages()},
            **{name: _stored(known[name]) for name in ("parts", "bots") if name in known},
        }
    if is_dataclass(value):
        value = {
            each.name: getattr(value, each.name) for each in fields(value) if each.name[0] != "_"
        }
    if isinstance(value, dict):
        return {str(key): _stored(inner) for key, inner in value.items()}
    return [_stored(item) for item in value] if isinstance(value, list | tuple) else value


def _restored(value: Any) -> Any:
    if isinstance(value, list):
        return [_restored(item) for item in value]
    if not isinstance(value, dict):
        return value
    inside = {key: _restored(inner) for key, inner in value.items()}
    if wordings := inside.pop(_SENTENCE, None):
        sentence = StoredSentence(wordings[ENGLISH])
        sentence._wordings, sentence.parameters = wordings, inside
        return sentence
    return Estimate(**inside) if list(inside) == ["value", "low", "high"] else inside


def _fields(stored: dict[str, Any], rules: Rules) -> dict[str, Any]:
    """Return a result's fields, with those that a report and a comparison share as records again."""
    restored = dict(stored)
    restored["by_players"] = {int(count): each for count, each in stored["by_players"].items()}
    for key in stored.keys() & _FINDINGS:
        restored[key] = [Finding(**each) for each in stored[key]]
    for key in stored.keys() & ("aims", "aims_before"):
        restored[key] = [AimResult(**each, _aim=rules.aims[each["name"]]) for each in stored[key]]
    return restored


def _result(stored: dict[str, Any], baseline: Rules | None, rules: Rules) -> Comparison | Report:
    if baseline is None:
        return Report(**_fields(stored, rules), _names=VariantNames(rules))
    stored = stored | {"only_b": stored["only_b"] and _result(stored["only_b"], None, rules)}
    return Comparison(
        **_fields(stored, rules), _names_a=VariantNames(baseline), _names_b=VariantNames(rules)
    )


class Results:
    """Those of one variant, each under a key. Whatever goes wrong here only costs a new run."""

    def __init__(self, folder: Folder, name: str) -> None:
        self._folder, self._name = folder, name

    def _path(self, key: str) -> Path:
        return self._folder.own_file(self._name, f"{checksum({'': key})[:16]}.result")

    def keep(self, key: str, result: Comparison | Report) -> None:
        """Write a result, over any earlier one."""
        if is_bundled(self._name):
            return
        stored = _stored(result)
        with contextlib.suppress(VariantError):
            self._folder.prepare_own_folder()
            RESULT.write(
                self._path(key), {"checksum": checksum(stored), "result": stored}, force=True
            )

    def find(self, key: str, baseline: Rules | None, rules: Rules) -> Comparison | Report | None:
        """Return the result that was kept of some rules, if it is still whole."""
        with contextlib.suppress(VariantError):
            document = RESULT.read(self._path(key))
            if document["checksum"] == checksum(document["result"]):
                return _result(_restored(document["result"]), baseline, rules)
        return None

    def forget(self, key: str) -> None:
        """Remove a result."""
        with contextlib.suppress(OSError, VariantError):
            self._path(key).unlink()
