"""The invitation, and the GM's page of seats."""

import socket

from playwright.sync_api import expect
from tapping import go_to, tap


def players(table):
    return [seat for seat in table.seats() if seat.role == "player"]


def test_a_phone_joins_once_and_keeps_its_seat_across_a_restart(duel, serve, join):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ("--lan", "--port", str(port), "--url", f"http://table.test:{port}")
    served = serve(*options)
    phone = join(served, "<i>Sam</i>")
    seat = phone.url
    served.stop()
    phone.goto(serve(*options).invite)
    expect(phone.locator("#connection")).to_have_attribute("data-state", "live")
    assert phone.url == seat
    assert [seat.name for seat in players(duel)] == ["<i>Sam</i>"]

    assert not phone.evaluate("isSecureContext")
    duel.run("offer Rudy")
    tap(phone, "Play Rudy", "I roll real dice")
    expect(phone.locator("#real-dice")).to_have_attribute("aria-pressed", "true")
    tap(phone, "Rudy", "Roll")
    tap(phone.locator(".prompt"), "Call it off")
    expect(phone.locator(".prompt")).to_have_count(0)
    tap(phone, "Roll")
    tap(phone.locator(".prompt"), "6", "4", "1", "Send")
    expect(phone.locator("#log")).to_contain_text("6 4 1 = 11")


def test_the_gm_sees_a_player_arrive_then_gives_takes_and_removes(served, duel, page, join):
    page.on("dialog", lambda dialog: dialog.accept())
    go_to(page, "Seats")
    phone = join(served)
    page.get_by_label("A character for Sam").select_option("Rudy")
    page.get_by_role("button", name="Give").click()
    page.get_by_role("button", name="Take back Rudy").click()
    expect(page.get_by_text("No character yet.")).to_be_visible()
    page.get_by_text("Link and seat").click()
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("The seat is removed.")).to_be_visible()
    expect(phone.locator("#connection")).to_contain_text("no longer works")
    assert players(duel) == []


def test_an_invitation_only_invites(served, duel, client):
    guest = client(served.invite)
    assert "Rudy" not in guest.get("").text
    assert {guest.get(path).status_code for path in ("seats", "export", "api/state")} == {404}
    assert guest.post("", data={"name": " "}).status_code == 422
    assert len({guest.post("", data={"name": "Sam"}).headers["location"] for _ in range(2)}) == 1
    duel.run("seat invite --renew")
    assert guest.post("", data={"name": "Bo"}).status_code == 403
    assert len(players(duel)) == 1


def test_links_and_the_export_are_for_the_gm_alone(served, duel, client):
    for link in (served.link_for(duel.join("Sam")), served.watch):
        other = client(link)
        for answer in (other.get("seats"), other.get("export"), other.post("seats", data={"seat": "gm", "renew": 1})):
            assert (answer.status_code, "key=" in answer.text, "Monster" in answer.text) == (422, False, False)


def test_a_gm_who_renews_their_own_link_stays_seated(served, gm, client):
    elsewhere = client(served.link)
    assert gm.post("seats", data={"seat": "gm", "renew": 1}, follow_redirects=True).status_code == 200
    assert elsewhere.get("").status_code == 403
    assert "can only be renewed" in gm.post("seats", data={"seat": "gm", "remove": 1}).text
