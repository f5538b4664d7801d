"""All that is worked out from a text while it is typed, short of playing it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from royals_rules.language.variant import Variant, inputs_of, parent_name, problems_of, rules_of
from royals_rules.studio.storage.folder import Folder, Stamp, is_bundled, stamp_of
from royals_rules.studio.storage.snapshot import Snapshot, rules_key
from royals_rules.studio.storage.versions import Version
from royals_rules.support.problems import Problem, VariantError
from royals_rules.wording.diff import differences


@dataclass(frozen=True, eq=False)
class Loaded:
    """A variant, and what loads it again."""

    variant: Variant
    snapshot: Snapshot
    key: str  # of its rules alone, by which versions go

    @classmethod
    def of(cls, snapshot: Snapshot) -> Loaded:
        variant = snapshot.load()
        return cls(
            variant, replace(snapshot, key=rules_key(variant, with_aims=True)), rules_key(variant)
        )


@dataclass(frozen=True, eq=False)
class Checked:
    """A text, and what is known of it. If its rules cannot be loaded, it has only problems."""

    text: str
    problems: list[Problem]
    loaded: Loaded | None = None
    parent: Loaded | None = None
    baseline: Loaded | None = None  # what it is compared with
    baseline_number: int = 0  # of that version, or 0 for the parent
    changes: tuple[str, ...] = ()  # from the baseline

    @property
    def parent_key(self) -> str:
        return self.parent.key if self.parent else ""


def changes_between(old: Variant, new: Variant) -> tuple[str, ...]:
    """Return a sentence for each change."""
    return tuple(change.sentence for change in differences(rules_of(old), rules_of(new)))


class Checker:
    """Checks the texts of one file."""

    def __init__(self, folder: Folder, name: str) -> None:
        self._folder, self._name = folder, name
        self._inputs: frozenset[Path] = frozenset()
        self._sound_art: set[Path] = set()  # decoding a large photograph at each key is too slow
        self._stamps: dict[Path, Stamp] = {}

    def stamps(self) -> dict[Path, Stamp]:
        """Return what changes when a parent, a sheet or a picture does, or a file is added."""
        return {path: stamp_of(path) for path in {self._folder.path, *self._inputs}}

    def load(self, text: str) -> Loaded:
        """Return the variant that the file would be with this text."""
        own_text = None if is_bundled(self._name) else text
        return Loaded.of(Snapshot(self._folder.path, self._name, own_text))

    def problems(self, variant: Variant) -> list[Problem]:
        """Return all that `validate` finds in a loaded variant."""
        self._inputs = frozenset(inputs_of(variant))
        if (stamps := self.stamps()) != self._stamps:
            self._stamps, self._sound_art = stamps, set()
        return problems_of(variant, self._sound_art)

    def _parent_of(self, variant: Variant) -> Loaded | None:
        """Return a variant's parent, unless it has none that can be played by itself."""
        name = parent_name(variant)
        try:
            return Loaded.of(Snapshot(self._folder.path, name, None)) if name else None
        except VariantError:
            return None

    def _loaded_version(self, version: Version) -> Loaded | None:
        """It gets a name of its own, so that a command in a result does not name one file twice."""
        path = PurePosixPath(self._name)
        name = str(path.with_stem(f"{path.stem}-version-{version.number}"))
        try:
            return Loaded.of(Snapshot(self._folder.path, name, version.text))
        except VariantError:
            return None

    def check(self, text: str, pinned: Version | None, first: Version | None) -> Checked:
        """Check a text. It is compared with the `pinned` version, its parent or else the `first`."""
        try:
            loaded = self.load(text)
        except VariantError as error:
            self._inputs |= {self._folder.path / problem.file for problem in error.problems}
            return Checked(text, error.problems)
        parent = self._parent_of(loaded.variant)
        checked = Checked(text, self.problems(loaded.variant), loaded, parent, baseline=parent)
        for version in filter(None, (pinned, None if parent or is_bundled(self._name) else first)):
            if baseline := self._loaded_version(version):
                checked = replace(checked, baseline=baseline, baseline_number=version.number)
                break
        if not checked.baseline:
            return checked
        return replace(checked, changes=changes_between(checked.baseline.variant, loaded.variant))
