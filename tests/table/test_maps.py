"""Maps: which is up, where figures stand on them, and the ranges that they give."""

import json
from pathlib import Path

import pytest
from hiding import answer_of, everything_for, pages_for, records_for
from playing import check_undo_and_redo, game, refusal_of
from printing import picture

from risuskit import Refusal, Table
from risuskit.campaign.prep import name_of_picture
from risuskit.intake.pictures import prepared

DATA = [prepared("map.png", picture(colour, (200, 100))) for colour in ("red", "blue")]
QUAY, INN = map(name_of_picture, DATA)
MISS = '--dice "1 1 1 3"'


def furnish(table):
    """The Quay is staged and its map is up, 100 yards by 50. Returns Sam, who plays Ann."""
    for line in ['add "Ann: Soldier (4)" --hero', "give Ann musket", "prep Quay", "prep Inn", "prep Road"]:
        table.run(line)
    for line in ['add "Ogre (4)" --scene Quay', 'add "Spy (4)" --scene Quay --secret', 'add "Cook (2)" --scene Inn']:
        table.run(line)
    for scene, name in (("Quay", QUAY), ("Inn", INN)):
        table.run(f"picture --scene {scene} --kept {name}", pictures=DATA)
    sam = table.seat_session(table.join("Sam").id)
    for line in ["seat Sam --give Ann", "scene Quay", "map --show --width 100"]:
        table.run(line)
    return sam


def put(table, name, at, on=QUAY):
    table.seat_session().place(on, table.character(name).id, at)


def up(seat):
    view = seat.snapshot().view
    return view.map and view.map.picture


def at_the_quay():
    table = game(rules="ironsides")
    sam = furnish(table)
    put(table, "Ann", (0.1, 0.1))
    put(table, "Ogre", (0.4, 0.9))
    return table, sam


@pytest.fixture
def quay():
    return at_the_quay()


def test_a_map_stays_up_until_another_is_shown_or_it_is_taken_down(quay):
    table, sam = quay
    for line, expected in [("scene Road", QUAY), ("scene Inn", QUAY), ("map --show", INN), ("scene Road", INN)]:
        table.run(line)
        assert up(sam) == expected, line
    table.run("map --down")
    assert (up(sam), sam.places(), refusal_of(table, "map --down")) == (None, {}, "No map is up.")
    assert [(one.picture, one.title) for one in sam.snapshot().view.maps] == [(QUAY, "Quay"), (INN, "Inn")]
    assert sam.picture(INN) == DATA[1]
    table.run("picture --scene Inn --hide")
    assert ([one.picture for one in sam.snapshot().view.maps], sam.picture(INN)) == ([QUAY], None)


def test_hiding_a_scenes_map_does_not_bring_back_the_last(quay):
    table, sam = quay
    table.run("picture --scene Inn --show")
    assert up(sam) == QUAY
    table.run("scene Inn")
    assert up(sam) == INN
    table.run("picture --scene Inn --hide")
    assert up(sam) is None


def test_the_map_of_a_scene_to_come_is_shown_without_its_title(quay):
    table, sam = quay
    table.run("map --scene Inn --show")
    assert up(sam) == INN
    assert "Inn" not in everything_for(sam) + records_for(sam)


def test_map_commands_are_undone_and_redone(quay):
    lines = ["map --width 3 --unit miles", "scene Inn", "map --show", "map --scene Road --same-as Inn", "map --down"]
    check_undo_and_redo(quay[0], lines)


def test_scenes_that_share_a_map_share_its_scale_and_its_figures(quay):
    table, sam = quay
    for line in ["map --down", "map --scene Road --same-as Quay", "scene Road", "map --show"]:
        table.run(line)
    assert sam.places() == {QUAY: {table.character("Ann").id: (0.1, 0.1)}}
    assert (sam.snapshot().view.map.width, sam.snapshot().view.map.height) == (100, 50)


def test_a_written_adventure_shares_a_map_by_naming_its_file_twice(tmp_path):
    (tmp_path / "quay.png").write_bytes(picture())
    (tmp_path / "a.md").write_text("# Eels\n\n## Dawn\n\n![](quay.png)\n\n## Dusk\n\n![](quay.png)\n")
    table = game('add "Ann (4)" --hero')
    table.load(tmp_path / "a.md")
    table.run("scene Dawn")
    put(table, "Ann", (0.5, 0.5), name := table.view().staged_map.picture)
    table.run("scene Dusk")
    assert table.seat_session().places() == {name: {table.character("Ann").id: (0.5, 0.5)}}


