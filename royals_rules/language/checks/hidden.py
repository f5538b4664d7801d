"""Notes on rules that read a face which the players may not know."""

from collections.abc import Iterator

from royals_rules.language.checks.registry import advice_check
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Rules
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem


def _note(what: str, place: Place) -> Problem:
    help = "bots play it correctly; at a real table, show the card or let someone check"
    return Problem(
        "needs-referee",
        f"{what} may be hidden, so a real table would need a referee",
        help,
        place,
        "note",
    )


def _reads_hidden(part: Expr) -> bool:
    if part.form in ("value", "tag", "==", "!=", "kinds"):
        return any(arg.hidden and arg.type in (Type.CARD, Type.ZONE) for arg in part.args)
    return part.form == "score" and part.hidden


@advice_check
def needs_referee(rules: Rules) -> Iterator[Problem]:
    for reading in rules.readings:
        # At the end every card is turned up, and a chooser goes only by what they know.
        if (
            reading.moment != "scoring"
            and not reading.by_chooser
            and any(map(_reads_hidden, reading.expr.walk()))
        ):
            yield _note("this reads a card that", reading.place)
    for step in rules.all_steps():
        for pick in step.picks():
            if pick.how in ("highest", "lowest") and pick.origin.hidden:
                yield _note(f"`pick: {pick.how}` compares cards that", step.place)
