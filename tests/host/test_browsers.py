"""Guests at phones, in real browsers."""

import re
import time

import pytest
from PIL import Image
from playwright.sync_api import expect
from studio.driving import DOUBLE_PRESSES, Watched, button

import royals_rules as royals
from host.hosting import PHONE, PRESS_NEXT, Hosting

pytestmark = [pytest.mark.xdist_group("browsers"), pytest.mark.slow]

MARKUP = "<img src=x>"
NAMES = [MARKUP, "سارا", "Cy", "نیما"]


@pytest.fixture
def phones(browser):
    """Opens pages that share nothing."""
    opened = []

    def open_phone(address, locale="en-GB"):
        opened.append(Watched(browser.new_context(**PHONE, locale=locale)))
        opened[-1].page.goto(address)
        return opened[-1].page

    yield open_phone
    for each in opened:
        each.page.context.close()
        assert [text for text in each.complaints if "WebSocket" not in text] == []
        assert {url.split("/")[2].partition(":")[0] for url in each.requests} == {"127.0.0.1"}


def submit(page, text):
    page.locator("form input").first.fill(text)
    page.keyboard.press("Enter")


def press(page, selector):
    page.locator(selector).first.click()


@pytest.mark.parametrize("variant", ["spy", "auction", "bodyguard", "draft", "putsch"])
def test_four_phones_play_to_the_end_through_reloads_and_a_kill(phones, tmp_path, variant):
    hosting = Hosting(tmp_path, variant, "--players", 4)
    first, *others = pages = [
        phones(hosting.invitation, locale) for locale in ("en-GB", "fa-IR") * 2
    ]
    for page, name in zip(pages, NAMES, strict=True):
        submit(page, name)
    press(first, ".lobby form .main")
    for seat, page in enumerate(others, start=2):
        press(page, ".lobby .entry .main")
        press(page, f".seats .entry:nth-child({seat}) .main")
        expect(first.locator(".seats .entry strong")).to_have_count(seat)
    button(first, "Start the game").click()

    presses, deadline, troubles = 0, time.monotonic() + 400, ["reload", "kill", "reload"]
    while not all(page.locator(".ended").count() for page in pages):
        assert time.monotonic() < deadline
        for page in pages:
            presses += page.evaluate(PRESS_NEXT, presses)
            assert page.evaluate("document.querySelector('main').scrollWidth") <= 360
        if troubles and presses > 14 - 4 * len(troubles):
            if troubles.pop() == "kill":
                hosting.kill()
                expect(first.get_by_role("alert")).to_contain_text("The connection is lost")
                hosting.start()
            else:
                pages[len(troubles)].reload()
        first.wait_for_timeout(120)

    assert not troubles and "Traceback" not in hosting.errors()
    expect(first.locator(".prompt")).to_contain_text(MARKUP)
    assert not first.locator("img").count() and not first.locator(".seat .card.back").count()
    assert pages[1].evaluate("document.dir") == "rtl"
    assert not re.findall("[A-Za-z]{4,}", pages[1].locator("main").inner_text())
    first.get_by_label("4", exact=True).check()
    first.get_by_label("A note for the designer").fill("Too long")
    button(first, "Play again").click()  # which must not lose them
    expect(first.get_by_text("Still at the last table")).to_be_visible()
    [record] = (tmp_path / "playtests").glob("*.json")
    assert royals.replay(record).is_over and all(
        text in record.read_text("utf-8") for text in (*NAMES, "Too long")
    )


@pytest.mark.parametrize("how", DOUBLE_PRESSES)
def test_no_double_press_passes_a_shared_screen_or_answers_for_it(phones, tmp_path, how):
    page = phones(Hosting(tmp_path, "spy", "--players", 2).own)
    submit(page, "Ana")
    button(page, "Add someone at this screen").click()
    page.get_by_label("Their name").fill("Bo")
    page.keyboard.press("Enter")
    button(page, "Start the game").click()

    def twice(control):
        expect(control).to_be_enabled()
        DOUBLE_PRESSES[how](page, control)
        page.wait_for_timeout(500)

    def skip_the_story():
        while page.locator(".stepping").count():
            page.evaluate("document.querySelector('.stepping .prompt .quiet')?.click()")

    twice(button(page, re.compile("I am .Ana")))
    skip_the_story()
    expect(page.locator(".prompt h2")).to_have_text("Which character do you play?")
    page.locator(".own .zone button.card").last.click()
    expect(page.get_by_role("dialog")).to_contain_text("in hand", ignore_case=True)
    button(page, "Close").click()
    twice(page.locator(".option").last)
    expect(page.locator(".seat.own")).to_contain_text("Ana")
    twice(button(page, "Hide my cards"))
    expect(button(page, re.compile("I am .Bo"))).to_be_visible()
    expect(page.locator(".seat.own")).to_have_count(0)


def test_a_guest_with_another_browser_gets_their_seat_back_and_sees_the_art(phones, tmp_path):
    Image.new("RGB", (60, 40), "red").save(tmp_path / "queen.png")
    (tmp_path / "mine.yaml").write_text("extends: classic\ncharacters: {queen: {art: queen.png}}")
    hosting = Hosting(tmp_path, "mine.yaml", "--players", 2)
    lost, host = phones(hosting.invitation), phones(hosting.own)
    submit(lost, "Ana")
    press(lost, ".lobby form .main")
    button(lost, "Start the game").click()
    expect(lost.locator(".seat.own")).to_be_visible()
    lost.goto("about:blank")
    button(host, "Host").click()
    button(host, "New link").click()
    link = host.get_by_role("dialog", name="New link").get_by_role("textbox").input_value()
    found = phones(link)
    found.locator(".seat.own").get_by_role("button", name="Queen").click()
    expect(found.locator("dialog img")).to_have_js_property("naturalWidth", 60)
    assert "#" not in found.url
