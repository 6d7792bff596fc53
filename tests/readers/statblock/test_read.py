"""Each form that people write, in cases other than the sample's. The expected readings are model-labelled."""

import textwrap

import pytest

from risuskit import limits
from risuskit.limits import LINES
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.sheet import Sheet, SheetCliche, SheetGear, SheetQuest, Stock
from risuskit.refusal import Refusal


def brief(text):
    """`Bob: Viking 4|Poet 3 // Al: Cook 2`"""
    return " // ".join(
        f"{sheet.name}: " + "|".join(f"{cliche.name} {cliche.dice}" for cliche in sheet.cliches)
        for sheet in read_sheets(text)
    )


def one(text):
    (sheet,) = read_sheets(text)
    return sheet


@pytest.mark.parametrize(
    "text",
    [
        "Bob: Sea Wolf (4), Poet (3)",
        "Bob:Sea Wolf(4),Poet(3)",
        "Bob: Sea Wolf (4); Poet (3).",
        "Bob: Sea Wolf (4) and Poet (3)",
        "Bob: Sea Wolf (4), and Poet (3)",
        "Bob: Sea Wolf (4) & Poet (3)",
        "Bob: Sea Wolf (4) Poet (3)",
        "Bob: Sea Wolf (4) / Poet (3)",
        "Bob: Sea Wolf (4) | Poet (3)",
        "Bob: Sea Wolf (4) • Poet (3)",
        "Bob: Sea Wolf (4) - Poet (3)",
        "Bob: Sea Wolf (4). Poet (3).",
        "Bob: Sea Wolf (4 ), Poet ( 3 )",
        "Bob: Sea Wolf (4D6), Poet (3W6)",
        "Bob: Sea Wolf (4 dice), Poet (3 dés)",
        "Bob: Sea Wolf (4d), Poet (3 d6)",
        "Bob: Sea Wolf 4d, Poet 3d6",
        "Bob: Sea Wolf 4 dice, Poet 3 dice",
        "Bob: Sea Wolf 4, Poet 3",
        "Bob: Sea Wolf 4 Poet 3",
        "Bob: Sea Wolf 4 and Poet 3.",
        "Bob: Sea Wolf - 4, Poet - 3",
        "Bob: Sea Wolf: 4, Poet: 3",
        "Bob: Sea Wolf = 4; Poet = 3",
        "Bob: Sea Wolf (4), Poet 3",
        "Bob: Sea Wolf 4, Poet [3]",
        "Bob: 4 Sea Wolf, 3 Poet",
        "Bob: (4) Sea Wolf (3) Poet",
        "Bob: 1. Sea Wolf (4) 2. Poet (3)",
        "Bob：Sea Wolf（４），Poet［３］",
        "Bob - Sea Wolf (4), Poet (3)",
        "Bob — Sea Wolf (4), Poet (3)",
        "Bob (Sea Wolf 4, Poet 3)",
        "Bob [Sea Wolf (4), Poet (3)]",
        "Bob\tSea Wolf (4), Poet (3)",
        "Bob. Clichés: Sea Wolf (4), Poet (3)",
        "Name: Bob, Clichés: Sea Wolf (4), Poet (3)",
        "Bob: A big man. Sea Wolf (4), Poet (3)",
        "Bob\nSea Wolf (4)\n\n\nPoet (3)",
        "Bob\n\nSea Wolf 4\n\nPoet 3",
        "Bob\nSea Wolf: (4)\nPoet: (3)",
        "Bob\nSea Wolf:4\nPoet:3",
        "Bob\nSea Wolf\t4\nPoet\t3",
        "Bob\nSea Wolf....4\nPoet . . . . . 3",
        "Bob\nSea Wolf……(4)\nPoet ____ 3",
        "Bob\nSea Wolf\n(4)\nPoet\n(3)",
        "Bob\nSea Wolf\n4\nPoet\n3",
        "Bob\n(4) Sea Wolf\n(3) Poet",
        "Bob\n4d6 Sea Wolf\n3d6 Poet",
        "Bob\n4 - Sea Wolf\n3 - Poet",
        "Bob\n4: Sea Wolf\n3: Poet",
        "Bob\n1) Sea Wolf 4\n2) Poet 3",
        "Bob\na) Sea Wolf (4)\nb) Poet (3)",
        "Bob\n-Sea Wolf (4)\n-Poet (3)",
        "Bob\no Sea Wolf (4)\no Poet (3)",
        "Bob\nSea Wolf (4): boats, axes\nPoet (3): odes",
        "Bob\nSea Wolf (4) - can beat a Guard (3) at cards\nPoet (3)",
        "Bob\nSea Wolf (4) good with boats\nPoet (3) rhymes a bit",
        "Bob\nSea Wolf (4) - boats, Poet (3) - odes",
        "Bob\nSea Wolf (4, boats), Poet (3)",
        "Bob\nSea Wolf 4 (boats), Poet 3 (odes)",
        "Bob\nSea Wolf (4)\nSails anything that floats\nPoet (3)\nRhymes when drunk",
        "Bob\nCliché 1: Sea Wolf (4)\nCliché 2: Poet (3)",
        "Bob\nClichés (7 dice): Sea Wolf (4), Poet (3)",
        "Bob\nCLICHÉS\nSea Wolf (4)\nPoet (3)",
        "Bob\nClichés - Sea Wolf (4), Poet (3)",
        "Bob\nCliche\u0301s: Sea Wolf (4), Poet (3)",
        "Bob\nThe Terror of the Fjords\nSea Wolf (4), Poet (3)",
        "Bob\nHome Town: Upper Little Snoring\nSea Wolf (4), Poet (3)",
        "Bob\nPlayer: Sam\nGold: 5\nSea Wolf (4), Poet (3)\nSpells: Fireball (3)",
        "Bob\n===\nSea Wolf (4), Poet (3)",
        "nome: Bob\nclichè: Sea Wolf (4) e Poet (3)",
        "ИМЯ: Bob\nКЛИШЕ: Sea Wolf (4) и Poet (3)",
        "Imię: Bob\nKlisze: Sea Wolf (4) i Poet (3)",
        "Name: Bob\nTalents: Sea Wolf (4), Poet (3)",
        "Bob\nTalents: Sea Wolf (4), Poet (3)",
        "Bob\nDescription: Tall.\nFähigkeiten: Sea Wolf (4), Poet (3)",
        "Bob\nSea Wolf (4), Poet (3)\nSkills: rowing, rhyming",
        "Bob\nKliseet: Sea Wolf (4) ja Poet (3)",
        "Bob: Sea Wolf (4), Poet (3) № 40",
        "Bob: Sea Wolf (4), Poet (3) 83 µm, № 58",
        "Bob\nSea Wolf (4), Poet (3) Mostly Odes\nLucky Shots: 3",
        "Bob: Sea Wolf (4), Poet (3), see page 12",
        "Bob: Sea Wolf (4), Poet (3). p. 4",
        "Bob: Sea Wolf (4), Poet (3) = 7 dice",
        "Bob: Sea Wolf (4), Poet (3)\n\nClimbing the wall: TN 15",
        "Bob (7 dice)\nSea Wolf (4), Poet (3)",
        "Bob\nSea Wolf (4)\nPoet (3)\nStrength: 14\nFavourite Number: 7",
        "Bob\nSea Wolf....4\nPoet....3\nLucky Shots....3",
        "====== Bob ======\n  * Sea Wolf (4)\n  * //Poet// (3)",
        "Name:\nBob\nClichés:\nSea Wolf (4), Poet (3)",
        "## Bob\n### Clichés\n* **Sea Wolf** (4)\n* _Poet_ (3)",
        "**Bob** Sea Wolf (4), Poet (3)",
        "**Bob:** Sea Wolf **(4)**, Poet \\[3\\]",
        "**Bob**\n**Sea Wolf (4)**\n**Poet (3)**",
        "> Bob\n> Sea Wolf (4), Poet (3)",
        "```text\nBob\nSea Wolf (4), Poet (3)\n```",
        "[Bob](https://example.org/bob): Sea Wolf (4), Poet (3)",
        "# Bob\n| Cliché | Dice |\n|---|--:|\n| Sea Wolf | 4 |\n| Poet | 3 |",
        "| Name | Clichés |\n|---|---|\n| Bob | Sea Wolf (4), Poet (3) |",
        "== Bob ==\n* [[Vikings|Sea Wolf]] (4)\n* ''Poet'' (3)",
        "== Bob ==\n# Sea Wolf (4)\n# Poet (3)",
        "[quote=Sam][size=150][B]Bob[/B][/size]\n[color=red]Sea Wolf[/color] (4), Poet (3)[/quote]",
        "[b]Bob[/b]\n[list][*]Sea Wolf (4)[*]Poet (3)[/list]",
        "<b>Bob</b><br>Sea Wolf (4), Poet (3)",
        "Bob\rSea Wolf (4)\rPoet (3)\r",
        "B\x00o\u202eb\x1b[31m: Sea\u200b Wolf (4), Po\x07et (3)",
    ],
)
def test_the_many_ways_to_write_bob(text):
    assert brief(text) == "Bob: Sea Wolf 4|Poet 3"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Monster (6)", "None: Monster 6"),
        ("monster 6", "None: monster 6"),
        ("Horde (100)", "None: Horde 100"),
        ("bob\nviking (4), poet (3)", "bob: viking 4|poet 3"),
        ("bob the viking: viking 4", "bob the viking: viking 4"),
        ("the man with no name: gunslinger (4)", "the man with no name: gunslinger 4"),
        ("Dragoon 2: Soldier (3)", "Dragoon 2: Soldier 3"),
        ("Dragoon 2: Soldier 3", "Dragoon 2: Soldier 3"),
        ("Dragoon 2\nSoldier (3)", "Dragoon 2: Soldier 3"),
        ("Dragoon 1\nSoldier (3)\nDragoon 2\nSoldier [3]", "Dragoon 1: Soldier 3 // Dragoon 2: Soldier 3"),
        ("Unit 734\nRobot (3)", "Unit 734: Robot 3"),
        ("R2-D2: Droid (4)\nC-3PO\nButler (3)", "R2-D2: Droid 4 // C-3PO: Butler 3"),
        ("007: Spy (4)", "007: Spy 4"),
        ("=SUM(A1): Clerk (2)", "=SUM(A1): Clerk 2"),
        ("<script>alert</script>: Clerk (2)", "<script>alert</script>: Clerk 2"),
        ("Captain Hook: Pirate (4)\nDr. Hook: Singer (3)", "Captain Hook: Pirate 4 // Dr. Hook: Singer 3"),
        ("Hook: Pirate (4)\nSmee: Bosun (3)", "Hook: Pirate 4 // Smee: Bosun 3"),
        ("Acolyte: Priest (2)\nShock: Mage (3)", "Acolyte: Priest 2 // Shock: Mage 3"),
        ("Guard (Night Shift): Watchman (2)", "Guard (Night Shift): Watchman 2"),
        ("Sammy Davis Jr.\nSinger (4)", "Sammy Davis Jr.: Singer 4"),
        ("Rank (3), Shock Trooper (3), Armour [2]", "None: Rank 3|Shock Trooper 3|Armour 2"),
        ("Bob: Shock Trooper 3, Energy Vampire 2", "Bob: Shock Trooper 3|Energy Vampire 2"),
        ("Bob: Agent 47 (3), Area 51 Guard (2)", "Bob: Agent 47 3|Area 51 Guard 2"),
        ("Bob: 3 Time Champion (3), Sergeant (2nd) (2)", "Bob: 3 Time Champion 3|Sergeant (2nd) 2"),
        ("Bob: Veteran of Rocroi (1643) (3), Class of 1999 (2)", "Bob: Veteran of Rocroi (1643) 3|Class of 1999 2"),
        ("Bob: Viking (4), Wizard: Fire (2)", "Bob: Viking 4|Wizard: Fire 2"),
        ("Bob: Viking (4), El Matador (2), y Cook (1)", "Bob: Viking 4|El Matador 2|Cook 1"),
        ("Bob: Archer (3), Crossbows (+2), Cook (2)", "Bob: Archer 3|Cook 2"),
        ("Bob\nHe was born in 1648\nViking (4)\nMarried in Leeds (1670)", "Bob: Viking 4"),
        ("Bob\nViking 4\nborn in 1648\nHe is 45.", "Bob: Viking 4"),
        ("Bob (1618-1648)\nViking (4)", "Bob (1618-1648): Viking 4"),
        ("Bob\nViking (4)\nTools:\n- Arrows (20)\n- Torches (3)", "Bob: Viking 4"),
        ("Bob\nViking (4)\nHook: He owes the\nDuke (5) a favour.", "Bob: Viking 4"),
        ("Bob\nViking (4)\nArmour: Chain Mail (2)", "Bob: Viking 4"),
        ("Bob\nClichés:\nWizard: Fire (3)\nWizard: Ice (2)", "Bob: Wizard: Fire 3|Wizard: Ice 2"),
        ("Bob\nWizard - Fire (3), Cook (2)", "Bob: Wizard - Fire 3|Cook 2"),
        ("Bob\nThe best damn pilot in the fleet (4).\nCook (2).", "Bob: The best damn pilot in the fleet 4|Cook 2"),
        ("Bob: he who walks behind (4), Page 2", "Bob: he who walks behind 4|Page 2"),
        ("Bob\nHeight 6, Weight 180\nViking (4)\nLucky Shots\nPoet (2)", "Bob: Viking 4|Poet 2"),
        ("Dark Magic\nWizard (3)\nMonsters: Biter (2)", "Dark Magic: Wizard 3 // Monsters: Biter 2"),
        ("Bob: Viking (4)\n, Hook: Vain", "Bob: Viking 4"),
        ("Al - Cook (3)\nBo - Spy (2)", "Al: Cook 3 // Bo: Spy 2"),
        ("The Crew\n- Al - Cook (3), Nun (1)\n- Bo - Spy (2)", "Al: Cook 3|Nun 1 // Bo: Spy 2"),
        ("Wizard - Fire (3)\nWizard - Ice (2)", "None: Wizard - Fire 3|Wizard - Ice 2"),
        ("Wizard - Fire (3)", "None: Wizard - Fire 3"),
        ("The Cellar\nRat: Biter (2)", "Rat: Biter 2"),
        ("Ship's Crew\nAl: Cook (3)\nBo: Spy (2)", "Al: Cook 3 // Bo: Spy 2"),
        ("Al\nCook (3)\nUnit 734\nRobot (3)", "Al: Cook 3 // Unit 734: Robot 3"),
        ("Viking (4)\n\nTroll (3)", "None: Viking 4 // None: Troll 3"),
        ("Bob: Cook (2), .45 Marksman (2)", "Bob: Cook 2|.45 Marksman 2"),
        ("Al: Cook (3)\nBo: Cook (2)\nCy: Cook 1", "Al: Cook 3 // Bo: Cook 2 // Cy: Cook 1"),
        ("Al\nCook 3\nSpy 2\nBo\nCook 2\n\nCy\nCook (1)", "Al: Cook 3|Spy 2 // Bo: Cook 2 // Cy: Cook 1"),
        ("Cook (3), Spy (2)\n\nCook (2), Nun (1)", "None: Cook 3|Spy 2 // None: Cook 2|Nun 1"),
        ("- Al\n  - Cook (3)\n- Bo\n  - Spy (2)", "Al: Cook 3 // Bo: Spy 2"),
        ("Al\nHook: Shy\nClichés: Cook (3)\nBo\nHook: Loud\nClichés: Spy (2)", "Al: Cook 3 // Bo: Spy 2"),
        ("Al: Cook (3)\nHook: What he lives for\nBo\nSpy (2)", "Al: Cook 3 // Bo: Spy 2"),
    ],
)
def test_names_and_cliches_are_told_apart(text, expected):
    assert brief(text) == expected


