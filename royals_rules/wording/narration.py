"""A game's events as sentences, for those who have seen only some of the cards.

An event with no teller of its own is told by the sentence `tell.<its name>`, with its seat as `who`.
"""

from __future__ import annotations

import copy
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from royals_rules.bytecode.program import DRAFT, Zone
from royals_rules.bytecode.signals import UNTIL_TURN
from royals_rules.game import events
from royals_rules.game.causes import Doer, Doers
from royals_rules.game.driver import Driver
from royals_rules.game.secrets import REFEREE
from royals_rules.language.expressions.tree import Type
from royals_rules.wording.game_state import TableWords
from royals_rules.wording.known_events import OWNED_UP, known_events
from royals_rules.wording.reasons import Reasons, rule_title
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.steps import StepPhrases, sequence
from royals_rules.wording.words import Words

__all__ = ["REFEREE", "TELLERS", "UNTOLD", "GrowingStory", "Passage", "narrate"]

# Moves that have a verb of their own, by their two ends. A pile is the actor's or another's.
_SHORT_MOVES = {
    ("market", "own pile"): "takes",
    ("deck", "own pile"): "draws",
    ("reserve", "own hand"): "draws_character",
    ("other pile", "own pile"): "steals",
    ("own pile", "other pile"): "gives",
    ("own pile", "discard"): "discards",
}
# Events that get no sentence where they happen. The last is told with the final scores.
UNTOLD = ("might_react", "veiled", "restocked", "played", "cannot_win")
# These are true of a player, and not of the character that is acting.
_ABOUT_THE_PLAYER = ("eliminated", "leads", "cancelled")
# These say "your", which would not agree with "your Queen".
_ABOUT_THE_READER = ("protected_until_turn", "counts_secretly", "noted.is_set")
_ALWAYS_TOLD = ("too_many", "too_deep", "cannot_pay")
_REASONS_THAT_PROTECTION_EXPLAINS = ("no_player", "no_card", "no_partner", "one_pile")


class Passage(NamedTuple):
    """A heading, or a sentence or two of a game's story."""

    text: str
    is_heading: bool
    until: int  # how many events have happened by its end
    rules: frozenset[str] = frozenset()  # the characters, triggers and actions that caused it


# A teller takes the narrator and a run of like events, and returns their sentence, if any.
_Teller = TypeVar("_Teller", bound=Callable[..., str | None])
TELLERS: dict[str, Callable[[Any, Any], str | None]] = {}


def _tells(what: str) -> Callable[[_Teller], _Teller]:
    """Register a method as the teller of the events of this name."""

    def register(teller: _Teller) -> _Teller:
        TELLERS[what] = teller
        return teller

    return register


