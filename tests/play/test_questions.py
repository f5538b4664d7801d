"""What people are asked under the rules that involve other players, and what a shared screen hides."""

import re
from dataclasses import replace
from random import Random

import pytest
from helpers import classic, house_rule, run, write

import royals_rules as royals
from royals_rules.bots.lineup import line_up
from royals_rules.game.driver import Driver
from royals_rules.game.record import Record
from royals_rules.language.variant import rules_of
from royals_rules.play.session import GO_ON, Session
from royals_rules.wording.words import Words

EXAMPLES = "\nexamples:\n"
BLOCK = {"when": "targeted", "while": "sleeve", "do": [{"may": ["prevent"]}]}
# Seat 2 is dealt the top card, which can block if it is gold. Seat 1 may then attack.
RAID = classic(
    zones={"sleeve": {"seen_by": "owner"}},
    score_cards={"gold": {"triggers": {"block": BLOCK}}},
    triggers={
        "deal": {"when": "setup", "where": "me.seat == 2", "do": [{"draw": {"to": "me.sleeve"}}]},
        "raid": {
            "when": "setup",
            "once": True,
            "do": [{"may": [{"lose": {"amount": 1, "who": "left"}}]}],
        },
    },
)


def opened(record, on_move=None):
    session = Session(record, line_up(record.bots, record.program), on_move)
    session.start()
    return session


def raided(held, humans=2, on_move=None, source=RAID):
    """A session just after seat 1 has attacked. Gold and copper lie first and last in the deck."""
    record = Record.new(royals.load(source), 3, humans, "random", seed=1)
    driver = Driver(record.program)
    driver.resume()
    driver.answer(held)
    while driver.decision.question == "shuffle":
        driver.answer(
            max(driver.decision.options, key=lambda face: (face not in ("gold", "copper"), face))
        )
    session = opened(record.of(driver), on_move)
    answer(session, "yes")
    return session


def answer(session, option):
    session.answer(session.asked_seat, option, session.state_number)


def outward(session):
    """All that seat 1, or someone who watches, can tell."""
    words = Words(rules_of(session.record.variant))
    known = [
        (session.view(*seats), session.events(*seats), session.story(words, *seats))
        for seats in ((1,), (1, 2), ())
    ]
    counts = session.state_number, session.event_count
    return known, counts, session.asked_seat, session.prompt(1), session.can_undo, session.is_over


def test_a_declined_reaction_looks_like_having_no_card():
    saves = [], []
    games = holder, other = raided("gold", 2, saves[0].append), raided("copper", 2, saves[1].append)
    assert (holder.asked_seat, other.asked_seat) == (2, 2)
    assert (holder.prompt(2).is_empty, other.prompt(2).is_empty) == (False, True)
    assert holder.prompt(2).cause.attack == other.prompt(2).cause.attack is not None
    assert outward(holder) == outward(other)
    assert other.view().counters["points"] == (0, 0, 0)  # the attack has yet to land
    assert other.hint(2, other.state_number) == GO_ON
    assert outward(opened(holder.record)) == outward(opened(other.record))

    answer(holder, "no")
    answer(other, GO_ON)
    assert other.view().counters["points"] == (0, -1, 0)
    assert outward(holder) == outward(other)
    assert len(saves[0]) == len(saves[1])
    assert outward(opened(holder.record)) == outward(opened(other.record))

    for session in games:
        assert session.undo(session.state_number)
    assert holder.asked_seat == 1
    assert outward(holder) == outward(other)


def test_a_reaction_that_is_used_is_seen():
    holder, other = raided("gold"), raided("copper")
    answer(holder, "yes")
    answer(other, GO_ON)
    assert outward(holder) != outward(other)
    assert holder.view(1).zones["p2.sleeve"] == ("gold",)


