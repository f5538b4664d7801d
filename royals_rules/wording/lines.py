"""Lays clauses out: as lines with lists, or run together if they have none."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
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


def is_flat(clauses: Iterable[Clause]) -> bool:
    """Return whether none of some clauses leads into a list."""
    return not any(each.items or (each.sequel and not is_flat([each.sequel])) for each in clauses)


def run_on(words: Words, clause: Clause) -> str:
    """Return a clause on one line, or as finished lines if it has a list."""
    if not is_flat([clause]):
        return as_text(words, Rule(clause))
    if clause.sequel:
        return clause.text + words("list.semicolon") + run_on(words, clause.sequel)
    return clause.text


def as_list(words: Words, clauses: Sequence[Clause]) -> str:
    """Return clauses as an indented list, to follow a colon."""
    return "".join(f"\n{_written(line, line.depth)}" for line in listed(words, clauses))


def run_together(words: Words, clauses: Sequence[Clause]) -> str:
    """Return clauses on one line, where a semicolon ends the reach of an "if", or else as a list."""
    if not is_flat(clauses):
        return as_list(words, clauses)
    parts = [run_on(words, clause) for clause in clauses]
    has_commas = any(words("list.comma") in part for part in parts)
    return words("steps.and_then" if has_commas else "steps.then").join(parts)


def lines_of(words: Words, clause: Clause, depth: int = 0, marker: str = "") -> Iterator[CardLine]:
    """Yield a clause as a sentence, and then its list. Short sequels stay on its line."""
    sentences = []
    while not clause.items and clause.sequel:
        sentences.append(words.sentence(clause.text))
        clause = clause.sequel
    head = words("list.head", clause=capitalised(clause.text))
    sentences.append(head if clause.items else words.sentence(clause.text))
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

    def briefly(self, words: Words) -> str:
        """Return the rule without its name: on one line, unless it has lists."""
        if isinstance(self.body, str):
            return on_one_line(self.body)
        steps = (self.body,) if isinstance(self.body, Clause) else self.body
        if is_flat(steps):
            return words.sentence(run_together(words, steps))
        return (
            as_text(words, Rule(self.body))
            if isinstance(self.body, Clause)
            else as_list(words, steps)
        )


def as_text(words: Words, *rules: Rule) -> str:
    """Return rules as plain text, with line breaks and indents."""
    lines = [line for rule in rules for line in rule.lines(words)]
    least = min((line.depth for line in lines), default=0)
    return "\n".join(_written(line, line.depth - least) for line in lines)


def _written(line: CardLine, depth: int) -> str:
    indent = _INDENT * (2 * depth + bool(line.depth and not line.marker))
    return indent + " ".join(filter(None, (line.marker, line.lead_in, line.text)))


def one_after_another(texts: Iterable[str]) -> str:
    """Return texts with a space between them, or a line break beside one that has lists."""
    parts = list(filter(None, texts))
    return ("\n" if any("\n" in part for part in parts) else " ").join(parts).replace("\n\n", "\n")
