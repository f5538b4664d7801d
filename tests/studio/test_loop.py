"""Everyday rules by menu, aims and proposals, and what is printed of them. In a real browser."""

import html
import json
import re
import shlex
import zipfile

import pytest
import yaml
from playwright.sync_api import expect

import royals_rules as royals
from royals_rules.language.schema.verb import VERBS
from studio.driving import QUICK, Server, button, downloaded, go, save, type_at_end
from studio.test_keeping import BASE, add_step, editor, part
from studio.test_screens import SMALL

pytestmark = [pytest.mark.xdist_group("studio"), pytest.mark.slow]


def opened_at(page, server, name, text=BASE, screen="workshop", language="en"):
    file = server.write(name, text)
    page.goto(server.at(screen, name, language))
    return file


def test_a_price_a_condition_on_coins_and_whoever_is_ahead_need_no_typing(page, server):
    file = opened_at(page, server, "priced.yaml")
    button(page, "Change Prince").click()
    page.get_by_role("switch", name="It costs coins to play").check()
    page.get_by_label("It costs", exact=True).fill("1")
    expect(page.locator(".step")).to_have_count(0)  # the price stands in one place only
    page.get_by_label("Each player starts with").fill("4")
    add_step(page, page, "If")
    page.get_by_label("Condition").select_option(label="You have at least … Coins")
    page.get_by_role("group", name="If").get_by_label("How many").fill("3")
    add_step(page, page.get_by_role("group", name="Then"), "Steal")
    source = page.get_by_role("group", name="Steal").get_by_label("From", exact=True)
    expect(source).to_contain_text("The starting player's pile")
    source.select_option(label="The highest-scoring opponent's pile")
    button(page, "Done").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Change Crown").click()
    page.get_by_role("switch", name="It costs coins to take").check()
    expect(page.get_by_label("It costs", exact=True)).to_have_value("2")
    button(page, "Done").click()
    expect(editor(page)).to_contain_text("cost")
    save(page)
    document = yaml.safe_load(file.read_text())
    assert document["counters"] == {"coins": {"name": "Coins", "start": 4}}
    assert document["score_cards"] == {"crown": {"stats": {"cost": 2}}}
    assert document["characters"]["prince"] == {
        "playable": "me.coins >= 1",
        "action": [
            {"pay": {"amount": 1, "counter": "coins"}},
            {"if": "me.coins >= 3", "then": [{"steal": {"from": "ahead.pile"}}]},
        ],
    }
    assert royals.simulate(file, games=50, bots="random", seed=1).games == 50

    button(page, "Rules").click()
    button(part(page, "Counters, such as coins"), "Remove").click()
    expect(page.locator(".refusal")).to_contain_text(re.compile("Coins cannot be removed.*Prince"))


def test_a_payment_that_is_there_becomes_the_price(page, server):
    pay = {"pay": {"amount": 4, "counter": "coins"}}
    rules = {
        "counters": {"coins": {"start": 5}},
        "characters": {"prince": {"action": [pay, "draw"]}},
    }
    file = opened_at(page, server, "paid.yaml", BASE + yaml.safe_dump(rules))
    button(page, "Change Prince").click()
    page.get_by_role("switch", name="It costs coins to play").check()
    expect(page.get_by_label("It costs", exact=True)).to_have_value("4")
    button(page, "Done").click()
    expect(editor(page)).to_contain_text("playable")
    save(page)
    prince = yaml.safe_load(file.read_text())["characters"]["prince"]
    assert prince == {"action": [pay, "draw"], "playable": "me.coins >= 4"}


