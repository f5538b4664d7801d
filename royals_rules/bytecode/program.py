"""A variant compiled for one number of players: its code and its opening table."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question
from royals_rules.support.places import Place


@dataclass(frozen=True)
class Kind:
    """A face that cards may have."""

    id: str
    value: int  # at the start
    priority: int
    tags: int  # a bit for each tag


@dataclass(frozen=True)
class Zone:
    """A place for cards. A zone that each player has is one of these for each seat."""

    id: str
    owner: int  # a seat, or NOBODY
    viewers: int  # a bit for each seat
    scores: bool


@dataclass(frozen=True)
class Card:
    """A card as it lies at the start; `seen` has a bit for each seat that knows its face."""

    kind: int
    zone: int
    seen: int


@dataclass(frozen=True)
class CounterRow:
    """Where a counter's values lie, what they go by, and who sees them.

    A secret one is followed by a second row, of what the others have been able to count.
    """

    first: int
    size: int
    per: str  # `player`, `table` or `character`
    is_secret: bool = False
    holds_kind: bool = False


@dataclass(frozen=True)
class MatchRules:
    """How one game leads to the next."""

    games: int  # at most
    game: int  # the register that holds its number
    sign: int  # 1 if the highest result wins, -1 if the lowest
    kept: tuple[int, ...]  # the zones that carry over
    box: int  # the zone for cards whose first place is a kept one


@dataclass(frozen=True)
class Handler:
    """A rule that runs as one piece: a `character`'s action, a `trigger` or a named `action`."""

    role: str
    id: str


DRAFT = Handler("game", "draft")  # what the questions and events of a draft come from


@dataclass(frozen=True)
class Site:
    """What an instruction was compiled from."""

    handler: Handler
    place: Place | None = None
    step: Any = None  # the language's step, for those who put it into words
    part: str = ""  # which of the step's questions, such as `from` or `to`
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Choice:
    """A question that is answered with a label. It may be compiled at several addresses."""

    handler: Handler
    number: int  # among its handler's choices, from 1
    labels: tuple[str, ...]
    is_yes_or_no: bool
    addresses: tuple[int, ...]
    first_answer: int  # all the choices' answers are numbered in one row


class MeasureRow(NamedTuple):
    """One of a variant's measures, which has a register for each seat."""

    id: str
    of_winners: bool  # its mean is over the winners, and not over all
    is_share: bool


@dataclass(frozen=True)
class Measuring:
    """The routine that works out the measures of a finished game. It follows a program's own code."""

    code: list[int]
    registers: list[int]  # likewise; the rows come first
    rows: list[MeasureRow]


class Prompter(NamedTuple):
    """The registers that say why a player is asked during another player's step."""

    actor: int  # holds the seat whose step asks, or is being reacted to
    threat: int = 0  # in a reaction: holds an address that tells which step that is


