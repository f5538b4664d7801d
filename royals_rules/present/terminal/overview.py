"""What `royals show` prints."""

from royals_rules.bytecode.disassembler import disassemble
from royals_rules.bytecode.program import Program
from royals_rules.language.typecheck.declarations import text_of
from royals_rules.language.variant import Variant, layers_of, rules_of
from royals_rules.present.terminal.screen import Screen
from royals_rules.support.messages import Message
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.words import Words


def _headings(*columns: str) -> list[str]:
    """Return the columns' headings. A column with no name has none."""
    return [column and Message(f"commands.show.headings.{column}") for column in columns]


def _show_rules(screen: Screen, wording: RuleWords) -> None:
    """Print each rule in words, beside the key that sets it."""
    rules = wording.rules
    scoring = [wording.winner(), wording.tiebreak()]
    if rules.teams:
        scoring.append(wording.teams())
    rows = [
        ("hands", wording.deal()),
        ("piles", wording.piles()),
        (
            "market",
            f"{wording.market()} {wording.leftovers()}" if rules.has_market else wording.market(),
        ),
        ("picks", wording.picks()),
        ("order", f"{wording.order_and_ties()} {wording.lead()}"),
        ("turn", wording.turn()),
        *((f"phases.{id}", wording.phase(phase)) for id, phase in rules.phases.items()),
        ("scoring", " ".join(scoring)),
        *([("match", wording.match())] if rules.match else []),
        *([("scoring.cannot_win", wording.cannot_win())] if rules.cannot_win else []),
        *((f"params.{id}", str(value)) for id, value in rules.params.items()),
        *((f"counters.{id}", wording.counter(counter)) for id, counter in rules.counters.items()),
        *((f"zones.{id}", wording.zone(zone)) for id, zone in rules.own_zones.items()),
        *((f"triggers.{id}", wording.trigger(trigger)) for id, trigger in rules.triggers.items()),
        *((f"actions.{id}", wording.action(action)) for id, action in rules.actions.items()),
        *((f"scoring.bonuses.{id}", wording.bonus(id)) for id in rules.bonuses),
        *(
            (f"scoring.majorities.{id}", wording.majority(each))
            for id, each in rules.majorities.items()
        ),
    ]
    screen.table(_headings("key", "rule"), rows)


def _show_characters(screen: Screen, wording: RuleWords) -> None:
    rows = [
        (
            wording.words.name(id),
            id,
            wording.amount(kind.priority) if kind.has_priority else "",
            wording.amount(kind.value, signed=True),
            wording.amount(kind.copies),
            wording.card_text(kind),
        )
        for id, kind in wording.rules.characters.items()
    ]
    screen.table(_headings("character", "id", "priority", "in_hand", "copies", "action"), rows)


def _show_score_cards(screen: Screen, wording: RuleWords) -> None:
    rows = [
        (
            wording.words.name(id),
            id,
            wording.amount(kind.value),
            wording.amount(kind.copies),
            kind.start,
            wording.card_text(kind),
        )
        for id, kind in wording.rules.score_cards.items()
    ]
    screen.table(_headings("score_card", "id", "value", "copies", "start", ""), rows)


def _show_optional_rules(screen: Screen, words: Words, variant: Variant) -> None:
    layers, rows = layers_of(variant), []
    for id, rule in layers.optional.items():
        state = "switched_on" if id in layers.enabled else "switched_off"
        description = words.text(text_of(rule.entries().get("description")))
        rows.append((id, Message(f"commands.show.{state}"), description))
    screen.table(_headings("optional_rule", "now", ""), rows)


def show_overview(screen: Screen, variant: Variant, players: int | None) -> None:
    """Print the rules in force as tables. With `players`, their numbers are worked out."""
    rules = rules_of(variant)
    words = Words(rules)
    wording = RuleWords(words, players, authored=False)
    title = Message(
        "commands.show.title",
        name=words.title,
        players=wording.player_counts(),
        rounds=wording.rounds(),
    )
    screen.line(title, "bold")
    if rules.description:
        screen.paragraph(words.text(rules.description))
    _show_rules(screen, wording)
    if rules.characters:
        _show_characters(screen, wording)
    if rules.score_cards:
        _show_score_cards(screen, wording)
    if layers_of(variant).optional:
        _show_optional_rules(screen, words, variant)


def show_handlers(screen: Screen, program: Program) -> None:
    """Print each handler's instructions, under the source lines that they come from."""
    screen.line(Message("commands.show.compiled", players=program.players))
    handler, place = None, None
    for address, text, site in disassemble(program):
        if site.handler != handler:
            handler, place = site.handler, None
            screen.heading(f"{handler.role} {handler.id}")
        if site.place and site.place != place:
            source = site.place
            screen.line(f"  {source.source.name}:{source.line} | {source.text.strip()}", "cyan")
        place = site.place
        screen.line(f"{address:8}  {text}")
