"""From the layered document to typed rules."""

from __future__ import annotations

from royals_rules.language.expressions.constants import is_fixed
from royals_rules.language.expressions.resolver import bound
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import Action, Character, Counter, Rules, ScoreCard, Text, Trigger
from royals_rules.language.schema import keys
from royals_rules.language.spelling import suggest
from royals_rules.language.typecheck.arguments import Context
from royals_rules.language.typecheck.declarations import Declarations, text_of
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem
from royals_rules.support.text import quote


def _name(node: Node) -> Text:
    return text_of(node.entries().get("name"), node.key_text)


def _places(document: Node) -> dict[str, Place]:
    places = {"": document.place}
    for key, node in document.entries().items():
        places[key] = node.label
        places |= {f"{key}.{inner}": child.label for inner, child in node.entries().items()}
    return places


class _Builder:
    def __init__(self, declared: Declarations) -> None:
        self.context = Context(declared, [])
        self.declared, self.problems = declared, declared.problems

    def fixed(self, node: Node) -> Expr:
        expr = self.context.number(node)
        if is_fixed(expr):
            return expr
        subject = quote(node.key_text) if node.key_text else "this"
        message = f"{subject} is settled before play, so it can read only `players` and params"
        help = "to change things during play, use a trigger; `end_game` stops a game early"
        self.problems.append(Problem("not-fixed", message, help, node.place))
        return Expr("number", Type.NUMBER, node.place, value=1)

    def players(self, node: Node) -> tuple[int, ...]:
        if isinstance(node.value, list):
            counts = sorted({item.value for item in node.items() if not item.faulty})
            if any(item.faulty for item in node.items()):
                return (2,)
        else:
            ends = keys.PLAYER_RANGE.filled(node)
            counts = list(range(ends["min"].value, ends["max"].value + 1))
        if not counts:
            help = "write a number, a list such as `[4, 6]`, or `{min: 2, max: 6}` with `min` not above `max`"
            self.problems.append(
                Problem("out-of-range", "this allows no number of players", help, node.label)
            )
        return tuple(counts)

    def counter(self, id: str, node: Node) -> Counter:
        given = keys.COUNTER.filled(node)
        return Counter(
            id, _name(node), node.label, self.fixed(given["start"]), given["per"].value == "player"
        )

    def score_card(self, id: str, node: Node) -> ScoreCard:
        given = keys.SCORE_CARD.filled(node)
        start = given["start"]
        starts = [
            z.id
            for z in self.declared.zones.values()
            if not z.per_player and z.holds == "score_cards"
        ]
        if start.value not in starts:
            code = "type-mismatch" if start.value in self.declared.zones else "unknown-name"
            message = f"{quote(start.value)} is not a table zone for score cards"
            self.problems.append(Problem(code, message, suggest(start.value, starts), start.place))
        value, copies = self.fixed(given["value"]), self.fixed(given["copies"])
        return ScoreCard(
            id,
            _name(node),
            node.label,
            text_of(given.get("text")),
            value,
            copies,
            _tags(given),
            start.value,
        )

    def character(self, id: str, node: Node) -> Character:
        given = keys.CHARACTER.filled(node)
        priority = self.context.at("reveal").number(given.get("priority") or Node(1, node.label))
        for part in priority.walk():
            if part.form in ("priority", "position"):
                message = f"a priority cannot read a {part.form}, which is not settled yet"
                self.problems.append(
                    Problem("circular-priority", message, "put this under `order.by`", part.place)
                )
        return Character(
            id,
            _name(node),
            node.label,
            text_of(given.get("text")),
            self.context.at("scoring").number(given["hand_value"]),
            self.fixed(given["copies"]),
            _tags(given),
            priority,
            self.context.at("pick").number(given["playable"], condition=True, by_chooser=True),
            self.context.steps(given["action"]),
        )

    def trigger(self, id: str, node: Node) -> Trigger:
        given = keys.TRIGGER.filled(node)
        when = given["when"].value if "when" in given else "card_lost"
        context = self.context.at(when)
        if when in keys.CARD_EVENTS:
            card = bound(
                "card", Type.CARD, node.label, self.declared.vocabulary.player_facts["pile"]
            )
            context = context.seeing(card, bound("actor", Type.PLAYER, node.label))
            if given["once"].value and "when" in given:
                message = (
                    f"`once` means the lead alone, but {quote(when)} runs for the pile's owner"
                )
                self.problems.append(
                    Problem("conflicting-keys", message, "remove `once`", given["once"].label)
                )
        where, steps = (
            context.number(given["where"], condition=True),
            context.steps(given.get("do")),
        )
        return Trigger(
            id,
            _name(node),
            node.label,
            steps,
            when,
            where,
            given["once"].value,
            text_of(given.get("text")),
        )


def _tags(given: dict[str, Node]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tag.value for tag in given["tags"].items() if not tag.faulty))


def build_rules(document: Node, default_name: str, problems: list[Problem]) -> Rules:
    """Rules built from a faulty document are good only for finding its other faults."""
    top = keys.VARIANT.filled(document)
    build = _Builder(Declarations(top, document.place, problems))
    context, at_end = build.context, build.context.at("scoring")
    hands, market = keys.HANDS.filled(top["hands"]), keys.MARKET.filled(top["market"])
    order, scoring = keys.ORDER.filled(top["order"]), keys.SCORING.filled(top["scoring"])
    params = top["params"].entries()
    return Rules(
        name=text_of(top.get("name"), default_name),
        description=text_of(top.get("description")),
        players=build.players(top["players"]),
        rounds=build.fixed(top["rounds"]),
        params={id: 1 if node.faulty else node.value for id, node in params.items()},
        counters={id: build.counter(id, node) for id, node in top["counters"].entries().items()},
        zones=build.declared.zones,
        score_cards={
            id: build.score_card(id, node) for id, node in top["score_cards"].entries().items()
        },
        characters={
            id: build.character(id, node) for id, node in top["characters"].entries().items()
        },
        tags=tuple(build.declared.vocabulary.tags),
        deal=hands["deal"].value,
        sets=build.fixed(hands["sets"]),
        hand_size=build.fixed(hands["size"]),
        market_size=context.at("before_market").number(market["size"]),
        leftovers=market["leftovers"].value,
        open_picks=top["picks"].value == "open",
        order_by=tuple(context.at("reveal").number(key) for key in order["by"].items()),
        first=order["first"].value,
        ties=order["ties"].value,
        rotates=order["lead"].value == "rotate",
        turn=context.at("turn").steps(top["turn"]),
        actions={
            id: Action(id, _name(node), node.label, context.steps(node))
            for id, node in top["actions"].entries().items()
        },
        triggers={id: build.trigger(id, node) for id, node in top["triggers"].entries().items()},
        winner=scoring["winner"].value,
        bonuses={id: at_end.number(node) for id, node in scoring["bonuses"].entries().items()},
        tiebreak=tuple(at_end.number(key) for key in scoring["tiebreak"].items()),
        teams=scoring["teams"].value if "teams" in scoring else None,
        words={id: text_of(node) for id, node in top["words"].entries().items()},
        readings=context.readings,
        places=_places(document),
    )