@pytest.mark.parametrize("width", range(24, 110, 3))
def test_a_roster_reads_the_same_wrapped_at_any_width(width):
    lines = [
        "Wilhelmina Stoat",
        "Description: A tall woman of 52 who ran the ferry until the flood of 1893 took it away.",
        "Clichés: Retired River Pilot (4), Keeper of the Last Lighthouse on the Coast [3], Loud, Tuneless Singer (2)",
        "Hook: Will not cross running water, whatever the reward may be.",
        "Old Tom",
        "Poacher (4) (snares, ferrets and night walks), Teller of Tall Tales (3d8), Cook (1), LP 12, Lucky Shots 3",
        "",
        "Jessamy Crake: Travelling Tooth Puller (3), Card Sharp (3), Friend to All Horses (2)",
    ]
    wrapped = "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in lines)
    assert read_sheets(wrapped) == read_sheets("\n".join(lines))


ADVENTURE = """\
THE MILL AT GALLOW END
An adventure for 3-5 players (2019)

Scene 1: The Road
It is the autumn of 1648. The miller has three (3) daughters, and
none of them has been seen since day 2.
3 riders wait at the bridge.

Captain Voss
A thin man with a thinner smile.
Clichés: Road Agent (4), Duellist (3)
Hook: Vain

If the players fight, he calls a Troll (4) who hates goats. Spotting
the ambush is Target Number 10.

Page 2

Room 3
The cellar holds a Rat (1), a Bat (1) and a Toad (2).

Dramatis Personae

Mother Agnes
Description: She has outlived 4 husbands.

Midwife (4)
Poisoner [2]

Treasure: 50 crowns

Bandit x4: Cutthroat (2)

The End
"""


