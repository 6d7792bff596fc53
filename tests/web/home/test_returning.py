"""A player with no link asks for their old seat."""

import re

import pytest
from playwright.sync_api import expect
from tapping import tap

from risuskit.campaign.seats import Seat
from risuskit.web.server import limits
from risuskit.web.server.returning import SeatClaims


@pytest.fixture
def ask(served, client):
    def for_seat(seat):
        guest = client(served.invite)
        return guest, guest.post("", data={"seat": seat.id}, follow_redirects=True)

    return for_seat


def asking(gm):
    return re.findall(r'name="admit" value="(\w+)"', gm.get("invitation").text)


def test_nothing_is_given_before_the_gms_tap_and_the_old_link_ends_with_it(served, duel, gm, client, ask):
    sam = duel.join("Sam")
    old, (guest, page), (rival, _) = client(served.link_for(sam)), ask(sam), ask(sam)
    [number], [claim] = re.findall(r'number">(\d+)<', page.text), asking(gm)
    assert f"shows <b>{number}</b>" in gm.get("invitation").text
    assert sam.secret not in page.text + str(guest.cookies)
    assert guest.get(served.link_for(sam).partition("?")[0]).status_code == 403
    assert [one.post("returning", data={"admit": claim}).status_code for one in (old, guest)] == [422, 404]
    assert (guest.get("waiting").status_code, old.get("").status_code) == (204, 200)

    gm.post("returning", data={"admit": claim})
    seated = guest.get("", follow_redirects=True)
    assert (seated.status_code, seated.url.path.split("/")[-2]) == (200, sam.id)
    assert old.get("").status_code == 403
    assert ("did not let you in" in rival.get("").text, asking(gm)) == (True, [])
    assert "no longer waiting" in gm.post("returning", data={"admit": claim}).text
    assert guest.get(seated.url).status_code == 200


def test_one_who_is_turned_away_or_goes_back_changes_nothing(duel, gm, ask):
    sam = duel.join("Sam")
    guest, _ = ask(sam)
    gm.post("returning", data={"refuse": asking(gm)[0]})
    assert "did not let you in" in guest.get("").text
    for seat in (sam.id, sam.id, ""):
        guest.post("", data={"seat": seat})
    assert (asking(gm), duel.link(sam.id)) == ([], sam)


def test_only_a_players_seat_with_a_link_can_be_asked_for(duel, gm, ask):
    for seat in (duel.link("gm"), duel.link("watch"), duel.join("Jo", role="gm"), duel.join("Bo", account="chat:1")):
        page = ask(seat)[1]
        assert (page.status_code, "Played here before" in page.text) == (422, False)


@pytest.mark.parametrize("change", ["Sam --role gm", "Sam --remove", "invite --renew"])
def test_asking_lapses_when_the_seat_or_the_invitation_changes(duel, gm, ask, change):
    ask(duel.join("Sam"))
    [claim] = asking(gm)
    duel.run(f"seat {change}")
    assert "no longer waiting" in gm.post("returning", data={"admit": claim}).text


def test_a_dialog_that_covers_the_question_says_that_someone_waits(served, duel, visit, ask):
    page = visit(served, served.link)
    page.keyboard.press("?")
    expect(page.locator("#keys")).to_be_visible()
    told = "getComputedStyle(document.querySelector('dialog[open]'), '::after').content"
    assert page.evaluate(told) == "none"
    ask(duel.join("Sam"))
    expect(page.locator("#notices")).to_contain_text("Is this Sam?")
    assert "asks to come back" in page.evaluate(told)
    page.keyboard.press("Escape")
    tap(page, "Turn away")
    expect(page.locator("#notices")).to_be_empty()


def test_an_old_invitation_still_leads_those_who_joined_to_their_seats(served, duel, client):
    sam, stranger = client(served.invite), client(served.invite)
    seat = sam.post("", data={"name": "Sam"}).headers["location"]
    duel.run("seat invite --renew")
    assert (sam.get(served.invite).headers["location"], stranger.get(served.invite).status_code) == (seat, 403)
    duel.run("seat Sam --renew")
    assert sam.get(served.invite).status_code == 403


def test_asking_is_bounded_in_number_rate_and_time():
    now, sam = [0.0], Seat("1", "player", "Sam")
    claims = SeatClaims(lambda: now[0])
    assert len({claims.add(sam, "old", "").number for _ in range(limits.CLAIMS)}) == limits.CLAIMS
    with pytest.raises(limits.Busy):
        claims.add(sam, "old", "")
    for _ in range(limits.CLAIM_RATE.burst):
        claims.drop(claims.add(sam, "new", ""))
    with pytest.raises(limits.Busy):
        claims.add(sam, "new", "")
    now[0] += limits.CLAIM_SECONDS + 1
    assert claims.waiting("old") == []
