"""Each part of a variant as a sentence. The rulebook, the cards, `show` and `diff` share these."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Action, CardKind, Character, Counter, Named, Trigger, Zone
from royals_rules.language.schema.keys import CARD_EVENTS
from royals_rules.wording.expressions import Phrases
from royals_rules.wording.steps import is_plain, sequence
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
)


class RuleWords:
    """With `authored` false, an author's `text` never takes the place of what is played."""

    def __init__(self, w: Words, players: int | None = None, authored: bool = True) -> None:
        self.w, self.rules, self.p, self.authored = (
            w,
            w.rules,
            Phrases(w, players=players),
            authored,
        )

    def amount(self, expr: Expr, signed: bool = False) -> str:
        known = self.p.known(expr)
        return self.p.value(expr) if known is None else self.w.number(known, signed)

    def _counted(self, key: str, expr: Expr, **values: object) -> str:
        known = self.p.known(expr)
        return self.w(
            key,
            count=self.w("brackets", inner=self.p.value(expr)) if known is None else known,
            **values,
        )

    def player_counts(self) -> str:
        counts = self.rules.players
        if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
            return self.w("list.range", first=counts[0], last=counts[-1])
        return self.w.joined(map(self.w.number, counts), "or")

    def rounds(self) -> str:
        return self._counted("rules.rounds", self.rules.rounds)

    def deal(self) -> str:
        return self._counted(
            f"rules.deal.{self.rules.deal}", self.rules.hand_size, sets=self.amount(self.rules.sets)
        )

    def piles(self) -> str:
        return self.w(f"rules.piles.{self.rules.zones['pile'].seen_by}")

    def market(self) -> str:
        key = {"accumulate": "add", "stay": "top_up"}.get(self.rules.leftovers, "fill")
        if (size := self.p.known(self.rules.market_size)) is not None:
            return self.w(f"rules.market.{key}", count=size)
        return self.w(
            "rules.market.varies",
            sentence=self.w(f"rules.market.{key}", count=self.w("steps.n")),
            value=self.p.value(self.rules.market_size),
        )

    def leftovers(self) -> str:
        return self.w(f"rules.leftovers.{self.rules.leftovers}")

    def picks(self) -> str:
        return self.w("rules.picks.open" if self.rules.open_picks else "rules.picks.secret")

    def order(self) -> str:
        keys = [self.p.value(key) for key in self.rules.order_by]
        return self.w(
            f"rules.order.{self.rules.first if keys else 'none'}",
            keys=self.w("steps.then").join(keys),
        )

    def ties(self) -> str:
        return self.w(f"rules.ties.{self.rules.ties}")

    def lead(self) -> str:
        return self.w("rules.lead.rotate" if self.rules.rotates else "rules.lead.fixed")

    def turn(self) -> str:
        turn = self.rules.turn
        key = "rules.turn" if is_plain(turn[:1]) else "rules.long_turn"
        return self.w(key, steps=sequence(self.p, turn))

    def winner(self) -> str:
        return self.w(f"rules.winner.{self.rules.winner}")

    def tiebreak(self) -> str:
        keys = self.w("steps.then_by").join(self.p.value(key) for key in self.rules.tiebreak)
        return self.w("rules.tiebreak" if keys else "rules.no_tiebreak", keys=keys)

    def teams(self) -> str:
        return (
            self.w("rules.teams", teams=self.rules.teams)
            if self.rules.teams
            else self.w("rules.no_teams")
        )

    def bonus(self, id: str) -> str:
        return self.w(
            "rules.bonus", name=self.w.word(id), value=self.p.value(self.rules.bonuses[id])
        )

    def counter(self, counter: Counter) -> str:
        key = "rules.counter.player" if counter.per_player else "rules.counter.table"
        return self.w(key, name=self.w.name_of(counter), start=self.amount(counter.start))

    def zone(self, zone: Zone) -> str:
        w = self.w
        home = w(
            "rules.zone.player" if zone.per_player else "rules.zone.table",
            name=w.name_of(zone),
            holds=w(f"rules.zone.{zone.holds}"),
            seen=w(f"rules.zone.{zone.seen_by}"),
        )
        return f"{home} {w('rules.zone.scores')}" if zone.scores else home

    def action(self, action: Action) -> str:
        return self.w(
            "rules.action", name=self.w.name_of(action), steps=sequence(self.p, action.steps)
        )

    def trigger(self, trigger: Trigger) -> str:
        w, p = self.w, self.p
        if self.authored and trigger.text:
            return w.text(trigger.text)
        who = "lead" if trigger.once else "each"
        if trigger.when in CARD_EVENTS:
            p, who = (
                p.calling("card", "card").calling("actor", "actor").calling("me", "owner"),
                "owner",
            )
        key = ("plain" if is_plain(trigger.steps) else "long") + "_if" * (
            not p.known(trigger.where)
        )
        return w.sentence(
            w(
                f"rules.trigger.{key}",
                when=w(f"events.{trigger.when}"),
                who=w(f"rules.who.{who}"),
                condition=p.truth(trigger.where),
                steps=sequence(p, trigger.steps),
            )
        )

    def triggers(self, *events: str) -> list[str]:
        return [self.trigger(each) for each in self.rules.triggers.values() if each.when in events]

    def scoring(self) -> list[str]:
        w, rules = self.w, self.rules
        zones = [zone for id, zone in rules.zones.items() if zone.scores and id != "pile"]
        return [
            w("book.total"),
            *(w("book.zone_counts", name=w.name_of(zone)) for zone in zones),
            *map(self.bonus, rules.bonuses),
            *[self.teams()] * bool(rules.teams),
            f"{self.winner()} {self.tiebreak()}",
        ]

    def card_text(self, kind: CardKind) -> str:
        """What is printed on a card."""
        w, parts = self.w, []
        if self.authored and kind.text:
            return w.text(kind.text)
        if isinstance(kind, Character):
            parts.append(
                w.sentence(sequence(self.p, kind.action)) if kind.action else w("rules.no_action")
            )
            if not self.p.known(kind.playable):
                parts.append(w("rules.playable", condition=self.p.truth(kind.playable)))
        if kind.tags:
            parts.append(w("rules.tags", tags=w.joined(map(w.word, kind.tags))))
        return " ".join(parts)

    def card_title(self, kind: CardKind) -> str:
        """Its name, with its copies unless there is one."""
        name = self.w.name(kind.id)
        if self.p.known(kind.copies) == 1:
            return name
        return self.w("book.copies_of", name=name, copies=self.amount(kind.copies))

    def card_summary(self, kind: CardKind) -> str:
        """Its numbers and its text, on one line."""
        if isinstance(kind, Character):
            numbers = self.w(
                "rules.character",
                priority=self.amount(kind.priority),
                value=self.amount(kind.value, signed=True),
            )
        else:
            numbers = self.w("rules.score_card", value=self.amount(kind.value))
        return f"{numbers} {self.card_text(kind)}".strip()

    def statements(self) -> dict[str, tuple[str, str]]:
        """Each rule as a card's name, if any, and a sentence, by a key that is the same in other variants."""
        w, rules = self.w, self.rules
        found = {aspect: ("", getattr(self, aspect)()) for aspect in (*ASPECTS, "turn")}
        found["players"] = "", w("book.for_players", players=self.player_counts())
        found["rounds"] = "", w("book.ends", rounds=self.rounds())
        for kind in [*rules.characters.values(), *rules.score_cards.values()]:
            summary = f"{self.card_title(kind)}: {self.card_summary(kind)}"
            found[f"card {kind.id}"] = w.name(kind.id), summary
        sections: tuple[tuple[Mapping[str, Named], Callable[[Any], str]], ...] = (
            (rules.counters, self.counter),
            (rules.own_zones, self.zone),
            (rules.triggers, self.trigger),
            (rules.actions, self.action),
        )
        for things, word in sections:
            found |= {f"{word.__name__} {id}": ("", word(thing)) for id, thing in things.items()}
        return found | {f"bonus {id}": (w.word(id), self.bonus(id)) for id in rules.bonuses}
