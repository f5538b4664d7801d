"""What can be wrong with a game. The thresholds are our judgement, and are listed in the docs.

A finder looks at one sample, the main run's or the newcomers', and yields a symptom whether or
not that is large. Its words are under `fault` in the catalogues.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from royals_rules.analysis.findings.cards import decisive_card, dominant_option
from royals_rules.analysis.findings.characters import character_choice, dominant_line
from royals_rules.analysis.findings.evidence import (
    Evidence,
    Excuse,
    Fault,
    Symptom,
    Threshold,
    shortfall,
)
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.names import rule_name
from royals_rules.analysis.sample import Sample
from royals_rules.bytecode.program import Handler
from royals_rules.language.expressions.constants import constant
from royals_rules.language.schema.keys import TARGETED
from royals_rules.simulation.figures import counted_games, percent
from royals_rules.support.messages import Message

_SEAT_BIAS = Threshold(real_above=0, large_from=0.06)
_LITTLE_SKILL = Threshold(real_above=0.65, large_from=0.85)  # of what `skill` lacks
_MANY_TIES = Threshold(real_above=0.1, large_from=0.15)
_WASTED_TURNS = Threshold(real_above=0.3, large_from=0.4)
_NEVER_FIRES = Threshold(real_above=0.8, large_from=0.99)  # of the games in which it does nothing
# Of the way from a fair share of the wins to all of them.
_RUNAWAY = Threshold(real_above=0.6, large_from=0.7)


Finder = Callable[[Evidence, Sample], Iterable[Symptom]]
_FINDERS: list[Finder] = [decisive_card, dominant_option, character_choice, dominant_line]


def finder(function: Finder) -> Finder:
    """Add a function to those that look for symptoms."""
    _FINDERS.append(function)
    return function


def _is_wanted(evidence: Evidence, symptom: Symptom) -> bool:
    """Return whether an aim is set for a symptom's metric, and does not ask for less of the fault."""
    if not (aim := evidence.aims.get(symptom.metric)):
        return False
    if METRICS[symptom.metric].better > 0:  # the symptom is what the metric lacks
        return 1 - symptom.value >= aim.low
    return symptom.value <= aim.high


def symptoms(evidence: Evidence, sample: Sample | None) -> dict[Fault, Symptom]:
    """Return every finder's symptoms in one sample, large or not."""
    if sample is None:
        return {}
    return {
        symptom.fault: replace(
            symptom,
            alpha=evidence.alpha,
            games=sample.games,
            can_prove=symptom.can_prove and sample.can_prove,
            excuse=Excuse.CLEAR if _is_wanted(evidence, symptom) else symptom.excuse,
        )
        for find in _FINDERS
        for symptom in find(evidence, sample)
    }


def symptoms_by_count(all_evidence: Iterable[Evidence]) -> dict[int, dict[Fault, Symptom]]:
    """Return the symptoms of each main run. One that needs every count is excused if one lacks it."""
    found = {evidence.players: symptoms(evidence, evidence.main) for evidence in all_evidence}
    for own in found.values():
        for fault, symptom in own.items():
            if symptom.needs_every_count:
                alike = (others.get(fault) for others in found.values())
                own[fault] = replace(
                    symptom, excuse=max(each.excuse if each else Excuse.CLEAR for each in alike)
                )
    return found


