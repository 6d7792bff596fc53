"""The same game in Firefox, and in WebKit, which is Safari's engine."""

import subprocess
from base64 import b64encode
from contextlib import ExitStack
from pathlib import Path

import pytest
from integration.group_game import ByWebDriver, is_live, play, sees, tap
from marionette_driver.marionette import Marionette
from printing import Page, pdf, picture
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

NOISES = "# Noises\n1\tA drip\n2\tA creak\n3\tA sigh\n4-6\tA rattle"


@pytest.fixture
def firefox(program, tmp_path):
    """Opens a browser with cookies of its own. With no names to look up, Firefox cannot call home."""
    with ExitStack() as stack:

        def window():
            driver = Marionette(
                app="fxdesktop",
                bin=program("firefox-esr"),
                port=0,
                headless=True,
                gecko_log=str(tmp_path / "firefox.log"),
                prefs={"network.dns.disabled": True},
            )
            stack.callback(driver.cleanup)
            driver.start_session()
            driver.set_window_rect(width=1366, height=860)
            return ByWebDriver(driver, driver.navigate)

        yield window


@pytest.fixture
def webkit(program, monkeypatch):
    with ExitStack() as stack:
        screen = subprocess.Popen(
            [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"], stdout=subprocess.PIPE
        )
        stack.enter_context(screen)
        stack.callback(screen.terminate)
        monkeypatch.setenv("DISPLAY", f":{int(screen.stdout.readline())}")
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")

        def window():
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
            driver = stack.enter_context(webdriver.WebKitGTK(options, service))
            driver.set_window_size(1366, 860)
            return ByWebDriver(driver, driver.get)

        yield window


@pytest.mark.parametrize("kind", ["firefox", "webkit"])
def test_a_group_game(game, serve, kind, request):
    window = request.getfixturevalue(kind)
    served, gm = serve(), window()
    gm.open(served.link)
    play(gm, window(), served.invite, is_phone=False)


@pytest.mark.parametrize("kind", ["firefox", "webkit"])
def test_menus_dialogs_and_the_box_for_talk_fit_what_they_hold(duel, serve, kind, request):
    gm = request.getfixturevalue(kind)()
    gm.open(serve().link)
    is_live(gm)

    def height(id):
        gm.find(f'//*[@id="{id}"]')
        return gm.driver.execute_script(f"return document.getElementById('{id}').offsetHeight")

    one_line = height("said")
    gm.type('//*[@id="said"]', "A long speech. " * 8)
    assert height("said") > 1.5 * one_line
    gm.click('//*[@id="voice"]')
    assert height("voices") < 300
    tap(gm, "Invite")
    gm.find('//*[@id="invitation-close"]')
    assert height("invitation") < 550


@pytest.mark.parametrize("kind", ["firefox", "webkit"])
def test_the_mouse_carries_a_figure_and_boxes_a_table_in_a_book(game, serve, client, kind, request):
    game.run('add "Rudy: Ninja (4)" --hero')
    game.run("scene Yard")
    served, gm = serve(), request.getfixturevalue(kind)()
    files, yard = client(served.link), b64encode(picture("olive", (600, 400))).decode()
    files.post("upload", json={"files": {"yard.png": yard}, "of": {"scene": "Yard"}}).raise_for_status()
    book = files.post("book?name=Cellar.pdf", content=pdf(Page(NOISES))).json()["book"]

    gm.open(served.link)
    is_live(gm)
    tap(gm, "Map", "Place figures")
    gm.find('//*[@id="map-waiting"]//*[contains(@class, "disc")]')
    gm.drag(("#map-waiting .disc", 0.5, 0.5), ("#map-sheet", 0.305, 0.605))
    gm.find('//*[@id="map-placed"]/*[contains(@style, "left: 30") and contains(@style, "top: 60")]')

    gm.open(f"{served.link.partition('?')[0]}prep?book={book}&page=1")
    gm.find('//body[.//*[@id="book-words"][contains(., "creak")]]')
    gm.drag(("#book-layers", 0.05, 0.03), ("#book-layers", 0.7, 0.16))
    sees(gm, "book-bar", "1d6")
    tap(gm, "Table")
    WebDriverWait(gm.driver, 15, 0.1).until(lambda _: "Noises" in game.view().tables)


def test_firefox_tries_no_socket_while_the_server_is_away(game, serve, firefox, free_port):
    """Each that failed would make it wait longer before the next."""
    served, gm = serve("--port", str(free_port)), firefox()
    gm.open(served.link)
    is_live(gm)

    def run(script):
        return gm.driver.execute_script(script, sandbox=None)

    run("""
        const [Socket, ask] = [WebSocket, fetch];
        window.tries = { sockets: 0, requests: 0 };
        window.WebSocket = function (address) { tries.sockets++; return new Socket(address); };
        window.fetch = (...given) => { tries.requests++; return ask(...given); };
    """)
    served.stop()
    WebDriverWait(gm.driver, 30).until(lambda _: run("return tries.requests + tries.sockets") >= 3)
    assert run("return tries.sockets") == 0
    serve("--port", str(free_port))
    is_live(gm)
    assert run("return tries.sockets") == 1
