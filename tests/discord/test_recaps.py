"""A recap reaches the channel only when it is shared."""

from risuskit.discord.posts import MESSAGE, length


def test_a_draft_is_the_gms_until_it_is_shared(game):
    game.gm.line("scene Docks")
    for line in ("recap", 'recap --text "We **sailed**. %%Zq%%"', "recap"):
        said = game.gm.line(line)
        assert said.private and not said.public, line
    assert "sailed" not in game.sam.line("recap").private
    assert "We sailed." in game.gm.line("recap --share").public
    assert "We sailed." in game.sam.line("recap").private
    assert "Zq" not in game.heard()


def test_a_long_recap_is_posted_whole(game):
    said = game.gm.line(f'recap --share --text "{chr(10).join(["- " + "word " * 100] * 7)}"', 2)
    assert said.public.count("word") == 700
    assert all(length(one.text) <= MESSAGE for one in said.messages)
