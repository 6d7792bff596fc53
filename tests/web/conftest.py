"""A real `risus serve` on loopback, and a real browser to look at it."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import chromium
import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from risuskit import Table
from risuskit.web.server.open_campaigns import key_of

expect.set_options(timeout=15_000)

CHROMIUM_OPTIONS = (
    # A made-up name is no secure context, just as a laptop on a home network is not.
    "--host-resolver-rules=MAP table.test 127.0.0.1",
    # With few cores and pages that last a second, more processes and an optimising compiler cost more than they save.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--js-flags=--no-opt --single-threaded --min-semi-space-size=32",
)


class Links:
    def __init__(self, gm: str, watch: str, invite: str) -> None:
        self.link, self.watch, self.invite = gm, watch, invite
        self.root, self.origin = gm.partition("?")[0], gm.partition("/at/")[0]

    def link_for(self, seat) -> str:
        """For a seat from `Table.join`."""
        return f"{self.root.removesuffix('gm/')}{seat.id}/?key={seat.secret}"


class Served(Links):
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
        self.home = self.said["home"]
        super().__init__(*(self.said[name] for name in ("gm", "watch", "invite")))
        self.hosts_link = f"{self.home}&open={self.root.split('/')[-3]}"

    def stop(self, how: int = signal.SIGTERM) -> None:
        """It must go quietly, having complained of nothing all along."""
        self.process.send_signal(how)
        try:
            assert (*self.process.communicate(timeout=20), self.process.returncode) == ("", "", 0)
        finally:
            self.process.kill()


@pytest.fixture(scope="session")
def share(tmp_path_factory):
    """Gives the links to a campaign, on one server that all tests share."""
    home = tmp_path_factory.mktemp("server")
    env = {name: value for name, value in os.environ.items() if name != "RISUS_CAMPAIGN"}
    env |= {"HOME": str(home), "XDG_DATA_HOME": str(home)}
    server = Served(SimpleNamespace(command=(sys.executable, "-m", "risuskit"), folder=home, env=env), "--port", "0")

    def links(table: Table) -> Links:
        key = key_of(table.path)
        Path(server.said["campaign"]).with_name(f"{key}.risus").symlink_to(table.path)
        seats = map(table.link, ("gm", "watch", "invite"))
        return Links(*(f"{server.origin}/at/{key}/{seat.id}/?key={seat.secret}" for seat in seats))

    yield links
    server.stop()


@pytest.fixture
def serve(risus):
    """Starts a server of the test's own."""
    started = []

    def start(*options: str) -> Served:
        started.append(Served(risus, *(options or ("--port", "0"))))
        return started[-1]

    yield start
    for served in started:
        if served.process.returncode is None:
            served.stop()


@pytest.fixture
def cloudflared(risus):
    """Makes a stand-in the only program that a server can find. Its folder holds what it is to do, and what it did."""
    folder = risus.folder / "programs"
    folder.mkdir()
    script = Path(__file__).with_name("cloudflared.py").read_text(encoding="utf-8")
    (folder / "cloudflared").write_text(f"#!{sys.executable}\n{script}", encoding="utf-8")
    (folder / "cloudflared").chmod(0o700)
    risus.env["PATH"] = str(folder)
    return folder


@pytest.fixture
def game(risus):
    """The campaign that `risus` and the server use, open in this process too."""
    risus.env["RISUS_CAMPAIGN"] = str(risus.folder / "game.risus")
    with Table.new(risus.env["RISUS_CAMPAIGN"]) as table:
        yield table


@pytest.fixture
def war(risus):
    with Table.new(risus.folder / "war.risus", "ironsides") as table:
        yield table


@pytest.fixture
def duel(game):
    game.do("add", "Rudy: Ninja (3), Cajun Chef (3), Lucky Shots: 3")
    game.do("add", "Monster (6)")
    return game


@pytest.fixture
def served(duel, share):
    return share(duel)


@pytest.fixture
def client():
    """Makes an HTTP client that has followed a link. Its paths are relative to that seat."""
    with ExitStack() as clients:

        def follow(link: str) -> httpx.Client:
            root, origin = link.partition("?")[0], "/".join(link.split("/")[:3])
            made = httpx.Client(base_url=root, headers={"Origin": origin}, trust_env=False, timeout=30)
            clients.enter_context(made).get(link)
            return made

        yield follow


@pytest.fixture
def as_host(client):
    """Makes a client for the GM's seat that has come by way of the home link, as the host's browser does."""

    def follow(served: Served) -> httpx.Client:
        made = client(served.link)
        made.get(served.home)
        return made

    return follow


@pytest.fixture
def gm(served, client):
    return client(served.link)


@pytest.fixture(scope="session")
def browser_and_loop():
    with sync_playwright() as playwright:
        loop = asyncio.get_running_loop()
        yield chromium.launch(playwright, *CHROMIUM_OPTIONS), loop
        asyncio._set_running_loop(loop)


@pytest.fixture
def browser(browser_and_loop):
    """Playwright's event loop is marked as running only during the test, so that other tests can run their own."""
    shared, loop = browser_and_loop
    asyncio._set_running_loop(loop)
    yield shared
    asyncio._set_running_loop(None)


@pytest.fixture
def browse(browser):
    """Opens a link in a browser of its own, with any of Playwright's context options.

    A script error, or anything that the content policy blocks, fails the test.
    """
    contexts, faults = [], []

    def open_page(link: str, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.goto(link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def _live(page):
    expect(page.locator("#connection")).to_have_attribute("data-state", "live")
    return page


@pytest.fixture
def visit(browse):
    """Opens the GM's table, or another link, and waits until it is live."""
    return lambda served, link=None, **options: _live(browse(link or served.link, **options))


@pytest.fixture
def join(browse):
    """Follows the invitation as a new player, and waits until their table is live."""

    def sit_down(served: Links, name: str = "Sam", **options):
        page = browse(served.invite, **options)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join").click()
        return _live(page)

    return sit_down


@pytest.fixture
def page(served, visit):
    """The GM's."""
    return visit(served)


@pytest.fixture
def player(served, join):
    """Sam's, who has joined and has no character yet."""
    return join(served)


@pytest.fixture
def watcher(served, visit):
    return visit(served, served.watch)
