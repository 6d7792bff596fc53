"""Ideas for a new hero: our clichés or the GM's, and whole heroes who keep to the budget."""

import pytest
from playing import game

from risuskit.commands.characters.ideas import Ideas, Surprise
from risuskit.readers.characters import character_of
from risuskit.rules.creation import budget_of


def test_the_ideas_suit_the_preset_until_the_gm_has_a_list():
    assert "Sharpshooter" in Ideas().answer(game()._snapshot()).data
    table = game(rules="ironsides")
    assert "Pikeman" in Ideas().answer(table._snapshot()).data
    table.run("table Cliches --row Viking --row Skald --row viking --public")
    assert [idea.lower() for idea in Ideas().answer(table._snapshot()).data] == ["viking", "skald"]


def test_players_are_not_shown_a_list_that_the_gm_has_kept_back():
    table = game('table Clichés --row "Secret Heir" --row Traitor')
    ideas = str(table.seat_session(table.join("Sam").id).run("ideas"))
    assert "Sharpshooter" in ideas and "Traitor" not in ideas


@pytest.mark.parametrize(("points", "cap"), [(60, 4), (60, 2), (36, 4), (100, 6), (200, 4), (6, 1)])
def test_a_surprise_spends_every_die_and_no_more(points, cap):
    campaign = game(f"rule creation-points {points}", f"rule creation-cap {cap}")._snapshot()
    sheets = [Surprise(number).answer(campaign).data for number in range(10)]
    for sheet in sheets:
        dice = [cliche.dice for cliche in sheet.cliches]
        spent, allowed, _ = budget_of(character_of(sheet, 1, ironsides=False), campaign.settings)
        assert spent <= allowed and sum(dice) == (points + points // 10) // 6 and max(dice) <= cap
    assert len({sheet.cliches for sheet in sheets}) > 5
