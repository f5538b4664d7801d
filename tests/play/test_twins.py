"""Twin games that differ in one secret look the same to the others, and pass the keyboard alike."""

from random import Random

import pytest
from helpers import classic, generated_variant, run, write

import royals_rules as royals
from royals_rules.bots.lineup import line_up
from royals_rules.game.driver import Driver
from royals_rules.game.record import Record
from royals_rules.game.secrets import disclose, eyes_of
from royals_rules.language.variant import program_of, rules_of
from royals_rules.play.passing import is_forced_in_secret
from royals_rules.play.session import Session

SLEEVE = {"sleeve": {"seen_by": "owner", "holds": "characters"}}
HIDE = {"move": {"from": "me.hand", "to": "me.sleeve", "face_down": True}}
HOLDS = "count(me.pile, card == copper)"


def at_setup(*steps, **rules):
    return classic(triggers={"t": {"when": "setup", "do": list(steps)}}, **rules)


SECRETIVE = [
    at_setup(HIDE, zones=SLEEVE, picks="open"),
    at_setup(
        HIDE,
        {"show": {"count": 2, "pick": "random"}},
        {"choose_card": {"from": "left.hand", "as": "c"}},
        zones=SLEEVE,
    ),
    at_setup({"draw": 2}, "discard", piles="hidden"),
    at_setup("draw", {"choose_number": {"max": HOLDS, "as": "n"}}, piles="hidden"),
    at_setup(
        "draw",
        {"choose_player": {"where": f"{HOLDS} or player == left", "as": "p"}},
        piles="hidden",
    ),
    classic(hands={"deal": "shuffled", "size": 3}),
    classic(hands={"deal": "draft", "size": 3}, picks="open"),
]


def is_asked(game, rules):
    decision = game.decision
    return bool(decision.seat) and (len(decision.options) > 1 or is_forced_in_secret(game, rules))


def where(game):
    decision = game.decision
    return decision and not decision._is_unnoticed and (decision.seat, game.state.pc)


def is_seen_in_stack(event):
    """Whether seat 1 sees a card that stays in a stack on the table, and so sees where it lies."""
    return event.what in ("shown", "peeked") and event.source.owner < 0 and event.witnesses & 1


def compare_twins(variant, random):
    """Play twins for as long as seat 1 is told the same. Return how often they differed in secret."""
    rules, program = (
        rules_of(variant),
        program_of(
            variant, min(variant.players[-1], 3) if variant.players[0] < 4 else variant.players[0]
        ),
    )
    one, other, compared = Driver(program), Driver(program), 0
    for game in (one, other):
        game.resume()

    def told(game, since):
        events = game.events[since:]
        return disclose(events, eyes_of(1)), [
            each.slot for each in events if is_seen_in_stack(each)
        ]

    for _ in range(250):
        if not where(one) or where(one) != where(other):
            break
        if one.answers != other.answers:
            assert one.view(1) == other.view(1)
            assert is_asked(one, rules) == is_asked(other, rules)
            compared += 1
        option, before = random.choice(one.decision.options), (len(one.events), len(other.events))
        seat = one.decision.seat
        one.answer(option)
        tries = random.sample(other.decision.options, len(other.decision.options))
        if seat == 1 or random.random() < 0.7:
            tries.sort(key=lambda each: each != option)
        for each in tries[: 1 if seat == 1 else 3]:
            twin = other.copy()
            twin.answer(each)
            if told(twin, before[1]) == told(one, before[0]):
                other = twin
                break
        else:
            break
    return compared


@pytest.mark.parametrize("source", SECRETIVE, ids=range(len(SECRETIVE)))
def test_twins_under_rules_with_secrets(source):
    variant = royals.load(source)
    assert sum(compare_twins(variant, Random(seed)) for seed in range(40)) > 100


@pytest.mark.parametrize(
    "first", [0, 20, *(pytest.param(n, marks=pytest.mark.slow) for n in range(40, 200, 20))]
)
def test_twins_under_random_rules(first):
    variants = map(generated_variant, range(first, first + 20))
    assert sum(compare_twins(each, Random(seed)) for each in variants for seed in range(8)) > 100


def test_a_shown_cards_place_does_not_tell_what_was_hidden():
    hands = set()
    for hidden in ("prince", "queen"):
        game = royals.Game(SECRETIVE[0], 2)
        for answer in (hidden, "maid", "guard"):
            game.apply(answer)
        hands.add(game.view(2).zones["p1.hand"])
    assert hands == {("guard", None, None, None)}


def test_undo_goes_back_to_a_forced_answer_as_to_any_other():
    source = at_setup({"draw": 2}, "discard", piles="hidden")
    paths = {}
    for seed in range(30):
        record = Record.new(royals.load(source), 2, 2, "random", seed)
        session = Session(record, line_up("random", record.program))
        session.start()
        options = session.prompt(1).decision.options
        session.answer(1, options[0], session.state_number)
        resumed = Session(session.record, line_up("random", record.program))
        paths[len(options)] = (session.asked_seat, resumed.undo(0), resumed.asked_seat)
    assert paths == {1: (2, True, 1), 2: (2, True, 1)}


def test_what_everyone_knows_to_be_forced_is_not_asked():
    write("extends: classic\nrounds: 1\nmarket: {size: 1}\nturn: [take, discard]")
    assert "Which card" not in run("play mine.yaml --players 2 --humans 2", input="1\n1\n").stdout
