"""A page is sent only what its seat knows, and a forged message changes nothing."""

import base64
import io
import json
import random
import re
from dataclasses import replace

import pytest
from PIL import Image

import royals_rules as royals
from host.parties import NAMES, Guest, Party
from royals_rules.host import limits, table
from royals_rules.host.art import card_art

# Each differs between any two runs, and tells nothing of a game.
BY_THE_WAY = re.compile(r'"(key|id|of)": "[-\w]{12,}')


def sent(guest):
    return BY_THE_WAY.sub("", json.dumps(guest.frames))


class Twin:
    """Three guests and a watcher, at a game whose shuffles begin with some given cards."""

    def __init__(self, folder, name, deal=lambda driver: None):
        self.party = party = Party(folder, name)
        self.guests = party.seated(3, NAMES[:3])
        self.watcher = party.guest("Watcher")
        self.watcher.do("visit", table=self.guests[0]["table"]["id"])
        own = party.table_of(self.watcher)
        driver = own.record.replay()
        driver.reseed(5)
        deal(driver)
        own._record = replace(own.record.of(driver), seed=5)
        party.begin(self.guests[0])

    def answer(self, seat, option):
        self.guests[seat - 1].answer(option)
        self.party.host.tick()

    def seen_by(self, *seats):
        return [sent(each) for each in (self.watcher, *(self.guests[seat - 1] for seat in seats))]


def stacked(cards):
    def deal(driver):
        for card in cards:
            driver.answer(card)
        while driver.decision.question == "shuffle":
            driver.answer(driver.decision.options[0])

    return deal


def test_a_secret_card_changes_no_frame_of_the_others(tmp_path, no_waiting):
    rest = ["silver", "gold", "copper"] * 4
    one = Twin(tmp_path / "a", "spy", stacked(["copper", "crown", "silver", *rest, "debt"]))
    other = Twin(tmp_path / "b", "spy", stacked(["copper", "debt", "silver", *rest, "crown"]))
    for twin in (one, other):
        for seat in (3, 1, 2):
            twin.answer(seat, "prince")
        while (asked := twin.watcher["turn"]["waiting_for"]) != [1, 2, 3]:
            twin.answer(asked[0], twin.guests[asked[0] - 1].options[0])
    assert "Round 2" in one.seen_by()[0] and one.seen_by(1, 3) == other.seen_by(1, 3)
    assert one.seen_by(2) != other.seen_by(2)


@pytest.mark.parametrize("name", ["classic", "auction", "packet_draft"])
def test_a_sealed_answer_changes_no_frame_of_the_others(tmp_path, name):
    one, other = (Twin(tmp_path / each, name) for each in "ab")
    for twin, index in ((one, 0), (other, -1)):
        twin.answer(1, twin.guests[0].options[index])
        twin.answer(3, twin.guests[2].options[0])
    assert one.seen_by(2, 3) == other.seen_by(2, 3)
    for twin in (one, other):
        twin.answer(2, twin.guests[1].options[0])
    assert one.seen_by(2) != other.seen_by(2)


HIDDEN_GUARD = {
    "extends": "spy",
    "score_cards": {
        "shield": {
            "value": 0,
            "copies": 1,
            "triggers": {"block": {"when": "targeted", "do": [{"may": ["prevent"]}]}},
        }
    },
}


@pytest.mark.parametrize(("thought", "feigned", "periods"), [(4, 0, 1), (12, 11, 3)])
def test_who_could_react_and_how_long_they_took_changes_no_frame(
    tmp_path, monkeypatch, thought, feigned, periods
):
    clock = [0.0]
    monkeypatch.setattr(table, "feigned_thought", lambda: feigned)
    monkeypatch.setattr(table, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))
    rest, told_at = ["silver", "gold", "copper"] * 4, []
    variant = royals.load(HIDDEN_GUARD)
    one = Twin(tmp_path / "a", variant, stacked(["copper", "shield", "silver", *rest, "debt"]))
    other = Twin(tmp_path / "b", variant, stacked(["copper", "debt", "silver", *rest, "shield"]))
    for twin, seconds, reply in ((one, thought, "no"), (other, 1, "go_on")):
        for seat, pick in ((1, "maid"), (2, "queen"), (3, "queen")):
            twin.answer(seat, pick)
        while not twin.guests[1].question:
            options = twin.guests[0].options
            twin.answer(1, "p2" if "p2" in options else options[0])
        began, frames = clock[0], len(twin.watcher.frames)
        clock[0] += seconds
        twin.answer(2, reply)
        while len(twin.watcher.frames) == frames:
            clock[0] += 0.5
            twin.party.host.tick()
        told_at.append(clock[0] - began)
    assert told_at == [periods * table.SECONDS_TO_REACT] * 2
    assert one.seen_by(3) == other.seen_by(3)


def test_no_frame_holds_the_seed_or_anothers_key(tmp_path, no_waiting):
    party = Party(tmp_path, "spy")
    ana, bo = guests = party.playing(3, 2)
    seed, keys = party.table_of(ana).record.seed, party.lobby.guests
    party.play_out(guests, lambda guest: guest.options[0])
    assert seed > 1 << 32
    for secret in (str(seed), keys.host_key, keys.invitation, bo["key"], str(tmp_path)):
        assert secret not in json.dumps(ana.frames)


