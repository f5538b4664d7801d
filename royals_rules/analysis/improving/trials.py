"""The screenings of one search, and the score that they give each set of edits."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence
from statistics import fmean

from royals_rules.analysis.edits.edit import Edits
from royals_rules.analysis.edits.restrictions import Restrictions
from royals_rules.analysis.findings.evidence import Evidence, Fault
from royals_rules.analysis.improving.needs import UNMET, Reading, Yardstick, reading_of
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.search.screening import Screen
from royals_rules.analysis.search.study import FIGURE, Study, study_format
from royals_rules.language.variant import Variant
from royals_rules.support.file_formats import array, record
from royals_rules.support.progress import Stage

_TEXT = {"type": "string"}
STUDY = study_format(
    "improve_study",
    record(
        settings=array(_TEXT),
        players={"type": "integer"},
        excess=array(record(code=_TEXT, subject=_TEXT, value=FIGURE)),
        metrics={"type": "object", "additionalProperties": FIGURE},
    ),
)
_EDIT_WEIGHT = 0.1  # the penalty for an edit of the usual size
_KEPT_IN_MEMORY = 64  # variants, and as many screenings

Case = tuple[Edits, int]  # with a number of players


def _stored_readings(study: Study) -> dict[tuple[tuple[str, ...], int], Reading]:
    return {
        (tuple(trial["settings"]), trial["players"]): Reading(
            {Fault(each["code"], each["subject"]): each["value"] for each in trial["excess"]},
            {name: value for name, value in trial["metrics"].items() if name in METRICS},
        )
        for trial in study.trials
    }


class Trials:
    """Screens sets of edits, each at most once at each number of players."""

    def __init__(
        self,
        screen: Screen,
        restrictions: Restrictions,
        yardstick: Yardstick,
        study: Study,
        budget: int,
    ) -> None:
        self.screen, self.yardstick, self.study, self.budget = screen, yardstick, study, budget
        self.counts = list(yardstick.start)
        self.readings: dict[Edits, dict[int, Reading]] = {}
        self.spent = 0  # screenings, with those that the study had
        self.reserve = 0  # about how many screenings the confirmations still to come are worth
        self._stored = _stored_readings(study)
        self.variant = functools.lru_cache(_KEPT_IN_MEMORY)(restrictions.edited)
        self.evidence = functools.lru_cache(_KEPT_IN_MEMORY)(self._evidence)

    def valid(self, edits: Edits) -> Variant:
        """Return the variant with edits that are known to be allowed."""
        variant = self.variant(edits)
        assert variant
        return variant

    def _evidence(self, edits: Edits, players: int) -> Evidence:
        with self.screen.runner.task.portion(0), self.screen.runner.task.quietly():
            return self.screen.play(self.valid(edits), players)

    def share(self, screenings: int) -> float:
        """Return about what share of the work that is left some screenings are."""
        return screenings / max(self.budget - self.spent + self.reserve, screenings + 1)

    def play(self, cases: Iterable[Case]) -> None:
        """Screen each case that has no reading yet."""
        task = self.screen.runner.task
        new = [
            case for case in dict.fromkeys(cases) if case[1] not in self.readings.get(case[0], {})
        ]
        keys = [(tuple(edit.setting for edit in edits), players) for edits, players in new]
        to_play = [case for case, key in zip(new, keys, strict=True) if key not in self._stored]
        with task.portion(0), task.quietly():
            self.screen.train((self.valid(edits), players) for edits, players in to_play)
        for (edits, players), key in zip(new, keys, strict=True):
            reading = self._stored.get(key) or self._screened(edits, players)
            self.readings.setdefault(edits, {})[players] = reading
            with task.portion_of_rest(self.share(1)):
                task.report(Stage.TRIALS, min(self.spent, self.budget), self.budget)
            self.spent += 1

    def _screened(self, edits: Edits, players: int) -> Reading:
        reading = reading_of(self.evidence(edits, players))
        self.study.add(
            settings=[edit.setting for edit in edits],
            players=players,
            excess=[need._asdict() | {"value": value} for need, value in reading.excess.items()],
            metrics=reading.metrics,
        )
        return reading

    def begin(self) -> None:
        """Screen the rules as they are. From then on, their full measure stands for them."""
        self.play_whole([()])
        for players, screened in self.readings[()].items():
            full = self.yardstick.start[players]
            self.yardstick.calibrate(players, screened)
            self.readings[()][players] = full._replace(metrics=screened.metrics)

    def play_whole(self, all_edits: Sequence[Edits]) -> None:
        """Screen some sets of edits at every number of players."""
        self.play((edits, players) for edits in all_edits for players in self.counts)

    def is_whole(self, edits: Edits) -> bool:
        """Return whether some edits have been screened at every number of players."""
        return len(self.readings.get(edits, ())) == len(self.counts)

    def penalties(self, edits: Edits) -> dict[Fault, dict[int, float]]:
        """Return each need's penalties, by number of players."""
        found: dict[Fault, dict[int, float]] = {}
        for players, reading in self.readings[edits].items():
            for need, penalty in self.yardstick.penalties(players, reading).items():
                found.setdefault(need, {})[players] = penalty
        return found

    def unmet(self, edits: Edits) -> dict[Fault, int]:
        """Return the unmet needs, the worst first, each with the count at which it is worst."""
        worst = {
            need: max(by_count.items(), key=lambda each: each[1])
            for need, by_count in self.penalties(edits).items()
        }
        ranked = sorted(worst, key=lambda need: -worst[need][1])
        return {need: worst[need][0] for need in ranked if worst[need][1] >= UNMET}

    def shortfall(self, edits: Edits, counts: Sequence[int]) -> float:
        """Return the needs' penalties at some counts. One that is unmet anywhere counts at least half."""
        rows = [
            [by_count.get(count, 0.0) for count in counts]
            for by_count in self.penalties(edits).values()
        ]
        return sum((fmean(row) + max(row)) / 2 for row in rows)

    def score(self, edits: Edits, counts: Sequence[int] = ()) -> float:
        """Return how good some edits seem, at some counts or at all. Higher is better."""
        counts = counts or self.counts
        cost = fmean(self.yardstick.cost(count, self.readings[edits][count]) for count in counts)
        return (
            -self.shortfall(edits, counts) - cost - _EDIT_WEIGHT * sum(edit.size for edit in edits)
        )
