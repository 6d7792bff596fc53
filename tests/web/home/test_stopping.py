"""Stopping the table from its page."""

from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, run, tap

from risuskit import Table


def test_nobody_but_the_host_may_stop_it(duel, serve, client):
    served = serve()
    for link in (served.link, served.watch, served.link_for(duel.join("Sam"))):
        seat = client(link)
        assert "Stop the table" not in seat.get("").text
        assert "only at the computer that runs it" in seat.post("stop").text
    assert client(served.link).get("").status_code == 200


def test_the_host_is_asked_first_and_every_page_is_told(risus, serve, visit):
    served = serve()
    gm = visit(served, f"{served.home}&open={served.root.split('/')[-3]}")
    watcher = visit(served, served.watch, **PHONE)
    tap(gm, "Menu", "Stop the table", "Keep playing")
    run(gm, "note The last word")
    expect(gm.locator("#log")).to_contain_text("The last word")
    tap(gm, "Menu", "Stop the table")
    assert flaws(gm) == []
    tap(gm, "Stop it")
    assert (*served.process.communicate(timeout=30), served.process.returncode) == ("", "", 0)
    for page in (gm, watcher):
        expect(page.get_by_role("dialog", name="The table is packed away")).to_be_visible()
    assert flaws(watcher) == []
    tap(watcher, "Keep reading")
    expect(watcher.locator("#connection")).to_contain_text("packed away")
    with Table.open(served.said["campaign"]) as table:
        assert "The last word" in str(table.run("notes"))

    serve("--port", str(served.said["port"]))
    expect(gm.locator("#connection")).to_have_attribute("data-state", "live")
    expect(gm.locator("#stopped")).to_be_hidden()
