"""Ending a session on its page, and opening the next on Play."""

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import cut_off, tap

from risuskit.web.digest import digest

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SCENE = "The Greenhouse at the Far End of the Vicarage Garden"


@pytest.fixture
def evening(duel):
    for line in ["hero Rudy", f'scene "{SCENE}"', "prep Cellar", 'attack Monster Rudy --dice "6 6 6 6 6 6 / 1 1 1"']:
        duel.run(line)
    return duel


def test_a_session_is_ended_and_the_next_opens_where_it_left_off(evening, served, visit):
    seat = evening.join("Sam")
    evening.run("seat Sam --give Rudy")
    gm, sam = visit(served), visit(None, served.link_for(seat), **PHONE)
    connect = cut_off(sam)
    tap(gm, "More", "Add a thread")
    gm.locator("#jot-thread [name=text]").fill("Who fed the monster?")
    assert flaws(gm) == []
    gm.keyboard.press("Enter")
    expect(gm.locator("#result")).to_contain_text("A private thread is open")
    tap(gm, "Menu")
    gm.locator("#menu").get_by_role("link", name="End the session").click()
    recap = gm.get_by_label("The recap of session 1")
    assert SCENE in recap.input_value()
    expect(gm.locator(".hurt")).to_contain_text("Ninja 2 of 3")
    assert flaws(gm) == []
    recap.fill("")
    expect(gm.locator("#end-night")).to_have_text("End the session", use_inner_text=True)
    recap.fill("Rudy met his match.")
    gm.get_by_label("Title", exact=True).fill("A Bad Night for Ninjas")
    tap(gm, "Let heroes advance")
    expect(gm.locator("#ending")).to_contain_text("Yet to roll: Rudy")
    gm.reload()
    expect(recap).to_have_value("Rudy met his match.")
    with sam.expect_response(lambda response: response.request.post_data == "part=handouts"):
        tap(gm, "Share the recap and end")
    expect(gm.get_by_role("link", name="Download the chronicle")).to_be_visible()
    expect(sam.locator("#night")).to_contain_text("Rudy met his match.")
    expect(sam.get_by_role("link", name="Download my chronicle")).to_be_visible()
    assert flaws(sam) == []

    connect(up=False)
    expect(sam.locator("#connection")).to_contain_text("until next time")
    expect(sam.locator("#night")).to_contain_text("Session 1 is over")
    expect(sam.get_by_role("link", name="Download my chronicle")).to_be_hidden()
    expect(sam.locator("#turn")).not_to_contain_text("Your turn")
    sam.route("**/ask/story", lambda route: route.abort())
    sam.locator("#tab-story").click()
    tap(sam, "So far")
    expect(sam.locator("#notebook")).to_contain_text("Rudy met his match.")
    sam.get_by_label("Search the whole story").fill("match")
    expect(sam.locator("#notebook")).to_contain_text("until the table is back")
    sam.locator("#tab-table").click()
    connect(up=True)

    gm.goto(served.root)
    gm.locator("#night-begin").click()
    expect(gm.locator("#session")).to_have_text("Session 2")
    expect(sam.locator("#night")).to_contain_text("Previously…")
    expect(sam.locator("#night")).to_contain_text("in round 1 of a fight")
    expect(gm.locator("#night")).to_contain_text("Who fed the monster?")
    expect(sam.locator("#night")).not_to_contain_text("Who fed the monster?")
    expect(gm.locator("#log")).to_contain_text("A new session begins")
    expect(gm.locator("#log")).not_to_contain_text("Rudy met his match.", use_inner_text=True)
    tap(gm, "Read aloud")
    expect(gm.locator("#log")).to_contain_text("Rudy met his match.")
    assert flaws(gm) == []
    gm.locator("#night-go-on").click()
    expect(gm.locator("#scene-title")).to_have_text(SCENE)
    expect(sam.locator("#night")).to_be_hidden()
    assert evening.run("sessions").data[0]["title"] == "A Bad Night for Ninjas"


def test_a_session_opens_with_its_open_threads_and_offers_the_next_scene(evening, gm):
    for line in ["end", "thread Rats --public", "thread Bats", "thread --done Bats", "session --end", "night"]:
        evening.run(line)
    card = gm.get("").text.partition('<section id="night"')[2].partition("</section>")[0]
    for words in ("Rats", f"Carry on: <bdi>{SCENE}", "Next: <bdi>Cellar"):
        assert words in card
    assert "Bats" not in card


def test_an_unshared_recap_and_the_page_are_the_gms(evening, served, gm, client):
    sam = client(served.link_for(evening.join("Sam")))
    for _ in range(2):
        assert gm.post("do/end-night", data={"night": "1", "text": "Zanzibar.", "then": "end"}).status_code == 200
    assert [one.command.split()[0] for one in evening.log(last=3)] == ["attack", "recap", "session"]
    pages = [sam.get(""), sam.get("ending"), sam.post("do/end-night", data={"night": "1", "then": "share"})]
    assert ["Zanzibar" in one.text for one in pages] == [False] * 3
    assert [one.is_success for one in pages] == [True, False, False]
    assert [gm.post("do/begin-night", data={"after": "1"}).is_success for _ in range(2)] == [True, False]
    assert "Zanzibar" in gm.get("").text
    assert "Zanzibar" not in sam.get("").text


def test_a_recap_that_was_written_elsewhere_meanwhile_is_not_overwritten(evening, gm):
    evening.run("recap --text Theirs.")
    answer = gm.post("do/end-night", data={"night": "1", "text": "Mine.", "_was-text": digest([]), "then": "end"})
    assert "Theirs." in answer.text
    assert [(one["recap"], one["ended"]) for one in evening.run("sessions").data] == [("Theirs.", False)]


def test_one_sessions_journal_is_downloaded_alone(evening, gm):
    for line in ("session --title Ninjas --date 2026-03-14", "night", "say Later"):
        assert gm.post("api/run", json={"line": line}).is_success
    journal = gm.get("journal?night=1")
    assert journal.headers["content-disposition"].endswith("session%201.md")
    assert journal.text.startswith("## Session 1: Ninjas (14 March 2026)\n")
    assert "Later" not in journal.text


def test_a_scene_is_marked_and_unmarked_by_hand_in_prep(evening, gm):
    cellar = evening.view().next_scene
    for fields, label, is_ticked in [({}, "Mark as not played", True), ({"unmark": "on"}, "Mark as played", False)]:
        assert gm.post("do/form", data={"_command": "played", "scene": "Cellar", **fields}).is_success
        assert label in gm.get("prep", params={"open": f"scene:{cellar.id}"}).text
        assert ("Start Cellar again" in gm.post("ask/scenes").text) is is_ticked
