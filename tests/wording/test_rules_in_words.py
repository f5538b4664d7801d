"""Questions, rules on cards, lasting effects and several picks, in the book and in a story."""

import re

import pytest
from helpers import classic, finished_game, narration, queen_does, run

import royals_rules as royals
from royals_rules.language.schema.verb import VERBS
from royals_rules.language.variant import rules_of
from royals_rules.support.catalogue import languages, own_templates
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.words import Words

GAIN, DRAW = [{"gain": 1}], ["draw"]
OPTIONS = {"a": GAIN, "b": DRAW}
BID = {"into": "price", "max": 3}
STEPS = [
    {"one_of": OPTIONS},
    *({"ask": {"who": who, "options": OPTIONS}} for who in ("left", "opponent", "anyone")),
    {"may": GAIN},
    {"offer": {"do": GAIN}},
    {"offer": {"do": GAIN, "else": DRAW}},
    {"offer": {"do": DRAW, "else": GAIN}},
    {"offer": {"do": GAIN, "among": "everyone"}},
    {"offer": {"do": GAIN, "where": "player.score > 1"}},
    {"offer": {"do": GAIN, "where": "me.score > 1"}},
    {"offer": {"do": [{"gain": {"amount": 1, "who": "player"}}]}},
    {"bid": BID},
    *({"bid": BID | more} for more in ({"min": 1}, {"into": "points"}, {"among": "opponents"})),
    *({"bid": BID | {"max": high}} for high in ("me.price", "player.price")),
    {"bid": BID | {"where": "player.price"}},
    *({"later": {"when": when, "do": GAIN}} for when in ("reveal", "round_end", "game_end")),
    *({"later": {"when": when, "do": GAIN}} for when in ("before_market", "round_start")),
    "protect",
    *({"protect": {"rounds": rounds}} for rounds in (2, 3, "round")),
    {"protect": {"rounds": 2, "who": "left"}},
    *({"shift_priority": amount} for amount in (2, -2, "round", "-round")),
    {"shift_priority": {"amount": 2, "who": "left"}},
    *({"revalue": {"kind": kind, "value": 2}} for kind in ("gold", "silver")),
    *({verb: {"from": "left.hand", "pick": "random"}} for verb in ("show", "peek")),
    *({verb: {"face_down": down}} for verb in ("steal", "swap") for down in (True, False)),
    *({verb: {"from": "left.pile", "to": "discard"}} for verb in ("steal", "move")),
]


def reaction(**keys):
    return {"when": "targeted", "do": ["prevent"]} | keys


CARD_TRIGGERS = [
    *(reaction(**{"while": zone}) for zone in ("hand", "played", "used", "reserve")),
    *(reaction(verbs=[name]) for name, verb in VERBS.items() if verb.aims),
    *(reaction(do=[{"lose": {"amount": 1, "who": who}}]) for who in ("me", "actor")),
    *({"when": when, "do": GAIN} for when in ("card_lost", "card_gained", "round_end")),
]


def queens_text(source, language):
    rules = rules_of(royals.load(source))
    return RuleWords(Words(rules, language)).card_text(rules.characters["queen"])


@pytest.mark.parametrize("language", languages())
def test_different_steps_and_triggers_get_different_words(language):
    shared = {"counters": {"price": {}}, "triggers": {"guarded": reaction(verbs=["steal"])}}
    characters = {f"step{n}": {"priority": 1, "action": [step]} for n, step in enumerate(STEPS)}
    on_cards = {
        f"rule{n}": {"priority": 1, "triggers": {"it": each}}
        for n, each in enumerate(CARD_TRIGGERS)
    }
    texts = []
    for cards in (characters, on_cards):
        ids = list(cards)
        for start in range(0, len(ids), 16):
            some = {id: cards[id] for id in ids[start : start + 16]}
            rules = rules_of(royals.load(classic(players=[2], characters=some, **shared)))
            wording = RuleWords(Words(rules, language))
            texts += [wording.card_text(rules.characters[id]) for id in some]
    assert len(set(texts)) == len(STEPS) + len(CARD_TRIGGERS)


