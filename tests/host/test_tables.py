"""Games at a hosted table: polls, undo, absent players, restarts and what is kept."""

import json
import random
import re
import shutil

import pytest
from helpers import BUNDLED, ROOT

import royals_rules as royals
from host.parties import NAMES, Guest, Party
from royals_rules.game.record import Record
from royals_rules.game.secrets import eyes_of
from royals_rules.host import limits
from royals_rules.host.players import Trainer
from royals_rules.language.variant import rules_of
from royals_rules.studio.model.tables import Tables
from royals_rules.studio.storage.folder import Folder
from royals_rules.support.text import isolated
from royals_rules.wording.narration import narrate
from royals_rules.wording.words import Words

pytestmark = pytest.mark.usefixtures("no_waiting")


def first_option(guest):
    return guest.options[0]


def kept(folder):
    return [Record.open(path) for path in sorted(folder.glob("*.json"))]


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_every_bundled_variant_can_be_finished(tmp_path, name):
    party, chance = Party(tmp_path, name), random.Random(1)
    guests = party.playing(party.lobby.counts[0], 2)
    guests[1].do("speak", language="fa")
    party.play_out(guests, lambda guest: chance.choice(guest.options))
    [record] = kept(tmp_path)
    assert list(record.replay().winners) == guests[0]["result"]["winners"]
    words = Words(
        rules_of(party.variant),
        people=[isolated(each["name"]) for each in guests[0]["table"]["seats"]],
        you=1,
    )
    whole = [each.text for each in narrate(words, record.replay(), eyes_of(1))]
    assert [line["text"] for line in guests[0].story] == whole[
        : whole.index(words("tell.final_of_match" if record.program.match else "tell.final"))
    ]
    assert not re.search("[Ss]eat [1-8]", json.dumps([guests[0].story, guests[0]["result"]]))


@pytest.mark.parametrize("name", ["spy", "auction", "packet_draft", "double_court"])
def test_a_sealed_question_is_put_to_all_at_once(tmp_path, name):
    party = Party(tmp_path, name)
    guests = party.playing(3, 3)
    assert all(each.question for each in guests) and guests[0]["turn"]["waiting_for"] == [1, 2, 3]
    chosen = {}
    for seat, guest in reversed(list(enumerate(guests, start=1))):
        chosen[seat] = guest.options[-1]
        guest.answer(chosen[seat])
    if name == "double_court":
        assert [each["option"] for each in guests[2].question["chosen"]] == [chosen[3]]
    party.play_out(guests, first_option)
    moves = kept(tmp_path)[0].moves
    assert {seat: next(option for at, option in moves if at == seat) for seat in chosen} == chosen


def test_a_stale_or_repeated_move_does_nothing(tmp_path):
    party = Party(tmp_path, "double_court")
    ana, _ = party.playing(2, 2)
    move, [one, other, *_] = ana.move, ana.options
    ana.answer(one)
    assert ana.do("answer", **move, option=other) == "stale"
    assert ana.do("answer", **ana.move, option="no_such_card") == "stale"
    assert party.table_of(ana).session.held[1] == [one]


def test_undo_needs_every_others_consent_and_asks_all_again(tmp_path):
    party = Party(tmp_path, "classic")
    ana, bo, cy = guests = party.playing(3, 3)
    cy.answer("queen")
    assert not cy.do("undo", **cy.move) and cy.question and not ana["undo"]  # it was still sealed
    for guest in guests:
        guest.answer("prince")
    told = len(ana.story)
    for agrees in (False, True):
        assert not cy.do("undo", **cy.move)
        assert "that was hidden before" in ana["undo"]["text"]
        assert not ana.do("consent", number=ana["undo"]["number"], agrees=True)
        assert ana.do("consent", number=0, agrees=True) == "stale" and len(ana.story) == told
        assert not bo.do("consent", number=bo["undo"]["number"], agrees=agrees)
        assert (len(ana.story) < told) == agrees
    assert all(each.question["kind"] == "pick" for each in guests)
    party.play_out(guests, first_option)
    assert kept(tmp_path)[0].table.undos == 1


def test_an_earlier_part_of_a_question_is_changed_without_asking(tmp_path):
    party = Party(tmp_path, "classic")
    ana, *_ = guests = party.playing(3, 3)
    for guest in guests:
        guest.answer("thief" if guest is ana else "prince")
    while not (ana.question and ana.question["chosen"]):
        asked = next(each for each in guests if each.question)
        first_part = asked.question
        asked.answer(asked.options[0])
    assert not ana.do("undo", **ana.move)
    assert ana.question == first_part and not ana["undo"]


