"""The rarer numbers on a card, and the rarer choices on the pad."""

from playwright.sync_api import expect
from tapping import card, caught_up, dice, tap, type_dice


def test_every_kind_of_number_is_edited_in_place(war, share, visit):
    for line in (
        "rule questing-dice on",
        'add "Dee: Magician (4), Rank 2, Soft 1, Questing Dice (3): The Grail" --npc',
        'add "Imp: Energy 3" --npc',
        'add "Gawain: Knight (3)\nQuesting Dice (5): The Chapel\nQuesting Dice (2): Revenge" --npc',
        "ward Dee Salt",
        "effect Dee Ague 2 --harmful",
    ):
        war.run(line)
    page = visit(share(war))
    for who, name, was, now in (
        ("Dee", "Quest: The Grail", "3", "4"),
        ("Gawain", "Quest: Revenge", "2", "3"),
        ("Dee", "Soft armour", "1", "2"),
        ("Dee", "Wards", "1", "2"),
        ("Dee", "Ague", "(2)", "(3)"),
        ("Imp", "Energy", "3", "4"),
    ):
        tap(page, f"{was}: edit {name} of {who}", "One more")
        expect(page.get_by_role("button", name=f"{now}: edit {name} of {who}")).to_be_visible()


def test_a_player_chooses_a_defence_and_spends_questing_dice(game, share, visit):
    game.run("rule questing-dice on")
    game.do("add", "Ann: Knight (3), Poet (2), Questing Dice (3): The Grail")
    served, seat = share(game), game.join("Sam")
    game.do("seat", "Sam", give="Ann")
    sam = visit(served, served.link_for(seat))
    tap(sam, "Ann")
    sam.get_by_label("Poet").check()
    tap(sam, "Defend with this")
    expect(sam.locator("#result")).to_contain_text("Poet")
    assert [one.name for one in game.character("Ann").cliches if one.active] == ["Poet"]
    sam.get_by_label("Questing Dice").fill("2")
    expect(sam.locator("#odds")).to_contain_text("4d6")
    tap(sam, "Roll")
    expect(dice(sam, "The Grail")).to_have_count(1)


def test_dice_are_lent_and_then_edited(duel, page):
    tap(page, "Rudy", "Monster")
    type_dice(page, "=12 / =9")
    page.get_by_label("Nothing fits").check()
    page.get_by_role("group", name="Rudy attacks").get_by_label("Only lent dice").check()
    expect(page.locator("#odds")).to_contain_text("Rudy rolls 2d6. Monster rolls 8d6.")
    tap(page, "Roll")
    expect(page.locator("#status")).to_contain_text("dice lent")
    tap(page, "2: edit Spare dice of Rudy", "One more")
    expect(card(page, "Rudy").locator("li", has_text="Spare dice")).to_contain_text("3")


def test_routine_play_reaches_the_log_with_no_request_and_a_secret_takes_it_back(duel, watcher):
    expect(watcher.locator("#log .entry")).to_have_count(2)
    asked = []
    watcher.on("request", lambda request: asked.append(request.url))
    for count in (3, 4):
        duel.do("attack", "Rudy", "Monster", dice="=18 / =6")
        expect(watcher.locator("#log .entry")).to_have_count(count)
    expect(watcher.locator("#result")).to_contain_text("Rudy hits Monster")
    assert asked == []
    duel.run("hide Monster")
    caught_up(watcher, duel)
    expect(card(watcher, "Monster")).to_have_count(0)
    expect(watcher.locator("#log")).not_to_contain_text("Monster")


def test_each_seat_downloads_the_journal_that_it_may_read(duel, served, page, client):
    duel.run("note Zorblax lurks")
    duel.run("note Geese gather --public")
    page.get_by_text("Download the journal").click()
    page.get_by_label("No secrets").uncheck()
    with page.expect_download() as download:
        tap(page, "Download as Markdown")
    assert download.value.suggested_filename.endswith(".md")
    assert "Zorblax" in download.value.path().read_text(encoding="utf-8")
    for link, query in ((served.link, "&players=on"), (served.link_for(duel.join("Sam")), "&night=-1")):
        text = client(link).get(f"journal?format=bbcode{query}").text
        assert ("Geese" in text, "Zorblax" in text) == (True, False)
