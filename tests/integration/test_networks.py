"""Joining from another machine by the QR code, and through an HTTPS proxy."""

import json
import os
import re
import signal
import subprocess
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path

import chromium
import pytest
import zxingcpp
from integration.group_game import ByPlaywright, play
from looking import flaws
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from tapping import PHONE, tap

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
WIFI, VIRTUAL_BOX = "10.74.78.20", "192.168.56.1"


@pytest.fixture
def machines(program):
    """Two network namespaces, joined to each other and nothing else. Gives the command that runs a program in each."""
    ip, laptop, phone = program("ip"), f"risus-laptop-{os.getpid()}", f"risus-phone-{os.getpid()}"
    with ExitStack() as stack:
        for name in (laptop, phone):
            subprocess.run([ip, "netns", "add", name], check=True)
            stack.callback(subprocess.run, [ip, "netns", "delete", name], check=True)
        for name, line in (
            (laptop, "link add ethernet0 type veth peer name ethernet1"),
            (laptop, f"address add {VIRTUAL_BOX}/24 dev ethernet0"),
            (laptop, f"link add wlan0 type veth peer name wlan0 netns {phone}"),
            (laptop, f"address add {WIFI}/24 dev wlan0"),
            (phone, "address add 10.74.78.21/24 dev wlan0"),
            # IPv6 addresses would arrive a moment later, and Chromium drops its requests when the network changes.
            *[(laptop, f"link set {link} addrgenmode none") for link in ("ethernet0", "ethernet1", "wlan0")],
            (phone, "link set wlan0 addrgenmode none"),
            *[(name, f"link set {link} up") for name in (laptop, phone) for link in ("lo", "wlan0")],
            (laptop, "link set ethernet0 up"),
        ):
            subprocess.run([ip, "-n", name, *line.split()], check=True)
        yield (ip, "netns", "exec", laptop), (ip, "netns", "exec", phone)


@pytest.fixture
def browser_on(tmp_path, monkeypatch):
    """Playwright talks to Chromium through a pipe, which reaches into a namespace."""
    with sync_playwright() as playwright:
        real = chromium.find(playwright)

        def page(machine, **options):
            script = tmp_path / machine[-1]
            script.write_text(f'#!/bin/sh\nexec {" ".join(machine)} {real} "$@"\n')
            script.chmod(0o700)
            monkeypatch.setenv("CHROMIUM", str(script))
            return chromium.launch(playwright).new_page(**options)

        yield page


def scan(page):
    picture = Image.open(BytesIO(page.get_by_role("img", name="QR code: the invitation").screenshot()))
    [code] = zxingcpp.read_barcodes(picture)
    return code.text


@pytest.mark.parametrize("options", [["--lan"], []], ids=["from the start", "by the button"])
def test_a_phone_joins_by_the_qr_code(risus, game, machines, serve, browser_on, options):
    laptop, phone = machines
    risus.command = (*laptop, *risus.command)
    served = serve("--port", "7478", *options)
    gm, player = browser_on(laptop), browser_on(phone, **PHONE)
    gm.goto(served.hosts_link)
    tap(gm, "Invite")
    if not options:
        with pytest.raises(Exception, match="ERR_CONNECTION_REFUSED"):
            player.goto(f"http://{WIFI}:7478/")
        tap(gm, "Let phones on this Wi-Fi join")
    gm.get_by_text("Phones cannot connect?").click()
    for address in (VIRTUAL_BOX, WIFI):
        tap(gm, f"Use {address}")
        expect(gm.get_by_text(f"The code leads to {address}.")).to_be_visible()
        assert scan(gm).startswith(f"http://{address}:7478/")
    invitation = scan(gm)
    gm.goto(served.link)
    play(ByPlaywright(gm), ByPlaywright(player), invitation)
    if not options:
        tap(gm, "Invite")
        gm.on("dialog", lambda question: question.accept())
        gm.get_by_text("Keep others out").click()
        tap(gm, "Keep phones out")
        expect(player.locator("#connection")).to_contain_text("Connection dropped")
        tap(gm, "Let phones on this Wi-Fi join")
        expect(player.locator("#connection")).to_have_text("Live")