class _Narrator:
    """Tells events in their order, and follows who is acting."""

    def __init__(self, table_words: TableWords, eyes: int) -> None:
        self.table_words, self.words, self.eyes = table_words, table_words.words, eyes
        self.doers = Doers(self.words.rules)
        self.wording = RuleWords(self.words, table_words.program.players)
        self.phrases = StepPhrases(self.words, players=table_words.program.players)
        self.reasons = Reasons(self.phrases, table_words.program)
        self.games, self.phase = 0, ""
        self.added: dict[int, Counter[str]] = defaultdict(Counter)  # by seat, at a game's end
        self.eliminated: set[int] = set()
        self.previous: events.Event | None = None
        self.cards_to_draft = 0
        self.target = 0  # the seat whose reactions to one step are being told

    def copy(self) -> _Narrator:
        """Return a narrator who goes on from here, and leaves this one as it is."""
        twin = copy.copy(self)
        twin.table_words, twin.doers = copy.copy(self.table_words), self.doers.copy()
        twin.table_words.values = dict(self.table_words.values)
        twin.added, twin.eliminated = copy.deepcopy(self.added), set(self.eliminated)
        return twin

    @property
    def actor(self) -> Doer:
        return self.doers.current

    @property
    def actor_name(self) -> str:
        return self.table_words.doer(self.actor)

    def tell(self, run: Sequence[events.Event]) -> str | None:
        """Return the sentence for a run of like events, if they need one."""
        first = run[0]
        if not self.actor.attacker and first.what != "entered":
            self.target = 0
        self.doers.follow(first)
        teller = TELLERS.get("draft" if first.site.handler == DRAFT else first.what)
        text = teller(self, run) if teller else self.says(first.what, first.seat)
        self.previous = run[-1]
        return text

    def sentence(self, key: str, subject: Doer, **values: object) -> str:
        """Return a sentence whose subject, `who`, is a player or their character."""
        words, who = self.words, self.table_words.doer(subject)
        is_you = subject.seat == words.you and not subject.character
        return words.sentence(words.say(f"tell.{key}", is_you, values | {"who": who}))

    def says(self, key: str, seat: int = 0, **values: object) -> str:
        """Return a sentence about the actor, or about another `seat`."""
        words, actor = self.words, self.actor
        is_actor = seat in (0, actor.seat) and key not in _ABOUT_THE_PLAYER
        if actor.seat == words.you and key in _ABOUT_THE_READER:
            is_actor = False
        subject = actor if is_actor else Doer(seat or actor.seat)
        sentence = self.sentence(key, subject, **values)
        if rule := rule_title(words, actor):
            return words("tell.under_rule", rule=rule, sentence=sentence)
        return sentence

    def zone(self, zone: Zone) -> str:
        """Return a zone's name, which is "their" zone if it is the actor's."""
        return self.table_words.zone(zone, self.actor.seat)

    @_tells("round")
    def round_began(self, run: Sequence[events.RoundBegan]) -> str:
        [event], self.phase = run, ""
        key = "tell.round_led" if self.words.rules.rotates or event.seat != 1 else "tell.round"
        return self.words(key, number=event.number, who=self.table_words.seat(event.seat))

    @_tells("game")
    def game_began(self, run: Sequence[events.Event]) -> str:
        self.games += 1
        self.eliminated.clear()
        self.table_words.values = {kind.id: kind.value for kind in self.table_words.program.kinds}
        return self.words("tell.game", number=self.games)

    @_tells("scored")
    def scored(self, run: Sequence[events.Scored]) -> None:
        [event] = run
        self.added[event.seat][event.site.part] += event.points

    @_tells("game_scored")
    def game_scored(self, run: Sequence[events.GameScored]) -> str:
        added, self.added = self.added, defaultdict(Counter)
        return " ".join(self.table_words.game_result(self.games, run, added))

    @_tells("phase")
    def phase_began(self, run: Sequence[events.TurnBegan]) -> str | None:
        before, self.phase = self.phase, run[0].site.handler.id
        name = self.words.name_of(self.words.rules.phases[self.phase], capital=True)
        return None if before == self.phase else self.words("tell.phase", name=name)

    @_tells("turned_up")
    def turned_up(self, run: Sequence[events.Shown]) -> str:
        cards = self.table_words.cards(event.face for event in run)
        return self.sentence("turned_up", Doer(run[0].seat), cards=cards)

    @_tells("turn")
    @_tells("turns_over")
    @_tells("due")
    @_tells("performs")
    @_tells("left")
    def changed_actor(self, run: Sequence[events.Event]) -> None:
        """Say nothing, as the sentences that follow name who acts."""

    @_tells("entered")
    def entered(self, run: Sequence[events.Entered]) -> str | None:
        [event] = run
        if event.handler.role == "character" and event.site.step.borrows_action:
            return self.says("borrows", character=self.table_words.card(event.handler.id))
        if self.actor.attacker and self.target != event.seat:
            self.target = event.seat
            return self.sentence("targets", self.actor.attacker, other=self.actor_name)
        return None

    @_tells("postponed")
    def postponed(self, run: Sequence[events.Event]) -> str:
        step = run[0].site.step
        [steps] = step.inner_lists()
        phrases = replace(self.phrases, to_you=self.actor.seat == self.words.you)
        when = phrases.next_moment(step.awaited_event)
        return self.says("postponed", when=when, steps=sequence(phrases, steps))

    @_tells("prevented")
    def prevented(self, run: Sequence[events.Event]) -> str:
        assert self.doers.attacker
        return self.says("prevented", other=self.table_words.doer(self.doers.attacker))

    @_tells("draft")
    def drafted(self, run: Sequence[events.Event]) -> str | None:
        """Tell that a draft begins, and once it is over, the hands that the audience knows."""
        moves = [event for event in run if isinstance(event, events.Moved)]
        if _deals_a_packet(run[0]):
            self.cards_to_draft = len(moves)
            return self.says("draft")
        kept = [move for move in moves if move.target.id == "hand"]
        if len(kept) < self.cards_to_draft:
            return None
        hands: dict[int, list[str | None]] = {}
        for move in kept:
            hands.setdefault(move.target.owner + 1, []).append(move.face)
        return " ".join(
            self.says("drafts", seat, cards=self.table_words.cards(faces))
            for seat, faces in sorted(hands.items())
            if any(faces)
        )

    @_tells("moved")
    def moved(self, run: Sequence[events.Moved]) -> str | None:
        first, table_words = run[0], self.table_words
        if first.site.step is None:
            return self._dealt(run)
        cards = table_words.cards(event.face for event in run if event.source == first.source)
        if first.site.step.definition.passes:
            giver, taker = first.source.owner + 1, table_words.seat(first.target.owner + 1)
            source = table_words.zone(first.source, giver)
            return self.says("passes", giver, cards=cards, source=source, other=taker)
        source, target = self.zone(first.source), self.zone(first.target)
        if first.site.step.definition.plays:
            is_own_hand = (first.source.id, first.source.owner + 1) == ("hand", self.actor.seat)
            return self.says("plays" if is_own_hand else "plays_from", cards=cards, source=source)
        if returned := [event.face for event in run if event.source != first.source]:
            others = table_words.cards(returned)
            return self.says("exchanges", cards=cards, source=source, others=others, target=target)
        owners = (first.source.owner + 1, first.target.owner + 1)
        other_seats = [seat for seat in owners if seat not in (0, self.actor.seat)]
        other = table_words.seat(other_seats[0]) if other_seats else ""
        key = _SHORT_MOVES.get((self._end(first.source), self._end(first.target)), "moves")
        return self.says(key, cards=cards, source=source, target=target, other=other)

    def _end(self, zone: Zone) -> str:
        """Return a zone as `_SHORT_MOVES` names it."""
        if zone.owner < 0:
            return zone.id
        return f"{'own' if zone.owner + 1 == self.actor.seat else 'other'} {zone.id}"

    def _dealt(self, run: Sequence[events.Moved]) -> str | None:
        """Tell the moves that the round itself makes."""
        target = run[0].target
        if target.id in ("played", "used"):
            return None
        cards = self.table_words.cards((event.face for event in run), valued=target.id == "market")
        return self.says(f"to_{target.id}", target.owner + 1, cards=cards)

    @_tells("peeked")
    def peeked(self, run: Sequence[events.Peeked]) -> str:
        cards = self.table_words.cards(event.face for event in run)
        viewer = run[0].seat
        if not run[0].site.step.args.get("audience"):
            return self.says("peeks", cards=cards, source=self.zone(run[0].source))
        source = self.table_words.zone(run[0].source)
        return self.says("is_shown", viewer, cards=cards, source=source)

    @_tells("shown")
    @_tells(OWNED_UP)
    def shown(self, run: Sequence[events.Shown]) -> str:
        cards = self.table_words.cards(event.face for event in run)
        return self.says("shown", cards=cards, source=self.zone(run[0].source))

    @_tells("shuffled")
    def shuffled(self, run: Sequence[events.Shuffled]) -> str:
        [event] = run
        key = "shuffles" if event.site.step else "is_shuffled"
        return self.says(key, source=self.zone(event.zone))

    @_tells("revealed")
    def revealed(self, run: Sequence[events.Revealed]) -> str | None:
        words = self.words
        if words.rules.reveals_on_turn:
            return None  # even the referee waits for each turn
        if words.rules.nobody_picks:
            order = words.joined(
                self.table_words.seat(each.seat) for each in run if not each.loses_turn
            )
            return (
                self.says("order", order=order) if order and not self.wording.goes_round else None
            )
        order = words("list.comma").join(
            words(
                "tell.shows_in_vain" if event.loses_turn else "tell.shows",
                whose=words.whose(event.seat),
                character=words.name(event.character),
            )
            for event in run
        )
        seats = set(range(1, self.table_words.program.players + 1))
        resting = seats - self.eliminated - {event.seat for event in run}
        sitting_out = [self.says("sits_out", seat) for seat in sorted(resting)]
        return " ".join([self.says("reveal", order=order), *sitting_out])

    @_tells("standing")
    def standings(self, run: Sequence[events.Standing]) -> str | None:
        if not self.words.rules.score_cards and all(event.score == 0 for event in run):
            return None
        scores = (
            self.words.of_seats(
                [event.seat],
                "tell.secret_score" if event.score is None else "tell.score",
                points=event.score,
            )
            for event in run
        )
        return self.says("standings", scores=self.words("list.comma").join(scores))

    @_tells("counted")
    @_tells("counted_secretly")
    def counted(self, run: Sequence[events.Counted]) -> str | None:
        [event], words, table_words = run, self.words, self.table_words
        verb, name = event.site.step.definition, words.counter(event.counter)
        if verb.polls:
            return None  # the bids have just been told, or are to stay secret
        if event.value is not None and (verb.sets_counter or not event.seat):
            key = "on_character" if event.character else "is_set" if event.seat else "table_counter"
            key = f"noted.{key}" if isinstance(event.value, str) else key
            on = event.character and table_words.card(event.character)
            return self.says(
                key, event.seat, name=name, number=table_words.counted(event.value), character=on
            )
        if event.change is None or verb.sets_counter:
            return self.says("counts_secretly", event.seat, name=name)
        if not event.change:
            return None
        unit = "amounts.points" if event.counter == "points" else "amounts.counter"
        amount = words(unit, count=abs(event.change), name=name)
        if event.seat == words.you and event.counter != "points" and abs(event.change) == 1:
            amount = words.say("amounts.one_of_own", True, {"number": 1, "name": name})
        if why := self.reasons.of(event.site.step, self.actor):
            amount = words("tell.why.amount", amount=amount, why=why)
        key = "gains" if event.change > 0 else "pays" if verb.pays else "loses"
        return self.says(key, event.seat, amount=amount)

    @_tells("bid")
    def bids_opened(self, run: Sequence[events.BidOpened]) -> str:
        words = self.words
        bids = words("list.comma").join(
            words.of_seats([event.seat], "tell.bid", number=event.amount) for event in run
        )
        question = words.line(run[0].site.step.prompt)
        return self.says("bids_asked" if question else "bids", bids=bids, question=question)

    @_tells("protected")
    def protected(self, run: Sequence[events.Protected]) -> str:
        [event] = run
        key = {0: "protected", UNTIL_TURN: "protected_until_turn"}.get(
            event.last_round, "protected_until"
        )
        return self.says(key, event.seat, number=event.last_round)

    @_tells("shifted")
    def shifted(self, run: Sequence[events.Shifted]) -> str:
        [event] = run
        key = "shifted.lower" if event.amount < 0 else "shifted.raise"
        # It is the seat's next character that is meant, not the one that is acting.
        return self.says(key, whose=self.words.whose(event.seat), number=abs(event.amount))

    @_tells("revalued")
    def revalued(self, run: Sequence[events.Revalued]) -> str:
        [event] = run
        values = self.table_words.values
        before, values[event.kind] = values[event.kind], event.value
        return self.says("revalued", name=self.words.name(event.kind), now=event.value, was=before)

    @_tells("eliminated")
    def was_eliminated(self, run: Sequence[events.Event]) -> str:
        self.eliminated.add(run[0].seat)
        return self.says("eliminated", run[0].seat)

    @_tells("nothing")
    def did_nothing(self, run: Sequence[events.DidNothing]) -> str | None:
        [event], before = run, self.previous
        did_a_part = before and before.changes_something and before.site.step is event.site.step
        # A trigger often finds nothing to do, but a limit that it meets must be told.
        is_routine = rule_title(self.words, self.actor) and event.reason not in _ALWAYS_TOLD
        # Cards that are shown to a player who knows them leave no event.
        may_have_shown = event.site.step.args.get("audience")
        if is_routine or ((did_a_part or may_have_shown) and event.reason == "no_card"):
            return None
        reason = _plainest_reason(event, self.actor.seat)
        return self.says(
            "nothing", reason=self.words.of_seats([self.actor.seat], f"tell.because.{reason}")
        )

    @_tells("answered")
    def answered(self, run: Sequence[events.Answered | events.CardChosen]) -> str | None:
        [event] = run
        step = event.site.step
        chooses = step.definition.chooses if step else None
        if isinstance(event, events.CardChosen):
            if chooses is None:
                return None  # what follows shows the answer
            cards = self.table_words.cards([event.face])
            return self.says("points", cards=cards, source=self.zone(event.source))
        if event.question == "pick":
            return self._picked(event)
        if step and step.definition.polls:
            return self._bid(event)
        if event.question == "may":
            return self._said_yes_or_no(event)
        if chooses is None and event.question != "label":
            return None  # what follows shows the answer
        # These only lead to the choice itself, which the next event tells.
        if event.question == "card" or chooses is Type.CARD or event.site.part == "by":
            return None
        thing = self.table_words.option(event.question, str(event.option))
        if event.seat and (question := self.words.line(step.prompt)):
            return self.says("answers", event.seat, question=question, thing=thing)
        return self.says("chooses" if event.seat else "draws_lots", event.seat, thing=thing)

    def _said_yes_or_no(self, event: events.Answered) -> str | None:
        """Tell an answer. A player's yes to their own option shows in what follows."""
        step = event.site.step
        if question := self.words.line(step.prompt):
            thing = self.table_words.option(event.question, str(event.option))
            return self.says("answers", event.seat, question=question, thing=thing)
        if event.seat != self.actor.seat:
            return self.says(f"offered.{event.option}", event.seat, other=self.actor_name)
        if event.option == "no":
            return self.says("declines", event.seat)
        return self.says("accepts", event.seat) if step.definition.seeks_consent else None

    def _bid(self, event: events.Answered) -> str | None:
        """Tell a sealed bid to its bidder. The referee waits for all to be opened."""
        if event.option is None or self.eyes == REFEREE:
            return None
        return self.says("bids_secretly", event.seat, number=int(event.option))

    def _picked(self, event: events.Answered) -> str | None:
        """Tell a pick to those who know it. The referee waits for secret ones to be revealed."""
        is_open = self.words.rules.open_picks
        if event.option is None or (self.eyes == REFEREE and not is_open):
            return None
        character = self.table_words.card(event.option)
        return self.says("picks_openly" if is_open else "picks", event.seat, character=character)