def test_an_adventure_yields_its_characters_and_loses_no_prose():
    assert brief(ADVENTURE) == (
        "Captain Voss: Road Agent 4|Duellist 3 // Mother Agnes: Midwife 4|Poisoner 2 // Bandit: Cutthroat 2"
    )
    kept = repr(read_sheets(ADVENTURE))
    for words in ("GALLOW END", "three (3) daughters", "3 riders", "Troll (4)", "Page 2", "Toad (2)", "50 crowns"):
        assert words in kept


def test_thatchers_one_line_gives_every_ironsides_field():
    sheet = one("Thatcher: Soldier (4), Poet [1], LP 17, Armour 3, Soft 1, Wound 1, Shock 1, Bonus 1")
    assert sheet.cliches == (SheetCliche("Soldier", 4), SheetCliche("Poet", 1, double_pump=True))
    expected = {"life": 17, "armour": 3, "soft": 1, "wound": 1, "shock": 1, "bonus": 1}
    assert sheet.numbers == {field: Stock(number, number) for field, number in expected.items()}


@pytest.mark.parametrize(
    ("text", "field", "left", "full"),
    [
        (", LP 9/17", "life", 9, 17),
        ("\nLife Points: 12", "life", 12, 12),
        ("\n\nlife points (12)", "life", 12, 12),
        (", LP -2/17", "life", -2, 17),
        (" LP17", "life", 17, 17),
        (", armor 0/3", "armour", 0, 3),
        ("\nArmour - 2", "armour", 2, 2),
        (", Bonus +1", "bonus", 1, 1),
        (", Age 45", "age", 45, 45),
        ("\nAge: 45 years old", "age", 45, 45),
    ],
)
def test_a_field_with_a_bare_number_is_never_a_cliche(text, field, left, full):
    assert one(f"Bob: Soldier (4){text}") == Sheet(
        "Bob", (SheetCliche("Soldier", 4),), numbers={field: Stock(left, full)}
    )


