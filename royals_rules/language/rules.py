"""A variant's rules after layering, checked and typed. Equality ignores where they were written."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from royals_rules.language.aims import AMOUNTS, Aim
from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.schema.keys import TARGETED
from royals_rules.language.schema.verb import VERBS, Verb
from royals_rules.language.spelling import fold
from royals_rules.support.places import Place

BUILT_IN_ZONES = ("deck", "market", "discard", "reserve", "pile", "hand", "played", "used")
Text = dict[str, str]  # by language; a plain string is under ""


def in_language(text: Text, language: str = "en") -> str:
    """Return a text in a language, or else in the nearest one that it has."""
    return next((text[key] for key in (language, "", "en", *text) if key in text), "")


@dataclass(frozen=True)
class Pick:
    """How one card is found: in a `zone`, or as a `card` that was named earlier."""

    zone: Expr | None
    card: Expr | None
    how: str  # a value of the key `pick`, or `named` for a `card`, or `all`
    where: Expr | None = None
    by: Expr | None = None  # who chooses, if not `me`
    name: str = ""  # what `as` calls the card

    @property
    def origin(self) -> Expr:
        """The zone that the card comes from, or the named card itself."""
        origin = self.zone or self.card
        assert origin
        return origin


@dataclass(frozen=True)
class Step:
    """One step of the rules. `args` is what its verb's `read` returned."""

    verb: str
    args: dict[str, Any]
    place: Place = field(compare=False, repr=False)
    binds: tuple[str, ...] = ()  # the names that it gives to the steps after it
    prompt: Text = field(default_factory=dict)  # the author's wording of its question
    texts: dict[str, Text] = field(default_factory=dict)  # and of its options, by their labels

    @property
    def definition(self) -> Verb:
        """The record of its verb, which holds the verb's traits."""
        return VERBS[self.verb]

    @property
    def called_action(self) -> str | None:
        """The id of the named action that it runs, if it runs one."""
        return self.args.get(self.definition.action_argument)

    @property
    def performs_character(self) -> bool:
        """Whether it performs a character's action."""
        return bool(self.definition.character_argument)

    @property
    def borrows_action(self) -> bool:
        """Whether it names the character whose action it performs."""
        return isinstance(self.args.get(self.definition.character_argument), Expr)

    @property
    def labels(self) -> list[str]:
        """The labels that it lets a player choose among."""
        return list(self.args.get(self.definition.labels_argument, ()))

    @property
    def number_range(self) -> tuple[Expr, Expr] | None:
        """The lowest and the highest number that it offers, if it offers numbers."""
        names = self.definition.range_arguments
        return (self.args[names[0]], self.args[names[1]]) if names else None

    @property
    def times(self) -> Expr | None:
        """How many times it runs its steps, if it repeats them."""
        return self.args.get(self.definition.times_argument)

    @property
    def awaited_event(self) -> str | None:
        """The event that its steps wait for, if they do not run at once."""
        return self.args.get(self.definition.event_argument)

    @property
    def lasting_rounds(self) -> Expr | None:
        """For how many rounds it lasts, if that was written."""
        return self.args.get(self.definition.rounds_argument)

    @property
    def may_ask(self) -> bool:
        """Whether it could put a question to a player, by itself or by the rules that it calls."""
        return self.asks_itself or bool(self.called_action) or self.performs_character

    @property
    def asks_itself(self) -> bool:
        """Whether it has a question of its own, which a `prompt` would word."""
        if self.definition.always_asks:
            return True
        ends = [*self.args.values(), *(pick.origin for pick in self.picks())]
        hows = [self.args.get("how"), *(pick.how for pick in self.picks())]
        return "choose" in hows or any(isinstance(end, Expr) and end.is_chosen for end in ends)

    @property
    def conditions(self) -> list[Expr]:
        """What decides which of its labels are on offer: each `where`, and each first payment."""
        if not self.definition.always_asks:
            return []
        firsts = [steps[0] for steps in self.inner_lists() if steps]
        payments = [first.args["is_affordable"] for first in firsts if first.definition.pays]
        return [*filter(None, self.args.get("wheres", ())), *payments]

    def inner_lists(self) -> Iterator[Steps]:
        """Yield the lists of steps that it holds, such as a `then` and an `else`."""
        for value in self.args.values():
            if isinstance(value, tuple):
                yield value
            elif isinstance(value, dict):
                yield from value.values()

    def picks(self) -> list[Pick]:
        """Return the picks among its arguments."""
        return [value for value in self.args.values() if isinstance(value, Pick)]


