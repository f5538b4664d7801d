"""Looks for sets of edits that meet the needs, by screening alone."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from royals_rules.analysis.edits.aimed import Suggester
from royals_rules.analysis.edits.edit import Edit, Edits, in_turns, minus, plus
from royals_rules.analysis.edits.restrictions import Restrictions
from royals_rules.analysis.findings.evidence import Fault
from royals_rules.analysis.findings.faults import symptoms
from royals_rules.analysis.improving.needs import AIM
from royals_rules.analysis.improving.trials import Trials
from royals_rules.analysis.search.best_first import BestFirst
from royals_rules.language.variant import program_of

_WIDTH = 4  # moves whose players are trained together
_PATIENCE = 0.008  # of the score, for each move that is spent
_MOST_EDITS = 5  # unless there are more needs
_CLEAR_GAIN = 0.15  # of a need's penalty; a smaller one may be luck

Filter = Callable[[Edits], bool]


class Explorer:
    """A best-first search over sets of edits.

    A move is first screened only at the number of players where the need that it answers is worst.
    The other counts follow if it then seems the best to go on from.
    """

    def __init__(self, trials: Trials, restrictions: Restrictions) -> None:
        self.trials, self.restrictions = trials, restrictions
        self._suggester = Suggester(restrictions.variant)
        self._search: BestFirst[Edits] = BestFirst((), self._score, self._moves, _PATIENCE)
        self._purposes: dict[
            Edits, tuple[Edit, Fault, int]
        ] = {}  # of each move: its need and count
        self._gains: dict[tuple[Edit, Fault], float] = {}  # the most that an edit did for a need
        self._dead_ends: set[Edits] = set()  # moves that helped with nothing
        self._games: dict[tuple[bytes, ...], Edits] = {self._game(()): ()}
        self._most_edits = max(_MOST_EDITS, len(trials.yardstick.needs))

    def _game(self, edits: Edits) -> tuple[bytes, ...]:
        variant = self.trials.valid(edits)
        return tuple(program_of(variant, count).fingerprint for count in self.trials.counts)

    def _is_worth_trying(self, edits: Edits) -> bool:
        """Return whether some edits are allowed, and give a game that no others have given."""
        if len(edits) > self._most_edits or not self.trials.variant(edits):
            return False
        return self._games.setdefault(self._game(edits), edits) == edits

    def _score(self, edits: Edits) -> float | None:
        """Return the score, or a guess from the counts that have been screened."""
        trials = self.trials
        if edits in self._dead_ends:
            return None
        if trials.is_whole(edits):
            return trials.score(edits)
        if edits not in trials.readings:
            return None
        parent, counts = self._search.parents[edits], list(trials.readings[edits])
        return trials.score(parent) + trials.score(edits, counts) - trials.score(parent, counts)

    def _suggested(self, edits: Edits, need: Fault, players: int) -> tuple[list[Edit], list[Edit]]:
        evidence = self.trials.evidence(edits, players)
        if need.code == AIM:
            [result] = (each for each in evidence.aim_results() if each.name == need.subject)
            return self._suggester.for_aim(evidence, result)
        symptom = symptoms(evidence, evidence.main).get(need)
        return self._suggester.for_symptom(evidence, symptom) if symptom else ([], [])

    def _edits_for(self, edits: Edits, need: Fault, players: int) -> list[Edit]:
        """Return edits for one need, the most promising first. What has failed it before goes last."""
        pointed_to, related = self._suggested(edits, need, players)
        helped = [
            edit for (edit, of), gain in self._gains.items() if of == need and gain > _CLEAR_GAIN
        ]
        helped.sort(key=lambda edit: -self._gains[edit, need])
        # A number that has helped may go further. One that has brought a fault may have gone too far.
        adjusted = [other for edit in edits if edit in helped for other in edit.bolder()]
        if need not in self.trials.yardstick.needs:
            adjusted += (other for edit in edits for other in edit.milder())
        last = [other for edit in edits for other in (*edit.bolder(), *edit.milder())]
        found = dict.fromkeys(
            [
                *helped[:1],
                *pointed_to,
                *adjusted,
                *helped,
                *related,
                *last,
                *self._suggester.general,
            ]
        )
        allowed = (edit for edit in found if edit not in edits and self.restrictions.allows(edit))
        return sorted(
            allowed,
            key=lambda edit: (
                self._gains.get((edit, need), 1) <= _CLEAR_GAIN and edit not in pointed_to
            ),
        )

    def _moves(self, edits: Edits) -> Iterator[Edits]:
        """Yield the edits with one more, for each unmet need in turn."""
        by_need = [
            [(edit, need, players) for edit in self._edits_for(edits, need, players)]
            for need, players in self.trials.unmet(edits).items()
        ]
        for purpose in in_turns(by_need):
            self._purposes.setdefault(move := plus(edits, purpose[0]), purpose)
            yield move

    def _note_gains(self, parent: Edits, move: Edits) -> None:
        edit, _, players = self._purposes[move]
        before, after = self.trials.penalties(parent), self.trials.penalties(move)
        gains = {
            need: before[need].get(players, 0) - after.get(need, {}).get(players, 0)
            for need in self.trials.unmet(parent)
        }
        for need, gain in gains.items():
            self._gains[edit, need] = max(gain, self._gains.get((edit, need), gain))
        is_better = self.trials.score(move, [players]) > self.trials.score(parent, [players])
        if not is_better and max(gains.values(), default=0) <= _CLEAR_GAIN:
            self._dead_ends.add(move)

    def _step(self, is_allowed: Filter) -> bool:
        """Screen a few more cases, and return whether there were any."""
        if (best := self._search.best(is_allowed)) is None:
            return False
        if not self.trials.is_whole(best):
            self.trials.play_whole([best])
            return True
        moves = self._search.expand(
            best, _WIDTH, lambda move: is_allowed(move) and self._is_worth_trying(move)
        )
        self.trials.play((move, self._purposes[move][2]) for move in moves)
        for move in moves:
            self._note_gains(best, move)
        return True

    def best(self, is_allowed: Filter) -> Edits | None:
        """Return the best edits so far that beat the rules as they are, and seem to bring no fault."""
        trials, needs = self.trials, self.trials.yardstick.needs
        unmet = {edits: trials.unmet(edits) for edits in trials.readings if trials.is_whole(edits)}
        at_first = trials.shortfall((), trials.counts)
        found = [
            edits
            for edits in unmet
            if edits
            and is_allowed(edits)
            and all(need in needs for need in unmet[edits])
            and trials.shortfall(edits, trials.counts) < at_first - _CLEAR_GAIN
        ]
        return max(found, key=lambda edits: (not unmet[edits], trials.score(edits)), default=None)

    def explore(self, is_allowed: Filter, is_new: Filter) -> Edits | None:
        """Search until some new edits seem to meet every need, or the budget is spent. Return the best."""

        def may_offer(edits: Edits) -> bool:
            return is_allowed(edits) and is_new(edits)

        while True:
            best = self.best(may_offer)
            is_done = best is not None and not self.trials.unmet(best)
            if is_done or self.trials.spent >= self.trials.budget or not self._step(is_allowed):
                return best and self._simplified(best, may_offer)

    def _simplified(self, edits: Edits, is_allowed: Filter) -> Edits:
        """Drop each edit that adds nothing, and ease each number as far as it still works."""
        trials = self.trials
        while True:
            fewer = [minus(edits, edit) for edit in edits]
            milder = [plus(edits, other) for edit in edits for other in edit.milder()]
            simpler = [each for each in (*fewer, *milder) if trials.variant(each)]
            trials.play_whole(simpler)
            unmet = trials.unmet(edits).keys()
            as_good = [
                each
                for each in simpler
                if each
                and is_allowed(each)
                and trials.unmet(each).keys() <= unmet
                and (trials.score(each) > trials.score(edits) or (each in fewer and not unmet))
            ]
            if not as_good:
                self._search.parents.setdefault(edits, edits)
                return edits
            edits = max(as_good, key=lambda each: (-len(each), trials.score(each)))
