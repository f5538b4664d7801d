"""Each screen's main job, in a real browser."""

import io
import json
import re
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
import yaml
from host.hosting import PRESS_NEXT, Caller
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

import royals_rules as royals
from royals_rules.support import bundled
from studio.driving import button, downloaded, go, save, type_at_end

pytestmark = pytest.mark.xdist_group("studio")

# A game that players learn in a moment. Its second seat always loses ties, which a remedy mends.
SMALL = {
    "name": "Small",
    "players": [2],
    "rounds": 2,
    "market": {"size": 2},
    "turn": ["take", "act"],
    "characters": {
        "scout": {"priority": 1},
        "baker": {"priority": 2, "action": [{"gain": 1}]},
        "smith": {"priority": 3, "action": [{"gain": 2}]},
    },
    "score_cards": {f"coin{value}": {"value": value, "copies": 2} for value in (0, 4, 9)},
}


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def png(colour):
    saved = io.BytesIO()
    Image.new("RGB", (60, 40), colour).save(saved, "PNG")
    return saved.getvalue()


def test_from_classic_to_a_printed_character_without_yaml(page, server):
    page.goto(server.address)
    expect(page.get_by_role("article", name="Spy", exact=True)).to_contain_text("Piles are hidden")
    assert page.get_by_role("article").count() >= len(bundled.variants())
    button(page.get_by_role("article", name="Classic"), "Start from this").click()
    page.get_by_label("Name of your variant").fill("High seas")
    button(page, "Create").click()

    button(page, "Add a character").click()
    page.get_by_label("Name", exact=True).fill("Pirate")
    page.get_by_label("Priority", exact=True).press("ArrowUp")
    button(page, "Add a step").click()
    button(page, re.compile("^If ")).click()
    page.get_by_label("Condition").select_option(label="You have the lowest score")
    then = page.get_by_role("group", name="Then")
    button(then, "Add a step").click()
    button(page, re.compile("^Steal ")).click()
    then.get_by_label("Chosen how").select_option(label="At random")
    with page.expect_file_chooser() as chooser:
        button(page, "Upload").click()
    chooser.value.set_files({"name": "Flag.PNG", "mimeType": "image/png", "buffer": png("red")})
    expect(page.get_by_label("Picture")).to_have_value("art/flag.png")
    expect(page.locator(".preview img")).to_have_attribute("alt", re.compile("Pirate 7.*random"))
    button(page, "Add the card").click()
    expect(page.locator(".changes")).to_contain_text("New character: the Pirate")
    save(page)
    assert yaml.safe_load((server.folder / "high_seas.yaml").read_text("utf-8"))["characters"] == {
        "pirate": {
            "name": "Pirate",
            "priority": 7,
            "hand_value": 1,
            "action": [
                {"if": "me.score == lowest(everyone)", "then": [{"steal": {"pick": "random"}}]}
            ],
            "art": "art/flag.png",
        }
    }

    go(page, "Print")
    page.get_by_role("switch", name="Only new and changed cards").check()
    cards = downloaded(page, "Download the cards")
    assert text_of(cards).count("Pirate") == 4
    assert "Queen" not in text_of(cards)
    assert PdfReader(cards).pages[0].images
    assert "Pirate" in text_of(downloaded(page, "Download the rulebook"))
    go(page, "Library")
    expect(page.get_by_role("article", name="High seas")).to_contain_text("high_seas.yaml")


