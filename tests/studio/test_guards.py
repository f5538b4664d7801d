"""Nothing is lost and nobody is let in, as a real browser and real requests find it."""

import http.client
import json
import os
import re
import signal
import socket
import sys
from urllib.parse import urlsplit

import psutil
import pytest
from helpers import ROOT, run
from playwright.sync_api import expect

import royals_rules as royals
from royals_rules.game.record import Record
from royals_rules.studio.gate import MOST_BODY_BYTES
from royals_rules.studio.storage.folder import Folder
from royals_rules.support import bundled, limits
from studio.driving import Server, Watched, button, go, save, type_at_end, until

pytestmark = pytest.mark.xdist_group("studio")

SOCKET = "_nicegui_ws/socket.io/?EIO=4&transport="
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def status(server, path, method="GET", **headers):
    """Return the answer to a request, which goes to the studio whatever its headers say."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    try:
        connection.request(method, path, headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


def test_every_request_and_socket_needs_the_token_host_and_origin(context, server):
    watched, home = Watched(context), urlsplit(server.address).path
    watched.page.goto(server.at("workshop", "classic"))
    button(watched.page, "Change Queen").wait_for()
    paths = {urlsplit(url).path for url in watched.requests if url.startswith("http")}
    assert len(paths) > 20 and watched.strays(server) == []
    own = f"http://127.0.0.1:{server.port}"
    for path in [*paths, f"{home}{SOCKET}polling"]:
        rest = path.removeprefix(home)
        assert status(server, path) in (200, 307), path
        assert status(server, f"/{rest}") == 403
        assert status(server, f"{home[:-2]}x/{rest}") == 403
        assert status(server, path, Host=f"studio.example:{server.port}") == 403
        assert status(server, path, Origin="http://studio.example") == 403
    for origin in ("null", "http://127.0.0.1:1", f"{own}.example"):
        assert status(server, f"{home}{SOCKET}websocket", Origin=origin, **UPGRADE) == 403
    assert status(server, f"{home}{SOCKET}websocket", **UPGRADE) == 403
    assert status(server, f"/{SOCKET}websocket", Origin=own, **UPGRADE) == 403
    assert status(server, f"{home}{SOCKET}websocket", Origin=own, **UPGRADE) == 101
    assert status(server, f"{home}{SOCKET}polling", "POST") == 403
    assert status(server, f"{home}static/../routes.py") == 404

    watched.page.goto(f"{own}/en/library")
    expect(watched.page.locator("body")).to_contain_text("not that of the running studio")
    watched.page.close()
    listening = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in listening} == {"127.0.0.1"}


def test_nothing_outside_the_folder_is_read(page, server):
    outside = server.folder.parent
    (outside / "secret.yaml").write_text("extends: classic\nname: Hidden treasure\n")
    (outside / "secret.csv").write_text("id,name,value\ngem,Hidden treasure,3\n")
    (outside / "secret.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    (server.folder / "link.yaml").symlink_to(outside / "secret.yaml")
    (server.folder / "door").symlink_to(outside)
    for name in ("../secret.yaml", str(outside / "secret.yaml"), "link.yaml", "door/secret.yaml"):
        page.goto(server.at("workshop", name))
        expect(page.locator(".page")).to_contain_text("cannot be opened")
        assert "treasure" not in page.content()

    server.write("prying.yaml", "")
    page.goto(server.at("workshop", "prying.yaml"))
    for line, link in enumerate(
        [
            "extends: ../secret.yaml",
            "extends: link.yaml",
            "extends: classic\nsheets: [door/secret.csv]",
            "extends: classic\ncharacters: {queen: {art: ../secret.svg}}",
        ]
    ):
        page.locator(".cm-content").click()
        page.keyboard.press("ControlOrMeta+a")
        text = "#\n" * 2 * line + link
        page.keyboard.insert_text(text)
        last_line = text.count("\n") + 1
        expect(button(page.locator(".problems"), f"Line {last_line}")).to_be_visible()
        expect(page.locator(".problems")).to_contain_text(re.compile("leads out|lies outside"))
    go(page, "Library")
    page.get_by_role("article", name="Classic").wait_for()
    page.get_by_role("article").filter(has_text="prying.yaml").wait_for()
    assert "treasure" not in page.content()


def test_a_bundled_variant_is_never_written(page, server):
    before = bundled.variants()["spy"].read_bytes()
    page.goto(server.at("workshop", "spy"))
    expect(page.locator(".cm-content")).to_have_attribute("contenteditable", "false")
    page.keyboard.press("ControlOrMeta+s")
    button(page, "Change Spy").click()
    page.get_by_label("Name of your variant").fill("spy")
    page.keyboard.press("Enter")
    expect(page.locator(".file-name")).to_have_text("my_spy.yaml")
    assert bundled.variants()["spy"].read_bytes() == before


def test_a_change_made_elsewhere_is_never_overwritten(new_page, server):
    file = server.write("shared.yaml", "extends: classic\nrounds: [\n")
    page, other_tab = new_page(), new_page()
    for each in (page, other_tab):
        each.goto(server.at("workshop", "shared.yaml"))
    expect(page.locator(".problems .error")).to_be_visible()
    file.write_text("extends: classic\n# from the editor\n")
    expect(page.locator(".cm-content")).to_contain_text("from the editor")

    type_at_end(other_tab, "# from the other tab\n")
    expect(page.locator(".cm-content")).to_contain_text("from the other tab")
    other_tab.close()
    page.reload()
    expect(page.locator(".cm-content")).to_contain_text("from the other tab")
    file.write_text("extends: spy\n")
    button(page, "Save changes").click()
    expect(page.get_by_text("you have unsaved changes here")).to_be_visible()
    assert file.read_text() == "extends: spy\n"
    button(page, "Save mine over it").click()
    page.get_by_text("Saved", exact=True).wait_for()
    assert file.read_text() == "extends: classic\n# from the editor\n# from the other tab\n"

    go(page, "Verdict")
    button(
        page.get_by_role("article").filter(has_text="before you saved yours over it"),
        "Go back to this",
    ).click()
    save(page)
    assert file.read_text() == "extends: spy\n"


def test_names_texts_and_art_never_run(page, server):
    markup = "<img src=x onerror=alert(1)>{{alert(2)}}</script>`${alert(3)}`"
    picture = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(4)">'
        '<script>alert(5)</script><rect width="9" height="9"/></svg>'
    )
    server.write("trap.svg", picture)
    variant = {
        "extends": "classic",
        "name": markup,
        "description": markup,
        "players": [2],
        "characters": {"queen": {"name": markup, "text": markup, "art": "trap.svg"}},
        "examples": {markup: {"players": 2, "expect": {"scores": [1, 0]}}},
    }
    name = "<b onclick=alert(6)>judged.json" if os.name == "posix" else "judged.json"
    server.write(name, json.dumps(variant))
    bodies = []
    page.on(
        "response", lambda response: bodies.append(response) if "/files/" in response.url else 0
    )

    server.write("hold", "")
    page.goto(server.at("workshop", name))
    expect(page.get_by_role("heading", level=1)).to_contain_text(markup)
    expect(page.locator(".example")).to_contain_text(markup)
    button(page, f"Change {markup}").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value(markup)
    expect(page.locator(".preview img")).not_to_have_js_property("naturalWidth", 0)
    assert {response.headers["content-type"] for response in bodies} == {"image/png"}
    page.keyboard.press("Escape")
    for screen, part in (("Verdict", ".hero table"), ("Library", ".tile")):
        go(page, screen)
        expect(page.locator(part).filter(has_text=markup).first).to_be_visible()
        assert page.locator("img[src=x], b[onclick]").count() == 0


def test_uploads_have_a_limit_and_must_be_pictures(page, server, tmp_path):
    server.write("uploads/mine.yaml", "extends: classic\n")
    page.goto(server.at("workshop", "uploads/mine.yaml"))
    button(page, "Change Queen").click()
    (tmp_path / "large.png").write_bytes(bytes(limits.ART_BYTES + 1))
    (tmp_path / "page.svg").write_text("<html><script>alert(1)</script></html>")
    for name, refusal in (("large.png", "at most 20 MB"), ("page.svg", "page.svg")):
        page.locator(".sheet input[type=file]").set_input_files(tmp_path / name)
        expect(page.locator(".toast").filter(has_text=refusal)).to_be_visible()
    assert os.listdir(server.folder / "uploads") == ["mine.yaml"]

    path = f"{urlsplit(server.address).path}_nicegui/client/any/upload/1"
    origin = {"Origin": f"http://127.0.0.1:{server.port}"}
    too_long = {"Content-Length": str(MOST_BODY_BYTES + 1)}
    assert status(server, path, "POST", **origin, **too_long) == 413
    assert status(server, path, "POST", **origin, **{"Transfer-Encoding": "chunked"}) == 411


def test_no_python_bot_is_imported(page, server):
    trap = "import pathlib\npathlib.Path(__file__).with_name('imported').touch()\n"
    server.write("trap.py", trap)
    server.write("resumed.yaml", "extends: duel\n")
    folder = Folder(server.folder)
    folder.prepare_own_folder()
    record = Record.new(royals.load("duel"), 2, 1, "trap:Bot", seed=1)
    record.save(folder.own_file("resumed.yaml", "game"), force=False)
    page.goto(server.at("table", "resumed.yaml") + "&bots=trap:Bot")
    expect(page.frame_locator("iframe").locator(".own .offered").first).to_be_visible()
    assert not (server.folder / "imported").exists()


def test_a_first_run_is_stopped_and_text_outlives_the_server(context, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("extends: classic\n")
    # The command's own way to open a browser, which here only notes the address.
    opener = f"{sys.executable} -c \"import sys; open('opened', 'w').write(sys.argv[1])\" %s"
    first = Server(tmp_path, "mine.yaml", ROYALS_CACHE_DIR=str(tmp_path / "cache"), BROWSER=opener)
    page = Watched(context).page
    try:
        until(lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text())
        launched = (tmp_path / "opened").read_text()
        page.goto(launched)
        assert page.url.startswith(first.address) and not launched.startswith(first.address)
        assert status(first, urlsplit(launched).path) == 403  # it works only once
        type_at_end(page, "rounds: 2  # not saved")
        expect(page.locator(".strip")).to_contain_text("Part 1 of")
        assert first.workers()
        button(page, "Stop").click()
        expect(page.locator(".strip")).to_contain_text("The engine is not ready")
        until(lambda: not first.workers())
        button(page, "Go on").click()
        [worker] = until(first.workers)
    finally:
        first.kill()
    expect(page.locator("#app")).to_have_attribute("inert", "")
    until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
    page.close()

    second = Server(tmp_path, "mine.yaml", "--no-browser", "--port", first.port)
    watched = Watched(context)
    try:
        assert status(second, urlsplit(first.address).path) == 403
        watched.page.goto(second.address)
        expect(watched.page.locator(".cm-content")).to_contain_text("rounds: 2  # not saved")
        assert file.read_text() == "extends: classic\n"
        assert watched.complaints == []
        [worker] = second.workers()
        second.process.send_signal(signal.SIGINT)
        assert second.process.wait() == 130
        until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
        assert second.errors().splitlines()[-1] == "Interrupted."
        assert not re.search("Traceback|Warning", first.errors() + second.errors())
    finally:
        second.kill()
        watched.page.close()


@pytest.mark.slow
def test_closing_its_terminal_ends_the_studio(browser, tmp_path):
    own, page = Server(tmp_path), browser.new_page()
    page.goto(own.address)
    expect(page.get_by_role("navigation")).to_be_attached()
    own.process.send_signal(signal.SIGHUP)
    assert own.process.wait(60) == -signal.SIGTERM and "Traceback" not in own.errors()
    page.close()


def test_a_port_in_use_gives_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        [line] = run(f"studio --port {port}", status=1).stderr.splitlines()
    assert f"port {port} is in use" in line


def test_a_missing_extra_gives_one_line(monkeypatch):
    monkeypatch.setitem(sys.modules, "nicegui", None)
    [line] = run("studio", status=1).stderr.splitlines()
    assert "[studio]" in line


def test_the_studio_does_not_work_among_the_bundled_variants(monkeypatch):
    monkeypatch.chdir(ROOT / "variants")
    assert "a folder of your own" in run("studio spy.yaml", status=1).stderr
