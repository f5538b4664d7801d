import re
import shutil
from pathlib import Path
from string import Formatter

import pytest
from grammar import random_variant
from helpers import (
    BUNDLED,
    classic,
    finished_game,
    generated_variant,
    narration,
    queen_does,
    random_game,
    run,
    run_json,
    write,
)

import royals_rules as royals
from royals_rules.bytecode.signals import Reason, Signal
from royals_rules.game.events import Event
from royals_rules.game.record import moves_of, replayed
from royals_rules.language.schema.keys import CARD_EVENTS, EVENTS
from royals_rules.language.variant import program_of, rules_of
from royals_rules.support.catalogue import CATALOGUES, catalogue, languages, own_templates
from royals_rules.wording.narration import TELLERS, UNTOLD
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.words import Words


@pytest.mark.snapshots
@pytest.mark.parametrize("name", BUNDLED)
def test_transcript(name, snapshot):
    assert run(f"watch {name} --seed 1 --bots greedy,random").stdout == snapshot


def fields(language):
    found = {}
    for key, template in catalogue(language).items():
        names = {name for _, name, _, _ in Formatter().parse(template) if name}
        found.setdefault(re.sub(r"\.(one|other)$", "", key), set()).update(names)
    return found


ENGLISH_GAME = (CATALOGUES / "en" / "game.yaml").read_text("utf-8")
GAME_SECTIONS = set(re.findall(r"^\w+", ENGLISH_GAME, re.MULTILINE))
GAME_KEYS = {key for key in fields("en") if key.partition(".")[0] in GAME_SECTIONS}


@pytest.mark.parametrize("language", languages())
def test_every_verb_event_and_expression_has_wording(language):
    assert fields(language) == fields("en")
    assert {re.sub(r"\.(one|other)$", "", key) for key in own_templates(language)} >= GAME_KEYS
    plain_signals = {signal.name.lower() for signal in Signal} - {*TELLERS, *UNTOLD}
    assert {f"tell.{name}" for name in plain_signals} <= set(own_templates(language))
    keys = [f"events.{event}{'.unnamed' * (event in CARD_EVENTS)}" for event in EVENTS] + [
        f"tell.because.{reason.name.lower()}" for reason in Reason
    ]
    assert set(keys) <= set(catalogue(language))
    # test_invariants shows that these variants use every verb and form of expression.
    for seed in range(60):
        variant = generated_variant(seed)
        said = [
            text
            for _, text in RuleWords(Words(rules_of(variant), language), authored=False)
            .statements()
            .values()
        ]
        said += narration(variant, finished_game(variant, seed=seed), seed % 2, language)
        assert not re.search(r"[{}=*<>]|None|\w\.\w", " ".join(said))


def test_a_plain_signal_needs_only_its_sentence(monkeypatch):
    monkeypatch.setitem(catalogue("en"), "tell.bows", "{who} bows")
    variant = royals.load("classic")
    driver = finished_game(variant)
    driver.events.insert(0, Event("bows", driver.events[0].site, seat=2))
    assert narration(variant, driver)[0] == "Seat 2 bows."


def test_a_third_language_needs_only_a_catalogue(monkeypatch, tmp_path):
    catalogues = Path(shutil.copytree(CATALOGUES, tmp_path / "catalogues"))
    (catalogues / "xx").mkdir()
    write(ENGLISH_GAME.replace("Round {number}", "Runde {number}"), catalogues / "xx/game.yaml")
    monkeypatch.setattr("royals_rules.support.catalogue.CATALOGUES", catalogues)
    assert "Runde 1" in run("watch classic --lang xx").stdout
    run("print classic --lang xx --out cards.pdf")
    assert "`xx`" in run("watch classic --lang yy", 1).stderr


def with_unique_cards(source):
    """Each score card becomes a kind of its own, so that a name stands for one card."""
    rules = royals.load(source).to_dict()
    for kind in rules["score_cards"].values():
        kind["copies"] = 1
    rules["score_cards"] |= {
        f"extra{number}": {"value": number % 5, "copies": 1} for number in range(30)
    }
    for section in ("score_cards", "characters"):
        for id, kind in rules[section].items():
            kind["name"] = f"<{id}>"
    return royals.load(rules)


HIDING = [
    "spy",
    "draft",
    "secret_goals",
    {
        "extends": "spy",
        "turn": [
            "draw",
            "act",
            {"give": {"pick": "random"}},
            {"choose_card": {"from": "me.pile", "as": "it"}},
        ],
    },
    *map(random_variant, range(25)),
]


