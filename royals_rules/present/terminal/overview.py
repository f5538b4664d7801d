"""What `royals show` prints."""

from itertools import groupby

from royals_rules.bytecode.disassembler import disassemble
from royals_rules.bytecode.program import Program
from royals_rules.language.typecheck.declarations import text_of
from royals_rules.language.variant import Variant, layers_of, rules_of
from royals_rules.present.terminal.screen import Screen
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.words import Words


def show_overview(screen: Screen, variant: Variant, players: int | None) -> None:
    rules, layers = rules_of(variant), layers_of(variant)
    w = Words(rules)
    r = RuleWords(w, players, authored=False)
    screen.line(f"{w.text(rules.name)}: {r.player_counts()} players, {r.rounds()}", "bold")
    if rules.description:
        screen.paragraph(w.text(rules.description))
    rows = [
        ("hands", r.deal()),
        ("piles", r.piles()),
        ("market", f"{r.market()} {r.leftovers()}"),
        ("picks", r.picks()),
        ("order", f"{r.order()} {r.ties()} {r.lead()}"),
        ("turn", r.turn()),
        ("scoring", " ".join([r.winner(), r.tiebreak(), *[r.teams()] * bool(rules.teams)])),
        *((f"params.{id}", str(value)) for id, value in rules.params.items()),
        *((f"counters.{id}", r.counter(counter)) for id, counter in rules.counters.items()),
        *((f"zones.{id}", r.zone(zone)) for id, zone in rules.own_zones.items()),
        *((f"triggers.{id}", r.trigger(trigger)) for id, trigger in rules.triggers.items()),
        *((f"actions.{id}", r.action(action)) for id, action in rules.actions.items()),
        *((f"scoring.bonuses.{id}", r.bonus(id)) for id in rules.bonuses),
    ]
    screen.table(("Key", "Rule"), rows)
    screen.table(
        ("Character", "Id", "Priority", "In hand", "Copies", "Action"),
        [
            (
                w.name(id),
                id,
                r.amount(kind.priority),
                r.amount(kind.value, signed=True),
                r.amount(kind.copies),
                r.card_text(kind),
            )
            for id, kind in rules.characters.items()
        ],
    )
    if rules.score_cards:
        screen.table(
            ("Score card", "Id", "Value", "Copies", "Starts in", ""),
            [
                (
                    w.name(id),
                    id,
                    r.amount(kind.value),
                    r.amount(kind.copies),
                    kind.start,
                    r.card_text(kind),
                )
                for id, kind in rules.score_cards.items()
            ],
        )
    if layers.optional:
        screen.table(
            ("Optional rule", "Now", ""),
            [
                (
                    id,
                    "on" if id in layers.enabled else "off",
                    w.text(text_of(rule.entries().get("description"))),
                )
                for id, rule in layers.optional.items()
            ],
        )


def show_handlers(screen: Screen, program: Program) -> None:
    screen.line(f"Compiled for {program.players} players.")
    for handler, instructions in groupby(disassemble(program), key=lambda found: found[2].handler):
        screen.heading(f"{handler.role} {handler.id}")
        for place, run in groupby(instructions, key=lambda found: found[2].place):
            if place:
                screen.line(f"  {place.source.name}:{place.line} | {place.text.strip()}", "cyan")
            for address, text, _ in run:
                screen.line(f"{address:8}  {text}")