def _plainest_reason(event: events.DidNothing, acting_seat: int) -> str:
    """Return the key, under `tell.because`, that best says why a step did nothing."""
    step, reason = event.site.step, event.reason
    picks = step.picks()
    origins = [pick.origin for pick in picks]
    is_swap = step.definition.exchanges
    if reason == "no_partner" and is_swap and {zone.name for zone in origins} == {"pile"}:
        reason = "one_pile"
    takes_any_card = picks and not picks[0].where and not is_swap and not step.definition.only_looks
    if reason == "no_card" and takes_any_card and origins[0].name in ("market", "deck"):
        reason = f"empty_{origins[0].name}"
    others_are_protected = event.protected & ~(1 << acting_seat >> 1)
    aims = [*origins, *(step.args.get(key) for key in ("to", "who", "zone"))]
    chooses_a_player = step.definition.chooses is Type.PLAYER or any(
        aim and aim.is_chosen for aim in aims
    )
    if others_are_protected and chooses_a_player and reason in _REASONS_THAT_PROTECTION_EXPLAINS:
        return "all_protected"
    return reason


def _deals_a_packet(event: events.Event) -> bool:
    """Return whether an event of a draft is part of its deal."""
    return isinstance(event, events.Moved) and event.source.id == "reserve"


def _run_key(numbered: tuple[int, events.Event]) -> object:
    """Return a key that is the same for neighbouring events that one sentence tells."""
    number, event = numbered
    step = event.site.step
    if event.site.handler == DRAFT:
        return "draft", _deals_a_packet(event)
    if isinstance(event, events.Moved):
        ends = (event.source, event.target)
        return event.what, id(step), frozenset(ends) if step and step.definition.exchanges else ends
    if isinstance(event, events.Peeked | events.Shown):
        return event.what, id(step), event.source
    if isinstance(event, events.Revealed | events.Standing | events.BidOpened | events.GameScored):
        return event.what
    return number, id(event)


