"""The list of who is here, and adding someone to it."""

import pytest
from jinja2 import Environment, PackageLoader
from looking import controls_in_view, flaws
from playwright.sync_api import expect
from tapping import PHONE, card, caught_up, dice, tap

from risuskit.table.demos import start_demo
from risuskit.web.play.live_parts import LivePage

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
INN = (
    'add "Mayor: Liar (3), Orator (2)" --npc',
    'add "Widow Grice: keeps the inn" --side bystander',
    'add "Kay: Knight (4), Poet (2)" --hero',
    'add "Guard: Soldier (2)" --side ally',
    'add "Goose x2: Beak (2)" --npc',
    'add "Lee: Thief (3), Cook (3)" --hero',
    'add "Spy: Snoop (3)" --secret',
    "side Goose --seems foe",
    "side Mayor --seems ally",
)


@pytest.fixture
def inn(game, share):
    for line in INN:
        game.run(line)
    return share(game)


def listed(page):
    return (
        page.locator("#cards")
        .locator("h2, [data-pick]")
        .evaluate_all("all => all.map(one => one.ariaLabel ?? one.textContent)")
    )


def test_each_seat_has_its_own_order_of_sides_and_a_fight_does_not_change_it(game, inn, visit):
    seat = game.join("Sam")
    game.run("seat Sam --give Lee")
    page, sam = visit(inn, **LAPTOP), visit(inn, inn.link_for(seat), **PHONE)
    orders = [
        [
            "Heroes",
            "Kay",
            "Lee",
            "Allies",
            "Guard",
            "Foes",
            "Mayor",
            "Goose 1",
            "Goose 2",
            "Spy",
            "Also here",
            "Widow Grice",
        ],
        [
            "Foes",
            "Goose 1",
            "Goose 2",
            "Others here",
            "Widow Grice",
            "Guard",
            "Heroes",
            "Lee",
            "Kay",
            "Allies",
            "Mayor",
        ],
    ]
    assert [listed(page), listed(sam)] == orders
    for name, said in {"Lee": "Sam", "Kay": "Poet", "Spy": "hidden", "Mayor": "seems an ally"}.items():
        expect(card(page, name)).to_contain_text(said)
    expect(page.locator("#cards .group")).to_contain_text("Goose ×2")
    expect(dice(sam, "Knight")).to_have_count(4)
    assert [word for word in ("Beak", "Liar", "Spy", "seems") if word in sam.locator("#cards").inner_html()] == []

    game.run('attack Lee "Goose 2" --using Cook --dice "=12 / =3"')
    for one in (page, sam):
        caught_up(one, game)
        expect(card(one, "Lee")).to_contain_text("acted")
        expect(card(one, "Lee").locator(".cliche")).to_have_text(["Cook"])
        expect(card(one, "Kay")).to_contain_text("to act")
    assert [listed(page), listed(sam)] == orders
    expect(card(page, "Goose 2").get_by_role("img")).to_have_accessible_name("1 of 2")
    expect(card(sam, "Goose 2")).to_contain_text("lost a die")


