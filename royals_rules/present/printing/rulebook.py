"""A whole rulebook, made from the rules that are played."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from royals_rules.language.layering.layers import Changes
from royals_rules.language.rules import CardKind
from royals_rules.language.stamp import stamp_of_rules
from royals_rules.language.typecheck.declarations import text_of
from royals_rules.language.variant import (
    Variant,
    layers_of,
    player_count,
    rules_of,
    with_changes,
)
from royals_rules.present.printing.built_in_rules import built_in_rules
from royals_rules.present.printing.worked_round import worked_round
from royals_rules.support.blocks import Block
from royals_rules.support.problems import VariantError
from royals_rules.wording.lines import Rule, as_text, one_after_another
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.sequence_of_play import (
    ending_rules,
    round_rules,
    set_up_rules,
    special_rules,
    who_wins,
)
from royals_rules.wording.words import Words, capitalised


def _items(words: Words, rules: Iterable[Rule]) -> list[str]:
    return [as_text(words, rule) for rule in rules]


def _card_text(wording: RuleWords, kind: CardKind) -> str:
    """Return a card's rules, and then any description."""
    description = wording.words.styled(kind.looks.description)
    return as_text(
        wording.words, *wording.card_rules(kind), *[Rule(description)] * bool(description)
    )


def _table(title: str, headings: list[str], rows: Sequence[tuple[str, ...]]) -> Block:
    """Return a table without its empty columns."""
    kept = [index for index in range(len(headings)) if any(row[index] for row in rows)]
    rows = [tuple(row[index] for index in kept) for row in rows]
    return Block(title, headings=[headings[index] for index in kept], rows=rows)


def _components(wording: RuleWords) -> Iterator[Block]:
    """Yield the list of what is in the box, and the table of score cards."""
    words, rules = wording.words, wording.rules
    sets = (
        words("book.set_each")
        if rules.deal == "identical"
        else capitalised(words("book.sets", sets=wording.character_sets()))
    )
    items = [sets] if rules.characters else []
    if rules.score_cards:
        items.append(words("book.score_cards"))
    if wording.has_scores:
        items.append(words("book.markers"))
    for id, counter in rules.counters.items():
        key = "book.counter_markers" if counter.holds == "numbers" else "book.kind_markers"
        items.append(words(key, name=words.counter(id)))
    yield Block(words("book.components"), items=items)
    rows = [
        (
            words.name(id),
            wording.amount(kind.value),
            wording.amount(kind.copies),
            _card_text(wording, kind),
        )
        for id, kind in rules.score_cards.items()
        if wording.phrases.known(kind.copies) != 0
    ]
    headings = [words(f"book.heading.{key}") for key in ("card", "value", "copies", "text")]
    yield _table("", headings, rows)


def _characters(wording: RuleWords) -> Block:
    """Return the table of characters, in the order in which they act."""
    words = wording.words
    kinds = [
        kind
        for kind in wording.rules.characters.values()
        if wording.phrases.known(kind.copies) != 0
    ]
    kinds.sort(key=lambda kind: wording.phrases.known(kind.priority) or 0)
    rows = [
        (
            wording.card_title(kind),
            wording.amount(kind.priority) if kind.has_priority else "",
            wording.amount(kind.value, signed=True) if wording.has_hand_values else "",
            _card_text(wording, kind),
        )
        for kind in kinds
    ]
    headings = [
        words(f"book.heading.{key}") for key in ("character", "priority", "in_hand", "action")
    ]
    return _table(words("book.characters"), headings, rows)


def _switching(current: RuleWords, switched: RuleWords) -> Iterator[str]:
    """Yield what to do differently, to play by the `switched` rules in place of the `current`."""
    words, now, then = current.words, current.statements(), switched.statements()
    for key, (name, text) in now.items():
        if key not in then:
            yield words("book.leave_out", name=name) if name else words("book.drop_rule", text=text)
    yield from (text for key, (_, text) in then.items() if now.get(key, ("", ""))[1] != text)
    explained = set(built_in_rules(current))
    yield from (detail for detail in built_in_rules(switched) if detail not in explained)


def _optional_rules(variant: Variant, words: Words, players: int | None) -> Iterator[Block]:
    """Yield the section on optional rules, if there are any."""
    layers, items = layers_of(variant), []
    for id, node in layers.optional.items():
        is_on = id in layers.enabled
        name = words.line(text_of(node.entries().get("name"))) or words.word(id)
        sentences = [words.text(text_of(node.entries().get("description")))]
        try:
            other = with_changes(variant, Changes(off=(id,)) if is_on else Changes(on=(id,)))
            current, switched = (
                RuleWords(Words(rules_of(each), words.language), players)
                for each in (variant, other)
            )
            instructions = list(_switching(current, switched))
            if is_on:
                sentences.append(words("book.to_switch_off"))
            sentences += instructions
        except VariantError:
            pass  # it builds on another optional rule, so its description must do
        items.append(
            words(
                "book.rule_on" if is_on else "book.rule_off",
                name=name,
                text=one_after_another(sentences),
            )
        )
    if items:
        yield Block(words("book.optional"), items=items)


def stamp(variant: Variant, words: Words) -> str:
    """Return the words by which a table tells these rules from another version's."""
    return words("book.stamp", code=stamp_of_rules(variant))


def rulebook(variant: Variant, words: Words, players: int | None) -> list[Block]:
    """Return the book, title first. With `players`, numbers that depend on it are worked out."""
    players = None if players is None else player_count(variant, players)
    wording = RuleWords(words, players)
    counts = wording.player_counts() if players is None else words.number(players)
    may_end_sooner = any(
        step.definition.eliminates or step.definition.ends_game for step in words.rules.all_steps()
    )
    summary = words(
        "book.summary" if words.rules.has_picks(players) else "book.summary_without_picks",
        players=counts,
        rounds=words("book.at_most", rounds=wording.rounds())
        if may_end_sooner
        else wording.rounds(),
        characters=wording.played_each_round(),
        winner=who_wins(wording),
    )
    opening = [
        words.text(words.rules.description),
        words("book.summary_of_match", summary=summary) if words.rules.match else summary,
        stamp(variant, words),
    ]
    special = special_rules(wording)
    blocks = [
        Block(words.title, list(filter(None, opening))),
        *_components(wording),
        Block(words("book.set_up"), items=_items(words, set_up_rules(wording)), numbered=True),
        Block(
            words("book.round"),
            items=_items(words, round_rules(wording)),
            numbered=True,
        ),
        *([_characters(wording)] if words.rules.characters else []),
    ]
    if special:
        blocks.append(Block(words("book.special"), items=_items(words, special)))
    return [
        *blocks,
        Block(words("book.details.title"), items=list(built_in_rules(wording))),
        Block(
            words("book.scoring"),
            [words("book.ends", rounds=wording.rounds())],
            _items(words, ending_rules(wording)),
        ),
        *_optional_rules(variant, words, players),
        worked_round(variant, words, players),
    ]
