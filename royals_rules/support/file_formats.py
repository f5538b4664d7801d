"""The JSON files that users keep: each says what it is, and which version of its format."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from royals_rules.support.files import write_file
from royals_rules.support.problems import VariantError, refusal
from royals_rules.support.text_files import read_text

Schema = dict[str, Any]
_MOST_BYTES = 20_000_000


def record(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def array(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def checksum(rules: dict[str, Any]) -> str:
    """The order of keys counts, as it is part of the rules."""
    return hashlib.sha256(json.dumps(rules).encode()).hexdigest()


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")


@dataclass(frozen=True)
class StoredFormat:
    kind: str
    version: int
    schema: Schema

    def damaged(self, path: Path | str, cause: str) -> VariantError:
        help = f"name a {self.kind} as royals wrote it"
        return refusal(str(path), "damaged-file", f"this {self.kind} is damaged: {cause}", help)

    def write(self, path: Path, document: dict[str, Any], force: bool) -> None:
        """A line for each key, so that the file is short but can still be read."""
        whole = {"royals": self.kind, "format": self.version, **document}
        lines = (
            f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in whole.items()
        )
        write_file(path, "{\n" + ",\n".join(lines) + "\n}\n", force)

    def read(self, path: Path) -> dict[str, Any]:
        import jsonschema

        text = read_text(path, str(path), _MOST_BYTES)
        try:
            document = (
                json.loads(text, parse_constant=_no_constant) if text.lstrip()[:1] == "{" else {}
            )
        except json.JSONDecodeError as error:
            raise self.damaged(path, f"its JSON breaks off at line {error.lineno}") from None
        except (ValueError, RecursionError):
            raise self.damaged(path, "its JSON cannot be read") from None
        if document.get("royals") != self.kind:
            help = f"name a {self.kind} as royals wrote it"
            raise refusal(str(path), "damaged-file", f"this file is not a royals {self.kind}", help)
        version = document.get("format")
        if type(version) is not int or version < 1:
            raise self.damaged(path, "it has no `format`")
        if version > self.version:
            message = (
                f"this {self.kind} has format {version}, but this royals reads up to {self.version}"
            )
            raise refusal(str(path), "newer-format", message, "install a newer royals")
        for fault in jsonschema.Draft202012Validator(self.schema).iter_errors(document):
            where = ".".join(map(str, fault.absolute_path))
            raise self.damaged(path, f"`{where}` is wrong" if where else "a part of it is missing")
        return document
