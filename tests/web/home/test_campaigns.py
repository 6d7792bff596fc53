"""The host's campaigns: listing, making, and closing those that are left alone."""

import asyncio
import html
import re
import subprocess
from urllib.parse import unquote

import httpx
import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import go_to, tap

from risuskit import Refusal, Table
from risuskit.table.demos import DEMOS
from risuskit.table.table import PRESETS
from risuskit.web.home import campaigns as home
from risuskit.web.server.open_campaigns import OpenCampaigns, key_of, stem_for

NAME = "Tom's Dungeon: Part 2 & <more>"
PAGE = {"Accept": "text/html,*/*"}


@pytest.fixture
def served(duel, serve):
    return serve()


@pytest.fixture
def host(served, client):
    return client(served.home)


def made(risus) -> set[str]:
    return {path.name for path in risus.home.rglob("*") if path.suffix == ".risus"}


def test_every_preset_is_offered():
    assert list(home.PRESETS) == list(PRESETS)


@pytest.mark.parametrize("name", ["../../up", "/top", "C:\\x", "", "..", "nul", "a\0b", "𠀀" * 500])
def test_a_typed_name_never_chooses_a_path(name):
    stem = stem_for(name)
    assert stem.replace(" ", "").isalnum() and stem != "nul" and len(stem.encode()) < 200


def test_campaigns_are_made_beside_each_other_and_their_links_outlast_a_restart(risus, served, serve, host, client):
    links = [
        host.post("new", data={"name": name, "rules": "ironsides"}).headers["location"] for name in ("Fen", "../fen")
    ]
    assert host.post("new", data={"name": "Other", "rules": "chess"}).status_code == 422
    assert host.post("demo", data={"demo": "../marrow"}).status_code == 422
    assert host.post("restore", content=b"\xff").status_code == 422
    assert host.post("restore", content=b"{}").status_code == 422
    assert "not an export" in host.post("restore?name=Fen.risus", content=b"SQLite").text
    assert host.get("?open=nowhere").status_code == 422
    assert made(risus) == {"Fen.risus", "fen 2.risus"}
    assert client(served.origin + links[0]).post("api/run", json={"line": "note Kept"}).status_code == 200
    served.stop()
    assert not list(risus.home.rglob("*.risus-*"))
    again = serve()
    assert [len(client(again.origin + link).get("api/log").json()) for link in links] == [1, 0]


def listed(host) -> dict[str, str]:
    """Each campaign's name, and whether it is current or put away."""
    found = {}
    for row in host.get("").text.split('<li class="campaign">')[1:]:
        row = row.partition("</li>")[0]
        name = html.unescape(re.search(r'dir="auto">(.*?)</b>', row)[1])
        found[name] = "current" if "<mark>" in row else "away" if "Bring back" in row else ""
    return found


def test_campaigns_leads_home_only_in_a_browser_that_has_had_the_home_link(served, duel, gm, client):
    """These clients are all on loopback with no proxy's header, just as a tunnel's guests are."""
    way = served.home.partition("?")[0].removeprefix(served.origin)
    for guest in (gm, client(served.link_for(duel.join("Jo", role="gm")))):
        assert ">Campaigns<" in guest.get("").text
        answer = guest.get("campaigns")
        assert (answer.status_code, "All your campaigns" in answer.text, way in answer.text) == (200, True, False)
    gm.get(served.home)
    assert "Your campaigns" in gm.get("campaigns", follow_redirects=True).text
    for link in (served.link_for(duel.join("Sam")), served.watch):
        other = client(link)
        assert (other.get("campaigns").status_code, ">Campaigns<" in other.get("").text) == (422, False)


