"""The keys of a variant file. The schema and the reference page are made from these."""

from dataclasses import replace

from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.containers import (
    ANY_VALUE,
    CONDITION,
    FROM_0,
    FROM_1,
    TEXT,
    Editable,
    Either,
    Key,
    ListOf,
    MapOf,
    Record,
)
from royals_rules.language.schema.example_keys import EXAMPLE, PLAYER_COUNT
from royals_rules.language.schema.forms import (
    ID,
    NUMBER,
    Choice,
    Decimal,
    Flag,
    Formula,
    FreeText,
    OpenChoice,
    Whole,
    Word,
)
from royals_rules.language.schema.guesses import A_LIST, A_NUMBER, ANYTHING, SOMEONES, Guess
from royals_rules.language.schema.step_form import OWN_WORDING, STEPS, StepsOrRecord
from royals_rules.support import limits
from royals_rules.support.messages import Message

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
    "targeted": "Before a step of another player, `actor`, does to `me` what protection would stop.",
}
# Each event of a pile, with that of the card which moves. Only a score card has the second.
PILE_EVENTS = {"card_lost": "this_lost", "card_gained": "this_gained"}
OWN_EVENTS = {
    "this_lost": "After a step has moved this very copy out of `me`'s pile; `actor` did it.",
    "this_gained": "After a step has moved this very copy into `me`'s pile; `actor` did it.",
}
CARD_EVENTS = (*PILE_EVENTS, *OWN_EVENTS)
TARGETED = "targeted"
LATER_EVENTS = ("before_market", "round_start", "reveal", "round_end", "game_end")

WRONG_EVENTS = (
    Guess("end_of_round|round_ends?|after_round|end_round", means="round_end"),
    Guess("start_of_round|each_round|every_round|new_round", means="round_start"),
    Guess("end_of_game|end_game|end|scoring", means="game_end"),
)
_WRONG_TRIGGER_EVENTS = (
    Guess("attack(ed)?|target|aimed_at|threatened|reaction", means=TARGETED),
    Guess("steal|stolen|stolen_from|robbed|theft", "robbed"),
    Guess("play|played|on_play|picked|revealed", "played"),
    Guess("gained|taken|drawn|acquired", means="card_gained"),
    Guess("lost|discarded", "lost"),
    Guess("(my_)?turn(_start|_end)?|(start|end)_of_turn", "turn_event"),
    Guess("next_round|next_turn|later", "next_round_trigger"),
    Guess("always|passive", "passive"),
)
_WRONG_CARD_KEYS = (
    Guess("reactions?|reacts?|response|interrupt|blocks?", "reaction"),
    Guess("on|when|while|do|verbs|on_[a-z_]+|when_[a-z_]+", "card_trigger"),
    Guess("passive|ongoing|permanent", "passive"),
)
_ABILITY = "ability|abilities|effects?|power"