def test_a_new_name_reaches_its_uses_and_the_menus(page, server):
    steps = "[{choose_player: {as: foe}}, {steal: {from: foe.pile}}, {lose: {amount: 1, who: foe}}]"
    file = opened_at(
        page, server, "foe.yaml", BASE + f"characters: {{queen: {{action: {steps}}}}}\n"
    )
    button(page, "Change Queen").click()
    name = page.get_by_role("group", name="Choose a player").get_by_label("Call it")
    name.fill("")
    name.press_sequentially("menace", delay=80)
    who = page.get_by_role("group", name="Lose points").get_by_role(
        "combobox", name="Who", exact=True
    )
    expect(who).to_have_value("The one called Menace")
    expect(name).to_be_focused()
    button(page, "Done").click()
    save(page)
    action = yaml.safe_load(file.read_text())["characters"]["queen"]["action"]
    assert action == yaml.safe_load(steps.replace("foe", "menace"))


def test_any_variant_can_have_the_spy(page, server):
    file = opened_at(page, server, "spied.yaml", "extends: auction\n")
    button(page, "Rules").click()
    spy = page.get_by_role("group", name="Optional rules").get_by_role("switch").first
    spy.check()
    save(page)
    assert "spy" in royals.load(file).characters
    spy.uncheck()
    save(page)
    assert royals.diff("auction", file).changes == []


def test_a_sheet_is_uploaded_and_its_columns_are_matched(page, server):
    file = opened_at(page, server, "sheet.yaml")
    content = b"Our cards\nWhat;Worth;Qty;Notes\nPearl;5;2;nice\nMud;-1;3;\n"
    for last_button in ("Cancel", "Add the cards"):
        with page.expect_file_chooser() as chooser:
            button(page, "Add cards from a spreadsheet").click()
        chooser.value.set_files({"name": "Our list.csv", "mimeType": "text/csv", "buffer": content})
        expect(page.get_by_label("Qty")).to_have_value("Copies")
        page.get_by_label("What", exact=True).select_option(label="Name")
        page.get_by_label("Worth").select_option(label="Value")
        expect(page.get_by_role("dialog")).to_contain_text("New score card: Pearl")
        button(page, last_button).click()
        expect(page.get_by_role("dialog")).to_have_count(0)
    save(page)
    assert [each.name for each in server.folder.glob("our_list*")] == ["our_list.csv"]
    cards = royals.load(file).to_dict()["score_cards"]
    assert [(cards[id]["value"], cards[id]["copies"]) for id in ("pearl", "mud")] == [
        (5, 2),
        (-1, 3),
    ]


def test_an_aim_is_met_by_a_proposal_whose_verdict_outlasts_the_studio(context, tmp_path):
    first, page = Server(tmp_path, command=QUICK), context.new_page()
    page.set_default_timeout(120_000)
    first.write("small.json", json.dumps(SMALL))
    file = opened_at(page, first, "judged.yaml", "extends: small.json\n", "improve")
    page.get_by_label("Add an aim").select_option(label="Shared wins")
    aim = page.get_by_role("group", name="Shared wins")
    aim.get_by_label("At most (%)").fill("۲٪")
    expect(aim).to_contain_text("Missed")
    page.get_by_text("Lock cards that must stay as they are").click()
    page.get_by_role("switch", name="Smith").check()
    button(page, "Find improvements").click()
    expect(page.get_by_text("Looking for improvements")).to_be_visible()
    button(page, "Stop").click()
    page.wait_for_timeout(600)  # or the next press, on the same spot, is half of a double one
    button(page, "Drop it").click()
    expect(page.get_by_text("The search for improvements is stopped")).to_have_count(0)
    button(page, "Find improvements").click()
    button(page, "Take this proposal").first.click()
    page.get_by_text("Your aim for shared wins is met.").wait_for()
    expect(page.locator(".columns .panel").first).to_contain_text("Did the change do its job?")
    expect(page.get_by_role("article", name="Version 2")).to_contain_text("Made from version 1")
    save(page)
    document = yaml.safe_load(file.read_text())
    assert document["aims"] == {"shared_wins": {"max": "2%"}}
    assert document["locked"] == ["characters.smith"] and "smith" not in document.get(
        "characters", {}
    )
    shown = page.locator(".hero, .faults").all_inner_texts()

    first.kill()
    first.write("hold", "")  # so nothing can be played again
    page.goto(Server(tmp_path, command=QUICK).at("verdict", "judged.yaml"))
    page.get_by_text("Your aim for shared wins is met.").wait_for()
    assert page.locator(".hero, .faults").all_inner_texts() == shown
    go(page, "Print")
    assert "<svg" in downloaded(page, "Download the verdict").read_text("utf-8")
    page.close()


