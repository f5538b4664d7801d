"""A misspelt score card needs no other key, so it would quietly become a new card."""

from collections.abc import Iterator

from royals_rules.language.checks.registry import advice_check
from royals_rules.language.rules import Rules
from royals_rules.language.spelling import closest
from royals_rules.support.problems import Problem
from royals_rules.support.text import quote


@advice_check
def new_cards_are_meant(rules: Rules) -> Iterator[Problem]:
    earlier: list[str] = []
    for id, kind in rules.score_cards.items():
        # A default lies where its card does.
        is_partial = kind.place in (kind.value.place, kind.copies.place)
        meant = closest(id, earlier) if is_partial and not kind.has_own_name else None
        if meant and abs(len(meant) - len(id)) < 2 and not any(map(str.isdigit, id)):
            message = f"{quote(id)} is a new score card, not a change to {quote(meant)}"
            help = f"did you mean {quote(meant)}? If not, give it both `value` and `copies`"
            yield Problem("similar-id", message, help, kind.place, "warning")
        earlier.append(id)
