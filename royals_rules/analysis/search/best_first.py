"""The order in which a search tries changes: best-first, a few moves at a time.

It goes on from the best state that has moves left. Each move that a state has spent lowers its
priority a little, so that a dead end gives way to the next best. Nothing is drawn at random.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import islice
from typing import Generic, TypeVar

State = TypeVar("State", bound=Hashable)


class BestFirst(Generic[State]):
    """Hands out states to try. The caller plays them, so that `score` knows them.

    `score` is higher for a better state, and None for one that cannot be gone on from. `moves`
    yields a state's neighbours, the most promising first. `patience` is what a spent move costs.
    """

    def __init__(
        self,
        start: State,
        score: Callable[[State], float | None],
        moves: Callable[[State], Iterator[State]],
        patience: float,
    ) -> None:
        self._score, self._moves, self._patience = score, moves, patience
        self.parents: dict[State, State] = {start: start}  # of every state handed out
        self._moves_left: dict[State, Iterator[State]] = {}
        self._spent, self._exhausted = Counter[State](), set[State]()

    def best(self, is_allowed: Callable[[State], bool] = lambda state: True) -> State | None:
        """Return the state to go on from, or None if there is none."""
        priorities = {
            state: score - self._patience * self._spent[state]
            for state in self.parents
            if state not in self._exhausted
            and is_allowed(state)
            and (score := self._score(state)) is not None
        }
        return max(priorities, key=priorities.__getitem__, default=None)

    def expand(
        self, state: State, width: int, is_allowed: Callable[[State], bool] = lambda state: True
    ) -> list[State]:
        """Return up to `width` of a state's neighbours that have not been handed out."""
        if state not in self._moves_left:
            self._moves_left[state] = self._moves(state)
        new = (
            each
            for each in self._moves_left[state]
            if each not in self.parents and is_allowed(each)
        )
        found = []
        for each in islice(new, width):
            self.parents[each] = state
            found.append(each)
        self._spent[state] += len(found)
        if len(found) < width:
            self._exhausted.add(state)
        return found