def test_the_link_that_the_terminal_prints_opens_the_table_and_the_way_home(risus, duel):
    command = [*risus.command, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, env=risus.env, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            link = next(line.split()[-1] for line in server.stdout if line.startswith("Your table:"))
            with httpx.Client(follow_redirects=True, trust_env=False, timeout=30) as browser:
                table = browser.get(link)
                assert "Rudy" in table.text
                assert "Your campaigns" in browser.get(table.url.join("campaigns")).text
        finally:
            server.terminate()


def test_a_name_is_kept_as_typed_in_the_list_the_table_the_downloads_and_an_export(served, host, client):
    gm = client(served.origin + host.post("new", data={"name": NAME}).headers["location"])
    assert listed(host) == {NAME: "current", "game": ""}
    assert NAME in html.unescape(gm.get("").text) and "<more>" not in gm.get("").text
    for path, ending in (("export", "json"), ("journal", "md")):
        assert unquote(gm.get(path).headers["content-disposition"]).endswith(f"''{NAME}.{ending}")
    assert Table.restore(gm.get("export").text).title == NAME
    host.post("restore?name=again.json", content=gm.get("export").content)
    assert "again.risus" in host.get("").text


@pytest.mark.parametrize("name", ["--help", 'The "Best" 1/2', "חרב; #1"])
def test_the_command_line_and_the_list_agree_on_a_name(risus, duel, host, name):
    host.post(f"rename?campaign={key_of(duel.path)}", data={"name": name})
    assert (duel.title, listed(host)) == (name, {name: "current"})
    assert host.post(f"rename?campaign={key_of(duel.path)}", data={"name": " "}).status_code == 422
    duel.run("title Fen")
    assert listed(host) == {"Fen": "current"}
    duel.run("undo")
    assert duel.title == name


def test_listing_changes_no_file_and_takes_those_that_cannot_be_read(risus, host):
    folder = next(risus.home.rglob("home-link")).parent
    Table.new(folder / "campaign.risus").close()
    (folder / "Torn.risus").write_bytes(b"SQLite format 3\0" + bytes(200))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert set(listed(host)) == {"A game of Risus", "Torn", "game"}
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_the_current_one_follows_play_and_one_put_away_loses_nothing(served, serve, duel, host, gm, client):
    fen = host.post("new", data={"name": "Fen"}).headers["location"]
    assert listed(host) == {"Fen": "current", "game": ""}
    gm.post("do/undo")
    assert listed(host) == {"Fen": "current", "game": ""}, "A guest's play is not the host's."
    gm.get(served.home)
    gm.post("do/redo")
    assert listed(host) == {"Fen": "", "game": "current"}
    host.post(f"put_away?campaign={fen.split('/')[2]}")
    assert host.post("put_away?campaign=nowhere").status_code == 422
    served.stop()
    again = serve()
    host = client(again.home)
    assert listed(host) == {"Fen": "away", "game": "current"}
    gm = client(again.origin + fen)
    assert gm.get("api/state").status_code == 200
    gm.get(again.home)
    gm.get("", headers=PAGE)
    assert listed(host) == {"Fen": "current", "game": ""}


def test_a_campaign_left_alone_is_closed_and_opens_again(game, tmp_path):
    async def play():
        campaigns = OpenCampaigns(game, tmp_path / "data")
        key = campaigns.make("Fen", Table.new)
        async with campaigns.running():
            async with campaigns.enter(key) as room:
                room.table.run("note Kept")
                await campaigns.close_idle(after=0)
                assert len(room.table.log()) == 1
            await campaigns.close_idle(after=0)
            with pytest.raises(Refusal, match="closed"):
                room.table.log()
            assert campaigns.is_open(campaigns.first.key)
            async with campaigns.enter(key) as room:
                assert len(room.table.log()) == 1

    asyncio.run(play())


def test_the_host_makes_renames_and_puts_away_while_a_page_stays_open(served, browse, visit):
    watcher, page = visit(served, served.watch), browse(served.home)
    tap(page, "New campaign")
    page.locator("#new").get_by_label("Campaign name").fill("W" * 30)
    found = flaws(page)
    tap(page, "Start campaign")
    go_to(page, "Campaigns")
    tap(page, "More: game", "Rename")
    expect(page.locator("#rename input")).to_have_value("game")
    page.locator("#rename input").fill(NAME)
    page.keyboard.press("Enter")
    expect(watcher.locator("#masthead h1")).to_have_text(NAME)
    tap(page, f"More: {NAME}", "Put away")
    page.get_by_text("Put away (1)").click()
    expect(page.locator("#campaigns .campaign")).to_have_count(1)
    assert found + flaws(page) == []
    tap(page, f"More: {NAME}", "Bring back")
    expect(page.locator("#campaigns .campaign")).to_have_count(2)


def test_the_host_starts_a_demo_and_brings_its_export_back(risus, served, browse):
    page, title = browse(served.home), DEMOS["marrow"].title
    tap(page, f"Play {title}")
    go_to(page, "Players")
    page.get_by_text("The whole campaign in one file").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the export").click()
    download.value.save_as(export := risus.folder / download.value.suggested_filename)
    go_to(page, "Campaigns")
    tap(page, "Bring in an export")
    page.get_by_label("Exported file").set_input_files(risus.write("wrong.json", "[1]"))
    tap(page, "Bring it in")
    expect(page.locator("#restore .refusal")).to_contain_text("not a Risuskit export")
    page.get_by_label("Exported file").set_input_files(export)
    tap(page, "Bring it in")
    expect(page.locator("#masthead h1")).to_have_text(title)
    assert made(risus) == {f"{title}.risus", f"{title} 2.risus"}
