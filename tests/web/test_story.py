"""The GM's Story page, and the story so far in a player's tab."""

import re

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import caught_up

from risuskit.web.prose import prose
from risuskit.web.story.marking import marked

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LONG = "Her Grace the Dowager Margravine of Llanfairpwllgwyngyllgogerychwyrndrobwll"


@pytest.fixture
def told(duel):
    """Two sessions, with a recap, someone met, a handout and a thread."""
    for line in [
        "hero Rudy",
        "remove Monster",
        'scene "The Café"',
        f'add "{LONG}: Snob (2)" --side bystander --walk-on',
        f'say "The café is shut." --as "{LONG}"',
        'note "Two coffees." --title "The bill" --public',
        'thread "Who owns the café?" --public',
        "scene Docks",
        f'session --title "Tea with {LONG}"',
        'recap --night 1 --text "They left the **café**." --share',
        "night",
        "roll Rudy",
    ]:
        duel.run(line)
    return duel


def test_what_is_known_of_someone_is_on_their_sheet_when_they_come_back(told, served, gm, client):
    told.do("person", LONG, known="Owes Rudy a coffee.\n\nGM only: A vampire.")
    told.do("bring-back", LONG)
    who = next(one.id for one in told.view().characters if one.name == LONG)
    sam = client(served.link_for(told.join("Sam")))
    sheets = [seat.post("ask/sheet", data={"who": who}).text for seat in (gm, sam)]
    assert [("Owes Rudy a coffee." in one, "A vampire." in one) for one in sheets] == [(True, True), (True, False)]


@pytest.mark.parametrize(
    ("text", "words", "html"),
    [
        ("Zoë's <b>", ["ZOE", "b"], "<mark>Zoë</mark>&#39;s &lt;<mark>b</mark>&gt;"),
        ("Straße & cafe\u0301s", ["asse", "café", "amp"], "Str<mark>aße</mark> &amp; <mark>cafe\u0301</mark>s"),
        (prose("A **strong** tea"), ["strong", "p"], "<p>A <strong><mark>strong</mark></strong> tea</p>\n"),
    ],
)
def test_found_words_are_marked_in_the_text_and_never_in_its_markup(text, words, html):
    assert marked(text, words) == html


def test_an_edit_is_merged_with_anothers_or_refused_and_only_the_gm_makes_one(told, served, gm, client):
    form = gm.post("ask/story", data={"editing": "night-1"}).text
    sent = dict(re.findall(r'<input[^>]* name="(_was-\w+|night|title|date)"[^>]* value="([^"]*)"', form))
    told.run('session --night 1 --title "Theirs"')
    assert gm.post("do/story-night", data=sent | {"date": "2026-03-14"}).status_code == 200
    assert "Session 1: Theirs (14 March 2026)" in str(told.run("story"))
    assert "Save mine anyway" in gm.post("do/story-night", data=sent | {"title": "Mine"}).text

    sam, before = client(served.link_for(told.join("Sam"))), told.revision
    story = told.seat_session().story()
    for name, fields in [
        ("night", {"night": 1, "title": "Mine"}),
        ("person", {"id": story.people[0].id, "known": "Nice"}),
        ("bring-back", {"id": story.people[0].id}),
        ("thread", {"id": story.threads[0].id, "then": "remove"}),
    ]:
        assert sam.post(f"do/story-{name}", data=fields).status_code in (403, 422)
        assert gm.post(f"do/story-{name}", data={"id": "x", "night": "9"}).status_code == 422
    assert gm.post("ask/story", data={"part": "../app"}).status_code == 422
    assert told.revision == before


def test_early_sessions_are_drawn_only_when_they_are_asked_for_or_edited(told, gm):
    for _ in range(10):
        told.run("night")
    drawn = [gm.post("ask/story", data=fields).text for fields in ({}, {"more": "recaps"}, {"editing": "recap-2"})]
    assert [one.count('class="night"') for one in drawn] == [4, 12, 12]
    assert "Show sessions 1 to 8" in drawn[0]


def test_the_api_and_the_command_line_give_the_same_story(told, gm, risus):
    answer = gm.post("api/run", json={"line": "story cafe"}).json()
    assert [len(answer["data"][part]) for part in ("nights", "people", "handouts", "threads")] == [1, 1, 0, 1]
    assert risus.json("story", "cafe") == answer["data"]


