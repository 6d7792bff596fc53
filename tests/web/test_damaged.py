"""A campaign whose file fails: who is told what, and salvaging it from a browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from store.looking import tamper
from tapping import tap
from websockets.sync.client import connect

from risuskit import Table

PAGE = {"Accept": "text/html,*/*"}


def spoil(path, number):
    tamper(path, f"UPDATE journal SET entry = replace(entry, 'time', 'tyme') WHERE number = {number}")


def forbid_writes(path):
    """Permissions would not stop root, and a lock is waited for for half a minute."""
    for table in ("journal", "company"):
        tamper(path, f"CREATE TRIGGER no_{table} BEFORE INSERT ON {table} BEGIN SELECT RAISE(FAIL, 'no'); END")


FAILURES = {
    "an old entry": lambda path: spoil(path, 3),
    "the newest entry": lambda path: spoil(path, 8),
    "not a campaign": lambda path: path.write_text("Not a campaign. " * 20),
    "moved": lambda path: path.rename(path.with_name("away")),
    "unwritable": forbid_writes,
}


@pytest.fixture
def served(duel, serve):
    for _ in range(6):
        duel.run("roll 2d6")
    return serve()


@pytest.mark.parametrize("failure", FAILURES)
def test_only_the_gm_is_told_the_path(duel, served, client, failure):
    def everything(one):
        pages = [one.get(name, headers=PAGE) for name in ("", "journal", "sheets", "lab", "form?command=stats")]
        return [
            *pages,
            *[one.get(f"api/{name}") for name in ("state", "log", "prompts")],
            *[one.post("api/run", json={"line": line}) for line in ("roll 2d6", "log", "journal", "stats")],
            *[one.post("do/command", data={"line": line}) for line in ("roll 2d6", "log")],
            *[one.post(f"{how}/form", data={"_command": name}) for how in ("ask", "do") for name in ("stats", "log")],
            one.post("ask/log"),
            one.post("", data={"name": "Kim"}, headers=PAGE),
            one.post("api/join", json={"name": "Kim"}),
        ]

    sam = served.link_for(duel.join("Sam"))
    gm, *others = [client(link) for link in (served.link, sam, served.watch, served.invite)]
    FAILURES[failure](duel.path)
    assert any(str(duel.path) in answer.text for answer in everything(gm))
    answers = [answer for one in others for answer in everything(one)]
    assert any("campaign's file" in answer.text for answer in answers)
    assert [answer.url for answer in answers if ".risus" in answer.text or str(duel.path.parent) in answer.text] == []
    cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in others[0].cookies.items())}
    address = sam.partition("?")[0].replace("http", "ws", 1) + "live"
    with connect(address, origin=served.origin, additional_headers=cookies, proxy=None) as socket:
        news = socket.recv(20)
    assert ".risus" not in news and not json.loads(news).get("salvage")


@pytest.mark.parametrize("number", [3, 8])
def test_only_the_gm_may_salvage(risus, duel, served, client, number):
    others = [client(link) for link in (served.link_for(duel.join("Sam")), served.watch, served.invite)]
    spoil(duel.path, number)
    for one in others:
        assert "Salvage" not in one.post("ask/log").text + one.get("", headers=PAGE).text
        assert one.post("salvage").status_code >= 400 and one.get("salvaged").status_code >= 400
    assert not list(risus.home.rglob("*salvaged*"))


def test_a_damaged_whisper_keeps_nobody_from_the_table(duel, served, client):
    links = [served.link, served.link_for(duel.join("Sam")), served.watch]
    duel.run("whisper Sam Psst")
    duel.run("roll 2d6")
    tamper(duel.path, "UPDATE journal SET entry = replace(entry, 'time', 'tyme') WHERE entry LIKE '%Psst%'")
    for page in [client(link).get("", headers=PAGE) for link in links]:
        assert page.status_code == 200 and "data-unread" in page.text


@pytest.mark.parametrize("where", ["#log", "#connection", ".slip"])
def test_the_gm_salvages_where_the_damage_is_shown(duel, served, visit, where):
    page = visit(served)
    spoil(duel.path, 3 if where == "#log" else 8)
    before = duel.path.read_bytes()
    if where != "#connection":
        page.reload()
    tap(page.locator(where), "Salvage")
    expect(page.locator("main")).to_contain_text("7 entries of the log")
    expect(page.locator("main")).to_contain_text("1 of 8 entries was lost")
    page.get_by_role("link", name="Open the salvaged campaign").click()
    expect(page.locator("#log .entry")).to_have_count(7)
    assert duel.path.read_bytes() == before


def test_the_host_salvages_one_that_will_not_open_under_a_free_name_each_time(served, client, browse, duel):
    client(served.home).post("new", data={"name": "Other"})
    page = browse(served.home)
    damaged = Path(page.locator(".home code").inner_text()) / "Fen.risus"
    duel.backup(damaged)
    spoil(damaged, 8)
    for name in ("Fen-salvaged", "Fen-salvaged 2"):
        page.goto(served.home)
        page.get_by_text("Fen", exact=True).click()
        tap(page, "Salvage")
        expect(page.get_by_role("heading", name=f"Salvaged as {name}")).to_be_visible()
        page.reload()
        page.get_by_role("link", name="Your campaigns").click()
        expect(page.get_by_text(name, exact=True)).to_be_visible()
        with Table.open(damaged.with_stem(name)) as copy:
            assert copy.character("Rudy")
    assert len(list(damaged.parent.glob("*salvaged*"))) == 2
