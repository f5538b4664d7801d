"""The help sentences of keys and verbs, in each language.

They are written in English in their records. A language translates them in the table
`catalogues/<language>/tables/explanations.yaml`, which maps each English sentence to its own.
"""

from royals_rules.support.catalogue import explanations
from royals_rules.support.messages import Translatable


def explained(help: str, language: str) -> str:
    """Return the help of a key or a verb in a language, or in English if it has no translation."""
    if isinstance(help, Translatable):
        return help.in_language(language)
    return explanations(language).get(help, help)
