"""Wrong spellings that come naturally. Each is listed beside the key or the form that it misses."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from royals_rules.language.reading.nodes import Node
from royals_rules.support.messages import Message

# Patterns for a value. A list is matched as `[]`, and a mapping as `{}`.
A_LIST = r"\[\]"
A_NUMBER = r"(?P<number>\d+)"
ANYTHING = r"(?s).*"
SOMEONES = r"\w+\.(?P<name>\w+)"  # such as `me.hand`, where just `hand` is wanted


@dataclass(frozen=True)
class Guess:
    """What an author may write by mistake, and what to tell them.

    It only ever changes the help for what is refused anyway, so it cannot hide a user's id.
    """

    pattern: str  # a regular expression for the whole key or value
    advice: str = ""  # a key under `guesses` in the catalogues; it may use the pattern's groups
    means: str = ""  # the right word, if there is one and no `advice`
    covers: tuple[str, ...] = ()  # the keys that it was written in place of, besides that one

    def help_for(self, written: str) -> Message | None:
        """Return the help, if what was written is this guess."""
        match = re.fullmatch(self.pattern, written)
        if match and self.advice:
            return Message(f"guesses.{self.advice}", **match.groupdict())
        return Message("suggestion.did_you_mean", name=self.means) if match else None


def first_fit(guesses: Iterable[Guess], written: str) -> Guess | None:
    """Return the first of the guesses that a key or a value is."""
    return next((guess for guess in guesses if guess.help_for(written)), None)


def guessed_help(guesses: Iterable[Guess], written: str) -> Message | None:
    """Return the help for a key or a value, if it is one of the guesses."""
    guess = first_fit(guesses, written)
    return guess.help_for(written) if guess else None


def as_written(node: Node) -> str:
    """Return a value as the text that a guess's pattern is matched against."""
    return str(type(node.value)() if isinstance(node.value, list | dict) else node.value)
