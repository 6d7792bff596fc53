"""Saving what is sound in a damaged campaign."""

import json
import shutil
from pathlib import Path

import pytest
from store.flips import flips
from store.forks import command, message_of
from store.looking import contents, tamper

from risuskit import Refusal, Table

PAGE = 4096


def spoil(path, *numbers):
    for number in numbers:
        tamper(path, f"UPDATE journal SET entry = replace(entry, 'time', 'tyme') WHERE number = {number}")


def salvaged(path, name="saved"):
    return Table.salvage(path, path.with_stem(name)), Table.open(path.with_stem(name))


@pytest.mark.slow
def test_no_flipped_bit_changes_anything_in_silence(tmp_path):
    outcomes = flips(tmp_path, 120, seed=1)
    assert outcomes.pop("given up on, but salvaged", 0) <= 1
    assert outcomes.keys() <= {
        "harmless",
        "played on, and salvaged",
        "refused, and salvaged",
        "refused, and beyond salvage",
    }
    assert outcomes["played on, and salvaged"] > 20


def test_it_says_what_was_lost_and_leaves_the_damaged_file_alone(game, capsys):
    spoil(game, 7, 90)
    before = game.read_bytes()
    assert command(game, "salvage") == 0
    assert "2 of 103 entries were lost. Undo reaches back 13 commands." in capsys.readouterr().out
    assert contents(game.parent).keys() == {"game.risus", "game-salvaged.risus"}
    assert game.read_bytes() == before
    assert command(game, "salvage") == 0
    assert "game-salvaged-2.risus" in capsys.readouterr().out
    taken = game.with_stem("game-salvaged")
    assert "never overwritten" in message_of((command(game, "salvage", taken), *capsys.readouterr()))
    assert command(game, "salvage", game.with_stem("other"), "--json") == 0
    assert json.loads(capsys.readouterr().out)["lost"] == 2


@pytest.mark.parametrize("line", ["log --last 50", "journal", "stats"])
def test_a_refusal_that_is_kept_holds_no_lock(game, line):
    spoil(game, 90)
    with Table.open(game) as table:
        with pytest.raises(Refusal) as kept:
            table.run(line)
        tamper(game, "BEGIN EXCLUSIVE; COMMIT")
        assert "is damaged" in str(kept.value)


def test_undo_stops_at_the_gap_here_and_after_a_restore(game):
    spoil(game, 90)
    with salvaged(game)[1] as saved:
        for table in (Table.restore(saved.export()), saved):
            assert [entry.number for entry in table.log(last=15)] == [88, 89, *range(91, 104)]
            assert all(table.seat_session().entry_at(entry.time) == entry for entry in table.log(last=200))
            with pytest.raises(Refusal, match="only 13 commands"):
                table.run("undo 14")
            table.run("undo 13")
            for line in ("amend --tn 5", "again"):
                with pytest.raises(Refusal, match="There is no"):
                    table.run(line)
            table.run("redo 13")
            assert "First" in str(table.run("journal"))


def test_the_number_of_a_lost_newest_entry_is_not_used_again(game):
    spoil(game, 103)
    salvage, table = salvaged(game)
    with table:
        assert (salvage.lost, salvage.undo) == (1, 0)
        assert Table.restore(table.export()).run("roll Ann").entry == table.run("roll Ann").entry == 104


def test_an_amendment_of_a_lost_entry_cannot_be_taken_back(game):
    with Table.open(game) as table:
        for line in ("attack Ann Troll", "amend --pump 1", "roll Ann"):
            table.run(line)
    spoil(game, 104)
    salvage, table = salvaged(game)
    with table:
        assert (salvage.undo, Table.restore(table.export()).view()) == (1, table.view())


