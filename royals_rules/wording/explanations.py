"""The help sentences of keys and verbs, in each language.

They are written in English in their records. A language translates them in the table
`catalogues/<language>/tables/explanations.yaml`, which maps each English sentence to its own.
"""

import functools

import yaml

from royals_rules.support.catalogue import CATALOGUES, languages
from royals_rules.support.messages import Translatable


@functools.cache
def translations(language: str) -> dict[str, str]:
    """Return a language's table of help sentences, by their English. It may be empty."""
    path = CATALOGUES / language / "tables" / "explanations.yaml"
    if language not in languages() or not path.is_file():
        return {}
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(yaml.load(path.read_text(encoding="utf-8"), loader))


def explained(help: str, language: str) -> str:
    """Return the help of a key or a verb in a language, or in English if it has no translation."""
    if isinstance(help, Translatable):
        return help.in_language(language)
    return translations(language).get(help, help)