def test_the_host_gives_a_seat_to_a_bot_and_back(tmp_path):
    party = Party(tmp_path, "classic")
    ana, bo = guests = party.playing(2, 2)
    seat = {"table": ana["table"]["id"], "seat": 2}
    party.host.depart(bo.visit)
    party.host.tick()
    assert ana["table"]["seats"][1]["is_away"]
    assert ana.do("stand_in", **seat, is_on=True) == "stale"
    assert not party.the_host().do("stand_in", **seat, is_on=True)
    assert ana["turn"]["waiting_for"] == [1]
    ana.answer("queen")
    guests[1] = Guest(party.host, bo["key"])
    assert not guests[1].do("stand_in", **seat, is_on=False)
    party.play_out(guests, first_option)
    assert kept(tmp_path)[0].table.stood_in == [2]


@pytest.mark.parametrize("name", ["auction", "bodyguard"])
def test_a_restart_after_every_move_costs_no_move_and_no_seat(tmp_path, name):
    party, chance = Party(tmp_path, name), random.Random(2)
    guests = party.playing(3, 2)
    for _ in range(200):
        if guests[0]["result"]:
            break
        asked = next(each for each in guests if each.question)
        asked.answer(chance.choice(asked.options))
        party.host.tick()
        before = [(each["felt"], each["turn"], each.story) for each in guests]
        party = Party(tmp_path, party.variant)
        party.wait_for_bots()
        guests = [Guest(party.host, each["key"]) for each in guests]
        assert [(each["felt"], each["turn"], each.story) for each in guests] == before
    assert guests[0]["result"] and len(kept(tmp_path)) == 1


def test_every_game_is_kept_with_what_its_players_said(tmp_path):
    party = Party(tmp_path, "spy")
    ana, bo = guests = party.playing(3, 2)
    party.play_out(guests, first_option)
    piles = [
        zone for seat in ana["felt"]["seats"] for zone in seat["zones"] if "pile" in zone["key"]
    ]
    assert all(face for pile in piles for face, _ in pile["cards"])
    assert ana["result"]["parts"][0].startswith("You score ")
    assert bo.do("rate", seat=1, rating=1, card="", note="") == "stale"
    assert not ana.do("rate", seat=1, rating=4, card="spy", note="Good\x1b[2J\nfun")
    assert not bo.do("rate", seat=2, rating=None, card="", note="Long, said ANA")
    assert (
        not ana.do("play_again") and ana["table"]["awaited"] == ["Bo"] and bo["table"]["has_next"]
    )
    assert not bo.do("play_again") and ana["table"]["awaited"] == []
    assert [each["table"]["own"] for each in guests] == [[2], [3]]
    party.begin(ana)
    ana.answer(ana.options[0])
    for guest in guests:
        guest.do("leave", table=guest["table"]["id"])
    unfinished, finished = sorted(kept(tmp_path), key=lambda each: each.replay().is_over)
    assert not party.lobby.tables and unfinished.table.names == [None, "Ana", "Bo"]
    assert finished.table.names == ["Ana", "Bo", None] and finished.table.minutes > 0
    assert [each.note for each in finished.table.feedback] == ["Good [2J\nfun", "Long, said ANA"]

    assert not party.the_host().do("forget", name="ana")
    everything = "".join(path.read_text("utf-8") for path in tmp_path.rglob("*.json"))
    assert not re.search(r"(?i)\bana\b|Good", everything) and "Long, said …" in everything
    assert '"rating": 4' in everything
    assert ana.is_closed and Guest(party.host, ana["key"]).is_closed


def test_a_hint_is_counted_and_shown_only_to_its_seat(tmp_path):
    party = Party(tmp_path, "duel", Trainer())
    ana, bo = party.playing(2, 2)
    sent = len(bo.frames)
    for _ in range(2):
        assert not ana.do("hint", **ana.move)
    assert ana.question["hint"] in ana.options and len(bo.frames) == sent
    assert party.table_of(ana).notes.hints == [1, 0]


