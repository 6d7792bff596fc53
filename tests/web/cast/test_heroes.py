"""Heroes and foes, and each control that says what players see of them."""

import json

import pytest
from playwright.sync_api import expect
from tapping import card, caught_up, menu, open_in_prep, paste, sheet, tap
from websockets.sync.client import connect


def download(page):
    page.reload()
    tap(page, "More for the story", "Download the journal")
    with page.expect_download() as started:
        tap(page, "Download as Markdown")
    return started.value.path().read_text(encoding="utf-8")


def test_the_gm_must_say_who_is_being_pasted(duel, page, watcher, gm):
    tap(page, "+ Add someone")
    expect(page.locator("#added-as input:invalid")).to_have_count(5)
    page.keyboard.press("Escape")
    assert "heroes, allies, bystanders, foes or hidden foes" in gm.post("do/add", data={"text": "Cy (2)"}).text
    paste(page, "Spy: Snoop (3)", "Hidden foes")
    paste(page, "Ogre: Basher (5)", "Foes")
    paste(page, "Ann: Knight (4)", "Heroes")
    expect(card(watcher, "Ann")).to_contain_text("available")
    expect(card(watcher, "Ann")).to_contain_text("Knight")
    expect(card(watcher, "Ogre")).to_have_text("Ogre")
    expect(card(watcher, "Spy")).to_have_count(0)
    tap(page, "+ Add someone")
    expect(page.locator("#added-as input:invalid")).to_have_count(5)


def test_a_heroes_story_is_in_the_journal_whoever_holds_them(game, share, visit, join):
    served = share(game)
    page, sam = visit(served), join(served)
    paste(page, "Ann: Knight (4), Poet (2)", "Heroes")
    game.run('roll Ann --using Poet --tn 5 --dice "6 5"')
    game.run('advance Ann --dice "2 4"')
    story = download(page)
    assert [word for word in ("Knight (4)", "6 5", "Poet rating (2) → (3)") if word not in story] == []

    tap(sam, "Play Ann")
    expect(card(sam, "Ann")).to_contain_text("you")
    with sam.expect_event("dialog") as asked:
        sam.once("dialog", lambda dialog: dialog.dismiss())
        tap(sam, "More for Ann", "Release this hero")
    assert "Release Ann?" in asked.value.message
    assert list(game.seat_session().snapshot().holders.values()) == ["Sam"]
    sam.once("dialog", lambda dialog: dialog.accept())
    tap(sam, "More for Ann", "Release this hero")
    expect(card(sam, "Ann")).to_contain_text("available")
    assert download(page) == story

    tap(sam, "Play Ann")
    expect(card(page, "Ann")).to_contain_text("Sam")
    game.run("seat Sam --remove")
    assert download(page) == story


def test_older_entries_are_drawn_again_when_someone_becomes_a_hero(duel, page, watcher):
    duel.run('roll Rudy --dice "6 5 4"')
    duel.run('roll Monster --dice "1 1 1 1 1 1"')
    caught_up(page, duel)
    caught_up(watcher, duel)
    faces = watcher.locator('#log [aria-label="6 5 4"]')
    expect(faces).to_have_count(0)
    menu(page, "Rudy", "Make a hero")
    expect(faces.first).to_be_attached()
    expect(page.locator("#entry-" + duel.log("Rudy", "roll")[0].stamp)).not_to_contain_text("Hidden")
    menu(page, "Rudy", "No longer a hero")
    expect(faces).to_have_count(0)
    expect(card(watcher, "Rudy")).to_have_text("Rudy")


def test_a_hidden_characters_sheet_says_what_revealing_it_will_show(duel, page, watcher):
    seen = card(watcher, "Monster")
    menu(page, "Monster", "Hide")
    expect(sheet(page, "Monster")).to_contain_text("Hidden from players · Numbers will stay hidden")
    menu(page, "Monster", "Show numbers once revealed")
    expect(sheet(page, "Monster")).to_contain_text("Hidden from players · Numbers will show")
    caught_up(watcher, duel)
    expect(seen).to_have_count(0)
    menu(page, "Monster", "Reveal with numbers")
    expect(seen.locator(".pips i")).to_have_count(6)
    menu(page, "Monster", "Hide numbers")
    expect(seen).to_have_text("Monster")
    for choice in ("Hide", "Make a hero", "Stop offering"):
        menu(page, "Monster", choice)
    caught_up(watcher, duel)
    expect(seen).to_have_count(0)
    menu(page, "Monster", "Reveal and offer")
    expect(seen).to_contain_text("available")


