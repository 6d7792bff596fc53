"""What is drawn once, for several seats or revisions, is what each would have been drawn alone."""

import json

import pytest
from websockets.sync.client import connect

from risuskit import Table
from risuskit.web.play.live_parts import LivePage


def test_a_remembered_view_follows_all_that_lies_outside_the_sheet():
    table = Table.new(rules="ironsides", seed=1)
    table.run('add "Ann: Knight (4), Lucky Shots 3"')
    table.run("prep Mill")
    table.run('add "Imp: Sneak (2)" --npc --scene Mill')
    for line in ("side Imp ally", "scene Mill", "rule lucky-shots off", "wait 1 day"):
        table.seat_session().snapshot()
        table.run(line)
        assert table.seat_session().snapshot().view == table.view(), line


def test_players_who_share_a_view_each_have_their_own_hero_first():
    table, cards = Table.new(seed=1), {}
    for name in ("Ann", "Bo"):
        table.do("add", f"{name}: Knight (4)", hero=True)
    seats = {name: table.join(f"{name}'s player") for name in ("Ann", "Bo")}
    for name, seat in seats.items():
        table.do("seat", seat.name, give=name)
    for name, seat in seats.items():
        seat_session = table.seat_session(seat.id)
        cards[name] = LivePage.of(seat_session.snapshot(), seat_session).cards
    ann, bo = (f"card-{table.character(name).id}" for name in seats)
    assert [list(one) for one in cards.values()] == [["side-hero", ann, bo], ["side-hero", bo, ann]]
    assert cards["Ann"][ann] != cards["Bo"][ann]


@pytest.mark.parametrize("change", ["--remove", "--take Ann"])
def test_a_row_stops_naming_a_player_who_no_longer_holds_it(change):
    table = Table.new()
    table.do("add", "Ann: Knight (4)", hero=True)
    table.do("seat", table.join("Samwise").name, give="Ann")
    gm = table.seat_session()
    assert "Samwise" in str(LivePage.of(gm.snapshot(), gm).cards)
    table.run(f"seat Samwise {change}")
    assert "Samwise" not in str(LivePage.of(gm.snapshot(), gm).cards)


def test_an_entry_is_sent_once_and_as_the_log_would_be_read(duel, served, gm):
    address, cookie = str(gm.base_url).replace("http", "ws", 1) + "live", f"risus_seat={gm.cookies['risus_seat']}"
    with connect(address, origin=served.origin, additional_headers={"Cookie": cookie}, proxy=None) as socket:

        def entries_after(line):
            gm.post("api/run", json={"line": line}).raise_for_status()
            while (news := json.loads(socket.recv(20))).get("revision", 0) < duel.revision:
                pass
            return news.get("entries")

        entries_after("roll Rudy")
        for line in ("attack Rudy Monster", "heal --all", "roll 2d6", "draw Passer-by --secret"):
            [(stamp, html)] = entries_after(line)
            assert stamp == duel.log(last=1)[0].stamp
            assert html in gm.post("ask/log").text
        assert entries_after("roll 2d6") is None, "the passer-by leaves the story, so the log is read again"