def test_rows_are_picked_by_tap_or_key_and_stay_painted_and_focused_as_they_change(game, inn, visit):
    page = visit(inn, **LAPTOP)
    assert [one for one in controls_in_view(page) if "Sheet of" in one] == []
    page.keyboard.press("1")
    page.keyboard.press("5")
    expect(page.locator("#cards .first [aria-pressed=true]")).to_have_accessible_name("Kay")
    expect(page.locator("#cards .second [aria-pressed=true]")).to_have_accessible_name("Goose 1")
    expect(page.locator("#panel :focus")).to_have_count(1)
    card(page, "Kay").locator(".pick").focus()
    expect(page.locator("#cards [data-sheet]:visible")).to_have_accessible_name("Sheet of Kay")
    for key in ("ArrowLeft", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    for line in ('remove "Goose 2"', "set Lee Thief 1", "set Kay Knight 2"):
        game.run(line)
    expect(dice(page, "Knight")).to_have_count(2)
    expect(page.locator("#cards .group")).to_have_count(0)
    expect(card(page, "Lee").locator(".pick")).to_be_focused()
    expect(page.locator("#cards [aria-pressed=true]")).to_have_count(2)


def test_only_the_cards_that_changed_are_sent(game, inn):
    before = LivePage.of(game.seat_session().snapshot(), game.seat_session())
    game.run("set Kay Poet 1")
    news = LivePage.of(game.seat_session().snapshot(), game.seat_session()).news_since(before)
    assert (list(news["cards"]), "order" in news) == ([f"card-{game.character('Kay').id}"], False)


def test_a_dozen_fit_on_a_laptop_in_a_fight_and_twenty_long_names_fit_anywhere(war, share, visit):
    page = visit(share(war), **LAPTOP)
    expect(page.locator("#cards")).to_contain_text("Start with the heroes")
    found = flaws(page)
    for number, name in enumerate(["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]):
        side = "--hero" if number < 5 else "--side ally" if number < 7 else "--npc"
        war.run(f'add "{name} Fairweather: Correspondence-Course Witch (4), Cook (3), Poet (2)" {side}')
    war.run('attack Ann Lou --dice "=12 / =11"')
    caught_up(page, war)
    for row in page.locator("#cards .who").all():
        expect(row).to_be_in_viewport(ratio=1)
    expect(page.locator("#cards .who")).to_have_count(12)

    for line in (
        'add "Wolfeschlegelsteinhausenberger x6: Antidisestablishmentarianistic (9d10)" --npc',
        'add "Hildegard Featherstonehaugh-Smy: Magician (12), Rank 2" --secret',
        'add "Llanfairpwllgwyngyllgogerychwy: keeps the inn" --side bystander',
        "effect Hildegard Pneumonoultramicroscopicsilico 2 --harmful",
        "team Bo Cy",
        "set Di dead on",
    ):
        war.run(line)
    caught_up(page, war)
    expect(card(page, "Di Fairweather")).to_contain_text("dead")
    expect(card(page, "Bo Fairweather")).to_contain_text("leads")
    assert found + flaws(page) == []


def test_someone_is_found_in_another_scene_or_taken_from_the_bestiary(game, share, visit):
    for line in (
        'add "Zoë: Smuggler (3)" --scene Docks',
        'add "Wolfeschlegelsteinhausenberger: Miller (2)" --scene Mill',
        'shelve "Porter: Heavy Lifter (3)"',
        "scene Inn",
    ):
        game.run(line)
    page = visit(share(game))
    tap(page, "+ Add someone", "Paste stat blocks")
    page.get_by_label("Stat blocks").fill("Wolfeschlegelsteinhausenberger: Ninja (4), Lucky Shots 3")
    expect(page.locator("#preview")).to_contain_text("Lucky Shots")
    found = flaws(page)
    tap(page, "Someone met, or from Prep")
    expect(page.locator("#found form")).to_have_count(3)
    assert found + flaws(page) == []
    page.get_by_label("How many of Porter").fill("many")
    tap(page, "Add Porter")
    expect(page.locator("#elsewhere .refusal")).to_be_visible()
    page.get_by_label("How many of Porter").fill("2")
    tap(page, "Add Porter")
    expect(dice(page, "Heavy Lifter")).to_have_count(6)

    expect(page.locator("#elsewhere")).to_be_hidden()
    page.keyboard.press("f")
    for words, said in (("goose", "Nobody matches"), ("docks smug", "Zoë"), ("miller", "Wolf"), ("zoe", "Zoë")):
        page.locator("#find").fill(words)
        expect(page.locator("#found > :last-child")).to_contain_text(said)
        expect(page.locator("#found form")).to_have_count(int(words != "goose"))
    tap(page, "Bring in Zoë")
    expect(card(page, "Zoë")).to_be_visible()
    assert game.view().scene.cast == ["Zoë", "Porter 1", "Porter 2"]


def test_there_are_hundreds_of_figures_so_that_two_heroes_seldom_share_one():
    page = Environment(loader=PackageLoader("risuskit", "paper")).get_template("figure.html")
    assert len({page.module.figure(number) for number in range(585)}) == 585


def test_a_spirits_row_has_its_energy(tmp_path, share, visit):
    with start_demo("three-doors", tmp_path / "doors.risus") as table:
        table.do("scene", "The Third Door")
        expect(card(visit(share(table)), "Ink Imp")).to_contain_text("Energy")


def test_an_extra_who_was_met_is_found_and_brought_back(game, share, visit):
    name = "Wolfeschlegelsteinhausenberger"
    for line in ("scene Docks", f'add "{name} (2)" --walk-on', f"say Ahoy --as {name}", "scene Inn"):
        game.run(line)
    page = visit(share(game))
    page.keyboard.press("f")
    page.get_by_role("searchbox", name="Find someone").fill("docks")
    expect(page.locator("#found")).to_contain_text("Docks · Session 1")
    assert flaws(page) == []
    tap(page, f"Bring back {name}")
    expect(page.locator("#cards")).to_contain_text(name)
