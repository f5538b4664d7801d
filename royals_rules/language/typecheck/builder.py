"""From the layered document to typed rules."""

from __future__ import annotations

from royals_rules.language.expressions.constants import is_fixed
from royals_rules.language.expressions.tree import Expr, literal
from royals_rules.language.layering.merging import written_out
from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import Action, Character, Counter, Rules, ScoreCard
from royals_rules.language.schema import keys
from royals_rules.language.spelling import subject_of, suggest
from royals_rules.language.typecheck.arguments import Context
from royals_rules.language.typecheck.declarations import Declarations, name_of, text_of
from royals_rules.language.typecheck.looks import looks_of, pictures_in
from royals_rules.language.typecheck.triggers import card_triggers, seeing_this, variant_trigger
from royals_rules.support import limits
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, make_problem


def _places(document: Node) -> dict[str, Place]:
    """Return where each key of the top two levels is, by dotted path. The empty path is the file."""
    places = {"": document.place}
    for key, node in document.entries().items():
        places[key] = node.label
        places |= {f"{key}.{inner}": child.label for inner, child in node.entries().items()}
    return places


class _Builder:
    """Builds each part of the rules from its node, and reports what is wrong with it."""

    def __init__(self, declared: Declarations) -> None:
        self.context = Context(declared, [])
        self.declared, self.problems = declared, declared.problems

    def fixed(self, node: Node) -> Expr:
        """Return a number that must be settled before play."""
        expr = self.context.number(node)
        if is_fixed(expr):
            return expr
        subject = subject_of(node.key_text)
        problem = make_problem(node.place, "not-fixed", "typecheck.not_fixed", subject=subject)
        self.problems.append(node.form.helped(problem, node))
        return literal(1, node.place)

    def players(self, node: Node) -> tuple[int, ...]:
        """Return the allowed numbers of players, from a list or a range."""
        if isinstance(node.value, list):
            counts = sorted({item.value for item in node.items() if not item.faulty})
            if any(item.faulty for item in node.items()):
                return (limits.MIN_PLAYERS,)
        else:
            ends = keys.PLAYER_RANGE.filled(node)
            counts = list(range(ends["min"].value, ends["max"].value + 1))
        if not counts:
            self.problems.append(make_problem(node.label, "out-of-range", "typecheck.no_players"))
        return tuple(counts)

    def counter(self, id: str, node: Node) -> Counter:
        """Return one entry of `counters`."""
        given = keys.COUNTER.filled(node)
        return Counter(
            id=id,
            name=name_of(node),
            place=node.label,
            start=self.fixed(given["start"]),
            per_player=given["per"].value == "player",
        )

    def score_card(self, id: str, node: Node) -> ScoreCard:
        """Return one entry of `score_cards`."""
        given = keys.SCORE_CARD.filled(node)
        start = given["start"]
        starts = [
            zone.id
            for zone in self.declared.zones.values()
            if not zone.per_player and zone.holds == "score_cards"
        ]
        if start.value not in starts:
            code = "type-mismatch" if start.value in self.declared.zones else "unknown-name"
            help = suggest(start.value, starts)
            self.problems.append(
                make_problem(start.place, code, "typecheck.bad_start", help=help, zone=start.value)
            )
        at_end = seeing_this(self.context.at("scoring"), "score_cards", node.label)
        return ScoreCard(
            id=id,
            name=name_of(node),
            place=node.label,
            text=text_of(given.get("text")),
            value=self.fixed(given["value"]),
            copies=self.fixed(given["copies"]),
            tags=_tags(given),
            looks=looks_of(given, self.problems),
            start=start.value,
            bonus=at_end.number(given["bonus"]) if "bonus" in given else None,
            triggers=card_triggers(self.context, id, "score_cards", given["triggers"]),
        )

    def character(self, id: str, node: Node) -> Character:
        """Return one entry of `characters`."""
        given = keys.CHARACTER.filled(node)
        priority = self.context.at("reveal").number(given.get("priority") or Node(1, node.label))
        for part in priority.walk():
            if part.form in ("priority", "position"):
                fact = Message(f"typecheck.circular_priority.fact.{part.form}")
                self.problems.append(
                    make_problem(
                        part.place, "circular-priority", "typecheck.circular_priority", fact=fact
                    )
                )
        at_pick = self.context.at("pick")
        return Character(
            id=id,
            name=name_of(node),
            place=node.label,
            text=text_of(given.get("text")),
            value=self.context.at("scoring").number(given["hand_value"]),
            copies=self.fixed(given["copies"]),
            tags=_tags(given),
            looks=looks_of(given, self.problems),
            priority=priority,
            playable=at_pick.number(given["playable"], condition=True, by_chooser=True),
            must_play=at_pick.number(given["must_play"], condition=True, by_chooser=True),
            action=self.context.steps(given["action"]),
            triggers=card_triggers(self.context, id, "characters", given["triggers"]),
        )


def _tags(given: dict[str, Node]) -> tuple[str, ...]:
    """Return a card's sound tags, each once."""
    return tuple(dict.fromkeys(tag.value for tag in given["tags"].items() if not tag.faulty))


def _bonus_keys(node: Node) -> dict[str, Node]:
    """Return a bonus's `value` and any `text`, in whichever way it is written."""
    if not isinstance(node.value, dict):
        return {"value": node}
    return {"value": Node(0, node.label)} | keys.BONUS.filled(node)


def build_rules(document: Node, default_name: str, problems: list[Problem]) -> Rules:
    """Return the typed rules. Those of a faulty document are good only for finding more faults."""
    top = keys.VARIANT.filled(document)
    build = _Builder(Declarations(top, document.place, problems))
    context, at_end = build.context, build.context.at("scoring")
    hands, market = keys.HANDS.filled(top["hands"]), keys.MARKET.filled(top["market"])
    order, scoring = keys.ORDER.filled(top["order"]), keys.SCORING.filled(top["scoring"])
    picks = keys.PICKS.filled(written_out(top["picks"], ("picks",)))
    bonuses = {id: _bonus_keys(node) for id, node in scoring["bonuses"].entries().items()}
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
        packet=build.declared.packet,
        market_size=context.at("before_market").number(market["size"]),
        leftovers=market["leftovers"].value,
        pick_count=build.fixed(picks["count"]),
        open_picks=picks["open"].value,
        order_by=tuple(context.at("reveal").number(key) for key in order["by"].items()),
        first=order["first"].value,
        ties=order["ties"].value,
        rotates=order["lead"].value == "rotate",
        order_text=text_of(order.get("text")),
        turn=context.at("turn").steps(top["turn"]),
        actions={
            id: Action(id, name_of(node), node.label, context.steps(node))
            for id, node in top["actions"].entries().items()
        },
        triggers={
            id: variant_trigger(context, id, node) for id, node in top["triggers"].entries().items()
        },
        winner=scoring["winner"].value,
        bonuses={id: at_end.number(given["value"]) for id, given in bonuses.items()},
        bonus_texts={id: text_of(given.get("text")) for id, given in bonuses.items()},
        tiebreak=tuple(at_end.number(key) for key in scoring["tiebreak"].items()),
        teams=scoring["teams"].value if "teams" in scoring else None,
        cannot_win=at_end.number(scoring["cannot_win"], condition=True)
        if "cannot_win" in scoring
        else None,
        words={id: text_of(node) for id, node in top["words"].entries().items()},
        icons=pictures_in(top["icons"]),
        backs=pictures_in(top["backs"]),
        readings=context.readings,
        places=_places(document),
    )
