"""Names and clichés as people write them, in cases other than the sample's. The expected readings are model-labelled."""

import textwrap

import pytest
from stat_blocks import brief

from risuskit.readers.statblock.read import read_sheets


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
