"""Finding characters on a book's pages. Every text is invented."""

import pytest
from printing import CELLAR, pdf

from risuskit.intake.pdf_process import Document
from risuskit.readers.book.characters import characters_in, stat_blocks_in
from risuskit.readers.book.passages import passages_of
from risuskit.readers.statblock.read import read_sheets

PROSE = """The ferry has not run since the spring, and the village has begun to wonder what became of it
and of the people who were on board when it left the landing for the last time in the fog.

"""


def passages(text):
    return passages_of([Document(pdf(PROSE + text)).page(1)])


def found(text):
    return characters_in(passages(text))


def sheet(character):
    (one,) = read_sheets(f"Name: Somebody\n{character.text}")
    return one


def cast(text):
    return {one.name: [cliche.dice for cliche in sheet(one).cliches] for one in found(text) if one.is_sure}


@pytest.mark.parametrize(
    "cliches",
    [
        "Rock and Roll (4), Royal Page (2)",
        "Smuggler (4, pumped), Cook [2]",
        "Smuggler {4}, Cook {2}",
        "Smuggler (3d8), Cook (2 dice)",
        "Smuggler 4, Cook 2",
        "Smuggler 4 Cook 3 Liar 2",
        "Smuggler: 4\nCook: 3\nLiar: 2",
        "Smuggler - 4\nCook - 3\nLiar - 2",
        "(4) Smuggler\n(3) Cook\n(2) Liar",
        "Keeper of Gate 12 (4), Loud, Wet and Cross (3)",
    ],
)
def test_cliches_are_read_as_they_are_in_a_paste(cliches):
    (pete,) = found(f"*Lucky Pete*\n{cliches}")
    assert (pete.name, pete.is_sure) == ("Lucky Pete", True)
    assert sheet(pete).cliches == read_sheets(f"Lucky Pete\n{cliches}")[0].cliches


def test_a_list_may_stand_in_one_pair_of_brackets():
    text = "*Old Bruin* (Bear 10, Find Food 6)\n\nMarsh Hen (Peck 2, Flap About 3)"
    assert cast(text) == {"Old Bruin": [10, 6], "Marsh Hen": [2, 3]}


def test_a_rating_that_a_paste_refuses_is_a_doubt_with_a_guess():
    (doubt,) = found("*Wren*\nScout (d4), Archer (d8)")
    assert (doubt.name, doubt.is_sure, doubt.text) == ("Wren", False, "Clichés: Scout (4), Archer (1d8)")


def test_the_name_may_be_far_from_the_list():
    story = "She has poled the ferry for forty years, and has never once been seen to get her feet wet.\n\n"
    assert cast(f"# Mother Sedge\n{story * 6}Pilot (4), Gossip (3), Eel Catcher (2)") == {"Mother Sedge": [4, 3, 2]}


@pytest.mark.parametrize(
    "text",
    [
        "Reed Rat: Biter (2)\nMud Hound: Tracker (3)\nHeron: Spearman (4)",
        "*Reed Rat (2)* - bites ankles\n*Mud Hound (3)* - follows\n*Heron (4)* - waits",
        "*Reed Rat*\nBiter (2)\n*Mud Hound*\nTracker (3)\n*Heron*\nSpearman (4)",
        "Reed Rat\tBiter\t2\nMud Hound\tTracker\t3\nHeron\tSpearman\t4",
        "Reed Rat - Biter (2)\nMud Hound - Tracker (3)\nHeron - Spearman (4)",
    ],
)
def test_short_entries_in_a_row_are_not_merged(text):
    assert cast(f"# Foes\n{text}") == {"Reed Rat": [2], "Mud Hound": [3], "Heron": [4]}


def test_several_characters_in_one_paragraph_are_not_merged():
    text = "Tam: Oarsman (4), Singer (2). Bess: Lookout (3), Thief (3)."
    assert cast(text) == {"Tam": [4, 2], "Bess": [3, 3]}


@pytest.mark.parametrize(
    "rows",
    [
        "Tam\tOarsman (4), Singer (2)\nBess\tLookout (3), Thief (3)",
        "Tam\tOarsman (4)\tSinger (2)\nBess\tLookout (3)\tThief (3)",
        "Tam\tOarsman 4\tSinger 2\nBess\tLookout 3\tThief 3",
    ],
)
def test_characters_in_a_table(rows):
    assert cast(f"*Who*\t*What they do*\n{rows}") == {"Tam": [4, 2], "Bess": [3, 3]}


