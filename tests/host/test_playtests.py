"""What `royals playtests` finds in games whose players' habits are known."""

import random
from dataclasses import replace

import pytest
from helpers import run, run_json

import royals_rules as royals
from host.parties import Party
from royals_rules.analysis.playtests.playtests import playtests
from royals_rules.bots.lineup import line_up
from royals_rules.bots.seating import Seating
from royals_rules.game.driver import Driver
from royals_rules.game.playtest_folder import PlaytestFolder
from royals_rules.game.record import Record
from royals_rules.game.table_notes import Feedback, TableNotes

MEASURED = {
    "extends": "classic",
    "measures": {"top": {"value": "me.score", "of": "winners"}, "rich": {"value": "me.score >= 9"}},
}


def keep_games(folder, games, groups, source="classic", never="", seed=1):
    """Keep games of trained players who pose as people, and who may shun a character."""
    blank, chance, kept = (
        Record.new(royals.load(source), 4, 4, "trained", seed),
        random.Random(seed),
        [],
    )
    bots = Seating(line_up("trained", blank.program), blank.program, seed)
    for number in range(games):
        driver = Driver(blank.program, seed, number)
        bots.begin(seed)  # one set of players throughout, which is the harder case
        driver.resume()
        driver.settle()
        while driver.decision:
            names = driver.option_names
            is_shunned = [name == never and driver.decision.question == "pick" for name in names]
            weights = [
                0 if shunned else each + 1e-9
                for each, shunned in zip(bots.chances(driver), is_shunned, strict=True)
            ]
            driver.answer(chance.choices(names, weights)[0])
            driver.settle()
        group = number % groups
        notes = TableNotes(
            [f"{name}{group}" for name in "abcd"], f"2030-01-01 10:{number:02}", 10 + group
        )
        notes.take(Feedback(1, 1 + group % 5, "", ""))
        PlaytestFolder(folder).add(replace(blank.of(driver), table=notes))
        kept.append(driver)
    return kept


def only_figures(folder):
    [version] = playtests(folder).versions
    return version, version.by_players[4]


def test_guests_who_never_play_the_queen_are_found(tmp_path, no_waiting):
    party, chance = Party(tmp_path, "classic"), random.Random(1)
    guests = party.playing(4, 4)
    for _ in range(12):
        party.play_out(
            guests, lambda guest: chance.choice([each for each in guest.options if each != "queen"])
        )
        for guest in guests:
            guest.do("play_again")
        party.begin(guests[0])
    version, figures = only_figures(tmp_path)
    assert (version.games, version.groups) == (12, 1)
    [queen] = (each for each in figures.habits if each.option == "queen")
    assert queen.people.value == 0 and queen.offered == 12 * 4 * 3 and queen.bots > 0.15
    assert {each.status for each in figures.seats} == {"too-few"}


def test_a_habit_of_otherwise_good_players_is_found_alone(tmp_path):
    keep_games(tmp_path, 12, 4, never="maid")
    habits = only_figures(tmp_path)[1].habits
    assert (habits[0].question, habits[0].option, habits[0].groups) == ("pick", "maid", 4)


@pytest.mark.parametrize("seed", range(1, 5))
def test_trained_bots_who_pose_as_people_are_not_flagged(tmp_path, seed):
    keep_games(tmp_path, 12 * seed, 12 * seed, seed=seed)
    figures = only_figures(tmp_path)[1]
    assert figures.habits == [] and figures.choices > 250
    assert "differs" not in {each.status for each in (*figures.seats, *figures.characters.values())}


def test_a_groups_repeat_games_count_as_one(tmp_path):
    keep_games(tmp_path / "one", 12, 1)
    keep_games(tmp_path / "many", 12, 12)
    (one, of_one), (many, of_many) = (only_figures(tmp_path / name) for name in ("one", "many"))
    assert (one.groups, many.groups) == (1, 12)
    seat_of_one, seat_of_many = of_one.seats[0].people, of_many.seats[0].people
    assert seat_of_one.value == seat_of_many.value and seat_of_one.high - seat_of_one.low > 0.97
    assert seat_of_many.high - seat_of_many.low < 0.65
    assert (one.rating.low, one.rating.high) == (
        1,
        5,
    ) and 1 < many.rating.low < many.rating.high < 5


def test_measures_are_worked_out_from_the_games(tmp_path):
    games = keep_games(tmp_path, 6, 6, MEASURED)
    measures = only_figures(tmp_path)[1].measures
    assert measures["top"].people.value == pytest.approx(
        sum(max(each.scores) for each in games) / 6
    )
    rich = sum(score >= 9 for each in games for score in each.scores) / 24
    assert measures["rich"].people.value == pytest.approx(rich, abs=1e-6)


def test_the_command_tells_each_version_with_paper_games_and_saved_ones(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "play with `royals host` first" in run("playtests", status=1).output
    keep_games(folder := tmp_path / "playtests", 2, 1)
    note = "<script>alert(1)</script> [bold]=1+1"
    host = Party(folder, "classic").the_host()
    assert not host.do(
        "add_paper_game", names=["x", "y", "", "z"], scores=[9, -1, 9, 2], minutes=30, note=note
    )
    run("play duel --save playtests/mine.json", input="1\n" * 20)
    run("watch duel --save playtests/bots.json")
    (folder / "other.json").write_text("{}")
    (folder / "cut.json").write_text((folder / "mine.json").read_text("utf-8")[:-40])

    found = run_json("playtests")
    assert sorted(
        (each["variant"], each["games"], each["on_paper"]) for each in found["versions"]
    ) == [("Classic", 3, 1), ("Duel", 1, 0)]
    assert ["cut.json" in each for each in found["left_out"]] == [True]
    shown = run("playtests --html page.html").stdout
    assert note in shown and "too few to tell" in shown
    assert "&lt;script&gt;" in (tmp_path / "page.html").read_text("utf-8")
    assert "زود است" in run("playtests --lang fa").stdout
