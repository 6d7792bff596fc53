"""The tunnel's own port, pasted addresses, and quick tunnels by a stand-in `cloudflared`. All is on loopback."""

import asyncio
import json
import os
import re
import signal
import socket
import time

import httpx
import pytest

from risuskit.refusal import Refusal
from risuskit.web.server import quick_tunnel
from risuskit.web.server.addresses import read_pasted
from risuskit.web.server.denied import WRONG_NAME, WRONG_PORT

NAME = "four-odd-words.invalid"
PUBLIC = f"https://{NAME}"


def eventually(look):
    deadline = time.monotonic() + 30
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def shows(host, words):
    return eventually(lambda: words in (page := host.get("invitation").text) and page)


def has_ended(run):
    name, _, port = run["metrics"].partition(":")
    with socket.socket() as probe:
        return probe.connect_ex((name, int(port))) != 0


@pytest.mark.parametrize(
    ("pasted", "origin"),
    [
        (f" {NAME.upper()}\n", PUBLIC),
        (f"<{PUBLIC}:443/at/x/?key=a.b>", PUBLIC),
        (f"2027-01-02T10:00:00Z INF |  {PUBLIC}     |", PUBLIC),
        (f"Forwarding  {PUBLIC} -> http://localhost:7488", PUBLIC),
        (f"http://{NAME} and {PUBLIC}. They lead to http://127.0.0.1:7488", PUBLIC),
        (f"http://{NAME}:4100", f"http://{NAME}:4100"),
    ],
)
def test_an_address_is_found_in_what_people_paste(pasted, origin):
    assert read_pasted(pasted) == origin


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        "tunnel",
        "http://127.0.0.1:7488",
        f"{NAME}:4100",
        f"{PUBLIC} https://b.invalid",
        f"ftp://{NAME}",
        f"{PUBLIC}:1234567",
        "https://bü.cher.invalid",
    ],
)
def test_what_is_not_one_public_address_is_refused(pasted):
    with pytest.raises(Refusal):
        read_pasted(pasted)


def test_the_tunnels_port_serves_seats_and_is_never_the_hosts(duel, serve, as_host):
    served = serve()
    host = as_host(served)
    [port] = re.findall(r"tunnel at <b[^>]*>(.*?)<", host.get("invitation?where=far").text)
    cookies = "; ".join(f"{one.name}={one.value}" for one in host.cookies.jar if one.path.startswith("/at/"))
    gm, home = served.root.removeprefix(served.origin), served.home.removeprefix(served.origin)
    with httpx.Client(
        base_url=port, headers={"Host": NAME, "Origin": PUBLIC, "Cookie": cookies}, trust_env=False
    ) as far:
        assert far.get(gm).text == WRONG_NAME
        assert served.invite.replace(served.origin, PUBLIC) in host.post("network", data={"public": NAME}).text
        assert f'value="{served.invite}"' in host.get("invitation?where=near").text
        assert "Secure" in far.get(served.link.removeprefix(served.origin)).headers["set-cookie"].split("; ")
        for name in (NAME, port.removeprefix("http://")):
            far.headers["Host"] = name
            assert far.get(gm).status_code == 200
            assert far.get(home).status_code == 403
            assert "Only the host has the list" in far.get(gm + "campaigns").text
            assert "Stop the table" not in far.get(gm).text
            assert "only at the computer" in far.post(gm + "stop").text
            assert "/network" not in far.get(gm + "invitation?where=far").text
            for switch in ("address", "shut", "public", "quick", "stop"):
                assert "only at the computer" in far.post(gm + "network", data={switch: "1"}).text
        for wrong in ({"Origin": port}, {"Host": served.origin.removeprefix("http://")}, {"Host": "b.invalid"}):
            assert far.post(gm + "do/undo", headers=wrong).status_code == 403
        assert 429 in (far.get("/nowhere", headers={"X-Forwarded-For": f"10.0.0.{n}"}).status_code for n in range(250))
        assert (far.get(gm).status_code, host.get(served.origin + "/nowhere").status_code) == (200, 403)
        host.post("network", data={"stop": "1"})
        assert far.get(gm).text == WRONG_NAME


def test_a_tunnel_that_is_pointed_at_the_hosts_port_is_turned_away(duel, serve, as_host):
    served = serve()
    host = as_host(served)
    host.post("network", data={"public": NAME})
    for link in (served.home, served.link, served.invite):
        assert host.get(link, headers={"X-Forwarded-For": "10.0.0.1"}).text == WRONG_PORT
        assert host.get(link, headers={"Host": NAME}).text == WRONG_PORT


