"""The invitation, and the GM's Players page."""

import socket

from looking import flaws
from playwright.sync_api import expect
from tapping import go_to, run, tap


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
    tap(phone, "Play Rudy", "Menu", "I roll real dice")
    expect(phone.locator("#real-dice")).to_have_attribute("aria-pressed", "true")
    run(phone, "roll Rudy")
    tap(phone.locator(".prompt"), "Call it off")
    expect(phone.locator(".prompt")).to_have_count(0)
    run(phone, "roll Rudy")
    tap(phone.locator(".prompt"), "6", "4", "1", "Done")
    expect(phone.locator("#log").get_by_role("img", name="6 4 1")).to_be_visible()


def test_invite_opens_over_the_table_and_shows_who_comes_and_goes(served, duel, page, browse, join):
    page.on("dialog", lambda dialog: dialog.accept())
    tap(page, "Invite")
    link = page.get_by_label("Invitation link")
    expect(link).to_have_value(served.invite)
    found = flaws(browse(served.invite)) + flaws(browse(served.link + "wrong"))
    phone = join(served)
    expect(page.locator("#invitation .joined")).to_contain_text("Sam")
    expect(page.locator("#company .initials")).to_have_attribute("aria-label", "Here: Sam.")
    phone.close()
    expect(page.locator("#company .initials")).to_have_attribute("aria-label", "Away: Sam.")
    for letter in "ABCDEFG":
        duel.join(letter * 30)
    expect(page.locator("#company .initials")).to_have_text("SABCD+3")
    page.get_by_text("Keep others out").click()
    tap(page, "Renew the invitation")
    expect(link).not_to_have_value(served.invite)
    assert link.input_value().endswith(duel.link("invite").secret)
    assert found + flaws(page) == []
    tap(page, "Close")
    expect(link).to_be_hidden()
    assert page.url == served.root


def test_the_gm_sees_players_arrive_while_a_fold_is_open_then_gives_takes_and_removes(served, duel, page, join):
    page.on("dialog", lambda dialog: dialog.accept())
    duel.do("add", "\n\n".join(f"{letter * 30}: Brute (2)" for letter in "ABCDEFGHIJKLMNOPQR"))
    go_to(page, "Players")
    phone = join(served)
    page.get_by_text("No hero yet").click()
    tap(page, "Give a character")
    other = duel.join("M" * 30)
    expect(page.locator("#players summary")).to_have_count(2)
    tap(page, "Rudy")
    expect(page.get_by_role("button", name="Take back Rudy")).to_be_visible()
    assert flaws(page) == []
    tap(page, "Take back Rudy")
    expect(page.get_by_text("No hero yet")).to_have_count(2)
    tap(page, "More", "Remove")
    expect(page.get_by_text("The player is removed.")).to_be_visible()
    expect(phone.locator("#connection")).to_contain_text("no longer works")
    assert players(duel) == [other]


def test_giving_a_foe_is_asked_first_and_taking_it_back_reverses_it(war, share, browse):
    war.run('add "Troll: Brute (5)" --npc')
    war.join("Sam")
    page = browse(share(war).link.replace("?", "seats?"))
    page.get_by_text("No hero yet").click()
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        tap(page, "Give a character", "Troll")
    assert "every player can read" in asked.value.message
    assert not war.character("Troll").hero
    page.once("dialog", lambda dialog: dialog.accept())
    tap(page, "Give a character", "Troll", "Take back Troll")
    expect(page.get_by_text("No hero yet")).to_be_visible()
    troll = war.character("Troll")
    assert not (troll.hero or troll.offered or troll.numbers_open)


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
        posts = [other.post(path, data={"seat": "gm", "renew": 1}) for path in ("seats", "invitation", "network")]
        for answer in (*map(other.get, ("seats", "export", "invitation")), *posts):
            assert (answer.status_code, "key=" in answer.text, "Monster" in answer.text) == (422, False, False)


def test_a_gm_who_renews_their_own_link_stays_seated(served, gm, client):
    elsewhere = client(served.link)
    assert gm.post("seats", data={"seat": "gm", "renew": 1}, follow_redirects=True).status_code == 200
    assert elsewhere.get("").status_code == 403
    assert "can only be renewed" in gm.post("seats", data={"seat": "gm", "remove": 1}).text