def test_a_sorcerer_or_spirit_needs_no_cliche():
    assert read_sheets("Aleister: Rank 1, Wards 2\nImp\nEnergy 3") == [
        Sheet("Aleister", numbers={"rank": Stock(1, 1), "wards": Stock(2, 2)}),
        Sheet("Imp", numbers={"energy": Stock(3, 3)}),
    ]


@pytest.mark.parametrize("name", ["Dragoon x3: ", "Dragoon x3\n", "Dragoon (×3): ", "3x Dragoon: ", "Dragoon X 3\n"])
def test_three_dragoons(name):
    assert one(f"{name}Soldier (3)") == Sheet("Dragoon", (SheetCliche("Soldier", 3),), count=3)


def test_a_slash_gives_lost_dice_or_usable_dice():
    assert one("Soldier (3/4d8), Poet [2/3], Pikeman (5/4), Cook (0/2), Monk (2/5/4)").cliches == (
        SheetCliche("Soldier", 4, 8, current=3),
        SheetCliche("Poet", 3, double_pump=True, current=2),
        SheetCliche("Pikeman", 5, usable=4),
        SheetCliche("Cook", 2, current=0),
        SheetCliche("Monk", 5, current=2, usable=4),
    )


@pytest.mark.parametrize("before", [", ", "\n", "\n\n- "])
@pytest.mark.parametrize(
    ("text", "left"),
    [
        *((f"Lucky Shots{mark}", 3) for mark in (" 3", ": 3", " x3", " ×3", " (3)", " [3]", " 3/3", " [][][]")),
        *((f"LUCKY SHOTS: {mark}", 3) for mark in ("☐☐☐", "○ ○ ○", "O O O", "ooo", "( ) ( ) ( )", "●●●", "0 0 0")),
        *((f"Lucky Shots: {mark}", 2) for mark in ("2/3", "2 of 3", "[x] [ ] [ ]", "☒☐☐", "●●○")),
        ("3 Lucky Shots", 3),
        ("Glückstreffer: 3", 3),
    ],
)
def test_lucky_shots(before, text, left):
    assert one(f"Bob: Viking (4){before}{text}") == Sheet(
        "Bob", (SheetCliche("Viking", 4),), lucky_shots=Stock(left, 3)
    )


