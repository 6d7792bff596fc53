"""The story so far, and its one search."""

import pytest

from risuskit import Refusal, Table
from risuskit.commands.parsing.lines import join


@pytest.fixture
def told():
    """A table after two game nights, and the seats of Sam, who plays Ann, and Kit, who plays Bo."""
    with Table.new(seed=1) as table:
        table.do("add", "Ann: Cook (4)\n\nBo: Poet (4)", hero=True)
        sam, kit = (table.seat_session(table.join(name).id) for name in ("Sam", "Kit"))
        for line in [
            "seat Sam --give Ann",
            "seat Kit --give Bo",
            'scene "The Café"',
            'add "Zoë: Barista (2)" --side bystander --walk-on',
            'say "The café is shut." --as Zoë',
            'whisper Ann "The café has a cellar."',
            'note "Two coffees." --title "The café\'s bill" --public',
            'note "Meet me behind the café." --title Scrap --to Bo',
            'note "The café is a front."',
            'thread "Who owns the café?" --public',
            'thread "The Margrave owns the café."',
            "scene Docks",
            join(["person", "Zoë", "--known", "Never sleeps.\n\nGM only: A vampire."]),
            'session --title "Closing Time" --date 2026-03-14',
            join(["recap", "--night", "1", "--share", "--text", "They left the CAFÉ.\n\nGM only: It was a trap."]),
            "night",
            'say "They miss the café."',
            'recap --night 2 --text "A walrus came."',
        ]:
            table.run(line)
        yield table, sam, kit


def test_the_story_reads_in_order_and_says_what_players_have_not_seen(told):
    text = str(told[0].run("story"))
    wanted = [
        "Session 1: Closing Time (14 March 2026)",
        "A walrus came.\nThe players have not been shown this recap.",
        "Zoë: met in The Café, session 1\n  Never sleeps.",
        "The café's bill (for everyone)",
        "Scrap (for Bo)",
        "[ ] Who owns the café?\n[ ] The Margrave owns the café. (the GM alone)",
    ]
    assert sorted(wanted, key=text.index) == wanted
    assert "front" not in text


def test_a_recap_is_found_once_though_the_next_session_opened_with_it(told):
    story = told[1].story("They left")
    assert (len(story.nights), story.log) == (1, [])


@pytest.mark.parametrize("typed", ["cafe", "CAFÉ", "cafe\u0301"])
def test_one_search_covers_every_part_whatever_the_case_or_accents(told, typed):
    story = told[1].story(typed)
    assert [one.number for one in story.nights] == [1]
    assert [one.name for one in story.people] == ["Zoë"]
    assert [one.title for one in story.handouts] == ["The café's bill"]
    assert [one.text for one in story.threads] == ["Who owns the café?"]
    assert (story.log[0].night, story.log[-1].night, story.log[-1].text) == (1, 2, "They miss the café.")


def test_a_match_from_the_log_says_whether_every_player_saw_it(told):
    table, sam, kit = told
    for seat in (table.seat_session(), sam):
        assert [(one.night, one.public) for one in seat.story("cellar").log] == [(1, False)]
    assert (kit.story("cellar").log, sam.story("cellar").log[0].entry) == ([], None)


@pytest.mark.parametrize("secret", ["vampire", "trap", "walrus", "margrave", "behind", "zoe vampire"])
def test_a_players_search_for_a_secret_is_answered_as_one_for_nonsense_is(told, secret):
    table, sam, _ = told
    nothing = sam.run("story xyzzy")
    for seat in (sam, table.seat_session(table.link("watch").id)):
        reply = seat.run(f"story {secret}")
        assert (str(reply), reply.data) == (str(nothing), nothing.data)
    assert table.run(f"story {secret}").data != nothing.data


def test_secret_matches_are_not_counted_towards_more(told):
    table, sam, _ = told
    for line in ["whisper Bo Kippers", "say Kippers", "whisper Bo Kippers"]:
        table.run(line)
    assert [seat.story("kippers", last=1).more_in_log for seat in (table.seat_session(), sam)] == [True, False]


def test_a_search_finds_what_was_told_and_not_how_it_was_typed(told):
    table = told[0]
    table.run('say "An essay."')
    assert [one.text for one in table.seat_session().story("say").log] == ["An essay."]
    assert table.seat_session().story("walrus").log == []


def test_what_is_undone_or_hidden_is_no_longer_found(told):
    table, sam, _ = told
    entry = table.run("roll Ann --for juggling").entry
    assert len(sam.story("juggling").log) == 1
    table.run(f"hide --entry {entry}")
    assert sam.story("juggling").log == []
    table.run("undo 2")
    assert table.seat_session().story("juggling").log == []


def test_one_part_can_be_asked_for_alone(told):
    data = told[0].run("story --only people").data
    assert [part for part, found in data.items() if found] == ["people"]


def test_a_search_that_is_too_long_is_refused(told):
    with pytest.raises(Refusal, match="20 words in a search"):
        told[1].story("a " * 21)
