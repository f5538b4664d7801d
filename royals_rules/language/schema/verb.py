"""The record that defines a verb, and the table of all verbs. `language/verbs/` fills it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from royals_rules.language.expressions.tree import Type
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.containers import TEXT, Either, Key, Record
from royals_rules.language.schema.forms import Form
from royals_rules.language.schema.guesses import Guess
from royals_rules.support.messages import Message
from royals_rules.support.text import quote

PROMPT = Key(
    "prompt",
    TEXT,
    "Your own wording of the question that it asks.",
    synonyms=("question", "text", "message"),
)
_NO_PROMPT = Guess("prompt|question", "asks_nothing")
_OTHER_CHOOSER = Guess("by|who", "always_asks_me")


class _VerbKeys(Record):
    """A verb's keys. A value that is no mapping is answered with the verb's example."""

    example = ""

    def advice(self, node: Node) -> str:
        return Message("verbs.needs_keys.help", example=self.example)


@dataclass(frozen=True, kw_only=True)
class Verb:
    """All that there is to a verb, but for its sentences, which are in the catalogues.

    Code outside `language/verbs/` never asks what a verb is called. It asks for a trait, through
    `Step.definition`. Most verbs need none of the fields that have a default.
    """

    name: str
    help: str  # one line, for the manual and the schema
    example: str  # a whole step, in YAML
    keys: tuple[Key, ...] = ()
    # From an `Arguments` to the step's typed arguments, by name.
    read: Callable[..., dict[str, Any]] = lambda arguments: {}
    # Writes the bytecode, given a `Routine` and those arguments as keywords.
    emit: Callable[..., None]
    # Words the step, given a `Phrasing` and those arguments as keywords: as a string, or as a
    # `Clause` if it holds steps. Without it, the arguments fill the sentence `steps.<name>`.
    describe: Callable[..., object] | None = None

    # How it is written.
    short: str = ""  # the key that `verb: value` gives
    long: bool = True  # whether `verb: {key: value}` may be written
    keys_beside: bool = False  # its keys stand beside its name, as `then` does beside `if`
    synonyms: tuple[str, ...] = ()  # what an author may call it by mistake
    wrong_keys: tuple[Guess, ...] = ()  # what they may write among its keys, or beside it
    wrong_values: tuple[Guess, ...] = ()  # and in place of its keys

    # What it does.
    aims: bool = False  # protection can stop it, so it can make a player `targeted`
    is_simple: bool = False  # alone, or with a number, it is a step that any action could have
    asks: bool = False  # it may ask something, so it takes a `prompt`
    always_asks: bool = False  # whatever its keys say
    always_asks_me: bool = False  # so a `by` or a `who` is a mistake
    chooses: Type | None = None  # all that it does is to name a thing of this type
    eliminates: bool = False
    ends_game: bool = False
    exchanges: bool = False  # the cards of its two picks change places
    fails: bool = False  # it ends the named action that it is in
    finds_only_unseen: bool = False  # it passes over the cards that `me` knows
    for_each_player: bool = False  # its steps run once for each player `among` some
    makes_optional: bool = False  # it only asks whether to run its steps
    may_move_lead: bool = False
    only_looks: bool = False  # the cards that it picks stay where they are
    passes: bool = False  # every player moves cards to a neighbour
    pays: bool = False  # if `me` cannot, the rest of its list is skipped
    plays: bool = False  # the card that it picks becomes the character of `me`
    polls: bool = False  # several players answer it at once
    protects: bool = False
    revalues: bool = False
    seeks_consent: bool = False  # nothing shields a player from what follows from their answer
    sets_counter: bool = False  # it gives a counter a new value, whatever the old one was
    shifts_priority: bool = False
    shuffles: bool = False

    # Which of its typed arguments hold something that the checks and the adapters look for.
    action_argument: str = ""  # the id of a named action that it runs
    character_argument: str = ""  # the character whose action it performs; None is one's own
    condition_argument: str = ""  # what decides between its two lists of steps
    event_argument: str = ""  # the event that its steps wait for
    labels_argument: str = ""  # the labels that a player chooses among
    range_arguments: tuple[str, str] | None = None  # the lowest and highest number on offer
    rounds_argument: str = ""  # how many rounds it lasts, if more than this one
    times_argument: str = ""  # how many times its steps run

    @property
    def record(self) -> Record:
        """The form of its keys, written out in full."""
        wrong_keys = (
            *self.wrong_keys,
            *[_OTHER_CHOOSER] * self.always_asks_me,
            *[_NO_PROMPT] * (not self.asks),
        )
        record = _VerbKeys(
            quote(self.name), *self.keys, *[PROMPT] * self.asks, wrong_keys=wrong_keys
        )
        record.example, record.guesses = self.example, self.wrong_values
        return record

    @property
    def has_prompt_beside(self) -> bool:
        """Whether its `prompt` stands beside its name, as it has no keys to stand among."""
        return self.asks and not self.long

    @property
    def form(self) -> Form:
        """The form of whatever may follow `verb:`."""
        if not self.short:
            return self.record
        short = self.record.keys[self.short].form
        return Either(self.record, short) if self.long else short

    @property
    def stands_alone(self) -> bool:
        """Whether its name alone is a whole step."""
        return not any(key.required for key in self.keys)


VERBS: dict[str, Verb] = {}


def define(verb: Verb) -> None:
    """Add a verb to the language."""
    VERBS[verb.name] = verb
