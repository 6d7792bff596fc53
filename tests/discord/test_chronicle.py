"""The chronicle as an attachment."""

from io import BytesIO
from zipfile import ZipFile

from risuskit.discord.posts import Attachment, Post, messages
from risuskit.wording.report import Line


def attached(exchange):
    [message] = [one for one in exchange.messages if one.files]
    return message.private, message.files[0].decode()


def test_a_players_own_goes_to_them_alone_and_the_channel_gets_the_common_one(game):
    game.gm.file_limit = game.sam.file_limit = 10 * 2**20
    game.gm.slash("whisper", 2, to="Ann", text="Psst")
    is_private, own = attached(game.sam.slash("chronicle"))
    assert is_private and "Psst" in own
    is_private, shared = attached(game.sam.slash("chronicle", share=True))
    assert not is_private and "Knight" in shared and "Psst" not in shared
    assert attached(game.gm.line("chronicle elsewhere.html")) == (True, shared)
    assert not list(game.path.parents[1].rglob("elsewhere.html"))
    assert "their own" in game.kim.line("chronicle --seat Sam").private


def test_a_file_over_the_limit_is_zipped_or_else_refused():
    post = Post([Line("plain", "Here.")], attachment=Attachment("ours.html", b"la " * 1000))
    [zipped], [refused] = messages(post, 500), messages(post, 50)
    assert zipped.file_name == "ours.html.zip" and ZipFile(BytesIO(zipped.file)).read("ours.html") == b"la " * 1000
    assert not refused.file and "limit" in refused.text
