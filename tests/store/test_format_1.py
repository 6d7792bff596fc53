"""A campaign and an export that the first release wrote. `samples/first_release.py` played the game."""

import json
import re
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest
from store.looking import contents, tamper

from risuskit import Refusal, Table
from risuskit.refusal import Salvageable

SAMPLES = Path(__file__).parent / "samples"
EXPORT = (SAMPLES / "first-release-export.json").read_text(encoding="utf-8")
RECORDED = json.loads((SAMPLES / "first-release-seen.json").read_text(encoding="utf-8"))
SEEN = RECORDED["seen"]
SECRET = re.compile(r"(?i)zq|(?<![\d.])(75319|86421|4567)(?![\d.])")


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(SAMPLES / "first-release.risus", tmp_path / "game.risus"))


@pytest.fixture
def table(path):
    with Table.open(path) as table:
        yield table


@pytest.fixture(params=["file", "export"])
def either(request, table):
    return table if request.param == "file" else Table.restore(EXPORT)


def seat(table, name):
    return table.seat_session(next(one.id for one in table.seats() if one.name == name))


def watcher(table):
    return table.seat_session(table.link("watch").id)


def log_of(seat_session):
    return [[line.text for line in entry.lines] for entry in seat_session.log(last=500)]


def call_off_everything(table):
    if table.seat_session().prompts():
        table.run("cancel")


def test_the_gm_reads_the_same_log_and_sheets(either):
    assert log_of(either.seat_session()) == SEEN["GM"]["log"]
    assert str(either.run("show")) == SEEN["GM"]["sheets"]
    assert str(either.run("notes")).splitlines() == ["1. hello (public)", "2. Zqplot"]


def test_undo_and_redo_pass_through_the_same_states(either):
    call_off_everything(either)
    end, *earlier = RECORDED["sheets going back"]
    assert str(either.run("redo 3")).startswith("Redone: note Later --public")
    for sheets in earlier:
        either.run("undo")
        assert str(either.run("show")).partition("\nYet to act")[0] == sheets  # the first release did not say
    either.run(f"redo {len(earlier)}")
    assert str(either.run("show")).partition("\nYet to act")[0] == end


def test_nothing_secret_is_shown(either):
    for seat_session in [
        watcher(either),
        *[either.seat_session(one.id) for one in either.seats() if one.role == "player"],
    ]:
        said = [str(seat_session.run(line)) for line in ("show", "notes", "spellbook", "journal", "effects")]
        assert not SECRET.findall(
            msgspec.json.encode([said, seat_session.snapshot(), seat_session.log(last=500)]).decode()
        )
    assert "Zqfirst" in str(either.run("journal"))


def test_what_was_secret_stays_out_of_the_log_once_it_is_revealed(either):
    before = log_of(watcher(either))
    either.run("reveal Zqassassin")
    either.run("reveal Zqassassin --numbers")
    assert log_of(watcher(either))[:-2] == before


@pytest.mark.parametrize("words", ["1001", "1002", "1003", "1004", "hello", "Range: 77", "Affront → 3d6", "Bane"])
def test_what_was_open_is_open(words):
    assert words in str(watcher(Table.restore(EXPORT)).run("journal"))


def test_a_hidden_casters_affront_and_a_hidden_helper_are_left_out(either):
    journal = str(watcher(either).run("journal"))
    assert "Affront → 2d6" not in journal
    assert "Bo leads Crew, with Cy, the Bold." in journal


def test_an_effect_that_was_hidden_later_can_be_shown_again(either):
    either.run("reveal --effect Zqluck")
    assert "Ann, Zqluck 2" in str(watcher(either).run("journal"))


@pytest.mark.parametrize("name", ["Sam", "Kit", "Watchers"])
def test_seats_keep_their_links_their_characters_and_their_view(table, name):
    seat_session, then = seat(table, name), SEEN[name]
    assert (seat_session.seat.secret, seat_session.snapshot().mine) == (then["secret"], then["mine"])
    assert [note["text"] for note in seat_session.run("notes").data] == then["notes"]
    assert str(seat_session.run("show")) == then["sheets"]


def test_a_players_secret_roll_is_theirs_alone(table):
    assert [entry.by for entry in seat(table, "Sam").log("1005")] == ["Sam"]
    assert seat(table, "Kit").log("1005") == []


