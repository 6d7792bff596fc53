"""Heroes and foes, and each control that says what players see of them."""

import json

import pytest
from playwright.sync_api import expect
from tapping import card, caught_up, menu, paste, tap
from websockets.sync.client import connect


def download(page):
    page.reload()
    page.get_by_text("Download the journal").click()
    with page.expect_download() as started:
        tap(page, "Download as Markdown")
    return started.value.path().read_text(encoding="utf-8")


def test_the_gm_must_say_who_is_being_pasted(duel, page, watcher, gm):
    tap(page, "Add characters")
    expect(page.locator("#pasted-as :checked")).to_have_count(0)
    expect(page.locator("#pasted-as input:invalid")).to_have_count(5)
    tap(page, "Cancel")
    assert "heroes, allies, bystanders, foes or hidden foes" in gm.post("do/add", data={"text": "Cy (2)"}).text
    paste(page, "Spy: Snoop (3)", "Hidden foes")
    paste(page, "Ogre: Basher (5)", "Foes")
    paste(page, "Ann: Knight (4)", "Heroes")
    expect(card(watcher, "Ann")).to_contain_text("Hero · On offer")
    expect(card(watcher, "Ann")).to_contain_text("Knight")
    expect(card(watcher, "Ogre")).to_contain_text("Numbers hidden")
    expect(card(watcher, "Spy")).to_have_count(0)
    tap(page, "Add characters")
    expect(page.locator("#pasted-as :checked")).to_have_count(0)


def test_a_heroes_story_is_in_the_journal_whoever_holds_them(game, share, visit, join):
    served = share(game)
    page, sam = visit(served), join(served)
    paste(page, "Ann: Knight (4), Poet (2)", "Heroes")
    game.run('roll Ann --using Poet --tn 5 --dice "6 5"')
    game.run('advance Ann --dice "2 4"')
    story = download(page)
    assert [word for word in ("Knight (4)", "6 5", "Poet rating (2) → (3)") if word not in story] == []

    tap(sam, "Play Ann")
    expect(card(sam, "Ann")).to_contain_text("Yours")
    card(sam, "Ann").locator("summary").click()
    with sam.expect_event("dialog") as asked:
        sam.once("dialog", lambda dialog: dialog.dismiss())
        tap(sam, "Give up")
    assert "Give up Ann?" in asked.value.message
    assert list(game.seat_session().snapshot().holders.values()) == ["Sam"]
    sam.once("dialog", lambda dialog: dialog.accept())
    tap(sam, "Give up")
    expect(card(sam, "Ann")).to_contain_text("On offer")
    assert download(page) == story

    tap(sam, "Play Ann")
    expect(card(page, "Ann")).to_contain_text("Played by Sam")
    game.run("seat Sam --remove")
    assert download(page) == story


def test_older_entries_are_drawn_again_when_someone_becomes_a_hero(duel, page, watcher):
    duel.run('roll Rudy --dice "6 5 4"')
    duel.run('roll Monster --dice "1 1 1 1 1 1"')
    caught_up(page, duel)
    caught_up(watcher, duel)
    expect(watcher.locator("#log")).not_to_contain_text("6 5 4")
    menu(page, "Rudy", "Make a hero")
    expect(watcher.locator("#log")).to_contain_text("6 5 4")
    expect(page.locator("#entry-" + duel.log("Rudy", "roll")[0].stamp)).not_to_contain_text("hidden")
    expect(watcher.locator("#log .number")).to_have_count(0)
    menu(page, "Rudy", "No longer a hero")
    expect(watcher.locator("#log")).not_to_contain_text("6 5 4")
    expect(card(watcher, "Rudy")).to_contain_text("Numbers hidden")


def test_a_hidden_card_says_what_revealing_it_will_show(duel, page, watcher):
    monster, seen = card(page, "Monster"), card(watcher, "Monster")
    menu(page, "Monster", "Hide")
    expect(monster).to_contain_text("Hidden from players Numbers will stay hidden")
    menu(page, "Monster", "Show numbers once revealed")
    expect(monster).to_contain_text("Hidden from players Numbers will show")
    caught_up(watcher, duel)
    expect(seen).to_have_count(0)
    menu(page, "Monster", "Reveal with numbers")
    expect(seen.locator(".stats")).to_contain_text("6")
    menu(page, "Monster", "Hide numbers")
    expect(seen).to_contain_text("Numbers hidden")
    for choice in ("Hide", "Make a hero", "Stop offering"):
        menu(page, "Monster", choice)
    caught_up(watcher, duel)
    expect(seen).to_have_count(0)
    menu(page, "Monster", "Reveal and offer")
    expect(seen).to_contain_text("Hero · On offer")


def test_each_button_in_the_log_and_on_a_note_does_what_it_says(duel, served, page, watcher):
    for line in ("note Geese gather", "hide Monster", 'roll Monster --dice "1 2 3 4 5 6"'):
        duel.run(line)
    log, players = page.locator("#log"), watcher.locator("#log")
    bookkeeping = log.locator(".entry").nth(1)
    expect(bookkeeping).to_contain_text("not for players")
    expect(bookkeeping.get_by_role("button")).to_have_count(0)
    tap(log, "Reveal entry 5 in full", "Reveal entry 3")
    expect(players).to_contain_text("1 2 3 4 5 6")
    expect(players).to_contain_text("Geese gather")
    tap(log, "Hide entry 5")
    expect(players).not_to_contain_text("Monster")
    page.goto(served.root + "prep")
    page.locator("summary", has_text="Geese gather").click()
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
    assert shapes[2] == shapes[1] == (1, ["cards", "entries", "revision", "role"], 2)