@pytest.mark.parametrize("language", languages())
def test_the_shipped_verbs_that_aim_have_words_for_it(language):
    aims = {f"targeting.{name}" for name, verb in VERBS.items() if verb.aims}
    assert aims <= set(own_templates(language))


@pytest.mark.parametrize(
    ("name", "sentences"),
    [
        ("bodyguard", ["A hidden card is shown", "says nothing", "A player is targeted"]),
        ("auction", ["opened together", "their bid (highest first)"]),
        ("bluff", ["“Do you challenge the claim?”", "Protection does not keep a player"]),
        ("double_court", ["plays 2 characters", "own tied characters go in the order"]),
        ("countess", ["You must play this card if", "picks only among those", "priority add up"]),
        ("market_crash", ["While this card is in the news", "A new value holds"]),
        ("packet_draft", ["passes the rest to the left"]),
        ("relics", ["once for each copy that lies", "for each Pearl card"]),
    ],
)
def test_a_rulebook_states_the_rules_that_apply_and_no_others(name, sentences, monkeypatch):
    monkeypatch.setattr("royals_rules.present.printing.worked_round._GAMES_TRIED", 1)
    book, plain = (" ".join(run(f"rules {each}").stdout.split()) for each in (name, "classic"))
    assert [sentence for sentence in sentences if sentence not in book or sentence in plain] == []


def test_show_lists_a_cards_trigger_and_who_cannot_win():
    shown = run("show relics --set 'scoring.cannot_win=me.points < 0'").stdout
    assert "scoring.cannot_win" in shown
    assert "While this card is in your pile" in shown


def test_an_authors_text_stands_for_a_cards_triggers_unless_they_have_their_own():
    triggers = {"a": reaction(), "b": reaction(text="Never robbed.")}
    source = classic(characters={"queen": {"text": "She reigns.", "triggers": triggers}})
    assert queens_text(source, "en") == "She reigns. Never robbed."


def test_the_player_who_sets_a_trigger_off_is_named_only_if_it_refers_to_them():
    toll, wall = (
        queens_text(classic(characters={"queen": {"triggers": {"a": each}}}), "en")
        for each in (reaction(do=[{"lose": {"amount": 1, "who": "actor"}}]), reaction())
    )
    assert toll.endswith("when another player targets you, make the attacker lose 1 point.")
    assert "attacker" not in wall


def story(source, seed=0):
    variant = royals.load(source)
    return narration(variant, finished_game(variant, 2, seed))


def test_steps_that_were_put_off_are_told_under_their_rule_and_then_end():
    later = {"later": {"when": "round_end", "do": [{"gain": 3}]}}
    wage = {"when": "round_end", "once": True, "do": GAIN}
    told = story(
        classic(rounds=1, turn=[later], order={"by": ["me.seat"]}, triggers={"wage": wage})
    )
    assert told[4].endswith("will do this when a round next ends: gains 3 points.")
    assert told[6:9] == [
        "From an earlier turn: Seat 1 gains 3 points.",
        "From an earlier turn: Seat 2 gains 3 points.",
        "Wage: Seat 1 gains 1 point.",
    ]
    assert story(classic(rounds=1, turn=[later]))[8].startswith("Left over")


@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        ({"protect": {"rounds": 2}}, "Seat 1 is protected until the end of round 2."),
        ({"shift_priority": -3}, "Seat 1's priority will be 3 lower at the next reveal."),
        ({"revalue": {"kind": "gold", "value": 9}}, "Gold is now worth 9, not 3."),
        ({"ask": {"who": "left", "options": {"bow": GAIN}}}, "Seat 2 chooses “bow”."),
        (
            {"ask": {"who": "left", "prompt": "Well?", "options": {"bow": GAIN}}},
            r"Seat 2, asked “Well\?”, answers “bow”.",
        ),
        ({"offer": {"do": GAIN}}, "Seat 2 says (yes|no) to seat 1."),
    ],
)
def test_each_effect_is_told(step, sentence):
    told = story(classic(triggers={"rule": {"when": "setup", "once": True, "do": [step]}}))
    assert re.fullmatch(f"Rule: {sentence}", told[1])