FIXED = Formula(Message("schema.wanted.fixed"))
_NAME = Key("name", TEXT, "The name shown to players.")
_COPIES = Key("copies", FIXED, "How many there are.", default=1, editable=FROM_1)
_TAGS = Key("tags", ListOf(ID), "Labels that expressions test, as in `card.cursed`.", default=[])
_PER = Key(
    "per", Choice("player", "table"), "One for each player, or one for all.", default="player"
)
PLAYER_RANGE = Record(
    "`players`",
    Key("min", PLAYER_COUNT, "The fewest players.", default=2),
    Key("max", PLAYER_COUNT, "The most players.", default=6),
)
COUNTER = Record(
    Message("schema.record.counter"),
    _NAME,
    Key("start", FIXED, "Its value at the start.", default=0, editable=FROM_0),
    Key(
        "per",
        Choice("player", "table", "character"),
        "One for each player, one for all, or one for each kind of character.",
        default="player",
    ),
    Key(
        "seen_by",
        Choice("all", "owner"),
        "Who knows its value.",
        default="all",
        synonyms=("secret", "hidden"),
    ),
    Key(
        "holds",
        Choice("numbers", "characters", "score_cards"),
        "A number, or else one kind of card or `none`.",
        default="numbers",
    ),
)
ZONE = Record(
    Message("schema.record.zone"),
    _NAME,
    _PER,
    Key("seen_by", Choice("all", "owner", "nobody"), "Who sees the cards in it.", default="all"),
    Key("holds", Choice("score_cards", "characters"), "The cards it takes.", default="score_cards"),
    Key("scores", Flag(), "Whether its cards count towards their owner's score.", default=False),
)
_WHEN = Key(
    "when",
    OpenChoice(*EVENTS).guessing(*WRONG_EVENTS, *_WRONG_TRIGGER_EVENTS),
    Message("schema.required.when"),
    required=True,
    synonyms=("on", "event", "at"),
)
_DO = Key(
    "do",
    STEPS,
    Message("schema.required.do"),
    required=True,
    synonyms=("then", "steps", "action", "effect"),
)
_WHERE = Key(
    "where",
    NUMBER,
    "It runs only for players for whom this is true.",
    default=1,
    synonyms=("if", "condition"),
    editable=CONDITION,
)
_VERBS = Key(
    "verbs",
    ListOf(ID),
    "For `targeted`: only steps with one of these verbs.",
    synonyms=("against",),
)
_OPTIONAL = Guess("optional|may|prompt", "optional_trigger")
_UNNAMED_TRIGGERS = Guess(A_LIST, "trigger_list")
CARD_TRIGGER = Record(
    Message("schema.record.trigger"),
    replace(_WHEN, form=OpenChoice(*EVENTS, *OWN_EVENTS).guessing(*_WHEN.form.guesses)),
    _DO,
    _WHERE,
    Key(
        "while",
        ID.guessing(
            Guess(SOMEONES, "bare_zone"),
            Guess(A_LIST, "one_zone"),
            Guess(ANYTHING, "while_condition"),
        ),
        "The zone that the card must lie in: by default `played` for a character, and `pile` for a score card.",
        synonyms=("zone", "in", "from", "while_in"),
    ),
    _VERBS,
    OWN_WORDING,
    wrong_keys=(_OPTIONAL, Guess("once|uses|limit|once_per_[a-z]+", "card_once")),
)
_CARD_TRIGGERS = Key(
    "triggers",
    MapOf(CARD_TRIGGER).guessing(_UNNAMED_TRIGGERS),
    "Its own rules, which run for each copy. `this` names the copy.",
    default={},
    editable=ANY_VALUE,
)
_STATS = Key(
    "stats",
    MapOf(FIXED),
    "Named numbers, which expressions read as in `card.cost`.",
    default={},
    editable=FROM_0,
)
FULL_SETS = Record(
    "`sets`",
    Key("of", FIXED, "How many copies make a set.", required=True, synonyms=("size", "count")),
    Key(
        "points",
        FIXED,
        "What each full set scores.",
        required=True,
        synonyms=("value",),
        editable=ANY_VALUE,
    ),
)
_SETS = Key(
    "sets",
    Either(FULL_SETS, ListOf(FIXED)),
    "What 1, 2, 3… copies score together at the end; the last number holds for any more.",
)
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
PICTURE = FreeText(Message("schema.wanted.picture"))
BACKS = Record(
    "`backs`",
    Key("characters", PICTURE, "The picture on the back of each character."),
    Key("score_cards", PICTURE, "The picture on the back of each score card."),
)
LOOKS = (
    Key(
        "art",
        PICTURE,
        "A PNG, JPEG or SVG file, in or under the folder of the file that names it.",
    ),
    Key(
        "color", FreeText(Message("schema.wanted.color")), 'A common name, or a code: `"#aa3355"`.'
    ),
    Key("flavor", TEXT, "A line that sets the mood, printed apart from the rules."),
    Key("description", TEXT, "Your own words on it, printed beside its rules."),
)
SCORE_CARD = Record(
    Message("schema.record.score_card"),
    Key(
        "value",
        FIXED.guessing(Guess(r"(?s).*\b(me|round|count|total|kinds|this)\b.*", "changing_value")),
        "What it scores.",
        default=0,
        editable=ANY_VALUE,
    ),
    _COPIES,
    _NAME,
    OWN_WORDING,
    _TAGS,
    _STATS,
    _SETS,
    Key(
        "values",
        ListOf(Word(Message("schema.wanted.values"))),
        "In place of `value`: one kind for each of these, with its value after its id.",
    ),
    Key("start", ID, "The table zone that it starts in.", default="deck"),
    Key(
        "bonus",
        NUMBER,
        "What each copy adds to the final score of its holder, `me`.",
        synonyms=("set_bonus", "end_bonus"),
        editable=ANY_VALUE,
    ),
    _CARD_TRIGGERS,
    *LOOKS,
    wrong_keys=(
        *_WRONG_CARD_KEYS,
        Guess(f"actions?|{_ABILITY}", "score_card_action"),
        Guess("must_play|playable|priority|hand_value", "never_played"),
    ),
)
CHARACTER = Record(
    Message("schema.record.character"),
    Key("priority", NUMBER, Message("schema.required.priority"), required=True, editable=ANY_VALUE),
    Key(
        "hand_value",
        NUMBER,
        "What it scores if it is still in hand at the end.",
        default=0,
        editable=ANY_VALUE,
    ),
    Key("action", STEPS, "What it does when its player performs `act`.", default=[]),
    _NAME,
    OWN_WORDING,
    replace(_COPIES, help="How many there are in one set."),
    _TAGS,
    _STATS,
    _SETS,
    Key(
        "playable",
        NUMBER,
        "It may be picked only while this is true.",
        default=1,
        editable=CONDITION,
    ),
    Key(
        "must_play",
        NUMBER,
        "While this is true of a playable character in hand, only such characters may be picked.",
        default=0,
        synonyms=("mandatory", "forced", "must"),
        editable=CONDITION,
    ),
    _CARD_TRIGGERS,
    *LOOKS,
    wrong_keys=(*_WRONG_CARD_KEYS, Guess(_ABILITY, "ability"), Guess("bonus", "character_bonus")),
)
PICKS = Record(
    "`picks`",
    Key(
        "count",
        FIXED,
        "How many characters each player picks in a round.",
        default=1,
        synonyms=("number", "cards", "size", "per_round"),
    ),
    Key(
        "open",
        Flag(),
        "Whether they are picked face up, one card at a time from the lead, and not all at once.",
        default=False,
        synonyms=("face_up", "public"),
    ),
    Key(
        "reveal",
        Choice("together", "on_turn"),
        "Whether secret picks are shown all at once, or each as its turn begins.",
        default="together",
    ),
    wrong_keys=(
        Guess("secret|hidden|sealed|face_down", "secret_picks"),
        Guess("min|max|up_to", "fixed_picks"),
    ),
)
SHORT_PICKS = {"secret": False, "open": True}  # each stands for a value of `open`
HANDS = Record(
    "`hands`",
    Key(
        "deal",
        Choice("identical", "shuffled", "draft", "none"),
        "One set each, a deal from shuffled sets, such a deal drafted card by card, or all left in `reserve`.",
        default="identical",
    ),
    Key("sets", FIXED, "How many sets are shuffled together.", default="players"),
    Key(
        "size",
        FIXED,
        "How many cards a shuffled deal or a draft gives each player.",
        default=5,
        editable=FROM_1,
    ),
    wrong_keys=(Guess("draft|drafted", "draft"), Guess("pass|direction|keep", "draft_passing")),
).guessing(Guess("(?P<deal>identical|shuffled|draft|none)", "deal"), Guess(A_NUMBER, "hand_size"))
MARKET = Record(
    "`market`",
    Key(
        "size",
        NUMBER,
        "How many cards lie face up each round.",
        default="players + 1",
        editable=FROM_1,
    ),
    Key(
        "leftovers",
        Choice("bottom", "shuffle", "discard", "stay", "accumulate"),
        "Cards nobody took go under the deck, are shuffled into it, are discarded, stay, or stay and get `size` more.",
        default="bottom",
        editable=ANY_VALUE,
    ),
)
ORDER = Record(
    "`order`",
    Key(
        "by",
        ListOf(NUMBER),
        "What decides the order of turns; later items split ties.",
        default=["me.priority"],
    ),
    Key(
        "first",
        Choice("lowest", "highest"),
        "Which end acts first.",
        default="lowest",
        editable=ANY_VALUE,
    ),
    Key(
        "ties",
        Choice("clockwise", "counterclockwise", "random", "cancel"),
        "Equal players go round from the lead, go at random, or all lose their turn.",
        default="clockwise",
        editable=ANY_VALUE,
    ),
    Key(
        "lead",
        Choice("fixed", "rotate"),
        "Whether the lead passes left after each round.",
        default="fixed",
        editable=ANY_VALUE,
    ),
    Key(
        "text", TEXT, "Your own wording, shown in place of the sentence made from `by` and `first`."
    ),
)
TRIGGER = Record(
    Message("schema.record.trigger"),
    _WHEN,
    _DO,
    _WHERE,
    Key(
        "once",
        Flag(),
        "Run it for the lead alone, not for each player. Not for card events or `targeted`.",
        default=False,
    ),
    _VERBS,
    OWN_WORDING,
    wrong_keys=(_OPTIONAL, Guess("while|card", "while_off_card")),
)
BONUS = Record(
    Message("schema.record.bonus"),
    Key(
        "value",
        NUMBER,
        "The points that it adds.",
        required=True,
        synonyms=("amount", "points"),
        editable=ANY_VALUE,
    ),
    Key("text", TEXT, "Your own wording, shown in place of the sentence made from `value`."),
)
MAJORITY = Record(
    Message("schema.record.majority"),
    Key("of", NUMBER, "What is compared, as in `count(me.pile)`.", required=True),
    Key(
        "points",
        ListOf(FIXED),
        "For the most, the second most, and so on.",
        required=True,
        editable=ANY_VALUE,
    ),
    Key(
        "fewest",
        Flag(),
        "Whether the least comes first. Only then does 0 score.",
        default=False,
        synonyms=("least", "lowest"),
    ),
    Key(
        "ties",
        Choice("share", "split", "all", "none"),
        "Those who tie share all the places that they fill, share the best of them, each get it, or get nothing.",
        default="share",
        editable=ANY_VALUE,
    ),
    Key("where", NUMBER, "Only those for whom this is true take part.", default=1),
    Key("text", TEXT, "Your own wording, shown in place of the sentences made from these keys."),
)
SCORING = Record(
    "`scoring`",
    Key("winner", Choice("highest", "lowest"), "Which total wins.", default="highest"),
    Key(
        "bonuses",
        MapOf(Either(BONUS, NUMBER)),
        "Points added to each player's total at the end. An expression alone is short for its `value`.",
        default={},
        editable=ANY_VALUE,
    ),
    Key(
        "sets",
        _SETS.form,
        "What the copies of each score card score together, unless it has `sets` of its own.",
    ),
    Key(
        "majorities",
        MapOf(MAJORITY),
        "Points at the end for having the most, or the least, of something.",
        default={},
    ),
    Key(
        "tiebreak",
        ListOf(NUMBER),
        "Splits equal totals, item by item, higher first.",
        default=[],
        editable=Editable(
            additions=("highest(me.pile)", "-me.position", "count(me.pile)", "-count(me.pile)")
        ),
    ),
    Key("teams", Whole(2, limits.PLAYERS), "How many teams; seats this far apart play together."),
    Key(
        "cannot_win",
        NUMBER,
        "Players for whom this is true cannot win, unless it is true of all.",
        synonyms=("lose_if", "disqualify", "disqualified"),
    ),
    wrong_keys=(Guess("can_win|must_have|requires?|qualify", "can_win"),),
)

