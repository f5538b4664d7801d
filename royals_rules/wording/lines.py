"""Lays clauses out: as lines with lists, or run together on one line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from royals_rules.language.names import on_one_line
from royals_rules.language.verbs.phrasing import Clause
from royals_rules.wording.words import Words, capitalised

_INDENT = "\u00a0" * 2  # a page would drop plain spaces


@dataclass(frozen=True)
class CardLine:
    """A paragraph, or an item of a list."""

    text: str  # may hold an author's line breaks
    depth: int = 0  # 0 is a paragraph; 1 and more are items of a list, nested so deep
    marker: str = ""  # "1.", "•" and the like, ready to print; none if it goes on from the last
    lead_in: str = ""  # a few words that are set in bold before the text


def run_on(words: Words, clause: Clause) -> str:
    """Return a clause on one line, with its list in brackets."""
    text = clause.text
    if clause.items:
        items = run_together(words, clause.items, clause.are_options)
        text = words("list.run_on", head=text, items=items)
    if clause.sequel:
        text += words("list.semicolon") + run_on(words, clause.sequel)
    return text


def run_together(words: Words, clauses: Sequence[Clause], are_options: bool = False) -> str:
    """Return clauses on one line. A semicolon ends the reach of an "if" in one of them."""
    parts = [run_on(words, clause) for clause in clauses]
    if are_options:
        return words("steps.or_else").join(parts)
    has_commas = any(words("list.comma") in part for part in parts)
    return words("steps.and_then" if has_commas else "steps.then").join(parts)


def lines_of(words: Words, clause: Clause, depth: int = 0, marker: str = "") -> Iterator[CardLine]:
    """Yield a clause as a sentence, and then its list. Short sequels stay on its line."""
    sentences = []
    while not clause.items and clause.sequel:
        sentences.append(words.sentence(clause.text))
        clause = clause.sequel
    ending = "list.head" if clause.items else "sentence"
    sentences.append(words(ending, clause=capitalised(clause.text)))
    yield CardLine(" ".join(sentences), depth, marker)
    yield from listed(words, clause.items, depth + 1, clause.are_options)
    if clause.sequel:
        yield from lines_of(words, clause.sequel, depth)


def listed(
    words: Words, clauses: Sequence[Clause], depth: int = 1, are_options: bool = False
) -> Iterator[CardLine]:
    """Yield a list: several steps with numbers, and options with bullets."""
    is_numbered = len(clauses) > 1 and not are_options
    for number, clause in enumerate(clauses, start=1):
        marker = words("list.number", number=number) if is_numbered else words("list.bullet")
        yield from lines_of(words, clause, depth, marker)


@dataclass(frozen=True)
class Rule:
    """One rule in words, which can be laid out in either way."""

    body: str | Clause | tuple[Clause, ...]  # finished sentences, a clause, or several steps
    name: str = ""

    def _lead_in(self, words: Words) -> str:
        return words("list.lead_in", name=capitalised(self.name)) if self.name else ""

    def lines(self, words: Words, depth: int = 0, marker: str = "") -> list[CardLine]:
        """Return the rule with its lists, and with its name before the first line."""
        if isinstance(self.body, str):
            first, rest = CardLine(self.body, depth, marker), []
        elif isinstance(self.body, Clause):
            first, *rest = lines_of(words, self.body, depth, marker)
        else:
            first, *rest = listed(words, self.body, depth + 1)
        return [replace(first, lead_in=self._lead_in(words)), *rest]

    def on_one_line(self, words: Words) -> str:
        """Return the rule as running text, without its name."""
        if isinstance(self.body, str):
            return on_one_line(self.body)
        steps = (self.body,) if isinstance(self.body, Clause) else self.body
        return words.sentence(run_together(words, steps))


def as_text(words: Words, *rules: Rule) -> str:
    """Return rules as plain text, with line breaks and indents."""
    lines = [line for rule in rules for line in rule.lines(words)]
    least = min((line.depth for line in lines), default=0)
    return "\n".join(
        _INDENT * (2 * (line.depth - least) + bool(line.depth and not line.marker))
        + " ".join(filter(None, (line.marker, line.lead_in, line.text)))
        for line in lines
    )
