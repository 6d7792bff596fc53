"""Which headings of an adventure are scenes, where its sections end, and what becomes of its comments."""

import pytest

from risuskit import Refusal
from risuskit.readers.adventure.read import read_adventure
from risuskit.readers.privacy import open_text

ANN, RAT, OGRE = "Ann: Spy (4)", "Rat: Biter (1)", "Ogre: Brute (5)"
BOTH = {"Quay": ["Rat"], "Mill": ["Ogre"]}
NUMBERED = {"Scene 1: Quay": ["Rat"], "Scene 2: Mill": ["Ogre"]}


def read(text):
    return read_adventure(text.replace("/", "\n\n"))


def names(members):
    return [one.name for one in members]


def casts(adventure):
    return {scene.title: names(scene.cast) for scene in adventure.scenes}


@pytest.mark.parametrize(
    "villains", ["# Villains", "## Villains", "### Villains", "**Villains**", "Villains:", "# The Guild", "Foes\n===="]
)
@pytest.mark.parametrize("title", ["", "# Eels/"])
@pytest.mark.parametrize("rest", ["", f"/## Quay/{RAT}"])
def test_villains_after_the_heroes_are_neither_heroes_nor_on_stage(title, villains, rest):
    adventure = read(f"{title}## Heroes/{ANN}/{villains}/{OGRE}{rest}")
    assert names(adventure.heroes) == ["Ann"]
    in_no_scene = [one for one in adventure.opening.cast if one.off_stage]
    assert names([*in_no_scene, *[one for scene in adventure.scenes for one in scene.cast]]) == [
        "Ogre",
        *["Rat"][: len(rest)],
    ]


@pytest.mark.parametrize(
    ("text", "title", "scenes"),
    [
        (f"# Quay/{RAT}/# Mill/{OGRE}", "", BOTH),
        (f"# Eels/It rains./# Quay/{RAT}/# Mill/{OGRE}", "Eels", BOTH),
        (f"---\ntitle: Eels\n---/# Quay/{RAT}/# Mill/{OGRE}", "Eels", BOTH),
        (f"# Quay/## Foes/{RAT}/# Mill/## Foes/{OGRE}", "", BOTH),
        (f"# Eels/# Quay/## Inside/{RAT}/# Mill/## Inside/{OGRE}", "Eels", BOTH),
        (f"# Eels/### Quay/{RAT}/### Mill/{OGRE}", "Eels", BOTH),
        (f"# Eels/# Part One/## Quay/{RAT}/# Part Two/## Mill/{OGRE}", "Eels", BOTH),
        (f"# Eels/## Act 1/### Quay/{RAT}/## Act 2/### Mill/{OGRE}", "Eels", BOTH),
        (f"# Eels/## Quay/### Inside/{RAT}/# Mill/{OGRE}", "Eels", BOTH),
        (f"# Scene 1: Quay/Fog./## Inside/{RAT}/# Scene 2: Mill/{OGRE}", "", NUMBERED),
        (f"Eels\nScene 1: Quay\n{RAT}\nScene 2: Mill\n{OGRE}", "", NUMBERED),
        (f"# Eels/**Scene 1: Quay**/{RAT}/**Scene 2: Mill**/{OGRE}", "Eels", NUMBERED),
        (f"SCENE ONE/{RAT}/Scene II./{OGRE}", "", {"SCENE ONE": ["Rat"], "Scene II": ["Ogre"]}),
        (f"## Quay/Scene 2: comes later/{RAT}/## Mill/{OGRE}", "", BOTH),
    ],
)
def test_scenes_are_found_at_whatever_level_they_are(text, title, scenes):
    adventure = read(text)
    assert (adventure.opening.title, casts(adventure), adventure.opening.cast) == (title, scenes, [])


@pytest.mark.parametrize(
    "text",
    [
        f"Heroes:\n{ANN}/Scene 1: Quay\n{RAT}/Scene 2: Mill\n{OGRE}",
        f"## Heroes/{ANN}/Scene 1: Quay/{RAT}/Scene 2: Mill/{OGRE}",
        f"# Eels/## Heroes/{ANN}/### Scene 1: Quay/{RAT}/### Scene 2: Mill/{OGRE}",
        f"# Heroes/## Ann/Spy (4)/# Scene 1: Quay/{RAT}/# Scene 2: Mill/{OGRE}",
        f"# Eels/# Heroes/{ANN}/## Scene 1: Quay/{RAT}/## Scene 2: Mill/{OGRE}",
    ],
)
def test_the_heroes_end_where_the_scenes_begin(text):
    adventure = read(text)
    assert (names(adventure.heroes), casts(adventure)) == (["Ann"], NUMBERED)