ACTION = StepsOrRecord(
    Message("schema.record.action"),
    Key(
        "with",
        ListOf(ID),
        "The names of its arguments: players, cards, kinds or numbers.",
        default=[],
    ),
    OWN_WORDING,
)
PHASE = Record(
    Message("schema.record.phase"),
    Key("turn", STEPS, "What each player does in it.", default=[], synonyms=("do", "steps")),
    Key(
        "order",
        Choice("same", "reverse", "clockwise"),
        "That of the turns, its reverse, or clockwise from the lead.",
        default="same",
        editable=ANY_VALUE,
    ),
    _NAME,
    OWN_WORDING,
)
MATCH = Record(
    "`match`",
    Key("games", FIXED, "How many games it has, at most.", required=True, editable=FROM_1),
    Key("until", NUMBER, "It ends after a game if this is true of anyone."),
    Key(
        "score",
        NUMBER,
        "Each player's result, of which the highest wins. If left out, the sum of their final scores.",
    ),
    Key(
        "tiebreak", ListOf(NUMBER), "Splits equal results, item by item, higher first.", default=[]
    ),
    Key("keep", ListOf(ID), "The counters and zones that carry over.", default=[]),
    Key(
        "lead",
        Choice("fixed", "rotate", "winner"),
        "Who leads each game: seat 1, each seat in turn, or the last winner.",
        default="fixed",
        editable=ANY_VALUE,
    ),
).guessing(Guess(A_NUMBER, "match_games"))

