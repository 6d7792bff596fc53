"""A second load compares the file as it was, the file as it is, and the campaign."""

from pathlib import Path
from shutil import copy

import pytest
from adventuring import EELS, casts, downloaded, load, plan, play, questions, seen_by_a_player, written
from playing import dice_of, game
from printing import picture

from risuskit import Refusal, Table
from risuskit.readers.adventure import read as read_module

PORTERS = ["Porter 1", "Porter 2"]


def scene(table, title):
    return next(one for one in table.view().scenes if one.title == title)


def test_loading_it_again_changes_nothing_that_was_played_or_rewritten(eels):
    for line in (
        "set Odile ferry 1",
        "set Tench pennies 3",
        "rename Lamprey Ma",
        'remove "Porter 1"',
        "counter Alarm 2",
    ):
        eels.run(line)
    for line in ("prep Quay --rename Wharf --text Mine.", "rule goliath off", 'note "Her own" --on Odile'):
        eels.run(line)
    before, revision = eels.view(), eels.revision
    assert "Nothing in it is new" in str(load(eels))
    assert (eels.view(), eels.revision) == (before, revision)


def test_loading_a_new_edition_brings_what_changed_and_heals_nobody(eels):
    for line in ("set Odile ferry 1", "set Lamprey forger 4", 'note "Her own" --on Odile', "remove Nephew"):
        eels.run(line)
    edition = (
        EELS.replace("Ferrywoman (4)", "Ferrywoman (5), Swimmer (1)")
        .replace("signing her work", "a bargain")
        .replace("is humming", "is singing")
        .replace("Porter x2", "Porter x3")
        .replace("## The Smokehouse", "## The Alley\n\nPorter\n\n## The Smokehouse")
        .replace("| 9+ | Fog |", "| 9+ | Hail |")
    )
    reply = str(load(eels, edition))
    assert dice_of(eels, "Odile") == [2, 3, 2, 1, 1]
    assert eels.character("Odile").notes == "Her own"
    assert (dice_of(eels, "Lamprey"), eels.character("Lamprey").hooks) == ([4, 3], ["Cannot resist a bargain"])
    assert {title: len(cast) for title, cast in casts(eels).items()} == {
        "The Quay": 6,
        "The Alley": 1,
        "The Smokehouse": 1,
    }
    assert list(casts(eels)) == ["The Quay", "The Alley", "The Smokehouse"]
    assert "singing" in eels.view().scenes[2].text
    assert (len(eels.view().notes), eels.run("draw Weather --dice 9").data["result"]) == (2, "Hail")
    assert "removed: Her Nephew" in reply


@pytest.mark.parametrize(
    ("first", "then", "second"),
    [
        ("## Q/### Handout: Bill/40 pots", "reveal --note 1", "## Q/### Note: Bill/DUKE/### Handout: Bill/40 pots"),
        ("## Q/### Handout/40 pots", "reveal --note 1", "## Q/### Handout/DUKE/### Handout/40 pots"),
        ("## Q/### Handout: Map/Shown to: all/A well", "", "## Q/### Handout: Map/DUKE"),
        ("## Q/DUKE: Brute (4)", "", "## Q/Secret: DUKE: Brute (4)"),
        ("## Q/Counters: DUKE 0", "", "## Q/Secret: Counters: DUKE 0"),
        ("## Q", "note Welcome --title Introduction --public", "DUKE did it./## Q"),
        ("## Q", "", "Shown to: all/Welcome./## Shelf/Rat: Biter (1)/The rats are the DUKE."),
        ("## Q", "", "## Q/### Handout: B/Shown to: all/bill/# Act Two/The DUKE did it."),
        ("## Q", "", "## Q/### Handout: B/Shown to: all/bill <!-- by the\nDUKE -->/Secret: DUKE: Forger (3)"),
    ],
)
def test_loading_never_shows_players_what_the_file_keeps_for_the_gm(first, then, second):
    load(table := game(), first.replace("/", "\n\n"))
    if then:
        table.run(then)
    load(table, second.replace("/", "\n\n"))
    assert "DUKE" in written(table)
    assert "DUKE" not in seen_by_a_player(table)