def test_a_shared_screen_is_sent_a_seats_cards_only_while_that_seat_has_it(tmp_path):
    party = Party(tmp_path, "spy")
    [screen] = party.seated(2, ["Ana"])
    screen.do("sit", seat=2, name="Bo")
    party.begin(screen)
    table = screen["table"]["id"]

    def known_piles():
        zones = [zone for seat in screen["felt"]["seats"] for zone in seat["zones"]]
        return [zone["key"] for zone in zones if "pile" in zone["key"] and zone["cards"][0][0]]

    assert screen["turn"]["pass_to"] == 1 and known_piles() == []
    assert screen.do("take_screen", seat=2) == "stale"
    assert screen.do("answer", table=table, seat=1, number=0, option="spy") == "stale"
    screen.do("take_screen", seat=1)
    screen.answer("spy")
    assert screen.do("take_screen", seat=2) == "stale" and known_piles() == ["p1.pile"]
    screen.do("take_screen", seat=0)
    assert screen["turn"]["pass_to"] == 2 and known_piles() == []
    peeks = []
    while not screen["result"] and not peeks:
        screen.do("take_screen", seat=screen["turn"]["pass_to"])
        while screen.question:
            screen.answer("prince" if "prince" in screen.options else screen.options[-1])
        peeks = [(screen["turn"]["seat"], line) for line in screen.story if "peek" in line]
        screen.do("take_screen", seat=0)
    assert [seat for seat, _ in peeks] == [1] and not any("peek" in line for line in screen.story)


def test_moves_come_one_at_a_time_with_the_table_as_it_stood(tmp_path):
    party = Party(tmp_path, "classic")
    [ana] = party.playing(4, 1)
    ana.answer("prince")
    ana.answer(ana.options[0])
    told = [frame["story"] for frame in ana.frames if "story" in frame]
    markets = [
        len(next(zone for zone in step["middle"] if zone["key"] == "market")["cards"])
        for story in told
        for line, step in zip(story["lines"], story["steps"], strict=True)
        if " takes " in line["text"]
    ]
    assert markets[:4] == [4, 3, 2, 1]


@pytest.mark.parametrize(
    ("language", "own", "others"),
    [
        ("en", ["You secretly pick the Queen.", "Your Queen gains 2 points."], "Ana's Queen gains"),
        ("fa", ["شما پنهانی ملکه را انتخاب می‌کنید.", "ملکه شما ۲ امتیاز می‌گیرد."], "Ana (ملکه) ۲"),
    ],
)
def test_the_story_says_you_to_its_reader_and_a_name_to_the_others(tmp_path, language, own, others):
    party = Party(tmp_path, "classic")
    ana, bo = guests = party.playing(2, 2)
    for guest in guests:
        guest.do("speak", language=language)
    party.play_out(guests, lambda guest: "queen" if "queen" in guest.options else guest.options[0])
    to_ana, to_bo = (
        re.sub("[\u2068\u2069]", "", " ".join(line["text"] for line in each.story))
        for each in (ana, bo)
    )
    assert all(sentence in to_ana for sentence in own) and "Ana" not in to_ana
    assert others in to_bo and "Bo" not in to_bo


def test_past_the_limit_on_tables_the_games_go_on(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 1)
    party = Party(tmp_path, "classic")
    guests = party.playing(2, 2)
    late = party.guest(NAMES[2])
    assert late.do("open_table", players=2, name="") == "too_many_tables"
    party.play_out(guests, first_option)
    assert not late.do("open_table", players=2, name="")  # the finished one has made room
    assert len(kept(tmp_path)) == 1


def test_the_host_closes_a_deserted_table_and_its_game_is_kept(tmp_path):
    party = Party(tmp_path, "classic")
    [ana] = party.playing(2, 1)
    ana.answer("queen")
    id = ana["table"]["id"]
    assert ana.do("close_table", table=id) == "malformed"
    assert not party.the_host().do("close_table", table=id)
    assert ana["lobby"]["tables"] == [] and (1, "queen") in kept(tmp_path)[0].moves


def test_a_game_goes_on_if_it_cannot_be_written(tmp_path):
    party = Party(tmp_path / "out", "classic")
    guests, host = party.playing(2, 2), party.the_host()
    shutil.rmtree(tmp_path / "out")
    (tmp_path / "out").write_text("in the way")
    party.play_out(guests, first_option)
    assert "out" in host["host"]["trouble"] and str(tmp_path) not in json.dumps(guests[0].frames)
    (tmp_path / "out").unlink()
    guests[0].do("rate", seat=1, rating=3, card="", note="")
    assert kept(tmp_path / "out")[0].table.feedback[0].rating == 3


def test_the_studios_game_of_an_earlier_release_gets_a_table(tmp_path):
    folder, stored = Folder(tmp_path), next((ROOT / "tests/stored").rglob("*unfinished*.json"))
    folder.prepare_own_folder()
    shutil.copy(stored, folder.own_file("classic", "game"))
    [table] = Tables(
        folder, "classic", royals.load("classic"), Party(tmp_path, "classic").lobby._trainer
    ).lobby.tables.values()
    old = Record.open(stored)
    assert (
        table.record.moves[: len(old.moves)] == old.moves
        and len(table.seats_of("host")) == old.humans
    )
