"""A second load shows players nothing unasked."""

import pytest
from adventuring import EELS, downloaded, load, play, questions, seen_by_a_player, written
from playing import game


def test_a_handout_that_was_taken_back_stays_so_when_its_text_is_corrected():
    load(table := game(), text := "# A\n\n## Q\n\n### Handout: Bill\n\nShown to: everyone\n\n40 pots of pant")
    table.run("hide --note 1")
    load(table, text.replace("pant", "paint"))
    assert "40 pots of paint" in written(table)
    assert "40 pots" not in seen_by_a_player(table)


@pytest.mark.parametrize("aside", ["Secret: The DUKE paid.", "<!-- The DUKE paid. -->", "> [!gm]\n> The DUKE paid."])
def test_a_private_part_of_a_shown_handout_is_not_opened_unasked(aside):
    load(table := game(), text := f"# A\n\n## Q\n\n### Handout: Bill\n\nShown to: everyone\n\n40 pots\n\n{aside}")
    load(table, edition := text.replace(aside, "The DUKE paid."))
    assert questions(table, edition) == [("show", "Bill", "text")]
    assert "DUKE" not in seen_by_a_player(table)


def test_secrets_are_written_out_and_stay_secret_in_a_new_campaign(eels):
    play(eels, "counter Doom 1 --max 6 --secret", "counter Guilt 2 --on Odile --secret", "hide Tench --numbers")
    load(again := game(), downloaded(eels))
    assert written(again) == written(eels)
    assert not [word for word in ("Doom", "Guilt", "Cellarer (4)") if word in seen_by_a_player(again)]
    seen = again.seat_session(again.join("Kit").id).snapshot().view.characters
    assert [one.cliches[0].dice if one.cliches else None for one in seen if one.hero] == [4, None]


def test_a_further_copy_is_as_hidden_as_the_rest_of_its_group(eels):
    play(eels, "scene Quay", "hide Porter")
    player = eels.seat_session(eels.join("Sam").id)
    load(eels, EELS.replace("Porter x2", "Porter x3"))
    assert eels.character("Porter 3").secret
    assert "Porter" not in repr(player.snapshot().view.characters)