@pytest.mark.parametrize("source", HIDING, ids=range(len(HIDING)))
def test_a_seat_is_never_told_of_a_card_or_pick_that_it_has_not_seen(source):
    variant = with_unique_cards(source)
    cards = set(rules_of(variant).score_cards)
    seat = 1 + HIDING.index(source) % 2
    seen = set()
    for driver in random_game(variant, variant.players[-1], seat):
        if driver.is_dealing and driver.decision and driver.decision.question == "shuffle":
            continue
        view, state = driver.view(seat), driver.state
        seen |= {face for faces in view.zones.values() for face in faces}
        # A card may be seen and shuffled away between two questions.
        seen |= {
            event.subject
            for event in driver.events
            if event.what == "moved"
            and (event.source.viewers | event.target.viewers) >> seat - 1 & 1
        }
        seen |= {
            event.subject
            for event in driver.events
            if event.what == "peeked" and event.seat == seat
        }
        if driver.is_over or (driver.decision.question == "pick" and state.playing):
            told = narration(variant, driver, 1 << seat - 1)
            # These name a kind as the rules do, and no card of it.
            as_rules = r"will do this|now worth|(gains|loses|pays) [^(]+ \("
            of_cards = [line for line in told if not re.search(as_rules, line)]
            assert set(re.findall(r"<(\w+)>", " ".join(of_cards))) & cards <= seen
            sealed = re.findall(r"Seat (\d)[^.:]* secretly (?:picks|bids)", "\n".join(told))
            assert set(sealed) <= {str(seat)}


def test_a_seats_story_is_the_same_whatever_it_has_not_seen():
    variant = royals.load(
        {
            "extends": "dealt",
            "piles": "hidden",
            "rounds": 1,
            "turn": ["draw"],
            "order": {"by": ["me.seat"]},
        }
    )
    program, moves = program_of(variant, 2), list(moves_of(finished_game(variant, 2)))
    other = list(moves)
    other[4], other[7] = (
        moves[7],
        moves[4],
    )  # the card that seat 2 draws, and one that stays in the deck
    games = [replayed(program, each) for each in (moves, other)]
    one, two = (
        [line for line in narration(variant, game, 1) if "scores" not in line and "win" not in line]
        for game in games
    )
    assert one == two
    assert narration(variant, games[0], 2)[:-4] != narration(variant, games[1], 2)[:-4]


@pytest.mark.parametrize(
    ("source", "moves", "sentence"),
    [
        (
            "classic",
            ["prince", "maid", "gold", "copper", "p1", "gold"],
            "Seat 2's Maid steals Gold from seat 1.",
        ),
        (
            "literal",
            ["prince", "thief", "gold"],
            "Seat 2's Thief does nothing: only one pile has cards.",
        ),
        (
            "classic",
            ["guard", "maid", "gold", "copper"],
            "Seat 2's Maid does nothing: the others are protected, or have nothing for it.",
        ),
        (
            classic(market={"size": 1}),
            ["prince", "guard", "gold"],
            "Seat 2's Guard does nothing: the market is empty.",
        ),
        (
            queen_does({"may": ["draw"]}, turn=["act"]),
            ["queen", "prince", "no"],
            "Seat 1's Queen declines.",
        ),
        (
            "parrot",
            ["queen", "parrot", "gold", "copper", "p1"],
            "Seat 2's Parrot performs the action of the Queen.",
        ),
        ("merchant", [], "Wages: Seat 2 gains 1 on their coins counter."),
    ],
)
def test_it_tells_what_happened_and_why_not(source, moves, sentence):
    variant = royals.load(source)
    driver = replayed(program_of(variant, 2), [(0, "gold"), (0, "copper")])
    while not driver.decision.seat:
        driver.answer_at(0)
    for move in moves:
        driver.answer(move)
    assert sentence in narration(variant, driver)


@pytest.mark.parametrize("name", ["classic", "collector", "secret_goals", "merchant"])
def test_the_parts_of_a_score_add_up(name):
    variant = royals.load(name, overrides={"characters.queen.hand_value": "count(me.pile)"})
    for seed in range(5):
        driver = finished_game(variant, 3, seed)
        totals = [line for line in narration(variant, driver) if re.match(r"Seat \d scores", line)]
        for line, score in zip(totals, driver.scores, strict=True):
            total, *parts = map(int, re.findall(r"(?:scores|[:;]) (-?\d+)", line.replace("−", "-")))
            assert total == sum(parts) == score


@pytest.mark.usefixtures("shallow_search")
def test_until_finds_the_first_game_in_which_a_rule_does_something():
    flags = "race --players 2 --seed 1 --set params.goal=22 --bots greedy"
    told = run(f"watch {flags} --until finish_line --save game.json").stdout
    number = int(re.search(r", game (\d+)", told)[1])
    assert re.search(r"^\* Finish line: Seat \d makes this round the last.", told, re.MULTILINE)
    fired = [
        run_json(f"report {flags} --games {games}")["by_players"]["2"]["triggers"]["finish_line"]
        for games in (number - 1, number)
    ]
    assert [found["share_of_games"]["value"] > 0 for found in fired] == [False, True]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--until maide", "did you mean `maid`?"),
        ("--until prince", "has no action"),
        ("--set turn=[act] --until thief --games 50 --bots random", "did nothing in 50 games"),
    ],
)
def test_until_says_when_there_is_nothing_to_find(flags, said):
    assert said in run(f"watch classic {flags}", 1).stderr
