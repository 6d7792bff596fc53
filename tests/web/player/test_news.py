"""What is new for a player stays marked until they go to read it."""

from looking import flaws
from playwright.sync_api import expect
from tapping import cut_off, pick, tap


def test_a_whisper_and_a_handout_outlast_a_sleep_and_a_reload_until_each_is_read(party, phone_of):
    for _ in range(20):
        party.run("say chatter")
    sam = phone_of("Sam", "Ann")
    flag, badge, line = sam.locator("#news"), sam.locator("#tab-story .badge"), cut_off(sam)
    line(up=False)
    party.run('whisper Ann "The pane is loose."')
    party.run('whisper Bo "Not for Ann."')
    line(up=True)
    expect(flag).to_have_text("A whisper")
    party.run('note "Forty <b>pots</b>." --title "The bill" --to Ann')
    expect(badge).to_have_text("2")
    sam.reload()
    expect(flag).to_have_text("2 new")

    tap(sam, "Story")
    expect(sam.locator("#log .unread")).to_contain_text("The pane is loose.")
    expect(sam.locator("#missed")).to_be_hidden()
    expect(flag).to_have_text("A handout")
    assert flaws(sam) == []
    tap(sam, "Table")
    expect(sam.locator("#log .unread")).to_have_count(0)
    flag.click()
    expect(sam.locator("#handouts .unread :is(h2, p)")).to_have_text(["The bill", "Forty <b>pots</b>."])
    expect(badge).to_have_count(0)
    assert flaws(sam) == []
    sam.reload()
    expect(sam.locator("#connection")).to_have_attribute("data-state", "live")
    expect(flag).to_be_hidden()
    assert "Not for Ann" not in sam.content()


def test_on_a_laptop_a_whisper_is_marked_once_where_it_stands_and_the_pad_is_whole(party, served, visit):
    seat = party.join("Sam")
    party.run("seat Sam --give Ann")
    sam = visit(served, served.link_for(seat))
    party.run("whisper Ann psst")
    expect(sam.locator("#log .unread")).to_contain_text("psst")
    expect(sam.locator("#missed")).to_be_hidden()
    pick(sam, "Ogre")
    expect(sam.locator("#news")).to_have_text("A whisper")
    expect(sam.locator("#cliches button").last).to_be_in_viewport(ratio=1)
    assert flaws(sam) == []
    for _ in range(30):
        party.run("say chatter")
    expect(sam.locator("#log .unread")).not_to_be_in_viewport()
    sam.locator("#news").click()
    expect(sam.locator("#missed > :visible")).to_contain_text("psst")
    expect(sam.locator("#news")).to_be_hidden()


def test_a_revealed_roll_far_up_the_log_and_an_undone_one_are_put_before_the_player(party, phone_of):
    sam, kit = phone_of("Sam", "Ann"), phone_of("Kit", "Bo")
    secret = party.run('roll Bo --tn 9 --secret --dice "6 6 6"')
    for _ in range(35):
        party.run("say chatter")
    party.run(f"reveal --entry {secret.entry}")
    party.run('roll Ann --tn 9 --dice "1 1 1 1"')
    party.run("undo")
    expect(sam.locator("#news")).to_have_text("2 new")
    expect(kit.locator("#news")).to_have_text("A roll revealed")

    sam.locator("#news").click()
    notices = sam.locator("#missed > :visible")
    expect(notices.locator("p")).to_contain_text(["revealed a roll", "Success for Bo", "taken back", "Failure for Ann"])
    assert flaws(sam) == []
    tap(sam, "Table", "Story")
    expect(notices).to_have_count(0)

    party.run("redo")
    expect(sam.locator("#missed [data-notice=undone]")).to_have_count(0)
    party.run("undo")
    expect(sam.locator("#news")).to_have_text("Roll undone")


def test_talk_puts_a_dot_on_the_story_tab_and_a_result_gives_way_to_another_tab(party, phone_of):
    sam = phone_of("Sam", "Ann")
    dot = sam.locator("#tab-story.talked")
    tap(sam, "Me")
    sam.locator("#me").get_by_role("button", name="Cook").click()
    expect(sam.locator("#result .die")).to_have_count(2)
    expect(dot).to_have_count(0)
    party.run('say "Something honks."')
    expect(dot).to_be_visible()
    expect(sam.locator("#result")).to_be_visible()
    sam.locator("#tab-story").click()
    expect(dot).to_have_count(0)
    expect(sam.locator("#panel")).to_be_hidden()
