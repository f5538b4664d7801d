"""The browser is sent only what the seat at the screen knows.

Two games that differ only in a secret must send the same, until someone who knows it sits down.
"""

import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

import royals_rules as royals
from royals_rules.game.record import Record
from royals_rules.studio.storage.folder import Folder
from studio.driving import button

pytestmark = pytest.mark.xdist_group("studio")

DECK = ["copper", "crown", *["gold", "silver", "copper"] * 6, "ruin", "debt", "debt"]
PAGE_DATA = re.compile(r"String\.raw`(.*?)`", re.DOTALL)
# What differs between any two visits: the file's name, and whether a bar showed for a moment.
BY_THE_WAY = re.compile(r".*twin_|Starting…|progress$|div$|contents$|stack$")


def strings_in(value):
    if isinstance(value, dict):
        value = [inner for key, inner in value.items() if key not in ("listener_id", "for")]
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for inner in value:
            yield from strings_in(inner)


class Wire:
    """All that a page is sent: with the page itself, and over its socket."""

    def __init__(self, page, address):
        self.page, self._messages = page, []
        page.bring_to_front()
        page.goto(address)
        page.locator(".felt").wait_for()  # the players have now been trained
        page.on("websocket", lambda socket: socket.on("framereceived", self._on_frame))
        self._messages.append(json.loads(PAGE_DATA.search(page.reload().text())[1]))
        page.locator(".felt").wait_for()

    def _on_frame(self, frame):
        assert isinstance(frame, str)
        if frame.startswith("42"):  # Socket.IO's code for a message; the others are its own
            self._messages += json.loads(frame[2:])[1:]

    def taken(self):
        """Return what was sent since the last call: every string, and how often each picture."""
        strings, self._messages = list(strings_in(self._messages)), []
        pictures = Counter(each for each in strings if "/files/" in each)
        return {each for each in strings if not BY_THE_WAY.match(each)}, pictures

    def click(self, name):
        self.page.bring_to_front()  # a page in the background draws only once a second
        before = self.page.locator(".felt").element_handle()
        button(self.page.locator(".prompt"), name).click()
        self.page.wait_for_function("felt => !felt.isConnected", arg=before)
        return self.taken()


def dealt(server, name, parent, deck, humans=2):
    """Return the address of a two-player game that has been dealt from a deck in this order."""
    server.write(name, f"extends: {parent}\nname: Twin\n")
    record = Record.new(royals.load(server.folder / name), 2, humans, "trained", seed=1)
    driver, cards = record.replay(), iter(deck)
    while driver.decision.question == "shuffle":
        driver.answer(next(cards, driver.decision.options[0]))
    folder = Folder(server.folder)
    folder.prepare_own_folder()
    record.of(driver).save(folder.own_file(name, "game"), force=True)
    return server.at("table", name)


def with_other_secret(deck):
    """Return the deck with the second seat's secret card exchanged for one far down."""
    other = list(deck)
    other[1], other[20] = other[20], other[1]
    return other


def test_spy_sends_no_hidden_card(new_page, server):
    decks = {"twin_a.yaml": DECK, "twin_b.yaml": with_other_secret(DECK)}
    one, other = (
        Wire(new_page(), dealt(server, name, "spy", deck)) for name, deck in decks.items()
    )
    assert one.taken() == other.taken()
    # Each click, and whether a seat that knows the secret then has the screen.
    for name, knows in [
        *[("I am seat 1", False), ("Prince", False), ("I am seat 2", True), ("Queen", False)],
        *[("I am seat 1", False), ("Gold", False), ("I am seat 2", True), ("Silver", False)],
        *[("I am seat 1", False), ("Spy", False), ("I am seat 2", True), ("Prince", True)],
        *[("Gold", False), ("I am seat 1", False), ("Silver", True)],
    ]:
        sent, to_twin = one.click(name), other.click(name)
        assert sent[1] and (sent != to_twin) == knows, name
    expect(one.page.get_by_role("log")).to_contain_text("Crown")  # the Spy has seen it


def test_a_bots_hidden_card_is_not_sent(new_page, server):
    decks = {"twin_c.yaml": DECK, "twin_d.yaml": with_other_secret(DECK)}
    one, other = (
        Wire(new_page(), dealt(server, name, "spy", deck, humans=1)) for name, deck in decks.items()
    )
    sent = one.taken()
    assert "Copper" in sent[0] and sent == other.taken()


def test_auction_sends_no_sealed_bid(new_page, server):
    one, other = (
        Wire(new_page(), dealt(server, name, "auction", DECK))
        for name in ("twin_e.yaml", "twin_f.yaml")
    )
    assert one.taken() == other.taken()
    assert one.click("I am seat 1") == other.click("I am seat 1")
    assert one.click("1") == other.click("5")
    assert one.click("I am seat 2") == other.click("I am seat 2")
    assert one.click("3") != other.click("3")  # now the bids are open
