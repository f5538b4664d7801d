"""What can be wrong with a game. The thresholds are our judgement, and are listed in the docs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import median

from royals_rules.analysis.findings.ranking import (
    STRICT,
    Evidence,
    Remedy,
    Symptom,
    finder,
    shortfall,
)
from royals_rules.analysis.sample import Sample
from royals_rules.simulation.figures import percent
from royals_rules.simulation.statistics import estimate, unseen_rate
from royals_rules.support.text import counted


def _seat_remedies(e: Evidence, worst: int) -> Iterator[Remedy]:
    rules, sign = e.w.rules, e.main.arm.program.sign
    if any(part.form == "seat" for key in rules.tiebreak for part in key.walk()):
        yield Remedy("a tiebreak that does not go by seat", "scoring.tiebreak=[]")
    if not rules.rotates:
        yield Remedy("passing the lead on each round", "order.lead=rotate")
    if rules.ties in ("clockwise", "counterclockwise"):
        yield Remedy("drawing lots for tied turns", "order.ties=random")
    yield Remedy(
        f"a point for seat {worst}", f"scoring.bonuses.head_start={sign} * (me.seat == {worst})"
    )


@finder
def seat_bias(e: Evidence, sample: Sample) -> Iterator[Symptom]:
    sides = sample.arm.program.sides
    rates = {side + 1: sample.value("seat_wins", side) for side in range(sides)}
    worst, *_, best = sorted(rates, key=rates.__getitem__)
    team = "'s team" * (sides < e.players)
    facts = f"seat {best}{team} wins {percent(rates[best])} and seat {worst}{team} wins {percent(rates[worst])}"
    gap, large = shortfall(sample.metric("seat_balance", STRICT)), max(0.12 / sides, 0.03)
    rank = 1.2 + min((gap.value or 0) * sides, 1)
    advice = "an order of turns that depends less on the seat, such as `order.ties: random`"
    if e.w.rules.ties == "random":
        advice = "finding the rule that treats seats differently, such as one about the `lead`"
    yield Symptom(
        "seat-bias", "seats", gap, 0, large, rank, facts, advice, list(_seat_remedies(e, worst))
    )


@finder
def little_skill(e: Evidence, sample: Sample) -> Iterator[Symptom]:
    if e.skill and sample is e.main:
        skill, sides = e.skill.metric("skill", STRICT), sample.arm.program.sides
        wins = (1 + (skill.value or 0) * (sides - 1)) / sides
        facts = f"a strong bot wins only {percent(wins)} against players who choose at random, where a fair share is {percent(1 / sides)}"
        advice = "giving players more to decide, such as a market to `take` from in place of a blind `draw`"
        yield Symptom("little-skill", "skill", shortfall(skill), 0.65, 0.85, 2.2, facts, advice)


@finder
def many_ties(e: Evidence, sample: Sample) -> Iterator[Symptom]:
    shared = sample.metric("shared_wins", STRICT)
    facts, rank = f"{percent(shared.value)} of games end in a shared win", 0.9 + (shared.value or 0)
    remedies = [
        Remedy("letting the best card break ties", "scoring.tiebreak=[highest(me.pile)]"),
        Remedy("letting the last round's order break ties", "scoring.tiebreak=[-me.position]"),
    ] * (not e.w.rules.tiebreak)
    advice = "adding to `scoring.tiebreak`"
    yield Symptom("many-ties", "shared_wins", shared, 0.1, 0.15, rank, facts, advice, remedies)


@finder
def runaway_leader(e: Evidence, sample: Sample) -> Iterator[Symptom]:
    program = sample.arm.program
    if program.rounds > 1:
        early, fair = max(program.rounds // 3, 1), 1 / program.sides
        wins = sample.rate("leader_wins", early - 1, STRICT)
        facts = f"whoever leads alone after round {early} of {program.rounds} wins {percent(wins.value)} of the time"
        real, large = (fair + (1 - fair) * part for part in (0.6, 0.7))
        advice = "help for those behind, or more points at stake in the later rounds"
        yield Symptom("runaway-leader", "lead", wins, real, large, 1.3, facts, advice)


@finder
def wasted_turns(e: Evidence, sample: Sample) -> Iterator[Symptom]:
    ids = sample.arm.program.characters
    idle = sample.sums["idle"].sums[0, : len(ids)]
    if idle.any():  # with no actions at all, an empty turn is just a lost contest
        wasted = sample.metric("wasted_turns", STRICT)
        facts = f"{percent(wasted.value)} of turns are wasted, as the action changes nothing"
        advice = f"giving the {e.w.name(ids[idle.argmax()])} something to do when there is nothing to act on"
        yield Symptom("wasted-turns", "wasted_turns", wasted, 0.3, 0.4, 0.8, facts, advice)
    lost = sample.metric("lost_turns", STRICT)
    facts, advice = (
        f"{percent(lost.value)} of turns are cancelled",
        "more characters, or a milder penalty",
    )
    yield Symptom("wasted-turns", "lost_turns", lost, 0.3, 0.4, 1.0, facts, advice)


def _reward_for_keeping(e: Evidence, id: str, steps: Sequence[int]) -> tuple[str, list[Remedy]]:
    now, path = (
        e.w.rules.fixed(e.w.rules.characters[id].value, e.players),
        f"characters.{id}.hand_value",
    )
    values = [now + step * e.main.arm.program.sign for step in steps]
    span = f"{min(now, *values)}..{max(now, *values)}"
    advice = (
        f"another action or value in hand; `royals tune` can search with `--vary {path}={span}`"
    )
    return advice, [
        Remedy(f"making it worth {value} in hand", f"{path}={value}") for value in values
    ]


def _never_on_offer(sample: Sample, id: str, name: str) -> Symptom:
    never = estimate(1, 1 - unseen_rate(sample.games, STRICT), 1)
    facts = f"nobody could play the {name} in {counted(sample.games, 'game')}"
    advice = "loosening its `playable`, or dealing it"
    return Symptom("unplayed-character", id, never, 0.8, 0.95, 1.5, facts, advice)


@finder
def character_choice(e: Evidence, sample: Sample) -> Iterator[Symptom]:
    program = sample.arm.program
    gains = [program.sign * sample.value("gained", at) for at in range(len(program.characters))]
    for index, id in enumerate(program.characters):
        name, rate = e.w.name(id), sample.rate("played_by", index, STRICT)
        if rate.value is None:
            if any(program.kinds[card.kind].id == id for card in program.cards):
                yield _never_on_offer(sample, id, name)
            continue
        facts = f"{percent(rate.value)} of those who could play the {name} do so"
        # A character that even random players must play, or can hardly play, is no choice at all.
        by_chance = e.blind.value("played_by", index) if e.blind else None
        if by_chance is None or by_chance > 0.1:
            kept = e.w.rules.fixed(e.w.rules.characters[id].value, e.players) * program.sign
            remedy = _reward_for_keeping(e, id, sorted({-1, -3, min(1 - kept, -1)}, reverse=True))
            yield Symptom(
                "unplayed-character", id, shortfall(rate), 0.88, 0.95, 0.7, facts, *remedy
            )
        if by_chance is not None and by_chance < 0.9:
            excess = max(round(gains[index] - median(gains)), 0)
            gain = f", and its turn gains {sample.value('gained', index):.1f} points" * (excess > 2)
            rank = 0.5 + excess / (excess + 3)
            remedy = _reward_for_keeping(e, id, [excess + 2, excess + 4])
            yield Symptom("dominant-character", id, rate, 0.88, 0.97, rank, facts + gain, *remedy)


@finder
def dominant_line(e: Evidence, sample: Sample) -> Iterator[Symptom]:
    """Greedy bots all think alike, so some line beats them in almost any game. That is no fault."""
    if e.line and sample is e.main:
        weak, strong = e.line.against_greedy, e.line.against_strong
        picks, fair = ", then ".join(map(e.w.name, e.line.picks)), 1 / sample.arm.program.sides
        facts = (
            f"always playing {picks} wins {percent(weak.value('wins'))} against greedy bots and "
            f"{percent(strong.value('wins'))} against stronger ones, where a fair share is {percent(fair)}"
        )
        advice = "weakening the action that it counts on most, or dealing hands at random (`hands.deal: shuffled`)"
        edge = min(
            (run.metric("skill", STRICT) for run in (weak, strong)), key=lambda found: found.low
        )
        yield Symptom("dominant-line", "line", edge, 0.08, 0.2, 1.4, facts, advice)


@finder
def rule_never_fires(e: Evidence, sample: Sample) -> Iterator[Symptom]:
    runs = [run for run in (e.main, e.strong) if run]
    for index, handler in sample.handlers("character", "trigger", "action"):
        fired = any(run.value("ran", index) for run in runs)
        if sample is not e.main or any(run.value("worked", index) for run in runs):
            continue
        if handler.role == "character" and not fired:
            continue  # it has no action, or is never played
        name = f"the rule “{e.w.word(handler.id)}”"
        name = f"the {e.w.name(handler.id)}'s action" if handler.role == "character" else name
        games = counted(sum(run.games for run in runs), "game")
        facts = f"{name} never {'changed anything' if fired else 'came into play'} in {games}"
        if e.blind and e.blind.value("worked", index):
            facts += ", though it does with random players"
        advice = (
            "checking that its steps have something to act on"
            if fired
            else "loosening its condition, or removing it"
        )
        never = shortfall(sample.rate("worked", index, STRICT))
        yield Symptom(
            "rule-never-fires", handler.id, never, 0.8, 0.99, 2.5, facts, advice, everywhere=True
        )
