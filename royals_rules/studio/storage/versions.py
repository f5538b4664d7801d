"""The versions of a variant that were tried, with their verdicts."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any

from royals_rules.analysis.compare import Comparison
from royals_rules.analysis.records import OverallVerdict
from royals_rules.analysis.report import Report
from royals_rules.studio.storage.folder import Folder, is_bundled
from royals_rules.studio.storage.results import Results
from royals_rules.support.catalogue import ENGLISH, languages
from royals_rules.support.file_formats import Document, StoredFormat, array, record
from royals_rules.support.messages import worded
from royals_rules.support.problems import Problem, VariantError

MOST_VERSIONS = 40
_MOST_CHARACTERS = 4_000_000  # of all their texts, so that the file can be read again
_MOST_CHANGES = 4  # that describe one version


class SetAside(StrEnum):
    """Why a text was kept."""

    WENT_BACK = "went_back"
    MINE = "mine"  # it gave way to the file's
    THEIRS = "theirs"  # it was the file's, and was saved over
    OTHER_LAUNCH = "other_launch"


_TEXT, _WHOLE = {"type": "string"}, {"type": "integer"}
_CLOSED = {"additionalProperties": False}
_JUDGEMENT = record(
    verdict={"enum": [verdict.value for verdict in OverallVerdict]},
    is_shaky={"type": "boolean"},
    players=array(_WHOLE),
    against=_WHOLE,
    parent_key=_TEXT,
)
_VERSION = record(
    number=_WHOLE,
    key=_TEXT,
    text=_TEXT,
    changes={"type": "object", "additionalProperties": array(_TEXT)},
    judgements=array(_JUDGEMENT | _CLOSED),
    results=array(_TEXT),
    came_from=_WHOLE,
    noted_at=_TEXT,
    reason={"enum": ["", *SetAside]},
    meant_to_mend=array(array(_TEXT) | {"minItems": 2, "maxItems": 2}),
)


def _with_several_verdicts(old: Document) -> Document:
    """Return a history of format 1, whose versions had one verdict and no origin."""
    unknown = {"results": [], "came_from": 0, "noted_at": "", "reason": "", "meant_to_mend": []}
    for version in old["versions"]:
        version |= unknown | {"judgements": list(filter(None, [version.pop("judgement")]))}
    return old


HISTORY = StoredFormat(
    "history",
    2,
    record(pinned=_WHOLE, versions=array(_VERSION | _CLOSED)),
    migrations={1: _with_several_verdicts},
)


@dataclass(frozen=True)
class Judgement:
    """One verdict on a version, and what it was measured by."""

    verdict: str  # an `OverallVerdict`
    is_shaky: bool  # the players were in doubt
    players: list[int]
    against: int  # the number of a version, or 0 for the parent
    parent_key: str  # of the parent's rules at that time, if it had one


@dataclass(frozen=True)
class Version:
    """One text of the file. A text that was only set aside has no `key`, but a `reason`."""

    number: int
    key: str  # of its rules
    text: str = field(repr=False)
    changes: dict[str, list[str]]  # from the version that it came from, by language
    judgements: list[Judgement] = field(default_factory=list)  # one for each baseline and players
    results: list[str] = field(default_factory=list)  # the keys of its whole verdicts and reports
    came_from: int = 0  # the number of that version, if it is known
    noted_at: str = ""  # the local time, to the minute
    reason: str = ""  # a `SetAside`
    meant_to_mend: list[list[str]] = field(default_factory=list)  # each fault's code and subject

    def changes_in(self, language: str) -> list[str]:
        return self.changes.get(language, self.changes.get(ENGLISH, []))


class Versions:
    """The list, oldest first. Once it has two entries or a result, it is kept in the folder."""

    def __init__(self, folder: Folder, name: str) -> None:
        self._folder, self._name = folder, name
        self.results = Results(folder, name)
        self.all: tuple[Version, ...] = ()
        self.pinned = 0  # the number of the version to compare with, if any
        self.trouble: Problem | None = None
        try:
            self._read()
        except VariantError as error:
            self.trouble = error.problems[0]

    def _read(self) -> None:
        path = self._folder.own_file(self._name, "history")
        if is_bundled(self._name) or not os.path.lexists(path):
            return
        try:
            stored = HISTORY.read(path)
        except VariantError as error:
            raise self._folder.put_aside(path, error) from None
        self.pinned = stored["pinned"]
        self.all = tuple(
            Version(**entry | {"judgements": [Judgement(**each) for each in entry["judgements"]]})
            for entry in stored["versions"]
        )

    def _write(self) -> None:
        if is_bundled(self._name) or (len(self.all) < 2 and self.first and not self.first.results):
            return
        document = {"pinned": self.pinned, "versions": [asdict(each) for each in self.all]}
        try:
            self._folder.prepare_own_folder()
            HISTORY.write(self._folder.own_file(self._name, "history"), document, force=True)
            self.trouble = None
        except VariantError as error:
            self.trouble = error.problems[0]

    def numbered(self, number: int) -> Version | None:
        return next((version for version in self.all if version.number == number), None)

    def with_rules(self, key: str) -> Version | None:
        return next((version for version in self.all if key and version.key == key), None)

    @property
    def first(self) -> Version | None:
        """The oldest version whose rules could be loaded."""
        return next((version for version in self.all if version.key), None)

    def _update(self, old: Version, new: Version) -> None:
        if new != old:
            self.all = tuple(new if version is old else version for version in self.all)
            self._write()

    def note(self, key: str, text: str, changes: Sequence[str] = (), **more: Any) -> None:
        """Add a version, with `more` of its fields. If one has these rules already, it gets the newer text instead."""
        if known := self.with_rules(key):
            self._update(
                known,
                replace(
                    known, text=text, meant_to_mend=more.get("meant_to_mend") or known.meant_to_mend
                ),
            )
            return
        sentences = {
            language: [worded(change, language) for change in changes[:_MOST_CHANGES]]
            for language in languages()
        }
        number = max((version.number for version in self.all), default=0) + 1
        self.all += (
            Version(
                number, key, text, sentences, noted_at=f"{datetime.now():%Y-%m-%d %H:%M}", **more
            ),
        )
        self._trim()
        self._write()

    def set_aside(self, text: str, reason: SetAside = SetAside.OTHER_LAUNCH) -> None:
        """Keep a text that is about to be replaced. Unlike a version's, nothing will change it."""
        if all(version.key or version.text != text for version in self.all):
            self.note("", text, reason=reason.value)

    def _trim(self) -> None:
        """Forget the oldest versions, but never the first, the pinned or the newest."""
        spare = [each for each in self.all[1:-1] if each.number != self.pinned]
        while spare and (
            len(self.all) > MOST_VERSIONS
            or sum(len(version.text) for version in self.all) > _MOST_CHARACTERS
        ):
            oldest = spare.pop(0)
            self.all = tuple(version for version in self.all if version is not oldest)
            for key in oldest.results:
                self.results.forget(key)

    def judge(self, key: str, judgement: Judgement) -> None:
        """Note a verdict on the version that has these rules, in place of any on the same terms."""
        if (version := self.with_rules(key)) and judgement not in version.judgements:
            terms = judgement.against, judgement.players
            others = [each for each in version.judgements if (each.against, each.players) != terms]
            self._update(version, replace(version, judgements=[*others, judgement]))

    def keep_result(self, key: str, result_key: str, result: Comparison | Report) -> None:
        """Keep a whole verdict or report for as long as the version that has these rules."""
        if version := self.with_rules(key):
            self.results.keep(result_key, result)
            self._update(version, replace(version, results=sorted({*version.results, result_key})))

    def pin(self, number: int) -> None:
        """Compare with this version from now on, or with none if it is 0."""
        self.pinned = number
        self._write()
