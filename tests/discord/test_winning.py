"""The channel hears who has won."""


def test_the_channel_is_told_when_a_side_is_beaten(game):
    game.gm.line("set Troll bridgekeeper 2")
    assert "won" not in game.gm.line('attack Ann Troll --dice "=20 / =2"', 2).public
    assert "Ann and Bo have won." in game.gm.line('attack Bo Troll --dice "=20 / =1"', 2).public
    assert "won" not in game.gm.line("next").public
