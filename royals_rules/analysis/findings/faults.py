"""What can be wrong with a game. The thresholds are our judgement, and are listed in the docs.

A finder looks at one sample, the main run's or the strong bots', and yields a symptom whether or
not that is large. Its words are under `fault` and `remedy` in the catalogues.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import median

from royals_rules.analysis.findings.cards import decisive_card, dominant_option
from royals_rules.analysis.findings.evidence import (
    Evidence,
    Fault,
    Remedy,
    Symptom,
    Threshold,
)
from royals_rules.analysis.lines import BestLine, following
from royals_rules.analysis.names import line_name, rule_name
from royals_rules.analysis.sample import Sample
from royals_rules.bytecode.program import Handler
from royals_rules.language.schema.keys import TARGETED
from royals_rules.simulation.figures import counted_games, percent
from royals_rules.simulation.statistics import Estimate, estimate, unseen_rate
from royals_rules.support.messages import Message

_LITTLE_SKILL = Threshold(real_above=0.65, large_from=0.85)  # of what `skill` lacks
_MANY_TIES = Threshold(real_above=0.1, large_from=0.15)
_WASTED_TURNS = Threshold(real_above=0.3, large_from=0.4)
_NEVER_ON_OFFER = Threshold(real_above=0.8, large_from=0.95)
_RARELY_PLAYED = Threshold(real_above=0.88, large_from=0.95)  # of those who keep the character
_ALWAYS_PLAYED = Threshold(real_above=0.88, large_from=0.97)
_NEVER_FIRES = Threshold(real_above=0.8, large_from=0.99)  # of the games in which it does nothing
# These two are of the way from a fair share of the wins to all of them.
_RUNAWAY = Threshold(real_above=0.6, large_from=0.7)
_DOMINANT_LINE = Threshold(real_above=0.08, large_from=0.2)

_FOLLOWED_LINE = Threshold(real_above=0.8, large_from=0.9)  # of the picks of each round
_HOLDS_ITS_OWN = -0.04  # a line's edge, if it does about as well as anything else
# A few sets of trained players make a strict interval so wide that a gap of a tenth would hide in it.
_SEAT_ALPHA = 0.01
_LARGE_SEAT_GAP = 0.12  # of a fair share
_LEAST_LARGE_SEAT_GAP = 0.03  # of all the wins
# A character that even random players can hardly play, or must play, is no choice at all.
_HARDLY_PLAYABLE, _HARDLY_AVOIDABLE = 0.1, 0.9
_NOTABLE_GAIN = 3  # points more than the median character's turn gains

Finder = Callable[[Evidence, Sample], Iterable[Symptom]]
_FINDERS: list[Finder] = [decisive_card, dominant_option]


def finder(function: Finder) -> Finder:
    """Add a function to those that look for symptoms."""
    _FINDERS.append(function)
    return function


def symptoms(evidence: Evidence, sample: Sample | None) -> dict[Fault, Symptom]:
    """Return every finder's symptoms in one sample, large or not."""
    if sample is None:
        return {}
    return {
        symptom.fault: replace(symptom, bots=sample.bots)
        for find in _FINDERS
        for symptom in find(evidence, sample)
    }


def _shortfall(share: Estimate) -> Estimate:
    """Return 1 minus a share."""
    value = None if share.value is None else 1 - share.value
    return estimate(value, 1 - share.high, 1 - share.low)


def _seat_remedies(evidence: Evidence, worst_seat: int) -> Iterator[Remedy]:
    """Yield the changes that might even the seats."""
    rules, sign = evidence.rules, evidence.main.arm.program.sign
    if any(part.form == "seat" for key in rules.tiebreak for part in key.walk()):
        yield Remedy(Message("remedy.no_seat_tiebreak"), "scoring.tiebreak=[]")
    if rules.ties in ("clockwise", "counterclockwise"):
        yield Remedy(Message("remedy.draw_lots"), "order.ties=random")
    if not rules.rotates:
        yield Remedy(Message("remedy.rotate_lead"), "order.lead=rotate")
    yield Remedy(
        Message("remedy.head_start", seat=worst_seat),
        f"scoring.bonuses.head_start={sign} * (me.seat == {worst_seat})",
    )


