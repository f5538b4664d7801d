"""No cycle of named actions, and no more steps than the limits allow."""

from collections.abc import Iterator

from royals_rules.language.checks.registry import error_check
from royals_rules.language.rules import Rules, Step, Steps
from royals_rules.support import limits
from royals_rules.support.problems import Problem


class _TooDeep(Exception):
    pass


class _Measurer:
    """The number of steps and their depth, with each `do` written out."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.problems: list[Problem] = []
        self.sizes: dict[str, tuple[int, int]] = {}
        self.calling: list[str] = []

    def measure(self, steps: Steps, level: int = 1) -> tuple[int, int]:
        count = depth = 0
        for step in steps:
            if level > limits.STEP_DEPTH_EXPANDED:
                raise _TooDeep
            inner = [self.measure(steps, level + 1) for steps in step.inner_lists()]
            if step.verb == "do":
                inner.append(self.action(step, level + 1))
            count += 1 + sum(size for size, _ in inner)
            depth = max(depth, 1 + max((height for _, height in inner), default=0))
        return count, depth

    def action(self, step: Step, level: int) -> tuple[int, int]:
        id = step.args["action"]
        if id in self.calling:
            circle = " → ".join([*self.calling[self.calling.index(id) :], id])
            help = "use `repeat` to do something several times"
            self.problems.append(
                Problem("do-cycle", f"this would never end: {circle}", help, step.place)
            )
            return 0, 0
        if id not in self.sizes:
            self.calling.append(id)
            self.sizes[id] = self.measure(self.rules.actions[id].steps, level)
            self.calling.pop()
        return self.sizes[id]


@error_check
def steps_end(rules: Rules) -> Iterator[Problem]:
    measurer, total = _Measurer(rules), 0
    run = [
        rules.turn,
        *(kind.action for kind in rules.characters.values()),
        *(trigger.steps for trigger in rules.triggers.values()),
    ]
    calls = [(Step("do", {"action": id}, action.place),) for id, action in rules.actions.items()]
    for number, steps in enumerate(run + calls):
        try:
            count, depth = measurer.measure(steps, level=1 if number < len(run) else 0)
        except _TooDeep:
            count, depth = 0, limits.STEP_DEPTH_EXPANDED + 2
        if depth - (number >= len(run)) > limits.STEP_DEPTH_EXPANDED:
            message = (
                f"steps nest at most {limits.STEP_DEPTH_EXPANDED} deep, with each `do` written out"
            )
            yield Problem(
                "limit-step-depth", message, "call fewer actions from actions", steps[0].place
            )
            break
        total += count if number < len(run) else 0
        if total > limits.STEPS:
            message = f"a variant has at most {limits.STEPS:,} steps, with each `do` written out"
            yield Problem("limit-steps", message, "use `repeat` in place of copies", steps[0].place)
            break
    yield from measurer.problems