@finder
def seat_bias(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield the gap between the best seat and the worst."""
    sides = sample.arm.program.sides
    win_rates = {side + 1: sample.value("seat_wins", side) for side in range(sides)}
    worst_seat, *_, best_seat = sorted(win_rates, key=win_rates.__getitem__)
    has_teams = sides < evidence.players
    draws_lots = evidence.rules.ties == "random"
    yield Symptom(
        code="seat-bias",
        subject="seats",
        size_at=shortfall(partial(sample.metric, "seat_balance")),
        metric="seat_balance",
        threshold=_SEAT_BIAS,
        rank=1.2 + min((win_rates[best_seat] - win_rates[worst_seat]) * sides, 1),
        facts=Message(
            "fault.seat_bias.team_facts" if has_teams else "fault.seat_bias.facts",
            best_seat=best_seat,
            best_wins=percent(win_rates[best_seat]),
            worst_seat=worst_seat,
            worst_wins=percent(win_rates[worst_seat]),
        ),
        advice=Message("fault.seat_bias.find_rule" if draws_lots else "fault.seat_bias.advice"),
        culprit=str(best_seat),
        lies_in=("triggers", "scoring", "order", "match"),
    )


@finder
def little_skill(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield how far a trained player among random ones is from always winning."""
    if not evidence.skill or sample is not evidence.main:
        return
    wins, sides = evidence.skill.value("wins"), sample.arm.program.sides
    yield Symptom(
        code="little-skill",
        subject="skill",
        size_at=shortfall(partial(evidence.skill.metric, "skill")),
        metric="skill",
        can_prove=evidence.skill.can_prove,
        threshold=_LITTLE_SKILL,
        rank=2.2,
        facts=Message("fault.little_skill.facts", wins=percent(wins), fair=percent(1 / sides)),
        advice=Message("fault.little_skill.advice"),
        lies_in=("triggers", "turn", "market", "order"),
    )


@finder
def many_ties(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield the share of games that end in a shared win."""
    shared = sample.metric("shared_wins")
    yield Symptom(
        code="many-ties",
        subject="shared_wins",
        size_at=partial(sample.metric, "shared_wins"),
        metric="shared_wins",
        threshold=_MANY_TIES,
        rank=0.9 + (shared.value or 0),
        facts=Message("fault.many_ties.facts", share=percent(shared.value)),
        advice=Message("fault.many_ties.advice"),
        lies_in=("scoring", "match", "triggers"),
    )


@finder
def runaway_leader(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield how often whoever is ahead after a third of the rounds, or of a match, goes on to win."""
    program = sample.arm.program
    usual_length = round(sample.value("stages"))  # `rounds` may be only a limit
    if usual_length <= 1:
        return
    early_round, fair = max(usual_length // 3, 1), 1 / program.sides
    wins = sample.rate("leader_wins", early_round - 1)
    if wins.value is None:
        return
    yield Symptom(
        code="runaway-leader",
        subject="lead",
        size_at=partial(sample.rate, "leader_wins", early_round - 1),
        threshold=Threshold(
            real_above=fair + (1 - fair) * _RUNAWAY.real_above,
            large_from=fair + (1 - fair) * _RUNAWAY.large_from,
        ),
        rank=1.3,
        facts=Message(
            "fault.runaway_leader.in_match" if program.match else "fault.runaway_leader.facts",
            round=early_round,
            rounds=usual_length,
            wins=percent(wins.value),
        ),
        advice=Message("fault.runaway_leader.advice"),
        lies_in=("triggers", "scoring", "rounds", "order"),
    )


@finder
def wasted_turns(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield the share of turns that change nothing, and the share that are cancelled."""
    characters = sample.arm.program.characters
    idle_turns = sample.statistics["idle"].sums[0, : len(characters)]
    if idle_turns.any():  # with no actions at all, an empty turn is just a lost contest
        wasted = sample.metric("wasted_turns")
        idlest = characters[idle_turns.argmax()]
        yield Symptom(
            code="wasted-turns",
            subject="wasted_turns",
            size_at=partial(sample.metric, "wasted_turns"),
            metric="wasted_turns",
            threshold=_WASTED_TURNS,
            rank=0.8,
            facts=Message("fault.wasted_turns.facts", share=percent(wasted.value)),
            advice=Message("fault.wasted_turns.advice", character=evidence.names.card(idlest)),
            lies_in=(idlest,),
        )
    lost = sample.metric("lost_turns")
    yield Symptom(
        code="wasted-turns",
        subject="lost_turns",
        size_at=partial(sample.metric, "lost_turns"),
        metric="lost_turns",
        threshold=_WASTED_TURNS,
        rank=1.0,
        facts=Message("fault.lost_turns.facts", share=percent(lost.value)),
        advice=Message("fault.lost_turns.advice"),
        lies_in=("order", "characters"),
    )


def _is_only_declined(evidence: Evidence, index: int, handler: Handler) -> bool:
    """Return whether a reaction, a card's rule or an offer is asked about, and works if it is taken.

    If players always turn it down, `dominant_option` says so.
    """
    main, random_play = evidence.main, evidence.random_play
    if random_play and not random_play.value("worked", index):
        return False
    program = main.arm.program
    trigger = evidence.rules.all_triggers.get(handler.id) if handler.role == "trigger" else None
    is_reaction = trigger and (trigger.card or trigger.when == TARGETED)
    return any(
        is_reaction or program.sites[choice.addresses[0]].step.definition.seeks_consent
        for choice in program.choices
        if choice.handler == handler and main.value("asked", choice.first_answer)
    )


def _is_on_absent_card(evidence: Evidence, handler: Handler) -> bool:
    """Return whether a handler is the trigger of a card that has no copies in these games."""
    rules = evidence.rules
    card = rules.all_triggers[handler.id].card if handler.role == "trigger" else ""
    return bool(card) and not rules.fixed(rules.kinds[card].copies, evidence.players)


def _is_for_other_counts(evidence: Evidence, handler: Handler) -> bool:
    """Return whether a handler is a trigger whose `where` keeps it for other numbers of players."""
    rules = evidence.rules
    if handler.role != "trigger":
        return False
    where = rules.all_triggers[handler.id].where
    ruled_out = {count for count in rules.players if constant(where, rules.known(count)) == 0}
    return evidence.players in ruled_out and len(ruled_out) < len(rules.players)


def _excuse_for_idleness(evidence: Evidence, index: int, handler: Handler) -> Excuse:
    if (
        _is_only_declined(evidence, index, handler)
        or _is_on_absent_card(evidence, handler)
        or _is_for_other_counts(evidence, handler)
    ):
        return Excuse.CLEAR
    worked = evidence.main.value("worked", index)
    if worked > 1 - _NEVER_FIRES.large_from:
        return Excuse.CLEAR
    return Excuse.NARROW if worked else Excuse.NONE


@finder
def rule_never_fires(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield how rarely each action and trigger changes anything. Only never is a fault."""
    if sample is not evidence.main:
        return
    games = counted_games(sample.games)
    for index, handler in sample.handlers("character", "trigger", "action"):
        has_run = sample.value("ran", index)
        if handler.role != "character":
            rule = Message("fault.dead_rule.named", name=rule_name(evidence.names, handler.id))
        elif has_run:
            rule = Message("fault.dead_rule.action", character=evidence.names.card(handler.id))
        else:
            continue  # the character has no action, or is never played
        key = "fault.dead_rule.idle" if has_run else "fault.dead_rule.never_ran"
        facts = Message(f"{key}.facts", rule=rule, games=games)
        if evidence.random_play and evidence.random_play.value("worked", index):
            facts = Message("fault.dead_rule.works_at_random", facts=facts)
        yield Symptom(
            code="rule-never-fires",
            subject=handler.id,
            size_at=shortfall(partial(sample.rate, "worked", index)),
            threshold=_NEVER_FIRES,
            rank=2.5,
            facts=facts,
            advice=Message(f"{key}.advice"),
            lies_in=(handler.id,),
            needs_every_count=True,
            excuse=_excuse_for_idleness(evidence, index, handler),
        )
