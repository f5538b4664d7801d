"""What a search is to achieve, and how near one screening comes to it.

A *need* is an aim or a fault. Its *excess* is how far its figure is past the aim's bound or the
fault's threshold, in steps of about one noticeable change; below 0 is good.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from royals_rules.analysis.aims import AimResult
from royals_rules.analysis.findings.cards import DECISIVE_CARD
from royals_rules.analysis.findings.evidence import Evidence, Fault, Symptom
from royals_rules.analysis.findings.faults import symptoms, symptoms_by_count
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.metrics.named import metric_named
from royals_rules.language.rules import Rules

AIM = "aim"  # the code of a need that is an aim; its subject is the figure's name

HARMLESS = -2.0  # a lower excess is not kept
# A screening is rough, so it must show a need met with this much to spare.
_FAULT_LIMIT, _AIM_LIMIT = -0.4, -0.1
_LEEWAY = 0.2  # for a figure that is near its limit already, and yet no fault
_LEAST_TIGHTENING = 0.3
# The parts of a penalty. An unmet need outweighs several edits, or any cost that is not ruinous.
UNMET, _NEARLY_UNMET, _NEAR = 0.6, 0.1, 0.5
_WEIGHTS = {AIM: 1.5, DECISIVE_CARD: 3}  # a card that decides the game hides all other faults
_NEW_FAULT_WEIGHT = 1.3
_LOSS_WEIGHT, _CHANGE_WEIGHT = 0.06, 0.03  # for each noticeable step after the first
_OTHER_GAME = 0.1  # of a figure that is neither good nor bad: a smaller move costs nothing


class Reading(NamedTuple):
    """What one screening measured."""

    excess: dict[Fault, float]
    metrics: dict[str, float]


def _fault_excess(symptom: Symptom) -> float:
    if symptom.excuse and not symptom.is_forced:
        return HARMLESS
    real, large = symptom.threshold.real_above, symptom.threshold.large_from
    return 2 * (symptom.value - large) / (large - real)


def _aim_excess(rules: Rules, result: AimResult) -> float:
    aim, metric, value = result._aim, metric_named(rules, result.name), result.value
    if value is None:
        return -HARMLESS
    if metric.is_share and value in (0, 1) and value in aim.bounds:
        return HARMLESS
    past, bound = max((aim.low - value, aim.low), (value - aim.high, aim.high))
    room = min(abs(bound), abs(1 - bound)) if metric.is_share else math.inf
    steps = (metric.noticeable_at(bound), room, aim.high - aim.low)
    return past / min(step for step in steps if step)


def reading_of(evidence: Evidence) -> Reading:
    """Return what some games say of each need and each metric."""
    excess = {
        fault: _fault_excess(each) for fault, each in symptoms(evidence, evidence.main).items()
    }
    for result in evidence.aim_results():
        excess[Fault(AIM, result.name)] = _aim_excess(evidence.rules, result)
    figures = {name: evidence.figure(metric) for name, metric in METRICS.items()}
    return Reading(
        {need: round(value, 4) for need, value in excess.items() if value > HARMLESS},
        {name: each.value for name, each in figures.items() if each and each.value is not None},
    )


class Yardstick:
    """Scores screenings against the rules as they are, of which `all_evidence` is the full measure."""

    def __init__(self, all_evidence: Sequence[Evidence]) -> None:
        self.start = {each.players: reading_of(each) for each in all_evidence}
        self._metrics = {players: each.metrics for players, each in self.start.items()}
        self._aimed = {each.players: set(each.aims) for each in all_evidence}
        self._limits: dict[tuple[int, Fault], float] = {}
        self.needs: dict[Fault, None] = {}  # that the rules have now, the aims first
        for evidence in all_evidence:
            missed = (
                each.name for each in evidence.aim_results() if each.miss or each.value is None
            )
            self.needs |= dict.fromkeys(Fault(AIM, name) for name in missed)
        for players, found in symptoms_by_count(all_evidence).items():
            self.needs |= dict.fromkeys(fault for fault, each in found.items() if each.is_large)
            for need, excess in self.start[players].excess.items():
                if excess < 0 or (excess == 0 and need.code == AIM):
                    nearly = min(excess + _LEEWAY, max(excess, -0.01))
                    self._limits[players, need] = max(self._limit(players, need), nearly)
                elif need in found and found[need].excuse:  # then it is no need of this search
                    self._limits[players, need] = math.inf

    def _limit(self, players: int, need: Fault) -> float:
        return self._limits.get((players, need), _AIM_LIMIT if need.code == AIM else _FAULT_LIMIT)

    def calibrate(self, players: int, screened: Reading) -> None:
        """Allow for what a screening gets wrong about the rules as they are."""
        full, self._metrics[players] = self.start[players], screened.metrics
        for need, seen in screened.excess.items():
            if full.excess.get(need, HARMLESS) <= self._limit(players, need) < seen:
                self._limits[players, need] = seen + _LEEWAY

    def tighten(self, players: int, need: Fault, screened: Reading, confirmed: Reading) -> None:
        """Ask more of later screenings, as one promised what its confirmation did not show."""
        if need in screened.excess or need in confirmed.excess:
            seen, limit = screened.excess.get(need, HARMLESS), self._limit(players, need)
            error = confirmed.excess.get(need, HARMLESS) - limit
            self._limits[players, need] = min(limit, seen - max(error, _LEAST_TIGHTENING))

    def penalties(self, players: int, reading: Reading) -> dict[Fault, float]:
        """Return a penalty for each need that is unmet or nearly so. An unmet one is UNMET or more."""
        found = {}
        for need, excess in reading.excess.items():
            past = excess - self._limit(players, need)
            weight = _WEIGHTS.get(need.code, 1 if need in self.needs else _NEW_FAULT_WEIGHT)
            if past > 0:
                found[need] = weight * (UNMET + math.log1p(past) / 2)
            elif past > -_NEAR:
                found[need] = _NEARLY_UNMET * (1 + past / _NEAR)
        return found

    def cost(self, players: int, reading: Reading) -> float:
        """Return a penalty for the metrics without an aim that got worse, or much different."""
        total = 0.0
        for name, before in self._metrics[players].items():
            metric, change = METRICS[name], reading.metrics.get(name, before) - before
            if name in self._aimed[players]:
                continue
            if metric.better:
                total += _LOSS_WEIGHT * max(-metric.better * change / metric.noticeable - 1, 0)
            else:
                step = max(metric.noticeable, _OTHER_GAME * abs(before))
                total += _CHANGE_WEIGHT * math.log(max(abs(change) / step, 1))
        return total