Steps = tuple[Step, ...]


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Yield each step, and after it the steps inside it."""
    for step in steps:
        yield step
        for inner in step.inner_lists():
            yield from walk(inner)


@dataclass(frozen=True)
class Named:
    """Something that a variant declares under an id."""

    id: str
    name: Text
    place: Place = field(compare=False, repr=False)

    @property
    def has_own_name(self) -> bool:
        """Whether it has a `name` other than its id as it was written."""
        return list(self.name) != [""] or fold(self.name[""]) != self.id


@dataclass(frozen=True)
class Counter(Named):
    """A number, or a kind of card, that is kept `per` player, per character or for the table."""

    start: Expr
    per: str
    is_secret: bool  # only its owner knows it
    holds: str  # `numbers`, or the class of the card that it names

    @property
    def per_player(self) -> bool:
        return self.per == "player"


@dataclass(frozen=True)
class Zone(Named):
    """A place where cards lie."""

    per_player: bool
    seen_by: str
    holds: str
    scores: bool = False


@dataclass(frozen=True)
class Art:
    """A picture that a variant names. `language/art.py` reads it."""

    written: str
    place: Place

    @property
    def relative_path(self) -> Path:
        """Its path from the folder of the file that names it."""
        return Path(self.written.replace("\\", "/"))

    @property
    def path(self) -> Path:
        """Its path from where the variant was loaded."""
        return self.place.source.folder / self.relative_path


@dataclass(frozen=True)
class Looks:
    """What is printed on a card, and has no part in play."""

    art: Art | None
    color: str  # as `#rrggbb`, or empty
    flavor: Text
    description: Text


@dataclass(frozen=True)
class Sets:
    """What copies of a card score together: by their number, or for each full set `of` so many."""

    points: tuple[Expr, ...]
    of: Expr | None


@dataclass(frozen=True)
class CardKind(Named):
    """What score cards and characters have in common."""

    text: Text
    value: Expr  # a character's is its `hand_value`
    copies: Expr
    tags: tuple[str, ...]
    stats: dict[str, Expr]
    sets: Sets | None
    entry: str = field(compare=False)  # the id that has its `art`: with `values`, kinds share one
    triggers: dict[str, Trigger]  # by their ids on the card
    looks: Looks = field(compare=False, repr=False)


@dataclass(frozen=True)
class ScoreCard(CardKind):
    """A kind of card that players collect for its value."""

    start: str  # the zone that its copies start in
    bonus: Expr | None


@dataclass(frozen=True)
class Character(CardKind):
    """A kind of card that players pick from their hands each round."""

    priority: Expr
    has_priority: bool = field(compare=False)  # whether one was written
    playable: Expr
    must_play: Expr
    action: Steps


@dataclass(frozen=True)
class Action(Named):
    """A named list of steps, which `do` runs."""

    steps: Steps
    text: Text
    parameters: tuple[Expr, ...] = field(default=(), kw_only=True)  # the names in its `with`


@dataclass(frozen=True)
class Phase(Action):
    """A further pass round the table, in which each player performs the steps."""

    order: str


@dataclass(frozen=True)
class Majority(Named):
    """Points at the end for the places in a ranking."""

    of: Expr
    points: tuple[Expr, ...]
    fewest: bool
    ties: str
    where: Expr
    text: Text


@dataclass(frozen=True)
class Measure(Named):
    """A figure of the designer's own, worked out at the end of each game."""

    value: Expr
    of: str  # `players`, `winners` or `game`


@dataclass(frozen=True)
class Match:
    """Several games that count as one."""

    games: Expr
    until: Expr | None
    score: Expr | None  # None is the sum of the final scores
    tiebreak: tuple[Expr, ...]
    keep: tuple[str, ...]
    lead: str