@pytest.mark.parametrize(
    "text",
    [
        "## Quay/### Handout: Bill/Pots./# Later/KILLER",
        "# Eels/# Quay/## Handout: Bill/Pots./## Inside/KILLER/# Mill/## Inside",
        "## Quay/## Handout: Bill/Pots./## Mill/KILLER",
        "Scene 1: Quay/Handout: Bill/Pots./Scene 2: Mill/KILLER",
    ],
)
def test_a_handout_ends_at_a_heading_as_high_as_its_own(text):
    assert [(note.title, note.text) for scene in read(text).scenes for note in scene.notes] == [("Bill", "Pots.")]


@pytest.mark.parametrize("marks", [("<!--", "-->"), ("%%", "%%")])
@pytest.mark.parametrize(
    "text",
    [
        f"## Quay/{RAT}/«/## Cut/{OGRE}/»",
        f"## Quay/{RAT}\n« {OGRE} »",
        f"## Quay/{RAT} « {OGRE} »",
        f"## Quay « {OGRE} »/{RAT}",
        f"## Quay/«/<!-- text -->/{OGRE}/<!-- end of text -->/»/{RAT}",
    ],
)
def test_a_comment_is_kept_as_private_text_and_makes_nothing(text, marks):
    adventure = read(text.replace("«", marks[0]).replace("»", marks[1]))
    assert casts(adventure) == {"Quay": ["Rat"]}
    assert OGRE in adventure.scenes[0].text
    assert not open_text(adventure.scenes[0].text)


@pytest.mark.parametrize(
    "text",
    [
        "A kind <!-- KILLER --> man.",
        "A kind %% KILLER\n\nKILLER %% man.",
        "A kind man.\n\nSecret: KILLER\n%% x %%\nKILLER",
        "A kind man.\n\n> [!gm]\n%% x %%\n> KILLER",
        "A kind man.\n\n#### GM notes\n\nKILLER",
    ],
)
def test_a_handout_is_kept_as_it_was_written(text):
    (note,) = read_adventure(f"## Quay\n\n### Handout: Bill\n\n{text}").scenes[0].notes
    assert (note.text, open_text(note.text), note.picture) == (text, "A kind man.", "")


def test_a_picture_among_the_gms_notes_is_not_the_introductions():
    opening = read("# Eels/Shown to: all/### GM notes/![Plan](plan.png)/## Quay").opening
    assert (opening.picture, [(one.picture, one.shown_to) for one in opening.notes]) == ("", [("plan.png", [])])


def test_a_comment_does_not_cut_a_stat_block_and_is_not_on_the_sheet():
    adventure = read("## Heroes/Ann\n%% KILLER %%\nClichés: Spy (4), Cook (2) <!-- KILLER -->")
    assert [(one.name, len(one.sheet.cliches)) for one in adventure.heroes] == [("Ann", 2)]
    assert ("KILLER" in repr(adventure.heroes), adventure.opening.text.count("KILLER")) == (False, 2)


def test_a_comment_that_is_never_closed_is_refused_with_its_line():
    with pytest.raises(Refusal, match="Line 6: A comment is never closed"):
        read(f"## Quay/%% a\nb %%/<!-- cut/## Mill/{OGRE}")


@pytest.mark.parametrize("heroes", ["Heroes", "Player Characters", "The PCs", "Pregens"])
@pytest.mark.parametrize("mark", ["## ", ""])
def test_lists_of_characters_at_the_level_of_the_scenes_are_no_scenes(heroes, mark):
    adventure = read(f"# Eels/{mark}{heroes}/{ANN}/{mark}Scene 1: Quay/{RAT}/{mark}NPCs/{OGRE}")
    assert (names(adventure.heroes), casts(adventure)) == (["Ann"], {"Scene 1: Quay": ["Rat"]})
    assert [(one.name, one.off_stage) for one in adventure.opening.cast] == [("Ogre", True)]


def test_foes_that_are_listed_in_a_scene_of_plain_text_are_its_cast():
    assert casts(read(f"Scene 1: Quay/Foes:\n{RAT}/Scene 2: Mill/Enemies:/{OGRE}")) == NUMBERED


@pytest.mark.parametrize("heading", ["Handout 2: Will", "Handout B - Will", "Player handout: Will"])
@pytest.mark.parametrize("marks", [("## ", "### "), ("", "")])
def test_a_numbered_handout_is_not_more_of_the_one_before(heading, marks):
    scene, note = marks
    (quay,) = read(f"{scene}Scene 1: Quay/{note}Handout: Bill/Shown to: all/Pots./{note}{heading}/KILLER").scenes
    assert [(one.title, one.text, one.shown_to) for one in quay.notes] == [
        ("Bill", "Pots.", ["all"]),
        ("Will", "KILLER", []),
    ]