@dataclass(frozen=True, eq=False)
class Program:
    """All that the machine needs to play. `engine.state.RuleTables` explains the fields they share."""

    players: int
    sides: int
    rounds: int
    sign: int  # 1 if the highest score wins, -1 if the lowest
    picks: int  # characters that each player picks in a round
    open_picks: bool
    code: list[int]
    sites: dict[int, Site]  # by address, for every instruction
    prompters: dict[int, Prompter]  # by address, in steps that ask others and in reactions
    scoring: int  # the address of the routine that scores the table as it stands
    registers: list[int]  # opening values; constants lie from `live_registers` on
    live_registers: int
    counters: dict[str, CounterRow]  # with the points, and a match's standings
    kinds: list[Kind]  # score cards, then characters
    first_character: int
    zones: list[Zone]
    cards: list[Card]
    handlers: list[Handler]  # the characters' come first, in their order
    most_steps: int  # that a game could take, if it were not cut short
    marks_cards: bool
    shuffles_in_play: bool
    names_cards: bool
    # The first registers of rows. Those of the last two are 0 if the rules have no use for them.
    values: int
    slot_kinds: int
    slot_priorities: int
    protected_until: int
    shifts: int
    postponed: dict[str, int]  # by event: the first register of its queue of `later` steps

    # What only some rules have. At its default, each is left out of the fingerprint.
    uncorrected: bool = False  # it plays as the first release did, for the records saved by it
    has_picks: bool = True
    used_cards_count: bool = False  # they may matter for more than what they tell of a hand
    hidden_order: int = 0  # if picks are revealed in turn: 1 if the lowest acts first, else -1
    hides_ranges: bool = False  # the numbers on offer to a player may tell a secret
    stats: tuple[int, ...] = ()  # stat after stat, by kind
    match: MatchRules | None = None

    measuring: Measuring | None = None  # it has no part in play, nor in the fingerprint

    @property
    def measures(self) -> list[MeasureRow]:
        """The variant's own measures."""
        return self.measuring.rows if self.measuring else []

    @property
    def result_sign(self) -> int:
        """As `sign`, for the final scores, which in a match are its results."""
        return self.match.sign if self.match else self.sign

    @property
    def stages(self) -> int:
        """How often the standings are taken: after each round, or each game of a match."""
        return self.match.games if self.match else self.rounds

    @cached_property
    def play_choices(self) -> list[int]:
        """The addresses at which a step asks which character to play."""
        return [
            address
            for address, site in self.sites.items()
            if site.step
            and site.step.definition.plays
            and self.code[address] == Op.CHOOSE_CARD.code
        ]

    @property
    def plays_characters(self) -> bool:
        """Whether players have any way to play a character."""
        plays = any(self.code[address] == Op.PLAY.code for address in self.sites)
        return bool(self.characters) and (self.has_picks or plays)

    def kind_id(self, kind: int) -> str:
        """Return the id of a kind, which is empty for NO_KIND."""
        return self.kinds[kind].id if kind >= 0 else ""

    def zone(self, id: str) -> int:
        """Return a zone's number; for a zone that each player has, the first seat's."""
        return next(number for number, zone in enumerate(self.zones) if zone.id == id)

    def kinds_of(self, characters: Iterable[str]) -> tuple[int, ...]:
        """Return the kind's number for each character's id."""
        return tuple(self.first_character + self.characters.index(id) for id in characters)

    @property
    def characters(self) -> list[str]:
        """The ids of the kinds of character."""
        return [kind.id for kind in self.kinds[self.first_character :]]

    @cached_property
    def choices(self) -> list[Choice]:
        """The labelled choices that have more than one answer."""
        addresses: dict[tuple[Handler, int], list[int]] = {}
        for address, site in self.sites.items():
            if len(site.labels) > 1:
                addresses.setdefault((site.handler, id(site.step)), []).append(address)
        choices, answers, counts = [], 0, Counter[Handler]()
        for (handler, _), places in addresses.items():
            labels = self.sites[places[0]].labels
            question = self.code[places[0] + Op.CHOOSE_NUMBER.offset("question")]
            counts[handler] += 1
            choices.append(
                Choice(
                    handler=handler,
                    number=counts[handler],
                    labels=labels,
                    is_yes_or_no=question == Question.MAY,
                    addresses=tuple(places),
                    first_answer=answers,
                )
            )
            answers += len(labels)
        return choices

    @cached_property
    def fingerprint(self) -> bytes:
        """A hash of all that affects play. Ids, names, texts and places in files do not.

        Trainings are seeded by it, so rules that do not change must keep theirs.
        """
        counters = [
            row if row.is_secret or row.holds_kind else (row.first, row.per == "player")
            for row in self.counters.values()
        ]
        described = {
            field.name: value
            for field in fields(self)
            if (value := getattr(self, field.name)) != field.default and field.name != "measuring"
        } | {
            "sites": None,
            "handlers": None,
            "counters": counters,
            "kinds": [replace(kind, id="") for kind in self.kinds],
            "zones": [replace(zone, id="") for zone in self.zones],
        }
        return hashlib.sha256(repr(described).encode()).digest()
