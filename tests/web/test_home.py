"""The host's campaigns: listing, making, and closing those that are left alone."""

import asyncio

import pytest
from playwright.sync_api import expect
from tapping import go_to

from risuskit import Refusal, Table
from risuskit.table.demos import DEMOS
from risuskit.table.table import PRESETS
from risuskit.web import home
from risuskit.web.server.open_campaigns import OpenCampaigns, stem_for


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
    assert host.get("?open=nowhere").status_code == 422
    assert made(risus) == {"Fen.risus", "fen 2.risus"}
    assert client(served.origin + links[0]).post("api/run", json={"line": "note Kept"}).status_code == 200
    served.stop()
    assert not list(risus.home.rglob("*.risus-*"))
    again = serve()
    assert [len(client(again.origin + link).get("api/log").json()) for link in links] == [1, 0]


def test_only_the_hosts_browser_is_shown_the_way_home(served, gm, host):
    way = served.home.partition("?")[0].removeprefix(served.origin)
    assert way not in gm.get("seats").text
    host.get(served.link)
    assert way in host.get(served.root + "seats").text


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
            assert campaigns.is_open(campaigns.current.key)
            async with campaigns.enter(key) as room:
                assert len(room.table.log()) == 1

    asyncio.run(play())


def test_the_host_starts_a_demo_and_brings_its_export_back(risus, served, browse):
    page, title = browse(served.home), DEMOS["marrow"].title
    page.get_by_role("button", name=f"Play {title}").click()
    go_to(page, "Seats")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the export").click()
    download.value.save_as(export := risus.folder / download.value.suggested_filename)
    go_to(page, "Campaigns")
    for file in (risus.write("wrong.json", "[1]"), export):
        page.get_by_label("Exported file").set_input_files(file)
        page.get_by_role("button", name="Bring it in").click()
        expect(page.locator("h1 small" if file == export else "#restore .refusal")).to_be_visible()
    assert made(risus) == {f"{title}.risus", f"{title} 2.risus"}
