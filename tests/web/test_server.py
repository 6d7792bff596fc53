"""Starting and stopping, who gets in, and by what names."""

import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect
from tapping import PHONE, tap
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from risuskit import Table
from risuskit.refusal import Refusal
from risuskit.web.server import listening
from risuskit.web.server.denied import NO_HOME, NO_KEY, NO_SEAT
from risuskit.web.server.host_pass import HostPass
from risuskit.web.server.limits import GM_BYTES
from risuskit.web.server.live import UNSEATED
from risuskit.web.server.open_campaigns import key_of

START = "runpy.run_module('risuskit', run_name='__main__')"


@pytest.fixture
def served(duel, serve):
    return serve()


def live(served, gm, *, origin=None, seated=True):
    headers = {"Cookie": f"risus_seat={gm.cookies['risus_seat']}"} if seated else {}
    address = str(gm.base_url).replace("http", "ws", 1) + "live"
    return connect(address, origin=origin or served.origin, additional_headers=headers, proxy=None)


def test_with_no_campaign_it_starts_a_demo_once_and_closes_it_whole(serve):
    first = serve()
    first.stop()
    path = Path(first.said["campaign"])
    assert first.said["demo"]
    assert {one.name for one in path.parent.iterdir()} == {path.name, "home-link"}
    with Table.open(path) as table:
        assert table.view().characters
        assert not [line for entry in table.log() for line in entry.lines if line.kind == "warning"]
    second = serve()
    assert not second.said["demo"]
    for name in ("gm", "watch", "invite"):
        assert second.said[name].removeprefix(second.origin) == first.said[name].removeprefix(first.origin)


def test_the_browser_goes_back_to_the_campaign_that_was_last_opened(risus, serve, client):
    def opened_at_start():
        script = f"import runpy, webbrowser; webbrowser.open = lambda link: print(link, flush=True); {START}"
        command = [sys.executable, "-c", script, "serve", "--port", "0", "--json"]
        with subprocess.Popen(command, env=risus.env, cwd=risus.folder, stdout=subprocess.PIPE, text=True) as server:
            _, link = server.stdout.readline(), server.stdout.readline()
            server.terminate()
        return link.strip().rpartition("&open=")[2]

    first = serve()
    made = client(first.home).post("new", data={"name": "Caves"})
    first.stop()
    key = key_of(next(risus.home.rglob("Caves.risus")))
    assert made.status_code in (200, 303)
    assert opened_at_start() == key
    risus.env["RISUS_CAMPAIGN"] = first.said["campaign"]
    assert opened_at_start() == key_of(Path(first.said["campaign"]))


def test_the_way_home_outlasts_a_restart_until_it_is_renewed(risus, serve, client):
    first = serve()
    gm, port = client(first.home), str(first.said["port"])
    gm.get(first.link)
    first.stop()
    second = serve("--port", port)
    assert ">Campaigns<" in gm.get(second.root).text
    assert gm.get("").status_code == 200
    assert next(risus.home.rglob("home-link")).stat().st_mode & 0o077 == 0
    second.stop()
    assert serve("--port", port, "--renew").home != first.home
    assert (gm.get("").status_code, "ask the GM" in gm.get("").text) == (403, False)


def test_the_server_never_uses_the_systems_usual_event_loop(risus, duel, serve, client):
    """On Windows that one stops listening when a phone resets its connection."""
    script = f"import asyncio, runpy; asyncio.events.new_event_loop = None; {START}"
    risus.command = (sys.executable, "-c", script)
    assert client(serve().link).get("").status_code == 200


def test_an_invitation_can_be_handed_to_another_browser_and_a_seat_says_why_it_cannot(served, browse):
    scanner = browse(served.invite, **PHONE)
    safari = browse(scanner.url, **PHONE)
    safari.get_by_label("Your name").fill("Wolfeschlegelsteinhausenbergerdorff Jr")
    tap(safari, "Join the table")
    expect(safari.locator("#connection")).to_have_attribute("data-state", "live")
    assert safari.evaluate("document.documentElement.scrollWidth") == 360
    scanner.goto(safari.url)
    expect(scanner.locator("main")).to_contain_text("only in the browser that first opened it")
    expect(scanner.locator("main")).to_have_css("border-top-style", "solid")
    assert scanner.evaluate("document.documentElement.scrollWidth") == 360


