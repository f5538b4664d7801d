"""The keys of a variant file. The schema and the reference page are made from these."""

from dataclasses import replace

from royals_rules.language.schema.containers import TEXT, Either, Key, ListOf, MapOf, Record
from royals_rules.language.schema.forms import ID, NUMBER, Choice, Flag, Formula, Line, Whole, Word
from royals_rules.language.schema.step_form import STEPS
from royals_rules.support import limits

FORMAT = 1
EVENTS = {
    "setup": "After the deal, before the first round.",
    "before_market": "At the start of a round, before the market is filled.",
    "round_start": "After the market is filled, before the picks.",
    "reveal": "After the characters are shown and put in order, before the first turn.",
    "round_end": "After the last turn, before the table is cleared.",
    "game_end": "After the last round, before the scores are added up.",
    "card_lost": "After a step has moved `card` out of `me`'s pile; `actor` did it.",
    "card_gained": "After a step has moved `card` into `me`'s pile; `actor` did it.",
}
CARD_EVENTS = ("card_lost", "card_gained")

FIXED = Formula("a number, or an expression of `players` and params")
_NAME = Key("name", TEXT, "The name shown to players.")
_TEXT = Key("text", TEXT, "Your own wording, shown in place of the sentences made from the steps.")
_COPIES = Key("copies", FIXED, "How many there are.", 1)
_TAGS = Key("tags", ListOf(ID), "Labels that expressions test, as in `card.cursed`.", [])
_PER = Key("per", Choice("player", "table"), "One for each player, or one for all.", "player")
_PLAYER_COUNT = Whole(limits.MIN_PLAYERS, limits.PLAYERS, "limit-players")

PLAYER_RANGE = Record(
    "`players`",
    Key("min", _PLAYER_COUNT, "The fewest players.", 2),
    Key("max", _PLAYER_COUNT, "The most players.", 6),
)
COUNTER = Record("a counter", _NAME, Key("start", FIXED, "Its value at the start.", 0), _PER)
ZONE = Record(
    "a zone",
    _NAME,
    _PER,
    Key("seen_by", Choice("all", "owner", "nobody"), "Who sees the cards in it.", "all"),
    Key("holds", Choice("score_cards", "characters"), "The cards it takes.", "score_cards"),
    Key("scores", Flag(), "Whether its cards count towards their owner's score.", False),
)
SCORE_CARD = Record(
    "a score card",
    Key("value", FIXED, "What it scores.", 0),
    _COPIES,
    _NAME,
    _TEXT,
    _TAGS,
    Key("start", ID, "The table zone that it starts in.", "deck"),
)
CHARACTER = Record(
    "a character",
    Key(
        "priority", NUMBER, "Its place in the order of turns; the lowest acts first.", required=True
    ),
    Key("hand_value", NUMBER, "What it scores if it is still in hand at the end.", 0),
    Key("action", STEPS, "What it does when its player performs `act`.", []),
    _NAME,
    _TEXT,
    replace(_COPIES, help="How many there are in one set."),
    _TAGS,
    Key("playable", NUMBER, "It may be picked only while this is true.", 1),
)
HANDS = Record(
    "`hands`",
    Key(
        "deal",
        Choice("identical", "shuffled", "none"),
        "One set each, a deal from shuffled sets, or all left in `reserve`.",
        "identical",
    ),
    Key("sets", FIXED, "How many sets are shuffled together.", "players"),
    Key("size", FIXED, "How many cards a shuffled deal gives each player.", 5),
)
MARKET = Record(
    "`market`",
    Key("size", NUMBER, "How many cards lie face up each round.", "players + 1"),
    Key(
        "leftovers",
        Choice("bottom", "shuffle", "discard", "stay", "accumulate"),
        "Cards nobody took go under the deck, are shuffled into it, are discarded, stay, or stay and get `size` more.",
        "bottom",
    ),
)
ORDER = Record(
    "`order`",
    Key(
        "by",
        ListOf(NUMBER),
        "What decides the order of turns; later items split ties.",
        ["me.priority"],
    ),
    Key("first", Choice("lowest", "highest"), "Which end acts first.", "lowest"),
    Key(
        "ties",
        Choice("clockwise", "counterclockwise", "random", "cancel"),
        "Equal players go round from the lead, go at random, or all lose their turn.",
        "clockwise",
    ),
    Key(
        "lead", Choice("fixed", "rotate"), "Whether the lead passes left after each round.", "fixed"
    ),
)
TRIGGER = Record(
    "a trigger",
    Key("when", Choice(*EVENTS), "The event that sets it off.", required=True),
    Key("do", STEPS, "The steps that it runs.", required=True),
    Key("where", NUMBER, "It runs only for players for whom this is true.", 1),
    Key(
        "once",
        Flag(),
        "Run it for the lead alone, not for each player. Not for card events.",
        False,
    ),
    _TEXT,
)
SCORING = Record(
    "`scoring`",
    Key("winner", Choice("highest", "lowest"), "Which total wins.", "highest"),
    Key("bonuses", MapOf(NUMBER), "Points added to each player's total at the end.", {}),
    Key("tiebreak", ListOf(NUMBER), "Splits equal totals, item by item, higher first.", []),
    Key("teams", Whole(2, limits.PLAYERS), "How many teams; seats this far apart play together."),
)

