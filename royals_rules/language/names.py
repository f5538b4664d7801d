"""An author's names and texts as they read in one language."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from royals_rules.language.markup import MARK
from royals_rules.language.rules import Named, Rules, Text, in_language
from royals_rules.language.spelling import fold
from royals_rules.support.text import clean

_ISOLATES = re.compile("[\u2066-\u2069]")
_IN_BRACES = re.compile(r"\{([^{}\s]+)\}")


def cleaned(text: Text, language: str) -> str:
    """Return a text in a language, with its line breaks and no other control characters."""
    lines = _ISOLATES.sub("", MARK.sub("", in_language(text, language))).splitlines()
    return "\n".join(clean(line).rstrip() for line in lines).strip()


def on_one_line(text: str) -> str:
    """Return a text with a space for each line break."""
    return text.replace("\n", " ")


def with_params(text: str, params: Mapping[str, object]) -> str:
    """Return a text with its value in place of each `{param}`. All other braces stay."""
    return _IN_BRACES.sub(lambda found: str(params.get(fold(found[1]), found[0])), text)


def filled(text: Text, rules: Rules) -> Text:
    """Return a text in all its languages, with the params put in."""
    return {language: with_params(each, rules.params) for language, each in text.items()}


def names_in_braces(text: Text) -> set[str]:
    """Return the ids that a text has in braces, in any language."""
    return {fold(name) for each in text.values() for name in _IN_BRACES.findall(each)}


def word_for(rules: Rules, id: str, language: str, written: str = "") -> str:
    """Return the name that `words` gives an id, or else the id as it was `written`."""
    given = rules.words.get(id)
    return on_one_line(cleaned(given, language)) if given else (written or id).replace("_", " ")


def given_name(rules: Rules, thing: Named, language: str) -> str:
    """Return the name of something declared, made from its id if it has none of its own."""
    name = on_one_line(cleaned(thing.name, language))
    return name if thing.has_own_name else word_for(rules, thing.id, language, name)


def twins(rules: Rules, language: str) -> Iterator[tuple[Named, Named]]:
    """Yield each card, counter or zone that has the name of an earlier one, after that one."""
    sections: tuple[Mapping[str, Named], ...] = (rules.kinds, rules.counters, rules.own_zones)
    for section in sections:
        first: dict[str, Named] = {}
        for thing in section.values():
            name = "".join(fold(given_name(rules, thing, language)).casefold().split())
            if first.setdefault(name, thing) is not thing:
                yield first[name], thing
