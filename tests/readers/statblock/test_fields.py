"""The fields of a stat block besides its clichés."""

import pytest
from stat_blocks import brief, one

from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.sheet import Sheet, SheetCliche, SheetGear, SheetQuest, Stock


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