def test_creatures_in_a_sentence():
    text = (
        "Under the landing there lives a *Giant Pike (5)* that has eaten the rope.\n\nOn the bank wait Bog Imps (2) x3."
    )
    assert [(one.name, one.count, one.is_sure) for one in found(text)] == [
        ("Giant Pike", 1, True),
        ("Bog Imps", 3, True),
    ]


def test_a_sentence_may_give_a_name_and_a_list():
    (osric,) = found("Osric Vane is a Toll Keeper (4), Miser (3) and Coward (2).")
    assert (osric.name, osric.is_sure) == ("Osric Vane", True)
    assert [one.name for one in sheet(osric).cliches] == ["Toll Keeper", "Miser", "Coward"]


@pytest.mark.parametrize("joint", [" - ", ": ", "\n"])
def test_each_cliche_may_have_its_own_description(joint):
    lines = ["Pilot (4)", "She knows every shoal."], ["Gossip (3)", "She hears it all."], ["Cook (2)", "It is eels."]
    (sedge,) = found("# Mother Sedge\n" + "\n".join(map(joint.join, lines)))
    assert (sedge.name, [one.dice for one in sheet(sedge).cliches]) == ("Mother Sedge", [4, 3, 2])
    assert "She hears it all." in sheet(sedge).notes


@pytest.mark.parametrize("line", ["*{}*\n", "*{}* - She is good at it.\n\n", "{}: she does it well. "])
def test_a_cliche_of_a_real_character_is_not_another_character(line):
    text = "".join(map(line.format, ["Pilot (4)", "Gossip (3)", "Eel Catcher (2)"]))
    assert cast(f"# Mother Sedge\n{text}") == {"Mother Sedge": [4, 3, 2]}
    assert sheet(found(f"# Mother Sedge\n{text}")[0]).notes.count(" it") == text.count(" it")


@pytest.mark.parametrize(
    "text",
    [
        "# Teams\nFor example, if a Viking (4) and a Poet (2) team up, only the Viking rolls all of his dice.",
        "# Prices\nRope (1)\t5 gold\nLantern (2)\t12 gold\nHarpoon (3)\t40 gold",
        "# Prices\nRope (1) - $5\nLantern (2) - $12\nHarpoon (3) - $40",
    ],
)
def test_examples_and_prices_are_only_doubts(text):
    doubts = found(text)
    assert not any(one.is_sure for one in doubts)
    assert sum(len(sheet(one).cliches) for one in doubts) == text.count("(")


@pytest.mark.parametrize("line", ["{} ........ {}", "{} {}", "{}\t{}", "{} ({})"])
def test_the_contents_are_nobody(line):
    pages = {"The Landing": 2, "The Crossing": 3, "The Far Bank": 5, "The Mill": 5, "Going Home": 6}
    assert cast("# Contents\n" + "\n".join(line.format(*one) for one in pages.items())) == {}


def test_a_label_or_a_tagline_is_not_the_name():
    text = "# Mother Sedge\nQueen of the Shallows\n*Appearance:* Damp\n*Skills:*\nPilot (4), Gossip (3)"
    (sedge,) = found(text)
    assert (sedge.name, sedge.other_names[0]) == ("Mother Sedge", "Queen of the Shallows")


def test_a_character_keeps_their_fields():
    text = """# Mother Sedge
She poles the ferry.
Clichés: Pilot (4), Gossip (3); Lucky Shots: 3
Hook:
Cannot swim
Gear: Boathook (Wound 1), Lamp
Sidekick: Pip, Otter (2)
# The Far Bank
Tools: none of hers"""
    (sedge, span), *others = stat_blocks_in(passages(text))
    one = sheet(sedge)
    assert (one.description, one.hooks, one.lucky_shots.full) == ("She poles the ferry.", ("Cannot swim",), 3)
    assert ([gear.name for gear in one.gear], len(one.sidekicks), one.tools) == (["Boathook", "Lamp"], 1, "")
    assert (span, others) == (range(1, 8), [])


def test_a_field_that_cannot_be_read_is_kept_as_words():
    (sedge,) = found("*Mother Sedge*\nPilot (4), Gossip (3)\nHook: Cannot swim\nCounters: more eels than sense")
    assert sheet(sedge).hooks == ("Cannot swim",)
    assert "more eels than sense" in sheet(sedge).notes