@pytest.mark.parametrize(
    "text",
    [
        "Questing Dice (5): The Grail",
        "Questing Dice: The Grail (5)",
        "Questing Dice (The Grail): 5",
        "Questing Dice: 5 (The Grail)",
        "Questing Dice - The Grail [] [] [] [] []",
        "Dés de quête : The Grail (5)",
    ],
)
def test_questing_dice_are_not_a_cliche(text):
    quests = (SheetQuest("The Grail", Stock(5, 5)),)
    assert one(f"Bob: Viking (4)\n{text}") == Sheet("Bob", (SheetCliche("Viking", 4),), quests=quests)


@pytest.mark.parametrize(
    "text",
    [
        "\nSidekick: Rex: Hound (2), Thief (1)",
        ", Sidekick: Rex (Hound 2, Thief 1)",
        '\nSidekick: "Rex" [Hound (2), Thief (1)]',
        "\nShield-Mate: Rex - Hound (2), Thief (1)",
        "\nSidekick: Rex\n- Hound (2)\n- Thief (1)",
        "\n\nSidekick: Rex\nClichés: Hound (2), Thief (1)",
        "\nSidekick:\nRex\nHound (2), Thief (1)",
        "\nSidekick (Rex): Hound (2), Thief (1)",
        "\nSidekick Rex: Hound (2), Thief (1)",
    ],
)
def test_a_sidekicks_cliches_are_its_own(text):
    rex = Sheet("Rex", (SheetCliche("Hound", 2), SheetCliche("Thief", 1)))
    assert one(f"Bob: Viking (4){text}\nHook: Vain") == Sheet(
        "Bob", (SheetCliche("Viking", 4),), hooks=("Vain",), sidekicks=(rex,)
    )


