"""The JSON files that users keep: each says what it is, and which version of its format."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

from royals_rules.support.catalogue import ENGLISH, catalogue
from royals_rules.support.files import write_file
from royals_rules.support.json_faults import first_comment, first_trailing_comma, place_at
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, refuse
from royals_rules.support.text_files import read_text

Schema = dict[str, Any]
Document = dict[str, Any]
Migration = Callable[[Document], Document]  # from one version of a format to the next
MOST_BYTES = 20_000_000


def record(**properties: Schema) -> Schema:
    """Return the schema of an object that must have all these properties."""
    return {"type": "object", "properties": properties, "required": list(properties)}


def array(item: Schema) -> Schema:
    """Return the schema of a list of such items."""
    return {"type": "array", "items": item}


def checksum(rules: dict[str, Any]) -> str:
    """Return a digest of some rules. The order of keys counts, as it is part of them."""
    return hashlib.sha256(json.dumps(rules).encode()).hexdigest()


def _no_constant(name: str) -> NoReturn:
    """Refuse `NaN` and `Infinity`, which Python's JSON reader would accept."""
    raise ValueError(name)


@dataclass(frozen=True)
class StoredFormat:
    """One kind of file. To change it, raise `version` and add a migration from the last one."""

    kind: str
    version: int
    schema: Schema  # of the present version
    migrations: Mapping[int, Migration] = field(default_factory=dict)  # by the version each reads

    def __post_init__(self) -> None:
        if set(self.migrations) != set(range(1, self.version)):
            raise ValueError(f"each earlier version of a {self.kind} needs one migration")

    @property
    def _noun(self) -> str:
        """What a problem calls such a file."""
        key = f"stored.kind.{self.kind}"
        return Message(key if key in catalogue(ENGLISH) else "stored.any_kind", kind=self.kind)

    def damaged(self, path: Path | str, cause: str) -> VariantError:
        """Return the error for a file of this kind that cannot be used."""
        return refuse(str(path), "damaged-file", "stored.damaged", kind=self._noun, cause=cause)

    def _broken(self, path: Path, text: str, error: json.JSONDecodeError) -> VariantError:
        """Return the error for a text that is not JSON, at the place to mend."""
        comma, rest = first_trailing_comma(text), text[error.pos :].strip()
        if comma is not None and comma <= error.pos:
            return refuse(place_at(text, str(path), comma), "damaged-file", "json.trailing_comma")
        is_comment = rest.startswith(("//", "/*", "#"))
        if not is_comment and not rest.endswith("}"):
            return self.damaged(path, Message("stored.breaks_off", line=error.lineno))
        key = "json.comment" if is_comment else "json.broken"
        return refuse(place_at(text, str(path), error.pos), "damaged-file", key)

    def write(self, path: Path, document: dict[str, Any], force: bool) -> None:
        """Write a line for each key, so that the file is short but can still be read."""
        whole = {"royals": self.kind, "format": self.version, **document}
        lines = (
            f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in whole.items()
        )
        write_file(path, "{\n" + ",\n".join(lines) + "\n}\n", force)

    def read(self, path: Path) -> Document:
        """Return a file's document in the present version, checked against the schema."""
        import jsonschema

        document = self._migrated(path, self._parsed(path))
        for fault in jsonschema.Draft202012Validator(self.schema).iter_errors(document):
            where = ".".join(map(str, fault.absolute_path))
            cause = (
                Message("stored.wrong_part", part=where)
                if where
                else Message("stored.missing_part")
            )
            raise self.damaged(path, cause)
        return document

    def _parsed(self, path: Path) -> Document:
        """Return a file's JSON, if it says that it is of this kind."""
        text = read_text(path, str(path), MOST_BYTES)
        document: Document = {}
        try:
            if text.lstrip().startswith("{") or first_comment(text) is not None:
                document = json.loads(text, parse_constant=_no_constant)
        except json.JSONDecodeError as error:
            raise self._broken(path, text, error) from None
        except (ValueError, RecursionError):
            raise self.damaged(path, Message("stored.unreadable")) from None
        if document.get("royals") != self.kind:
            raise refuse(str(path), "damaged-file", "stored.other_kind", kind=self._noun)
        return document

    def _migrated(self, path: Path, document: Document) -> Document:
        """Return a document of any earlier version as one of the present version."""
        if "format" not in document:
            raise self.damaged(path, Message("stored.no_format"))
        version = document["format"]
        if isinstance(version, float) and version.is_integer():  # to JSON, 1.0 is 1
            version = int(version)
        if type(version) is not int or version < 1:
            raise self.damaged(path, Message("stored.bad_format", newest=self.version))
        if version > self.version:
            raise refuse(
                str(path),
                "newer-format",
                "stored.newer",
                kind=self._noun,
                version=version,
                newest=self.version,
            )
        for old_version in range(version, self.version):
            try:
                document = self.migrations[old_version](document) | {"format": old_version + 1}
            except (LookupError, TypeError, ValueError, AttributeError):
                # No schema has checked the document yet, so a migration may meet anything.
                raise self.damaged(path, Message("stored.bad_old", version=old_version)) from None
        return document