def test_adventures_whose_scenes_have_the_same_titles_are_not_the_same():
    table = game()
    for name in ("One", "Two"):
        load(table, f"# {name}\n\n## Introduction\n\n{name} begins.\n\n## {name}\n\n## Conclusion\n\n{name} ends.")
    assert [one.text for one in table.view().scenes if one.text] == [
        "One begins.",
        "One ends.",
        "Two begins.",
        "Two ends.",
    ]


def test_another_adventure_does_not_overwrite_a_scene_with_the_same_title(eels):
    for _ in range(2):
        load(eels, "# Tuesday\n\n## The Quay\n\nIt rains.\n\nPorter x2\n\n## Home")
    assert [(one.title, len(one.cast)) for one in eels.view().scenes][2:] == [("The Quay 2", 2), ("Home", 0)]
    assert "smell" in eels.view().scenes[0].text


def test_the_table_is_not_held_while_a_file_is_read(eels, monkeypatch):
    held, read = [], read_module.blocks_of
    monkeypatch.setattr(read_module, "blocks_of", lambda text: held.append(eels._session.in_transaction) or read(text))
    eels.do("load", text="# Another\n\n## Somewhere that no other test has")
    assert held == [False]


def test_a_preview_lists_each_item_and_changes_nothing(eels):
    eels.run("prep Smokehouse --text Mine.")
    before, revision = downloaded(eels), eels.revision
    edition = EELS.replace("humming", "singing").replace("Gossip (2)", "Gossip (3)") + "\n## The Alley\n"
    reply = load(eels, edition, preview=True)
    assert [(one["step"], one["name"], one["part"]) for one in reply.data["plan"]] == [
        ("conflict", "The Smokehouse", "text"),
        ("add", "The Alley", ""),
        ("change", "Odile", "cliché"),
    ]
    assert all(one["code"] in str(reply) for one in reply.data["plan"])
    assert (downloaded(eels), eels.revision) == (before, revision)


def test_a_question_is_left_alone_until_it_is_answered(eels):
    eels.run("prep Smokehouse --text Mine.")
    edition = EELS.replace("humming", "singing")
    for _ in range(2):
        [item] = load(eels, edition).data["plan"]
        assert scene(eels, "The Smokehouse").text == "Mine."
    load(eels, edition, reject=[item["code"]])
    assert (plan(eels, edition), scene(eels, "The Smokehouse").text) == ([], "Mine.")
    eels.undo()
    load(eels, edition, accept=[item["code"]])
    assert "singing" in scene(eels, "The Smokehouse").text


def test_an_answer_does_not_outlive_what_it_was_asked_about(eels):
    eels.run("prep Smokehouse --text Mine.")
    [item] = plan(eels, edition := EELS.replace("humming", "singing"))
    eels.run('prep Smokehouse --text "Mine, and better."')
    with pytest.raises(Refusal, match="plan again"):
        load(eels, edition, accept=[item["code"]])


def test_an_item_that_is_rejected_is_not_loaded_then_or_later(eels):
    edition = EELS.replace("Gossip (2)", "Gossip (3)") + "\n## The Alley\n\nCat: Mouser (2)\n"
    before = eels.view()
    load(eels, edition, reject=[one["code"] for one in plan(eels, edition) if one["name"] != "Cat"])
    load(eels, edition)
    assert eels.view() == before
    load(eels, edition, accept=[one["code"] for one in plan(eels, edition)])
    assert casts(eels)["The Alley"] == ["Cat"]


def test_another_adventure_that_shares_a_scene_and_a_character_leaves_the_first_whole(eels):
    before = scene(eels, "The Smokehouse")
    load(eels, "# Sequel\n\n## The Smokehouse\n\nIt has burnt.\n\nMother Lamprey: Forger of Fish (5), Widow (3)")
    assert scene(eels, "The Smokehouse") == before
    assert scene(eels, "The Smokehouse 2").text == "It has burnt."


