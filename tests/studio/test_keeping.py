"""A press does one thing, and nothing that was typed or chosen is lost. In a real browser."""

import re
import time

import pytest
import yaml
from playwright.sync_api import expect

from studio.driving import DOUBLE_PRESSES, button, go, save, type_at_end, until

pytestmark = [pytest.mark.xdist_group("studio"), pytest.mark.slow]

BASE = "extends: classic\n"
THREE_STEPS = BASE + "characters: {queen: {action: [draw, {gain: 1}, {lose: 1}]}}\n"


def editor(page):
    return page.locator(".cm-content")


def part(page, title):
    found = page.locator("details.part").filter(has=page.get_by_text(title, exact=True))
    if found.get_attribute("open") is None:
        found.locator("summary").first.click()
    return found


def add_step(page, scope, verb):
    button(scope, "Add a step").last.click()
    button(page, re.compile(f"^{verb} ")).first.click()
    expect(page.get_by_role("dialog", name="What does this step do?")).to_have_count(0)


@pytest.mark.parametrize("how", DOUBLE_PRESSES)
def test_a_double_press_does_one_thing(page, server, how):
    press, name = DOUBLE_PRESSES[how], f"twice {how}.yaml"
    server.write(name, THREE_STEPS)
    page.goto(server.at("workshop", name))
    press(page, button(page, "Change Queen"))
    expect(page.get_by_role("dialog")).to_have_count(1)
    steps = page.locator(".step > header strong")
    press(page, button(page, "Remove").first)
    expect(steps).to_have_text(["Gain points", "Lose points"])
    button(page, "Add a step").click()
    press(page, button(page, re.compile("^Peek ")))
    expect(steps).to_have_text(["Gain points", "Lose points", "Peek"])
    press(page, button(page, "Done"))
    expect(editor(page)).to_contain_text("[{gain: 1}, {lose: 1}, peek]")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_click_during_a_redraw_is_not_lost(page, server):
    file = server.write("redrawn.yaml", BASE)
    page.goto(server.at("workshop", "redrawn.yaml"))
    button(page, "Rules").click()
    more = button(
        page.locator(".field").filter(has=page.get_by_label("Rounds", exact=True)), "One more"
    )
    more.hover()
    page.mouse.down()
    file.write_text(BASE + "piles: hidden\n")
    expect(page.get_by_label("Piles", exact=True)).to_have_value("Hidden")
    page.mouse.up()
    expect(editor(page)).to_contain_text("rounds: 4")


def test_a_value_that_passes_the_parents_keeps_its_line(page, server):
    text = BASE + "rounds: 4  # why\nname: Ours\n"
    file = server.write("why.yaml", text)
    page.goto(server.at("workshop", "why.yaml"))
    button(page, "Rules").click()
    rounds = page.locator(".field").filter(has=page.get_by_label("Rounds", exact=True))
    button(rounds, "One less").click()
    expect(editor(page)).to_contain_text("rounds: 3  # why")
    save(page)
    assert file.read_text() == text.replace("4", "3")
    button(rounds, "One more").click()
    save(page)
    assert file.read_text() == text


def test_a_step_that_is_moved_and_changed_keeps_its_comment(page, server):
    head = BASE + "characters:\n  queen:\n    action:\n"
    file = server.write("moved.yaml", head + "      - draw  # first\n      - gain: 1  # her due\n")
    page.goto(server.at("workshop", "moved.yaml"))
    button(page, "Change Queen").click()
    gain = page.get_by_role("group", name="Gain points")
    button(gain, "Move up").click()
    gain.get_by_label("How many").fill("5")
    button(page, "Done").click()
    save(page)
    assert file.read_text() == head + "      - gain: 5  # her due\n      - draw  # first\n"


def test_steps_that_do_not_work_yet_outlast_tabs_and_reloads(page, server):
    file = server.write("bid.yaml", BASE)
    page.goto(server.at("workshop", "bid.yaml"))
    button(page, "Rules").click()
    for verb in ("Draw", "Sealed bid", "Peek"):
        add_step(page, part(page, "A turn"), verb)
    expect(page.locator(".refusal")).to_contain_text("has not been made yet")
    button(page, "Cards").click()
    button(page, "Rules").click()
    steps = page.locator(".step > header strong")
    wanted = ["Take", "Perform an action", "Draw", "Sealed bid", "Peek"]
    expect(steps).to_have_text(wanted)
    page.keyboard.press("ControlOrMeta+s")
    expect(page.get_by_role("link", name="Unfinished rules")).to_be_visible()
    expect(page.get_by_text("Saved", exact=True)).to_have_count(0)
    page.reload()
    expect(steps).to_have_text(wanted)

    button(page.get_by_role("group", name="Sealed bid"), "Make a counter").click()
    button(page, "Make it").click()
    expect(page.locator(".refusal")).to_be_hidden()
    save(page)
    document = yaml.safe_load(file.read_text())
    [counter] = document["counters"]
    assert document["turn"][2:] == ["draw", {"bid": {"into": counter, "max": 3}}, "peek"]


