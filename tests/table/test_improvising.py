"""Passers-by, and the names that do not repeat."""

import pytest

from risuskit import Refusal, Table


@pytest.fixture
def game(tmp_path):
    with Table.new(tmp_path / "game.risus") as table:
        yield table


def drawn(seat, line):
    return str(seat.run(f"draw {line}").lines[0]).partition(": ")[2]


def test_no_name_comes_up_twice_until_its_table_is_used_up(game):
    people = [drawn(game, f"Passer-by{' --secret' * (at % 2)}").partition(":")[0].split() for at in range(40)]
    for twenty in (people[:20], people[20:]):
        assert [len(set(names)) for names in zip(*twenty, strict=True)] == [20, 20]


def test_a_campaigns_own_names_do_not_repeat_and_other_tables_do(game):
    for name in ("forename", "Weather"):
        game.run(f"table {name} --row Ann --row Bo --row Cy")
    assert [drawn(game, "Forename --dice 3") for _ in range(4)] == ["Cy", "Ann", "Bo", "Cy"]
    assert [drawn(game, "Weather --dice 3") for _ in range(2)] == ["Cy", "Cy"]


def test_undo_gives_a_name_back(game):
    assert drawn(game, "Forename --dice 1") == "Agatha"
    game.run("undo")
    assert drawn(game, "Forename --dice 1") == "Agatha"


def test_a_players_draw_does_not_tell_which_names_the_gm_has_drawn_in_secret(game):
    sam = game.seat_session(game.join("Sam").id)
    assert drawn(game, "Forename --dice 1 --secret") == "Agatha"
    assert [drawn(sam, "Forename --dice 1") for _ in range(2)] == ["Agatha", "Barnaby"]
    assert drawn(game, "Forename --dice 1") == "Cosima"


def test_a_passer_by_who_was_drawn_in_secret_can_be_rolled_again_and_then_kept(game):
    sam = game.seat_session(game.join("Sam").id)
    drawn(game, "Passer-by --secret")
    name = game.run("again").data["result"].partition(":")[0]
    assert sam.snapshot().view.characters == []
    game.run("amend --stage --no-secret")
    assert [one.name for one in sam.snapshot().view.characters] == [name]


def test_the_flavour_is_chosen_by_a_rule_and_goes_with_an_adventure(game, tmp_path):
    with pytest.raises(Refusal, match="village, fantasy, early-modern, modern or space"):
        game.run("rule names klingon")
    game.run('rule names "Early modern"')
    assert drawn(game, "Forename --dice 1") == "Abigail"
    with Table.new(tmp_path / "other.risus") as other:
        (tmp_path / "stars.md").write_text("# Stars\n\nRules: names space\n\n## Dock\n\nIt is cold.")
        other.load(tmp_path / "stars.md")
        assert drawn(other, "Forename --dice 1") == "Axa"
