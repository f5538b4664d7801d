"""The keys of a scripted example."""

from royals_rules.language.schema.containers import ItemOrList, Key, ListOf, MapOf, Record
from royals_rules.language.schema.forms import FreeText, Whole, Word
from royals_rules.language.schema.guesses import Guess
from royals_rules.support import limits
from royals_rules.support.messages import Message

PLAYER_COUNT = Whole(limits.MIN_PLAYERS, limits.PLAYERS, "limit-players").guessing(
    Guess("1|solo", "solo")
)
_CARDS = ListOf(Word(Message("schema.wanted.card")))
_ANSWERS = ListOf(Word(Message("schema.wanted.answer")))
_SEATS = ListOf(Word(Message("schema.wanted.seat")))
_RULES = ListOf(FreeText(Message("schema.wanted.rule")))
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
    Key(
        "zones",
        MapOf(_CARDS, keys="title"),
        "The cards of any zone, such as `p1.vault` or `discard`, in any order.",
    ),
    Key(
        "counters",
        MapOf(ListOf(Word(Message("schema.wanted.count"), nullable=True))),
        "One value for all, or a list by seat or by character. `none` is no kind.",
    ),
    Key("winners", _SEATS, "Every player who shares the win."),
)
EXAMPLE_ROUND = Record(
    Message("schema.record.round"),
    Key(
        "play",
        ListOf(ItemOrList(Word(Message("schema.wanted.character"), nullable=True))),
        "Each seat's character; `null` for one who sits out. Leave it out if nobody picks.",
        default=[],
    ),
    Key(
        "answers",
        _ANSWERS,
        "One for each choice and each random pick, even a forced one.",
        default=[],
    ),
)
EXAMPLE = Record(
    Message("schema.record.example"),
    Key("players", PLAYER_COUNT, "How many play; if left out, the length of the first `play`."),
    Key("rounds", ListOf(EXAMPLE_ROUND), "The rounds to play.", default=[]),
    Key("expect", EXPECT, Message("schema.required.expect"), required=True),
    Key(
        "deck", _CARDS, "The top of the deck; the other cards follow in declared order.", default=[]
    ),
    Key("stacks", MapOf(_CARDS), "The same, for any table zone.", default={}),
    Key("setup", _ANSWERS, "The answers for a draft, and then for the `setup` event.", default=[]),
    Key("end", _ANSWERS, "The answers for the `game_end` event.", default=[]),
    Key(
        "shuffles",
        ListOf(_CARDS),
        "How each shuffle of two or more cards in play comes out, top first; without it, shuffles keep the order.",
        default=[],
    ),
    Key("ties", _SEATS, "Who wins each random tie; without it, ties go clockwise.", default=[]),
    Key("with", _RULES, "Optional rules to switch on.", default=[]),
    Key("without", _RULES, "Optional rules to switch off.", default=[]),
    Key(
        "set",
        ListOf(FreeText(Message("schema.wanted.override"))),
        "Values to change, as `--set` does.",
        default=[],
    ),
)