def test_the_same_adventure_under_a_new_title_is_a_question(eels):
    edition, before = EELS.replace("# The Eel Market", "# Eels!").replace("humming", "singing"), eels.view()
    assert questions(eels, edition) == [("same", "Eels!", "")]
    load(eels, edition)
    assert eels.view() == before
    load(eels, edition, accept=["all"])
    assert list(casts(eels)) == ["The Quay", "The Smokehouse"]
    assert "singing" in scene(eels, "The Smokehouse").text


def test_a_scene_that_replaces_another_does_not_take_its_cast(eels):
    edition = EELS[: EELS.index("## The Smokehouse")] + "## The Guildhall\n\nSecret: Her Nephew: Lurker (2)\n"
    load(eels, edition)
    assert casts(eels)["The Guildhall"] == ["Her Nephew"]
    assert "Mother Lamprey" in casts(eels)["The Smokehouse"]
    assert ("drop", "The Smokehouse", "") in questions(eels, edition)
    load(eels, edition, accept=["all"])
    assert list(casts(eels)) == ["The Quay", "The Guildhall"]


def test_a_respelt_cliche_keeps_the_rating_that_play_gave_it(eels):
    eels.run('set Odile trapper "(4)"')
    edition = EELS.replace("Eel Trapper", "Eel Traper")
    load(eels, edition)
    assert [one.name for one in eels.character("Odile").cliches][1] == "Eel Trapper"
    load(eels, edition, accept=["all"])
    assert [(one.name, one.dice) for one in eels.character("Odile").cliches][1:3] == [("Eel Traper", 4), ("Gossip", 2)]
    assert len(eels.character("Odile").cliches) == 4


@pytest.mark.parametrize(
    ("line", "old", "new", "part"),
    [
        ('set Odile hook "OWN"', "Fiddler (1)", "Fiddler (1)\nHook: Seasick", "Hooks"),
        ('set Odile description "OWN"', "Fiddler (1)", "Fiddler (1)\nDescription: Tall", "description"),
        ('table Weather --row "2-7 Drizzle" --row "8 OWN" --row "9+ Fog"', "| Fog |", "| Hail |", "rows"),
    ],
)
def test_what_both_have_written_is_a_question(eels, line, old, new, part):
    eels.run(line)
    load(eels, edition := EELS.replace(old, new))
    assert "OWN" in written(eels)
    assert [(step, about) for step, _, about in questions(eels, edition)] == [("conflict", part)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("LP 12", "LP 15"),
        ("Armour 2", "Armour 1"),
        ("Bonus 1", "Bonus 2"),
        ("Description: Hairy.\n", ""),
        ("Wolf x3", "Wolf x2"),
        ("Hunter (2)", "Hunter (2)\nGear: Collar"),
        (", Sulker (2)", ""),
        ("Doom 1/6", "Doom 2/8"),
    ],
)
def test_what_only_the_file_changed_is_applied_whatever_the_field(old, new):
    text = (
        "# Wood\n\nRules: ironsides\n\n## Glade\n\nCounters: Doom 1/6\n\nWolf x3: Hunter (2)\n\n"
        "Ogre: Brute (4), Sulker (2), LP 12, Armour 2\nDescription: Hairy.\nGear: Club (Bonus 1)\n"
    )
    load(table := game(), text)
    before = written(table)
    load(table, text.replace(old, new))
    load(fresh := game(), text.replace(old, new))
    assert before != written(table) == written(fresh)


def test_a_lower_count_asks_before_it_removes_someone_who_has_played(eels):
    eels.run('set "Porter 2" lifter 1')
    load(eels, edition := EELS.replace("Porter x2", "Porter x1"))
    assert casts(eels)["The Quay"][:2] == PORTERS
    assert questions(eels, edition) == [("conflict", "Porter", "count")]


