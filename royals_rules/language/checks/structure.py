"""No cycle of named actions, and no more steps than the limits allow."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from royals_rules.language.checks.registry import error_check
from royals_rules.language.rules import Rules, Steps
from royals_rules.support import limits
from royals_rules.support.messages import Message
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
            # Steps that wait for an event are written out there, once, and are measured apart.
            lists = () if step.awaited_event else step.inner_lists()
            inner = [self.measure(steps, level + 1) for steps in lists]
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


class _Written(NamedTuple):
    """A list of steps, and how many times the compiler writes it out."""

    place: Place
    steps: Steps
    copies: int = 1


def _reaction_copies(rules: Rules) -> dict[str, int]:
    """Return how often each `targeted` trigger is written: once for each set that it runs in."""
    sets = {tuple(trigger.id for trigger in triggers) for triggers in rules.reactions().values()}
    return Counter(id for ids in sets for id in ids)


def _written_lists(rules: Rules) -> Iterator[_Written]:
    """Yield each outermost list of steps that is compiled."""
    phases = (phase.steps for phase in rules.phases.values())
    for steps in filter(
        None, [rules.turn, *phases, *(kind.action for kind in rules.characters.values())]
    ):
        yield _Written(steps[0].place, steps)
    copies = _reaction_copies(rules)
    for id, trigger in rules.all_triggers.items():
        # An empty trigger is tested all the same, which counts where that is done many times over.
        if trigger.steps or id in copies:
            place = trigger.steps[0].place if trigger.steps else trigger.place
            yield _Written(place, trigger.steps, copies.get(id, 1))
    for step in rules.all_steps():
        if step.awaited_event:
            yield from (_Written(step.place, steps) for steps in filter(None, step.inner_lists()))


def _first_excess(rules: Rules, measurer: _Measurer) -> Problem | None:
    """Return the first place where the steps are too many or too deep, if there is one."""
    total, place = 0, rules.places[""]
    try:
        for place, steps, copies in _written_lists(rules):
            size = measurer.measure(steps)
            if size.depth > limits.STEP_DEPTH_EXPANDED:
                raise _TooDeep
            total += max(size.steps, 1) * copies
            if total > limits.STEPS:
                help = (
                    Message("checks.too_many_steps.reactions", copies=copies)
                    if copies > 1
                    else None
                )
                return make_problem(
                    place, "limit-steps", "checks.too_many_steps", help=help, most=limits.STEPS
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
