"""The next post for a forum tells all that has changed since the last, once, and nothing that was never posted."""

import re
from contextlib import suppress
from random import Random

import pytest
from playing import game, refusal_of

from risuskit import Refusal, Table

ROLL = "roll Ann --tn 10 --dice =12"
SUCCESS = "Success for Ann: 12 against target number 10."


class Forum:
    def __init__(self, bookmark):
        self.table, self.bookmark = game('add "Ann: Spy (4)" --hero', 'add "Troll (5)"'), bookmark
        self.last = self.table.run("journal --players").data

    def post(self, *lines):
        """The post that follows these commands."""
        for line in lines:
            self.table.run(line)
        self.last = self.table.run(f"journal --players {self.bookmark.format(**self.last)}").data
        return self.last["text"]


@pytest.fixture(params=["--since {last_entry}", "--after {last_time}"])
def forum(request):
    return Forum(request.param)


def test_talk_is_not_lost_behind_a_roll_that_is_undone_and_redone(forum):
    forum.post(ROLL)
    assert forum.post("say Dawn.", "undo", "redo") == "Dawn."
    assert forum.post() == ""


def test_an_undo_and_then_a_redo_are_each_told_once(forum):
    forum.post(ROLL)
    assert forum.post("undo") == f"*Undone from an earlier post: {SUCCESS}*"
    assert forum.post() == ""
    assert forum.post("redo").startswith(f"**{SUCCESS}**")
    assert forum.post("say Dawn.") == "Dawn."


def test_a_correction_and_a_withdrawal_are_each_told_once(forum):
    forum.post("say Dawn.")
    assert forum.post("correct Dusk.").startswith("*Correcting an earlier post:*\n\nDusk.")
    assert forum.post("withdraw") == "*Withdrawn from an earlier post: Dusk.*"
    assert forum.post("say Noon.") == "Noon."


def test_undoing_a_posted_amendment_gives_the_original_again(forum):
    forum.post(ROLL, "amend --dice =5")
    post = forum.post("undo")
    assert re.match(r"\*Undone from an earlier post: [^\n]*5", post)
    assert SUCCESS in post


def test_a_posted_roll_that_is_amended_out_of_sight_is_told_as_undone(forum):
    forum.post(ROLL)
    assert forum.post("amend --secret --dice =5") == f"*Undone from an earlier post: {SUCCESS}*"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([], ["say Poison.", "withdraw"]),
        ([], [ROLL, "undo"]),
        (["say Poison.", "say Dawn.", "withdraw --entry 3"], []),
        ([ROLL, "say Dawn.", "undo"], []),
        ([ROLL, "undo"], ["redo", "undo"]),
        (["whisper Ann Poison."], ["withdraw"]),
        (["whisper Ann Poison."], ["reveal --entry 3", "withdraw"]),
        ([f"{ROLL} --secret"], ["undo"]),
        (["say Poison.", "hide --entry 3"], ["undo", "withdraw"]),
        ([ROLL, "hide Ann"], ["undo 2"]),
    ],
)
def test_what_was_never_posted_is_taken_back_without_a_word(forum, before, after):
    forum.post(*before)
    assert not re.search("earlier post|Poison|Success", forum.post(*after))


@pytest.mark.parametrize("line", ["undo", "reveal --entry 3"])
def test_what_was_hidden_from_one_post_is_in_the_next_once_it_is_shown(forum, line):
    assert forum.post("say Dawn.", "hide --entry 3") == ""
    assert forum.post(line) == "Dawn."
    assert forum.post() == ""


def test_a_withdrawal_does_not_quote_a_correction_that_was_never_posted(forum):
    forum.post("say Dawn.")
    assert forum.post("correct Poison.", "withdraw") == "*Some talk in an earlier post has been withdrawn.*"


def test_nor_does_it_name_a_speaker_who_was_hidden_in_the_post(forum):
    assert "Troll" not in forum.post("say Dawn. --as Troll", "hide Troll")
    assert forum.post("reveal Troll", "withdraw").startswith("*Some talk in an earlier post has been withdrawn.*")


def test_a_number_read_off_the_log_quotes_nothing_that_may_have_gone_before_the_post():
    table = game("say Poison.", "say Dawn.", "withdraw --entry 1")
    assert "Poison" not in str(table.run(f"journal --players --since {table.log()[-1].number}"))
    assert "number of an entry" in refusal_of(table, "journal --since 2.5")


def test_a_player_cannot_read_what_was_withdrawn_by_naming_a_moment_when_it_stood():
    table = game("say Poison.")
    sam = table.seat_session(table.join("Sam").id)
    until = sam.run("journal").data["last_time"]
    table.run("withdraw")
    post = sam.run(f"journal --after {until}").data
    assert post["text"] == "*Some talk in an earlier post has been withdrawn.*"
    for line in ("roll d6 --secret", "undo"):
        table.run(line)
    assert sam.run(f"journal --after {post['last_time']}").data == post | {"text": ""}


def test_the_place_of_the_last_post_outlasts_an_export(forum):
    forum.post(ROLL, "say Dawn.")
    forum.post("undo")
    forum.table = Table.restore(forum.table.export())
    assert forum.post() == ""
    assert SUCCESS in forum.post("redo")


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.slow
def test_whoever_reads_every_post_knows_what_stands_in_the_log(seed):
    forum, source, known = Forum("--after {last_time}"), Random(seed), set()
    for step in range(1000, 1060):
        lines = [f"say w{step}", f"roll Ann --tn {step}", f"roll Ann --tn {step} --secret", "undo", "undo 2", "redo"]
        with suppress(Refusal):
            forum.table.run(source.choice([*lines, "withdraw"]))
        if source.random() < 0.3:
            for block in forum.post().split("\n\n"):
                for mark in re.findall(r"10\d\d", block):
                    is_taken_back = "from an earlier post" in block
                    assert (mark in known) == is_taken_back
                    known ^= {mark}
            assert known == set(re.findall(r"10\d\d", str(forum.table.run("journal --players"))))