def test_who_may_move_whom_and_where(quay):
    table, sam = quay
    ann, ogre, spy, cook = (table.character(name).id for name in ("Ann", "Ogre", "Spy", "Cook"))
    watcher, gm = table.seat_session(table.link("watch").id), table.seat_session()
    sam.place(QUAY, ann, (1, 0))
    assert watcher.places() == {QUAY: {ann: (1, 0), ogre: (0.4, 0.9)}}
    refused = [(watcher, QUAY, ann, "only watches"), (gm, QUAY, cook, "not in this scene"), (gm, INN, ann, "not up")]
    refused += [(sam, QUAY, id, "not yours") for id in (ogre, spy, cook, 12345)]
    for seat, on, who, why in refused:
        with pytest.raises(Refusal, match=why):
            seat.place(on, who, (0.5, 0.5))
    for bad in (-0.01, 1.01, float("nan"), float("inf")):
        with pytest.raises(Refusal, match="off the map"):
            sam.place(QUAY, ann, (0.5, bad))
    sam.place(QUAY, ann, None)
    assert gm.places() == {QUAY: {ogre: (0.4, 0.9)}}


def test_a_move_is_not_in_the_log_or_undo_and_makes_nothing_stale(quay):
    table, sam = quay
    before, seen = (table.revisions, table.log(), table.view()), sam.snapshot().revision
    put(table, "Ann", (0.7, 0.7))
    assert (table.revisions, table.log(), table.view()) == before
    sam.run("roll Ann", seen=seen)
    table.run("remove Ogre")
    put(table, "Ann", (0.2, 0.2))
    table.run("undo 2")
    assert sam.places() == {QUAY: {table.character("Ann").id: (0.2, 0.2), table.character("Ogre").id: (0.4, 0.9)}}


def test_places_survive_a_restart_a_backup_an_export_and_a_salvage(tmp_path):
    with Table.new(tmp_path / "a.risus", "ironsides") as table:
        furnish(table)
        put(table, "Spy", (0.25, 0.5))
        places, text = table.seat_session().places(), table.export()
        table.backup(tmp_path / "b.risus")
    Table.salvage(tmp_path / "a.risus", tmp_path / "c.risus")
    for copy in [*[Table.open(tmp_path / f"{name}.risus") for name in "abc"], Table.restore(text)]:
        with copy:
            assert copy.seat_session().places() == places != {QUAY: {}}
            assert copy.view().map.width == 100
    with pytest.raises(Refusal, match="off its map"):
        Table.restore(text.replace("0.25", "7.25", 1))


def test_players_receive_the_same_wherever_hidden_figures_stand():
    received = []
    for at in [(0.623, 0.2), (0.876, 0.9)]:
        table, sam = at_the_quay()
        table.run("give Spy musket")
        put(table, "Spy", at)
        for line in [f"shoot Spy Ann {MISS}", "end", f"shoot Ann Spy {MISS}"]:
            assert "measured" in str(table.run(line)) or line == "end"
        said = [answer_of(sam, line) for line in ("distance Ann Spy", "odds shoot Ann Spy", "show Ann", "sheet Ann")]
        said += [str(entry.data["text"]) for entry in sam.log()]
        assert str(at[0]) not in everything_for(sam) + records_for(sam) + pages_for(sam)
        table.run("scene Inn")
        table.run(f"map --scene Inn --width {at[0]}")
        for name in ("Ann", "Cook"):
            put(table, name, at, INN)
        assert table.run("distance Ann Cook").data == {"distance": 0, "unit": "yards", "range": None}
        said += [answer_of(sam, line) for line in ("distance Ann Cook", "shoot Ann Cook", "odds shoot Ann Cook")]
        assert "Give the --range" in refusal_of(table, "shoot Ann Cook")
        assert INN not in everything_for(sam) + pages_for(sam) + json.dumps(sam.places())
        received.append((said, sam.snapshot().revision, [*sam.places()[QUAY].values()]))
    assert received[0] == received[1]


def test_a_figures_place_arrives_when_it_is_revealed(quay):
    table, sam = quay
    put(table, "Spy", (0.3, 0.3))
    spy = table.character("Spy").id
    assert spy not in sam.places()[QUAY]
    table.run("reveal Spy")
    assert sam.places()[QUAY][spy] == (0.3, 0.3)
    table.run("move Spy --out-of Quay")
    assert spy not in sam.places()[QUAY]


