"""Starting the bot, and keeping its campaigns."""

import asyncio
import logging
import ssl
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from risuskit import Refusal
from risuskit.commands.keeping.files import New
from risuskit.discord import bot as connection
from risuskit.discord import channels
from risuskit.discord.requests import BotRequests

from .fake import TOKEN, FakeDiscord
from .guild import Member, command_for


@pytest.fixture
def fake(risus):
    fake = FakeDiscord()
    risus.command = command_for(fake)
    risus.env.pop("DISCORD_TOKEN", None)
    yield fake
    fake.close()


def test_this_folder_does_not_hide_the_library():
    assert Path(discord.__file__).parent != Path(__file__).parent


def test_it_asks_for_little(bot):
    assert discord.Intents(guilds=True).value == bot.fake.identified[0]["intents"]
    assert f"permissions={discord.Permissions(attach_files=True).value}" in bot.announced["invite"]
    assert {"roll", "attack", "show", "add", "odds", "undo", "risus"} <= bot.fake.commands.keys()


@pytest.mark.parametrize("token", ["", "wrong.token", "two\nlines"])
def test_without_a_good_token_it_says_how_to_get_one(risus, fake, token):
    risus.env["DISCORD_TOKEN"] = token
    said = risus.refused("discord")
    assert "Reset Token" in said and not (token and token in said)


def test_a_direct_message_starts_no_campaign_unless_the_host_allows_it(bot):
    stranger = Member(bot.fake, next(bot.fake.ids), "Stranger")
    assert "server's channel" in stranger.slash_in_private("start").private
    assert not list(bot.folder.glob(f"*{stranger.channel}*"))
    bot.stop()
    bot.start("--direct-messages")
    assert "A new risus campaign" in stranger.slash_in_private("start").public
    bot.stop()
    bot.start()


def test_a_missing_root_certificate_is_named(monkeypatch, tmp_path):
    async def log_in(self, token):
        where = SimpleNamespace(host="127.0.0.1", port=443, is_ssl=True, ssl=True)
        raise aiohttp.ClientConnectorCertificateError(where, ssl.SSLCertVerificationError("no local issuer"))

    monkeypatch.setattr(connection.Bot, "start", log_in)
    monkeypatch.setattr(logging, "basicConfig", lambda **given: None)
    with pytest.raises(Refusal, match="Install Certificates"):
        connection.run(TOKEN, BotRequests(tmp_path), print)


def test_the_token_is_kept_out_of_a_traceback(risus, fake):
    fake.breaks_login, risus.env["DISCORD_TOKEN"] = True, TOKEN
    done = risus("discord")
    assert done.returncode == 2 and "Traceback" in done.stderr and "[token]" in done.stderr
    assert TOKEN not in done.stdout + done.stderr


def test_without_the_extra_it_says_how_to_install_it():
    script = "import runpy, sys; sys.modules['discord'] = None; runpy.run_module('risuskit', run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", script, "discord"], capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and "risuskit[discord]" in done.stderr


def test_idle_campaigns_are_closed_but_not_one_in_use(tmp_path, monkeypatch):
    monkeypatch.setattr(channels, "MOST_IDLE", 1)

    tables = []

    def is_open(table):
        try:
            return bool(table.seats())
        except Refusal:
            return False

    def still_open():
        return [table.path.stem for table in tables if is_open(table)]

    async def visit():
        every = channels.Channels(tmp_path)
        for id in (1, 2, 3):
            async with every.enter(id) as channel:
                channel.start(channels.DiscordUser("7", "***"), New())
                tables.append(channel.table)
        async with every.enter(1):
            await every.close_idle()
            assert len(still_open()) == 2
            await every.close_idle(after=0)
            assert still_open() == ["discord-1"]
        await every.close()

    asyncio.run(visit())
    assert still_open() == []
