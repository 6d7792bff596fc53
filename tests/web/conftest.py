"""A real `risus serve` on loopback, and a real browser to look at it."""

import json
import signal
import subprocess

import chromium
import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from risuskit import Table

expect.set_options(timeout=15_000)


class Served:
    def __init__(self, risus, *options: str) -> None:
        self.process = subprocess.Popen(
            [*risus.command, "serve", "--no-browser", "--json", *options],
            cwd=risus.folder,
            env=risus.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.said = json.loads(self.process.stdout.readline() or pytest.fail(self.process.stderr.read()))
        self.link = self.said["gm"]
        self.root = self.link.partition("?")[0]
        self.origin = self.link.partition("/at/")[0]

    def stop(self, how: int = signal.SIGTERM) -> None:
        """It must go quietly, having complained of nothing all along."""
        self.process.send_signal(how)
        try:
            assert (*self.process.communicate(timeout=20), self.process.returncode) == ("", "", 0)
        finally:
            self.process.kill()


@pytest.fixture
def serve(risus):
    started = []

    def start(*options: str) -> Served:
        started.append(Served(risus, *(options or ("--port", "0"))))
        return started[-1]

    yield start
    for served in started:
        if served.process.returncode is None:
            served.stop()


@pytest.fixture
def game(risus):
    """The campaign that `risus` and the server use, open in this process too."""
    risus.env["RISUS_CAMPAIGN"] = str(risus.folder / "game.risus")
    with Table.new(risus.env["RISUS_CAMPAIGN"]) as table:
        yield table


@pytest.fixture
def duel(game):
    game.do("add", "Rudy: Ninja (3), Cajun Chef (3), Lucky Shots: 3")
    game.do("add", "Monster (6)")
    return game


@pytest.fixture
def served(duel, serve):
    return serve()


@pytest.fixture
def gm(served):
    """An HTTP client that has followed the GM's link."""
    with httpx.Client(base_url=served.root, headers={"Origin": served.origin}, trust_env=False, timeout=30) as client:
        client.get(served.link)
        yield client


# Not for the whole session: Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens a table. A script error, or anything that the content policy blocks, fails the test."""
    context, faults = browser.new_context(), []

    def open_page(served: Served):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.goto(served.link)
        expect(page.locator("#connection")).to_have_text("Live")
        return page

    yield open_page
    context.close()
    assert faults == []


@pytest.fixture
def page(served, visit):
    return visit(served)
