"""Steps as clauses with no subject: "steals a random card from an opponent's pile"."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick, Step, Steps, walk
from royals_rules.wording.expressions import ROLE_OF_TYPE, Phrases


@dataclass(frozen=True)
class StepPhrases(Phrases):
    """Puts the parts of a step into words. It is the `Phrasing` that a verb's `describe` gets."""

    quotes_prompts: bool = True
    prompt: str = ""  # of the step that is being worded

    def say(self, key: str, /, **values: object) -> str:
        return self.words(key, **values)

    def joined(self, parts: Iterable[str], joint: str) -> str:
        return self.words.joined(parts, joint)

    def label(self, id: str) -> str:
        return self.words.word(id)

    def counter_name(self, id: str) -> str:
        return self.words.counter(id)

    def action_name(self, id: str) -> str:
        return self.words.name_of(self.words.rules.actions[id])

    def called(self, name: str) -> str:
        return self.names[name]

    def question(self) -> str:
        return self.prompt if self.quotes_prompts else ""

    def is_singled_out(self, verb: str) -> bool:
        return any(verb in trigger.verbs for trigger in self.words.rules.all_triggers.values())

    def cards(self, pick: Pick, count: object = 1) -> str:
        """Word the cards that a pick finds."""
        if pick.card:
            return self.say("picks.named", card=self.value(pick.card))
        return self.say(
            "picks.chosen_by" if pick.by else f"picks.{pick.how}",
            count=count,
            zone=self.value(pick.origin),
            filter=self.filter(pick.where, "card"),
            by=self.value(pick.by) if pick.by else "",
        )

    def sequence(self, steps: Steps) -> str:
        return sequence(self, steps)

    def nested(self, steps: Steps) -> str:
        """Word an inner list of steps, in brackets if its end would be unclear."""
        inner = sequence(self, steps)
        return inner if is_plain(steps) else self.say("brackets", inner=inner)

    def with_number(self, amount: Expr, word: Callable[[object], str]) -> str:
        """Call `word` with a known amount, or with "N" and then say what N is."""
        if (number := self.known(amount)) is not None:
            return word(number)
        return self.say("steps.where_n", clause=word(self.say("steps.n")), value=self.value(amount))


def _argument(phrases: StepPhrases, argument: object) -> object:
    """Word one typed argument of a step, for its place in the verb's sentence."""
    if isinstance(argument, Expr):
        return phrases.value(argument)
    if isinstance(argument, Pick):
        return phrases.cards(argument)
    if isinstance(argument, tuple):
        return phrases.nested(argument)
    if isinstance(argument, str):
        return phrases.label(argument)
    return "" if argument is None else argument


def clause(phrases: StepPhrases, step: Step) -> str:
    """Word one step: by its verb's `describe`, or else by filling in the verb's sentence."""
    if describe := step.definition.describe:
        return describe(replace(phrases, prompt=phrases.words.text(step.prompt)), **step.args)
    values = {name: _argument(phrases, argument) for name, argument in step.args.items()}
    return phrases.say(f"steps.{step.verb}", **values)


def _role(step: Step) -> str:
    """Return the key, under `names`, by which later steps refer to what this one names."""
    return ROLE_OF_TYPE[step.definition.chooses or Type.CARD]


def clauses(phrases: StepPhrases, steps: Steps) -> Iterator[str]:
    """Word each step. Where two things would both be "that card", each is given its name."""
    role_counts = Counter(_role(step) for step in walk(steps) for _ in step.binds)
    for step in steps:
        text, role = clause(phrases, step), _role(step)
        for name in step.binds:
            phrases = phrases.calling(name, role, by_name=role_counts[role] > 1)
        usual = phrases.say(f"names.{role}")
        names = [phrases.names[name] for name in step.binds if phrases.names[name] != usual]
        if names:
            text = phrases.say("steps.called", clause=text, names=phrases.joined(names, "and"))
        yield text


def is_plain(steps: Steps) -> bool:
    """Return whether a subject can stand straight before them, and a condition straight after."""
    return len(steps) < 2 and not any(list(step.inner_lists()) for step in steps)


def sequence(phrases: StepPhrases, steps: Steps) -> str:
    """Word a list of steps. A semicolon ends the reach of an "if" or a "where" in one of them."""
    parts = list(clauses(phrases, steps))
    has_commas = any(phrases.say("list.comma") in part for part in parts)
    separator = phrases.say("steps.and_then" if has_commas else "steps.then")
    return separator.join(parts) or phrases.say("steps.nothing")
