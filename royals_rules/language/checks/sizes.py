"""Numbers that must make sense at every player count."""

from collections.abc import Iterator
from functools import partial

from royals_rules.language.checks.registry import advice_check, at_each_count, error_check
from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import CardKind, Rules, Step
from royals_rules.support import limits
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem, make_problem


def _within(
    rules: Rules,
    players: int,
    expr: Expr,
    what: str,
    *,
    low: int = 0,
    high: int = limits.NUMBER,
    code: str = "out-of-range",
) -> Iterator[Problem]:
    """Yield a problem if a number that is known before the game is below `low` or above `high`.

    `what` is a key under `checks.numbers`, and `code` is the code for a number that is too high.
    """
    number = constant(expr, rules.known(players) | {"rounds": rules.fixed(rules.rounds, players)})
    if number is None or low <= number <= high:
        return
    if any(part.form == "players" for part in expr.walk()):
        actual = Message("checks.number_at_count", number=number, players=players)
    else:
        actual = Message("checks.number", number=number)
    name = Message(f"checks.numbers.{what}")
    if number < low:
        yield make_problem(
            expr.place, "out-of-range", "checks.too_low", what=name, low=low, actual=actual
        )
    else:
        yield make_problem(expr.place, code, "checks.too_high", what=name, high=high, actual=actual)


def _step_in_range(rules: Rules, players: int, step: Step) -> Iterator[Problem]:
    """Yield a problem if a step repeats too often, or offers too many numbers."""
    if step.times:
        yield from _within(
            rules,
            players,
            step.times,
            "times",
            low=-limits.NUMBER,
            high=limits.REPEAT,
            code="limit-repeat",
        )
    if ends := step.number_range:
        low, high = (constant(end, rules.known(players)) for end in ends)
        if low is not None and high is not None and high - low >= limits.NUMBER_OPTIONS:
            yield make_problem(
                ends[1].place,
                "limit-options",
                "checks.too_many_numbers",
                verb=step.verb,
                most=limits.NUMBER_OPTIONS,
                offered=high - low + 1,
            )


@error_check
@at_each_count
def numbers_in_range(rules: Rules, players: int) -> Iterator[Problem]:
    """Refuse each number that is known before the game and is out of its range."""
    within = partial(_within, rules, players)
    yield from within(rules.rounds, "rounds", low=1, high=limits.ROUNDS, code="limit-rounds")
    yield from within(rules.market_size, "market_size")
    yield from within(rules.pick_count, "picks", low=1, high=limits.PICKS, code="limit-picks")
    if rules.deal != "identical":
        yield from within(rules.sets, "sets", high=limits.CARDS, code="limit-cards")
        yield from within(rules.hand_size, "hand_size", high=limits.CARDS, code="limit-cards")
    for kind in [*rules.score_cards.values(), *rules.characters.values()]:
        yield from within(kind.copies, "copies")
        if kind.sets and kind.sets.of:
            yield from within(kind.sets.of, "set_size", low=1)
    if rules.match:
        yield from within(rules.match.games, "games", low=1, high=limits.GAMES, code="limit-games")
    for step in rules.all_steps():
        yield from _step_in_range(rules, players, step)


def _copies(rules: Rules, players: int, kind: CardKind) -> int:
    return max(rules.fixed(kind.copies, players), 0)


@error_check
@at_each_count
def cards_within_limit(rules: Rules, players: int) -> Iterator[Problem]:
    """Refuse too many score cards or characters, pointing at the likeliest cause."""
    for what, kinds, sets in (
        ("score_cards", rules.score_cards, 1),
        ("characters", rules.characters, rules.character_sets(players)),
    ):
        total = sets * sum(_copies(rules, players, kind) for kind in kinds.values())
        # Too many sets is a fault of `sets`, and has been reported there.
        if total > limits.CARDS and sets <= limits.CARDS:
            commonest = max(kinds.values(), key=partial(_copies, rules, players))
            is_one_kind = total - sets * _copies(rules, players, commonest) < limits.CARDS / 2
            yield make_problem(
                (commonest if is_one_kind else list(kinds.values())[-1]).copies.place,
                "limit-cards",
                "checks.too_many_cards",
                cards=Message(f"checks.cards.{what}"),
                most=limits.CARDS,
                total=total,
                players=players,
            )


@error_check
@at_each_count
def characters_suffice(rules: Rules, players: int) -> Iterator[Problem]:
    """Refuse a game with no characters, or with too few for the deal."""
    sets, size = rules.character_sets(players), rules.fixed(rules.hand_size, players)
    total = sets * sum(_copies(rules, players, kind) for kind in rules.characters.values())
    if total == 0 and sets >= 0 and not rules.nobody_picks:
        place = rules.places.get("characters", rules.places[""])
        help = None if rules.characters else Message("checks.no_characters.none_declared")
        yield make_problem(place, "too-few-characters", "checks.no_characters", help=help)
    elif (
        rules.deal in ("shuffled", "draft") and 0 <= total < size * players and size <= limits.CARDS
    ):
        place = rules.places.get("hands.size") or rules.places["hands"]
        yield make_problem(
            place,
            "too-few-characters",
            "checks.short_deal",
            size=size,
            players=players,
            needed=size * players,
            total=total,
        )


@advice_check
@at_each_count
def even_teams(rules: Rules, players: int) -> Iterator[Problem]:
    """Warn if the players cannot be split into teams of one size."""
    if rules.teams and players % rules.teams:
        in_pairs = 2 * rules.teams
        yield make_problem(
            rules.places["scoring.teams"],
            "uneven-teams",
            "checks.uneven_teams",
            severity="warning",
            players=players,
            teams=rules.teams,
            example=in_pairs if in_pairs <= limits.PLAYERS else rules.teams,
        )
