"""A whole rulebook, made from the rules that are played."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from royals_rules.bots.lineup import line_up
from royals_rules.game.driver import Driver
from royals_rules.game.events import Event
from royals_rules.language.layering.layers import Changes
from royals_rules.language.schema.keys import CARD_EVENTS
from royals_rules.language.typecheck.declarations import text_of
from royals_rules.language.variant import (
    Variant,
    layers_of,
    nearest_count,
    player_count,
    program_of,
    rules_of,
    with_changes,
)
from royals_rules.simulation.watch import bot_game
from royals_rules.support.blocks import Block
from royals_rules.support.problems import VariantError
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.narration import narrate
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.words import Words

_WORKED_PLAYERS = 3
_GAMES_TRIED = 30


def _components(r: RuleWords) -> Iterator[Block]:
    w, rules = r.w, r.rules
    sets = (
        w("book.set_each")
        if rules.deal == "identical"
        else w("book.sets", sets=r.amount(rules.sets))
    )
    items = [sets, *[w("book.score_cards")] * bool(rules.score_cards), w("book.markers")]
    items += [w("book.counter_markers", name=w.counter(id)) for id in rules.counters]
    yield Block(w("book.components"), items=items)
    rows = [
        (w.name(id), r.amount(kind.value), r.amount(kind.copies), r.card_text(kind))
        for id, kind in rules.score_cards.items()
        if r.p.known(kind.copies) != 0
    ]
    width = 4 if any(row[3] for row in rows) else 3
    headings = [w(f"book.heading.{key}") for key in ("card", "value", "copies", "text")]
    yield Block(headings=headings[:width], rows=[row[:width] for row in rows])


def _set_up(r: RuleWords) -> Block:
    w, rules = r.w, r.rules
    steps = [r.teams()] * bool(rules.teams) + [w("book.seats") + " " + r.lead()]
    steps += map(r.zone, rules.own_zones.values())
    starts = dict.fromkeys(kind.start for kind in rules.score_cards.values())
    for id in starts:
        names = w.joined(
            w.name(each) for each, kind in rules.score_cards.items() if kind.start == id
        )
        key = "book.stack" if rules.zones[id].seen_by == "nobody" else "book.lay_out"
        steps.append(
            w(key, cards=names if len(starts) > 1 else w("book.all_cards"), zone=zone_name(w, id))
        )
    steps += [
        r.deal(),
        r.piles(),
        w("book.start_at_zero"),
        *map(r.counter, rules.counters.values()),
    ]
    return Block(w("book.set_up"), items=steps + r.triggers("setup"), numbered=True)


def _round_steps(r: RuleWords) -> list[str]:
    return [
        *r.triggers("before_market"),
        r.market(),
        *r.triggers("round_start"),
        r.picks(),
        f"{r.order()} {r.ties()}",
        *r.triggers("reveal"),
        r.turn(),
        *r.triggers("round_end"),
        f"{r.w('book.used')} {r.leftovers()}" + f" {r.w('book.lead_passes')}" * r.rules.rotates,
    ]


def _characters(r: RuleWords) -> Block:
    w = r.w
    kinds = [kind for kind in r.rules.characters.values() if r.p.known(kind.copies) != 0]
    kinds.sort(key=lambda kind: r.p.known(kind.priority) or 0)
    rows = [
        (
            r.card_title(kind),
            r.amount(kind.priority),
            r.amount(kind.value, signed=True),
            r.card_text(kind),
        )
        for kind in kinds
    ]
    headings = [w(f"book.heading.{key}") for key in ("character", "priority", "in_hand", "action")]
    return Block(w("book.characters"), headings=headings, rows=rows)


def _details(r: RuleWords) -> Iterator[str]:
    """The engine's general rules, each only if this variant can come to it."""
    w, rules, steps = r.w, r.rules, list(r.rules.all_steps())
    verbs = {step.verb for step in steps}
    applies = {
        "mandatory": True,
        "sit_out": True,
        "skipped": any(step.binds for step in steps),
        "random": any(pick.how == "random" for step in steps for pick in step.picks()),
        "hidden": rules.zones["pile"].seen_by != "all",
        "peek": "peek" in verbs,
        "queue": any(
            step.args.get("to")
            and step.args["to"].name in rules.zones
            and rules.zones[step.args["to"].name].seen_by == "nobody"
            for step in steps
        ),
        "protect": "protect" in verbs,
        "borrow": any(step.verb == "act" and step.args["kind"] for step in steps),
        "eliminate": "eliminate" in verbs,
        "triggers": any(
            trigger.when not in CARD_EVENTS and not trigger.once
            for trigger in rules.triggers.values()
        ),
    }
    yield from (w(f"book.details.{key}") for key, does in applies.items() if does)