@finder
def seat_bias(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield the gap between the best seat and the worst."""
    sides = sample.arm.program.sides
    win_rates = {side + 1: sample.value("seat_wins", side) for side in range(sides)}
    worst_seat, *_, best_seat = sorted(win_rates, key=win_rates.__getitem__)
    alpha = max(evidence.alpha, _SEAT_ALPHA) if sample.arm.lineup.trainings else evidence.alpha
    gap = _shortfall(sample.metric("seat_balance", alpha))
    has_teams = sides < evidence.players
    draws_lots = evidence.rules.ties == "random"
    yield Symptom(
        code="seat-bias",
        subject="seats",
        size=gap,
        threshold=Threshold(
            real_above=0, large_from=max(_LARGE_SEAT_GAP / sides, _LEAST_LARGE_SEAT_GAP)
        ),
        rank=1.2 + min((gap.value or 0) * sides, 1),
        facts=Message(
            "fault.seat_bias.team_facts" if has_teams else "fault.seat_bias.facts",
            best_seat=best_seat,
            best_wins=percent(win_rates[best_seat]),
            worst_seat=worst_seat,
            worst_wins=percent(win_rates[worst_seat]),
        ),
        advice=Message("fault.seat_bias.find_rule" if draws_lots else "fault.seat_bias.advice"),
        culprit=str(best_seat),
        remedies=list(_seat_remedies(evidence, worst_seat)),
    )


@finder
def little_skill(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield how far a strong bot among random ones is from always winning."""
    if not evidence.skill or sample is not evidence.main:
        return
    skill, sides = evidence.skill.metric("skill", evidence.alpha), sample.arm.program.sides
    wins = (1 + (skill.value or 0) * (sides - 1)) / sides
    yield Symptom(
        code="little-skill",
        subject="skill",
        size=_shortfall(skill),
        threshold=_LITTLE_SKILL,
        rank=2.2,
        facts=Message("fault.little_skill.facts", wins=percent(wins), fair=percent(1 / sides)),
        advice=Message("fault.little_skill.advice"),
    )


@finder
def many_ties(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield the share of games that end in a shared win."""
    shared = sample.metric("shared_wins", evidence.alpha)
    remedies = []
    if not evidence.rules.tiebreak:
        remedies = [
            Remedy(Message("remedy.best_card_tiebreak"), "scoring.tiebreak=[highest(me.pile)]"),
            Remedy(Message("remedy.order_tiebreak"), "scoring.tiebreak=[-me.position]"),
        ]
    yield Symptom(
        code="many-ties",
        subject="shared_wins",
        size=shared,
        threshold=_MANY_TIES,
        rank=0.9 + (shared.value or 0),
        facts=Message("fault.many_ties.facts", share=percent(shared.value)),
        advice=Message("fault.many_ties.advice"),
        remedies=remedies,
    )


@finder
def runaway_leader(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield how often whoever is ahead after a third of the rounds goes on to win."""
    program = sample.arm.program
    if program.rounds <= 1:
        return
    early_round, fair = max(program.rounds // 3, 1), 1 / program.sides
    wins = sample.rate("leader_wins", early_round - 1, evidence.alpha)
    yield Symptom(
        code="runaway-leader",
        subject="lead",
        size=wins,
        threshold=Threshold(
            real_above=fair + (1 - fair) * _RUNAWAY.real_above,
            large_from=fair + (1 - fair) * _RUNAWAY.large_from,
        ),
        rank=1.3,
        facts=Message(
            "fault.runaway_leader.facts",
            round=early_round,
            rounds=program.rounds,
            wins=percent(wins.value),
        ),
        advice=Message("fault.runaway_leader.advice"),
    )


@finder
def wasted_turns(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield the share of turns that change nothing, and the share that are cancelled."""
    characters = sample.arm.program.characters
    idle_turns = sample.measures["idle"].sums[0, : len(characters)]
    if idle_turns.any():  # with no actions at all, an empty turn is just a lost contest
        wasted = sample.metric("wasted_turns", evidence.alpha)
        idlest = evidence.names.card(characters[idle_turns.argmax()])
        yield Symptom(
            code="wasted-turns",
            subject="wasted_turns",
            size=wasted,
            threshold=_WASTED_TURNS,
            rank=0.8,
            facts=Message("fault.wasted_turns.facts", share=percent(wasted.value)),
            advice=Message("fault.wasted_turns.advice", character=idlest),
        )
    lost = sample.metric("lost_turns", evidence.alpha)
    yield Symptom(
        code="wasted-turns",
        subject="lost_turns",
        size=lost,
        threshold=_WASTED_TURNS,
        rank=1.0,
        facts=Message("fault.lost_turns.facts", share=percent(lost.value)),
        advice=Message("fault.lost_turns.advice"),
    )


def _hand_value(evidence: Evidence, id: str) -> int:
    return evidence.rules.fixed(evidence.rules.characters[id].value, evidence.players)


def _other_hand_values(
    evidence: Evidence, id: str, extra_rewards: Sequence[int]
) -> tuple[Message, list[Remedy]]:
    """Return advice and remedies that add each of these to the reward for keeping a character."""
    now, path = _hand_value(evidence, id), f"characters.{id}.hand_value"
    values = [now + reward * evidence.main.arm.program.sign for reward in extra_rewards]
    vary = f"{path}={min(now, *values)}..{max(now, *values)}"

    def remedy(value: int) -> Remedy:
        nearer = now + math.trunc(2 * (value - now) / 3)  # two thirds of the change
        milder = remedy(nearer) if nearer != now else None
        return Remedy(Message("remedy.hand_value", value=value), f"{path}={value}", milder)

    return Message("fault.character.advice", vary=vary), [remedy(value) for value in values]


def _never_on_offer(evidence: Evidence, sample: Sample, id: str) -> Symptom:
    """Return the symptom of a character that nobody could ever play."""
    name, games = evidence.names.card(id), counted_games(sample.games)
    return Symptom(
        code="unplayed-character",
        subject=id,
        size=estimate(1, 1 - unseen_rate(sample.games, evidence.alpha), 1),
        threshold=_NEVER_ON_OFFER,
        rank=1.5,
        facts=Message("fault.never_on_offer.facts", character=name, games=games),
        advice=Message("fault.never_on_offer.advice"),
    )


def _rarely_played(evidence: Evidence, id: str, play_rate: Estimate) -> Symptom:
    """Return how often those who could play a character keep it."""
    reward_for_keeping = _hand_value(evidence, id) * evidence.main.arm.program.sign
    down_to_one = min(1 - reward_for_keeping, -1)
    cuts = sorted({-1, -3, down_to_one}, reverse=True)
    advice, remedies = _other_hand_values(evidence, id, cuts)
    name, share = evidence.names.card(id), percent(play_rate.value)
    return Symptom(
        code="unplayed-character",
        subject=id,
        size=_shortfall(play_rate),
        threshold=_RARELY_PLAYED,
        rank=0.7,
        facts=Message("fault.character.facts", character=name, share=share),
        advice=advice,
        remedies=remedies,
    )


def _always_played(evidence: Evidence, sample: Sample, index: int, play_rate: Estimate) -> Symptom:
    """Return how often those who could play a character do. It is worse the more that gains."""
    program = sample.arm.program
    id = program.characters[index]
    gains = [program.sign * sample.value("gained", at) for at in range(len(program.characters))]
    excess = max(round(gains[index] - median(gains)), 0)
    advice, remedies = _other_hand_values(evidence, id, [excess + 2, excess + 4])
    return Symptom(
        code="dominant-character",
        subject=id,
        size=play_rate,
        threshold=_ALWAYS_PLAYED,
        # With no notable gain, it may be played only because another is never worth playing.
        rank=0.5 + (excess / (excess + _NOTABLE_GAIN) if excess >= _NOTABLE_GAIN else 0),
        facts=Message(
            "fault.character.with_gain" if excess >= _NOTABLE_GAIN else "fault.character.facts",
            character=evidence.names.card(id),
            share=percent(play_rate.value),
            points=sample.value("gained", index),
        ),
        advice=advice,
        remedies=remedies,
    )


@finder
def character_choice(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield, for each character, how near it is to never being played and to always being played."""
    program, random_play = sample.arm.program, evidence.random_play
    for index, id in enumerate(program.characters):
        play_rate = sample.rate("played_by", index, evidence.alpha)
        if play_rate.value is None:
            if any(program.kinds[card.kind].id == id for card in program.cards):
                yield _never_on_offer(evidence, sample, id)
            continue
        if not random_play or random_play.value("played_by", index) > _HARDLY_PLAYABLE:
            yield _rarely_played(evidence, id, play_rate)
        if random_play and random_play.value("played_by", index) < _HARDLY_AVOIDABLE:
            yield _always_played(evidence, sample, index, play_rate)


def _line_among_trained(evidence: Evidence, line: BestLine) -> Iterator[Symptom]:
    """Yield how far a line holds against players who have practised against it.

    It may beat them. Or it may be so good that they all follow it, and cannot do better.
    """
    adapted, program = line.against_adapted, evidence.main.arm.program
    if not adapted:
        return
    edge = adapted.metric("skill", evidence.alpha)
    follow = following(evidence.main, line.picks, evidence.alpha)
    symptom = Symptom(
        code="dominant-line",
        subject="line",
        size=edge,
        threshold=_DOMINANT_LINE,
        rank=1.8,
        facts=Message(
            "fault.dominant_line.beats_adapted",
            picks=line_name(
                evidence.names, line.picks, evidence.players, "fault.dominant_line.then"
            ),
            wins=percent(adapted.value("wins")),
            fair=percent(1 / program.sides),
            share=percent(follow.value),
        ),
        advice=Message("fault.dominant_line.advice"),
    )
    is_forced = evidence.random_play and (
        (following(evidence.random_play, line.picks).value or 0) >= _HARDLY_AVOIDABLE
    )
    if not symptom.holds and not is_forced and (edge.value or 0) > _HOLDS_ITS_OWN:
        facts = Message("fault.dominant_line.followed", **symptom.facts.parameters)
        symptom = replace(symptom, size=follow, threshold=_FOLLOWED_LINE, facts=facts)
    yield symptom


@finder
def dominant_line(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield the best fixed line's edge over whichever bots do better against it.

    Greedy bots all think alike, so some line beats them in almost any game. That is no fault.
    """
    line = evidence.line
    if not line or sample is not evidence.main:
        return
    if line.against_trained:
        yield from _line_among_trained(evidence, line)
        return
    edges = [
        run.metric("skill", evidence.alpha) for run in (line.against_greedy, line.against_strong)
    ]
    yield Symptom(
        code="dominant-line",
        subject="line",
        size=min(edges, key=lambda edge: edge.low),
        threshold=_DOMINANT_LINE,
        rank=1.4,
        facts=Message(
            "fault.dominant_line.facts",
            picks=line_name(
                evidence.names, line.picks, evidence.players, "fault.dominant_line.then"
            ),
            against_greedy=percent(line.against_greedy.value("wins")),
            against_strong=percent(line.against_strong.value("wins")),
            fair=percent(1 / sample.arm.program.sides),
        ),
        advice=Message("fault.dominant_line.advice"),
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


@finder
def rule_never_fires(evidence: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Yield how rarely each action and trigger changes anything. Only never is a fault."""
    if sample is not evidence.main:
        return
    samples = [played for played in (evidence.main, evidence.strong_play) if played]
    games = counted_games(sum(played.games for played in samples))
    for index, handler in sample.handlers("character", "trigger", "action"):
        has_run = any(played.value("ran", index) for played in samples)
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
            size=_shortfall(sample.rate("worked", index, evidence.alpha)),
            threshold=_NEVER_FIRES,
            rank=2.5,
            facts=facts,
            advice=Message(f"{key}.advice"),
            needs_every_count=True,
            is_excused=any(played.value("worked", index) for played in samples)
            or _is_only_declined(evidence, index, handler)
            or _is_on_absent_card(evidence, handler),
        )
