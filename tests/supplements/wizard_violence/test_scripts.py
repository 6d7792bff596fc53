"""A whole duel with a spirit, through the real command line, and taken back a step at a time."""

import pytest
from playing import game

DUEL = """\
add "Aleister: Occultist (3), Rank 1, Wards 1"
add "Cultist: Fanatic (3), Rank 2, Wards 1"
add "Imp: Energy 2"
spirit Imp --bound off --build quick
fight
hex Cultist --on Aleister --name Drowning --opposite-nature --same
command Aleister --on Imp
next --dice "3 4 / 4 5 / 5 5 / 3 4 / 6 2"
melee Imp Cultist --dice "1 1 1 2 2 2 / 3 4 / 4"
hex Cultist --on Aleister --name Drowning --clash
chant Aleister --dice 1
next --dice "2 2 / 3 3 / 5 / 11 / 1 3 3"
sigil Aleister lightning --on Cultist --dice "16 / 8 / 20 / 20 / 20 / 20 / 20 / 1"
next --dice "3 3"
banish Aleister
next --dice "17 / 1 4"
end --dice 5
"""


def test_a_duel_with_a_spirit(risus):
    said = risus.ok("play", risus.write("duel.txt", f"new duel.risus --rules ironsides\n{DUEL}"))
    assert "Aleister counters Drowning from Cultist, 9 to 8." in said
    shown = risus.json("show", "--campaign", "duel.risus")["characters"]
    aleister, cultist, imp = (one["wizardry"] for one in shown)
    assert aleister["wards"] == [{"name": "Ward 1", "fractures": 1, "scene": False}]
    assert (cultist["wards"], cultist["injuries"], cultist["down"]) == ([], 2, True)
    assert "+4 makes 9: critical" in said
    assert (imp["spirit"]["energy"], imp["spirit"]["downs"]) == (1, 1)
    assert [one["out"] for one in shown] == [False, True, True]


@pytest.mark.parametrize("rules", ["risus", "risus-1.5", "ironsides"])
def test_every_step_of_the_duel_can_be_undone_and_redone(rules):
    table = game(rules=rules)
    for line in DUEL.splitlines():
        before = table.view()
        table.run(line)
        after = table.view()
        table.run("undo")
        assert table.view() == before
        table.run("redo")
        assert table.view() == after


def test_the_odds_need_no_campaign(risus):
    # Of the 1,296 falls of four dice, 435 have the second pair ahead by 2 or more.
    assert risus.json("odds", "counter", "--ranks", 2, 1, "--answers", 2)["countered"] == pytest.approx(435 / 1296)
    clash = risus.json("odds", "clash", "--ranks", 2, 1)
    assert clash["both_harmed"] + clash["first_harmed"] + clash["second_harmed"] == pytest.approx(1)
    assert list(risus.home.iterdir()) == []
