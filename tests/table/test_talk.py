"""Talk: who hears it, how it stands apart from play, and how it reads on a forum."""

import pytest
from hiding import answer_of
from playing import dice_of, game, refusal_of

from risuskit import Table

CAST = ('add "Ann: Spy (4)" --hero', 'add "Bo: Nun (3)" --hero', 'add "Troll (5)" --npc', 'add "Spy (2)" --secret')


@pytest.fixture
def table():
    return game(*CAST)


def seat(table, name, hero):
    seat_session = table.seat_session(table.join(name).id)
    seat_session.run(f"claim {hero}")
    return seat_session


@pytest.fixture
def sam(table):
    return seat(table, "Sam", "Ann")


@pytest.fixture
def kit(table):
    return seat(table, "Kit", "Bo")


def heard(seat_session):
    return [line.text for entry in seat_session.log(last=99) if entry.talk for line in entry.lines]


def test_the_gm_narrates_and_a_player_speaks_only_as_their_own(table, sam, kit):
    table.run('say "The door creaks."')
    table.run("say Grr --as Troll")
    table.run("say Psst --as Spy")
    sam.run("say After you.")
    sam.run('say "Back\nin five" --aside')
    assert "not yours" in answer_of(sam, "say Hello --as Bo")
    assert heard(kit) == [
        "The door creaks.",
        "Troll: “Grr”",
        "Someone: “Psst”",
        "Ann: “After you.”",
        "Sam, out of character: Back in five",
    ]


def test_a_player_with_no_character_cannot_narrate(table):
    assert (
        str(table.seat_session(table.join("Lee").id).run("say The troll dies."))
        == "Lee, out of character: The troll dies."
    )


def test_a_whisper_reaches_one_player_and_the_gm(table, sam, kit):
    watcher = table.seat_session(table.link("watch").id)
    table.run('whisper Ann "You smell smoke."')
    kit.run("whisper gm Hush")
    kit.run("whisper Troll Spare me")
    assert heard(sam) == ["Whisper from GM to Ann: You smell smoke."]
    assert heard(kit) == ["Whisper from Kit to GM: Hush", "Whisper from Kit to Troll: Spare me"]
    sam.run("whisper Kit Run")
    assert (len(heard(kit)), len(heard(table.seat_session())), heard(watcher)) == (3, 4, [])
    assert "smoke" not in str(table.run("journal --players")) + answer_of(kit, "log smoke")
    assert "no character or player" in answer_of(kit, "whisper Spy Hello")


def test_a_whisper_waits_for_whoever_takes_a_hero_and_passes_on_with_them(table):
    table.run("whisper Ann Early")
    sam = seat(table, "Sam", "Ann")
    table.run("whisper Ann Later")
    assert len(heard(sam)) == 2
    sam.run("claim Ann --release")
    assert "Later" in str(heard(seat(table, "Kit", "Ann")))


def test_a_name_that_could_be_two_people_is_refused(table, sam):
    seat(table, "Ann", "Bo")
    assert "could be" in refusal_of(table, "whisper Ann Psst")


def test_talk_is_passed_over_by_undo_redo_amend_and_again(table, sam):
    table.run('attack Ann Troll --dice "=20 / =5"')
    seen = table.revision
    sam.run("say Ha!")
    table.run("undo", seen=seen)
    assert (dice_of(table, "Troll"), heard(sam)) == ([5], ["Ann: “Ha!”"])
    for line, left in (("redo", 4), ("amend --inappropriate", 2), ('again --dice "=4 / =4"', 2)):
        sam.run("say Again!")
        table.run(line)
        assert dice_of(table, "Troll") == [left]
    table.run("undo 7")
    assert (table.view().characters, len(table.log())) == ([], 4)
    assert Table.restore(table.export()).log() == table.log()


def test_its_author_corrects_or_withdraws_it(table, sam, kit):
    first = sam.run("say Helo").logged
    sam.run("say Anyone?")
    kit.run("say Here")
    assert "no such talk" in answer_of(kit, f"withdraw --time {first.time}")
    assert "Only Sam" in refusal_of(table, f"correct Boo --time {first.time}")
    revision = kit.snapshot().revision
    sam.run(f"correct Hello --time {first.time}")
    sam.run("withdraw")
    assert heard(kit) == ["Ann: “Hello”", "(corrected)", "Bo: “Here”"]
    assert kit.snapshot().revision == revision + 2
    assert "Helo" not in table.export()
    assert "Anyone?" in str(table.run("log --undone"))
    assert "no such talk" in refusal_of(table, "withdraw --entry 1")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('say " "', "nothing to say"),
        (f"say {'a' * 4001} --as Ann", "4,000 letters"),
        (f"say {'a' * 20_001}", "20,000 letters"),
    ],
    ids=["blank", "speech", "narration"],
)
def test_bad_talk_is_refused(table, line, reason):
    assert reason in refusal_of(table, line)


def test_the_journal_reads_as_a_story_and_since_gives_the_next_post(table, sam):
    last = table.run("journal --players").data
    table.run("scene Cellar")
    table.do("say", "The door creaks.\nIt is dark.")
    sam.run("say After you.")
    table.run("whisper Ann Smoke")
    table.run('roll Ann --tn 10 --for "leaping the gap" --dice =12')
    post = str(table.run(f"journal --players --since {last['last_entry']}"))
    assert post == (
        "### Cellar\n\nThe door creaks.\n\nIt is dark.\n\nAnn: “After you.”\n\n*For: leaping the gap*\n\n"
        "**Success for Ann: 12 against target number 10.**\n\n- Ann, Spy 4 → 4d6: 12"
    )
    assert str(sam.run(f"journal --players --after {last['last_time']}")) == post
    assert sam.run("journal").data["last_entry"] is None
    assert "for the GM" in answer_of(sam, "journal --since 3")
    assert table.run(f"journal --since {table.log()[-1].number}").data["text"] == ""


def test_the_next_post_has_what_was_redone_or_revealed_since_and_has_it_once(table):
    def next_post():
        nonlocal until
        reply = table.run(f"journal --players --after {until}")
        until = reply.data["last_time"]
        return reply.data["text"]

    until = 0
    secret = table.run("roll Ann --secret --tn 1 --for spotting").entry
    for line in ("roll Bo --tn 1 --for leaping", "undo", "say Dawn."):
        table.run(line)
    assert next_post().endswith("Dawn.")
    for line, told in (("redo", "leaping"), (f"reveal --entry {secret}", "spotting")):
        table.run(line)
        assert told in next_post()
        assert next_post() == ""


@pytest.mark.parametrize("since", ["--since {last_entry}", "--after {last_time}"])
def test_an_amendment_says_that_it_corrects_a_post_only_if_the_original_was_in_one(table, since):
    table.run("roll Ann --tn 10 --dice =4")
    posted = since.format(**table.run("journal --players").data)
    for dice in ("=5", "=20"):
        table.run(f"amend --dice {dice}")
    table.run("roll Bo --tn 10")
    table.run("amend --tn 1")
    post = str(table.run(f"journal --players {posted}"))
    assert (post.startswith("*Correcting an earlier post:*"), post.count("Correcting")) == (True, 1)
    assert "Correcting" not in str(table.run("journal --players"))


def test_a_reason_is_not_told_without_its_roll(table):
    table.run('roll Troll --for "smelling Ann"')
    assert "smelling" not in str(table.run("journal --players"))


def test_a_post_says_who_threw_bare_dice(table, sam):
    sam.run("roll d20")
    assert "Sam rolls:" in str(table.run("journal"))
