"""Steps as clauses: "steal a random card from an opponent", or "steals" in a sentence about them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Action, Pick, Step, Steps, Text, walk
from royals_rules.language.verbs.phrasing import Clause
from royals_rules.wording.conditions import only_kind
from royals_rules.wording.expressions import Phrases
from royals_rules.wording.lines import run_on, run_together
from royals_rules.wording.roles import ROLE_OF_TYPE


@dataclass(frozen=True)
class StepPhrases(Phrases):
    """Puts the parts of a step into words. It is the `Phrasing` that a verb's `describe` gets."""

    quotes_prompts: bool = True
    drops_impossible: bool = False  # whether to leave out steps whose condition is never true
    allowance: Iterator[object] | None = None  # if given, each step that is worded uses one up
    prompt: str = ""  # of the step that is being worded
    texts: Mapping[str, Text] = field(default_factory=dict)  # of its options
    is_offered: bool = False  # the steps are on offer only to one who can pay for the first
    new_labels: Mapping[str, str] = field(default_factory=dict)  # that it gives, by their names

    def label(self, id: str) -> str:
        return self.words.word(id)

    def counter_name(self, id: str) -> str:
        return self.words.counter(id)

    def action_name(self, id: str) -> str:
        return self.words.name_of(self.words.rules.actions[id])

    def question(self) -> str:
        return self.prompt if self.quotes_prompts else ""

    def option_text(self, label: str) -> str:
        return self.words.styled(self.texts.get(label, {})) if self.quotes_prompts else ""

    def offered(self) -> Self:
        return replace(self, is_offered=True)

    def is_impossible(self, condition: Expr) -> bool:
        return self.drops_impossible and self.known(condition) == 0

    def next_moment(self, event: str) -> str:
        return self.words.moment("next_events", event)

    def is_singled_out(self, verb: str) -> bool:
        return any(verb in trigger.verbs for trigger in self.words.rules.all_triggers.values())

    def cards(self, pick: Pick, count: object = 1, place: str = "") -> str:
        """Word the cards that a pick finds, and what they are called afterwards."""
        if pick.card:
            text = self.say("picks.named", card=self.atom(pick.card))
        else:
            noun = self.noun(pick.where, 1 if pick.how == "all" else count)
            text = self.say(
                f"picks.{_manner(pick)}",
                count=count,
                card=noun,
                a_card=self.one(noun),
                zone=place or self.value(pick.origin),
                by=self.atom(pick.by) if pick.by else "",
            )
        label = self.new_labels.get(pick.name)
        return self.say("steps.called", clause=text, name=label) if label else text

    def leading(self, key: str, steps: Steps, /, **values: object) -> Clause:
        """Word a sentence that ends in `{steps}`. Any but one simple step becomes a list."""
        if is_plain(steps):
            return Clause(self.say(key, steps=sequence(self, steps), **values))
        items = tuple(clauses(self, steps))
        if len(items) == 1 and items[0].are_options:
            return replace(items[0], text=self.say(key, steps=items[0].text, **values))
        head = self.say(key, steps="", **values).rstrip(self.say("list.joints"))
        return Clause(head, items or (Clause(self.say("steps.nothing")),))

    def with_number(self, amount: Expr, word: Callable[[object], str]) -> str:
        """Call `word` with a known amount, or with "N" and then say what N is."""
        if (number := self.short_number(amount)) is not None:
            return word(number)
        return self.say("steps.where_n", clause=word(self.say("steps.n")), value=self.term(amount))


def _manner(pick: Pick) -> str:
    """Return the key, under `picks`, of how a card is found. An evident choice goes unsaid."""
    if pick.by:
        return "chosen_by"
    if pick.how == "all" and not pick.where:
        return "whole"
    is_evident = pick.origin.name == "market" or only_kind(pick.where)
    return "any" if pick.how == "choose" and is_evident else pick.how


def _argument(phrases: StepPhrases, argument: object) -> object:
    """Word one typed argument of a step, for its place in the verb's sentence."""
    if isinstance(argument, Expr):
        return phrases.term(argument)
    if isinstance(argument, Pick):
        return phrases.cards(argument)
    if isinstance(argument, tuple):
        inner = sequence(phrases, argument)
        return inner if is_plain(argument) else phrases.say("brackets", inner=inner)
    if isinstance(argument, str):
        return phrases.label(argument)
    return "" if argument is None else argument


