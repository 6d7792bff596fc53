"""Playing alone, with the story set like a book."""

from looking import controls_in_view, flaws
from playwright.sync_api import expect
from tapping import tap


def test_a_solo_player_writes_asks_and_comes_back_to_a_draft(duel, served, visit):
    page = visit(served, viewport={"width": 1366, "height": 768})
    tap(page, "Write")
    assert page.locator("#story").bounding_box()["width"] > 1.5 * page.locator("#scene").bounding_box()["width"]
    page.keyboard.type("It is *not* <b>shut</b>.\nI **knock**.")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#log .narration")).to_have_text(["It is not <b>shut</b>.", "I knock."])
    expect(page.locator("#log .narration :is(em, strong)")).to_have_text(["not", "knock"])

    page.keyboard.type("Half a thought")
    tap(page, "Oracle")
    page.keyboard.type("Who is behind the door?\n")
    asked = page.locator("#log .entry", has_text="Who is behind")
    expect(asked).to_contain_text("Prompt: ")
    expect(page.locator("#said")).to_be_focused()
    tap(page, "Yes or no instead")
    expect(asked).to_contain_text(["The first die says yes"])
    expect(asked).to_have_count(1)
    expect(asked.locator(".said.warning")).to_have_count(0)
    tap(page, "Prompt words instead")
    expect(asked).to_contain_text(["Prompt: "])
    assert len(controls_in_view(page)) <= 35
    assert flaws(page) == []

    context = page.context
    page.close()
    page = context.new_page()
    page.goto(served.link)
    expect(page.locator("#said")).to_have_value("Half a thought")
    tap(page, "Stop writing")
    page.locator("#said").press("Enter")
    expect(page.locator("#log .narration").last).to_have_text("Half a thought")


def test_a_private_part_of_narration_is_marked_for_the_gm_alone(duel, served, client):
    gm = client(served.link)
    answer = gm.post("do/talk", data={"text": "It is *open*.\nSecret: the <b>sexton</b> is dead."})
    assert "Players do not get" in answer.text
    page = gm.get("").text
    assert "GM only</small> Secret: the &lt;b&gt;sexton&lt;/b&gt; is dead.</span>" in page
    assert "sexton" not in answer.text
    seen = client(served.watch).get("").text
    assert "<em>open</em>" in seen
    assert "sexton" not in seen
