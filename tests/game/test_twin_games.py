"""Two games that differ only in one seat's secret must look the same to the others."""

import pytest
from helpers import classic, narration

import royals_rules as royals
from royals_rules.adapters.observing import Encoder, memory
from royals_rules.game.driver import Driver
from royals_rules.game.secrets import disclose, eyes_of
from royals_rules.language.variant import program_of


def at_setup(*steps, **rules):
    return classic(triggers={"test": {"when": "setup", "once": True, "do": list(steps)}}, **rules)


def bidding(*steps):
    return at_setup(*steps, counters={"price": {}})


def hiding(**keys):
    sleeve = {"sleeve": {"seen_by": "owner", "holds": "characters"}}
    return at_setup({"move": {"from": "me.hand", "to": "me.sleeve", **keys}}, zones=sleeve)


def reacting(seen_by):
    """Seat 1 holds gold, which may block, or copper, and seat 2 then aims at it."""
    block = {"when": "targeted", "while": "sleeve", "do": [{"may": ["prevent"]}]}
    attack = {
        "when": "setup",
        "where": "me.seat == 2",
        "do": [{"lose": {"amount": 1, "who": "right"}}],
    }
    source = at_setup(
        {"draw": {"to": "me.sleeve"}},
        zones={"sleeve": {"seen_by": seen_by}},
        score_cards={"gold": {"triggers": {"block": block}}},
    )
    source["triggers"]["attack"] = attack
    return source


def played(variant, answers):
    """The game once seat 1 has given the answers. `top` puts gold or copper on the deck."""
    driver, answers = Driver(program_of(variant, 3), seed=1), list(answers)
    driver.resume()
    if answers[0].startswith("top "):
        driver.answer(answers.pop(0).removeprefix("top "))
        while driver.decision.question == "shuffle":  # the other of the two goes to the bottom
            faces = driver.decision.options
            driver.answer(max(faces, key=lambda face: (face not in ("gold", "copper"), face)))
    for answer in answers:
        driver.settle()
        assert driver.decision.seat == 1
        driver.answer(answer)
    driver.settle()
    return driver


def impressions(variant, driver, seat):
    encoder, view = Encoder(driver.program), driver.view(seat)
    return {
        "view": view,
        "observation": encoder.encode(view).tolist(),
        "observation as text": encoder.describe(view),
        "information state": memory(driver, seat),
        "events": disclose(driver.events, eyes_of(seat)),
        "story": narration(variant, driver, eyes_of(seat)),
    }


def differences(source, histories, seat):
    variant = royals.load(source)
    first, second = (impressions(variant, played(variant, each), seat) for each in histories)
    return {name for name in first if first[name] != second[name]}


OPEN_BID = [{"choose_number": {"as": "n", "max": 3}}, {"set": {"counter": "price", "value": "n"}}]
DRAFT = classic(hands={"deal": "draft", "size": 5})
# Each has rules that keep the secret, like rules that do not, and the two histories.
SECRETS = {
    "a sealed bid": (
        bidding({"bid": {"into": "price", "max": 3}}),
        bidding(*OPEN_BID),
        (["0"], ["3"]),
    ),
    "a face-down move": (hiding(face_down=True), hiding(), (["queen"], ["thief"])),
    "a declined reaction": (
        reacting("owner"),
        reacting("all"),
        (["top gold", "no"], ["top copper"]),
    ),
}


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_shows_in_nothing_that_the_others_get(secret):
    kept, given_away, histories = SECRETS[secret]
    for seat in (2, 3):
        assert differences(kept, histories, seat) == set()
        assert len(differences(given_away, histories, seat)) == 6
    assert "information state" in differences(kept, histories, seat=1)


def test_a_reaction_that_is_used_shows():
    histories = (["top gold", "no"], ["top gold", "yes"])
    assert len(differences(reacting("owner"), histories, seat=2)) == 6


def test_a_drafted_card_is_known_only_to_those_who_get_the_packet():
    variant = royals.load(DRAFT)
    games = [Driver(program_of(variant, 3), seed=1) for _ in range(2)]
    for index, driver in enumerate(games):
        driver.resume()
        driver.settle()
        driver.answer_at(index)

    def differ(seat):
        first, second = (impressions(variant, driver, seat) for driver in games)
        return {name for name in first if first[name] != second[name]}

    assert (differ(2), differ(3)) == (set(), set())
    for driver in games:
        driver.answer_at(0)
        driver.answer_at(0)
    assert "information state" in differ(2)  # it has been passed what seat 1 left
    assert differ(3) == set()


def test_a_card_that_leaves_face_down_is_lost_track_of():
    """Otherwise a later move would tell the card's place among those that were known."""
    variant = royals.load(hiding(face_down=True))
    memories = set()
    for hidden in ("prince", "queen"):
        driver = played(variant, [hidden])
        for _ in range(3):
            driver.answer("maid")
        memories.add(memory(driver, 2))
    assert len(memories) == 1
