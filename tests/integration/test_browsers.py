"""The same game in Firefox, and in WebKit, which is Safari's engine."""

import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from integration.group_game import ByPlaywright, BySelenium, play
from playwright.sync_api import expect, sync_playwright
from selenium import webdriver


@pytest.fixture
def firefox(program):
    """Opens a page with cookies of its own. With no names to look up, Firefox cannot call home."""
    with sync_playwright() as playwright:
        browser = playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=program("firefox-esr"),
            firefox_user_prefs={"network.dns.disabled": True},
        )
        yield lambda: browser.new_context(viewport={"width": 1366, "height": 768}).new_page()
        browser.close()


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
            return driver

        yield window


def test_a_group_game_in_firefox(game, serve, firefox):
    served, gm = serve(), ByPlaywright(firefox())
    gm.open(served.link)
    play(gm, ByPlaywright(firefox()), served.invite)


def test_a_group_game_in_webkit(game, serve, webkit):
    served, gm = serve(), BySelenium(webkit())
    gm.open(served.link)
    play(gm, BySelenium(webkit()), served.invite)


def test_firefox_tries_no_socket_while_the_server_is_away(game, serve, firefox, free_port):
    """Each that failed would make it wait longer before the next."""
    served, page = serve("--port", str(free_port)), firefox()
    page.goto(served.link)
    expect(page.locator("#connection")).to_have_text("Live")
    page.evaluate("""() => {
        const [Socket, ask] = [WebSocket, fetch];
        window.tries = { sockets: 0, requests: 0 };
        window.WebSocket = function (address) { tries.sockets++; return new Socket(address); };
        window.fetch = (...given) => { tries.requests++; return ask(...given); };
    }""")
    served.stop()
    while page.evaluate("tries.requests + tries.sockets") < 3:
        page.wait_for_timeout(200)
    assert page.evaluate("tries.sockets") == 0
    serve("--port", str(free_port))
    expect(page.locator("#connection")).to_have_text("Live")