MEASURE = Record(
    Message("schema.record.measure"),
    Key(
        "value",
        NUMBER,
        "What is worked out at the end. A condition gives a share.",
        required=True,
        synonyms=("if", "where", "when"),
    ),
    Key(
        "of",
        Choice("players", "winners", "game"),
        "The mean over all players or over the winners, or once for the game, with the lead as `me`.",
        default="players",
    ),
    replace(_NAME, help="The name shown in results."),
)
AIM = Record(
    Message("schema.record.aim"),
    Key("min", Decimal(), "The least that it should be.", synonyms=("at_least", "above", "from")),
    Key("max", Decimal(), "The most that it should be.", synonyms=("at_most", "below", "to")),
    Key(
        "players",
        ListOf(PLAYER_COUNT),
        "The numbers of players at which it holds; all, if left out.",
        default=[],
    ),
)

_RULE_KEYS = (
    Key("rounds", FIXED, "How many rounds a game has.", default=3, editable=FROM_1),
    Key(
        "characters", MapOf(CHARACTER), "The cards that players pick from their hands.", default={}
    ),
    Key("score_cards", MapOf(SCORE_CARD), "The cards that players collect.", default={}),
    Key("players", Either(PLAYER_RANGE, ListOf(PLAYER_COUNT)), "How many may play.", default={}),
    Key(
        "params",
        MapOf(Whole()),
        "Named numbers, to use in expressions and change with `--set`.",
        default={},
        editable=ANY_VALUE,
    ),
    Key("counters", MapOf(COUNTER), "Numbers that change in play, such as coins.", default={}),
    Key("zones", MapOf(ZONE), "More places for cards.", default={}),
    Key("hands", HANDS, "How the characters are dealt.", default={}),
    Key("market", Either(MARKET, Choice("none")), "The cards turned up each round.", default={}),
    Key("piles", Choice("open", "hidden"), "Whether only its owner sees a pile.", default="open"),
    Key(
        "picks",
        Either(
            PICKS,
            Choice(*SHORT_PICKS, "none").guessing(
                Guess(A_NUMBER, "pick_count"),
                Guess("hidden|sealed|face_down|simultaneous", means="secret"),
                Guess("draft", "draft"),
                Guess("on_turn|in_turn", "on_turn"),
            ),
        ),
        "How characters are picked. `secret` and `open` are short for a value of `open`; with `none`, nobody picks.",
        default="secret",
    ),
    Key("order", ORDER, "Who acts when.", default={}),
    Key("turn", STEPS, "What each player does on their turn.", default=["act"]),
    Key("turn_text", TEXT, "Your own wording, shown in place of the sentences made from `turn`."),
    Key("phases", MapOf(PHASE), "Further passes round the table, after the turns.", default={}),
    Key("actions", MapOf(ACTION), "Named lists of steps, run with `do`.", default={}),
    Key(
        "triggers",
        MapOf(TRIGGER).guessing(_UNNAMED_TRIGGERS),
        "Steps that run when something happens.",
        default={},
        editable=ANY_VALUE,
    ),
    Key("scoring", SCORING, "Who wins.", default={}),
    Key("match", MATCH, "Several games that count as one."),
    Key("measures", MapOf(MEASURE), "Figures of your own, taken from each game.", default={}),
    Key(
        "aims",
        MapOf(AIM, keys="figure"),
        "What you want of a metric, a measure, `play_rate.ID` or `take_rate.ID`.",
        default={},
        synonyms=("goals", "targets"),
    ),
    Key(
        "locked",
        ListOf(Word(Message("schema.wanted.path"))),
        "Paths that no remedy or proposal may change, nor anything under them.",
        default=[],
        synonyms=("keep", "lock"),
    ),
    Key(
        "words",
        MapOf(TEXT),
        "The name shown for a tag, stat, param, bonus, majority, trigger, action, argument or label.",
        default={},
    ),
    Key("icons", MapOf(PICTURE), "Small pictures, which a text shows as `{icon:ID}`.", default={}),
    Key("backs", BACKS, "Pictures for the backs of the cards.", default={}),
    Key(
        "format",
        Whole(FORMAT, FORMAT, "newer-format"),
        "The version of this language.",
        default=FORMAT,
    ),
    replace(_NAME, help="The variant's name; the file's name if left out."),
    Key("description", TEXT, "What is different about it, in a sentence."),
)
_WRONG_RULE_KEYS = (
    Guess("reactions?|responses|interrupts", "reaction"),
    Guess("draft|drafting", "draft"),
    Guess("auctions?|bids?|bidding", "auction"),
    Guess("solo|solitaire|automa", "solo"),
)
CHANGES = Record("`changes`", *_RULE_KEYS)


