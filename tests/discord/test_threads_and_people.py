"""People met and threads, from chat."""


def test_private_threads_and_what_the_gm_knows_of_people_stay_private(game):
    for line in ("thread Is the butler lying?", 'person Troll --known "Big. %% The butler. %%"', "threads", "people"):
        said = game.gm.line(line)
        assert said.private and not said.public, line
    assert "A shared thread" in game.sam.line("thread Find the goat").public
    assert "Find the goat" in game.sam.line("threads").private
    assert "Big." in game.sam.line("people").private
    assert "butler" not in game.heard()