def test_only_the_gm_lets_phones_in_and_only_at_this_computers_addresses(served, gm, duel, client, as_host):
    assert client(served.link_for(duel.join("Sam"))).post("network", data={"shut": "1"}).status_code == 422
    assert "only at the computer that runs" in gm.post("network", data={"shut": "1"}).text
    assert "no longer has that address" in as_host(served).post("network", data={"address": "0.0.0.0"}).text


@pytest.fixture
def wifi(risus):
    """A file that holds the addresses which a server started from now on takes for its computer's."""
    path = risus.folder / "addresses"
    path.write_text("")
    pretence = f"addresses._interfaces = lambda: [('', one) for one in open({str(path)!r}).read().split()]"
    spare = "addresses.likeliest_first = lambda found: [address for _, address in found]"  # it leaves out loopback
    risus.command = (
        sys.executable,
        "-c",
        f"import runpy; from risuskit.web.server import addresses; {pretence}; {spare}; {START}",
    )
    return path


def test_a_public_address_is_offered_only_with_a_warning(duel, wifi, serve, as_host):
    gm = as_host(serve())
    for address, warns in (("192.168.1.20", False), ("131.111.8.42", True)):
        wifi.write_text(address)
        assert ("is a public address" in gm.get("invitation").text) is warns


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has spare loopback addresses.")
def test_phones_can_be_kept_out_after_the_network_has_gone(duel, wifi, serve, as_host):
    gm = as_host(serve())
    wifi.write_text("127.0.0.2")
    gm.post("network", data={"address": "127.0.0.2"})
    assert "QR code: the invitation" in gm.get("invitation").text
    wifi.write_text("")
    page = gm.get("invitation").text
    assert ("has left the network" in page, "Keep phones out" in page) == (True, True)
    assert "QR code: the invitation" not in page


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has spare loopback addresses.")
def test_wifi_is_offered_again_after_a_restart_but_never_opens_itself(duel, wifi, serve, as_host, client, visit):
    wifi.write_text("127.0.0.2")
    first = serve()
    as_host(first).post("network", data={"address": "127.0.0.2"})
    first.stop()
    second = serve()
    phones = second.invite.replace("127.0.0.1", "127.0.0.2")
    with pytest.raises(httpx.ConnectError):
        client(phones)
    with live(second, client(second.link)) as other_gm:
        assert json.loads(other_gm.recv(15))["notices"] == ""
    page = visit(second, second.hosts_link)
    expect(page.locator("#notices")).to_contain_text("Wi-Fi last time")
    tap(page, "Let them join again")
    expect(page.locator("#notices")).to_be_empty()
    assert client(phones).get("").status_code == 200
    as_host(second).post("network", data={"shut": "1"})
    second.stop()
    third = serve()
    page = visit(third, third.hosts_link)
    expect(page.locator("#notices")).to_be_empty()


def test_the_terminals_links_are_those_of_the_campaign_that_opens(risus, serve, client):
    def printed():
        command = [*risus.command, "serve", "--port", "0", "--no-browser"]
        with subprocess.Popen(command, env=risus.env, stdout=subprocess.PIPE, encoding="utf-8") as server:
            start = server.stdout.readline()
            server.terminate()
            return start + server.stdout.read()

    first = serve()
    client(first.home).post("new", data={"name": "Caves"})
    first.stop()
    caves = next(risus.home.rglob("Caves.risus"))
    said = printed()
    with Table.open(caves) as table:
        assert f"/at/{key_of(caves)}/invite/?key={table.link('invite').secret}" in said
    assert key_of(Path(first.said["campaign"])) not in said
    caves.write_bytes(b"not a campaign" * 100)
    said = printed()
    assert (f"open={key_of(caves)}" in said, "/invite/" in said) == (True, False)