def described(phrases: StepPhrases, step: Step) -> Clause:
    """Word one step: by its verb's `describe`, or else by filling in the verb's sentence."""
    if describe := step.definition.describe:
        worded = describe(
            replace(phrases, prompt=phrases.words.line(step.prompt), texts=step.texts), **step.args
        )
        return worded if isinstance(worded, Clause) else Clause(str(worded))
    values = {name: _argument(phrases, argument) for name, argument in step.args.items()}
    return Clause(phrases.say(f"steps.{step.verb}", **values))


def clause(phrases: StepPhrases, step: Step) -> str:
    """Word one step, apart from the steps around it."""
    return run_on(phrases.words, described(phrases, step))


def _named_type(step: Step) -> Type:
    return step.definition.chooses or Type.CARD


def _naming(phrases: StepPhrases, step: Step, named: Counter[Type]) -> StepPhrases:
    """Return the phrases after a step. Where "that card" could be either of two, it gets a label."""
    type = _named_type(step)
    for name in step.binds:
        if named[type] > 1 or len(step.picks()) > 1 or type is Type.NUMBER:
            phrases = phrases.labelling(name, type)
        else:
            phrases = phrases.calling(name, ROLE_OF_TYPE[type], type)
    return phrases


def _possible(phrases: StepPhrases, steps: Steps) -> Iterator[Step]:
    """Yield the steps, with each `if` whose outcome is known replaced by the steps that it runs."""
    for step in steps:
        condition = step.args.get(step.definition.condition_argument)
        if condition is None or (is_true := phrases.known(condition)) is None:
            yield step
        else:
            then, otherwise = step.inner_lists()
            # A step that finds nothing skips only the rest of its own list, so that list stays.
            kept = tuple(_possible(phrases, then if is_true else otherwise))
            yield from [step] if any(each.binds or each.definition.pays for each in kept) else kept


def clauses(phrases: StepPhrases, steps: Steps) -> Iterator[Clause]:
    """Word each step of a list."""
    steps = tuple(_possible(phrases, steps)) if phrases.drops_impossible else steps
    is_offered, phrases = phrases.is_offered, replace(phrases, is_offered=False)
    named = Counter(_named_type(step) for step in walk(steps) for _ in step.binds)
    for number, step in enumerate(steps, start=1):
        if phrases.allowance and next(phrases.allowance, None) is None:
            yield Clause(phrases.say("steps.and_so_on"))
            return
        after = _naming(phrases, step, named)
        labels = {name: label for name in step.binds if (label := after.label_of(name))}
        worded = described(replace(phrases, new_labels=labels), step)
        text = worded.text
        for label in () if step.picks() else labels.values():
            key = "steps.called_player" if _named_type(step) is Type.PLAYER else "steps.called"
            text = phrases.say(key, clause=text, name=label)
        # It goes without saying that nothing follows from a choice that cannot be made.
        if step.binds and not step.definition.chooses and number < len(steps):
            text = phrases.say("steps.or_skip", clause=text)
        if step.definition.pays and number < len(steps) and not (is_offered and number == 1):
            text = phrases.say("steps.or_skip_unpaid", clause=text)
        yield replace(worded, text=text)
        phrases = after


def is_plain(steps: Steps) -> bool:
    """Return whether a subject can stand straight before them, and a condition straight after."""
    return len(steps) < 2 and not any(list(step.inner_lists()) for step in steps)


def sequence(phrases: StepPhrases, steps: Steps) -> str:
    """Word a list of steps: on one line, unless it has lists inside it."""
    return run_together(phrases.words, list(clauses(phrases, steps))) or phrases.say(
        "steps.nothing"
    )


def action_phrases(phrases: StepPhrases, action: Action) -> StepPhrases:
    """Return phrases that call each of an action's arguments by its name."""
    for name in (each.name for each in action.parameters):
        phrases = phrases.alias(name, phrases.say("names.argument", name=phrases.words.word(name)))
    return phrases
