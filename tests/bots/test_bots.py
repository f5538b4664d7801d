"""What every bot must do. A bot is tested by being registered."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from grammar import random_variant
from helpers import BUNDLED, classic, queen_does, random_game, run, run_json, scrambled, write

import royals_rules as royals
from royals_rules.bots.lineup import line_up
from royals_rules.bots.seating import Seating
from royals_rules.bots.specs import SPECS
from royals_rules.bytecode import registers as R
from royals_rules.engine import knowledge
from royals_rules.game.driver import Driver
from royals_rules.language.variant import program_of

SHUFFLING = queen_does(
    {"shuffle": "me.pile"}, {"shuffle": "me.hand"}, piles="hidden", market={"leftovers": "shuffle"}
)
HIDING = [
    "classic",
    "spy",
    "draft",
    "secret_goals",
    "omens",
    SHUFFLING,
    *map(random_variant, range(6)),
    "bodyguard",
    "auction",
    "bluff",
    "double_court",
    "countess",
    "market_crash",
    "packet_draft",
]


@cache
def hiding_variants():
    return [royals.load(source) for source in HIDING]


def assert_never_peeks(make_chooser):
    random = Random(1)
    for number, variant in enumerate(hiding_variants()):
        for driver in random_game(variant, 3, number, listens=False):
            if driver.decision and driver.decision.seat and len(driver.decision.options) > 1:
                seat = driver.decision.seat
                twin = scrambled(driver, seat, random)
                assert twin.view(seat) == driver.view(seat)
                assert make_chooser(driver.program)(twin) == make_chooser(driver.program)(
                    driver.copy()
                ), "it peeked"


def named(name, program):
    """The bot as cheaply as its name can be written."""
    for spec in (f"{name}:30", f"{name}:{program.characters[0]}", name):
        try:
            return line_up(spec, program, trainings=1)
        except royals.VariantError:
            continue
    raise AssertionError(name)


@pytest.mark.parametrize("name", SPECS)
def test_a_compiled_bot_never_peeks(name):
    assert_never_peeks(cache(lambda program: Seating(named(name, program), program, 1).choose))


class Hasher(royals.Bot):
    """Lets every bit of its view decide."""

    def choose(self, view, options):
        return Random(repr(view)).choice(options)


def test_a_python_bot_cannot_peek():
    assert_never_peeks(lambda program: Seating(line_up(Hasher, program), program, 1).choose)


SECRETS = [
    lambda driver: driver.view(None).zones["deck"],
    lambda driver: driver.view(None).picks,
    lambda driver: driver.state.regs[R.SCORE],
    lambda driver: driver.state.streams[R.CHANCE],
]


@pytest.mark.parametrize("secret", SECRETS, ids=["cards", "picks", "registers", "luck"])
def test_the_contract_catches_a_bot_that_peeks(secret):
    def cheat(driver):
        return Random(repr(secret(driver))).randrange(len(driver.decision.options))

    with pytest.raises(AssertionError, match="it peeked"):
        assert_never_peeks(lambda program: cheat)


def test_what_a_bot_is_given_has_no_trace_of_hidden_scores():
    def given(driver):
        known = knowledge.new_knowledge(driver.state)
        knowledge.observe(known, driver.state, driver.tables)
        return list(known.table.regs[: R.FIRST_FREE])

    assert_never_peeks(lambda program: given)


def imagined_worlds(driver, count):
    known, world = knowledge.new_knowledge(driver.state), driver.copy()
    knowledge.observe(known, driver.state, driver.tables)
    for _ in range(count):
        knowledge.imagine(world.state, known, driver.tables)
        yield world


@pytest.mark.parametrize("number", range(len(HIDING)))
def test_imagined_worlds_agree_with_what_the_player_knows(number):
    for driver in random_game(hiding_variants()[number], 3, 5, listens=False):
        if driver.decision and driver.decision.seat:
            truth = Counter(face for faces in driver.view(None).zones.values() for face in faces)
            for world in imagined_worlds(driver, 1):
                assert world.view(driver.decision.seat) == driver.view(driver.decision.seat)
                assert (
                    Counter(face for faces in world.view(None).zones.values() for face in faces)
                    == truth
                )


def after(source, *answers):
    driver = Driver(program_of(royals.load(source), 2), 3, listens=False)
    driver.resume()
    for answer in answers:
        driver.settle()
        driver.answer(answer) if isinstance(answer, str) else driver.answer_at(answer)
    driver.settle()
    return driver


def imagined(driver, zone):
    return {world.view(None).zones[zone] for world in imagined_worlds(driver, 200)}


def test_a_card_seen_stays_known_in_a_hidden_zone_and_the_rest_vary():
    driver = after("spy", "queen", "queen", 0, 0)
    _secret, taken = driver.view(None).zones["p2.pile"]
    assert driver.view(1).zones["p2.pile"] == (taken, None)  # a place would tell too much
    piles = imagined(driver, "p2.pile")
    assert {pile[1] for pile in piles} == {taken}
    assert len(piles) == 6
    assert {deck[-1] for deck in imagined(driver, "deck")} == {driver.view(1).zones["deck"][-1]}


def test_only_cards_shuffled_together_are_confused():
    assert {face for deck in imagined(after("omens"), "deck") for face in deck} == set(
        royals.load("classic").to_dict()["score_cards"]
    )
    driver = after(queen_does({"shuffle": "me.hand"}, turn=["act"]), "prince", "queen")
    assert driver.view(1).zones["p2.hand"] == (None,) * 4
    hands = imagined(driver, "p2.hand")
    assert len(hands) == 24
    assert {tuple(sorted(hand)) for hand in hands} == {("guard", "maid", "prince", "thief")}


def test_a_secret_card_shuffled_into_a_pile_could_still_be_anything():
    source = {"extends": "spy", "turn": ["take", {"shuffle": "me.pile"}]}
    assert (
        len(
            {frozenset(pile) for pile in imagined(after(source, "queen", "queen", 0, 0), "p2.pile")}
        )
        > 6
    )


@pytest.mark.parametrize("winner", ["highest", "lowest"])
def test_greedy_beats_random(winner):
    results = royals.simulate(
        classic(scoring={"winner": winner}), players=2, games=3000, bots="greedy,random", seed=1
    )
    assert results.bots["greedy"]["win_rate"].low > 0.8


def first_picks(source, players=2):
    results = royals.simulate(
        source | {"rounds": 1}, players=players, games=300, bots="greedy", seed=1
    )
    return {id: found["pick_rate"].value for id, found in results.characters.items()}


def test_greedy_counts_hand_values_bonuses_and_teams_and_breaks_ties_at_random():
    plain = {"characters": {id: {"priority": 1} for id in "abc"}}
    assert all(0.25 < rate < 0.42 for rate in first_picks(plain).values())
    assert (
        first_picks({"characters": plain["characters"] | {"b": {"priority": 1, "hand_value": -1}}})[
            "b"
        ]
        == 1
    )
    assert first_picks(plain | {"scoring": {"bonuses": {"x": "me.character == c"}}})["c"] == 1
    helps_the_partner = {
        "for_each": {
            "where": "abs(player.seat - me.seat) == 2",
            "do": [{"gain": {"amount": 5, "who": "player"}}],
        }
    }
    generous = {
        "characters": plain["characters"] | {"a": {"priority": 1, "action": [helps_the_partner]}}
    }
    assert first_picks(generous | {"scoring": {"teams": 2}}, 4)["a"] == 1
    assert first_picks(generous, 4)["a"] == 0


@pytest.mark.parametrize("name", ["classic", "spy"])
def test_search_beats_greedy(name):
    results = royals.simulate(name, players=2, games=300, bots="mcts:1000,greedy", seed=1)
    assert results.bots["mcts:1000"]["win_rate"].low > 0.55


@pytest.mark.parametrize("name", BUNDLED)
def test_search_beats_random_everywhere(name):
    variant = royals.load(name)
    results = royals.simulate(
        variant, players=variant.players[0], games=100, bots="mcts:100,random", seed=1
    )
    assert results.bots["mcts:100"]["win_rate"].low > 1 / variant.players[0]


def test_search_treats_secret_picks_as_simultaneous():
    # Seat 2 wins by matching seat 1's coin. Hiding wins one game in four, whatever seat 2 does.
    hides = [
        {"choose_number": {"as": "roll", "max": 3, "pick": "random"}},
        {"gain": "2 * (roll == 0)"},
    ]
    source = {
        "players": 2,
        "rounds": 1,
        "characters": {
            "heads": {"priority": 1},
            "tails": {"priority": 1},
            "hide": {"priority": 1, "playable": "me.seat == 1", "action": hides},
        },
        "scoring": {
            "bonuses": {
                "even": "me.seat == 2",
                "missed": "2 * (me.seat == 1 and me.character != hide and me.character != left.character)",
            }
        },
    }

    def hiding(picks):
        results = royals.simulate(source | {"picks": picks}, games=200, bots="mcts:1000", seed=1)
        return 2 * results.characters["hide"]["pick_rate"].value

    assert hiding("secret") < 0.1
    assert hiding("open") > 0.9


def test_a_search_larger_than_its_tree_goes_on(monkeypatch):
    monkeypatch.setattr("royals_rules.bots.equipping._MOST_NODES", 16)
    results = royals.simulate("classic", players=2, games=100, bots="mcts:500,random", seed=1)
    assert results.bots["mcts:500"]["win_rate"].low > 0.7


def test_a_line_is_followed():
    rates = run_json("simulate classic --bots line:queen/guard --set rounds=2 --games 50")[
        "characters"
    ]
    assert {
        id: found["pick_rate"]["value"]
        for id, found in rates.items()
        if found["pick_rate"]["value"]
    } == {"queen": 0.5, "guard": 0.5}


BOT_FILE = """
class First:
    def choose(self, view, options):
        print("thinking")
        return options[0]

class Illegal:
    def choose(self, view, options):
        return "cheat"

class Broken:
    def choose(self, view, options):
        return options[0] if view.round < 3 else 1 / 0
"""


def test_a_users_bot_from_the_command_line(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    write(BOT_FILE, "own_bots.py")
    assert list(run_json("simulate spy --bots own_bots:First,greedy --games 20")["bots"]) == [
        "own_bots:First",
        "greedy",
    ]
    for name, said in (
        ("Illegal", "answered `cheat`"),
        ("Broken", "ZeroDivisionError at own_bots.py:13"),
    ):
        failure = run(
            f"simulate spy --bots random,random,own_bots:{name} --players 2 --seed 77", 1
        ).stderr
        assert all(part in failure for part in (f"own_bots:{name}", "seed 77", "game 2", said))


@pytest.mark.parametrize(
    "bots",
    [
        "gredy",
        "mcts:0",
        "mcts:x",
        "line:",
        "line:king",
        "random:3",
        "absent:Bot",
        "json:Absent",
        "",
    ],
)
def test_a_bad_bot_is_refused(bots):
    assert run_json(f"simulate classic --bots '{bots}'", 1)["problems"][0]["code"] == "unknown-bot"