def test_a_home_link_that_cannot_be_renewed_is_not_said_to_be(tmp_path, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError(13, "Permission denied")

    first = HostPass.kept_in(tmp_path)
    monkeypatch.setattr(Path, "write_text", refuse)
    with pytest.raises(Refusal, match="cannot be renewed"):
        HostPass.kept_in(tmp_path, renew=True)
    assert HostPass.kept_in(tmp_path) == first


def test_a_taken_port_is_refused_if_asked_for_and_avoided_if_not(risus, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "--port 0" in risus.refused("serve", "--no-browser", "--port", port)
        assert not list(risus.home.rglob("*.risus"))
        monkeypatch.setattr(listening, "USUAL_PORT", port)
        with listening.listen(None) as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname()[1] != port


def test_nothing_is_served_without_the_secret(served, gm, duel):
    paths = ["", "static/table.js", "static/paper.css", "nowhere", "?key=wrong", "?key=é", "?key=", "export", "seats"]
    for cookies in ({}, {"risus_seat": "wrong"}):
        with httpx.Client(headers={"Origin": served.origin}, cookies=cookies, trust_env=False) as stranger:
            answers = [stranger.get(served.root + path) for path in paths]
            answers += [stranger.get(served.origin + path) for path in ("/", "/static/table.js")]
            answers += [stranger.get(link.partition("?")[0]) for link in (served.home, served.invite, served.watch)]
            answers += [stranger.post(served.root + path) for path in ("do/undo", "ask/log")]
        assert {answer.status_code for answer in answers} == {403}
        assert {answer.text for answer in answers} <= {NO_HOME, NO_KEY, NO_SEAT}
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
    assert gm.post("do/undo", content=b"x" * (GM_BYTES + 1)).status_code == 413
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


@pytest.mark.parametrize("change", ["--renew", "--remove"])
def test_a_link_stops_working_at_once_and_so_does_its_socket(served, duel, client, change):
    link = served.link_for(duel.join("Sam"))
    sam = client(link)
    with live(served, sam) as updates:
        updates.recv(15)
        duel.run(f"seat Sam {change}")
        assert (sam.get("").status_code, sam.get(link).status_code) == (403, 403)
        with pytest.raises(ConnectionClosed):
            while updates.recv(15) == "{}":
                pass
    with live(served, sam) as updates, pytest.raises(ConnectionClosed) as closed:
        updates.recv(15)
    assert closed.value.rcvd.code == UNSEATED


def test_a_secret_opens_only_its_own_seat(served, duel, client):
    sam = duel.join("Sam")
    for link in (served.link, served.home, served.invite):
        assert client(served.watch).get(f"{link.partition('?')[0]}?key={sam.secret}").status_code == 403
    in_chat = duel.join("Bo", account="chat:1")
    assert client(served.link_for(in_chat)).get("").status_code == 403


def test_bad_links_are_slowed_and_good_ones_are_not(served, gm):
    assert 429 in (gm.get(served.origin + "/nowhere").status_code for _ in range(1000))
    assert gm.get("").status_code == 200


def test_with_lan_it_answers_to_this_machines_names_only(duel, serve, client):
    served = serve("--port", "0", "--lan")
    gm, port = client(served.link), served.said["port"]
    cookie = {"Cookie": f"risus_seat={gm.cookies['risus_seat']}"}
    del gm.headers["Origin"]
    hosts = {served.invite.split("/")[2]: 200, f"{socket.gethostname().partition('.')[0]}.local:{port}": 200}
    for host, status in (hosts | {f"elsewhere.invalid:{port}": 403, "127.0.0.1:1": 403}).items():
        assert gm.get("seats", headers={"Host": host, **cookie}).status_code == status, host
    assert "QR code: the invitation" in gm.get("invitation").text


def test_behind_https_links_and_cookies_are_for_that_address(risus, duel, serve):
    assert "no path" in risus.refused("serve", "--no-browser", "--url", "https://table.invalid/risus")
    served = serve("--port", "0", "--url", "https://Table.invalid:443/")
    assert served.origin == "https://table.invalid"
    behind = f"http://127.0.0.1:{served.said['port']}"
    with httpx.Client(base_url=behind, headers={"Host": "table.invalid"}, trust_env=False) as proxy:
        cookie = proxy.get(served.link.removeprefix(served.origin)).headers["set-cookie"]
        assert "Secure" in cookie.split("; ")
        for origin, status in {"https://table.invalid": 200, "http://table.invalid": 403}.items():
            headers = {"Origin": origin, "Cookie": cookie.partition(";")[0]}
            assert (
                proxy.post(served.root.removeprefix(served.origin) + "do/undo", headers=headers).status_code == status
            )