def test_a_revalued_card_is_told_at_its_new_value():
    rise = {"when": "setup", "once": True, "do": [{"revalue": {"kind": "copper", "value": 9}}]}
    told = " ".join(story(classic(triggers={"rise": rise}, score_cards={"copper": {"copies": 90}})))
    assert "Copper (9)" in told
    assert "Copper (1)" not in told
    assert "Copper at 9" in told


def test_a_barred_player_is_named_and_causes_no_tiebreak():
    level = {
        "characters": {id: {"hand_value": 0} for id in rules_of(royals.load("classic")).characters}
    }
    scoring = {"cannot_win": "me.seat == 1", "tiebreak": ["me.seat"]}
    told = story(classic(turn=GAIN, scoring=scoring, **level))
    assert told[-2:] == ["Seat 1 cannot win.", "Seat 2 wins."]


@pytest.mark.parametrize("id", ["chalice", "chalice.triple"])
def test_until_finds_a_cards_trigger(id):
    told = run(f"watch relics --until {id} --bots random --seed 1").stdout
    marked = [line for line in told.splitlines() if line.startswith("*")]
    assert marked
    assert all(line.startswith("* Chalice (Triple): ") for line in marked)


def queen(**keys):
    return classic(characters={"queen": keys})


def asks(prompt):
    return [{"may": GAIN, "prompt": prompt}]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (classic(), classic(picks={"count": 2}, rounds=3), "picks 2 characters"),
        (*(classic(hands={"deal": deal}) for deal in ("shuffled", "draft")), "secret packet of 5"),
        (*(classic(hands={"deal": "draft", "size": size}) for size in (4, 3)), "packet of 3"),
        (classic(), classic(scoring={"cannot_win": "me.points < 0"}), "cannot win if"),
        (classic(), queen(must_play="round == 2"), "must play this card if it is round 2"),
        (queen(must_play="round == 2"), classic(), "no longer has this rule"),
        (classic(), classic(score_cards={"gold": {"bonus": 2}}), "Gold has a new rule. At the end"),
        (classic(), queen(triggers={"a": reaction()}), "The Queen has a new rule."),
        (queen(triggers={"a": reaction()}), classic(), "The Queen no longer has this rule."),
        (*(queen(triggers={"a": reaction(verbs=[v])}) for v in ("swap", "steal")), "changed rule"),
        (*(queen(triggers={"a": reaction(text=text)}) for text in "AB"), "different printed text"),
        (
            *(queen(triggers=dict.fromkeys(ids, reaction())) for ids in ("ab", "ba")),
            "different order",
        ),
        (queen_does("steal"), queen_does({"steal": {"face_down": True}}), "(face down)"),
        (queen_does("protect"), queen_does({"protect": {"rounds": 2}}), "for 2 rounds"),
        (*(queen(action=asks(prompt)) for prompt in "AB"), "Queen asks its question in different"),
        (*(classic(turn=asks(prompt)) for prompt in "AB"), "asked in different words"),
        (*(classic(actions={"x": asks(prompt)}) for prompt in "AB"), "“x” asks its question"),
        (*(queen(triggers={"a": reaction(do=asks(p))}) for p in "AB"), "“Queen (A)” asks"),
    ],
)
def test_diff_tells_each_change_once(old, new, said):
    [change] = royals.diff(old, new).changes
    assert said in change


def test_a_tiebreak_with_a_minus_sign_is_won_by_the_lower_number():
    variant = royals.load(
        {"extends": "classic", "scoring": {"tiebreak": ["highest(me.pile)", "-me.position"]}}
    )
    assert (
        RuleWords(Words(rules_of(variant)))
        .tiebreak()
        .startswith(
            "Equal totals are split by the highest value in their pile, higher first, "
            "then by their place in the order, lower first;"
        )
    )