@pytest.mark.parametrize(
    ("scale", "yards"), [("100", 50), ("300 --unit feet", 50), ("0.1 --unit miles", 88), ("0.1", 1)]
)
def test_a_shot_with_no_range_is_measured(quay, scale, yards):
    table, sam = quay
    table.run(f"map --width {scale}")
    assert sam.run("distance Ann Ogre").data["range"] == yards
    assert f"Range: {yards}, measured on the map" in str(table.run("odds shoot Ann Ogre"))
    assert f"Range: {yards}, measured on the map" in str(sam.run("shoot Ann Ogre"))


def test_a_typed_range_stands_and_amend_keeps_a_measured_one_but_again_measures_afresh(quay):
    table, _ = quay
    assert table.run(f"shoot Ann Ogre --range 30 {MISS}").data["tn"] == 15
    assert table.run(f"shoot Ann Ogre {MISS}").data["tn"] == 25
    put(table, "Ogre", (0.9, 0.1))
    assert table.run("amend --plus 1").data["tn"] == 25
    assert table.run("amend --braced").data["tn"] == 13
    assert table.run(f"again {MISS}").data["tn"] == 20
    assert table.run("amend --range 100").data["tn"] == 25


def test_what_cannot_be_measured_is_refused(quay):
    table, _ = quay
    assert str(table.run("distance Ann Ogre")) == "Ann and Ogre are 50 yards apart."
    assert refusal_of(table, "distance Ann Spy") == "Spy has no place on the map."
    for width in ("-1", "nan", "inf", "1e9", "wide"):
        assert "--width" in refusal_of(table, f"map --width={width}")
    table.run("map --width 0")
    assert "no scale" in refusal_of(table, "distance Ann Ogre")
    assert "Give the --range" in refusal_of(table, "shoot Ann Ogre")
    assert "Road has no map" in refusal_of(table, "map --scene Road --show")


def test_a_picture_that_format_3_showed_is_up_until_that_is_undone():
    with Table.restore(Path(__file__).with_name("shown_picture_format_3.json").read_text()) as table:
        watcher = table.seat_session(table.link("watch").id)
        name = table.view().scene.picture
        assert up(watcher) == name
        table.run("scene Road")
        assert up(watcher) == name
        table.run("undo 2")
        assert (up(watcher), watcher.picture(name), table.view().staged_map.picture) == (None, None, name)
        table.run("redo")
        assert up(watcher) == name


def test_the_gm_is_told_when_a_new_picture_leaves_the_scale_and_figures_behind():
    table, sam = at_the_quay()
    assert "new map" not in str(table.run(f"picture --scene Inn --kept {QUAY}"))
    table.run("undo")
    assert "no scale and no figures" in str(table.run(f"picture --scene Quay --kept {INN}"))
    table.run("undo")
    assert (sam.snapshot().view.map.width, len(sam.places()[QUAY])) == (100, 2)


def test_a_map_that_a_second_load_replaces_is_taken_from_the_players(tmp_path):
    (tmp_path / "a.md").write_text("# Eels\n\n## Dawn\n\n![](quay.png)\n")
    (tmp_path / "quay.png").write_bytes(picture("red", (200, 100)))
    table = game('add "Ann (4)" --hero')
    table.load(tmp_path / "a.md")
    for line in ("scene Dawn", "map --show --width 50"):
        table.run(line)
    watcher = table.seat_session(table.link("watch").id)
    table.load(tmp_path / "a.md")
    assert (old := up(watcher))
    (tmp_path / "quay.png").write_bytes(picture("blue", (200, 100)))
    table.load(tmp_path / "a.md")
    assert (up(watcher), watcher.snapshot().view.maps, watcher.picture(old)) == (None, [], None)
    table.run("undo")
    assert (up(watcher), watcher.snapshot().view.map.width) == (old, 50)


def test_a_map_that_is_hidden_does_not_come_back_with_another_scene_that_shares_it():
    table, sam = at_the_quay()
    for line in ("map --scene Road --same-as Quay", "scene Road", "picture --scene Road --hide", "scene Quay"):
        table.run(line)
    assert (up(sam), sam.picture(QUAY)) == (None, None)


def test_a_figure_goes_back_when_its_batch_is_refused():
    table, sam = at_the_quay()
    before = sam.places()
    with pytest.raises(Refusal), table.batch():
        put(table, "Ann", (0.5, 0.5))
        table.run("roll Nobody")
    assert sam.places() == before