def _switching(these: RuleWords, those: RuleWords) -> Iterator[str]:
    """What to do differently, to play by those rules in place of these."""
    w, now, then = these.w, these.statements(), those.statements()
    for key, (name, text) in now.items():
        if key not in then:
            yield w("book.leave_out", name=name) if name else w("book.drop_rule", text=text)
    yield from (text for key, (_, text) in then.items() if now.get(key, ("", ""))[1] != text)
    explained = set(_details(these))
    yield from (detail for detail in _details(those) if detail not in explained)


def _optional_rules(variant: Variant, w: Words, players: int | None) -> Iterator[Block]:
    layers, items = layers_of(variant), []
    for id, node in layers.optional.items():
        is_on = id in layers.enabled
        name = w.text(text_of(node.entries().get("name"))) or w.word(id)
        said = [w.text(text_of(node.entries().get("description")))]
        try:
            other = with_changes(variant, Changes(off=(id,)) if is_on else Changes(on=(id,)))
            these, those = (
                RuleWords(Words(rules_of(each), w.language), players) for each in (variant, other)
            )
            said += [w("book.to_switch_off")] * is_on + list(_switching(these, those))
        except VariantError:
            pass  # it builds on another optional rule, so its description must do
        items.append(
            w(
                "book.rule_on" if is_on else "book.rule_off",
                name=name,
                text=" ".join(filter(None, said)),
            )
        )
    if items:
        yield Block(w("book.optional"), items=items)


def _first_round(driver: Driver) -> list[Event]:
    return list(takewhile(lambda event: event.what != "standing", driver.events))


def _interest(driver: Driver) -> int:
    events = _first_round(driver)
    shown = {event.subject for event in events if event.what == "revealed"}
    deeds = {event.site.handler for event in events if event.changes_something}
    return len(shown) + len(deeds) - sum(event.what == "nothing" for event in events)


def _worked_round(variant: Variant, w: Words, players: int | None) -> Block:
    """The first round of a bot game in which many different things happen."""
    count = players or nearest_count(variant, _WORKED_PLAYERS)
    program = program_of(variant, count)
    lineups = [line_up(bots, program) for bots in ("mcts:30", "greedy")]
    games = (bot_game(program, lineups[seed % 2], seed) for seed in range(_GAMES_TRIED))
    driver = max(games, key=_interest)
    end = len(_first_round(driver)) + count  # each seat's standing closes the round
    lines = [line.text for line in narrate(w, driver) if line.until <= end and not line.is_heading]
    return Block(w("book.worked"), [w("book.worked_intro", players=count)], lines, numbered=True)


def rulebook(variant: Variant, w: Words, players: int | None) -> list[Block]:
    """The first block is the title. With `players`, numbers that depend on it are worked out."""
    players = None if players is None else player_count(variant, players)
    r = RuleWords(w, players)
    counts = r.player_counts() if players is None else w.number(players)
    opening = [
        w.text(w.rules.description),
        w("book.summary", players=counts, rounds=r.rounds(), winner=r.winner()),
    ]
    special = [*r.triggers(*CARD_EVENTS), *map(r.action, w.rules.actions.values())]
    return [
        Block(w.title, list(filter(None, opening))),
        *_components(r),
        _set_up(r),
        Block(w("book.round"), items=_round_steps(r), numbered=True),
        _characters(r),
        *[Block(w("book.special"), items=special)] * bool(special),
        Block(w("book.details.title"), items=list(_details(r))),
        Block(
            w("book.scoring"),
            [w("book.ends", rounds=r.rounds())],
            [*r.triggers("game_end"), *r.scoring()],
        ),
        *_optional_rules(variant, w, players),
        _worked_round(variant, w, players),
    ]