def test_forms_change_only_their_own_lines(page, server):
    before = (
        "# Our Friday game\nextends: tavern   # with its switches\n"
        "params: {tip: 1}\n\n"
        "characters:\n  # She was too strong.\n  queen:\n"
        "    hand_value: 2   # was 3\n    action: [{gain: tip}]\n"
    )
    file = server.write("friday.yaml", before.replace("\n", "\r\n"))
    page.goto(server.at("workshop", "friday.yaml"))
    button(page, "Change Queen").click()
    page.get_by_label("Value in hand").fill("1")
    button(page, "Done").click()
    button(page, "Change Ruin").click()
    button(page, "Remove the card").click()
    expect(button(page, "Change Ruin")).to_have_count(0)

    button(page, "Rules").click()
    page.get_by_label("Rounds", exact=True).fill("0")
    expect(page.locator(".refusal")).to_contain_text("has not been made")
    page.get_by_label("Rounds", exact=True).fill("2")
    page.get_by_label("Players who tie for a turn").select_option(label="Draw lots")
    page.get_by_label("Cards each round").press("ArrowUp")
    page.get_by_label("Tip", exact=True).fill("4")
    expect(page.locator(".cm-content")).to_contain_text("tip: 4")
    page.get_by_role("switch").last.check()
    expect(page.locator(".cm-content")).to_contain_text("enabled: true")

    button(page, "Recipes").click()
    button(page, re.compile("^Roll a die")).click()
    page.get_by_label("For which character").select_option(label="Prince")
    expect(page.get_by_role("dialog")).to_contain_text("The Prince")
    button(page, "Insert").click()
    expect(page.locator(".cm-content")).to_contain_text("choose_number")
    button(page, "Undo").click()
    expect(page.locator(".cm-content")).not_to_contain_text("choose_number")
    save(page)

    after = file.read_bytes().decode()
    kept = before.replace("hand_value: 2", "hand_value: 1").replace("tip: 1", "tip: 4")
    assert after.startswith(kept.replace("\n", "\r\n"))
    added = yaml.safe_load(after.removeprefix(kept.replace("\n", "\r\n")))
    assert list(added.pop("optional_rules").values()) == [{"enabled": True}]
    assert added == {
        "score_cards": {"ruin": None},
        "rounds": 2,
        "order": {"ties": "random"},
        "market": {"size": "players + 2"},
    }


def test_coins_that_count_and_a_choice_with_names_need_no_yaml(page, server):
    file = server.write("coins.yaml", "extends: classic\n")
    page.goto(server.at("workshop", "coins.yaml"))
    button(page, "Rules").click()
    for section, name in (("Counters, such as coins", "Coins"), ("Scoring", "Savings")):
        part = page.locator("details.part").filter(has=page.get_by_text(section, exact=True))
        part.locator("summary").first.click()
        part.get_by_label("Name of a new one").first.fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".changes")).to_contain_text(name, ignore_case=True)

    button(page, "Cards").click()
    button(page, "Change Prince").click()
    button(page, "Add a step").click()
    button(page, re.compile("^Choose one of several")).click()
    first = page.get_by_role("group", name="First")
    first.get_by_label("Name of this option").fill("Market")
    button(first, "Add a step").click()
    button(page, re.compile("^Gain points")).click()
    first.get_by_label("Of what").select_option(label="Coins")
    expect(page.locator(".preview img")).to_have_attribute(
        "alt", re.compile("Market: gain 2 Coins")
    )
    page.keyboard.press("Escape")
    button(page, "Go on editing").click()
    button(page, "Done").click()
    save(page)
    earn = {"gain": {"amount": 2, "counter": "coins"}}
    assert yaml.safe_load(file.read_text()) == {
        "extends": "classic",
        "counters": {"coins": {"name": "Coins"}},
        "scoring": {"bonuses": {"savings": "me.coins"}},
        "characters": {"prince": {"action": [{"one_of": {"market": [earn], "second": []}}]}},
    }


