"""The spellbook on the pages: the texts' examples played by tapping, and a player's own spell."""

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, card, go_to, pick, tap, type_dice

LONG = "Ahasuerus Thistlewaite’s Unconscionably Protracted Fortification"


@pytest.fixture
def pages(game, share, visit, join):
    game.do("add", "Osric: Arcane Researcher (4), Brawler (3)", hero=True)
    game.run('add "Troll: Brute (4), Hexer (4)" --npc')
    served = share(game)
    gm, phone = visit(served), join(served, **PHONE)
    tap(phone, "Play Osric")
    expect(phone.locator("#me")).to_contain_text("Osric")
    return gm, phone


def cast(page, who, spell, dice):
    tap(pick(page, who), "Magic")
    type_dice(page, dice)
    page.locator("#spells").get_by_role("button", name=spell).click()


def field(page, label):
    return page.get_by_label(label, exact=True)


def test_the_texts_examples_are_played_by_tapping(game, pages):
    gm, phone = pages
    cast(phone, "Osric", "Claws", "=10")
    expect(card(gm, "Osric")).to_contain_text("Claws")
    cast(phone, "Osric", "Caster to Goblin", "=12")
    expect(phone.locator("#prompts")).to_contain_text("Which of Osric's clichés does the spell change?")
    phone.wait_for_timeout(600)  # a question takes no taps at first
    tap(phone.locator("#prompts"), "Arcane Researcher")
    expect(card(gm, "Osric")).to_contain_text("Goblin Mage")
    for spell, dice, told in [
        ("Stone to Cheese", "=18", "cheese"),
        ("Light", "=5", "Troll has Light"),
        ("Summon Familiar", "=8", "Troll casts Summon Familiar"),
    ]:
        cast(gm, "Troll", spell, dice)
        expect(gm.locator("#log")).to_contain_text(told)
        tap(gm, "Dismiss the result")
        expect(gm.locator("#pad")).to_be_hidden()


def test_a_player_makes_a_spell_on_the_scales_and_the_gm_casts_it_on_someone_else(game, pages):
    gm, phone = pages
    go_to(phone, "Magic")
    tap(phone, "New spell")
    phone.get_by_role("link", name="Body Control").click()
    field(phone, "Spell").fill(LONG)
    field(phone, "Target’s cliché").select_option("Brawler")
    phone.get_by_role("group", name="Duration").get_by_label("3", exact=True).check()
    expect(phone.locator(".gist")).to_contain_text("Target number 11")
    assert flaws(phone) == []
    tap(phone, "Save to spellbook")
    expect(phone.locator(".verdict")).to_contain_text("as Osric's own")
    assert flaws(phone) == []
    phone.get_by_role("link", name=f"Cast {LONG}").click()
    expect(phone.locator("form.made button.go")).to_have_text("Cast")
    expect(phone.locator(".spell-cards > li", has_text=LONG)).to_contain_text("Target number 11")
    assert flaws(phone) == []

    go_to(gm, "Magic")
    gm.get_by_role("link", name=f"Cast {LONG}").click()
    expect(field(gm, "Target’s cliché").locator("option").first).to_have_text("Brawler")
    field(gm, "Troll").check()
    expect(field(gm, "Target’s cliché").locator("option")).to_have_text(["Choose…", "Brute", "Hexer"])
    field(gm, "Target’s cliché").select_option("Hexer")
    gm.locator("summary", has_text="Real dice").click()
    field(gm, "Real dice").fill("=12")
    assert flaws(gm) == []
    tap(gm, "Cast")
    expect(gm.locator("#result")).to_contain_text(f"Troll has {LONG}")
    assert "Hexer" in str(game.run("effects"))
    tap(phone, f"Forget {LONG}")
    expect(gm.locator(".spell-cards > li", has_text=LONG)).to_have_count(0)


def test_a_form_saves_no_circumstance_and_offers_it_at_each_casting(duel, gm):
    spell = {"_command": "affront", "caster": "Rudy", "name": "Snare", "on-the-fly": "on", "distracted": "on"}
    assert "distracted, on the fly" in gm.post("do/form-save", data=spell).text
    casting = {"_command": "cast", "caster": "Rudy", "spell": "Snare"}
    assert 'name="on-the-fly"' in gm.get("form?command=cast&spell=Snare").text
    assert "Difficulty 2" in gm.post("ask/form", data=casting).text
    assert "Difficulty 3" in gm.post("ask/form", data=casting | {"on-the-fly": "on"}).text
