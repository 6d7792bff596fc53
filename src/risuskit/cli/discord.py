"""`risus discord`."""

import json
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from risuskit.cli.session import CliSession
from risuskit.commands.keeping.files import Discord
from risuskit.hosting.data_folder import data_folder
from risuskit.refusal import Refusal
from risuskit.wording.report import Line

_GET_A_TOKEN = (
    "To get one, open https://discord.com/developers/applications, make an application, and press Reset Token on its "
    "Bot page. Put that in DISCORD_TOKEN. docs/discord.md has every step."
)


def run_bot(session: CliSession, command: Discord) -> None:
    if find_spec("discord") is None:
        raise Refusal('The bot needs discord.py. Install Risuskit with its extra: pip install "risuskit[discord]"')
    token = os.environ.pop("DISCORD_TOKEN", "").strip()  # so that the processes which work out odds never have it
    if not token:
        raise Refusal(f"The bot needs a token. {_GET_A_TOKEN}")
    if not re.fullmatch(r"[!-~]+", token):
        raise Refusal(f"DISCORD_TOKEN holds spaces or other characters that no token has. {_GET_A_TOKEN}")
    if session.seed is not None:
        raise Refusal("The bot's dice always come from the system, so it takes no --seed.")
    folder = Path(command.folder).expanduser().absolute() if command.folder else data_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"{folder} cannot be used ({error.strerror}).") from None

    def announce(name: str, invite: str) -> None:
        if session.output.json:
            print(json.dumps({"bot": name, "invite": invite, "folder": str(folder)}))
        else:
            session.output.lines(
                [
                    Line("headline", f"Connected to Discord as {name}."),
                    Line("plain", f"Add it to a server: {invite}"),
                    Line("plain", f"Campaigns are kept in {folder}"),
                    Line("aside", "Type /start in a channel. Ctrl-C stops the bot; everything is already saved."),
                ]
            )
        sys.stdout.flush()

    from risuskit.discord.bot import RejectedToken, run
    from risuskit.discord.requests import BotRequests

    try:
        run(token, BotRequests(folder, direct_messages=command.direct_messages), announce)
    except RejectedToken as refusal:
        raise Refusal(f"{refusal} {_GET_A_TOKEN}") from None
