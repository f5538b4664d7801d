"""Warnings about cards that run out, or that nobody takes."""

from collections.abc import Iterator

from royals_rules.language.checks.reach import reachable_steps, targets_of
from royals_rules.language.checks.registry import advice_check, at_each_count
from royals_rules.language.rules import Rules, Steps
from royals_rules.support import limits
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, make_problem


@advice_check
def someone_takes(rules: Rules) -> Iterator[Problem]:
    """Warn if no step can move a score card from the table to a player."""
    for step in reachable_steps(rules):
        from_table = any(
            pick.card or not pick.origin.owner
            for pick in step.picks()
            if pick.origin.holds == "score_cards"
        )
        if from_table and any(
            name not in rules.zones or rules.zones[name].per_player for name in targets_of(step)
        ):
            return
    if rules.score_cards:
        place = rules.places.get("turn", rules.places["score_cards"])
        yield make_problem(place, "nobody-takes", "checks.nobody_takes", severity="warning")


def _sure_count(rules: Rules, players: int, steps: Steps, zone: str) -> int:
    """Return how many cards these steps take from a table zone, whatever happens."""
    total = 0
    for step in steps:
        if (
            "to" in step.args
            and step.args["pick"].origin.name == zone
            and not step.args["pick"].where
        ):
            total += (
                max(rules.fixed(step.args["count"], players), 0)
                if step.args["count"]
                else limits.CARDS
            )
    return total


def _taken(rules: Rules, players: int, zone: str, events: tuple[str, ...]) -> int:
    """Return how many cards are sure to leave a table zone during these events."""
    total = 0
    if "reveal" in events:  # the turns follow it
        total = players * _sure_count(rules, players, rules.turn, zone)
    for trigger in rules.triggers.values():
        if trigger.when in events and rules.fixed(trigger.where, players):
            total += _sure_count(rules, players, trigger.steps, zone) * (
                1 if trigger.once else players
            )
    return total


def _refilled(rules: Rules, zone: str) -> bool:
    """Return whether any step moves cards into the zone from elsewhere."""
    moves = (step for step in rules.all_steps() if not step.definition.exchanges)
    return any(zone in targets_of(step) and step.args["pick"].origin.name != zone for step in moves)


def _rounds_place(rules: Rules) -> Place:
    return rules.places.get("rounds", rules.places[""])


@advice_check
@at_each_count
def deck_lasts(rules: Rules, players: int) -> Iterator[Problem]:
    """Warn if the deck is sure to be too small to fill the market in some round."""
    size = rules.fixed(rules.market_size, players)
    if not size or not rules.score_cards or _refilled(rules, "deck"):
        return
    stock = {
        zone: sum(
            rules.fixed(kind.copies, players)
            for kind in rules.score_cards.values()
            if kind.start == zone
        )
        for zone in ("deck", "market")
    }
    deck, market = stock["deck"] - _taken(rules, players, "deck", ("setup",)), stock["market"]
    in_round = ("before_market", "round_start", "reveal", "round_end")
    drawn, taken = (_taken(rules, players, zone, in_round) for zone in ("deck", "market"))
    rounds = rules.fixed(rules.rounds, players)
    for round in range(1, rounds + 1):
        wanted = size if rules.leftovers == "accumulate" else max(size - market, 0)
        if wanted > deck:
            yield make_problem(
                _rounds_place(rules),
                "deck-runs-out",
                "checks.deck_runs_out",
                severity="warning",
                players=players,
                round=round,
                rounds=rounds,
            )
            return
        deck, market = max(deck - wanted - drawn, 0), max(market + wanted - taken, 0)
        if rules.leftovers in ("bottom", "shuffle"):
            deck, market = deck + market, 0
        elif rules.leftovers == "discard":
            market = 0


@advice_check
@at_each_count
def hands_last(rules: Rules, players: int) -> Iterator[Problem]:
    """Warn if the hands are empty before the last round."""
    one_set = sum(rules.fixed(kind.copies, players) for kind in rules.characters.values())
    dealt = rules.fixed(rules.hand_size, players)
    size = {"identical": one_set, "none": 0}.get(rules.deal, dealt)
    rounds = rules.fixed(rules.rounds, players)
    if size < rounds and not _refilled(rules, "hand"):
        yield make_problem(
            _rounds_place(rules),
            "hands-run-out",
            "checks.hands_run_out",
            severity="warning",
            size=size,
            round=size + 1,
            rounds=rounds,
        )