def test_a_game_is_not_over_before_the_last_chance_to_react():
    last = RAID["triggers"] | {"raid": RAID["triggers"]["raid"] | {"when": "game_end"}}
    source = RAID | {"triggers": last, "rounds": 1, "turn": [], "hands": {"deal": "none"}}
    session = raided("copper", source=source)
    assert (session.is_over, session.asked_seat) == (False, 2)
    answer(session, GO_ON)
    assert session.is_over


def test_one_person_is_never_kept_waiting_for_a_bot_or_for_nothing():
    for seed in range(6):
        session = opened(Record.new(royals.load("bodyguard"), 3, 1, "random", seed))
        while session.asked_seat:
            options = session.prompt(1).decision.options
            assert len(options) > 1
            answer(session, options[-1])
    assert raided("gold", humans=1).prompt(1).decision.question == "pick"


@pytest.mark.parametrize(("humans", "question"), [(2, "number"), (1, "pick")])
def test_a_bid_that_hidden_cards_force_still_takes_a_turn_at_a_shared_screen(humans, question):
    bid = {"bid": {"into": "price", "max": "count(player.hand, card == queen) - 1"}}
    source = classic(
        counters={"price": {}}, triggers={"sale": {"when": "setup", "once": True, "do": [bid]}}
    )
    session = opened(Record.new(royals.load(source), 2, humans, "random", 1))
    assert session.prompt(1).decision.question == question


@pytest.mark.parametrize("name", ["bodyguard", "auction", "bluff", "double_court", "packet_draft"])
def test_a_saved_game_goes_on_the_same_from_any_question(name):
    session, random = opened(Record.new(royals.load(name), 3, 2, "random", 2)), Random(1)
    for _ in range(12):
        if not (seat := session.asked_seat):
            break
        prompt, resumed = session.prompt(seat), opened(session.record)
        while resumed.prompt(resumed.asked_seat).is_empty and not prompt.is_empty:
            answer(resumed, GO_ON)
        assert replace(resumed.prompt(seat), state_number=prompt.state_number) == prompt
        option = random.choice(prompt.decision.options)
        answer(session, option)
        answer(resumed, option)
        assert resumed.record == session.record


def screen(rule, entries, flags="--players 2 --humans 2"):
    return run(f"play {house_rule(rule)} {flags} --bots random --seed 1", input=entries).stdout


def test_a_reaction_says_who_is_about_to_do_what():
    shown = screen(
        "characters: {queen: {triggers: {veto: {when: targeted, while: hand,"
        " do: [{may: [prevent], prompt: 'Stop [bold]it[/bold]?'}]}}}}",
        "maid\nprince\n1\n1\nmaybe\ny\n",
    )
    assert "Seat 1's Maid is about to do this to you: steals a random card" in shown
    assert "The Queen card asks you.\nYou may prevent it." in shown
    assert "\nStop [bold]it[/bold]?\n" in shown
    assert "Type “yes” or “no”" in shown
    assert "stops seat 1's Maid" in shown


def test_an_ask_and_an_offer_say_who_asks_and_what_follows():
    shown = screen(
        "turn: [{ask: {who: left, as: payer, options: {pay: [{lose: {amount: 2, who: payer}}], refuse: []}}},"
        " {offer: {as: buyer, do: [{gain: {amount: 1, who: buyer}}], else: [{gain: 3}]}}]",
        "prince\nqueen\npay\n",
    )
    assert "Seat 1's Prince asks you.\nWhich do you choose?" in shown
    assert "Seat 1 makes seat 2 lose 2 points." in shown
    assert "Yes: Seat 1 makes seat 2 gain 1 point." in shown
    assert "No: If nobody else says yes, seat 1 gains 3 points." in shown


def test_a_prompt_is_a_question_to_the_person():
    shown = screen(
        "turn: [take, {may: [draw]}, {for_each: {as: me, among: opponents, do: [{may: [draw]}]}}]",
        "prince\nqueen\n1\nno\n",
    )
    assert "\n\nWhich card do you take from the market?\n" in shown
    # The second is the other player's own step, so nobody is named as asking it.
    assert shown.count("\n\nDo you want to draw a card?\n") == 2


