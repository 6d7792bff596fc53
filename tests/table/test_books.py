"""Keeping a book, and taking things from it."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest
from hiding import everything_for, records_for
from msgspec.structs import replace
from playing import keep_book
from printing import picture

from risuskit import Refusal, Table
from risuskit.campaign.prep import name_of_picture
from risuskit.commands.books.keeping import keep_command
from risuskit.commands.books.taking import take_command
from risuskit.commands.books.taking_all import TakeAll, write_findings
from risuskit.intake.pictures import prepared
from risuskit.parts.places import Place
from risuskit.readers.book.suggestions import Findings, FoundCharacter, FoundScene
from risuskit.readers.privacy import open_text

PDF = b"%PDF-1.4\n" + Random(1).randbytes(2_500_000)
MAP = prepared("map.png", picture())
LAMPREY = FoundCharacter((Place(1, 50, 100, 280, 130),), "Lamprey", "Forger (5), Widow (3)", True)
RATS = FoundCharacter((Place(1, 320, 100, 550, 112),), "Rat", "Biter (1)", True, count=2)
PRICE = FoundCharacter((Place(2, 50, 300, 200, 312),), "Rope", "Rope (2)", False)
QUAY = FoundScene(Place(1, 50, 70, 150, 86), "The Quay", "Wet.", True, (0,))
SHED = FoundScene(Place(1, 320, 40, 420, 56), "The Shed", "Dry.", True, (1,))
WEIR = FoundScene(Place(2, 50, 40, 150, 56), "The Weir", "Loud.", True, (2,))
FOUND = Findings("Eels", (LAMPREY, RATS, PRICE), (QUAY, SHED, WEIR), "Someone paints snakes.")
BOX = "1:10,500,200,600"


@pytest.fixture
def table():
    table = Table.new(seed=1)
    keep_book(table.seat_session(), "Eels", b"%PDF-1.4 eels")
    return table


def book_of(table):
    [book] = table.view().books
    return book


def take(table, found, findings=FOUND, **options):
    if isinstance(found, FoundScene):
        command = replace(take_command("scene", book_of(table).id, [found.place], findings), name=found.title)
    else:
        command = take_command("character", book_of(table).id, found.places, findings)
        command = replace(command, name=found.name, count=found.count)
    return table.run(replace(command, **{"text": found.text} | options))


def take_all(table, findings=FOUND):
    return table.run(TakeAll(book_of(table).title, write_findings(findings)))


def states(table, findings=FOUND):
    marks = table.seat_session().standing(book_of(table).id, findings).characters
    return ["open" if mark is None else "dismissed" if mark.is_dismissed else "taken" for mark in marks]


def casts(table):
    return [(one.title, one.cast) for one in table.view().scenes]


def cut(table, kind, **options):
    command = replace(take_command(kind, book_of(table).id, [Place(1, 0, 0, 90, 90)], FOUND), **options)
    return table.run(replace(command, picture=name_of_picture(MAP)), pictures=[MAP])


def test_a_book_is_whole_after_an_export_a_backup_and_a_salvage(tmp_path):
    with Table.new(tmp_path / "game.risus") as table:
        id = keep_book(table.seat_session(), "Eels", PDF)
        take_all(table)
        table.backup(tmp_path / "backup.risus")
        restored, books = Table.restore(table.export()), table.view().books
    Table.salvage(tmp_path / "game.risus", tmp_path / "salvaged.risus")
    for copy in (restored, Table.open(tmp_path / "backup.risus"), Table.open(tmp_path / "salvaged.risus")):
        with copy:
            assert (copy.seat_session().book(id), copy.view().books) == (PDF, books)


def test_each_part_is_written_and_read_in_a_transaction_of_its_own():
    table, said = Table.new(), []
    table._file._sql.set_trace_callback(lambda statement: said.append(statement[:30]))
    table.seat_session().book(keep_book(table.seat_session(), "Eels", PDF))
    for touch in ("INSERT OR IGNORE INTO picture", "SELECT * FROM picture"):
        counts = [one.count(touch) for one in "\n".join(said).split("COMMIT")]
        assert (sum(counts), max(counts)) == (3, 1)


def test_a_part_lost_to_damage_comes_back_with_the_pdf_and_the_marks_stay(tmp_path):
    with Table.new(tmp_path / "game.risus") as table:
        id = keep_book(table.seat_session(), "Eels", PDF)
        take(table, LAMPREY)
    with closing(sqlite3.connect(tmp_path / "game.risus")) as sql, sql:
        sql.execute("UPDATE picture SET data = x'00' WHERE rowid = 2")
    Table.salvage(tmp_path / "game.risus", tmp_path / "salvaged.risus")
    with Table.open(tmp_path / "salvaged.risus") as table:
        with pytest.raises(Refusal, match="Load its PDF again"):
            table.seat_session().book(id)
        assert keep_book(table.seat_session(), "Again", PDF) == id
        assert (table.seat_session().book(id), states(table)[0]) == (PDF, "taken")


def test_the_same_pdf_is_the_same_book_and_another_of_that_title_is_not(table):
    gm, entries = table.seat_session(), len(table.log())
    assert keep_book(gm, "Copy of eels", b"%PDF-1.4 eels") == book_of(table).id
    assert len(table.log()) == entries
    keep_book(gm, "eels", b"%PDF-1.4 more eels")
    assert [one.title for one in table.view().books] == ["Eels", "eels 2"]
    with pytest.raises(Refusal, match="already"):
        table.run('book "eels 2" --rename EELS')


def test_removing_a_book_leaves_what_was_taken_and_can_be_undone(table):
    take_all(table)
    table.run("book Eels --rename Lampreys")
    before = table.view()
    table.run("book Lampreys --remove")
    assert (table.view().books, table.view().characters) == ([], before.characters)
    assert not any(one.place for one in table.view().scenes)
    table.run("undo")
    assert table.view() == before
    assert table.seat_session().book(book_of(table).id) == b"%PDF-1.4 eels"


def test_a_book_removed_and_kept_again_gives_nobody_twice(table):
    take_all(table)
    before = casts(table), table.view().notes
    table.run("book Eels --remove")
    keep_book(table.seat_session(), "Eels", b"%PDF-1.4 eels")
    take_all(table)
    assert (casts(table), table.view().notes) == before


def test_a_player_who_has_the_same_pdf_can_neither_fetch_it_nor_tell_that_it_is_kept(table):
    sam = table.seat_session(table.join("Sam").id)
    sam.run('add "Ann: Cook (3)"')
    assert sam.book(book_of(table).id) is None
    for data in (b"%PDF-1.4 eels", b"%PDF-1.4 another"):
        [name] = keep_command("Eels", data)[0].part
        for seat in (sam, table.seat_session()):
            with pytest.raises(Refusal, match="no such picture"):
                seat.run(f"picture Ann --kept {name}")
            assert seat.picture(name) is None
    with pytest.raises(Refusal, match="GM"):
        keep_book(sam, "Mine", PDF)
    assert len(json.loads(table.export())["pictures"]) == 1


def test_players_notice_nothing_even_of_what_is_taken_into_the_scene_being_played(table):
    take(table, QUAY)
    table.run("scene Quay")
    sam = table.seat_session(table.join("Sam").id)
    before = everything_for(sam) + records_for(sam)
    take(table, LAMPREY, scene="Quay")
    take(table, PRICE, side="ally")
    cut(table, "map", scene="Quay")
    cut(table, "portrait", who="Lamprey")
    cut(table, "handout", scene="Quay")
    table.do("take", "aloud", "Eels", at=BOX, text="Gulls.", scene="Quay")
    take_all(table, replace(FOUND, scenes=(replace(QUAY, cast=(0, 1)),)))
    assert casts(table) == [("The Quay", ["Lamprey", "Rat 1", "Rat 2"])]
    assert everything_for(sam) + records_for(sam) == before
    assert sam.picture(name_of_picture(MAP)) is None


def test_everything_sure_is_one_entry_with_each_character_in_their_scene(table):
    before = table.view()
    assert "1 suggestion" in str(take_all(table))
    assert casts(table) == [("The Quay", ["Lamprey"]), ("The Shed", ["Rat 1", "Rat 2"]), ("The Weir", [])]
    assert [(one.kind, one.text) for one in table.view().notes] == [("introduction", "Someone paints snakes.")]
    assert states(table) == ["taken", "taken", "open"]
    assert take_all(table).logged is None
    table.run("undo")
    assert table.view() == before


def test_taking_everything_passes_over_what_was_taken_or_dismissed(table):
    take(table, LAMPREY, name="Mother Lamprey")
    take(table, RATS, shelf=True)
    take(table, WEIR, dismiss=True)
    take_all(table)
    assert casts(table) == [("The Quay", ["Mother Lamprey"]), ("The Shed", [])]
    assert [one["name"] for one in table.run("shelf").data] == ["Rat"]


def test_someone_who_was_added_to_a_scene_from_its_text_is_not_taken_again(table):
    take(table, SHED)
    table.run('add "Rat x2: Biter (1)" --scene "The Shed"')
    table.run('add "Lamprey: Forger (5), Widow (3)" --scene "The Shed"')
    take_all(table)
    assert casts(table)[:2] == [("The Quay", ["Lamprey 2"]), ("The Shed", ["Rat 1", "Rat 2", "Lamprey"])]


def test_nobody_comes_into_view_when_the_scene_being_played_is_recognised_as_the_books(table):
    table.do("load", text="# Eels\n\n## The Quay\n\nWet.")
    take(table, LAMPREY)
    table.run("scene Quay")
    sam = table.seat_session(table.join("Sam").id)
    take_all(table)
    assert sam.snapshot().view.characters == []


def test_starting_a_scene_from_a_book_tells_players_its_title_alone(table):
    sam = table.seat_session(table.join("Sam").id)
    take(table, RATS, side="hero")
    take_all(table, replace(FOUND, scenes=(replace(QUAY, text="Wet.\n\n> Gulls wheel."),)))
    table.run("scene Quay")
    told = str(everything_for(sam) + records_for(sam))
    assert [word for word in ("Quay", "Eels", "Wet", "Gulls", "snakes", "320,100") if word in told] == ["Quay"]


def test_everyone_goes_under_the_nearest_of_the_headings_above_them(table):
    take(table, LAMPREY)
    chapter = FoundScene(Place(1, 50, 10, 550, 30), "The Docks", "", True, (0, 1))
    take_all(table, replace(FOUND, scenes=(chapter, QUAY, SHED)))
    assert casts(table) == [("The Docks", []), ("The Quay", ["Lamprey"]), ("The Shed", ["Rat 1", "Rat 2"])]


def test_one_character_who_cannot_be_read_stops_nobody_else(table):
    reply = take_all(table, replace(FOUND, characters=(replace(LAMPREY, text="Forger (3d7)"), RATS, PRICE)))
    assert "Not taken for a character: page 1. Lamprey" in str(reply)
    assert states(table) == ["open", "taken", "open"]


def test_a_suggestion_is_open_again_once_its_thing_is_gone_or_its_dismissal_is_taken_back(table):
    take(table, LAMPREY)
    take(table, RATS)
    take(table, PRICE, dismiss=True)
    table.run('remove Lamprey "Rat 1"')
    assert states(table) == ["open", "taken", "dismissed"]
    take(table, PRICE, reopen=True)
    table.run("undo 2")
    assert states(table) == ["taken", "taken", "dismissed"]
    take(table, PRICE, shelf=True)
    table.run("shelve --remove Rope")
    assert states(table)[2] == "open"


def test_a_better_finder_keeps_the_gms_work(table):
    take(table, LAMPREY)
    take(table, PRICE, dismiss=True)
    newcomer = FoundCharacter((Place(1, 50, 140, 280, 152),), "Nephew", "Lurker (2)", True)
    wider = replace(LAMPREY, places=(Place(1, 48, 88, 282, 134),))
    better = Findings("Eels", (newcomer, replace(PRICE, is_sure=True), wider))
    assert states(table, better) == ["open", "dismissed", "taken"]


def test_a_mark_answers_one_of_two_neighbours_in_a_paragraph_and_a_dragged_box_answers_all_in_it(table):
    inside = FoundCharacter((Place(1, 200, 118, 280, 130),), "Cat", "Mouser (2)", True)
    found = Findings("Eels", (LAMPREY, inside))
    take(table, LAMPREY)
    assert states(table, found) == ["taken", "open"]
    table.run("undo")
    table.do("take", "character", "Eels", at="1:30,80,300,160", text="Lamprey: Forger (5)\n\nCat: Mouser (2)")
    assert states(table, found) == ["taken", "taken"]


@pytest.mark.parametrize("order", [(WEIR, SHED, QUAY), (SHED, WEIR, QUAY), (QUAY, WEIR, SHED)])
@pytest.mark.parametrize("findings", [FOUND, Findings("")], ids=["suggested", "dragged"])
def test_scenes_fall_into_the_books_order(table, order, findings):
    table.run("prep Before")
    for scene in order:
        take(table, scene, findings)
    assert [title for title, _ in casts(table)] == ["Before", "The Quay", "The Shed", "The Weir"]
    assert table.view().scenes[2].place.place == SHED.place


def test_a_scene_gathers_those_under_its_heading_unless_they_were_put_elsewhere(table):
    table.run("prep Elsewhere")
    take(table, LAMPREY, scene="Elsewhere")
    take(table, RATS)
    take(table, QUAY)
    take(table, SHED)
    assert casts(table) == [("Elsewhere", ["Lamprey"]), ("The Quay", []), ("The Shed", ["Rat 1", "Rat 2"])]


def test_a_character_is_taken_as_a_hero_or_with_a_side_and_no_cliche(table):
    take(table, LAMPREY, side="hero")
    take(table, PRICE, name="Old Tansy", text="", side="bystander")
    assert [(one.name, one.side) for one in table.view().characters] == [
        ("Lamprey", "hero"),
        ("Old Tansy", "bystander"),
    ]


def test_nothing_that_is_taken_replaces_something_of_the_same_name(table):
    for line in ("prep Quay --text Mine", "table Weather --row Rain --row Sun", 'shelve "Rat: Pet (2)"'):
        table.run(line)
    take(table, QUAY)
    take(table, RATS, shelf=True)
    for name in ("Weather", "injury"):
        table.do("take", "table", "Eels", at=BOX, name=name, text="1-4 Fog\n5-6 Hail")
    assert [(one.title, one.text) for one in table.view().scenes] == [("Quay", "Mine"), ("The Quay 2", "Wet.")]
    assert [one["name"] for one in table.run("shelf").data] == ["Rat", "Rat 2"]
    assert table.view().tables[:2] == ["Weather", "Weather 2"]
    assert table.run('tables "Weather 2"').data[0]["dice"] == "1d6"


@pytest.mark.parametrize("text", ["Wet.", "Wet.\n\n#### GM\n\nShe did it."])
def test_text_to_read_aloud_is_added_as_a_quotation_that_is_not_private(table, text):
    take(table, QUAY, text=text)
    table.do("take", "aloud", "Eels", at=BOX, text="Gulls wheel.\n\nA bell rings.", scene="Quay")
    written = table.view().scenes[0].text
    assert open_text(written) == "Wet.\n\n> Gulls wheel.\n>\n> A bell rings."
    assert ("She did it." in written) == ("She did it." in text)


def test_pictures_go_on_a_scene_a_group_and_a_handout_and_a_replaced_one_loses_its_mark(table):
    take_all(table)
    cut(table, "map", scene="Quay")
    cut(table, "portrait", who="Rat")
    cut(table, "handout", name="The chart")
    view, name = table.view(), name_of_picture(MAP)
    assert [one.picture for one in (view.scenes[0], *view.characters, view.notes[1])] == [name, "", name, name, name]
    table.run("picture --scene Quay --remove")
    others = [one for one in book_of(table).marks if one.kind in ("map", "portrait", "handout")]
    assert [(one.kind, one.name) for one in others] == [("portrait", "Rat"), ("handout", "The chart")]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("take scene Eels --at 1:2,3", "not a place"),
        ("take scene Eels --at 0:1,1,2,2", "not a place"),
        ("take scene Eels --at 1:nan,1,2,inf", "not a place"),
        ('take scene Eels --at ""', "Give a place"),
        (f"take scene Trout --at {BOX}", "no book called"),
        (f"take character Eels --at {BOX} --name Ann", "Give them a cliché"),
        (f"take character Eels --at {BOX} --reopen", "Nothing has been dismissed"),
        (f"take aloud Eels --at {BOX} --text Gulls", "Choose the scene"),
        (f"take handout Eels --at {BOX}", "words or a picture"),
        (f"take map Eels --at {BOX} --picture 0", "no such picture"),
        ("book Trout --part book-0", "no such part"),
        ("take-all Eels --found [", "could not be read"),
        ('take-all Eels --found "{""title"":"""",""scenes"":[{""place"":[1,0,0,1,1],""title"":"""",'
         '""text"":"""",""is_sure"":true,""cast"":[4]}]}"', "cannot be"),
    ],
)  # fmt: skip
def test_what_cannot_be_taken_says_why_and_changes_nothing(table, line, why):
    before = table.export()
    with pytest.raises(Refusal, match=why):
        table.run(line)
    assert table.export() == before
