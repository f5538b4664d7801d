"""The words for what a person is asked: the question, who puts it and why, and the options."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from royals_rules.bytecode.program import DRAFT
from royals_rules.game.causes import Doer
from royals_rules.game.view import View, zone_key
from royals_rules.language.rules import Step, Steps
from royals_rules.play.prompts import PromptWords
from royals_rules.play.session import Prompt
from royals_rules.wording.game_state import names_a_card
from royals_rules.wording.lines import Rule, as_text
from royals_rules.wording.steps import (
    StepPhrases,
    action_phrases,
    clause,
    described,
    is_plain,
    sequence,
)
from royals_rules.wording.triggers import trigger_phrases


@dataclass(frozen=True)
class Choice:
    """One option, in words."""

    option: str  # what `Session.answer` takes
    title: str
    detail: str  # what the card or the label does, if anything


@dataclass(frozen=True)
class WordedQuestion:
    """A prompt, in words."""

    context: tuple[str, ...]  # sentences that say who asks, and why
    text: str
    choices: tuple[Choice, ...] = ()  # none for a number, or if there is nothing to answer


def worded_question(prompt_words: PromptWords, prompt: Prompt, view: View) -> WordedQuestion:
    """Return a prompt in words. `view` is that of the seat that is asked."""
    return _Asking(prompt_words, prompt, view).worded()


class _Asking:
    """Words one prompt. It gets only what the asked seat knows, so it can tell no secret."""

    def __init__(self, prompt_words: PromptWords, prompt: Prompt, view: View) -> None:
        self.prompt_words, self.prompt, self.view = prompt_words, prompt, view
        self.words, self.table_words = prompt_words.words, prompt_words.table_words
        self.decision, self.cause, self.site = prompt.decision, prompt.cause, prompt.decision._site
        self.step: Step | None = self.site.step if self.site else None
        self.doer = self.cause.doer or Doer(view.seat)
        self.is_own = self.doer.seat == view.seat
        phrases = self._phrases_for(self.doer)
        self.phrases = replace(phrases, names={**phrases.names, **self._known_names()})

    def _phrases_for(self, doer: Doer) -> StepPhrases:
        """Return phrases for someone's steps: to the person if they are theirs, else about them."""
        wording = self.prompt_words.rule_words
        phrases = wording.to_you if doer.seat == self.view.seat else wording.phrases
        trigger = self.words.rules.all_triggers.get(doer.trigger)
        action = self.words.rules.actions.get(doer.action)
        phrases = trigger_phrases(phrases, trigger) if trigger else phrases
        return action_phrases(phrases, action) if action else phrases

    def _known_names(self) -> dict[str, str]:
        """Return the words for those of the step's names whose meaning is known."""
        seats = {"actor": self.cause.attacker.seat} if self.cause.attacker else {}
        if self.step and self._is_consent:
            who = self.step.args.get("who")
            names = [self.step.args["name"], who.name if who and who.form == "bound" else ""]
            seats |= dict.fromkeys(filter(None, names), self.view.seat)
        return {name: self.table_words.seat(seat) for name, seat in seats.items()}

    @property
    def _is_consent(self) -> bool:
        """Whether this is the question that an `ask` or an `offer` puts."""
        is_labelled = self.decision.question in ("label", "may")
        return bool(self.step and self.step.definition.seeks_consent and is_labelled)

    @property
    def _own_wording(self) -> str:
        """The author's text for the named action that is running, if there is one."""
        action = self.words.rules.actions.get(self.doer.action)
        return self.words.styled(action.text) if action else ""

    def worded(self) -> WordedQuestion:
        context = tuple(map(self.words.sentence, self._context()))
        if (step := self.step) and not step.definition.polls and not self._is_consent:
            context += () if self.decision.question == "label" else tuple(self._instruction(step))
        if self.prompt.is_empty:
            return WordedQuestion(context, self.words("prompts.nothing_to_answer"))
        listed = () if self.decision.question == "number" else self.decision.options
        return WordedQuestion(context, self._text(), tuple(map(self._choice, listed)))

    def _context(self) -> Iterator[str]:
        """Yield what is going on, who asks, and what for."""
        words, view, step, cause = self.words, self.view, self.step, self.cause
        if cause.attacker and cause.attack:
            doing = clause(self._phrases_for(cause.attacker), cause.attack)
            yield words("prompts.attack", who=self.table_words.doer(cause.attacker), clause=doing)
        if self.site and self.site.handler == DRAFT:
            left = view.seat % self.table_words.program.players + 1
            yield words("prompts.draft", who=self.table_words.seat(left))
        elif self.decision.question == "pick" and (picked := view.picked[view.seat - 1]):
            yield words("prompts.picked", characters=self.table_words.cards(picked))
        if step is None:
            return
        yield from self._asker(step)
        if self._is_consent and self._own_wording:
            yield self._own_wording
        if step.definition.polls:
            counter = step.args["counter"]
            is_secret = self.table_words.program.counters[counter].is_secret
            yield words(
                "prompts.secret_bid" if is_secret else "prompts.sealed", name=words.counter(counter)
            )

    def _asker(self, step: Step) -> Iterator[str]:
        """Yield who or which rule asks, unless it is just the seat's own turn."""
        words, rules, doer = self.words, self.words.rules, self.doer
        trigger = rules.all_triggers.get(doer.trigger)
        rule = words.trigger_title(trigger) if trigger else ""
        if doer.action:
            rule = words.name_of(rules.actions[doer.action], capital=True)
        is_the_tables = trigger and trigger.once
        if doer.seat != self.view.seat and not is_the_tables:
            key = "prompts.asked_by_under" if rule else "prompts.asked_by"
            yield words(key, who=self.table_words.doer(doer), rule=rule)
        elif trigger and trigger.card:
            yield words("prompts.asked_by_card", card=words.name(trigger.card))
        elif trigger:
            yield words("prompts.asked_by_rule", rule=rule)

    @property
    def _is_short_offer(self) -> bool:
        """Whether one simple step is on offer to the person, so that the question can hold it."""
        step = self.step
        if not step or self.decision.question != "may" or self._is_consent or step.prompt:
            return False
        return is_plain(step.args["steps"])

    def _verbs_question(self) -> str:
        """Return the key of the question in the words of the step's verb, if it has such words."""
        assert self.site
        if not (self.step and self.is_own):
            return ""
        part = f"_{self.site.part}" if self.site.part else ""
        keys = (
            f"prompts.verbs.{self.step.verb}.{self.decision.question}{end}" for end in (part, "")
        )
        is_for_a_chooser = self.site.part == "by"
        return (
            ""
            if is_for_a_chooser
            else next((key for key in keys if key in self.words.templates), "")
        )

    def _instruction(self, step: Step) -> Iterator[str]:
        """Yield what the step that asks does, unless the question says all of that."""
        to = step.args.get("to")
        is_to_own_pile = to and to.name == "pile" and to.owner.form == "me"
        is_a_plain_take = self.decision.question == "card" and is_to_own_pile
        if self._is_short_offer or (is_a_plain_take and self._verbs_question()):
            return
        if self.is_own:
            yield as_text(self.words, Rule(described(self.phrases, step)))
        else:
            yield self.words.sentence(self._outcome((step,), clause(self.phrases, step)))

    def _text(self) -> str:
        """Return the question: the author's, with ours too where theirs may leave it unclear."""
        step, question, usual = self.step, self.decision.question, self._usual_text()
        own = self.words.text(step.prompt) if step else ""
        if not (step and own):
            key = "prompts.bid" if step and step.definition.polls else "prompts.number"
            return f"{self.words(key)} {usual}" if question == "number" else usual
        assert self.site
        if self.site.part == "by" or (step.definition.seeks_consent and not self._is_consent):
            return usual  # this only finds the player whom the author's question is for
        # A step that moves cards may ask for players and for cards, all under one prompt.
        stands_alone = question in ("label", "may") or (
            step.definition.chooses and self.site.part != "from"
        )
        return own if stands_alone and question != "number" else f"{own} {usual}"

    def _usual_text(self) -> str:
        """Return the question as it is put if the author has not worded it."""
        words, decision, program = self.words, self.decision, self.table_words.program
        assert self.site
        if self.site.handler == DRAFT:
            return words("prompts.keep")
        if decision.question == "pick" and program.picks > 1:
            number = len(self.view.picked[self.view.seat - 1]) + 1
            return words("prompts.pick_of", number=number, picks=program.picks)
        if decision.question == "may" and self._is_consent:
            return words("prompts.accept")
        if self.step and self._is_short_offer:
            return words("prompts.may", steps=sequence(self.phrases, self.step.args["steps"]))
        key = f"play.ask.{decision.question}"
        if f"{key}_{self.site.part}" in words.templates:
            key = f"{key}_{self.site.part}"
        if decision.question == "number":
            return words(key, low=int(decision.options[0]), high=int(decision.options[-1]))
        zones = {zone_key(zone): zone for zone in program.zones}
        zone = (
            self.table_words.zone(zones[decision.zone], self.view.seat, to_you=True)
            if decision.zone
            else ""
        )
        return words(self._verbs_question() or key, zone=zone)

    def _choice(self, option: str) -> Choice:
        title = self.table_words.option_title(self.decision.question, option)
        return Choice(option, title, self._detail(option))

    def _detail(self, option: str) -> str:
        """Return what an option's card does, or what follows from the option."""
        words, question, step = self.words, self.decision.question, self.step
        if names_a_card(question, option):
            return self.prompt_words.card_summary(option, self.view)
        if step and question == "label":
            own = words.styled(step.texts.get(option, {}))
            if own or (self._is_consent and self._own_wording):
                return own
            return words.sentence(self._outcome(step.args["options"][option]))
        if not (step and self._is_consent) or self._own_wording:
            return ""
        if option == "yes":
            return words.sentence(self._outcome(step.args["steps"]))
        if otherwise := step.args["otherwise"]:
            return words.sentence(words("prompts.if_nobody", outcome=self._outcome(otherwise)))
        return ""

    def _outcome(self, steps: Steps, worded: str = "") -> str:
        """Word some steps, and say who does them if it is not the one who is asked."""
        doing = worded or sequence(self.phrases.offered(), steps)
        if self.is_own or not steps:
            return doing
        key = (
            "prompts.done_by"
            if is_plain(steps[:1]) and "\n" not in doing
            else "prompts.done_by_long"
        )
        return self.words(key, who=self.table_words.seat(self.doer.seat), steps=doing)