def test_a_report_has_the_new_name_and_a_command_for_its_rules(new_page, server):
    server.write("small.json", json.dumps(SMALL))
    page, other = new_page(), new_page()
    opened_at(page, server, "judged2.yaml", "extends: small.json\nname: Before\n", "print")
    other.goto(server.at("workshop", "judged2.yaml"))
    type_at_end(other, "rounds: 1\n")
    expect(other.locator(".changes")).to_contain_text("round")
    assert "Before" in downloaded(page, "Download the report").read_text("utf-8")
    expect(page.get_by_role("link", name="judged2-report.html")).to_be_visible()
    button(other, "Rules").click()
    part(other, "Name and description").get_by_label("Name", exact=True).fill("After")
    expect(page.get_by_role("link", name="judged2-report.html")).to_have_count(0)
    report = downloaded(page, "Download the report").read_text("utf-8")
    assert "After" in report and "Before" not in report
    named = shlex.split(html.unescape(re.search("royals report [^<]*", report)[0]))[2]
    wanted = SMALL | {"rounds": 1, "name": "After"}
    assert royals.diff(wanted, server.folder / named).changes == []


def test_print_has_its_own_number_of_players_and_every_format(page, server):
    opened_at(page, server, "formats.yaml", screen="print")
    page.get_by_label("Enough for").select_option(label="2 players")
    page.get_by_label("Margin for cutting (bleed)").select_option(label="3 mm")
    page.get_by_label("As", exact=True).select_option(label="An image of each card")
    assert any(
        "queen" in name
        for name in zipfile.ZipFile(downloaded(page, "Download the cards")).namelist()
    )
    page.get_by_label("As", exact=True).select_option(label="A deck for Tabletop Simulator")
    expect(page.get_by_role("link", name="formats-png.zip")).to_have_count(0)
    assert "import.txt" in zipfile.ZipFile(downloaded(page, "Download the cards")).namelist()
    button(page, "Download the report").click()
    button(page, "Drop it").click()
    expect(page.get_by_text("once the analysis is done")).to_have_count(0)
    go(page, "Verdict")
    expect(page.get_by_label("Judged with")).to_have_value("4 players")


@pytest.mark.parametrize("parent", ["classic", "auction", "tavern"])
def test_no_english_id_shows_in_a_persian_menu(page, server, parent):
    def english():
        for _ in range(4):  # a part is drawn only once it is open, and may hold others
            page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
            page.wait_for_timeout(400)
        texts = page.locator(
            "option, .field > label, .switch bdi, legend, summary, .step strong"
        ).all_text_contents()
        return set(re.findall("[A-Za-z]{3,}", " ".join(each for each in texts if "/" not in each)))

    opened_at(page, server, f"fa {parent}.yaml", f"extends: {parent}\n", language="fa")
    page.locator("button.card.blank").first.click()
    for index in range(len(VERBS) if parent == "classic" else 3):
        page.locator(".card-form fieldset").nth(1).locator("> .stack > button").last.click()
        page.wait_for_timeout(150)
        page.locator(".verbs button").nth(index).dispatch_event("click")
        expect(page.locator(".verbs")).to_have_count(0)
    assert english() == set()
    page.locator(".sheet footer button").first.dispatch_event("click")
    page.locator(".tabs button").nth(1).click()
    assert english() == set()
    page.goto(server.at("improve", f"fa {parent}.yaml", "fa"))
    page.locator("select").wait_for()
    assert english() == set()
