"""What a player is asked, and is shown while others are."""

from looking import flaws
from playwright.sync_api import expect
from tapping import card, pick, tap


def answer(page, text):
    page.locator("#prompts .prompt:visible").get_by_role("button", name=text).click()


def test_a_called_roll_lands_as_dice_and_first_while_others_have_yet_to_roll(party, phone_of, gm):
    sam, kit = phone_of("Sam", "Ann"), phone_of("Kit", "Bo")
    gm.post("do/remedy", data={"remedy": "call Ann Bo --tn 3"})
    answer(kit, "Thief")
    expect(kit.locator("#waits .so-far > :first-child")).to_contain_text("Bo succeeds.")
    expect(kit.locator("#waits .own .die")).to_have_count(3)
    expect(kit.locator("#waits")).not_to_contain_text("3d6")
    expect(kit.locator("#prompts.arriving")).to_have_count(0)
    assert flaws(kit) == []
    expect(sam.locator("#prompts .prompt:visible")).not_to_contain_text("Bo")


def test_a_member_need_not_volunteer_and_is_warned_before_leaving_puts_them_out(party, phone_of, gm):
    sam, kit = phone_of("Sam", "Ann"), phone_of("Kit", "Bo")
    party.run("team Ann Bo")
    gm.post("do/remedy", data={"remedy": 'attack Ann Ogre --dice "1 1 1 1 / 1 1 1 / 6 6 6 6 6 6 6 6 6"'})
    question = kit.locator("#prompts .prompt:visible")
    expect(question.get_by_role("button")).to_have_text(["Bo volunteers"])
    expect(question).to_contain_text("Or leave it to Sam.")
    expect(question.locator(".die")).to_have_count(7)
    expect(kit.locator("#prompts.arriving")).to_have_count(0)
    assert flaws(kit) == []
    answer(sam, "Ann takes it")

    warnings = []
    kit.once("dialog", lambda dialog: (warnings.append(dialog.message), dialog.dismiss()))
    tap(kit, "Me", "More for Bo", "Leave team")
    assert warnings == ["Leave the team? Bo drops to 0 dice, and is out of this fight."]
    assert not party.view().characters[1].out
    kit.keyboard.press("Escape")
    kit.once("dialog", lambda dialog: dialog.accept())
    tap(kit, "More for Bo", "Leave team", "Table")
    expect(card(kit, "Bo")).to_contain_text("out")

    party.run("next")
    expect(sam.locator("#turn")).to_contain_text("Your turn.")
    expect(kit.locator("#turn")).to_have_text("You are out of this fight.")
    pad = pick(kit, "Ogre")
    expect(pad).to_contain_text("You are out of this fight.")
    expect(pad.get_by_role("button", name="Pump").or_(pad.get_by_role("button", name="Team up"))).to_have_count(0)


def test_a_question_puts_an_open_form_away_and_what_was_typed_is_kept(party, phone_of, gm):
    sam = phone_of("Sam", "Ann")
    party.run("counter Grudges 9 --on Ann")
    field = sam.locator("#in-place").get_by_label("How much")

    def open_form():
        tap(sam, "Me", "More for Ann")
        sam.get_by_role("link", name="Pay").click()

    open_form()
    field.fill("4")
    gm.post("do/remedy", data={"remedy": "attack Ogre Ann"})
    answer(sam, "Knight")
    expect(sam.locator("#result .die")).to_have_count(4)
    open_form()
    expect(field).to_have_value("4")


def test_a_blow_that_lands_first_is_told_briefly_beside_the_next_roll(party, gm):
    party.join("Sam")
    party.run("seat Sam --give Ann")
    party.run("team Ann Bo")
    gm.post("do/remedy", data={"remedy": 'attack Ogre Ann --dice "6 6 6 6 6 6 6 6 6 / 1 1 1 1 / 1 1 1"'})
    answer = gm.post("do/remedy", data={"remedy": "roll Ann"}).text
    told = answer.partition('class="why"')[0]
    assert "the usual answer" in told
    assert "headline" not in told
    assert "9d6" not in told