class _Changes(Record):
    """An optional rule is a layer of its own, so it stays partial after layering."""

    def schema(self, partial: bool) -> dict[str, object]:
        return {"$ref": "#/$defs/changes"}


OPTIONAL_RULE = Record(
    Message("schema.record.optional_rule"),
    Key(
        "changes",
        _Changes("`changes`", *_RULE_KEYS, wrong_keys=_WRONG_RULE_KEYS),
        Message("schema.required.changes"),
        required=True,
    ),
    Key(
        "enabled",
        Flag(),
        "Whether it is on, unless `--with` or `--without` says otherwise.",
        default=False,
    ),
    _NAME,
    Key("description", TEXT, "What it does, in a sentence."),
)
_SHEET_PATH = FreeText(Message("schema.wanted.sheet"))
SHEET = Record(
    Message("schema.record.sheet"),
    Key("file", _SHEET_PATH, Message("schema.required.file"), required=True, synonyms=("path",)),
    Key("tab", FreeText(Message("schema.wanted.text")), "The one tab of a workbook to read."),
    Key(
        "columns",
        MapOf(Word(Message("schema.wanted.column"), nullable=True), keys="title"),
        "The key that each of these headings stands for, or `null` for a column to leave unread.",
    ),
)
SHEET_LINK = Either(SHEET, _SHEET_PATH)
VARIANT = Record(
    Message("schema.record.variant"),
    Key(
        "extends",
        FreeText(Message("schema.wanted.parent")),
        "The variant to start from: a bundled name, or a path from this file.",
    ),
    Key(
        "sheets",
        ListOf(SHEET_LINK),
        "CSV, TSV or XLSX files that list cards, laid under this file as a parent would be.",
    ),
    *_RULE_KEYS,
    Key(
        "optional_rules",
        MapOf(OPTIONAL_RULE),
        "Changes that can be switched on and off.",
        default={},
    ),
    Key(
        "examples",
        MapOf(EXAMPLE, keys="title"),
        "Scripted games that `royals test` plays.",
        default={},
    ),
    wrong_keys=_WRONG_RULE_KEYS,
)


def needs_priorities(document: Node) -> bool:
    """Return whether characters are picked, and then put in order by their priorities."""
    top = VARIANT.filled(document)
    by_priority = any(
        "priority" in str(key.value) for key in ORDER.filled(top["order"])["by"].items()
    )
    return top["picks"].value != "none" and by_priority
