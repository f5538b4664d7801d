"""Sets, majorities, tiebreaks and matches as sentences."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Majority, Sets
from royals_rules.wording.expressions import Phrases, zone_name


def describe_sets(phrases: Phrases, sets: Sets) -> str:
    """Say what the copies of a card score together."""
    words = phrases.words
    if sets.of:
        points = phrases.amount_of(sets.points[0], "points")
        return words("rules.sets.full", size=phrases.term(sets.of), points=points)
    return words(
        "rules.sets.by_number",
        copies=words.joined(map(words.number, range(1, len(sets.points) + 1)), "or"),
        points=words.joined(map(phrases.term, sets.points), "or"),
    )


def describe_majority(phrases: Phrases, majority: Majority) -> str:
    """Say what is compared, what each place scores, and how ties are settled."""
    words, phrases = phrases.words, replace(phrases, to_you=True)
    end = "fewest" if majority.fewest else "most"
    sentences = [
        words("rules.majority.of", measure=phrases.term(majority.of)),
        words(
            f"rules.majority.{end}",
            count=len(majority.points),
            points=words.joined(map(phrases.term, majority.points)) or words.number(0),
        ),
        words(f"rules.majority.ties.{majority.ties}"),
    ]
    if not phrases.known(majority.where):
        sentences.append(words("rules.majority.where", condition=phrases.truth(majority.where)))
    return " ".join(sentences)


def describe_tiebreak(phrases: Phrases, keys: Sequence[Expr]) -> str:
    """Say how equal totals are split. A minus sign before a key means that its lower number wins."""
    words, parts = phrases.words, []
    then_by = words("steps.then_by")
    for is_lower, run in groupby(keys, lambda key: key.form == "negate"):
        terms = then_by.join(phrases.term(key.args[0] if is_lower else key) for key in run)
        parts.append(words("rules.lower_first" if is_lower else "rules.higher_first", keys=terms))
    return words("rules.tiebreak" if keys else "rules.no_tiebreak", keys=then_by.join(parts))


def describe_match(phrases: Phrases) -> str:
    """Say how long a match lasts, what carries over, who leads and who wins."""
    words, phrases = phrases.words, replace(phrases, to_you=True)
    rules, match = words.rules, words.rules.match
    assert match
    games = phrases.known(match.games)
    kept = [
        words("rules.match.kept_counter", name=words.counter(id))
        if id not in rules.zones
        else zone_name(words, id, words("whose.each") if rules.zones[id].per_player else "")
        for id in match.keep
    ]
    sentences = [
        words(
            "rules.match.at_most" if match.until else "rules.match.games",
            count=phrases.atom(match.games) if games is None else games,
        ),
        words("rules.match.until", condition=phrases.truth(match.until)) if match.until else "",
        words("rules.match.keep" if kept else "rules.match.afresh", kept=words.joined(kept)),
        words(f"rules.match.lead.{match.lead}"),
        words("rules.match.score", score=phrases.term(match.score))
        if match.score
        else words(f"rules.match.{rules.winner}"),
    ]
    if match.tiebreak:
        sentences.append(describe_tiebreak(phrases, match.tiebreak))
    return " ".join(filter(None, sentences))