def _passages(
    narrator: _Narrator, happened: Sequence[events.Event], earlier: int = 0
) -> Iterator[Passage]:
    """Yield the story of some events, which follow so many `earlier` ones."""
    known = known_events(happened, narrator.eyes)
    told = [(earlier + number, event) for number, event in known if event.what not in UNTOLD]
    for _, numbered_run in groupby(told, _run_key):
        numbers, run = zip(*numbered_run, strict=True)
        if text := narrator.tell(run):
            rules = narrator.actor.rules if run[0].changes_something else frozenset()
            is_heading = run[0].what in ("round", "game")
            yield Passage(text, is_heading=is_heading, until=numbers[-1], rules=rules)


class GrowingStory:
    """The story of a game that goes on, without its final scores. Only its last turn is told again."""

    def __init__(self, table_words: TableWords, eyes: int) -> None:
        self._narrator, self._events_told = _Narrator(table_words, eyes), 0
        self._told: list[Passage] = []

    def so_far(self, happened: Sequence[events.Event]) -> list[Passage]:
        """Return it, given the events of the last call and any since."""
        start = self._events_told
        beginnings = (
            at for at in range(start, len(happened)) if happened[at].what in ("round", "turn")
        )
        self._events_told = end = max(beginnings, default=start)
        self._told += _passages(self._narrator, happened[start:end], start)
        return [*self._told, *_passages(self._narrator.copy(), happened[end:], end)]


def narrate(words: Words, driver: Driver, eyes: int = REFEREE) -> Iterator[Passage]:
    """Yield the story so far. `eyes` is the audience, as `game.secrets` describes it."""
    table_words = TableWords(words, driver.program)
    yield from _passages(_Narrator(table_words, eyes), driver.events)
    if driver.is_over:
        end = len(driver.events) + 1
        yield Passage(
            words("tell.final_of_match" if driver.program.match else "tell.final"),
            is_heading=True,
            until=end,
        )
        for text in table_words.result(driver, eyes):
            yield Passage(text, is_heading=False, until=end)
