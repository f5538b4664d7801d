"""From the layered document to typed rules."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from royals_rules.language.expressions.tree import Expr, Type, literal
from royals_rules.language.layering.merging import written_out
from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import (
    Character,
    Counter,
    Majority,
    Match,
    Phase,
    Rules,
    ScoreCard,
    Sets,
)
from royals_rules.language.schema import keys
from royals_rules.language.spelling import fold, suggest
from royals_rules.language.typecheck.actions import named_actions
from royals_rules.language.typecheck.aims import lock_problems, read_aims, read_measures
from royals_rules.language.typecheck.arguments import Context
from royals_rules.language.typecheck.declarations import Declarations, name_of, reserved, text_of
from royals_rules.language.typecheck.looks import looks_of, pictures_in
from royals_rules.language.typecheck.triggers import card_triggers, seeing_this, variant_trigger
from royals_rules.language.typecheck.values import each_kind
from royals_rules.support import limits
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, make_problem

_MOMENTS = ("turn", "pick", "scoring", "any")  # those of `Reading.moment` that are no events


def _places(document: Node) -> dict[str, Place]:
    """Return where each key of the top two levels is, by dotted path. The empty path is the file."""
    places = {"": document.place}
    for key, node in document.entries().items():
        places[key] = node.label
        places |= {f"{key}.{inner}": child.label for inner, child in node.entries().items()}
    return places


class _Builder:
    """Builds each part of the rules from its node, and reports what is wrong with it."""

    def __init__(self, declared: Declarations, origins: dict[str, str]) -> None:
        self.origins = origins
        self.context = Context(declared, [])
        self.declared, self.problems = declared, declared.problems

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
        holds = given["holds"].value
        return Counter(
            id=id,
            name=name_of(node),
            place=node.label,
            start=self.context.fixed(given["start"])
            if holds == "numbers"
            else self.first_kind(node, holds),
            per=given["per"].value,
            is_secret=given["seen_by"].value == "owner",
            holds=holds,
        )

    def first_kind(self, counter: Node, holds: str) -> Expr:
        """Return the kind that a counter holds at the start."""
        start, names = counter.entries().get("start"), self.declared.vocabulary.names
        if start and not start.faulty:
            named = names.get(fold(str(start.value)))
            if named and (named.form, named.holds) in (("kind", holds), ("none", "")):
                return named
            cards = Message(f"verbs.classes.{holds}")
            self.problems.append(
                make_problem(start.place, "type-mismatch", "typecheck.wrong_class", cards=cards)
            )
        return Expr("none", Type.KIND, counter.label, "none")

    def sets(self, node: Node | None) -> Sets | None:
        """Return what a card's copies score together."""
        if node and isinstance(node.value, list):
            return (
                Sets(tuple(map(self.context.fixed, node.items())), of=None) if node.value else None
            )
        given = keys.FULL_SETS.filled(node) if node else {}
        if given.keys() != keys.FULL_SETS.keys.keys():
            return None
        return Sets((self.context.fixed(given["points"]),), self.context.fixed(given["of"]))

    def card_keys(self, id: str, node: Node, given: dict[str, Node], holds: str) -> dict[str, Any]:
        """Return what score cards and characters have in common."""
        return {
            "id": id,
            "name": name_of(node),
            "place": node.label,
            "entry": self.origins.get(id, id),
            "text": text_of(given.get("text")),
            "copies": self.context.fixed(given["copies"]),
            "tags": _tags(given),
            "stats": {
                stat: self.context.fixed(each) for stat, each in given["stats"].entries().items()
            },
            "sets": self.sets(given.get("sets")),
            "looks": looks_of(given, self.problems),
            "triggers": card_triggers(self.context, id, holds, given["triggers"]),
        }

    def phase(self, id: str, node: Node) -> Phase:
        """Return one entry of `phases`."""
        given = keys.PHASE.filled(node)
        if id in (*keys.EVENTS, *keys.OWN_EVENTS, *_MOMENTS):
            self.problems.append(reserved(id, node.label))
        steps = self.context.at("turn").steps(given["turn"])
        return Phase(
            id, name_of(node), node.label, steps, text_of(given.get("text")), given["order"].value
        )

    def majority(self, id: str, node: Node) -> Majority:
        """Return one entry of `scoring.majorities`."""
        given, at_end = keys.MAJORITY.filled(node), self.context.at("scoring")
        return Majority(
            id=id,
            name=name_of(node),
            place=node.label,
            of=at_end.number(given.get("of") or Node(1, node.label)),
            points=tuple(map(at_end.fixed, given["points"].items())) if "points" in given else (),
            fewest=given["fewest"].value,
            ties=given["ties"].value,
            where=at_end.number(given["where"], condition=True),
            text=text_of(given.get("text")),
        )

    def match(self, node: Node, counters: Iterable[str]) -> Match:
        """Return the keys of `match`."""
        given, at_end, declared = keys.MATCH.filled(node), self.context.at("scoring"), self.declared
        zones = [id for id in declared.zones if id not in (declared.packet, declared.box)]
        kept, known = (
            [item for item in given["keep"].items() if not item.faulty],
            ["points", *counters, *zones],
        )
        for item in kept:
            if item.value not in known:
                help = suggest(item.value, known)
                self.problems.append(
                    make_problem(
                        item.place,
                        "unknown-name",
                        "typecheck.unknown_kept",
                        help=help,
                        name=item.value,
                    )
                )
        return Match(
            games=at_end.fixed(given.get("games") or Node(1, node.label)),
            until=at_end.number(given["until"], condition=True) if "until" in given else None,
            score=at_end.number(given["score"]) if "score" in given else None,
            tiebreak=tuple(map(at_end.number, given["tiebreak"].items())),
            keep=tuple(dict.fromkeys(item.value for item in kept if item.value in known)),
            lead=given["lead"].value,
        )

    def score_card(self, id: str, node: Node, usual_sets: Sets | None) -> ScoreCard:
        """Return one entry of `score_cards`. It has `usual_sets` unless it says otherwise."""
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
        common = self.card_keys(id, node, given, "score_cards")
        if "sets" not in given:
            common["sets"] = usual_sets
        return ScoreCard(
            value=self.context.fixed(given["value"]),
            start=start.value,
            bonus=at_end.number(given["bonus"]) if "bonus" in given else None,
            **common,
        )

    def character(self, id: str, node: Node) -> Character:
        """Return one entry of `characters`."""
        given = keys.CHARACTER.filled(node)
        priority = self.context.at("reveal").number(given.get("priority") or Node(0, node.label))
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
            value=self.context.at("scoring").number(given["hand_value"]),
            priority=priority,
            has_priority="priority" in given,
            playable=at_pick.number(given["playable"], condition=True, by_chooser=True),
            must_play=at_pick.number(given["must_play"], condition=True, by_chooser=True),
            action=self.context.steps(given["action"]),
            **self.card_keys(id, node, given, "characters"),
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
    top["score_cards"], origins = each_kind(top["score_cards"], problems)
    build = _Builder(Declarations(top, document.place, problems), origins)
    context, at_end = build.context, build.context.at("scoring")
    hands, market = keys.HANDS.filled(top["hands"]), keys.MARKET.filled(top["market"])
    order, scoring = keys.ORDER.filled(top["order"]), keys.SCORING.filled(top["scoring"])
    picks = keys.PICKS.filled(written_out(top["picks"], ("picks",)))
    bonuses = {id: _bonus_keys(node) for id, node in scoring["bonuses"].entries().items()}
    usual_sets = build.sets(scoring.get("sets"))
    params, has_market = top["params"].entries(), top["market"].value != "none"
    if picks["open"].value and build.declared.reveals_on_turn:
        problems.append(
            make_problem(picks["reveal"].place, "conflicting-keys", "typecheck.open_on_turn")
        )
    rules = Rules(
        name=text_of(top.get("name"), default_name),
        description=text_of(top.get("description")),
        players=build.players(top["players"]),
        rounds=context.fixed(top["rounds"]),
        params={id: 1 if node.faulty else node.value for id, node in params.items()},
        counters={id: build.counter(id, node) for id, node in top["counters"].entries().items()},
        zones=build.declared.zones,
        score_cards={
            id: build.score_card(id, node, usual_sets)
            for id, node in top["score_cards"].entries().items()
        },
        characters={
            id: build.character(id, node) for id, node in top["characters"].entries().items()
        },
        tags=tuple(build.declared.tags),
        stats=tuple(build.declared.stats),
        deal=hands["deal"].value,
        sets=context.fixed(hands["sets"]),
        hand_size=context.fixed(hands["size"]),
        packet=build.declared.packet,
        box=build.declared.box,
        has_market=has_market,
        market_size=context.at("before_market").number(market["size"])
        if has_market
        else literal(0, top["market"].place),
        leftovers=market["leftovers"].value if has_market else "stay",
        pick_count=context.fixed(picks["count"]),
        open_picks=picks["open"].value,
        nobody_picks=top["picks"].value == "none",
        reveals_on_turn=build.declared.reveals_on_turn,
        order_by=tuple(context.at("reveal").number(key) for key in order["by"].items()),
        first=order["first"].value,
        ties=order["ties"].value,
        rotates=order["lead"].value == "rotate",
        order_text=text_of(order.get("text")),
        turn=context.at("turn").steps(top["turn"]),
        turn_text=text_of(top.get("turn_text")),
        phases={id: build.phase(id, node) for id, node in top["phases"].entries().items()},
        triggers={
            id: variant_trigger(context, id, node) for id, node in top["triggers"].entries().items()
        },
        actions=named_actions(context, top["actions"]),
        winner=scoring["winner"].value,
        majorities={
            id: build.majority(id, node) for id, node in scoring["majorities"].entries().items()
        },
        match=build.match(top["match"], top["counters"].entries()) if "match" in top else None,
        bonuses={id: at_end.number(given["value"]) for id, given in bonuses.items()},
        bonus_texts={id: text_of(given.get("text")) for id, given in bonuses.items()},
        tiebreak=tuple(at_end.number(key) for key in scoring["tiebreak"].items()),
        teams=scoring["teams"].value if "teams" in scoring else None,
        cannot_win=at_end.number(scoring["cannot_win"], condition=True)
        if "cannot_win" in scoring
        else None,
        words={id: text_of(node) for id, node in top["words"].entries().items()},
        measures=read_measures(context, top["measures"]),
        aims={},  # they are checked against all the rest
        locked=tuple(str(item.value) for item in top["locked"].items()),
        icons=pictures_in(top["icons"]),
        backs=pictures_in(top["backs"]),
        readings=context.readings,
        places=_places(document),
    )
    problems += (replace(problem, severity="warning") for problem in lock_problems(document))
    return replace(rules, aims=read_aims(rules, top["aims"], problems))
