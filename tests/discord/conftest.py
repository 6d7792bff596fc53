"""One bot serves most of these tests, each in a channel of its own.

This folder must have no __init__.py: `tests` is on the path, so it would hide the library of the same name.
"""

from types import SimpleNamespace

import pytest

from .fake import TOKEN, FakeDiscord
from .guild import Member, RunningBot


@pytest.fixture(scope="session")
def bot(tmp_path_factory):
    fake = FakeDiscord()
    bot = RunningBot(fake, tmp_path_factory.mktemp("discord"))
    yield bot
    status = bot.stop()
    fake.close()
    assert status == 0
    assert TOKEN not in bot.log
    assert "Traceback" not in bot.log, bot.log


@pytest.fixture
def channel(bot):
    """Three people in a channel with no campaign."""
    id, known = next(bot.fake.ids), set(bot.fake.exchanges)
    people = {key: Member(bot.fake, id, name) for key, name in {"gm": "Gwen", "sam": "Sam", "kim": "Kim"}.items()}

    def heard():
        """Everything that the whole channel has been shown, once the bot has caught up."""
        people["kim"].line("help undo")
        shown = [one for token, said in bot.fake.exchanges.items() if token not in known for one in said.messages]
        return str([one for one in shown if not one.private])

    yield SimpleNamespace(**people, path=bot.folder / f"discord-{id}.risus", heard=heard)
    faults, bot.fake.faults = bot.fake.faults, []
    assert faults == []


@pytest.fixture
def game(channel):
    """Gwen is the GM, Sam plays Ann, Kim plays Bo, and the Troll's numbers are hidden."""
    channel.gm.slash("start")
    channel.sam.slash("add", text="Ann: Knight (4), Poet (3), Cook (2), Spy (1)")
    channel.kim.slash("add", text="Bo: Thief (4), Bard (3), Liar (2), Monk (1)")
    channel.gm.slash("add", 2, text="Troll: Bridgekeeper (3)", npc=True)
    return channel