def test_a_forged_message_changes_nothing_and_learns_nothing(tmp_path):
    party, chance = Party(tmp_path, "spy"), random.Random(3)
    ana, bo = party.playing(3, 2)
    watcher = party.guest("Cy")
    watcher.do("visit", table=ana["table"]["id"])
    theirs = ana.move
    forged = [
        {"do": "answer", **theirs, "option": ana.options[0]},
        *({"do": request, **theirs} for request in ("hint", "undo")),
        {"do": "take_screen", "seat": 1},
        {"do": "sit", "seat": 3, "name": "Bot"},
        {"do": "stand_in", "table": theirs["table"], "seat": 1, "is_on": True},
        {"do": "rate", "seat": 1, "rating": 1, "card": "", "note": ""},
        {"do": "forget", "name": "Ana"},
        {"do": "withdraw"},
        {"do": "invite_back", "table": theirs["table"], "seat": 1},
        {"do": "watch_bots", "players": 2},
        {"do": "add_paper_game", "names": ["a", "b"], "scores": [1, 2], "minutes": 1, "note": ""},
        {"do": "hello", "keys": [party.lobby.guests.invitation], "language": "en"},
        {"do": "consent", "number": 0, "agrees": True},
        {"do": "play_again"},
    ]
    oddities = [None, -1, 1.0, 2**70, True, "", "../..", [], {}, [[1]], "\ud800"]
    mangled = [
        each | {chance.choice([*each, "extra"]): chance.choice(oddities)} for each in forged * 10
    ]
    files = {path: path.read_bytes() for path in tmp_path.rglob("*.json")}
    for forger in (bo, watcher):
        heard = [len(each.frames) for each in (ana, forger)]
        for text in [
            *map(json.dumps, [*forged, *mangled, *oddities]),
            "{",
            "[" * 5000,
            '{"do": NaN}',
        ]:
            party.host.hear(forger.visit, text)
        assert len(ana.frames) == heard[0]
        assert all(frame.keys() == {"refused", "notice"} for frame in forger.frames[heard[1] :])
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.json")} == files


def test_a_withdrawn_invitation_or_a_wrong_key_learns_nothing(tmp_path):
    party = Party(tmp_path, "spy")
    old = party.lobby.guests.invitation
    ana, lingering = party.guest("Ana"), Guest(party.host, old)
    party.the_host().do("withdraw")
    assert lingering.is_closed and not ana.is_closed
    for key in (old, "", ana["key"][:-1]):
        outsider = Guest(party.host, key)
        assert outsider.is_closed and outsider.parts.keys() == {"labels", "closed"}
    assert party.guest("Bo")["lobby"]


def test_a_new_link_leads_to_a_seat_and_ends_its_old_credential(tmp_path):
    party = Party(tmp_path, "spy")
    (ana, bo), host = party.playing(3, 2), party.the_host()
    id = bo["table"]["id"]
    for seat in (0, 2, 3, 4):  # no seat, a guest who is there, a bot, no seat
        assert host.do("invite_back", table=id, seat=seat) == "stale"
    party.host.depart(bo.visit)
    assert not host.do("invite_back", table=id, seat=2)
    key = host["way_back"]["link"].partition("#")[2]
    assert key not in json.dumps(ana.frames)
    restarted = Party(tmp_path, "spy")
    restarted.wait_for_bots()
    assert Guest(restarted.host, bo["key"]).is_closed
    back = Guest(restarted.host, key)
    assert (back["felt"], back["turn"]) == (bo["felt"], bo["turn"])


def test_a_cards_art_is_sent_once_and_without_what_else_its_file_holds(tmp_path, monkeypatch):
    private = "C:/Users/designer"
    Image.new("RGB", (2000, 1000), "red").save(tmp_path / "queen.jpg", comment=private)
    (tmp_path / "maid.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><desc>{private}</desc><circle r="9"/></svg>'
    )
    (tmp_path / "mine.yaml").write_text(
        "extends: classic\ncharacters: {queen: {art: queen.jpg}, maid: {art: maid.svg}}"
    )
    party = Party(tmp_path / "games", royals.load(tmp_path / "mine.yaml"))
    [ana] = party.playing(2, 1)
    ana.answer("queen")
    [art] = [frame["art"] for frame in ana.frames if "art" in frame]
    contents = {id: base64.b64decode(each["address"].partition(",")[2]) for id, each in art.items()}
    assert contents.keys() == {"queen", "maid"} and art["maid"]["is_cut_out"]
    assert Image.open(io.BytesIO(contents["queen"])).size == (480, 240)
    assert not any(private.encode() in each for each in contents.values())
    monkeypatch.setattr(limits, "ART_BYTES", max(map(len, contents.values())))
    assert len(card_art(royals.load(tmp_path / "mine.yaml"))) == 1


def test_strangers_and_tabs_cannot_crowd_a_guest_out(tmp_path):
    party = Party(tmp_path, "spy")
    ana, bo = party.guest("Ana"), party.guest("Bo")
    for _ in range(2 * limits.CONNECTIONS):
        party.host.arrive(lambda frame: None)
    tabs = [Guest(party.host, bo["key"]) for _ in range(10)]
    assert len(party.host.visits) <= 1 + limits.STRANGERS + limits.CONNECTIONS_OF_A_GUEST
    assert not ana.is_closed and not tabs[-1].is_closed and party.guest("Cy")["lobby"]
