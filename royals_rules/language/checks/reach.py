"""Which steps a game can come to."""

from royals_rules.language.rules import Rules, Step, walk


def reachable_steps(rules: Rules) -> list[Step]:
    """Return the steps of the turn and the triggers, and of all that those run."""
    reached: list[Step] = []
    waiting = [rules.turn, *(trigger.steps for trigger in rules.all_triggers.values())]
    actions = {id: action.steps for id, action in rules.actions.items()}
    characters = [character.action for character in rules.characters.values()]
    while waiting:
        for step in walk(waiting.pop()):
            reached.append(step)
            if step.called_action:
                waiting.append(actions.pop(step.called_action, ()))
            elif step.performs_character:
                waiting, characters = waiting + characters, []
    return reached


def targets_of(step: Step) -> list[str]:
    """Return the names of the zones that a step may put cards in."""
    if step.definition.exchanges:
        return [pick.origin.name for pick in step.picks()]
    return [step.args["to"].name] if "to" in step.args else []
