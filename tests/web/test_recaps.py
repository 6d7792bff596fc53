"""A recap through the API and through its editor's requests."""

from playwright.sync_api import expect

from risuskit.web.forms.merging import digests


def test_the_api_drafts_and_shares(served, duel, gm, client):
    duel.run("scene Docks")
    watcher = client(served.watch)
    assert gm.post("api/run", json={"line": "recap"}).json()["data"]["draft"]
    assert watcher.post("api/run", json={"line": "recap"}).json()["data"]["night"] is None
    assert watcher.post("ask/recap-draft", data={"night": 1}).status_code == 422
    order = {"command": "recap", "options": {"share": True}, "request": "a"}
    assert gm.post("api/run", json=order).json()["entry"] == gm.post("api/run", json=order).json()["entry"]
    assert "Docks" in watcher.post("api/run", json={"line": "recap"}).text


def test_the_editor_overwrites_nothing_unasked(duel, gm):
    form = {"night": 1, "text": "Mine", "then": "share", "_was-text": digests({"text": ""})["text"]}
    duel.run("scene Docks")
    duel.recap(text="Theirs")
    assert "Docks" in gm.post("ask/recap-draft", data={"night": 1}).text
    assert "Theirs" in gm.post("do/recap", data=form).text
    assert duel.recap().data["text"] == "Theirs"
    gm.post("do/recap", data=form | {"_was-text": digests({"text": "Theirs"})["text"]})
    assert duel.recap().data == {"night": 1, "title": "", "text": "Mine", "draft": False, "shared": True}
    assert "blank" in gm.post("do/recap", data={"night": 1, "text": " ", "then": "share"}).text


def test_drafting_again_loses_no_typing(served, duel, browse):
    duel.run("scene Docks")
    page = browse(served.link)
    page.goto(f"{served.root}ending")
    box = page.get_by_label("The recap of session 1")
    box.fill("Mine")
    duel.run("scene Tower")
    page.get_by_role("button", name="Draft it again").click()
    expect(box).to_have_value("**Docks.** The heroes met Rudy and Monster. From there the story moved on to **Tower**.")
    page.reload()
    page.get_by_role("button", name="Put mine back").click()
    expect(box).to_have_value("Mine")
    page.get_by_role("button", name="Share the recap and end").click()
    expect(page.get_by_text("Shared with the players.")).to_be_visible()
    assert duel.recap().data["text"] == "Mine"
