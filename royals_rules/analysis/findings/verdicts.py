"""What a change does, all things weighed. The words are under `verdict` in the catalogues."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from royals_rules.analysis.findings.cards import DECISIVE_CARD
from royals_rules.analysis.findings.changes import Change, FaultChange
from royals_rules.analysis.findings.ranking import Case, by_fault, finding_of
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.records import MENDED, MOVES, Finding, OverallVerdict, Status
from royals_rules.language.aims import PLAY_RATE
from royals_rules.support.messages import Message, joined


class Doubt(NamedTuple):
    """A noticeable rise (1) or fall (-1) that is neither shown nor ruled out."""

    change: Change
    sign: int
    fault: FaultChange | None = None  # if the change is of a fault's size

    @property
    def size(self) -> float:
        """The most that it may be, in differences that players would just notice."""
        return abs(self.change.far_end(self.sign)) / self.change.metric.noticeable

    @property
    def sentence(self) -> Message:
        """What is open, in words."""
        change, sign, fault = self
        if not change.can_prove:
            return Message("verdict.open.too_little")
        if fault:
            key = "verdict.open.new_fault" if sign > 0 else "verdict.open.mended_fault"
            return Message(
                key, fault=change.title, players=change.players, facts=fault.symptom.facts
            )
        return change.worded("verdict.open.change", sign)


def _largest_first(changes: Sequence[Change]) -> list[Change]:
    """Sort changes by size, but put those with an aim first, and then those of the metrics."""
    return sorted(
        changes,
        key=lambda each: (not each.is_aimed_at, each.metric.name not in METRICS, -each.size),
    )


def _fault_in_words(key: str, fault: FaultChange) -> Message:
    """Return a sentence on a fault as it was and is. `key` has a form for where one is missing."""
    before, after = (case and case.symptom.facts for case in (fault.before, fault.after))
    return Message(
        key if before and after else f"{key}_alone",
        players=fault.change.players,
        before=before,
        now=after,
    )


@dataclass(frozen=True)
class Weighing:
    """All that the games so far say of a change, at every number of players."""

    changes: Sequence[Change]  # of the metrics, the measures and the cards' rates
    faults: Sequence[FaultChange]
    is_same_play: bool = False  # then a fault that has only been renamed is not new

    def _moved(self, status: Status) -> list[Change]:
        return _largest_first([each for each in self.changes if each.status is status])

    @cached_property
    def new_faults(self) -> list[FaultChange]:
        """The faults that B is shown to have brought, the worst first."""
        new = (fault for fault in self.faults if fault.is_new)
        return sorted(
            new, key=lambda each: (each.symptom.code != DECISIVE_CARD, -each.symptom.severity)
        )

    @cached_property
    def mended_faults(self) -> list[FaultChange]:
        """The faults that B is shown to have done away with."""
        return [fault for fault in self.faults if fault.is_mended]

    @property
    def _has_decisive_card(self) -> bool:
        return any(fault.symptom.code == DECISIVE_CARD for fault in self.new_faults)

    @cached_property
    def main_gain(self) -> Message | None:
        """The largest gain in words, if any is shown."""
        if better := self._moved(Status.BETTER):
            return better[0].worded("verdict.change")
        return next((_fault_in_words("verdict.mended", each) for each in self.mended_faults), None)

    @cached_property
    def main_loss(self) -> Message | None:
        """The largest loss in words, if any is shown."""
        if (worse := self._moved(Status.WORSE)) and not self._has_decisive_card:
            return worse[0].worded("verdict.change")
        return next((_fault_in_words("verdict.new", each) for each in self.new_faults), None)

    def _doubts(self, way: int) -> Iterator[Doubt]:
        """Yield the gains (1), the losses (-1) or the other changes (0) that may yet be there."""
        for change in self.changes:
            if bool(way) == bool(change.metric.better):
                signs = [way * change.metric.better] if way else [1, -1]
                yield from (Doubt(change, sign) for sign in signs if change.may_move(sign))
        for fault in self.faults if way else ():
            is_open = fault.may_be_mended if way > 0 else fault.may_be_new
            if is_open and not fault.symptom.metric:
                yield Doubt(fault.change, -way, fault)

    @cached_property
    def doubts(self) -> list[Doubt]:
        """What is open and could still change the verdict: losses first, and the largest first."""
        if self.is_same_play or self._has_decisive_card:
            return []
        ways = [way for way, shown in ((-1, self.main_loss), (1, self.main_gain)) if not shown]
        if len(ways) == 2 and not self._moved(Status.CHANGED):
            ways.append(0)
        return [each for way in ways for each in sorted(self._doubts(way), key=lambda d: -d.size)]

    @property
    def open_counts(self) -> set[int]:
        """The numbers of players at which more games could change the verdict, or prove a fault."""
        likely = (fault.change for fault in self.faults if fault.is_likely_new)
        return {change.players for change in (*likely, *(each.change for each in self.doubts))}

    @property
    def verdict(self) -> OverallVerdict:
        """What the change does. A loss needs only to be shown; all else needs losses ruled out."""
        if self.is_same_play:
            return OverallVerdict.NO_CHANGE
        if self.main_loss:
            is_mixed = self.main_gain and not self._has_decisive_card
            return OverallVerdict.MIXED if is_mixed else OverallVerdict.WORSE
        if self.doubts:
            return OverallVerdict.UNCLEAR
        if self.main_gain:
            return OverallVerdict.BETTER
        return OverallVerdict.MIXED if self._moved(Status.CHANGED) else OverallVerdict.NO_CHANGE

    @property
    def summary(self) -> Message:
        """The verdict in words, with the main gain and the main loss."""
        verdict, parts = self.verdict, []
        key = verdict.value
        if self.main_gain:
            parts.append(Message("verdict.main_gain", change=self.main_gain))
        if self.main_loss:
            parts.append(Message("verdict.main_loss", change=self.main_loss))
        if self._has_decisive_card:
            key, parts = "decisive_card", parts[::-1]
        elif verdict is OverallVerdict.MIXED and not parts:
            key, largest = "different", self._moved(Status.CHANGED)[0].worded("verdict.change")
            parts.append(Message("verdict.main_change", change=largest))
        elif verdict is OverallVerdict.UNCLEAR:
            parts.append(self.doubts[0].sentence)
        elif verdict is OverallVerdict.NO_CHANGE and self._is_identical:
            key = "identical"
        return joined([Message(f"verdict.overall.{key}"), *parts], "list.space")

    @property
    def _is_identical(self) -> bool:
        differences = (change.difference for change in self.changes)
        return all(each.value is None or each.low == each.high == 0 for each in differences)

    def findings(self) -> list[Finding]:
        """Return a finding for each figure that moved, each new fault and each mended one."""
        faults = [*self._new_findings(), *self._mended_findings()]
        told = {f"{PLAY_RATE}.{finding.subject}" for finding in faults}
        moves: dict[tuple[str, Status], list[Change]] = {}
        for change in _largest_first(self.changes):
            if change.status in MOVES and (change.is_aimed_at or change.metric.name not in told):
                moves.setdefault((change.metric.name, change.status), []).append(change)
        return [*map(_move_finding, moves.values()), *faults]

    def _new_findings(self) -> Iterator[Finding]:
        shown = {fault.symptom.fault for fault in self.new_faults}
        cases: list[Case] = []
        for fault in self.faults:
            is_told = fault.is_new if fault.symptom.fault in shown else fault.is_likely_new
            if is_told and fault.after:
                # What B has may be proven, but it is only likely to be new until that is shown.
                cases.append(
                    replace(fault.after, symptom=replace(fault.symptom, can_prove=fault.is_new))
                )
        return map(finding_of, by_fault(cases))

    def _mended_findings(self) -> Iterator[Finding]:
        told = set()
        for fault in sorted(self.mended_faults, key=lambda fault: -fault.change.size):
            if fault.symptom.fault not in told:
                told.add(fault.symptom.fault)
                message = _fault_in_words("finding.mended", fault)
                yield Finding(MENDED, fault.change.players, fault.symptom.subject, message)


def _move_finding(changes: Sequence[Change]) -> Finding:
    """Return the finding that a figure moved one way at some numbers of players, most at the first."""
    largest = changes[0]
    moves = (each.worded("verdict.move") for each in sorted(changes, key=lambda each: each.players))
    message = Message("verdict.moved", metric=largest.title, moves=joined(moves, "list.semicolon"))
    return Finding(largest.status.value, largest.players, largest.metric.name, message)