def test_the_gm_keeps_the_notebook_while_the_game_goes_on(told, page):
    page.get_by_role("link", name="Story").click()
    page.get_by_role("button", name="Title and date: Session 1").click()
    page.get_by_label("Title", exact=True).fill("Closing Time")
    page.get_by_role("button", name="Write the recap: Session 2").click()
    page.get_by_label("The recap of session 2").fill("A walrus came.")
    page.get_by_label("A new thread").fill("Whose walrus?")
    told.run('thread "Who shut it?" --public')
    expect(page.get_by_role("checkbox", name="Who shut it?")).to_be_visible()
    assert flaws(page) == []

    page.get_by_label("Title", exact=True).press("Enter")
    expect(page.locator("#night-1 h3")).to_contain_text("Closing Time")
    page.get_by_label("A new thread").press("Enter")
    expect(page.locator(".threads .withheld")).to_contain_text(re.compile(r"Whose walrus\?\s*Only you"))
    expect(page.get_by_label("A new thread")).to_have_value("")
    page.get_by_label("A new thread").fill("Is it tame?")
    page.get_by_label("Share it with the players").check()
    page.get_by_label("A new thread").press("Enter")
    expect(page.get_by_role("checkbox", name="Is it tame?")).to_be_visible()
    expect(page.get_by_label("Share it with the players")).not_to_be_checked()
    page.reload()
    page.locator("#recap-2-save").click()
    expect(page.locator("#night-2 .withheld")).to_contain_text("A walrus came.")
    page.get_by_role("checkbox", name="Who shut it?").click()
    expect(page.get_by_text("Done (1)")).to_be_visible()
    expect(page.get_by_text("Who shut it?", exact=True)).to_be_hidden()

    page.get_by_role("link", name="People").click()
    page.get_by_role("button", name="Add what is known").click()
    page.get_by_role("textbox", name="What is known").fill("Owns a walrus.")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Bring back").click()
    expect(page.get_by_role("button", name="Bring back")).to_have_count(0)
    assert not told.character(LONG).off_stage

    page.get_by_role("button", name="Edit: Her Grace").click()
    page.get_by_role("button", name="Strike out").click()
    page.get_by_text("Struck out (1)").click()
    page.get_by_role("button", name="Put back on the list").click()
    expect(page.locator(".person")).to_contain_text("Owns a walrus.")

    page.get_by_role("searchbox").fill("WALRUS")
    expect(page.locator("#notebook mark")).to_have_count(3)
    page.reload()
    expect(page.locator("#notebook mark")).to_have_count(3)
    assert flaws(page) == []


def test_a_players_tab_fetches_each_part_when_it_is_opened_and_nothing_for_a_roll(told, served, visit):
    seat = told.join("Sam")
    told.run("seat Sam --give Rudy")
    sam, asked = visit(None, served.link_for(seat), **PHONE), []
    assert "/story/" not in str(sam.evaluate("performance.getEntries().map(({ name }) => name)"))
    sam.on("request", lambda request: request.url.endswith("ask/story") and asked.append(request))
    sam.locator("#tab-story").click()
    expect(sam.locator("#handouts")).to_contain_text("Two coffees.")
    sam.get_by_role("button", name="So far").click()
    expect(sam.get_by_text("They left the café.").first).to_be_attached()
    sam.get_by_label("A new thread").fill("Is it open on Sundays?")
    before = len(asked)
    for line in ("roll Rudy", "say Hush."):
        told.run(line)
        caught_up(sam, told)
    told.run('session --night 1 --title "Closing Time"')
    expect(sam.locator("#night-1 h3")).to_contain_text("Closing Time")
    assert len(asked) == before + 1
    sam.get_by_role("button", name="Add", exact=True).click()
    expect(sam.get_by_role("checkbox", name="Is it open on Sundays?")).to_be_visible()
    assert flaws(sam) == []

    sam.get_by_label("Search the whole story").fill("cafe shut")
    expect(sam.locator(".matches")).to_contain_text(re.compile("Session 1.*The café is shut", re.DOTALL))
    sam.get_by_role("button", name="People").click()
    expect(sam.locator(".person")).to_contain_text("The Café")
    sam.get_by_role("button", name="Tonight").click()
    expect(sam.locator("#log")).to_contain_text("Hush.")
    expect(sam.locator("#notebook")).to_be_hidden()