def test_a_doubtful_block_is_sure_in_a_book_that_prints_others_so():
    doubtful = "Nan - Idler 2, Cook 3\n"
    others = "".join(f"{name} - Oarsman (4), Singer (3), Cook (3)\n" for name in ("Tam", "Bess", "Hob"))
    assert (cast(doubtful), cast(others + doubtful).get("Nan")) == ({}, [2, 3])


RULES = "# How to Play\nIn this game you roll dice for your cliché, and the rules say what your character may do.\n\n"


@pytest.mark.parametrize("mark", ["({})", "[{}]", "{})", "{}]"])
def test_the_numbers_of_a_list_are_not_ratings(mark):
    steps = enumerate(["Choose a Boat", "Hire a Crew", "Cast Off"], 1)
    assert found("\n\n".join(f"{mark.format(n)} {step}" for n, step in steps)) == []


@pytest.mark.parametrize(
    ("text", "name", "count"), [("Bog Imps x4 (2)", "Bog Imps", 4), ("3 Eel Squads (2)", "Eel Squads", 3)]
)
def test_a_count_is_not_part_of_a_name(text, name, count):
    (one,) = found(f"*{text}*")
    assert (one.name, one.count, sheet(one).cliches[0].name) == (name, count, name)


def test_a_lone_cliche_is_a_creature_in_an_adventure_and_a_doubt_in_rules():
    text = "# Further On\nThe reeds grow tall by the water, and not much moves among them.\n\nthere is a Giant Pike (5)"
    story = "The party will find the landing here, where the heroes will be seen as they come.\n\n"
    assert (cast(story * 3 + text), cast(RULES * 3 + text)) == ({"Giant Pike": [5]}, {})


def test_an_example_of_play_is_nobody():
    turns = [f"Turn {n}. Tam is Oarsman ({5 - n}). Bess is Oarsman ({n % 3 + 1}). They row on." for n in range(1, 5)]
    assert cast(RULES + "# A Race\n" + "\n\n".join(turns)) == {}


def test_a_list_of_gear_is_nobody():
    gear = "LIGHT ARMOUR (1)\nIt is quilted.\n\nHEAVY ARMOUR (3)\nIt sinks.\n\nHarpoon (2), cost: a week's pay"
    assert cast(f"{RULES}# At the Chandler's\n{gear}") == {}


def test_the_name_is_at_the_top_of_the_block_and_not_an_item_in_it():
    block = "{}\nSpeed: slow\n1 Brass Bell\n2 Long Oars\nFloat (4), Ram (3), Turn (2)\n\n"
    assert list(cast("".join(map(block.format, ["Grey Heron", "Mud Lark"])))) == ["Grey Heron", "Mud Lark"]


def test_a_sample_character_has_their_own_name():
    assert cast("*Sample Character: Wren Tully*\nClichés: Scout (4), Archer (2)") == {"Wren Tully": [4, 2]}


def test_a_heading_above_a_name_is_not_the_name():
    characters = characters_in(passages_of([Document(pdf(CELLAR)).page(1)]))
    assert [one.name for one in characters if "Keeper of Keys" in one.text] == ["Old Mother Bung"]


@pytest.mark.parametrize("opening", ["At her whistle", "If they linger", "Behind the door", "Suddenly"])
def test_the_opening_of_a_sentence_is_not_a_name(opening):
    [rat] = found(f"{opening}, a Wharf Rat (2) drops from the rafters onto whoever is tallest.")
    assert (rat.name, opening in rat.other_names) == ("Wharf Rat", False)


def test_a_mark_covers_the_name_and_the_cliches():
    *_, name, cliches = printed = passages("*Lucky Pete*\nSmuggler (4), Cook (2)")
    ((place,),) = [one.places for one in characters_in(printed)]
    assert [place.holds(word.place) for word in (printed[0].words[0], *name.words, *cliches.words)] == [False] + [
        True
    ] * 6


def test_a_paragraph_of_doubts_is_not_copied_into_each():
    doubts = found("\n".join(f"if a player rolls for cook number {n} (3) - all is well, and so on." for n in range(40)))
    assert sum(len(sheet(one).cliches) for one in doubts) == 40
    assert sum(len(one.text) for one in doubts) < 40 * 200


def test_any_suggestion_can_be_read():
    odd = "(3) (3) (3)\n\nCook (2), Cook (2), LP (4), Hook: (5]\n\n(0) and (999) or (4d7), (1-3) [2] *x* (2)x0"
    assert all(sheet(one).cliches and one.name for one in found(odd))