def half_make_a_card(page, server, name):
    server.write(name, BASE)
    page.goto(server.at("workshop", name))
    button(page, "Add a character").click()
    page.get_by_label("Name", exact=True).fill("Pirate")
    add_step(page, page, "Steal")
    expect(page.locator(".preview img")).to_have_attribute("alt", re.compile("Pirate.*Steal"))


def finish_the_card(page):
    expect(page.get_by_label("Name", exact=True)).to_have_value("Pirate")
    expect(page.locator(".step > header strong")).to_have_text(["Steal"])
    button(page, "Add the card").click()
    expect(page.locator(".changes")).to_contain_text("New character: the Pirate")


def test_a_half_made_card_outlasts_a_reload(page, server):
    half_make_a_card(page, server, "half.yaml")
    page.reload()
    finish_the_card(page)
    assert not list(server.folder.glob(".royals/half-*.forms.json"))


def test_a_half_made_card_outlasts_a_sleeping_tab(context, server):
    page = context.new_page()  # not a watched one, as it rightly complains of its lost socket
    half_make_a_card(page, server, "asleep.yaml")
    session = context.new_cdp_session(page)
    session.send("Debugger.enable")
    session.send("Debugger.pause")
    time.sleep(100)
    with page.expect_event("load", timeout=60_000):
        session.send("Debugger.disable")
    finish_the_card(page)
    page.close()


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_card_that_is_removed_while_it_is_open_gives_a_choice(page, server, comes_back):
    gem = "score_cards: {gem: {value: 7, copies: 2}}\n"
    file = server.write(f"gone {comes_back}.yaml", BASE + gem)
    page.goto(server.at("workshop", file.name))
    button(page, "Change Gem").click()
    page.get_by_label("Copies", exact=True).fill("3")
    file.write_text(BASE)
    expect(editor(page)).not_to_contain_text("gem")
    button(page, "Done").click()
    button(page, "Bring it back, as it is here" if comes_back else "Leave it removed").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    if comes_back:
        save(page)
    cards = {"score_cards": {"gem": {"value": 7, "copies": 3}}} if comes_back else {}
    assert yaml.safe_load(file.read_text()) == {"extends": "classic", **cards}
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def test_a_file_that_is_deleted_and_written_again_is_followed(page, server):
    file = server.write("again.yaml", BASE)
    page.goto(server.at("workshop", "again.yaml"))
    button(page, "Change Queen").wait_for()
    file.unlink()
    page.wait_for_timeout(800)
    file.write_text(BASE + "rounds: 5\n")
    expect(editor(page)).to_contain_text("rounds: 5")
    expect(page.locator(".notice.warning[role=alert]")).to_have_count(0)


def test_ctrl_s_saves_at_once_and_ctrl_z_undoes_only_my_typing(page, server):
    file = server.write("keys2.yaml", BASE)
    page.goto(server.at("workshop", "keys2.yaml"))
    button(page, "Change Queen").wait_for()
    type_at_end(page, "#")
    page.keyboard.press("ControlOrMeta+s")
    until(lambda: file.read_text() == BASE + "#")
    file.write_text(f"name: Theirs\n{BASE}#")
    expect(editor(page)).to_contain_text("Theirs")
    page.keyboard.press("ControlOrMeta+z")
    save(page)
    assert file.read_text() == f"name: Theirs\n{BASE}"


def test_going_back_says_when_the_rules_do_not_come_back(page, server):
    parent = server.write("elder.yaml", BASE)
    server.write("younger.yaml", "extends: elder.yaml\n")
    page.goto(server.at("workshop", "younger.yaml"))
    type_at_end(page, "rounds: 4\n")
    go(page, "Verdict")
    expect(page.get_by_role("article", name="Version 2")).to_contain_text("Made from version 1")
    parent.write_text(BASE + "rounds: 4\n")
    expect(page.locator(".hero")).to_contain_text("no change to judge")
    button(page.get_by_role("article", name="Version 1"), "Go back to this").click()
    expect(page.get_by_text("but the rules stay as they were")).to_be_visible()
    first = page.get_by_role("article", name="Version 1")
    expect(first).to_contain_text("a file that it rests on has changed since")
    expect(button(first, "Go back to this")).to_have_count(0)