_CARDS = ListOf(Word("a card's id"))
_ANSWERS = ListOf(Word("an answer"))
_SEATS = ListOf(Word("a seat such as `p1`"))
_RULES = ListOf(Line("a rule's id"))
EXPECT = Record(
    "`expect`",
    Key(
        "scores",
        ListOf(Whole()),
        "By seat, with teams too: the final scores, or `P.score` if the game is not over.",
    ),
    Key("piles", ListOf(_CARDS), "By seat, in any order."),
    Key("hands", ListOf(_CARDS), "By seat, in any order."),
    Key("market", _CARDS, "In any order."),
    Key("counters", MapOf(ListOf(Whole())), "A number, or a list by seat."),
    Key("winners", _SEATS, "Every player who shares the win."),
)
EXAMPLE_ROUND = Record(
    "a round",
    Key(
        "play",
        ListOf(Word("a character's id", nullable=True)),
        "Each seat's character; `null` for one who sits out.",
        required=True,
    ),
    Key("answers", _ANSWERS, "One for each choice and each random pick, even a forced one.", []),
)
EXAMPLE = Record(
    "an example",
    Key("players", _PLAYER_COUNT, "How many play; if left out, the length of the first `play`."),
    Key("rounds", ListOf(EXAMPLE_ROUND), "The rounds to play.", []),
    Key("expect", EXPECT, "What must be true afterwards.", required=True),
    Key("deck", _CARDS, "The top of the deck; the other cards follow in declared order.", []),
    Key("stacks", MapOf(_CARDS), "The same, for any table zone.", {}),
    Key("setup", _ANSWERS, "The answers for the `setup` event.", []),
    Key("end", _ANSWERS, "The answers for the `game_end` event.", []),
    Key(
        "shuffles",
        ListOf(_CARDS),
        "How each shuffle of two or more cards in play comes out, top first; without it, shuffles keep the order.",
        [],
    ),
    Key("ties", _SEATS, "Who wins each random tie; without it, ties go clockwise.", []),
    Key("with", _RULES, "Optional rules to switch on.", []),
    Key("without", _RULES, "Optional rules to switch off.", []),
    Key("set", ListOf(Line("`path=value`")), "Values to change, as `--set` does.", []),
)

_RULE_KEYS = (
    Key("rounds", FIXED, "How many rounds a game has.", 3),
    Key("characters", MapOf(CHARACTER), "The cards that players pick from their hands.", {}),
    Key("score_cards", MapOf(SCORE_CARD), "The cards that players collect.", {}),
    Key("players", Either(PLAYER_RANGE, ListOf(_PLAYER_COUNT)), "How many may play.", {}),
    Key(
        "params",
        MapOf(Whole()),
        "Named numbers, to use in expressions and change with `--set`.",
        {},
    ),
    Key("counters", MapOf(COUNTER), "Numbers that change in play, such as coins.", {}),
    Key("zones", MapOf(ZONE), "More places for cards.", {}),
    Key("hands", HANDS, "How the characters are dealt.", {}),
    Key("market", MARKET, "The cards turned up each round.", {}),
    Key("piles", Choice("open", "hidden"), "Whether only its owner sees a pile.", "open"),
    Key(
        "picks",
        Choice("secret", "open"),
        "All at once, or face up one by one from the lead.",
        "secret",
    ),
    Key("order", ORDER, "Who acts when.", {}),
    Key("turn", STEPS, "What each player does on their turn.", ["act"]),
    Key("actions", MapOf(STEPS), "Named lists of steps, run with `do`.", {}),
    Key("triggers", MapOf(TRIGGER), "Steps that run when something happens.", {}),
    Key("scoring", SCORING, "Who wins.", {}),
    Key(
        "words",
        MapOf(TEXT),
        "The name shown for a tag, param, bonus, trigger, action or label.",
        {},
    ),
    Key("format", Whole(FORMAT, FORMAT, "newer-format"), "The version of this language.", FORMAT),
    replace(_NAME, help="The variant's name; the file's name if left out."),
    Key("description", TEXT, "What is different about it, in a sentence."),
)
CHANGES = Record("`changes`", *_RULE_KEYS)


class _Changes(Record):
    """An optional rule is a layer of its own, so it stays partial after layering."""

    def schema(self, partial: bool) -> dict[str, object]:
        return {"$ref": "#/$defs/changes"}


OPTIONAL_RULE = Record(
    "an optional rule",
    Key("changes", _Changes("`changes`", *_RULE_KEYS), "The keys that it sets.", required=True),
    Key(
        "enabled", Flag(), "Whether it is on, unless `--with` or `--without` says otherwise.", False
    ),
    _NAME,
    Key("description", TEXT, "What it does, in a sentence."),
)
VARIANT = Record(
    "a variant",
    Key(
        "extends",
        Line("a bundled variant's name or a path"),
        "The variant to start from: a bundled name, or a path from this file.",
    ),
    *_RULE_KEYS,
    Key("optional_rules", MapOf(OPTIONAL_RULE), "Changes that can be switched on and off.", {}),
    Key("examples", MapOf(EXAMPLE, keys="title"), "Scripted games that `royals test` plays.", {}),
)