@dataclass(frozen=True)
class Trigger(Action):
    """Steps that run at the event `when`, for those of whom `where` is true."""

    when: str
    where: Expr
    once: bool  # it runs for the lead alone, not for each player
    verbs: tuple[str, ...] = ()  # those that set off a `targeted` trigger; none means all
    card: str = ""  # the kind of card that carries it, whose id and a dot then begin its own
    zone: str = ""  # where a copy of that card must lie


@dataclass(frozen=True)
class Reading:
    """One place where the rules read an expression.

    The type checker lists them all, so that a check can look at every expression without knowing
    which key or verb it belongs to.
    """

    expr: Expr
    place: Place
    moment: str  # an event, `turn`, `pick`, `scoring`, or `any`
    is_condition: bool  # it is only tested for being true
    by_chooser: bool  # it is worked out from what a choosing player knows


@dataclass(frozen=True)
class Rules:
    """The whole of a variant's rules."""

    name: Text
    description: Text
    players: tuple[int, ...]
    rounds: Expr
    params: dict[str, int]
    counters: dict[str, Counter]
    zones: dict[str, Zone]  # the built-in ones first
    score_cards: dict[str, ScoreCard]
    characters: dict[str, Character]
    tags: tuple[str, ...]
    stats: tuple[str, ...]
    deal: str  # this and the next two are the keys of `hands`
    sets: Expr
    hand_size: Expr
    packet: str  # in a draft, the id of the zone whose cards are passed round
    box: str  # in a match, the id of any zone for cards that do not come back
    has_market: bool
    market_size: Expr
    leftovers: str
    pick_count: Expr
    open_picks: bool
    nobody_picks: bool
    reveals_on_turn: bool
    order_by: tuple[Expr, ...]  # this and the next two are the keys of `order`
    first: str
    ties: str
    rotates: bool  # the lead passes to the left after each round
    order_text: Text
    turn: Steps
    turn_text: Text
    phases: dict[str, Phase]
    actions: dict[str, Action]
    triggers: dict[str, Trigger]
    winner: str
    bonuses: dict[str, Expr]
    bonus_texts: dict[str, Text]  # by the same ids; empty where the author gave none
    majorities: dict[str, Majority]
    tiebreak: tuple[Expr, ...]
    teams: int | None
    cannot_win: Expr | None
    match: Match | None
    words: dict[str, Text]
    measures: dict[str, Measure] = field(compare=False)
    aims: dict[str, Aim] = field(compare=False)  # by the figure's name
    locked: tuple[str, ...] = field(compare=False)
    icons: dict[str, Art] = field(compare=False, repr=False)
    backs: dict[str, Art] = field(compare=False, repr=False)  # by section of cards
    readings: list[Reading] = field(compare=False, repr=False)
    places: dict[str, Place] = field(compare=False, repr=False)  # by dotted path

    @property
    def own_zones(self) -> dict[str, Zone]:
        """The zones that the variant declares itself."""
        built_in = (*BUILT_IN_ZONES, self.packet, self.box)
        return {id: zone for id, zone in self.zones.items() if id not in built_in}

    @property
    def kinds(self) -> dict[str, CardKind]:
        """The score cards, and then the characters."""
        return {**self.score_cards, **self.characters}

    @property
    def all_triggers(self) -> dict[str, Trigger]:
        """The variant's own triggers, and then those that cards carry."""
        carried = (trigger for kind in self.kinds.values() for trigger in kind.triggers.values())
        return self.triggers | {trigger.id: trigger for trigger in carried}

    def expression_parts(self) -> Iterator[Expr]:
        """Yield every part of every expression, in the rules and in the measures."""
        for reading in self.readings:
            yield from reading.expr.walk()
        for measure in self.measures.values():
            yield from measure.value.walk()

    def is_share(self, figure: str) -> bool:
        """Return whether a figure that an aim may name lies between 0 and 1."""
        if figure in self.measures:
            return self.measures[figure].value.is_condition
        return figure not in AMOUNTS

    def reactions(self) -> dict[str, tuple[Trigger, ...]]:
        """Return the `targeted` triggers that each verb in use sets off. Equal sets are one object."""
        triggers = [each for each in self.all_triggers.values() if each.when == TARGETED]
        shared: dict[tuple[str, ...], tuple[Trigger, ...]] = {}
        by_verb = {}
        for verb in dict.fromkeys(step.verb for step in self.all_steps() if step.definition.aims):
            set_off = tuple(each for each in triggers if not each.verbs or verb in each.verbs)
            by_verb[verb] = shared.setdefault(tuple(each.id for each in set_off), set_off)
        return by_verb

    def picks_per_round(self, players: int) -> int:
        """Return how many characters each player picks in a round."""
        return self.fixed(self.pick_count, players)

    def playable(self, players: int | None) -> list[Character]:
        """Return the characters that can ever be picked, at one number of players or at any."""
        known = self.known(players) if players else self.params
        return [kind for kind in self.characters.values() if constant(kind.playable, known) != 0]

    def has_picks(self, players: int | None) -> bool:
        """Return whether anyone can ever pick a character."""
        return not self.nobody_picks and bool(self.playable(players))

    @property
    def has_play_steps(self) -> bool:
        """Whether some step plays a character."""
        return any(step.definition.plays for step in self.all_steps())

    @property
    def used_cards_count(self) -> bool:
        """Whether used characters may matter for more than what they tell of a hand."""
        has_sets = any(character.sets for character in self.characters.values())
        return bool(self.characters) and (has_sets or bool(self.majorities) or self.nobody_picks)

    def standing_id(self, word: str) -> str:
        """Return the id under which a match keeps `wins` or its like. The variant's own ids come first."""
        while word in self.counters:
            word += "_"
        return word

    def reads_secret(self, expr: Expr) -> bool:
        """Return whether an expression's value may depend on what not everyone knows."""
        return any(
            (part.hidden and part.type is not Type.ZONE)
            or (part.reads_faces and self.zones[part.args[0].name].seen_by != "all")
            for part in expr.walk()
        )

    def known(self, players: int) -> dict[str, int]:
        """Return the numbers that are known before a game starts, by name."""
        return {"players": players, **self.params}

    def fixed(self, expr: Expr, players: int) -> int:
        """Return the value of an expression that is known before the game, and 0 for any other."""
        return constant(expr, self.known(players)) or 0

    def step_lists(self) -> Iterator[Steps]:
        """Yield every outermost list of steps."""
        yield self.turn
        yield from (phase.steps for phase in self.phases.values())
        yield from (character.action for character in self.characters.values())
        yield from (action.steps for action in self.actions.values())
        yield from (trigger.steps for trigger in self.all_triggers.values())

    def all_steps(self) -> Iterator[Step]:
        """Yield every step, however deep it lies."""
        for steps in self.step_lists():
            yield from walk(steps)

    def styled_texts(self) -> Iterator[tuple[Text, Place]]:
        """Yield every `text`, `flavor` and `description` of a card, with the place of its owner."""
        for kind in self.kinds.values():
            for text in (kind.text, kind.looks.flavor, kind.looks.description):
                yield text, kind.place
        for section in (self.all_triggers, self.actions, self.phases, self.majorities):
            yield from ((rule.text, rule.place) for rule in section.values())
        yield from ((text, step.place) for step in self.all_steps() for text in step.texts.values())
        yield self.turn_text, self.places.get("turn_text", self.places[""])
        yield from ((text, self.bonuses[id].place) for id, text in self.bonus_texts.items())
        yield self.order_text, self.places.get("order.text", self.places[""])

    def texts(self) -> Iterator[Text]:
        """Yield those, and every `prompt`."""
        yield from (text for text, _ in self.styled_texts())
        yield from (step.prompt for step in self.all_steps())

    @property
    def pictures(self) -> dict[tuple[str, ...], Art]:
        """Every picture, by the keys that lead to it in a file."""
        pictures: dict[tuple[str, ...], Art] = {}
        for section in ("characters", "score_cards"):
            arts = ((kind.entry, kind.looks.art) for kind in getattr(self, section).values())
            pictures |= {(section, id, "art"): art for id, art in arts if art}
        for section in ("icons", "backs"):
            pictures |= {(section, id): art for id, art in getattr(self, section).items()}
        return pictures

    def character_sets(self, players: int) -> int:
        """Return how many sets of characters a game uses."""
        return players if self.deal == "identical" else self.fixed(self.sets, players)
