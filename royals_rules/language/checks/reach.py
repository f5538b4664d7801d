"""Which steps a game can come to, at which moments, and which zones a card can come to."""

from collections.abc import Iterable, Iterator

from royals_rules.language.rules import CardKind, Rules, ScoreCard, Step

TURN = "turn"  # the moment of the turns and the phases; every other moment is an event


def walk_at_once(steps: Iterable[Step]) -> Iterator[Step]:
    """Yield each step and the steps inside it, but not those that wait for an event."""
    for step in steps:
        yield step
        for inner in () if step.awaited_event else step.inner_lists():
            yield from walk_at_once(inner)


def steps_by_moment(rules: Rules) -> dict[str, list[Step]]:
    """Return the steps that can run at each moment, with those of the actions that they run."""
    reached: dict[str, list[Step]] = {}
    waiting = [(TURN, rules.turn), *((TURN, phase.steps) for phase in rules.phases.values())]
    waiting += [
        (TURN if trigger.when in rules.phases else trigger.when, trigger.steps)
        for trigger in rules.all_triggers.values()
    ]
    seen: set[tuple[str, int]] = set()
    while waiting:
        moment, steps = waiting.pop()
        if (moment, id(steps)) in seen:
            continue
        seen.add((moment, id(steps)))
        for step in walk_at_once(steps):
            reached.setdefault(moment, []).append(step)
            if step.awaited_event:
                waiting += [(step.awaited_event, inner) for inner in step.inner_lists()]
            elif step.called_action:
                waiting.append((moment, rules.actions[step.called_action].steps))
            elif step.performs_character:
                waiting += [(moment, kind.action) for kind in rules.characters.values()]
    return reached


def reachable_steps(rules: Rules) -> list[Step]:
    """Return the steps of the turn and the triggers, and of all that those run."""
    return [step for steps in steps_by_moment(rules).values() for step in steps]


def targets_of(step: Step) -> list[str]:
    """Return the names of the zones that a step may put cards in."""
    if step.definition.exchanges:
        return [pick.origin.name for pick in step.picks()]
    return [step.args["to"].name] if "to" in step.args else []


Route = tuple[str | None, str | None]  # from a zone, to a zone; None may be any zone


def routes_of(steps: Iterable[Step], holds: str) -> set[Route]:
    """Return the ways in which these steps can move score cards, or characters."""
    routes: set[Route] = set()
    for step in steps:
        picks = [pick for pick in step.picks() if pick.origin.holds == holds]
        sources = [pick.zone.name if pick.zone else None for pick in picks]
        if picks and step.definition.exchanges:
            routes |= {(sources[0], sources[1]), (sources[1], sources[0])}
        elif picks and "to" in step.args:
            routes.add((sources[0], step.args["to"].name))
        elif picks and step.definition.plays:
            routes.add((sources[0], "played"))
    return routes


def routes_of_rounds(rules: Rules) -> set[Route]:
    """Return the ways in which cards move in every round, with no step."""
    leftovers = {"bottom": "deck", "shuffle": "deck", "discard": "discard"}.get(rules.leftovers)
    routes: set[Route] = {("played", "used"), ("deck", "market")}
    if not rules.nobody_picks:
        routes.add(("hand", "played"))
    return routes | {("market", leftovers or "market")}


def zones_reached(rules: Rules, kind: CardKind, routes: set[Route]) -> set[str]:
    """Return the zones in which a copy of a card can lie, if cards move only by these routes."""
    if isinstance(kind, ScoreCard):
        reached = {kind.start}
    else:
        reached = {"identical": {"hand"}, "none": {"reserve"}}.get(rules.deal, {"hand", "reserve"})
    while True:
        onward = {target for source, target in routes if source is None or source in reached}
        if None in onward:
            return set(rules.zones)
        if onward <= reached:
            return reached
        reached |= {target for target in onward if target}
