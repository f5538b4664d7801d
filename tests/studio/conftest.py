import pytest

from royals_rules.studio.model.studio import Studio
from royals_rules.studio.storage.folder import Folder
from studio.driving import QUICK, Server, Watched, chromium, until


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def context(browser):
    """One for all tests, so that the browser reads the page's libraries once."""
    return browser.new_context(viewport={"width": 1366, "height": 800}, reduced_motion="reduce")


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside") / "folder"
    folder.mkdir()
    server = Server(folder, command=QUICK, is_shared=True)
    yield server
    server.kill()


@pytest.fixture
def new_page(context, server):
    """Opens pages, none of which may complain, ask for anything outside, or upset the server."""
    opened, said_before = [], len(server.errors())

    def open_page():
        opened.append(Watched(context))
        return opened[-1].page

    yield open_page
    for each in opened:
        each.page.close()
    assert [complaint for each in opened for complaint in each.complaints] == []
    assert [url for each in opened for url in each.strays(server)] == []
    assert "Traceback" not in server.errors()[said_before:]


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def opened(tmp_path):
    """Opens a text in a studio that has no page and no engine, and waits for its check."""
    studio = Studio(Folder(tmp_path))

    def open_text(text, name="mine.yaml"):
        (tmp_path / name).write_text(text, "utf-8")
        project = studio.open(name)
        until(lambda: project.is_checked, project.tick)
        return project

    return open_text