def test_a_tunnel_of_bare_bytes_at_the_hosts_port_gives_nobody_more_than_their_link(duel, serve, client):
    """Its guests are on loopback with no proxy's header, as these clients are."""
    served = serve()
    with httpx.Client(headers={"Origin": served.origin}, trust_env=False) as stranger:
        for address in (served.origin, served.home, served.link, served.invite, served.watch):
            bare = address.partition("?")[0]
            answers = [stranger.get(bare), stranger.post(bare)]
            assert [(one.status_code, "set-cookie" in one.headers) for one in answers] == [(403, False)] * 2
    second_gm = client(served.link)
    assert "only at the computer" in second_gm.post("network", data={"public": NAME}).text
    assert "only at the computer" in second_gm.post("stop").text
    home = served.home.partition("?")[0].split("/")[-2]
    assert not any(home in second_gm.get(page).text for page in ("", "campaigns", "seats", "invitation"))


@pytest.mark.parametrize(("path", "headers"), [("/check", {}), ("/at/", {"Origin": PUBLIC})])
def test_a_pasted_address_is_in_doubt_until_a_browser_comes_by_it(duel, serve, as_host, path, headers):
    host = as_host(serve())
    [port] = re.findall(r"tunnel at <b[^>]*>(.*?)<", host.get("invitation?where=far").text)
    trial = f'href="{PUBLIC}/check"'  # no key, since a mistyped address may be a stranger's
    assert trial in host.post("network", data={"public": NAME}).text
    with httpx.Client(base_url=port, trust_env=False) as far:
        far.get(path, headers=headers | {"Host": "b.invalid"})
        far.get("/")
        assert trial in host.get("invitation").text
        assert far.get(path, headers=headers | {"Host": NAME}).is_success == (path == "/check")
    assert trial not in host.get("invitation").text
    assert "b.invalid/check" in host.post("network", data={"public": "b.invalid"}).text


def test_a_quick_tunnel_ignores_the_hosts_settings_stops_when_asked_and_says_if_it_stalls_or_dies(
    risus, duel, cloudflared, serve, as_host
):
    risus.env["TUNNEL_HELLO_WORLD"] = "1"
    host = as_host(serve())
    offer = host.get("invitation?where=far").text
    assert ("Cloudflare will carry" in offer, (cloudflared / "run").exists()) == (True, False)
    host.post("network", data={"quick": "1"})
    shows(host, f"{PUBLIC}/at/")
    run = json.loads((cloudflared / "run").read_text())
    assert (f">{run['url']}<" in offer, run["no_autoupdate"], "TUNNEL_" in run["settings"]) == (True, True, False)
    assert PUBLIC not in host.post("network", data={"stop": "1"}).text
    assert has_ended(run)
    host.post("network", data={"quick": "1"})
    assert "/check" not in shows(host, f"{PUBLIC}/at/")
    (cloudflared / "blocked").touch()
    assert f"{PUBLIC}/at/" in shows(host, "lost its connection")
    (cloudflared / "blocked").unlink()
    eventually(lambda: "lost its connection" not in host.get("invitation").text)
    os.kill(json.loads((cloudflared / "run").read_text())["pid"], signal.SIGTERM)
    assert PUBLIC not in shows(host, "The tunnel has stopped")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_quick_tunnel_ends_with_the_server(duel, cloudflared, serve, as_host, how):
    served = serve()
    host = as_host(served)
    host.post("network", data={"quick": "1"})
    shows(host, f"{PUBLIC}/at/")
    served.process.send_signal(how)
    served.process.communicate(timeout=20)
    eventually(lambda: has_ended(json.loads((cloudflared / "run").read_text())))


def test_a_quick_tunnel_that_never_connects_is_given_up(cloudflared, monkeypatch):
    monkeypatch.setattr(quick_tunnel, "START_SECONDS", 1)
    (cloudflared / "blocked").touch()
    running = quick_tunnel.run_quick_tunnel(str(cloudflared / "cloudflared"), 1, pytest.fail, pytest.fail)
    assert "A firewall may be" in asyncio.run(running)


def test_a_quick_tunnel_that_fails_says_why(duel, cloudflared, serve, as_host):
    host = as_host(serve())
    (cloudflared / "offline").touch()
    host.post("network", data={"quick": "1"})
    assert "said: no route to the &lt;service&gt;" in shows(host, "did not start")
    (cloudflared / "cloudflared").unlink()
    page = host.post("network", data={"quick": "1"}).text
    assert ("is not installed" in page, "Start a Cloudflare" in page) == (True, False)
