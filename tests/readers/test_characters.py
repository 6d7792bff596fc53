"""What `show` and `sheet` print reads back as the same character."""

import pytest
from anything import SCENE, RandomCommands
from playing import game, refusal_of

from risuskit import Refusal
from risuskit.commands.parsing.lines import join
from risuskit.readers.characters import character_of, ironsides_field, sheet_of
from risuskit.readers.statblock.read import read_sheets

CAST = [
    "Zoë d'Arcy-Smith: Thief (3) (locks), Lucky Shots 3, Questing Dice (5): The Grail; Sidekick: Rex: Hound (2)",
    "Dr. J. Quill Jr.: Scholar [3d8], Hook: Vain, Gear: Lockpicks (Bonus 1, for Scholar), Lamp",
    "Aleister: Rank 1, Wards 2",
    "Wisp: Energy 3",
    "Name: Nobody\nClichés: none",
]
IRONSIDES = [
    "Old Gil: Pikeman (2/5/4), Cook (1/0), LP 9/14, Age 52, Gear: Claymore, Helmet, Pistol",
    "Thatcher: Soldier (4), LP -2/17, Armour 1/3, Soft 1, Wound 1, Shock 1, Bonus 1",
    "Late Tom: Soldier (3), LP -40/12",
    "Older Nan: Cook (3/0), LP -1/-1",
]


def check_reads_back(table):
    for character in table._snapshot().characters.values():
        printed = str(table.run(join(["show", f"{character.name}{{#{character.id}}}"])))
        assert "⟦" not in printed or "Zqq" in printed, printed  # a private part's markup may need quoting
        sheet = sheet_of(character)
        assert read_sheets(printed) == [sheet], printed
        again = character_of(sheet, character.id, ironsides=character.body is not None)
        assert sheet_of(again) == sheet, printed
        assert again.age_level == min(character.age_level, max((c.dice for c in again.cliches), default=0)), printed
        if ironsides_field(sheet) or not character.age_level:  # or else nothing tells `sheet` that (3/2) is age
            assert read_sheets(str(table.run(join(["sheet", "--text", printed])))) == [sheet], printed


def scene(rules, seed=1):
    blocks = CAST + IRONSIDES * (rules == "ironsides")
    return game(*SCENE, *[join(["add", block]) for block in blocks], rules=rules, seed=seed)


@pytest.mark.parametrize("rules", ["risus", "ironsides"])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_characters_from_random_play_read_back(rules, seed):
    commands, table = RandomCommands(seed), scene(rules, seed)
    for _ in range(3):
        check_reads_back(table)
        for _ in range(50):
            commands.run(table, commands.line(table.seat_session()))
    check_reads_back(table)


def test_a_wounded_old_man_keeps_both_his_wounds_and_his_age():
    assert "Pikeman (2/5/4), Cook (1/0)" in str(scene("ironsides").run("show Gil"))


@pytest.mark.parametrize("rules", ["risus", "ironsides"])
def test_a_summoned_being_reads_back(rules):
    table = game('add "Merlin: Wizard (4)"', 'cast Merlin "Summon Familiar" --dice "=8 / =9 / =8"', rules=rules)
    assert "Familiar (2)" in str(table.run("show Familiar"))
    check_reads_back(table)


def test_gear_is_for_the_true_cliche_of_someone_in_another_shape():
    shift = "shapeshift Mo --change form --into Goblin --dice =24"
    table = game('add "Mo: Wizard (4)"', "give Mo Wand --bonus 1 --for Wizard", shift)
    assert table.character("Mo").cliches[0].name == "Goblin"
    assert "Wand (Bonus 1, for Wizard)" in str(table.run("show Mo"))
    check_reads_back(table)


def test_a_debt_reads_back_without_ironsides():
    table = game("rule faith on", 'add "Bo: Sorcery (4)"', "buy Bo 1 --using sorcery")
    assert "Counters: Shillings -" in str(table.run("show Bo"))
    check_reads_back(table)
    assert "cannot be negative" in refusal_of(table, 'add "Cy: Cook (2)\nCounters: Gold -1"')


def test_a_group_reads_back_as_its_members():
    table = game('add "Rat x3: Biter (2)"', 'effect "Rat 1" Gloom 2 --harmful --duration 2d')
    assert [(sheet.name, sheet.notes) for sheet in read_sheets(str(table.run("show Rat")))] == [
        (f"Rat {number}", "") for number in (1, 2, 3)
    ]


def test_a_new_cliche_may_hold_a_colon():
    table = game('add "Ann: Pike (3)"', 'cliche Ann "Wizard: Fire (3)"')
    assert [cliche.name for cliche in table.character("Ann").cliches] == ["Pike", "Wizard: Fire"]


def test_outside_ironsides_an_age_is_a_note_and_life_points_are_refused_in_plain_words(table):
    table.do("add", "Name,Age,Cliché,Dice,Notes\nAnn,34,Cook,3,Limps\nBo,900,Elf,4,")
    assert [table.character(name).notes for name in ("Ann", "Bo")] == ["34 years old.\nLimps", "900 years old."]
    with pytest.raises(Refusal, match=r"^Cy has LP, which only Ironsides uses\. [^`]*$"):
        table.do("add", "Name,Age,LP,Cliché,Dice\nCy,34,12,Cook,3")
