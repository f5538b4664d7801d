"""What forms hold that is not in the text yet: a card that is half made, or rules that do not work."""

from __future__ import annotations

import os
from dataclasses import asdict, dataclass
from typing import Any

from royals_rules.language.schema.keys import VARIANT
from royals_rules.studio.storage.folder import Folder, is_bundled
from royals_rules.support.file_formats import StoredFormat, record
from royals_rules.support.files import unwritable
from royals_rules.support.problems import Problem, VariantError

RULES = "rules"  # the name of the form of that tab; a card's has a name of its own
_TEXT = {"type": "string"}
_RULES = {"type": "object", "propertyNames": {"enum": list(VARIANT.keys)}}
_FORM = record(
    kind={"enum": ["", "character", "score"]}, id=_TEXT, text=_TEXT, before=_RULES, wanted=_RULES
)
FORMS = StoredFormat(
    "forms",
    1,
    record(
        forms={"type": "object", "additionalProperties": _FORM | {"additionalProperties": False}}
    ),
)


@dataclass(frozen=True)
class Unfinished:
    """One form's layered rules, as they were in a text and as the form has them."""

    kind: str  # this and the next are of the card, if it is a card's form
    id: str
    text: str
    before: dict[str, Any]
    wanted: dict[str, Any]


class UnfinishedForms:
    """Those of one variant, by name. They outlast a page and a launch."""

    def __init__(self, folder: Folder, name: str) -> None:
        self._folder, self._name = folder, name
        self.all: dict[str, Unfinished] = {}
        self.trouble: Problem | None = None
        try:
            path = folder.own_file(name, "forms")
            if not is_bundled(name) and os.path.lexists(path):
                try:
                    self.all = {
                        key: Unfinished(**each) for key, each in FORMS.read(path)["forms"].items()
                    }
                except VariantError as error:
                    raise folder.put_aside(path, error) from None
        except VariantError as error:
            self.trouble = error.problems[0]

    def keep(self, name: str, form: Unfinished | None) -> None:
        """Note what a form holds, or with None that it has nothing left."""
        if self.all.get(name) == form:
            return
        others = {key: each for key, each in self.all.items() if key != name}
        self.all = others | ({name: form} if form else {})
        try:
            path = self._folder.own_file(self._name, "forms")
            if self.all:
                self._folder.prepare_own_folder()
                FORMS.write(
                    path,
                    {"forms": {key: asdict(each) for key, each in self.all.items()}},
                    force=True,
                )
            else:
                path.unlink(missing_ok=True)
            self.trouble = None
        except (OSError, VariantError) as error:
            self.trouble = (
                error if isinstance(error, VariantError) else unwritable(self._name, error)
            ).problems[0]
