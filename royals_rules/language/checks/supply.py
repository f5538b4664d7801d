"""Warnings about cards that run out, or that nobody takes."""

from collections.abc import Iterator

from royals_rules.language.checks.reach import reachable_steps, targets_of
from royals_rules.language.checks.registry import advice_check, at_each_count
from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Rules, Steps
from royals_rules.support import limits
from royals_rules.support.messages import Message, joined, series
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
        total = (
            players * rules.picks_per_round(players) * _sure_count(rules, players, rules.turn, zone)
        )
    for trigger in rules.triggers.values():
        if trigger.when in events and rules.fixed(trigger.where, players):
            total += _sure_count(rules, players, trigger.steps, zone) * (
                1 if trigger.once else players
            )
    return total


def _refills(rules: Rules, zone: str) -> list[Expr]:
    """Return the zones, and the named cards, that steps move cards into a zone from."""
    moves = (step for step in rules.all_steps() if not step.definition.exchanges)
    origins = (step.args["pick"].origin for step in moves if zone in targets_of(step))
    return [origin for origin in origins if origin.name != zone]


def _stock(rules: Rules, players: int, zone: str) -> int:
    """Return how many score cards start in a zone."""
    kinds = rules.score_cards.values()
    return sum(rules.fixed(kind.copies, players) for kind in kinds if kind.start == zone)


def _hand_size(rules: Rules, players: int) -> int:
    """Return how many characters each player begins with, less those that nobody can play."""
    one_set = sum(rules.fixed(kind.copies, players) for kind in rules.playable(players))
    return {"identical": one_set, "none": 0}.get(rules.deal, rules.fixed(rules.hand_size, players))


def _rounds_place(rules: Rules) -> Place:
    return rules.places.get("rounds", rules.places[""])


@advice_check
@at_each_count
def deck_lasts(rules: Rules, players: int) -> Iterator[Problem]:
    """Warn if the deck is sure to be too small to fill the market in some round."""
    size = rules.fixed(rules.market_size, players)
    if not size or not rules.score_cards or _refills(rules, "deck"):
        return
    deck = _stock(rules, players, "deck") - _taken(rules, players, "deck", ("setup",))
    market = _stock(rules, players, "market")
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
    size, rounds = _hand_size(rules, players), rules.fixed(rules.rounds, players)
    # With several picks, `picks_are_served` says so.
    is_used_up = rules.has_picks(players) and rules.picks_per_round(players) == 1
    if size < rounds and is_used_up and not _refills(rules, "hand"):
        yield make_problem(
            _rounds_place(rules),
            "hands-run-out",
            "checks.hands_run_out",
            severity="warning",
            size=size,
            round=size + 1,
            rounds=rounds,
        )


def _short_hand(rules: Rules, players: int) -> dict[str, int] | None:
    """Return the figures of a hand that cannot serve every pick, if it cannot."""
    picks, size = rules.picks_per_round(players), _hand_size(rules, players)
    refills = _refills(rules, "hand")
    if any(origin.name not in ("played", "used") for origin in refills):
        return None
    # A hand that only gets its own cards back is never larger than at the start.
    needed = picks if refills else picks * rules.fixed(rules.rounds, players)
    return {"size": size, "round": size // picks + 1, "needed": needed} if size < needed else None


def _short_market(rules: Rules, players: int) -> dict[str, int] | None:
    """Return the figures of a market that cannot serve every turn, if it cannot."""
    size = constant(rules.market_size, rules.known(players))
    each_turn = _sure_count(rules, players, rules.turn, "market")
    # A turn that takes all there is cannot go short.
    if size is None or each_turn >= limits.CARDS or _refills(rules, "market"):
        return None
    stock = _stock(rules, players, "market")
    size = size + stock if rules.leftovers == "accumulate" else max(size, stock)
    each_player = each_turn * rules.picks_per_round(players)
    if size >= players * each_player:
        return None
    return {"size": size, "needed": players * each_player, "each": each_player}


@advice_check
@at_each_count
def picks_are_served(rules: Rules, players: int) -> Iterator[Problem]:
    """Warn, once, if there are more picks than the hands or the market have cards for."""
    picks = rules.picks_per_round(players)
    if picks == 1 or not rules.has_picks(players):
        return
    shortages = {"hand": _short_hand(rules, players), "market": _short_market(rules, players)}
    found = {
        f"checks.too_many_picks.{what}": figures for what, figures in shortages.items() if figures
    }
    if found:
        causes = [
            Message(f"{key}.cause", players=players, **figures) for key, figures in found.items()
        ]
        fixes = [Message(f"{key}.fix", **figures) for key, figures in found.items()]
        yield make_problem(
            rules.pick_count.place,
            "too-many-picks",
            "checks.too_many_picks",
            severity="warning",
            picks=picks,
            causes=joined(causes, "list.semicolon"),
            fixes=series(fixes),
        )
