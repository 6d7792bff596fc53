"""What the table says when its file is moved or replaced."""

import json
import shutil
import signal

from playwright.sync_api import expect
from tapping import PHONE, card, cut_off, run, tap
from websockets.sync.client import connect

from risuskit import Table
from risuskit.web.server.gate import COOKIE

MOVED = "game.risus has been moved, renamed or deleted"


def test_the_file_alone_holds_the_game_in_play_and_after_the_terminal_closes(game, serve, client, tmp_path):
    game.close()
    served = serve()
    gm = client(served.link)
    for number in range(30):
        gm.post("api/run", json={"line": f"note {number}"}).raise_for_status()
    shutil.copy(game.path, tmp_path / "in play")
    served.process.send_signal(signal.SIGHUP)
    served.process.communicate(timeout=20)
    shutil.copy(game.path, tmp_path / "afterwards")
    for name in ("in play", "afterwards"):
        with Table.open(tmp_path / name) as copy:
            assert len(copy.run("notes").data) == 30


def test_only_the_gm_is_told_where_the_file_was(game, serve, client, tmp_path):
    served = serve()
    gm, watcher = client(served.link), client(served.watch)
    game.path.rename(tmp_path / "away")
    for answer in (gm.post("api/run", json={"line": "note Lost"}), gm.get("api/state"), gm.get("")):
        assert (answer.status_code, MOVED in answer.text) == (503, True)
    answer = watcher.get("api/state")
    assert (answer.status_code, "game.risus" in answer.text) == (503, False)
    assert client(served.root + "?key=wrong").get("").status_code == 403
    (tmp_path / "away").rename(game.path)
    assert gm.post("api/run", json={"line": "note Kept"}).status_code == 200


def test_open_pages_say_that_it_has_moved_and_recover(duel, serve, visit, tmp_path):
    served = serve()
    page, watcher = visit(served), visit(served, served.watch)
    duel.path.rename(tmp_path / "away")
    expect(page.locator("#connection")).to_contain_text(MOVED)
    expect(watcher.locator("#connection")).to_contain_text("The GM's page says why")
    with page.expect_response("**/do/command"):
        run(page, "note Lost")
    with page.expect_response("**/ask/log"):
        tap(page, "More for the story", "Search")
        page.locator("#search").fill("Monster")
    expect(page.get_by_text(MOVED)).to_have_count(1)
    (tmp_path / "away").rename(duel.path)
    for one in (page, watcher):
        expect(one.locator("#connection")).to_have_text("Live")
    expect(page.locator("#log .entry")).to_have_count(1)


def test_a_phone_that_reloads_meanwhile_comes_back_by_itself(duel, serve, join, tmp_path):
    phone = join(serve(), **PHONE)
    duel.path.rename(tmp_path / "away")
    phone.reload()
    expect(phone.locator(".slip")).to_have_css("display", "grid")
    assert "game.risus" not in phone.content()
    (tmp_path / "away").rename(duel.path)
    expect(phone.locator("#connection")).to_have_text("Live")


def test_so_does_one_whose_campaign_the_server_does_not_have_open(duel, share, browse, tmp_path):
    served, phone = share(duel), browse("about:blank", **PHONE)
    phone.context.add_cookies([{"name": COOKIE, "value": duel.link("gm").secret, "url": served.root}])
    duel.path.rename(tmp_path / "away")
    assert phone.goto(served.root).status == 403
    (tmp_path / "away").rename(duel.path)
    expect(phone.locator("#connection")).to_have_text("Live", timeout=30_000)


def test_a_page_that_reconnects_meanwhile_is_told_too(game, serve, client, tmp_path):
    served = serve()
    cookies = "; ".join(f"{name}={value}" for name, value in client(served.link).cookies.items())
    game.path.rename(tmp_path / "away")
    address = served.root.replace("http", "ws", 1) + "live"
    with connect(address, origin=served.origin, additional_headers={"Cookie": cookies}, proxy=None) as socket:
        assert MOVED in json.loads(socket.recv(20))["trouble"]


def test_open_pages_follow_a_file_put_in_its_place_at_the_same_revision(duel, serve, visit, tmp_path):
    page = visit(serve())
    duel.backup(tmp_path / "other")
    duel.do("add", "Ours (2)")
    expect(card(page, "Ours")).to_be_visible()
    with Table.open(tmp_path / "other") as other:
        other.do("add", "Theirs (2)")
        assert other.revision == duel.revision
    shutil.copy(tmp_path / "other", duel.path)
    expect(card(page, "Theirs")).to_be_visible()
    expect(page.locator("#log")).to_contain_text("Theirs")
    expect(page.locator("#log")).not_to_contain_text("Ours")
    expect(card(page, "Ours")).to_have_count(0)


def test_the_lab_and_a_page_that_was_cut_off_notice_it_too(duel, serve, visit, tmp_path):
    served = serve()
    page, lab = visit(served), visit(served)
    duel.backup(tmp_path / "other")
    duel.run("set Monster Monster 1")
    with Table.open(tmp_path / "other") as other:
        other.run("set Monster Monster 2")
    lab.goto(served.root + "lab?ask=rolls&first=Rudy&second=Monster")
    expect(lab.locator("#lab-answer")).to_contain_text("with 1d6")
    line = cut_off(page)
    line(up=False)
    shutil.copy(tmp_path / "other", duel.path)
    expect(lab.locator("#lab-answer")).to_contain_text("with 2d6")
    line(up=True)
    expect(card(page, "Monster").get_by_role("img")).to_have_accessible_name("2 of 6")
