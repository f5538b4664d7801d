"""Sets, majorities and matches as sentences."""

from dataclasses import replace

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
    if keys := words("steps.then_by").join(map(phrases.term, match.tiebreak)):
        sentences.append(words("rules.tiebreak", keys=keys))
    return " ".join(filter(None, sentences))
