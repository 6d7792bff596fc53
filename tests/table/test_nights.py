"""Game sessions: their numbers, titles and dates, ending one and opening the next, and the scenes that were played."""

import datetime
import json
import sqlite3
from contextlib import closing

import pytest
from playing import game, refusal_of

from risuskit import Refusal, Table
from risuskit.campaign import scenes

PREP = ['add "Ann: Knight (4)" --offer', 'add "Ogre (3)"', "prep Gate", "prep Hall", "prep Tower"]
BLOW = 'attack Ogre Ann --dice "6 6 6 / 1 1 1 1"'


@pytest.fixture
def table():
    return game(*PREP)


def play(table, *lines):
    return [str(table.run(line)) for line in lines][-1]


def phase(table):
    night = table.view().night
    return night.number, night.phase


def played(table):
    return [one["title"] for one in table.run("scenes").data if one["played"]]


def seated(table):
    seat = table.join("Sam")
    table.run("seat Sam --give Ann")
    return table.seat_session(seat.id)


def test_a_session_is_dated_by_its_play_and_not_its_prep(table, monkeypatch):
    assert table.run("sessions").data[0]["date"] is None
    monkeypatch.setattr("time.time", datetime.datetime(2100, 3, 14, 19).timestamp)
    play(table, "roll Ann --secret")
    monkeypatch.setattr("time.time", datetime.datetime(2100, 3, 15, 19).timestamp)
    play(table, "scene Gate", 'session --title "The Gate"', "night")
    assert play(table, "sessions") == "Session 1: The Gate (15 March 2100)\nSession 2, in progress"
    play(table, "session --night 1 --date 2100-03-01")
    assert play(table, "journal --night 1").startswith("## Session 1: The Gate (1 March 2100)\n")
    play(table, "session --night 1 --date - --title -")
    assert play(table, "sessions").startswith("Session 1 (15 March 2100)\n")


def test_the_number_follows_the_journal_through_undo_redo_amend_and_an_export(table, tmp_path):
    play(table, "session --end", "night")
    assert phase(table) == (2, "opening")
    play(table, "amend --keep-fight")
    assert phase(table) == (2, "opening")
    play(table, "undo 2")
    assert phase(table) == (1, "ended")
    play(table, "redo", *["night"] * 30, "session --title Late")
    with Table.restore(table.export(), tmp_path / "copy.risus") as copy:
        assert copy.view().night.number == len(copy.run("sessions").data) == 32


def test_a_night_with_nothing_before_it_begins_the_first_session():
    table = game("night")
    assert phase(table) == (1, "playing")
    play(table, "night")
    assert [one["number"] for one in table.run("sessions").data] == [1, 2]


def test_the_next_session_opens_with_what_was_shared_and_where_the_heroes_stood(table):
    sam = seated(table)
    play(table, "scene Gate", BLOW, "end", 'recap --text "Ann *fell*. <!-- Ogre is her uncle -->"', "session --end")
    assert sam.snapshot().view.night.recap == ""
    play(table, "recap --share", "night")
    told = "\n".join(line.text for line in sam.log(last=1)[0].lines)
    assert told.endswith("Previously… Ann fell.\nThe scene is Gate.\nAnn is still hurt.")
    assert sam.snapshot().view.night.recap == "Ann *fell*."
    sam.run("roll Ann")
    assert phase(table) == (2, "playing")


def test_a_fight_is_left_open_by_the_end_and_kept_only_if_asked(table):
    assert "--keep-fight" in play(table, BLOW, "session --end")
    play(table, "night --keep-fight")
    assert table.view().fight
    play(table, "undo", "night")
    assert not table.view().fight


def test_healing_advancing_and_idle_dice_leave_a_session_ended(table):
    sam = seated(table)
    play(table, "roll Ann", "session --end", "heal --all", "advance --allow", "prep Cellar", "roll Ogre --secret")
    for line in ("improve", "roll Ann", "say Goodnight"):
        sam.run(line)
    assert phase(table) == (1, "ended")