def test_typing_shows_problems_cards_changes_and_examples(page, server):
    examples = "examples:\n  the deal: {players: 2, expect: {scores: [0, 0]}}\n"
    examples += "  a wrong sum: {players: 2, expect: {scores: [1, 0]}}\n"
    server.write("typed.yaml", f"extends: classic\nname: 👑 Typed\n{examples}")
    page.goto(server.at("workshop", "typed.yaml"))
    expect(page.locator(".example.passed")).to_contain_text("the deal")
    expect(page.locator(".example.failed")).to_contain_text("a wrong sum")

    type_at_end(page, "characters: {queen: {action: [stael]}}")
    expect(page.locator(".underline-error")).to_have_text("stael")
    expect(page.locator(".problems")).to_contain_text("Did you mean steal?")
    page.locator(".underline-error").hover()
    expect(page.locator(".cm-tooltip-hover")).to_contain_text("did you mean steal?")
    queen = button(page, "Change Queen").element_handle()
    button(page, "Line 6").click()
    expect(page.locator(".cm-content")).to_be_focused()
    for _ in "stael":
        page.keyboard.press("Delete")
    page.keyboard.type("draw")
    expect(button(page, "Change Queen").locator("img")).to_have_attribute("alt", re.compile("Draw"))
    assert queen.evaluate("each => each.isConnected")  # or a click on it could have been lost
    expect(page.locator(".changes")).to_contain_text("Queen")
    expect(page.locator(".underline-error")).to_have_count(0)

    page.get_by_role("link", name="فارسی").click()
    expect(page.locator(".example.failed small")).to_contain_text(re.compile("[آ-ی]{3}"))
    type_at_end(page, "\nronds: 2")
    expect(page.locator(".problems")).to_contain_text("منظورتان rounds بود؟")


def test_a_change_is_judged_mended_and_taken_back(page, server):
    server.write("small.json", json.dumps(SMALL))
    file = server.write("judged.yaml", "extends: small.json\n")
    hold = server.write("hold", "")
    page.goto(server.at("workshop", "judged.yaml"))
    type_at_end(page, "scoring: {bonuses: {gift: 6 * (me.seat == 1)}}\n")
    expect(page.locator(".changes")).to_contain_text("ift")
    go(page, "Verdict")
    hero = page.locator(".hero")
    expect(hero).to_contain_text("Seat balance")
    expect(hero).to_contain_text("Early figures, no verdict yet")
    assert not re.search("Better|Worse|step back|improvement", page.locator(".page").inner_text())

    hold.unlink()
    expect(hero.locator(".badge.worse")).to_be_visible()
    expect(hero).to_contain_text("Seat balance")
    expect(page.get_by_role("article", name="Version 2")).to_contain_text("Against \u2068Small")
    chart = page.get_by_role("img", name="Wins by seat")
    expect(chart).not_to_have_js_property("naturalWidth", 0)
    expect(page.locator(".faults")).to_contain_text("seat 1 wins")
    assert "--" not in page.locator(".page").inner_text()

    go(page, "Print")
    assert "<svg" in downloaded(page, "Download the report").read_text("utf-8")
    hold.touch()
    go(page, "Verdict")
    button(page.get_by_role("article", name="Version 2"), "Pin").click()
    expect(hero).to_contain_text("no change to judge")
    button(page, "Apply this change").first.click()
    expect(page.get_by_label("Compared with")).to_have_value("Version 2")
    expect(hero).to_contain_text("A is Version 2")
    button(page, "Stop").click()
    expect(page.locator(".analysis-progress")).to_contain_text("is stopped")
    expect(page.get_by_role("article", name="Version 3")).to_contain_text("Now")

    button(page.get_by_role("article", name="Version 2"), "Unpin").click()
    expect(hero).to_contain_text("A is \u2068Small")
    expect(button(page, "Unpin")).to_have_count(0)
    button(page.get_by_role("article", name="Version 2"), "Go back to this").click()
    expect(hero.locator(".badge.worse")).to_be_visible()
    save(page)
    assert (
        file.read_text() == "extends: small.json\nscoring: {bonuses: {gift: 6 * (me.seat == 1)}}\n"
    )


