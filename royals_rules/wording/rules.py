"""Each part of a variant as a sentence. The rulebook, the cards, `show` and `diff` share these."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import repeat
from typing import Any, NamedTuple

from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import (
    Action,
    CardKind,
    Character,
    Counter,
    Majority,
    Named,
    Phase,
    ScoreCard,
    Text,
    Trigger,
    Zone,
)
from royals_rules.language.verbs.phrasing import Clause
from royals_rules.wording.lines import Rule, as_text, one_after_another
from royals_rules.wording.scoring import (
    describe_majority,
    describe_match,
    describe_sets,
    describe_tiebreak,
)
from royals_rules.wording.steps import StepPhrases, action_phrases, clauses
from royals_rules.wording.triggers import trigger_clause
from royals_rules.wording.words import Words

# The methods of `RuleWords` that each give one sentence about the whole game.
ASPECTS = (
    "deal",
    "piles",
    "market",
    "leftovers",
    "picks",
    "order",
    "ties",
    "lead",
    "winner",
    "tiebreak",
    "teams",
    "cannot_win",
    "match",
)


class Statement(NamedTuple):
    """One rule as a sentence. `name` is that of its card or bonus, if it is about one."""

    name: str
    text: str


class RuleWords:
    """Puts the parts of a variant's rules into words, in one language.

    With `authored` false, an author's `text` never takes the place of what is really played.
    After `most_steps` steps in all, the rest are left out.
    """

    def __init__(
        self,
        words: Words,
        players: int | None = None,
        authored: bool = True,
        most_steps: int | None = None,
    ) -> None:
        self.words = words
        self.rules = words.rules
        allowance = None if most_steps is None else repeat(True, most_steps)
        self.phrases = StepPhrases(
            words,
            players=players,
            quotes_prompts=authored,
            drops_impossible=authored,
            allowance=allowance,
        )
        self.to_you = replace(self.phrases, to_you=True)
        self.authored = authored

    def _own_words(self, text: Text) -> str:
        """Return an author's wording, if there is any and it is wanted."""
        return self.words.styled(text) if self.authored else ""

    def amount(self, expr: Expr, signed: bool = False) -> str:
        """Word a number: as digits if it is known before the game, else as a phrase."""
        known = self.phrases.known(expr)
        return self.phrases.value(expr) if known is None else self.words.number(known, signed)

    def _counted(self, key: str, expr: Expr, **values: object) -> str:
        """Fill in a sentence whose `count` is an expression."""
        known = self.phrases.known(expr)
        return self.words(
            key,
            count=self.words("brackets", inner=self.phrases.value(expr))
            if known is None
            else known,
            **values,
        )

    def player_counts(self) -> str:
        """Word the numbers of players, as in "2 to 6" or "4 or 6"."""
        counts = self.rules.players
        if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
            return self.words("list.range", first=counts[0], last=counts[-1])
        return self.words.joined(map(self.words.number, counts), "or")

    def parts_of(self, aspect: str) -> dict[str, object]:
        """Return the typed rules that the sentence of one of `ASPECTS` stands for, by their keys."""
        rules = self.rules
        dealt: dict[str, object] = {"deal": rules.deal}
        if rules.deal in ("shuffled", "draft"):
            dealt["size"] = rules.hand_size
        if rules.deal != "identical":
            dealt["sets"] = rules.sets
        parts: dict[str, dict[str, object]] = {
            "deal": dealt,
            "piles": {"piles": rules.zones["pile"]},
            "market": {
                "market": rules.has_market,
                "size": rules.market_size,
                "refill": self._refill,
            },
            "leftovers": {"leftovers": rules.leftovers},
            "picks": {
                "none": rules.nobody_picks,
                "open": rules.open_picks,
                "on_turn": rules.reveals_on_turn,
                "count": rules.pick_count,
            },
            "order": {"by": rules.order_by, "first": rules.first},
            "ties": {"ties": rules.ties},
            "lead": {"rotate": rules.rotates},
            "winner": {"winner": rules.winner},
            "tiebreak": {"tiebreak": rules.tiebreak},
            "teams": {"teams": rules.teams},
            "cannot_win": {"cannot_win": rules.cannot_win},
            "match": {"match": rules.match},
        }
        return parts[aspect]

    @property
    def _refill(self) -> str:
        """How the market is filled, which follows from what becomes of its leftovers."""
        return {"accumulate": "add", "stay": "top_up"}.get(self.rules.leftovers, "fill")

    def rounds(self) -> str:
        """Word the length of the game, as in "3 rounds"."""
        return self._counted("rules.rounds", self.rules.rounds)

    def character_sets(self) -> str:
        """Word how many sets of characters are shuffled together."""
        if (sets := self.phrases.known(self.rules.sets)) is not None:
            return self.words("rules.deal.sets", count=sets)
        return self.words("rules.deal.sets_that_vary", count=self.amount(self.rules.sets))

    def deal(self) -> str:
        """Say how the hands are dealt."""
        return self._counted(
            f"rules.deal.{self.rules.deal}", self.rules.hand_size, sets=self.character_sets()
        )

    def piles(self) -> str:
        """Say who sees a pile."""
        return self.words(f"rules.piles.{self.rules.zones['pile'].seen_by}")

    def market(self) -> str:
        """Say how the market is filled."""
        key = self._refill
        if not self.rules.has_market:
            return self.words("rules.market.none")
        if (size := self.phrases.known(self.rules.market_size)) is not None:
            return self.words(f"rules.market.{key}", count=size)
        return self.words(
            "rules.market.varies",
            sentence=self.words(f"rules.market.{key}", count=self.words("steps.n")),
            value=self.phrases.value(self.rules.market_size),
        )

    def leftovers(self) -> str:
        """Say what becomes of the cards left in the market."""
        return self.words(f"rules.leftovers.{self.rules.leftovers}")

    @property
    def has_several_picks(self) -> bool:
        """Whether a player may pick more than one character in a round."""
        return self.phrases.known(self.rules.pick_count) != 1

    def played_each_round(self) -> str:
        """Word how many characters a player picks, as in "2 characters"."""
        return self._counted("rules.picked", self.rules.pick_count)

    def picks(self) -> str:
        """Say how characters are picked."""
        rules = self.rules
        if rules.nobody_picks:
            return self.words("rules.picks.none")
        section = "several_picks" if self.has_several_picks else "picks"
        manner = "open" if rules.open_picks else "on_turn" if rules.reveals_on_turn else "secret"
        return self.words(f"rules.{section}.{manner}", characters=self.played_each_round())

    def _order_key(self, key: Expr) -> str:
        """Word one key of the order with its own direction, which a minus sign turns round."""
        first = self.rules.first
        if key.form == "negate":
            key, first = key.args[0], "highest" if first == "lowest" else "lowest"
        return self.words(f"rules.order.{first}_key", key=self.phrases.term(key))

    def order(self) -> str:
        """Say what decides the order of turns."""
        if own := self._own_words(self.rules.order_text):
            return own
        if any(key.form == "negate" for key in self.rules.order_by):
            directed = self.words("steps.then").join(map(self._order_key, self.rules.order_by))
            return self.words("rules.order.mixed", keys=directed)
        keys = [self.phrases.term(key) for key in self.rules.order_by]
        return self.words(
            f"rules.order.{self.rules.first if keys else 'none'}",
            keys=self.words("steps.then").join(keys),
        )

    def ties(self) -> str:
        """Say how ties in the order of turns are settled."""
        return self.words(f"rules.ties.{self.rules.ties}")

    @property
    def goes_round(self) -> bool:
        """Whether turns simply go round the table."""
        rules = self.rules
        is_level = all(key.form == "priority" and rules.nobody_picks for key in rules.order_by)
        is_shifted = any(step.definition.shifts_priority for step in rules.all_steps())
        return is_level and not is_shifted and rules.ties != "cancel" and not rules.order_text

    def order_and_ties(self) -> str:
        """Say both at once."""
        if self.goes_round:
            return self.words(f"rules.goes_round.{self.rules.ties}")
        return f"{self.order()} {self.ties()}"

    def lead(self) -> str:
        """Say who the lead is."""
        return self.words("rules.lead.rotate" if self.rules.rotates else "rules.lead.fixed")

    def turn_rule(self) -> Rule:
        """Say what a player does on their turn."""
        own = self._own_words(self.rules.turn_text)
        return Rule(own or self.to_you.leading("rules.turn", self.rules.turn))

    def phase_rule(self, phase: Phase) -> Rule:
        """Say in which order a phase goes, and what each player does in it."""
        words, order = self.words, self.words(f"rules.phase.{phase.order}")
        own = self._own_words(phase.text)
        if own or not phase.steps:
            return Rule(
                f"{words('rules.phase.alone', order=order)} {own}".strip(), words.name_of(phase)
            )
        steps = tuple(clauses(self.to_you, phase.steps))
        return Rule(Clause(words("rules.phase.steps", order=order), steps), words.name_of(phase))

    def phase(self, phase: Phase) -> str:
        """Say the same briefly."""
        return as_text(self.words, self.phase_rule(phase))

    def turn(self) -> str:
        """Say the same briefly."""
        return self.turn_rule().briefly(self.words)

    def winner(self) -> str:
        """Say which total wins."""
        return self.words(f"rules.winner.{self.rules.winner}")

    def tiebreak(self) -> str:
        """Say how equal totals are split."""
        return describe_tiebreak(self.phrases, self.rules.tiebreak)

    def teams(self) -> str:
        """Say whether there are teams, and how they score."""
        return (
            self.words("rules.teams", teams=self.rules.teams)
            if self.rules.teams
            else self.words("rules.no_teams")
        )

    def cannot_win(self) -> str:
        """Say who is barred from winning."""
        if not (barred := self.rules.cannot_win):
            return self.words("rules.anyone_can_win")
        key = "rules.cannot_win.team" if self.rules.teams else "rules.cannot_win.player"
        return self.words(key, condition=self.phrases.truth(barred))

    def match(self) -> str:
        """Say how games make up a match."""
        return describe_match(self.phrases) if self.rules.match else self.words("rules.match.none")

    def majority_rule(self, majority: Majority) -> Rule:
        """Say who scores what for a majority."""
        own = self._own_words(majority.text)
        return Rule(own or describe_majority(self.phrases, majority), self.words.word(majority.id))

    def majority(self, majority: Majority) -> str:
        """Say the same briefly."""
        return as_text(self.words, self.majority_rule(majority))

    def sets(self, kind: CardKind) -> str:
        """Say what a card's copies score together, or nothing if they do not."""
        return describe_sets(self.phrases, kind.sets) if kind.sets else ""

    def stats(self, kind: CardKind) -> str:
        """Return a card's named numbers, or nothing if it has none."""
        words = self.words
        named = (
            words("rules.stat", name=words.word(id), number=self.amount(number))
            for id, number in kind.stats.items()
        )
        return words.sentence(words("list.comma").join(named)) if kind.stats else ""

    @cached_property
    def has_hand_values(self) -> bool:
        """Whether any character is worth something in hand."""
        return any(self.phrases.known(kind.value) != 0 for kind in self.rules.characters.values())

    @cached_property
    def has_marker(self) -> bool:
        """Whether points can be gained or lost, apart from the cards."""
        return any(step.args.get("counter") == "points" for step in self.rules.all_steps())

    @cached_property
    def has_scores(self) -> bool:
        """Whether a total can be anything but 0."""
        rules = self.rules
        return (
            any((rules.score_cards, rules.bonuses, rules.majorities, self.has_hand_values))
            or any(kind.sets for kind in rules.characters.values())
            or self.has_marker
        )

    def _scores(self, bonus: Expr) -> Clause:
        """Say what is scored at the end, and under which condition."""
        phrases = self.to_you
        amount, condition = phrases.only_if(bonus) or (bonus, None)
        return Clause(
            phrases.say(
                "rules.scores_if" if condition else "rules.scores",
                amount=phrases.amount_of(amount, "points"),
                condition=phrases.truth(condition) if condition else "",
            )
        )

    def bonus_rule(self, id: str) -> Rule:
        """Say what a bonus scores."""
        own = self._own_words(self.rules.bonus_texts[id])
        return Rule(own or self._scores(self.rules.bonuses[id]), self.words.word(id))

    def bonus(self, id: str) -> str:
        """Say the same briefly."""
        rule = self.bonus_rule(id)
        return self.words("rules.bonus", name=rule.name, rule=rule.briefly(self.words))

    def counter(self, counter: Counter) -> str:
        """Say who keeps a counter, and where it starts."""
        words = self.words
        section = "counter" if counter.holds == "numbers" else "note"
        sentence = words(
            f"rules.{section}.{counter.per}",
            name=words.name_of(counter),
            start=self.amount(counter.start),
            card=words(
                f"nouns.{'character' if counter.holds == 'characters' else 'card'}", count=1
            ),
        )
        return f"{sentence} {words('rules.counter.secret')}" if counter.is_secret else sentence

    def zone(self, zone: Zone) -> str:
        """Say what a zone holds, and who sees it."""
        words = self.words
        home = words(
            "rules.zone.player" if zone.per_player else "rules.zone.table",
            name=words.name_of(zone),
            holds=words(f"rules.zone.{zone.holds}"),
            seen=words(f"rules.zone.{zone.seen_by}"),
        )
        return f"{home} {words('rules.zone.scores')}" if zone.scores else home

    def action_rule(self, action: Action) -> Rule:
        """Say what a named action does."""
        words, phrases, name = self.words, self.to_you, self.words.name_of(action)
        if own := self._own_words(action.text):
            return Rule(own, name)
        phrases = action_phrases(phrases, action)
        given = words.joined(phrases.names[each.name] for each in action.parameters)
        key = "rules.action_with" if given else "rules.action"
        return Rule(phrases.leading(key, action.steps, name=name, given=given))

    def action(self, action: Action) -> str:
        """Say the same briefly."""
        return self.action_rule(action).briefly(self.words)

    def trigger_rule(self, trigger: Trigger) -> Rule:
        """Say when a trigger runs, for whom, and what it does. It is named if `words` names it."""
        id = trigger.id.removeprefix(f"{trigger.card}.")
        name = self.words.word(id) if id in self.rules.words else ""
        return Rule(self._own_words(trigger.text) or trigger_clause(self.to_you, trigger), name)

    def trigger(self, trigger: Trigger) -> str:
        """Say the same briefly."""
        return self.trigger_rule(trigger).briefly(self.words)

    def can_run(self, trigger: Trigger) -> bool:
        """Return whether a trigger's `where` can be true, so that it is worth telling."""
        return self.phrases.known(trigger.where) != 0

    def must_play(self, kind: Character) -> str:
        """Say when a character must be played, or nothing if it never must."""
        known = self.phrases.known(kind.must_play)
        if known is None:
            return self.words("rules.must_play", condition=self.to_you.truth(kind.must_play))
        return self.words("rules.must_always_play") if known else ""

    def card_bonus(self, kind: ScoreCard) -> str:
        """Say what a score card adds to its holder's final score, or nothing if it has no bonus."""
        return self.words.sentence(self._scores(kind.bonus).text) if kind.bonus else ""

    @cached_property
    def _is_ever_played(self) -> bool:
        return not self.rules.nobody_picks or self.rules.has_play_steps

    def _card_opening(self, kind: CardKind) -> Iterator[str | Clause | tuple[Clause, ...]]:
        """Yield a card's action, when it is played, its bonus and its tags. Some may be empty."""
        words = self.words
        if isinstance(kind, Character) and self.phrases.known(kind.playable) == 0:
            yield words("rules.never_playable")
            if kind.action and any(step.borrows_action for step in self.rules.all_steps()):
                yield tuple(clauses(self.to_you, kind.action))
        elif isinstance(kind, Character):
            steps = tuple(clauses(self.to_you, kind.action))
            yield steps[0] if len(steps) == 1 else steps
            if not (steps or kind.triggers or kind.sets) and self._is_ever_played:
                yield words("rules.no_action")
            if not self.phrases.known(kind.playable):
                yield words("rules.playable", condition=self.to_you.truth(kind.playable))
            yield self.must_play(kind)
        elif isinstance(kind, ScoreCard):
            yield self.card_bonus(kind)
        yield self.sets(kind)
        if kind.tags:
            yield words("rules.tags", tags=words.joined(map(words.word, kind.tags)))

    def card_rules(self, kind: CardKind) -> Iterator[Rule]:
        """Yield a card's own rules.

        An author's `text` for the card stands for all of them, but for triggers with their own.
        """
        own = self._own_words(kind.text)
        if kind.stats:
            yield Rule(self.stats(kind))
        yield from map(Rule, [own] if own else filter(None, self._card_opening(kind)))
        for trigger in kind.triggers.values():
            if (trigger.text or not own) and self.can_run(trigger):
                yield self.trigger_rule(trigger)

    def card_text(self, kind: CardKind) -> str:
        """Return the same briefly."""
        return one_after_another(rule.briefly(self.words) for rule in self.card_rules(kind))

    def card_title(self, kind: CardKind) -> str:
        """Return a card's name, with its number of copies unless there is one."""
        name = self.words.name(kind.id)
        if self.phrases.known(kind.copies) == 1:
            return name
        return self.words("book.copies_of", name=name, copies=self.amount(kind.copies))

    def card_summary(self, kind: CardKind) -> str:
        """Return a card's numbers and its text."""
        if isinstance(kind, Character):
            key = "character" if kind.has_priority else "in_hand" if self.has_hand_values else ""
            numbers = key and self.words(
                f"rules.{key}",
                priority=self.amount(kind.priority),
                value=self.amount(kind.value, signed=True),
            )
        else:
            numbers = self.words("rules.score_card", value=self.amount(kind.value))
        return one_after_another([numbers, self.card_text(kind)])

    def statements(self) -> dict[str, Statement]:
        """Return every rule, by a key that is the same for that rule in other variants."""
        words, rules = self.words, self.rules
        general = {aspect: getattr(self, aspect)() for aspect in (*ASPECTS, "turn")}
        general["players"] = words("book.for_players", players=self.player_counts())
        general["rounds"] = words("book.ends", rounds=self.rounds())
        statements = {key: Statement("", text) for key, text in general.items()}
        for kind in [*rules.characters.values(), *rules.score_cards.values()]:
            summary = f"{self.card_title(kind)}: {self.card_summary(kind)}"
            statements[f"card {kind.id}"] = Statement(words.name(kind.id), summary)
        sections: dict[str, tuple[Mapping[str, Named], Callable[[Any], str]]] = {
            "counter": (rules.counters, self.counter),
            "zone": (rules.own_zones, self.zone),
            "trigger": (rules.triggers, self.trigger),
            "action": (rules.actions, self.action),
            "phase": (rules.phases, self.phase),
            "majority": (rules.majorities, self.majority),
        }
        for section, (things, word) in sections.items():
            for id, thing in things.items():
                statements[f"{section} {id}"] = Statement("", word(thing))
        for id in rules.bonuses:
            statements[f"bonus {id}"] = Statement(words.word(id), self.bonus(id))
        return statements
