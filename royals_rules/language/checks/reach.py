"""Which steps a game can come to."""

from royals_rules.language.rules import Rules, Step, walk


def reachable_steps(rules: Rules) -> list[Step]:
    found: list[Step] = []
    waiting = [rules.turn, *(trigger.steps for trigger in rules.triggers.values())]
    actions = {id: action.steps for id, action in rules.actions.items()}
    characters = [character.action for character in rules.characters.values()]
    while waiting:
        for step in walk(waiting.pop()):
            found.append(step)
            if step.verb == "do":
                waiting.append(actions.pop(step.args["action"], ()))
            elif step.verb == "act":
                waiting, characters = waiting + characters, []
    return found


def targets_of(step: Step) -> list[str]:
    """The zones that a step may put cards in."""
    if step.verb == "swap":
        return [pick.origin.name for pick in step.picks()]
    return [step.args["to"].name] if "to" in step.args else []