@pytest.mark.slow
def test_a_game_is_played_kept_and_made_an_example(page, server):
    file = server.write("played.json", json.dumps(SMALL))
    page.goto(server.at("table", "played.json"))
    table = page.frame_locator("iframe")
    table.get_by_label("Your name").fill("Ana")
    button(table, "Open a table").click()
    button(table, "Start the game").click()
    button(table, "Hint").click()
    expect(table.locator(".option.hinted")).to_have_count(1)
    button(table, re.compile("^Smith ")).click()
    expect(table.get_by_role("log")).to_contain_text("You secretly pick the Smith")
    page.reload()
    button(table, "Undo").click()
    expect(table.get_by_role("log")).not_to_contain_text("Smith")
    while not table.locator(".ended").count():
        page.frames[1].evaluate(PRESS_NEXT, 0)
        page.wait_for_timeout(100)

    go(page, "Playtests")
    page.get_by_text("Hints: 1. Undos: 1.").wait_for()
    page.get_by_text("Keep a game as an example").click()
    button(page, "Add as an example").click()
    save(page)
    results = royals.run_examples(file)
    assert results.ok and [each.title for each in results.examples] == ["game 1 at the table"]

    go(page, "Table")
    button(table, "Leave").click()
    button(table, "Watch the bots").click()
    expect(table.locator(".prompt")).to_contain_text("Step 1 of")
    market = table.get_by_role("group", name="Market").get_by_role("button", name="Coin")
    expect(market).to_have_count(0)
    button(table, "Next round").click()
    button(table, "Next").click()
    expect(market).to_have_count(2)
    button(table, "To the end").click()
    expect(table.locator(".prompt")).to_contain_text(re.compile("wins|share"))


def test_friends_reach_the_tables_and_nothing_else_of_the_studio(page, server):
    server.write("invited.json", json.dumps(SMALL))
    page.goto(server.at("table", "invited.json"))
    button(page, "Invite friends").click()
    page.get_by_text("My friends are not on my network").click()
    page.get_by_label("The address of your tunnel or proxy").fill("https://table.example")
    button(page, "Use this address").click()
    link = page.frame_locator("iframe").get_by_role("textbox", name="Invitation").input_value()
    home = f"http://127.0.0.1:{re.search(r'[0-9]+', page.locator('.door').inner_text())[0]}"
    assert Caller(link.replace("https://table.example", home)).until("title") == "Small"
    with pytest.raises(HTTPError, match="404"):
        build_opener(ProxyHandler({})).open(home + urlsplit(server.at("library")).path)
    button(page, "Stop letting them in").click()
    expect(page.frame_locator("iframe").get_by_role("textbox", name="Invitation")).to_have_count(0)


def test_a_card_is_changed_by_keyboard_alone(page, server):
    file = server.write("keys.yaml", "extends: classic\n")
    page.goto(server.at("workshop", "keys.yaml"))
    button(page, "Change Guard").wait_for()

    def tab_to(control):
        for _ in range(40):
            if control.evaluate("each => each === document.activeElement"):
                return
            page.keyboard.press("Tab")
        raise AssertionError("the keyboard never got there")

    tab_to(button(page, "Change Guard"))
    page.keyboard.press("Enter")
    page.wait_for_function("() => document.activeElement.closest('[role=dialog]')")
    tab_to(page.get_by_label("Priority", exact=True))
    page.keyboard.press("ArrowDown")
    tab_to(button(page, "Done"))
    page.keyboard.press("Enter")
    expect(page.locator(".changes")).to_contain_text("Guard")
    expect(button(page, "Change Guard")).to_be_focused()
    page.keyboard.press("ControlOrMeta+s")
    page.get_by_text("Saved", exact=True).wait_for()
    assert file.read_text() == "extends: classic\ncharacters:\n  guard:\n    priority: 1\n"


def test_every_screen_is_persian_and_fits_a_phone(page, server):
    server.write("فارسی.yaml", "extends: classic\nname: آزمون\n")
    page.set_viewport_size({"width": 360, "height": 740})
    ready = {
        "library": ".fan img",
        "workshop": ".cards img",
        "verdict": ".version",
        "improve": "select",
        "table": "iframe",
        "print": ".fan img",
    }
    for screen, part in ready.items():
        page.goto(server.at(screen, "فارسی.yaml", "fa"))
        page.locator(part).first.wait_for()
        assert page.evaluate("getComputedStyle(document.body).direction") == "rtl"
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, screen
        own_words = page.evaluate(
            """() => {
              const copy = document.querySelector('.page').cloneNode(true);
              copy.querySelectorAll('i, code, .id, .cm-editor, option, .tile').forEach(each => each.remove());
              return copy.textContent;
            }"""
        )
        assert set(re.findall("[A-Za-z]{4,}", own_words)) == set(), screen
