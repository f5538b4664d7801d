"""Writes a variant file that an editor can complete, on any machine and with no network."""

import contextlib
import hashlib
import json
import os
from pathlib import Path
from typing import Any

from royals_rules.language.reading.writer import schema_line, to_yaml
from royals_rules.language.schema.published import SCHEMA_KEY, schema_text
from royals_rules.support.files import check_writable, write_file
from royals_rules.support.problems import VariantError
from royals_rules.support.text_files import read_text


def _schema_beside(path: Path) -> str | None:
    """Return the way from a file to a copy of the schema beside it, which is written if need be.

    A file that differs may be the user's own, or serve another version, so it is left alone.
    """
    text = schema_text()
    digest = hashlib.sha256(text.encode()).hexdigest()[:8]
    for name in ("variant.schema.json", f"variant-{digest}.schema.json"):
        copy = path.parent / name
        # The variant matters more than its schema, and is written even if this cannot be.
        with contextlib.suppress(VariantError):
            if name != path.name and not os.path.lexists(copy):
                write_file(copy, text, force=False)
            if name != path.name and read_text(copy, name).splitlines() == text.splitlines():
                return f"./{name}"
    return None


def write_variant(path: Path, document: dict[str, Any], force: bool, as_yaml: str = "") -> None:
    """Write a document that names its schema: as JSON if the path says so, or else as YAML.

    `as_yaml` is the document's text, if it should have comments.
    """
    check_writable(path, force)
    schema = _schema_beside(path)
    if path.suffix.lower() == ".json":
        link = {SCHEMA_KEY: schema} if schema else {}
        text = json.dumps(link | document, indent=2, ensure_ascii=False) + "\n"
    else:
        text = (schema_line(schema) if schema else "") + (as_yaml or to_yaml(document))
    write_file(path, text, force)
