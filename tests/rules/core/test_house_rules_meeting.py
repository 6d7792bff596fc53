"""House rules where they meet a supplement's."""

from playing import game, pools_in, refusal_of


def test_with_double_pumps_off_a_double_pump_boosts_as_a_plain_cliche():
    table = game('add "Werner: Highwayman (3), Poet [2]"', rules="ironsides")
    assert "do not combine" in refusal_of(table, "roll Werner --boost poet")
    table.run("rule double-pumps off")
    assert pools_in(table.run("roll Werner --boost poet")) == ["4d6"]
    assert table.run("odds roll Werner --boost poet").data["pool"] == "4d6"
