"""Numbers that must make sense at every player count."""

from collections.abc import Iterator

from royals_rules.language.checks.registry import advice_check, at_each_count, error_check
from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Rules
from royals_rules.support import limits
from royals_rules.support.problems import Problem


def _within(
    rules: Rules, players: int, expr: Expr, what: str, low: int, high: int, code: str
) -> Iterator[Problem]:
    found = constant(expr, rules.known(players) | {"rounds": rules.fixed(rules.rounds, players)})
    if found is not None and not low <= found <= high:
        when = (
            f" with {players} players"
            if any(part.form == "players" for part in expr.walk())
            else ""
        )
        bound, help = (
            (f"at least {low}", "raise it") if found < low else (f"at most {high}", "lower it")
        )
        yield Problem(
            "out-of-range" if found < low else code,
            f"{what} must be {bound}, but is {found:,}{when}",
            help,
            expr.place,
        )


@error_check
@at_each_count
def numbers_in_range(rules: Rules, players: int) -> Iterator[Problem]:
    yield from _within(rules, players, rules.rounds, "`rounds`", 1, limits.ROUNDS, "limit-rounds")
    yield from _within(
        rules, players, rules.market_size, "the market's `size`", 0, limits.NUMBER, ""
    )
    if rules.deal != "identical":
        yield from _within(rules, players, rules.sets, "`sets`", 0, limits.CARDS, "limit-cards")
        yield from _within(
            rules, players, rules.hand_size, "a hand's `size`", 0, limits.CARDS, "limit-cards"
        )
    for kind in [*rules.score_cards.values(), *rules.characters.values()]:
        yield from _within(rules, players, kind.copies, "`copies`", 0, limits.NUMBER, "")
    for step in rules.all_steps():
        if step.verb == "repeat":
            yield from _within(
                rules,
                players,
                step.args["times"],
                "`times`",
                -limits.NUMBER,
                limits.REPEAT,
                "limit-repeat",
            )
        elif step.verb == "choose_number":
            low, high = (constant(step.args[end], rules.known(players)) for end in ("low", "high"))
            if low is not None and high is not None and high - low >= limits.NUMBER_OPTIONS:
                message = f"`choose_number` offers at most {limits.NUMBER_OPTIONS} values, not {high - low + 1:,}"
                yield Problem(
                    "limit-options", message, "narrow `min` and `max`", step.args["high"].place
                )


@error_check
@at_each_count
def cards_suffice(rules: Rules, players: int) -> Iterator[Problem]:
    sets = rules.character_sets(players)
    totals = []
    for what, kinds, times in (
        ("score cards", rules.score_cards, 1),
        ("character cards", rules.characters, sets),
    ):
        copies = {
            kind.copies.place: max(rules.fixed(kind.copies, players), 0) for kind in kinds.values()
        }
        totals.append(
            times * sum(max(rules.fixed(kind.copies, players), 0) for kind in kinds.values())
        )
        if totals[-1] > limits.CARDS and times <= limits.CARDS:
            message = f"a game has at most {limits.CARDS} {what}, but this has {totals[-1]:,} with {players} players"
            yield Problem(
                "limit-cards", message, "use fewer `copies`", max(copies, key=copies.__getitem__)
            )
    size = rules.fixed(rules.hand_size, players)
    if totals[1] == 0 and sets >= 0:
        help = "add some under `characters`" + (
            "" if rules.characters else ", or start with `extends: classic`"
        )
        yield Problem(
            "too-few-characters",
            "there are no characters to play",
            help,
            rules.places.get("characters", rules.places[""]),
        )
    elif rules.deal == "shuffled" and 0 <= totals[1] < size * players and size <= limits.CARDS:
        message = f"dealing {size} each to {players} players takes {size * players} characters, but there are {totals[1]}"
        yield Problem(
            "too-few-characters",
            message,
            "raise `hands.sets`, or lower `hands.size`",
            rules.places.get("hands.size") or rules.places["hands"],
        )


@advice_check
@at_each_count
def even_teams(rules: Rules, players: int) -> Iterator[Problem]:
    if rules.teams and players % rules.teams:
        message = f"{players} players do not make {rules.teams} equal teams"
        help = (
            f"allow only counts that do, as in `players: [{rules.teams * (1 + (rules.teams < 5))}]`"
        )
        yield Problem("uneven-teams", message, help, rules.places["scoring.teams"], "warning")