def test_seats_waiting_commands_and_receipts_are_kept(game):
    with Table.open(game) as table:
        sam, kit = table.join("Sam"), table.join("Kit")
        table.run("seat Sam --give Ann")
        first = str(table.seat_session(sam.id).run("roll Ann", request="one"))
        for seat, line in ((sam, "roll Ann"), (kit, "roll 2d6")):
            table.seat_session(seat.id).run("dice real")
            table.seat_session(seat.id).run(line)
    tamper(game, "UPDATE company SET data = replace(data, 'Kit', 'Kat')")
    salvage, table = salvaged(game)
    with table:
        assert (salvage.lost, salvage.seats_lost) == (0, True)
        assert [(one.name, one.secret) for one in table.seats()] == [("GM", ""), ("Sam", sam.secret)]
        assert str(table.seat_session(sam.id).run("roll Ann", request="one")) == first
        assert [prompt.pool for prompt in table.seat_session().prompts()] == ["4d6"]


def test_a_lost_page_costs_only_the_entries_on_it(game):
    whole = game.read_bytes()
    start = whole.index(b'"number":50,') // PAGE * PAGE
    game.write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
    assert command(game, "roll", "Ann") == 0
    assert Table.salvage(game, game.with_stem("saved")).lost == whole[start : start + PAGE].count(b'"line":')


def test_a_file_cut_short(game):
    game.write_bytes(game.read_bytes()[: -PAGE - 100])
    salvage, table = salvaged(game)
    with table:
        assert salvage.kept > 80
        assert str(table.run("notes")) == "1. First"


def test_a_second_salvage_counts_only_what_is_newly_lost(game):
    spoil(game, 90)
    salvaged(game)[1].close()
    spoil(game.with_stem("saved"), 7)
    salvage = Table.salvage(game.with_stem("saved"), game.with_stem("again"))
    assert (salvage.kept, salvage.lost, salvage.undo) == (101, 1, 13)


def test_a_damaged_present_or_no_campaign_makes_no_file(game):
    tamper(game, "DELETE FROM entity WHERE kind = 'note'")
    game.with_stem("text").write_text("Ann (3)\n" * 100)
    for name, why in (("game", "Open a backup"), ("text", "not a Risuskit campaign"), ("none", "No such file")):
        with pytest.raises(Refusal, match=why):
            Table.salvage(game.with_stem(name), game.with_stem("saved"))
    assert contents(game.parent).keys() == {"game.risus", "text.risus"}


@pytest.mark.parametrize("lost", [(4,), (4, 7), (2, 7), (3, 4, 5, 6, 7), (1, 2, 3), (7, 8, 9)])
@pytest.mark.parametrize("is_gone", [False, True])
def test_each_recap_stays_with_its_session_though_entries_that_began_them_are_lost(tmp_path, lost, is_gone):
    with Table.new(path := tmp_path / "game.risus") as table:
        table.run('add "Ann: Spy (4)" --hero')
        for text in ("One", "Two", "Three"):
            for line in ["night", "roll Ann", f"recap --text {text} --share"][text == "One" :]:
                table.run(line)
    spoil(path, *lost)
    if is_gone:
        tamper(path, f"DELETE FROM journal WHERE number IN ({str(lost)[1:-1].rstrip(',')})")
    report, table = salvaged(path)
    with table:
        assert (report.kept, report.lost) == (9 - len(lost), len(lost))
        table.run("night")
        with Table.restore(table.export()) as restored:
            for one in (table, restored):
                assert [night["recap"] for night in one.run("sessions").data] == ["One", "Two", "Three", ""]


@pytest.mark.parametrize("sample", ["format-1", "format-2", "format-3", "eels-3"])
def test_an_old_file_is_salvaged_with_the_people_and_played_scenes_that_an_upgrade_finds(tmp_path, sample):
    path = Path(shutil.copy(Path(__file__).parent / "samples" / f"{sample}.risus", tmp_path))
    with salvaged(path)[1] as saved, Table.open(path) as upgraded:
        assert saved.run("people").data == upgraded.run("people").data != []
        assert saved.view().scenes == upgraded.view().scenes