def test_a_sidekick_without_dice_takes_nothing_from_its_owner():
    assert brief("Bob\nSidekick: a dog\nClichés: Viking (4)") == "Bob: Viking 4"


def test_a_one_liner_may_go_on_after_its_hook():
    sheet = one("Bob: Viking (4), Hook: Vain, LP 12, Lucky Shots 3")
    assert (sheet.hooks, sheet.numbers, sheet.lucky_shots) == (("Vain",), {"life": Stock(12, 12)}, Stock(3, 3))


def test_labels_under_a_later_heading_are_not_the_characters():
    sheet = one("Bob: Viking (4)\n\nThe Old Mill\nDescription: Damp.")
    assert (sheet.description, sheet.notes) == ("", "The Old Mill\nDescription: Damp.")


def test_gear_is_read_and_tools_are_free_text():
    sheet = one(
        "Bob: Thief (3)\nGear: Claymore (Wound 1, Shock 1, melee), Helmet,\nLockpicks (Bonus 1, for Thief)\n"
        "Tools: Arrows (20), Bonus 1"
    )
    assert sheet.gear == (
        SheetGear("Claymore", {"wound": 1, "shock": 1}, ("melee",)),
        SheetGear("Helmet"),
        SheetGear("Lockpicks", {"bonus": 1}, ("for Thief",)),
    )
    assert (sheet.tools, sheet.numbers) == ("Arrows (20), Bonus 1", {})


