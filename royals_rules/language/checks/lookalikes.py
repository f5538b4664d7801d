"""Warnings about ids and names that are too like each other, or that match nothing."""

from collections.abc import Iterator

from royals_rules.language.checks.registry import advice_check
from royals_rules.language.markup import icons_named
from royals_rules.language.names import given_name, twins
from royals_rules.language.rules import Rules
from royals_rules.language.spelling import closest, suggest
from royals_rules.support.catalogue import languages
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem, make_problem

_MOST_LETTERS_APART = 1  # in length; more than that is another word, not a slip


@advice_check
def new_cards_are_meant(rules: Rules) -> Iterator[Problem]:
    """Warn of a half-described score card whose id is nearly that of an earlier one.

    A misspelt one needs no other key, so it would quietly become a new card.
    """
    earlier: list[str] = []
    for id, kind in rules.score_cards.items():
        # A default lies where its card does.
        is_partial = kind.place in (kind.value.place, kind.copies.place)
        meant = closest(id, earlier) if is_partial and not kind.has_own_name else None
        if (
            meant
            and abs(len(meant) - len(id)) <= _MOST_LETTERS_APART
            and not any(map(str.isdigit, id))
        ):
            yield make_problem(
                kind.place,
                "similar-id",
                "checks.similar_id",
                severity="warning",
                id=id,
                meant=meant,
            )
        earlier.append(id)


@advice_check
def names_differ(rules: Rules) -> Iterator[Problem]:
    """Warn, once, of each card, counter or zone that has another's name in some language."""
    warned = set()
    for language in languages():
        for first, second in twins(rules, language):
            if (first.id, second.id) not in warned:
                warned.add((first.id, second.id))
                yield make_problem(
                    second.place,
                    "same-name",
                    "checks.same_name",
                    severity="warning",
                    id=second.id,
                    other=first.id,
                    name=given_name(rules, second, language),
                )


@advice_check
def icons_are_declared(rules: Rules) -> Iterator[Problem]:
    """Warn, once for each, of an icon that a text asks for and `icons` lacks."""
    known = set(rules.icons)
    for text, place in rules.styled_texts():
        for id in (id for each in text.values() for id in icons_named(each)):
            if id not in known:
                known.add(id)
                help = suggest(id, rules.icons, Message("looks.unknown_icon.help", name=id))
                yield make_problem(
                    place,
                    "unknown-icon",
                    "looks.unknown_icon",
                    help=help,
                    severity="warning",
                    name=id,
                )