@pytest.mark.parametrize("line", ["prep Smokehouse --remove", "note --remove 2", "counter Alarm --remove"])
def test_what_was_removed_stays_removed(eels, line):
    eels.run(line)
    before = eels.view()
    load(eels)
    assert (eels.view(), questions(eels)) == (before, [])


def test_an_edit_to_the_shelf_rewrites_no_copy(eels):
    play(eels, "scene Quay", 'attack Odile "Porter 1" --dice "=20 / =3"')
    eels.do("shelve", "Porter: Giant (6)", replacing="Porter")
    before = eels.view(), str(eels.run("shelf"))
    load(eels)
    assert (eels.view(), str(eels.run("shelf"))) == before


@pytest.mark.parametrize("has_own_shelf", [True, False])
def test_a_stat_block_that_was_renamed_on_the_shelf_is_still_known(has_own_shelf):
    shelf, cast = "## Shelf\n\nPorter: Lifter (3)\n\n", "## Quay\n\nPorter x2\n"
    load(table := game(), "# Beasts\n\n" + shelf) if not has_own_shelf else (table := game())
    load(table, text := "# Docks\n\n" + (shelf if has_own_shelf else "") + cast)
    table.do("shelve", "Docker: Lifter (3)", replacing="Porter")
    before = written(table)
    assert "Nothing in it is new" in str(load(table, text))
    assert written(table) == before


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Wharf Rat", "Dock Rodent"),
        ("The paint bill", "An invoice"),
        ("Alarm", "Suspicion"),
        ("In the barrel", "Casks"),
        ("Mother Lamprey", "Granny Conger"),
        ("## The Smokehouse", "## The Kiln"),
    ],
)
def test_what_looks_like_a_rename_is_asked_about_and_never_doubled(eels, old, new):
    before, edition = written(eels), EELS.replace(old, new)
    load(eels, edition)
    assert written(eels) == before
    assert {step for step, _, _ in questions(eels, edition)} == {"same"}
    load(eels, edition, accept=["all"])
    assert written(eels) == before.replace(old, new)


def test_someone_who_is_moved_under_heroes_is_the_same_one(eels):
    block = "Mother Lamprey: Forger of Fish (5), Respectable Widow (3)\nHook: Cannot resist signing her work\n\n"
    edition = EELS.replace(block, "").replace("## Shelf", block + "## Shelf")
    load(eels, edition)
    assert not eels.character("Lamprey").hero  # the players would read her sheet
    load(eels, edition, accept=["all"])
    assert [one.hero for one in eels.view().characters if "Lamprey" in one.name] == [True]


def test_a_preview_keeps_no_picture(tmp_path):
    (tmp_path / "eels.md").write_text(EELS, encoding="utf-8")
    (tmp_path / "smokehouse.png").write_bytes(picture())
    before = (table := game()).export()
    assert "did not come" not in str(table.load(tmp_path / "eels.md", preview=True))
    assert table.export() == before


def test_an_adventure_that_was_loaded_under_format_3_is_known(tmp_path):
    with Table.open(copy(Path(__file__).parents[2] / "store" / "samples" / "eels-3.risus", tmp_path)) as table:
        before = table.view()
        load(table)
        assert table.view() == before
        load(table, EELS.replace("Gossip (2)", "Gossip (3)").replace("humming", "singing"))
        assert (dice_of(table, "Odile")[2], scene(table, "The Smokehouse").text) == (3, "Mine.")


def test_files_that_share_only_the_numbers_of_their_scenes_are_not_taken_for_one():
    rain, flour = "Scene 1\nRain.\n\nDog: Biter (1)", "Scene 1\nFlour.\n\nRat: Gnawer (2)"
    load(table := game(), rain)
    load(table, flour)
    (question,) = plan(table, flour)
    assert (question["in_campaign"], question["in_file"]) == ("Scene 1: Rain.", "Scene 1: Flour.")
    load(table, flour, reject=[question["code"]])
    assert [(one.text, one.cast) for one in table.view().scenes] == [("Rain.", ["Dog"]), ("Flour.", ["Rat"])]
    assert plan(table, rain) == plan(table, flour) == []