@pytest.fixture
def caddy(program, tmp_path, free_port):
    """Starts it with the manual's Caddyfile, on loopback and with a certificate of its own. Gives its address."""
    name = f"table.test:{free_port}"
    [written] = re.findall(r"^```\n(risus\.example\.org \{.*?)^```", HOSTING.read_text(encoding="utf-8"), re.M | re.S)
    alone = "{\nadmin off\nauto_https disable_redirects\ndefault_bind 127.0.0.1\nlocal_certs\nskip_install_trust\n}\n"
    env = os.environ | {"XDG_DATA_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    with ExitStack() as stack:

        def start(port):
            (tmp_path / "Caddyfile").write_text(
                alone + written.replace("risus.example.org", name).replace("7478", str(port))
            )
            process = subprocess.Popen(
                [program("caddy"), "run"], cwd=tmp_path, env=env, stderr=subprocess.PIPE, text=True
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            assert any("certificate obtained" in line for line in process.stderr)

        yield f"https://{name}", start


def test_a_group_game_through_an_https_proxy(game, serve, caddy, browse):
    address, start = caddy
    served = serve("--port", "0", "--url", address)
    start(served.said["port"])
    gm, player = browse(served.link, ignore_https_errors=True), browse("about:blank", ignore_https_errors=True, **PHONE)
    play(ByPlaywright(gm), ByPlaywright(player), served.invite)
    assert player.url.startswith(address)
    assert all(cookie["secure"] for cookie in player.context.cookies())
    tap(gm, "Invite")
    assert scan(gm) == served.invite
    expect(gm.locator('form[action$="network"]')).to_have_count(0)


def test_a_player_joins_through_a_quick_tunnel_and_is_let_back_in(game, cloudflared, serve, caddy, browse, visit):
    address, start = caddy
    (cloudflared / "name").write_text(address.removeprefix("https://"))
    served = serve()
    gm, player = visit(served, served.hosts_link), browse("about:blank", ignore_https_errors=True, **PHONE)
    gm.on("dialog", lambda question: question.accept())
    tap(gm, "Invite", "Somewhere else")
    start(gm.locator("label[for=public] b").inner_text().rpartition(":")[2])
    found = flaws(gm)
    tap(gm, "Start a Cloudflare tunnel")
    invitation = scan(gm)
    assert invitation == served.invite.replace(served.origin, address)
    found += flaws(gm)
    tap(gm, "Close")
    play(ByPlaywright(gm), ByPlaywright(player), invitation)
    assert all(cookie["secure"] for cookie in player.context.cookies())

    game.join("Wolfeschlegelsteinhausenbergerdorff Jr")
    again = browse(invitation, ignore_https_errors=True, **PHONE)
    found += flaws(again)
    again.locator("[name=seat]").first.click()
    expect(gm.locator("#notices")).to_contain_text(f"shows {again.locator('.number').inner_text()}.")
    expect(gm.locator("#notices")).to_contain_text("in use now")
    gm.get_by_role("button", name="Let them in").click(trial=True)  # a new notice takes no taps for a moment
    assert found + flaws(again) + flaws(gm) == []
    tap(gm, "Let them in")
    expect(again.locator("#connection")).to_have_text("Live")
    expect(player.locator("#connection")).to_contain_text("no longer works")
    assert again.url == player.url

    tap(gm, "Invite", "Stop the tunnel")
    expect(again.locator("#connection")).to_contain_text("Connection dropped")
    gm.get_by_label("paste the address").fill(f"  {address}/ ")
    gm.keyboard.press("Enter")
    expect(again.locator("#connection")).to_have_text("Live")
    expect(gm.get_by_role("link", name="Try it")).to_have_count(0)

    tap(gm, "Stop using it", "Start a Cloudflare tunnel")
    scan(gm)
    tap(gm, "Close")
    os.kill(json.loads((cloudflared / "run").read_text())["pid"], signal.SIGTERM)
    expect(gm.locator("#notices")).to_contain_text("The tunnel has stopped")