def test_a_step_of_a_reaction_names_the_attacker():
    shown = screen(
        "turn: [{lose: {amount: 1, who: left}}]\n"
        "triggers: {toll: {when: targeted, do: [{ask: {who: actor, options:"
        " {pay: [{lose: {amount: 1, who: actor}}], refuse: []}}}]}}",
        "prince\nqueen\n",
    )
    assert "Seat 2 makes seat 1 lose 1 point." in shown
    assert "mover" not in shown


def test_a_wide_bid_is_typed_as_a_number():
    shown = screen(
        "counters: {price: {}}\n"
        "triggers: {sale: {when: setup, once: true, do: [{bid: {into: price, min: 5, max: 200}}]}}",
        "1\n150\n۷\n",
    )
    assert "What do you bid? Choose a number from 5 to 200.\n> 1\nThat is not on offer" in shown
    assert "seat 1 bids 150, seat 2 bids 7" in shown


def test_the_table_shows_several_picks_and_what_lasts():
    shown = screen(
        "picks: {count: 2}\nrounds: 2\nturn: [{protect: {rounds: 2}}, {shift_priority: -1},"
        " {revalue: {kind: gold, value: 7}}, {later: {when: game_end, do: [{gain: 1}]}}, take]",
        "prince\nguard\nmaid\nqueen\n1\nhelp\n",
    )
    for said in (
        "You have picked the Prince.\nWhich character do you play? (pick 2 of 2)",
        "playing the Prince and the Guard, protected until the end of round 2, priority −2 at",
        "Changed values: Gold 7 (was 3)",
        "Waiting for seat 1, 2 times: when the game ends, gains 1 point.",
        "Gold: Now worth 7.",
    ):
        assert said in shown


def test_an_actions_own_text_explains_the_question_that_it_puts_to_another():
    shown = screen(
        "actions: {dare: {text: Whoever dares loses 1., do: [{offer: {do: [{lose: {amount: 1, who: player}}]}}]}}\n"
        "triggers: {start: {when: setup, once: true, do: [{do: dare}]}}",
        "\n" * 3,
    )
    assert "“Dare” asks you.\nWhoever dares loses 1.\n" in shown
    assert "1. Yes\n" in shown


def test_a_draft_shows_the_packet_and_help_shows_a_cards_own_rule():
    shown = run("play packet_draft --players 3 --bots random --seed 1").stdout
    assert "The table before the first round" in shown
    assert re.search(r"Packet: \w+, \w+, \w+, \w+\n", shown)
    assert "pass the rest to seat 2.\nWhich character do you keep?" in shown
    assert re.search(
        "Orchard: .*gain 1 point", run("play relics --bots random", input="help\n").stdout
    )


@pytest.mark.parametrize("name", ["bodyguard", "auction", "bluff", "double_court", "packet_draft"])
def test_a_whole_game_in_persian_has_no_english(name):
    line = f"play {name} --players 2 --humans 2 --seed 1 --lang fa"
    shown = run(line, input="1\n0\n" * 200).stdout
    assert "امتیازهای پایانی" in shown
    assert not re.search("[A-Za-z]", shown)


@pytest.mark.parametrize("name", ["bodyguard", "auction", "double_court", "packet_draft"])
def test_a_game_at_a_shared_screen_passes_as_an_example(name):
    run(f"play {name} --players 2 --humans 2 --seed 1 --save game.json", input="1\n0\n" * 200)
    entry = run("replay game.json --as-example").stdout
    assert ("setup:" in entry) == (name == "packet_draft")
    assert ("- [prince, prince]" in entry) == (name == "double_court")
    assert "1 passed, 0 failed" in run(f"test {write(f'extends: {name}{EXAMPLES}{entry}')}").stdout
