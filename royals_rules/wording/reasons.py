"""What a story says of why something happened: under which rule, and why points came."""

from collections.abc import Iterator
from dataclasses import replace

from royals_rules.bytecode.program import Handler, Program
from royals_rules.game.causes import Doer
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Step
from royals_rules.wording.steps import StepPhrases, action_phrases
from royals_rules.wording.words import Words


def _title(words: Words, handler: Handler) -> str:
    """Return the name of a character, trigger, action or phase. The turn itself has none."""
    rules = words.rules
    if handler.role == "trigger":
        return words.trigger_title(rules.all_triggers[handler.id])
    if handler.role in ("action", "phase"):
        named = rules.actions if handler.role == "action" else rules.phases
        return words.name_of(named[handler.id], capital=True)
    return words.name(handler.id) if handler.role == "character" else ""


def rule_title(words: Words, doer: Doer) -> str:
    """Return the name of the trigger, or of the steps that were put off, that a doer carries out."""
    if doer.postponed_by:
        rule = _title(words, doer.postponed_by)
        return words("tell.due", rule=rule) if rule else words("tell.due_from_turn")
    return _title(words, Handler("trigger", doer.trigger)) if doer.trigger else ""


class Reasons:
    """Says why a step changed a counter. It goes by the rules alone, and so tells no secret."""

    def __init__(self, phrases: StepPhrases, program: Program) -> None:
        self.phrases, rules = phrases, phrases.words.rules
        self.tests: dict[int, Expr] = {}  # by the step's identity: what was true if it has run
        for outer in {
            id(site.step): site.step for site in program.sites.values() if site.step
        }.values():
            test = outer.args.get(outer.definition.condition_argument)
            if test and phrases.known(test) is None and not rules.reads_secret(test):
                opposite = Expr("not", Type.NUMBER, test.place, args=(test,))
                for steps, holding in zip(outer.inner_lists(), (test, opposite), strict=True):
                    self.tests |= {id(step): holding for step in steps}

    def of(self, step: Step, doer: Doer) -> str:
        """Return the first reason that is simple enough to need no brackets, if there is one."""
        return next((reason for reason in self._reasons(step, doer) if "(" not in reason), "")

    def _reasons(self, step: Step, doer: Doer) -> Iterator[str]:
        """Yield how the amount was worked out, and the condition and the action behind the step."""
        words = self.phrases.words
        phrases = replace(self.phrases, to_you=doer.seat == words.you)
        action = words.rules.actions.get(doer.action)
        phrases = action_phrases(phrases, action) if action else phrases
        amount = step.args["amount"]
        if phrases.known(amount) is None and amount.form != "bound":
            is_per_card = step.args["counter"] == "points" and phrases.per_card(amount)
            yield phrases.amount_of(amount, "points") if is_per_card else phrases.value(amount)
        if test := self.tests.get(id(step)):
            yield words("tell.why.test", condition=phrases.truth(test))
        if action:
            yield words("tell.why.action", name=words.name_of(action))
