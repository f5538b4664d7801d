"""Random valid variants, from the whole language."""

from random import Random

import yaml

from royals_rules.language.schema.keys import (
    CARD_EVENTS,
    EVENTS,
    LATER_EVENTS,
    OWN_EVENTS,
    TARGETED,
)
from royals_rules.language.schema.verb import VERBS

CHARACTERS = ["ace", "bee", "cat", "dog"]
SCORE_CARDS = ["one", "two", "bad", "omen"]
ZONES = {
    "score": (["deck", "market", "discard", "chest"], ["pile", "pile", "vault"]),
    "character": (["reserve"], ["hand", "played", "used"]),
}


class Grammar:
    """Makes the parts of one variant.

    A `scope` maps each name that may be used to its type, and `bound` collects the names that a
    step binds. An option that is listed twice is twice as likely. In a `targeted` trigger, the
    scope has the key TARGETED too, and in a loop the key `repeat`, and in a named action `action`.
    """

    def __init__(self, seed):
        self.random = Random(seed)
        self.names = 0
        self.is_match = self.random.random() < 0.25
        self.phases = ["dusk"] * (self.random.random() < 0.3)

    def one(self, *options):
        return self.random.choice(options)

    def maybe(self, chance=0.4, **entries):
        """Return each entry with this chance, made by calling it. `as_` gives the key `as`."""
        return {
            key.rstrip("_"): make()
            for key, make in entries.items()
            if self.random.random() < chance
        }

    def named(self, scope, *types):
        """Return the names in scope that have one of these types."""
        return [name for name, type in scope.items() if type in types]

    def player(self, scope, chosen=False):
        """Return a player. With `chosen`, it may be one that `me` has to choose."""
        players = ["me", "left", "right", "lead", *self.named(scope, "player")]
        if chosen:
            players += ["opponent", "anyone"] * 2 + [self.one("ahead", "behind")]
        return self.one(*players)

    def zone(self, scope, holds, chosen=False):
        table, own = ZONES[holds]
        return self.one(self.one(*table), *[f"{self.player(scope, chosen)}.{self.one(*own)}"] * 2)

    def kind(self, scope):
        return self.one(
            *CHARACTERS,
            *SCORE_CARDS,
            f"{self.player(scope)}.character",
            self.one("marked", f"{self.player(scope)}.guess"),
            *self.named(scope, "score", "character", "kind") * 4,
        )

    def number(self, scope, depth=2, facts=("priority", "position")):
        """Return an expression that nests at most `depth` deep."""

        def inner(more=None):
            return self.number(scope | (more or {}), depth - 1, facts)

        fact = self.one(
            "score",
            "points",
            "coins",
            "chips",
            "seat",
            "protected",
            "acted",
            *facts,
            *["wins", "match_points"] * self.is_match,
        )
        leaves = [
            str(self.random.randint(-1, 3)),
            self.one(
                "players",
                "round",
                "rounds",
                "knob",
                "pot",
                *["game"] * self.is_match,
                *self.named(scope, "number"),
            ),
            f"{self.player(scope)}.{fact}",
            f"{self.kind(scope)}.{self.one('value', 'red', 'cost', 'bribe', 'priority')}",
            f"has({self.zone(scope, self.one(*ZONES))}, {self.kind(scope)})",
            f"({self.kind(scope)} {self.one('==', '!=')} {self.kind(scope)})",
            f"({self.player(scope)} {self.one('==', '!=')} {self.player(scope)})",
        ]
        if depth == 0 or self.random.random() < 0.5:
            return self.one(*leaves)
        holds, aggregate = self.one(*ZONES), self.one("count", "total", "highest", "lowest")
        zone, group = self.zone(scope, holds), self.one("everyone", "opponents")
        return self.one(
            lambda: (
                f"({inner()} {self.one(*'+ - * // % == != < <= > >= and or'.split())} {inner()})"
            ),
            lambda: (
                f"({inner()} {self.one(*'+ - * // % == != < <= > >= and or'.split())} {inner()})"
            ),
            lambda: f"({self.one('not ', '-')}{inner()})",
            lambda: f"({inner()} if {inner()} else {inner()})",
            lambda: self.one(
                f"min({inner()}, {inner()})", f"max({inner()}, {inner()})", f"abs({inner()})"
            ),
            lambda: self.one(f"{aggregate}({zone})", f"{aggregate}({group})", f"kinds({zone})"),
            lambda: f"{aggregate}({zone}, {inner({'card': holds})})",
            lambda: f"{aggregate}({group}, {inner({'player': 'player'})})",
        )()

    def bind(self, bound, type):
        """Return a new name, and note its type in `bound`."""
        self.names += 1
        bound[f"name{self.names}"] = type
        return f"name{self.names}"

    def pick(self, scope, bound, holds):
        """Return the keys of a pick, of a score card or a character."""
        cards = self.named(scope, holds)
        if cards and self.random.random() < 0.4:
            return {"card": self.one(*cards)}
        zone, how = (
            self.zone(scope, holds, chosen=True),
            self.one("choose", "choose", "random", "highest", "lowest", "top", "newest"),
        )
        pick = {"from": zone, "pick": how} | self.maybe(
            0.25,
            where=lambda: self.number(scope | {"card": holds}),
            as_=lambda: self.bind(bound, holds),
        )
        choosers = [self.player(scope, chosen=True)]
        if "." in zone:
            choosers.append("owner")
        return pick | self.maybe(0.3 if how == "choose" else 0, by=lambda: self.one(*choosers))

    def moving(self, verb, scope, bound):
        """Return the arguments of a verb that moves or looks at cards."""
        if verb != "move" and self.random.random() < 0.4:
            return self.one(1, 2, "all")
        takes_any = verb in ("move", "peek", "show")
        holds = self.one("score", "score", "character") if takes_any else "score"
        keys = self.pick(scope, bound, holds) | self.maybe(0.1, prompt=lambda: "Which?")
        keys |= self.maybe(0 if VERBS[verb].only_looks else 0.3, face_down=lambda: True)
        keys |= self.maybe(0.5 * (verb == "show"), to=lambda: self.player(scope, chosen=True))
        if "card" not in keys and self.random.random() < 0.5:
            counts = [2, self.number(scope, 1)]
            if "by" not in keys:
                counts.append("all")
            keys["count"] = self.one(*counts)
        return keys | ({"to": self.zone(scope, holds, chosen=True)} if verb == "move" else {})

    def asking(self, scope, bound, type):
        """Return the keys that all the `choose_` verbs share."""
        how = self.one({}, {"pick": "random"}, {"by": self.player(scope, chosen=True)})
        return {"as": self.bind(bound, type), **how}

    def step(self, verb, scope, bound, depth, actions):
        """Return a step with this verb. One that has no maker here is its record's example."""

        def number(**more):
            return lambda: self.number(scope | more)

        def steps(**more):
            return self.steps(scope | more, depth - 1, actions)

        def option(**more):
            return self.one(steps(**more), {"where": number(**more)(), "do": steps(**more)})

        character = self.one(*CHARACTERS, "me.character", *self.named(scope, "character", "kind"))
        holds = self.one("score", "score", "character")
        who = self.maybe(0.7, who=lambda: self.player(scope, chosen=True))
        counter = self.one(
            who,
            who | {"counter": self.one("coins", "chips")},
            {"counter": "pot"},
            {"counter": "bribe", "on": character},
        )
        purse = {
            "counter": self.one("points", "coins", "chips"),
            "amount": self.one(1, 2, number()()),
        }
        among = {"among": self.one("everyone", "opponents")}
        whole = {
            side: {"from": self.zone(scope, holds, chosen=True)} for side in ("first", "second")
        }
        makers = {
            **dict.fromkeys(
                ("move", "take", "draw", "steal", "give", "discard", "peek", "show"),
                lambda: self.moving(verb, scope, bound),
            ),
            "swap": lambda: (
                (
                    whole | {"count": "all"}
                    if self.random.random() < 0.3
                    else {side: self.pick(scope, bound, holds) for side in whole}
                )
                | self.maybe(0.3, face_down=lambda: True)
            ),
            "shuffle": lambda: self.zone(scope, holds, chosen=True),
            **dict.fromkeys(("gain", "lose"), lambda: {"amount": number()(), **counter}),
            "set": lambda: self.one(
                {"value": number()(), **counter},
                {"value": self.one(character, "none"), "counter": self.one("marked", "guess")},
            ),
            "pay": lambda: purse | self.maybe(to=lambda: self.player(scope, chosen=True)),
            "transfer": lambda: (
                purse
                | self.maybe(
                    0.6, **dict.fromkeys(("from_", "to"), lambda: self.player(scope, chosen=True))
                )
            ),
            "play": lambda: (
                self.pick(scope, bound, "character") if self.random.random() < 0.3 else {}
            ),
            **dict.fromkeys(("cancel", "eliminate"), lambda: who),
            "protect": lambda: (
                who | self.one({}, {"until": "next_turn"}, {"rounds": self.one(2, number()())})
            ),
            **dict.fromkeys(
                ("take_lead", "end_game", "prevent", "stop", "end_round", "fail"), lambda: {}
            ),
            "shift_priority": lambda: {"amount": number()(), **who},
            "revalue": lambda: {
                "kind": self.one(*SCORE_CARDS, *self.named(scope, "score")),
                "value": number()(),
            },
            "later": lambda: {
                "when": self.one(*LATER_EVENTS),
                "do": self.steps({}, depth - 1, actions),
            },
            "ask": lambda: (
                who
                | {
                    "as": "asked",
                    "options": {label: option(asked="player") for label in ("a", "b")},
                }
            ),
            "offer": lambda: (
                among
                | {"as": "taker", "do": steps(taker="player")}
                | self.maybe(where=number(player="player"), else_=steps)
            ),
            "bid": lambda: (
                among
                | {
                    "into": self.one("coins", "chips"),
                    "max": f"min(3, {number(player='player')()})",
                }
                | self.maybe(where=number(player="player"), min=lambda: 1)
            ),
            "act": lambda: self.one(
                *CHARACTERS,
                f"{self.player(scope, chosen=True)}.character",
                *self.named(scope, "character", "kind") * 4,
            ),
            "choose_player": lambda: (
                among
                | self.asking(scope, bound, "player")
                | self.maybe(**dict.fromkeys(("where", "most", "least"), number(player="player")))
            ),
            "choose_card": lambda: self.pick(scope, {}, holds) | {"as": self.bind(bound, holds)},
            "choose_number": lambda: {
                "min": self.one(0, 1),
                "max": f"min(5, {number()()})",
                **self.asking(scope, bound, "number"),
            },
            "choose_character": lambda: (
                self.maybe(where=number(card="kind")) | self.asking(scope, bound, "kind")
            ),
            "one_of": lambda: {"this": option(), "that": option()},
            "may": steps,
            "if": lambda: {"if": number()(), "then": steps(), **self.maybe(else_=steps)},
            "for_each": lambda: (
                {"cards": self.zone(scope, holds), "as": "each", "do": steps(each=holds)}
                if self.random.random() < 0.25
                else (
                    among
                    | self.one(
                        {"do": steps(player="player"), **self.maybe(where=number(player="player"))},
                        {"among": "characters", "as": "each", "do": steps(each="kind")},
                        {"as": "me", "do": steps(), **self.maybe(where=number())},
                    )
                )
            ),
            "repeat": lambda: {
                "times": f"min(3, {number()()})",
                "do": steps(repeat=None),
                **self.maybe(until=number()),
            },
            "pass": lambda: {"zone": self.one(*ZONES[holds][1]), "to": self.one("left", "right")},
            "do": lambda: (
                self.one(*actions)
                if not depth or self.random.random() < 0.5
                else {
                    "action": "errand",
                    "with": {"size": number()(), "other": self.player(scope), "role": character},
                    **self.maybe(
                        by=lambda: self.player(scope, chosen=True), then=steps, else_=steps
                    ),
                }
            ),
        }
        if verb not in makers:
            return yaml.safe_load(VERBS[verb].example)
        arguments = makers[verb]()
        if VERBS[verb].keys_beside:
            return arguments
        beside = self.maybe(0.2 * VERBS[verb].has_prompt_beside, prompt=lambda: {"en": "Well?"})
        return {verb: arguments, **beside} if arguments else verb

    def steps(self, scope, depth=2, actions=("chore",)):
        """Return one to three steps, which may call the named `actions`."""
        barred = (
            [] if depth else ["one_of", "may", "if", "for_each", "repeat", "ask", "offer", "later"]
        )
        barred += ["do"] * (not actions) + ["prevent"] * (TARGETED not in scope)
        barred += ["stop"] * ("repeat" not in scope) + ["fail"] * ("action" not in scope)
        verbs = [verb for verb in VERBS if verb not in barred]
        rates = {
            "eliminate": 0.2,
            "end_game": 0.2,
            "move": 3,
            "swap": 3,
            "prevent": 8,
            "stop": 4,
            "fail": 4,
            "play": 0.4,
            "end_round": 0.3,
        }
        weights = [rates.get(verb, 1) for verb in verbs]
        steps, scope = [], dict(scope)
        for verb in self.random.choices(verbs, weights, k=self.random.randint(1, 3)):
            bound = {}
            steps.append(self.step(verb, scope, bound, depth, actions))
            scope |= bound
        return steps

    def trigger(self, holds=None):
        """Return a trigger of the variant, or of a card that is a score card or a character."""
        when = self.one(*EVENTS, TARGETED, *self.phases, *(OWN_EVENTS if holds == "score" else ()))
        scope = {"card": "score", "actor": "player"} if when in CARD_EVENTS else {}
        extras = {}
        if when == TARGETED:
            scope = {"actor": "player", TARGETED: None}
            extras = self.maybe(verbs=lambda: ["move", "swap", "steal", "lose"])
        if holds:
            scope["this"] = holds
            extras |= self.maybe(
                0.7 * (when not in OWN_EVENTS),
                while_=lambda: self.one(*ZONES[holds][0], *ZONES[holds][1] * 2),
            )
        elif not scope and when not in self.phases:
            extras = self.maybe(0.3, once=lambda: True)
        return {
            "when": when,
            "do": self.steps(scope, 1),
            **extras,
            **self.maybe(where=lambda: self.number(scope)),
        }

    def carried(self, holds):
        """Return a card's `triggers`, or nothing."""
        return self.maybe(0.2, triggers=lambda: {"own": self.trigger(holds)})

    def sets(self):
        return self.one([1, 3, -2], {"of": 2, "points": 3})

    def majority(self):
        return {"of": self.number({}), "points": self.one([5, 2], [-3])} | self.maybe(
            fewest=lambda: True,
            ties=lambda: self.one("split", "all", "none"),
            where=lambda: self.number({}),
        )

    def match(self):
        kept = [
            "coins",
            "chips",
            "points",
            "marked",
            "pile",
            "vault",
            "deck",
            "hand",
            "used",
            "reserve",
        ]
        return {
            "games": self.one(2, 3),
            "keep": self.random.sample(kept, self.one(0, 1, 3)),
        } | self.maybe(
            until=lambda: "me.wins >= 2",
            score=lambda: self.number({}),
            tiebreak=lambda: [self.number({})],
            lead=lambda: self.one("rotate", "winner"),
        )

    def score_card(self, **keys):
        bonus = self.maybe(0.2, bonus=lambda: self.number({"this": "score"}))
        bonus |= self.maybe(0.15, sets=self.sets, stats=lambda: {"cost": 2})
        return keys | bonus | self.carried("score")

    def character(self):
        priority = self.one(1, 2, 3, self.number({}, 1, facts=()))
        extras = self.maybe(
            0.25,
            playable=lambda: self.number({}),
            must_play=lambda: self.number({}),
            tags=lambda: ["red"],
            copies=lambda: 2,
            sets=self.sets,
        )
        return {
            "priority": priority,
            "hand_value": self.one(0, 2, self.number({})),
            "action": self.steps({}),
            **extras,
            **self.carried("character"),
        }

    def variant(self):
        seen = ("all", "owner", "nobody")
        arguments = {"size": "number", "other": "player", "role": "kind", "action": None}
        picks = self.one(
            "secret",
            "secret",
            "open",
            {"count": 2},
            {"count": 3, "open": True},
            "none",
            {"reveal": "on_turn"},
            {"reveal": "on_turn", "count": 2},
        )
        act = "play" if picks == "none" else "act"
        return ({"match": self.match()} if self.is_match else {}) | {
            "players": {"min": 2, "max": self.one(3, 8)},
            "rounds": self.one(2, 3, "knob + 3"),
            "params": {"knob": self.one(0, 2)},
            "counters": {
                "coins": {"start": "knob"},
                "pot": {"per": "table"},
                "chips": {"seen_by": "owner", "start": 2},
                "bribe": {"per": "character"},
                "marked": {"per": "table", "holds": "characters"},
                "guess": {"holds": "characters", "seen_by": "owner"},
            },
            "zones": {
                "vault": {"seen_by": self.one(*seen), "scores": self.one(True, False)},
                "chest": {"per": "table", "seen_by": self.one("all", "nobody")},
            },
            "score_cards": {
                "one": self.score_card(value=1, copies="players + 3"),
                "two": self.score_card(value=2, copies=5, tags=["red"], stats={"cost": 1}),
                "bad": self.score_card(value=-2, copies=3),
                "omen": self.score_card(copies=2, start=self.one("chest", "market")),
            },
            "characters": {id: self.character() for id in CHARACTERS},
            "hands": self.one(
                {},
                {},
                {"deal": "shuffled", "size": 3},
                {"deal": "shuffled", "size": 4, "sets": "players + 1"},
                {"deal": "draft", "size": 4},
                {"deal": "none"},
            ),
            "market": {
                "size": self.one(1, "players", f"max(0, {self.number({})})"),
                "leftovers": self.one("bottom", "shuffle", "discard", "stay", "accumulate"),
            },
            "piles": self.one("open", "hidden"),
            "picks": picks,
            "order": {
                "by": self.one(
                    ["me.priority"], ["me.priority", self.number({})], [self.number({})], []
                ),
                "first": self.one("lowest", "highest"),
                "ties": self.one("clockwise", "counterclockwise", "random", "cancel"),
                "lead": self.one("fixed", "rotate"),
            },
            "turn": self.one(["take", act], ["take", act], [act, *self.steps({})]),
            "phases": {
                id: {"order": self.one("same", "reverse", "clockwise"), "turn": self.steps({}, 1)}
                for id in self.phases
            },
            "actions": {
                "chore": self.steps({}, 1, actions=()),
                "errand": {
                    "with": ["size", "other", "role"],
                    "do": self.steps(arguments, 1, actions=()),
                },
            },
            "triggers": {
                f"rule{number}": self.trigger() for number in range(self.random.randint(0, 3))
            },
            "scoring": {"winner": self.one("highest", "lowest")}
            | self.maybe(
                bonuses=lambda: {"extra": self.number({})},
                tiebreak=lambda: [self.number({})],
                teams=lambda: 2,
                majorities=lambda: {"most": self.majority()},
                cannot_win=lambda: self.number({}),
            ),
        }


def random_variant(seed):
    return Grammar(seed).variant()
