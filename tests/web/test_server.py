"""Starting and stopping, who gets in, and what the socket sends."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from risuskit import Table
from risuskit.web import server
from risuskit.web.gate import MOST_BYTES


def live(served, gm, *, origin=None, seated=True):
    headers = {"Cookie": f"risus_seat={gm.cookies['risus_seat']}"} if seated else {}
    address = served.root.replace("http", "ws", 1) + "live"
    return connect(address, origin=origin or served.origin, additional_headers=headers, proxy=None)


def test_with_no_campaign_it_starts_a_demo_once_and_closes_it_whole(serve):
    first = serve()
    first.stop()
    path = Path(first.said["campaign"])
    assert first.said["demo"]
    assert list(path.parent.iterdir()) == [path]
    with Table.open(path) as table:
        assert len(table.view().characters) == 6
        assert not [line for entry in table.log() for line in entry.lines if line.kind == "warning"]
    second = serve()
    assert not second.said["demo"]
    assert second.link.partition("key=")[2] != first.link.partition("key=")[2]


def test_a_taken_port_is_refused_if_asked_for_and_avoided_if_not(risus, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "--port 0" in risus.refused("serve", "--no-browser", "--port", port)
        assert not list(risus.home.rglob("*.risus"))
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.listen(None) as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname()[1] != port


def test_nothing_is_served_without_the_secret(served, gm, duel):
    paths = ["", "static/table.js", "static/paper.css", "nowhere", "?key=wrong", "?key=é", "?key="]
    for cookies in ({}, {"risus_seat": "wrong"}):
        with httpx.Client(headers={"Origin": served.origin}, cookies=cookies, trust_env=False) as stranger:
            answers = [stranger.get(served.root + path) for path in paths]
            answers += [stranger.get(served.origin + path) for path in ("/", "/static/table.js")]
            answers += [stranger.post(served.root + path) for path in ("do/undo", "ask/log")]
        assert {(answer.status_code, answer.text) for answer in answers} == {(403, answers[0].text)}
    with pytest.raises(InvalidStatus), live(served, gm, seated=False):
        pass
    assert len(duel.log()) == 2


def test_the_link_becomes_a_cookie_for_its_own_path(served, gm):
    answer = gm.get(served.link)
    path = served.root.removeprefix(served.origin)
    assert answer.headers["location"] == path
    assert {"HttpOnly", "SameSite=lax", f"Path={path}"} <= set(answer.headers["set-cookie"].split("; "))
    page = gm.get("")
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert gm.cookies["risus_seat"] not in page.text


def test_other_hosts_other_origins_and_oversized_requests_are_turned_away(served, gm, duel):
    assert gm.get("", headers={"Host": "elsewhere.invalid"}).status_code == 403
    assert gm.post("do/undo", headers={"Origin": "http://elsewhere.invalid"}).status_code == 403
    with pytest.raises(InvalidStatus), live(served, gm, origin="http://elsewhere.invalid"):
        pass
    assert gm.post("do/undo", content=b"x" * (MOST_BYTES + 1)).status_code == 413
    assert gm.post("do/undo", content=iter([b"x"])).status_code == 411
    assert gm.post("do/undo", content=b"\xff").status_code == 422
    del gm.headers["Origin"]
    assert gm.post("do/undo").status_code == 403
    assert len(duel.log()) == 2


def test_no_command_reaches_a_file(risus, gm, duel):
    risus.write("party.txt", "Spy: Snoop (4)")
    risus.write("script.txt", "undo")
    before = set(risus.folder.iterdir())
    lines = ["new other.risus", "backup", "play script.txt", "serve", "add --file party.txt", "sheet party.txt"]
    for line in [*lines, "amend add --file party.txt", "amend backup", "show --campaign other.risus"]:
        answer = gm.post("do/command", data={"line": line})
        assert (answer.status_code, "Snoop" in answer.text) == (422, False), line
    assert set(risus.folder.iterdir()) == before
    assert len(duel.log()) == 2


def test_commands_sent_at_once_are_all_kept(gm, duel):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: gm.post("do/command", data={"line": f"note n{number}"}), range(16)))
    assert len(duel.log()) == 18


def test_the_socket_sends_a_snapshot_then_only_changed_cards_then_a_heartbeat(served, gm, duel):
    with live(served, gm) as updates:
        news = filter(None, map(json.loads, iter(lambda: updates.recv(15), None)))
        assert len(next(news)["cards"]) == 2
        duel.do("rename", "Monster", "Gerald")
        [card] = next(news)["cards"].values()
        assert "Gerald" in card
        while heard := json.loads(updates.recv(15)):
            assert not heard["cards"]
