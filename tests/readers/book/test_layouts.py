"""Whole pages in the layouts that people use, from the PDF to what is found. Every text is invented."""

import pytest
from printing import pdf

from risuskit.intake.pdf_process import Document
from risuskit.readers.book.finding import find
from risuskit.readers.statblock.read import read_sheets

OPENING = """# Snow on the Salt Road

An adventure for three or four heroes. A caravan has stopped at the top of the pass and sent no
word for a week, and the merchants in the valley will pay the party to go up and find out why.

"""
STORY = """The wind drops as the party comes round the rock, and the tracks in the snow turn aside here.
Anyone who stops to search will find a dropped mitten, and hear a bell a long way further up.

"""
BEASTS = "*Ice Bear (5)* - It sleeps by day.\n*Snow Cat (3)* - It hunts alone.\n*Crag Goat (2)* - It butts."
THREE = {"Ice Bear": [5], "Snow Cat": [3], "Crag Goat": [2]}
TWO = {"Ulla Brandt": [4, 3, 1], "Dov": [3, 2]}
CASTS = {
    "far from the name": (
        f"# Ulla Brandt\n{STORY * 3}*Clichés:* Drover (4), Haggler (3), Cook (1)\n\n"
        f"# Dov\n{STORY * 2}Guide (3), Liar (2)",
        TWO,
    ),
    "in a row": ("Ulla Brandt: Drover (4), Haggler (3), Cook (1)\nDov: Guide (3), Liar (2)", TWO),
    "in a row with bullets": (
        "• *Ulla Brandt* – Drover (4), Haggler (3), Cook (1)\n• *Dov* – Guide (3), Liar (2)",
        TWO,
    ),
    "in a column": ("*Ulla Brandt*\nDrover (4)\nHaggler (3)\nCook (1)\n\n*Dov*\nGuide (3)\nLiar (2)", TWO),
    "in plain type": ("Ulla Brandt\nDrover (4), Haggler (3), Cook (1)\n\nDov\nGuide (3), Liar (2)", TWO),
    "in capitals": ("DOV\nHe knows the pass, or says so.\nClichés: Guide (3), Liar (2)", {"DOV": [3, 2]}),
    "on a form": (
        "Name: Dov\nDescription: Thin and cold.\nCliché: Guide\nRating: 3\nCliché: Liar\nRating: 2",
        {"Dov": [3, 2]},
    ),
    "in a table": ("*Name*\t*Clichés*\nUlla Brandt\tDrover (4), Haggler (3), Cook (1)\nDov\tGuide (3), Liar (2)", TWO),
    "in a table of beasts": (
        "*Beast*\t*Dice*\t*Lair*\nIce Bear\t(5)\tcave\nSnow Cat\t(3)\tledge\nCrag Goat\t(2)\tscree",
        THREE,
    ),
    "in a sentence": (
        "The wagons are led by Ulla Brandt (Drover 4, Haggler 3, Cook 1), who trusts nobody.",
        {"Ulla Brandt": [4, 3, 1]},
    ),
    "in a sentence with brackets": (
        "At the fire sits *Dov*, a Guide (3) and Liar (2), who will not say where he has been.",
        {"Dov": [3, 2]},
    ),
    "creatures in sentences": (
        f"In the cave sleeps an Ice Bear (5), which wakes at any noise.\n\n{STORY}A *Snow Cat (3)* follows them down.",
        {"Ice Bear": [5], "Snow Cat": [3]},
    ),
    "each with a description": (
        "# Ulla Brandt\n*Drover (4):* Mules do as she says.\n*Haggler (3):* So do merchants.\n*Cook (1):* Porridge.",
        {"Ulla Brandt": [4, 3, 1]},
    ),
    "as dots": ("*Ulla Brandt*\nDrover ••••\nHaggler •••\nCook •\n\n*Dov*\nGuide • • •, Liar • •", TWO),
    "as dots on a form": ("Name: Dov\nCliché: Guide\nRating: •••\nCliché: Liar\nRating: ••", {"Dov": [3, 2]}),
    "all with a d": ("*Ulla Brandt*\nDrover (d4), Haggler (d3), Cook (d1)\n\n*Dov*\nGuide (d3), Liar (d2)", TWO),
    **{
        f"creatures under {heading}": (f"# {heading}\n{BEASTS}", THREE)
        for heading in ("Monsters", "Creatures of the Pass", "Random Encounters", "Scene 2: The Ledge", "3. The Ledge")
    },
    "creatures under a place": (f"# The Ledge\n{BEASTS.replace('It butts', 'They butt')}", THREE),
    "in a column under a cast's heading": ("# Villains\nName: Dov\nGuide (3)\nLiar (2)\nCook (1)", {"Dov": [3, 2, 1]}),
    "in a column under a number": ("# 1. Dov\nGuide (3)\nLiar (2)\nCook (1)", {"Dov": [3, 2, 1]}),
    "with an aside": ("*Dov* (human, 54)\nA thin man.\nGuide (3), Liar (2)", {"Dov": [3, 2]}),
    "contents": (
        "# Contents\nThe Pass . . . . . . 2\nThe Ledge . . . . . . 3\nThe Hut . . . . . . 4\nMaps . . . . . . 6",
        {},
    ),
    "prices": ("# At the Trading Post\nSnowshoes\t4\nTent\t6\nDried Fish\t1\nMule\t30\nSled\t12", {}),
    "prices in brackets": ("# For Sale\nSnowshoes (4 gp), Tent (6 gp), Dried Fish (1 gp)", {}),
    "an example": ("A hero with a cliché such as Climber (3) or Goatherd (2) may roll to keep their feet.", {}),
    "dots between words": ("Wind • Snow • Rock • Ice •\n\nOnly the cold •••••••••••••••• and nothing more", {}),
}


def findings(text):
    return find([Document(pdf(OPENING + text)).page(1)])


@pytest.mark.parametrize("layout", CASTS)
def test_who_is_on_a_page(layout):
    text, cast = CASTS[layout]
    sheets = [read_sheets(f"Name: {one.name}\n{one.text}")[0] for one in findings(text).characters if one.is_sure]
    assert {one.name: [cliche.dice for cliche in one.cliches] for one in sheets} == cast


@pytest.mark.parametrize(
    "form", ["# Scene {}: {}\n", "*Scene {} - {}*\n", "Scene {}: {}\n", "*{}. {}.* ", "{}. {}: ", "*Area {}: {}*\n"]
)
def test_numbered_places_are_scenes_and_a_stat_block_is_not(form):
    places = ["The Cairn", "Frozen Ford", "Hut"]
    text = "".join(form.format(*one) + STORY for one in enumerate(places, 1)) + "*Dov*\nGuide (3), Liar (2)"
    scenes = [one for one in findings(text).scenes if one.is_sure]
    assert [one.title[-len(place) :] for one, place in zip(scenes, places, strict=True)] == places
    assert [one.cast for one in scenes] == [(), (), (0,)]


def test_dots_that_are_no_rating_stay_as_they_are():
    (dov,) = findings("*Dov*\nGuide •••, Liar••\nLucky Shots: ••\nNotes: Wind • Snow •").characters
    assert dov.text.startswith("Clichés: Guide (3), Liar (2)\n")
    assert "Lucky Shots: ••" in dov.text
    assert dov.text.endswith("Wind • Snow •")


def test_a_space_that_was_kerned_away_is_put_back_between_sentences():
    (scene,) = findings(f"# Scene 1: The Cairn\n{STORY}The door is shut.They knock.Why, see cairn.Text.").scenes
    assert scene.text.endswith("The door is shut. They knock. Why, see cairn.Text.")
