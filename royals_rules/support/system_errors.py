"""Why the operating system refused a file, in each language."""

import errno

from royals_rules.support.catalogue import ENGLISH, catalogue, languages
from royals_rules.support.messages import Message, Translated


def cause_of(error: Exception) -> str:
    """Return an error's cause. In English it is the system's own words, whatever they are."""
    own_words = getattr(error, "strerror", None) or str(error)
    key = f"system_error.{errno.errorcode.get(getattr(error, 'errno', 0))}"
    cause = Message(key if key in catalogue(ENGLISH) else "system_error.unknown", words=own_words)
    wordings = {language: cause.in_language(language) for language in languages()}
    return Translated.of(wordings | {ENGLISH: own_words})
