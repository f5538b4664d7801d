"""No cycle of named actions, and no more steps than the limits allow."""

from collections.abc import Iterator
from typing import NamedTuple

from royals_rules.language.checks.registry import error_check
from royals_rules.language.rules import Rules, Steps
from royals_rules.support import limits
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, make_problem


class _TooDeep(Exception):
    """Measuring went past the limit on depth, and was given up."""


class _Size(NamedTuple):
    """How many steps a list has, and how deep they nest."""

    steps: int
    depth: int


class _Measurer:
    """Measures lists of steps with each named action written out, and notes any cycle."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cycles: list[Problem] = []
        self._action_sizes: dict[str, _Size] = {}
        self._calling: list[str] = []

    def measure(self, steps: Steps, level: int = 1) -> _Size:
        """Return the size of steps that lie `level` deep."""
        count = depth = 0
        for step in steps:
            if level > limits.STEP_DEPTH_EXPANDED:
                raise _TooDeep
            inner = [self.measure(steps, level + 1) for steps in step.inner_lists()]
            if step.called_action:
                inner.append(self.measure_action(step.called_action, step.place, level + 1))
            count += 1 + sum(size.steps for size in inner)
            depth = max(depth, 1 + max((size.depth for size in inner), default=0))
        return _Size(count, depth)

    def measure_action(self, id: str, called_at: Place, level: int = 1) -> _Size:
        """Return the size of a named action. One that is calling itself counts as empty."""
        if id in self._calling:
            circle = " → ".join([*self._calling[self._calling.index(id) :], id])
            self.cycles.append(make_problem(called_at, "do-cycle", "checks.cycle", circle=circle))
            return _Size(0, 0)
        if id not in self._action_sizes:
            self._calling.append(id)
            self._action_sizes[id] = self.measure(self.rules.actions[id].steps, level)
            self._calling.pop()
        return self._action_sizes[id]


def _first_excess(rules: Rules, measurer: _Measurer) -> Problem | None:
    """Return the first place where the steps are too many or too deep, if there is one."""
    total, place = 0, rules.places[""]
    lists = [rules.turn]
    lists += [character.action for character in rules.characters.values()]
    lists += [trigger.steps for trigger in rules.all_triggers.values()]
    try:
        for steps in filter(None, lists):
            place, size = steps[0].place, measurer.measure(steps)
            if size.depth > limits.STEP_DEPTH_EXPANDED:
                raise _TooDeep
            total += size.steps
            if total > limits.STEPS:
                return make_problem(
                    place, "limit-steps", "checks.too_many_steps", most=limits.STEPS
                )
        # An action that nothing calls adds no steps to the game, but must still be sound.
        for id, action in rules.actions.items():
            place = action.place
            if measurer.measure_action(id, place).depth > limits.STEP_DEPTH_EXPANDED:
                raise _TooDeep
    except _TooDeep:
        return make_problem(
            place, "limit-step-depth", "checks.too_deep", most=limits.STEP_DEPTH_EXPANDED
        )
    return None


@error_check
def steps_end(rules: Rules) -> Iterator[Problem]:
    """Refuse steps that would never end, or that are past the limits."""
    measurer = _Measurer(rules)
    if excess := _first_excess(rules, measurer):
        yield excess
    yield from measurer.cycles
