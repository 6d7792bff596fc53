"""Ending a session and opening the next, in a channel."""


def test_the_channel_hears_the_end_and_previously(game):
    game.gm.line('recap --text "The Troll kept his bridge." --share')
    assert "Session 1 is over." in game.gm.line('session --end --title "The Bridge"', 2).public
    assert "Previously… The Troll kept his bridge." in game.gm.line("night").public
    assert "Session 1: The Bridge" in game.sam.line("sessions").private
