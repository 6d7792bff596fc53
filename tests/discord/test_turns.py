"""Whose turn it is, in a channel."""


def test_the_channel_is_told_who_is_waited_for_until_they_pass_or_are_away(game):
    assert "Waiting for Ann and Bo" in game.gm.line("fight").public
    assert "Waiting for Bo" in game.sam.line("divine Ann").public
    assert "Bo has yet to act" in game.sam.line("divine Ann").private
    assert "Your turn" in game.kim.slash("show").private
    assert "Bo passes" in game.kim.slash("pass").public
    assert "Round 2" in game.sam.line("divine Ann").public
    game.kim.line("away")
    assert "Round 3" in game.sam.line("divine Ann").public