def test_those_held_or_offered_are_heroes_and_can_be_claimed_again(table):
    assert {one.name for one in table.view().characters if one.hero} == {"Ann", "Merlin", "Bo"}
    seat(table, "Sam").run("claim Ann --release")
    assert "plays Ann" in str(seat(table, "Kit").run("claim Ann"))


def test_a_seat_keeps_a_character_that_redo_brings_back(table):
    table.run("redo 2")
    assert seat(table, "Sam").snapshot().seat.characters == ["Ann", "Eve"]


def test_a_seat_drops_an_id_that_no_character_ever_had(path):
    tamper(path, """UPDATE company SET data = replace(data, '"characters":[1,', '"characters":[999,1,')""")
    with Table.open(path) as table:
        assert seat(table, "Sam").seat.characters[0] == 1


def test_an_export_has_no_seats_and_yet_knows_its_heroes():
    heroes = {one.name for one in Table.restore(EXPORT).view().characters if one.hero}
    assert heroes == {"Ann", "Merlin", "Bo", "Dee"}


def test_no_id_note_number_or_time_comes_round_again(either):
    redone = [
        patch for record in json.loads(either.export())["journal"] for patch in record["trace"].get("patches", ())
    ]
    [newcomer] = either.run('add "Flo (3)"').data["characters"]
    assert newcomer["id"] > max(id for kind, id, *_ in redone if kind != "curtain")
    assert str(either.run("note New")) == "Note 4: New"
    assert all(one.time < later.time for one, later in pairwise(either.log(last=500)))


def test_again_goes_by_whom_it_first_meant(table):
    table.run("cancel")
    seat(table, "Sam").run("dice rolled")
    assert "Ogre" in str(seat(table, "Sam").run("again"))  # and not Trolley Boy
    with pytest.raises(Refusal, match="no longer there"):  # and not Rat 1b, or Rat 2b
        table.run("again")


def test_a_spell_keeps_its_target(either):
    assert "Bane: hex --on Ogre" in str(either.run("spellbook"))


def test_a_waiting_roll_can_be_answered(table):
    assert "18 against target number 1006" in str(seat(table, "Sam").run("answer =18"))


def test_a_waiting_command_whose_name_has_passed_to_another_is_cancelled(table):
    assert "Your roll is cancelled" in seat(table, "Kit").prompts()[0].text


def test_the_file_as_it_was_is_kept_beside_it(table, path):
    assert sorted(contents(path.parent)) == ["game-format-1.risus", "game.risus"]
    assert Table.restore(table.export()).export() == table.export()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"head": ', '"head": 9'),
        ('"type": "character"', '"type": "charming"'),
        ('"dice": 4', '"dice": 5'),
        ('"trace":[[', '"trace":[[[],'),
        ('"number":2,', '"number":"two",'),
        ('"number":2,', '"number":3,'),
        ('"helpers":', '"helps":'),
    ],
)
def test_a_spoilt_export_is_refused(old, new):
    with pytest.raises(Refusal):
        Table.restore(EXPORT.replace(old, new))


def test_one_with_a_broken_entry_is_left_as_it_was_and_salvaged_from_there_on(path):
    tamper(path, "PRAGMA journal_mode = DELETE; UPDATE journal SET entry = '{' WHERE number = 7")
    before = contents(path.parent)
    with pytest.raises(Salvageable):
        Table.open(path)
    assert contents(path.parent) == before
    saved = Table.salvage(path, path.with_stem("saved"))
    assert (saved.lost, saved.undo) == (7, len(SEEN["GM"]["log"]) - 7)
    with Table.open(path.with_stem("saved")) as table:
        assert log_of(Table.restore(table.export()).seat_session()) == SEEN["GM"]["log"][7:]
        assert not SECRET.findall(str(seat(table, "Kit").run("journal")))


def test_a_state_that_its_history_does_not_lead_to_is_kept_and_can_be_exported(path):
    tamper(path, "UPDATE entity SET data = replace(data, 'Poet', 'Poem')")
    with Table.open(path) as table:
        assert "Poem" in str(Table.restore(table.export()).run("show Ann"))


def test_a_roll_loads_none_of_this(game):
    script = "import sys; from risuskit.cli.main import run; run(sys.argv[1:]); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script, "roll", "Ann", "--campaign", game], capture_output=True, text=True, check=True
    )
    assert "risuskit.store.opening" in done.stdout
    assert not re.findall(r"format_1|migration|remains", done.stdout)