def test_a_question_can_be_answered_after_the_end(table):
    sam = seated(table)
    with sam.present():
        table.seat_session().run("call Ann --tn 5")
        play(table, "session --end")
        assert sam.prompts()
        sam.run("answer Knight")
    assert not sam.prompts()
    assert phase(table) == (1, "ended")


@pytest.mark.parametrize("line", ["scene Hall", "roll Ann", "fight", BLOW])
def test_a_gm_who_plays_on_is_told_that_the_session_goes_on(table, line):
    assert "Session 1 had ended" in play(table, "session --end", line)
    assert phase(table) == (1, "playing")
    play(table, "undo")
    assert phase(table) == (1, "ended")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("session --end", "has ended already"),
        ("session", "Say what to change"),
        ("session --end --go-on", "not both"),
        ("session --night 1 --go-on", "session 2 has begun"),
        ("session --night 3 --title X", "from 1 to 2"),
        ("session --date soon", "not a date"),
    ],
)
def test_what_has_no_meaning_is_refused(table, line, words):
    play(table, "night", "session --end")
    assert words in refusal_of(table, line)


def test_players_read_the_sessions_and_change_none(table):
    sam = seated(table)
    play(table, 'session --title "Gate <!-- trap -->"', "recap --text Unshared.")
    assert [(one["title"], one["recap"]) for one in sam.run("sessions").data] == [("Gate", "")]
    with pytest.raises(Refusal, match="GM"):
        sam.run("session --end")


def test_the_next_scene_is_the_next_unplayed(table):
    play(table, "scene Gate", "scene")
    assert (played(table), table.view().next_scene.title) == (["Gate"], "Hall")
    play(table, "played Hall")
    assert table.view().next_scene.title == "Tower"
    play(table, "scene Tower")
    assert table.view().next_scene is None
    assert "End it first" in refusal_of(table, "played Tower --unmark")
    play(table, "played Gate --unmark")
    assert table.view().next_scene.title == "Gate"
    play(table, "undo 5")
    assert played(table) == []


def test_loading_an_adventure_again_keeps_what_was_played():
    table, text = game(), "# Heist\n\n## Gate\n\nShut.\n\n## Hall\n\nDark.\n"
    table.do("load", text=text)
    play(table, "scene Gate", "scene")
    table.do("load", text=text.replace("Shut", "Open"))
    assert [(one.text, one.played) for one in table.view().scenes] == [("Open.", True), ("Dark.", False)]


@pytest.mark.parametrize("how", ["file", "export"])
def test_format_3_learns_what_was_played_from_its_journal(tmp_path, monkeypatch, how):
    path = tmp_path / "old.risus"
    with monkeypatch.context() as old, Table.new(path) as table:
        old.setattr(scenes, "PlayedScene", scenes.Stage)  # so that marking one changes nothing
        play(table, *PREP, "scene Tower", "scene", "undo 2", "scene Tower", "amend scene Gate", "scene Hall")
        play(table, 'prep Gate --rename "Old Gate"', "scene")
        assert played(table) == []
        export = json.dumps(json.loads(table.export()) | {"format": 3})
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("PRAGMA user_version = 3")
    with Table.open(path) if how == "file" else Table.restore(export, tmp_path / "new.risus") as table:
        assert played(table) == ["Old Gate", "Hall"]
        Table.restore(table.export(), tmp_path / "sound.risus").close()
        play(table, "undo 5")
        assert played(table) == []


def test_what_is_written_of_a_session_is_not_redone_if_its_beginning_cannot_be(table):
    play(table, BLOW, "night", "recap --night 2 --text Two --share", "undo 2", "attack Ogre Ann")
    assert "can no longer be redone" in refusal_of(table, "redo")
    assert "No recap" in str(seated(table).run("recap"))