def test_text_goes_to_its_field_and_the_rest_to_the_notes():
    sheet = one(
        "Bob\nDescription: Tall and\nwet.\nViking (4) - boats\nStar Sign: Leo\nHooks:\n- Vain\n- Poor\n"
        "Tale: Born at sea.\n\nHe likes cats."
    )
    assert (sheet.description, sheet.hooks, sheet.tale) == ("Tall and wet.", ("Vain", "Poor"), "Born at sea.")
    assert (sheet.cliches[0].note, sheet.notes) == ("boats", "Star Sign: Leo\nHe likes cats.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Viking (0)", "from 1 to 100"),
        ("Viking (101)", "from 1 to 100"),
        ("Viking (9999999)", "from 1 to 100"),
        pytest.param(f"Viking ({'9' * 5000})", "from 1 to 100", id="5000 digits"),
        ("Viking (1500), Poet (3)", "from 1 to 100"),
        ("Viking 500, Poet 3", "from 1 to 100"),
        ("Poet 500", "some other number"),
        ("Viking (4), Poet 40", "some other number"),
        ("Al: Spy (4); Bo: Nun (2)", "new character"),
        ("Viking (3), Armour -1/2", "negative"),
        ("Viking (3), Lucky Shots (-1/2)", "negative"),
        ("Viking (-2)", "negative"),
        ("Viking (3), LP -2", "negative"),
        ("Viking (3d7)", "no such die"),
        ("Viking (d8)", "no number of dice"),
        ("Viking (3.5), Poet (2)", "no rating that can be read"),
        ("Viking (3d6+1), Poet (2)", "no rating that can be read"),
        ("Viking (four), Poet (2)", "no rating that can be read"),
        ("Viking (), Poet (2)", "no rating that can be read"),
        ("Viking (4], Poet (2)", "do not match"),
        ("Viking (4, Poet (2)", "not matched"),
        ("Poet (2), Viking (4", "no rating that can be read"),
        ("Viking (4) (3)", "second rating"),
        ("Viking (4), (3)", "no cliché"),
        ("Viking 4, Poet (3)", "brackets"),
        ("Viking (4), viking (2)", "twice"),
        ("Viking (4), LP 3, LP 4", "twice"),
        ("Viking (4), LP 1001", "limit"),
        ("Viking (4), LP 18/17", "more left"),
        ("Goblins (3): Sneak (2)", "x3"),
        ("Goblin x0: Sneak (2)", "count"),
        ("Goblin x2001: Sneak (2)", "count"),
        ("Name: Al", "no cliché"),
        ("Clichés: Spy, Nun\n\nCy\nNun (2)", "No ratings"),
        ("Gear: Axe (Wound 1", "not closed"),
        pytest.param("A" * 201 + ": Viking (4)", "too long", id="long name"),
        pytest.param("A" * 201 + " (4)", "too long", id="long cliché"),
        pytest.param(", ".join(f"Job{n} (1)" for n in range(101)), "limit", id="101 clichés"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, cause):
    with pytest.raises(Refusal, match=f"^Line 3: .*{cause}") as refused:
        read_sheets(f"Bob\nCook (1)\n{text}")
    assert len(str(refused.value)) < 250


def test_a_refusal_counts_the_lines_that_were_wrapped():
    with pytest.raises(Refusal, match=r"^Line 4: "):
        read_sheets("Bob\n\nViking (4), Bad\nPoet (0)")


@pytest.mark.parametrize("text", ["", " \n\ufeff", "Bob", "He was born in 1648.", "Bob (1648)", "LP 12", "(4)", "4"])
def test_text_with_no_character_is_refused(text):
    with pytest.raises(Refusal, match=r"^Line 1: "):
        read_sheets(text)


def test_an_unknown_label_under_a_name_could_be_a_name_itself():
    with pytest.raises(Refusal, match=r'^Line 2: "Forte" could label the clichés of "Bob"'):
        read_sheets("Bob\nForte: Viking (4)")


def test_status_is_dropped_only_where_it_closes_a_sheet():
    assert one("Bob\nClichés: Viking (4)\nAs things stand: out; Gloom (2)\nIn their stores: Herbs 5").notes == ""
    assert one("Bob\nClichés: Viking (4)\nStatus: Jarl").notes == "Status: Jarl"


def test_too_many_lines_are_refused():
    with pytest.raises(Refusal, match=r"limit is .* lines"):
        read_sheets("Viking (4)" + "\na" * LINES)


def test_too_much_text_is_refused():
    with pytest.raises(Refusal, match="limit"):
        read_sheets("Viking (4)" + " " * limits.TEXT)
