"""The rules that are printed on a card, and on the reference cards, as lines."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from royals_rules.language.rules import (
    CardKind,
    Character,
    Majority,
    Rules,
    ScoreCard,
    Trigger,
    walk,
)
from royals_rules.wording.lines import CardLine, Rule
from royals_rules.wording.meaning import expressions_in
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.sequence_of_play import (
    ending_rules,
    round_rules,
    set_up_rules,
    special_rules,
)
from royals_rules.wording.words import Words

__all__ = ["CardLine", "card_lines", "reference_topics", "rules_naming"]

_MOST_ON_A_CARD = 100  # steps or lines; far more than fit


def _names(part: object, kind: CardKind) -> bool:
    """Return whether a part of the rules names a kind of card, or one of its tags or stats."""
    return any(
        (expr.form, expr.name) == ("kind", kind.id)
        or (expr.form == "tag" and expr.name in kind.tags)
        or (expr.form == "stat" and expr.name in kind.stats)
        for expr in expressions_in(part)
    )


def rules_naming(rules: Rules, kind: ScoreCard) -> tuple[list[Trigger], list[str]]:
    """Return the variant's triggers, and the ids of its bonuses, that name a card or its tag."""
    triggers = [each for each in rules.triggers.values() if _names((each.where, each.steps), kind)]
    return triggers, [id for id, bonus in rules.bonuses.items() if _names(bonus, kind)]


def majorities_for(rules: Rules, kind: CardKind) -> list[Majority]:
    """Return the majorities that name a card, or that compare a counter which its rules change."""
    lists = [trigger.steps for trigger in kind.triggers.values()]
    lists += [kind.action] if isinstance(kind, Character) else []
    changed = {step.args.get("counter") for steps in lists for step in walk(steps)}
    return [
        majority
        for majority in rules.majorities.values()
        if _names(majority.of, kind)
        or any(part.form == "counter" and part.name in changed for part in majority.of.walk())
    ]


def _on_card(wording: RuleWords, kind: CardKind) -> Iterator[Rule]:
    """Yield a card's own rules, and then what else its holder should know."""
    words, phrases = wording.words, wording.to_you
    yield from wording.card_rules(kind)
    if isinstance(kind, ScoreCard) and not kind.text:
        triggers, bonuses = rules_naming(wording.rules, kind)
        yield from map(wording.trigger_rule, filter(wording.can_run, triggers))
        yield from map(wording.bonus_rule, bonuses)
    if not kind.text:
        yield from map(wording.majority_rule, majorities_for(wording.rules, kind))
    if isinstance(kind, Character):
        if phrases.known(kind.priority) is None:
            yield Rule(words("print.priority", value=phrases.value(kind.priority)))
        if phrases.known(kind.value) is None:
            yield Rule(words.sentence(words("print.in_hand", value=phrases.value(kind.value))))
    if description := words.styled(kind.looks.description):
        yield Rule(description)


def card_lines(words: Words, kind: CardKind, players: int | None) -> list[CardLine]:
    """Return all the rules on one card, with what explains a priority or value that varies."""
    wording = RuleWords(words, players, most_steps=_MOST_ON_A_CARD)
    lines = (line for rule in _on_card(wording, kind) for line in rule.lines(words))
    return list(islice(lines, _MOST_ON_A_CARD))


def reference_topics(words: Words, players: int | None) -> dict[str, list[CardLine]]:
    """Return the lines of the reference cards: the `set-up`, the `round`, and the `scoring`."""
    wording = RuleWords(words, players)

    def numbered(rules: list[Rule]) -> list[CardLine]:
        return [
            line
            for number, rule in enumerate(rules, start=1)
            for line in rule.lines(words, depth=1, marker=words("list.number", number=number))
        ]

    scoring = [line for rule in special_rules(wording) for line in rule.lines(words)]
    scoring.append(CardLine("", lead_in=words("book.scoring")))
    for rule in [Rule(words("book.ends", rounds=wording.rounds())), *ending_rules(wording)]:
        scoring += rule.lines(words, depth=1, marker=words("list.bullet"))
    return {
        "set-up": numbered(set_up_rules(wording)),
        "round": numbered(round_rules(wording, is_brief=True)),
        "scoring": scoring,
    }
