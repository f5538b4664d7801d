"""Notes on rules that read a face which the players may not know."""

from collections.abc import Iterator

from royals_rules.language.checks.registry import advice_check
from royals_rules.language.expressions.tree import CARD_FACTS, Expr, Type
from royals_rules.language.rules import Rules
from royals_rules.support.problems import Problem, make_problem


def _veils_hands(rules: Rules) -> bool:
    """Return whether a face-down move makes the others lose track of what a hand holds."""
    return any(
        step.args.get("face_down") and pick.origin.name == "hand"
        for step in rules.all_steps()
        for pick in step.picks()
    )


def _reads_hidden(part: Expr, veils_hands: bool) -> bool:
    """Return whether this part of an expression depends on a face that may be hidden."""
    if veils_hands and part.reads_faces and part.args[0].name == "hand":
        return True
    if part.form in ("counter", "character", "priority", "position"):
        return part.hidden and part.args[0].form != "me"
    if part.form in (*CARD_FACTS, "==", "!=", "kinds", "has"):
        return any(arg.hidden and arg.type in (Type.CARD, Type.ZONE) for arg in part.args)
    return part.form == "score" and part.hidden


@advice_check
def needs_referee(rules: Rules) -> Iterator[Problem]:
    """Note each rule that players at a real table could not check for themselves."""
    veils_hands = _veils_hands(rules)
    for reading in rules.readings:
        # At the end every card is turned up, and a chooser goes only by what they know.
        if (
            reading.moment != "scoring"
            and not reading.by_chooser
            and any(_reads_hidden(part, veils_hands) for part in reading.expr.walk())
        ):
            yield make_problem(
                reading.place, "needs-referee", "checks.reads_hidden", severity="note"
            )
    for step in rules.all_steps():
        for pick in step.picks():
            if pick.how in ("highest", "lowest") and pick.origin.hidden:
                yield make_problem(
                    step.place,
                    "needs-referee",
                    "checks.compares_hidden",
                    severity="note",
                    how=pick.how,
                )
