"""Being a player's character is stored on the character, and outlasts any seat."""

import pytest
from playing import game

from risuskit import Refusal, Table

ANN = '"Ann: Spy (4), Cook (2)"'


def seat(table, name="Sam"):
    return table.seat_session(table.join(name).id)


def built(table, sam):
    sam.run(f"add {ANN}")


def given(table, sam):
    table.run(f"add {ANN}")
    table.run("seat Sam --give Ann")


def claimed(table, sam):
    table.run(f"add {ANN} --hero")
    sam.run("claim Ann")


def offered(table, sam):
    table.run(f"add {ANN}")
    table.run("offer Ann")
    sam.run("claim Ann")


def gives_up(table, sam):
    sam.run("claim Ann --release")
    return table


def leaves(table, sam):
    table.run("seat Sam --remove")
    return table


def restored(table, sam):
    return Table.restore(table.export())


@pytest.mark.parametrize("begin", [built, given, claimed, offered])
@pytest.mark.parametrize("end", [gives_up, leaves, restored])
def test_a_hero_outlasts_the_seat(begin, end):
    table = game()
    sam = seat(table)
    begin(table, sam)
    sam.run('roll Ann --dice "1 2 3 4"')
    table = end(table, sam)
    kit = seat(table, "Kit")
    assert table.character("Ann").hero
    assert "Ann, Spy 4 → 4d6: 1 2 3 4 = 10" in str(table.run("journal --players"))
    assert kit.log(last=1)[0].by == table.log(last=1)[0].by == "Sam"
    assert str(kit.run("claim Ann")) == "Kit plays Ann."


def test_a_heros_past_rolls_are_open_unless_they_were_secret():
    table = game(
        f"add {ANN}",
        'roll Ann --dice "=11"',
        "advance Ann",
        'roll Ann --dice "=12" --secret',
        "hide Ann",
        'roll Ann --dice "=13"',
        "reveal Ann",
        "hide Ann --numbers",
        'roll Ann --dice "=14"',
    )
    assert "Spy" not in str(table.run("journal --players"))
    table.run("hero Ann")
    journal = str(table.run("journal --players"))
    assert [total for total in (11, 12, 13, 14) if f"Ann: {total}." in journal] == [11]
    assert "advancing Spy" in journal


def test_the_gm_can_say_otherwise():
    table = game(f"add {ANN} --hero", "roll Ann", "offer Ann --withdraw")
    sam = seat(table)
    assert "Spy" in str(sam.run("show Ann"))
    with pytest.raises(Refusal, match="not offered"):
        sam.run("claim Ann")
    table.run("hero Ann --off")
    assert "Spy" not in str(sam.run("show Ann")) + str(sam.run("journal"))


def test_a_copy_of_a_hero_is_none():
    table = game(f"add {ANN} --hero", "copy Ann Twin")
    assert (table.character("Twin").hero, table.character("Twin").offered) == (False, False)


def test_a_heros_past_stays_open_when_they_leave():
    table = game(f"add {ANN}", 'roll Ann --dice "=11"', "hero Ann", "remove Ann")
    assert "Ann: 11." in str(table.run("journal --players"))