def test_each_button_in_the_log_and_on_a_note_does_what_it_says(duel, served, page, watcher):
    for line in ("note Geese gather", "hide Monster", 'roll Monster --dice "1 2 3 4 5 6"'):
        duel.run(line)
    log, players = page.locator("#log"), watcher.locator("#log")
    tap(page, "More for the story", "Show bookkeeping")

    def use(number, tool):
        entry = log.locator(f"#entry-{duel.log()[number - 1].stamp}")
        entry.hover()
        tap(entry, tool)

    expect(log.locator(".entry")).to_have_count(5)
    expect(log.locator(".entry").nth(3).locator("[name=entry]")).to_have_count(0)
    use(5, "Reveal in full")
    expect(players.locator('[aria-label="1 2 3 4 5 6"]').first).to_be_attached()
    use(3, "Reveal")
    expect(players).to_contain_text("Geese gather")
    use(5, "Hide")
    expect(players).not_to_contain_text("Monster")
    page.goto(served.root + "prep")
    open_in_prep(page, "Handouts", "Geese gather")
    tap(page, "Take it back (Geese gather)")
    expect(players).not_to_contain_text("Geese")
    tap(page, "Show to everyone (Geese gather)")
    expect(players).to_contain_text("Geese gather")


@pytest.mark.parametrize("outside", [False, True], ids=["from the page", "from another process"])
def test_a_players_socket_is_sent_the_same_with_or_without_secrets(duel, served, gm, client, outside):
    def socket_of(link):
        cookies = "; ".join(f"{name}={value}" for name, value in client(link).cookies.items())
        address = link.partition("?")[0].replace("http", "ws", 1) + "live"
        return connect(address, origin=served.origin, additional_headers={"Cookie": cookies}, proxy=None)

    def news(socket):
        return next(message for _ in range(10) if (message := json.loads(socket.recv(20))))

    def play(line):
        if outside:
            duel.run(line)
        else:
            gm.post("api/run", json={"line": line}).raise_for_status()
        while news(keeper)["revision"] < duel.revision:
            pass

    with socket_of(served.watch) as watcher, socket_of(served.link) as keeper:
        revision, shapes = news(watcher)["revision"], []
        for secrets in ([], [], ["note Zorblax lurks", 'add "Spy (3)" --secret', "roll Spy", "undo"]):
            for line in (*secrets, "roll 2d6"):
                play(line)
            heard = news(watcher)
            shapes.append((heard["revision"] - revision, sorted(heard), len(heard.get("entries", ()))))
            revision = heard["revision"]
    assert shapes[2] == shapes[1] == (1, ["cards", "entries", "revision", "role"], 1)


def test_routine_play_reaches_the_log_with_no_request_and_a_secret_takes_it_back(duel, watcher):
    expect(watcher.locator("#log .entry")).to_have_count(2)
    asked = []
    watcher.on("request", lambda request: asked.append(request.url))
    for count in (3, 4):
        duel.do("attack", "Rudy", "Monster", dice="=18 / =6")
        expect(watcher.locator("#log .entry")).to_have_count(count)
    expect(watcher.locator("#result")).to_contain_text("Rudy wins")
    assert asked == []
    duel.run("hide Monster")
    caught_up(watcher, duel)
    expect(card(watcher, "Monster")).to_have_count(0)
    expect(watcher.locator("#log")).not_to_contain_text("Monster")


def test_each_seat_downloads_the_journal_that_it_may_read(duel, served, page, client):
    duel.run("note Zorblax lurks")
    duel.run("note Geese gather --public")
    tap(page, "More for the story", "Download the journal")
    page.get_by_label("No secrets").uncheck()
    with page.expect_download() as download:
        tap(page, "Download as Markdown")
    assert download.value.suggested_filename.endswith(".md")
    assert "Zorblax" in download.value.path().read_text(encoding="utf-8")
    for link, query in ((served.link, "&players=on"), (served.link_for(duel.join("Sam")), "&night=-1")):
        text = client(link).get(f"journal?format=bbcode{query}").text
        assert ("Geese" in text, "Zorblax" in text) == (True, False)
