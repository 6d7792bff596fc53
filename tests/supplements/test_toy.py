"""A supplement that lives wholly in the tests, `candles`, needs only its place in the list."""

import asyncio

import httpx
import pytest
from candles.manifest import CANDLES

from risuskit import Table, supplements
from risuskit.commands.parsing import catalogue
from risuskit.hosting.workers import Workers
from risuskit.refusal import Refusal
from risuskit.web.app import table_app
from risuskit.web.home.campaigns import home_app
from risuskit.web.home.joining import invitation_app
from risuskit.web.home.stopping import StopButton
from risuskit.web.server.addresses import Addresses
from risuskit.web.server.gate import Apps, Gate
from risuskit.web.server.host_pass import HostPass
from risuskit.web.server.listening import Network
from risuskit.web.server.open_campaigns import OpenCampaigns
from risuskit.web.server.outage import outage_app


@pytest.fixture
def table(monkeypatch, tmp_path):
    monkeypatch.setattr(supplements, "SUPPLEMENTS", (*supplements.SUPPLEMENTS, CANDLES))
    catalogue.module_of.cache_clear()
    with Table.new(tmp_path / "game.risus") as table:
        table.do("add", "Ann: Knight (4)", hero=True)
        yield table
    catalogue.module_of.cache_clear()


@pytest.fixture
def gm(table, tmp_path):
    """Sends a request to the web app, which runs in this process since no other has the supplement."""
    campaigns, addresses, workers = OpenCampaigns(table, tmp_path), Addresses(port=80), Workers()
    campaigns.first.read_seats()
    apps = Apps(
        home_app(campaigns),
        invitation_app(addresses),
        table_app(campaigns, workers, addresses, Network(addresses, None, tmp_path), StopButton(lambda: None)),
        outage_app(campaigns),
    )
    origin = "http://localhost"
    link = origin + campaigns.first.link(table.link("gm"))
    transport = httpx.ASGITransport(Gate(apps, campaigns, addresses, HostPass.new()))
    client = httpx.AsyncClient(transport=transport, base_url=link.partition("?")[0], headers={"Origin": origin})
    with asyncio.Runner() as runner:
        runner.run(client.get(link))
        yield lambda method, path, **fields: runner.run(client.request(method, path, data=fields)).text
    workers.close()


def said(reply):
    return "\n".join(line.text for line in reply.lines)


def effects(table):
    return [effect.name for effect in table.character("Ann").effects]


def test_its_command_is_played_and_undone(table):
    assert "Ann lights a candle for 2 hours." in said(table.run("candle Ann --hours 2"))
    assert effects(table) == ["Candlelight"]
    table.run("undo")
    assert effects(table) == []


def test_it_has_help_and_an_explanation(table):
    assert "Candles: light a candle" in said(table.run("help"))
    assert "gutters ten minutes before" in said(table.run("explain candle"))


def test_a_candle_gutters_once_and_then_goes_out(table):
    table.run("candle Ann")
    assert "gutters" not in said(table.run("wait 49 minutes"))
    assert "Ann's candle gutters." in said(table.run("wait 2 minutes"))
    assert effects(table) == ["Candlelight"]
    assert "gutters" not in said(table.run("wait 9 minutes"))
    assert effects(table) == []


def test_only_the_gm_reads_the_omen(table):
    player = table.seat_session(table.join("Sam").id)
    table.run("seat Sam --give Ann")
    reply = player.run("candle Ann")
    assert "Ann lights a candle" in said(reply)
    assert "omen" not in repr((reply, player.log()))
    assert "The omen is fair." in said(table.log()[-1])


def test_its_form_and_its_panel_are_served(gm):
    page = gm("GET", "magic?tab=candles")
    assert "Hours of wax" in page
    assert "All is dark." in page
    assert "Ann lights a candle for 3 hours." in gm("POST", "do/form", _command="candle", who="Ann", hours=3)
    assert "Ann has a light." in gm("GET", "magic?tab=candles")


def test_it_is_unknown_unless_it_is_listed():
    with Table.new() as table, pytest.raises(Refusal, match='no command "candle"'):
        table.run("candle Ann")
