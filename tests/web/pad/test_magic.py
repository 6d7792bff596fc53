"""A scene of each kind of magic, played by taps on the play page: the GM on a laptop, and a player on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect
from tapping import PHONE, card, edit, go_to, more, pick, run, sheet, tap, type_dice

LAPTOP = {"viewport": {"width": 1366, "height": 768}}


@pytest.fixture
def seat(share, visit, join):
    """Opens both pages, and the player takes the hero."""

    def sit_down(table, hero, *lines):
        table.do("add", hero, hero=True)
        for line in lines:
            table.run(line)
        served = share(table)
        gm, phone = visit(served, **LAPTOP), join(served, **PHONE)
        tap(phone, f"Play {hero.partition(':')[0]}")
        expect(phone.locator("#me")).to_contain_text(hero.partition(":")[0])
        return gm, phone

    return sit_down


def to_magic(page, *names):
    tap(pick(page, *names), "Magic")
    return page.locator("#pad")


def build(page, kind):
    page.locator("#spells").get_by_role("link", name=kind).click()
    return page.locator("#in-place")


def spell(page, name):
    return page.locator("#spells").get_by_role("button", name=name)


def to_answer(page):
    expect(page.locator("#waits")).to_be_attached()
    if not page.locator("#waits").is_visible():
        page.locator("#reminder").click()
    tap(page, "Answer for them")


def field(form, label):
    return form.get_by_label(label, exact=True)


def test_affront(game, seat):
    gm, phone = seat(game, "Mira: Smuggler (4), Hedge Wizard (2)", 'add "Troll (4)" --npc')
    to_magic(gm, "Mira", "Troll")
    form = build(gm, "An Affront spell")
    expect(field(form, "Caster’s cliché").locator("option").first).to_have_text("Smuggler (in use)")
    field(form, "Caster’s cliché").select_option("Hedge Wizard")
    field(form, "Spell").fill("Spark")
    gm.keyboard.press("Escape")
    form = build(gm, "An Affront spell")
    field(form, "Ranged").check()
    field(form, "Damage").select_option("Maim: 2 dice")
    expect(form.locator(".workings")).to_contain_text("Difficulty 5")
    tap(form, "Save to spellbook")
    expect(form.locator(".verdict")).to_contain_text("Spark is in the spellbook (")
    form.locator("details:not([open])", has=field(gm, "Affront")).locator("summary").click()
    field(form, "Affront").select_option("1 die")
    tap(form, "Save to spellbook")
    expect(form.locator(".verdict")).to_contain_text("already")
    assert "--affront" not in game.run("spellbook").data[-1]["options"]
    tap(form, "Replace Spark")
    expect(form.locator(".verdict")).to_contain_text("Spark is in the spellbook (")
    tap(form, "Close")

    works = game.run("spell affront --range ranged --damage maim --affront 1 --caster 2d6").data["works"]
    to_magic(phone, "Troll")
    expect(spell(phone, "Spark")).to_contain_text(f"Hedge Wizard, 2d6 · Difficulty 5: Minor magic · Works {works:.1%}")
    expect(spell(phone, "Spark")).to_be_in_viewport(ratio=0.9)
    type_dice(phone, "1 1")  # a spell that worked would wait on a question to the GM
    spell(phone, "Spark").click()
    expect(gm.locator("#log")).to_contain_text("Hedge Wizard 2 → 2d6")
    to_magic(gm, "Troll")
    expect(gm.locator("#spells").get_by_role("link", name="An Affront spell")).to_be_visible()
    expect(spell(gm, "Spark")).to_have_count(0)


def test_a_spell_takes_what_is_on_the_pad(game, seat):
    gm, phone = seat(game, "Mira: Smuggler (4)", 'add "Troll: Hexer (2)" --npc', "learn Hush affront --difficulty 5")
    pad = to_magic(gm, "Troll", "Mira")
    field(more(gm), "Add to the total").fill("3")
    expect(spell(gm, "Hush")).to_contain_text("Works 100.0%")  # 2d6 alone could fail
    gm.locator("#purpose").fill("to slip by")
    tap(pad, "Secret")
    gm.get_by_role("link", name="Cast Hush another way").click()
    tap(gm.locator("#in-place"), "Cast")
    tap(gm.locator("#prompts"), "No")
    expect(gm.locator("#log .secret")).to_contain_text("to slip by")
    tap(gm, "Dismiss the result")
    expect(pad).to_be_hidden()
    to_magic(gm, "Troll", "Mira")
    type_dice(gm, "6 6")  # the bonus went with the first casting
    spell(gm, "Hush").click()
    tap(gm.locator("#prompts"), "No")
    expect(gm.locator("#log .secret")).to_have_count(2)
    game.run("say Done.")
    expect(phone.locator("#log")).to_contain_text("Done.")
    expect(phone.locator("#log")).not_to_contain_text("casts")


def test_a_saved_effect_uses_the_faith_that_is_chosen(war, seat):
    gm, _ = seat(war, "Laslo: Religion (4), Sorcery (3)", "learn Bless faith --spend 2")
    tap(to_magic(gm, "Laslo"), "Sorcery 3")
    type_dice(gm, "6 6")
    spell(gm, "Bless").click()
    expect(gm.locator("#log")).to_contain_text("Sorcery 3 → 1")


def test_casting_call(game, seat):
    gm, phone = seat(game, "Osric: Transmuter (12), Brawler (3)", 'add "Troll: Brute (4), Hexer (12)" --npc')
    to_magic(phone, "Osric")
    form = build(phone, "Body Control")
    field(form, "Target’s cliché").select_option("Brawler")
    field(form, "By how many dice").fill("2")
    expect(form.locator(".gist")).to_contain_text("Transmuter, 12d6 · Target number 10")
    tap(form, "Cast")
    expect(card(gm, "Osric")).to_contain_text("Body Control")
    expect(form).to_be_hidden()

    tap(to_magic(gm, "Troll", "Osric"), "Hexer 12")
    expect(gm.locator("#spells").get_by_role("link", name="Shapeshifting")).to_have_attribute(
        "href", re.compile("Hexer")
    )
    form = build(gm, "Shapeshifting")
    field(form, "Target’s cliché").select_option("Brawler")
    field(form, "Into").fill("Newt")
    tap(form, "Cast")
    expect(card(phone, "Osric")).to_contain_text("Newt")


def test_faith(war, seat):
    lines = ('add "Meg: Farmer (3)" --hero', 'add "Agnes: Witchcraft (9)" --npc')
    gm, phone = seat(war, "Laslo: Religion (20)", *lines, "learn Courage faith --spend 8 --known-by Laslo")
    to_magic(gm, "Agnes", "Meg")
    form = build(gm, "Invoke")
    field(form, "Effect").fill("Pox")
    field(form, "Dice of Faith").fill("2")
    form.locator("summary", has_text="Real dice").click()
    field(form, "Real dice").fill("6 1")
    tap(form, "Invoke")
    expect(card(gm, "Meg")).to_contain_text("Pox 1")

    to_magic(phone, "Meg")
    form = build(phone, "Dispel")
    field(form, "Dice of Faith").fill("10")
    tap(form, "Dispel")
    expect(card(gm, "Meg")).not_to_contain_text("Pox")
    to_magic(phone, "Meg")
    expect(spell(phone, "Courage")).to_contain_text("Effect Total 8 · Works")
    spell(phone, "Courage").click()
    expect(card(gm, "Meg")).to_contain_text("Courage")


def test_wizard_violence(game, seat):
    gm, phone = seat(game, "Nan: Scold (3), Rank 2, Wards 2", 'add "Gall (3)" --npc', "fight")
    tap(edit(gm, "Gall").get_by_role("group", name="Rank"), "1")
    tap(gm, "Done")
    expect(sheet(gm, "Gall")).to_contain_text("Hedge-Sorcerer")
    tap(gm, "+ Add someone")
    gm.get_by_text("Wizard or spirit").click()
    gm.get_by_role("link", name="Make a spirit").click()
    field(gm.locator("#in-place"), "Name").fill("Imp")
    tap(gm, "Save")
    expect(sheet(gm, "Imp")).to_contain_text("Energy")

    to_magic(gm, "Gall", "Nan")
    form = build(gm, "Cast at someone")
    field(form, "Spell").fill("Drowning")
    tap(form, "Cast")
    expect(card(phone, "Gall")).to_contain_text("casting Drowning")
    tap(gm, "Next round")
    clash = game.run("odds clash --ranks 1 2").data["first_harmed"]
    to_answer(gm)
    expect(gm.locator("#prompts")).to_contain_text(f"It strikes Gall {clash:.1%}")
    expect(phone.locator("#prompts")).to_contain_text("How does Nan contest Drowning from Gall?")
    expect(phone.locator("#prompts")).to_contain_text("if your Ranks are equal")
    tap(phone, "Take it", "Ward 1")
    expect(gm.locator("#turn")).to_contain_text("Round 2")

    to_magic(phone, "Gall")
    expect(phone.locator("#other-magic")).to_contain_text("9th Sigil")  # which is cast on nobody
    phone.get_by_text("Other magic").click()
    spell(phone, "9th Sigil").click()
    expect(card(gm, "Nan")).to_contain_text("chanting")
    for round in range(3, 3 + game.character("Nan").wizardry.chant):
        gm.wait_for_timeout(600)  # or it is taken for a double tap
        tap(gm, "Next round")
        expect(gm.locator("#turn")).to_contain_text(f"Round {round}")
    phone.locator("#tab-me").click()
    phone.locator("#me").get_by_role("link", name="Loose the Sigil").click()
    field(phone.locator("#in-place"), "Effect").select_option("Hail")
    tap(phone, "Loose it")
    expect(card(gm, "Nan")).to_contain_text("casting Hail")


def test_only_the_magic_that_was_chosen_is_on_the_pages(duel, serve, browse):
    page = browse(serve().home)
    tap(page, "New campaign")
    page.get_by_label("A new campaign").get_by_label("Campaign name").fill("Towers")
    page.locator("#new summary").click()
    page.get_by_role("checkbox", name="Casting Call").check()
    tap(page, "Start campaign")
    go_to(page, "Magic")
    expect(page.get_by_role("navigation", name="Magic").get_by_role("link")).to_have_text(
        ["Spellbook", "Casting Call", "Effects"]
    )
    for name in ("Rules", "Everything else"):
        go_to(page, name)
        expect(
            page.locator("main :is(h3, summary)", has_text=re.compile("Affront|Faith|Wizard|Casting"))
        ).to_have_count(1)
    go_to(page, "Settings")
    page.get_by_role("switch", name="Casting Call").click()
    expect(page.get_by_role("switch", name="Casting Call")).not_to_be_checked()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("#menu a", has_text="Magic")).to_have_count(0)
    run(page, "spell affront --range area")
    expect(page.locator("#result")).to_contain_text("Difficulty 4")


def test_a_spirit_with_no_body_is_offered_no_magic_that_needs_a_cliche(duel, gm):
    duel.run("spirit Imp --energy 3")
    picks = {"first": [duel.character("Imp").id], "second": [duel.character("Rudy").id]}
    offers = gm.post("ask/spells", data={"pad": json.dumps(picks)}).text
    assert ("Melee" in offers, "Affront" in offers, "Shapeshift" in offers) == (True, False, False)


def test_a_player_casts_a_saved_spell_at_a_foe_or_a_friend_in_two_taps(game, seat):
    cast = ('add "Troll (5)" --npc', 'add "Bo (3)" --hero', "learn Glow body --by 1 --known-by Mira")
    _, phone = seat(game, "Mira: Wizard (30)", *cast)
    for target in ("Troll", "Bo"):
        saved = pick(phone, target).locator("#spells li")
        expect(saved).to_have_count(1)
        saved.locator("button", has_text="Glow").click()
        expect(phone.locator("#log")).to_contain_text(f"{target} has Glow")


@pytest.mark.parametrize(
    ("faith", "offered"),
    [("Religion", ["Pious Resolve", "Cherub"]), ("Sorcery", ["Marked for Death"]), ("Witchcraft", [])],
)
def test_a_faith_is_offered_its_own_spells_and_no_choice_that_it_cannot_use(war, share, client, faith, offered):
    war.do("add", f"Ann: Cook (3), {faith} (4)\n\nBo: Thief (3)", hero=True)
    seat = war.join("Sam")
    war.run("seat Sam --give Ann")
    links, (ann, bo) = share(war), (war.character(name).id for name in ("Ann", "Bo"))
    for page in (client(links.link), client(links.link_for(seat))):
        priest, thief = (
            {"pad": json.dumps({"first": [one], "second": [other], "kind": "magic"})}
            for one, other in ((ann, bo), (bo, ann))
        )
        spells, pad = (page.post(f"ask/{part}", data=priest).text for part in ("spells", "pad"))
        assert [one for one in ("Pious Resolve", "Marked for Death", "Cherub") if one in spells] == offered
        assert [one for one in ("Pump", "Cook", "Boost") if one in pad] == []
    assert "Pump" in client(links.link).post("ask/pad", data=thief).text  # anyone may try Affront, which is pumped
